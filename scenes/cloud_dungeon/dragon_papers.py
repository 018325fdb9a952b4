"""The dragon's strip of hearts, and the chart of its attacks."""

from pygame import Rect

from game.cloud_dungeon.pages import dragon as rules
from scenes import theme
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, grid, inset, rows, take_left, take_right, take_top
from scenes.widgets.pictures import picture
from scenes.wording import ui

HEARTS_IN_A_ROW = 10
MOST_HEARTS = 120  # for a mightier dragon, each heart drawn stands for several
_EMPTY_HEART = (
    '<path d="M50 84C8 56 8 20 32 20Q45 20 50 34Q55 20 68 20C92 20 92 56 50 84Z" '
    f"{shapes.paint('', '#c9b992', 7)}/>"
)
_ATTACKS = (("bite", rules.BITE), ("tail", rules.TAIL), ("fire", rules.FIRE))


def _worth(full: int) -> int:
    return -(-full // MOST_HEARTS)


def heart_place(m: theme.Metrics, area: Rect, full: int, index: int) -> Rect:
    full, index = -(-full // _worth(full)), index // _worth(full)
    strip = area.copy()
    take_top(strip, m.roomy(74), m.px(4))
    strip = inset(strip, m.px(6), m.px(2))
    width = strip.width / HEARTS_IN_A_ROW
    height = min(width * 1.25, strip.height / -(-full // HEARTS_IN_A_ROW))
    row, column = divmod(index, HEARTS_IN_A_ROW)
    left, top = strip.left + round(column * width), strip.top + round(row * height)
    return Rect(
        left,
        top,
        strip.left + round((column + 1) * width) - left,
        round((row + 1) * height) - round(row * height),
    )


def draw_hearts(frame: Frame, area: Rect, hearts: int, full: int, is_sapphire: bool) -> None:
    m = frame.m
    paper = area.copy()
    paper.height = heart_place(m, area, full, full - 1).bottom - area.top + m.px(10)
    with frame.warped(turn=0.001):
        frame.panel(paper, "#e9dcbd", radius=12, has_shadow=True)
        for index in range(0, full, _worth(full)):
            place = heart_place(m, area, full, index)
            side = (round(min(place.size) * 0.95),) * 2
            if index < hearts:
                frame.panel(place, theme.WHITE, radius=0)
                frame.center(picture("props/heart", side), place.center)
            else:
                frame.center(shapes.shape(_EMPTY_HEART, side, (0, 0, 100, 100)), place.center)
    header = Rect(area.topleft, (area.width, m.roomy(74)))
    frame.panel(header, "#2f62a8" if is_sapphire else theme.RED, radius=12)
    room = inset(header, m.px(14), m.px(6))
    frame.line(
        str(hearts),
        take_right(room, room.width * 0.32),
        theme.TITLE.sized(48).colored(theme.WHITE),
        "right",
    )
    name = ui("cloud.sapphire" if is_sapphire else "cloud.ruby")
    frame.line(name, take_top(room, room.height * 0.58), theme.HEADING.colored(theme.WHITE))
    frame.line(ui("cloud.hearts-left", n=hearts), room, theme.CAPTION.colored(theme.WHITE))
    frame.explain(paper, ui("cloud.tip.dragon", n=hearts))


def draw_attacks(frame: Frame, area: Rect, power: int) -> None:
    """Show what each number does. `power` is the one just rolled, or 0."""
    m = frame.m
    frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
    room = inset(area, m.px(9))
    frame.line(
        ui("cloud.attacks.title"),
        take_top(room, m.line(24), m.px(4)),
        theme.HEADING.sized(24),
        "center",
    )
    is_wide = room.width > 2.6 * room.height
    places = (columns if is_wide else rows)(room, len(_ATTACKS), m.px(6))
    for (name, faces), place in zip(_ATTACKS, places, strict=True):
        is_lit = power in faces
        frame.panel(
            place, theme.PALE_YELLOW if is_lit else theme.INSET, theme.INK if is_lit else "", 9
        )
        words = inset(place, m.px(6), m.px(3))
        dice = (
            take_top(words, words.height * 0.42)
            if is_wide
            else take_left(words, words.width * 0.36, m.px(8))
        )
        side = min(dice.height, dice.width // 3 - 2, m.px(44))
        for number, box in zip(
            faces, grid(dice, len(faces), len(faces), 2, (side, side)), strict=True
        ):
            frame.put(shapes.die_face(number, side), box.topleft)
        text = ui(
            f"cloud.attacks.{name}",
            wounds=rules.BITE_WOUNDS,
            jump=rules.JUMP.target,
            health=rules.FIRE_DAMAGE,
            strength=rules.FIRE_WEAKNESS,
        )
        frame.text(text, words, theme.NOTE, "center" if is_wide else "left")
