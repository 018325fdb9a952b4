"""How the table shows what happens in the dungeon."""

from functools import partial

from pygame import Rect, Vector2

from game.dungeon_crawl import events
from game.dungeon_crawl.cast import Reach, ability_of
from game.dungeon_crawl.state import CrawlState, Hero
from game.engine.events import Ended, Event
from game.engine.requests import Cell
from scenes.dungeon_crawl.aiming import Aim
from scenes.dungeon_crawl.board import FEET, Board
from scenes.dungeon_crawl.hero_card import split_card, tabs_of
from scenes.dungeon_crawl.odds_card import OddsFace, odds_of
from scenes.dungeon_crawl.pieces import middle_of
from scenes.table import effects
from scenes.table.table import Table
from scenes.table.tabs import HEALTH, tab_places
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.wording import ui

REVEAL_SECONDS, FALL_SECONDS = 0.6, 0.55


class Reactions:
    def __init__(self, table: Table, board: Board, aim: Aim) -> None:
        self._table, self._board, self._aim = table, board, aim
        self._motions = table.motions
        self.attack: events.AttackDeclared | None = None  # declared, and waiting for its dice
        self.odds: OddsFace | None = None  # of that attack, if it is a hero's

    @property
    def _view(self) -> CrawlState:
        view: CrawlState = self._table.view
        return view

    def to(self, event: Event) -> float:
        """Start the animation for an event that is about to be applied. Give its length."""
        motions, board, view = self._motions, self._board, self._view
        match event:
            case events.TurnBegan(seat=seat):
                self._table.playback.seat, board.watched = seat, None
            case events.MonsterTurnBegan():
                self._table.playback.seat, board.watched = None, None
                return 0.15
            case events.Acted(seat=seat, verb=verb):
                self._aim.note_used(view.heroes[seat], verb)
            case events.Walked():
                return self._walk(event)
            case events.DoorOpened():
                motions.sound("flip")
            case events.RoomRevealed():
                return self._reveal(event)
            case events.AttackDeclared():
                self.attack = event
                board.under_attack = view.figure(event.target).at if event.target else None
                is_ours = isinstance(view.figure(event.attacker), Hero) and event.target
                self.odds = (
                    odds_of(view, self._aim.hero, event.verb, view.monster(event.target))
                    if is_ours
                    else None
                )
            case events.Wounded():
                return self._strike() + self._wound(event)
            case events.Unharmed(figure=figure, was_blocked=was_blocked):
                words = ui("dice.all-blocked" if was_blocked else "dice.missed")
                is_hero = isinstance(view.figure(figure), Hero)
                effects.pop_up(motions, words, self._spot(figure), "props/shield", is_good=is_hero)
                return self._strike() + 0.2
            case events.Fell():
                return self._fall(event)
            case events.Healed(seat=seat, amount=amount):
                return self._cheer(f"+{amount}", view.heroes[seat].id, HEALTH.icon)
            case events.Revived(seat=seat):
                return self._cheer("+1", view.heroes[seat].id, "crawl/life-potion")
            case events.Frightened(seat=seat):
                motions.start(("hurt", view.heroes[seat].id), 0.6)
                motions.sound("ghost")
                return 0.6
            case events.TrapFound(at=cell) | events.SecretDoorFound(at=cell):
                return self._point_out(cell, "sparkle")
            case events.TrapSprung(at=cell):
                self.forget_attack()
                return self._point_out(cell, "hit")
            case events.TrapDisarmed(at=cell):
                return self._point_out(cell, "drop")
            case events.TreasureFound():
                return self._loot(event)
            case Ended(result=result):
                motions.forget()
                effects.greet_ending(motions, result)
        return 0

    def forget_attack(self) -> None:
        self.attack = self.odds = self._board.under_attack = None

    def _spot(self, figure: str) -> effects.Spot:
        return partial(self._table.spots.get, ("figure", figure))

    def _walk(self, walk: events.Walked) -> float:
        board, points = self._board, [middle_of(cell) for cell in (walk.start, *walk.path)]
        board.watched = None
        if self._view.turn is not None:
            self._table.tray.clear()
        if (dropped := self._table.hand.catch_drop()) is not None:
            points = [board.camera.to_board(dropped) - FEET, points[-1]]
        return board.walks.walk(walk.figure, points)

    def _reveal(self, reveal: events.RoomRevealed) -> float:
        board = self._board
        board.newly_lit = tuple(reveal.signs)
        if self._view.rooms and reveal.signs:
            middle = sum(map(middle_of, reveal.signs), Vector2()) / len(reveal.signs)
            opener = middle_of(self._aim.hero.square)
            board.watched = opener + (middle - opener).clamp_magnitude(2.5)
        self._motions.start("reveal", REVEAL_SECONDS)
        self._motions.sound("roar" if any(it.is_boss for it in reveal.monsters) else "whoosh")
        return REVEAL_SECONDS

    def _strike(self) -> float:
        """Show the blow, now that the dice have said how it went."""
        attack = self.attack
        self.forget_attack()
        if attack is None or not attack.target:
            return 0
        attacker, target = self._view.figure(attack.attacker), self._view.figure(attack.target)
        ability = ability_of(attacker.id, attack.verb) if isinstance(attacker, Hero) else None
        if ability and ability.reach is not Reach.ADJACENT:
            effects.send_art(
                self._motions, ability.icon, self._spot(attacker.id), self._spot(target.id), 0.25
            )
        elif attacker.at and target.at:
            self._board.walks.lunge(attacker.id, middle_of(target.at) - middle_of(attacker.at))
        return 0.1

    def _wound(self, wound: events.Wounded) -> float:
        motions, victim = self._motions, self._view.figure(wound.figure)
        motions.start(("hurt", victim.id), 0.45)
        motions.sound("hit")
        effects.pop_up(
            motions, f"−{wound.damage}", self._spot(victim.id), HEALTH.icon, is_good=False
        )
        if not isinstance(victim, Hero):
            return 0.35
        runs, seat = tabs_of(victim), victim.seat

        def place(index: int) -> Rect | None:
            card = self._table.spots.get(("card", seat))
            return card and tab_places(split_card(self._table.app.metrics, card)[1], runs)[0][index]

        torn = range(victim.health - 1, wound.health - 1, -1)
        for order, index in enumerate(torn):
            effects.tear_tab(motions, HEALTH, partial(place, index), order * effects.TEAR_GAP)
        return effects.TEAR_SECONDS + len(torn) * effects.TEAR_GAP

    def _fall(self, fall: events.Fell) -> float:
        board, fallen = self._board, self._view.figure(fall.figure)

        def draw(frame: Frame, progress: float) -> None:
            at = middle_of(fall.at) + Vector2(progress, 2.4 * progress * (progress - 0.8))
            step = round(progress * 8)
            image = pictures.turned(board.standee(fallen).image, step * 24, 1 - step / 10)
            frame.center(image, board.camera.to_screen(at))

        self._motions.fly(FALL_SECONDS, draw)
        self._motions.sound("drop")
        return FALL_SECONDS

    def _cheer(self, text: str, figure: str, icon: str) -> float:
        effects.pop_up(self._motions, text, self._spot(figure), icon, is_good=True)
        self._motions.sound("sparkle")
        return 0.5

    def _point_out(self, cell: Cell, sound: str) -> float:
        board = self._board
        board.watched = middle_of(cell)

        def draw(frame: Frame, progress: float) -> None:
            grown = round(8 * (1 - progress)) * board.camera.scale // 8
            frame.ring(board.square(cell).inflate(grown, grown))

        self._motions.fly(0.7, draw)
        self._motions.sound(sound)
        return 0.7

    def _loot(self, found: events.TreasureFound) -> float:
        finder = self._spot(self._view.heroes[found.seat].id)
        purse = partial(self._table.spots.get, "purse")
        if found.gold:
            return effects.send_coins(self._motions, found.gold, finder, purse)
        if found.prize or found.potions:
            effects.send_art(self._motions, found.prize or "props/potion", finder, purse, 0.7)
            self._motions.sound("sparkle")
            return 0.7
        return 0
