"""One room of a scenario's text: what to read out and set up, and beside it what is hidden."""

from collections.abc import Iterator, Sequence

from game.dungeon_crawl.cast import MonsterKind
from game.dungeon_crawl.content import texts
from game.dungeon_crawl.scenario import Lair, RoomPlan, Scenario
from printables.dungeon_crawl.wording import paper, squares
from printables.furniture import page_list
from printables.geometry import Box
from printables.palette import ALERT, LILAC, QUIET
from printables.paragraphs import BODY, BOLD, HEADING, LABEL, NOTE, TITLE, Span
from printables.pen import Pen
from printables.pieces import WIDTH
from printables.strips import ICON_GAP, Strip, abreast, padded, stacked, text_strip, with_icon
from printables.symbols import draw_tick_box

_SECRETS_WIDTH, _GUTTER, _PADDING = 72, 5, 2.5
_OPEN_WIDTH = WIDTH - _SECRETS_WIDTH - _GUTTER
_FIGURE, _ICON, _TICK_BOX = 13, 7, 4.2
_TEXT, _LEAD = BODY.sized(10), BOLD.sized(10)


def room_section(scenario: Scenario, letter: str, heroes: int) -> Strip:
    room, lairs = scenario.rooms[letter], scenario.lairs_in(letter, heroes)
    monsters = [
        _monsters(
            scenario.kind_in_costume(kind), [lair for lair in lairs if lair.kind == kind], heroes
        )
        for kind in dict.fromkeys(
            lair.kind for lair in sorted(lairs, key=lambda lair: lair.least_heroes)
        )
    ]
    doors = [cell for cell, joined in scenario.doors.items() if letter in joined]
    seen = [cell for cell in doors if cell not in scenario.secret_doors]
    where = paper("room.doors", n=len(seen), squares=squares(seen)) if seen else ""
    title = text_strip([Span(room.title, TITLE.sized(16)), Span(where, NOTE)], _OPEN_WIDTH)
    story = text_strip([Span("\n".join(room.story), BODY.sized(11.5))], _OPEN_WIDTH)
    public = stacked([title, story, *monsters], 1.8)
    return abreast([public, _secrets(scenario, letter, heroes)], _with_secrets)


def _with_secrets(sides: Sequence[Strip]) -> Strip:
    public, hidden = sides

    def draw(pen: Pen, box: Box) -> None:
        left, right = box.split_left(_OPEN_WIDTH, _GUTTER)
        public.draw(pen, left)
        hidden.draw(pen, right._replace(height=hidden.height))

    return Strip(max(public.height, hidden.height), draw)


def _monsters(kind: MonsterKind, lairs: list[Lair], heroes: int) -> Strip:
    """Cover smaller parties too, so that the kit still serves when somebody is away."""
    healths = _healths(kind, heroes)
    stats = paper("room.dice", attack=kind.beef, defense=kind.zip)
    if len(healths) == 1:
        stats = f"{stats} {paper('room.health', health=next(iter(healths)))}"
    places = [
        paper(
            "room.place" if least == 1 else "room.extras",
            n=least,
            squares=squares(lair.at for lair in lairs if lair.least_heroes == least),
        )
        for least in sorted({lair.least_heroes for lair in lairs})
    ]
    lines = [[Span(kind.name, HEADING.sized(11)), Span(stats, _TEXT)]]
    lines += [[Span(place, _LEAD)] for place in places]
    if len(healths) > 1:
        lines += [[Span(_health_for(sizes, health), _TEXT)] for health, sizes in healths.items()]
    if kind.has_terror:
        lines.append([Span(paper("room.terror"), _LEAD.colored(ALERT))])
    width = _OPEN_WIDTH - _FIGURE - ICON_GAP
    return with_icon(kind.art, _FIGURE, stacked([text_strip(line, width) for line in lines], 0.3))


def _healths(kind: MonsterKind, heroes: int) -> dict[str, list[int]]:
    """Group party sizes by the words for the health that the monster has against them."""
    sizes: dict[str, list[int]] = {}
    for size in range(1, heroes + 1):
        gentle, standard = (
            kind.health_against(size, "gentle"),
            kind.health_against(size, "standard"),
        )
        words = paper("room.by-difficulty", gentle=gentle, standard=standard)
        sizes.setdefault(str(gentle) if gentle == standard else words, []).append(size)
    return sizes


def _health_for(sizes: list[int], health: str) -> str:
    party = page_list(sizes)
    return paper("room.health-for", party=party, n=sizes[-1], health=health)


def _secrets(scenario: Scenario, letter: str, heroes: int) -> Strip:
    width = _SECRETS_WIDTH - 2 * _PADDING
    room = scenario.rooms[letter]
    entries = [
        with_icon(art, _ICON, text_strip(spans, width - _ICON - ICON_GAP))
        for art, spans in (*_hidden_things(scenario, letter), _treasure(room))
    ]

    def draw_ticks(pen: Pen, box: Box) -> None:
        searches, looting = box.split_left(42)
        _draw_tally(pen, searches, paper("room.searched"), heroes)
        if not room.is_corridor:
            _draw_tally(pen, looting, paper("room.looted"), 1)

    heading = text_strip([Span(paper("room.secrets"), LABEL.colored(QUIET))], width)
    return padded(
        stacked([heading, *entries, Strip(_TICK_BOX, draw_ticks)], 1.3), _PADDING, 2, LILAC
    )


def _hidden_things(scenario: Scenario, letter: str) -> Iterator[tuple[str, list[Span]]]:
    traps = [cell for cell in scenario.traps if scenario.floor[cell] == letter]
    doors = [cell for cell in sorted(scenario.secret_doors) if letter in scenario.doors[cell]]
    if traps:
        where = paper("room.traps", n=len(traps), squares=squares(traps))
        dice = paper("room.trap-dice", n=scenario.traps[traps[0]])
        yield "crawl/trap", [Span(where, _LEAD), Span(dice, _TEXT)]
    for door in doors:
        (other,) = (scenario.rooms[side].title for side in scenario.doors[door] if side != letter)
        where = paper("room.secret-door", square=squares([door]))
        beyond = paper("room.leads-to", room=other)
        yield "crawl/door-closed", [Span(where, _LEAD), Span(beyond, _TEXT)]
    if not traps and not doors:
        yield "crawl/icon-search", [Span(paper("room.nothing-hidden"), _TEXT)]


def _treasure(room: RoomPlan) -> tuple[str, list[Span]]:
    treasure = room.treasure
    if treasure is None:
        nothing = texts()("barred.corridor") if room.is_corridor else paper("room.no-treasure")
        return "props/chest", [Span(nothing, _TEXT)]
    gains = {"potions": treasure.potions, "gold": treasure.gold, "prize": bool(treasure.prize)}
    won = texts()("ending.won.title")
    effects = [Span(paper(f"room.{gain}", n=n, won=won), _LEAD) for gain, n in gains.items() if n]
    lead = Span(paper("room.treasure"), _LEAD)
    return treasure.prize or "props/chest", [lead, Span(treasure.story, _TEXT), *effects]


def _draw_tally(pen: Pen, box: Box, label: str, count: int) -> None:
    words, rest = box.split_left(Span(label, NOTE).width + 0.1, 1.5)
    pen.write(label, words, NOTE)
    for _ in range(count):
        place, rest = rest.split_left(_TICK_BOX, 1)
        draw_tick_box(pen, place)
