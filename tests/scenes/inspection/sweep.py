"""Inspect every sight of the gallery's tours."""

import re
from functools import partial

from game.registry import find_game
from tests.scenes import tours
from tests.scenes.bag_of_dungeon.postal_tour import tour_postal
from tests.scenes.dot_dungeon.tour import tour_dot
from tests.scenes.inspection.inspector import Fault, inspect, words_in_view
from tests.scenes.inspection.pseudo_language import plain_words
from tests.scenes.positions import NAMES
from tests.scenes.sleeping_gods.tour import tour_gods

SIZES = ((1024, 640), (1920, 1080), (3840, 2160))
PLAIN_TOURS = {"menus": tours.tour_menus, "paths": tours.tour_side_paths, "postal": tour_postal}
GAME_TOURS = {
    "cloud": tours.tour_adventure,
    "crawl": tours.tour_dungeon,
    "bag": tours.tour_bag,
    "dot": tour_dot,
    "gods": tour_gods,
}
ALLOWED = {"shortened"}
# What the tours type as players, which no pack translates.
TYPED = (*NAMES, "Last one to the dragon is a rotten egg.", "The Ring won't turn this dwarf!")
TYPED += ("duric.yaml",)
_UNTRANSLATED = re.compile("|".join([*map(re.escape, TYPED), r"(?<!\S)/\S+"]))  # and paths


def fewest_and_most(game):
    players = find_game(game).players
    return players[0], players[-1]


def tours_of(name, counts=None):
    """Give each way to take a tour, by a label, as `take(visit, size=, text_percent=)`."""
    if name in PLAIN_TOURS:
        return {name: PLAIN_TOURS[name]}
    counts = counts or fewest_and_most(name)
    return {f"{name}-{it}": partial(GAME_TOURS[name], players=it) for it in counts}


def faults_on(player, writings, is_pseudo=False, checks_contrast=True):
    app = player.app
    layers = app._layers()
    faults = inspect(writings, layers, app.scene.targets, app.screen.get_rect(), checks_contrast)
    for writing in words_in_view(writings, layers) if is_pseudo else ():
        if english := set(plain_words(_UNTRANSLATED.sub("", writing.text))):
            faults.append(Fault("english", writing.text, writing.source, " ".join(sorted(english))))
    return faults
