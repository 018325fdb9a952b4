"""A turn at the table, where the heroes are asked about everything."""

from game.bag_of_dungeon import deeds, offers
from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.fights import summon
from game.bag_of_dungeon.gear import rearrange
from game.bag_of_dungeon.laying import draw_and_lay
from game.bag_of_dungeon.state import PACK_SIZE, Hero
from game.bag_of_dungeon.tiles import Direction
from game.engine.options import target_in
from game.engine.requests import Asking, Choose, Option, Step
from game.engine.words import Words, phrase


def table_turn(dungeon: Dungeon, hero: Hero) -> Step:
    if hero.at is None:
        return
    yield from deeds.face_monster(dungeon, hero)
    yield from _take_actions(dungeon, hero)
    if victor := dungeon.victor:
        # The fight has ended the turn, but picking up, packing and leaving are free.
        dungeon.is_turn_over = False
        dungeon.spend(victor, victor.ap, "fight")
        yield from _take_actions(dungeon, victor)


def _take_actions(dungeon: Dungeon, hero: Hero) -> Step:
    while not dungeon.is_turn_over and hero.at is not None:
        request = offers.turn_request(dungeon.state, hero)
        option = request.offer((yield request))
        assert option
        if option is offers.END:
            return
        if option.path:
            for cell in option.path:
                if not dungeon.is_turn_over:
                    yield from deeds.advance(dungeon, hero, cell)
        elif option.verb == "draw":
            yield from draw_and_lay(dungeon, hero)
        else:
            yield from deeds.perform(dungeon, hero, Act.of(option.id))


class TableVoices:
    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._state = dungeon.state

    def before_round(self, fighter: Hero, *, is_first: bool) -> Asking[Direction | None]:
        to_call = [it for it in self._state.inside if it is not fighter] if is_first else []
        while (answer := (yield offers.fight_request(self._state, fighter, to_call))) != "fight":
            act = Act.of(answer)
            if act.verb == "escape":
                return act.way
            if act.verb != "tag":
                yield from deeds.perform(self._dungeon, fighter, act)
                continue
            friend, foe = self._state.hero(act.hero), self._state.foe
            assert foe
            to_call.remove(friend)
            prompt = phrase("ask.accept", name=fighter.name, monster=foe.name)
            if (yield from _agrees("accept", friend, prompt)):
                to_call = []
                yield from summon(self._dungeon, friend)
        return None

    def helpers_pick(self, victor: Hero, helper: Hero, items: list[str]) -> Asking[str | None]:
        choices = tuple(
            Option(f"pick:{it}", item(it).name, item(it).note, item(it).art, piece=it)
            for it in dict.fromkeys(items)
        )
        if len(choices) == 1:
            return items[0]
        picked: str = yield Choose("loot", helper.seat, phrase("ask.loot"), choices)
        return target_in(picked)

    def allows_bomb(self, hero: Hero, thrower: Hero) -> Asking[bool]:
        return _agrees("bomb", hero, phrase("ask.bomb", name=thrower.name))

    def stow(self, hero: Hero, items: list[str]) -> Step:
        """Wear whatever fits an empty slot, then ask what to drop while the pack is too full."""
        dungeon = self._dungeon
        for gained in items:
            if item(gained).is_worn and not hero.wearing(item(gained).use):
                rearrange(self._state, dungeon.emit, hero, Act("equip", gained))
        while len(hero.pack) > PACK_SIZE:
            answer = yield offers.excess_request(self._state, hero)
            yield from deeds.perform(dungeon, hero, Act.of(answer))


def _agrees(topic: str, hero: Hero, prompt: Words) -> Asking[bool]:
    choices = tuple(
        Option(answer, phrase(f"option.{topic}.{answer}"), phrase(f"note.{topic}.{answer}"), art)
        for answer, art in (("yes", "props/icon-check"), ("no", "props/icon-cross"))
    )
    answer: str = yield Choose(topic, hero.seat, prompt, choices)
    return answer == "yes"
