"""A condition as the form edits it: facts, each named by its key, that must all be so or not so."""

from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.bag_of_dungeon.orders import Condition, Facts


class Clause(NamedTuple):
    value: Any
    is_so: bool = True


def _given(condition: Condition | None) -> dict[str, Any]:
    facts = asdict(condition) if isinstance(condition, Facts) else {}
    return {key: value for key, value in facts.items() if value is not None}


def clauses_of(condition: Condition) -> dict[str, Clause] | None:
    """Give None for a condition that only a file can hold."""
    given = _given(condition)
    denial = given.pop("not_", None)
    clauses = {key: Clause(value) for key, value in given.items()}
    for denied in () if denial is None else _given(denial).get("any", (denial,)):
        clauses |= {key: Clause(value, False) for key, value in _given(denied).items()}
    is_plain = not clauses.keys() & {"any", "not_"} and condition_of(clauses) == condition
    return clauses if is_plain else None


def condition_of(clauses: dict[str, Clause]) -> Condition:
    keys = [key for key in Facts.__struct_fields__ if key in clauses]
    given = {key: clauses[key].value for key in keys if clauses[key].is_so}
    denied = tuple(Facts(**{key: clauses[key].value}) for key in keys if not clauses[key].is_so)
    if denied:
        given["not_"] = Facts(any=denied) if denied[1:] else denied[0]
    return Facts(**given) if given else True
