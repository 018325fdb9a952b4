"""Making heroes, room by room, and the ways that they grow afterward."""

from assets import content_cache
from game.dot_dungeon import hero_events as events
from game.dot_dungeon.belongings import give, item_option
from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.checks import EVERY_SKILL, Check, chance_of, entrant, roll_check, skill_option
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.numbers import can_wield
from game.dot_dungeon.quest import Quest, choose
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import ASPECTS, EXPERT, ROLES, TRAINED, Stat, icon_of, name_of, note_on
from game.engine.drawings import hero_subject
from game.engine.events import Invited
from game.engine.options import barred, target_in
from game.engine.requests import Option, Step, Text
from game.engine.words import Phrase, Words, phrase

EXPERTISE_DICE = (12,)
MIRROR_STICKERS = ("star-glasses", "rainbow-hair", "tiny-wings", "pixel-feet", "curly-tail")


def name_and_sign(quest: Quest, hero: Hero) -> Step:
    if not quest.settings.preset(hero.seat).name:
        name = yield Text("name", hero.seat, Phrase("ask.name"), hero.name)
        quest.emit(events.Named(hero.seat, name or hero.name))
    offers = [Option(f"sign:{key}", it.name, it.note, it.art) for key, it in cast().signs.items()]
    yield from take_sign(quest, hero, target_in((yield choose("sign", hero, offers))))


def take_sign(quest: Quest, hero: Hero, sign_id: str) -> Step:
    sign = cast().signs[sign_id]
    quest.emit(events.SignChosen(hero.seat, sign_id))
    quest.count("bytes", sign.bytes)
    for gift in sign.items:
        yield from give(quest, hero, gift)


@content_cache
def _placings() -> tuple[Option, ...]:
    return tuple(
        Option(
            f"place:{stat},{sides}",
            phrase("dice.place", stat=name_of("stat", stat), sides=sides),
            art=icon_of("stat", stat),
        )
        for stat in Stat
        for sides in CHAIN
    )


def place_dice(quest: Quest, hero: Hero) -> Step:
    """A die put on a full stat trades places with the one that was there."""
    while True:
        reason = None if len(hero.dice) == len(Stat) else barred("dice-left")
        done = Option("done", Phrase("dice.done"), art="dot/act-walk", reason=reason)
        if (answer := (yield choose("dice", hero, [*_placings(), done]))) == "done":
            return
        stat, sides = Stat(target_in(answer).partition(",")[0]), int(answer.partition(",")[2])
        swapped = {
            it: hero.dice.get(stat, 0) if die == sides else die for it, die in hero.dice.items()
        }
        dice = swapped | {stat: sides}
        placed = tuple([(it, dice[it]) for it in Stat if dice.get(it)])
        quest.emit(events.DicePlaced(hero.seat, placed))


def pick_job(quest: Quest, hero: Hero) -> Step:
    offers = [
        Option(it.id, Phrase(f"skill.{skill}.job"), _job_note(skill), it.art, it.reason)
        for skill, it in zip(EVERY_SKILL, new_skill_options(hero), strict=True)
    ]
    if len(hero.skills) < len(EVERY_SKILL):
        skill = target_in((yield choose("job", hero, offers)))
        quest.emit(events.SkillLearned(hero.seat, skill, TRAINED))


def _job_note(skill: str) -> Words:
    return phrase("job-note", skill=name_of("skill", skill), note=note_on("skill", skill))


def new_skill_options(hero: Hero) -> list[Option]:
    known = barred("known")
    return [skill_option(it, None, known if it in hero.skills else None) for it in EVERY_SKILL]


def pick_skill(quest: Quest, hero: Hero) -> Step:
    if len(hero.skills) < len(EVERY_SKILL):
        skill = target_in((yield choose("skill", hero, new_skill_options(hero))))
        quest.emit(events.SkillLearned(hero.seat, skill, TRAINED))


def pick_weapon(quest: Quest, hero: Hero) -> Step:
    """A starting weapon that the hero has already is traded in."""
    weapons = cast().starting_weapons
    offers = [item_option("weapon", it, why_unwieldy(hero, it)) for it in weapons]
    old = next((it for it in (hero.weapon, *hero.items) if it in weapons), None)
    new = target_in((yield choose("trade" if old else "weapon", hero, offers)))
    if new != old:
        if old:
            quest.emit(events.ItemLost(hero.seat, old, "traded"))
        yield from give(quest, hero, new)
    if new in hero.items and hero.weapon != new:
        quest.emit(events.Wielded(hero.seat, new))


def why_unwieldy(hero: Hero, weapon_id: str) -> Words | None:
    if can_wield(hero, weapon := item(weapon_id)):
        return None
    return barred("untrained", skill=name_of("skill", weapon.skill or "melee"))


def _trait_options(kind: str, traits: tuple[str, ...]) -> list[Option]:
    return [
        Option(f"{kind}:{it}", name_of(kind, it), note_on(kind, it), icon_of(kind, it))
        for it in traits
    ]


def pick_role(quest: Quest, hero: Hero) -> Step:
    answer = yield choose("role", hero, _trait_options("role", ROLES))
    quest.emit(events.RoleChosen(hero.seat, target_in(answer)))


def pick_aspect(quest: Quest, hero: Hero) -> Step:
    answer = yield choose("aspect", hero, _trait_options("aspect", ASPECTS))
    quest.emit(events.AspectChosen(hero.seat, target_in(answer)))


def draw_avatar(quest: Quest, hero: Hero) -> Step:
    first = (hero.whim + hero.seat) % len(MIRROR_STICKERS)
    stickers = MIRROR_STICKERS[first:] + MIRROR_STICKERS[:first]
    prompt = phrase("ask.avatar", name=hero.name)
    quest.emit(Invited(hero.seat, hero_subject(hero.seat), prompt, stickers))
    yield from ()


def try_for_expertise(quest: Quest, hero: Hero) -> Step:
    state = quest.state
    ways = {
        it: entrant(state, hero, (it,)) for it, level in hero.skills.items() if level == TRAINED
    }
    if not ways:
        return
    offers = [skill_option(it, chance_of([way], EXPERTISE_DICE)) for it, way in ways.items()]
    skill = target_in((yield choose("expertise", hero, offers)))
    if (yield from roll_check(quest, Check((skill,), EXPERTISE_DICE, is_safe=True), [ways[skill]])):
        quest.emit(events.SkillLearned(hero.seat, skill, EXPERT))
    else:
        quest.remark("expertise-missed", name=hero.name)
