"""Where the table hands over to sealed orders and turn reports."""

from game.bag_of_dungeon.orders_request import HeroOrders
from game.engine.events import Ended, Event
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.postal.cover import Cover
from scenes.bag_of_dungeon.postal.report_sheet import ReportSheet


class PostalDesk(Part):
    def hand_over(self) -> None:
        """Once the table wants orders, lay the report and the cover over it."""
        table, request = self.table, self.table.asked
        if isinstance(request, HeroOrders) and table.app.scenes[-1:] == [table]:
            table.app.push(Cover(table, request.turn))
            table.app.push(ReportSheet(table, "to-orders"))

    def react(self, event: Event) -> float:
        """The last turn has its report too, which lies over the scores."""
        if isinstance(event, Ended) and self.view.is_postal and not self.table.is_all_bots:
            self.table.app.push(ReportSheet(self.table, "to-scores"))
        return 0
