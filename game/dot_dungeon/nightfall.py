"""Making camp, and the morning after."""

from msgspec.structs import replace

from game.dot_dungeon.atlas import DRAGON_BEATEN, places
from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.charts import is_checkpoint, is_labelled
from game.dot_dungeon.events import CampMade, Dawned, SkyChanged
from game.dot_dungeon.harm import cure
from game.dot_dungeon.quest import Quest, host_rolls
from game.dot_dungeon.sync import gain_sync
from game.dot_dungeon.tables import ECLIPSE_ON, HOST_DICE, SUNS, WEATHERS, look_up
from game.engine.requests import Step
from game.engine.words import Phrase

COUNTDOWN = 3  # the last days are counted down


def make_camp(quest: Quest, key: str = "camp.made") -> None:
    state = quest.state
    quest.emit(CampMade())
    quest.remark(key)
    for hero in state.heroes:
        cure(quest, hero)
    if is_checkpoint(state, state.cell) and not state.is_indoors:
        quest.count("rest_dice", 1, Phrase("why.checkpoint"))


def morning(quest: Quest) -> Step:
    state = quest.state
    quest.emit(Dawned(state.day + 1))
    quest.count("bytes", len(state.heroes), Phrase("why.morning"))
    for hero in state.heroes:
        for held in map(item, hero.items):
            if held.use is Use.PENDANT:
                gain_sync(quest, held.amount, held.name, hero.seat)
    sun = look_up(SUNS, sum((yield from host_rolls("sun", HOST_DICE["sun"]))))
    quest.emit(SkyChanged(replace(state.sky, sun=sun)))
    quest.remark(f"sun.{sun}.note")
    if state.region == "world":
        yield from _roll_weather(quest)
    elif DRAGON_BEATEN not in state.keywords:
        (face,) = yield from host_rolls("swoop", HOST_DICE["swoop"])
        if (page := f"hex-{face}") in places():
            quest.emit(SkyChanged(replace(state.sky, swoop=page)))
            is_known = is_labelled(state, (place := places()[page]).cell)
            quest.remark("swoop.known" if is_known else "swoop.today", n=face, place=place.title)
    if (left := state.last_day - state.day + 1) <= COUNTDOWN:
        quest.say("summer-ending", n=left)


def _roll_weather(quest: Quest) -> Step:
    *faces, shade = yield from host_rolls("weather", HOST_DICE["weather"])
    weather = look_up(WEATHERS, sum(faces))
    is_eclipse = shade == ECLIPSE_ON
    quest.emit(SkyChanged(replace(quest.state.sky, weather=weather, is_eclipse=is_eclipse)))
    quest.remark(f"weather.{weather}.note")
    if is_eclipse:
        quest.remark("sun.eclipse.note")
