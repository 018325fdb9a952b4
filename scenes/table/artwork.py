"""The players' drawings at the table: the way into the studio, and into the album."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.album import Album
from game.engine.drawings import Drawing, Stroke, hero_subject
from game.engine.events import Invited
from game.engine.looks import stuck_on
from scenes import routes
from scenes.safekeeping import Keeper
from scenes.studio.easel import Easel, Prompt
from scenes.table.autosave import Autosave

if TYPE_CHECKING:
    from scenes.table.table import Table


class Artwork:
    def __init__(self, table: Table, autosave: Autosave) -> None:
        self._table = table
        self._autosave = autosave
        self._album = Album()
        self._visited: set[str] = set()
        album_keeper = Keeper(self._album.writer, self._album.finish, "unsaved.album")
        table.app.safekeeping.watch(table, autosave.keeper, album_keeper)

    def stick_on(self, invited: Invited) -> None:
        """Put the ready-made sticker on."""
        look = self._table.presenter.subject(invited.subject).look
        self._autosave.draw(invited.subject, stuck_on(look, invited.stickers[0]))

    def keep(self, subject_id: str, drawing: Drawing) -> None:
        """Save what was drawn somewhere other than in the studio."""
        self._autosave.draw(subject_id, drawing)

    def open_studio(
        self, subject_id: str, prompt: Prompt | None = None, then: Callable[[], None] | None = None
    ) -> None:
        table = self._table
        subject = table.presenter.subject(subject_id)

        def on_change(drawing: Drawing) -> None:
            self._visited.add(subject_id)
            self._autosave.draw(subject_id, drawing)

        def on_close() -> None:
            self.keep_in_album()
            if then:
                then()

        easel = Easel(
            subject.name,
            subject.color,
            subject.look,
            on_change,
            prompt,
            subject.stats,
            subject.tabs,
            on_close,
            partial(routes.to_party_print, table.app, table.sitting),
        )
        routes.to_studio(table.app, easel)

    def keep_in_album(self) -> None:
        """Keep each hero that someone has drawn on, and everyone's once the game is over."""
        if self._autosave.is_left_behind():
            return  # the album may have newer drawings of these heroes than we do
        table, path = self._table, self._table.sitting.path
        assert path
        settings = table.match.settings
        for seat in set(range(settings.players)) - set(settings.bots):
            look, subject_id = table.look(seat), hero_subject(seat)
            if look is None:
                continue
            has_strokes = any(isinstance(mark, Stroke) for mark in look.drawing.marks)
            if has_strokes or subject_id in self._visited or table.view.result:
                name = table.presenter.subject(subject_id).name
                hero_id = f"{path.stem}-{settings.seed}-{seat}"
                self._album.keep(hero_id, name, look.figure, look.drawing)
        self._album.finish()
        if problem := self._album.take_problem():
            table.tell(problem)
