"""The short pages of chapter 2."""

from game.cloud_dungeon.asking import agrees, choose, item_effect, passes
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.engine.requests import TEAM, Step

POCKET_GOLD = 5


def sign(party: Party) -> Step:
    """A sign demands mustaches."""
    party.say("sign.intro")
    all_obeyed = True
    for hero in party.heroes:
        if (yield from choose("sign", hero, "draw", "refuse")) == "draw":
            party.befall(hero, "mustache")
        else:
            all_obeyed = False
    party.say("sign.all" if all_obeyed else "sign.some")
    party.mark("A4" if all_obeyed else "A5")


def entrance(party: Party) -> Step:
    """The door is boarded up, and the boards make weapons."""
    if party.has_mark("A1"):
        party.say("entrance.coat")
        if (yield from agrees("entrance.pockets", TEAM)):
            party.say("entrance.found", gold=POCKET_GOLD)
            party.earn_together(POCKET_GOLD)
        else:
            party.say("entrance.left")
    party.say("entrance.intro")
    for hero in party.heroes:
        if (yield from passes("entrance.roll", hero, Stat.STRENGTH)):
            party.say("entrance.pried", name=hero.name)
            party.give(hero, "board")
            yield from _improve_board(party, hero)
        else:
            party.say("entrance.stuck", name=hero.name)


def _improve_board(party: Party, hero: Hero) -> Step:
    for addition, story in (("nail", "entrance.nailed"), ("chicken", "entrance.chickened")):
        weapon = f"{addition}-board"
        effect = item_effect(content().items[weapon])
        if addition in hero.items and (
            yield from agrees(f"entrance.{addition}", hero, effect=effect)
        ):
            party.say(story, name=hero.name)
            party.take(hero, addition)
            party.take(hero, "board")
            party.give(hero, weapon)
            return


def top(party: Party) -> Step:
    """A stone on top of the wall rearranges faces."""
    party.say("top.intro")
    for hero in party.heroes:
        is_right = yield from passes("top.roll", hero, Stat.SMARTS, party.heroes)
        party.say("top.right" if is_right else "top.wrong", name=hero.name)
        party.befall(hero, "third-eye" if is_right else "taped-face")


def trapped(party: Party) -> Step:
    party.say("trapped.intro")
    if (yield from choose("trapped", TEAM, "panic", "calm")) == "panic":
        party.say("trapped.panicked")
        for hero in party.heroes:
            party.change(hero, Stat.SANITY, -1)
        party.mark("B1")
    else:
        party.say("trapped.stayed-calm")
        party.mark("B3")
