"""Everything in the campaign has a picture of its own, and no picture goes unused."""

import re
from pathlib import Path

from assets import art_path
from game.sleeping_gods.cast import cast, every_card
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.storybook import storybook

ROOT = Path(__file__).parents[3]
# Their names are put together in code.
FAMILIES = ("skill-", "status-", "square-", "team-")


def test_no_two_things_share_a_picture():
    book = storybook()
    hazards = {it.name: it for page in book.pages.values() for it in page.hazards.values()}
    kinds = cast().crew, cast().rooms, every_card(), dreams(), hazards
    kinds += book.pages, book.places, book.quests, book.events
    names = [it.art for kind in kinds for it in kind.values()]
    names += [art for it in book.places.values() for art in (it.scene, it.figure) if art]
    assert len({art_path(it).read_bytes() for it in names}) == len(names)


def test_every_picture_is_used():
    sources = [it for kind in ("py", "yaml") for it in ROOT.glob(f"*/sleeping_gods/**/*.{kind}")]
    named = set(re.findall(r"gods/([\w-]+)", " ".join(it.read_text("utf-8") for it in sources)))
    drawn = {it.stem for it in art_path("gods/ship").parent.iterdir()}
    assert {it for it in drawn - named if not it.startswith(FAMILIES)} == set()
