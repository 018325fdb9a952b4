"""Before a fight's first round: aspects, foils and wolves, and then initiative."""

from game.dot_dungeon.belongings import give, item_option
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.fight_events import OrderSet
from game.dot_dungeon.fight_offers import action
from game.dot_dungeon.hero_events import AllySet, FoilInserted, ItemLost, TokenSet
from game.dot_dungeon.quest import Quest, at_least, choose
from game.dot_dungeon.state import Ally, DotState, Fight, Hero
from game.dot_dungeon.traits import Stat, icon_of, name_of, note_on
from game.engine.options import target_in
from game.engine.requests import Option, Roll, Step
from game.engine.words import Phrase, phrase

WOLF = "wolf-pup"
MERCHANTS_GIFT = "healing-foil"


def prepare(quest: Quest, hero: Hero) -> Step:
    while offers := _preparations(quest.state, hero):
        ready = Option("ready", Phrase("ready.name"), Phrase("ready.note"), action("attack").art)
        answer = yield choose("prepare", hero, [ready, *offers])
        if answer == "ready":
            return
        if answer == "aspect":
            quest.mark(f"aspect:{hero.seat}")
            quest.emit(TokenSet(hero.seat, "aspect"))
            quest.remark(f"aspect.{hero.aspect}.played", name=hero.name)
            if hero.aspect == "merchant":
                yield from give(quest, hero, MERCHANTS_GIFT)
        elif answer == "wolf-knight":
            quest.mark(f"wolf-knight:{hero.seat}")
            quest.emit(AllySet(hero.seat, Ally(WOLF, breed(WOLF).sets)))
            quest.remark("howl", name=hero.name)
        else:
            quest.emit(ItemLost(hero.seat, target_in(answer), "used"))
            quest.emit(FoilInserted(hero.seat, target_in(answer)))


def _preparations(state: DotState, hero: Hero) -> list[Option]:
    powers = [("aspect", "aspect", hero.aspect)] if hero.aspect else []
    if "wolf-knight" in hero.found_roles:
        powers.append(("wolf-knight", "role", "wolf-knight"))
    offers = [
        Option(power, name_of(kind, trait), note_on(kind, trait), icon_of(kind, trait))
        for power, kind, trait in powers
        if f"{power}:{hero.seat}" not in state.done_today
    ]
    foils = [it for it in dict.fromkeys(hero.items) if item(it).use in (Use.FIRE, Use.IMBUE)]
    return offers + [item_option("use", foil) for foil in foils if foil not in hero.foils]


def roll_initiative(quest: Quest, fight: Fight) -> Step:
    """A hero whose die can't reach the number doesn't roll."""
    highest = max(band.breed.init for band in fight.standing)
    targets = {hero.seat: highest + 1 - (hero.role == "dps") for hero in quest.state.heroes}
    rolling = [it for it in quest.state.heroes if it.dice[Stat.HANDS] >= targets[it.seat]]
    early = []
    for index, hero in enumerate(rolling):
        need = at_least(Phrase("need.initiative"), targets[hero.seat])
        prompt, dice = phrase("roll.initiative", name=hero.name), (hero.dice[Stat.HANDS],)
        company = tuple([it.seat for it in rolling[index + 1 :]])
        if need.is_met_by((yield Roll("initiative", hero.seat, prompt, dice, need, company))):
            early.append(hero.seat)
    quest.emit(OrderSet(tuple(early)))
    if not rolling:
        quest.remark("too-quick")
