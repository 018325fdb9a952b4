"""Whole postal games in the window, and what the cover and the report keep secret."""

import pygame
import pytest

from game.bag_of_dungeon.orders_request import decode_plan
from game.sitting import Sitting
from game.starting import new_match
from scenes.bag_of_dungeon.postal.cover import Cover
from scenes.bag_of_dungeon.postal.report_sheet import ReportSheet
from scenes.menus.printing import PrintDialog
from scenes.widgets import text
from scenes.widgets.frame import Frame
from tests.scenes.bag_of_dungeon.postal_tour import (
    at_durics_orders,
    click,
    open_form,
    tile,
    tour_postal,
)

SMALL = (1024, 640)
SEED = 43  # a short game


@pytest.fixture
def written(monkeypatch):
    """Give a function that reads all the text on a player's screen."""
    said, write = [], Frame.text

    def note(frame, words, *arguments, **options):
        said.append(words)
        return write(frame, words, *arguments, **options)

    def draw_afresh(frame, draw, area, *facts):
        draw(frame, area.copy(), *facts)

    def read(player):
        said.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Frame, "text", note)
            patch.setattr(Frame, "still", draw_afresh)
            player.scene.frame()
        return " ".join(said)

    return read


def finished_by_the_bot(match):
    while match.request:
        match.let_bot_answer()
    return match


def test_h_then_enter_finishes_a_game_just_as_the_bot_would(sit):
    match = new_match("bag", players=3, bots=1, seed=SEED, mode="postal")
    player = sit(Sitting(match), SMALL)
    for _ in range(1000):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
        if player.table.view.result:
            break
    by_bot = finished_by_the_bot(new_match("bag", players=3, seed=SEED, mode="postal"))
    assert player.table.view == by_bot.view()


def test_a_game_by_mouse_ends_with_the_last_turns_report(sit, written):
    """One child among bots follows the bot's routes, by tapping them out on the map."""
    match = new_match("bag", players=3, bots=2, seed=SEED, mode="postal")
    player, walks = sit(Sitting(match), SMALL), 0
    while not player.table.view.result:
        if not player.table.asked:
            click(player, *["read-on"] * bool(player.find("read-on")))
            player.tick()
            continue
        form = open_form(player)
        cell = form.draft.hero.cell
        for step in decode_plan(match.hint()).actions:
            for way in getattr(step, "move", None) or ():
                cell = form.draft.view.floor.joined(cell, way).at
                if player.find(tile(cell)).covers(player.spot(tile(cell))):
                    click(player, tile(cell))
                    walks += 1
                    assert form.page.map.rehearsals["start"].hero.cell == cell
        click(player, *[it for it in ("step:take:ring", "step:leave") if player.find(it)], "seal")
    player.wait(0.2)
    assert walks > 10
    assert f"All the news from turn {match.view().round}" in written(player)
    click(player, "report-done", "report")
    assert "All the news" in written(player)
    click(player, "report-done")
    assert player.scene is player.table
    assert player.table.view.result


def with_a_whisper():
    """Duric walks up to Alendra, and whispers. She is the second to write in the next turn."""
    match = at_durics_orders().match
    match.answer({"actions": [{"move": ["north", "west"]}], "whisper": {"alendra": "Turnips"}})
    match.answer({"press": "Hello"})
    match.answer({})
    return Sitting(match, is_resumed=True)


def test_a_cover_stands_between_two_players_secrets(sit, written):
    player = sit(with_a_whisper(), SMALL)
    assert isinstance(player.scene, ReportSheet)
    public = [" ".join(it.text for it in player.scene.paragraphs), written(player)]
    assert "Hello" in public[0]
    click(player, "report-done")
    public.append(written(player))
    assert "Pass the computer to Sirrus" in public[-1]
    click(player, "open-orders", "page:press", "press")
    player.type("Parsnips")
    assert "Parsnips" in written(player)
    assert "Turnips" not in written(player)
    click(player, "seal")
    assert isinstance(player.scene, Cover)
    public.append(written(player))
    assert "Sirrus Sealed Alendra Writing next" in public[-1]
    assert "Pass the computer to Alendra" in public[-1]
    click(player, "report")
    public += [" ".join(it.text for it in player.scene.paragraphs), *player.table.match.log()]
    assert not [it for it in public if "Turnips" in it or "Parsnips" in it]
    click(player, "report-done", "open-orders")
    assert "Turnips" in written(player)
    assert "Parsnips" not in written(player)


def test_undo_never_opens_the_last_players_letter(sit, written):
    player = sit(at_durics_orders(), SMALL)
    open_form(player)
    click(player, "seal", "undo", "open-orders")
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "Sirrus’s orders" in written(player)
    assert player.table.match.view().sealed == [0, 1]


def test_a_double_click_on_the_seal_does_not_open_the_next_letter(sit):
    player = sit(at_durics_orders(), SMALL)
    open_form(player)
    seal = player.spot("seal")
    player.click(seal)
    player.click(seal, pause=0)
    assert isinstance(player.scene, Cover)
    assert player.table.view.sealed == [0, 1]


def test_the_report_offers_its_pdf(sit):
    player = sit(at_durics_orders(), SMALL)
    click(player, "report-pdf")
    assert isinstance(player.scene, PrintDialog)


def test_nothing_is_clipped_or_too_small_to_press():
    """The gallery test has the larger windows and the larger text."""

    def check(name, player):
        assert not text.clipped, name
        window = player.app.screen.get_rect()
        for target in player.scene.targets:
            assert min(target.area.size) >= 44, (name, target.id)
            assert target.bounds or window.contains(target.area), (name, target.id)

    text.clipped.clear()
    tour_postal(check, SMALL, 100)
