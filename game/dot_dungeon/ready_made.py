"""Ready-made heroes, who arrive with their figure's sheet filled in."""

from msgspec.structs import replace

from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.creation import take_sign
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.effects import Rite
from game.dot_dungeon.numbers import can_wield
from game.dot_dungeon.quest import Quest
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import TRAINED, USUAL_ORDER, Stat
from game.engine.requests import Asking

_ON_THE_SHEET = (Rite.SIGN, Rite.DICE, Rite.JOB, Rite.WEAPON, Rite.ROLE)


def filled_in(hero: Hero) -> Hero:
    """Give all but the sign, whose present is handed over in the story."""
    sheet, rack = cast().figures[hero.figure].sheet, cast().starting_weapons
    dice = dict(zip(dict.fromkeys((*sheet.best, *USUAL_ORDER)), reversed(CHAIN), strict=True))
    hero = replace(
        hero, dice={it: dice[Stat(it)] for it in Stat}, skills={sheet.job: TRAINED}, role=sheet.role
    )
    weapon = _or_first(sheet.weapon, [it for it in rack if can_wield(hero, item(it))])
    return replace(hero, items=[weapon], weapon=weapon)


def sign_on_sheet(hero: Hero) -> str:
    return _or_first(cast().figures[hero.figure].sheet.sign, list(cast().signs))


def answer_from_sheet(quest: Quest, hero: Hero, rite: Rite) -> Asking[bool]:
    """Say whether the sheet has settled this. It does so once, so a later trade is still asked."""
    is_written = rite in _ON_THE_SHEET and quest.settings.preset(hero.seat).has_sheet
    if not (is_written and quest.mark(f"sheet:{hero.seat},{rite}", "done")):
        return False
    if rite is Rite.SIGN:
        yield from take_sign(quest, hero, sign_on_sheet(hero))
    return True


def _or_first(wanted: str, offered: list[str]) -> str:
    """A pack may have taken away what a built-in sheet names."""
    return wanted if wanted in offered else offered[0]
