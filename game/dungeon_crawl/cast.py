"""The heroes, their abilities and the monsters, as the YAML files describe them."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.dungeon_crawl.state import MOST_PLAYERS
from game.engine.content import Name, Note, Picture, Title, load, spelled
from game.engine.settings import Difficulty

MOST_DICE = 8
Dice = Annotated[int, Meta(ge=1, le=MOST_DICE)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Amount = Annotated[int, Meta(ge=0, le=20)]
Health = Annotated[int, Meta(ge=1, le=99)]
ByPartySize = Annotated[tuple[Health, ...], Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)]

SUCCESS = 4  # the lowest face that is a success


class Reach(Enum):
    ADJACENT = "adjacent"
    ROOM = "room"
    AFAR = "afar"  # in the room, and not adjacent


class Cost(Enum):
    SPELL = "spell"
    RAGE = "rage"


class Ability(Struct, frozen=True):
    """Something a hero can do. Only an attack has `dice`."""

    name: Name
    icon: Picture
    note: Note = ""
    dice: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0
    hits_on: Annotated[int, Meta(ge=2, le=6)] = SUCCESS
    reach: Reach = Reach.ADJACENT
    cost: Cost | None = None


class HeroCard(Struct, frozen=True):
    name: Name
    title: Title
    blurb: Note
    art: Picture
    beef: Dice
    zip: Dice  # the defense dice
    smarts: Amount
    health: Health
    abilities: dict[str, Ability]  # by verb; `attack` is the weapon
    spells: Amount = 0
    rages: Amount = 0


class MonsterKind(Struct, frozen=True):
    name: Name
    sign: Annotated[str, spelled(str.upper)]  # on the map
    art: Picture
    beef: Dice  # the attack dice
    zip: Dice  # the defense dice
    health: Health
    smarts: Amount = 0
    blurb: Note = ""
    is_boss: bool = False  # one of a kind, so its id has no number
    has_terror: bool = False
    gentle_health: ByPartySize | None = None
    standard_health: ByPartySize | None = None

    def __post_init__(self) -> None:
        if len(self.sign) != 1 or not "A" <= self.sign <= "Z":
            raise ValueError("a monster's `sign` should be one letter, A to Z.")

    def health_against(self, heroes: int, difficulty: Difficulty) -> int:
        table = self.gentle_health if difficulty == "gentle" else self.standard_health
        return table[heroes - 1] if table else self.health


class Cast(Struct, frozen=True):
    heroes: dict[str, HeroCard]
    actions: dict[str, Ability]  # what every hero can do, by verb
    monsters: dict[str, MonsterKind]
    gear: dict[Picture, Annotated[tuple[Picture, ...], Meta(max_length=6)]] = {}  # by figure


@content_cache
def cast() -> Cast:
    return load(content_path("dungeon_crawl/cast"), Cast)


def ability_of(hero_id: str, verb: str) -> Ability:
    return cast().heroes[hero_id].abilities.get(verb) or cast().actions[verb]
