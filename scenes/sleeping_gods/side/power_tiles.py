"""Abilities, adventure cards and totems, as tiles that take command."""

from pygame import Rect

from assets import content_cache
from game.sleeping_gods.captions import power_icon, spell_power
from game.sleeping_gods.cast import Power, powers, source_of
from game.sleeping_gods.spending import why_not_now
from game.sleeping_gods.wording import texts
from scenes import theme
from scenes.sleeping_gods.part import NIGHT, Part
from scenes.sleeping_gods.side.close_up import Tile
from scenes.sleeping_gods.wording import words
from scenes.widgets.buttons import raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top


def compose_power(
    frame: Frame, area: Rect, part: Part, source: str, *, is_named: bool = False
) -> None:
    tile, spent = _tile(part, source), part.view.spent.get(source, 0)
    option = part.offer(tile.option_id)
    target = part.presenter.close_up.tile_target(tile, f"power:{source}", area)
    is_live = option is not None and not option.reason
    place = raised(frame, target)
    square = Rect(place.topleft, (place.height, place.height)) if is_named else place
    if is_named:
        fill = theme.DISABLED if spent else theme.PALE_YELLOW if is_live else theme.INSET
        frame.still(draw_name_plate, place, tile.title, tile.does, fill)
    art = "" if source in part.view.crew else tile.art
    frame.still(draw_power, square, art, powers()[source], spent, is_live)
    if frame.focus == target.id:
        frame.ring(place.inflate(-6, -6), 8)
    part.table.spots["power", source] = square


def _tile(part: Part, source: str) -> Tile:
    view, option = part.view, part.offer(f"use:{source}")
    payer = view.name_of(option.seat) if option and option.seat is not None else ""
    return _worded(source, part.table.spell(payer), source in view.crew, source in view.spent)


@content_cache
def _worded(source: str, payer: str, is_crew: bool, is_spent: bool) -> Tile:
    spell, power, owner = texts().spell, powers()[source], source_of(source)
    does = spell(spell_power(power))
    return Tile(
        f"use:{source}",
        power_icon(power) if is_crew else owner.art,
        words("tile.ability", name=owner.name) if is_crew else owner.name,
        does,
        words("tile.paid-by" if payer else "tile.price", n=power.cost, name=payer),
        words("tile.use", n=power.cost),
        words("tile.spent") if is_spent else spell(why_not_now(source)),
        words("table.power", name=owner.name, does=does, n=power.cost),
    )


def draw_name_plate(frame: Frame, area: Rect, title: str, note: str, fill: str) -> None:
    """Leave a square at the left for the tile itself."""
    frame.panel(area, fill, radius=10)
    room = area.copy()
    take_left(room, room.height)
    room = inset(room, frame.m.px(6), 2)
    frame.name(title, take_top(room, room.height * 0.54), theme.HEADING.sized(19).colored(NIGHT))
    frame.name(note, room, theme.NOTE.sized(16))


def draw_power(frame: Frame, area: Rect, art: str, power: Power, spent: int, is_live: bool) -> None:
    """Draw an ability or a card as a small tile. Command that lies on it covers it."""
    m = frame.m
    fill = theme.DISABLED if spent else theme.PALE_YELLOW if is_live else theme.INSET
    frame.panel(area, fill, theme.INK if is_live else "#d8cbb4", 10, 2)
    room = inset(area, m.px(4))
    pip = max(10, m.px(16))
    if not art:
        pips = centered(take_bottom(room, pip), pip * power.cost, pip)
        for place in columns(pips, power.cost) if not spent else ():
            frame.art("gods/command", place)
    frame.art(art or power_icon(power), centered(room, min(room.size)), is_gray=bool(spent))
    if not (art or spent or is_live):  # nine idle abilities would outshout the crew
        frame.panel(area, theme.PAPER, radius=10, opacity=0.62)
    side = round(min(area.size) * 0.62)
    for index in range(spent):
        shift = (index - (spent - 1) / 2) * side * 0.4
        frame.sticker("gods/command", centered(area, side).move(shift, side * 0.15))
