"""From the criminal to the throne room."""

from game.cloud_dungeon.content import content
from game.cloud_dungeon.pages import chapter_three as rules
from game.cloud_dungeon.pages import criminal
from game.cloud_dungeon.shapes import Stat
from printables.cloud_dungeon.book.beasts import beasts
from printables.cloud_dungeon.book.script import Encounter, Panels
from printables.cloud_dungeon.book.shorthand import (
    EACH,
    TEAM,
    YOU,
    Results,
    case,
    change,
    choice,
    circle,
    detour,
    do,
    draw,
    either,
    encounter,
    if_circled,
    lose,
    roll,
    steps,
    story,
    take,
    unless_circled,
)
from printables.cloud_dungeon.wording import paper, say, tell


def chapter_three() -> list[Encounter]:
    return [_criminal(), _moat(), beasts(), _pits(), _market(), _pit(), _bones(), _throne()]


def _criminal() -> Encounter:
    stakes = {"fighter": criminal.FIGHTER_STAKE, "others": criminal.OTHERS_STAKE}
    fined = [tell("criminal.fined"), paper("effect.all-pay", n=1), circle("B2")]
    results: Results = {
        "bribe": [story("criminal.bribed", "owner"), steps("criminal.bribe", n=criminal.BRIBE)],
        "fight": [
            roll(
                "champion",
                Stat.STRENGTH,
                [tell("criminal.beat-him", "fighter"), paper("criminal.won", **stakes)],
                [tell("criminal.beaten", "fighter"), paper("criminal.lost", **stakes)],
            )
        ],
        "reason": [
            Panels(
                [
                    case(paper("book.if-circled", mark="A3"), [tell("criminal.mosey")]),
                    case(paper("criminal.else-if", mark="A5"), fined),
                ]
            ),
            roll(
                "speaker",
                Stat.SMARTS,
                [tell("criminal.persuaded", "speaker")],
                [
                    tell("criminal.offended", "speaker"),
                    paper("effect.all-pay", n=1),
                    paper("effect.all-lose", n=criminal.OFFENSE_DAMAGE),
                ],
            ),
        ],
    }
    needs = {"bribe": paper("criminal.need")}
    return encounter("criminal", choice("criminal", TEAM, results, needs, price=criminal.BRIBE))


def _moat() -> Encounter:
    nailed = [tell("moat.nailed"), lose(1), draw("shoulder-nail")]
    results: Results = {
        "hop": [
            roll(
                YOU,
                Stat.SMARTS,
                [tell("moat.hopped"), change(Stat.SANITY, 1)],
                [tell("moat.scorched"), lose(rules.SCORCH_DAMAGE), draw("charred-legs")],
            )
        ],
        "board": [
            Panels(
                [
                    case(paper("moat.no-nail"), [tell("moat.bridged")]),
                    case(content().items["nail-board"].name, nailed),
                ]
            ),
            steps("moat.lose-board"),
        ],
        "wade": [story("moat.waded"), do(change(Stat.SANITY, -1), draw("frazzled"))],
    }
    needs = {"board": paper("moat.need")}
    return encounter("moat", steps("moat.steps"), choice("moat", EACH, results, needs))


def _pits() -> Encounter:
    apology: Results = {
        "yes": [story("pits.forgiven"), do(circle("B4"))],
        "no": [story("pits.unforgiven"), do(circle("B5"))],
    }
    return encounter(
        "pits",
        if_circled(
            "A3",
            paper("pits.ambush"),
            story("pits.ambush"),
            do(paper("effect.all-lose", n=1)),
            choice("pits.sorry", TEAM, apology),
        ),
        unless_circled("A3", paper("pits.safe"), story("pits.safe")),
    )


def _market() -> Encounter:
    hat: Results = {"yes": [story("market.wears"), do(take("nacho-hat"))], "no": []}
    shortcut: Results = {
        "yes": [story("market.skipped"), do(paper("market.skip", title=say("bones.title")))],
        "no": [do(paper("market.stay", title=say("market.title")))],
    }
    rope: Results = {
        "yes": [
            story("market.roped", "richest"),
            do(paper("effect.party-pays", n=rules.ROPE_PRICE), take("rope")),
        ],
        "no": [],
    }
    return encounter(
        "market",
        choice("market.hat", EACH, hat),
        if_circled(
            "B2",
            paper("market.map"),
            story("market.map"),
            choice("market.shortcut", TEAM, shortcut),
        ),
        story("market.stall"),
        choice("market.rope", TEAM, rope, {"yes": paper("market.need")}, price=rules.ROPE_PRICE),
        parts=["gear"],
    )


def _pit() -> Encounter:
    strength = rules.ROPE_STRENGTH
    roped = [tell("pit.roped", "strongest"), paper("pit.skip")]
    slipped = tell("pit.slipped", other=paper("someone.left"))
    return encounter(
        "pit",
        detour(
            paper("pit.rope"),
            content().items["rope"].name,
            Panels(
                [
                    case(paper("pit.strong", n=strength), roped),
                    case(paper("book.otherwise"), [tell("pit.too-weak", n=strength)]),
                ]
            ),
        ),
        roll(
            "trapped",
            Stat.SANITY,
            [tell("pit.out")],
            [slipped, change(Stat.SANITY, -1), paper("pit.left", n=1)],
        ),
        detour(
            paper("pit.gentle", n=rules.GENTLE_PIT_ROUNDS),
            paper("pit.rescued"),
            story("pit.rescued"),
        ),
        story("pit.done"),
    )


def _bones() -> Encounter:
    return encounter(
        "bones",
        steps("bones.steps"),
        either(
            paper("bones.roll"),
            [paper("bones.made"), paper("bones.dropped", n=1)],
            [paper("bones.missed"), paper("bones.poked", n=1)],
        ),
        detour(paper("bones.time"), paper("skull.time.name"), story("bones.escaped")),
        detour(paper("bones.skeletons"), paper("skull.skeletons.name"), story("bones.tangled")),
        parts=["skull"],
        intro=tell("bones.intro", "least-smart"),
    )


def _throne() -> Encounter:
    results: Results = {
        weapon: [story(f"throne.took-{weapon}"), steps("throne.steps")]
        for weapon in content().book.choices["throne"]
    }
    return encounter("throne", choice("throne", TEAM, results), parts=["sword"])
