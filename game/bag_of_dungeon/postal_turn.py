"""A postal turn: sealed orders from everyone, and then the game master plays them out."""

from game.bag_of_dungeon import table_events
from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.gear import rearrange
from game.bag_of_dungeon.numbers import full_ap
from game.bag_of_dungeon.obeying import PostalVoices, act_for, attempt, obey
from game.bag_of_dungeon.orders import Plan
from game.bag_of_dungeon.orders_request import HeroOrders, decode_plan
from game.bag_of_dungeon.postal_layout import reveal
from game.bag_of_dungeon.state import PACK_SIZE, BagState, Hero, Whisper
from game.engine.events import PageTurned
from game.engine.requests import Step
from game.engine.words import phrase


def order_of_play(players: int, turn: int) -> tuple[int, ...]:
    return tuple((turn - 1 + place) % players for place in range(players))


def open_turn(dungeon: Dungeon) -> Step:
    """Get the next turn ready for its orders."""
    state, turn = dungeon.state, dungeon.state.round + 1
    dungeon.emit(table_events.RoundBegan(turn, order_of_play(len(state.heroes), turn)))
    yield from reveal(dungeon)
    for hero in state.inside:
        ap, why = full_ap(state, hero) - hero.debt, "repaid" if hero.debt else "turn"
        dungeon.emit(table_events.Refilled(hero.seat, ap, hero.debt, why))


def postal_turn(dungeon: Dungeon) -> Step:
    state, emit = dungeon.state, dungeon.emit
    plans = {hero.seat: Plan() for hero in state.heroes}
    dungeon.voices = PostalVoices(dungeon, plans)
    heroes = [state.heroes[seat] for seat in state.waiting if state.heroes[seat].at]
    for hero in heroes:
        plans[hero.seat] = decode_plan((yield _request(state, hero)))
        emit(table_events.OrdersSealed(hero.seat))
    emit(PageTurned("play-out"))
    emit(table_events.OrdersOpened())
    yield from _pack_bags(dungeon, heroes, plans)
    for hero in heroes:
        if hero.at is not None:
            emit(table_events.TurnBegan(hero.seat))
            if hero.is_spent:
                emit(table_events.TurnMissed(hero.seat))
            else:
                yield from obey(dungeon, hero, plans[hero.seat].actions)
    for hero in heroes:
        if press := plans[hero.seat].press:
            emit(table_events.PressPrinted(hero.seat, press))
    emit(table_events.WhispersPassed(_overheard(state, plans)))


def _request(state: BagState, hero: Hero) -> HeroOrders:
    whispers = [
        phrase("ask.whisper", name=state.name_of(whisper.sender), text=whisper.text)
        for whisper in state.whispers
        if whisper.seat == hero.seat
    ]
    prompt = phrase("ask.orders", n=state.round, ap=hero.ap)
    party, names = tuple([it.id for it in state.heroes]), tuple([it.name for it in state.heroes])
    return HeroOrders("orders", hero.seat, prompt, tuple(whispers), state.round, party, names)


def _pack_bags(dungeon: Dungeon, heroes: list[Hero], plans: dict[int, Plan]) -> Step:
    state = dungeon.state
    for hero in heroes:
        for deed in plans[hero.seat].inventory:
            yield from attempt(dungeon, hero, act_for(state, hero, deed))
    for hero in heroes:
        for newest in hero.pack[: PACK_SIZE - 1 : -1]:
            rearrange(state, dungeon.emit, hero, Act("drop", newest))
        ap = full_ap(state, hero) - hero.debt
        dungeon.emit(table_events.Refilled(hero.seat, ap, why="" if ap == hero.ap else "boots"))


def _overheard(state: BagState, plans: dict[int, Plan]) -> list[Whisper]:
    """A whisper carries only to the same tile, or a joined one."""
    return [
        Whisper(seat, state.hero(listener).seat, text)
        for seat, plan in plans.items()
        if (at := state.heroes[seat].at) is not None
        for listener, text in plan.whisper.items()
        if text and state.hero(listener).at in (at, *state.floor.exits[at])
    ]
