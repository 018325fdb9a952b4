"""A card for every mob, with its sets as dice to cross off."""

from functools import partial

from game.dot_dungeon.bestiary import MOST_PLAYERS, RANDOM_STATUS, Ability, Breed, bestiary, breed
from game.dot_dungeon.tables import HOST_DICE
from printables.dot_dungeon.dice_art import sets_strip
from printables.dot_dungeon.effects import brief, reward_words
from printables.dot_dungeon.wording import either, name, note, paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK, LEAF, LILAC, ROSE
from printables.paragraphs import HEADING, LABEL, NOTE, SMALLEST_SIZE, Paragraph, Span, wrap
from printables.pen import RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import draw_frame

_LEAST_PICTURE, _GOOD_PICTURE, _TALLEST_SETS = 16.0, 23.0, 18.1


def monsters(order: Order) -> list[Piece]:
    mobs = sorted(bestiary().values(), key=lambda mob: mob.name.casefold())
    return [
        Piece(mob.name, WIDTH / 3, HEIGHT / 3, partial(_draw, mob=mob, heroes=order.players))
        for mob in mobs
    ]


def _draw(pen: Pen, box: Box, mob: Breed, heroes: int) -> None:
    card = draw_frame(pen, box, margin=1.5).inset(1.7, 1.6)
    title, rest = card.split_top(6.2, 0.5)
    if mob.boss:
        star, title = title.split_right(6.2, 1)
        pen.art("dot/boss", star)
    pen.write(mob.name, title, HEADING.sized(14))
    sets = sets_strip(mob.sets_against(heroes, is_gentle=False), rest.width, _TALLEST_SETS)
    words = _words(mob, rest.width, rest.height - sets.height - _LEAST_PICTURE - 2)
    foot, rest = rest.split_bottom(words.height, 1)
    dice, rest = rest.split_bottom(sets.height, 1)
    pen.paragraph(words, foot)
    sets.draw(pen, dice)
    numbers, picture = rest.split_right(22, 1.5)
    pen.box(picture, LEAF if mob.gift else ROSE if mob.boss else LILAC, radius=2, bare="drop")
    pen.art(mob.art, picture.inset(1))
    _draw_numbers(pen, Box.around(numbers.middle, numbers.width, min(numbers.height, 28)), mob)


def _draw_numbers(pen: Pen, box: Box, mob: Breed) -> None:
    facts = {
        "appearing": mob.appearing,
        "bonus": f"+{mob.bonus + mob.extra_bonus(is_gentle=False)}",
        "init": str(mob.init),
        "morale": str(mob.morale or "–"),
    }
    for row, (fact, value) in zip(box.rows(len(facts)), facts.items(), strict=True):
        pen.write(paper(f"mob.{fact}"), row, NOTE)
        pen.write(value, row, HEADING.sized(11), RIGHT)


def _words(mob: Breed, width: float, room: float) -> Paragraph:
    """What is said on meeting it gives way to its picture, and only then does the type shrink."""
    size, has_text = float(SMALLEST_SIZE), bool(mob.text)
    while True:
        spans = [Span(mob.text, NOTE.sized(size))] if has_text else []
        for at, (label, text) in enumerate(_rules(mob)):
            start = "\n" if has_text and not at else ""
            spans += [
                Span(start + label, LABEL.sized(size)),
                Span(text, NOTE.sized(size).colored(INK)),
            ]
        words = wrap(spans or [Span("", NOTE)], width, splits_words=True)
        if words.height <= room - (_GOOD_PICTURE - _LEAST_PICTURE) * has_text or size <= 3:
            return words
        size, has_text = size - 0.5 * (not has_text), False


def _rules(mob: Breed) -> list[tuple[str, str]]:
    rules = [
        (paper(f"mob.{key}"), ", ".join(name("type", it) for it in types) + ".")
        for key, types in (("weak", mob.weak), ("immune", mob.immune))
        if types
    ]
    if len(mob.sets) > 1 and any(len(dice) > 1 for dice in mob.sets):
        rules.insert(0, (paper("mob.sets"), ", ".join(mob.dice).replace("x", "×") + "."))
    rules += [(f"{name('ability', it)}:", _ability(mob, it)) for it in mob.abilities]
    if mob.random_types:
        rules.append((paper("mob.types"), paper("mob.random-types")))
    if mob.standard:
        extra = paper(
            "mob.extra-sets",
            counts=either([str(it) for it in mob.standard.sets]),
            dice=mob.standard.dice,
            most=MOST_PLAYERS,
        )
        rules.append((paper("mob.standard"), extra))
        rules.append((paper("mob.gentle"), paper("mob.no-extra-sets", n=mob.bonus)))
    if mob.backup:
        (die,), others = HOST_DICE["backup"], breed(mob.backup).name_for(2)
        rules.append((paper("mob.backup", n=die), paper("mob.comes", n=die, mob=others)))
    if mob.gift:
        rules.append((paper("mob.friendly"), " ".join(reward_words(mob.gift))))
    if mob.drop is not None:
        rules.append((paper("mob.drop"), brief(mob.drop).rstrip(".") + "."))
    flags = {"no-challenge": mob.no_challenge, "no-fight": mob.no_fight}
    return rules + [(paper(f"mob.{key}"), "") for key, is_set in flags.items() if is_set]


def _ability(mob: Breed, ability: Ability) -> str:
    if ability is Ability.SUMMON:
        return paper(
            "mob.summons", note=note("ability", ability).rstrip("."), mob=breed(mob.summons).name
        )
    if ability is Ability.AFFLICT and mob.afflicts != RANDOM_STATUS:
        return paper("mob.afflicts", status=name("status", mob.afflicts or ""))
    return paper("mob.afflicts-random") if ability is Ability.AFFLICT else note("ability", ability)
