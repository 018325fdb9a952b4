"""From the boots to the armor shop."""

from collections.abc import Sequence

from game.cloud_dungeon.content import content, texts
from game.cloud_dungeon.pages.chapter_one import BOOTS_PRICE, MOST_HAGGLED_PRICE
from game.cloud_dungeon.pages.rats import ADOPTION_FEE, RATS_PER_HERO
from game.engine.content import load_texts
from game.engine.words import capitalized
from printables.cloud_dungeon.book.script import Encounter, Panel, Panels, Steps
from printables.cloud_dungeon.book.shorthand import (
    EACH,
    TEAM,
    Results,
    case,
    choice,
    circle,
    detour,
    do,
    effect_of,
    either,
    encounter,
    steps,
    story,
    take,
)
from printables.cloud_dungeon.wording import paper, say, tell
from printables.palette import LEAF, ROSE, SKY


def chapter_one(players: int) -> list[Encounter]:
    return [_boots(), _traveler(), _rats(players), _armor()]


def _boots() -> Encounter:
    boots = take("cloud-boots", EACH)
    haggled = [
        tell("boots.haggled", price=paper("boots.some")),
        paper("boots.haggled", most=MOST_HAGGLED_PRICE),
    ]
    results: Results = {
        "pay": [story("boots.paid"), do(paper("effect.all-pay", n=BOOTS_PRICE), boots)],
        "haggle": [
            Panels(
                [
                    case(paper("boots.no-misses"), [tell("boots.free")], tint=LEAF),
                    case(paper("boots.misses"), haggled, tint=ROSE),
                ],
                paper("book.roll.each", stat=say("stat-word.smarts")),
            ),
            do(boots),
        ],
        "cheaper": [story("boots.casts"), do(paper("boots.casts"))],
    }
    needs = {"pay": paper("boots.need")}
    return encounter(
        "boots", choice("boots", TEAM, results, needs, price=BOOTS_PRICE), parts=["gear"]
    )


def _traveler() -> Encounter:
    results: Results = {
        "cash": [story("traveler.gave"), do(paper("effect.all-pay", n=1), circle("A1"))],
        "nothing": [story("traveler.waved"), do(circle("A2"))],
        "food": [steps("traveler.lunch"), story("traveler.fed", "buyer"), do(circle("A3"))],
    }
    needs = dict.fromkeys(("cash", "food"), paper("traveler.need"))
    return encounter("traveler", choice("traveler", TEAM, results, needs))


def _rats(players: int) -> Encounter:
    rat = paper("rats.the-rat")
    return encounter(
        "rats",
        steps("rats.steps", n=RATS_PER_HERO * players, each=RATS_PER_HERO),
        *_always_dealt(),
        either(
            "",
            [tell("rats.won", rat=rat, bounty=paper("rats.some")), paper("rats.won")],
            [tell("rats.lost", rat=capitalized(rat)), paper("rats.lost")],
        ),
        detour(
            paper("rats.adopt", n=ADOPTION_FEE),
            say("rats.adopt.yes.label"),
            story("rats.adopted", rat=capitalized(rat)),
            do(paper("effect.pay", n=ADOPTION_FEE), paper("rats.keep-bounty"), take("pet-rat")),
        ),
        story("rats.done"),
        parts=["rats"],
    )


def _always_dealt() -> list[Steps]:
    names = [rat.name for rat in content().rats.values() if rat.is_always_dealt]
    words = load_texts("printing")("packs.always-dealt", names=texts().join(names))
    return [do(words)] if names else []


def _shelf(item_ids: Sequence[str]) -> Panels:
    items = {item_id: content().items[item_id] for item_id in item_ids}
    panels = [
        Panel(item.name, item.art, effect_of(item_id), paper("gold", n=item.price), SKY)
        for item_id, item in items.items()
    ]
    return Panels(panels)


def _armor() -> Encounter:
    return encounter(
        "armor",
        steps("armor.steps", turns=paper("shop")),
        _shelf(content().gear.armor),
        story("armor.done"),
        parts=["armor"],
    )
