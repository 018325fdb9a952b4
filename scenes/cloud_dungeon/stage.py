"""What lies in the middle of the table: the open book, or a page's own pieces."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect, Vector2

from game.cloud_dungeon.content import content
from game.cloud_dungeon.state import CloudState, Hero
from game.engine.events import Event
from game.engine.requests import Request
from scenes import theme
from scenes.cloud_dungeon.decision_card import compose_decision_card
from scenes.packs_in_use import has_packs
from scenes.table.figures import figure
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_right
from scenes.widgets.long_text import overflows
from scenes.widgets.papers import tag
from scenes.widgets.pictures import Cutout
from scenes.widgets.targets import Target
from scenes.wording import ui

_CAPTION = theme.STORY.sized(22)


class Stage:
    word_room = 26
    wants_height = False  # the heroes go down the side, however few they are

    def __init__(self, table: Table) -> None:
        self.table = table
        self.motions = table.motions

    @property
    def view(self) -> CloudState:
        view: CloudState = self.table.view
        return view

    def compose(self, frame: Frame, area: Rect) -> None:
        raise NotImplementedError

    def panel_height(self, m: theme.Metrics, column: Rect) -> int:
        """Say how much of a tall right-hand column goes to the panel, and not to the tray."""
        return column.height // 2 if self.wants_height else m.roomy(200)

    def compose_panel(self, frame: Frame, area: Rect) -> None:
        """Fill the place beside the dice tray."""
        compose_decision_card(frame, area, self.table)

    def compose_aside(self, frame: Frame, area: Rect) -> None:
        """Use the room left under a short column of heroes."""

    def react(self, event: Event) -> float:
        return 0

    def instruction(self, request: Request) -> str:
        return self.table.spell(request.prompt)

    def bring_forward(self, option_id: str) -> None:
        """Turn to an option, where there are too many to show at once."""

    def zoom(self, by: int) -> None:
        """Only a board zooms."""

    def card_target(self, hero: Hero, area: Rect) -> Target | None:
        """When a hero is to be picked, their card picks them too."""
        return self.hero_target(hero, area, "card")

    # For stages to build from

    def hero_target(self, hero: Hero, area: Rect, name: str) -> Target | None:
        request = self.table.choice
        option = request and request.offer(f"hero:{hero.seat}")
        target = self.table.option_target(option, area) if option else None
        if target:
            target.id, target.number, target.is_focusable = f"{name}:{hero.seat}", 0, False
        return target

    def standee(self, seat: int, height: float) -> Cutout:
        look = self.table.look(seat)
        assert look
        return figure(look, round(height), theme.seat_color(seat))

    def put_hero(self, frame: Frame, seat: int, feet: Vector2, height: float) -> Rect:
        """Stand a hero on the stage, shaking if hurt. Give the area of their body."""
        shake = self.motions.shake(("hurt", seat), frame.m.px(10))
        frame.piece(self.standee(seat, height), feet + Vector2(shake, 0))
        body = self.table.spots["hero", seat] = body_of(feet, height)
        frame.explain(body, self.view.heroes[seat].name)
        return body

    @contextmanager
    def field(
        self, frame: Frame, area: Rect, *, is_backdrop: bool = False
    ) -> Iterator[tuple[Rect, int]]:
        """Frame the page's scenery. Give the picture and its ground, and clip to it.

        A backdrop, which has no figures to stand on its floor, is cropped to its middle.
        """
        m = frame.m
        frame.panel(area, theme.PAPER, radius=18, has_shadow=True)
        picture = inset(area, m.px(10))
        name = content().book.pages[self.view.page].scenery
        backdrop = pictures.scenery(name, picture.size, m.px(10), is_backdrop)
        frame.put(backdrop.image, picture.topleft)
        frame.panel(picture, "", theme.INK, 10)
        with frame.clipped(area):
            yield picture, picture.top + backdrop.ground

    def compose_caption(self, frame: Frame, picture: Rect) -> None:
        """Lay the latest lines across the top of a picture."""
        if text := " ".join(self.table.playback.narration.lines):
            room = inset(picture, frame.m.px(14))
            room.height = self.caption_height(frame)
            frame.still(_draw_caption, room, text)

    def caption_height(self, frame: Frame) -> int:
        return max(2 * frame.m.line(22), round(3.5 * frame.m.smallest_font)) + frame.m.px(14)

    def take_strip(self, frame: Frame, area: Rect, controls_width: float, height: int = 0) -> Rect:
        """Take a strip off the bottom for the latest lines. Give the room beside them."""
        m = frame.m
        strip = take_bottom(area, max(height, self.caption_height(frame)), m.px(12))
        if self.table.playback.pause:
            controls_width = m.roomy(230)
        controls = take_right(strip, controls_width, m.px(12) if controls_width else 0)
        if strip.width > m.px(100):
            frame.panel(strip, theme.PAPER, has_shadow=True)
            text, room = self.caption(), inset(strip, m.px(16), m.px(6))
            frame.text(text, room, _CAPTION, may_clip=has_packs())
            if overflows(frame, text, room, _CAPTION):
                frame.explain(strip, text)
        if self.table.playback.pause:
            compose_choice(frame, controls, self.table)
        return controls

    def caption(self) -> str:
        return " ".join(self.table.playback.narration.lines) or ui(f"cloud.how.{self.view.page}")

    def take_cards_area(self, frame: Frame, area: Rect) -> Rect:
        """Take room for option cards: beside a wide stage, or under a tall one."""
        m = frame.m
        if area.width > 1.5 * area.height:
            return take_right(area, m.roomy(310), m.px(14))
        return take_bottom(area, m.roomy(186), m.px(14))

    def compose_round(self, frame: Frame, middle: tuple[float, float], within: Rect) -> None:
        if self.view.rounds:
            text = ui("cloud.round", n=self.view.round, of=self.view.rounds)
            label = tag(frame, text, middle, "props/icon-hourglass", within=within)
            frame.explain(label, ui("cloud.tip.rounds", n=self.view.rounds))


def body_of(feet: Vector2, height: float) -> Rect:
    return Rect(0, 0, height * 0.66, height).move_to(midbottom=(feet.x, feet.y + height * 0.08))


def _draw_caption(frame: Frame, room: Rect, text: str) -> None:
    m = frame.m
    room = inset(room, m.px(16), m.px(7))
    written = frame.text(text, room, _CAPTION, "center", "top", may_clip=has_packs())
    with frame.beneath():
        frame.panel(written.inflate(m.px(32), m.px(16)), theme.PAPER, theme.INK, has_shadow=True)
