"""Before and after the dungeon: choosing heroes at the stairs, and the two endings."""

from pygame import Rect

from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.state import CrawlState
from scenes import theme
from scenes.table.crowd import crowd
from scenes.table.farewell import compose_farewell
from scenes.table.figures import figure
from scenes.table.many_cards import ManyCards
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_top
from scenes.widgets.long_text import LongText


def compose_outdoors(
    frame: Frame, area: Rect, table: Table, heroes: ManyCards, story: LongText
) -> None:
    m = frame.m
    view: CrawlState = table.view
    frame.panel(area, theme.PAPER, radius=18, has_shadow=True)
    room = inset(area, m.px(22))
    picture = take_top(room, room.height * (0.64 if view.result else 0.42), m.px(12))
    _compose_picture(frame, picture, table)
    title = table.match.texts(f"ending.{view.result}.title" if view.result else "party.title")
    frame.line(title, take_top(room, min(m.line(40), room.height * 0.22), m.px(4)), theme.TITLE)
    if not view.result:
        heroes.compose(frame, room)
        return
    row = take_bottom(room, max(m.target, m.roomy(70)), m.px(12))
    story.compose(frame, table.playback.narration.text, room, theme.STORY.sized(24))
    compose_farewell(frame, row, table)


def _compose_picture(frame: Frame, area: Rect, table: Table) -> None:
    view: CrawlState = table.view
    area = centered(area, min(area.width, area.height * 1.35), area.height)
    backdrop = pictures.scenery(
        f"scenery/crawl-{view.result or 'stairs'}", area.size, frame.m.px(12)
    )
    frame.put(backdrop.image, area.topleft)
    places, height = crowd(
        len(view.heroes), area.left, area.right, area.top + backdrop.ground, area.height * 0.42
    )
    with frame.clipped(area):
        for hero, feet in sorted(zip(view.heroes, places, strict=True), key=lambda it: it[1].y):
            if look := table.look(hero.seat):
                frame.piece(figure(look, round(height)), feet)
    rooms = scenarios()[view.scenario].rooms.values()
    prize = next((it.treasure.prize for it in rooms if it.treasure and it.treasure.prize), None)
    if prize and view.result == "won":
        frame.sticker(prize, centered(area, area.height * 0.36).move(0, -area.height * 0.27))
    frame.panel(area, "", theme.INK, 12)
