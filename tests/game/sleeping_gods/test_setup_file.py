"""How a voyage starts, by the rules or from a setup file."""

import pytest

from game.engine.errors import BadFile
from game.engine.settings import Preset
from game.sleeping_gods.cast import ability_deck, cast
from game.sleeping_gods.market import market_deck
from game.sleeping_gods.numbers import skill_of
from game.sleeping_gods.traits import Skill
from game.starting import new_match
from tests.game.sleeping_gods.script import CREW


@pytest.fixture
def start(tmp_path):
    def start(text, **options):
        path = tmp_path / "setup.yaml"
        path.write_text(text)
        return new_match("gods", seed=1, setup=path, **options)

    return start


@pytest.mark.parametrize(
    ("players", "crews"), [(1, [8]), (2, [4, 4]), (3, [3, 3, 2]), (4, [2, 2, 2, 2])]
)
def test_a_voyage_starts_in_1e_with_three_coins_and_the_crew_dealt_evenly(players, crews):
    match = new_match("gods", players=players, seed=1)
    view = match.view()
    assert (view.region, view.coins, view.materials, view.xp) == ("1e", 3, 0, 0)
    assert [(it.command, len(it.hand)) for it in view.players] == [(1, 1)] * players
    seats = [it.seat for it in view.crew.values()]
    assert ([seats.count(it) for it in range(players)], view.crew["ida"].seat) == (crews, None)
    assert (match.request.topic, view.paragraph) == ("story", "start")
    match.answer("do:1")
    assert (match.request.topic, match.request.seat, match.view().coins) == ("room", 0, 5)


def test_the_crew_have_their_health_skills_and_synergy():
    crew = new_match("gods", seed=1).view().crew
    boards = {
        key: (it.health, [skill_of(it, skill) for skill in Skill], cast().crew[key].synergy)
        for key, it in crew.items()
    }
    assert boards == {  # Strength, Perception, Savvy, Craft, Cunning
        "ida": (7, [0, 0, 1, 0, 2], "accuracy"),
        "bram": (9, [3, 0, 0, 0, 0], "damage"),
        "pip": (5, [0, 3, 0, 0, 0], "accuracy"),
        "noor": (6, [0, 1, 2, 0, 0], "block"),
        "wen": (6, [0, 0, 0, 3, 0], "damage"),
        "otto": (7, [1, 0, 0, 1, 1], "block"),
        "moss": (5, [0, 0, 3, 0, 0], "block"),
        "juno": (8, [2, 0, 0, 1, 0], "damage"),
        "fitz": (5, [0, 1, 0, 0, 2], "accuracy"),
    }


def test_each_player_gets_the_crew_member_that_they_picked():
    presets = (Preset(), Preset("bram"), Preset("bram"), Preset("fitz"))
    view = new_match("gods", players=4, seed=1, presets=presets).view()
    leads = [it.lead for it in view.players]
    assert (leads[1], leads[3], len(set(leads))) == ("bram", "fitz", 4)
    assert [view.crew[it].seat for it in leads] == [0, 1, 2, 3]


def test_standard_is_the_default_and_brutal_an_option(start):
    usual = new_match("gods", seed=1).view()
    assert (usual.is_gentle, usual.is_brutal) == (False, False)
    assert new_match("gods", seed=1, switches=("brutal",)).view().is_brutal
    assert start("brutal: true").view().is_brutal
    assert start("page: sea", difficulty="gentle").view().is_gentle


def test_a_setup_file_lays_out_a_whole_table(start):
    view = start("""
        page: sea
        region: 2e
        heroes: [{id: wen, name: Ana, command: 4, hand: [craft, craft]}, {}, {id: bram}]
        crew:
          bram: {health: 10, level: 2, fatigue: 1, weapons: [anchor]}
          pip: {health: 0, statuses: [venom], equipped: [savvy]}
        ship: {galley: 2, hull: 1}
        coins: 9
        materials: 2
        xp: 4
        cards: [cocoa]
        totems: [bear]
        keywords: [WOOL, counted]
        seen: [10, 12]
        passes: 1
        events-left: 11
        defeats: 2
    """).view()
    ana, bram, pip = view.players[0], view.crew["bram"], view.crew["pip"]
    assert (len(view.players), ana.name, ana.command, view.crew["wen"].seat) == (3, "Ana", 4, 0)
    assert [ability_deck()[it].skill for it in set(ana.hand)] == ["craft", "craft"]
    assert (bram.seat, bram.health, bram.damage, bram.fatigue) == (2, 10, 1, 1)
    assert (pip.health, pip.statuses, skill_of(pip, Skill.SAVVY)) == (0, ["venom"], 1)
    assert (view.region, view.ship_damage, view.coins, view.materials) == ("2e", 3, 9, 2)
    assert (view.xp, view.totems, view.quests, view.seen) == (4, ["bear"], ["wool"], ["10", "12"])
    assert (view.passes, view.events_gone, view.defeats) == (1, 7, 2)
    assert (market_deck(view).count("anchor"), market_deck(view).count("cocoa")) == (1, 0)


@pytest.mark.parametrize(
    ("page", "topic", "actions"),
    [("ship", "room", 2), ("sea", "action", 2), ("market", "market", 1), ("port", "port", 1)],
)
def test_the_first_turn_starts_at_the_page_named(start, page, topic, actions):
    match = start(f"page: {page}")
    assert (match.request.topic, match.view().actions, match.view().turn) == (topic, actions, 1)


def test_a_location_as_the_page_puts_the_ship_there_and_explores_it(start):
    view = start("page: 12").view()
    assert (view.region, view.seen, view.actions) == ("1d", ["12"], 1)


def test_a_setup_file_can_start_at_the_finale(start):
    assert start("{page: event, passes: 2, events-left: 0}").view().is_finale


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("keywords: [wooll]", "wool"),
        ("keywords: [totems-7]", "keyword"),
        ("totems: [teddy]", "totem"),
        ("cards: [anchor]", "is a weapon"),
        ("heroes: [{id: ida}]", "deckhand"),
        ("heroes: [{id: pip}, {id: pip}]", "the same `id`"),
        ("heroes: [{command: 8}, {command: 7}]", "14 command in all"),
        ("heroes: [{hand: [craft, craft, craft, craft]}]", "3"),
        ("crew: {pip: {health: 6}}", "up to 5 health"),
        ("crew: {pip: {fatigue: 3}}", "2"),
        ("crew: {pip: {weapons: [cocoa]}}", "weapon"),
        ("crew: {" + ", ".join(f"{it}: {{health: 0}}" for it in CREW) + "}", "needs health"),
        ("ship: {hull: 2}", "up to 1 damage"),
        ("ship: {hull: 1, deck: 2, bridge: 2, galley: 2, quarters: 2, sick-bay: 2}", "a defeat"),
        ("{page: 12, region: 1e}", "in region 1d"),
        ("{page: port, region: 1d}", "has no port"),
        ("passes: 3", "at most 2"),
        ("events-left: 19", "0 to 18"),
    ],
)
def test_an_impossible_table_is_refused_with_its_line_and_cause(start, text, cause):
    with pytest.raises(BadFile, match=r"setup\.yaml\D+2") as refusal:
        start(f"# A paper game\n{text}")
    assert cause in str(refusal.value).rpartition("setup.yaml")[2].partition(": ")[2]


@pytest.mark.parametrize("text", ["region: 2e", "page: 20", "seen: [20]", "passes: 1"])
def test_the_short_voyage_has_only_its_own_page_and_one_pass(start, text):
    with pytest.raises(BadFile):
        start(text, mode="short")
