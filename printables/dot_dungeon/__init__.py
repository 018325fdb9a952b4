""".dungeon on paper."""

from printables.dot_dungeon.wording import paper
from printables.order import Part


def parts(has_party: bool) -> list[Part]:
    return [Part("standees", paper("part.standees"), "dot/party-flag")]
