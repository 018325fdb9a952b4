import pytest

from game.engine.errors import BadFile
from game.engine.settings import Preset
from game.starting import new_match
from tests.game.dungeon_crawl.script import HEROES, TOMB, Table


def test_each_seat_picks_an_unclaimed_hero_and_starts_by_the_stairs():
    match = new_match("crawl", players=4)
    for seat, hero in enumerate(reversed(HEROES)):
        assert (match.page, match.request.topic, match.request.seat) == ("party", "party", seat)
        assert [option.id for option in match.request.options] == list(HEROES[: 4 - seat])
        match.answer(hero)
    assert [hero.at for hero in match.view().heroes] == [(5, 12), (5, 11), (4, 12), (6, 12)]
    assert (match.page, match.request.topic, match.request.seat) == ("entrance", "turn", 0)


def test_heroes_have_the_books_numbers():
    match = new_match("crawl", players=4, presets=tuple(map(Preset, HEROES)))
    numbers = [(hero.health, hero.spells, hero.rages) for hero in match.view().heroes]
    assert numbers == [(7, 0, 2), (7, 0, 0), (4, 10, 0), (7, 7, 0)]


def test_a_preset_is_kept_from_earlier_seats_and_one_taken_or_unknown_is_asked():
    presets = (Preset("knight", "Zoë"), Preset("chunk", "Pip"), Preset("chunk"))
    match = new_match("crawl", players=3, presets=presets)
    assert (match.request.seat, [it.id for it in match.request.barred]) == (0, ["chunk"])
    match.answer("fleming")
    assert match.request.seat == 2
    match.answer("smackalot")
    assert [(hero.id, hero.name) for hero in match.view().heroes] == [
        ("fleming", "Zoë"),
        ("chunk", "Pip"),
        ("smackalot", "Smackalot"),
    ]


@pytest.mark.parametrize(
    ("difficulty", "healths"), [("gentle", [2, 8, 8, 9]), ("standard", [2, 12, 12, 14])]
)
def test_a_larger_party_meets_more_monsters_and_a_tougher_tormagan(difficulty, healths):
    counts = [(4, 1), (5, 3), (7, 4), (8, 8)]  # the map's goblins and orcs
    for size, health, (goblins, orcs) in zip((1, 2, 3, 4), healths, counts, strict=True):
        heroes = {hero: (4 + n % 2, 11 + n // 2) for n, hero in enumerate(HEROES[:size])}
        view = Table(TOMB, difficulty=difficulty, **heroes).view
        kinds = [monster.kind for monster in view.monsters]
        assert (kinds.count("goblin"), kinds.count("orc")) == (goblins, orcs)
        assert view.monster("tormagan").health == health


@pytest.fixture
def from_setup(tmp_path):
    def start(text, **options):
        (path := tmp_path / "setup.yaml").write_text(text)
        return new_match("crawl", setup=path, **options)

    return start


@pytest.mark.parametrize(("mode", "page"), [("tomb", "entrance"), ("cake", "doormat")])
def test_a_setup_file_skips_the_choice_and_sets_the_players(from_setup, mode, page):
    match = from_setup("heroes: [{id: fleming}]", mode=mode)
    assert (match.settings.players, match.page, match.request.topic) == (1, page, "turn")
    assert (match.view().heroes[0].health, match.view().heroes[0].spells) == (4, 10)


def test_a_setup_files_numbers_are_final(from_setup):
    hero = "{id: fleming, name: Zoë, health: 2, spells: 0, life-potion: no}"
    view = from_setup(f"potions: 3\ngold: 9\nheroes: [{hero}]").view()
    (zoe,) = view.heroes
    assert (zoe.name, zoe.health, zoe.full_health, zoe.spells) == ("Zoë", 2, 4, 0)
    assert (zoe.has_life_potion, view.potions, view.gold) == (False, 3, 9)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("heroes:\n- id: chunk\n- id: chunk", r"setup.yaml:3: `chunk` is listed twice"),
        ("heroes:\n- id: flemming", r"setup.yaml:2: unknown hero `flemming`; did you mean"),
    ],
)
def test_a_bad_setup_file_is_refused_with_its_line(from_setup, text, message):
    with pytest.raises(BadFile, match=message):
        from_setup(text)
