"""Read a YAML file, however it was saved, into nodes that keep their text and line."""

import codecs
import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from game.engine.errors import BadFile, quoted, system_words

MAX_BYTES = 2_000_000
MAX_DEPTH = 30
MAX_NODES = 200_000  # counted with aliases expanded
MAX_LETTERS = 4_000_000  # likewise

_CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|bool|null|seq|map)")
# A value is read by the type it is meant to have, so the parser need not guess at one.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class EmptyFile(BadFile):
    """A file holds nothing but comments."""


class TooBig(BadFile):
    """A file is past a limit."""


class _NamedText(io.StringIO):
    """The parser marks every node with its stream's name."""

    def __init__(self, text: str, name: str) -> None:
        super().__init__(text, newline="")
        self.name = name


def read_nodes(path: Path) -> yaml.Node:
    return parse_nodes(_read_text(path), path)


def read_built_in(path: Path) -> yaml.Node:
    """Read a file that comes with the game. It needs no weighing, which would double the time."""
    return parse_nodes(_read_text(path), path, is_trusted=True)


@cache
def kept_built_in(path: Path) -> yaml.Node:
    """Like `read_built_in`, for work with packs, which goes over the same files many times."""
    return read_built_in(path)


def place(node: yaml.Node, below: int = 0) -> str:
    """Say where a node was written, as `file:line`."""
    return f"{node.start_mark.name}:{node.start_mark.line + 1 + below}"


def parse_nodes(text: str, path: Path | str, *, is_trusted: bool = False) -> yaml.Node:
    """`path` is what messages call the text. Raises BadFile."""
    _check_characters(path, text)
    try:
        if not is_trusted:
            Scales().add(text, path)
        root: yaml.Node | None = yaml.compose(_NamedText(text, str(path)), _LOADER)
    except yaml.MarkedYAMLError as error:
        raise BadFile(_syntax_message(path, text, error)) from None
    except (yaml.YAMLError, ValueError) as error:  # libyaml lets some decoding errors through
        raise BadFile(f"{path}: this is not valid YAML ({error}).") from None
    if root is None:
        raise EmptyFile(f"{path}: the file is empty.")
    return root


def is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"{path}: can't be read: {system_words(error)}.") from None
    except ValueError:
        raise BadFile(f"{quoted(path)} is not a file's name.") from None
    if len(data) > MAX_BYTES:
        raise BadFile(f"{path}: the file is larger than {MAX_BYTES // 1_000_000} MB.")
    for encoding in _likely_encodings(data):
        try:
            # Word processors put no-break spaces where people typed spaces, and text that
            # comes from a Mac may have its accents apart from their letters.
            return unicodedata.normalize("NFC", data.decode(encoding).replace("\xa0", " "))
        except UnicodeDecodeError:
            continue
    raise BadFile(f"{path}: this is not a text file. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be",) if data[0] == 0 else ("utf-16-le",)
    return "utf-8-sig", "cp1252"


def _check_characters(path: Path | str, text: str) -> None:
    if "\0" in text:
        raise BadFile(f"{path}: this is not a text file. Save it as UTF-8.")
    if text.startswith("{\\rtf"):
        raise BadFile(f"{path}: this is rich text. Save it as plain text.")
    if stray := _CONTROL.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise BadFile(f"{path}:{line}: the character {quoted(stray[0])} is not allowed.")


class Scales:
    """Weigh YAML without building it, as aliases let a small file stand for a huge one."""

    def __init__(self, longest_text: int = MAX_BYTES, widest: int = MAX_NODES) -> None:
        self._longest_text, self._widest = longest_text, widest
        self._nodes = self._letters = 0

    def add_file(self, path: Path) -> None:
        """Raises TooBig. Anything else that is wrong with the file is left for reading it."""
        try:
            self.add(_read_text(path), path)
        except TooBig:
            raise
        except (BadFile, yaml.YAMLError, ValueError):
            pass

    def add(self, text: str, path: Path | str) -> None:
        weights: dict[str | None, tuple[int, int]] = {}  # by anchor
        opened: list[_Opened] = [_Opened(None, 0, 0)]
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.CollectionEndEvent):
                done = opened.pop()
                weights[done.anchor] = self._nodes - done.nodes, self._letters - done.letters
            elif isinstance(event, yaml.NodeEvent):
                cause = self._add_node(event, opened, weights)
                if cause or getattr(event, "tag", None):
                    where = f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}"
                    if cause:
                        raise TooBig(f"{where}: {cause}")
                    _check_tag(getattr(event, "tag", ""), where)

    def _add_node(
        self,
        event: yaml.NodeEvent,
        opened: list["_Opened"],
        weights: dict[str | None, tuple[int, int]],
    ) -> str | None:
        """Say which limit this node passes, if any."""
        opened[-1].width += 1
        if opened[-1].width > 2 * self._widest:  # a key and its value are two nodes
            return f"more than {self._widest:,} entries in one place."
        nodes, letters = 1, 0
        if isinstance(event, yaml.ScalarEvent):
            nodes, letters = weights[event.anchor] = 1, len(event.value)
            if letters > self._longest_text:
                return f"this is longer than {self._longest_text:,} letters."
        elif isinstance(event, yaml.AliasEvent):
            is_loop = any(it.anchor == event.anchor for it in opened)
            nodes, letters = (MAX_NODES, 0) if is_loop else weights.get(event.anchor, (1, 0))
        elif len(opened) > MAX_DEPTH:
            return f"nested more than {MAX_DEPTH} levels deep."
        else:
            opened.append(_Opened(event.anchor, self._nodes, self._letters))
        self._nodes += nodes
        self._letters += letters
        if self._nodes > MAX_NODES:
            return f"more than {MAX_NODES:,} entries, counting aliases."
        return (
            f"more than {MAX_LETTERS:,} letters, counting aliases."
            if self._letters > MAX_LETTERS
            else None
        )


@dataclass(slots=True)
class _Opened:
    """A list or mapping that is being weighed, and the totals when it began."""

    anchor: str | None
    nodes: int
    letters: int
    width: int = 0


def _check_tag(tag: str, where: str) -> None:
    if not _PLAIN_TAG.fullmatch(tag):
        shown = quoted(tag.replace("tag:yaml.org,2002:", "!!"))
        raise BadFile(f"{where}: tags such as {shown} are not allowed; put text in quotes.")


def _syntax_message(path: Path | str, text: str, error: yaml.MarkedYAMLError) -> str:
    number = error.problem_mark.line if error.problem_mark else 0
    line = "".join(text.splitlines()[number : number + 1])
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return f"{path}:{number + 1}: the line is indented with a tab; use spaces."
    if line.startswith("```"):
        return f"{path}:{number + 1}: a line of backticks is not YAML; take it out."
    cause = " ".join(filter(None, (error.context, error.problem)))
    is_stray_colon = "mapping values" in cause and line.count(": ") > 1
    advice = " Put quotes around text that has a colon in it." if is_stray_colon else ""
    begun = error.context_mark.line if error.context_mark else max(0, number - 1)
    if any(re.match(r" *[\w-]+:\S", it) for it in text.splitlines()[begun : number + 1]):
        advice = " Put a space after each key's colon."
    if re.search(r": +(\{\w+\}|[\"'*&@`%])", line):
        advice = advice or " Put single quotes around text that starts with a mark, such as `{`."
    return f"{path}:{number + 1}: this is not valid YAML ({cause}).{advice}"
