"""Everything in the bag has a picture of its own, and no picture goes unused."""

from pathlib import Path

import assets
from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.soundness import PAGES
from game.bag_of_dungeon.tiles import SHAPES, bagged_tiles, new_tile

ROOT = Path(assets.__file__).parent.parent


def tile_pictures():
    kinds = {new_tile(it).kind for it in (*bagged_tiles(), "start-1", "exit")} - {"plain"}
    return {
        *(f"bag/overlay-{kind}" for kind in kinds),
        *(f"bag/overlay-{kind}-spent" for kind in ("item", "rocks", "spikes")),
        *(f"bag/tile-{shape.lower()}" for shape in SHAPES),
    }


def test_no_two_things_share_a_picture_and_every_figure_is_this_games_own():
    figures = cast().heroes | cast().monsters
    pictures = [it.art for it in (figures | cast().items).values()]
    assert len(set(pictures)) == len(pictures)
    assert [key for key, it in figures.items() if not it.art.startswith("bag/")] == []


def test_every_tile_and_every_page_has_its_picture():
    scenery = {f"scenery/bag-{page}" for pages in PAGES.values() for page in pages}
    assert tile_pictures() | scenery <= assets.art_names()


def test_every_picture_is_used():
    files = [it for end in ("py", "yaml") for it in ROOT.glob(f"*/bag_of_dungeon/**/*.{end}")]
    source = " ".join(path.read_text(encoding="utf-8") for path in files)
    own = {it for it in assets.art_names() if it.startswith("bag/")} - tile_pictures()
    assert [it for it in own if it not in source] == []
