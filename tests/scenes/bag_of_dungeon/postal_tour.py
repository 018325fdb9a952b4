"""A walk through the postal game's screens, which fills in the rulebook's sample on the way."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.sitting import Sitting
from game.starting import new_match
from tests.scenes.player import Player

_PARTY = """
heroes:
  - {id: alendra, pack: [potion, bow, sword]}
  - {id: duric, worn: [morning-star, rusty-armor], pack: [magic-armor]}
  - {id: sirrus}
"""
_SEED = 38  # by turn 4, Duric sees a chest two tiles north, and a way two tiles east


def postal_match(setup=_PARTY, seed=_SEED, **options):
    with TemporaryDirectory() as folder:
        path = Path(folder, "party.yaml")
        path.write_text(setup, encoding="utf-8")
        return new_match("bag", seed=seed, mode="postal", setup=path, **options)


def at_alendras_orders():
    match = postal_match()
    for _ in range(6):
        match.answer({})
    for orders in ({"press": "Last one to the dragon is a rotten egg."}, {}, {}):
        match.answer(orders)
    return Sitting(match, is_resumed=True)


def at_durics_orders():
    sitting = at_alendras_orders()
    sitting.match.answer({})
    return sitting


def click(player, *targets):
    for target in targets:
        player.click(target)


def open_form(player):
    player.read_on()
    player.tick()
    click(player, *["report-done"] * bool(player.find("report-done")))
    click(player, *["open-orders"] * bool(player.find("open-orders")))
    return player.scene


def drop_file(player, path):
    player.post(pygame.DROPFILE, file=str(path))


def tile(cell, across=0, down=0):
    return f"tile:{cell[0] + across},{cell[1] + down}"


def sweep(player, first, last, count):
    """Drag across a row of `count` hearts."""
    row = player.find("range").area
    start, end = ((row.left + (n - 0.5) * row.width / count, row.centery) for n in (first, last))
    player.drag(start, end)


def fill_in_sample(player, look=lambda name: None):
    """Give Duric's orders with the mouse, and type his press."""
    home = player.scene.draft.hero.cell
    click(player, "page:pack")
    player.drag("pack:rusty-armor", "to:floor")
    look("pack")
    click(player, "page:route", "add-if")
    look("if-blank")
    click(player, "fact:collected", tile(home, 0, -2), "who:alendra", "verdict:not")
    look("if-chest")
    click(player, "if-done")
    player.drag("my-standee", tile(home, 0, -2))
    click(player, "lane:else", tile(home, 1), tile(home, 2))
    look("fork")
    click(player, "page:fight")
    look("fight-blank")
    click(player, "weapon:morning-star", "add:tag")
    look("helpers")
    click(player, "who:sirrus", "when:tag:0", "fact:monster_health", "from:plus")
    look("if-monster")
    click(player, "if-done", "add:flee", "where:rounds:0")
    look("ways")
    click(player, "way:south", "when:rounds:0")
    sweep(player, 2, 5, 12)
    look("if-health")
    click(player, "fact:alone")
    look("if-alone")
    click(player, "if-done")
    look("fight")
    click(player, "page:friends", "accept_tag:if", "fact:health", "if-done")
    look("friends")
    click(player, "page:press", "press")
    player.type("The Ring won't turn this dwarf!")
    look("press")


def tour_postal(visit, size, text_percent):
    player = Player(at_durics_orders(), size, text_percent=text_percent)

    def look(name):
        player.move((2, 2))
        visit(name, player)

    look("report")
    click(player, "report-done")
    look("cover")
    click(player, "open-orders")
    look("form")
    fill_in_sample(player, look)
    click(player, "page:friends", "accept_tag:if", "fact:caller")
    look("if-caller")
    click(player, "close", "page:route", "edit-if", "fact:has")
    look("if-item")
    click(player, "close", "add-step")
    look("steps")
    click(player, "close", "load")
    look("no-files")
    with TemporaryDirectory() as folder:
        faulty = Path(folder, "duric.yaml")
        faulty.write_text("actions: [{move: [nroth]}]\nacept_tag: true\n", encoding="utf-8")
        drop_file(player, faulty)
    look("faulty-file")
    click(player, "done", "menu", "home")
    look("unsealed")
    player.app.quit()
    _tour_late_turn(visit, size, text_percent)


def _tour_late_turn(visit, size, text_percent):
    match = new_match("bag", players=4, seed=3, mode="postal")
    while match.view().round < 7:
        match.let_bot_answer()
    player = Player(Sitting(match, is_resumed=True), size, text_percent=text_percent)
    visit("late-report", player)
    open_form(player)
    player.key(pygame.K_h)
    for page in ("fight", "pack", "press", "route"):
        click(player, f"page:{page}")
        visit(f"late-{page}", player)
    player.app.quit()
