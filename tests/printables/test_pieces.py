"""What the Cloud Dungeon kit holds, and where its numbers come from."""

import re
import shutil
import subprocess
import sys
from collections import Counter

import pypdfium2
import pytest

from assets import ROOT
from tests.printables.reading import printed


@pytest.mark.parametrize(
    ("kit", "hearts", "time_boxes"),
    [((6, "a4", "color"), 115, 12), ((1, "letter", "lineart"), 21, 4)],
)
def test_counts_follow_the_players(kit, hearts, time_boxes):
    pages, players = printed(*kit), kit[0]
    pieces = pages.pieces()
    labeled = Counter(name for n, name, box in pieces if name in pages.text_in(n, box))
    for each in ("Bunny", "Live chicken", "Cloud boots", "Leg casts", "Helmet", "Nacho hat"):
        assert labeled[each] == players
    assert (labeled["Squid"], labeled["Spork"], labeled["Rope"]) == (2, 2, 1)
    assert (labeled["Spider"], labeled["Decision card"]) == (6, 1)
    assert (labeled["Octopug"], labeled["Frogosaur"], labeled["Quirks: Magic"]) == (1, 1, 1)
    assert pages.text().count("Bounty") == 14
    assert sum(name == "Gold" for _, name, _ in pieces) == players + 1
    meters = pages.text_in(*pages.piece("The Block of Bones"))
    assert sum(text.isdigit() for text in meters) == time_boxes + 6
    assert str(hearts) in pages.text_in(*pages.piece(f"The dragon’s {hearts} hearts"))


def test_a_card_shows_its_starting_numbers_and_eight_health_tabs():
    pages = printed(2, parts=("cards",))
    card = pages.text_in(*pages.piece("Wizard"))
    assert [text for text in card if "one die" in text] == [f"{n} + one die" for n in (4, 1, 2)]
    assert [text for text in card if text.isdigit()][:8] == list("87654321")


def test_changing_a_bounty_in_yaml_changes_the_paper(tmp_path):
    shutil.copytree(
        ROOT, tmp_path / "assets", ignore=shutil.ignore_patterns("sounds", "dot", "gods")
    )
    rats = tmp_path / "assets/cloud_dungeon/rats.yaml"
    changed = re.sub(r"(name: Drip,.*bounty:) 1", r"\1 9", rats.read_text(encoding="utf-8"))
    rats.write_text(changed, encoding="utf-8")
    script = (
        f"import sys; sys.path.append({str(ROOT.parent)!r}); from printables.kits import *;"
        "sys.stdout.buffer.write(make_pdf(Order('cloud', 2, parts=('rats',))).data)"
    )
    made = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, check=True
    )
    text = pypdfium2.PdfDocument(made.stdout)[0].get_textpage().get_text_range()
    assert re.search(r"Drip\s+Strength \+1\s+Bounty 9", text)
    assert "Bounty 9" not in printed(2, parts=("rats",)).text()
