"""Read dice on the game's tables, in a word or two."""

from collections.abc import Sequence
from typing import NamedTuple

from game.dot_dungeon.atlas import book, places
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.cast import item
from game.dot_dungeon.charts import way_strayed
from game.dot_dungeon.effects import Reward
from game.dot_dungeon.encounters import REACTIONS, who_turns_up
from game.dot_dungeon.events import Charted
from game.dot_dungeon.tables import BACKUP_ON, ECLIPSE_ON, SUNS, WEATHERS, look_up, tables
from game.dot_dungeon.traits import DAMAGE_TYPES, STATUSES, icon_of, name_of
from game.dot_dungeon.travel import DUNGEON_ON, NEW_TERRAIN_FROM, WAYSTATION_ON
from game.engine.events import Event
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.table.tray.tally import Cast

_GOODS = {"bytes": "dot/byte", "supplies": "dot/supply", "materials": "dot/material"}


class Meaning(NamedTuple):
    text: str
    icon: str = ""
    dice: int = 1  # how many it takes, where a roll has several meanings


def meanings_of(table: Table, cast: Cast, events: Sequence[Event]) -> list[Meaning]:
    """Give one meaning for dice that add up, one each for those that don't, or none."""
    roll, faces = cast
    total = roll.total(faces)
    charted = next((it.hex for it in events if isinstance(it, Charted)), None)

    def trait(kind: str, name: str) -> Meaning:
        return Meaning(table.spell(name_of(kind, name)), icon_of(kind, name))

    match roll.topic:
        case "encounter" | "morale" if roll.need:
            is_met = roll.need.is_met_by(faces)
            return [_said(f"{roll.topic}.{'met' if is_met else 'missed'}")]
        case "loot" | "chest":
            rows = tables().loot if roll.topic == "loot" else tables().chest
            return [_find(look_up(rows, face)) for face in faces]
        case "foil" | "spell":
            ids = tables().foils if roll.topic == "foil" else tables().spells
            return [Meaning(it.name, it.art) for face in faces for it in [item(look_up(ids, face))]]
        case "bytes" | "supplies" | "materials":
            return [Meaning(words(f"dice.goods.{roll.topic}", n=total), _GOODS[roll.topic])]
        case "who":
            return [_mob(who_turns_up(table.view, total))]
        case "backup":
            return [_said("backup" if total == BACKUP_ON else "no-backup")]
        case "trap":
            title = book()[look_up(tables().traps, total)].title
            return [Meaning(title) if title else _said("room.trap")]
        case "way":
            return [_said(f"way.{way_strayed(table.view, total) or 'again'}")]
        case "fish":
            catch = look_up(tables().fishing, total).effects
            return [_mob(catch.meet) if catch.meet else _find(catch)]
        case "reaction":
            return [_said(f"mood.{look_up(REACTIONS, total)}")]
        case "status":
            return [trait("status", STATUSES[total - 1])]
        case "types":
            kinds = [trait("type", DAMAGE_TYPES[face - 1]) for face in faces]
            return [
                Meaning(words(f"dice.means.{key}", type=kind.text), kind.icon)
                for key, kind in zip(("immune", "weak"), kinds, strict=True)
            ]
        case "sun":
            return [trait("sun", look_up(SUNS, total))]
        case "weather":
            weather = trait("weather", look_up(WEATHERS, sum(faces[:2])))._replace(dice=2)
            return [
                weather,
                trait("sun", "eclipse") if faces[2] == ECLIPSE_ON else _said("no-eclipse"),
            ]
        case "swoop":
            return [Meaning(words("dice.means.swoop", n=total), "dot/act-swoop")]
        case "terrain":
            terrain = tables().terrains[look_up(tables().terrain_roll, total)]
            return [Meaning(terrain.name, terrain.tile)]
        case "room" if charted:
            return [_said(f"room.{charted.room}")]
        case "hex":
            land = _said("new-land" if faces[0] >= NEW_TERRAIN_FROM else "same-land")
            feature = Meaning(places()[charted.place].title) if charted else _said("feature")
            extra = _said("nothing")
            if faces[2] == WAYSTATION_ON:
                extra = _said("waystation", "dot/pin-waystation")
            elif faces[2] == DUNGEON_ON or (charted and charted.has_dungeon):
                extra = _said("dungeon", "dot/pin-dungeon")
            return [land, feature, extra]
    return []


def _said(key: str, icon: str = "") -> Meaning:
    return Meaning(words(f"dice.means.{key}"), icon)


def _mob(kind: str) -> Meaning:
    return Meaning(breed(kind).name, breed(kind).art)


def _find(reward: Reward) -> Meaning:
    for counter, icon in _GOODS.items():
        if written := getattr(reward, counter):
            name = words(f"dice.goods.{counter}", n=1 if written == "1" else 2)
            return Meaning(words("dice.means.goods", amount=written, goods=name), icon)
    if reward.packs:
        return _said("pack", "dot/item-foil-pack")
    return _said("foil", "dot/foil-lucky") if reward.foils else _said("surprise", "dot/act-chest")
