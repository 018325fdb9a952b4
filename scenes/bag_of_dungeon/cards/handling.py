"""What the acting hero can do with each thing on their card, as the request offers it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import Rect, Vector2

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import RING, Use, item
from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.offers import reason_for
from game.bag_of_dungeon.state import BagState, Hero
from game.engine.requests import Choose
from scenes.bag_of_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.table import option_target_id
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.table.table import Table

Source = Literal["worn", "pack", "fresh", "floor", "skill"]

KIND = "item"
HEALING_ART = "crawl/icon-heal"
VERBS = ("take", "drop", "equip", "unequip", "use", "give", "shoot", "heal")
_TOPICS = ("turn", "fight", "excess")


class Thing(NamedTuple):
    """An item where it lies, or the healer's skill."""

    source: Source
    item: str = ""
    copy: int = 0  # tells two potions apart

    @property
    def id(self) -> str:
        return ":".join(map(str, filter(None, self)))

    @property
    def art(self) -> str:
        return item(self.item).art if self.item else HEALING_ART


@dataclass(slots=True)
class Token(Piece):
    thing: Thing = field(kw_only=True)


def token_for(thing: Thing, slot: Rect, piece_id: str = "") -> Token:
    side = round(slot.width * 0.8)
    cutout, stray = cut_picture(thing.art, (side, side)), words("cards.refusal.stray")
    return Token(piece_id or thing.id, KIND, cutout, Vector2(slot.center), stray, thing=thing)


class Handling:
    def __init__(self, table: Table, request: Choose, hero: Hero) -> None:
        self.table = table
        self.view: BagState = table.view
        self.request = request
        self.hero = hero

    @staticmethod
    def at(table: Table) -> Handling | None:
        """Give nothing unless a person may handle items at this moment."""
        request = table.asked
        if isinstance(request, Choose) and request.topic in _TOPICS and request.seat is not None:
            return Handling(table, request, table.view.heroes[request.seat])
        return None

    @property
    def held(self) -> Thing | None:
        piece = self.table.hand.piece
        return piece.thing if isinstance(piece, Token) else None

    def put_down(self) -> None:
        """Leave the thing in hand where it was, with the keyboard's focus on it."""
        if thing := self.held:
            self.table.focus.id = thing.id
            self.table.hand.cancel()

    def offered(self, verb: str, item_id: str | None = None) -> list[Act]:
        acts = (Act.of(offer.id) for offer in self.request.offers if offer.verb == verb)
        return [act for act in acts if item_id in (None, act.item)]

    def reason(self, act: Act) -> str:
        """Say why an act can't be done, whether or not the request lists it."""
        if offer := self.request.offer(act.id):
            return self.table.spell(offer.reason or "")
        if key := why_not(self.view, self.hero, act):
            return self.table.spell(reason_for(key))
        if self.request.topic == "excess":
            return words("cards.refusal.excess")
        return self.table.spell(reason_for("in-fight"))

    def label(self, act: Act) -> str:
        key = act.verb
        if key == "shoot":
            key = "shoot-hero" if act.hero else "shoot" if act.way else "aim"
        elif key == "equip" and self.hero.wearing(item(act.item).use):
            key = "swap"
        way = words(f"cards.way.{act.way}") if act.way else ""
        return words(f"cards.verb.{key}", name=act.name_in(self.view), way=way)

    def target(self, act: Act, area: Rect) -> Target:
        reason = self.reason(act)
        answer = partial(self.table.answer, act.id)
        target_id = option_target_id(self.request, act.id)
        return Target(target_id, area, answer, reason, tip=reason, is_final=True)

    def purposes(self, thing: Thing) -> list[Act]:
        """List what a thing is for, apart from being dropped or given."""
        if thing.source == "skill":
            return self.offered("heal")
        if thing.source in ("worn", "floor"):
            return [Act("unequip" if thing.source == "worn" else "take", thing.item)]
        if item(thing.item).use is Use.SHOT:
            return self.offered("shoot", thing.item) or [Act("shoot", thing.item)]
        verb = "equip" if item(thing.item).is_worn else "use"
        return [] if thing.item == RING else [Act(verb, thing.item)]

    def acts(self, thing: Thing) -> list[Act]:
        if thing.source == "skill":
            return self.purposes(thing)
        return [*self.purposes(thing), *self.offered("give", thing.item), Act("drop", thing.item)]

    def is_ready(self, thing: Thing) -> bool:
        """Whether to point a thing out: it can be used in this fight, or has a target."""
        verbs = ("use", "heal") if self.request.topic == "fight" else ("shoot", "heal")
        return any(act.verb in verbs and not self.reason(act) for act in self.purposes(thing))

    def thing_for(self, act: Act) -> Thing | None:
        """Find what must be picked up to be offered an act."""
        if act.verb == "take" or self.request.topic == "excess":
            return None
        if act.verb == "heal":
            return Thing("skill")
        is_worn = act.item in self.hero.worn and act.item not in self.hero.pack
        return Thing("worn" if is_worn or act.verb == "unequip" else "pack", act.item)
