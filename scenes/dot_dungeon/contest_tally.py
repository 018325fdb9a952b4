"""A contest in the tray: each side's dice, where they come from, and who won."""

from collections.abc import Sequence
from itertools import groupby

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.events import Contested
from game.dot_dungeon.sources import Source, hero_sources, rival_sources, trait_rolled
from game.dot_dungeon.state import DotState
from game.dot_dungeon.traits import icon_of, name_of
from game.engine.events import Event, Said
from game.engine.looks import Look
from game.engine.requests import Roll
from game.engine.words import Phrase
from scenes.dot_dungeon.fight.bodies import CURRENT
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.table.tray.roll_cards import RollCard
from scenes.table.tray.tally import Cast, Chip, Line, Tally

READING_SECONDS, HALFWAY_SECONDS, ALLY_HASTE = 1.4, 0.6, 1.5
_NO_BREAK = "\N{NO-BREAK SPACE}"


def contest_tally(table: Table, casts: Sequence[Cast], events: Sequence[Event]) -> Tally:
    """`events` follow the throw once every side has thrown, and until then lead up to it."""
    *ours, theirs = casts
    lines = [_line(table, cast, casts[0].roll) for cast in casts]
    contested = next((it for it in events if isinstance(it, Contested)), None)
    is_over = bool(theirs.faces)
    was_tied = bool(contested and (contested.was_tied if is_over else not contested.margin))
    question = _question(table, casts, was_tied)
    haste = ALLY_HASTE if casts[0].roll.is_hosted else 1
    if not (is_over and contested):
        return Tally(tuple(lines), question, _so_far(lines), HALFWAY_SECONDS, haste, CURRENT)
    their_total = theirs.roll.total(theirs.faces)
    our_total = their_total + contested.margin
    totals = [cast.roll.total(cast.faces) for cast in ours]
    for index, total in enumerate(totals):
        counts = total == our_total and index == totals.index(total)
        is_winner = counts and total > their_total
        lines[index] = lines[index]._replace(is_winner=is_winner, is_dropped=not counts)
    lines[-1] = lines[-1]._replace(is_winner=contested.margin < 0)
    answer = RollCard(
        words("dice.totals", ours=our_total, theirs=their_total),
        "",
        words(
            f"dice.verdict.{_verdict(casts[0].roll, contested, events)}", n=abs(contested.margin)
        ),
        verdict=contested.margin > 0 if contested.margin else None,
    )
    return Tally(tuple(lines), question, answer, READING_SECONDS, haste, CURRENT)


def _verdict(ours: Roll, contested: Contested, events: Sequence[Event]) -> str:
    if not contested.margin:
        return "tie"
    if contested.margin > 0:
        return "critical" if contested.was_tied and ours.topic == "attack" else "won"
    said = [it.words for it in events if isinstance(it, Said)]
    return "fumble" if any(isinstance(it, Phrase) and it.key == "fumble" for it in said) else "lost"


def _so_far(lines: Sequence[Line]) -> RollCard | None:
    thrown = [line for line in lines if line.chips[0].number]
    if not thrown:
        return None
    return RollCard(words("dice.rolled", name=thrown[-1].name), thrown[-1].total, "")


def _question(table: Table, casts: Sequence[Cast], was_tied: bool) -> RollCard:
    first = casts[0].roll
    if not first.is_opposed:
        return RollCard(
            table.spell(first.roller or ""), "", words("dice.rule.answer", n=first.against or 0)
        )
    kind, trait = trait_rolled(first)
    title = words(f"dice.contest.{first.topic}", what=table.spell(name_of(kind, trait)))
    rule = "two" if len(casts) > 2 else "twice" if first.drops_lower else "one"
    if was_tied:
        rule = "critical" if first.topic == "attack" else "again"
    return RollCard(title, "", words(f"dice.rule.{rule}"), icon_of(kind, trait))


def _line(table: Table, cast: Cast, first: Roll) -> Line:
    view: DotState = table.view
    roll, faces = cast
    if roll.is_opposed and not roll.roller:
        sources = hero_sources(view, roll)
    elif roll.is_opposed:
        sources = [Source(sides=sides) for sides in roll.dice]
    else:
        sources = rival_sources(view, roll, first)
    dropped = int(faces[1] <= faces[0]) if faces and roll.drops_lower else None
    chips = [
        Chip(sides, faces[index] if faces else 0, _badge(sources[index]), index == dropped)
        for index, sides in enumerate(roll.dice)
    ]
    return Line(
        tuple(chips),
        roll.seat,
        table.spell(roll.roller or view.name_of(roll.seat)),
        _portrait(table, roll),
        spell_sources(table, sources),
        roll.bonus,
        str(roll.total(faces)) if faces else "?",
    )


def _badge(source: Source) -> str:
    return "" if source.kind == "stat" else source.icon


def spell_sources(table: Table, sources: Sequence[Source]) -> str:
    terms = []
    for (name, kind), run in groupby(sources, lambda it: (it.name, it.kind)):
        parts = list(run)
        label = table.spell(name) or (words(f"dice.source.{kind}") if kind else "")
        dice = tuple([part.sides for part in parts if part.sides])
        amount = spell_dice(dice, sum(part.bonus for part in parts))
        terms.append(_NO_BREAK.join([*label.split(), amount]))
    return ", ".join(terms)


def _portrait(table: Table, roll: Roll) -> Look | str:
    view: DotState = table.view
    if roll.seat is not None:
        ally = view.heroes[roll.seat].ally
        if roll.roller and ally and ally.kind:
            return breed(ally.kind).art
        return table.look(roll.seat) or ""
    kinds = [*(view.fight.bands if view.fight else ())]
    kinds += [it.kind for it in (view.challenge, view.meeting) if it]
    return next((breed(it).art for it in kinds if breed(it).name == roll.roller), "props/icon-dice")
