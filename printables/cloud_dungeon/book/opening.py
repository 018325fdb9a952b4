"""The rules that hold everywhere, and making heroes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from game.cloud_dungeon.content import content, texts
from game.cloud_dungeon.pages.chapter_three import GENTLE_PIT_ROUNDS
from game.cloud_dungeon.state import LOWEST_STAT, NO_TABLE, QUIRK_TABLES
from game.engine.content import load_texts
from game.engine.words import capitalized
from printables.cloud_dungeon.book.script import Encounter, Panel, Panels, Steps
from printables.cloud_dungeon.book.shorthand import TEAM, choice, encounter, steps, story
from printables.cloud_dungeon.wording import paper, say
from printables.palette import LEAF, ROSE, SKY


def how_to_play() -> Encounter:
    wound = content().dragon.wound
    levels = [
        Panel(
            paper(f"how.{level}.name"),
            art,
            paper(f"how.{level}.text", n=wound[level], rounds=GENTLE_PIT_ROUNDS),
            tint=tint,
        )
        for level, art, tint in (("gentle", "props/calm", LEAF), ("standard", "props/panic", ROSE))
    ]
    house_rules = [
        Panel(paper(f"how.{rule}.name"), art, paper(f"how.{rule}.text", n=LOWEST_STAT), tint=SKY)
        for rule, art in {
            "stats": "props/icon-pencil",
            "gold": "props/coin",
            "turns": "props/icon-players",
            "ghosts": "props/icon-ghost",
        }.items()
    ]
    blocks = (
        Steps(say("rules.basics").splitlines()),
        Panels(house_rules[:2], paper("how.house-rules")),
        Panels(house_rules[2:]),
        Panels(levels, paper("book.who.team"), paper("how.level")),
        steps("how.last"),
    )
    scenery = load_texts("cloud_dungeon/box")("cover")
    return Encounter(
        say("chapter.0"),
        paper("how.title"),
        paper("how.intro"),
        blocks,
        scenery,
        parts=["decision"],
        shows_heroes=False,
    )


def creation() -> Encounter:
    cast, items = content().cast, content().items
    starting = [Panel(items[i].name, items[i].art, items[i].note) for i in cast.starting_items]
    *lower, top = cast.starting_gold
    totals = [
        paper("creation.band", least=band.at_least, most=above.at_least - 1)
        for band, above in pairwise([*lower, top])
    ] + [say("need.at-least", n=top.at_least)]
    purses = [
        Panel(total, "props/coin", paper("gold", n=band.gold), tint=SKY)
        for total, band in zip(totals, cast.starting_gold, strict=True)
    ]
    return encounter(
        "creation",
        steps(
            "creation.steps",
            throwbacks=texts().join([figure.name for figure in cast.throwbacks.values()]),
            points=cast.throwback_points,
            pet=say("creation.pet.story", cost=cast.pet_cost, tabs=cast.pet_tabs),
            name=say("creation.name.story"),
            least=LOWEST_STAT,
        ),
        steps("creation.quirks", prologue=say("prologue.title")),
        Panels(starting, paper("book.who.each"), say("creation.item.ask")),
        Panels(purses, paper("creation.gold")),
        parts=("cards", "standees", "quirks", "gear", "gold"),
    )


def prologue() -> Encounter:
    tables = content().prologue
    traits = [capitalized(trait.text) for trait in tables.traits]
    parts = [capitalized(say(f"prologue.parts.{part}")) for part in tables.parts]
    passing = [
        paper(f"prologue.{how}", rule=say(f"prologue.oops.{how}"))
        for how in ("circle", "pair", "solo")
    ]
    page = encounter(
        "prologue",
        steps("prologue.claim"),
        story("prologue.trait.story"),
        _die_table(paper("prologue.traits"), traits),
        story("prologue.oops.story"),
        Steps(passing),
        _die_table(paper("prologue.parts"), parts),
        story("prologue.quirks.story"),
        choice("prologue.quirks", TEAM, {table: [] for table in (*QUIRK_TABLES, NO_TABLE)}),
        steps("prologue.back", title=say("creation.title")),
        parts=["prologue"],
    )
    guest = next(iter(tables.creatures.values())).art
    return replace(page, kicker=paper("prologue.kicker"), figure=guest)


def _die_table(lead: str, by_face: Sequence[str]) -> Panels:
    alike = groupby(enumerate(by_face, 1), lambda entry: entry[1])
    panels = [
        Panel(", ".join(str(face) for face, _ in entries), text=text, tint=SKY)
        for text, entries in alike
    ]
    return Panels(panels, lead)
