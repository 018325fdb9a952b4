"""Who rolls in a check: the best pair, unless the players want to pick."""

import pygame
import pytest

from game.sitting import Sitting
from tests.scenes.dot_dungeon.positions import set_up

CLUMSY = {"presence": 4}
QUIET, QUIETEST = {"presence": 12}, {"presence": 20, "skills": ["sneak"]}


@pytest.fixture
def sneak(sit):
    def sneak(*heroes, **options):
        match = set_up("room-6", *(heroes or (CLUMSY, QUIET, QUIETEST)), options=options)
        player = sit(Sitting(match), (1024, 640))
        player.choose("do:sneak")
        return player

    return sneak


def rollers(player):
    roll = player.table.asked
    return [it.seat for it in (roll, *roll.followers) if it.is_opposed]


def undo(player):
    player.click("undo")
    player.settle()


def test_the_best_pair_steps_up_and_one_undo_takes_back_the_one_click(sneak):
    player = sneak()
    assert sorted(rollers(player)) == [1, 2]
    undo(player)
    assert player.table.asked.topic == "page"
    player.choose("do:sneak")
    assert sorted(rollers(player)) == [1, 2]


def test_the_players_can_pick_in_the_picture_and_by_key_and_undo_each_pick(sneak):
    player = sneak()
    player.click("swap-heroes")
    player.settle()
    player.click("figure:2")
    player.settle()
    assert [it.seat for it in player.table.asked.options] == [0, 1]  # who might help
    player.key(pygame.K_1)
    player.settle()
    assert rollers(player) == [2, 0]
    undo(player)
    assert player.table.asked.topic == "helper"


def test_two_heroes_have_nobody_to_swap(sneak):
    player = sneak(CLUMSY, QUIET)
    assert rollers(player) == [1, 0] and player.find("swap-heroes") is None


def test_people_are_asked_before_a_bot_leads_or_noclip_is_passed_over(sneak):
    assert sneak(CLUMSY, QUIET, QUIETEST, bots=2).table.asked.topic == "leader"
    ghost = {**CLUMSY, "found-roles": ["noclip"]}
    assert sneak(ghost, QUIET, QUIETEST).table.asked.offer("noclip:0")


def test_a_challenges_check_is_a_skill_and_a_throw(sit):
    player = sit(Sitting(set_up("hex-2", CLUMSY, QUIET, QUIETEST)), (1024, 640))
    player.choose("challenge:fight")
    player.choose("skill:sneak")
    assert sorted(rollers(player)) == [1, 2]
    undo(player)
    assert player.table.asked.topic == "any-skill"
