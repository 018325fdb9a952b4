"""The heroes that a family keeps between games.

A change shows at once and is written on another thread. One that can't be written stays in
memory, is named by `problem`, and is tried again at that hero's next change, by `finish`
and by `writer.retry`.
"""

import time
from dataclasses import dataclass
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from assets import art_names
from game.album_files import FORMAT, Entry, HeroFile, file_name, id_of, is_in_reach, new_id
from game.engine.drawings import Drawing
from game.engine.lost_stickers import Lost, with_lost, without_lost
from game.engine.requests import tidy_name
from game.engine.storage import home
from game.engine.writer import Writer

BLANK_FIGURE = "figures/hero-blank"


class AlbumHero(Struct, frozen=True):
    id: str
    name: str
    figure: str  # a picture, such as `figures/hero-knight`
    drawing: Drawing


@dataclass
class _Slot:
    file: HeroFile
    entry: Entry | None = None  # ahead of the file's, until that is written
    lost: Lost = ()

    @property
    def is_unsaved(self) -> bool:
        return self.entry is not self.file.stored


class Album:
    def __init__(self) -> None:
        self.folder = home() / "album"
        self._slots: dict[str, _Slot] = {}
        self.writer = Writer()
        self._last_moment = 0
        self._looked_for: set[str] = set()  # figures that are not built in

    # Looking. These read the disk, so they are not for every frame.

    def heroes(self) -> list[AlbumHero]:
        """List the heroes, newest first."""
        kept = [(entry.made, it) for it, entry in self._entries().items() if not entry.deleted]
        return [self._hero(hero_id) for _, hero_id in sorted(kept, reverse=True)]

    def trash(self) -> list[AlbumHero]:
        """List the deleted heroes, the last to go first. Nothing ever leaves but by coming back."""
        gone = [(entry.deleted, it) for it, entry in self._entries().items() if entry.deleted]
        return [self._hero(hero_id) for _, hero_id in sorted(gone, reverse=True)]

    def damaged(self) -> list[str]:
        """Say what is wrong with each file that can't be read."""
        self._entries()
        return [it.file.damage for it in self._slots.values() if it.file.damage and not it.entry]

    # Changing

    def keep(self, hero_id: str, name: str, figure: str, drawing: Drawing) -> None:
        """Add or update a game's hero. This is cheap enough to call after every stroke.

        A name given in the album stays, and what was drawn there lives on as a hero of its own.
        A deleted hero comes back once its drawing changes.
        """
        slot = self._slots.get(hero_id) or self._fresh(hero_id)
        old = slot.entry
        if old is None:
            self._store(slot, Entry(FORMAT, name, figure, self._now(), drawing))
            return
        drawing = with_lost(drawing, slot.lost)
        new = replace(old, name=old.name if old.is_renamed else name, figure=figure)
        if drawing != old.drawing:
            new = replace(new, drawing=drawing, deleted=0, is_retouched=False)
        if new != old:
            self._store(slot, new)

    def create(self, name: str, figure: str) -> AlbumHero:
        return self._add(Entry(FORMAT, tidy_name(name), figure, self._now()))

    def copy(self, hero_id: str, name: str | None = None) -> AlbumHero:
        old = self._known(hero_id)
        name = old.name if name is None else tidy_name(name)
        return self._add(Entry(FORMAT, name, old.figure, self._now(), old.drawing))

    def draw(self, hero_id: str, drawing: Drawing) -> None:
        """Take a stroke made in the album itself."""
        old, slot = self._known(hero_id), self._slots[hero_id]
        whole = with_lost(drawing, slot.lost)
        self._store(slot, replace(old, drawing=whole, is_retouched=True))

    def rename(self, hero_id: str, name: str) -> None:
        """Raises ValueError for a name that won't do."""
        self._change(hero_id, name=tidy_name(name), is_renamed=True)

    def delete(self, hero_id: str) -> None:
        self._change(hero_id, deleted=self._now())

    def bring_back(self, hero_id: str) -> None:
        self._change(hero_id, deleted=0)

    # Writing

    @property
    def problem(self) -> str:
        """Why a change is not on the disk, for as long as one isn't."""
        return self.writer.problem

    def take_problem(self) -> str:
        """Give the reason that writing has begun to fail, once."""
        return self.writer.take_problem()

    def finish(self) -> None:
        """Wait until each hero's file alone holds everything. More changes may still follow."""
        self.writer.wait()
        for slot in self._slots.values():
            if not slot.is_unsaved:
                self._refresh(slot)
            if slot.entry and (slot.is_unsaved or slot.file.has_edits):
                job = partial(slot.file.store, slot.entry, is_whole=True)
                self.writer.write(slot.file.path, job)
        self.writer.wait()

    def _add(self, entry: Entry) -> AlbumHero:
        hero_id = new_id()
        slot = self._fresh(hero_id)
        slot.lost = without_lost(entry.drawing)[1]
        self._store(slot, entry)
        return self._hero(hero_id)

    def _change(self, hero_id: str, **changes: object) -> None:
        slot = self._fresh(hero_id)
        if slot.entry:  # or else its file has been taken away since it was listed
            self._store(slot, replace(slot.entry, **changes))

    def _store(self, slot: _Slot, entry: Entry) -> None:
        slot.entry = entry
        self.writer.write(slot.file.path, partial(slot.file.store, entry))

    def _now(self) -> int:
        """Tell the time, never the same twice, however coarse the clock."""
        self._last_moment = max(time.time_ns(), self._last_moment + 1)
        return self._last_moment

    # Reading

    def _entries(self) -> dict[str, Entry]:
        self.writer.wait()
        for path in self.folder.glob("*.json") if is_in_reach(self.folder) else ():
            self._slots.setdefault(id_of(path), _Slot(HeroFile(path)))
        return {it: entry for it in self._slots if (entry := self._fresh(it).entry)}

    def _fresh(self, hero_id: str) -> _Slot:
        """Find a hero's slot, with whatever another window has done to it."""
        if hero_id in self._slots:
            self.writer.wait()
        else:
            self._slots[hero_id] = _Slot(HeroFile(self.folder / file_name(hero_id)))
        slot = self._slots[hero_id]
        if not slot.is_unsaved:
            self._refresh(slot)
        return slot

    def _refresh(self, slot: _Slot) -> None:
        slot.file.refresh()
        if slot.entry is not slot.file.stored:
            slot.entry = slot.file.stored
            slot.lost = without_lost(slot.entry.drawing)[1] if slot.entry else ()

    def _hero(self, hero_id: str) -> AlbumHero:
        entry = self._known(hero_id)
        figure = entry.figure if self._can_show(entry.figure) else BLANK_FIGURE
        return AlbumHero(hero_id, entry.name, figure, without_lost(entry.drawing)[0])

    def _can_show(self, figure: str) -> bool:
        if figure not in art_names() and figure not in self._looked_for:
            from game.packs import installed_packs

            self._looked_for.add(figure)
            installed_packs()  # reading a pack makes its pictures known
        return figure in art_names()

    def _known(self, hero_id: str) -> Entry:
        """Give a hero as last seen, even if its file has gone since."""
        entry = (self._slots.get(hero_id) or self._fresh(hero_id)).entry
        if entry is None:
            raise KeyError(f"The album has no hero {hero_id}.")
        return entry
