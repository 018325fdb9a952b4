"""Arrange Dungeon Crawl on the table."""

from functools import partial

from pygame import Rect

from game.dungeon_crawl.cast import SUCCESS, ability_of, cast
from game.dungeon_crawl.looks import hero_look
from game.dungeon_crawl.state import CrawlState, Hero
from game.engine.drawings import hero_subject
from game.engine.events import Event
from game.engine.looks import Look
from game.engine.requests import Option, Request, Roll
from scenes import theme
from scenes.dungeon_crawl.actions import compose_actions, compose_end_turn
from scenes.dungeon_crawl.aiming import Aim
from scenes.dungeon_crawl.board import Board
from scenes.dungeon_crawl.hero_card import draw_hero_card, face_of, numbers_of, split_card, tabs_of
from scenes.dungeon_crawl.odds_card import compose_odds, draw_odds
from scenes.dungeon_crawl.outdoors import compose_outdoors
from scenes.dungeon_crawl.reactions import Reactions
from scenes.table.many_cards import ManyCards
from scenes.table.option_cards import compose_choice
from scenes.table.playback import Pause
from scenes.table.presenter import Presenter, Subject
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_left, take_right, take_top
from scenes.widgets.long_text import LongText, overflows
from scenes.widgets.targets import Target
from scenes.wording import ui

_STORY = theme.STORY.sized(22)
ROOMY_HEIGHT = 760  # a lower window has less room for story under four heroes


class CrawlPresenter(Presenter):
    def __init__(self, table: Table) -> None:
        self._table = table
        self.aim = Aim(table)
        self.board = Board(table, self.aim)
        self._reactions = Reactions(table, self.board, self.aim)
        self._heroes = ManyCards(table)
        self._story = LongText()

    @property
    def _view(self) -> CrawlState:
        view: CrawlState = self._table.view
        return view

    @property
    def word_room(self) -> int:
        return 50 if self._table.app.metrics.height >= ROOMY_HEIGHT else 34

    def place(self) -> tuple[str, str]:
        texts, view = self._table.match.texts, self._view
        return texts(f"mode.{view.scenario}.title"), texts(f"{view.page}.title")

    def look(self, seat: int) -> Look | None:
        if seat >= len(self._view.heroes):
            return None
        return hero_look(
            self._view.heroes[seat], self._table.sitting.drawings.get(hero_subject(seat))
        )

    def look_of(self, option: Option) -> Look | None:
        return None

    def subject(self, subject_id: str) -> Subject:
        hero = next(it for it in self._view.heroes if hero_subject(it.seat) == subject_id)
        look = hero_look(hero, self._table.sitting.drawings.get(subject_id))
        return Subject(
            hero.name, look, theme.seat_color(hero.seat), numbers_of(hero), tabs_of(hero)
        )

    def other_actor(self) -> tuple[str, Look] | None:
        view = self._view
        acting = next((it for it in view.monsters if it.id == view.acting_monster), None)
        return (acting.name, Look(acting.art)) if acting and not view.result else None

    def bring_forward(self, option_id: str) -> None:
        self._heroes.bring_forward(option_id)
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
        if "move" in verbs:
            return ui("crawl.do.walk", n=view.steps_left)
        return ui("crawl.do.end" if view.has_acted else "crawl.do.act")

    def changes_scene(self, event: Event) -> bool:
        return False

    def pause_before(self, event: Event) -> Pause:
        return "read-on"

    def react(self, event: Event) -> float:
        return self._reactions.to(event)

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
        if view.result or not view.rooms:
            compose_outdoors(frame, area.copy(), table, self._heroes, self._story)
        else:
            self._compose_dungeon(frame, area, side)
            self._compose_story(frame, column)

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

    def _compose_story(self, frame: Frame, area: Rect) -> None:
        text, paper = self._table.playback.narration.text, area.move(0, frame.m.px(4)).clip(area)
        room = inset(paper, frame.m.px(14))
        if text and overflows(frame, text, room, _STORY):
            frame.panel(paper, theme.CREAM, has_shadow=True)
            self._story.compose(frame, text, room, _STORY)
        elif text:
            frame.still(_draw_story, paper, text)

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


def _draw_story(frame: Frame, area: Rect, text: str) -> None:
    m = frame.m
    written = frame.text(text, inset(area, m.px(14)), _STORY, level="top")
    words = frame.layers.pop()
    area.height = min(area.height, written.height + 2 * m.px(14))
    frame.panel(area, theme.CREAM, has_shadow=True)
    frame.layers.append(words)
