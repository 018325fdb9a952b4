"""What a face on one of the game master's tables leads to, before the rules have acted on it."""

from game.dot_dungeon.charts import DIRECTIONS, travel_options
from game.dot_dungeon.state import DotState
from game.dot_dungeon.tables import look_up, tables


def who_turns_up(state: DotState, face: int) -> str:
    table, here = tables(), state.hex_at(state.cell)
    if face == 12 and state.sky.weather == "lightning":
        return table.lightning_encounter
    if state.is_delving:
        return look_up(table.dungeon_encounters, face)
    return look_up(
        table.terrains[here.terrain].encounters if here else table.island_encounters, face
    )


def way_strayed(state: DotState, face: int) -> str:
    """Name the direction that a Lost party takes. There is none if the die is rolled again."""
    ways = [it.cell for it in travel_options(state) if it.cell and not it.reason]
    if not ways or face > 6 - 6 % len(ways):
        return ""
    x, y = ways[(face - 1) % len(ways)]
    step = x - state.cell[0], y - state.cell[1]
    return next(name for name, it in DIRECTIONS.items() if it == step)
