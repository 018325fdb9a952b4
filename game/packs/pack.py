"""A pack that has been read, and the notes made about one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from yaml import Node

from game.engine.errors import BadFile
from game.engine.yaml_file import place

MOST_LISTED = 200


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    note: str
    folder: Path
    games: tuple[str, ...]  # the ids of those it changes
    # By content name, such as `cloud_dungeon/rats`.
    files: Mapping[str, Node] = field(default_factory=dict, compare=False, repr=False)
    # The program's name for each picture, by every way that the pack may spell it.
    pictures: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    remarks: tuple[str, ...] = field(default=(), compare=False, repr=False)
    digest: str = ""  # changes when it is edited


@dataclass
class Findings:
    """Problems stop a pack from being used, and remarks don't. Each starts with `file:line`."""

    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def refuse(self, where: Node | Path, cause: str) -> None:
        self._add(f"{_spelled(where)}: {cause}")

    def remark(self, where: Node | Path, message: str) -> None:
        if len(self.remarks) < MOST_LISTED:
            self.remarks.append(f"{_spelled(where)}: {message}")

    def include(self, error: BadFile) -> None:
        for problem in str(error).splitlines():
            self._add(problem)

    def raise_problems(self) -> None:
        if self.problems:
            raise BadFile("\n".join(sorted(dict.fromkeys(self.problems), key=_by_place)))

    def _add(self, problem: str) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MOST_LISTED:
            raise TooManyProblems(
                "\n".join([*self.problems, "There may be more. Mend these first."])
            )


class TooManyProblems(BadFile):
    """Looking further would take long, and help nobody."""


def _spelled(where: Node | Path) -> str:
    return f"{where}:1" if isinstance(where, Path) else place(where)


def _by_place(problem: str) -> tuple[str, int]:
    file, _, line = problem.partition(": ")[0].rpartition(":")
    return file, int(line) if line.isdecimal() else 0
