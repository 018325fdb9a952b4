"""In every game, a grown-up can give health or money, and hand a seat to a bot and back."""

from random import Random

import pytest

from game.engine import save_file
from game.engine.errors import BadAnswer
from game.engine.saves import encode_save
from game.sitting import Sitting, resume
from game.starting import new_match
from tests.samples import SAMPLES

MODES = [("cloud", "adventure"), ("crawl", "tomb"), ("bag", "table"), ("bag", "postal")]
MODES += [("dot", "tutorial"), ("gods", "short")]
every_game = pytest.mark.parametrize(("game", "mode"), MODES)


def set_up(folder, game, text, **options):
    (path := folder / "setup.yaml").write_text(text)
    return new_match(game, seed=1, setup=path, **options)


def reopened(match, folder):
    (path := folder / "game.json").write_bytes(encode_save(Sitting(match).as_save()))
    sitting = resume(path)
    assert not sitting.was_rewound
    assert (sitting.match.view(), sitting.match.request) == (match.view(), match.request)
    assert sitting.match.log() == match.log()
    return sitting.match


def gifts_of(match):
    return {it.id: it for it in match.game.gifts(match.view())}


@every_game
def test_a_gift_at_any_request_adds_its_amount_rewrites_no_story_and_is_saved(game, mode, tmp_path):
    match, luck, given = new_match(game, mode=mode, seed=2), Random(2), 0
    while match.request:
        able = [it for it in gifts_of(match).values() if not it.reason]
        if able and not match.why_rules_cant_bend and luck.random() < 0.2:
            gift, before = luck.choice(able), match.log()
            match.give(gift.id)
            assert match.log()[: len(before)] == before
            assert "A grown-up bends the rules" in match.log()[len(before)]
            assert gifts_of(match)[gift.id].now == min(gift.now + gift.amount, gift.most)
            assert not match.can_undo
            match.game.check(match.view(), match.settings)
            match, given = reopened(match, tmp_path), given + 1
        match.let_bot_answer()
    assert given >= 2


def test_a_gift_of_money_unbars_what_it_can_buy(tmp_path):
    match = set_up(tmp_path, "gods", "page: port\ncoins: 2\ncrew: {pip: {fatigue: 1}}\n")
    assert match.request.offer("inn").reason  # it costs 4
    match.give("coins")
    match.answer("inn")
    assert (match.view().coins, match.view().crew["pip"].fatigue) == (0, 0)
    match.undo()
    assert match.view().coins == 4


@pytest.mark.parametrize(
    ("gift", "cause"),
    [("heroes/0/health", "any healthier"), ("heroes/1/health", "out of play"), ("pony", "no gift")],
)
def test_a_gift_that_cannot_be_given_says_why_and_changes_nothing(gift, cause, tmp_path):
    match = set_up(tmp_path, "cloud", "page: boots\nheroes: [{health: 9}, {health: 0}]\n")
    before = match.record()
    with pytest.raises(BadAnswer, match=cause):
        match.give(gift)
    assert match.record() == before


def test_no_seat_changes_hands_while_heroes_are_being_made():
    with pytest.raises(BadAnswer, match="Finish making"):
        new_match("cloud", seed=1).hand_over(0)


@every_game
def test_handing_seats_back_and_forth_changes_who_is_asked_and_nothing_else(game, mode, tmp_path):
    match, steady = (new_match(game, mode=mode, seed=3) for _ in "ab")
    luck = Random(3)
    for _ in range(120):
        if match.request and not match.why_rules_cant_bend and luck.random() < 0.2:
            seat, bots = luck.randrange(2), {*match.settings.bots}
            match.hand_over(seat)
            match = reopened(match, tmp_path)
            assert {*match.settings.bots} == bots ^ {seat}
            if match.request.seat == seat and not getattr(match.request, "is_hosted", False):
                assert match.is_bots_turn == (seat not in bots)
        if match.request:
            match.throw() if match.hint() is None else match.answer(steady.hint())
            steady.let_bot_answer()
        assert match.view() == steady.view()


def test_a_handed_seat_is_kept_by_a_save_that_is_using_its_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "SMALL_BYTES", 0)
    sitting = Sitting(new_match("gods", seed=1), tmp_path / "game.json")
    sitting.save()
    sitting.match.hand_over(1)
    sitting.write(sitting.moment(), is_whole=False)
    assert resume(sitting.path).match.settings.bots == (1,)


def test_a_format_1_save_keeps_its_gift_and_its_handed_seat():
    """It was made from moat.yaml, where Pizton has 4 gold, and he was given one more."""
    match = resume(SAMPLES / "cloud-format-1-helped.json").match
    assert (match.view().heroes[0].gold, match.settings.bots) == (5, (0,))
