"""Packs read the same however they were saved, stay in their folder, and have limits."""

import os
import re

import pytest
import yaml

from assets import ROOT
from game.bag_of_dungeon.cast import cast as bag_cast
from game.cloud_dungeon.content import content, texts
from game.dungeon_crawl.content import scenarios
from game.engine.errors import BadFile
from game.packs import installed_packs, open_pack, packs_folder, use_folders
from game.starting import new_match
from tests.game.packs.making import PICNIC, SVG, files_of, problems_of, write_pack
from tests.samples import MOAT

RATS = "cloud/rats.yaml"
WAYS_TO_SAVE = {
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "stray spaces": lambda text: text.replace("\n", "  \n").replace(": ", " :   ").encode(),
    "quoted numbers": lambda text: re.sub(r": (-?\d+)\b", r': "\1"', text).encode(),
    "curly quotes": lambda text: re.sub(r": (-?\d+|Zoë|smarts)(?=[,\n])", r": “\1”", text).encode(),
    "capital keys": lambda text: re.sub(
        r"\b(health|items|heroes|rooms|monsters|bounty|drip|goblin|gold|smarts)\b(?=[:,\n])",
        lambda key: key[0].upper(),
        text,
    ).encode(),
}


def everything(folder):
    use_folders([folder])
    return content(), texts().entries, scenarios(), bag_cast()


@pytest.mark.parametrize("save", WAYS_TO_SAVE.values(), ids=WAYS_TO_SAVE)
def test_a_pack_and_a_setup_file_read_the_same_however_they_were_saved(tmp_path, save):
    files = {it: save(text) if "yaml" in it else text for it, text in files_of(PICNIC).items()}
    assert everything(write_pack(tmp_path / PICNIC.name, files)) == everything(PICNIC)
    (setup := tmp_path / "setup.yaml").write_bytes(save(MOAT.read_text("utf-8")))
    views = [new_match("cloud", setup=path, seed=1).view() for path in (setup, MOAT)]
    assert views[0] == views[1]


def test_heroes_called_no_and_007_keep_their_names(pack, tmp_path):
    folder = pack({"crawl/cast.yaml": "heroes:\n  No:\n  007:"})
    (setup := tmp_path / "setup.yaml").write_text("heroes: [{id: No}, {id: 007}]")
    heroes = new_match("crawl", setup=setup, packs=(folder,)).view().heroes
    assert [(hero.id, hero.name) for hero in heroes] == [("no", "No"), ("007", "007")]


@pytest.mark.parametrize(
    "name",
    [
        "cloud_dungeon/rats.yml",
        "Cloud Dungeon/RATS.YAML",
        "cloud/rats.yaml.txt",
        "download/My Pack/cloud/rats.yaml",
    ],
)
def test_files_are_found_among_junk_however_they_are_named(pack, run_command, name):
    junk = [".DS_Store", "Thumbs.db", "__MACOSX/cloud/._rats.yaml", "README.txt", "desktop.ini"]
    junk += [f"{name}~", f"{name}.bak"]
    folder = pack({name: "drip: {bounty: 5}", **dict.fromkeys(junk, b"\0\1")})
    status, out, _ = run_command("check", folder)
    assert (status, out.splitlines()[1:]) == (0, ["  The Cloud Dungeon: changes 1 rat: drip"])


def test_one_file_under_two_names_is_refused(pack):
    (problem,) = problems_of(pack({RATS: "a:", "cloud/rats.yml": "b:"}))
    assert "keep just one" in problem


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone", "no such folder"), ("mine.zip", "Unzip it"), ("x" * 5000, "no such folder")],
    ids=["missing", "zipped", "long"],
)
def test_what_is_not_a_folder_is_refused(tmp_path, run_command, name, cause):
    (tmp_path / "mine.zip").write_bytes(b"PK")
    status, _, err = run_command("check", tmp_path / name)
    assert status == 2 and cause in err


def test_a_picture_outside_the_pack_is_not_read(pack, tmp_path):
    (outside := tmp_path / "outside.svg").write_text(SVG)
    for spelling in ("../outside.svg", "..\\outside.svg", outside):
        (problem,) = problems_of(pack({RATS: f"a:\n  art: '{spelling}'"}))
        assert problem.startswith(f"{RATS}:2: ") and "can't reach outside" in problem


@pytest.mark.skipif(os.name == "nt", reason="links need privileges, and there are no pipes")
def test_links_and_pipes_are_refused_unread(pack):
    outside, folder = pack({"rats.yaml": "secret: ["}), pack({"cloud/items.yaml": "{}"})
    (folder / RATS).symlink_to(outside / "rats.yaml")
    (folder / "bag").symlink_to(outside)
    os.mkfifo(folder / "names.yaml")
    cause = "this is a link or a device; put an ordinary copy in the pack."
    assert problems_of(folder) == [f"{it}:1: {cause}" for it in ("bag", RATS, "names.yaml")]


def test_a_tag_is_refused_and_runs_nothing(pack, tmp_path):
    made = tmp_path / "made"
    (problem,) = problems_of(pack({RATS: f"\na: !!python/object/apply:os.mkdir ['{made}']"}))
    assert problem.startswith(f"{RATS}:2: tags such as `!!python/") and not made.exists()


def doubling(times, first):
    lines = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(times)]
    return "\n".join([f"a0: &a0 {first}", *lines])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({RATS: "#" * 2_000_001}, "larger than 2 MB"),
        ({f"{n}.yaml": "#" * 1_500_000 for n in range(3)}, "over 4 MB of YAML"),
        ({RATS: "[" * 31 + "]" * 31}, "nested more than 30"),
        ({RATS: doubling(40, "x")}, "counting aliases"),
        ({RATS: doubling(10, "x" * 5000)}, "counting aliases"),
        (dict.fromkeys((RATS, "names.yaml"), doubling(15, "x")), "counting aliases"),
        ({RATS: "a:\n" * 20_001}, "20,000 entries in one place"),
        ({RATS: "a: &a [*a]"}, "counting aliases"),
        ({RATS: "a: " + "x" * 5001}, "longer than 5,000 letters"),
        ({"a/" * 9 + "b.svg": ""}, "nested more than 8"),
        ({f"{n}.txt": "" for n in range(2001)}, "more than 2,000 files"),
        ({f"{n}.svg": "" for n in range(501)}, "can have 500 pictures"),
        ({f"crawl/scenarios/{n}.yaml": "" for n in range(51)}, "can have 50 scenarios"),
        ({RATS: "".join(f"r{n}: 1\n" for n in range(300))}, "There may be more"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_pack_past_a_limit_is_refused(pack, files, cause):
    assert cause in problems_of(pack(files))[-1]


def test_the_built_in_files_need_no_compiled_parser():
    """Without libyaml, PyYAML refuses a bare `?` inside braces."""
    for path in ROOT.rglob("*.yaml"):
        depth = 0
        for token in yaml.scan(path.read_text("utf-8"), yaml.CBaseLoader):
            depth += (token.id in "{[") - (token.id in "]}")
            if depth and token.id == "<scalar>" and token.plain:
                assert "?" not in token.value, f"{path}:{token.start_mark.line + 1}"


def test_installed_packs_are_the_example_and_the_familys_own():
    write_pack(packs_folder(), {f"mine/{RATS}": "a:", f"oops/{RATS}": "a: 1", ".DS_Store": ""})
    example, mine, oops = installed_packs()
    assert example.games == ("cloud", "crawl", "bag") and not example.remarks
    assert mine.name == "mine" and isinstance(oops, BadFile)


def test_an_edit_is_noticed_even_with_the_same_size_and_time(pack):
    folder = pack({RATS: "drip: {bounty: 5}"})
    before, status = open_pack(folder), (folder / RATS).stat()
    (folder / RATS).write_text("drip: {bounty: 6}")
    os.utime(folder / RATS, ns=(status.st_atime_ns, status.st_mtime_ns))
    (after,) = use_folders([folder])
    assert content().rats["drip"].bounty == 6 and after.digest != before.digest
