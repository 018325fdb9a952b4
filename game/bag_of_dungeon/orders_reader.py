"""Read orders from data, text or a file, and say where each problem is."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from yaml import MappingNode, Node, SequenceNode

from game.bag_of_dungeon.orders import Plan
from game.bag_of_dungeon.orders_checks import Place, Problem, find_problems
from game.bag_of_dungeon.orders_shape import Pairs, Shaper
from game.engine.content import MAX_PROBLEMS
from game.engine.errors import BadAnswer, BadFile, quoted
from game.engine.spelling import as_id
from game.engine.yaml_file import is_blank, parse_nodes, read_nodes

_LONGEST_PLACE = 120


class OrdersReader(NamedTuple):
    party: tuple[str, ...]
    names: tuple[str, ...]
    seat: int
    turn: int

    def read_answer(self, answer: object) -> Plan:
        """Take a mapping, or its text in JSON or YAML. Raises BadAnswer."""
        is_typed = True
        if isinstance(answer, str):
            answer, is_typed = _parse(answer)
        plan, problems, _ = self._read(answer, is_typed=is_typed)
        if problems:
            raise BadAnswer("\n".join(f"{_spell(it.place)}: {it.cause}" for it in problems))
        return plan

    def read_file(self, path: Path) -> Plan:
        """Raises BadFile."""
        root = read_nodes(path)
        plan, problems, positions = self._read(_plain(root), is_typed=False)
        if problems:
            found = sorted((_line(root, positions[place]), cause) for place, cause in problems)
            raise BadFile("\n".join(f"{path}:{line}: {cause}" for line, cause in found))
        return plan

    def _read(
        self, data: object, *, is_typed: bool
    ) -> tuple[Plan, list[Problem], dict[Place, tuple[int, ...]]]:
        # A hero's own name will do for their id, unless it is another hero's id.
        named = zip(map(as_id, self.names), self.party, strict=True)
        ids = {name: hero for name, hero in named if name not in self.party}
        shaper = Shaper(ids, is_typed=is_typed)
        plan = shaper.plan_of(data)
        problems = find_problems(plan, self.party, self.seat, self.turn)
        if shaper.problems:
            # A stand-in, and whatever holds it, has had its complaint already.
            muddled = {place for it in shaper.problems for place in (it.place, it.place[:-1])}
            clear = shaper.positions.keys() - muddled
            problems = shaper.problems + [it for it in problems if it.place in clear]
        return plan, problems[:MAX_PROBLEMS], shaper.positions


def _parse(text: str) -> tuple[object, bool]:
    """Give the data, and whether it was JSON."""
    try:
        return json.loads(text, object_pairs_hook=Pairs), True
    except (ValueError, RecursionError):
        pass
    try:
        return _plain(parse_nodes(text, "orders")), False
    except BadFile as error:
        raise BadAnswer(str(error)) from None


def _plain(node: Node) -> Any:
    if isinstance(node, MappingNode):
        return Pairs((_plain(key), _plain(value)) for key, value in node.value)
    if isinstance(node, SequenceNode):
        return [_plain(entry) for entry in node.value]
    return None if is_blank(node) else node.value


def _line(node: Node, position: tuple[int, ...]) -> int:
    start = node
    for index in position:
        is_mapping, entry = isinstance(node, MappingNode), node.value[index]
        start, node = entry if is_mapping else (entry, entry)
    return start.start_mark.line + 1


def _spell(place: Place) -> str:
    steps = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place)
    return quoted(f"orders{steps}", _LONGEST_PLACE)
