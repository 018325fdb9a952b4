"""Where the table hands over to sealed orders and turn reports."""

from pygame import Rect

from game.bag_of_dungeon.orders_request import HeroOrders
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.postal.cover import Cover
from scenes.bag_of_dungeon.postal.report_sheet import ReportSheet
from scenes.widgets.frame import Frame


class PostalDesk(Part):
    def compose(self, frame: Frame, area: Rect) -> None:
        """Once the table shows that it wants orders, lay the report and the cover over it."""
        table, request = self.table, self.table.asked
        if isinstance(request, HeroOrders) and table.app.scene is table:
            table.app.push(Cover(table, request.turn))
            table.app.push(ReportSheet(table, "to-orders"))

    def open_report(self) -> None:
        self.table.app.push(ReportSheet(self.table, "back"))
