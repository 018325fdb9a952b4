"""Walks through every screen. Each calls `visit(name, player)` at every new sight."""

import time

from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match
from tests.scenes.bag_of_dungeon.player import BagPlayer
from tests.scenes.player import Player
from tests.scenes.positions import at_page, ready_made

BAG_SIGHTS = {"draw", "disarm", "drink", "leave", "take", "shoot", "escape"}


def _look(visit, name, player):
    player.move((2, 2))
    visit(name, player)


def wait_for_preview(player):
    """Wait for the kit, and then for its page, which only the next frame asks for."""
    player.tick()
    for _ in ("kit", "page"):
        while player.scene.job.is_busy:
            time.sleep(0.02)
            player.tick()
        player.tick()


def tour_menus(visit, size, text_percent):
    player = Player(None, size, text_percent=text_percent)
    route = (
        ((), "title"),
        (("album",), "album"),
        (("<escape>", "settings"), "settings"),
        (("close", "play"), "party-of-2"),
        (("add", "add", "add", "add", "kind:1:own", "kind:2:bot"), "party-of-6"),
        (("kind:1:ready", "start"), "first-page"),
        (("read-on", "card:0"), "studio"),
        (("<escape>", "help"), "help"),
        (("close", "menu"), "pause"),
        (("log",), "log"),
        (("close", "print"), "print"),
        (("close", "home"), "title-with-a-save"),
        (("box:crawl", "add", "add"), "crawl-party-of-4"),
        (("start", "menu", "home", "saves"), "unfinished-games"),
    )
    for clicks, name in route:
        for target in clicks:
            player.escape() if target == "<escape>" else player.click(target)
            player.wait(0.1)
        if name == "print":
            wait_for_preview(player)
        _look(visit, name, player)
    player.app.quit()


def _first_sights(visit):
    seen = set()

    def watch(player):
        table = player.table
        if table.playback.pause:
            name = f"{table.view.page}-{table.playback.pause}"
        else:
            name = table.asked.topic if table.asked else f"ending-{table.view.result}"
            name = f"{table.view.page}-{name}" if name == "turn" else name
        if name not in seen:
            seen.add(name)
            _look(visit, f"{len(seen):03}-{name}", player)

    return watch


def tour_adventure(visit, players, size, text_percent):
    """Play a whole game. The first two heroes are made at the table, and the rest are ready."""
    presets = (Preset(), Preset(), *ready_made(players)[2:])[:players]
    match = new_match("cloud", players=players, seed=5, mode="prologue", presets=presets)
    player = Player(Sitting(match), size, text_percent=text_percent)
    player.play_with_mouse(_first_sights(visit))
    player.click("before-after")
    _look(visit, "before-and-after", player)
    player.app.quit()
    return match


def tour_dungeon(visit, players, size, text_percent, mode="tomb"):
    match = new_match("crawl", players=players, seed=2, mode=mode)
    player = Player(Sitting(match), size, text_percent=text_percent)
    player.play_with_mouse(_first_sights(visit))
    player.app.quit()


def tour_bag(visit, players, size, text_percent):
    """Let the bot play a game at the table, and open a window on each new kind of request."""
    match = new_match("bag", players=players, seed=3)
    seen = set()
    while True:
        view, request = match.view(), match.request
        verbs = {option.verb for option in getattr(request, "options", ())} & BAG_SIGHTS
        sights = {f"{view.page}-{it}" for it in verbs or [request.topic if request else "end"]}
        if new := sorted(sights - seen):
            seen |= sights
            player = BagPlayer(Sitting(match, is_resumed=True), size, text_percent=text_percent)
            player.settle()
            _look(visit, f"{len(seen):03}-{new[0]}", player)
            player.app.quit()
        if request is None:
            return
        match.let_bot_answer()


def tour_side_paths(visit, size, text_percent):
    """See what the sensible bot passes by: barred choices, the other wall, real dice, ghosts."""
    heroes = ({"gold": 1, "pet": "cat", "health": 3}, {"gold": 5, "health": 0}, {"health": 2})
    sights = (
        ("barred", at_page("boots", *heroes), ()),
        ("real-dice", at_page("top", *heroes, real_dice=True), ()),
        ("odd-trunk", at_page("weapons", *heroes), ("extra",)),
        ("helmet", at_page("armor", {"gold": 4}), ("helmet",)),
        ("back-wall", at_page("wall", *heroes), ("back", "move:1,0", "move:2,0", "move:5,0")),
        ("fighter", at_page("criminal", *heroes), ("fight",)),
        ("sapphire-dragon", at_page("dragon", *heroes, marks=["B4"]), ()),
        ("ending-lost", at_page("boots", {"health": 1}), ("cheaper",)),
    )
    for name, sitting, choices in sights:
        player = Player(sitting, size, text_percent=text_percent)
        for choice in choices:
            player.choose(choice)
        player.read_on()
        _look(visit, name, player)
        player.app.quit()
