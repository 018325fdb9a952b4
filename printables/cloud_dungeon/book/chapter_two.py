"""From the weapon shop to the trap."""

from game.cloud_dungeon.content import content
from game.cloud_dungeon.pages import bunnies, wall
from game.cloud_dungeon.pages.chapter_two import POCKET_GOLD
from game.cloud_dungeon.shapes import Stat
from printables.cloud_dungeon.book.script import Detour, Encounter, Panels, Steps
from printables.cloud_dungeon.book.shorthand import (
    EACH,
    TEAM,
    Results,
    case,
    choice,
    circle,
    detour,
    do,
    draw,
    effect_of,
    encounter,
    if_circled,
    lose,
    roll,
    steps,
    story,
    take,
)
from printables.cloud_dungeon.wording import paper, say, tell
from printables.palette import LEAF, ROSE


def chapter_two() -> list[Encounter]:
    return [_weapons(), _sign(), _entrance(), _bunnies(), _wall(), _top(), _trapped()]


def _weapons() -> Encounter:
    gear = content().gear
    trunks = {trunk: [_price_list(goods)] for trunk, goods in gear.weapon_sets.items()}
    return encounter(
        "weapons",
        choice("weapons", TEAM, trunks),
        steps("weapons.steps", turns=paper("shop"), n=gear.weapon_copies),
        story("weapons.done"),
        parts=["weapons"],
    )


def _price_list(item_ids: tuple[str, ...]) -> Steps:
    items = content().items
    return Steps(
        [
            paper("weapons.for-sale", item=items[i].name, price=items[i].price, effect=effect_of(i))
            for i in item_ids
        ]
    )


def _sign() -> Encounter:
    hairy = draw("mustache")
    return encounter(
        "sign",
        choice("sign", EACH, {"draw": [], "refuse": []}, {"draw": hairy}),
        detour(paper("sign.all"), say("sign.draw.label"), story("sign.all"), do(circle("A4"))),
        detour(paper("sign.some"), say("sign.refuse.label"), story("sign.some"), do(circle("A5"))),
    )


def _entrance() -> Encounter:
    pockets: Results = {
        "yes": [
            story("entrance.found", gold=POCKET_GOLD),
            do(paper("effect.share", n=POCKET_GOLD)),
        ],
        "no": [story("entrance.left")],
    }
    return encounter(
        "entrance",
        if_circled(
            "A1",
            paper("entrance.coat"),
            story("entrance.coat"),
            choice("entrance.pockets", TEAM, pockets),
        ),
        roll(
            EACH,
            Stat.STRENGTH,
            [tell("entrance.pried"), take("board"), paper("entrance.plain")],
            [tell("entrance.stuck")],
        ),
        _addition("nail", "entrance.nailed"),
        _addition("chicken", "entrance.chickened"),
        parts=["gear"],
    )


def _addition(thing: str, story_key: str) -> Detour:
    weapon = f"{thing}-board"
    return detour(
        paper(f"entrance.{thing}", effect=effect_of(weapon)),
        content().items[weapon].name,
        story(story_key),
        do(paper("entrance.glue", effect=effect_of(weapon))),
    )


def _bunnies() -> Encounter:
    won = [tell("bunnies.won"), take("rabbit-part")]
    lost = [tell("bunnies.lost"), paper("bunnies.lost", n=1), draw("scars")]
    return encounter(
        "bunnies",
        if_circled(
            "A4", paper("bunnies.hairy"), story("bunnies.hairy", bonus=bunnies.MUSTACHE_BONUS)
        ),
        steps("bunnies.steps", rounds=bunnies.ROUNDS),
        detour(
            paper("bunnies.over"),
            paper("bunnies.after"),
            Panels(
                [
                    case(paper("bunnies.beaten"), won, tint=LEAF),
                    case(paper("bunnies.unbeaten"), lost, tint=ROSE),
                ]
            ),
        ),
        parts=["bunnies"],
    )


def _wall() -> Encounter:
    share = paper("wall.share", n=wall.PRIZE)
    return encounter(
        "wall",
        choice("wall.side", TEAM, {side: [] for side in content().walls}),
        steps("wall.steps", knocks=wall.KNOCKBACK_STEPS),
        detour(
            paper("wall.over", rounds=wall.MOST_ROUNDS),
            paper("wall.after"),
            Panels(
                [
                    case(paper("wall.somebody"), [tell("wall.topped", "winner"), share]),
                    case(paper("wall.nobody"), [tell("wall.too-slow")]),
                ]
            ),
            story("wall.swarm"),
            roll(
                "climbers",
                Stat.SANITY,
                [tell("wall.climbed"), draw("spider-legs")],
                [tell("wall.fell"), lose(wall.FALL_DAMAGE), draw("rock")],
            ),
        ),
        parts=["walls"],
        intro=say("wall.intro", prize=wall.PRIZE),
    )


def _top() -> Encounter:
    right, wrong = [tell("top.right"), draw("third-eye")], [tell("top.wrong"), draw("taped-face")]
    return encounter("top", roll(EACH, Stat.SMARTS, right, wrong))


def _trapped() -> Encounter:
    results: Results = {
        "panic": [story("trapped.panicked"), do(circle("B1"))],
        "calm": [story("trapped.stayed-calm"), do(circle("B3"))],
    }
    return encounter("trapped", choice("trapped", TEAM, results))
