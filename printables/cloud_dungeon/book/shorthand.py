"""Short ways to write a page of the book from the game's own words and pictures."""

from collections.abc import Mapping, Sequence

from game.cloud_dungeon.asking import item_effect, option
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.engine.words import Words
from printables.cloud_dungeon.book.script import (
    Block,
    Detour,
    Encounter,
    Panel,
    Panels,
    Passage,
    Steps,
    Story,
)
from printables.cloud_dungeon.wording import paper, say, spell, tell
from printables.palette import LEAF, ROSE, SKY, YELLOW

TEAM, EACH, YOU = "team", "each", "you"
Outcome = Sequence[str]  # a piece of story, then what it does
Results = Mapping[str, Sequence[Block]]  # by option; an option with none has no passage


def encounter(
    page_id: str, *blocks: Block, parts: Sequence[str] = (), intro: str | None = None
) -> Encounter:
    page = content().book.pages[page_id]
    kicker = paper(
        "book.kicker",
        chapter=say(f"chapter.{page.chapter}"),
        title=say(f"chapter-title.{page.chapter}"),
    )
    title, intro = say(f"{page_id}.title"), intro or tell(f"{page_id}.intro")
    return Encounter(kicker, title, intro, blocks, page.scenery, page.figure, parts)


def story(key: str, who: str = "hero", /, **blanks: Words | int) -> Story:
    return Story(tell(key, who, **blanks))


def steps(key: str, /, **blanks: Words | int) -> Steps:
    """Take instructions from paper.yaml, one to a line."""
    return Steps(paper(key, **blanks).splitlines())


def do(*effects: str) -> Steps:
    return Steps([" ".join(effects)])


def choice(
    topic: str,
    who: str,
    results: Results,
    needs: Mapping[str, str] | None = None,
    **blanks: Words | int,
) -> Panels:
    """Offer the screen's options, each leading to the passage made of its blocks."""
    panels = []
    for option_id, blocks in results.items():
        offer = option(topic, option_id, reason=None, need=None, **blanks)
        label, note = spell(offer.label), spell(offer.note or "")
        passage = Passage(label, blocks) if blocks else None
        need = (needs or {}).get(option_id, "")
        panels.append(Panel(label, offer.art, note, need, YELLOW, passage))
    return Panels(panels, paper(f"book.who.{who}"), say(f"{topic}.ask", **blanks))


def detour(condition: str, title: str, *blocks: Block) -> Detour:
    return Detour(condition, Passage(title, blocks))


def if_circled(mark: str, title: str, *blocks: Block) -> Detour:
    return detour(paper("book.if-circled", mark=mark), title, *blocks)


def unless_circled(mark: str, title: str, *blocks: Block) -> Detour:
    return detour(paper("book.unless-circled", mark=mark), title, *blocks)


def case(title: str, outcome: Outcome, art: str = "", tint: str = SKY) -> Panel:
    text, *effects = outcome
    return Panel(title, art, text, " ".join(effects), tint)


def either(lead: str, made: Outcome, missed: Outcome) -> Panels:
    return Panels(
        [
            case(paper("book.made-it"), made, "props/icon-check", LEAF),
            case(paper("book.missed"), missed, "props/icon-cross", ROSE),
        ],
        lead,
    )


def roll(who: str, stat: Stat, made: Outcome, missed: Outcome) -> Panels:
    return either(paper(f"book.roll.{who}", stat=say(f"stat-word.{stat}")), made, missed)


def lose(health: int) -> str:
    return paper("effect.lose", n=health)


def change(stat: Stat, by: int) -> str:
    return paper("effect.up" if by > 0 else "effect.down", n=abs(by), stat=say(f"stat-word.{stat}"))


def circle(mark: str) -> str:
    return say("happened.marked", mark=mark)


def draw(doodle: str) -> str:
    return paper("effect.draw", text=content().doodles[doodle].text)


def effect_of(item_id: str) -> str:
    return spell(item_effect(content().items[item_id]))


def take(item_id: str, who: str = YOU) -> str:
    item = content().items[item_id]
    effect = effect_of(item_id)
    thing = (
        item.name if effect == item.note else paper("effect.with", item=item.name, effect=effect)
    )
    return paper(f"effect.take.{who}", item=thing)
