"""The peaceful way past a boss: three checks won before three are lost."""

from game.dot_dungeon.atlas import HEAD_START
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.checks import Check, pick_skill, run_check
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.events import ChallengeChanged
from game.dot_dungeon.fights import take_spoils
from game.dot_dungeon.quest import Quest
from game.dot_dungeon.rewards import luckiest
from game.dot_dungeon.state import CHALLENGE_LENGTH, Challenge
from game.dot_dungeon.traits import STAT_OF
from game.engine.requests import Asking, Option
from game.engine.words import Phrase, Words, phrase


def challenge_option(option_id: str, kind: str, reason: Words | None = None) -> Option:
    note = phrase("challenge.note", dice=spell_dice(breed(kind).sets[0]))
    label = Phrase("challenge.name")
    return Option(option_id, label, note, "dot/act-challenge", reason, piece=kind)


def play_challenge(quest: Quest, kind: str, *, has_head_start: bool = False) -> Asking[bool]:
    state, block = quest.state, breed(kind)
    tally = Challenge(kind, has_head_start + (HEAD_START in state.keywords))
    quest.set_keyword(HEAD_START, is_on=False)
    quest.emit(ChallengeChanged(tally))
    quest.remark("challenge.begins", mob=block.name)
    while max(tally.wins, tally.losses) < CHALLENGE_LENGTH:
        skill = yield from pick_skill(state, block.sets[0], tally.last_stat)
        check = Check((skill,), block.sets[0], rival=block.name, allows_noclip=False)
        is_won = yield from run_check(quest, check)
        tally = Challenge(kind, tally.wins + is_won, tally.losses + (not is_won), STAT_OF[skill])
        quest.emit(ChallengeChanged(tally))
        quest.remark(f"skill.{skill}.wins" if is_won else "challenge.slip", mob=block.name)
    is_won = tally.wins == CHALLENGE_LENGTH
    quest.remark("challenge.won" if is_won else "challenge.lost", mob=block.name)
    quest.emit(ChallengeChanged(None))
    if is_won:
        yield from take_spoils(quest, [(luckiest(state).seat, kind)])
    return is_won
