"""Shorten a long list of options, for a game whose texts have a `terminal.menu`."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Choose, Option
from game.engine.words import Texts, phrase


class Menu(NamedTuple):
    whole: Choose  # all that may be typed. Its numbers start with those of `brief`
    brief: Choose  # what is listed until a player asks for more

    @property
    def folded(self) -> int:
        return len(self.whole.options) - len(self.brief.options)


def has_menus(texts: Texts) -> bool:
    return "terminal.menu.more" in texts


def menu_list(texts: Texts, name: str) -> tuple[str, ...]:
    return texts.entries.get(f"terminal.menu.{name}", ())


def menu_of(request: Choose, texts: Texts) -> Menu:
    if not has_menus(texts):
        return Menu(request, request)
    is_open = request.topic in menu_list(texts, "unfolded-at")
    folded, explained = () if is_open else menu_list(texts, "folded"), menu_list(texts, "explained")

    def is_listed(option: Option) -> bool:
        return option.verb not in folded if option.reason is None else option.verb in explained

    labels = Counter(texts.spell(it.label) for it in request.offers)
    offers = [_reworded(it, texts, labels[texts.spell(it.label)] > 1) for it in request.offers]
    listed = tuple(filter(is_listed, offers))
    whole = replace(request, offers=(*listed, *(it for it in offers if not is_listed(it))))
    brief = replace(request, offers=listed)
    return Menu(whole, brief if brief.options else whole)


def _reworded(option: Option, texts: Texts, is_twin: bool) -> Option:
    """Every option gets a number, as no board with squares is shown."""
    label = option.label
    if (key := f"terminal.menu.label-of.{option.verb}") in texts:
        label = phrase(key, label=label)
    if is_twin and option.piece.isdecimal():
        label = phrase("terminal.menu.twin", label=label, n=int(option.piece) + 1)
    return replace(option, label=label, cell=None, path=())
