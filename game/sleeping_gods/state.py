"""Everything on the table. A deck is whatever is nowhere else, so no order is kept or hidden."""

from typing import Literal

from msgspec import Struct

from game.engine.events import State
from game.engine.requests import Cell
from game.engine.words import Words, phrase
from game.sleeping_gods.atlas import Region, regions
from game.sleeping_gods.cast import Member, cast
from game.sleeping_gods.enemies import Dream, dreams, squares_of
from game.sleeping_gods.storybook import Voyage, storybook
from game.sleeping_gods.traits import Skill, Status

# The pages that are no location.
STORY, SHIP, EVENT, SEA, MARKET, PORT = PAGES = ("story", "ship", "event", "sea", "market", "port")
MOST_FATIGUE, MOST_EQUIPPED, HAND_LIMIT, ALL_COMMAND, ACTIONS = 2, 2, 3, 14, 2
LEVEL_PRICES, LEVEL_HEALTH = (3, 5), 2
TOTEMS_KEYWORD, MODE_KEYWORD = "totems-", "mode-"

Stage = Literal["setup", "ship", "event", "actions"]  # what the turn does next
Store = Literal["coins", "materials", "xp"]
ChallengeKind = Literal["story", "hazard", "travel", "attack"]


class Player(Struct, omit_defaults=True):
    name: str  # blank, to go by the lead's
    lead: str  # the crew member that this player picked
    command: int = 0
    hand: list[int] = []


class Sailor(Struct, omit_defaults=True):
    id: str
    seat: int | None  # None for the captain, whom the active player runs
    damage: int = 0
    fatigue: int = 0
    statuses: list[Status] = []
    equipped: list[int] = []
    weapons: list[str] = []  # besides the mop
    level: int = 0

    @property
    def member(self) -> Member:
        return cast().crew[self.id]

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def full_health(self) -> int:
        return self.member.health + (LEVEL_HEALTH if self.level > 1 else 0)

    @property
    def health(self) -> int:
        return self.full_health - self.damage


class Challenge(Struct, omit_defaults=True):
    """Any draw of fate. Travel has no target, and an attack has no skill."""

    kind: ChallengeKind
    label: str  # the story's own words for it, if any
    skill: Skill | None
    target: int
    crew: list[str] = []
    base: int = 0  # the crew's skill or the weapon's accuracy, from the first draw on
    card: int | None = None  # the fate drawn
    bonus: int = 0
    is_passed: bool | None = None


class Enemy(Struct, omit_defaults=True):
    kind: str
    covered: list[Cell] = []

    @property
    def dream(self) -> Dream:
        return dreams()[self.kind]

    def count_open(self, sign: str) -> int:
        squares = squares_of(self.kind).items()
        return sum([it == sign and cell not in self.covered for cell, it in squares])


class Attack(Struct, omit_defaults=True):
    crew: str
    enemy: int
    weapon: str
    damage: int = 0  # still to place
    placed: list[Cell] = []
    block: int = 0  # besides the weapon's
    is_stopped: bool = False  # the counterattack


class Fight(Struct, omit_defaults=True):
    enemies: list[Enemy]  # popped ones stay, so that each keeps its number
    round: int = 0
    tokens: list[int] = []  # by seat, those not yet used
    acted: list[str] = []  # a crew member's id for each token on them
    synergy: dict[str, str] = {}  # who holds each token that its owner has given away
    fighter: str = ""  # about to pick a target
    attack: Attack | None = None
    looming: int | None = None  # the enemy that is striking at the end of the round


class GodsState(State, kw_only=True, omit_defaults=True):
    mode: str
    region: str
    is_gentle: bool = False
    is_brutal: bool = False
    players: list[Player] = []
    crew: dict[str, Sailor] = {}

    turn: int = 0
    active: int = 0
    stage: Stage = "setup"
    actions: int = 0  # left in this turn

    coins: int = 0
    materials: int = 0
    xp: int = 0
    figure: str = ""  # the room of the last ship action
    damage: dict[str, int] = {}  # by room
    cards: list[str] = []  # adventure cards, but for weapons, which crew hold
    bought: list[str] = []
    totems: list[str] = []
    spent: dict[str, int] = {}  # the command on each ability and card
    discards: list[int] = []

    passes: int = 0  # finished, through the event deck
    events_gone: int = 0  # drawn or discarded in this pass
    events_now: list[str] = []  # drawn in this pass
    events_seen: list[str] = []
    ongoing: list[str] = []
    is_finale: bool = False
    defeats: int = 0

    keywords: list[str] = []
    seen: list[str] = []  # locations, in the order of first visits
    retry: list[str] = []  # locations whose last visit went wrong
    done: list[str] = []  # `once` choices, as paragraph/choice

    # What lies in the middle of the table during one step.
    paragraph: str = ""
    staged: str = ""  # the latest paragraph with a title or picture of its own
    event: str = ""
    equipping: int | None = None  # the ability card that is looking for a wearer
    finds: list[int] = []
    wares: list[str] = []  # a sold one is blank
    challenge: Challenge | None = None
    fight: Fight | None = None

    def name_of(self, seat: int | None) -> Words:
        if seat is None or seat >= len(self.players):
            return super().name_of(seat)
        player = self.players[seat]
        return player.name or phrase("team-of", name=cast().crew[player.lead].name)

    @property
    def voyage(self) -> Voyage:
        return storybook().voyages[self.mode]

    @property
    def here(self) -> Region:
        return regions(self.mode)[self.region]

    @property
    def ship_damage(self) -> int:
        return sum(self.damage.values())

    @property
    def events_left(self) -> int:
        """Count the cards left in this pass."""
        return max(0, len(self.voyage.tiers) - self.events_gone)

    @property
    def turns_left(self) -> int:
        """Count the events and readings still to come before the finale."""
        later_passes = len(self.voyage.readings) - self.passes - 1
        return max(0, self.events_left + later_passes * (len(self.voyage.tiers) + 1))

    @property
    def supply(self) -> int:
        """Count the command that nobody has."""
        held = sum([player.command for player in self.players])
        return ALL_COMMAND - held - sum(self.spent.values())

    @property
    def standing(self) -> list[Sailor]:
        return [sailor for sailor in self.crew.values() if sailor.health]

    @property
    def quests(self) -> list[str]:
        return [word for word in self.keywords if word in storybook().quests]

    def seat_of(self, sailor: Sailor) -> int:
        return self.active if sailor.seat is None else sailor.seat

    def has(self, word: str) -> bool:
        """Say whether a story's `needs` is met."""
        if word in self.keywords or word in self.totems or word in self.cards:
            return True
        if word.startswith(TOTEMS_KEYWORD):
            return any(word == f"{TOTEMS_KEYWORD}{n + 1}" for n in range(len(self.totems)))
        is_held = any(word in sailor.weapons for sailor in self.crew.values())
        return is_held or word == MODE_KEYWORD + self.mode
