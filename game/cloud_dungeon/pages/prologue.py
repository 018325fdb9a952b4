"""Mediocre Magic: summon creatures, decorate them, and add their parts to each other's heroes."""

from game.cloud_dungeon.asking import ONE_DIE, TWO_DICE, choose, die, roll
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Creature
from game.cloud_dungeon.state import NO_TABLE, QUIRK_TABLES, Hero, creature_subject
from game.cloud_dungeon.table_events import CreatureClaimed, MagicChosen, Met
from game.engine.drawings import hero_subject
from game.engine.events import Invited
from game.engine.requests import Asking, Option, Step
from game.engine.words import phrase

_HOW_TO_PASS = {1: "prologue.oops.solo", 2: "prologue.oops.pair"}


def prologue(party: Party) -> Asking[str | None]:
    party.say("prologue.intro")
    yield from _summon(party)
    party.say("prologue.trait.story")
    for artist in party.heroes:
        yield from _practice(party, artist)
    party.emit(Met())
    party.say("prologue.oops.story")
    party.say(_HOW_TO_PASS.get(len(party.heroes), "prologue.oops.circle"))
    for distance in _passes(len(party.heroes)):
        for artist in party.heroes:
            yield from _add_part(party, artist, party.heroes[artist.seat - distance])
    party.emit(Met())
    party.say("prologue.quirks.story")
    table = yield from choose("prologue.quirks", None, *QUIRK_TABLES, NO_TABLE)
    party.emit(MagicChosen("" if table == NO_TABLE else table))
    return "creation"


def _passes(players: int) -> tuple[int, ...]:
    """List how many seats to the left the heroes have gone, at each pass."""
    return tuple(range(1, players)) if players > 2 else (players - 1,) * 2


def _summon(party: Party) -> Step:
    faces = []
    for hero in party.heroes:
        faces.append((yield from die("prologue.order", hero, among=party.heroes)))
    first = party.heroes[faces.index(max(faces))]
    party.remark("prologue.first", name=first.name)
    for hero in party.clockwise_from(first):
        owners = {claimed: party.heroes[seat] for seat, claimed in party.state.creatures.items()}
        offers = [
            Option(
                key,
                creature.name,
                art=creature.art,
                reason=phrase("barred.taken", name=owners[key].name) if key in owners else None,
            )
            for key, creature in content().prologue.creatures.items()
        ]
        claimed = yield from choose("prologue.claim", hero, *offers)
        party.emit(CreatureClaimed(hero.seat, claimed))
        party.remark("prologue.claim.done", name=hero.name, creature=_creature(claimed).name)


def _practice(party: Party, artist: Hero) -> Step:
    claimed = party.state.creatures[artist.seat]
    creature = _creature(claimed)
    party.emit(Met(creature.art))
    while True:
        faces = yield from roll("prologue.trait.roll", artist, TWO_DICE, creature=creature.name)
        if faces[0] != faces[1]:
            break
        party.remark("prologue.trait.doubles")
    for face in faces:
        trait = content().prologue.traits[face - 1]
        party.remark("prologue.trait.done", creature=creature.name, text=trait.text)
        party.emit(Invited(artist.seat, creature_subject(claimed), trait.text, trait.stickers))


def _add_part(party: Party, artist: Hero, hero: Hero) -> Step:
    tables = content().prologue
    party.emit(Met(seat=hero.seat))
    (face,) = yield from roll("prologue.part.roll", artist, ONE_DIE, name=hero.name)
    part = tables.parts[face - 1]
    offers = [Option(key, it.name, art=it.art) for key, it in tables.creatures.items()]
    wanted = phrase(f"prologue.parts.{part}")
    lender = _creature(
        (yield from choose("prologue.part", artist, *offers, name=hero.name, part=wanted))
    )
    borrowed = lender.parts[part]
    party.emit(Met(lender.art, hero.seat))
    party.remark("prologue.part.done", name=hero.name, text=borrowed.text)
    party.emit(Invited(artist.seat, hero_subject(hero.seat), borrowed.text, borrowed.stickers))


def _creature(creature_id: str) -> Creature:
    return content().prologue.creatures[creature_id]
