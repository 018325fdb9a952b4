"""Lay out a position from a small map, and play it with typed dice and rigged draws.

A map has a word for each cell, with (0, 0) at the top left:

    S start   . plain   $ item   ^ spikes   * rocks   ~ pool   - no tile
    M5 an undrawn lair   m5 one whose monster is slain   rat a lair with that monster
    red-dragon the guarded exit   E the exit once she is slain

A tile has four doors, or those after a slash (`./ns`). A leading `?` hides it.
"""

from dataclasses import replace
from itertools import count

import yaml

from game.bag_of_dungeon.events import Skipped
from game.bag_of_dungeon.monsters import new_monster
from game.bag_of_dungeon.numbers import full_ap
from game.bag_of_dungeon.party import new_hero, new_state
from game.bag_of_dungeon.report import turn_report
from game.bag_of_dungeon.tiles import Tile
from game.engine.chance import Chance
from game.engine.match import Match
from game.engine.requests import Shuffle
from game.engine.settings import Settings
from game.registry import find_game

KINDS = {"S": "start", ".": "plain", "$": "item", "^": "spikes", "*": "rocks", "~": "pool"}
DOORS = {"n": 1, "e": 2, "s": 4, "w": 8}
BETRAYAL = {"has_betrayal": True, "is_ring_in_play": True}


def at(where, **changes):
    """Stand a hero on a cell, or on a column of the top row, and change their card."""
    return {"at": (where, 0) if isinstance(where, int) else where, **changes}


def with_luck(asking, seed):
    """Run a rule that asks only for shuffles, and give its result."""
    chance, answer = Chance(seed), None
    while True:
        try:
            shuffle = asking.send(answer)
        except StopIteration as finished:
            return finished.value
        answer = chance.order(shuffle.count, shuffle.take)


def _rigged_step(state, settings, emit):
    """Every draw takes the first thing in the bag."""
    step, answer = find_game("bag").step(state, settings, emit), None
    while True:
        try:
            request = step.send(answer)
        except StopIteration:
            return
        is_draw = isinstance(request, Shuffle)
        answer = list(range(request.count))[: request.take] if is_draw else (yield request)


def _tile(state, word, cell, serial):
    name, _, doors = word.removeprefix("?").partition("/")
    tile = Tile(f"map-{serial}", "lair", sum(DOORS[door] for door in doors or "nesw"), at=cell)
    if name in KINDS:
        tile.kind = KINDS[name]
    elif name[1:].isdigit():
        tile.number, tile.is_spent = int(name[1:]), name[0] == "m"
    else:
        tile.is_spent = True
        tile.monster = None if name == "E" else new_monster(state, name)
        if name in ("E", "red-dragon"):
            tile.kind, tile.number = "exit", 12
            state.is_dragon_slain = name == "E"
    return tile


class Table:
    """Heroes are seated in the order given, and the first is to play. Bags start empty."""

    mode = "table"

    def __init__(self, plan, *, items=(), monsters=(), tiles=(), floor=None, state=None, **heroes):
        start, serials = new_state(self.mode), count()
        start.heroes = [new_hero(hero_id, seat) for seat, hero_id in enumerate(heroes)]
        for y, row in enumerate(plan.strip().splitlines()):
            for x, word in enumerate(row.split()):
                if word != "-":
                    tile = _tile(start, word, (x, y), next(serials))
                    tile.items = list((floor or {}).get((x, y), ()))
                    (start.hidden if word[0] == "?" else start.tiles).append(tile)
        starts = [tile.at for tile in start.tiles if tile.kind == "start"]
        for hero, card in zip(start.heroes, heroes.values(), strict=True):
            hero.start, hero.ap = starts[hero.seat % len(starts)], full_ap(start, hero)
            for name, value in (card if isinstance(card, dict) else at(card)).items():
                setattr(hero, name, value)
        start.item_bag, start.monster_bag, start.tile_bag = [*items], [*monsters], [*tiles]
        start.tiles_left = len(start.hidden or tiles)
        start.round, start.order = 1, list(range(len(heroes)))
        start.waiting = [hero.seat for hero in start.inside]
        if not start.is_postal:
            start.turn = start.waiting.pop(0)
        for name, value in (state or {}).items():
            setattr(start, name, value)
        settings = Settings(
            game="bag",
            players=len(heroes),
            seed=0,
            difficulty="gentle" if start.is_gentle else "standard",
            mode=self.mode,
            dice="real",
        )
        self.match = Match(replace(find_game("bag"), step=_rigged_step), settings, start)
        self.events = []

    def __getitem__(self, hero_id):
        return self.view.hero(hero_id)

    def play(self, *answers):
        """Answer with ids and faces. `events` is all that came of them."""
        self.events = [event for answer in answers for event in self.match.answer(answer)]
        return self

    def fight(self, ours, theirs):
        return self.play("fight", ours, theirs)

    @property
    def request(self):
        return self.match.request

    @property
    def asked(self):
        """The request's topic, and the id of the hero who is to answer."""
        seat = self.request.seat
        return self.request.topic, None if seat is None else self.view.heroes[seat].id

    @property
    def view(self):
        return self.match.view()

    @property
    def hero(self):
        return self.view.heroes[0]

    @property
    def log(self):
        return "\n".join(self.match.log())

    def tile(self, x, y=0):
        return self.view.tile((x, y))

    def legal(self, verb=""):
        return {option.id for option in self.request.options if option.id.startswith(verb)}

    def why_not(self, option_id):
        return self.request.offer(option_id).reason.key.removeprefix("barred.")

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


class Post(Table):
    mode = "postal"

    def orders(self, *rolls, **plans):
        """Hand in everyone's orders, as YAML, and then roll. A hero with none does nothing."""
        heroes = [self.view.heroes[seat].id for seat in self.view.waiting]
        assert set(plans) <= set(heroes)
        return self.play(*(yaml.safe_load(plans.get(it, "{}")) for it in heroes), *rolls)

    @property
    def skipped(self):
        """The reason for each step that was just skipped."""
        return [it.why.key.removeprefix("barred.") for it in self.happened(Skipped)]

    @property
    def report(self):
        return turn_report(self.view, self.match.chapter(), self.match.texts)
