"""Prove that a story's paragraphs can be reached, by reading it in many orders until they are.

A trial keeps and loses keywords exactly as a game does, and has as many turns. It may pass or
fail any test as it likes, and is never short of money or far from a location.
"""

from random import Random

from game.engine.story_checks import Reach
from game.sleeping_gods.atlas import places_in
from game.sleeping_gods.party import new_state
from game.sleeping_gods.state import ACTIONS
from game.sleeping_gods.storybook import Paragraph, storybook

MOST_TRIALS = 300  # for one voyage
_LONGEST_READING = 100  # paragraphs, as choices may go round in a circle


def prove_reach(mode: str, wanted: set[str], proven: Reach) -> None:
    """Add all that trials reach to `proven`, stopping once that holds the `wanted` paragraphs."""
    luck = Random(mode)
    for _ in range(MOST_TRIALS):
        if wanted <= proven.paragraphs:
            return
        _Trial(mode, luck, proven).sail()


class _Trial:
    def __init__(self, mode: str, luck: Random, proven: Reach) -> None:
        self._state, self._luck, self._proven = new_state(mode), luck, proven
        self._is_over = False

    def sail(self) -> None:
        """Some crews explore with every action and follow their quests, and some barely do."""
        voyage, luck, events = self._state.voyage, self._luck, storybook().events
        zeal, purpose = luck.choice((0.05, 0.3, 1, 1)), luck.random()
        self._read(voyage.opening)
        for passes, reading in enumerate(voyage.readings):
            for tier in voyage.tiers:
                self._read(luck.choice([key for key, it in events.items() if it.tier == tier]))
                self._take_actions(zeal, purpose)
            if luck.random() < 0.1:
                self._read(luck.choice((voyage.towed, voyage.sunk)))
            is_last = passes + 1 == len(voyage.readings)
            self._read(reading, (voyage.beaten or voyage.sunk) if is_last else "")
            self._take_actions(0 if is_last else zeal, purpose)

    def _take_actions(self, zeal: float, purpose: float) -> None:
        places, luck = places_in(self._state.mode), self._luck
        for _ in range(ACTIONS):
            if luck.random() < zeal:
                quests = [storybook().quests[it].to for it in self._state.quests]
                leads = [it for it in quests if it in places and luck.random() < purpose]
                self._read(luck.choice(leads or places))

    def _read(self, key: str, if_beaten: str = "") -> None:
        for _ in range(_LONGEST_READING):
            if self._is_over or not key:
                return
            self._proven.paragraphs.add(key)
            paragraph = storybook().paragraphs[key]
            if turn := next((it for it in paragraph.redirect if it.is_open(self._state.has)), None):
                key = turn.goto
            else:
                self._play(paragraph)
                key = paragraph.goto or self._choose(key, paragraph, if_beaten)

    def _play(self, paragraph: Paragraph) -> None:
        state, self._is_over = self._state, paragraph.ending is not None
        if effects := paragraph.effects:
            kept = [it for it in state.keywords if it not in (*effects.lose, *effects.gain)]
            state.keywords = [*kept, *effects.gain]
            for held, prize in ((state.totems, effects.totem), (state.cards, effects.card)):
                held += [prize] * bool(prize and prize not in held)
            self._proven.keywords.update(state.keywords, state.totems, state.cards)

    def _choose(self, key: str, paragraph: Paragraph, if_beaten: str) -> str:
        """Take a way that no trial has taken yet, if there is one."""
        state = self._state
        ways = [
            (to, f"{key}/{name}" if choice.once and is_success else "")
            for name, choice in paragraph.choices_by_id.items()
            if choice.is_open(state.has) and f"{key}/{name}" not in state.done
            for to, is_success in (
                (choice.goto or choice.pass_, True),
                (if_beaten if choice.fight else choice.fail, False),
            )
            if to
        ]
        if not ways:
            return ""
        to, done = self._luck.choice(
            [it for it in ways if it[0] not in self._proven.paragraphs] or ways
        )
        state.done += [done] * bool(done)
        return to
