"""What heroes and mobs are made of. Each has a name and a note in the glossary, and an icon."""

from enum import StrEnum

from game.engine.words import Phrase


class Stat(StrEnum):
    BUILD = "build"
    META = "meta"
    PRESENCE = "presence"
    HANDS = "hands"
    TILT = "tilt"
    RNG = "rng"


# Which stats take the largest dice, where nobody has said.
USUAL_ORDER = (Stat.BUILD, Stat.HANDS, Stat.PRESENCE, Stat.META, Stat.TILT, Stat.RNG)

SKILLS: dict[Stat, tuple[str, ...]] = {
    Stat.BUILD: ("defense", "magic", "melee", "platforming", "strength"),
    Stat.META: ("alchemy", "arcanum", "dreams", "lore", "navigation"),
    Stat.PRESENCE: ("animal-handling", "perception", "sneak", "speech", "vibes"),
    Stat.HANDS: ("accuracy", "crafting", "engineering", "explosives", "piloting"),
}
STAT_OF = {skill: stat for stat, skills in SKILLS.items() for skill in skills}
ANY_SKILL = "any"
TRAINED, EXPERT = 2, 4

ROLES = ("dps", "tank", "support")
FOUND_ROLES = ("noclip", "wolf-knight")
ASPECTS = ("alchemist", "beast", "berserker", "knight", "magus", "merchant")

# In the order of the d8 and the d20 that pick one.
DAMAGE_TYPES = ("slash", "pierce", "smash", "pop", "neon", "solar", "shadow", "magic")
STATUSES = (
    *("bleeding", "blinded", "burning", "charmed", "confused", "deafened", "drowning"),
    *("frightened", "grappled", "invisible", "lost", "paralyzed", "poisoned", "rage"),
    *("sickened", "silenced", "sleeping", "slowed", "stunned", "tripped"),
)
LASTING_STATUSES = ("lost", "poisoned")  # until camp; the others end with the fight

VOCABULARIES = {
    "stat": tuple(map(str, Stat)),
    "skill": tuple(STAT_OF),
    "tested skill": (*STAT_OF, ANY_SKILL),
    "role": ROLES,
    "found role": FOUND_ROLES,
    "aspect": ASPECTS,
    "damage type": DAMAGE_TYPES,
    "status": STATUSES,
}


def name_of(kind: str, trait: str) -> Phrase:
    """`kind` is stat, skill, role, aspect, status, type, sun or weather."""
    return Phrase(f"{kind}.{trait}.name")


def note_on(kind: str, trait: str) -> Phrase:
    return Phrase(f"{kind}.{trait}.note")


def icon_of(kind: str, trait: str) -> str:
    return f"dot/{kind}-{trait}"
