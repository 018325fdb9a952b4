"""Look a story over for broken references, endless loops, dead ends and what can't be reached."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from game.engine.audit import Part
from game.engine.errors import nearest, quoted, suggest
from game.engine.story import Choice, Gate, Paragraph

Book = Mapping[str, Paragraph[Any, Any]]


class Link(NamedTuple):
    keys: tuple[str | int, ...]  # where it is written, within its paragraph
    to: str
    gate: Gate | None = None


class Reach(NamedTuple):
    paragraphs: set[str]
    keywords: set[str]


def links_of(paragraph: Paragraph[Any, Any]) -> Iterator[Link]:
    """List the ways on, in the order in which they are tried."""
    for index, redirect in enumerate(paragraph.redirect):
        yield Link(("redirect", index, "goto"), redirect.goto, redirect)
    if paragraph.goto:
        yield Link(("goto",), paragraph.goto)
    for index, choice in enumerate(paragraph.choices):
        ways = {"goto": choice.goto, "pass": choice.pass_, "fail": choice.fail}
        yield from (Link(("choices", index, key), to, choice) for key, to in ways.items() if to)


def all_beyond(
    book: Book, starts: Iterable[str], follows: Callable[[Link], bool] = lambda link: True
) -> list[str]:
    """List `starts`, and then all that they lead to by the links that `follows`, nearest first."""
    keys = list(dict.fromkeys(starts))
    seen = set(keys)
    for key in keys:
        for link in links_of(book[key]):
            if link.to not in seen and follows(link):
                seen.add(link.to)
                keys.append(link.to)
    return keys


@dataclass(frozen=True)
class StoryCheck:
    book: Book
    part_of: Callable[[str], Part]  # finds a paragraph in its file

    def check_links(self) -> bool:
        """Say whether reading always gets somewhere. The other checks rely on that."""
        is_whole = True
        for key, paragraph in self.book.items():
            for link in links_of(paragraph):
                if link.to not in self.book:
                    cause = (
                        f"there is no paragraph {quoted(link.to)}; {suggest(link.to, self.book)}"
                    )
                    self.part_of(key).at(*link.keys).refuse(cause)
                    is_whole = False
        return is_whole and self._check_loops()

    def _check_loops(self) -> bool:
        unasked = {
            key: [link.to for link in links_of(paragraph) if not isinstance(link.gate, Choice)]
            for key, paragraph in self.book.items()
        }
        try:
            TopologicalSorter(unasked).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            path = " → ".join(loop if len(loop) < 8 else [*loop[:6], "…"])
            self.part_of(loop[0]).refuse(f"this can go round forever, with no choice: {path}.")
            return False
        return True

    def reach(
        self,
        starts: Callable[[Reach], Iterable[str]],
        given: Collection[str] = (),
        always: Collection[str] = (),
    ) -> Reach:
        """Find all that some party can read and gain, supposing that it never loses a keyword.

        `starts` lists the paragraphs that the rules open, once so much has been reached. A party
        may come by the keywords `given` in other ways, and has those in `always` throughout.
        """
        reach, size = Reach(set(), {*given, *always}), -1
        while size < (size := len(reach.paragraphs) + len(reach.keywords)):
            waiting, seen = [*starts(reach), *reach.paragraphs], set[str]()
            while waiting:
                if (key := waiting.pop()) not in seen:
                    seen.add(key)
                    waiting += self._visit(key, reach, always)
        return reach

    def _visit(self, key: str, reach: Reach, always: Collection[str]) -> list[str]:
        paragraph, onward = self.book[key], []
        reach.paragraphs.add(key)

        def may_open(gate: Gate | None) -> bool:
            if gate is None:
                return True
            return gate.has_needs(reach.keywords.__contains__) and not gate.is_shut(
                always.__contains__
            )

        for redirect in filter(may_open, paragraph.redirect):
            onward.append(redirect.goto)
            if redirect.has_needs(always.__contains__) and not redirect.lacks:
                return onward
        reach.keywords.update(paragraph.effects.gain if paragraph.effects else ())
        return [link.to for link in links_of(paragraph) if may_open(link.gate)]

    def check_keywords(self, reach: Reach) -> None:
        for key in filter(reach.paragraphs.__contains__, self.book):
            for link in links_of(self.book[key]):
                if link.gate and link.keys[-1] != "fail":
                    check_gate(link.gate, self.part_of(key).at(*link.keys[:2]), reach)

    def note_unreached(self, reach: Reach) -> None:
        for key in self.book:
            if key not in reach.paragraphs:
                self.part_of(key).remark(f"nothing leads to the paragraph {quoted(key)}.")

    def check_exits(self, traps: Collection[str], is_free: Callable[[Any], bool]) -> None:
        """Players can't walk away from `traps`, so each needs a choice that surely leads out."""
        stuck, size = set(traps), -1
        while size != (size := len(stuck)):
            stuck -= {key for key in stuck if self._has_way_out(key, stuck, is_free)}
        for key in filter(stuck.__contains__, self.book):
            self.part_of(key).refuse(
                f"{quoted(key)} is a dead end: players can't leave it, so it needs a choice that "
                "is always on offer, costs nothing, and leads out."
            )

    def _has_way_out(self, key: str, stuck: set[str], is_free: Callable[[Any], bool]) -> bool:
        return any(
            not (choice.needs or choice.lacks or choice.once) and is_free(choice)
            for choice in self.book[key].choices
            if self._end_of(choice.goto or choice.pass_) not in stuck
        )

    def _end_of(self, key: str) -> str:
        while self.book[key].goto:
            key = self.book[key].goto
        return key


def check_gate(gate: Gate, part: Part, reach: Reach) -> None:
    for word in gate.needs:
        if word not in reach.keywords:
            part.at("needs").refuse(_never_gained(word, reach))
    for word in gate.lacks:
        if word not in reach.keywords:
            part.at("lacks").remark(_never_gained(word, reach))


def _never_gained(word: str, reach: Reach) -> str:
    hint = nearest(word, sorted(reach.keywords))
    advice = hint or "put it in the `gain` of a paragraph that they can reach."
    return f"players can never gain {quoted(word)}; {advice}"
