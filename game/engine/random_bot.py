"""A player who picks any legal option. Its luck is its own, so it never disturbs the dice."""

from random import Random
from typing import Any

from game.engine.events import Event
from game.engine.match import Match
from game.engine.requests import Choose, Orders


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = Random(f"random bot {seed}")

    def answer(self, match: Match[Any]) -> list[Event]:
        """Answer the match's request, whoever's it is."""
        if isinstance(match.request, Choose):
            return match.answer(self._pick(match.request))
        if isinstance(match.request, Orders) and (scribble := match.game.random_orders):
            return match.answer(scribble(match.glimpse(), match.request, self._random))
        return match.let_bot_answer()

    def _pick(self, request: Choose) -> str:
        """Pick a verb and then its target, or forty moves would drown out one attack."""
        by_verb: dict[str, list[str]] = {}
        for offer in request.offers:
            if offer.reason is None:
                by_verb.setdefault(offer.verb, []).append(offer.id)
        ids = self._random.choice(list(by_verb.values()))
        return ids[0] if len(ids) == 1 else self._random.choice(ids)
