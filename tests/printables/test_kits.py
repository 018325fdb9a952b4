"""The entry points: files, refusals, progress and defaults."""

import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2
import pytest

from assets import ROOT, art_names
from game.engine.errors import BadFile, BadInput
from game.registry import FOLDERS
from printables.command import print_kits
from printables.kits import Order, default_paper, make_pdf, parts_of
from tests.printables.reading import printed, sitting_of
from tests.samples import SAMPLES


def run(output, game="cloud", **options):
    usual = {"players": None, "paper": "a4", "ink": "color", "only": ("decision",), "party": None}
    return print_kits(game, output, **usual | options)


def test_the_file_is_named_for_the_game_unless_told(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (line,) = run(None)
    assert line.startswith("Wrote cloud-dungeon.pdf: 1 A4 page.")
    run(Path("kits/new"), "all")
    assert Path("kits/new/cloud-dungeon.pdf").read_bytes() == Path("cloud-dungeon.pdf").read_bytes()


def test_all_writes_a_kit_for_each_game(tmp_path):
    run(tmp_path, "all", only=("standees",))
    names = {"cloud-dungeon.pdf", "dungeon-crawl.pdf", "bag-of-dungeon.pdf"}
    assert names <= {path.name for path in tmp_path.iterdir()}


def test_only_prints_those_parts_once_and_in_the_kits_order():
    pages = printed(2, parts=("skull", "decision", "skull"))
    assert [name for _, name, _ in pages.pieces()] == [
        "Decision card",
        "Skull",
        "The Block of Bones",
    ]


def test_a_saved_party_is_printed_and_its_save_is_left_alone(tmp_path):
    sitting = sitting_of(tmp_path, [{"name": "Pizton"}, {"name": "Zoë"}, {}], page="moat")
    sitting.save()
    saved = sitting.path.read_bytes()
    run(tmp_path / "kit.pdf", only=("start", "cards"), party=sitting.path)
    pages = pypdfium2.PdfDocument((tmp_path / "kit.pdf").read_bytes())
    text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    assert all(words in text for words in ("3 players", "Pizton", "Zoë", "Moatly harmless"))
    with pytest.raises(BadInput, match="the saved game itself"):
        run(sitting.path, party=sitting.path)
    with pytest.raises(BadInput, match="has 3 players"):
        run(tmp_path / "kit.pdf", party=sitting.path, players=2)
    assert sitting.path.read_bytes() == saved


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"only": ("ratz",)}, "no part `ratz`; use one of: start, cards, .*rats.*book"),
        ({"players": 7}, "1 to 6 players, not 7"),
        ({"players": 0}, "1 to 6 players, not 0"),
        ({"paper": "a3"}, "a4, letter"),
        ({"ink": "gold"}, "color, lineart"),
        ({"game": "clod"}, "cloud"),
        ({"party": Path("nowhere.json")}, "nowhere.json"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(tmp_path, options, cause):
    with pytest.raises(BadInput, match=cause):
        run(tmp_path / "kit.pdf", **options)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("sample", ["bag-table-format-1.json", "settings-1.json"])
def test_a_kit_is_never_written_over_one_of_the_familys_files(tmp_path, sample):
    kept = (SAMPLES / sample).read_bytes()
    (path := tmp_path / sample).write_bytes(kept)
    with pytest.raises(BadFile, match="print to another file"):
        run(path)
    assert path.read_bytes() == kept


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(BadFile, match="no folder"):
        run(tmp_path / "gone" / "kit.pdf")


@pytest.mark.parametrize(
    ("failing", "error", "cause"),
    [
        ("os.fsync", OSError(errno.ENOSPC, "No space left on device"), "no space left"),
        (
            "pathlib.Path.replace",
            PermissionError(errno.EACCES, "Access is denied"),
            "permission denied",
        ),
    ],
)
def test_a_failed_write_keeps_the_old_file_and_leaves_no_other(
    tmp_path, monkeypatch, failing, error, cause
):
    def fail(*arguments):
        raise error

    path = tmp_path / "kit.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr(failing, fail)
    with pytest.raises(BadFile, match=cause):
        run(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_worker_thread_makes_the_same_pdf_and_reports_progress():
    steps = []
    order = Order("cloud", 2, parts=("rats",))
    with ThreadPoolExecutor(1) as worker:
        pdf = worker.submit(make_pdf, order, lambda *step: steps.append(step)).result()
    assert (pdf.data, pdf.pages) == (make_pdf(order).data, 2)
    assert steps == [(done, steps[-1][1]) for done in range(steps[-1][1] + 1)]


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "ca_ES.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_ALL": "es_MX.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "letter"),
    ],
)
def test_the_paper_follows_the_locale(monkeypatch, settings, paper):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert default_paper() == paper


@pytest.mark.parametrize("game", FOLDERS)
def test_every_part_has_an_icon(game):
    assert {part.art for part in parts_of(game, True)} <= art_names()


def test_listing_the_parts_loads_nothing_heavy():
    script = (
        "import sys, printables.command as it; [it.parts_of(g, False) for g in it.FOLDERS];"
        "print({'reportlab', 'svglib', 'pygame', 'PIL'} & set(sys.modules))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT.parent, text=True)
    assert loaded.strip() == "set()"
