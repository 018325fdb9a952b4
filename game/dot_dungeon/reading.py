"""Read paragraphs aloud, and play their effects."""

from collections.abc import Callable

from msgspec.structs import replace

from game.dot_dungeon import creation
from game.dot_dungeon.atlas import Paragraph, book
from game.dot_dungeon.effects import Effects, Rite
from game.dot_dungeon.encounters import meet, random_encounter
from game.dot_dungeon.events import Charted, CheckpointSet, Staged, Stopped
from game.dot_dungeon.fishing import cast_a_line
from game.dot_dungeon.hero_events import RiderChosen
from game.dot_dungeon.quest import Interruption, Quest, pick_hero
from game.dot_dungeon.ready_made import answer_from_sheet
from game.dot_dungeon.rewards import grant
from game.dot_dungeon.state import Hero
from game.engine.events import Ended, Said
from game.engine.requests import Step
from game.engine.story import Ending, read_on


class Moving(Interruption):
    """The story takes the party to another region."""

    def __init__(self, region: str) -> None:
        self.region = region


def read(quest: Quest, start: str) -> Step:
    """Raises Moving."""
    state, regions = quest.state, list[str]()

    def tell(paragraph_id: str, paragraph: Paragraph) -> Step:
        if (paragraph.scene or paragraph.figure or paragraph.title) or paragraph_id == state.page:
            _stage(quest, "" if paragraph_id == state.page else paragraph_id)
        if paragraph.text:
            quest.emit(Said(paragraph.text))
        if paragraph.effects:
            yield from play_effects(quest, paragraph.effects)
            regions.extend(filter(None, [paragraph.effects.move]))

    stop = yield from read_on(book(), start, state.has, tell)
    if ending := stop.paragraph.ending:
        quest.emit(Stopped(stop.id))
        quest.emit(Ended("won" if ending is Ending.WON else "lost"))
    elif regions:
        raise Moving(regions[-1])
    elif stop.paragraph.choices:
        quest.emit(Stopped(stop.id))
    else:
        return_to_place(quest)


def _stage(quest: Quest, paragraph_id: str) -> None:
    if quest.state.reading != paragraph_id:
        quest.emit(Staged(paragraph_id))


def return_to_place(quest: Quest) -> None:
    """In a dungeon the party stays in the room that it has reached, so its picture stays up."""
    state = quest.state
    if state.at != state.page:
        quest.emit(Stopped(state.page))
    if not state.is_delving:
        _stage(quest, "")


def play_effects(quest: Quest, effects: Effects, hero: Hero | None = None) -> Step:
    state = quest.state
    yield from grant(quest, effects, hero)
    if Rite.RIDER in effects.ask:
        quest.emit(RiderChosen((yield from pick_hero("rider", state.heroes)).seat))
    rites = [rite for rite in effects.ask if rite is not Rite.RIDER]
    for each in state.heroes if rites else ():
        for rite in rites:
            if not (yield from answer_from_sheet(quest, each, rite)):
                yield from _RITES[rite](quest, each)
    here = state.hex_at(state.cell)
    if effects.waystation and here:
        quest.emit(Charted(here := replace(here, is_waystation=True)))
        quest.emit(CheckpointSet(state.cell))
    if effects.seal:
        quest.count("seals", 1)
    if effects.seal and here:
        quest.emit(Charted(replace(here, has_dungeon=False)))
    if effects.encounter:
        yield from random_encounter(quest)
    if effects.meet:
        yield from meet(quest, effects.meet, is_hostile=True)


def _fish(quest: Quest, hero: Hero) -> Step:
    yield from play_effects(quest, (yield from cast_a_line(quest, hero)), hero)


_RITES: dict[Rite, Callable[[Quest, Hero], Step]] = {
    Rite.SIGN: creation.name_and_sign,
    Rite.DICE: creation.place_dice,
    Rite.JOB: creation.pick_job,
    Rite.WEAPON: creation.pick_weapon,
    Rite.ROLE: creation.pick_role,
    Rite.AVATAR: creation.draw_avatar,
    Rite.SKILL: creation.pick_skill,
    Rite.ASPECT: creation.pick_aspect,
    Rite.EXPERTISE: creation.try_for_expertise,
    Rite.FISH: _fish,
}
