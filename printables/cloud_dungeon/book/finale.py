"""The dragon, and both endings."""

from collections.abc import Sequence
from dataclasses import replace

from game.cloud_dungeon.content import content
from game.cloud_dungeon.pages import dragon as rules
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import LOWEST_STAT
from printables.cloud_dungeon.book.script import Encounter, Panel, Panels
from printables.cloud_dungeon.book.shorthand import (
    case,
    do,
    encounter,
    if_circled,
    steps,
    story,
    unless_circled,
)
from printables.cloud_dungeon.wording import paper, say, tell
from printables.palette import ROSE, SKY, YELLOW


def dragon() -> Encounter:
    weakness = rules.SAPPHIRE_WEAKNESS
    page = encounter(
        "dragon",
        if_circled(
            "B4",
            paper("dragon.sapphire"),
            story("dragon.sapphire", n=weakness),
            do(paper("battle.sapphire", n=weakness)),
        ),
        unless_circled("B4", paper("dragon.ruby"), story("dragon.ruby"), steps("battle.ruby")),
        steps("battle.steps"),
        Panels(_moves(), paper("battle.your-turn"), say("dragon.turn.ask")),
        Panels(_attacks(), paper("battle.his-turn"), say("dragon.roll")),
        steps("battle.last", whiffed=say("dragon.whiffed"), **content().dragon.wound),
        parts=["dragon"],
        intro=paper("battle.intro"),
    )
    return replace(page, figure="figures/dragon")


def _moves() -> list[Panel]:
    moves = {"attack": Stat.STRENGTH, "assist": Stat.SMARTS, "distract": Stat.SANITY}
    return [
        Panel(
            say(f"dragon.turn.{move}.label"),
            f"props/{stat}",
            paper(f"battle.{move}", stat=say(f"stat-word.{stat}"), most=rules.STRONGEST_TO_ASSIST),
            paper(f"battle.{move}-missed"),
            YELLOW,
        )
        for move, stat in moves.items()
    ]


def _attacks() -> list[Panel]:
    def faces(numbers: Sequence[int]) -> str:
        return ", ".join(map(str, numbers))

    fire = paper(
        "battle.fire",
        health=rules.FIRE_DAMAGE,
        strength=rules.FIRE_WEAKNESS,
        least=LOWEST_STAT + rules.FIRE_WEAKNESS,
    )
    attacks = (
        ("bite", rules.BITE, "stickers/fangs", paper("battle.bite", n=rules.BITE_WOUNDS)),
        ("tail", rules.TAIL, "stickers/tail", paper("battle.tail", n=rules.JUMP.target - 1)),
        ("fire", rules.FIRE, "stickers/magic-fire", fire),
    )
    return [
        case(faces(numbers), [say(f"dragon.{attack}.story"), effect], art, ROSE)
        for attack, numbers, art, effect in attacks
    ]


def endings() -> list[Encounter]:
    blows = [
        case(say(f"throne.{weapon}.label"), [tell(f"ending.won.{weapon}", "slayer")], art, SKY)
        for weapon, art in content().book.choices["throne"].items()
    ]
    won = Encounter(
        paper("ending.if-won"),
        say("ending.won.title"),
        paper("ending.blow"),
        [Panels(blows)],
        "scenery/ending-won",
    )
    lost = Encounter(
        paper("ending.if-lost"),
        say("ending.lost.title"),
        say("ending.lost.story"),
        [],
        "scenery/ending-lost",
        are_ghosts=True,
    )
    return [won, lost]
