"""The sensible bot. It sees only the table, and never reads ahead in the storybook."""

from collections.abc import Callable

from game.engine.requests import Choose, Option
from game.sleeping_gods import bot_care, bot_challenges, bot_fights, bot_routes
from game.sleeping_gods.state import GodsState

Policy = Callable[[GodsState, Choose], Option | None]

_POLICIES: dict[str, Policy] = {
    **bot_care.POLICIES,
    **bot_challenges.POLICIES,
    **bot_fights.POLICIES,
    **bot_routes.POLICIES,
}
_UNHURRIED = ("room", "action")  # the topics at which it looks after the crew first


def sensible(view: GodsState, request: Choose) -> str:
    chore = bot_care.chore(view, request) if request.topic in _UNHURRIED else None
    return (chore or _POLICIES[request.topic](view, request) or request.options[0]).id
