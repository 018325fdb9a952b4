"""The fight: who is in it, how it stands, and what the fighter can do."""

from pygame import Rect

from game.bag_of_dungeon import events, fight_events
from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.numbers import HERO_DICE, combat_bonus
from game.bag_of_dungeon.odds import chance_to_win
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.table_events import TurnBegan
from game.engine.events import Event
from game.engine.requests import Choose, Request, Roll
from game.engine.words import phrase
from scenes import theme
from scenes.bag_of_dungeon import arena, asking
from scenes.bag_of_dungeon.arena import Fighter, Lineup
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.refereeing import FightReferee
from scenes.bag_of_dungeon.wording import words
from scenes.table.effects import TEAR_GAP, pop_up, tear_tab
from scenes.table.figures import figure
from scenes.table.motions import ease_out
from scenes.table.table import Table
from scenes.table.tabs import HEALTH, tab_places
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_right, take_top
from scenes.widgets.targets import Target

WIDTH, SHORTEST_PICTURE, TALLEST_PICTURE = 330, 130, 240
ARRIVAL_SECONDS, FLINCH_SECONDS, WOUND_SECONDS = 0.3, 0.45, 0.7
MOST_TEARS = 6  # shown falling at once
_QUESTIONS = ("accept", "bomb")


class FightPanel(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        table.tray.referee = FightReferee(table)
        self.area: Rect | None = None  # as of the last `compose`
        self._duel: fight_events.Betrayed | None = None
        self._picture, self._tabs = Rect(), Rect()

    def react(self, event: Event) -> float:
        motions = self.table.motions
        match event:
            case fight_events.FightBegan() | fight_events.Betrayed():
                self._duel = event if isinstance(event, fight_events.Betrayed) else None
                motions.start("fight-panel", ARRIVAL_SECONDS)
                return ARRIVAL_SECONDS
            case TurnBegan():
                self._duel = None
                self.table.tray.clear()  # or the last hero's dice would pass for this one's
            case events.Hurt():
                self._wound(event.seat, event.damage)
            case fight_events.MonsterHurt() if self.view.foe:
                self._wound(None, event.damage)
                return WOUND_SECONDS
        return 0

    def _wound(self, seat: int | None, damage: int) -> None:
        """Shake whoever is hit, say how hard, and tear off their tabs. A monster has no seat."""
        motions, lineup = self.table.motions, self._lineup()
        motions.start(("flinch", seat), FLINCH_SECONDS)
        if not (self.area and lineup and damage and seat in self._seats()):
            return
        side = self._seats().index(seat)
        spot = arena.halves(self._picture)[side].copy
        pop_up(motions, f"−{damage}", spot, HEALTH.icon, is_good=False)
        if not self._tabs:
            return
        fighter, half = (lineup.left, lineup.right)[side], arena.halves(self._tabs)[side]
        hanging = [
            (tabs.kind, place)
            for row, tabs in arena.tabs_of(fighter, half, arena.tab_rows(lineup))
            for place in tab_places(row, (tabs,))[0][: tabs.left]
        ]
        for order, (kind, place) in enumerate(hanging[::-1][: min(damage, MOST_TEARS)]):
            tear_tab(motions, kind, place.copy, order * TEAR_GAP / 2)

    def instruction(self, request: Request) -> str:
        if isinstance(request, Choose) and request.topic == "fight":
            if not any(option.verb == "escape" for option in request.options):
                return words("fight.do.cornered")
            return words(f"fight.do.{self.table.match.settings.dice}")
        if request.topic == "monster" and (foe := self.view.foe):
            return words("fight.do.monster", monster=foe.name)
        return ""

    def compose(self, frame: Frame, side: Rect) -> None:
        self.table.tray.compose(frame, side, self.mat.viewport)
        before, self.area = self.area, None
        choice = None if self.table.playback.pause else self.table.choice
        question = choice if choice and choice.topic in _QUESTIONS else None
        if lineup := self._lineup():
            self._compose_fight(frame, lineup, question)
        elif question:
            self._compose_bomb(frame, question)
        if self.area != before:
            self.table.compose_again()  # the mat was drawn first, and has yet to make way

    # Who is in it

    def _lineup(self) -> Lineup | None:
        view, table = self.view, self.table
        if view.fight and (foe := view.foe):
            art = cast().monsters[foe.id].art
            helpers = tuple(
                (look, theme.seat_color(seat))
                for seat in view.fight.helpers
                if (look := table.look(seat))
            )
            hero = self._fighter(view.heroes[view.fight.fighter], foe.id, bool(helpers))
            numbers = foe.health, foe.full_health, foe.dice, foe.bonus
            monster = Fighter(foe.name, theme.RED, art, *numbers)
            return Lineup(hero, monster, helpers)
        self._duel = self._duel or self._duel_under_way()
        if self._duel and (table.request is None or isinstance(table.request, Roll)):
            traitor, victim = view.heroes[self._duel.seat], view.heroes[self._duel.victim]
            return Lineup(self._fighter(traitor), self._fighter(victim))
        self._duel = None
        return None

    def _duel_under_way(self) -> fight_events.Betrayed | None:
        """Tell a duel from its roll, for a table that did not see it begin."""
        view, roll = self.view, self.table.request
        if not isinstance(roll, Roll) or roll.topic != "combat" or view.turn is None:
            return None
        for hero in view.heroes_at(view.heroes[view.turn].cell):
            is_named = roll.prompt == phrase("roll.duel", name=hero.name)
            if hero.seat != view.turn and (is_named or hero.seat == roll.seat):
                return fight_events.Betrayed(view.turn, hero.seat)
        return None

    def _fighter(self, hero: Hero, foe_id: str = "", has_help: bool = False) -> Fighter:
        dice, bonus = HERO_DICE + has_help, combat_bonus(hero, foe_id)
        look = self.table.look(hero.seat)
        assert look
        color = theme.seat_color(hero.seat)
        return Fighter(hero.name, color, look, hero.health, hero.full_health, dice, bonus)

    def _chance(self, *, with_help: bool = False) -> float | None:
        fight, foe = self.view.fight, self.view.foe
        if not (fight and foe):
            return None
        hero = self.view.heroes[fight.fighter]
        if hero.at != fight.at or not hero.health:
            return None
        return chance_to_win(hero, foe, has_help=with_help or bool(fight.helpers))

    # Drawing

    def _compose_sheet(self, frame: Frame, below: int) -> tuple[Rect, Rect]:
        """Lay the paper on the mat. Give the room for a picture, and `below` pixels under it."""
        m, pad = frame.m, frame.m.px(10)
        mat = inset(self.mat.viewport, m.px(8))
        take_top(mat, m.px(8))
        take_right(mat, m.target + m.px(8))  # the zoom buttons
        height = min(mat.height, below + m.px(TALLEST_PICTURE) + 2 * pad)
        area = Rect(0, mat.top, m.roomy(WIDTH), height)
        left, right = area.move_to(left=mat.left), area.move_to(right=mat.right)
        # In a fight the camera keeps clear of the right edge. At other times the paper gives way.
        is_on_left = not self.view.fight and self._covers_actor(right)
        self.area = area = left if is_on_left else right
        if (arriving := self.table.motions.progress("fight-panel")) is not None:
            area = area.move(0, -m.px(60) * (1 - ease_out(arriving)))
        frame.add(Target("fight-panel", area, self.table.skip, is_focusable=False))
        frame.panel(area, theme.PAPER, theme.INK, 16, 3, has_shadow=True)
        room = inset(area, pad)
        rest = take_bottom(room, below)
        frame.still(arena.draw_backdrop, room)
        return room, rest

    def _covers_actor(self, area: Rect) -> bool:
        seat = self.table.playback.seat
        at = None if seat is None else self.view.heroes[seat].at
        return at is not None and area.colliderect(self.mat.square(at))

    def _compose_fight(self, frame: Frame, lineup: Lineup, question: Choose | None) -> None:
        m, table, gap, foe = frame.m, self.table, frame.m.px(6), self.view.foe
        calls = [it for it in table.choice.offers if it.verb == "tag"] if table.choice else []
        plates, meter = 2 * m.line(19), m.line(18) + m.px(10)
        tabs = m.px(21) * arena.tab_rows(lineup) + m.px(4)
        numbers = plates + gap + (tabs + meter + gap if foe else 0)
        spare = self.mat.viewport.height - m.px(SHORTEST_PICTURE + 44) - numbers
        asked = asking.question_height(m) if question else asking.calls_height(m, len(calls), spare)
        has_numbers = asked <= spare or not question
        title = words("fight.duel" if not foe else "fight.title" if foe.health else "fight.beaten")
        picture, room = self._compose_sheet(frame, asked + numbers * has_numbers)
        shakes = tuple(table.motions.shake(("flinch", seat), m.px(14)) for seat in self._seats())
        frame.still(arena.draw_figures, picture, lineup, shakes)
        frame.still(arena.draw_title, picture, title)
        if question:
            asking.compose_question(frame, take_bottom(room, asked), table, question)
        elif calls:
            chance = arena.percent(self._chance(with_help=True) or 0)
            asking.compose_calls(frame, take_bottom(room, asked), table, calls, chance)
        self._picture, self._tabs = picture, Rect()
        if has_numbers and foe:
            self._tabs = take_top(room, tabs - m.px(4))
            frame.still(arena.draw_health, self._tabs, lineup)
            place = take_bottom(room, meter, gap)
            if (chance_now := self._chance()) is not None:
                frame.still(arena.draw_chance, place, chance_now)
        if has_numbers:
            frame.still(arena.draw_plates, take_bottom(room, plates), lineup)

    def _seats(self) -> tuple[int | None, int | None]:
        if fight := self.view.fight:
            return fight.fighter, None
        assert self._duel
        return self._duel.seat, self._duel.victim

    def _compose_bomb(self, frame: Frame, question: Choose) -> None:
        below = asking.question_height(frame.m)
        picture, room = self._compose_sheet(frame, below + frame.m.px(6))
        seat, height = question.seat or 0, round(min(picture.height * 0.8, picture.width * 0.54))
        if look := self.table.look(seat):
            feet = picture.left + picture.width * 0.28, picture.bottom - picture.height * 0.07
            frame.piece(figure(look, height, theme.seat_color(seat)), feet)
        bomb = centered(picture, height * 0.7).move(picture.width * 0.22, height * 0.1)
        frame.sticker("bag/bomb", bomb)
        arena.draw_title(frame, picture, words("fight.bomb"))
        asking.compose_question(frame, take_bottom(room, below), self.table, question)
