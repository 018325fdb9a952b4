import json
from random import Random

import pytest

from game.engine.errors import BadFile
from game.sitting import resume
from tests.game.fuzzing import scramble_bytes
from tests.samples import FORMAT_1, MOAT

BOT, UNDO = {"bot": "sensible"}, {"undo": True}
HOP, WADE = {"choose": "hop"}, {"choose": "wade"}
AT_MOAT = ("play", "cloud", "--seed", 1, "--setup", MOAT)
REAL_DICE = (*AT_MOAT, "--dice", "real")
NEW_GAME = ("play", "cloud", "--seed", 1)


@pytest.fixture
def talk(run_command):
    def talk(command, *answers, **console):
        lines = [a if isinstance(a, bytes) else json.dumps(a).encode() for a in answers]
        typed = b"".join(line + b"\n" for line in lines)
        status, out, err = run_command(*command, "--json", typed=typed, **console)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return talk


def at_page(tmp_path, setup):
    (tmp_path / "setup.yaml").write_text(setup)
    return (*NEW_GAME, "--setup", tmp_path / "setup.yaml")


def test_a_choice_has_its_options_its_barred_options_and_the_state(talk):
    _, request = talk(AT_MOAT, HOP)
    assert (request["ask"], request["page"], request["seat"]) == ("choose", "moat", 1)
    hop, wade = request["options"]
    assert (hop["id"], hop["need"]["at_most"], wade["id"]) == ("hop", 8, "wade")
    (barred,) = request["barred"]
    assert barred["id"] == "board" and barred["label"] and barred["reason"]
    state = request["state"]
    assert (state["marks"], state["dragon"]) == (["A3", "B1"], None)
    pizton = {"name": "Pizton", "smarts": 6, "strength": 7, "sanity": 5, "health": 9, "armor": 0}
    assert state["heroes"][0].items() >= (pizton | {"gold": 4, "items": ["nail-board"]}).items()


def test_options_carry_prices_and_cells(talk, tmp_path):
    (shop,) = talk(at_page(tmp_path, "page: armor\nheroes: [{gold: 1}]"))
    assert {o["id"]: o.get("price") for o in shop["options"]} == {"hamster-ball": 1, "done": None}
    side, wall = talk(at_page(tmp_path, "page: wall"), {"choose": "front"})
    assert side["seat"] is None
    assert [option["cell"] for option in wall["options"]] == [[n, 0] for n in range(7)]


def test_real_dice_are_asked_for_and_used(talk):
    *_, roll, after = talk(REAL_DICE, HOP, WADE, {"roll": [6, 6]})
    assert (roll["ask"], roll["dice"], roll["need"]["at_most"]) == ("roll", [6, 6], 6)
    assert after["state"]["heroes"][0]["health"] == 7


def test_names_travel_as_utf_8_whatever_the_console(talk):
    name = '{"text": "小龙"}'.encode()
    *_, asked, after = talk(NEW_GAME, BOT, BOT, name, encoding="ascii")
    assert (asked["ask"], asked["default"]) == ("text", "Knight")
    assert after["state"]["heroes"][0]["name"] == "小龙"


def test_a_whole_game_tells_each_line_once_and_shows_no_bot_or_seeded_roll(talk, tmp_path):
    save = tmp_path / "game.json"
    *requests, end = talk((*NEW_GAME, "--players", 3, "--bots", 2, "--save", save), *[BOT] * 500)
    assert {request["seat"] for request in requests} == {0, None}
    assert {request["ask"] for request in requests} == {"choose", "text"}
    match = resume(save).match
    assert (end["ask"], end["result"]) == ("end", match.result)
    assert [line for request in (*requests, end) for line in request["said"]] == match.log()


def test_a_table_of_bots_only_reports_the_end(talk):
    (end,) = talk((*NEW_GAME, "--bots", 2, "--dice", "real"))
    assert end["result"] in ("won", "lost")


def test_people_roll_real_dice_for_monsters_but_not_for_bots(talk):
    requests = talk((*REAL_DICE, "--bots", 1), *[BOT] * 300)
    assert {request["seat"] for request in requests if request["ask"] == "roll"} == {0, None}


def test_undo_gives_the_earlier_requests_again(talk):
    lines = talk(REAL_DICE, HOP, WADE, {"roll": [1, 1]}, UNDO, UNDO, UNDO)
    assert lines[4:] == lines[2::-1]


def test_undo_stops_at_a_thrown_roll(talk):
    *_, before, error, after = talk(AT_MOAT, HOP, WADE, UNDO)
    assert "nothing to undo" in error["error"]
    assert after == before


def test_a_resumed_game_repeats_its_request_and_goes_on_the_same(talk, tmp_path):
    save = tmp_path / "game.json"
    straight = talk(NEW_GAME, *[BOT] * 40)
    talk((*NEW_GAME, "--save", save))
    assert talk(("resume", save), *[BOT] * 20) == straight[:21]
    assert talk(("resume", save), *[BOT] * 20) == straight[20:]


def test_a_rewound_game_says_so_and_is_left_alone_until_it_is_played(talk, tmp_path):
    save, data = tmp_path / "game.json", FORMAT_1.read_bytes().replace(b'"flip"', b'"peek"')
    save.write_bytes(data)
    (request,) = talk(("resume", save))
    assert "rules have changed" in request["said"][0]
    assert save.read_bytes() == data


def test_a_failed_save_warns_once_and_play_goes_on(run_command, tmp_path, monkeypatch):
    def fail(path, data):
        raise BadFile("The disk is full.")

    monkeypatch.setattr("game.engine.journal.write_whole", fail)
    typed = '{"bot": "sensible"}\n' * 3
    status, out, err = run_command(*NEW_GAME, "--json", "--save", tmp_path / "g", typed=typed)
    assert (status, out.count('"ask"'), err.count("The disk is full.")) == (0, 4, 1)


BAD_CHOICES = [
    (b"hop", "not JSON"),
    (b'{"choose": "hop"} {}', "not JSON"),
    (b"\xef\xbb\xbfhop\r", "not JSON"),
    (b"", "empty"),
    (b'["hop"]', "not a list"),
    (b"null", "not `null`"),
    (b"{}", "has 0"),
    (b'{"choose": "hop", "undo": true}', "has 2"),
    (b'{"choose": "hop", "choose": "wade"}', "twice"),
    (b'{"pick": "hop"}', "not `pick`"),
    (b'{"text": "hop"}', "not `text`"),
    (b'{"choose": 1}', "string, not `1`"),
    (b'{"choose": "fly"}', "`fly` is not an option"),
    (b'{"choose": "\\ud800"}', "not an option"),
    (b'{"choose": "board"}', "not allowed"),
    (b'{"undo": false}', "not `false`"),
    (b'{"undo": 1}', "not `1`"),
    (b'{"bot": "clever"}', "clever"),
    (b'{"choose": "\xff"}', "UTF-8"),
    (b"x" * 65_536, "longer than"),
    (b'{"choose": "%s"}' % (b"x" * 10**6), "longer than"),
    (b"[" * 60_000, "nested too deeply"),
    (b"9" * 5000, "too many digits"),
]
BAD_ROLLS = [
    (b'{"roll": 7}', "list of numbers"),
    (b'{"roll": [3]}', "2 numbers"),
    (b'{"roll": [3, 7]}', "1 to 6, not `7`"),
    (b'{"roll": [true, 4]}', "not `true`"),
    (b'{"roll": [3.5, 4]}', "not `3.5`"),
    (b'{"roll": [NaN, 4]}', "not `NaN`"),
    (b'{"roll": ["3", 4]}', 'not `"3"`'),
    (b'{"choose": "hop"}', "takes `roll`"),
]
BAD_NAMES = [
    (b'{"text": null}', "not `null`"),
    (b'{"text": "\\ud800"}', "can't be shown"),
    (b'{"text": "%s"}' % (b"a" * 25), "24 letters"),
]


@pytest.mark.parametrize(
    ("command", "opening", "line", "cause"),
    [
        pytest.param(command, opening, line, cause, id=cause)
        for command, opening, cases in (
            (REAL_DICE, [HOP], BAD_CHOICES),
            (REAL_DICE, [HOP, WADE], BAD_ROLLS),
            (NEW_GAME, [BOT, BOT], BAD_NAMES),
        )
        for line, cause in cases
    ],
)
def test_a_bad_line_gets_its_cause_and_the_same_request(talk, command, opening, line, cause):
    *_, request, error, again, after = talk(command, *opening, line, BOT)
    assert list(error) == ["error"] and cause in error["error"]
    assert [again, after] == [request, talk(command, *opening, BOT)[-1]]


def test_a_byte_order_mark_crlf_and_a_missing_newline_are_forgiven(talk, run_command):
    typed = b'\xef\xbb\xbf{"choose": "hop"}\r\n{"choose": "wade"}'
    out = run_command(*AT_MOAT, "--json", typed=typed).out
    assert [json.loads(line) for line in out.splitlines()] == talk(AT_MOAT, HOP, WADE)


def test_every_scrambled_line_gets_exactly_one_request_back(talk):
    luck = Random(1)
    answers = [json.dumps(a).encode() for a in (HOP, UNDO, {"roll": [3, 4]}, {"text": "Al"})]
    lines = [scramble_bytes(luck.choice(answers), luck).replace(b"\n", b"") for _ in range(1000)]
    replies = talk(REAL_DICE, *lines)
    assert sum("ask" in reply for reply in replies) == len(lines) + 1
