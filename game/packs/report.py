"""What `check` says about packs, and games, that can be played."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.box import read_box
from game.engine.audit import Audit
from game.engine.errors import BadFile
from game.packs.building import look_over
from game.packs.layout import game_of
from game.packs.merging import Change
from game.packs.pack import Pack
from game.packs.stacking import open_stack
from game.registry import FOLDERS

_MOST_NAMED = 6
_PLURALS = {"hero": "heroes", "ability": "abilities", "enemy": "enemies"}


def check_packs(folders: Sequence[Path]) -> list[str]:
    """Sum up what packs do. Raises BadFile, listing every problem."""
    try:
        stack = open_stack(folders)
    except BadFile as error:
        # A heading lets every problem start its own line, where editors look for `file:line`.
        heading = "this needs mending:\n" if re.match(r".+?:[0-9]+: ", str(error)) else ""
        raise BadFile(f"{heading}{error}") from None
    lines = [*stack.remarks]
    for pack, changes in zip(stack.packs, stack.changes, strict=True):
        lines += _summary(pack, changes)
    return lines + stack.proofs


def check_game(game: str) -> list[str]:
    """Look over a game's built-in content. Raises BadFile."""
    look_over(game, audit := Audit())
    if audit.problems:
        raise BadFile("\n".join(audit.problems))
    return [*audit.remarks, f"{read_box(game).title} is ready to play.", *audit.proofs]


def _summary(pack: Pack, changes: list[Change]) -> Iterator[str]:
    yield f"The pack “{pack.name}” is ready to play."
    groups: dict[tuple[str | None, str, str], list[str]] = {}
    for change in changes:
        noun = change.noun or f"in {change.file.rpartition('/')[2]}.yaml"
        groups.setdefault((game_of(change.file), change.verb, noun), []).append(change.id)
    order = [*FOLDERS, None]
    for (game, verb, noun), ids in sorted(groups.items(), key=lambda it: order.index(it[0][0])):
        named = ", ".join(ids[:_MOST_NAMED]) + (", …" if len(ids) > _MOST_NAMED else "")
        where = read_box(game).title if game else "Every game"
        yield f"  {where}: {verb} {_counted(noun, len(ids))}: {named}"


def _counted(noun: str, count: int) -> str:
    if noun.startswith("in "):
        return noun
    return f"{count:,} {noun if count == 1 else _PLURALS.get(noun, f'{noun}s')}"
