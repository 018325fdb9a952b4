"""Sentences that only paper needs, and the glossary's words."""

from collections.abc import Sequence

from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.tables import HOST_DICE
from game.dot_dungeon.traits import name_of, note_on
from game.dot_dungeon.wording import texts
from printables.wording import paper_of

paper = paper_of("dot_dungeon")


def name(kind: str, trait: str) -> str:
    return texts().spell(name_of(kind, trait))


def note(kind: str, trait: str) -> str:
    return texts().spell(note_on(kind, trait))


def host_dice(topic: str) -> str:
    return spell_dice(HOST_DICE[topic])


def either(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return paper("either", first=", ".join(names[:-1]), last=names[-1])
