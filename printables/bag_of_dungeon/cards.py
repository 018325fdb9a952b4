"""Hero cards: a portrait to draw on, tracks for health and AP, and a slot for every item."""

from functools import partial
from itertools import zip_longest

from game.bag_of_dungeon.cast import RING, SLOTS, Use, cast, item
from game.bag_of_dungeon.numbers import HERO_DICE, card_ap, spell_dice
from game.bag_of_dungeon.state import LIVES, PACK_SIZE, Hero
from printables.bag_of_dungeon.heroes import Character, characters
from printables.bag_of_dungeon.items import ITEM_HEIGHT, ITEM_WIDTH, PACK_TINT, WORN_TINT
from printables.bag_of_dungeon.tokens import MARKER, draw_track
from printables.bag_of_dungeon.wording import paper
from printables.figures import draw_standing
from printables.geometry import Box
from printables.order import Order
from printables.palette import FAINT, INK, QUIET, ROSE, WHITE, YELLOW
from printables.paragraphs import BODY, HEADING, LABEL, NOTE, TITLE
from printables.pen import CENTER, OUTLINE, RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import draw_labeled, draw_tick_box

_PORTRAIT_SCALE = 0.175
_SLOT_GAP = 1.0
_LONGEST_AP_TRACK = 8 * MARKER
_ROW_HEIGHT = ITEM_HEIGHT + 2 * _SLOT_GAP


def cards(order: Order) -> list[Piece]:
    return [
        Piece(it.hero.name, WIDTH, HEIGHT / 2, partial(_draw, character=it))
        for it in characters(order)
    ]


def _draw(pen: Pen, box: Box, character: Character) -> None:
    hero = character.hero
    pack, rest = box.inset(2.5, 2).split_bottom(_ROW_HEIGHT, 1)
    worn, rest = rest.split_bottom(_ROW_HEIGHT, 1)
    portrait, numbers = rest.split_left(42, 3)
    pen.box(portrait, character.tint, radius=3, bare="drop")
    draw_standing(pen, character.look, portrait.inset(1.5), _PORTRAIT_SCALE)
    pen.box(portrait, None, INK, 3)
    _draw_numbers(pen, numbers, character)
    _draw_worn(pen, worn, hero)
    _draw_pack(pen, pack, hero)


def _draw_numbers(pen: Pen, box: Box, character: Character) -> None:
    hero, kind = character.hero, character.hero.kind
    heading, rest = box.split_top(10.5)
    ap, rest = rest.split_bottom(MARKER + 0.5, 0.5)
    health, powers = rest.split_bottom(MARKER + 0.5, 0.5)
    lives, heading = heading.split_right(9 * LIVES, 2)
    title, name = heading.split_right(32, 2)
    pen.write(hero.name, name, TITLE.sized(22))
    pen.write(kind.title, title, HEADING.colored(QUIET), RIGHT)
    draw_lives(pen, lives.inset(0, 0.5), hero)
    combat, skill = powers.split_left(27, 2)
    dice = spell_dice(HERO_DICE, kind.combat)
    draw_labeled(pen, combat.inset(0, 1.5), "bag/sword", dice, HEADING.sized(16))
    pen.write(kind.note, skill, BODY.sized(10))
    label, track = health.split_left(13)
    pen.write(paper("card.health"), label, HEADING.sized(10))
    current = hero.health if character.is_chosen else None
    draw_track(pen, track, range(1, hero.full_health + 1), ROSE, current)
    label, track = ap.split_left(13)
    pen.write(paper("card.ap"), label, HEADING.sized(10))
    track, rest = track.split_left(min(MARKER * kind.ap, _LONGEST_AP_TRACK), 2)
    draw_track(pen, track, range(1, kind.ap + 1), YELLOW)
    drink, note = rest.split_right(25, 1)
    pen.write(paper("card.postal-ap", n=card_ap(kind, is_postal=True)), note, NOTE)
    tick, label = drink.split_left(6, 1.5)
    draw_tick_box(pen, Box.around(tick.middle, 6))
    if hero.has_drunk:
        pen.art("props/icon-check", tick.inset(0.8))
    pen.write(paper("card.drank"), label, NOTE)


def draw_lives(pen: Pen, box: Box, hero: Hero) -> None:
    for life, place in enumerate(box.columns(LIVES, 0.5)):
        is_left = life < hero.lives
        pen.art("bag/icon-life", place, finish="color" if is_left else "lineart")
        if not is_left:
            a, b, c, d = Box.around(place.middle, min(place.width, place.height)).corners
            pen.line(a, c, INK, OUTLINE)
            pen.line(b, d, INK, OUTLINE)


def _draw_worn(pen: Pen, box: Box, hero: Hero) -> None:
    places = _draw_row(pen, box, "worn", WORN_TINT, len(SLOTS))
    for slot, place in zip(SLOTS, places, strict=True):
        if worn := hero.wearing(slot):
            _draw_held(pen, place, worn)
        else:
            _draw_in_slot(pen, place, _example(slot), paper(f"slot.{slot.value}"), is_empty=True)


def _example(slot: Use) -> str:
    return next((it.art for it in cast().items.values() if it.use is slot), "bag/bag")


def _draw_pack(pen: Pen, box: Box, hero: Hero) -> None:
    """What a full pack has no room for is named beside it."""
    packed = [*hero.pack, *hero.fresh]
    extras = [item(it).name for it in (*packed[PACK_SIZE:], *[RING] * hero.has_ring)]
    note = paper("card.also", items=", ".join(extras)) if extras else ""
    places = _draw_row(pen, box, "pack", PACK_TINT, PACK_SIZE, note)
    for place, held in zip_longest(places, packed[:PACK_SIZE]):
        if held:
            _draw_held(pen, place, held)


def _draw_row(pen: Pen, box: Box, name: str, tint: str, count: int, note: str = "") -> list[Box]:
    pen.box(box, tint, radius=3, bare="drop")
    slots, side = box.inset(_SLOT_GAP).split_right(count * (ITEM_WIDTH + _SLOT_GAP) - _SLOT_GAP)
    title, hint = side.inset(1.5, 1).split_top(7)
    pen.write(paper(f"card.{name}"), title, HEADING.sized(14))
    pen.write(note or paper(f"card.{name}-hint"), hint, NOTE.colored(INK))
    places = slots.columns(count, _SLOT_GAP)
    for place in places:
        pen.box(place, WHITE, FAINT, 2, width=0.3)
    return places


def _draw_held(pen: Pen, box: Box, item_id: str) -> None:
    _draw_in_slot(pen, box, item(item_id).art, item(item_id).name, is_empty=False)


def _draw_in_slot(pen: Pen, box: Box, art: str, name: str, *, is_empty: bool) -> None:
    label, picture = box.inset(2, 3).split_bottom(5, 1)
    pen.art(art, picture.inset(4 if is_empty else 0), finish="pale" if is_empty else "color")
    pen.write(name, label, LABEL.colored(QUIET) if is_empty else HEADING.sized(11), CENTER)
