"""Read XML into a tree with line numbers. Nothing outside the file is ever opened."""

import codecs
import re
from dataclasses import dataclass, field
from xml.parsers import expat

from assets.pack_art.limits import DEEPEST, MOST_ATTRIBUTES, MOST_ELEMENTS, MOST_SVG_BYTES
from assets.pack_art.model import Refusal

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>\n]*>")
_SIMPLIFY = "Simplify it, or export it as PNG."


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    parent: "Element | None"
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


def too_much(what: str, line: int) -> Refusal:
    return Refusal(f"This picture has {what}. {_SIMPLIFY}", line)


def read_elements(data: bytes) -> list[Element]:
    """List every element in order, the root first."""
    if len(data) > MOST_SVG_BYTES:
        raise Refusal(f"This SVG is over {MOST_SVG_BYTES // 10**6} MB. {_SIMPLIFY}")
    if data.startswith(b"\x1f\x8b"):
        raise Refusal("This is a compressed SVG. Save it as plain SVG.")
    text = _DECLARATION.sub(r"\1", _decoded(data))
    try:
        elements = _Builder(text).build()
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        message = f"This SVG is damaged or cut short ({cause}). Save or download it again."
        raise Refusal(message, error.lineno) from None
    if elements[0].tag != "svg":
        raise Refusal("This is not an SVG picture inside. It may be a saved web page.")
    return elements


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # only names can be affected, and all alike


class _Builder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._references = text.count("&")
        self._parser = expat.ParserCreate()
        self._elements: list[Element] = []
        self._open: list[Element] = []
        self._prefix = ""

    def build(self) -> list[Element]:
        parser = self._parser
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        parser.EntityDeclHandler = self._check_entity
        parser.AttlistDeclHandler = self._refuse_defaults
        parser.Parse(self._text, True)
        return self._elements

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        line = self._parser.CurrentLineNumber
        if len(self._elements) >= MOST_ELEMENTS:
            raise too_much(f"over {MOST_ELEMENTS:,} elements", line)
        if len(self._open) >= DEEPEST:
            raise too_much(f"groups nested over {DEEPEST} deep", line)
        if len(attributes) > MOST_ATTRIBUTES:
            raise too_much(f"an element with over {MOST_ATTRIBUTES} attributes", line)
        for key, value in list(attributes.items()):
            if key.startswith("xmlns:") and value == _SVG_NAMESPACE:
                self._prefix = f"{key.removeprefix('xmlns:')}:"
            elif key.endswith(":href"):
                attributes.setdefault("href", value)
        parent = self._open[-1] if self._open else None
        element = Element(tag.removeprefix(self._prefix), attributes, line, parent)
        if parent:
            parent.children.append(element)
        self._elements.append(element)
        self._open.append(element)

    def _check_entity(self, _name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator abbreviates its namespaces and styles with entities of plain text.
        is_plain = not is_parameter and value is not None and not re.search("[&<]", value)
        if not is_plain or len(value or "") * self._references > MOST_SVG_BYTES:
            raise Refusal(
                "This SVG has an entity that points to another file, or grows too large. "
                "Save it as plain SVG.",
                self._parser.CurrentLineNumber,
            )

    def _refuse_defaults(
        self, _tag: str, _key: str, _kind: str, default: str | None, *_: object
    ) -> None:
        # A default is copied to every element, so a small file could fill the memory.
        if len(default or "") * MOST_ELEMENTS > MOST_SVG_BYTES:
            raise too_much("too long a default in its DOCTYPE", self._parser.CurrentLineNumber)
