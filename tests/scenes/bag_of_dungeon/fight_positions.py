"""Games that the sensible bot has played up to a fight, or to the end."""

from game.engine.requests import Choose
from game.sitting import Sitting
from game.starting import new_match


def played_until(is_there, seeds=range(1, 60), **options):
    """Give the first seed's game that reaches a position."""
    for seed in seeds:
        match = new_match("bag", seed=seed, **options)
        while match.request and not is_there(match):
            match.let_bot_answer()
        if is_there(match):
            return Sitting(match, is_resumed=True)
    raise AssertionError("No game got there.")


def offering(topic, verb=""):
    def is_there(match):
        request = match.request
        if not isinstance(request, Choose) or request.topic != topic:
            return False
        return not verb or any(option.verb == verb for option in request.options)

    return is_there
