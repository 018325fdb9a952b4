"""Play The Cloud Dungeon from a described position, with dice that the test calls out."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.events import Invited
from game.engine.requests import Choose
from game.starting import new_match

TEAM = None


def start(page, heroes=1, *, marks=(), difficulty="gentle", seed=0, **facts):
    """Open the book at a page.

    A fact is a key of a setup file's hero: `gold=3` for everyone, or `gold=[3, 0]` seat by seat,
    which also sets the party's size. What is left out is 6 in each stat, 8 health and nothing else.
    """
    count = next((len(fact) for fact in facts.values() if isinstance(fact, list)), heroes)
    described = [
        {key: fact[seat] if isinstance(fact, list) else fact for key, fact in facts.items()}
        for seat in range(count)
    ]
    with TemporaryDirectory() as folder:
        setup = Path(folder, "setup.yaml")
        setup.write_text(json.dumps({"page": page, "marks": marks, "heroes": described}))
        return Script(
            new_match("cloud", setup=setup, seed=seed, difficulty=difficulty, real_dice=True)
        )


def create(players=1, presets=(), mode=None):
    """Start a new game, at character creation."""
    return Script(
        new_match("cloud", players=players, presets=presets, mode=mode, seed=0, real_dice=True)
    )


def request_words(request):
    """List all that a request could put before a player."""
    words, needs = [request.prompt], [getattr(request, "need", None)]
    for offer in request.offers if isinstance(request, Choose) else ():
        words += [offer.label, offer.note, offer.reason]
        needs.append(offer.need)
    return [*filter(None, words), *(need.label for need in needs if need)]


class Script:
    def __init__(self, match):
        self.match = match
        self.seats = []  # who gave each answer so far
        self.events = list(match.events)

    # Answering

    def choose(self, *answers):
        """Answer one request after another."""
        for answer in answers:
            self._answer(answer)

    def roll(self, *faces):
        """Answer one request, with a face for each of its dice."""
        self._answer(faces)

    def roll_each(self, *faces):
        """Answer several requests for a single die."""
        for face in faces:
            self.roll(face)

    def succeed(self, times=1):
        for _ in range(times):
            self.roll(1, 1)

    def fail(self, times=1):
        for _ in range(times):
            self.roll(6, 6)

    def _answer(self, answer):
        match = self.match
        assert match.request, "The game is already over."
        self.seats.append(match.request.seat)
        self.events += match.answer(answer)
        # Whatever a test is about, the position must stay sound and its words must exist.
        match.game.check(match.view(), match.settings)
        match.log()
        for words in request_words(match.request) if match.request else ():
            match.texts.spell(words)

    # The request

    @property
    def asked(self):
        return self.match.request.topic, self.match.request.seat

    @property
    def options(self):
        return [option.id for option in self.match.request.options]

    @property
    def barred(self):
        return {o.id: self.match.texts.spell(o.reason) for o in self.match.request.barred}

    @property
    def need(self):
        """The stat being rolled, and the highest total that succeeds."""
        return self.match.request.need.stat, self.match.request.need.target

    @property
    def hint(self):
        return self.match.hint()

    # The table

    @property
    def page(self):
        return self.match.page

    @property
    def result(self):
        return self.match.result

    @property
    def view(self):
        return self.match.view()

    @property
    def marks(self):
        return self.view.marks

    def each(self, fact):
        """List a fact about the heroes, seat by seat."""
        return [getattr(hero, fact) for hero in self.view.heroes]

    def seats_in(self, kind):
        """List whom the events of one kind were about, in order."""
        return [event.seat for event in self.events if isinstance(event, kind)]

    @property
    def invited_to_draw(self):
        return self.seats_in(Invited)
