"""A walk through every location of Sleeping Gods, its fullest tables, and every kind of request."""

from game.sitting import Sitting
from game.sleeping_gods.atlas import places_in
from game.starting import new_match
from tests.scenes.sleeping_gods.player import GodsPlayer
from tests.scenes.sleeping_gods.positions import LATE, set_up

# Each is a page, some answers, and then some clicks.
FULL_TABLES = {
    "ship": ("ship", (), ()),
    "sea": ("sea", (), ()),
    "helmsman": ("sea", ("travel",), ("region:4c",)),
    "sail": ("sea", ("travel", "draw"), ()),
    "market": ("market", (), ()),
    "inn": ("port", (), ()),
    "shipyard": ("port", (), ("door:repair",)),
    "healer": ("port", (), ("door:healer",)),
    "levels": ("port", (), ("door:level",)),
    "sheet": ("sea", (), ("crew:juno",)),
    "log": ("sea", (), ("journey-log",)),
    "log-places": ("sea", (), ("journey-log", "list:places", "page:later", "tool:red")),
    "log-note": ("sea", (), ("journey-log", "region:1a")),
    "three-enemies": ("42", ("do:3", "do:1"), ()),
    "targets": ("42", ("do:3", "do:1", "fighter:juno"), ()),
    "attack": ("42", ("do:3", "do:1", "fighter:juno", "attack:1,slingshot"), ()),
}


def full_table(name, size, text_percent=100, speed="instant"):
    page, answers, clicks = FULL_TABLES[name]
    player = GodsPlayer(set_up(page, *answers, **LATE), size, speed, text_percent)
    player.read_on()
    for click in clicks:
        player.click(click)
    return player


def tour_gods(visit, size, text_percent, players=3, places=None):
    def look(name, player):
        player.settle()
        player.move((2, 2))
        visit(name, player)
        player.app.quit()

    def seated(sitting):
        return GodsPlayer(sitting, size, text_percent=text_percent)

    for name in FULL_TABLES:
        look(f"full-{name}", full_table(name, size, text_percent))
    for place in places_in("campaign") if places is None else places:
        look(f"place-{place}", seated(set_up(place)))
    match, seen = new_match("gods", players=players, seed=3), set()
    while True:
        view, topic = match.view(), match.request.topic if match.request else "ending"
        page = "finale" if view.is_finale else "place" if view.page.isdigit() else view.page
        sight = f"{page}-{topic}"
        if sight not in seen:
            seen.add(sight)
            look(f"{len(seen):03}-{sight}", seated(Sitting(match, is_resumed=True)))
        if match.request is None:
            return
        match.let_bot_answer()
