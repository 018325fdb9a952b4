"""How shared code reads a game's paper.yaml."""

from typing import Protocol

from game.engine.content import load_texts
from printables.order import Part


class Paper(Protocol):
    """A kit's `paper`, which spells a sentence of its paper.yaml."""

    def __call__(self, key: str, /, **blanks: str | int) -> str: ...


def paper_of(folder: str) -> Paper:
    def paper(key: str, /, **blanks: str | int) -> str:
        return load_texts(f"{folder}/paper")(f"paper.{key}", **blanks)

    return paper


def named_parts(folder: str, art: dict[str, str], has_party: bool) -> list[Part]:
    """Name each part that has a picture here. A party's cards are called their own."""
    words, own = load_texts(f"{folder}/paper"), {"cards": "own-cards"} if has_party else {}
    return [Part(key, words(f"paper.part.{own.get(key, key)}"), it) for key, it in art.items()]
