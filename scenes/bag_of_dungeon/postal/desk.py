"""Where the table hands over to sealed orders and turn reports."""

from pygame import Rect

from game.bag_of_dungeon.orders_request import HeroOrders
from game.engine.events import Ended, Event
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

    def react(self, event: Event) -> float:
        """The last turn has its report too, which lies over the scores."""
        if isinstance(event, Ended) and self.view.is_postal and not self.table.is_all_bots:
            self.table.app.push(ReportSheet(self.table, "to-scores"))
        return 0
