"""A hero's turn: up to six steps and one action, and any number of doors and potions."""

from game.dungeon_crawl import events, exploring, harm
from game.dungeon_crawl.cast import Cost, ability_of
from game.dungeon_crawl.dungeon import Dungeon, succeeds, who_rolls
from game.dungeon_crawl.odds import SIDES, attack_dice
from game.dungeon_crawl.offers import turn_request
from game.dungeon_crawl.state import STEPS, Hero
from game.engine.requests import Faces, Option, Roll, Step
from game.engine.words import phrase


def hero_turn(dungeon: Dungeon, hero: Hero) -> Step:
    while hero.at is not None and dungeon.state.result is None:
        request = turn_request(dungeon.state, hero)
        option = request.offer((yield request))
        assert option is not None
        match option.verb:
            case "end":
                return
            case "move":
                yield from exploring.walk(dungeon, hero, option.path)
            case "open" if option.cell:
                exploring.open_door(dungeon, hero, option.cell)
            case "drink":
                harm.drink(dungeon, hero)
            case _:
                yield from _act(dungeon, hero, option)


def _act(dungeon: Dungeon, hero: Hero, option: Option) -> Step:
    """Acting after any step forfeits the other steps. Acting first keeps them all."""
    steps_left = STEPS if dungeon.state.steps_left == STEPS else 0
    dungeon.emit(events.Acted(hero.seat, option.verb, steps_left))
    if cost := ability_of(hero.id, option.verb).cost:
        left = hero.spells - (cost is Cost.SPELL), hero.rages - (cost is Cost.RAGE)
        dungeon.emit(events.PowerSpent(hero.seat, *left, is_rage=cost is Cost.RAGE))
    match option.verb:
        case "search":
            yield from exploring.search(dungeon, hero)
        case "treasure":
            exploring.loot(dungeon, hero)
        case "disarm" if option.cell:
            yield from exploring.disarm(dungeon, hero, option.cell)
        case "heal":
            faces: Faces = yield Roll("heal", hero.seat, phrase("roll.heal"), (SIDES,))
            harm.heal(dungeon, hero, faces[0])
        case _:
            yield from _attack(dungeon, hero, option)


def _attack(dungeon: Dungeon, hero: Hero, option: Option) -> Step:
    ability = ability_of(hero.id, option.verb)
    dice = attack_dice(hero, ability)
    dungeon.emit(events.AttackDeclared(hero.id, option.piece, option.verb))
    if hero.is_frightened:
        dungeon.emit(events.FrightEnded(hero.seat))
        dungeon.remark("shaky" if dice else "too-shaky", name=hero.name)
    if not dice:
        return
    if option.verb == "fireball":
        yield from _fireball(dungeon, hero)
    else:
        target = dungeon.state.monster(option.piece)
        yield from harm.strike(dungeon, "attack", who_rolls(hero), dice, target, ability.hits_on)


def _fireball(dungeon: Dungeon, hero: Hero) -> Step:
    if not (yield from succeeds("fireball", hero)):
        dungeon.remark("fizzled")
        return
    dungeon.remark("fireball")
    board = dungeon.state.board
    for monster in [it for it in dungeon.state.monsters if board.share_room(hero.square, it.at)]:
        yield from harm.defend(dungeon, monster, hits=1)
