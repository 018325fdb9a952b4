"""Choose among the installed packs, and start one of your own."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.box import read_box
from game.engine.errors import BadFile
from game.engine.storage import make_folder
from game.packs import Pack, installed_packs, open_pack, packs_folder
from game.packs.stacking import open_stack
from game.packs.translations import rule_changes
from scenes import theme
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.menus.pack_button import PackButton
from scenes.menus.pack_cards import PackCard, draw_broken_pack, draw_pack
from scenes.menus.pack_problems import shortened
from scenes.menus.pack_showcase import showcase
from scenes.menus.pack_words import say
from scenes.menus.print_job import open_on_desktop
from scenes.menus.reading import Reading
from scenes.menus.starter_pack import make_starter_pack
from scenes.widgets.buttons import button, button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_right, take_top
from scenes.widgets.pager import Pager
from scenes.widgets.targets import Action, Target


class _Sound(NamedTuple):
    pack: Pack
    card: PackCard
    remarks: tuple[str, ...]


class _Broken(NamedTuple):
    name: str
    problems: tuple[str, ...]


class PackShelf(Dialog):
    def __init__(self, app: App, choice: PackButton) -> None:
        super().__init__(app)
        self.title = say("title", game=read_box(choice.game_id).title)
        self._choice = choice
        self._pager = Pager("packs", is_even=False)
        self._news = say("invitation")
        self._entries: list[_Sound | _Broken] = []
        self._wanted = choice.folders  # a pack that breaks comes back on once it is fixed
        self._look()
        self.size = (1400, 650 if len(self._entries) < 2 else 840)  # with room for one more

    def _look(self) -> None:
        found = installed_packs()
        if languages := [it for it in found if _is_language(it, self._wanted)]:
            found = [it for it in found if it not in languages]
            self._news = f"{say('invitation')} {say('languages')}"
        installed = {it.folder for it in found if isinstance(it, Pack)}
        for folder in self._wanted:  # those from the command line may be anywhere
            if folder not in installed and packs_folder().resolve() not in folder.parents:
                found.append(_opened(folder))
        game_id = self._choice.game_id
        self._entries = [
            _describe(it, game_id)
            for it in found
            if isinstance(it, BadFile) or game_id in it.games or it.folder in self._wanted
        ]
        sound = {it.pack.folder: it.pack for it in self._entries if isinstance(it, _Sound)}
        if not self._choose([sound[folder] for folder in self._wanted if folder in sound]):
            self._choice.choose(())

    def _look_again(self) -> None:
        self._look()
        broken = sum(isinstance(entry, _Broken) for entry in self._entries)
        self._news = say(
            "looked.broken" if broken else "looked.sound", n=broken or len(self._entries)
        )

    def _choose(self, packs: list[Pack]) -> bool:
        try:
            self._choice.choose(packs)
        except BadFile as error:
            self.refuse(f"{say('broken.clash')}\n{shortened(str(error))[0]}")
            return False
        return True

    def _flip(self, pack: Pack) -> None:
        others = [it for it in self._choice.packs if it.folder != pack.folder]
        self._choose(others if pack.folder in self._choice.folders else [*others, pack])
        self._wanted = self._choice.folders

    def _read(self, title: str, lines: tuple[str, ...]) -> None:
        advice = say("broken.advice", folder=str(packs_folder()))
        self.app.push(Reading(self.app, title, [*lines, advice]))

    def _open_folder(self, folder: Path) -> None:
        try:
            make_folder(folder)
            open_on_desktop(folder)
        except BadFile as error:
            self._news = f"{say('where', folder=str(folder))} {error}"

    def _make_starter(self) -> None:
        try:
            pack = open_pack(make_starter_pack())
        except BadFile as error:
            self.refuse(str(error))
            return
        if self._choice.game_id in pack.games:
            self._wanted += (pack.folder,)
        self._look()
        for index, entry in enumerate(self._entries):
            if isinstance(entry, _Sound) and entry.pack.folder == pack.folder:
                self._pager.show(index)
        self._news = say("made", folder=str(pack.folder), game=read_box(pack.games[0]).title)
        self._open_folder(pack.folder)

    def on_wheel(self, notches: int) -> None:
        self._pager.turn(-notches)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, gap = frame.m, frame.m.px(14)
        self._compose_buttons(frame, take_bottom(area, max(m.target, m.roomy(68)), m.px(8)))
        news = take_bottom(area, 2.1 * m.line(19), m.px(8))
        frame.text(self._news, news, theme.NOTE.sized(19), "center", may_clip=True)
        most = max(1, (area.height + gap) // (m.roomy(155) + gap))
        height = (area.height + gap) // most - gap
        shown = self._pager.compose(frame, area, len(self._entries), most)
        for number, index in enumerate(shown, 1):
            entry, place = self._entries[index], take_top(area, height, gap)
            if isinstance(entry, _Sound):
                self._compose_sound(frame, place, entry, number)
            else:
                read = partial(self._read, say("broken.title", name=entry.name), entry.problems)
                target = Target(f"broken:{index}", place, read, number=number, is_final=True)
                face = inset(button_face(frame, target, theme.PAPER), m.px(18), m.px(10))
                frame.still(draw_broken_pack, face, entry.name, entry.problems)

    def _compose_sound(self, frame: Frame, area: Rect, entry: _Sound, number: int) -> None:
        m, pack = frame.m, entry.pack
        if entry.remarks:
            read = partial(self._read, say("remarks.title", name=pack.name), entry.remarks)
            place = centered(take_right(area, m.target, m.px(10)), m.target)
            target = Target(f"remarks:{pack.id}", place, read, is_final=True)
            target.tip = say("remarks.count", n=len(entry.remarks))
            button(frame, target, icon="props/icon-hint")
        is_on = pack.folder in self._choice.folders
        target = Target(f"pack:{pack.id}", area, partial(self._flip, pack), number=number)
        if any(other.id == target.id for other in frame.targets):  # a copy of the example
            target.id += f":{number}"
        face = button_face(frame, target, theme.PALE_YELLOW if is_on else theme.WHITE)
        frame.still(draw_pack, inset(face, m.px(18), m.px(10)), entry.card, is_on)

    def _compose_buttons(self, frame: Frame, row: Rect) -> None:
        m = frame.m
        done = Target("done", take_right(row, m.roomy(200), m.px(30)), self.on_escape)
        done.is_default = done.is_final = True
        tools: tuple[tuple[str, str, Action], ...] = (
            ("starter", "pencil", self._make_starter),
            ("folder", "folder", partial(self._open_folder, packs_folder())),
            ("look-again", "redo", self._look_again),
        )
        for (name, icon, act), place in zip(tools, columns(row, 3, m.px(12)), strict=True):
            target = Target(name, place, act, is_final=True)
            button(frame, target, say(name), f"props/icon-{icon}", style=theme.HEADING.sized(23))
        button(frame, done, say("done"), fill=theme.YELLOW)


def _opened(folder: Path) -> Pack | BadFile:
    try:
        return open_pack(folder)
    except BadFile as error:
        return error


def _is_language(found: Pack | BadFile, wanted: tuple[Path, ...]) -> bool:
    """The settings offer those, for every game at once."""
    if isinstance(found, BadFile) or "window" not in found.files or found.folder in wanted:
        return False
    try:
        return not any(rule_changes(open_stack([found.folder])))
    except BadFile:  # it was saved again just now
        return False


def _describe(found: Pack | BadFile, game_id: str) -> _Sound | _Broken:
    if isinstance(found, BadFile):
        problems = shortened(str(found))
        is_installed = problems[0] != str(found).splitlines()[0]
        name = problems[0].partition(":")[0].partition(os.sep)[0]
        return _Broken(name if is_installed else say("broken.unnamed"), problems)
    try:
        stack = open_stack([found.folder])
    except BadFile as error:  # it was saved again just now
        return _describe(error, game_id)
    card = PackCard(found.name, found.note, showcase(found, stack.overlay, game_id))
    return _Sound(found, card, shortened("\n".join(stack.remarks)))
