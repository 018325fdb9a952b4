"""Bag of Dungeon on paper."""

from game.bag_of_dungeon.cast import texts
from game.bag_of_dungeon.report import turn_report
from printables.bag_of_dungeon.wording import paper
from printables.order import Part, Party
from printables.wording import named_parts

_ART = {
    "start": "props/flag",
    "rules": "props/icon-dice",
    "cards": "bag/hero-dwarf-2",
    "tiles": "bag/tile-t",
    "items": "bag/morning-star",
    "monsters": "bag/minotaur",
    "standees": "bag/hero-elf-2",
    "tokens": "bag/icon-life",
    "orders": "props/icon-pencil",
}
_REPORT_ART = "props/icon-log"


def parts(has_party: bool) -> list[Part]:
    return named_parts("bag_of_dungeon", _ART, has_party)


def reports(party: Party | None) -> list[Part]:
    if party is None:
        cause = "no-party"
    elif not party.view.is_postal:
        cause = "not-postal"
    elif party.view.page != "orders" and not party.view.result:
        cause = "mid-turn"
    else:
        turn = turn_report(party.view, party.chapter, texts()).turn
        name = paper("report.title", n=turn) if turn else paper("report.first-title")
        return [Part("report", name, _REPORT_ART, edition=f"turn-{turn}")]
    return [Part("report", paper("part.report"), _REPORT_ART, refusal=paper(f"refused.{cause}"))]
