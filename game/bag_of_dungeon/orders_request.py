"""The request for one hero's orders, which knows how to check and read them."""

from pathlib import Path

import msgspec

from game.bag_of_dungeon.orders import Plan
from game.bag_of_dungeon.orders_checks import find_problems
from game.bag_of_dungeon.orders_reader import OrdersReader
from game.bag_of_dungeon.read_back import say_plan
from game.engine.requests import Orders
from game.engine.words import Texts

_DECODER = msgspec.json.Decoder(Plan)


def encode_plan(plan: Plan) -> str:
    return msgspec.json.encode(plan).decode()


def decode_plan(accepted: str) -> Plan:
    return _DECODER.decode(accepted)


class HeroOrders(Orders, frozen=True):
    turn: int
    party: tuple[str, ...]  # the heroes' ids, by seat
    names: tuple[str, ...]

    def accept(self, answer: object, texts: Texts) -> str:
        if isinstance(answer, str) and self._is_canonical_and_sound(answer):
            return answer
        return encode_plan(self._reader().read_answer(answer))

    def read_file(self, path: Path, texts: Texts) -> str:
        return encode_plan(self._reader().read_file(path))

    def read_back(self, answer: str, texts: Texts) -> list[str]:
        return say_plan(decode_plan(answer), dict(zip(self.party, self.names, strict=True)), texts)

    def _is_canonical_and_sound(self, text: str) -> bool:
        """The quick way in, for bots and saves. An unknown or repeated key is not canonical."""
        try:
            plan = decode_plan(text)
            is_canonical = encode_plan(plan) == text
        except (msgspec.DecodeError, ValueError, RecursionError):
            return False
        return is_canonical and not find_problems(plan, self.party, self.seat, self.turn)

    def _reader(self) -> OrdersReader:
        return OrdersReader(self.party, self.names, self.seat, self.turn)
