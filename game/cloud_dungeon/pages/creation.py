"""Character creation, which goes round the table twice."""

from game.cloud_dungeon.asking import TWO_DICE, choose, option, roll, stat_option
from game.cloud_dungeon.content import content
from game.cloud_dungeon.hero_events import Joined, Named, PetChosen, QuirkGained, StatChanged
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import MAGIC_TABLE, QUIRK_TABLES, Hero
from game.engine.options import target_in
from game.engine.requests import Asking, Choose, Option, Step, Text
from game.engine.words import Words, capitalized, phrase


def creation(party: Party) -> Asking[str | None]:
    if not party.heroes:
        party.say("creation.intro")
        for seat in range(party.settings.players):
            yield from _make_hero(party, seat)
        return "prologue" if party.settings.mode == "prologue" else "creation"
    for hero in party.heroes:
        yield from _add_quirks(party, hero)
        yield from _pack_bag(party, hero)
    return "boots"


def _say(party: Party, hero: Hero, key: str, /, **blanks: Words | int) -> None:
    """Tell of a hero's making, unless it is ready-made: nobody watches those being made."""
    if not party.settings.is_ready_made(hero.seat):
        party.say(key, **blanks)


def _remark(party: Party, hero: Hero, key: str, /, **blanks: Words | int) -> None:
    if not party.settings.is_ready_made(hero.seat):
        party.remark(key, **blanks)


def _make_hero(party: Party, seat: int) -> Step:
    cast, preset = content().cast, party.settings.preset(seat)
    figure_id = preset.figure or (yield from _choose_figure(party, seat))
    figure = cast.figure(figure_id)
    joining = Hero(
        seat=seat,
        figure=figure_id,
        name=preset.name or _unused_name(party, figure.name),
        smarts=figure.smarts,
        strength=figure.strength,
        sanity=figure.sanity,
        health=cast.health,
        full_health=cast.health,
    )
    party.emit(Joined(joining))
    hero = party.heroes[seat]
    if figure_id in cast.throwbacks:
        yield from _share_points(party, hero)
    yield from _choose_pet(party, hero)
    if not preset.name:
        _remark(party, hero, "creation.name.story")
        name = yield Text("creation.name", seat, phrase("creation.name.ask"), hero.name)
        party.emit(Named(seat, name or hero.name))
    yield from _roll_abilities(party, hero)


def _choose_figure(party: Party, seat: int) -> Asking[str]:
    cast = content().cast
    reserved = {
        p.figure: p.name or cast.figure(p.figure).name for p in party.settings.presets if p.figure
    }
    owners = reserved | {hero.figure: hero.name for hero in party.heroes}
    offers = [
        Option(
            figure_id,
            figure.name,
            phrase("creation.hero.numbers", **{stat: getattr(figure, stat) for stat in Stat}),
            figure.art,
            phrase("barred.taken", name=owners[figure_id]) if figure_id in owners else None,
        )
        for figure_id, figure in cast.heroes.items()
    ]
    *one_each, for_the_rest = cast.throwbacks
    throwback = next((figure for figure in one_each if figure not in owners), for_the_rest)
    offer = option("creation.hero", "throwback", n=cast.throwback_points)
    offers.append(Option(offer.id, offer.label, offer.note, cast.figure(throwback).art))
    answer: str = yield Choose("creation.hero", seat, phrase("creation.hero.ask"), tuple(offers))
    return throwback if answer == "throwback" else answer


def _unused_name(party: Party, name: str) -> str:
    is_used = any(hero.name == name for hero in party.heroes)
    return f"{name} {len(party.heroes) + 1}" if is_used else name


def _share_points(party: Party, hero: Hero) -> Step:
    for left in range(content().cast.throwback_points, 0, -1):
        offers = [
            stat_option(what, phrase("creation.points.now", n=getattr(hero, what)))
            for what in (*Stat, "armor")
        ]
        answer = yield from choose("creation.points", hero, *offers, left=left)
        if answer == "armor":
            party.add_armor(hero, 1)
        else:
            # Not `change`: the floor of 2 holds only once the dice are added.
            stat = Stat(answer)
            party.emit(StatChanged(hero.seat, stat, 1, hero.stat(stat) + 1))


def _choose_pet(party: Party, hero: Hero) -> Step:
    cast = content().cast
    _remark(party, hero, "creation.pet.story", cost=cast.pet_cost, tabs=cast.pet_tabs)
    note = phrase("creation.pet.note", cost=cast.pet_cost, tabs=cast.pet_tabs)
    pets = [Option(pet_id, pet.name, note, pet.art) for pet_id, pet in cast.pets.items()]
    pet = yield from choose("creation.pet", hero, "none", *pets)
    if pet != "none":
        party.emit(PetChosen(hero.seat, pet, cast.pet_tabs, hero.health - cast.pet_cost))


def _roll_abilities(party: Party, hero: Hero) -> Step:
    _remark(party, hero, "creation.abilities.story")
    faces = yield from roll("creation.abilities.ask", hero, (6, 6, 6))
    for stat, face in zip(Stat, faces, strict=True):
        party.change(hero, stat, face)
    _say(party, hero, "creation.abilities.done", name=hero.name, **{s: hero.stat(s) for s in Stat})


def _add_quirks(party: Party, hero: Hero) -> Step:
    _remark(party, hero, "creation.quirk.story", name=hero.name)
    for usual in QUIRK_TABLES:
        table = MAGIC_TABLE if usual == party.state.magic_replaces else usual
        first, second = yield from roll("creation.quirk.roll", hero, TWO_DICE)
        places = dict.fromkeys((f"{first},{second}", f"{second},{first}"))
        quirks = {place: content().quirk(f"{table}:{place}") for place in places}
        offers = [
            Option(f"quirk:{place}", capitalized(quirk.text), art=f"stickers/{quirk.stickers[0]}")
            for place, quirk in quirks.items()
        ]
        place = target_in((yield from choose("creation.quirk", hero, *offers)))
        party.emit(QuirkGained(hero.seat, f"{table}:{place}"))
        _remark(party, hero, "creation.quirk.done", name=hero.name, text=quirks[place].text)
        party.invite(hero, quirks[place])


def _pack_bag(party: Party, hero: Hero) -> Step:
    cast, items = content().cast, content().items
    _remark(party, hero, "creation.item.story")
    offers = [Option(i, items[i].name, items[i].note, items[i].art) for i in cast.starting_items]
    party.give(hero, (yield from choose("creation.item", hero, *offers)))
    total = sum(hero.stat(stat) for stat in Stat)
    gold = [band.gold for band in cast.starting_gold if total >= band.at_least][-1]
    _say(party, hero, "creation.gold", name=hero.name, total=total, gold=gold)
    party.earn(hero, gold)
