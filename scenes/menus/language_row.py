"""The row of the settings that offers the installed languages."""

from collections.abc import Callable

from pygame import Rect

from game.engine.errors import BadFile
from game.engine.overlay import without_packs
from scenes import routes, theme
from scenes.app import App
from scenes.language import ENGLISH, languages, speak
from scenes.menus.title import Title
from scenes.packs_in_use import show_content
from scenes.widgets.buttons import button, button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, inset, take_right
from scenes.widgets.targets import Target
from scenes.wording import ui

MOST_IN_A_ROW = 3


class LanguageRow:
    def __init__(self, app: App, keep: Callable[[], None]) -> None:
        """`keep` writes the setting."""
        self._app, self._keep = app, keep
        self._names = {ENGLISH: ui("language.english"), **languages()}
        is_spoken = without_packs().language and app.preferences.language in self._names
        self._current = app.preferences.language if is_spoken else ENGLISH
        self._first = list(self._names).index(self._current) // MOST_IN_A_ROW * MOST_IN_A_ROW

    @property
    def is_wanted(self) -> bool:
        """With a language that is gone, picking English ends the note about it."""
        return len(self._names) > 1 or self._app.preferences.language != ENGLISH

    def _choose(self, language: str) -> None:
        app = self._app
        try:
            speak(language)
        except BadFile as error:
            from scenes.menus.pack_problems import read_problems

            app.push(read_problems(app, self._names[language], error))
            return
        show_content(without_packs())
        app.preferences.language = language
        is_by_key = app.scene.focus.is_visible
        routes.to_title(app)
        routes.to_settings(app)
        if is_by_key:
            app.scene.focus.show(f"language:{language}")
        self._keep()

    def _show_more(self) -> None:
        following = self._first + MOST_IN_A_ROW
        self._first = following if following < len(self._names) else 0

    def compose(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        if not isinstance(self._app.scenes[0], Title):  # a table keeps the words it was laid with
            frame.text(ui("language.on-the-shelf"), area, theme.NOTE)
            return
        more = take_right(area, m.target, m.px(8)) if len(self._names) > MOST_IN_A_ROW else None
        shown = list(self._names)[self._first :][:MOST_IN_A_ROW]
        for language, cell in zip(shown, columns(area, len(shown), m.px(8)), strict=True):
            self._compose_choice(frame, cell, language)
        if more:
            target = Target("more-languages", more, self._show_more, tip=ui("language.more"))
            button(frame, target, icon="props/icon-arrow")

    def _compose_choice(self, frame: Frame, area: Rect, language: str) -> None:
        m, is_current = frame.m, language == self._current
        target = Target(f"language:{language}", area, lambda: self._choose(language), is_final=True)
        face = button_face(frame, target, theme.PALE_YELLOW if is_current else theme.WHITE)
        room = inset(face, m.px(12), m.px(3))
        frame.text(self._names[language], room, theme.LABEL, "center", may_clip=True)
        if is_current:
            tick(frame, (area.right - m.px(8), area.top + m.px(4)), 26)
