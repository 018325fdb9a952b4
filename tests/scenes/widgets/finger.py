"""Touch the screen. SDL sends each touch as a finger, and again as a mouse marked `touch`."""

import pygame


def _send(player, finger_kind, mouse_kind, at, **facts):
    width, height = player.app.screen.size
    finger = {"x": at.x / width, "y": at.y / height, "finger_id": 0, "touch_id": 1}
    pygame.event.post(pygame.Event(finger_kind, **finger))
    player.post(mouse_kind, pos=tuple(at), touch=True, **facts)
    player.at = at


def touch(player, where):
    at = player.spot(where)
    player.app.now += 0.5
    player.post(pygame.MOUSEMOTION, pos=tuple(at), rel=(0, 0), buttons=(0, 0, 0), touch=True)
    _send(player, pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, at, button=1)


def slide(player, where):
    at = player.spot(where)
    _send(player, pygame.FINGERMOTION, pygame.MOUSEMOTION, at, rel=(0, 0), buttons=(1, 0, 0))


def lift(player):
    _send(player, pygame.FINGERUP, pygame.MOUSEBUTTONUP, player.at, button=1)


def tap(player, where):
    touch(player, where)
    lift(player)


def hold(player, where):
    """Press, wait and lift. Give the tooltip's words, if one shows."""
    touch(player, where)
    player.tick(0.7)
    lift(player)
    return tooltip(player)


def point_at(player, where):
    """Rest the mouse. Give the tooltip's words, if one shows."""
    player.move(where)
    player.tick(0.3)
    return tooltip(player)


def tooltip(player):
    shown = player.scene.tooltips.shown
    return shown.words if shown else ""
