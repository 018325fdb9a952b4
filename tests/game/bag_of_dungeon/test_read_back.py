import msgspec
import pytest
import yaml

from game.bag_of_dungeon.cast import texts
from game.bag_of_dungeon.orders import Action, Condition, Plan
from game.bag_of_dungeon.read_back import say_action, say_condition, say_plan
from tests.game.bag_of_dungeon.test_orders_file import SAMPLE

NAMES = {"duric": "Duric", "alendra": "Alendra", "sirrus": "Sirrus"}


def said(say, shape, written):
    return say(msgspec.convert(yaml.safe_load(written), shape), NAMES, texts())


def test_durics_sample():
    assert said(say_plan, Plan, SAMPLE) == [
        "Before anyone moves: put on the Magic Armor, then drop the Rusty Armor.",
        "If Alendra has not emptied the chest 2 north of me: walk 2 north. Otherwise: walk 2 east.",
        "In a fight, use the Morning Star.",
        "When a fight starts, if the monster has 11 or more health: call Sirrus for help.",
        "Before each round, if nobody is helping me and my health is 2 to 5: run south.",
        "If I don’t run, fight to the end.",
        "If we win two items, my helper gets one.",
        "If a friend calls for help, go only if my health is 7 or more.",
        "If a friend’s bomb would hurt me too, say no.",
        "Tell everyone: “Whoever borrowed my beard comb, I’m not angry. Yet.”",
    ]


def test_no_orders_say_what_happens_anyway():
    assert said(say_plan, Plan, "{}") == [
        "Stay here, and do nothing.",
        "If I meet a monster, fight to the end.",
        "If a friend calls for help, say no.",
        "If a friend’s bomb would hurt me too, say no.",
    ]


@pytest.mark.parametrize(
    ("written", "line"),
    [
        ("actions: [drink, leave]", "Then leave with the Ring."),
        ("combat: {rounds: [{escape: back}]}", "Before each round: run back the way I came."),
        ("combat: {rounds: [{heal: duric}]}", "Before each round: heal Duric."),
        (
            "combat: {tag: [{who: duric}, {who: sirrus}]}",
            "If nobody has come yet: call Sirrus for help.",
        ),
        ("combat: {loot: keep}", "Keep all that I win, even if somebody helps."),
        ("accept_tag: true", "If a friend calls for help, go if I can."),
        ("whisper: {sirrus: '{name}'}", "Whisper to Sirrus, if we end up close: “{name}”"),
    ],
)
def test_the_rest_of_a_plan(written, line):
    assert line in said(say_plan, Plan, written)


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        ("move: [north, north, east, north]", "Walk 2 north, then 1 east, then 1 north."),
        ("move: []", "Stay here."),
        ("{give: ring, to: sirrus}", "Give the Ring to Sirrus."),
        ("{shoot: west, with: elven-bow}", "Fire the Elven Bow west."),
        ("disarm: south", "Disarm the spikes to the south."),
        ("attack: alendra", "Attack Alendra."),
        (
            "{if: {ring: true}, then: [{if: {has: bow}, then: [drink]}], else: [{use: potion}]}",
            "If the Ring has appeared: (if I have the Bow: drink at the pool). "
            "Otherwise: use the Potion.",
        ),
    ],
)
def test_a_step(written, sentence):
    assert said(say_action, Action, written) == sentence


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("ap: {min: 0, max: 0}", "I have 0 action points"),
        (
            "monster_at: [north, east, south, east, south]",
            "there is a monster 1 south and 2 east of me",
        ),
        ("not: {hero_at: {who: anyone, at: []}}", "no other hero is here"),
        ("not: {not: {caller: duric}}", "Duric is asking"),
        ("not: {alone: false}", "nobody is helping me"),
        ("not: {has: bow, ring: true}", "the Ring has not appeared yet or I don’t have the Bow"),
        ("not: {any: [{has: bow}, {has: bomb}]}", "I don’t have the Bow and I don’t have the Bomb"),
        (
            "{health: {max: 4}, any: [{has: bow}, {has: bomb}]}",
            "my health is 4 or less and (I have the Bow or I have the Bomb)",
        ),
    ],
)
def test_a_condition(written, words):
    assert said(say_condition, Condition, written) == words


@pytest.mark.parametrize(
    ("written", "same"), [("{}", "true"), ("any: []", "false"), ("not: {}", "false")]
)
def test_an_empty_condition_is_said_as_what_it_comes_to(written, same):
    assert said(say_condition, Condition, written) == said(say_condition, Condition, same)
