from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from assets import ROOT, art_names
from game.cloud_dungeon.content import content
from game.engine.looks import Look, stuck_on
from scenes.studio.drawer import drawers
from scenes.studio.easel import Prompt
from scenes.studio.wording import sticker_name
from scenes.widgets.text import clipped
from tests.scenes.studio.artist import BARBARIAN, NOSE, Artist
from tests.scenes.widgets.finger import hold

WITH_NOSE = replace(BARBARIAN, drawing=stuck_on(BARBARIAN, "extra-nose"))


@pytest.mark.parametrize(
    ("look", "prompt", "changes"),
    [(BARBARIAN, NOSE, [WITH_NOSE.drawing]), (WITH_NOSE, NOSE, []), (BARBARIAN, None, [])],
)
def test_h_then_enter_leaves_the_studio(look, prompt, changes):
    artist = Artist(look, prompt)
    for _ in range(len(changes) + 1):
        artist.key(pygame.K_h)
        artist.key(pygame.K_RETURN)
    assert (artist.changes, artist.closings) == (changes, [True])
    assert artist.studio not in artist.app.scenes


@pytest.mark.parametrize("way", ["done", "skip", pygame.K_ESCAPE])
def test_every_way_out_keeps_the_drawing(way):
    artist = Artist(prompt=NOSE)
    artist.click("stick")
    artist.click("stick")
    artist.click("print")
    (artist.click if isinstance(way, str) else artist.key)(way)
    assert (artist.drawing, artist.closings, artist.printings) == (
        WITH_NOSE.drawing,
        [True],
        [True],
    )
    assert artist.studio not in artist.app.scenes


def test_every_sticker_is_in_a_drawer_and_a_finger_can_read_its_name():
    stickers = [name for drawer in drawers().values() for name in drawer]
    assert set(stickers) == {path.stem for path in (ROOT / "art" / "stickers").glob("*.svg")}
    assert len({sticker_name(it) for it in stickers} - {""}) == len(stickers)
    artist = Artist()
    assert (hold(artist, "sticker:mustache"), hold(artist, "color:berry")) == (
        "Mustache",
        "Dark red",
    )
    assert artist.changes == []


def test_any_hero_or_creature_can_be_drawn_on():
    artist = Artist()
    for figure in sorted(n for n in art_names() if "/hero-" in n or "/creature-" in n):
        artist.open(Look(figure), NOSE)
        artist.click("stick")
        assert artist.drawing == stuck_on(Look(figure), "extra-nose")
        artist.app.pop()


@pytest.mark.parametrize(
    ("size", "percent"),
    [((1024, 640), 100), ((1024, 640), 150), ((1024, 1200), 150), ((1920, 1080), 150)],
)
def test_everything_fits_and_can_be_pressed(size, percent):
    longest = max((doodle.text for doodle in content().doodles.values()), key=len)
    prompt = Prompt(f"{longest}, and then some more", NOSE.stickers)
    clipped.clear()
    artist = Artist(prompt=prompt, size=size, text_percent=percent)
    targets = artist.scene.targets
    artist.key(pygame.K_F1)
    window = artist.app.screen.get_rect()
    assert not clipped
    assert [t.id for t in targets if min(t.area.size) < 44 or not window.contains(t.area)] == []
    square = [target for target in targets if not target.is_round]
    assert [(a.id, b.id) for a, b in combinations(square, 2) if a.area.colliderect(b.area)] == []
