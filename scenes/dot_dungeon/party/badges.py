"""All that is true of a hero besides dice and items, each as a picture with a name and a note."""

from typing import NamedTuple

from game.dot_dungeon.at_a_glance import is_spent
from game.dot_dungeon.atlas import RIDER
from game.dot_dungeon.cast import cast
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import icon_of, name_of, note_on
from scenes import theme
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table

AILING, HELPING = theme.TINTS[0], theme.TINTS[5]
KEY = "key"
KEEPSAKE_ART = {KEY: "dot/item-key"}


class Badge(NamedTuple):
    art: str
    name: str
    note: str
    fill: str = theme.INSET
    mark: str = ""  # a number to show with the picture
    is_spent: bool = False

    @property
    def tip(self) -> str:
        return words("party.about", name=self.name, note=self.note)


def trait_badge(table: Table, kind: str, trait: str) -> Badge:
    name, note = table.spell(name_of(kind, trait)), table.spell(note_on(kind, trait))
    return Badge(icon_of(kind, trait), name, note)


def keepsake_badge(keyword: str) -> Badge:
    name, note = (words(f"party.stores.{keyword}.{part}") for part in ("name", "note"))
    return Badge(KEEPSAKE_ART.get(keyword, f"dot/npc-{keyword}"), name, note)


def boon_badge(sides: int) -> Badge:
    name, note = words("party.card.boon.name", sides=sides), words("party.card.boon.note")
    return Badge("dot/boon", name, note, theme.PALE_YELLOW, f"d{sides}")


def conditions(table: Table, hero: Hero) -> list[Badge]:
    """List what will pass: a boon, and statuses."""
    statuses = [
        trait_badge(table, "status", it)._replace(fill=HELPING if it == "invisible" else AILING)
        for it in hero.statuses
    ]
    return [boon_badge(hero.boon), *statuses] if hero.boon else statuses


def powers(table: Table, hero: Hero) -> list[Badge]:
    view: DotState = table.view
    badges = [trait_badge(table, "role", hero.role)] if hero.role else []
    daily = [("aspect", "aspect", hero.aspect)] if hero.aspect else []
    for power, kind, trait in daily + [(it, "role", it) for it in hero.found_roles]:
        badge = trait_badge(table, kind, trait)
        if is_spent(view, hero, power):
            badge = badge._replace(note=f"{words('party.card.spent')} {badge.note}", is_spent=True)
        badges.append(badge)
    if hero.seat == view.rider and RIDER in view.keywords:
        badges.append(keepsake_badge(RIDER))
    return badges


def learning(table: Table, hero: Hero) -> list[Badge]:
    """List the skills, and the sign."""
    badges = []
    for skill, level in hero.skills.items():
        badge = trait_badge(table, "skill", skill)
        name = words("party.card.skill", name=badge.name, n=level)
        badges.append(badge._replace(name=name, mark=f"+{level}"))
    if hero.sign:
        sign = cast().signs[hero.sign]
        note = words("party.card.present", note=sign.note)
        badges.append(Badge(sign.art, words("party.card.sign", name=sign.name), note))
    return badges
