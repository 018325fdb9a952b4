"""How to play with no computer."""

from itertools import pairwise

from game.sleeping_gods import attacks, fights, hands, market, numbers, party, port, reading, state
from game.sleeping_gods.cast import cast
from game.sleeping_gods.enemies import BLANK, SQUARE_NAMES
from game.sleeping_gods.storybook import Voyage, storybook
from game.sleeping_gods.traits import Status, icon_of, name_of, note_on
from game.sleeping_gods.wording import texts, tier_name
from printables.order import Order
from printables.palette import CREAM, LEAF, LILAC, MINT, PEACH, ROSE, SKY, YELLOW
from printables.paragraphs import BODY, BOLD, HEADING, Span
from printables.pieces import HEIGHT, Page
from printables.sleeping_gods.contents import label_of
from printables.sleeping_gods.enemies import square_art
from printables.sleeping_gods.wording import paper, spell
from printables.strips import ICON_GAP, Strip, padded, stacked, text_strip, with_icon
from printables.topics import COLUMN, in_two_columns, rules_topics, topic

_TOPICS = {
    "setup": ("props/flag", YELLOW),
    "turn": ("gods/figure", CREAM),
    "challenge": ("gods/fate", LILAC),
    "sail": ("gods/act-travel", SKY),
    "command": ("gods/command", CREAM),
    "health": ("props/heart", ROSE),
    "fight": ("gods/action", PEACH),
    "shore": ("gods/port", SKY),
    "defeat": ("gods/defeat", ROSE),
    "finale": ("gods/totem", YELLOW),
}
_ICON, _PADDING = 7, 2.5


def rules(order: Order) -> list[Page]:
    made = rules_topics(paper, _TOPICS, **_blanks())

    def topics(*keys: str) -> list[Strip]:
        return [made[key] for key in keys]

    chapters = {
        "sailing": [
            *topics("setup"),
            *map(_voyage, storybook().voyages.values()),
            *topics("turn", "challenge", "sail", "command"),
        ],
        "trouble": [
            *topics("health", "fight"),
            _squares(),
            _statuses(),
            *topics("shore", "defeat", "finale"),
        ],
    }
    return [
        Page(paper(f"rules.page.{key}"), stacked([columns], 0).draw)
        for key, boxes in chapters.items()
        for columns in in_two_columns(boxes, HEIGHT)
    ]


def _voyage(voyage: Voyage) -> Strip:
    *early, last = map(label_of, voyage.readings)
    readings = [
        *(paper(f"rules.voyage.{'later-' * bool(at)}reading", n=n) for at, n in enumerate(early)),
        paper(f"rules.voyage.{'last' if early else 'only'}-reading", n=last),
    ]
    deal = (paper("rules.voyage.deal", n=n, tier=tier_name(it)) for it, n in voyage.deal.items())
    sunk, beaten = label_of(voyage.sunk), label_of(voyage.beaten or voyage.sunk)
    text = paper(
        "rules.voyage.text",
        note=voyage.note,
        n=len(voyage.pages),
        pages=texts().join(list(voyage.pages)),
        start=voyage.start,
        opening=label_of(voyage.opening),
        deal=", ".join(deal),
        readings=" ".join(readings),
        towed=label_of(voyage.towed),
        discards=voyage.discards,
        fatal=paper(
            f"rules.voyage.{'sunk' if sunk == beaten else 'fatal'}", beaten=beaten, sunk=sunk
        ),
    )
    return topic(voyage.title, text.strip(), "gods/ship", MINT)


def _key(title: str, rows: list[tuple[str, str, str]], tint: str) -> Strip:
    """List icons, each with its name and meaning."""
    width = COLUMN - 2 * _PADDING - _ICON - ICON_GAP
    lines = [text_strip([Span(title, HEADING.sized(13))], width)]
    for art, name, note in rows:
        spans = [
            Span(paper("rules.meaning", name=name), BOLD.sized(10)),
            Span(note, BODY.sized(10)),
        ]
        lines.append(with_icon(art, _ICON, text_strip(spans, width)))
    return padded(stacked(lines, 0.7), _PADDING, 2, tint)


def _squares() -> Strip:
    rows = [
        (square_art(sign), texts()(f"square.{it}.name").capitalize(), texts()(f"square.{it}.note"))
        for sign, it in SQUARE_NAMES.items()
        if sign != BLANK
    ]
    return _key(paper("rules.squares"), rows, LILAC)


def _statuses() -> Strip:
    rows = [(icon_of(it), spell(name_of(it)), spell(note_on(it))) for it in Status]
    return _key(paper("rules.statuses"), rows, LEAF)


def _travel_table() -> str:
    totals = [numbers.total_for(n + 1) for n in range(len(numbers.TRAVEL_TOTALS))]
    rows = [
        paper("rules.sail.row", least=least, most=beyond - 1, n=n)
        for n, (least, beyond) in enumerate(pairwise(totals), 1)
    ]
    return "\n".join([*rows, paper("rules.sail.last-row", least=totals[-1], n=len(totals))])


def _blanks() -> dict[str, str | int]:
    return {
        **{what: abs(points) for what, points in numbers.POINTS.items()},
        "captain": cast().crew[cast().captain].name,
        "command": party.STARTING_COMMAND,
        "coins": party.STARTING_COINS,
        "place_xp": reading.PLACE_XP,
        "fatigue": state.MOST_FATIGUE,
        "table": _travel_table(),
        "equip": hands.EQUIP_COST,
        "equipped": state.MOST_EQUIPPED,
        "hand": state.HAND_LIMIT,
        "actions": fights.ACTION_TOKENS,
        "attacks": fights.MOST_ATTACKS,
        "enemy_xp": attacks.ENEMY_XP,
        "wares": market.WARES,
        "inn": port.INN_PRICE,
        "inn_health": port.INN_HEALTH,
        "inn_rest": port.INN_REST,
        "healer": port.HEALER_PRICE,
        "repair": port.REPAIR_PRICE,
        "ship": numbers.ship_limit(),
    }
