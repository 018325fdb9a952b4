"""The five doors, and what waits behind each."""

from game.cloud_dungeon.pages.beasts import SNEAKY_HOARD, TOLL
from game.cloud_dungeon.shapes import Stat
from printables.cloud_dungeon.book.script import Block, Encounter, Panels, Story
from printables.cloud_dungeon.book.shorthand import (
    EACH,
    YOU,
    Results,
    case,
    change,
    choice,
    do,
    draw,
    encounter,
    lose,
    roll,
    steps,
    story,
)
from printables.cloud_dungeon.wording import paper, tell
from printables.palette import LEAF, PEACH, ROSE


def beasts() -> Encounter:
    visits = {
        "old": _old(),
        "hungry": _hungry(),
        "ears": _ears(),
        "inflatable": _inflatable(),
        "sneaky": _sneaky(),
    }
    results: Results = {
        beast: [Story(tell(f"beasts.{beast}.meet", price=TOLL)), *visit]
        for beast, visit in visits.items()
    }
    return encounter(
        "beasts", steps("beasts.steps", n=len(visits)), choice("beasts", EACH, results)
    )


def _old() -> list[Block]:
    made, missed = tell("beasts.old.passed"), tell("beasts.old.failed")
    return [roll(YOU, Stat.SANITY, [made, draw("tail")], [missed, draw("horns")])]


def _hungry() -> list[Block]:
    bitten = [tell("beasts.hungry.failed"), lose(1), draw("paper-ears")]
    results: Results = {
        "yes": [story("beasts.hungry.fed"), steps("beasts.fed")],
        "no": [roll(YOU, Stat.STRENGTH, [tell("beasts.hungry.passed")], bitten)],
    }
    needs = {"no": paper("beasts.no-chicken")}
    return [choice("beasts.hungry", YOU, results, needs)]


def _ears() -> list[Block]:
    deafened = case(paper("book.unless-circled", mark="B3"), [tell("beasts.ears.deafened")])
    return [
        Panels([deafened]),
        roll(
            "otherwise",
            Stat.SANITY,
            [tell("beasts.ears.passed"), lose(1), draw("leg-chunk")],
            [tell("beasts.ears.failed"), draw("broken-nose")],
        ),
    ]


def _inflatable() -> list[Block]:
    outcomes = {
        "escaped": (LEAF, []),
        "lost-way": (PEACH, [lose(1)]),
        "lost-nerve": (PEACH, [lose(1), change(Stat.SANITY, -1)]),
        "bounced": (ROSE, [lose(2), draw("curlicues")]),
    }
    panels = [
        case(paper(f"beasts.{key}"), [tell(f"beasts.inflatable.{key}"), *effects], tint=tint)
        for key, (tint, effects) in outcomes.items()
    ]
    return [
        Panels([case(paper("beasts.nail"), [tell("beasts.inflatable.popped")])]),
        Panels(panels, paper("beasts.two-rolls")),
    ]


def _sneaky() -> list[Block]:
    won = [tell("beasts.sneaky.passed", gold=SNEAKY_HOARD), paper("effect.earn", n=SNEAKY_HOARD)]
    lost = [tell("beasts.sneaky.failed"), paper("beasts.robbed")]
    results: Results = {
        "pay": [story("beasts.sneaky.paid"), do(paper("effect.pay", n=TOLL))],
        "refuse": [roll(YOU, Stat.STRENGTH, won, lost)],
    }
    return [choice("beasts.sneaky", YOU, results, {"pay": paper("beasts.toll")}, price=TOLL)]
