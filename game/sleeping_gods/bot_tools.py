"""Small ways for the bot to look through a request."""

from collections.abc import Callable, Iterable

from game.engine.requests import Choose, Option
from game.sleeping_gods.cast import powers
from game.sleeping_gods.spending import synergy_power
from game.sleeping_gods.traits import Use


def legal(request: Choose, *ids: str) -> Option | None:
    """Give the first of these that may be picked."""
    return next((it for key in ids if (it := request.offer(key)) and not it.reason), None)


def best(options: Iterable[Option], score: Callable[[Option], float]) -> Option | None:
    return max(options, key=score, default=None)


def own(request: Choose) -> list[Option]:
    """List the options that spend nothing of another player's."""
    return [it for it in request.options if request.seat is None or it.seat in (None, request.seat)]


def with_use(options: Iterable[Option], *uses: Use) -> list[tuple[Option, int]]:
    """List the powers and synergy tokens with these uses, each with its amount, cheapest first."""
    found = [
        (it, powers()[it.piece] if it.verb == "use" else synergy_power(it.piece))
        for it in options
        if it.verb in ("use", "synergy")
    ]
    found.sort(key=lambda pair: pair[0].price)
    return [(it, power.amount) for it, power in found if power.use in uses]
