"""What the rules take for granted about content, checked when packs change it."""

from collections.abc import Callable
from functools import partial

from game.engine.audit import Audit, Part
from game.sleeping_gods.cast import MOP, MOST_PLAYERS, ROOMS, cast
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.story_requirements import check_effects, look_over_story
from game.sleeping_gods.storybook import VOLUMES, volume

MOST_CREW, MOST_ENTRIES = 9, 500
FEWEST_ABILITY_CARDS = 45  # so that one is left to draw, however many are held and equipped


def look_over(audit: Audit) -> None:
    readers: list[Callable[[], object]] = [cast, dreams, *(partial(volume, it) for it in VOLUMES)]
    if None in [audit.attempt(read) for read in readers]:
        return
    _check_cast(audit.of("sleeping_gods/cast"))
    _check_enemies(audit.of("sleeping_gods/enemies"))
    look_over_story(audit)


def _check_cast(file: Part) -> None:
    everyone = cast()
    crew, cards, totems = everyone.crew, everyone.cards, everyone.totems
    file.at("crew").count("crew members", crew, MOST_PLAYERS + 1, MOST_CREW)
    file.at("captain").refer("crew member", [everyone.captain or "?"], crew)
    file.at("rooms").exactly("room", ROOMS, everyone.rooms)
    cause = f"the deck needs at least {FEWEST_ABILITY_CARDS} cards."
    file.at("fate").require(sum(everyone.fate) >= FEWEST_ABILITY_CARDS, cause)
    file.at("cards").count("cards", cards, 1, MOST_ENTRIES)
    file.at("cards").keep([MOP], cards)
    file.at("cards").reserve(crew, cards)
    if mop := cards.get(MOP):
        file.at("cards", MOP).require(mop.weapon and not mop.price, "the mop is a free `weapon`.")
    file.at("totems").count("totems", totems, 0, MOST_ENTRIES)
    file.at("totems").reserve([*crew, *cards], totems)
    for key, totem in totems.items():
        file.at("totems", key).require(totem.power, "a totem needs a `power`.")


def _check_enemies(file: Part) -> None:
    file.count("enemies", dreams(), 1, MOST_ENTRIES)
    for key, dream in dreams().items():
        if ability := dream.ability:
            check_effects(ability, file.at(key, "ability"))
            is_hostile = ability.health <= 0 and not ability.move
            file.at(key, "ability").require(is_hostile, "an ability can't heal or `move`.")
