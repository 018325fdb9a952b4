"""The corners of a match that the conformance suite doesn't pin down."""

from game.engine.random_bot import RandomBot
from game.engine.requests import Choose, Roll
from game.engine.settings import Preset
from game.starting import new_match
from tests.samples import MOAT


def test_a_choice_left_to_the_bot_can_be_undone():
    match = new_match("cloud", seed=1)
    first = match.request
    match.let_bot_answer()
    match.undo()
    assert match.request == first


def test_undo_takes_back_a_bots_reply_with_the_choice_before_it():
    match = new_match("cloud", seed=1, setup=MOAT, bots=1)
    first = match.request
    match.answer("wade")
    assert match.is_bots_turn
    match.let_bot_answer()
    match.undo()
    assert (match.request, match.page) == (first, "moat")


def test_typed_dice_use_none_of_the_seeds_luck():
    def second_roll(*, after_typing):
        match = new_match("cloud", seed=1, setup=MOAT, real_dice=True)
        match.answer("hop")
        match.answer("hop")
        if after_typing:
            match.answer([1, 1])
        return match.throw()[0].faces

    assert second_roll(after_typing=True) == second_roll(after_typing=False)


def test_the_random_bot_leaves_the_dice_alone():
    def first_roll(bot_seed):
        match, bot = new_match("cloud", seed=1), RandomBot(bot_seed)
        while not isinstance(match.request, Roll):
            bot.answer(match)
        return match.view().heroes[0].figure, bot.answer(match)[0].faces

    figures, rolls = zip(*map(first_roll, range(8)), strict=True)
    assert len(set(figures)) > 1
    assert len(set(rolls)) == 1


def test_ready_made_heroes_need_nobody_until_the_story_starts():
    presets = (Preset("elf", "Ann", is_ready_made=True), Preset("robot", is_ready_made=True))
    match = new_match("cloud", seed=1, presets=presets, real_dice=True)
    while not match.needs_person:
        match.let_bot_answer()
    assert match.page == "boots" and isinstance(match.request, Choose)
    assert [hero.name for hero in match.view().heroes] == ["Ann", "Robot"]
    assert not match.can_undo
