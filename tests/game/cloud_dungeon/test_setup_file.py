from random import Random

import pytest

from game.engine.errors import BadFile, BadSettings
from game.registry import find_game
from game.sitting import Sitting, resume
from game.starting import new_match
from tests.game.fuzzing import scramble_bytes
from tests.samples import MOAT

SAMPLE = MOAT.read_text(encoding="utf-8")


@pytest.fixture
def start(tmp_path):
    def start(text, **options):
        path = tmp_path / "setup.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return new_match("cloud", setup=path, seed=1, **options)

    return start


def numbers(hero):
    return hero.smarts, hero.strength, hero.sanity, hero.health, hero.armor, hero.gold


def test_the_sample_describes_the_position(start):
    match = start(SAMPLE)
    view = match.view()
    assert (match.page, match.settings.players, view.marks) == ("moat", 2, ["A3", "B1"])
    assert [(hero.name, numbers(hero), hero.items) for hero in view.heroes] == [
        ("Pizton", (6, 7, 5, 9, 0, 4), ["nail-board"]),
        ("Zoë", (8, 4, 6, 7, 0, 1), []),
    ]


def test_omitted_keys_take_their_defaults(start):
    match = start("heroes: [{}]")
    (hero,) = match.view().heroes
    assert (match.page, hero.name, numbers(hero)) == ("boots", "Knight", (6, 6, 6, 8, 0, 0))


def test_with_no_heroes_listed_the_players_option_counts_them(start):
    assert len(start("page: dragon", players=5).view().heroes) == 5


def test_a_different_number_of_players_is_refused(start):
    with pytest.raises(BadSettings, match="players to 2, not 3"):
        start(SAMPLE, players=3)


def test_a_default_figure_is_never_one_that_another_hero_chose(start):
    heroes = start("heroes: [{figure: wizard}, {}, {}]").view().heroes
    assert [hero.figure for hero in heroes] == ["wizard", "knight", "barbarian"]


def test_a_party_of_ghosts_has_lost(start):
    assert start("heroes: [{health: 0}]").result == "lost"


SPELLINGS = {
    "bom": SAMPLE.encode("utf-8-sig"),
    "utf-16": SAMPLE.encode("utf-16"),
    "utf-16-be-without-bom": SAMPLE.encode("utf-16-be"),
    "windows-1252": SAMPLE.encode("cp1252"),
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "bom-and-crlf": SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "letter-case": SAMPLE.replace("page: moat", "Page: MOAT").replace("A3", "a3"),
    "spaces-in-ids": SAMPLE.replace("nail-board", "Nail Board"),
    "quoted-numbers": SAMPLE.replace("gold: 4", 'gold: "4"').replace("smarts: 8", "smarts: '08'"),
    "no-break-spaces": SAMPLE.replace(" ", "\xa0"),
    "combining-accent": SAMPLE.replace("ë", "e\u0308"),
    "no-brackets": SAMPLE.replace("[A3, B1]", "A3, B1").replace("[nail-board]", "nail-board"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_however_it_was_saved_it_is_the_same_game(start, spelling):
    assert start(SPELLINGS[spelling]).view() == start(SAMPLE).view()


@pytest.mark.parametrize("name", ["No", "007", "Null", "1e3", "2024-01-01", "小龙"])
def test_a_name_stays_as_typed(start, name):
    assert start(f"heroes:\n- name: {name}").view().heroes[0].name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("page: mote", ":1: unknown page `mote`; did you mean `moat`?"),
        ("page: moat\npage: pit", ":2: duplicate key `page` (see line 1)"),
        ("heroes:\n\t- name: Al", ":2: the line is indented with a tab"),
        ("marks: [C1]", ":1: unknown mark `C1`"),
        ("heroes:\n- strenght: 7", ":2: unknown key `strenght`; did you mean `strength`?"),
        ("heroes:\n- items: [roap]", ":2: unknown item `roap`; did you mean `rope`?"),
        ("heroes:\n- gold: -1", ":2: `gold` is -1; it should be 0 to 999"),
        ("heroes:\n- sanity: 1", ":2: `sanity` is 1; it should be 2 to 99"),
        ("heroes:\n- health: true", ":2: `health` should be a whole number"),
        (f"heroes:\n- name: {'a' * 25}", ":2: A name can have 24 letters"),
        ("heroes: []", ":1: `heroes` has 0 entries; it should be 1 to 6"),
        ("heroes: [{}, {}, {}, {}, {}, {}, {}]", ":1: `heroes` has 7 entries"),
        ("heroes: [Pizton]", ":1: `heroes` should hold `key: value` lines"),
        ("page: prologue", ": a game can't start at `prologue`"),
        ("page: creation\nheroes: [{}]", ": heroes that are listed skip `creation`"),
    ],
)
def test_a_mistake_is_named_with_its_line(start, text, message):
    with pytest.raises(BadFile) as refusal:
        start(text)
    assert f"setup.yaml{message}" in str(refusal.value)


EXTREMES = """
heroes:
  - {smarts: 2, strength: 2, sanity: 2, health: 99, armor: 99, pet: owl}
  - {smarts: 99, strength: 99, sanity: 99, health: 1, gold: 999, items: [rope, rope, helmet]}
  - {health: 0, armor: 3, pet: cat, figure: blank, items: [chicken, nail, action-figure]}
"""


@pytest.mark.parametrize(
    "page", [page for page in find_game("cloud").pages if page not in ("creation", "prologue")]
)
def test_an_extreme_party_can_start_on_any_page_be_saved_and_finish(start, tmp_path, page):
    match = start(f"page: {page}{EXTREMES}")
    Sitting(match, tmp_path / "game.json").save()
    match = resume(tmp_path / "game.json").match
    for _ in range(match.game.longest):
        if match.request is not None:
            match.let_bot_answer()
    assert match.result


def test_a_scrambled_file_is_refused_or_gives_a_sound_game(start):
    luck, started = Random(1), 0
    for _ in range(600):
        try:
            match = start(scramble_bytes(SAMPLE.encode(), luck))
        except BadFile:
            continue
        match.game.check(match.view(), match.settings)
        started += 1
    assert 0 < started < 600
