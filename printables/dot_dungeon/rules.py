"""How to play with no computer."""

from game.dot_dungeon import (
    atlas,
    camp,
    delving,
    encounters,
    fights,
    harm,
    ideas,
    market,
    numbers,
    state,
    traits,
    travel,
)
from game.dot_dungeon.dice import CHAIN, spell_dice
from game.dot_dungeon.tables import HOST_DICE
from game.dot_dungeon.wording import texts
from printables.dot_dungeon.contents import opening
from printables.dot_dungeon.tables import damage_types, moods, statuses
from printables.dot_dungeon.tally import fight_tally
from printables.dot_dungeon.wording import either, host_dice, name, paper
from printables.order import Order
from printables.palette import CREAM, LEAF, LILAC, MINT, PEACH, ROSE, SKY, YELLOW
from printables.pieces import HEIGHT, Page
from printables.storybook import keyword_name
from printables.strips import Strip, stacked
from printables.topics import GAP, in_two_columns, rules_topics

_TOPICS = {
    "setup": ("dot/party-flag", YELLOW),
    "contests": ("dot/die-20", SKY),
    "hits": ("dot/sync", ROSE),
    "ideas": ("dot/act-idea", CREAM),
    "things": ("dot/item-satchel", MINT),
    "fights": ("dot/act-attack", PEACH),
    "actions": ("dot/act-aim", CREAM),
    "strikes": ("dot/act-fist", ROSE),
    "winning": ("dot/act-chest", LEAF),
    "challenges": ("dot/boss", LILAC),
    "travel": ("dot/act-walk", LEAF),
    "encounters": ("dot/act-parley", PEACH),
    "camp": ("dot/act-camp", SKY),
    "friends": ("dot/npc-crustwarrior", CREAM),
    "world": ("dot/act-sail", MINT),
    "dungeons": ("dot/pin-dungeon", LILAC),
}
_KEYWORDS = {
    "friend": atlas.FRIEND,
    "discount": atlas.DISCOUNT,
    "loremaster": atlas.LOREMASTER,
    "rider": atlas.RIDER,
    "dragon": atlas.DRAGON_BEATEN,
    "guided": atlas.GUIDED,
}


def rules(order: Order) -> list[Page]:
    made = rules_topics(paper, _TOPICS, **_blanks())

    def topics(*keys: str) -> list[Strip]:
        return [made[key] for key in keys]

    chapters = {
        "basics": [*topics("setup", "contests", "hits", "ideas", "things"), statuses()],
        "fights": [
            *topics("fights", "actions"),
            damage_types(),
            *topics("strikes", "winning", "challenges"),
        ],
        "summer": [
            *topics("travel", "encounters"),
            moods(),
            *topics("friends", "camp", "world", "dungeons"),
        ],
    }
    pages, tally = [], fight_tally()
    for key, boxes in chapters.items():
        for columns in in_two_columns(boxes, HEIGHT):
            has_tally = key == "fights" and columns.height + GAP + tally.height <= HEIGHT
            whole = stacked([columns, *[tally] * has_tally], GAP)
            pages.append(Page(paper(f"rules.page.{key}"), whole.draw))
    return pages


def _blanks() -> dict[str, str | int]:
    actions = ("disarm", "hold", "chandelier", "aim", "defend")
    return {
        **{key: keyword_name(word) for key, word in _KEYWORDS.items()},
        **{key: texts()(f"action.{key}.note") for key in actions},
        **ideas.DARINGS,
        "crowd": fights.CROWD_OVER_HEROES,
        "easy_die": market.EASY_CRAFT_DIE,
        "hard_die": market.HARD_CRAFT_DIE,
        "encounter": host_dice("encounter"),
        "swoop_die": host_dice("swoop"),
        "change_die": HOST_DICE["hex"][0],
        "extra_die": HOST_DICE["hex"][-1],
        "first": opening(atlas.region("tutorial").start),
        "chain": ", ".join(f"d{sides}" for sides in CHAIN),
        "sync": state.FULL_SYNC,
        "respawns": state.RESPAWNS,
        "slots": state.SLOTS,
        "moves": state.MOVES_A_DAY,
        "seals": state.SEALS_TO_WIN,
        "challenge": state.CHALLENGE_LENGTH,
        "trained": traits.TRAINED,
        "expert": traits.EXPERT,
        "lasting": texts().join([name("status", it) for it in traits.LASTING_STATUSES]),
        "tilt": harm.TILT_TARGET,
        "most_lost": ideas.MOST_LOST,
        "boon": ideas.CAREFUL_BOON,
        "type_die": numbers.TYPE_DIE,
        "friend_die": numbers.FRIEND_DIE,
        "bare": either([name("type", it) for it in numbers.BARE_HANDED]),
        "last_round": fights.LAST_ROUND,
        "small_mobs": fights.MOST_SMALL_MOBS,
        "smallest": CHAIN[0],
        "island_from": encounters.ENCOUNTER_FROM["island"],
        "world_from": encounters.ENCOUNTER_FROM["world"],
        "rest_die": camp.REST_DIE,
        "lesson": camp.LESSON_PRICE,
        "easy_craft": market.EASY_CRAFT,
        "swoop_skill": either([name("skill", it) for it in travel.SWOOP.skills]),
        "swoop": spell_dice(travel.SWOOP.against),
        "wanderings": travel.FREE_WANDERINGS,
        "wandering_cost": travel.WANDERING_COST,
        "new_terrain": travel.NEW_TERRAIN_FROM,
        "waystation_on": travel.WAYSTATION_ON,
        "dungeon_on": travel.DUNGEON_ON,
        "without": travel.MOST_WITHOUT_A_DUNGEON,
        "gate": opening(atlas.DUNGEON),
        "guardian_room": delving.GUARDIAN_ROOM,
    }
