"""A roll outside a contest: whether its dice add up or count one by one, and what they mean."""

from collections.abc import Sequence

from game.dot_dungeon.at_a_glance import STAT_BY_TOPIC
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.traits import icon_of
from game.engine.events import Event, Rolled
from game.engine.requests import Roll
from scenes import theme
from scenes.dot_dungeon.fight.bodies import CURRENT
from scenes.dot_dungeon.meanings import Meaning, meanings_of
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.table.tray.roll_cards import RollCard, need_card, result_card
from scenes.table.tray.tally import Cast, Chip, Line, Tally

READING_SECONDS, HOST_READING_SECONDS, SECONDS_PER_MEANING = 0.95, 0.55, 0.3
HOST_HASTE = 1.8
MOST_LINES = 3
LONGEST_BESIDE = 13  # letters that fit beside a number
_ICONS = {"heal": "sync", "block": "role-tank", "chandelier": "act-chandelier"}
_ICONS |= {"strike": "act-attack", "bytes": "byte", "supplies": "supply", "materials": "material"}
_MOBS_OWN = ("strike", "burst")
_UNITS = ("strike", "charmed", "burst", "suffer", "heal", "block", "chandelier")


def table_tally(table: Table, cast: Cast, events: Sequence[Event]) -> Tally:
    roll, faces = cast
    question = _question(table, roll)
    haste = HOST_HASTE if roll.is_hosted else 1
    color = CURRENT if roll.topic in _MOBS_OWN else ""
    if not faces:
        line = Line(tuple(map(Chip, roll.dice)), roll.seat, sources=_sources(table, roll))
        return Tally((line,), question, rival_color=color)
    meanings = meanings_of(table, cast, events)
    seconds = HOST_READING_SECONDS if roll.is_hosted else READING_SECONDS
    seconds += SECONDS_PER_MEANING * min(MOST_LINES, len(meanings))
    answer = _answer(table, cast, question, meanings)
    return Tally(_lines(table, cast, meanings), question, answer, seconds, haste, color)


def _title(table: Table, roll: Roll) -> str:
    try:
        return words(f"dice.title.{roll.topic}", name=table.spell(roll.roller or ""))
    except KeyError:
        return table.spell(roll.prompt)


def _icon(roll: Roll) -> str:
    if roll.topic in STAT_BY_TOPIC:
        return icon_of("stat", STAT_BY_TOPIC[roll.topic])
    return f"dot/{_ICONS[roll.topic]}" if roll.topic in _ICONS else ""


def _question(table: Table, roll: Roll) -> RollCard:
    if roll.need:
        return need_card(roll.need, table.match.texts)._replace(icon=_icon(roll))
    return RollCard(_title(table, roll), "", spell_dice(roll.dice, roll.bonus), _icon(roll))


def _plainly(table: Table, stat: str) -> str:
    texts = table.match.texts
    name, plain = texts(f"stat.{stat}.name"), f"stat.{stat}.plain"
    return words("dice.plainly", name=name, plain=texts(plain)) if plain in texts else name


def _sources(table: Table, roll: Roll) -> str:
    terms = [spell_dice(roll.dice)] if roll.need or roll.topic in STAT_BY_TOPIC else []
    if roll.topic in STAT_BY_TOPIC:
        terms[0] = f"{_plainly(table, STAT_BY_TOPIC[roll.topic])} {terms[0]}"
    if roll.bonus:
        kind = roll.topic if roll.topic in ("heal", "fish", "reaction") else "bonus"
        terms.append(f"{words(f'dice.source.{kind}')} {spell_dice((), roll.bonus)}")
    return ", ".join(terms)


def _lines(table: Table, cast: Cast, meanings: Sequence[Meaning]) -> tuple[Line, ...]:
    roll, faces = cast
    chips = list(map(Chip, roll.dice, faces))
    if roll.bonus:
        line = Line(tuple(chips), roll.seat, bonus=roll.bonus, total=str(roll.total(faces)))
        return (line._replace(sources=_sources(table, roll)),)
    if len(meanings) < 2:
        return (Line(tuple(chips), roll.seat),)
    if len(meanings) > MOST_LINES:
        badged = [chip._replace(icon=it.icon) for chip, it in zip(chips, meanings, strict=True)]
        return (Line(tuple(badged), roll.seat),)
    lines = []
    for meaning in meanings:
        own, chips = chips[: meaning.dice], chips[meaning.dice :]
        own[-1] = own[-1]._replace(icon=meaning.icon)
        lines.append(Line(tuple(own), roll.seat, meaning=meaning.text))
    return tuple(lines)


def _answer(table: Table, cast: Cast, question: RollCard, meanings: Sequence[Meaning]) -> RollCard:
    roll, faces = cast
    if roll.need and roll.seat is not None:
        card = result_card(Rolled(roll, faces), table)
        if roll.topic == "initiative":
            return card._replace(
                beside=words(f"dice.initiative.{'first' if card.verdict else 'last'}")
            )
        return card
    look = table.look(roll.seat)
    roller = (look, theme.seat_color(roll.seat or 0)) if look else None
    card = RollCard(
        _title(table, roll), str(roll.total(faces)), "", "" if look else question.icon, None, roller
    )
    if len(meanings) == 1:
        text, icon, _ = meanings[0]
        is_crowded = len(text) > LONGEST_BESIDE or any(map(str.isdigit, text))
        number = "" if is_crowded else card.number
        return card._replace(number=number, beside=text, icon=icon or card.icon)
    if roll.counts_each and len(faces) > 1:
        each = words(f"dice.each.{roll.topic}", n=len(faces), total=roll.total(faces))
        return card._replace(number="", beside=each)
    return card._replace(beside=words(f"dice.unit.{roll.topic}") if roll.topic in _UNITS else "")
