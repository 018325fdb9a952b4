"""The battlefield: a paper theater, the mobs' plates over the log, and a hand of tokens."""

from pygame import Rect

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.fight_events import Attacked, ChandelierTried, FightBegan, RoundBegan
from game.dot_dungeon.looks import stage_of
from game.dot_dungeon.numbers import attack_hands, chandelier_hands
from game.dot_dungeon.state import Fight
from game.engine.events import Chose, Event, Rolled, Said
from game.engine.looks import Look
from game.engine.options import seat_in
from game.engine.requests import Choose, Option, Request
from game.engine.words import percent
from scenes import theme
from scenes.dot_dungeon.fight.advice import advice_for
from scenes.dot_dungeon.fight.chandelier import Chandelier
from scenes.dot_dungeon.fight.chronicle import Chronicle, least_height
from scenes.dot_dungeon.fight.heroes import Heroes
from scenes.dot_dungeon.fight.mobs import Mobs
from scenes.dot_dungeon.fight.plates import BAD, GOOD, compose_plates, plate_of
from scenes.dot_dungeon.fight.previews import Matchup, compose_order, draw_matchup
from scenes.dot_dungeon.fight.reactions import Reactions
from scenes.dot_dungeon.fight.scenery import draw_theater, stage_in
from scenes.dot_dungeon.fight.small_hits import SmallHits
from scenes.dot_dungeon.fight.staging import CHEER, Staging
from scenes.dot_dungeon.fight.tokens import ON_STAGE, Tokens, token_id
from scenes.dot_dungeon.part import Spread
from scenes.dot_dungeon.wording import words
from scenes.table.option_cards import compose_choice, shown_choice
from scenes.table.table import Table, option_target_id
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_left, take_right, take_top
from scenes.widgets.papers import tag

TOPICS = ("prepare", "turn", "berserk", "target", "hit")
LINES_RECALLED = 4  # after an undo, or on resuming
HEROES_SHARE = (0.3, 0.37, 0.4, 0.4, 0.4)  # of the stage, by the size of the party


def _starts_something_new(event: Event) -> bool:
    """Whether the last roll in the tray has stopped mattering."""
    if isinstance(event, RoundBegan):
        return event.round == 1
    return isinstance(event, Chose) and event.request.topic == "turn"


class Battlefield(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._heroes, self._mobs = Heroes(table), Mobs(table)
        self.small_hits = SmallHits(table)
        self._chandelier, self._tokens = Chandelier(table), Tokens(table, self.small_hits)
        self._stage, self._log_top = Rect(), 0
        self._fight: Fight | None = None  # that the next three are about
        self.staging, self.chronicle = Staging(table), Chronicle()
        self._hand: tuple[Choose, tuple[int, int | None]] | None = None  # with its round and turn

    @property
    def is_open(self) -> bool:
        return self.view.fight is not None

    @property
    def _story(self) -> str:
        narration = self.table.playback.narration
        return narration.text if narration.has_unread_story or self.table.playback.pause else ""

    def _follow(self, fight: Fight) -> None:
        """Start afresh for a new fight, or when the view has jumped."""
        if fight is self._fight:
            return
        table, match = self.table, self.table.match
        self._fight, self._hand = fight, None
        self.staging, self.chronicle = Staging(table), Chronicle()
        if table.is_settled:  # otherwise the match's log is ahead of the dice
            for line in match.log(max(0, match.log_length - LINES_RECALLED)):
                self.chronicle.add(line)
            attacks = (it for it in match.events[-1:] if isinstance(it, Attacked))
            self.staging.duel = next(attacks, None)

    def other_actor(self) -> tuple[str, Look] | None:
        """Name the mobs whose turn it is, for the top bar."""
        if (fight := self.view.fight) is None or not fight.striker:
            return None
        return breed(fight.striker).name, Look(breed(fight.striker).art)

    def instruction(self, request: Request) -> str:
        if not isinstance(request, Choose) or request.topic not in ("turn", "berserk"):
            return ""
        can_attack = any(option.verb == "attack" for option in request.options)
        return words(f"fight.do.{request.topic}") if can_attack and self.table.asked else ""

    def bring_forward(self, option_id: str) -> None:
        if self.is_open and self.choice_of(*TOPICS):
            self._tokens.bring_forward(option_id)
            if option_id.startswith("attack:"):
                self.staging.on_top = seat_in(option_id)

    def react(self, event: Event) -> float:
        if isinstance(event, FightBegan):
            self.table.motions.forget()  # mobs are numbered afresh, and must not glide
        if isinstance(event, FightBegan) or _starts_something_new(event):
            self.table.tray.sweep()
        if (fight := self.view.fight) is None:
            return 0
        self._follow(fight)
        if isinstance(event, Said):
            if event.is_remark:
                self.chronicle.add(self.table.spell(event.words), is_remark=True)
        elif not isinstance(event, Rolled | Chose) and (line := event.describe(self.view)):
            self.chronicle.add(self.table.spell(line))
        if isinstance(event, ChandelierTried):
            self.staging.was_chandelier_missed = not event.has_fallen
            chandelier = self._chandelier
            return chandelier.fall(self._stage.bottom) if event.has_fallen else chandelier.swing()
        return Reactions(self.table, fight, self.staging, self._stage).to(event)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, fight, held = frame.m, self.view.fight, self.table.during_drag
        assert fight is not None
        self._follow(fight)
        gap = m.px(12)
        strip = take_bottom(area, max(m.target + 12, min(m.roomy(100), area.height * 0.17)), gap)
        column = take_right(area, min(m.roomy(290), area.width * 0.3), gap)
        self._compose_stage(frame, area, fight)
        held.compose(frame, "fight-hand", lambda: self._compose_strip(frame, strip, fight))
        held.compose(
            frame, "fight-column", lambda: self._compose_column(frame, column.copy(), fight)
        )
        self._compose_attention(frame, column, fight)

    def _compose_stage(self, frame: Frame, area: Rect, fight: Fight) -> None:
        m, table, staging, held = frame.m, self.table, self.staging, self.table.during_drag
        frame.still(draw_theater, area, stage_of(self.view).scene)
        self._stage = stage_in(frame, area)
        floor = inset(self._stage, m.px(10), m.px(8))
        row = take_top(floor, max(32, m.px(50)))
        take_bottom(floor, m.px(16))
        ours = take_left(floor, floor.width * HEROES_SHARE[len(self.view.heroes) - 1], m.px(24))
        staging.has_had_chandelier |= fight.has_chandelier
        side = max(theme.SMALLEST_TARGET + 4, m.px(96))
        hook = Rect(floor.left + floor.width * 0.2, row.top + m.px(8), side * 1.6, side)
        if staging.has_had_chandelier:
            order = m.roomy(150) + row.height * (len(self.view.heroes) + len(fight.bands))
            hook.left = max(hook.left, min(row.left + order, row.right - hook.width))
            row.width = hook.left - row.left
            take_top(floor, max(0, hook.bottom - floor.top - m.px(10)))

        def compose_theirs() -> None:
            compose_order(frame, row, table, fight)
            self._mobs.compose(frame, floor, fight, staging)
            if fight.has_chandelier or staging.was_chandelier_missed:
                self._chandelier.compose(frame, hook, self._stage.top)

        with frame.clipped(self._stage):
            held.compose(frame, "fight-mobs", compose_theirs)
            self._heroes.compose(frame, ours, fight, staging)
        if table.motions.progress(CHEER) and not fight.mobs:
            style, art = theme.TITLE.sized(46), "props/icon-star"
            won = words("fight.won")
            tag(frame, won, floor.center, art, style=style, within=self._stage)

    def _attended(self, frame: Frame, request: Choose) -> tuple[Option, Rect] | None:
        """Find the attack that the pointer, the carried hero or the focus is on."""
        options = {option_target_id(request, it.id): it for it in request.offers}
        targets = [it for it in frame.targets if it.id in options]
        over = [it for it in targets if self.table.hand.is_over(it)]
        for wanted in (frame.focus, frame.hover):
            over += [it for it in targets if wanted in (it.id, token_id(options[it.id]))]
        return next(((options[it.id], it.area) for it in over), None)

    def _compose_attention(self, frame: Frame, column: Rect, fight: Fight) -> None:
        m, request = frame.m, self.choice_of("turn", "berserk")
        found = self._attended(frame, request) if request else None
        if not request or not found or request.seat is None or found[0].verb not in ON_STAGE:
            return
        (option, cell), hero = found, self.view.heroes[request.seat]
        if option.verb == "attack":
            ours, theirs = attack_hands(self.view, hero, fight.mobs[seat_in(option.id)])
        else:
            ours, theirs = chandelier_hands(self.view, hero)
        chance = option.chance or 0
        verdict = self.table.spell(option.reason or words("fight.duel.chance", n=percent(chance)))
        fill = theme.DISABLED if option.reason else GOOD if chance >= 0.5 else BAD
        frame.ring(cell.inflate(-m.px(8), -m.px(8)), 16)
        card = take_bottom(column.copy(), m.roomy(170))
        if not self._story:  # the newest lines of the log, which are lowest, stay in sight
            card.top = min(card.top, self._log_top)
        frame.still(draw_matchup, card, Matchup(hero.seat, ours, theirs, verdict, fill))
        text = self.table.spell(option.note or verdict)
        at = cell.move(0, m.px(24)).midbottom if option.note else cell.move(0, -m.px(10)).midtop
        tag(frame, text, at, fill=fill, within=self._stage)

    def _compose_column(self, frame: Frame, column: Rect, fight: Fight) -> None:
        table, story = self.table, self._story
        plates = [plate_of(self.view, fight, band, table.spell) for band in fight.standing]
        most = column.height - least_height(frame.m, column.width, story)
        compose_plates(frame, column, plates, most, fight.striker)
        self._log_top = column.top
        self.chronicle.compose(frame, column, story, advice_for(self.view, fight))

    def _compose_strip(self, frame: Frame, strip: Rect, fight: Fight) -> None:
        """A hero's hand stays in place for the whole of their turn."""
        table, moment = self.table, (fight.round, fight.turn)
        request = shown_choice(table)
        if table.playback.pause:
            compose_choice(frame, strip, table)
        elif request and request.topic in TOPICS:
            self._hand = (request, moment) if request.topic == "turn" else self._hand
            self._tokens.compose(frame, strip, request)
        elif self._hand and self._hand[1] == moment:
            self._tokens.compose(frame, strip, self._hand[0])
        else:
            style = theme.HEADING.sized(26)
            tag(frame, self._waiting_for(fight), strip.center, style=style, within=strip)

    def _waiting_for(self, fight: Fight) -> str:
        if fight.round and not fight.mobs:
            return words("fight.waiting.over")
        if fight.striker:
            name = breed(fight.striker).name_for(len(fight.of_kind(fight.striker)))
            return words("fight.waiting.strike", mob=name)
        if fight.turn is not None:
            return words("fight.waiting.hero", name=self.view.heroes[fight.turn].name)
        is_arriving = not self.table.tray.is_busy and self.table.request is None
        return words("fight.waiting.start" if is_arriving else "fight.waiting.initiative")
