"""Everything in the dungeon has a picture of its own."""

from assets import art_names
from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.looks import card_look, monster_look
from tests.game.dungeon_crawl.script import position


def test_no_two_rooms_endings_prizes_or_pieces_of_furniture_share_a_picture():
    pictures = []
    for scenario in scenarios().values():
        pictures += [room.scenery for room in scenario.rooms.values()]
        pictures += map(scenario.picture_of_furniture, scenario.furniture)
        pictures += [*scenario.endings.values(), *scenario.prizes]
    assert len(set(pictures)) == len(pictures)
    assert set(pictures) <= set(art_names())


def test_only_things_of_one_name_share_a_picture():
    heroes = cast().heroes.values()
    abilities = [
        *cast().actions.values(),
        *(it for hero in heroes for it in hero.abilities.values()),
    ]
    kinds = [one.kind_in_costume(kind) for one in scenarios().values() for kind in one.kinds]
    things = {(it.icon, it.name) for it in abilities} | {
        (it.art, it.name) for it in (*heroes, *kinds)
    }
    assert len(things) == len(dict(things))


def test_a_costume_changes_the_look_and_not_what_is_saved():
    doors = [(5, 14), (2, 11), (8, 9), (16, 6), (13, 2), (9, 4)]
    state, _ = position(doors, mode="cake", chunk=(10, 4))
    boss = state.monster("sir-crumbs")
    assert (boss.art, monster_look(state, boss).figure) == ("figures/skeleton", "crawl/sir-crumbs")


def test_every_hero_has_gear_of_their_own():
    worn = [[piece.art for piece in card_look(hero_id).gear] for hero_id in cast().heroes]
    pieces = [art for gear in worn for art in gear]
    assert all(worn) and len(set(pieces)) == len(pieces)


def test_every_hero_has_a_figure_of_their_own():
    assert [it.art for it in cast().heroes.values()] == [f"crawl/hero-{it}" for it in cast().heroes]
