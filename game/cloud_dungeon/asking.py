"""Short ways for a page to ask for a choice or a roll."""

from collections.abc import Iterable, Sequence

from assets import content_cache
from game.cloud_dungeon.content import content, texts
from game.cloud_dungeon.shapes import Item, Stat
from game.cloud_dungeon.state import Hero
from game.engine.options import seat_in
from game.engine.requests import TEAM, Asking, Choose, Faces, Need, Option, Roll
from game.engine.words import Phrase, Words, phrase, signed

ONE_DIE, TWO_DICE = (6,), (6, 6)
_STAT_ROLLS = {stat: phrase("stat-roll", stat=phrase(f"stat.{stat}")) for stat in Stat}


def seat_of(hero: Hero | None) -> int | None:
    return hero.seat if hero else TEAM


def option(
    topic: str,
    option_id: str,
    *,
    reason: Words | None = None,
    need: Need | None = None,
    **blanks: Words | int,
) -> Option:
    """Make an option from the story's texts and the book's pictures."""
    key = f"{topic}.{option_id}"
    note = Phrase(f"{key}.note", blanks) if f"{key}.note" in texts() else None
    art = content().book.choices.get(topic, {}).get(option_id, "")
    return Option(option_id, Phrase(f"{key}.label", blanks), note, art, reason, need)


@content_cache
def plain_option(topic: str, option_id: str) -> Option:
    return option(topic, option_id)


def choose(
    topic: str, hero: Hero | None, *offers: Option | str, **blanks: Words | int
) -> Asking[str]:
    """Ask a hero, or with None the team. A plain id stands for its `option`."""
    options = tuple([plain_option(topic, o) if isinstance(o, str) else o for o in offers])
    answer: str = yield Choose(topic, seat_of(hero), Phrase(f"{topic}.ask", blanks), options)
    return answer


def agrees(topic: str, hero: Hero | None, **blanks: Words | int) -> Asking[bool]:
    yes = option(topic, "yes", reason=None, need=None, **blanks)
    return (yield from choose(topic, hero, yes, "no", **blanks)) == "yes"


def hero_option(hero: Hero, reason: Words | None = None, need: Need | None = None) -> Option:
    """Offer a hero to pick."""
    art = content().cast.figure(hero.figure).art
    return Option(f"hero:{hero.seat}", hero.name, None, art, reason, need, seat=hero.seat)


def unless_ghost(hero: Hero) -> Words | None:
    return phrase("barred.ghost", name=hero.name) if hero.is_ghost else None


def choose_seat(
    topic: str, chooser: Hero | None, offers: Iterable[Option], **blanks: Words | int
) -> Asking[int]:
    answer = yield from choose(topic, chooser, *offers, **blanks)
    return seat_in(answer)


def stat_option(stat: str, note: Words | None = None, need: Need | None = None) -> Option:
    art = "props/shield" if stat == "armor" else f"props/{stat}"
    return Option(str(stat), phrase(f"stat.{stat}"), note, art, need=need)


def stat_need(hero: Hero, stat: Stat, bonus: int = 0) -> Need:
    return Need(_STAT_ROLLS[stat], hero.stat(stat) + bonus, stat)


def roll(
    prompt: str,
    hero: Hero | None,
    dice: tuple[int, ...],
    need: Need | None = None,
    among: Sequence[Hero] = (),
    **blanks: Words | int,
) -> Asking[Faces]:
    """Roll dice. `among` are all who make this roll one after another, in seat order."""
    company = tuple([it.seat for it in among if it.seat > hero.seat]) if hero and among else ()
    faces: Faces = yield Roll(prompt, seat_of(hero), Phrase(prompt, blanks), dice, need, company)
    return faces


def die(
    prompt: str, hero: Hero | None, need: Need | None = None, among: Sequence[Hero] = ()
) -> Asking[int]:
    return (yield from roll(prompt, hero, ONE_DIE, need, among))[0]


def passes(prompt: str, hero: Hero, stat: Stat, among: Sequence[Hero] = ()) -> Asking[bool]:
    """Make a stat roll: two dice, at or under the stat."""
    need = stat_need(hero, stat)
    return need.is_met_by((yield from roll(prompt, hero, TWO_DICE, need, among)))


@content_cache
def item_effect(item: Item) -> Words:
    """Say what an item does, from its numbers."""
    changes: dict[str, int] = {
        "armor": item.armor,
        **{str(stat): getattr(item, stat) for stat in (Stat.STRENGTH, Stat.SMARTS, Stat.SANITY)},
        "health": -item.hurts,
    }
    parts = [
        phrase("effect.change", by=signed(by), stat=phrase(f"stat-word.{what}"))
        for what, by in changes.items()
        if by
    ]
    if item.any_stat:
        parts.append(phrase("effect.any-stat", n=item.any_stat))
    if item.ambush:
        parts.append(phrase("effect.ambush", n=item.ambush))
    if not parts:
        return item.note
    effect = parts[0]
    for part in parts[1:]:
        effect = phrase("effect.both", first=effect, second=part)
    return effect
