"""The story, in pictures: choosing heroes, each new room, treasure, and the two endings."""

from pygame import Rect

from game.dungeon_crawl import events
from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.looks import monster_look, room_scenery, scenery_of
from game.dungeon_crawl.scenario import INN, INN_SHIELD
from game.dungeon_crawl.state import CrawlState, Hero
from game.engine.events import Chose, Event, Said
from game.engine.looks import Look
from scenes import theme
from scenes.table.crowd import crowd
from scenes.table.farewell import compose_farewell
from scenes.table.figures import figure
from scenes.table.many_cards import ManyCards
from scenes.table.part import TablePart
from scenes.table.playback import SECONDS_PER_WORD
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_top
from scenes.widgets.long_text import LongText, overflows
from scenes.widgets.text import wrapped_height

MOST_MONSTERS_SHOWN = 3
PICTURE_SHAPE = 1.4  # its width against its height, at most

_PAGE_STORY, _NOTE_STORY = theme.STORY.sized(25), theme.STORY.sized(22)
_BINDING = "#5c4f73"


class Storybook(TablePart[CrawlState]):
    """Lies over the board while a piece of story is read, and beside it as a note otherwise."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._heroes = ManyCards(table)
        self._story = LongText()
        self._news: events.RoomRevealed | events.TreasureFound | None = None

    @property
    def is_open(self) -> bool:
        view = self.view
        return bool(view.result or not view.rooms or (self._news and self.table.playback.pause))

    def bring_forward(self, option_id: str) -> None:
        self._heroes.bring_forward(option_id)

    def react(self, event: Event) -> float:
        match event:
            case events.RoomRevealed() | events.TreasureFound():
                self._news = event
                self.table.tray.clear()
            case Chose():
                self._news = None
            case Said(is_remark=False) if not self.view.result:
                return self._open_after(event)
        return 0

    def _open_after(self, said: Said) -> float:
        """Wait to be read, once the last line of a piece of story has come."""
        table, playback = self.table, self.table.playback
        following = next(iter(playback.upcoming), None)
        if isinstance(following, Said) and not following.is_remark:
            return 0
        playback.wait_for_reader()
        table.motions.sound("page")
        words = playback.narration.word_count + len(table.spell(said.words).split())
        return SECONDS_PER_WORD * words if table.is_all_bots else 0

    # The page

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table = frame.m, self.table
        frame.panel(area, _BINDING, theme.INK, 18, has_shadow=True)
        frame.panel(inset(area, m.px(10), m.px(9)), theme.PALE_WOOD, radius=10)
        frame.panel(inset(area, m.px(14), m.px(11)), theme.PAPER, radius=10)
        room, text = inset(area, m.px(34), m.px(24)), table.playback.narration.text
        row = take_bottom(room, max(m.target, m.roomy(68)), m.px(10)) if self.view.rooms else None
        heading_height = min(m.line(38), room.height // 8)
        top = take_top(room, self._picture_height(m, room, heading_height, text), m.px(8))
        width = min(top.width, top.height * PICTURE_SHAPE)
        self._compose_picture(frame, centered(top, width, top.height))
        frame.name(self._title, take_top(room, heading_height, m.px(2)), theme.TITLE, "center")
        if row is None:
            self._heroes.compose(frame, room)
        else:
            self._story.compose(frame, text, room, _PAGE_STORY)
            compose_farewell(frame, row, table)

    def _picture_height(self, m: theme.Metrics, room: Rect, heading: int, text: str) -> float:
        """The picture takes the room that the words leave, within limits."""
        view = self.view
        if not view.rooms:
            return room.height * 0.42
        if view.result:  # its lines come one by one, and the picture should hold still
            scenario = scenarios()[view.scenario]
            text = "\n".join(scenario.won if view.result == "won" else scenario.lost)
        words = wrapped_height(text, _PAGE_STORY.face, m.font(_PAGE_STORY.size), room.width)
        return min(
            max(room.height - heading - words - m.px(24), room.height * 0.52), room.width / 1.25
        )

    @property
    def _found(self) -> events.TreasureFound | None:
        news = self._news
        return news if isinstance(news, events.TreasureFound) and not self.view.result else None

    @property
    def _title(self) -> str:
        view, texts = self.view, self.table.match.texts
        if view.result:
            return texts(f"ending.{view.result}.title")
        return texts(f"{self._found.room if self._found else view.page}.title")

    def _compose_picture(self, frame: Frame, area: Rect) -> None:
        view, found = self.view, self._found
        scenery = room_scenery(view, found.room) if found else scenery_of(view)
        backdrop = pictures.scenery(scenery, area.size, frame.m.px(12))
        frame.put(backdrop.image, area.topleft)
        ground, tallest = area.top + backdrop.ground + area.height * 0.03, area.height * 0.42
        monsters, edge = self._monsters_met(), area.left + area.width * 0.56
        heroes = [view.heroes[found.seat]] if found else view.heroes
        right = edge if monsters or found else area.right
        with frame.clipped(area):
            if scenery == INN:
                shield = backdrop.locate(Rect(INN_SHIELD)).move(area.topleft)
                frame.art(scenarios()[view.scenario].prizes[0], shield)
            _stand(frame, self._looks_of(heroes), (area.left, right), ground, tallest)
            _stand(frame, monsters, (edge, area.right), ground, tallest * 1.15)
            if found:
                place = Rect(0, 0, tallest, tallest)
                place.midbottom = round((edge + area.right) / 2), round(ground)
                frame.sticker(_treasure_art(found), place)
        frame.panel(area, "", theme.INK, 12)

    def _looks_of(self, heroes: list[Hero]) -> list[Look]:
        return [look for hero in heroes if (look := self.table.look(hero.seat))]

    def _monsters_met(self) -> list[Look]:
        if self.view.result or not isinstance(self._news, events.RoomRevealed):
            return []
        fiercest = sorted(self._news.monsters, key=lambda it: -it.attack)[:MOST_MONSTERS_SHOWN]
        shown = [it for it in fiercest if it.is_boss] or fiercest
        return [monster_look(self.view, it) for it in shown]

    # The note

    def compose_note(self, frame: Frame, area: Rect) -> None:
        """Show the latest lines, under a picture of the room if there is space for one."""
        m, lines = frame.m, self.table.playback.narration.lines
        if area.height >= m.roomy(430):
            postcard = take_top(area, min(area.width * 0.72, area.height * 0.4), m.px(12))
            frame.still(_draw_postcard, postcard, scenery_of(self.view))
        text, room = "\n".join(lines), inset(area, m.px(14))
        if text and overflows(frame, text, room, _NOTE_STORY):
            frame.panel(area, theme.CREAM, has_shadow=True)
            self._story.compose(frame, text, room, _NOTE_STORY)
        elif text:
            frame.still(_draw_note, area, tuple(lines))


def _treasure_art(found: events.TreasureFound) -> str:
    return found.prize or ("props/potion" if found.potions else "props/chest")


def _stand(
    frame: Frame, looks: list[Look], edges: tuple[float, float], ground: float, tallest: float
) -> None:
    # The rooms' floors are shallow, so a back rank would hang on the wall.
    places, height = crowd(len(looks), *edges, ground, tallest, may_rank=False)
    for look, feet in zip(looks, places, strict=True):
        frame.piece(figure(look, round(height)), feet)


def _draw_postcard(frame: Frame, area: Rect, scenery: str) -> None:
    frame.panel(area, theme.PAPER, has_shadow=True)
    picture = inset(area, frame.m.px(8))
    frame.put(pictures.scenery(scenery, picture.size, frame.m.px(8), True).image, picture.topleft)


def _draw_note(frame: Frame, area: Rect, lines: tuple[str, ...]) -> None:
    """A page can hold more than a note, so the earliest lines may be left out."""
    m, room = frame.m, inset(area, frame.m.px(14))
    texts = ["\n".join(lines[first:]) for first in range(len(lines))]
    face, size = _NOTE_STORY.face, m.smallest_font
    fitting = (it for it in texts if wrapped_height(it, face, size, room.width) <= room.height)
    written = frame.text(next(fitting, texts[-1]), room, _NOTE_STORY, level="top")
    area.height = min(area.height, written.height + 2 * m.px(14))
    with frame.beneath():
        frame.panel(area, theme.CREAM, has_shadow=True)
