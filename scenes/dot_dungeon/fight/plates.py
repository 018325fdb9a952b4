"""A plate for each type of mob: what it strikes with, and what works on it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.bestiary import RANDOM_STATUS
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.numbers import band_bonus, strike_count, strike_die
from game.dot_dungeon.state import Band, DotState, Fight
from game.dot_dungeon.traits import icon_of, name_of
from game.engine.words import Phrase, Words
from scenes import theme
from scenes.dot_dungeon.wording import words
from scenes.theme import Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_top
from scenes.widgets.targets import Target
from scenes.widgets.text import text_width

CHIP_STYLE = theme.LABEL.sized(17)
ICONS_A_CHIP = 4
GOOD, BAD, TRICK = theme.TINTS[5], theme.TINTS[0], theme.TINTS[2]


class Chip(NamedTuple):
    text: str
    icons: tuple[str, ...]
    fill: str
    tip: str = ""


class Plate(NamedTuple):
    kind: str
    name: str
    is_boss: bool
    chips: tuple[Chip, ...]

    @property
    def tip(self) -> str:
        lines = [chip.tip for chip in self.chips if chip.tip]
        return "\n".join(lines + [words("fight.tip.boss")] * self.is_boss)


def plate_of(view: DotState, fight: Fight, band: Band, spell: Callable[[Words], str]) -> Plate:
    count = len(fight.of_kind(band.kind))
    name = band.breed.name_for(count)
    name = words("fight.plate.many", n=count, mob=name) if count > 1 else name
    return Plate(band.kind, name, band.is_boss, tuple(_chips(view, fight, band, spell)))


def _chips(
    view: DotState, fight: Fight, band: Band, spell: Callable[[Words], str]
) -> Iterator[Chip]:
    def chip(key: str, fill: str, *icons: str, **blanks: str | int) -> Chip:
        text, tip = (words(f"fight.{part}.{key}", **blanks) for part in ("plate", "tip"))
        return Chip(text, icons, fill, tip)

    dice = spell_dice((strike_die(fight, band),))
    yield chip("strikes", theme.INSET, "dot/act-fist", dice=dice, n=strike_count(view, band) or 1)
    first, *others = fight.of_kind(band.kind)
    if not others and len(first.sets + first.beaten) > 1:
        yield chip("sets", theme.INSET, "props/heart", n=len(first.sets))
    if bonus := band_bonus(view, band):
        yield chip("bonus", theme.INSET, "props/icon-dice", n=bonus)
    for key, types, fill in (("weak", band.weak, GOOD), ("immune", band.immune, BAD)):
        icons = tuple(icon_of("type", it) for it in types)
        if icons:
            names = ", ".join(spell(name_of("type", it)) for it in types)
            yield chip(key, fill, *icons[:ICONS_A_CHIP], types=names)
        if icons[ICONS_A_CHIP:]:
            yield Chip("", icons[ICONS_A_CHIP:], fill)
    for ability in band.breed.abilities:
        name, note = (spell(Phrase(f"ability.{ability}.{part}")) for part in ("name", "note"))
        tip, status = words("fight.tip.ability", name=name, note=note), band.breed.afflicts
        icons = ()
        if ability == "afflict" and status and status != RANDOM_STATUS:
            icons = (icon_of("status", status),)
            tip += " " + words("fight.tip.afflicts", status=spell(name_of("status", status)))
        yield Chip(name, icons, theme.DISABLED if band.is_held else TRICK, tip)
    if band.is_disarmed:
        yield chip("disarmed", GOOD, "dot/act-disarm")
    if band.is_held:
        yield chip("held", GOOD, "dot/act-hold")
    if band.misses:
        yield chip("misses", GOOD, "dot/act-pass", n=band.misses)
    if band.has_absorbed:
        yield chip("absorbed", BAD, icon_of("type", "magic"))


def _head_height(m: Metrics) -> int:
    return m.line(20) + m.px(8)


def _flow(m: Metrics, width: int, chips: tuple[Chip, ...]) -> list[Rect]:
    """Set chips in lines under the heading, from the plate's corner."""
    gap, height = max(3, m.px(6)), m.line(CHIP_STYLE.size) + m.px(8)
    x, y, places = gap, _head_height(m) + gap, []
    for chip in chips:
        wide = text_width(chip.text, CHIP_STYLE.face, m.font(CHIP_STYLE.size))
        wide = min(width - 2 * gap, wide + len(chip.icons) * (height - 3) + 2 * gap + 2)
        if x > gap and x + wide > width - gap:
            x, y = gap, y + height + gap // 2
        places.append(Rect(x, y, wide, height))
        x += wide + gap
    return places


def _height(m: Metrics, width: int, plate: Plate) -> int:
    lowest = max([place.bottom for place in _flow(m, width, plate.chips)], default=0)
    return max(theme.SMALLEST_TARGET, lowest + max(4, m.px(7)))


def compose_plates(frame: Frame, column: Rect, plates: list[Plate], most: int, acting: str) -> None:
    """Take up to `most` from the column's top. The last plates shed chips to fit; tips keep all."""
    m, shown, gap = frame.m, list(plates), frame.m.px(8)

    def is_too_tall() -> bool:
        return sum(_height(m, column.width, it) + gap for it in shown) > most

    for index in reversed(range(len(shown))):
        while len(shown[index].chips) > 1 and is_too_tall():
            shown[index] = shown[index]._replace(chips=shown[index].chips[:-1])
    while shown and is_too_tall():
        shown.pop()
    for plate, whole in zip(shown, plates, strict=False):
        area = take_top(column, _height(m, column.width, plate), gap)
        target = Target(f"plate:{plate.kind}", area, tip=whole.tip)
        frame.add(target)
        frame.still(_draw_plate, area, plate)
        if plate.kind == acting or frame.focus == target.id:
            frame.ring(area.inflate(-m.px(6), -m.px(6)), 10)


def _draw_plate(frame: Frame, area: Rect, plate: Plate) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
    head = Rect(area.topleft, (area.width, _head_height(m)))
    with frame.clipped(head):
        frame.panel(area, theme.RED, radius=12)
    head = inset(head, m.px(10), 0)
    if plate.is_boss:
        frame.art("dot/boss", centered(take_left(head, head.height - 4, m.px(5)), head.height - 4))
    frame.name(plate.name, head, theme.HEADING.sized(21).colored(theme.WHITE))
    for chip, place in zip(plate.chips, _flow(m, area.width, plate.chips), strict=True):
        place.move_ip(area.topleft)
        frame.panel(place, chip.fill, radius=8)
        room, side = inset(place, max(3, m.px(6)), 0), place.height - 3
        if len(chip.icons) == 1 and chip.fill == theme.INSET:
            frame.art(chip.icons[0], centered(take_left(room, side, 2), side - 2))
            frame.name(chip.text, room, CHIP_STYLE)
            continue
        if chip.text:
            take_left(room, frame.name(chip.text, room, CHIP_STYLE).width, 2)
        for icon in chip.icons:
            frame.art(icon, centered(take_left(room, side), side - 2))
