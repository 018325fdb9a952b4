"""Work out an element's style from its attributes, the style sheets and its `style`."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from assets.pack_art.elements import Element, too_much
from assets.pack_art.limits import LONGEST_VALUE, MOST_STYLE_RULES

Style = dict[str, str]

INHERITED = frozenset(
    [
        "color",
        "fill",
        "fill-opacity",
        "fill-rule",
        "stroke",
        "stroke-opacity",
        "stroke-width",
        "stroke-dasharray",
        "stroke-linecap",
        "stroke-linejoin",
        "visibility",
        "paint-order",
        "marker",
        "marker-start",
        "marker-mid",
        "marker-end",
    ]
)
_KNOWN = INHERITED | {
    "opacity",
    "display",
    "clip-path",
    "mask",
    "filter",
    "mix-blend-mode",
    "stop-color",
    "stop-opacity",
    "transform",
}
_MOST_MATCHES = 200_000
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SELECTOR = re.compile(r"(?:\*|[\w-]+)?(?:[.#][\w-]+){0,8}")
_PART = re.compile(r"[.#]?[\w-]+")


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    parts: frozenset[str]
    style: Style


class Styles:
    def __init__(self, elements: list[Element], remark: Callable[[int, str], None]) -> None:
        self._remark = remark
        self._rules: dict[str, list[_Rule]] = defaultdict(list)  # by a part that they need
        self._rule_count = self._match_count = 0
        for element in elements:
            if element.tag == "style":
                self._read_sheet(element)
        self.of = {element: self._own_style(element) for element in elements}

    def _read_sheet(self, sheet: Element) -> None:
        depth, head = 0, ""
        pieces = re.finditer(r"([^{}]*)([{}]|\Z)", _COMMENT.sub("", "".join(sheet.text)))
        for piece in pieces:
            text, brace = piece.groups()
            if brace == "{" and depth == 0:
                statements, _, head = text.rpartition(";")
                if "@import" in statements:
                    self._remark(sheet.line, "Styles from another file are left out.")
            elif brace == "}" and depth == 1 and not head.strip().startswith("@"):
                self._add(head, _declarations(text), sheet.line)
            depth = max(0, depth + (1 if brace == "{" else -1))
            self._count_rule(sheet.line, brace == "}" or depth > 1)

    def _count_rule(self, line: int, count: int) -> None:
        self._rule_count += count
        if self._rule_count > MOST_STYLE_RULES:
            raise too_much(f"over {MOST_STYLE_RULES:,} style rules", line)

    def _add(self, selectors: str, style: Style, line: int) -> None:
        self._count_rule(line, selectors.count(","))
        for selector in map(str.strip, selectors.split(",") if style else ()):
            if not _SELECTOR.fullmatch(selector):
                self._remark(line, "Only styles for a plain tag, class or id are used.")
                continue
            parts = _PART.findall(selector)
            rank = selector.count("#"), selector.count("."), len(parts), self._rule_count
            self._rules[parts[-1] if parts else "*"].append(_Rule(rank, frozenset(parts), style))

    def _own_style(self, element: Element) -> Style:
        given = element.attributes
        style = {key: value.strip() for key, value in given.items() if key in _KNOWN}
        classes = (f".{name}" for name in given.get("class", "").split())
        parts = {"*", element.tag, f"#{given.get('id')}", *classes}
        rules = [rule for part in parts for rule in self._rules.get(part, ())]
        self._match_count += len(rules)
        if self._match_count > _MOST_MATCHES:
            raise too_much("too many style rules for each shape", element.line)
        for rule in sorted(rules, key=lambda rule: rule.rank):
            if rule.parts <= parts:
                style |= rule.style
        style |= _declarations(_COMMENT.sub("", given.get("style", "")))
        if any(len(value) > LONGEST_VALUE for value in style.values()):
            raise too_much(f"a style or transform over {LONGEST_VALUE} letters long", element.line)
        return {key: value for key, value in style.items() if value not in ("", "inherit")}


def _declarations(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in text.split(";") if declaration)
    return {
        name: value.replace("!important", "").strip()
        for key, _, value in pairs
        if (name := key.strip().lower()) in _KNOWN
    }
