import json
import re

import pytest

from game.engine.options import choose
from game.sitting import Sitting
from game.sleeping_gods.fights import target_offers
from game.sleeping_gods.state import Enemy, Fight
from game.sleeping_gods.storybook import storybook
from game.starting import new_match
from game.terminal.host import Host
from game.terminal.menus import menu_of

SHORT = ("play", "gods", "--mode", "short", "--seed", 1)


@pytest.fixture
def run(run_command, tmp_path):
    def run(setup, *options, lines=()):
        if setup:
            (tmp_path / "setup.yaml").write_text(setup)
            options += ("--setup", tmp_path / "setup.yaml")
        status, out, err = run_command(*SHORT, *options, typed="".join(f"{it}\n" for it in lines))
        assert (status, err) == (0, "")
        return out

    return run


@pytest.fixture
def play(run):
    """Type lines, and get what was shown before the first and after each, on one line."""

    def play(setup, *lines):
        shown = run(setup, "--text", lines=lines).split("\n> \n")
        return [" ".join(it.split()) for it in shown]

    return play


@pytest.fixture
def gull_fight():
    """A setup, and the answer that starts a fight there."""
    choices = storybook().paragraphs["11"].choices
    return "page: 11", next(it.label for it in choices if it.fight)


def test_text_play_finishes_a_short_voyage_with_the_answers_of_json_lines(run):
    match, answers = new_match("gods", players=2, seed=1, mode="short"), []
    while match.request:
        if match.needs_person:
            answers.append(match.hint())
            match.answer(answers[-1])
        else:
            match.let_bot_answer()
    text = run("", "--text", lines=answers)
    assert text.endswith("The end.\n")
    assert "is not one of the options" not in text

    out = run("", "--json", "--dice", "real", lines=[json.dumps({"choose": it}) for it in answers])
    *requests, end = map(json.loads, out.splitlines())
    assert {it["ask"] for it in requests} == {"choose"}
    assert (end["ask"], end["result"]) == ("end", match.result)
    assert end["state"]["totems"] == match.view().totems
    assert f"{end['score']} is your first team score" in text


def test_the_state_has_the_crew_the_ship_and_the_totems(run):
    setup = "{page: sea, ship: {deck: 1, galley: 2}, totems: [bear], crew: {pip: {health: 2}}}"
    state = json.loads(run(setup, "--json"))["state"]
    assert (state["ship_damage"], state["totems"], len(state["crew"])) == (3, ["bear"], 9)
    assert [it["health"] for it in state["crew"] if it["id"] == "pip"] == [2]
    assert [it["id"] for it in state["crew"] if it["seat"] is None] == ["ida"]
    assert (state["room_damage"]["galley"], state["actions_left"]) == (2, 2)


def test_real_dice_change_nothing(run):
    lines = ["travel", "draw", "throw", "stay"]
    real = run("page: sea", "--text", "--dice", "real", lines=lines)
    assert real == run("page: sea", "--text", lines=lines)
    assert "Fate is" in real
    assert "no dice" in real


def test_spending_waits_behind_more_and_keeps_its_numbers(play):
    asked, more = play("page: sea", "more")[:2]
    assert "Use Fitz" not in asked
    assert "not allowed" not in asked
    assert "`more`" in asked
    assert "Nobody is hurt." in more
    listed = re.findall(r"\d\. \w+ ", asked[asked.index("1. Explore") : asked.index("(Type")])
    assert len(listed) == 6 and all(it in more for it in listed)
    number = re.search(r"(\d+)\. Use Fitz", more)[1]
    assert "command on Fitz" in play("page: sea", number)[1]


def test_regions_are_numbered_and_can_be_typed(play):
    *_, asked, sailed, _ = play("page: sea", "sail", "draw", "1d")
    assert re.search(r"\d\. 1d: ", asked)
    assert "square" not in asked
    assert "sails into 1d" in sailed
    assert "[1d" in sailed


def test_a_name_picks_a_helper_or_says_why_not(play):
    setup = "{page: sea, crew: {wen: {fatigue: 2}}}"
    _, _, joined, refused, *_ = play(setup, "travel", "Captain Ida", "wen")
    assert "Captain Ida stays out" in joined
    assert "too tired" in refused


def test_a_word_that_fits_several_options_picks_none(play):
    assert play("{page: port, xp: 9}", "level")[1].startswith("Which one?")


def test_the_whole_table_is_shown_at_a_market_but_not_on_every_page(play):
    _, market, sea, *_ = play("{page: sea, coins: 20}", "market", "leave")
    assert "20 coins" in market
    assert "Granny Moss" not in sea


def test_a_fight_draws_the_enemy_and_has_its_own_help(run, play, gull_fight):
    setup, answer = gull_fight
    assert "\n      H   H\n      A * !\n" in run(setup, "--text", lines=[answer])
    _, _, helped, sent, *_ = play(setup, answer, "help", "fitz")
    assert "Each round has four attacks" in helped
    assert "What does Fitz attack?" in sent


def test_alike_enemies_are_told_apart():
    match = new_match("gods", players=2, seed=1, mode="short")
    view, texts = match.view(), Host(Sitting(match)).texts
    view.fight = Fight([Enemy("dust-bunny"), Enemy("dust-bunny")])
    request = choose("target", 0, target_offers(view, view.crew["ida"]), name="Ida")
    labels = [texts.spell(it.label) for it in menu_of(request, texts).brief.options]
    status = "\n".join(match.game.status(view, texts))
    for number, label in zip((1, 2), labels, strict=True):
        assert label.endswith(f"(enemy {number})")
        assert f"Dust Bunny (enemy {number})" in status
