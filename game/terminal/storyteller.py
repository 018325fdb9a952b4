"""Show a match as text: the story as it happens, the table, and each request."""

from collections.abc import Iterable
from copy import deepcopy
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from game.engine.events import USUAL_SIDES, Ended, Event, Invited, PageTurned, Rolled, Said
from game.engine.match import Match
from game.engine.requests import Cell, Choose, Need, Option, Orders, Request, Roll, Text
from game.engine.words import Texts, Words, percent, phrase
from game.terminal.console import show, show_columns, show_wrapped
from game.terminal.menus import has_menus, menu_list, menu_of


class Storyteller:
    def __init__(self, match: Match[Any], texts: Texts) -> None:
        self._match = match
        self._texts = texts
        self._view = deepcopy(match.opening)
        self._shown_status: list[str] = []
        self._has_offered_more = False  # on this page

    def say(self, key: str, /, **blanks: Words | int) -> None:
        show_wrapped(self._texts(f"terminal.{key}", **blanks))

    # The story

    def begin(self) -> None:
        self._title(f"{self._view.page}.title")
        self.tell(self._match.events)

    def pick_up(self) -> None:
        """Join a match in the middle, after a resume or an undo."""
        self._view = self._match.view()
        result = self._match.result
        self._title(f"ending.{result}.title" if result else f"{self._match.page}.title")
        self.tell(self._match.narration)

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            page = self._view.page
            event.apply(self._view)
            if isinstance(event, PageTurned) and event.page != page:
                self._turn_to(event.page)
            elif isinstance(event, Ended):
                self._title(f"ending.{event.result}.title")
            elif line := self._texts.spell(self._describe(event) or ""):
                indent = 0 if isinstance(event, Said) else 2
                show_wrapped(line, indent, hanging=indent)

    def _describe(self, event: Event) -> Words | None:
        if isinstance(event, Invited) and event.seat not in self._match.settings.bots:
            name = self._view.name_of_subject(event.subject)
            return phrase("terminal.draw", name=name, prompt=event.prompt)
        words = event.describe(self._view)
        if isinstance(event, Rolled) and words is not None:
            return self._tell_roll(event, words)
        return words

    def _tell_roll(self, rolled: Rolled, result: Words) -> Words:
        roll = rolled.request
        if roll.is_hosted and roll.against is not None:
            margin = roll.against - roll.total(rolled.faces)
            verdict = "won" if margin > 0 else "lost" if margin else "tied"
            key = f"terminal.contest.{verdict}"
            return phrase(key, result=result, ours=roll.against, n=abs(margin))
        prompt = self._texts.spell(roll.prompt)
        key = "terminal.asked-and-rolled" if prompt.endswith((".", "!", "?")) else "terminal.rolled"
        return phrase(key, prompt=prompt, result=result)

    def _turn_to(self, page: str) -> None:
        shown, recaps = self._shown_status, menu_list(self._texts, "whole-table-at")
        self._title(f"{page}.title")
        if recaps and page not in recaps:
            self._shown_status = shown

    def _title(self, key: str) -> None:
        show(f"\n=== {self._texts(key)} ===\n")
        self._has_offered_more = False
        self.forget_status()

    # The table

    def forget_status(self) -> None:
        self._shown_status = []

    def show_status(self, *, only_changes: bool) -> None:
        status = self._match.game.status(self._view, self._texts)
        entries = [e for e in status if not (only_changes and e in self._shown_status)]
        self._shown_status = status
        if entries:
            show()
        for entry in entries:
            show_wrapped(entry, indent=4, hanging=2)

    def show_help(self) -> None:
        request, subject = self._match.request, self._match.page
        if isinstance(request, Choose):
            (subject,) = menu_list(self._texts, f"help-at.{request.topic}") or (subject,)
        for key in (f"rules.{subject}", "rules.basics", "terminal.commands"):
            show()
            show_wrapped(self._texts(key), hanging=2)

    # The request

    def ask(self, request: Request) -> None:
        show()
        prompt = request.prompt
        if isinstance(request, Roll) and request.need:
            prompt = phrase("terminal.details", label=prompt, details=self._need(request.need))
        if isinstance(request, Roll) and request.bonus:
            prompt = phrase("terminal.bonus", prompt=prompt, n=request.bonus)
        if isinstance(request, Roll) and request.drops_lower:
            prompt = phrase("terminal.drops-lower", prompt=prompt)
        roller = request.roller if isinstance(request, Roll) else None
        self.say("ask", name=roller or self._view.name_of(request.seat), prompt=prompt)
        if not isinstance(request, Choose):
            show_wrapped(self._texts.spell(how_to_answer(request)), indent=2)
            return
        if has_menus(self._texts):
            self._list_briefly(request)
            return
        for verb, run in groupby(enumerate(numbered(request), 1), lambda entry: entry[1].verb):
            if (all_at_once := f"terminal.all-of.{verb}") in self._texts:
                self._list(phrase(all_at_once))
                continue
            for number, option in run:
                self._list(self._entry(number, option))
        if moves := [option for option in request.options if option.path]:
            self._list_moves(moves)
        self._list_barred(request)

    def show_more(self, request: Choose) -> None:
        whole = menu_of(request, self._texts).whole
        self._list_in_columns(whole)
        for option in whole.barred:
            label = self._option(replace(option, price=0))  # the reason usually gives it
            self._list(phrase("terminal.barred", label=label, reason=option.reason or ""))

    def _list_briefly(self, request: Choose) -> None:
        menu = menu_of(request, self._texts)
        self._list_in_columns(menu.brief)
        self._list_barred(menu.brief)
        if menu.folded and not self._has_offered_more:
            self._has_offered_more = True
            self._list(phrase("terminal.menu.more", n=menu.folded))

    def _list_in_columns(self, request: Choose) -> None:
        entries = [self._entry(number, it) for number, it in enumerate(request.options, 1)]
        show_columns(entries, indent=2, hanging=3)

    def _entry(self, number: int, option: Option) -> str:
        return self._texts("terminal.option", number=number, option=self._option(option))

    def _list_moves(self, moves: list[Option]) -> None:
        """There can be dozens, so they are listed by their squares, with any notes set apart."""
        by_note: dict[str, list[Cell]] = {}
        for move in moves:
            by_note.setdefault(self._texts.spell(move.note or ""), []).append(move.path[-1])
        for note, cells in sorted(by_note.items()):
            squares = " ".join(f"{x},{y}" for x, y in sorted(cells))
            key = "terminal.noted-moves" if note else "terminal.moves"
            self._list(phrase(key, note=note, squares=squares))

    def _list_barred(self, request: Choose) -> None:
        """Give each reason once. A barred verb speaks for all of its targets."""
        verbs = {option.id for option in request.barred}
        by_reason: dict[str, list[str]] = {}
        for option in request.barred:
            if option.id == option.verb or option.verb not in verbs:
                reason = self._texts.spell(option.reason or "")
                by_reason.setdefault(reason, []).append(self._texts.spell(option.label))
        for reason, labels in by_reason.items():
            self._list(phrase("terminal.barred", label=", ".join(labels), reason=reason))

    def _list(self, entry: Words) -> None:
        show_wrapped(self._texts.spell(entry), indent=2, hanging=3)

    def _option(self, option: Option) -> Words:
        key = f"terminal.price-of.{option.verb}"
        key = key if key in self._texts else "terminal.price"
        price = phrase(key, n=option.price) if option.price else None
        need = self._need(option.need) if option.need else None
        chance = None
        if option.chance is not None and "terminal.chance" in self._texts:
            chance = phrase("terminal.chance", n=percent(option.chance))
        parts = (self._texts.spell(it or "") for it in (price, option.note, need, chance))
        if not (details := list(filter(None, parts))):
            return option.label
        joined = "; ".join(detail.removesuffix(".") for detail in details)
        return phrase("terminal.details", label=option.label, details=joined)

    def _need(self, need: Need) -> Words:
        return phrase("terminal.need", label=need.label, target=need.wording)


def numbered(request: Choose) -> list[Option]:
    """List the options that get a number. A move is picked by its square instead."""
    return [option for option in request.options if not option.path]


def how_to_answer(request: Request) -> Words:
    if isinstance(request, Orders):
        return phrase("terminal.how-to.orders")
    if isinstance(request, Text):
        return phrase("terminal.how-to.text", default=request.default)
    if isinstance(request, Choose):
        count = len(numbered(request))
        if count < len(request.options):
            return phrase("terminal.how-to.choose-or-move", n=count)
        return phrase(f"terminal.how-to.{'choose' if count > 1 else 'choose-only'}", n=count)
    example = " ".join(str((2 + index) % sides + 1) for index, sides in enumerate(request.dice))
    if set(request.dice) == {USUAL_SIDES}:
        return phrase("terminal.how-to.roll", n=len(request.dice), example=example)
    dice = ", ".join(f"d{sides}" for sides in request.dice)
    return phrase("terminal.how-to.roll-sided", dice=dice, example=example)
