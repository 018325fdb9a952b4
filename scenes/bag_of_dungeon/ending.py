"""The end: the scores, and the best to beat."""

from pygame import Rect

from game.bag_of_dungeon.numbers import score, winners
from game.bag_of_dungeon.state import Hero
from game.engine.events import Ended, Event
from scenes import theme
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.postal.report_sheet import ReportSheet
from scenes.bag_of_dungeon.score_sheet import ScoreLine, draw_scores
from scenes.bag_of_dungeon.wording import words
from scenes.table.best_score import Standing, compare_with_best, draw_team_score
from scenes.table.crowd import crowd
from scenes.table.effects import greet_ending
from scenes.table.farewell import compose_farewell
from scenes.table.figures import figure
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top
from scenes.widgets.targets import Target

MOST_SCORES_UNDER_STORY = 2  # with more, the story goes under the picture


class Ending(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self._standing: Standing | None = None

    def react(self, event: Event) -> float:
        if isinstance(event, Ended):
            self._standing = None  # an undo may have led to another ending
            greet_ending(self.table.motions, event.result)
        return 0

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table, view = frame.m, self.table, self.view
        self._standing = self._standing or compare_with_best(table, words)
        frame.panel(area, theme.PAPER, radius=18, has_shadow=True)
        room = inset(area, m.px(22))
        page = take_left(room, room.width * 0.43, m.px(26))
        title = table.match.texts(f"ending.{view.result}.title")
        frame.line(title, take_top(room, m.line(46), m.px(4)), theme.TITLE.sized(52), "center")
        if len(view.heroes) > MOST_SCORES_UNDER_STORY:
            story = take_bottom(page, 4 * m.line(20), m.px(10))
        else:
            story = take_top(room, 5 * m.line(20), m.px(4))
        self._compose_picture(frame, page)
        if view.is_postal:
            self._compose_report_button(frame, inset(page, m.px(12)))
        frame.text(table.playback.narration.text, story, theme.STORY, "center", may_clip=True)
        compose_farewell(frame, take_bottom(room, max(m.target, m.roomy(70)), m.px(16)), table)
        team = take_bottom(room, m.roomy(84), m.px(12))
        frame.still(draw_team_score, team, words("ending.team"), self._standing)
        ranked = sorted(view.heroes, key=lambda hero: -score(hero).total)
        frame.still(draw_scores, room, tuple(map(self._line, ranked)))

    def _compose_report_button(self, frame: Frame, within: Rect) -> None:
        place, table = Rect(within.topleft, (frame.m.roomy(170), frame.m.target)), self.table
        target = Target("report", place, lambda: table.app.push(ReportSheet(table, "to-scores")))
        button(frame, target, words("postal.report.open"), "bag/icon-news", style=theme.LABEL)

    def _line(self, hero: Hero) -> ScoreLine:
        best, look = winners(self.view), self.table.look(hero.seat)
        assert look
        if hero in best:
            fate = "shared" if len(best) > 1 else "winner"
        else:
            fate = "escaped" if hero.has_escaped else "inside" if hero.lives else "out"
        return ScoreLine(hero.seat, hero.name, look, score(hero), fate, len(hero.slain))

    def _compose_picture(self, frame: Frame, area: Rect) -> None:
        view = self.view
        backdrop = pictures.scenery(f"scenery/bag-{view.result}", area.size, frame.m.px(12))
        frame.put(backdrop.image, area.topleft)
        heroes = [hero for hero in view.heroes if hero.has_escaped] or view.heroes
        ground = area.top + backdrop.ground
        places, height = crowd(len(heroes), area.left, area.right, ground, area.height * 0.42)
        with frame.clipped(area):
            for hero, feet in sorted(zip(heroes, places, strict=True), key=lambda it: it[1].y):
                if look := self.table.look(hero.seat):
                    frame.piece(figure(look, round(height)), feet)
        if view.result == "won":
            sun = backdrop.locate(Rect(215, 95, 130, 130)).move(area.topleft)
            frame.sticker("props/ring", centered(sun, sun.width))
        frame.panel(area, "", theme.INK, 12)
