"""Lay out a position and play it with scripted dice. Squares are those of the scenario's map."""

from game.dungeon_crawl import events
from game.dungeon_crawl.dungeon import Dungeon
from game.dungeon_crawl.exploring import open_door
from game.dungeon_crawl.party import descend, new_hero, new_state
from game.engine.match import Match
from game.engine.settings import Settings
from game.registry import find_game

HEROES = ("smackalot", "chunk", "fleming", "facepunch")
HALLWAY, DINING_HALL, STORAGE, TOMB = ([(3, 12), (5, 7), (8, 2), (13, 6)][:n] for n in (1, 2, 3, 4))
HIT, MISS = 4, 3


def position(doors=(), *, monsters=None, difficulty="gentle", mode="tomb", **heroes):
    """Open `doors` and stand each hero on a square, with the first one to play.

    `monsters` says which are left and where; without it, all are where they were revealed.
    """
    settings = Settings(
        game="crawl", players=len(heroes), seed=0, difficulty=difficulty, mode=mode, dice="real"
    )
    state = new_state(mode)
    state.heroes = [new_hero(hero_id, seat) for seat, hero_id in enumerate(heroes)]
    dungeon = Dungeon(state, settings, lambda event: event.apply(state))
    descend(dungeon)
    for door in doors:
        open_door(dungeon, state.heroes[0], door)
    for hero in state.heroes:
        hero.at = heroes[hero.id]
    if monsters is not None:
        state.monsters = [monster for monster in state.monsters if monster.id in monsters]
        for monster in state.monsters:
            monster.at = monsters[monster.id]
    events.TurnBegan(0, 1).apply(state)
    return state, settings


class Table:
    def __init__(self, *doors, first=None, state=None, **layout):
        """`first` and `state` hold changes to the first hero and to the state."""
        start, settings = position(*doors, **layout)
        for thing, changes in ((start.heroes[0], first), (start, state)):
            for name, value in (changes or {}).items():
                setattr(thing, name, value)
        self.match = Match(find_game("crawl"), settings, start)
        self.events = []

    def play(self, *answers):
        """Answer with ids and faces. `events` is all that came of them."""
        self.events = [event for answer in answers for event in self.match.answer(answer)]
        return self

    def roll(self, *successes):
        """Answer each of the next rolls with this many dice that only just succeed."""
        happened = []
        for count in successes:
            faces = [HIT] * count + [1] * (len(self.request.dice) - count)
            happened += self.match.answer(faces)
        self.events = happened
        return self

    @property
    def request(self):
        return self.match.request

    @property
    def view(self):
        return self.match.view()

    @property
    def hero(self):
        return self.view.heroes[0]

    @property
    def legal(self):
        return [option.id for option in self.request.options]

    @property
    def monsters(self):
        return {monster.id: monster.at for monster in self.view.monsters}

    def why_not(self, option_id):
        return self.request.offer(option_id).reason.key.removeprefix("barred.")

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def duel(hero, monster="goblin-1", **options):
    """Stand a hero in the tomb, with one monster to the south."""
    return Table(TOMB, monsters={monster: (10, 9)}, **{hero: (10, 8)}, **options)


def quiet(doors, **options):
    return Table(doors, monsters={}, **options)
