"""Standees for the heroes, the party, the people they meet and the mobs, and a few markers."""

from game.dot_dungeon.atlas import book, places
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import cast
from game.engine.content import load_texts
from game.engine.looks import Look
from printables.dot_dungeon.saved import heroes_of
from printables.dot_dungeon.wording import name, paper
from printables.order import Order
from printables.palette import CREAM, LEAF, MIST, SEAT_TINTS, SEATS, SLIME, STONE, YELLOW
from printables.pieces import WIDTH, Piece, marker, standee

MARKER = WIDTH / 16
_MARKERS = {"sync": "dot/sync", "moves": "dot/act-walk"}


def standees(order: Order) -> list[Piece]:
    mobs = _mobs()
    return [
        *(
            standee(label, look, SEATS[at % len(SEATS)], SEAT_TINTS[at % len(SEATS)])
            for at, (label, look) in enumerate(_heroes(order))
        ),
        standee(paper("standee.party"), Look("dot/party-flag"), YELLOW, CREAM, 0.3),
        *(standee(it, Look(art), SLIME, LEAF) for art, it in _people().items() if art not in mobs),
        *(standee(label, Look(art), STONE, MIST) for art, label in mobs.items()),
        *(
            marker(name("counter", key), art, MARKER)
            for key, art in _MARKERS.items()
            for _ in range(2)
        ),
    ]


def _heroes(order: Order) -> list[tuple[str, Look]]:
    """List the party, and the avatars that are left if any player has none yet."""
    made = heroes_of(order)
    taken = {hero.figure for hero, _ in made}
    spare = [(it.name, Look(it.art)) for key, it in cast().figures.items() if key not in taken]
    return [(hero.name, look) for hero, look in made] + spare * (len(made) < order.players)


def _mobs() -> dict[str, str]:
    """Mobs that share a picture share a standee, named for the one that the picture is of."""
    names: dict[str, str] = {}
    for key, mob in bestiary().items():
        if mob.art not in names or mob.art.endswith(f"/mob-{key}"):
            names[mob.art] = mob.name
    return names


def _people() -> dict[str, str]:
    """Somebody whom a pack adds is named for where they stand."""
    found = {it.figure: it.title or "" for it in book().values() if it.figure}
    found |= {local.art: it.title for it in places().values() for local in it.locals}
    words = load_texts("dot_dungeon/paper")
    keys = {art: f"paper.npc.{art.removeprefix('dot/npc-')}" for art in found}
    return {art: words(key) if key in words else found[art] for art, key in keys.items()}
