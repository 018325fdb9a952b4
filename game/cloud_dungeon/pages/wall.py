"""The wall contest."""

from functools import lru_cache

from msgspec.structs import replace

from game.cloud_dungeon import table_events as events
from game.cloud_dungeon.asking import choose, die, passes, stat_need
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Stat, Wall
from game.cloud_dungeon.state import Hero
from game.engine import hexes
from game.engine.requests import TEAM, Cell, Option, Step
from game.engine.words import phrase

PRIZE = 4
MOST_ROUNDS = 12
KNOCKBACK_STEPS = 2
FALL_DAMAGE = 2

_WAIT = Option("wait", phrase("wall.turn.wait"))


def wall(party: Party) -> Step:
    party.say("wall.intro", prize=PRIZE)
    side = yield from choose("wall.side", TEAM, *content().walls)
    party.emit(events.RaceBegan(side, content().walls[side].webs))
    contest = _Contest(party, content().walls[side])
    yield from contest.run()
    winners = contest.race.winners
    party.emit(events.PackedAway())
    if not winners:
        party.say("wall.too-slow")
    for seat in sorted(winners):
        share = max(1, PRIZE // len(winners))
        party.say("wall.winner", name=party.heroes[seat].name, gold=share)
        party.earn(party.heroes[seat], share)
    yield from _finish_climb(party, [hero for hero in party.heroes if hero.seat not in winners])


def _finish_climb(party: Party, losers: list[Hero]) -> Step:
    if losers:
        party.say("wall.swarm")
    for hero in losers:
        if (yield from passes("wall.climb", hero, Stat.SANITY, losers)):
            party.say("wall.climbed", name=hero.name)
            party.befall(hero, "spider-legs")
        else:
            party.say("wall.fell", name=hero.name)
            party.harm(hero, FALL_DAMAGE)
            party.befall(hero, "rock")


def move_spiders(board: Wall, spiders: list[Cell], direction: int) -> tuple[Cell, ...]:
    """Move all at once. One stays if its target isn't gray, or holds a spider that stays."""

    def can_move(spider: Cell) -> bool:
        target = hexes.step(spider, direction)
        return target in board.gray and (target not in spiders or can_move(target))

    return tuple(hexes.step(at, direction) if can_move(at) else at for at in spiders)


@lru_cache(256)
def _space(verb: str, text: str, cell: Cell) -> Option:
    column, row = cell
    label = phrase(text, column=column, row=row)
    return Option(f"{verb}:{column},{row}", label, cell=cell)


class _Contest:
    def __init__(self, party: Party, board: Wall) -> None:
        assert party.state.race
        self.party = party
        self.board = board
        self.race = party.state.race

    def run(self) -> Step:
        order = self.party.clockwise_from(self.party.lowest(Stat.SANITY))
        bottom = sorted(cell for cell in self.board.cells if cell[1] == 0)
        for hero in order:
            starts = [_space("move", "wall.start.label", c) for c in bottom if self._is_free(c)]
            yield from self._act("wall.start", hero, starts)
        for number in range(1, MOST_ROUNDS + 1):
            self.party.emit(events.RoundBegan(number, of=MOST_ROUNDS))
            for hero in order:
                yield from self._act("wall.turn", hero, self._turn_options(hero))
            if not self.race.winners:
                yield from self._spiders_turn()
            if self.race.winners:
                return

    def _is_free(self, cell: Cell) -> bool:
        is_taken = cell in self.race.spiders or cell in self.race.climbers.values()
        return cell in self.board.cells and not is_taken

    def _turn_options(self, hero: Hero) -> list[Option]:
        around = hexes.neighbors(self.race.climbers[hero.seat])
        need = stat_need(hero, Stat.SANITY)
        moves = [_space("move", "wall.turn.move", c) for c in around if self._is_free(c)]
        spiders = [c for c in around if c in self.race.spiders]
        attacks = [replace(_space("attack", "wall.turn.attack", c), need=need) for c in spiders]
        return [*moves, *attacks, _WAIT]

    def _act(self, topic: str, hero: Hero, offers: list[Option]) -> Step:
        answer = yield from choose(topic, hero, *offers)
        cell = next(offer.cell for offer in offers if offer.id == answer)
        if cell in self.race.spiders:
            yield from self._attack(hero, cell)
        elif cell is not None:
            self._move(hero, cell)

    def _move(self, hero: Hero, to: Cell) -> None:
        self.party.emit(events.Climbed(hero.seat, to))
        if to[1] == self.board.top_row:
            self.party.remark("wall.topped", name=hero.name)
            self.party.emit(events.ReachedTop(hero.seat))

    def _attack(self, hero: Hero, spider: Cell) -> Step:
        if (yield from passes("wall.roll", hero, Stat.SANITY)):
            self.party.remark("wall.shooed", name=hero.name)
            self.party.emit(events.SpiderLeft(spider))
            return
        self.party.remark("wall.knocked", name=hero.name)
        for _ in range(KNOCKBACK_STEPS):
            if hero.seat in self.race.winners:
                return
            face = yield from die("wall.tumble", hero)
            target = hexes.step(self.race.climbers[hero.seat], face - 1)
            if self._is_free(target):
                self._move(hero, target)
            else:
                self.party.remark("wall.bumped", name=hero.name)

    def _spiders_turn(self) -> Step:
        face = yield from die("wall.spiders", TEAM)
        self.party.remark("wall.scuttle")
        self.party.emit(events.SpidersMoved(move_spiders(self.board, self.race.spiders, face - 1)))
        for hero in self.party.heroes:
            at = self.race.climbers[hero.seat]
            if at in self.race.spiders:
                yield from self._push_aside(hero, at)

    def _push_aside(self, hero: Hero, at: Cell) -> Step:
        self.party.remark("wall.landed-on", name=hero.name)
        face = yield from die("wall.dodge", hero)
        refuge = next(filter(self._is_free, hexes.neighbors(at, face - 1)), None)
        if refuge is None:
            self.party.remark("wall.squashed", name=hero.name)
            self.party.emit(events.SpiderLeft(at))
        else:
            self._move(hero, refuge)
