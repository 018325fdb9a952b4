"""The crew, the ship's rooms, and the cards and tokens."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.engine.content import Name, Note, Picture, Title, load
from game.engine.story import Id
from game.sleeping_gods.traits import Amount, Skill, Small, Use

MOST_PLAYERS = 4
MOP = "mop"  # everyone has one
ROOMS = ("bridge", "galley", "deck", "quarters", "sick-bay", "hull")
BRIDGE, GALLEY, DECK, QUARTERS, SICK_BAY, HULL = ROOMS
SYNERGIES = (Use.ACCURACY, Use.DAMAGE, Use.BLOCK)

ByTable = Annotated[tuple[Small, ...], Meta(min_length=2, max_length=2)]  # 1–2 and 3–4 players


class Power(Struct, frozen=True):
    """What command buys. The command then lies on it until it is cleared."""

    use: Use
    amount: Annotated[int, Meta(ge=1, le=9)] = 1
    skill: Skill | None = None
    cost: Annotated[int, Meta(ge=1, le=3)] = 1

    def __post_init__(self) -> None:
        if (self.use is Use.SKILL) != (self.skill is not None):
            raise ValueError("`use: skill` needs the key `skill`, and no other use has one.")


class Member(Struct, frozen=True, kw_only=True):
    name: Name
    job: Name
    art: Picture
    note: Note = ""
    health: Annotated[int, Meta(ge=1, le=10)]
    skills: dict[Skill, Small]  # a level card raises the first
    ability: Power
    synergy: Use

    def __post_init__(self) -> None:
        if not self.skills:
            raise ValueError("a crew member needs at least one of `skills`.")
        if self.synergy not in SYNERGIES:
            raise ValueError("`synergy` is `accuracy`, `damage` or `block`.")


class Weapon(Struct, frozen=True):
    accuracy: Small = 0
    damage: Annotated[int, Meta(ge=1, le=9)] = 2
    block: Small = 0


class Card(Struct, frozen=True, kw_only=True):
    """An adventure card or a totem."""

    name: Name
    art: Picture
    note: Note = ""
    power: Power | None = None
    weapon: Weapon | None = None
    price: Amount = 0  # with none, it isn't in the market
    copies: Annotated[int, Meta(ge=1, le=4)] = 1

    def __post_init__(self) -> None:
        if (self.power is None) == (self.weapon is None):
            raise ValueError("a card has either a `power` or a `weapon`.")
        if self.power and self.copies > 1:
            raise ValueError("only a weapon can have `copies`.")


class Room(Struct, frozen=True, kw_only=True):
    name: Title
    art: Picture
    holds: Annotated[int, Meta(ge=1, le=3)] = 2  # damage
    cards: ByTable = (0, 0)
    command: ByTable = (0, 0)
    amount: ByTable = (0, 0)  # for what else it does
    at: Annotated[tuple[Annotated[int, Meta(ge=0, le=900)], ...], Meta(min_length=4, max_length=4)]


class Find(Struct, frozen=True):
    """A search token."""

    coins: Small = 0
    materials: Small = 0
    damage: Small = 0


class Cast(Struct, frozen=True):
    captain: Id
    crew: dict[Id, Member]
    rooms: dict[Id, Room]
    search: Annotated[tuple[Find, ...], Meta(min_length=3, max_length=20)]
    # How many ability cards show fate 1, 2 and so on.
    fate: Annotated[tuple[Annotated[int, Meta(ge=0, le=20)], ...], Meta(min_length=6, max_length=6)]
    cards: dict[Id, Card]
    totems: dict[Id, Card]


class AbilityCard(NamedTuple):
    fate: int
    skill: Skill


@content_cache
def cast() -> Cast:
    return load(content_path("sleeping_gods/cast"), Cast)


@content_cache
def every_card() -> dict[str, Card]:
    return cast().cards | cast().totems


@content_cache
def powers() -> dict[str, Power]:
    """Give each crew member's ability, and each card's and totem's use, by its id."""
    abilities = {key: it.ability for key, it in cast().crew.items()}
    return abilities | {key: it.power for key, it in every_card().items() if it.power}


@content_cache
def weapons() -> dict[str, Weapon]:
    return {key: it.weapon for key, it in cast().cards.items() if it.weapon}


@content_cache
def ability_deck() -> tuple[AbilityCard, ...]:
    """List the ability cards. Everywhere else, a card is its index here."""
    fates = [fate for fate, count in enumerate(cast().fate, 1) for _ in range(count)]
    skills = tuple(Skill)
    return tuple(AbilityCard(fate, skills[n % len(skills)]) for n, fate in enumerate(fates))


def source_of(source_id: str) -> Member | Card:
    """Find the crew member, card or totem with this id."""
    return cast().crew.get(source_id) or every_card()[source_id]


def by_table(numbers: tuple[int, ...], players: int) -> int:
    return numbers[players > 2]
