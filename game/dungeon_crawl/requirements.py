"""What the rules take for granted about content, checked when packs change it."""

from functools import partial

from game.dungeon_crawl.cast import SUCCESS, Ability, Cast, Cost, HeroCard, MonsterKind, Reach, cast
from game.dungeon_crawl.content import SCENARIO_FOLDER, pages_in_use
from game.dungeon_crawl.odds import odds
from game.dungeon_crawl.scenario import Scenario
from game.dungeon_crawl.scenario_file import check_shape, monster_problems, read_scenario
from game.dungeon_crawl.state import MOST_PLAYERS
from game.engine.audit import Audit, Part
from game.engine.locating import files_in

MOST_HEROES = 200
MOST_ABILITIES = 5  # the weapon included
LONGEST_FIGHT = 500  # rounds
_DICELESS = ("heal", "disarm")


def look_over(audit: Audit) -> None:
    file, paths = audit.of("dungeon_crawl/cast"), files_in(SCENARIO_FOLDER)
    file.require(paths, "there should be at least one scenario left.")
    everyone = audit.attempt(cast)
    if everyone is None or not _check_cast(everyone, file):
        for path in paths:
            audit.attempt(partial(check_shape, path))
        return
    taken, met = pages_in_use(), set[str]()
    for path in paths:
        if scenario := audit.attempt(partial(read_scenario, path, taken)):
            taken |= {room.id for room in scenario.rooms.values()}
            met |= {lair.kind for lair in scenario.lairs}
            _check_fights_end(scenario, everyone, audit)
    monsters = file.at("monsters")
    for kind in sorted(everyone.monsters.keys() - met - set(monsters.built_in_keys())):
        sign = everyone.monsters[kind].sign
        monsters.at(kind).remark(
            f"nobody will meet `{kind}` until a scenario's map has its `{sign}`."
        )


def _check_fights_end(scenario: Scenario, everyone: Cast, audit: Audit) -> None:
    for kind in dict.fromkeys(lair.kind for lair in scenario.lairs):
        monster = scenario.kinds[kind]
        is_shared = monster is everyone.monsters.get(kind)
        file = "dungeon_crawl/" + ("cast" if is_shared else f"scenarios/{scenario.id}")
        for hero_id, card in everyone.heroes.items():
            if (rounds := _rounds_of_a_fight(card, monster)) > LONGEST_FIGHT:
                audit.of(file, "monsters", kind).refuse(
                    f"`{hero_id}` and `{kind}` can hardly hurt each other, and would fight for "
                    f"{rounds:,.0f} rounds; give one of them less `zip` or `health`."
                )
                break


def _rounds_of_a_fight(card: HeroCard, monster: MonsterKind) -> float:
    """Estimate how long it takes for either to fall, at one damage a wound."""
    weapon = card.abilities.get("attack")
    if weapon is None or not weapon.dice:
        return 0  # which is refused for itself
    health = max(monster.health, *monster.gentle_health or (), *monster.standard_health or (), 1)
    to_win = health / odds(weapon.dice, monster.zip, weapon.hits_on).chance
    return min(to_win, card.health / odds(monster.beef, card.zip).chance)


def _check_cast(everyone: Cast, file: Part) -> bool:
    """Say whether scenarios can be read with these monsters."""
    heroes, actions = file.at("heroes"), file.at("actions")
    heroes.count("heroes", everyone.heroes, MOST_PLAYERS, MOST_HEROES)
    verbs = actions.built_in_keys()
    actions.exactly("action", verbs, everyone.actions)
    for verb, action in everyone.actions.items():
        is_plain = action == Ability(action.name, action.icon, action.note)
        actions.at(verb).require(is_plain, "an action has only a `name`, a `note` and an `icon`.")
    for hero_id, card in everyone.heroes.items():
        abilities = heroes.at(hero_id, "abilities")
        abilities.reserve([*verbs, "terror"], card.abilities)
        _check_abilities(card, abilities)
    problems = list(monster_problems(everyone.monsters))
    for kind, cause in problems:
        (heroes.at(kind) if kind in everyone.heroes else file.at("monsters", kind)).refuse(cause)
    return not problems


def _check_abilities(card: HeroCard, abilities: Part) -> None:
    abilities.keep(["attack"], card.abilities)
    abilities.count("abilities", card.abilities, 1, MOST_ABILITIES)
    for verb, ability in card.abilities.items():
        entry = abilities.at(verb)
        if verb in _DICELESS:
            is_plain = not ability.dice and ability.reach is Reach.ADJACENT
            entry.require(is_plain, f"`{verb}` has its own rule, so it takes no `dice` or `reach`.")
        elif verb == "fireball":
            is_usual = (ability.dice, ability.hits_on, ability.reach) == (1, SUCCESS, Reach.ROOM)
            entry.require(is_usual, "`fireball` always has `dice: 1` and `reach: room`.")
        else:
            entry.require(ability.dice, f"`{verb}` is an attack, so it needs `dice`, from 1 to 8.")
        if verb == "attack":
            is_always_ready = ability.cost is None and ability.reach is not Reach.AFAR
            cause = (
                "a hero must always be able to `attack`, so it can't have a `cost` or be `afar`."
            )
            entry.require(is_always_ready, cause)
        elif ability.cost and not (card.spells if ability.cost is Cost.SPELL else card.rages):
            entry.remark(
                f"this hero has no `{ability.cost.value}s`, and so can never use `{verb}`."
            )
