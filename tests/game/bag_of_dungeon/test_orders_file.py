import json
from pathlib import Path
from random import Random

import pytest
import yaml

import tests.samples
from game.bag_of_dungeon.cast import cast, texts
from game.bag_of_dungeon.orders_request import HeroOrders
from game.bag_of_dungeon.tiles import DIRECTIONS
from game.engine.errors import BadAnswer, BadFile
from game.engine.requests import Orders
from game.starting import new_match
from tests.game.fuzzing import scramble_bytes, scramble_tree

DURIC = Path(tests.samples.__file__).with_name("duric.yaml")
SAMPLE = DURIC.read_text(encoding="utf-8")
PARTY = ("duric", "alendra", "sirrus")
ASKED = HeroOrders("orders", 0, "", (), 3, PARTY, ("Duric", "Zoë", "Sirrus"))
WALK = {"move": ["north"]}


def accept(answer):
    return json.loads(ASKED.accept(answer, texts()))


def compact(orders):
    return json.dumps(orders, separators=(",", ":"))


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "o.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return json.loads(ASKED.read_file(path, texts()))

    return read


def nested(depth):
    return {"if": True, "then": [nested(depth - 1)]} if depth else WALK


def negated(depth):
    return {"not": negated(depth - 1)} if depth else True


def test_durics_sample_is_read_as_written_from_a_file_a_mapping_or_text(read):
    written = yaml.safe_load(SAMPLE)
    expected = yaml.safe_load(SAMPLE.replace("  loot: split\n", ""))  # the default is left out
    assert read(SAMPLE) == accept(written) == accept(json.dumps(written)) == expected


def test_no_orders_are_orders(read):
    assert read("{}") == accept({}) == accept("{}") == read("actions:\ncombat:\npress:") == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_saved_on_windows_means_the_same(read, encoding):
    assert read(SAMPLE.replace("\n", "  \r\n").encode(encoding)) == read(SAMPLE)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Hero: ' DURIC '\nTurn: '3'", {"hero": "duric", "turn": 3}),
        ("combat: {Weapon: Morning Star}", {"combat": {"weapon": "morning-star"}}),
        ("Accept Tag: Yes\nallow-bomb: 'true'", {"accept_tag": True, "allow_bomb": True}),
        ("accept_tag: {ap: {min: 2.0}}", {"accept_tag": {"ap": {"min": 2}}}),
        ("press: No", {"press": "No"}),
        ("press: 007", {"press": "007"}),
        ("press: |\n  One\n  {two}\n", {"press": "One {two}"}),
        ("actions: {move: North}", {"actions": [WALK]}),
        (
            "actions:\n- move: north, east\n- Drink",
            {"actions": [{"move": ["north", "east"]}, "drink"]},
        ),
        ("whisper: {Zoë: Psst, sirrus: }", {"whisper": {"alendra": "Psst"}}),
    ],
)
def test_a_file_is_read_as_it_was_meant(read, typed, meant):
    assert read(typed) == meant


REFUSALS = [
    ({"action": []}, "unknown key `action`; did you mean `actions`?"),
    ({"hero": "sirrus"}, "for `sirrus`, but `duric`"),
    ({"turn": 2}, "for turn `2`, but this is turn 3"),
    ({"turn": "soon"}, "`turn` should be a whole number"),
    ({"inventory": [{"equip": "swrod"}]}, "unknown item `swrod`; did you mean `sword`?"),
    ({"inventory": [WALK]}, "`move` belongs in `actions`"),
    ({"inventory": ["drink"]}, "an entry of `inventory` should be a step"),
    ({"inventory": [{"drop": "bow"}] * 41}, "41 entries; the most is 40"),
    ({"actions": [{"move": ["nroth"]}]}, "unknown direction `nroth`; did you mean `north`?"),
    ({"actions": [{"move": ["north"] * 51}]}, "51 entries; the most is 50"),
    ({"actions": [{}]}, "this step is empty"),
    ({"actions": ["dance"]}, "unknown step `dance`"),
    ({"actions": [{"drink": True}]}, "with no colon"),
    ({"actions": [{**WALK, "use": "potion"}]}, "has `move` and `use`"),
    ({"actions": [{**WALK, "if": True}]}, "put the steps under `then`"),
    ({"actions": [{"give": "bow"}]}, "`give` needs the key `to`"),
    ({"actions": [{"shoot": "east"}]}, "`shoot` needs the key `with`"),
    ({"actions": [{"if": True, "else": []}]}, "`if` needs the key `then`"),
    ({"actions": [{"drop": "bow", "to": "sirrus"}]}, "`to` only goes with `give`"),
    ({"actions": [{"heal": "rill"}]}, "`rill` is not in this party"),
    ({"actions": [{"attack": "anyone"}]}, "unknown hero `anyone`"),
    ({"actions": [{"use": ""}]}, "unknown item"),
    ({"actions": [{"if": False, "then": [WALK] * 20, "else": [WALK] * 20}]}, "more than 40 steps"),
    ({"actions": [nested(4)]}, "`if` is nested more than 3 deep"),
    ({"combat": {"weapon": "bow"}}, "`bow` is not a weapon"),
    ({"combat": {"loot": "kep"}}, "did you mean `keep`?"),
    ({"combat": {"tag": [{"if": False}]}}, "needs the key `who`"),
    ({"combat": {"tag": [{"hwo": "sirrus"}]}}, "did you mean `who`?"),
    ({"combat": {"tag": [{"who": "sirus"}]}}, "did you mean `sirrus`?"),
    ({"combat": {"rounds": [{"if": False}]}}, "one of `escape`, `use` or `heal`"),
    ({"combat": {"rounds": [{"escape": "back", "use": "potion"}]}}, "one of `escape`"),
    ({"accept_tag": {"health": {"min": 6, "max": 5}}}, "`min` is 6, which is over the `max` of 5"),
    ({"accept_tag": {"health": {}}}, "needs `min`, `max` or both"),
    ({"accept_tag": {"health": 7}}, "should be a range"),
    ({"accept_tag": {"ap": {"max": -1}}}, "should be 0 to 999"),
    ({"accept_tag": {"hero_at": {"who": "anyone"}}}, "needs the key `at`"),
    ({"accept_tag": "maybe"}, "should be true, false or a condition"),
    ({"allow_bomb": negated(7)}, "nested more than 6 deep"),
    ({"allow_bomb": {"any": [False] * 200}}, "more than 200 conditions"),
    ({"press": "x" * 501}, "501 characters; the most is 500"),
    ({"press": "\x1b[2J"}, "`\\x1b` can't be shown"),
    ({"press": ["Hi"]}, "should be a word or text"),
    ({"whisper": {"torvok": "Hi"}}, "`torvok` is not in this party"),
    ({"whisper": {"sirrus": "x" * 501}}, "501 characters"),
    ([], "the orders should be `key: value` pairs"),
]


@pytest.mark.parametrize(("orders", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_every_way_in_refuses_with_the_one_cause(read, orders, cause):
    for attempt in (
        lambda: accept(orders),
        lambda: accept(compact(orders)),
        lambda: read(yaml.safe_dump(orders)),
    ):
        with pytest.raises((BadAnswer, BadFile)) as refusal:
            attempt()
        (line,) = str(refusal.value).splitlines()
        assert cause in line


@pytest.mark.parametrize(
    "orders",
    [
        {"actions": [WALK] * 40},
        {"actions": [nested(3)]},
        {"allow_bomb": negated(6)},
        {"press": "🐉" * 500},
        {"accept_tag": {"health": {"min": 0, "max": 0}}},
    ],
)
def test_orders_right_at_a_limit_are_accepted(read, orders):
    assert accept(orders) == read(yaml.safe_dump(orders)) == orders


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"actions": [{"move": "north"}]}, "`orders.actions[0].move`: `move` should be a list"),
        ({"turn": "3"}, "not the text `3`"),
        ({"turn": True}, "whole number, not `true`"),
        ({"press": 7}, "text, not `7`"),
        ({"press": "\ud800"}, "`\\ud800` can't be shown"),
        ('{"press":"\\ud800"}', "`\\ud800` can't be shown"),
        ('{"press":"a","press":"b"}', "duplicate key `press`"),
        ('{"accept_tag":' + '{"not":' * 500 + "true" + "}" * 501, "nested more than"),
        ('{"accept_tag":' + '{"not":' * 5000 + "true" + "}" * 5001, "nested more than"),
        ("{actions: [", "not valid YAML"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_programs_answer_must_have_the_right_types(answer, cause):
    with pytest.raises(BadAnswer) as refusal:
        accept(answer)
    assert cause in str(refusal.value)


def test_every_problem_in_a_file_is_listed_with_its_line(read, tmp_path):
    lines = [
        ("turn: 4", "turn"),
        ("actions:", None),
        ("  - move:", None),
        ("    - north", None),
        ("    - up", "`up`"),
        ("  - if: {has: spoon}", "`spoon`"),
        ("    then:", None),
        ("      give: bow", None),
        ("      to: rill", "`rill`"),
        ("Actions: []", "duplicate key `actions`"),
        ("whisper: {sirrus: Hello, friend}", "put quotes around text that has a comma"),
    ]
    with pytest.raises(BadFile) as refusal:
        read("\n".join(line for line, _ in lines))
    expected = [(number, cause) for number, (_, cause) in enumerate(lines, 1) if cause]
    for said, (number, cause) in zip(str(refusal.value).splitlines(), expected, strict=True):
        assert said.startswith(f"{tmp_path / 'o.yaml'}:{number}: ") and cause in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("combat:\n\tloot: keep", ":2: the line is indented with a tab"),
        ("press: Listen: run", ":1: .* Put quotes around text that has a colon"),
        ("```yaml\npress: Hi\n```", ":1: a line of backticks"),
        ("# nothing yet", "empty"),
    ],
)
def test_a_file_that_is_not_yaml_says_why(read, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(content)


def test_damaged_orders_are_read_or_clearly_refused(read):
    luck, outcomes = Random(1), set()
    sample = read(SAMPLE)
    for _ in range(300):
        typed = scramble_tree(sample, luck)
        tree = scramble_tree(typed, luck)
        text = scramble_bytes(compact(typed).encode(), luck).decode(errors="surrogateescape")
        for way_in, orders in (
            (read, scramble_bytes(SAMPLE.encode(), luck)),
            (read, compact(tree)),
            (accept, typed),
            (accept, compact(typed)),
            (accept, text),
        ):
            try:
                accepted = way_in(orders)
            except (BadAnswer, BadFile) as error:
                assert all(line.isprintable() for line in str(error).split("\n"))
                outcomes.add(BadFile if isinstance(error, BadFile) else BadAnswer)
            else:
                assert accept(accepted) == accepted
                outcomes.add(bool(ASKED.read_back(compact(accepted), texts())))
    assert outcomes == {True, BadAnswer, BadFile}


class Scribbler:
    """Writes any orders that the grammar allows, however silly."""

    def __init__(self, luck, party, held):
        self.luck, self.party = luck, party
        self.items = [*cast().items, *held * 10]

    def some(self, make, most):
        return [make() for _ in range(self.luck.randint(0, most))]

    def pick(self, *choices):
        return self.luck.choice(choices)

    def path(self):
        return self.some(lambda: self.pick(*DIRECTIONS), 2)

    def condition(self, depth=2):
        if not depth or self.luck.random() < 0.4:
            return self.pick(True, True, False)
        seen = {"who": self.pick(*self.party, "anyone"), "at": self.path()}
        return self.pick(
            {self.pick("health", "ap", "monster_health"): {self.pick("min", "max"): 4}},
            {self.pick("alone", "ring"): self.pick(True, False), "has": self.pick(*self.items)},
            {"caller": self.pick(*self.party)},
            {"monster_at": self.path()},
            {self.pick("hero_at", "collected"): seen},
            {"not": self.condition(depth - 1)},
            {"any": self.some(lambda: self.condition(depth - 1), 2)},
        )

    def gear(self):
        verb = self.pick("equip", "unequip", "drop", "take", "give")
        return {verb: self.pick(*self.items)} | (
            {"to": self.pick(*self.party)} if verb == "give" else {}
        )

    def step(self, depth=2):
        if depth and self.luck.random() < 0.2:
            then, otherwise = (self.some(lambda: self.step(depth - 1), 2) for _ in range(2))
            return {"if": self.condition(), "then": then, "else": otherwise}
        return self.pick(
            *(
                "drink",
                "leave",
                self.gear(),
                {"move": self.path()},
                {"use": self.pick(*self.items)},
            ),
            {"shoot": self.pick(*DIRECTIONS), "with": self.pick(*self.items)},
            {"disarm": self.pick(*DIRECTIONS)},
            {self.pick("heal", "attack"): self.pick(*self.party)},
        )

    def reflex(self):
        return {"if": self.condition()} | self.pick(
            {"escape": self.pick(*DIRECTIONS, "back")},
            {"use": self.pick(*self.items)},
            {"heal": self.pick(*self.party)},
        )

    def orders(self, sensible):
        return {
            "inventory": self.some(self.gear, 2),
            "actions": [*self.some(self.step, 1), *sensible, *self.some(self.step, 3)],
            "combat": {
                "weapon": self.pick("sword", "dagger", None),
                "tag": self.some(
                    lambda: {"who": self.pick(*self.party), "if": self.condition()}, 3
                ),
                "rounds": self.some(self.reflex, 2),
                "loot": self.pick("split", "keep"),
            },
            "accept_tag": self.condition(),
            "allow_bomb": self.condition(),
            "whisper": {self.pick(*self.party): "{name}"},
        }


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_accepted_can_be_read_back_and_played(seed):
    match, luck = new_match("bag", mode="postal", players=3 + seed % 2, seed=seed), Random(seed)
    while (request := match.request) is not None:
        if not isinstance(request, Orders):
            match.throw()
            continue
        scribbler = Scribbler(luck, request.party, match.view().heroes[request.seat].belongings)
        orders = scribbler.orders(json.loads(match.hint()).get("actions", []))
        assert all(request.read_back(request.accept(orders, match.texts), match.texts))
        match.answer(orders)
    assert match.result in ("won", "lost")
