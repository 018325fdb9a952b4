"""Start anywhere with made heroes, and play with typed dice.

Unless a test says otherwise, a hero has Build d20, Hands d12, Presence d10, Meta d8, Tilt d6 and
RNG d4, and no respawns, so that a lost contest asks nothing.
"""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

from game.dot_dungeon.atlas import troop_in
from game.dot_dungeon.battle import Troop
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.encounters import meet
from game.dot_dungeon.fight_events import MobsJoined
from game.dot_dungeon.fights import play_fight
from game.dot_dungeon.quest import Quest
from game.engine.match import Match
from game.engine.requests import Choose, Roll
from game.engine.settings import Settings
from game.registry import find_game

NOT_IN_SETUP_FILES = ("statuses", "boon")
HIGH_ROLLS = ("initiative", "morale", "tilt")
USUAL_ANSWERS = {"prepare": "ready", "hit": "take", "lucky": "keep"}


def _read_setup(page, heroes, mode):
    cards = [
        {"respawns": 0} | {key: it for key, it in hero.items() if key not in NOT_IN_SETUP_FILES}
        for hero in heroes
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "setup.yaml"
        path.write_text(json.dumps({"page": page, "heroes": cards}))
        state, _ = find_game("dot").read_setup(path, len(heroes), mode)
    for hero, card in zip(state.heroes, heroes, strict=True):
        hero.statuses, hero.boon = dict(card.get("statuses", {})), card.get("boon", 0)
    return state


class Table:
    """`changes` are fields of the state. A `rule` is played as soon as the party has arrived."""

    def __init__(self, page, *heroes, gentle=False, mode="island", rule=None, **changes):
        state, game = _read_setup(page, heroes or [{}], mode), find_game("dot")
        for name, value in changes.items():
            setattr(state, name, [*state.keywords, *value] if name == "keywords" else value)
        rules = [rule] if rule else []

        def step(state, settings, emit):
            if state.at and rules:
                return rules.pop()(Quest(state, settings, emit))
            return game.step(state, settings, emit)

        settings = Settings(
            game="dot",
            players=len(state.heroes),
            seed=0,
            difficulty="gentle" if gentle else "standard",
            mode=mode,
            dice="real",
        )
        self.match = Match(replace(game, step=step), settings, state)
        self.events = list(self.match.events)

    def play(self, *answers):
        """Answer with ids, a die's face, or a tuple of faces."""
        for answer in answers:
            self.events += self.match.answer([answer] if isinstance(answer, int) else answer)
        return self

    def roll(self, *, is_high):
        return self.play(tuple(sides if is_high else 1 for sides in self.request.dice))

    def _contest(self, *, is_won):
        while self.request.is_opposed:
            self.skill = self.request.prompt.blanks["what"].key.split(".")[1]
            self.roll(is_high=is_won)
        self.faced = self.dice
        return self.roll(is_high=not is_won)

    def win(self):
        """Roll our highest against their lowest, and note the `skill` and the dice `faced`."""
        return self._contest(is_won=True)

    def lose(self):
        return self._contest(is_won=False)

    def finish(self):
        """Win every contest, and roll ones for the rest, until the party is free to choose."""
        while (request := self.request) and request.topic not in ("page", "camp", "meet"):
            if isinstance(request, Choose):
                self.play(USUAL_ANSWERS.get(request.topic, request.options[0].id))
            else:
                self.roll(is_high=request.is_opposed or request.topic in HIGH_ROLLS)
        return self

    def go(self, x, y):
        """Walk to a hex that is on the map already, and meet nobody."""
        return self.play(f"go:{x},{y}", 1)

    def sleep(self):
        """Camp and wake up. The dragon swoops on Hafgan's Hall, or the sky is clear."""
        self.play(*["camp"] * (self.topic == "page"), "sleep", (3, 4))
        if isinstance(self.request, Roll):
            self.play(2 if self.topic == "swoop" else (3, 4, 10))
        return self

    @property
    def request(self):
        return self.match.request

    @property
    def topic(self):
        return self.request.topic

    @property
    def asked(self):
        return self.request.topic, self.request.seat

    @property
    def dice(self):
        """What is to be rolled, as in `d20+d4+2`."""
        return spell_dice(self.request.dice, self.request.bonus)

    @property
    def view(self):
        return self.match.glimpse()

    @property
    def hero(self):
        return self.view.heroes[0]

    @property
    def sync(self):
        return self.view.sync

    @property
    def mobs(self):
        """Each mob's current set."""
        return [spell_dice(mob.sets[0]) for mob in self.view.fight.mobs.values()]

    @property
    def foes(self):
        """Every troop that has started a fight, as in `2 skeleton`."""
        troops = [it.mobs for it in self.happened(MobsJoined) if it.how == "start"]
        return [f"{len(mobs)} {mobs[0].kind}" for mobs in troops]

    @property
    def log(self):
        return "\n".join(self.match.log())

    def legal(self, verb=""):
        return {option.id for option in self.request.options if option.id.startswith(verb)}

    def why_not(self, option_id):
        return self.request.offer(option_id).reason.key.removeprefix("barred.")

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def fight(mobs, *heroes, page="hex-3", is_early=True, **changes):
    """Start a fight with `2 goblin, 1 wolf`, and play on until there is a choice or a strike."""
    troops = [Troop(kind, int(count)) for count, kind in map(troop_in, mobs.split(", "))]
    table = Table(page, *heroes, rule=lambda quest: play_fight(quest, troops), **changes)
    while is_early is not None and table.topic == "initiative":
        table.roll(is_high=is_early)
    return table


def meeting(kind, *heroes, page="hex-3", **changes):
    return Table(page, *heroes, rule=lambda quest: meet(quest, kind), **changes)
