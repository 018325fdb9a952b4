"""How a game says that a saved table is not one that its rules could have reached."""

from collections.abc import Collection, Iterable

from game.engine.errors import quoted


def require(is_so: object, subject: str) -> None:
    if not is_so:
        raise ValueError(f"something is wrong with {subject}")


def require_known(kind: str, ids: Iterable[str], known: Collection[str]) -> None:
    for it in ids:
        if it not in known:
            raise ValueError(f"something is wrong with its {kind}s: there is no {quoted(it)}")
