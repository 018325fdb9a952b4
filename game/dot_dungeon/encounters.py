"""Random encounters: who turns up, in what mood, and what the party does about it."""

from game.dot_dungeon.battle import Troop
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.challenges import challenge_option, play_challenge
from game.dot_dungeon.checks import Check, best_chance, run_check
from game.dot_dungeon.events import Met
from game.dot_dungeon.fights import number_appearing, play_fight
from game.dot_dungeon.quest import Quest, at_least, choose, host_rolls
from game.dot_dungeon.rewards import grant, roll_loot
from game.dot_dungeon.state import DotState, Meeting, Mood
from game.dot_dungeon.tables import BACKUP_ON, HOST_DICE, look_up, tables
from game.engine.events import Said
from game.engine.requests import TEAM, Asking, Option, Roll, Step
from game.engine.words import Phrase

REACTIONS: dict[str, Mood] = {
    "1-2": "angry",
    "3-8": "wary",
    "9-14": "calm",
    "15-19": "curious",
    "20+": "kind",
}
ENCOUNTER_FROM = {"island": 10, "world": 11}
SPEECH_BONUS = 2
SLIP_PAST, CHAT = Check(("sneak", "speech"), (8,)), Check(("speech",), (8,), is_safe=True)
_WAYS: dict[Mood, tuple[str, ...]] = {
    "angry": (),
    "wary": ("slip",),
    "calm": ("walk",),
    "curious": ("walk", "chat"),
    "kind": ("accept",),
    "friendly": ("greet",),
}
_ART = {"slip": "skill-sneak", "walk": "act-walk", "chat": "skill-speech", "accept": "act-chest"}
_ART |= {"greet": "act-parley", "fight": "act-attack"}


def check_for_encounter(quest: Quest) -> Step:
    """The book's second d12 is rolled only when the first calls for it."""
    need = at_least(Phrase("need.encounter"), ENCOUNTER_FROM[quest.state.region])
    if need.is_met_by((yield from host_rolls("encounter", HOST_DICE["encounter"], need=need))):
        yield from random_encounter(quest)


def random_encounter(quest: Quest) -> Step:
    state = quest.state
    if state.sky.is_eclipse and quest.mark("eclipse"):
        yield from meet(quest, tables().eclipse_encounter)
        return
    (face,) = yield from host_rolls("who", HOST_DICE["who"])
    kind = who_turns_up(state, face)
    if breed(kind).backup and (yield from host_rolls("backup", HOST_DICE["backup"])) == (
        BACKUP_ON,
    ):
        kind = breed(kind).backup
    yield from meet(quest, kind)


def who_turns_up(state: DotState, face: int) -> str:
    table, here = tables(), state.hex_at(state.cell)
    if face == 12 and state.sky.weather == "lightning":
        return table.lightning_encounter
    rows = table.terrains[here.terrain].encounters if here else table.island_encounters
    return look_up(table.dungeon_encounters if state.is_delving else rows, face)


def meet(quest: Quest, kind: str, *, is_hostile: bool = False) -> Step:
    state, block = quest.state, breed(kind)
    count = yield from number_appearing(state, kind)
    mood: Mood = "friendly" if block.gift else "angry"
    if not (block.gift or is_hostile):
        mood = yield from _roll_reaction(state, block.name)
    is_boss = block.boss or (count == 1 and len(block.sets) > 1)
    quest.emit(Met(Meeting(kind, count, mood)))
    if block.text:
        quest.emit(Said(block.text))
    quest.remark(f"mood.{mood}")
    ways = [*_WAYS[mood], *["fight"] * (not block.no_fight)]
    offers = [_option(state, way) for way in ways]
    if is_boss and not (block.no_challenge or block.no_fight):
        offers.append(challenge_option("challenge", kind))
    answer = yield choose("meet", None, offers, mob=block.name_for(count))
    if (yield from _leads_to_fight(quest, kind, answer)):
        yield from play_fight(quest, [Troop(kind, count, is_boss)])
    quest.emit(Met(None))


def _roll_reaction(state: DotState, name: str) -> Asking[Mood]:
    bonus = SPEECH_BONUS if any("speech" in hero.skills for hero in state.heroes) else 0
    prompt = Phrase("roll.reaction")
    roll = Roll(
        "reaction", TEAM, prompt, HOST_DICE["reaction"], roller=name, bonus=bonus, is_hosted=True
    )
    return look_up(REACTIONS, roll.total((yield roll)))


def _option(state: DotState, way: str) -> Option:
    check = {"slip": SLIP_PAST, "chat": CHAT}.get(way)
    odds = best_chance(state, check.skills, check.against) if check else None
    label, note = Phrase(f"meet.{way}.name"), Phrase(f"meet.{way}.note")
    return Option(way, label, note, f"dot/{_ART[way]}", chance=odds)


def _leads_to_fight(quest: Quest, kind: str, answer: str) -> Asking[bool]:
    block, is_won = breed(kind), True
    match answer:
        case "fight":
            return True
        case "challenge":
            yield from play_challenge(quest, kind)
            return False
        case "slip" | "chat":
            check = SLIP_PAST if answer == "slip" else CHAT
            is_won = yield from run_check(quest, check._replace(rival=block.name))
    quest.remark(f"meet.{answer}.{'done' if is_won else 'failed'}")
    if answer == "greet" and block.gift:
        yield from grant(quest, block.gift, why=block.name)
    elif answer in ("chat", "accept") and is_won:
        yield from roll_loot(quest, None, 1)
    return answer == "slip" and not is_won
