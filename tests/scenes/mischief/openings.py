"""Where the rounds start, by turns, so that even a short run sees every scene."""

from pathlib import Path
from typing import NamedTuple

import assets
from game.engine.requests import Roll
from game.registry import FOLDERS, find_game
from game.sitting import Sitting
from game.starting import new_match

EXAMPLE_PACKS = tuple(it.parent for it in Path(assets.__file__).parent.glob("packs/*/pack.yaml"))
MODES = [(game, mode) for game in FOLDERS for mode in find_game(game).modes]


class Opening(NamedTuple):
    game: str = ""  # with none, the title
    mode: str = ""
    clicks: str = ""  # a target that isn't there is passed over
    is_over: bool = False

    @property
    def name(self):
        return " ".join(filter(None, self[:3])) or "the title"

    def sitting(self, luck):
        """Let the bot play some way into a game. Clicks need a person at the table."""
        if not self.game:
            return None
        game = find_game(self.game)
        players = luck.choice(game.players_of(self.mode))
        options = {
            "players": players,
            "bots": 0 if self.clicks else luck.choice((0, 0, 1, luck.randint(0, players))),
            "seed": luck.randrange(10**6),
            "mode": self.mode,
            "difficulty": luck.choice(("gentle", "standard")),
            "real_dice": luck.random() < 0.25 and not self.clicks,
            "switches": tuple(it for it in game.switches.get(self.mode, ()) if luck.random() < 0.5),
            "packs": EXAMPLE_PACKS if luck.random() < 0.3 else (),
        }
        match, length = new_match(self.game, **options), 0
        while match.request and (self.is_over or length < 600):
            match.let_bot_answer()
            length += 1
        if not self.is_over:
            match = new_match(self.game, **options)
            for _ in range(luck.randrange(length // 2 if self.clicks else length)):
                match.let_bot_answer()
        while self.clicks and isinstance(match.request, Roll):
            match.let_bot_answer()
        return Sitting(match, is_resumed=True)


_FORM = "report-done open-orders"
OPENINGS = (
    *(Opening(game, mode) for game, mode in MODES),
    Opening(clicks="play add add packs"),
    Opening("bag", "postal", f"{_FORM} add-if fact:health if-done menu home"),
    Opening("crawl", "tomb", "card:0 help close"),
    Opening("bag", "table"),
    Opening("crawl", "cake", "menu hand"),
    Opening("gods", "short", "journey-log tool:red"),
    Opening(clicks="box:dot start sign/sign:fox sign/sign:fox unfold-map"),
    Opening(clicks="album new figures/hero-elf done rename close export got-it"),
    Opening("cloud", "adventure", "before-after", is_over=True),
    Opening("bag", "postal", f"{_FORM} add-step close load close <faulty-file> done"),
    Opening("cloud", "adventure"),
    Opening("cloud", "adventure", "menu log close gear close print"),
    Opening("bag", "table", "menu home box:crawl start menu home saves"),
    Opening(clicks="box:cloud packs pack:* done start"),
)
