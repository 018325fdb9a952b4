"""The campaign as data: voyages, atlas pages, locations, quests, events and paragraphs."""

from typing import Annotated

from msgspec import Meta, Struct, field

from assets import content_cache, content_path
from game.engine import story
from game.engine.content import Note, Picture, Title, load
from game.engine.story import Id
from game.sleeping_gods.effects import Effects, Pay
from game.sleeping_gods.traits import Amount, Skill, Small, Target

# Any of these files may hold any part of a campaign.
VOLUMES = ("campaign", "events", "page-1", "page-2", "page-3", "page-4")


def _check_one_skill(test: dict[Skill, int]) -> None:
    if len(test) != 1:
        raise ValueError("a `test` is one skill and its target, such as `{savvy: 5}`.")


class Choice(story.Choice, frozen=True, kw_only=True):
    pay: Pay | None = None
    test: dict[Skill, Target] = {}
    fight: Annotated[tuple[Id, ...], Meta(max_length=3)] = ()

    @property
    def is_trial(self) -> bool:
        return bool(self.test or self.fight)

    @property
    def may_fail(self) -> bool:
        return bool(self.test)

    def __post_init__(self) -> None:
        if self.test and self.fight:
            raise ValueError("a choice has a `test` or a `fight`, not both.")
        if self.test:
            _check_one_skill(self.test)
        super().__post_init__()


class Paragraph(story.Paragraph[Choice, Effects], frozen=True, kw_only=True):
    """Sleeping Gods adds to its choices and effects, and nothing else."""


class Voyage(Struct, frozen=True, kw_only=True):
    """One of the game's modes."""

    title: Title
    note: Note = ""
    pages: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=9)]
    start: Id  # a region
    opening: Id
    # The events of a pass, by tier, in order.
    deal: dict[Id, Annotated[int, Meta(ge=1, le=20)]] = field(default_factory=lambda: {"mild": 12})
    # One is read after each pass, and the last is the finale.
    readings: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=5)]
    discards: Amount = 6  # events, on a defeat
    towed: Id  # read on a defeat
    sunk: Id  # the ending of a brutal defeat
    beaten: Id = ""  # the ending of a defeat in the finale, if not `sunk`

    @property
    def tiers(self) -> list[str]:
        """Give the tier of each event of a pass."""
        return [tier for tier, count in self.deal.items() for _ in range(count)]


class Hazard(Struct, frozen=True, kw_only=True):
    name: Title
    art: Picture
    test: dict[Skill, Target]
    damage: Small = 1  # to the ship, on a failure
    text: Note = ""

    def __post_init__(self) -> None:
        _check_one_skill(self.test)


class AtlasPage(Struct, frozen=True, kw_only=True):
    """Its regions are a, b and c above d, e and f."""

    title: Title
    art: Picture
    at: Annotated[tuple[Annotated[int, Meta(ge=0, le=2)], ...], Meta(min_length=2, max_length=2)]
    hazards: dict[Id, Hazard] = {}  # by region's letter


class Place(Struct, frozen=True, kw_only=True):
    """A location. Exploring it reads the paragraph with its id."""

    title: Title
    at: Id  # a region
    art: Picture  # on the atlas
    scene: Picture
    figure: Picture | None = None
    note: Note = ""  # what the journey log says once it has been seen
    port: bool = False
    market: bool = False


class Quest(Struct, frozen=True, kw_only=True):
    """A keyword that names the next location."""

    title: Title
    art: Picture
    note: Note = ""
    to: Id


class Happening(Struct, frozen=True, kw_only=True):
    """An event card. Drawing it reads the paragraph with its id."""

    title: Title
    art: Picture
    tier: Id
    each_turn: Effects | None = None  # it stays in play until `pay` discards it
    pay: Pay | None = None

    def __post_init__(self) -> None:
        if (self.each_turn is None) != (self.pay is None):
            raise ValueError("an ongoing event has both `each-turn` and `pay`.")


class Volume(Struct, frozen=True):
    voyages: dict[Id, Voyage] = {}
    pages: dict[Id, AtlasPage] = {}
    places: dict[Id, Place] = {}
    quests: dict[Id, Quest] = {}
    notes: dict[Id, Note] = {}  # what the journey log says of other keywords
    events: dict[Id, Happening] = {}
    paragraphs: dict[Id, Paragraph] = {}


@content_cache
def volume(name: str) -> Volume:
    return load(content_path(f"sleeping_gods/{name}"), Volume)


@content_cache
def storybook() -> Volume:
    """Bind the volumes into one."""
    volumes = [volume(name) for name in VOLUMES]
    parts = {
        part: {key: entry for it in volumes for key, entry in getattr(it, part).items()}
        for part in Volume.__struct_fields__
    }
    return Volume(**parts)


@content_cache
def choices_at(paragraph_id: str) -> dict[str, Choice]:
    return storybook().paragraphs[paragraph_id].choices_by_id
