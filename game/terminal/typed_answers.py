"""Work out what a player meant by what they typed."""

import re

from game.engine.errors import BadAnswer, quoted
from game.engine.requests import Answer, Cell, Choose, Faces, Option, Request, Roll
from game.engine.spelling import as_id
from game.engine.words import Texts
from game.terminal.menus import Menu, has_menus, menu_of
from game.terminal.storyteller import how_to_answer, numbered

_NUMBER = re.compile(r"-?\d{1,9}")
_WORD = re.compile(r"[^\W_]+")
_COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def understand(typed: str, request: Request, texts: Texts) -> Answer:
    """Turn a typed line into an answer for the match. Raises BadAnswer."""
    if isinstance(request, Choose):
        return find_option(typed, request, texts).id
    if isinstance(request, Roll):
        return _faces(typed, request, texts)
    # Quotes let a hero be called Quit or Help.
    is_quoted = len(typed) > 1 and typed[0] == typed[-1] == '"' and typed.count('"') == 2
    return typed[1:-1] if is_quoted else typed


def find_step(typed: str, request: Choose, start: Cell | None, texts: Texts) -> Option | None:
    """Find the move of one square that a direction names, if it is one. Raises BadAnswer."""
    word = as_id(typed).removeprefix("move-").removeprefix("go-")
    way = next((way for way in _COMPASS if word in (way, way[0])), None)
    if way is None or start is None or not any(it.verb == "move" for it in request.offers):
        return None
    square = start[0] + _COMPASS[way][0], start[1] + _COMPASS[way][1]
    for option in request.options:
        if option.path == (square,):
            return option
    raise BadAnswer(texts("terminal.no-step", way=way, how=how_to_answer(request)))


def find_option(typed: str, request: Choose, texts: Texts) -> Option:
    """Find a legal option by its number, id, label or board space. Raises BadAnswer."""
    menu = menu_of(request, texts)
    if not typed and len(menu.brief.options) == 1:
        return menu.brief.options[0]
    request = menu.whole
    options = numbered(request)
    number = typed.rstrip(".)")
    if _NUMBER.fullmatch(number) and 1 <= int(number) <= len(options):
        return options[int(number) - 1]
    how = how_to_answer(request)
    named = [offer for offer in request.offers if _has_id(offer, typed)] or [
        offer for offer in request.offers if _is_called(offer, typed, texts)
    ]
    if not named and has_menus(texts):
        named = _mentioning(typed, menu, texts)
    named = [offer for offer in named if offer.reason is None] or named[:1]
    # A square alone means moving there, though other options may aim at it.
    moves = [offer for offer in named if offer.path]
    named = moves if len(moves) == 1 else named
    if len(named) > 1 and (has_menus(texts) or any(offer.cell for offer in named)):
        raise BadAnswer(texts("terminal.which", ids=", ".join(offer.id for offer in named)))
    if len(named) != 1:
        unknown = texts("terminal.unknown", answer=quoted(typed), how=how)
        raise BadAnswer(unknown if typed else texts.spell(how))
    if (reason := named[0].reason) is not None:
        raise BadAnswer(texts("terminal.refused", label=named[0].label, reason=reason))
    return named[0]


def _mentioning(typed: str, menu: Menu, texts: Texts) -> list[Option]:
    """Find the options with these whole words in their id or label, the listed ones first."""
    words = _words(typed)
    if not any(map(str.isalpha, words)) or len(words.strip()) < 2:
        return []
    for request in (menu.brief, menu.whole):
        names = {it.id: _words(it.id) + _words(texts.spell(it.label)) for it in request.offers}
        if found := [it for it in request.offers if words in names[it.id]]:
            return found
    return []


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "


def _has_id(option: Option, typed: str) -> bool:
    """A space will do for a colon or comma: `attack goblin 1` is `attack:goblin-1`."""
    return as_id(re.sub("[:,]", " ", option.id)) == as_id(re.sub("[:,]", " ", typed))


def _is_called(option: Option, typed: str, texts: Texts) -> bool:
    if option.cell and option.verb == as_id(typed):
        return True
    if option.cell and typed.replace(" ", "") == ",".join(map(str, option.cell)):
        return True
    return as_id(texts.spell(option.label)) == as_id(typed)


def _faces(typed: str, request: Roll, texts: Texts) -> Faces:
    words = typed.replace(",", " ").replace("+", " ").split()
    if len(words) != len(request.dice) or not all(map(_NUMBER.fullmatch, words)):
        how = how_to_answer(request)
        raise BadAnswer(texts("terminal.wrong-dice", n=len(request.dice), how=how))
    return tuple(map(int, words))
