"""The order form."""

from game.bag_of_dungeon.orders_request import HeroOrders, decode_plan, encode_plan
from scenes.bag_of_dungeon.postal.draft import Draft
from scenes.bag_of_dungeon.postal.sheet import Sheet
from scenes.bag_of_dungeon.wording import words
from scenes.table.table import Table
from scenes.widgets.buttons import main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.targets import Target


class OrderForm(Sheet):
    def __init__(self, table: Table, request: HeroOrders, draft: Draft) -> None:
        super().__init__(table)
        self.request, self.draft = request, draft

    def hint(self) -> None:
        self.draft.write(decode_plan(self.table.match.hint() or "{}"))
        self.focus.show("seal")

    def _seal(self) -> None:
        self.app.pop()
        self.table.answer(encode_plan(self.draft.plan))

    def compose(self, frame: Frame) -> None:
        who = words("postal.form.who", name=self.draft.hero.name)
        area = self.compose_top(frame, self.request.turn, who, "", self.draft.seat)
        seal = Target("seal", centered(area, 300, 80), self._seal, is_final=True)
        main_button(frame, seal, words("postal.form.seal"), "bag/wax-seal")
