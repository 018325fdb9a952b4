"""How a game says that a saved table is not one that its rules could have reached."""

from collections.abc import Container, Iterable

from game.engine.errors import quoted

MOST = 1_000_000  # of anything counted


def require(is_so: object, subject: str) -> None:
    if not is_so:
        raise ValueError(f"something is wrong with {subject}")


def require_known(kind: str, ids: Iterable[object], known: Container[object]) -> None:
    for it in ids:
        if it not in known:
            raise ValueError(f"something is wrong with its {kind}s: there is no {quoted(it)}")
