"""Write to, and read from, a console that may not know every character."""

import errno
import io
import math
import os
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

WIDEST = 88
NARROWEST = 30

_GUTTER, _SHORTEST_COLUMN = 3, 3
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "–": "-", "—": "--", "×": "x"}


def show(text: str = "", end: str = "\n") -> None:
    with writing_out():
        print(_fit_encoding(text, getattr(sys.stdout, "encoding", None)), end=end)


def flush() -> None:
    with writing_out():
        print(end="", flush=True)


@contextmanager
def writing_out() -> Iterator[None]:
    """Raise BrokenPipeError for a closed pipe, which Windows calls an invalid argument."""
    try:
        yield
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
        raise


def warn(text: str) -> None:
    print(_fit_encoding(text, getattr(sys.stderr, "encoding", None)), file=sys.stderr)


def show_wrapped(text: str, indent: int = 0, hanging: int = 0) -> None:
    """Show each line of `text` as a paragraph."""
    wrapper = textwrap.TextWrapper(
        _width(), " " * indent, " " * (indent + hanging), break_on_hyphens=False
    )
    for paragraph in text.splitlines():
        show(wrapper.fill(paragraph))


def show_columns(entries: list[str], indent: int, hanging: int) -> None:
    """Show a long list in columns, read downward, if its entries are short enough."""
    step = max(map(len, entries), default=0) + _GUTTER
    columns = min((_width() - indent + _GUTTER) // step, len(entries) // _SHORTEST_COLUMN)
    if columns < 2:
        for entry in entries:
            show_wrapped(entry, indent, hanging)
        return
    rows = math.ceil(len(entries) / columns)
    for row in range(rows):
        show(" " * indent + "".join(it.ljust(step) for it in entries[row::rows]).rstrip())


def _width() -> int:
    return max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns - 1))


def clear() -> bool:
    """Wipe a terminal, with what has scrolled off it. Say False if there is none."""
    if not (sys.stdout and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        flush()  # or a secret still in the buffer would show after the wipe
        os.system("cls")
    else:
        show(_CLEAR, end="")
    return True


def read_line(prompt: str) -> str | None:
    """Read what a player types, or None at the end of input."""
    show(prompt, end="")
    flush()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        # Undecodable bytes then make one bad answer, not a crash.
        sys.stdin.reconfigure(errors="surrogateescape")
    line = sys.stdin.readline() if sys.stdin else ""
    if not (line and sys.stdin.isatty()):
        show()  # nobody's Enter ended the prompt's line
    return _as_utf8(line).removeprefix("\ufeff").strip() if line else None


def _as_utf8(line: str) -> str:
    """Read a line as UTF-8 if it is. Python on Windows takes any pipe for the old code page."""
    try:
        return line.encode(sys.stdin.encoding or "utf-8", "surrogateescape").decode()
    except UnicodeError:
        return line


def _fit_encoding(text: str, encoding: str | None) -> str:
    """Swap each character that the console lacks for the nearest plain one."""
    if encoding is None or _can_encode(text, encoding):
        return text
    return "".join(c if _can_encode(c, encoding) else _plain(c) for c in text)


def _can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _plain(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN.get(character) or unaccented or "?"
