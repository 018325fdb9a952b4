"""Character cards: a portrait to draw on, stat boxes, and tabs to tear off."""

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.engine.words import capitalized
from printables.cloud_dungeon.cast import Character, characters
from printables.cloud_dungeon.wording import paper, say
from printables.figures import canvas_size, draw_portrait
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK, QUIET, ROSE, SKY, WHITE, YELLOW
from printables.paragraphs import BODY, HEADING, LABEL, NOTE, TITLE
from printables.pen import RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import draw_labeled, draw_tick_box, draw_write_line
from printables.tabs import MOST_TABS, TAB_WIDTH, Tab, TabStrip, capped, heart_tabs

PORTRAIT_SCALE = 0.3  # millimeters to a unit of art; gear is printed to match
_CARD = Box(0, 0, WIDTH, HEIGHT / 2)
_STAT_COLUMNS, _STAT_ROWS = 5, 2


def cards(order: Order) -> list[Piece]:
    return [_card(character) for character in characters(order)]


def _card(character: Character) -> Piece:
    left, rest = _CARD.split_left(TAB_WIDTH)
    right, middle = rest.split_right(TAB_WIDTH)
    strips = (
        TabStrip(left, SKY, _armor_tabs(character)),
        TabStrip(right, ROSE, _health_tabs(character)),
    )

    def draw(pen: Pen, box: Box) -> None:
        for strip in strips:
            strip.draw(pen)
        _draw_middle(pen, middle.inset(3), character)

    cuts = tuple(cut for strip in strips for cut in strip.cuts)
    return Piece(character.name, _CARD.width, _CARD.height, draw, cuts)


def _armor_tabs(character: Character) -> list[Tab]:
    gear, hero = content().gear, character.hero
    owned = hero.armor if hero else 0
    for_sale = sum(gear.items[i].armor for i in gear.armor if not hero or i not in hero.items)
    from_points = content().cast.throwback_points if character.is_throwback and not hero else 0
    fewest = content().cast.health
    empty = max(for_sale + from_points, fewest - owned)
    tabs = [Tab("props/shield", is_filled=False)] * min(empty, max(0, MOST_TABS - owned))
    return tabs + capped([Tab("props/shield")] * owned)


def _health_tabs(character: Character) -> list[Tab]:
    cast, hero = content().cast, character.hero
    if hero is None:
        # A pet's tabs stand in for the health that it costs.
        first_paw = cast.health - cast.pet_cost + 1
        numbers = range(cast.health, 0, -1)
        return capped([Tab("props/heart", str(n), has_paw=n >= first_paw) for n in numbers])
    paws = range(cast.pet_tabs if hero.pet else 0, 0, -1)
    return capped(
        [Tab("props/icon-paw", is_filled=n <= hero.pet_tabs) for n in paws]
        + heart_tabs(hero.health, hero.full_health)
    )


def _draw_middle(pen: Pen, box: Box, character: Character) -> None:
    width, height = canvas_size(PORTRAIT_SCALE)
    left, right = box.split_left(width, 3.5)
    heading, rest = left.split_top(10.5, 1)
    portrait, quirks = rest.split_top(height, 1)
    _draw_name(pen, heading, character)
    _draw_backdrop(pen, portrait, character)
    draw_portrait(pen, character.look, portrait)
    pen.box(portrait, None, INK, 3)
    _draw_quirks(pen, quirks, character)
    notes, stats = right.split_bottom(25, 2)
    for stat, place in zip(Stat, stats.rows(len(Stat), 2.2), strict=True):
        _draw_stat(pen, place, stat, character)
    (_draw_belongings if character.hero else _draw_reminders)(pen, notes, character)


def _draw_name(pen: Pen, box: Box, character: Character) -> None:
    title = paper("card.title", figure=character.figure.name)
    if character.hero:
        figure, name = box.split_right(24, 2)
        pen.write(character.name, name, TITLE.sized(24))
        pen.write(title, figure, LABEL.colored(QUIET), RIGHT)
        return
    figure, rest = box.split_left(46, 2)
    label, line = rest.split_left(10, 1)
    pen.write(title, figure, TITLE)
    pen.write(paper("card.name"), label.split_top(3)[1], LABEL.colored(QUIET))
    draw_write_line(pen, line.inset(0, 2))


def _draw_backdrop(pen: Pen, box: Box, character: Character) -> None:
    pen.box(box, character.tint, radius=3, bare="drop")
    pen.disc((box.middle[0], box.middle[1] + 3), 36, WHITE, bare="drop")
    if not character.look.drawing.marks:
        pen.art("props/cloud", Box(box.x + 5, box.y + 5, 17, 12))
        pen.art("props/cloud", Box(box.right - 18, box.y + 10, 12, 9))


def _draw_quirks(pen: Pen, box: Box, character: Character) -> None:
    heading, lines = box.split_left(21, 1)
    title, hint = heading.inset(0, 1.5).rows(2)
    pen.write(paper("card.quirks"), title, HEADING)
    quirks = character.hero.quirks if character.hero else []
    if quirks:
        texts = (capitalized(content().quirk(quirk).text) for quirk in quirks)
        pen.write("\n".join(texts), lines, BODY)
        return
    pen.write(paper("card.draw-them"), hint, NOTE)
    for line in lines.rows(2):
        draw_write_line(pen, line)


def _draw_stat(pen: Pen, box: Box, stat: Stat, character: Character) -> None:
    heading, boxes = box.split_top(6.5, 1)
    hint, name = heading.split_right(21)
    draw_labeled(pen, name, f"props/{stat}", say(f"stat.{stat}"))
    if character.hero:
        first = str(character.hero.stat(stat))
    else:
        first = "" if character.is_throwback else str(getattr(character.figure, stat))
        pen.write(paper("card.add-a-die", n=first or "?"), hint, NOTE, RIGHT)
    start, *others = boxes.grid(_STAT_COLUMNS, _STAT_ROWS, 0.9)
    draw_tick_box(pen, start, first, YELLOW)
    for place in others:
        draw_tick_box(pen, place)


def _draw_reminders(pen: Pen, box: Box, character: Character) -> None:
    cast = content().cast
    last = (
        ("props/icon-star", paper("card.throwback", n=cast.throwback_points))
        if character.is_throwback
        else ("props/heart", paper("card.health"))
    )
    reminders = (("props/shield", paper("card.armor")), ("props/icon-paw", paper("card.pet")), last)
    for place, (art, text) in zip(box.rows(len(reminders)), reminders, strict=True):
        icon, label = place.split_left(5, 1.5)
        pen.art(art, icon)
        pen.write(text, label, NOTE)


def _draw_belongings(pen: Pen, box: Box, character: Character) -> None:
    hero = character.hero
    assert hero
    purse, bag = box.split_top(6, 0.5)
    draw_labeled(pen, purse, "props/coin", paper("gold", n=hero.gold))
    names = [content().items[item].name for item in hero.items]
    pets = [content().cast.pets[hero.pet].name] if hero.pet else []
    pen.write(", ".join(pets + names), bag, NOTE.colored(INK))
