"""Animations, frame by frame, as one picture each."""

import pygame
from pygame import Rect, Vector2

from tests.scenes.bag_of_dungeon.positions import offering
from tests.scenes.dot_dungeon.brawls import fighting, throw_the_contest
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER
from tests.scenes.player import Player
from tests.scenes.positions import at_page, in_the_tomb

SIZE = (1600, 900)
SHEET_WIDTH = 1800


class Film:
    def __init__(self, sitting):
        self.player = Player(sitting, SIZE, "normal")
        self.frames = []

    def shoot(self, area, count=1, every=0.0):
        for _ in range(count):
            self.player.wait(every)
            self.frames.append(self.player.app.screen.subsurface(area).copy())

    def sheet(self, across):
        self.player.app.quit()
        width = SHEET_WIDTH // across
        height = round(self.frames[0].height * width / self.frames[0].width)
        sheet = pygame.Surface((SHEET_WIDTH, height * -(-len(self.frames) // across)))
        for index, frame in enumerate(self.frames):
            small = pygame.transform.smoothscale(frame, (width - 4, height - 4))
            sheet.blit(small, (index % across * width + 2, index // across * height + 2))
        return sheet


def throw():
    film, tray = Film(at_page("top")), Rect(1240, 70, 360, 440)
    player = film.player
    player.read_on()
    player.press("dice")
    for shake in ((-40, 10), (30, 30), (-50, 40)):
        player.carry(player.spot("dice") + shake, 2)
        film.shoot(tray)
    player.carry(player.at + Vector2(70, -50), 3)
    player.release()
    film.shoot(tray, 18, 1 / 15)
    return film.sheet(7)


def throw_together():
    film = Film(at_page("top", *[{}] * 6))
    film.player.read_on()
    film.player.click("together")
    film.shoot(Rect((0, 0), SIZE), 9, 0.35)
    return film.sheet(3)


def drag():
    film, board = Film(at_page("wall")), Rect(560, 420, 480, 400)
    player = film.player
    for choice in ("front", "move:2,0", "move:5,0"):
        player.choose(choice)
    player.wait(1)
    lit = player.spot("wall.turn/move:2,1")
    for goal in (lit - (0, 170), lit):
        player.app.now += 1
        player.press("standee:0")
        start = player.at
        for step in range(1, 4):
            player.carry(start.lerp(goal + Vector2(30 * (step < 3), 0), step / 3), 4)
            film.shoot(board)
        player.release()
        film.shoot(board, 3, 1 / 15)
    return film.sheet(6)


def torn_tabs():
    film = Film(at_page("weapons", {"gold": 3, "armor": 1, "health": 6}, {"gold": 4}))
    film.player.choose("extra")
    film.player.read_on()
    film.player.pick("piranha")
    while film.player.table.view.heroes[0].armor:
        film.player.tick()
    film.shoot(Rect(260, 660, 560, 240), 16, 1 / 15)
    return film.sheet(4)


def flip():
    film = Film(at_page("rats"))
    film.player.settle()
    film.player.click("read-on")
    film.shoot(Rect(20, 80, 1240, 480), 4, 0.1)
    film.player.settle()
    film.player.wait(1)
    film.player.click("face-down:2")
    film.shoot(Rect(20, 80, 1240, 480), 8, 1 / 15)
    return film.sheet(4)


def clash():
    film = Film(in_the_tomb("smackalot", until="attack"))
    film.player.read_on()
    film.player.click("throw")
    film.shoot(Rect(380, 80, 1220, 820), 12, 0.3)
    return film.sheet(4)


def lay_a_tile():
    film, mat = Film(offering("draw", "galhorn", "marria", seed=2)), Rect(400, 80, 1200, 540)
    player = film.player
    player.read_on()
    player.click("turn/draw")
    film.shoot(mat, 4, 0.1)
    player.settle()
    spot = next(it.id for it in player.scene.targets if it.id.startswith("lay/"))
    player.press("held-tile")
    player.carry(player.spot(spot) + Vector2(20, 10), 8)
    film.shoot(mat, 1, 0.2)
    player.key(pygame.K_r)
    film.shoot(mat, 2, 0.08)
    player.release()
    film.shoot(mat, 5, 0.1)
    return film.sheet(4)


def knock_off_a_set():
    """The Commander loses a die, and then a goblin loses its only one."""
    film, stage = Film(fighting("room-14", ARCHER, ARCHER, FIGHTER)), Rect(20, 80, 940, 540)
    for mob in (1, 2):
        film.player.read_on()
        film.player.click(f"turn/attack:{mob}")
        throw_the_contest(film.player)
        film.shoot(stage, 10, 0.11)
    return film.sheet(4)
