"""What is bought, sold and made at camp."""

from assets import content_cache
from game.dot_dungeon.atlas import DISCOUNT
from game.dot_dungeon.belongings import give, hand_out, item_option
from game.dot_dungeon.cast import Item, Kind, cast, item
from game.dot_dungeon.checks import Check, entrant, roll_check
from game.dot_dungeon.effects import Reward
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.quest import Quest, pick_hero
from game.dot_dungeon.rewards import grant
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import name_of
from game.engine.options import barred, target_in
from game.engine.requests import Option, Step
from game.engine.words import Phrase, Words, phrase

SUPPLIES, FOIL_PACK = "supplies", "foil-pack"  # sold beside the items
SUPPLIES_FOR_A_BYTE, PACK_PRICE, MATERIAL_WORTH = 3, 1, 2
EASY_CRAFT = 4  # the highest price that is easy to make
EASY_CRAFT_DIE, HARD_CRAFT_DIE = 8, 10
_CRAFTS = {Kind.GEAR: "crafting", Kind.FOIL: "alchemy"}


def price_of(thing: Item, has_discount: bool) -> int:
    return max(1, thing.price - has_discount)


def _too_dear(counter: str, price: int, purse: int) -> Words | None:
    return barred("costs", amount=amount_of(counter, price)) if price > purse else None


@content_cache
def _dearest() -> int:
    return max([it.price for it in cast().items.values()], default=1)


def shop_options(state: DotState) -> list[Option]:
    wares = _wares(min(state.bytes, _dearest()), state.has(DISCOUNT), state.sky.weather)
    why_no_pack = _too_dear("bytes", PACK_PRICE, state.bytes)
    why_no_pack = why_no_pack if _pack_buyers(state) else barred("packs-bought")
    why_no_sale = None if state.materials else barred("no-materials")
    return [
        _service(f"buy:{SUPPLIES}", "supply", 1, _too_dear("bytes", 1, state.bytes)),
        _service(f"buy:{FOIL_PACK}", "item-foil-pack", PACK_PRICE, why_no_pack),
        *wares,
        _service("sell", "material", 0, why_no_sale),
    ]


def _service(option_id: str, art: str, price: int, reason: Words | None) -> Option:
    key = f"camp.{option_id.rpartition(':')[2]}"
    label, note = Phrase(f"{key}.name"), Phrase(f"{key}.note")
    return Option(option_id, label, note, f"dot/{art}", reason, price=price)


@content_cache
def _wares(purse: int, has_discount: bool, weather: str) -> tuple[Option, ...]:
    return tuple(
        item_option("buy", key, _too_dear("bytes", price, purse), price)
        for key, thing in cast().items.items()
        if thing.price and thing.sold_in in ("", weather)
        for price in [price_of(thing, has_discount)]
    )


def craft_options(state: DotState) -> tuple[Option, ...]:
    """Only what somebody is trained to make is listed."""
    trained = [
        kind for kind, skill in _CRAFTS.items() if any(skill in it.skills for it in state.heroes)
    ]
    rested = tuple([kind for kind in trained if _makers(state, kind)])
    return _recipes(min(state.materials, _dearest()), tuple(trained), rested)


@content_cache
def _recipes(
    materials: int, trained: tuple[Kind, ...], rested: tuple[Kind, ...]
) -> tuple[Option, ...]:
    return tuple(
        Option(
            f"craft:{key}",
            phrase("camp.craft", item=thing.name),
            thing.note,
            thing.art,
            _too_dear("materials", thing.price, materials)
            if thing.kind in rested
            else barred("crafted"),
            price=thing.price,
        )
        for key, thing in cast().items.items()
        if thing.price and thing.kind in trained
    )


def _makers(state: DotState, kind: Kind) -> list[Hero]:
    able = [hero for hero in state.heroes if _CRAFTS[kind] in hero.skills]
    return [hero for hero in able if f"craft:{hero.seat}" not in state.done_today]


def _pack_buyers(state: DotState) -> list[Hero]:
    return [hero for hero in state.heroes if f"{FOIL_PACK}:{hero.seat}" not in state.done_today]


def why_not_for(state: DotState, option: Option, hero: Hero) -> Words | None:
    """Say why a ware can't go to this hero, for a view that asks for both at once."""
    ware = target_in(option.id)
    if option.verb == "buy" and ware == FOIL_PACK and hero not in _pack_buyers(state):
        return barred("packs-bought")
    if option.verb == "craft" and hero not in _makers(state, kind := item(ware).kind):
        if _CRAFTS[kind] in hero.skills:
            return barred("crafted")
        return barred("untrained", skill=name_of("skill", _CRAFTS[kind]))
    return None


def buy(quest: Quest, ware: str) -> Step:
    if ware == SUPPLIES:
        quest.count("bytes", -1)
        quest.count("supplies", SUPPLIES_FOR_A_BYTE)
    elif ware == FOIL_PACK:
        hero = yield from pick_hero("opener", _pack_buyers(quest.state))
        quest.mark(f"{FOIL_PACK}:{hero.seat}")
        quest.count("bytes", -PACK_PRICE)
        yield from grant(quest, Reward(packs=1), hero)
    else:
        quest.count("bytes", -price_of(item(ware), quest.state.has(DISCOUNT)))
        yield from hand_out(quest, ware)


def sell_material(quest: Quest) -> None:
    quest.count("materials", -1)
    quest.count("bytes", MATERIAL_WORTH)


def craft(quest: Quest, item_id: str) -> Step:
    thing, state = item(item_id), quest.state
    hero = yield from pick_hero("maker", _makers(state, thing.kind), item=thing.name, id=item_id)
    quest.mark(f"craft:{hero.seat}")
    quest.count("materials", -thing.price)
    die = EASY_CRAFT_DIE if thing.price <= EASY_CRAFT else HARD_CRAFT_DIE
    check = Check((_CRAFTS[thing.kind],), (die,), is_safe=True)
    is_made = yield from roll_check(quest, check, [entrant(state, hero, check.skills)])
    quest.remark("camp.crafted" if is_made else "camp.botched", name=hero.name, item=thing.name)
    if is_made:
        yield from give(quest, hero, item_id)
