from random import Random

import pytest

from game.engine.errors import BadFile
from game.registry import find_game
from game.sitting import resume
from tests.game.fuzzing import scramble_bytes
from tests.samples import FORMAT_1, MOAT

TEXTS = find_game("cloud").texts()
NEW_GAME = ("play", "cloud", "--seed", 1)
AT_MOAT = (*NEW_GAME, "--setup", MOAT)
REAL_DICE = (*AT_MOAT, "--dice", "real")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def play(run_command):
    """Type lines, and get what was shown before the first and after each."""

    def play(command, *lines, **console):
        typed = b"".join((t if isinstance(t, bytes) else t.encode()) + b"\n" for t in lines)
        status, out, err = run_command(*command, "--text", typed=typed, **console)
        assert (status, err) == (0, "")
        return out.split("\n> \n")

    return play


def flat(text):
    return " ".join(text.split())


def test_a_page_shows_its_title_story_heroes_and_numbered_options(play):
    first, second, _ = map(flat, play(AT_MOAT, "1"))
    assert TEXTS("moat.title") in first and flat(TEXTS("moat.intro")) in first
    assert "Zoë: smarts 8, strength 4" in first
    assert f"Pizton: {TEXTS('moat.ask')} 1. {TEXTS('moat.hop.label')}" in first
    assert f"Zoë: {TEXTS('moat.ask')}" in second and "Smarts roll, 8 or under" in second
    assert f"(not allowed: {TEXTS('moat.no-board')})" in second


@pytest.mark.parametrize(
    "typed", ["3", " 3. ", "wade", "WADE\r", TEXTS("moat.wade.label"), "die 3"]
)
def test_an_option_is_picked_by_number_id_or_label(play, typed):
    assert f"Pizton: {TEXTS('moat.wade.label')}" in play(AT_MOAT, typed)[1]


def test_the_die_can_pick_either_rival_and_no_other(play):
    shown = "".join(play(AT_MOAT, *["die 1, 3", "undo"] * 40))
    picked = [
        f"die picks {TEXTS(f'moat.{way}.label')}" in shown for way in ("hop", "board", "wade")
    ]
    assert picked == [True, False, True]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3", "`3` is not one of the options. Type a number from 1 to 2."),
        ("0", "`0` is not one"),
        ("²", "is not one"),
        ("9" * 5000, "is not one"),
        ("", "Type a number from 1 to 2."),
        (b"\xff\x1b", "is not one"),
        ("board", TEXTS("moat.no-board")),
        ("throw", "no dice to roll"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_bad_answer_is_explained_and_changes_nothing(play, typed, cause):
    *_, refusal, after, _ = play(AT_MOAT, "1", typed, "1")
    assert cause in flat(refusal)
    assert after == play(AT_MOAT, "1", "1")[2]


@pytest.mark.parametrize("typed", ["6 5", "6,5", "6 + 5"])
def test_real_dice_are_typed_and_what_changed_is_told(play, typed):
    *_, asked, too_few, too_high, result, _ = play(REAL_DICE, "hop", "wade", "11", "7 4", typed)
    assert "6 or under" in flat(asked) and "`3 4`" in asked
    assert "I need 2 numbers" in too_few and "1 to 6, not `7`" in too_high
    assert "Pizton rolls 6 + 5 = 11" in flat(result) and "Pizton loses 2 tabs" in result


def test_the_computer_can_throw_instead(play):
    assert "Pizton rolls" in flat(play(REAL_DICE, "hop", "wade", "throw")[3])


def test_undo_asks_again_and_is_saved(play, save):
    *_, undone, refused, _ = play((*AT_MOAT, "--save", save), "1", "undo", "undo")
    assert f"Pizton: {TEXTS('moat.ask')}" in undone
    assert "nothing to undo" in refused
    assert resume(save).match.request.seat == 0


def test_hint_help_and_status_answer_nothing(play, save):
    _, hint, rules, status, _ = play((*AT_MOAT, "--save", save), "hint", "Help", "status")
    assert f"3: {TEXTS('moat.wade.label')}" in hint
    assert all(flat(TEXTS(key)) in flat(rules) for key in ("rules.moat", "rules.basics"))
    assert "Zoë: smarts 8" in status
    assert resume(save).match.record().answers == ()


def test_quit_stops_reading_and_says_how_to_go_on(play, save):
    *_, goodbye = play((*AT_MOAT, "--save", save), "1", "quit", "1")
    assert f"resume {save}" in goodbye
    assert f"Zoë: {TEXTS('moat.ask')}" in play(("resume", save))[0]


def test_quitting_owns_up_to_a_failed_save(run_command, save, monkeypatch):
    def fail(path, data):
        raise BadFile("The disk is full.")

    monkeypatch.setattr("game.engine.journal.write_whole", fail)
    status, out, err = run_command(*AT_MOAT, "--text", "--save", save, typed="1\nquit\n")
    assert status == 0 and "disk is full" in err and "could not be saved" in out


@pytest.mark.parametrize(("typed", "name"), [("Zoë", "Zoë"), ("", "Knight"), ('"Quit"', "Quit")])
def test_a_hero_is_named(play, save, typed, name):
    play((*NEW_GAME, "--save", save), "knight", "none", typed)
    assert resume(save).match.view().heroes[0].name == name


def test_the_whole_wall_is_shown_after_a_move_to_a_typed_space(play, tmp_path):
    (tmp_path / "wall.yaml").write_text("page: wall\nheroes: [{}]")
    shown = play((*NEW_GAME, "--setup", tmp_path / "wall.yaml"), "front", "3, 0")[2]
    assert "6  . . . . . . ." in shown and "0  . . . 1 . . ." in shown


def test_a_rewound_game_says_so(play, save):
    save.write_bytes(FORMAT_1.read_bytes().replace(b'"flip"', b'"peek"'))
    assert "rules have changed" in play(("resume", save))[0]


def test_a_whole_game_fits_a_plain_console_and_can_be_looked_at_again(play, save):
    shown = "\n".join(play((*NEW_GAME, "--save", save), *["1"] * 400, encoding="ascii"))
    ending = TEXTS(f"ending.{resume(save).match.result}.title")
    assert shown.count(f"=== {TEXTS('creation.title')} ===") == 1 and ending in shown
    assert "everybody's" in shown
    assert max(map(len, shown.splitlines())) < 80
    assert ending in play(("resume", save))[0]


def test_a_name_the_console_cannot_show_loses_only_its_accent(play):
    assert "Zoe: smarts 8" in play(AT_MOAT, encoding="ascii")[0]


def test_scrambled_typing_always_gets_a_reply(play):
    luck = Random(1)
    words = (b"1", b"2", b"3 4", b"1 2 3", b"undo", b"die 1 2", b"hint", b"throw", b"status")
    lines = [luck.choice((word, scramble_bytes(word, luck))) for word in luck.choices(words, k=500)]
    lines = [line.replace(b"\n", b"").replace(b"\r", b"") for line in lines]
    replies = play((*NEW_GAME, "--players", 6, "--dice", "real"), *lines)
    assert len(replies) == len(lines) + 2 and all(map(str.strip, replies))
