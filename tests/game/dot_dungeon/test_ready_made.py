import pytest

from game.dot_dungeon.cast import BLANK_FIGURE, cast
from game.dot_dungeon.traits import Stat
from game.engine.settings import Preset
from game.starting import new_match

MAKING = {"name", "sign", "dice", "job", "weapon", "role"}


def ready(figure):
    return Preset(figure, figure.title(), is_ready_made=True, has_sheet=True)


def start(*presets, **options):
    return new_match(
        "dot", players=len(presets), seed=1, mode="tutorial", presets=presets, **options
    )


def asked_until(match, page):
    asked = []
    while match.page != page:
        asked.append((match.request.topic, match.request.seat))
        match.let_bot_answer()
    return asked


def test_a_ready_made_party_is_armed_and_is_first_asked_how_to_open_the_door():
    match = start(ready("skater"), ready("catears"))
    bonker, archer = match.view().heroes
    assert (bonker.dice[Stat.BUILD], bonker.skills, bonker.role) == (20, {"melee": 2}, "dps")
    assert (bonker.weapon, bonker.items) == ("buster-sword", ["buster-sword", "fire-foil"])
    assert (archer.dice[Stat.HANDS], archer.weapon, archer.sign) == (20, "bow", "bull")
    assert [it.id for it in match.request.options if it.verb != "pack"] == [
        "do:shove",
        "do:fix",
        "do:ask",
    ]


@pytest.mark.parametrize(
    ("way", "store", "gain"),
    [("shove", "bytes", 2), ("fix", "materials", 1), ("ask", "supplies", 3)],
)
@pytest.mark.parametrize("is_won", [True, False])
def test_the_door_opens_either_way_at_no_cost_and_pays_for_a_win(way, store, gain, is_won):
    match = start(ready("robot"), real_dice=True)
    match.answer(f"do:{way}")
    match.answer([match.request.dice[0] if is_won else 1] * 2)
    match.answer([1 if is_won else 6])
    assert (getattr(match.view(), store), match.view().sync) == (gain * is_won, 100)
    assert [it.verb for it in match.request.options] == ["go", "pack"]


def test_every_built_in_hero_gets_all_that_their_sheet_names():
    for key, figure in cast().figures.items():
        if key != BLANK_FIGURE:
            (hero,), sheet = start(ready(key)).view().heroes, figure.sheet
            assert (hero.weapon, hero.sign) == (sheet.weapon, sheet.sign)
            assert [hero.dice[it] for it in sheet.best] == [20, 12, 10, 8, 6, 4]


def test_only_a_hero_of_ones_own_is_made_but_both_grow_in_the_planetarium():
    match = start(ready("goth"), Preset(BLANK_FIGURE))
    asked = asked_until(match, "room-10")
    assert {topic for topic, seat in asked if seat == 1} >= MAKING
    assert not {topic for topic, seat in asked if seat == 0} & MAKING
    assert (asked.count(("skill", 0)), asked.count(("trade", 0))) == (2, 1)


def test_a_mixed_party_can_be_saved_before_everyone_has_dice():
    match = start(ready("goth"), Preset(BLANK_FIGURE))
    while match.request.topic != "dice":
        match.let_bot_answer()
    snapshot = match.game.read_snapshot(match.record().snapshot.state, match.settings)
    assert [len(hero.dice) for hero in snapshot.heroes] == [6, 0]


def test_a_preset_with_no_sheet_is_asked_everything_as_in_older_saves():
    match = start(Preset("frog", "Zoë", is_ready_made=True))
    assert {topic for topic, _ in asked_until(match, "room-6")} >= MAKING - {"name"}


def test_a_packs_figure_is_made_from_what_the_pack_leaves(tmp_path):
    (tmp_path / "dot").mkdir()
    (tmp_path / "pack.yaml").write_text("{format: 1, name: Odd}")
    (tmp_path / "dot/cast.yaml").write_text(
        """
        figures:
          sock: {name: Sock, art: dot/mob-snake, sheet: {best: [rng], job: lore}}
        signs: {frog: remove}
        starting-weapons: [great-lance, mallet]
        """
    )
    sock, skater = start(ready("sock"), ready("skater"), packs=(tmp_path,)).view().heroes
    assert (sock.dice[Stat.RNG], sock.dice[Stat.BUILD], sock.weapon) == (20, 12, "mallet")
    assert (skater.weapon, skater.sign) == ("great-lance", "horse")
