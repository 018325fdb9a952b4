"""The rules of every game. Nothing here needs a screen.

The names in `__all__` are the public API, described in docs/api.md. All else is internal.
"""

from typing import TYPE_CHECKING

from game.engine.errors import BadAnswer, BadFile, BadInput, BadSettings

__all__ = ["BadAnswer", "BadFile", "BadInput", "BadSettings", "Match", "games", "load", "start"]

if TYPE_CHECKING:
    from game.api import Match, games, load, start
else:
    # Every launch imports this package, so the API waits until it is asked for.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from game import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
