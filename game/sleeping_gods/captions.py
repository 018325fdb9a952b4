"""Powers, prices, effects and rooms in words, for cards on the screen and on paper."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.engine.words import Phrase, Words, phrase
from game.sleeping_gods.cast import Card, Find, Power, by_table, cast, every_card
from game.sleeping_gods.effects import Effects, Pay
from game.sleeping_gods.state import LEVEL_HEALTH
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Use, icon_of, name_of

ICONS = {
    "coins": "props/coin",
    "materials": "gods/material",
    "xp": "gods/xp",
    "command": "gods/command",
    "health": "props/heart",
    "fatigue": "gods/fatigue",
    "ship": "gods/ship-damage",
}
_POWER_ICONS = {
    Use.REDRAW: "gods/fate",
    Use.ACCURACY: "gods/accuracy",
    Use.DAMAGE: "gods/damage",
    Use.BLOCK: "gods/block",
    Use.STOP: "gods/block",
    Use.HEAL: "props/heart",
    Use.REST: "gods/act-rest",
    Use.CURE: "gods/healer",
    Use.REPAIR: "gods/shipyard",
    Use.DRAW: "gods/cards",
}


class Caption(NamedTuple):
    icon: str
    number: int  # signed as a player would see it; 0 for a thing that isn't counted
    words: Words


def amount_of(store: str, count: int) -> Phrase:
    return phrase(f"amount.{store}", n=count)


def place_name(place_id: str) -> Phrase:
    return phrase("place", number=place_id, title=storybook().places[place_id].title)


def listed(words: Sequence[Words]) -> Words:
    if not words:
        return ""
    return reduce(lambda first, last: phrase("list", first=first, last=last), words)


def power_icon(power: Power) -> str:
    return icon_of(power.skill) if power.skill else _POWER_ICONS[power.use]


def spell_power(power: Power) -> Phrase:
    skill = name_of(power.skill) if power.skill else ""
    return phrase(f"use.{power.use}.does", n=power.amount, skill=skill)


def spell_card(card: Card) -> Phrase:
    if card.power:
        return spell_power(card.power)
    assert card.weapon is not None
    weapon = card.weapon
    return phrase("weapon", accuracy=weapon.accuracy, damage=weapon.damage, block=weapon.block)


def spell_level(crew_id: str, level: int) -> Phrase:
    """Say what a crew member's first or second level card does."""
    skill = name_of(next(iter(cast().crew[crew_id].skills)))
    return phrase(f"level.{level}", skill=skill, n=LEVEL_HEALTH)


def pay_captions(price: Pay) -> list[Caption]:
    counts = {store: getattr(price, store) for store in Pay.__struct_fields__}
    return [Caption(ICONS[it], n, amount_of(it, n)) for it, n in counts.items() if n]


def spell_pay(price: Pay) -> Phrase:
    return phrase("pay", list=listed([it.words for it in pay_captions(price)]))


def effect_captions(effects: Effects) -> list[Caption]:
    """List all but keywords and `move`. Ship damage counts upward."""
    captions = []
    for key, icon in ICONS.items():
        if by := getattr(effects, key):
            words = phrase(f"effect.{key}.{'up' if by > 0 else 'down'}", n=abs(by))
            captions.append(Caption(icon, -by if key == "ship" else by, words))
    if status := effects.status:
        captions.append(Caption(icon_of(status), 0, name_of(status)))
    cards = [every_card()[it] for it in (effects.card, effects.totem) if it]
    return captions + [Caption(it.art, 0, it.name) for it in cards]


def spell_effects(effects: Effects) -> Words:
    return listed([it.words for it in effect_captions(effects)])


def find_captions(find: Find) -> list[Caption]:
    return effect_captions(Effects(coins=find.coins, materials=find.materials, ship=-find.damage))


def room_deed(room_id: str, players: int) -> Phrase:
    """Say what a room does besides giving cards and command."""
    return phrase(f"room.{room_id}", n=by_table(cast().rooms[room_id].amount, players))


def spell_room(room_id: str, players: int) -> Phrase:
    room = cast().rooms[room_id]
    cards, command = by_table(room.cards, players), by_table(room.command, players)
    gains = [amount_of(it, n) for it, n in (("cards", cards), ("command", command)) if n]
    return phrase("room.gives", gains=listed(gains), deed=room_deed(room_id, players))
