"""The open storybook: a picture, a few lines, and the choices."""

from pygame import Rect

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.engine.requests import Choose
from scenes import theme
from scenes.cloud_dungeon.doors import is_choosing_door
from scenes.cloud_dungeon.ending import compose_ending
from scenes.cloud_dungeon.illustration import compose_illustration
from scenes.cloud_dungeon.stage import Stage
from scenes.packs_in_use import has_packs
from scenes.table.figures import face
from scenes.table.many_cards import ManyCards
from scenes.table.option_cards import Numbers, shown_choice
from scenes.table.table import Table
from scenes.widgets import shapes
from scenes.widgets.buttons import verdict_badge
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    grid,
    inset,
    take_left,
    take_top,
)
from scenes.widgets.long_text import LongText
from scenes.widgets.papers import ruled_heading
from scenes.widgets.text import wrapped_height
from scenes.wording import ui

MOST_CARDS_BESIDE_A_PICTURE = 6
_STORY = theme.STORY.sized(27)


class Book(Stage):
    word_room = 45

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._cards = ManyCards(table)
        self._story = LongText()

    def bring_forward(self, option_id: str) -> None:
        self._cards.bring_forward(option_id)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table = frame.m, self.table
        request = shown_choice(table)
        cards = len(request.offers) if request else 3 * bool(table.invitation or table.name_form)
        is_wide = area.width > 1.6 * area.height
        is_spread = is_wide and cards <= MOST_CARDS_BESIDE_A_PICTURE
        frame.still(_draw_covers, area, is_spread)
        page = inset(area, m.px(34), m.px(26))
        turning = self.motions.progress("page")
        with frame.warped(squeeze=1 if turning is None else max(0.02, 1 - (1 - turning) ** 2)):
            if cards > MOST_CARDS_BESIDE_A_PICTURE:
                lines = 2 if is_wide else 2.8
                picture, words = None, take_top(page, m.line(34) + lines * m.line(23), m.px(12))
            elif is_spread:
                picture, words = self._share_spread(m, page, cards)
            else:
                picture, words = self._share_page(m, page, cards)
            if picture and is_choosing_door(table):  # a taller one would lose its outer doors
                picture = centered(
                    picture, picture.width, min(picture.height, picture.width * 0.92)
                )
            if picture:
                compose_illustration(frame, picture, table)
            self._compose_words(frame, words, "\n" if picture else " ")
            if is_spread and not (cards or self.view.result):
                self._compose_tailpiece(frame, words)
            self._compose_actions(frame, page, request)

    def _share_spread(self, m: theme.Metrics, page: Rect, cards: int) -> tuple[Rect, Rect]:
        """Take the picture and the words from two facing pages. The rest is for the choices."""
        picture = take_left(page, page.width * _picture_share(m), m.px(56))
        usual = page.height * (0.34 if cards > 3 else 0.46 if cards else 0.6)
        text, style = self.table.playback.narration.text, theme.STORY
        least = m.line(40) + m.px(4) + wrapped_height(text, style.face, m.smallest_font, page.width)
        return picture, take_top(page, max(usual, min(least, page.height * 0.55)), m.px(10))

    def _share_page(self, m: theme.Metrics, page: Rect, cards: int) -> tuple[Rect, Rect]:
        """Do the same on one tall page."""
        if cards:
            words = take_top(page, page.height * (0.56 if cards <= 3 else 0.48), m.px(10))
            width = min(words.height * 1.5, words.width * (_picture_share(m) + 0.08))
            picture = take_left(words, width, m.px(22))
            return picture, words
        row = max(m.target, m.roomy(72)) + m.px(14)
        more_buttons = row if self.view.result else 0
        top = take_top(page, page.height * (_picture_share(m) + 0.155) - more_buttons, m.px(10))
        picture = centered(top, min(top.width, top.height * 1.45), top.height)
        return picture, take_top(page, page.height - row - more_buttons - m.px(6), m.px(10))

    def _compose_words(self, frame: Frame, area: Rect, line_break: str) -> None:
        view, texts = self.view, self.table.match.texts
        title = texts(f"ending.{view.result}.title" if view.result else f"{view.page}.title")
        m = frame.m
        heading = take_top(area, min(m.line(40), max(m.line(30), area.height * 0.26)), m.px(4))
        frame.text(title, heading, theme.TITLE, is_one_line=True, may_clip=has_packs())
        text = self.table.playback.narration.text.replace("\n", line_break)
        self._story.compose(frame, text, area, _STORY)

    def _compose_tailpiece(self, frame: Frame, area: Rect) -> None:
        """Fill the room under a short story with a picture of what the team chose, or a cloud."""
        m, playback = frame.m, self.table.playback
        text = playback.narration.text
        take_top(area, wrapped_height(text, _STORY.face, m.font(_STORY.size), area.width), m.px(24))
        if area.height < m.px(80):
            return
        chosen = playback.chosen
        art = chosen.option.art if chosen and chosen.request.seat is None else None
        side = min(area.height, m.px(150 if art else 80))
        place = centered(area, side).move_to(bottom=area.bottom)
        rule = shapes.dashes(area.width // 5, max(1, m.px(3)), theme.PALE_WOOD)
        for left in (place.left - m.px(16) - rule.width, place.right + m.px(16)):
            frame.put(rule, (left, place.centery))
        frame.art(art or "props/cloud", place)

    def _compose_actions(self, frame: Frame, area: Rect, request: Choose | None) -> None:
        table = self.table
        if self.view.result and table.is_settled:
            compose_ending(frame, area, table)
            return
        if table.invitation:
            _compose_heading(frame, area, table.invitation.heading)
        elif request and request.seat is None:
            _compose_heading(frame, area, ui("table.team"))
        elif request:
            name = table.spell(self.view.name_of(request.seat))
            _compose_heading(frame, area, ui("cloud.decides", name=name))
        elif len(table.playback.roll_call) > 1 and not table.playback.pause:
            self._compose_roll_call(frame, area)
        is_casting = request is not None and request.topic == "creation.hero"
        self._cards.compose(frame, area, _starting_numbers() if is_casting else None)

    def _compose_roll_call(self, frame: Frame, area: Rect) -> None:
        """Show how each hero's roll went, where everyone makes the same one."""
        m, calls = frame.m, self.table.playback.roll_call
        row = inset(area, frame.ring_reach)
        places = grid(row, len(calls), len(calls), m.px(14), (m.px(110), m.px(110)))
        for (seat, verdict), place in zip(calls.items(), places, strict=True):
            circle = centered(place, min(place.size))
            if seat == self.table.playback.seat and verdict is None:
                frame.ring(circle, 200)
            if look := self.table.look(seat):
                frame.put(
                    face(look, circle.width, theme.seat_color(seat), circle.width), circle.topleft
                )
            if verdict is not None:
                verdict_badge(frame, circle.move(-m.px(12), -m.px(12)).bottomright, verdict, 44)
            key = "waiting" if verdict is None else "made-it" if verdict else "missed"
            frame.explain(circle, ui(f"cloud.tip.{key}", name=self.view.heroes[seat].name))


def _compose_heading(frame: Frame, area: Rect, heading: str) -> None:
    m = frame.m
    row = take_top(area, m.line(22), m.px(10))
    ruled_heading(frame, row, heading, theme.HEADING.sized(22).colored(theme.RED), theme.PALE_WOOD)


def _starting_numbers() -> Numbers:
    return {
        hero_id: tuple((str(stat), getattr(figure, stat)) for stat in Stat)
        for hero_id, figure in content().cast.heroes.items()
    }


def _picture_share(m: theme.Metrics) -> float:
    """Larger text takes its room from the picture."""
    return 0.475 if m.text_scale <= m.scale else 0.4


def _draw_covers(frame: Frame, area: Rect, is_spread: bool) -> None:
    m = frame.m
    frame.panel(area, theme.RED, theme.INK, 18, has_shadow=True)
    frame.panel(inset(area, m.px(10), m.px(9)), theme.PALE_WOOD, radius=10)
    frame.panel(inset(area, m.px(13), m.px(10)), theme.CREAM, radius=10)
    pages = inset(area, m.px(17), m.px(11))
    frame.panel(pages, theme.PAPER, radius=10)
    if is_spread:
        spine = area.left + m.px(34) + (area.width - m.px(68)) * _picture_share(m) + m.px(28)
        for width, opacity in ((40, 0.03), (22, 0.04), (10, 0.05), (2, 0.2)):
            crease = Rect(0, pages.top, max(1, m.px(width)), pages.height).move_to(centerx=spine)
            frame.panel(crease, theme.DARK_WOOD, radius=0, opacity=opacity)
