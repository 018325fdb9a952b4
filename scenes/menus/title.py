"""The title: a shelf of the games that can be played, and the game to go on with."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.box import Box, read_box
from game.engine.storage import saves_folder
from game.registry import FOLDERS
from game.save_shelf import list_saves, trash_folder
from scenes import routes, theme
from scenes.app import App
from scenes.menus.saved_games import SavedGame, draw_saved_game, go_on, look_at, reopen
from scenes.menus.shelf import BOX_SHAPE, CREDIT, backdrop, draw_box, draw_sky, draw_tag, tag_height
from scenes.scene import Scene
from scenes.widgets.buttons import button, main_button, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.targets import Target
from scenes.widgets.tiles import tile
from scenes.wording import ui

MOST_SAVES_TO_TRY = 8  # in looking for one that isn't finished


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._boxes = {game_id: read_box(game_id) for game_id in FOLDERS}
        # At launch the covers wait one frame, so that they don't hold the window back.
        self._frames_without_covers = 0 if app.scenes else 2
        self._latest: SavedGame | None = None
        saves = list_saves(saves_folder())
        self._has_saves = bool(saves or list_saves(trash_folder()))
        for shelved in saves[:MOST_SAVES_TO_TRY]:
            saved = look_at(shelved.path)
            if not isinstance(saved, SavedGame):
                if shelved is saves[0]:  # the players expect to find this one under Continue
                    self.tell(str(saved))
            elif self._latest is None or not saved.result:
                self._latest = saved
                if not saved.result:
                    break

    def _print(self, game_id: str) -> None:
        routes.to_print(self.app, game_id, self._latest and reopen(self, self._latest.path))

    def update(self) -> bool:
        was_waiting = self._frames_without_covers > 0
        self._frames_without_covers -= was_waiting
        return was_waiting

    def on_escape(self) -> None:
        routes.to_settings(self.app)

    def compose(self, frame: Frame) -> None:
        m = frame.m
        room = inset(frame.area, m.margin, 0)
        room.height -= m.px(4)
        credit = take_bottom(room, m.line(15) + m.px(6), m.px(6))
        bottom = take_bottom(room, m.roomy(158), m.px(22))
        tags = take_bottom(room, tag_height(m, room.width // len(self._boxes) - m.px(14)), m.px(20))
        frame.put(backdrop(frame.area.size, room.bottom - m.px(14), m.scale), (0, 0))
        frame.still(draw_sky, take_top(room, room.height * 0.35, m.px(8)))
        self._compose_shelf(frame, room, tags)
        self._compose_bottom(
            frame, centered(bottom, min(bottom.width, m.roomy(1560)), bottom.height)
        )
        boxes = (
            box for key, box in self._boxes.items() if f"box:{key}" in (frame.hover, frame.focus)
        )
        words = next(boxes, next(iter(self._boxes.values()))).credit
        frame.panel(
            centered(credit, min(credit.width, frame.width_of(words, CREDIT) + 30), credit.height),
            theme.INK,
            opacity=0.75,
        )
        frame.name(words, credit, CREDIT, "center")
        corner = Rect(0, m.px(14), m.target, m.target).move_to(right=m.width - m.px(14))
        button(
            frame,
            Target("quit", corner, self.app.ask_to_quit, tip=ui("menu.quit")),
            icon="props/icon-quit",
        )

    def _compose_shelf(self, frame: Frame, area: Rect, tags: Rect) -> None:
        m = frame.m
        count = len(self._boxes)
        pitch = min(area.width // count, round(area.height * BOX_SHAPE) + m.roomy(96))
        width = min(round(area.height * BOX_SHAPE), pitch - m.px(28))
        row = take_bottom(area.copy(), width / BOX_SHAPE)
        places = grid(row, count, count, pitch - width, (width, row.height))
        has_covers = not self._frames_without_covers or self.app.scene is not self
        for (game_id, box), place in zip(self._boxes.items(), places, strict=True):
            label = centered(tags, pitch - m.px(14), tags.height).move_to(centerx=place.centerx)
            target = Target(
                f"box:{game_id}",
                place.union(label),
                partial(routes.to_party_setup, self.app, game_id),
                is_final=True,
            )
            lift = raised(frame, target).top - target.area.top
            is_lit = target.id in (frame.hover, frame.focus)
            frame.still(draw_box, place.move(0, 2 * lift), box, is_lit, has_covers)
            frame.still(draw_tag, label, box)

    def _compose_bottom(self, frame: Frame, area: Rect) -> None:
        m, app = frame.m, self.app
        game_id = self._latest.game_id if self._latest else next(iter(self._boxes))
        tiles = [
            ("album", "album", "#fcdde6", partial(routes.to_album, app)),
            ("print", "print", "#c9def7", partial(self._print, game_id)),
            ("settings", "gear", "#d9edc0", partial(routes.to_settings, app)),
        ]
        if self._has_saves:
            tiles.insert(0, ("saves", "bookmark", "#fde2bf", partial(routes.to_game_list, app)))
        width = min(m.roomy(200), area.width * (0.11 if self._has_saves else 0.125))
        places = columns(
            take_right(area, len(tiles) * width, m.px(20)),
            len(tiles),
            m.px(14),
        )
        frame.panel(area, theme.PAPER, has_shadow=True)
        room = inset(area, m.px(10))
        if self._latest and self._latest.result is None:
            self._compose_continue(frame, room, self._latest)
        else:
            self._compose_welcome(frame, room, game_id, self._boxes[game_id])
        for (name, icon, tint, act), place in zip(tiles, places, strict=True):
            tile(
                frame,
                Target(name, place, act, is_final=True),
                ui(f"menu.{name}"),
                f"props/icon-{icon}",
                tint,
            )

    def _compose_welcome(self, frame: Frame, area: Rect, game_id: str, box: Box) -> None:
        m = frame.m
        if area.width > m.roomy(860):
            picture = take_left(area, area.height * 1.5, m.px(22))
            frame.panel(picture, theme.PALE_SKY, radius=10)
            places = columns(inset(picture, m.px(8)), 2)
            for name, place in zip(("icon-dice", "icon-scissors"), places, strict=True):
                frame.art(f"props/{name}", place)
        else:
            take_left(area, m.px(12))
        play = centered(take_right(area, m.roomy(250), m.px(16)), m.roomy(236), m.roomy(84))
        area = inset(area, 0, m.px(12))
        frame.line(ui("title.welcome"), take_top(area, area.height * 0.48), theme.TITLE.sized(34))
        frame.text(ui("title.pitch"), area, theme.STORY.sized(21), level="top")
        start = partial(routes.to_party_setup, self.app, game_id)
        main_button(
            frame, Target("play", play, start, is_default=True, is_final=True), ui("title.play")
        )

    def _compose_continue(self, frame: Frame, area: Rect, saved: SavedGame) -> None:
        m, app = frame.m, self.app
        controls = take_right(area, min(m.roomy(230), area.width * 0.3), m.px(12))
        draw_saved_game(frame, area, saved)
        row = take_bottom(controls, m.target, m.px(6))
        play_on = partial(go_on, self, saved.path)
        target = Target("continue", controls, play_on, is_default=True, is_final=True)
        main_button(frame, target, ui("title.continue"))
        fresh = partial(routes.to_party_setup, app, saved.game_id)
        target = Target("play", row, fresh, is_final=True)
        button(frame, target, ui("title.new-game"), style=theme.HEADING.sized(22))
