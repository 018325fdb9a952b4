"""What a hero is offered on their turn. Every verb they have is there, legal or barred."""

from collections.abc import Callable
from functools import cache

from assets import content_cache
from game.dungeon_crawl import limits
from game.dungeon_crawl.board import Board
from game.dungeon_crawl.cast import SUCCESS, Ability, ability_of, cast
from game.dungeon_crawl.odds import Odds, odds_against
from game.dungeon_crawl.state import CrawlState, Hero
from game.engine import squares
from game.engine.requests import Cell, Choose, Need, Option
from game.engine.words import Phrase, percent, phrase

ONE_SUCCESS = Need(phrase("need.one-die"), SUCCESS, is_minimum=True, is_per_die=True)
_CROSSES_TRAP = phrase("option.crosses-trap")


def turn_request(view: CrawlState, hero: Hero) -> Choose:
    """Moves come last, so that their number doesn't shift the numbers of the rest."""
    offers: list[Option] = []
    for verb, ability in cast().heroes[hero.id].abilities.items():
        offers += _SPECIALS.get(verb, _attacks)(view, hero, verb, ability)
    acted = "barred.acted" if view.has_acted else None
    offers += _doors(view, hero)
    offers += (
        plain(hero.id, "search", limits.why_not_search(view, hero) or acted),
        plain(hero.id, "treasure", limits.why_not_loot(view, hero) or acted),
        plain(hero.id, "drink", limits.why_not_drink(view, hero)),
        plain(hero.id, "end"),
    )
    offers += _moves(view, hero)
    return Choose("turn", hero.seat, _prompt(view.steps_left, view.has_acted), tuple(offers))


@content_cache
def plain(hero_id: str, verb: str, reason: str | None = None) -> Option:
    """Offer a verb with no target."""
    ability = ability_of(hero_id, verb)
    need = ONE_SUCCESS if verb == "search" else None
    why = phrase(reason) if reason else None
    return Option(verb, ability.name, ability.note, ability.icon, why, need)


@cache
def _prompt(steps: int, has_acted: bool) -> Phrase:
    left = ("steps" if steps else "nothing") if has_acted else ("both" if steps else "action")
    return phrase(f"turn.{left}", n=steps)


def _attacks(view: CrawlState, hero: Hero, verb: str, ability: Ability) -> list[Option]:
    if reason := limits.why_not_act(view, hero, ability):
        return [plain(hero.id, verb, reason)]
    offers, reason, board = [], "barred.no-monsters", view.board
    for monster in view.monsters:
        why = limits.why_not_reach(board, ability.reach, hero.square, monster.at)
        odds = odds_against(hero, ability, monster)
        offers.append(_attack(hero.id, verb, monster.id, monster.name, monster.at, odds, why))
        reason = reason and why
    return [plain(hero.id, verb, reason), *offers] if reason else offers


@content_cache
def _attack(
    hero_id: str, verb: str, piece: str, name: str, cell: Cell, odds: Odds, reason: str | None
) -> Option:
    ability = ability_of(hero_id, verb)
    dice = {"attack": odds.attack_dice, "defense": odds.defense_dice}
    return Option(
        f"{verb}:{piece}",
        phrase("option.attack", ability=ability.name, monster=name),
        phrase("option.odds", percent=percent(odds.chance), **dice),
        ability.icon,
        phrase(reason) if reason else None,
        cell=cell,
        piece=piece,
        chance=odds.chance,
    )


def _fireball(view: CrawlState, hero: Hero, verb: str, ability: Ability) -> list[Option]:
    if reason := limits.why_not_act(view, hero, ability) or limits.why_not_fireball(view, hero):
        return [plain(hero.id, verb, reason)]
    targets = [it for it in view.monsters if view.board.share_room(hero.square, it.at)]
    chance = max(odds_against(hero, ability, monster).chance for monster in targets)
    return [Option(verb, ability.name, ability.note, ability.icon, chance=chance)]


def _heal(view: CrawlState, hero: Hero, verb: str, ability: Ability) -> list[Option]:
    reason = limits.why_not_act(view, hero, ability) or limits.why_not_heal(hero)
    return [plain(hero.id, verb, reason)]


def _disarm(view: CrawlState, hero: Hero, verb: str, ability: Ability) -> list[Option]:
    if reason := limits.why_not_act(view, hero, ability):
        return [plain(hero.id, verb, reason)]
    return _beside(hero.id, hero.square, verb, view.armed_traps, "barred.no-traps")


def _doors(view: CrawlState, hero: Hero) -> list[Option]:
    return _beside(hero.id, hero.square, "open", tuple(view.board.closed_doors), "barred.no-doors")


@content_cache
def _beside(
    hero_id: str, start: Cell, verb: str, cells: tuple[Cell, ...], lack: str
) -> list[Option]:
    """Offer a verb on each of these squares, barring those that are not adjacent."""
    ability, too_far = ability_of(hero_id, verb), "barred.not-adjacent"
    offers = [
        Option(
            f"{verb}:{x},{y}",
            phrase(f"option.{verb}", x=x, y=y),
            ability.note,
            ability.icon,
            None if squares.are_adjacent(start, (x, y)) else phrase(too_far),
            ONE_SUCCESS if verb == "disarm" else None,
            cell=(x, y),
        )
        for x, y in cells
    ]
    if any(offer.reason is None for offer in offers):
        return offers
    return [plain(hero_id, verb, too_far if cells else lack), *offers]


def _moves(view: CrawlState, hero: Hero) -> list[Option]:
    if not view.steps_left:
        return [plain(hero.id, "move", "barred.no-steps")]
    (x, y), steps = hero.square, view.steps_left
    # Leaving out the monsters that are too far to matter makes the cache far more useful.
    foes = tuple([m.at for m in view.monsters if abs(m.at[0] - x) + abs(m.at[1] - y) <= steps])
    friends = [friend.at for friend in view.heroes]
    in_reach = _moves_from(view.board, hero.square, steps, foes, view.armed_traps)
    moves = [move for move in in_reach if move.cell not in friends]
    return moves or [plain(hero.id, "move", "barred.boxed-in")]


@content_cache
def _moves_from(
    board: Board, start: Cell, steps: int, foes: tuple[Cell, ...], traps: tuple[Cell, ...]
) -> list[Option]:
    icon, moves = cast().actions["move"].icon, []
    for cell, path in squares.routes(board.exits, start, steps, foes, traps).items():
        move_id, label = _name_move(cell)
        note = _CROSSES_TRAP if traps and not set(traps).isdisjoint(path) else None
        moves.append(Option(move_id, label, note, icon, cell=cell, path=path))
    return moves


@cache
def _name_move(cell: Cell) -> tuple[str, Phrase]:
    x, y = cell
    return f"move:{x},{y}", phrase("option.move", x=x, y=y)


_SPECIALS: dict[str, Callable[[CrawlState, Hero, str, Ability], list[Option]]] = {
    "fireball": _fireball,
    "heal": _heal,
    "disarm": _disarm,
}
