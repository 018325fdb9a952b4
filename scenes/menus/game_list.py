"""The saved games, laid out on the table like photos, and their trash."""

from datetime import datetime
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect

from game.engine.errors import BadFile
from game.engine.storage import saves_folder
from game.save_shelf import Shelved, bring_back, list_saves, throw_away, trash_folder
from scenes import routes, theme
from scenes.app import App
from scenes.menus.news import News
from scenes.menus.page_turner import page_turner
from scenes.menus.save_cards import draw_card
from scenes.menus.saved_games import SavedGame, go_on, look_at, spell_date
from scenes.safekeeping import TROUBLE_ART, say
from scenes.scene import Scene
from scenes.widgets import keys
from scenes.widgets.backdrops import wood
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.papers import ribbon, tag
from scenes.widgets.targets import Target

ACROSS, GAMES_ON_A_PAGE = 3, 6
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_TRASH_ICON = "props/icon-clear"
_BUTTON = theme.HEADING.sized(22)
_MESSAGE = theme.LABEL.sized(22).colored(theme.WHITE)


class GameList(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.is_in_trash = False
        self.opened: dict[Shelved, SavedGame | BadFile] = {}  # of the page on show
        self._just_deleted: list[Path] = []
        self._page = 0
        self._now = datetime.now()
        self._reload()

    @property
    def _games(self) -> list[Shelved]:
        return self._trashed if self.is_in_trash else self._kept

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._games) // GAMES_ON_A_PAGE))

    @property
    def shown(self) -> list[Shelved]:
        return self._games[self._page * GAMES_ON_A_PAGE :][:GAMES_ON_A_PAGE]

    def _reload(self, wanted: Path | None = None) -> None:
        self._kept, self._trashed = list_saves(saves_folder()), list_saves(trash_folder())
        paths = [it.path for it in self._games]
        self._show_page(paths.index(wanted) // GAMES_ON_A_PAGE if wanted in paths else self._page)

    def _show_page(self, page: int) -> None:
        self._page = max(0, min(page, self._pages - 1))
        self.opened = {it: self.opened[it] for it in self.shown if it in self.opened}

    def _turn(self, by: int) -> None:
        if 0 <= self._page + by < self._pages:
            self._show_page(self._page + by)
            self.app.speaker.play("page")

    def _toggle_trash(self) -> None:
        self.is_in_trash, self._page = not self.is_in_trash, 0
        self._just_deleted.clear()
        self._reload()

    def _pick(self, game: Shelved) -> None:
        if self.is_in_trash:
            self._bring_back(game.path)
        elif isinstance(problem := self.opened.get(game), BadFile):
            self.app.push(News(self.app, say("broken.title"), str(problem), TROUBLE_ART))
        else:
            go_on(self, game.path)

    def _delete(self, path: Path) -> None:
        try:
            self._just_deleted.append(throw_away(path))
            self.app.speaker.play("whoosh")
        except BadFile as error:
            self.refuse(str(error))
        self._reload()

    def _bring_back(self, path: Path) -> None:
        try:
            path, self.is_in_trash = bring_back(path), False
            self.app.speaker.play("sparkle")
        except BadFile as error:
            self.refuse(str(error))
        self._reload(path)

    def _undo(self) -> None:
        if self._just_deleted:
            self._bring_back(self._just_deleted.pop())

    # As a scene

    def update(self) -> bool:
        """Open one save a frame, so that the screen comes at once however slow they are."""
        waiting = next((it for it in self.shown if it not in self.opened), None)
        if waiting:
            self.opened[waiting] = look_at(waiting.path)
        return waiting is not None

    def on_key(self, event: Event) -> bool:
        focused = {f"game:{n}": it for n, it in enumerate(self.shown, start=1)}.get(self.focus.id)
        if event.key in _PAGE_KEYS:
            self._turn(_PAGE_KEYS[event.key])
        elif keys.is_command(event) and keys.letter(event) == "z":
            self._undo()
        elif event.key in keys.DELETE and focused and not self.is_in_trash:
            self._delete(focused.path)
        else:
            return False
        return True

    def on_wheel(self, notches: int) -> None:
        if notches:
            self._turn(-1 if notches > 0 else 1)

    def on_escape(self) -> None:
        if self.is_in_trash:
            self._toggle_trash()
        else:
            routes.to_title(self.app)

    def compose(self, frame: Frame) -> None:
        m = frame.m
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        room = frame.area.copy()
        bar = inset(take_top(room, max(m.target + m.px(38), m.roomy(88))), 0, m.px(9))
        room = inset(room, m.margin, m.margin // 2).move(0, -m.margin // 3)
        frame.panel(room, theme.PLUM if self.is_in_trash else theme.FELT, theme.INK, 26, 3)
        room = inset(room, m.px(22), m.px(18))
        if self._pages > 1:
            self._compose_pages(frame, take_bottom(room, m.target, m.px(12)))
        if not self._games:
            words = say("trash.empty" if self.is_in_trash else "empty")
            frame.sticker("figures/rat-specs", centered(room, m.px(260)).move(0, -m.px(70)))
            tag(frame, words, (room.centerx, room.centery + m.px(120)), style=_BUTTON)
        places = grid(room, GAMES_ON_A_PAGE, ACROSS, m.px(20))
        for number, (game, place) in enumerate(zip(self.shown, places, strict=False), start=1):
            self._compose_game(frame, place, number, game)
        self._compose_bar(frame, bar)

    def _compose_game(self, frame: Frame, area: Rect, number: int, game: Shelved) -> None:
        pick = partial(self._pick, game)
        card = Target(f"game:{number}", area, pick, number=number, is_final=True)
        card.is_default = number == 1
        corner = draw_card(frame, card, self.opened.get(game), spell_date(game.saved_at, self._now))
        if self.is_in_trash:
            target = Target(f"back:{number}", corner, pick, tip=say("trash.bring-back"))
        else:
            delete = partial(self._delete, game.path)
            target = Target(f"delete:{number}", corner, delete, tip=say("delete"))
        target.is_final = True
        icon = "props/icon-undo" if self.is_in_trash else _TRASH_ICON
        button(frame, target, icon=icon, fill=theme.YELLOW if self.is_in_trash else theme.WHITE)

    def _compose_pages(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        row = centered(area, m.roomy(250) + 3 * m.target, area.height)
        page_turner(frame, row, self._page, self._pages, self._turn, _MESSAGE)

    def _compose_bar(self, frame: Frame, bar: Rect) -> None:
        m, prefix = frame.m, "trash." if self.is_in_trash else ""
        count = say("count", n=len(self._games))
        frame.still(ribbon, take_left(bar, m.roomy(300), m.px(12)), count, say(f"{prefix}title"))
        bar.width -= m.margin
        close = centered(take_right(bar, m.target, m.px(12)), m.target)
        trash = centered(take_right(bar, m.roomy(230), m.px(16)), m.roomy(230), m.target)
        if self._just_deleted:
            self._compose_undo(frame, bar)
        elif self._games:
            tag(frame, say(f"{prefix}do"), bar.center, fill=theme.INK, style=_MESSAGE, within=bar)
        label, icon = say("trash.open", n=len(self._trashed)), _TRASH_ICON
        if self.is_in_trash:
            label, icon = say("trash.back"), "props/icon-bookmark"
        target = Target("trash", trash, self._toggle_trash, is_final=True)
        button(frame, target, label, icon, style=_BUTTON)
        leave = partial(routes.to_title, self.app)
        target = Target("close", close, leave, tip=say("close"), is_final=True)
        button(frame, target, icon="props/icon-cross")

    def _compose_undo(self, frame: Frame, area: Rect) -> None:
        m, words, width = frame.m, say("deleted"), frame.m.roomy(150)
        wanted = frame.width_of(words, _MESSAGE) + width + m.px(64)
        pill = centered(area, min(wanted, area.width), area.height)
        frame.panel(pill, theme.INK, theme.WHITE, 22, 3, has_shadow=True)
        room = inset(pill, m.px(12), m.px(4))
        place = centered(take_right(room, width, m.px(8)), width, m.target)
        target = Target("undo", place, self._undo, is_final=True)
        button(frame, target, say("undo"), "props/icon-undo", fill=theme.YELLOW, style=_BUTTON)
        frame.text(words, room, _MESSAGE, "center")
