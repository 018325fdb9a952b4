"""The guide's boxes on whoever the party has met: a mob's entry, and a Challenge's tally."""

from pygame import Rect

from game.dot_dungeon.bestiary import Breed, breed
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.state import CHALLENGE_LENGTH, Challenge, Meeting
from game.dot_dungeon.traits import name_of, note_on
from game.dot_dungeon.wording import texts
from scenes import theme
from scenes.dot_dungeon.book.binding import LILAC, PALE_LILAC
from scenes.dot_dungeon.book.cards import draw_die
from scenes.dot_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_bottom, take_left, take_top
from scenes.widgets.papers import tag

_MOOD_TINTS = {"angry": 0, "wary": 4, "calm": 3, "curious": 2, "kind": 5, "friendly": 5}


def _take_entry(frame: Frame, area: Rect, art: str, heading: str, tint: str) -> Rect:
    """Draw a box with a portrait and a heading. Give the room left in it."""
    m = frame.m
    frame.panel(area, PALE_LILAC, LILAC, 12)
    room = inset(area, m.px(14))
    portrait = take_left(room, min(room.height, room.width * 0.38), m.px(16))
    frame.panel(portrait, tint, theme.INK, 10, 2)
    frame.sticker(art, inset(portrait, m.px(10)))
    heading_row = take_top(room, min(m.line(32), room.height * 0.24), m.px(6))
    frame.name(heading, heading_row, theme.TITLE.sized(32))
    return room


def _facts_of(block: Breed) -> list[tuple[str, str]]:
    """Give each with its tooltip."""
    spell, facts = texts().spell, []
    for key, types in (("weak", block.weak), ("immune", block.immune)):
        if names := ", ".join(spell(name_of("type", it)) for it in types):
            fact = words(f"book.entry.{key}", types=names)
            facts.append((fact, words(f"fight.tip.{key}", types=names)))
    tricks = {
        spell(name_of("ability", it)): spell(note_on("ability", it)) for it in block.abilities
    }
    if tricks:
        tips = (words("fight.tip.ability", name=name, note=note) for name, note in tricks.items())
        facts.append((words("book.entry.tricks", tricks=", ".join(tricks)), "\n".join(tips)))
    return facts


def draw_meeting(frame: Frame, area: Rect, meeting: Meeting) -> None:
    m, block, tint = frame.m, breed(meeting.kind), theme.TINTS[_MOOD_TINTS[meeting.mood]]
    name = block.name_for(meeting.count)
    heading = name if meeting.count == 1 else words("book.mobs", n=meeting.count, mobs=name)
    room = _take_entry(frame, area, block.art, heading, tint)
    row = take_top(room, m.line(18) + m.px(10), m.px(8))
    tag(frame, words(f"book.mood.{meeting.mood}"), row.midleft, fill=tint, within=row)
    sets = block.sets
    made_of = words("book.entry.one-set" if len(sets) == 1 else "book.entry.sets", n=len(sets))
    caption = words("book.entry.made-of", sets=made_of, dice=spell_dice(sets[0], block.bonus))
    frame.name(caption, take_top(room, m.line(18), m.px(4)), theme.LABEL.colored(theme.QUIET))
    dice, facts = sets[0], _facts_of(block)
    line = m.roomy(24)
    for fact, tip in facts[: max(0, (room.height - m.px(50)) // line)]:
        frame.explain(frame.name(fact, take_bottom(room, line), theme.NOTE), tip)
    side = min(room.height, room.width // len(dice), m.px(104))
    tip = words("book.tip.beat", dice=spell_dice(dice, block.bonus))
    for sides in dice if side >= 22 else ():
        draw_die(frame, centered(take_left(room, side), side), sides, tip)


def draw_tally(frame: Frame, area: Rect, challenge: Challenge) -> None:
    """In a low strip, the wins and the losses lie side by side."""
    m, block = frame.m, breed(challenge.kind)
    if area.height > m.roomy(120):
        room = _take_entry(frame, area, block.art, words("book.tally.title"), theme.TINTS[2])
        places = rows(room, 2, m.px(8))
    else:
        places = columns(area, 2, m.px(8))
    tracks = (
        ("wins", challenge.wins, "props/icon-star", theme.GREEN),
        ("losses", challenge.losses, "props/icon-cross", theme.RED),
    )
    for (name, count, icon, color), place in zip(tracks, places, strict=True):
        frame.panel(place, theme.WHITE, color, 12, 2)
        track = inset(place, m.px(8), m.px(5))
        label = take_left(track, max(52, track.width * 0.3), m.px(4))
        frame.line(words(f"book.tally.{name}"), label, theme.HEADING.sized(23).colored(color))
        for index, cell in enumerate(columns(track, CHALLENGE_LENGTH, m.px(4))):
            slot = centered(cell, min(cell.size))
            frame.panel(slot, theme.INSET, theme.PALE_WOOD, 99, 2)
            if index < count:
                frame.sticker(icon, centered(slot, slot.width * 0.9))
