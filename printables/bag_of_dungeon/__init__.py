"""Bag of Dungeon on paper."""

from game.bag_of_dungeon.cast import texts
from game.bag_of_dungeon.report import turn_report
from printables.bag_of_dungeon.wording import paper
from printables.order import Part, Party

_REPORT_ART = "props/icon-log"


def parts(has_party: bool) -> list[Part]:
    return [
        Part("start", paper("part.start"), "props/flag"),
        Part("rules", paper("part.rules"), "props/icon-dice"),
        Part("cards", paper("part.own-cards" if has_party else "part.cards"), "bag/hero-dwarf-2"),
        Part("tiles", paper("part.tiles"), "bag/tile-t"),
        Part("items", paper("part.items"), "bag/morning-star"),
        Part("monsters", paper("part.monsters"), "bag/minotaur"),
        Part("standees", paper("part.standees"), "bag/hero-elf-2"),
        Part("tokens", paper("part.tokens"), "bag/icon-life"),
        Part("orders", paper("part.orders"), "props/icon-pencil"),
    ]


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
