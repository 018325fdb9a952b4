"""Exploring, the storybook's paragraphs, quests and totems."""

import pytest

from tests.game.sleeping_gods.script import CREW, Table, challenged, exploring, only, suffering

SHEEP = """
"11":
  redirect: [{needs: [COUNTED], goto: "11.3"}]
  text: The last sheep has never been counted.
  choices:
    - {label: Stay awake, test: {savvy: 5}, pass: "11.1", fail: "11.2"}
    - {label: Buy strong tea, pay: {coins: 2}, goto: "11.1"}
"11.1": {text: She gives you her coat., effects: {gain: [WOOL, COUNTED]}}
"11.2": {text: You wake up under a sheep., effects: {fatigue: 1}}
"11.3": {text: She has painted her number on everything.}
"""
PIRATES = """
"11":
  redirect: [{needs: [blanket], goto: "11.3"}]
  text: The pirates' only sail has ducks on it.
  choices:
    - {label: Chase it off, once: true, test: {savvy: 5}, pass: "11.1", fail: "11.3"}
    - {label: Offer a real sail, needs: [SAIL], goto: "11.2"}
"11.1": {text: They pay you., effects: {coins: 3}}
"11.2": {text: At last they look scary!, effects: {lose: [SAIL], totem: blanket}}
"11.3": {text: They miss the ducks.}
"""


def test_only_the_locations_of_the_ships_region_can_be_explored():
    assert Table().legal("explore") == {"10", "11"}
    assert Table(region="1d").legal("explore") == {"12", "13"}


def test_exploring_takes_an_action_and_only_a_new_location_gives_xp():
    table = exploring(SHEEP).play("leave")
    assert (table.view.actions, table.view.xp, table.view.seen) == (1, 1, ["11"])
    view = table.play("explore:11", "leave").view
    assert (view.active, view.xp, view.seen) == (1, 1, ["11"])


def test_nothing_is_read_ahead():
    assert exploring(SHEEP).read == ["11"]


def test_a_keyword_changes_what_the_next_visit_reads():
    table = exploring(SHEEP, fate=[5]).play("do:1", "draw")
    assert (table.view.keywords, table.view.quests) == (["wool", "counted"], ["wool"])
    assert table.play("explore:11").read == ["11.3"]


def test_a_failure_can_be_tried_again_and_is_marked_until_it_is_put_right():
    table = exploring(SHEEP, fate=[2]).play("do:1", "join:noor", "draw")
    assert (table.read, table.fatigue, table.view.retry) == (["11.2"], {"noor": 2}, ["11"])
    assert table.play("explore:11", "do:2").view.retry == []


@pytest.mark.parametrize("way_on", ["do:1", "leave"])
def test_a_failure_stays_marked_whatever_is_chosen_after_it(way_on):
    story = """
        "11": {choices: [{label: Try, test: {savvy: 9}, pass: home, fail: wet}]}
        wet: {choices: [{label: Buy a towel, pay: {coins: 1}, goto: home}]}
        home: {text: Home.}
    """
    table = exploring(story, coins=int(way_on == "do:1")).play("do:1", "draw", way_on)
    assert table.view.retry == ["11"]


def test_a_price_is_paid_and_an_unaffordable_one_bars_its_choice():
    assert exploring(SHEEP, coins=2).play("do:2").view.coins == 0
    assert exploring(SHEEP, coins=1).why_not("do:2") == "price"


def test_a_price_in_command_is_the_active_players():
    story = '"11": {choices: [{label: Pay, pay: {command: 2, materials: 1}, goto: mild-1}]}'
    assert exploring(story, command=[1, 5], materials=1).why_not("do:1") == "price"
    table = exploring(story, command=[2, 5], materials=1).play("do:1")
    assert (table.command, table.view.materials) == ([0, 5], 0)


def test_a_quest_is_spent_for_a_totem_worth_two_xp():
    assert exploring(PIRATES).request.offer("do:2") is None
    table = exploring(PIRATES, keywords=["sail"], seen=["11"]).play("do:2")
    assert (table.view.quests, table.view.totems, table.view.xp) == ([], ["blanket"], 2)
    assert table.play("explore:11").read == ["11.3"]


def test_a_totem_or_a_card_is_gained_only_once():
    held = {"totems": ["bear"], "cards": ["cocoa"], "seen": ["11"]}
    view = suffering("{totem: bear, card: cocoa}", **held).view
    assert (view.totems, view.cards, view.xp) == (["bear"], ["cocoa"], 0)


def test_a_once_choice_goes_only_when_it_succeeds():
    assert exploring(PIRATES, fate=[4]).play("do:1", "draw", "explore:11").legal("do") == {"1"}
    table = exploring(PIRATES, fate=[5]).play("do:1", "draw", "explore:11")
    assert (table.legal("do"), table.legal("leave")) == (set(), {""})


@pytest.mark.parametrize(
    ("keywords", "shown", "legal"),
    [([], "23", "3"), (["a"], "23", "23"), (["a", "b"], "12", "12"), (["b"], "2", "")],
)
def test_needs_and_lacks_decide_which_choices_are_open(keywords, shown, legal):
    story = """
        "11":
          choices:
            - {label: Both, needs: [A, B], goto: mild-1}
            - {label: Locked, needs: [A], locked: You need A., goto: mild-1}
            - {label: Without, lacks: [B], goto: mild-1}
    """
    table = exploring(story, keywords=keywords)
    assert [it.id[-1] for it in table.request.offers if it.verb == "do"] == list(shown)
    assert table.legal("do") == set(legal)


def test_the_first_matching_redirect_wins_and_skips_the_text_and_effects():
    story = """
        "11":
          redirect:
            - {needs: [C], goto: mild-1}
            - {needs: [A], goto: mild-2}
            - {needs: [B], goto: mild-3}
          effects: {coins: 5}
    """
    table = exploring(story, keywords=["b", "a"], coins=0)
    assert (table.read, table.view.coins) == (["mild-2"], 0)


def test_effects_come_before_choices_and_only_the_first_choices_offer_leaving():
    story = """
        "11": {effects: {coins: 2}, choices: [{label: In, pay: {coins: 2}, goto: hall}]}
        hall: {goto: stairs}
        stairs: {choices: [{label: Up, goto: mild-1}]}
    """
    table = exploring(story, coins=0)
    assert table.legal("leave")
    assert (table.play("do:1").read, table.legal("leave")) == (["hall", "stairs"], set())


def test_a_gentle_choice_shows_its_lower_target():
    assert exploring(SHEEP, is_gentle=True).request.offer("do:1").need.target == 4


def test_effects_add_to_the_shared_stores_and_the_active_players_command():
    table = suffering("{coins: 2, materials: 3, xp: 4, command: 1}", seen=["11"], active=1)
    view = table.view
    assert (view.coins, view.materials, view.xp, table.command) == (5, 3, 4, [0, 1])


def test_losses_stop_at_nothing():
    table = suffering("{coins: -9, materials: -9, xp: -9, command: -9}", command=[2, 2])
    view = table.view
    assert (view.coins, view.materials, view.xp, table.command) == (0, 0, 0, [0, 2])


def test_gains_stop_at_their_limits():
    worn = {"pip": {"damage": 2, "fatigue": 1}, "damage": {"deck": 1}, "command": [0, 10]}
    table = suffering("{health: 9, fatigue: -9, ship: 9, command: 9}", **worn)
    assert (table.wounds, table.fatigue, table.view.ship_damage) == ({}, {}, 0)
    assert table.command == [4, 10]
    assert suffering("{fatigue: 99}").fatigue == dict.fromkeys(CREW, 2)


def test_health_is_shared_out_among_the_wounded():
    table = suffering("{health: 2}", pip={"health": 0}, bram={"damage": 2})
    assert table.play("crew:pip", "crew:bram").wounds == {"pip": 4, "bram": 1}


def test_effects_give_cards_and_move_the_ship_with_no_hazard():
    table = suffering("{card: spyglass, move: 1c}")
    assert (table.view.cards, table.view.region, table.topic) == (["spyglass"], "1c", "action")
    assert suffering("{card: anchor}").play("crew:wen")["wen"].weapons == ["anchor"]


def test_a_paragraph_that_defeats_the_crew_still_gives_all_its_rewards():
    effects = "{health: -1, ship: 1, coins: 1, totem: bear}"
    view = suffering(effects, damage={"deck": 1}, coins=0, **only("ida", health=1)).view
    assert (view.defeats, view.ship_damage, view.coins, view.totems) == (1, 0, 1, ["bear"])


def test_on_a_bots_turn_the_table_decides_what_touches_everyones_crew():
    table = challenged("savvy: 9", "{health: -1}", bots=(0,))
    assert (table.request.seat, table.play("draw").request.seat) == (None, None)
