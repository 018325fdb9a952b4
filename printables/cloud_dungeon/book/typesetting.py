"""Turn the book's blocks into strips of a known height, ready to stack on a page."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.looks import Look
from printables.cloud_dungeon.book.script import (
    Block,
    Detour,
    Encounter,
    Panel,
    Panels,
    Passage,
    Steps,
    Story,
)
from printables.cloud_dungeon.wording import paper
from printables.figures import draw_standing
from printables.furniture import page_list
from printables.geometry import Box
from printables.palette import ALERT, CREAM, INK, LILAC, QUIET, WHITE, YELLOW
from printables.paragraphs import BODY, BOLD, HEADING, LABEL, NOTE, TITLE, Span
from printables.pen import CENTER, Pen
from printables.strips import Strip, beside, bulleted, dressed, padded, stacked, text_strip

_GAP = 2.2
PICTURE, LARGE_PICTURE = Box(0, 0, 56, 45), Box(0, 0, 100, 89)
_FIGURE_SCALE = 0.11
_BADGE = Box(0, 0, 19, 6.5)
_NARROWEST_PANEL = 34
_WIDEST_WORD = 23  # that a narrow panel's title can hold
_WIDE = 120  # on less than this, panels go under each other


class Typesetter:
    def __init__(
        self, width: float, numbers: Mapping[Passage, int], picture: Box = PICTURE
    ) -> None:
        self._picture = picture
        self._width = width
        self._numbers = numbers
        self._is_wide = width >= _WIDE
        self._size = 10.5 if self._is_wide else 10
        self._body, self._bold = BODY.sized(self._size), BOLD.sized(self._size)

    def encounter(self, encounter: Encounter, heroes: Sequence[Look]) -> Strip:
        return stacked([self._opening(encounter, heroes), *map(self._block, encounter.blocks)], 3)

    def passage(self, passage: Passage) -> Strip:
        def draw_heading(pen: Pen, box: Box) -> None:
            number, title = box.split_left(11, 2)
            pen.box(number, INK, radius=2, bare="keep" if pen.ink == "color" else "outline")
            style = HEADING.sized(14).colored(WHITE if pen.ink == "color" else INK)
            pen.write(str(self._numbers[passage]), number, style, CENTER)
            pen.write(passage.title, title, HEADING)

        return stacked([Strip(7, draw_heading), *map(self._block, passage.blocks)], 1.5)

    def _opening(self, encounter: Encounter, heroes: Sequence[Look]) -> Strip:
        width = self._width - self._picture.width - 5
        words = stacked(
            [
                text_strip([Span(encounter.kicker, LABEL.colored(QUIET))], width),
                text_strip([Span(encounter.title, TITLE)], width),
                text_strip([Span(encounter.intro, BODY.sized(12))], width),
            ],
            1.5,
        )
        needs_height = 9 if encounter.parts else 0

        def draw(pen: Pen, box: Box, words: Strip) -> None:
            picture, rest = box.split_left(self._picture.width, 5)
            _draw_illustration(
                pen, picture._replace(height=self._picture.height), encounter, heroes
            )
            words.draw(pen, rest)
            if encounter.parts:
                _draw_needs(pen, rest.split_bottom(needs_height - 1)[0], encounter.parts)

        def illustrated(length: Strip) -> Strip:
            height = max(self._picture.height, length.height + needs_height)
            return Strip(height, partial(draw, words=length))

        return dressed(words, illustrated, needs_height)

    def _block(self, block: Block) -> Strip:
        match block:
            case Story():
                style = BODY.sized(12) if self._is_wide else self._body
                return text_strip([Span(block.text, style)], self._width)
            case Steps():
                return self._steps(block)
            case Panels():
                return self._panels(block)
            case Detour():
                return self._detour(block)

    def _steps(self, steps: Steps) -> Strip:
        lines = stacked(
            [bulleted([Span(line, self._body)], self._width - 5) for line in steps.lines], 1
        )
        return padded(lines, 2.5, 2 if self._is_wide else 1.2, CREAM)

    def _detour(self, detour: Detour) -> Strip:
        text = text_strip([Span(detour.condition, self._bold)], self._width - _BADGE.width - 8)

        def draw(pen: Pen, box: Box, text: Strip) -> None:
            text.draw(pen, box._replace(y=box.middle[1] - text.height / 2))
            self._draw_badge(pen, box.split_right(_BADGE.width)[0], detour.passage)

        def badged(length: Strip) -> Strip:
            return Strip(max(length.height, _BADGE.height), partial(draw, text=length))

        return padded(dressed(text, badged), 2.5, 1, LILAC)

    def _draw_badge(self, pen: Pen, box: Box, passage: Passage) -> None:
        badge = Box.around(box.middle, _BADGE.width, _BADGE.height)
        pen.box(badge, WHITE, INK, 2)
        pen.write(paper("book.read", n=self._numbers[passage]), badge, HEADING.sized(11), CENTER)

    def _panels(self, block: Panels) -> Strip:
        count = len(block.panels)
        words = (word for panel in block.panels for word in panel.title.split())
        widest = max((Span(word, HEADING).width for word in words), default=0)
        narrowest = _NARROWEST_PANEL if widest < _WIDEST_WORD else min(90, widest + 26)
        across = min(count or 1, int(self._width // narrowest)) if self._is_wide else 1
        gap = _GAP if self._is_wide else 1.2
        width = (self._width + gap) / across - gap
        panels = [self._panel(panel, width) for panel in block.panels]
        rows = [beside(panels[at : at + across], across, gap) for at in range(0, count, across)]
        if block.lead:
            size = 13 if self._is_wide else self._size
            lead = Span(block.lead, HEADING.sized(size).colored(ALERT if block.prompt else INK))
            spans = [lead, Span(block.prompt, HEADING.sized(size))]
            rows.insert(0, text_strip(spans, self._width))
        return stacked(rows, gap)

    def _panel(self, panel: Panel, width: float) -> Strip:
        is_upright = width < 45 and panel.passage is not None
        inner = (self._upright if is_upright else self._sideways)(panel, width - 4)
        is_option = panel.tint == YELLOW
        return padded(inner, 2, 2 if self._is_wide else 1.2, panel.tint, is_outlined=is_option)

    def _upright(self, panel: Panel, width: float) -> Strip:
        """Put the picture over the words, in a panel too narrow for both."""

        def draw(pen: Pen, box: Box) -> None:
            art, rest = box.split_top(24, 1)
            badge, title = rest.split_bottom(_BADGE.height, 1)
            pen.art(panel.art, art)
            pen.write(panel.title, title, HEADING, CENTER)
            if panel.passage:
                self._draw_badge(pen, badge, panel.passage)

        return Strip(43, draw)

    def _sideways(self, panel: Panel, width: float) -> Strip:
        is_icon = panel.art.startswith("props/icon-") or not self._is_wide
        art_size = 0 if not panel.art else 7 if is_icon else 13 if width > 45 else 11
        indent = art_size + 2 if panel.art else 0
        has_side_badge = panel.passage is not None and width > 70
        text_width = width - indent - (_BADGE.width + 2) * has_side_badge
        body, bold = self._body.sized(10), self._bold.sized(10)
        if self._is_wide:
            lines = [
                [Span(panel.title, HEADING)],
                [Span(panel.text, body)],
                [Span(panel.effect, bold)],
            ]
        else:
            lead = (
                paper("book.lead-in", title=panel.title)
                if panel.title[-1:].isalnum()
                else panel.title
            )
            lines = [
                [Span(lead, HEADING.sized(10)), Span(panel.text, body), Span(panel.effect, bold)]
            ]
        words = stacked([text_strip(line, text_width) for line in lines if line[0].text], 0.6)
        under = _BADGE.height + 1.5 if panel.passage and not has_side_badge else 0

        def draw(pen: Pen, box: Box, words: Strip) -> None:
            if panel.art:
                pen.art(panel.art, Box(box.x, box.y, art_size, art_size))
            words.draw(pen, Box(box.x + indent, box.y, text_width, words.height))
            if panel.passage:
                corner = box if has_side_badge else box.split_bottom(_BADGE.height)[0]
                self._draw_badge(pen, corner.split_right(_BADGE.width)[0], panel.passage)

        def with_art(length: Strip) -> Strip:
            return Strip(max(art_size, length.height + under), partial(draw, words=length))

        return dressed(words, with_art, under)


def _draw_illustration(pen: Pen, box: Box, encounter: Encounter, heroes: Sequence[Look]) -> None:
    pen.scene(encounter.scenery, box)
    zoom = box.width / PICTURE.width
    ground = box.inset(2 * zoom, 2.5 * zoom).split_bottom(28 * zoom)[0]
    guest, party = ground.split_right(26 * zoom)
    if encounter.figure:
        draw_standing(pen, Look(encounter.figure), guest, zoom * _FIGURE_SCALE)
    shown = heroes if encounter.shows_heroes else ()
    for place, hero in zip(party.columns(2), shown, strict=False):
        look = Look(hero.figure, hero.gear, hero.drawing, encounter.are_ghosts)
        draw_standing(pen, look, place.inset(-1.5, 0), 0.7 * zoom * _FIGURE_SCALE)


def _draw_needs(pen: Pen, box: Box, parts: Sequence[str]) -> None:
    def found(part: str) -> str:
        name, pages = paper(f"part.{part}").lower(), pen.pages_of.get(part)
        return paper("book.on-pages", name=name, pages=page_list(pages)) if pages else name

    icon, label = box.split_left(6, 2)
    pen.art("props/icon-scissors", icon)
    pen.write(paper("book.needs", parts=", ".join(map(found, parts))), label, NOTE)
