"""Lay out a table, and play it with rigged draws.

The events and enemies here stand in for the campaign's, so that tuning it changes no test.
With two players, seat 0 has Bram, Noor, Otto and Juno, and seat 1 has Pip, Wen, Moss and Fitz.
"""

import tempfile
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.engine.content import load
from game.engine.match import Match
from game.engine.requests import Shuffle
from game.engine.settings import Settings
from game.engine.story import Id
from game.registry import find_game
from game.sleeping_gods.cast import ability_deck
from game.sleeping_gods.effects import Effects, Pay
from game.sleeping_gods.enemies import Dream, dreams
from game.sleeping_gods.events import Read
from game.sleeping_gods.party import deal, new_state
from game.sleeping_gods.storybook import Happening, Paragraph, choices_at, storybook
from game.sleeping_gods.traits import Status

CREW = ("ida", "bram", "pip", "noor", "wen", "otto", "moss", "juno", "fitz")
ROOMS = ("bridge", "galley", "deck", "quarters", "sick-bay")
ALMOST_SUNK = dict.fromkeys(ROOMS, 2)


def _dream(defense, attack, *grid, **ability):
    numbers = {"defense": defense, "attack": attack, "grid": grid}
    return Dream(name="Dream", art="", ability=Effects(**ability) if ability else None, **numbers)


ENEMIES = {
    "bunny": _dream(3, 1, "H!", "*H"),
    "crab": _dream(5, 2, "!A!", "H.H", "-*-", ship=-1),
    "wasp": _dream(3, 1, "HAH", status=Status.VENOM),
    "wall": _dream(3, 3, "H*..H", "H*..H", "H...H", "H...H"),
    "islands": _dream(3, 1, "H-H"),
}
EVENTS = {
    f"{tier}-{n}": Happening(title="Calm", art="", tier=tier)
    for tier in ("mild", "perilous", "deadly")
    for n in range(1, 13)
}
EVENTS["mild-12"] = Happening(
    title="Leak", art="", tier="mild", each_turn=Effects(coins=-1), pay=Pay(materials=1)
)


def card(skill, nth=0):
    """Give the number of an ability card with this skill."""
    return [n for n, it in enumerate(ability_deck()) if it.skill == skill][nth]


def ill(*statuses, **board):
    return {"statuses": list(map(Status, statuses)), **board}


def only(crew_id, **board):
    """Give boards on which everyone else is out of health."""
    return {it: board if it == crew_id else {"health": 0} for it in CREW}


@cache
def _paragraphs(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "story.yaml"
        path.write_text(text)
        return load(path, dict[Id, Paragraph])


def _suspended(step):
    """Give the local names of each rule that is waiting for an answer."""
    frames = {}
    while step:
        frames[step.__name__], step = step.gi_frame.f_locals, step.gi_yieldfrom
    return frames


class Table:
    """Seat 0 is to play. Keywords are a crew member's board, or any field of the state.

    `fate` lists the next ability cards, by fate or by skill; `picks` the next search tokens and
    events. Any other draw takes the first thing left.
    """

    def __init__(
        self,
        stage="actions",
        *,
        players=2,
        mode="campaign",
        command=(),
        hands=(),
        fate=(),
        picks=(),
        story="{}",
        bots=(),
        **changes,
    ):
        self.fate, self.picks = list(fate), list(picks)
        self._story = dict.fromkeys(EVENTS, Paragraph()) | _paragraphs(story)
        state = new_state(mode)
        state.players, crew = deal([""] * players, [""] * players)
        state.crew = {it.id: it for it in crew}
        state.stage, state.turn, state.actions = stage, 1, 2
        for seat, player in enumerate(state.players):
            player.command = command[seat] if seat < len(command) else 0
            player.hand = list(hands[seat]) if seat < len(hands) else []
        for name, value in changes.items():
            if name in CREW:
                self._fill_in(state.crew[name], value)
            else:
                setattr(state, name, value)
        settings = Settings(
            game="gods", players=players, seed=0, difficulty="standard", mode=mode, bots=bots
        )
        game = replace(find_game("gods"), step=self._rigged_step)
        with self._content():
            self.match = Match(game, settings, state)
            self._follower = self.match.opening
            self.events = self._follow(self.match.events)

    @staticmethod
    def _fill_in(sailor, board):
        for name, value in board.items():
            if name == "health":
                sailor.damage = sailor.full_health - value
            else:
                setattr(sailor, name, value)

    @contextmanager
    def _content(self):
        with (
            patch.dict(storybook().paragraphs, self._story),
            patch.dict(storybook().events, EVENTS, clear=True),
            patch.dict(dreams(), ENEMIES),
        ):
            choices_at.cache_clear()
            try:
                yield
            finally:
                choices_at.cache_clear()

    def _rigged_step(self, state, settings, emit):
        game = find_game("gods")
        game.check(state, settings)
        game.check_snapshot(state)
        step, answer = game.step(state, settings, emit), None
        while True:
            try:
                request = step.send(answer)
            except StopIteration:
                return
            answer = self._draw(step, request) if isinstance(request, Shuffle) else (yield request)

    def _draw(self, step, shuffle):
        rules = _suspended(step)
        if "top_card" in rules and self.fate:
            wanted, pile = self.fate.pop(0), rules["pick_unseen"]["things"]
            return [[wanted in ability_deck()[it] for it in pile].index(True)]
        if "pick_unseen" in rules and "top_card" not in rules and self.picks:
            return [rules["pick_unseen"]["things"].index(self.picks.pop(0))]
        return list(range(shuffle.count))[: shuffle.take]

    def _follow(self, events):
        """Events alone must lead to the same table, and every word must have its text."""
        for event in events:
            event.apply(self._follower)
        assert self._follower == self.view
        self.match.log()
        if self.request:
            assert self.request.options
            self.match.texts.spell(self.request.prompt)
        return list(events)

    def play(self, *answers):
        """`events` is all that came of these answers."""
        with self._content():
            self.events = [it for said in answers for it in self._follow(self.match.answer(said))]
        return self

    def __getitem__(self, crew_id):
        return self.view.crew[crew_id]

    @property
    def view(self):
        return self.match.glimpse()

    @property
    def request(self):
        return self.match.request

    @property
    def topic(self):
        return self.request.topic

    @property
    def command(self):
        return [player.command for player in self.view.players]

    @property
    def hands(self):
        return [player.hand for player in self.view.players]

    @property
    def wounds(self):
        return {key: it.damage for key, it in self.view.crew.items() if it.damage}

    @property
    def fatigue(self):
        return {key: it.fatigue for key, it in self.view.crew.items() if it.fatigue}

    @property
    def statuses(self):
        return {key: it.statuses for key, it in self.view.crew.items() if it.statuses}

    @property
    def read(self):
        return [event.id for event in self.happened(Read)]

    def legal(self, verb):
        """Give the targets of the legal options with this verb."""
        return {it.id.partition(":")[2] for it in self.request.options if it.verb == verb}

    def why_not(self, option_id):
        reason = self.request.offer(option_id).reason
        self.match.texts.spell(reason)
        return reason.key.removeprefix("barred.")

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def exploring(story, **table):
    """Explore location 11, whose paragraphs these are."""
    return Table(story=story, **table).play("explore:11")


def suffering(effects, **table):
    return exploring(f'"11": {{effects: {effects}}}', **table)


def challenged(test, failure="{}", **table):
    """Stop where the crew are picked. Passing reads `yes`, and failing `no`."""
    story = f"""
        "11": {{choices: [{{label: Try, test: {{{test}}}, pass: "yes", fail: "no"}}]}}
        "yes": {{text: Passed.}}
        "no": {{effects: {failure}}}
    """
    return exploring(story, **table).play("do:1")


def fighting(enemies, **table):
    """Stop where the first fighter is picked. Winning reads `won`."""
    story = f"""
        "11": {{choices: [{{label: Fight, fight: [{enemies}], pass: won}}]}}
        won: {{text: Popped.}}
    """
    return exploring(story, **table).play("do:1")


def swing(crew_id, weapon="mop", at=0):
    return f"fighter:{crew_id}", f"attack:{at},{weapon}"


def covering(*cells, at=0):
    return [f"cover:{at},{across},{down}" for across, down in cells]
