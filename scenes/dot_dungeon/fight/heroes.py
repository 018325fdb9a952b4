"""The heroes' side of the stage, with their allies."""

import pygame
from pygame import Rect, Surface, Vector2

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.cast import item
from game.dot_dungeon.fight_offers import action, name_of_ally
from game.dot_dungeon.state import Fight, Hero
from game.engine.looks import Look
from scenes import theme
from scenes.dot_dungeon.fight.bodies import PlacedSet, draw_set, standing
from scenes.dot_dungeon.fight.formation import stepped, zigzag
from scenes.dot_dungeon.fight.scenery import draw_spotlight
from scenes.dot_dungeon.fight.staging import HERO, Staging
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.badges import Badge, trait_badge
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.figures import figure
from scenes.table.table import Table
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import Cutout
from scenes.widgets.shapes import paint, shape

TALLEST = 280
ALLY_SHARE = 0.55  # of its owner's height
MOST_BADGES = 4
FAINT = 95  # of 255
_ATTACKING = ("turn", "berserk")
_POINTER = f'<path d="M13 3H27V17H37L20 37L3 17H13Z" {paint(theme.YELLOW, theme.INK, 3)}/>'
_ACTIONS = {"defending": "defend", "aiming": "aim"}  # by the token that each leaves


class Heroes(Part):
    def compose(self, frame: Frame, area: Rect, fight: Fight, staging: Staging) -> None:
        heroes = self.view.heroes
        cells, height = zigzag(area, len(heroes), frame.m.px(TALLEST))
        asked = self.table.choice

        def depth(placed: tuple[Rect, Hero]) -> tuple[bool, int]:
            lunge = self.table.motions.progress(("lunge", ("figure", placed[1].seat)))
            return lunge is not None, placed[0].y

        for cell, hero in zip(cells, heroes, strict=True):
            if hero.seat == (asked.seat if asked else fight.turn) and "out" not in hero.tokens:
                draw_spotlight(frame, Vector2(cell.midbottom) - (0, height * 0.02), height * 0.86)
        placed = []
        for cell, hero in sorted(zip(cells, heroes, strict=True), key=depth):
            look = self.table.look(hero.seat)
            assert look is not None
            foot = Vector2(cell.midbottom) - (0, height * 0.06)
            spot = Rect(0, 0, height * 0.6, height * 0.9).move_to(midbottom=foot)
            self.table.spots["figure", hero.seat] = spot
            self._compose_hero(frame, hero, look, cell, foot, height, staging)
            placed.append((hero, look, foot))
        for hero, look, foot in placed:  # so that nothing is hidden by a hero in front
            floor = area.bottom - height * 0.06
            is_behind = foot.y < floor - 2
            if hero.ally:
                beside = Vector2(
                    foot.x + height * (0 if is_behind else 0.34), floor + height * 0.08
                )
                self._compose_ally(frame, hero, look, beside, height, staging)
            if "out" not in hero.tokens:
                lowest = Vector2(-0.3, -0.66) if is_behind else Vector2(-0.22, -0.14)
                _draw_badges(frame, _badges(self.table, hero), foot + lowest * height, height)
            if asked and asked.seat == hero.seat and asked.topic in _ATTACKING:
                self._point_at(frame, foot - (0, height * 0.96))

    def _point_at(self, frame: Frame, head: Vector2) -> None:
        if self.table.hand.piece is None:
            side = max(24, frame.m.px(44))
            frame.center(shape(_POINTER, (side, side), (0, 0, 40, 40)), head - (0, side * 0.5))

    def _compose_hero(
        self,
        frame: Frame,
        hero: Hero,
        look: Look,
        cell: Rect,
        foot: Vector2,
        height: int,
        staging: Staging,
    ) -> None:
        hand, cutout = self.table.hand, figure(look, height, theme.seat_color(hero.seat))
        if "out" in hero.tokens:
            frame.put(_outline(cutout.image), foot - cutout.origin)
            side = stepped(height * 0.3)
            frame.sticker("dot/respawn", Rect(0, 0, side, side).move_to(center=cell.center))
            frame.explain(cell, words("fight.tip.out", name=hero.name))
            return
        if "invisible" in hero.statuses:
            cutout = Cutout(_faint(cutout.image), _faint(cutout.shadow), cutout.origin)
        at = foot + staging.lean(("figure", hero.seat), frame.m.scale)
        piece = Piece(f"standee:{hero.seat}", HERO, cutout, at, words("fight.do.stray"))
        request = self.choice_of(*_ATTACKING)
        if request and request.seat == hero.seat:
            frame.add(hand.target_for(piece, cell))
        hand.show(frame, piece)

    def _compose_ally(
        self, frame: Frame, hero: Hero, look: Look, foot: Vector2, height: int, staging: Staging
    ) -> None:
        assert hero.ally is not None
        small, color = stepped(height * ALLY_SHARE), theme.seat_color(hero.seat)
        self.table.spots["ally", hero.seat] = Rect(0, 0, small, small).move_to(midbottom=foot)
        foot += staging.lean(("ally", hero.seat), frame.m.scale)
        kind = hero.ally.kind
        frame.piece(standing(breed(kind).art, small, True) if kind else figure(look, small), foot)
        side = stepped(small * 0.36, 2)
        for index, dice in reversed(list(enumerate(hero.ally.sets))):
            draw_set(frame, PlacedSet(dice, (side * (0.6 - 0.7 * index), 0), side), foot, color)
        tip = words("fight.tip.ally", name=self.table.spell(name_of_ally(hero)), hero=hero.name)
        frame.explain(self.table.spots["ally", hero.seat], tip)


def _draw_badges(frame: Frame, badges: list[Badge], lowest: Vector2, height: int) -> None:
    side = max(18, stepped(height * 0.2))
    for index, badge in enumerate(badges[:MOST_BADGES]):
        place = Rect(0, 0, side, side).move_to(center=lowest - (0, index * side))
        frame.sticker(badge.art, place)
        frame.explain(place, badge.tip)


def _badges(table: Table, hero: Hero) -> list[Badge]:
    actions = [action(verb) for token, verb in _ACTIONS.items() if token in hero.tokens]
    return [
        *(Badge(it.art, table.spell(it.label), table.spell(it.note or "")) for it in actions),
        *(trait_badge(table, "status", status) for status in hero.statuses),
        *([trait_badge(table, "aspect", hero.aspect)] if "aspect" in hero.tokens else []),
        *(Badge(it.art, it.name, it.note) for it in map(item, hero.foils)),
    ]


@cached(10)
def _faint(image: Surface) -> Surface:
    faint = image.copy()
    faint.fill((255, 255, 255, FAINT), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


@cached(5)
def _outline(image: Surface) -> Surface:
    """Leave a pale shape, edged in white, where a standee was."""
    outline = image.copy()
    outline.fill((190, 190, 190, 0), special_flags=pygame.BLEND_RGBA_ADD)
    outline.fill((255, 255, 255, FAINT), special_flags=pygame.BLEND_RGBA_MULT)
    edge = pygame.mask.from_surface(image).outline(3)
    for start, end in zip(edge[::4], edge[2::4], strict=False):
        pygame.draw.aaline(outline, theme.WHITE, start, end, 2)
    return outline
