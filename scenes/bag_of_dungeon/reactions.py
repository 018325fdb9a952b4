"""How the mat shows what happens on it."""

from functools import partial

import pygame
from pygame import Vector2

from game.bag_of_dungeon import events, fight_events, item_events, table_events
from game.bag_of_dungeon.cast import DRAGON, item
from game.engine.events import Chose, Event
from game.engine.requests import Cell
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.standees import Key
from scenes.bag_of_dungeon.tile_art import draw_ring
from scenes.bag_of_dungeon.troupe import LEAP_SECONDS, STEP_SECONDS, WALKER, Troupe
from scenes.bag_of_dungeon.wording import words
from scenes.table import effects
from scenes.table.motions import arc, ease_out
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import cut_picture

FLIP_SECONDS, FLIP_GAP = 0.3, 0.16
LOOK_SECONDS = 0.35  # for the camera to get there first
EXIT_SECONDS, SHOT_SECONDS, RING_SECONDS = 0.6, 0.45, 1.1
HEART = "props/heart"


class Reactions(Part):
    def __init__(self, table: Table, mat: Mat, troupe: Troupe) -> None:
        super().__init__(table, mat)
        self._troupe = troupe
        self._motions = table.motions
        self._steps_carried = 0  # of a walk, those that the player's own hand has already made

    def react(self, event: Event) -> float:
        if not isinstance(event, events.Stepped | events.ApChanged):
            self._steps_carried = 0
        if self.view.fight and isinstance(
            event, events.Hurt | fight_events.MonsterHurt | fight_events.Tied
        ):
            self.table.playback.seat = self.view.fight.fighter  # the monster's roll was nobody's
        return self._to_hero(event) or self._to_monster(event) or self._to_dungeon(event)

    def _to_hero(self, event: Event) -> float:
        motions, playback = self._motions, self.table.playback
        match event:
            case table_events.TurnBegan(seat=seat):
                playback.seat = seat
                self.mat.camera.start_afresh()
                self._watch(self.view.heroes[seat].at)
                if len(self.view.heroes) > 1 and not self.view.is_postal:
                    self._call_out(seat)
                return LOOK_SECONDS * (2 if self.view.is_postal else 1)
            case table_events.RoundBegan() if self.view.is_postal:
                playback.seat = None
                self.table.tray.clear()
            case table_events.TurnMissed(seat=seat):
                self._pop_up(
                    words("board.pop.missed-turn"), ("figure", seat), "props/icon-hourglass"
                )
                return 0.8
            case fight_events.TookOver(seat=seat):
                playback.seat = seat
                self._watch(self.view.heroes[seat].at)
            case Chose():
                self._catch_drop(event)
            case events.Stepped():
                return self._step(event)
            case events.Jumped(seat=seat, to=to):
                return self._leap(seat, to)
            case events.Hurt(seat=seat, damage=0):
                self._pop_up(words("board.pop.blocked"), ("figure", seat), "props/shield")
                motions.sound("drop")
                return 0.4
            case events.Hurt(seat=seat, damage=damage):
                return self._flinch(("figure", seat), damage)
            case events.Healed(seat=seat, amount=amount):
                return self._heal(("figure", seat), amount)
            case events.LifeLost(seat=seat, to=to):
                motions.sound("ghost")
                return self._leap(seat, to) if to else self._send_off(("figure", seat), 190)
            case events.Left(seat=seat):
                self._pop_up(words("board.pop.left"), ("figure", seat))
                motions.sound("success")
                return self._send_off(("figure", seat), 0)
            case fight_events.ShotFired():
                return self._shoot(event)
        return 0

    def _to_monster(self, event: Event) -> float:
        motions = self._motions
        match event:
            case fight_events.MonsterDrawn(at=at, monster=monster):
                self.mat.show(at)
                motions.start(("arrive", ("monster", at)), 0.4)
                motions.sound("roar" if monster.id == DRAGON else "pick")
                return 1.2 if monster.id == DRAGON else 0.5
            case fight_events.FightBegan(at=at, lair=lair) if at != lair:
                motions.sound("roar")
                return 0.4
            case fight_events.MonsterHurt(lair=lair, damage=damage):
                return self._flinch(("monster", lair), damage)
            case fight_events.MonsterHealed(lair=lair) if foe := self.view.tile(lair).monster:
                return self._heal(("monster", lair), foe.full_health - foe.health)
            case fight_events.MonsterSlain(lair=lair):
                motions.sound("success")
                return self._send_off(("monster", lair), 190)
        return 0

    def _to_dungeon(self, event: Event) -> float:
        match event:
            case table_events.TilesRevealed():
                return self._reveal(event)
            case table_events.SecretDoorOpened(at=at):
                self._watch(at)
                self._jolt(at, "knock-hard-1", words("board.pop.secret-door"))
                return 1.2
            case events.TileSpent(at=at):
                kind = self.view.tile(at).kind
                sound = {"item": "coin", "rocks": "rattle", "spikes": "drop"}[kind]
                self._jolt(at, sound, words("board.pop.disarmed") if kind == "spikes" else "")
                return 0.35
            case item_events.ItemMoved(verb="appear", target=item_events.Place(at=at)) if at:
                return self._show_ring(at)
        return 0

    def _watch(self, cell: Cell | None) -> None:
        if cell:
            x, y = cell
            self.mat.camera.follow([cell, (x - 1, y - 1), (x + 1, y + 1)])

    def _pop_up(self, text: str, key: Key, icon: str = "", *, is_good: bool = True) -> None:
        spot = partial(self.table.spots.get, key)
        effects.pop_up(self._motions, text, spot, icon, is_good=is_good)

    def _call_out(self, seat: int) -> None:
        """Say whose turn it is over their head, as a standee is easily lost on a large map."""

        def head() -> pygame.Rect | None:
            body = self.table.spots.get(("figure", seat))
            return body and body.move_to(centery=body.top)

        text = words("board.pop.turn", name=self.view.heroes[seat].name)
        effects.pop_up(self._motions, text, head, is_good=True)

    def _catch_drop(self, chose: Chose) -> None:
        """A standee that was carried to its tile lands there, and doesn't walk the way again."""
        hand, option, seat = self.table.hand, chose.option, chose.request.seat
        if seat is None or not (option.cell and hand.piece and hand.piece.kind == WALKER):
            return
        if (dropped := hand.catch_drop()) is not None:
            self._motions.place(("figure", seat), self.mat.camera.to_mat(dropped))
            self._steps_carried = len(option.path)
            if option.verb == "escape":
                self._troupe.put_down[seat] = option.cell

    def _step(self, step: events.Stepped) -> float:
        self._troupe.put_down.pop(step.seat, None)
        if not self.view.fight:
            self.table.tray.clear()
        self._steps_carried = max(0, self._steps_carried - 1)
        if self._steps_carried:
            return 0
        self.mat.camera.follow([step.to])
        self._motions.sound("step")
        return STEP_SECONDS * (1.6 if self.view.is_postal else 1)

    def _leap(self, seat: int, to: Cell) -> float:
        self._motions.start(("leap", ("figure", seat)), LEAP_SECONDS + 0.1)
        self._motions.sound("whoosh")
        self._watch(to)
        return LEAP_SECONDS + 0.2

    def _flinch(self, key: Key, damage: int) -> float:
        self._motions.start(("hurt", key), 0.45)
        self._motions.sound("hit")
        self._pop_up(f"−{damage}", key, HEART, is_good=False)
        return 0.4

    def _heal(self, key: Key, amount: int) -> float:
        self._pop_up(f"+{amount}", key, HEART)
        self._motions.sound("sparkle")
        return 0.5

    def _send_off(self, key: Key, spin: int) -> float:
        """Toss a standee off the mat, turning by `spin` degrees as it shrinks."""
        if (standee := self._troupe.find(key)) is None:
            return 0
        image, start = self._troupe.cutout(standee).image, standee.feet - (0, 0.4)

        def draw(frame: Frame, progress: float) -> None:
            at = arc(start, start + Vector2(spin / 200, -0.6), progress, 0.7)
            with frame.clipped(self.mat.viewport):
                shrunk = pygame.transform.rotozoom(image, -spin * progress, 1.01 - progress**2)
                frame.center(shrunk, self.mat.camera.to_screen(at))

        self._motions.fly(EXIT_SECONDS, draw)
        return EXIT_SECONDS

    def _shoot(self, shot: fight_events.ShotFired) -> float:
        thing, camera = item(shot.item), self.mat.camera
        start, end = (
            Vector2(it) + Vector2(0.5, 0.4) for it in (self.view.heroes[shot.seat].cell, shot.at)
        )

        def draw(frame: Frame, progress: float) -> None:
            image = cut_picture(
                "bag/arrow" if thing.is_bow else thing.art, (camera.goal_side // 2,) * 2
            ).image
            angle = (end - start).angle_to((0, -1)) if thing.is_bow else -360 * progress
            at = arc(start, end, progress, 0.1 if thing.is_bow else 0.6)
            frame.center(pygame.transform.rotozoom(image, angle, 1), camera.to_screen(at))

        self.mat.show(shot.at)
        self._motions.fly(SHOT_SECONDS, draw)
        self._motions.sound("whoosh")
        return SHOT_SECONDS

    def _jolt(self, cell: Cell, sound: str, text: str) -> None:
        self._motions.start(("jolt", cell), 0.4)
        self._motions.sound(sound)
        if text:
            effects.pop_up(self._motions, text, partial(self.mat.square, cell), is_good=True)

    def _reveal(self, reveal: table_events.TilesRevealed) -> float:
        self.mat.camera.follow([tile.at for tile in reveal.tiles])
        for order, tile in enumerate(reveal.tiles):
            delay = LOOK_SECONDS + order * FLIP_GAP
            self._motions.start(("flip", tile.at), FLIP_SECONDS, delay=delay)
            self._motions.sound("flip", delay)
        return 2 * LOOK_SECONDS + FLIP_SECONDS + len(reveal.tiles) * FLIP_GAP

    def _show_ring(self, cell: Cell) -> float:
        def draw(frame: Frame, progress: float) -> None:
            square, left = self.mat.square(cell), 1 - round(ease_out(progress) * 10) / 10
            with frame.clipped(self.mat.viewport):
                draw_ring(frame, Vector2(square.center), square.width * (0.6 + 2 * left))

        self._watch(cell)
        self._motions.fly(RING_SECONDS, draw)
        self._motions.sound("sparkle")
        return RING_SECONDS
