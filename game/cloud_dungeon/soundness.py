"""What is true of every state that the rules can reach."""

from assets import art_names
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import LOWEST_STAT, MARKS, QUIRK_TABLES, CloudState, Hero
from game.engine.errors import quoted
from game.engine.requests import tidy_name
from game.engine.settings import Settings
from game.engine.soundness import require_known

_MOST_OF_ANYTHING = 10_000


def check(state: CloudState, settings: Settings) -> None:
    """Raise ValueError, naming the cause, for a state that could not be played."""
    cast = content().cast
    require_known("page", [state.page], content().book.pages)
    require_known("mark", state.marks, MARKS)
    require_known("weapon", [state.weapon], content().book.choices["throne"])
    require_known(
        "figure", [p.figure for p in settings.presets], ("", *cast.heroes, *cast.throwbacks)
    )
    is_creating = state.page == "creation"
    if len(state.heroes) > settings.players or (
        len(state.heroes) < settings.players and not is_creating
    ):
        raise ValueError(f"{len(state.heroes)} heroes for {settings.players} players")
    for seat, hero in enumerate(state.heroes):
        _check_hero(hero, seat, 0 if is_creating else LOWEST_STAT)
    for name in (*(p.name for p in settings.presets), *(hero.name for hero in state.heroes)):
        tidy_name(name)
    _check_prologue(state)
    _check_table(state)


def _check_prologue(state: CloudState) -> None:
    require_known("seat", state.creatures, range(len(state.heroes)))
    require_known("creature", state.creatures.values(), content().prologue.creatures)
    require_known("quirk table", [state.magic_replaces], ("", *QUIRK_TABLES))
    if len(set(state.creatures.values())) < len(state.creatures):
        raise ValueError("two heroes share a creature")


def _check_table(state: CloudState) -> None:
    seats = range(len(state.heroes))
    require_known("picture", filter(None, [state.guest]), art_names())
    require_known("seat", [state.spotlight], (None, *seats))
    require_known("rat", [card.rat for card in state.rats or ()], ("", *content().rats))
    if state.shop:
        require_known("item", state.shop.stock, content().items)
    if state.bunnies and len(state.bunnies.hearts) != len(seats):
        raise ValueError(f"{len(state.bunnies.hearts)} bunnies for {len(seats)} heroes")
    if skull := state.skull:
        require_known("seat", [skull.holder, skull.catcher], (None, *seats))
    if race := state.race:
        require_known("seat", [*race.climbers, *race.winners], seats)
        require_known("wall", [race.side], content().walls)
        board = content().walls[race.side]
        require_known("spider space", race.spiders, board.gray)
        require_known("space", race.climbers.values(), board.cells)
        for pieces in (race.spiders, list(race.climbers.values())):
            if len(set(pieces)) < len(pieces):
                raise ValueError("two pieces share a space")
    if state.dragon and not 0 <= state.dragon.hearts <= state.dragon.full_hearts:
        raise ValueError(f"the dragon has {state.dragon.hearts} hearts")


def _check_hero(hero: Hero, seat: int, lowest_stat: int) -> None:
    cast = content().cast
    require_known("seat", [hero.seat], [seat])
    require_known("figure", [hero.figure], (*cast.heroes, *cast.throwbacks))
    require_known("pet", [hero.pet], ("", *cast.pets))
    require_known("item", hero.items, content().items)
    require_known("item", [hero.on_head], ("", *content().items))
    require_known("doodle", hero.befell, content().doodles)
    for quirk in hero.quirks:
        try:
            content().quirk(quirk)
        except (LookupError, ValueError):
            raise ValueError(f"unknown quirk {quoted(quirk)}") from None
    for stat in Stat:
        if not lowest_stat <= hero.stat(stat) <= _MOST_OF_ANYTHING:
            raise ValueError(f"{quoted(hero.name)} has {quoted(hero.stat(stat))} {stat}")
    for what, count, most in (
        ("health", hero.health, hero.full_health),
        ("armor", hero.armor, hero.full_armor),
        ("pet tabs", hero.pet_tabs, cast.pet_tabs),
        ("gold", hero.gold, _MOST_OF_ANYTHING),
    ):
        if not 0 <= count <= most <= _MOST_OF_ANYTHING:
            raise ValueError(f"{quoted(hero.name)} has {quoted(count)} {what}")
