"""Arrange Dungeon Crawl on the table."""

from functools import partial

from pygame import Rect

from game.dungeon_crawl.cast import SUCCESS, ability_of, cast
from game.dungeon_crawl.looks import card_look, hero_look, monster_look
from game.dungeon_crawl.state import CrawlState, Hero
from game.engine.drawings import hero_subject
from game.engine.events import Event
from game.engine.looks import Look
from game.engine.requests import Option, Request, Roll
from scenes.dungeon_crawl.actions import compose_actions, compose_end_turn
from scenes.dungeon_crawl.aiming import Aim
from scenes.dungeon_crawl.board import Board
from scenes.dungeon_crawl.hero_card import draw_hero_card, face_of, numbers_of, split_card, tabs_of
from scenes.dungeon_crawl.odds_card import compose_odds, draw_odds
from scenes.dungeon_crawl.reactions import Reactions
from scenes.dungeon_crawl.storybook import Storybook
from scenes.table.heroes import HeroLooks, hero_of
from scenes.table.option_cards import compose_choice
from scenes.table.presenter import Presenter, Subject
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_left, take_right, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui

# The help for a request, by its topic. The rest get the room's.
_HELP = {
    **dict.fromkeys(("attack", "defense", "fireball"), "help.fight"),
    **dict.fromkeys(("trap", "disarm"), "help.traps"),
    **dict.fromkeys(("drink", "heal"), "help.healing"),
    "terror": "help.terror",
}


class CrawlPresenter(Presenter):
    word_room = 50

    def __init__(self, table: Table) -> None:
        self._table = table
        self.aim = Aim(table)
        self.board = Board(table, self.aim)
        self._reactions = Reactions(table, self.board, self.aim)
        self.storybook = Storybook(table)
        self._looks = HeroLooks(table.sitting, hero_look)

    @property
    def _view(self) -> CrawlState:
        view: CrawlState = self._table.view
        return view

    def place(self) -> tuple[str, str]:
        texts, view = self._table.match.texts, self._view
        return texts(f"mode.{view.scenario}.title"), texts(f"{view.page}.title")

    def look(self, seat: int) -> Look | None:
        return self._looks.at(self._view.heroes, seat)

    def look_of(self, option: Option) -> Look | None:
        return None if self._view.rooms else card_look(option.id)

    def subject(self, subject_id: str) -> Subject:
        hero = hero_of(self._view.heroes, subject_id)
        return self._looks.subject(hero)._replace(stats=numbers_of(hero), tabs=tabs_of(hero))

    def help_page(self, page: str) -> str:
        request = self._table.request
        if self.aim.turn and self.aim.verb == "disarm":
            return _HELP["disarm"]
        return _HELP.get(request.topic, page) if request else page

    def other_actor(self) -> tuple[str, Look] | None:
        view = self._view
        acting = next((it for it in view.monsters if it.id == view.acting_monster), None)
        return (acting.name, monster_look(view, acting)) if acting and not view.result else None

    def bring_forward(self, option_id: str) -> None:
        self.storybook.bring_forward(option_id)
        if self.aim.turn:
            verb = option_id.partition(":")[0]
            # With disarming in hand, a trap's square is a target and not a step.
            self.aim.take_up("attack" if verb == "move" and self.aim.verb == "disarm" else verb)

    def dice_reminder(self) -> tuple[str, str, str]:
        target = ability_of(self.aim.hero.id, self.aim.verb).hits_on if self.aim.turn else SUCCESS
        return ui("crawl.reminder"), str(target), ui("dice.or-more")

    def instruction(self, request: Request) -> str:
        view = self._view
        if self.aim.turn is None:
            prompt = self._table.spell(request.prompt)
            is_on_screen = isinstance(request, Roll) and not self._table.tray.wants_real_dice
            return ui("crawl.do.throw", why=prompt) if is_on_screen else prompt
        verbs = {plan.verb for plan in self.aim.plans().values() if not plan.reason}
        if self.aim.verb == "disarm" and "disarm" in verbs:
            return ui("crawl.do.disarm")
        if verbs - {"move", "open"}:
            return ui("crawl.do.fight" if view.steps_left else "crawl.do.strike", n=view.steps_left)
        if suggested := self.aim.suggestion():
            return ui(f"crawl.do.{suggested}")
        if "open" in verbs and not view.is_combat:
            return ui(
                "crawl.do.open" if view.steps_left else "crawl.do.just-open", n=view.steps_left
            )
        if friend := self.aim.doorkeeper():
            return ui("crawl.do.let-open", name=friend.name)
        if "move" in verbs:
            in_combat = "step-back" if view.has_acted else "get-closer"
            return ui(f"crawl.do.{in_combat if view.is_combat else 'walk'}", n=view.steps_left)
        return ui("crawl.do.end" if view.has_acted else "crawl.do.act")

    def react(self, event: Event) -> float:
        return max(self._reactions.to(event), self.storybook.react(event))

    def zoom(self, by: int) -> None:
        self.board.camera.zoom(by, self._table.pointer.position)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table, view = frame.m, self._table, self._view
        width = min(m.roomy(336), area.width * 0.235)
        column = take_left(area, width, m.margin) if view.heroes else area.copy()
        side = take_right(area, min(m.roomy(300), area.width * 0.28), m.margin)
        cards = [
            take_top(column, m.roomy(118), m.px(6)) for _ in range(table.match.settings.players)
        ]
        if self.storybook.is_open:
            self.storybook.compose(frame, area.copy())
        else:
            self._compose_dungeon(frame, area, side)
            self.storybook.compose_note(frame, column.move(0, m.px(4)).clip(column))

        def compose_surroundings() -> None:
            table.tray.compose(frame, side, area)
            for hero, place in zip(view.heroes, cards, strict=False):
                self._compose_card(frame, place, hero)

        table.during_drag.compose(frame, "surroundings", compose_surroundings)

    def _compose_dungeon(self, frame: Frame, area: Rect, side: Rect) -> None:
        m, table = frame.m, self._table
        if self.aim.turn:  # an undo, or too much fright, can leave an attack without its dice
            self._reactions.forget_attack()
        if isinstance(table.request, Roll) and table.request.blocks is not None:
            defender = table.spell(table.request.roller or "")  # a fireball has several in turn
            cells = (monster.at for monster in self._view.monsters if monster.name == defender)
            self.board.under_attack = next(cells, self.board.under_attack)
        bar = take_bottom(area, m.roomy(96), m.px(16))
        self.board.compose(frame, area)
        end = take_bottom(side, max(m.target, m.roomy(68)), m.px(14))

        def compose_buttons() -> None:
            if table.playback.pause or (table.choice and table.choice.topic != "turn"):
                compose_choice(frame, bar, table)
            else:
                compose_actions(frame, bar, table, self.aim)
            compose_end_turn(frame, end, table, self.aim)

        table.during_drag.compose(frame, "buttons", compose_buttons)
        paper = table.spots["purse"] = take_top(side, m.roomy(190), m.px(14))
        if self._reactions.odds:
            frame.still(draw_odds, paper, self._reactions.odds)
        else:
            compose_odds(frame, paper, self._view, self.aim, self.board.attended)

    def _compose_card(self, frame: Frame, place: Rect, hero: Hero) -> None:
        table, look = self._table, self.look(hero.seat)
        assert look
        card, _ = split_card(frame.m, place)
        table.spots["card", hero.seat] = place
        draw = partial(table.artwork.open_studio, hero_subject(hero.seat))
        tip = ui("crawl.card-tip", blurb=cast().heroes[hero.id].blurb)
        frame.add(Target(f"card:{hero.seat}", card, draw, tip=tip, is_final=True))
        if hero.seat == table.acting_seat or frame.focus == f"card:{hero.seat}":
            frame.ring(card.inflate(-2, -2))
        shown = place.move(table.motions.shake(("hurt", hero.id), frame.m.px(9)), 0)
        frame.still(
            draw_hero_card, shown, face_of(hero, look, hero.seat in table.match.settings.bots)
        )
