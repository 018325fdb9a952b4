"""The window's words for this game."""

from game.sleeping_gods.captions import spell_card
from game.sleeping_gods.cast import Card
from game.sleeping_gods.traits import Skill, Status, name_of, note_on
from game.sleeping_gods.wording import texts
from scenes.table.game_words import GameWords

words = GameWords("sleeping_gods")


def about_trait(trait: Skill | Status) -> str:
    name, note = map(texts().spell, (name_of(trait), note_on(trait)))
    return words("sheet.pair", name=name, note=note)


def about_card(card: Card) -> str:
    return words("sheet.pair", name=card.name, note=texts().spell(spell_card(card)))
