"""The request for one hero's orders, which knows how to check and read them."""

from pathlib import Path

import msgspec

from game.bag_of_dungeon.orders import Plan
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
        return answer if isinstance(answer, str) else msgspec.json.encode(answer).decode()

    def read_file(self, path: Path, texts: Texts) -> str:
        raise NotImplementedError

    def read_back(self, answer: str, texts: Texts) -> list[str]:
        return say_plan(decode_plan(answer), dict(zip(self.party, self.names, strict=True)), texts)
