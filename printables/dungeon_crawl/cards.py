"""Hero cards: a portrait to draw on, stats, specials, boxes to tick, and health tabs."""

from game.dungeon_crawl.cast import HeroCard, cast
from game.engine.content import load_texts
from printables.dungeon_crawl.heroes import Character, characters
from printables.dungeon_crawl.wording import paper
from printables.figures import canvas_size, draw_portrait
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, QUIET, ROSE, WHITE, YELLOW
from printables.paragraphs import BODY, HEADING, LABEL, NOTE, TITLE, Span
from printables.pen import CENTER, OUTLINE, RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.strips import ICON_GAP, stacked, text_strip, with_icon
from printables.symbols import draw_labeled, draw_tick_box, draw_write_line
from printables.tabs import TAB_WIDTH, TabStrip, capped, heart_tabs

_CARD = Box(0, 0, WIDTH, HEIGHT / 2)
_PORTRAIT_SCALE = 0.275
_MOST_BOXES = 10
_ROW_HEIGHT = 13.5
_MOST_ABILITIES, _LONGEST_NOTE = 4, 60


def cards(order: Order) -> list[Piece]:
    everyone = characters(order)
    return [
        *map(_card, everyone),
        *(_slip(it) for it in everyone if _needs_slip(cast().heroes[it.hero.id])),
    ]


def _needs_slip(card: HeroCard) -> bool:
    """Whether a hero's abilities have more to say than a card has room for."""
    most = _MOST_ABILITIES - bool(card.spells) - bool(card.rages)
    abilities = card.abilities.values()
    return len(abilities) > most or any(len(it.note) > _LONGEST_NOTE for it in abilities)


def _slip(character: Character) -> Piece:
    name = load_texts("printing")("packs.abilities", name=character.hero.name)
    width = WIDTH - 8 - 10 - ICON_GAP
    lines = [
        with_icon(it.icon, 10, text_strip([Span(it.name, HEADING), Span(it.note, BODY)], width))
        for it in cast().heroes[character.hero.id].abilities.values()
    ]
    whole = stacked([text_strip([Span(name, TITLE.sized(16))], width), *lines], 2)
    return Piece(name, WIDTH, whole.height + 8, lambda pen, box: whole.draw(pen, box.inset(4)))


def _card(character: Character) -> Piece:
    hero = character.hero
    edge, face = _CARD.split_right(TAB_WIDTH)
    hearts = TabStrip(edge, ROSE, capped(heart_tabs(hero.health, hero.full_health)))

    def draw(pen: Pen, box: Box) -> None:
        hearts.draw(pen)
        left, right = face.inset(3.5).split_left(canvas_size(_PORTRAIT_SCALE)[0], 3.5)
        _draw_person(pen, left, character)
        _draw_powers(pen, right, character)

    return Piece(hero.name, _CARD.width, _CARD.height, draw, hearts.cuts, (edge.edges[3],))


def _draw_person(pen: Pen, box: Box, character: Character) -> None:
    hero, card = character.hero, cast().heroes[character.hero.id]
    heading, rest = box.split_top(10.5, 1)
    portrait, rest = rest.split_top(canvas_size(_PORTRAIT_SCALE)[1], 1.5)
    title, name = heading.split_right(25, 2)
    pen.write(hero.name, name, TITLE.sized(22))
    pen.write(card.title, title, LABEL.colored(QUIET), RIGHT)
    pen.box(portrait, character.tint, radius=3, bare="drop")
    pen.disc((portrait.middle[0], portrait.middle[1] + 2), 33, WHITE, bare="drop")
    draw_portrait(pen, character.look, portrait)
    pen.box(portrait, None, INK, 3)
    blurb, hint, last = rest.rows(3)
    pen.write(card.blurb, blurb, BODY.sized(10))
    draw_labeled(pen, hint.inset(0, 1), "props/heart", paper("card.health"), NOTE)
    if not character.is_chosen:
        label, line = last.split_left(17, 1)
        pen.write(paper("card.played-by"), label.split_top(1.5)[1], LABEL.colored(QUIET))
        draw_write_line(pen, line)


def _draw_powers(pen: Pen, box: Box, character: Character) -> None:
    hero, card = character.hero, cast().heroes[character.hero.id]
    stats, rest = box.split_top(15, 2)
    numbers = {"beef": card.beef, "zip": card.zip, "smarts": card.smarts}
    for place, (stat, number) in zip(stats.columns(3, 1.5), numbers.items(), strict=True):
        pen.box(place, YELLOW, INK, 2, width=0.3)
        label, value = place.inset(1).split_top(4)
        pen.write(paper(f"card.{stat}"), label, LABEL, CENTER)
        pen.write(str(number), value, TITLE, CENTER)
    rows = [(ability.icon, ability.name, ability.note) for ability in card.abilities.values()]
    rows.append(("props/shield", paper("card.defense"), paper("card.defense-dice", n=card.zip)))
    supplies = [
        ("crawl/icon-spell", "spells", hero.spells, card.spells),
        ("crawl/icon-rage", "rages", hero.rages, card.rages),
        ("crawl/life-potion", "life-potion", int(hero.has_life_potion), 1),
    ]
    for art, kind, left, at_first in reversed(supplies):
        if left or at_first:
            place, rest = rest.split_bottom(16 if kind != "life-potion" else 15, 1.5)
            _draw_supply(pen, place, art, kind, left, max(left, at_first))
    rest = rest._replace(height=min(rest.height, (_ROW_HEIGHT + 2) * len(rows)))
    for place, (art, name, note) in zip(rest.rows(len(rows)), rows, strict=True):
        height = min(10, place.height)
        icon, words = place.inset(0, 0.4).split_left(10, 2.5)
        pen.art(art, icon)
        if _needs_slip(card) and name != paper("card.defense"):
            pen.write(name, words, HEADING)
            continue
        heading, text = Box.around(words.middle, words.width, height).split_top(0.55 * height)
        pen.write(name, heading, HEADING)
        pen.write(note, text, NOTE.colored(INK))


def _draw_supply(pen: Pen, box: Box, art: str, kind: str, left: int, total: int) -> None:
    """Give a box to tick for each use. What is used already is crossed out."""
    pen.box(box, CREAM, radius=2)
    heading, row = box.inset(2, 1.5).split_top(5.5, 1)
    hint, name = heading.split_right(32)
    draw_labeled(pen, name, art, paper(f"card.{kind}"))
    if total > _MOST_BOXES:
        pen.write(paper("card.left", n=left), row, BODY)
        return
    pen.write(paper("card.tick", n=total), hint, NOTE, RIGHT)
    places = row.columns(_MOST_BOXES, 0.8)[:total]
    for index, place in enumerate(places):
        draw_tick_box(pen, place)
        if index >= left:
            a, b, c, d = place.inset(1).corners
            pen.line(a, c, INK, OUTLINE)
            pen.line(b, d, INK, OUTLINE)
    if kind == "life-potion":
        note = row.split_left(places[0].width, 2)[1]
        pen.write(paper("card.revives"), note, NOTE.colored(INK))
