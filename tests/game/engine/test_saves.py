import json
from random import Random

import pytest

from game.engine.drawings import Drawing, Sticker
from game.engine.errors import BadFile
from game.sitting import Sitting, resume
from game.starting import new_match
from game.terminal.json_requests import describe_request
from tests.game.fuzzing import scramble_bytes, scramble_tree
from tests.samples import FORMAT_1

MUSTACHE = Drawing((Sticker("stickers/mustache", 100, 80),))


@pytest.fixture
def sample():
    return json.loads(FORMAT_1.read_bytes())


@pytest.fixture
def load(tmp_path):
    def load(save):
        path = tmp_path / "game.json"
        path.write_bytes(save if isinstance(save, bytes) else json.dumps(save).encode())
        return resume(path)

    return load


def finish(match):
    for _ in range(match.game.longest):
        if match.request is None:
            break
        match.let_bot_answer()
    return match.result


def test_a_format_1_save_keeps_loading():
    sitting = resume(FORMAT_1)
    match = sitting.match
    assert not sitting.was_rewound
    assert (match.page, match.request.topic) == ("rats", "rats.fight")
    assert [hero.name for hero in match.view().heroes] == ["Zoë", "Wizard"]
    assert match.settings.bots == (1,)
    assert sitting.drawings == {"hero:0": MUSTACHE}
    assert finish(match) in ("won", "lost")


def test_drawings_are_saved_with_the_match(tmp_path):
    path = tmp_path / "game.json"
    Sitting(new_match("cloud"), path, {"hero:1": MUSTACHE}).save()
    assert resume(path).drawings == {"hero:1": MUSTACHE}


def test_a_save_that_an_editor_has_reformatted_still_loads(load, sample):
    text = json.dumps(sample, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert not load(text.encode("utf-8-sig")).was_rewound


def test_a_newer_format_is_refused(load):
    with pytest.raises(BadFile, match=r"newer Cutout Quest \(format 2\)"):
        load({"format": 2, "anything": "else"})


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"{}", b"%PDF-1.4\xff", FORMAT_1.read_bytes()[:500], b'{"x":' + b"[" * 10**5],
    ids=["empty", "list", "object", "pdf", "cut-short", "deep"],
)
def test_a_file_that_is_no_save_is_refused(load, data):
    with pytest.raises(BadFile, match=r"game\.json is not a Cutout Quest save"):
        load(data)


STATE = "record.snapshot.state"


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("format", 0, "format"),
        ("settings.game", "chess", "no game `chess`"),
        ("settings.players", 3, "2 heroes for 3 players"),
        ("settings.bots", [2], "seats"),
        ("settings.presets", [{"name": "bell\a"}], "can't be shown"),
        ("record.snapshot.draws", -1, "draws"),
        ("record.snapshot.log_length", -1, "log_length"),
        (f"{STATE}.creatures", {"0": "kraken"}, "creatures: there is no `kraken`"),
        (f"{STATE}.creatures", {"0": "crabbit", "1": "crabbit"}, "share a creature"),
        (f"{STATE}.magic_replaces", "magic", "quirk tables: there is no `magic`"),
        (f"{STATE}.page", "attic", "pages: there is no `attic`"),
        (f"{STATE}.result", "won", "after the end"),
        (f"{STATE}.guest", "nobody", "pictures: there is no `nobody`"),
        (f"{STATE}.spotlight", 2, "seats: there is no `2`"),
        (f"{STATE}.rats", [{"rat": "mickey"}], "rats: there is no `mickey`"),
        (f"{STATE}.shop", {"stock": {"tank": 1}}, "items: there is no `tank`"),
        (f"{STATE}.bunnies", {"hearts": [6]}, "1 bunnies for 2 heroes"),
        (f"{STATE}.skull", {"holder": 5, "time_boxes": 4}, "seats: there is no `5`"),
        (
            f"{STATE}.race",
            {"side": "front", "spiders": [], "winners": [9]},
            "seats: there is no `9`",
        ),
        (f"{STATE}.heroes.0.on_head", "piano", "items: there is no `piano`"),
        (f"{STATE}.heroes.0.quirks", ["odd"], "unknown quirk `odd`"),
        (f"{STATE}.heroes.0.smarts", 10**9, "1000000000` smarts"),
        (f"{STATE}.heroes.0.health", -1, "-1` health"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(load, sample, place, value, cause):
    *way, last = place.split(".")
    holder = sample
    for key in way:
        holder = holder[int(key) if key.isdigit() else key]
    holder[last] = value
    with pytest.raises(BadFile, match=cause):
        load(sample)


@pytest.mark.parametrize("change", ["an option is gone", "the outcome differs"])
def test_changed_rules_rewind_to_the_snapshot(load, sample, change):
    record = sample["record"]
    if change == "an option is gone":
        record["answers"][-1]["answer"] = "an-old-option"
    else:
        record["reaches"] = "0" * 16
    sitting = load(sample)
    match, kept = sitting.match, record["snapshot"]["log_length"]
    assert sitting.was_rewound
    assert [card.rat for card in match.view().rats] == [""] * 4
    assert match.log()[:kept] == record["log"][:kept]
    assert match.log_length < len(record["log"])
    assert sitting.drawings == {"hero:0": MUSTACHE}
    match.answer("flip")
    assert match.view().rats[0] == resume(FORMAT_1).match.view().rats[0]


def test_a_scrambled_save_is_refused_or_can_be_played_to_the_end(load, sample):
    luck, data, loaded = Random(1), FORMAT_1.read_bytes(), 0
    for attempt in range(500):
        try:
            match = load(
                scramble_tree(sample, luck) if attempt % 3 else scramble_bytes(data, luck)
            ).match
        except BadFile:
            continue
        loaded += 1
        assert describe_request(match)["ask"]
        match.game.status(match.view(), match.texts)
        assert finish(match)
    assert 0 < loaded < 500
