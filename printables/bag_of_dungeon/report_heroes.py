"""The heroes in a turn report: who goes next, how each one is, and the scores."""

from collections.abc import Sequence
from functools import partial

from game.bag_of_dungeon.cast import RING, item, texts
from game.bag_of_dungeon.numbers import (
    block,
    combat_dice,
    score,
    team_score,
    winners,
)
from game.bag_of_dungeon.state import LIVES, MOST_PLAYERS, PACK_SIZE, BagState, Hero
from printables.bag_of_dungeon.cards import draw_lives
from printables.bag_of_dungeon.grids import grid
from printables.bag_of_dungeon.heroes import Character
from printables.bag_of_dungeon.report_map import place_of
from printables.bag_of_dungeon.wording import paper
from printables.figures import draw_standing
from printables.geometry import Box
from printables.palette import INK
from printables.paragraphs import BODY, BOLD, HEADING, Span
from printables.pen import Pen
from printables.pieces import WIDTH
from printables.strips import Strip, line_strips, padded, stacked
from printables.symbols import draw_labeled

_PORTRAIT, _PADDING = 20.0, 2.0


def order_of_play(party: Sequence[Character]) -> Strip:
    def draw(pen: Pen, box: Box) -> None:
        places = box.columns(MOST_PLAYERS, 2)
        for number, (character, place) in enumerate(zip(party, places, strict=False), 1):
            pen.box(place, character.color, INK, 2.2, width=0.35)
            figure, words = place.inset(1.5, 1).split_left(12, 1.5)
            name, ap = words.rows(2)
            hero = character.hero
            draw_standing(pen, character.look, figure)
            pen.write(paper("report.place", n=number, name=hero.name), name, HEADING)
            draw_labeled(pen, ap.inset(0, 0.8), "bag/icon-ap", paper("report.ap", n=hero.ap), BOLD)

    return Strip(16, draw)


def scores(view: BagState) -> Strip:
    rows = [paper("report.scores").split("|")]
    rows += [[hero.name, *map(str, (*score(hero), score(hero).total))] for hero in view.heroes]
    names = texts().join([hero.name for hero in winners(view)])
    verdict = texts()("story.scores", names=names, team=team_score(view))
    told = line_strips([Span(verdict, BOLD)], WIDTH) if names else []
    return stacked([grid(rows, 70, 6.5), *told], 1.5)


def state_of(view: BagState, character: Character) -> Strip:
    hero, width = character.hero, WIDTH - _PORTRAIT - 3 * _PADDING
    lines = [
        line
        for label, text in _facts(view, hero)
        for line in line_strips([Span(label, BOLD.sized(10)), Span(text, BODY.sized(10))], width)
    ]
    words = stacked([Strip(7.5, partial(_draw_numbers, hero=hero)), *lines], 0)

    def draw(pen: Pen, box: Box) -> None:
        portrait, rest = box.split_left(_PORTRAIT, _PADDING)
        draw_standing(pen, character.look, portrait)
        words.draw(pen, rest)

    return padded(Strip(max(words.height, _PORTRAIT), draw), _PADDING, 1.5, character.tint)


def _draw_numbers(pen: Pen, box: Box, hero: Hero) -> None:
    lives, rest = box.split_top(6.5)[0].split_right(6 * LIVES, 2)
    numbers, name = rest.split_right(78, 2)
    pen.write(hero.name, name, HEADING.sized(14))
    facts = {
        "props/heart": paper("report.health", n=hero.health, of=hero.full_health),
        "bag/sword": combat_dice(hero),
        "props/shield": paper("report.block", n=block(hero)),
    }
    for place, (art, text) in zip(numbers.columns(len(facts)), facts.items(), strict=True):
        draw_labeled(pen, place.inset(0, 0.6), art, text, HEADING.sized(11))
    draw_lives(pen, lives, hero)


def _facts(view: BagState, hero: Hero) -> list[tuple[str, str]]:
    def listed(item_ids: list[str]) -> str:
        return ", ".join(item(it).name for it in item_ids) or paper("report.nothing")

    if hero.at is None:
        notes = [paper("report.escaped" if hero.has_escaped else "report.out")]
    else:
        tile = view.tile(hero.at)
        notes = [paper("report.at", place=place_of(tile), doors=texts()(f"doors.{tile.doors}"))]
    packed = [*hero.pack, *hero.fresh]
    flags = {
        "has-ring": hero.has_ring,
        "overfull": len(packed) > PACK_SIZE and hero.at,
        "smoky": hero.is_smoky,
        "drank": hero.has_drunk,
    }
    notes += [paper(f"report.{flag}", n=PACK_SIZE) for flag, holds in flags.items() if holds]
    return [
        (paper("report.kind", kind=hero.kind.title), " ".join(notes)),
        (paper("report.wearing"), listed(hero.worn)),
        (paper("report.pack"), listed([*packed, *[RING] * hero.has_ring])),
    ]
