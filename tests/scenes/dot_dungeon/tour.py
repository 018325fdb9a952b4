"""A walk through every place of .dungeon, and every kind of request."""

from game.dot_dungeon.atlas import DUNGEON, places
from game.engine.requests import Roll
from game.sitting import Sitting
from game.starting import new_match
from tests.scenes.dot_dungeon.player import DotPlayer
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, set_up


def tour_dot(visit, size, text_percent, players=3):
    def look(name, sitting):
        player = DotPlayer(sitting, size, text_percent=text_percent)
        player.settle()
        player.move((2, 2))
        visit(name, player)
        player.app.quit()

    for page in places():
        if page != DUNGEON:
            look(f"place-{page}", Sitting(set_up(page, FIGHTER, ARCHER)))
    match, seen = new_match("dot", players=players, seed=3), set()
    while True:
        view, request = match.view(), match.request
        topic = request.topic if request else "ending"
        foes = "-".join(view.fight.bands) if view.fight and topic == "turn" else ""
        sight = "-".join(filter(None, (topic, foes, view.at if topic == "page" else "")))
        is_hosted = isinstance(request, Roll) and request.is_hosted
        if sight not in seen and not is_hosted:
            seen.add(sight)
            look(f"{len(seen):03}-{sight}", Sitting(match, is_resumed=True))
        if request is None:
            return
        match.let_bot_answer()
