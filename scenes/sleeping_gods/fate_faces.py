"""Draw the pieces of a challenge's sum: its terms, the fate card, the odds and the verdict."""

from pygame import Rect

from game.sleeping_gods.cast import ability_deck
from game.sleeping_gods.state import Challenge
from game.sleeping_gods.traits import icon_of
from scenes import theme
from scenes.sleeping_gods.part import DUSK, NIGHT
from scenes.sleeping_gods.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_top

NUMBER = theme.TITLE.sized(50)
PASS, FAIL = "#d9edc0", "#fbc9c0"


def compose_verdict(frame: Frame, area: Rect, challenge: Challenge) -> None:
    kind, result = "attack" if challenge.kind == "attack" else "test", challenge.is_passed
    text = words(f"fate.verdict.{kind}.{'good' if result else 'bad'}")
    frame.name(text, area, theme.TITLE.colored(theme.GREEN if result else theme.RED), "center")


def draw_term(frame: Frame, area: Rect, icon: str, number: str, fill: str) -> None:
    frame.panel(area, fill, radius=12)
    room = inset(area, 2, frame.m.px(4))
    if icon:
        frame.art(icon, take_top(room, room.height * 0.42))
    frame.name(number, room, NUMBER, "center")


def draw_fate_card(frame: Frame, area: Rect, card: int | None) -> None:
    frame.panel(area, theme.WHITE, theme.INK, 10, has_shadow=True)
    if card is None:
        frame.panel(inset(area, frame.m.px(6)), NIGHT, radius=6)
        frame.art("gods/card-back-fate", inset(area, frame.m.px(6)))
        return
    fate, skill = ability_deck()[card]
    frame.panel(room := inset(area, frame.m.px(6)), "", DUSK, 6)
    frame.art(icon_of(skill), inset(take_bottom(room, room.height * 0.28), 2))
    frame.name(str(fate), room, NUMBER.sized(64).colored(NIGHT), "center")


def draw_fates(frame: Frame, area: Rect, marks: tuple[tuple[int, str, bool], ...]) -> None:
    """Show what each fate would do."""
    row = centered(area, min(area.width, area.height * 4.4), area.height)
    for (fate, text, is_good), cell in zip(
        marks, columns(row, len(marks), frame.m.px(4)), strict=True
    ):
        frame.panel(cell, PASS if is_good else FAIL, theme.INK, 7, 1.5)
        frame.name(
            str(fate), take_top(cell, cell.height * 0.52), theme.HEADING.colored(NIGHT), "center"
        )
        if text:
            frame.panel(disc := centered(cell, min(cell.size) - 4), theme.WHITE, radius=99)
            frame.name(text, disc, theme.LABEL.sized(20), "center")
        else:
            frame.art(
                "props/icon-check" if is_good else "props/icon-cross",
                centered(cell, min(cell.size) * 0.72),
            )
        key = "sails" if text else "passes" if is_good else "fails"
        frame.explain(cell, words(f"fate.would.{key}", fate=fate, n=int(text or 0)))
