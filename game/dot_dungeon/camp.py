"""An evening at camp, one choice at a time."""

from game.dot_dungeon.atlas import SUMMER_OVER
from game.dot_dungeon.backpacks import open_options, open_pack
from game.dot_dungeon.charts import is_checkpoint
from game.dot_dungeon.checks import EVERY_SKILL
from game.dot_dungeon.creation import pick_skill
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.market import buy, craft, craft_options, sell_material, shop_options
from game.dot_dungeon.nightfall import morning
from game.dot_dungeon.numbers import healing_bonus
from game.dot_dungeon.quest import Quest, choose
from game.dot_dungeon.reading import read
from game.dot_dungeon.state import FULL_SYNC, DotState, Hero
from game.dot_dungeon.sync import heal
from game.engine.options import barred
from game.engine.requests import Option, Step
from game.engine.words import Phrase, Words, phrase

REST_DIE = 20
LESSON_PRICE = 20


def camp_offers(state: DotState) -> list[Option]:
    is_last = state.day >= state.last_day
    sleep = Phrase("camp.last-sleep" if is_last else "camp.sleep")
    return [
        Option("sleep", sleep, art="dot/act-camp"),
        *(_rest_option(state, hero) for hero in state.heroes),
        *shop_options(state),
        *craft_options(state),
        *(_lesson_option(state, hero) for hero in state.heroes),
        *open_options(state),
    ]


def _rest_option(state: DotState, hero: Hero) -> Option:
    why = "no-rest-dice" if not state.rest_dice else "sync-full" if state.sync == FULL_SYNC else ""
    label = phrase("camp.rest", name=hero.name)
    note = Phrase("camp.rest-well" if healing_bonus(hero) else "camp.rest-note")
    reason = barred(why) if why else None
    return Option(f"rest:{hero.seat}", label, note, "dot/rest-die", reason, seat=hero.seat)


def _lesson_option(state: DotState, hero: Hero) -> Option:
    label, note = phrase("camp.train", name=hero.name), Phrase("camp.train-note")
    reason, art = _why_no_lesson(state, hero), "dot/act-train"
    return Option(
        f"train:{hero.seat}", label, note, art, reason, price=LESSON_PRICE, seat=hero.seat
    )


def _why_no_lesson(state: DotState, hero: Hero) -> Words | None:
    if state.is_indoors or not is_checkpoint(state, state.cell):
        return barred("no-teacher")
    if f"train:{hero.seat}" in state.done_today or len(hero.skills) == len(EVERY_SKILL):
        return barred("trained")
    if state.bytes < LESSON_PRICE:
        return barred("costs", amount=amount_of("bytes", LESSON_PRICE))
    return None


def play_camp(quest: Quest) -> Step:
    state = quest.state
    verb, _, target = (yield choose("camp", None, camp_offers(state))).partition(":")
    match verb:
        case "sleep":
            yield from read(quest, SUMMER_OVER) if state.day >= state.last_day else morning(quest)
        case "rest":
            quest.count("rest_dice", -1)
            yield from heal(quest, state.heroes[int(target)], (REST_DIE,), Phrase("why.rest"))
        case "buy":
            yield from buy(quest, target)
        case "sell":
            sell_material(quest)
        case "craft":
            yield from craft(quest, target)
        case "train":
            quest.mark(f"train:{target}")
            quest.count("bytes", -LESSON_PRICE)
            yield from pick_skill(quest, state.heroes[int(target)])
        case "pack":
            yield from open_pack(quest, state.heroes[int(target)])
