"""The order form: pages to fill in, beside a letter that reads the orders back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from game.bag_of_dungeon import read_back
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.orders import Action, Condition
from game.bag_of_dungeon.orders_request import HeroOrders, decode_plan, encode_plan
from game.engine.errors import BadAnswer, BadFile
from scenes.bag_of_dungeon.postal.cards import Card, compose_row
from scenes.bag_of_dungeon.postal.draft import Draft
from scenes.bag_of_dungeon.postal.fight_page import FightPage
from scenes.bag_of_dungeon.postal.friends_page import FriendsPage
from scenes.bag_of_dungeon.postal.leaves import Leaves, Paragraph
from scenes.bag_of_dungeon.postal.order_files import FilePicker, Problems, showable
from scenes.bag_of_dungeon.postal.pack_page import PackPage
from scenes.bag_of_dungeon.postal.page import Page
from scenes.bag_of_dungeon.postal.press_page import PressPage
from scenes.bag_of_dungeon.postal.report_sheet import ReportSheet
from scenes.bag_of_dungeon.postal.route_page import RoutePage
from scenes.bag_of_dungeon.postal.sheet import Sheet
from scenes.bag_of_dungeon.postal.unsealed import Unsealed
from scenes.bag_of_dungeon.wording import words
from scenes.scene import Scene
from scenes.table.carrying import Hand
from scenes.table.figures import face
from scenes.table.held_still import HeldStill
from scenes.table.motions import Motions
from scenes.table.table import Table
from scenes.theme import (
    ASIDE,
    CREAM,
    HEADING,
    INK,
    LABEL,
    NOTE,
    PAPER,
    PLUM,
    RED,
    SEATS,
    WHITE,
    YELLOW,
    seat_color,
)
from scenes.widgets import shapes
from scenes.widgets.buttons import button, main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, inset, take_bottom, take_right, take_top
from scenes.widgets.targets import Target

_POINTER = f'<path d="M3 2H37L20 18Z" {shapes.paint(YELLOW, INK, 3)}/>'


class OrderForm(Sheet):
    def __init__(self, table: Table, request: HeroOrders, draft: Draft) -> None:
        super().__init__(table)
        self.request, self.draft, self.texts = request, draft, table.match.texts
        self.names = dict(zip(request.party, request.names, strict=True))
        self._usual = request.read_back(encode_plan(draft.first_plan), self.texts)
        self.motions = Motions(self.app)
        self.hand = Hand(self, self.motions)
        self.during_drag = HeldStill()
        self._route = RoutePage(self)
        self._pages = (
            self._route,
            FightPage(self),
            FriendsPage(self),
            PackPage(self),
            PressPage(self),
        )
        self.page: Page = self._route
        self._leaves, self._letter, self._page_area = Leaves("letter"), Rect(), Rect()

    def say_action(self, action: Action) -> str:
        return read_back.say_action(action, self.names, self.texts)

    def say_condition(self, condition: Condition) -> str:
        return read_back.say_condition(condition, self.names, self.texts)

    # What a player can do

    def hint(self) -> None:
        plan = self.draft.plan
        hinted = decode_plan(self.table.match.hint() or "{}")
        self.draft.write(replace(hinted, hero=plan.hero, press=plan.press, whisper=plan.whisper))
        self.focus.show("seal")

    @property
    def why_no_undo(self) -> str:
        return "" if self.draft.can_undo else words("postal.form.no-undo")

    def undo(self) -> None:
        if self.why_no_undo:
            self.refuse(self.why_no_undo)
        else:
            self.motions.sound("whoosh")
            self.draft.undo()

    def on_file(self, path: Path) -> None:
        self.pointer.cancel()
        try:
            plan = decode_plan(self.request.read_file(path, self.texts))
        except BadFile as error:
            self.motions.sound("nope")
            self.app.push(Problems(self.app, path, error))
        else:
            self.draft.write(plan)
            self._leaves.leaf = 0
            self.tell(words("postal.files.loaded", name=showable(path.name)[:40]))

    def _turn_to(self, page: Page) -> None:
        self.page = page
        self.motions.sound("page")

    def _seal(self) -> None:
        try:
            answer = self.request.accept(encode_plan(self.draft.plan), self.texts)
        except BadAnswer as error:
            _, _, cause = str(error).splitlines()[0].partition(": ")  # after its place in a file
            self.refuse(words("postal.form.refused", fault=cause))
        else:
            self.app.pop()
            self.motions.sound("deal")
            self.table.answer(answer)

    def question_before_leaving(self, leave: Callable[[], None]) -> Scene | None:
        if self.draft.plan == self.draft.first_plan:
            return None
        return Unsealed(self.app, self.draft.hero.name, leave, self._come_back)

    def _come_back(self) -> None:
        while self.app.scene is not self:
            self.app.pop()

    @property
    def help_page(self) -> str:
        return f"about.{self.page.help_topic}"

    def on_wheel(self, notches: int) -> None:
        if self.pointer.position and self._letter.collidepoint(self.pointer.position):
            self._leaves.turn(-notches)
        elif not self.pointer.gesture:
            self.page.on_wheel(notches)

    def on_resize(self) -> None:
        super().on_resize()
        self.during_drag.hold(False)

    def _follow_table(self) -> None:
        """A grown-up has given health or handed over a seat, so the orders are asked for afresh."""
        table = self.table
        if table.match.is_bots_turn:
            self.app.pop()
            return
        table.tick()
        if isinstance(request := table.asked, HeroOrders):
            self.request = request
            self.draft.see(table.match.view())

    def update(self) -> bool:
        if self.table.asked is not self.request:
            self._follow_table()
            return True
        self.during_drag.hold(self.hand.is_dragging)
        return any([self.motions.update(), self.hand.update(), self.page.update()])

    # The letter

    def letter(self) -> list[Paragraph]:
        """What the player has added stands out from what every letter starts with."""
        heard = ASIDE.sized(19).colored(PLUM)
        lines = self.request.read_back(encode_plan(self.draft.plan), self.texts)
        usual, own = NOTE.sized(20), LABEL.sized(20)
        return [
            *(Paragraph(self.table.spell(it), heard) for it in self.request.whispers),
            *(Paragraph(it, LABEL.colored(RED)) for it in self._warnings()),
            *(Paragraph(it, usual if it in self._usual else own, has_bullet=True) for it in lines),
        ]

    def _warnings(self) -> list[str]:
        self._route.map.refresh()
        tries, warnings = self._route.map.rehearsals.values(), []
        if self.draft.view.heroes[self.draft.seat].is_spent:
            warnings.append(words("postal.form.spent"))
        if excess := self.draft.excess:
            names = self.texts.join([item(it).name for it in excess])
            warnings.append(words("postal.form.excess", items=names))
        if any(it.is_stuck for it in tries):
            warnings.append(words("postal.form.stuck"))
        if any(cell != it.hero.at for it in tries for cell in it.fights):
            warnings.append(words("postal.form.past-monster"))
        return warnings

    # Drawing

    def compose(self, frame: Frame) -> None:
        self.during_drag.compose(frame, "around", lambda: self._compose_around(frame))
        self.page.compose(frame, self._page_area.copy())
        self.during_drag.compose(frame, "letter", lambda: self._compose_letter(frame))
        self.motions.compose(frame)
        self.hand.compose(frame)

    def _compose_around(self, frame: Frame) -> None:
        m, draft = frame.m, self.draft
        who, what = words("postal.form.who", name=draft.hero.name), self.page.instruction
        area = self.compose_top(frame, self.request.turn, who, what, draft.seat)
        self._letter = take_right(area, min(m.roomy(420), area.width * 0.3), m.margin)
        tabs = columns(take_top(area, m.target * 1.1, m.px(12)), len(self._pages), m.px(10))
        for number, (page, tab) in enumerate(zip(self._pages, tabs, strict=True), start=1):
            target = Target(f"page:{page.name}", tab, partial(self._turn_to, page), number=number)
            fill = YELLOW if page is self.page else PAPER
            button(frame, target, words(f"postal.{page.name}.name"), page.icon, fill=fill)
            if page is self.page:
                size = m.px(30), m.px(15)
                frame.center(
                    shapes.shape(_POINTER, size, (0, 0, 40, 20)), tab.move(0, m.px(5)).midbottom
                )
        self._page_area = area

    def _compose_letter(self, frame: Frame) -> None:
        m, paper, seat = frame.m, self._letter.copy(), self.draft.seat
        seal = Target(
            "seal", take_bottom(paper, m.target * 1.3, m.px(10)), self._seal, is_final=True
        )
        tools = take_bottom(paper, m.roomy(82), m.px(12))
        self.note.compose(frame, paper, self.page.tips(), seat)
        frame.still(_draw_airmail, paper)
        room = inset(paper, m.px(24), m.px(22))
        top = take_top(room, m.roomy(54), m.px(6))
        stamp = take_right(top, top.height, m.px(8))
        frame.panel(stamp, WHITE, INK, 4, 1.5)
        frame.center(
            face(self.looks[seat], stamp.width - m.px(8), seat_color(seat), 2), stamp.center
        )
        frame.line(words("postal.form.dear"), top, HEADING)
        self._leaves.compose(frame, room, self.letter())
        cards = (
            ("report", "bag/icon-news", lambda: self.app.push(ReportSheet(self.table, "back"))),
            (
                "load",
                "props/icon-folder",
                lambda: self.app.push(FilePicker(self.app, self.on_file)),
            ),
            ("clear", "props/icon-eraser", partial(self.draft.write, self.draft.first_plan)),
        )
        compose_row(
            frame, tools, [Card(it, words(f"postal.form.{it}"), art, act) for it, art, act in cards]
        )
        main_button(frame, seal, words("postal.form.seal"), "bag/wax-seal")


def _draw_airmail(frame: Frame, paper: Rect) -> None:
    edge, (width, height) = frame.m.px(7), paper.size
    frame.panel(paper, CREAM, INK, 6, has_shadow=True)
    box = edge, edge, width - 2 * edge, height - 2 * edge
    stripes = "".join(
        f'<path d="{shapes.dashed_box(box, 0, 3 * edge, gap * edge)}" '
        f"{shapes.paint('', color, edge)}/>"
        for color, gap in ((SEATS[3], 2), (SEATS[0], 7))
    )
    frame.put(shapes.shape(stripes, paper.size), paper.topleft)
