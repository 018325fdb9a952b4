"""Read shortcuts the same on any keyboard layout."""

import pygame
from pygame import Event

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
DELETE = (pygame.K_DELETE, pygame.K_BACKSPACE)  # a Mac calls its Backspace key Delete
SHIFT = (pygame.K_LSHIFT, pygame.K_RSHIFT)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_ZOOMS = {pygame.K_PLUS: 1, pygame.K_EQUALS: 1, pygame.K_KP_PLUS: 1}
_ZOOMS |= {pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}


def digit(event: Event) -> int:
    """Give 1 to 9 for a key in the top row or on the keypad, or else 0."""
    # By position first: a French keyboard's top row gives & é " and so on.
    position: int = getattr(event, "scancode", 0)
    for code, first in (
        (position, pygame.KSCAN_1),
        (position, pygame.KSCAN_KP_1),
        (event.key, pygame.K_1),
        (event.key, pygame.K_KP_1),
    ):
        if first <= code < first + 9:
            return int(code - first + 1)
    return 0


def zoom(event: Event) -> int:
    """Give 1 for plus, -1 for minus, or else 0. A French keyboard's minus is its 6."""
    return 0 if digit(event) else _ZOOMS.get(event.key, 0)


def letter(event: Event) -> str:
    """Give a key's Latin letter: its own, or on a Russian keyboard the one at its position."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    position: int = getattr(event, "scancode", 0)
    is_latin_layout = 0 < event.key < 128
    if pygame.KSCAN_A <= position <= pygame.KSCAN_Z and not is_latin_layout:
        return chr(ord("a") + position - pygame.KSCAN_A)
    return ""


def is_command(event: Event) -> bool:
    """Whether Ctrl, or a Mac's Command, is down."""
    return bool(getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META))


def is_shifted(event: Event) -> bool:
    return bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
