"""Every scene, at each size, with the fewest and the most players: nothing is hard to read."""

import pytest

from game.engine.requests import Orders, Roll
from game.engine.saves import encode_save
from game.registry import FOLDERS, find_game
from game.sitting import Sitting, resume
from game.starting import new_match
from scenes import routes
from scenes.menus.mishap import recover
from tests.scenes import tours
from tests.scenes.bag_of_dungeon.postal_tour import tour_postal
from tests.scenes.inspection.inspector import words_in_view
from tests.scenes.inspection.sweep import SIZES, faults_on, fewest_and_most
from tests.scenes.mischief.rounds import kinds_of_scene
from tests.scenes.player import Player
from tests.scenes.positions import at_page, ready_made

SMALL, USUAL, HUGE = SIZES
TIGHTEST = SMALL, 150
QUICK_WINDOWS = [TIGHTEST, (USUAL, 150), (HUGE, 100)]
ALL_WINDOWS = [(size, text) for size in SIZES for text in (150, 100)]
PARTIES = [(game, players) for game in FOLDERS for players in fewest_and_most(game)]


class Findings(dict):
    """The faults of each sight that has any."""

    def __init__(self, writings, is_thorough):
        super().__init__()
        self.writings, self.scenes, self._is_thorough = writings, set(), is_thorough

    def look(self, name, player):
        self.scenes.add(type(player.scene).__name__)
        checks_contrast = self._is_thorough or player.app.screen.size != HUGE
        if faults := faults_on(player, self.writings, checks_contrast=checks_contrast):
            self[name, player.app.screen.size, player.app.preferences.text_percent] = faults


@pytest.fixture
def found(writings, is_thorough, monkeypatch):
    # The inspector reads a frame's layers, so painting them would only take time.
    monkeypatch.setattr("scenes.widgets.compositor.Compositor._repaint", lambda *_: [])
    return Findings(writings, is_thorough)


@pytest.fixture
def windows(is_thorough):
    return ALL_WINDOWS if is_thorough else QUICK_WINDOWS


def each_kind_of_table(game, players, folder):
    """Follow the bot through a game. Give a save from each new kind of request, and the end."""
    match, saves = new_match(game, players=players, seed=3), {}
    while True:
        request = match.request
        is_shown = not (isinstance(request, Roll) and request.is_hosted)
        if (name := request.topic if request else "ending") not in saves and is_shown:
            saves[name] = folder / f"{len(saves)}.json"
            saves[name].write_bytes(encode_save(Sitting(match).as_save()))
        if request is None:
            return saves
        assert not isinstance(request, Orders), "orders have screens of their own"
        match.let_bot_answer()


def open_save(player, path):
    routes.to_table(player.app, Sitting(resume(path).match, is_resumed=True))
    player.tick()
    player.settle()
    player.move((2, 2))


@pytest.mark.parametrize(("game", "players"), PARTIES)
def test_every_table(game, players, found, windows, is_thorough, tmp_path):
    """The tightest window sees them all. The others skip a table with no new module's words."""
    saves, writers = each_kind_of_table(game, players, tmp_path), set()
    for size, text_percent in windows:
        player = Player(None, size, text_percent=text_percent)
        for name, path in list(saves.items()):
            open_save(player, path)
            found.look(name, player)
            words = words_in_view(found.writings, player.app._layers())
            new = {it.source.partition(":")[0] for it in words} - writers
            if (size, text_percent) == TIGHTEST and not (new or is_thorough):
                del saves[name]
            writers |= new
        player.app.quit()
    assert len(saves) > 2
    assert found == {}


def tour_dialogs(visit, size, text_percent):
    """Open what the other tours pass by."""

    def tour(sitting, *stops):
        player = Player(sitting, size, text_percent=text_percent)
        if sitting:
            player.read_on()
        for clicks in stops:
            for target in clicks.split():
                player.click(target)
                player.wait(0.2, 0.1)
            player.move((2, 2))
            visit(clicks, player)
        return player

    album = ("album new", "figures/hero-elf", "done rename", "close export", "got-it")
    tour(None, *album).app.quit()
    tour(None, "box:cloud remove:1", "packs").app.quit()
    for players in fewest_and_most("cloud"):
        tour(at_page("boots", *[{}] * players), "menu hand").app.quit()
    tour(at_page("boots"), "card:0 help").app.quit()
    tour(Sitting(new_match("gods", mode="short", seed=1)), "journey-log").app.quit()
    tour(Sitting(new_match("dot", seed=1)), "unfold-map").app.quit()
    for players in fewest_and_most("cloud"):
        match = new_match("cloud", players=players, seed=1, presets=ready_made(players))
        while match.request:
            match.let_bot_answer()
        player = tour(Sitting(match, is_resumed=True), "before-after")
    recover(player.app, ValueError("a mishap"))
    player.tick()
    visit("mishap", player)
    player.app.quit()


@pytest.mark.parametrize("size", SIZES, ids=lambda it: f"{it[0]}x{it[1]}")
def test_every_other_scene(size, found, windows, monkeypatch, home):
    for text_percent in [text for it, text in windows if it == size]:
        monkeypatch.setenv("CUTOUT_QUEST_HOME", str(home / f"at-{text_percent}"))
        for tour in (tours.tour_menus, tour_dialogs, tour_postal):
            tour(found.look, size, text_percent)
    assert kinds_of_scene() - found.scenes == set()
    assert found == {}


def test_the_cloud_dungeon_as_it_is_played(found, windows, is_thorough):
    """A save skips the pauses for reading and drawing, which this game has most of."""
    for size, text_percent in windows if is_thorough else [TIGHTEST]:
        tours.tour_adventure(found.look, find_game("cloud").players[-1], size, text_percent)
        tours.tour_side_paths(found.look, size, text_percent)
    assert found == {}
