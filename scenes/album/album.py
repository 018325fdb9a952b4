"""The hero album, open on the table."""

import random
from collections.abc import Callable
from functools import partial
from itertools import count

import pygame
from pygame import Event

from game.album import Album, AlbumHero
from game.engine.drawings import Drawing
from game.engine.errors import BadFile
from game.engine.names import random_name
from game.engine.requests import MAX_NAME_LENGTH
from scenes.album import papers
from scenes.album.browsing import Browsing
from scenes.album.dialogs import FigureDialog, NameDialog
from scenes.album.export import export_png
from scenes.album.hero_page import compose_hero_page
from scenes.album.photo_page import compose_photo_page
from scenes.album.portraits import color_of, look_of
from scenes.album.top_bar import compose_top_bar
from scenes.album.wording import say
from scenes.app import App
from scenes.menus.news import News
from scenes.scene import Scene
from scenes.studio.easel import Easel
from scenes.studio.studio import Studio
from scenes.widgets import keys
from scenes.widgets.backdrops import wood
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_top
from scenes.widgets.targets import Action

_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_TROUBLE = "props/sorry"


class AlbumScene(Scene):
    def __init__(self, app: App, on_pick: Callable[[AlbumHero], None] | None = None) -> None:
        super().__init__(app)
        self.on_pick = on_pick
        self.album = Album()
        self.browsing = Browsing(self.album)
        self.just_deleted: list[AlbumHero] = []

    @property
    def problem(self) -> str:
        return self.album.problem

    # Browsing

    def select(self, hero: AlbumHero) -> None:
        self.browsing.select(hero.id)

    def turn(self, by: int) -> None:
        if self.browsing.can_turn(by):
            self.browsing.turn(by)
            self.app.speaker.play("page")

    def toggle_trash(self) -> None:
        self.just_deleted.clear()
        self.browsing.open_trash(not self.browsing.is_in_trash)

    def pick(self, hero: AlbumHero) -> None:
        assert self.on_pick
        self.app.pop()
        self.on_pick(hero)

    def leave(self) -> None:
        self.album.finish()
        if self.problem:
            self.explain_problem({"unsaved.leave": self.app.pop, "unsaved.retry": self.leave})
        else:
            self.app.pop()

    # Changing heroes

    def ask_for_figure(self) -> None:
        self.app.push(FigureDialog(self.app, self._create))

    def _create(self, figure: str) -> None:
        hero = self.album.create(random_name(random.Random()), figure)
        self._show(hero)
        self.draw(hero)

    def draw(self, hero: AlbumHero) -> None:
        keep, show = partial(self._keep_drawing, hero), partial(self._show, hero)
        easel = Easel(hero.name, color_of(hero), look_of(hero), keep, on_close=show)
        self.app.push(Studio(self.app, easel))

    def _keep_drawing(self, hero: AlbumHero, drawing: Drawing) -> None:
        self.album.draw(hero.id, drawing)
        if cause := self.album.take_problem():
            self.app.scene.refuse(f"{say('unsaved.note')} {cause}")

    def copy(self, hero: AlbumHero) -> None:
        taken = {other.name for other in self.browsing.kept}
        stem = hero.name[: MAX_NAME_LENGTH - 4]
        names = (say("copy-name", name=stem, n=number) for number in count(2))
        self._show(self.album.copy(hero.id, next(name for name in names if name not in taken)))
        self.app.speaker.play("deal")

    def ask_for_name(self, hero: AlbumHero) -> None:
        self.app.push(NameDialog(self.app, hero.name, partial(self._rename, hero)))

    def _rename(self, hero: AlbumHero, name: str) -> None:
        self.album.rename(hero.id, name)
        self._show(hero)

    def delete(self, hero: AlbumHero) -> None:
        self.album.delete(hero.id)
        self.just_deleted.append(hero)
        self.browsing.reload()
        self.app.speaker.play("whoosh")

    def undo(self) -> None:
        if self.just_deleted:
            self.bring_back(self.just_deleted.pop())

    def bring_back(self, *heroes: AlbumHero) -> None:
        for hero in heroes:
            self.album.bring_back(hero.id)
        self.browsing.open_trash(False, heroes[0].id)
        self.app.speaker.play("sparkle")

    def _show(self, hero: AlbumHero) -> None:
        self.just_deleted.clear()
        self.browsing.reload(hero.id)

    # News

    def export(self, hero: AlbumHero) -> None:
        try:
            path = export_png(hero.name, look_of(hero))
        except BadFile as error:
            self.app.push(News(self.app, say("exported.failed"), str(error), _TROUBLE))
        else:
            story = say("exported.story", file=path.name, folder=str(path.parent))
            self.app.push(News(self.app, say("exported.title"), story, "props/icon-folder"))

    def explain_problem(self, ways: dict[str, Action] | None = None) -> None:
        story = say("unsaved.story", cause=self.problem)
        ways = ways or {"got-it": lambda: None, "unsaved.retry": self._retry}
        self.app.push(News(self.app, say("unsaved.title"), story, _TROUBLE, ways))

    def _retry(self) -> None:
        self.album.finish()
        if self.problem:
            self.explain_problem()

    def explain_damage(self) -> None:
        story = say("damaged.story", cause=self.browsing.damaged[0])
        self.app.push(News(self.app, say("damaged.title"), story, _TROUBLE))

    # As a scene

    def update(self) -> bool:
        if self.album.take_problem() and self.problem:
            self.explain_problem()
        return False

    def on_key(self, event: Event) -> bool:
        hero = self.browsing.selected
        if event.key in _PAGE_KEYS:
            self.turn(_PAGE_KEYS[event.key])
        elif keys.is_command(event) and keys.letter(event) == "z":
            self.undo()
        elif event.key in keys.DELETE and hero and not self.browsing.is_in_trash:
            self.delete(hero)
        else:
            return False
        return True

    def on_wheel(self, notches: int) -> None:
        if notches:
            self.turn(-1 if notches > 0 else 1)

    def on_escape(self) -> None:
        (self.toggle_trash if self.browsing.is_in_trash else self.leave)()

    def on_close(self) -> None:
        self.album.finish()

    def compose(self, frame: Frame) -> None:
        m = frame.m
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        room = frame.area.copy()
        bar = inset(take_top(room, max(m.target + m.px(38), m.roomy(88))), 0, m.px(9))
        room = inset(room, m.margin, m.margin // 2).move(0, -m.margin // 3)
        book = centered(
            room, min(room.width, room.height * 2.05), min(room.height, room.width * 0.6)
        )
        frame.still(
            papers.draw_book,
            book,
            papers.TRASH_COVER if self.browsing.is_in_trash else papers.COVER,
        )
        left, right = (inset(page, m.px(44), m.px(28)) for page in papers.pages_of(frame, book))
        compose_photo_page(frame, left, self)
        compose_hero_page(frame, right, self)
        compose_top_bar(frame, bar, self)
