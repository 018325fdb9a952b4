"""The log explains every number that changes, and every question has its rules."""

from copy import deepcopy

from game.sleeping_gods.events import Gathered, Opened
from game.sleeping_gods.fate_events import ChallengeBegan, ChallengeEnded, CrewPicked
from game.sleeping_gods.fight_events import AttackEnded
from game.sleeping_gods.help_pages import HELP_AT
from game.sleeping_gods.summaries import summary
from game.sleeping_gods.wording import texts
from game.starting import new_match
from tests.game.sleeping_gods.script import Table, fighting

# These lay things out or put them away, and change no count.
LAYING_OUT = (Gathered, Opened, ChallengeBegan, CrewPicked, ChallengeEnded, AttackEnded)


def numbers(view):
    shown = summary(view) | {"turns": view.turns_left}
    return {
        key: it
        for key, it in shown.items()
        if key not in ("paragraph", "figure", "keywords", "score")
    }


def test_an_event_with_no_line_in_the_log_changes_no_number():
    match = new_match("gods", players=3, seed=1, mode="short")
    view, events, silent = deepcopy(match.opening), [*match.events], set()
    while match.request:
        events += match.let_bot_answer()
    before = deepcopy(numbers(view))
    for event in events:
        event.apply(view)
        if (after := numbers(view)) != before:
            silent |= set() if event.describe(view) else {type(event)}
            before = deepcopy(after)
    assert silent <= set(LAYING_OUT)


def test_the_log_counts_actions_and_lists_a_markets_stock():
    log = Table().play("market", "leave", "wait").match.log()
    assert "That takes an action, and leaves 1." in log
    assert "That takes the turn’s last action." in log
    assert "For sale: Boathook, Boathook, Slingshot, Slingshot, Bolster, Bolster, Anchor." in log


def test_the_log_says_when_action_tokens_are_given_up():
    log = fighting("bunny").play("waive").match.log()
    assert log[-1] == "Team Bram gives up their action tokens for this round."


def test_a_question_that_can_come_up_on_any_page_has_rules_of_its_own():
    at_home = {"room", "clear", "galley", "search", "action", "helmsman", "sail"}
    at_home |= {"story", "market", "port"}
    topics = {it.removeprefix("ask.") for it in texts().entries if it.startswith("ask.")}
    assert topics - at_home == set(HELP_AT)
    assert all(f"rules.{it}" in texts() and f"{it}.title" in texts() for it in HELP_AT.values())
