"""Ability, market, keepsake, totem, quest and event cards."""

from collections.abc import Iterable
from functools import partial

from game.sleeping_gods.captions import power_icon, spell_power
from game.sleeping_gods.cast import MOP, AbilityCard, Card, ability_deck, cast
from game.sleeping_gods.storybook import Happening, Quest, storybook
from game.sleeping_gods.traits import Skill, icon_of, name_of
from game.sleeping_gods.wording import tier_name
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, LEAF, LILAC, MINT, PEACH, ROSE, SKY, WHITE, YELLOW
from printables.paragraphs import HEADING, LABEL, NOTE, TITLE
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Drawer, Piece
from printables.sleeping_gods import contents
from printables.sleeping_gods.effects import effect_words, spell_price
from printables.sleeping_gods.shapes import draw_pill, draw_weapon
from printables.sleeping_gods.wording import paper, spell
from printables.symbols import draw_frame

_CARD, _ABILITY_CARD = (WIDTH / 4, HEIGHT / 4), (WIDTH / 5, HEIGHT / 5)
_SKILL_TINTS = dict(zip(Skill, (ROSE, SKY, CREAM, LEAF, LILAC), strict=True))
_TIER_TINTS = (LEAF, PEACH, ROSE, LILAC)
_PLAIN = NOTE.colored(INK)


def _card(name: str, draw: Drawer) -> Piece:
    return Piece(name, *_CARD, draw)


def _draw_blank(pen: Pen, box: Box, title: str, kind: str, tint: str) -> Box:
    """Draw a card's frame, title and kind, and give the room between them."""
    heading, rest = draw_frame(pen, box, tint, 1.5).inset(1.5, 1).split_top(6.5, 0.5)
    foot, rest = rest.split_bottom(4.8, 0.8)
    pen.write(title, heading, HEADING, CENTER)
    draw_pill(pen, foot, kind, LABEL)
    return rest


def abilities(order: Order) -> list[Piece]:
    return [
        Piece(
            paper("card.ability", skill=spell(name_of(it.skill)), n=it.fate),
            *_ABILITY_CARD,
            partial(_draw_ability, card=it),
        )
        for it in ability_deck()
    ]


def _draw_ability(pen: Pen, box: Box, card: AbilityCard) -> None:
    top, rest = draw_frame(pen, box, _SKILL_TINTS[card.skill], 1.5).inset(1.8).split_top(13, 1)
    foot, picture = rest.split_bottom(6, 1)
    fate, label = top.split_left(13, 1.5)
    pen.disc(fate.middle, fate.width / 2, WHITE, INK)
    pen.write(str(card.fate), fate, TITLE.sized(26), CENTER)
    pen.write(paper("card.fate"), label, HEADING)
    pen.art(icon_of(card.skill), picture)
    pen.write(paper("card.plus", skill=spell(name_of(card.skill))), foot, HEADING, CENTER)


def market(order: Order) -> list[Piece]:
    return [
        _card(it.name, partial(_draw_item, card=it, kind=paper("card.price", n=it.price), tint=SKY))
        for it in cast().cards.values()
        if it.price
        for _ in range(it.copies)
    ]


def keepsakes(order: Order) -> list[Piece]:
    found = (it for key, it in cast().cards.items() if not it.price and key != MOP)
    return _items(found, "keepsake", MINT)


def totems(order: Order) -> list[Piece]:
    return _items(cast().totems.values(), "totem", YELLOW)


def _items(cards: Iterable[Card], kind: str, tint: str) -> list[Piece]:
    draw = partial(_draw_item, kind=paper(f"card.{kind}"), tint=tint)
    return [_card(it.name, partial(draw, card=it)) for it in cards]


def _draw_item(pen: Pen, box: Box, card: Card, kind: str, tint: str) -> None:
    use, rest = _draw_blank(pen, box, card.name, kind, tint).split_bottom(11.5, 0.5)
    note, picture = rest.split_bottom(7.5, 0.3)
    pen.art(card.art, picture)
    pen.write(card.note, note, NOTE, CENTER)
    pen.box(use, WHITE, radius=2)
    if card.weapon:
        draw_weapon(pen, use.inset(0.3, 0.6), card.weapon)
    elif card.power:
        icon, words = use.inset(1, 0.5).split_left(7, 1)
        cost, does = words.split_bottom(3.8)
        pen.art(power_icon(card.power), icon)
        pen.write(spell(spell_power(card.power)), does, HEADING.sized(10.5))
        pen.write(paper("card.use", n=card.power.cost), cost, NOTE)


def quests(order: Order) -> list[Piece]:
    found = map(storybook().quests.__getitem__, contents.quests())
    return [_card(it.title, partial(_draw_quest, quest=it)) for it in found]


def _draw_quest(pen: Pen, box: Box, quest: Quest) -> None:
    where, rest = _draw_blank(pen, box, quest.title, paper("card.quest"), CREAM).split_bottom(
        9, 0.5
    )
    note, picture = rest.split_bottom(11.5, 0.3)
    pen.art(quest.art, picture)
    pen.write(quest.note, note, _PLAIN, CENTER)
    place = storybook().places[quest.to]
    number = contents.numbers().get(quest.to, quest.to)
    pen.box(where, WHITE, radius=2)
    text = paper("card.go-to", place=place.title, number=str(number), region=place.at)
    pen.write(text, where.inset(1, 0.3), LABEL, CENTER)


def events(order: Order) -> list[Piece]:
    return [
        _card(it.title, partial(_draw_event, key=key, event=it))
        for key, it in contents.events().items()
    ]


def _draw_event(pen: Pen, box: Box, key: str, event: Happening) -> None:
    tint = _TIER_TINTS[contents.tiers().index(event.tier) % len(_TIER_TINTS)]
    rest = _draw_blank(pen, box, event.title, tier_name(event.tier), tint)
    if event.each_turn and event.pay:
        ongoing, rest = rest.split_bottom(12, 0.3)
        does = " ".join(effect_words(event.each_turn))
        pen.box(ongoing, WHITE, radius=2)
        text = paper("card.ongoing", does=does, price=spell_price(event.pay))
        pen.write(text, ongoing.inset(0.8, 0.3), LABEL, CENTER)
    number, picture = rest.split_bottom(8 if event.each_turn else 12, 0.5)
    pen.scene(event.art, Box.around(picture.middle, picture.height * 4 / 3, picture.height))
    pen.write(paper("card.read", n=contents.label_of(key)), number, HEADING.sized(17), CENTER)
