"""Seeded odd packs and setup files. Each is refused with a place and a cause, or else played.

For a long run: `python -m tests.game.packs.fuzz FIRST_SEED LAST_SEED`.
"""

import json
import re
import sys
import tempfile
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import yaml

from assets import content_path
from game.engine.errors import BadFile, BadInput
from game.packs import open_pack, use_packs
from game.packs.layout import content_names, data_files, is_text_file
from game.registry import find_game
from game.starting import new_match
from tests.game.fuzzing import ODD_VALUES, scramble_bytes, scramble_tree
from tests.game.packs.making import PICNIC, files_of, play_out, write_pack
from tests.samples import MOAT

NUMBERS = (-9, -1, 0, 0, 1, 1, 2, 3, 4, 6, 8, 9, 12, 20, 99, 999)
IDS = ("done", "none", "throwback", "north", "anyone", "ring", "goblin-1", "end", "heal", "attack")
IDS += ("fireball", "007", "No", "Zoë", "a:b", "a,b", "flip", "buy", "party", "黒猫", "x", "y", "z")
TEXTS = ("x", "{name}", "{n|a|b}", "{", "<b>&amp;", "a\nb", "%s {0}", "", "é" * 24)
SETUPS = {
    "cloud": MOAT.read_text("utf-8"),
    "crawl": "potions: 2\nheroes:\n  - {id: fleming, health: 3, spells: 1}\n  - {id: chunk}\n",
    "bag": "betrayal: true\nheroes:\n  - {id: duric, lives: 1, worn: [sword], pack: [bomb, bow]}\n",
    "dot": "page: hex-5\nsync: 60\nheroes:\n  - {hands: d20, skills: [lore], items: [bow]}\n",
    "gods": "page: sea\nheroes: [{id: pip, hand: [craft]}]\ncrew: {bram: {health: 2}}\n",
}


@cache
def built_in(name):
    return yaml.load(content_path(name).read_text("utf-8"), yaml.BaseLoader)


def edited_content(luck):
    """Change, remove and copy entries anywhere in the built-in content, mostly with sense."""
    name = luck.choice([*sorted(data_files()), *["bag_of_dungeon/cast", "dungeon_crawl/cast"] * 5])
    name = luck.choice([name] * 8 + ["dungeon_crawl/scenarios/tomb", "cloud_dungeon/items"])
    edits = {}
    for _ in range(luck.choice((1, 1, 2, 4))):
        _edit(built_in(name), edits, luck)
    return {f"{name}.yaml": yaml.safe_dump(edits, allow_unicode=True, sort_keys=False)}


def _edit(tree, edits, luck, siblings=()):
    key = luck.choice(list(tree))
    value, how = tree[key], luck.random()
    is_deeper = isinstance(value, dict) and value and how < 0.8
    if is_deeper and isinstance(edits.setdefault(key, {}), dict):
        _edit(value, edits[key], luck, [it for it in tree.values() if isinstance(it, dict)])
    elif isinstance(value, dict):
        new_key, entry = luck.choice(
            [(key, "remove"), *((luck.choice(IDS), it) for it in ({"like": key}, {}, value))]
        )
        edits[new_key] = yaml.safe_load(yaml.safe_dump(entry))
    else:
        # Borrowing from a sibling gives an entry keys that it lacks.
        donor = luck.choice(siblings) if siblings and how < 0.4 else tree
        key = luck.choice(list(donor))
        edits[key] = _another(donor[key], luck)


def _another(value, luck):
    if luck.random() < 0.05:
        return luck.choice(("remove", *ODD_VALUES))
    if isinstance(value, list):
        return [
            _another(it, luck) if luck.random() < 0.2 else it for it in value[luck.randrange(2) :]
        ]
    if not isinstance(value, str):
        return yaml.safe_load(yaml.safe_dump(value))
    if re.fullmatch("-?[0-9]+", value):
        return luck.choice(NUMBERS)
    if "\n" in value or value.isupper():
        signs, at = [it for it in value if not it.isspace()], luck.randrange(len(value))
        return value[:at] + luck.choice(signs) + value[at + 1 :]
    return luck.choice((value, value, value.upper(), luck.choice(TEXTS)))


def extremes(luck):
    """Give many entries the lowest or highest numbers that are allowed."""

    def entry(**ranges):
        return {key: luck.choice((*ends, luck.randint(*ends))) for key, ends in ranges.items()}

    def flags(*keys):
        return {key: luck.random() < 0.5 for key in keys}

    def bag_item():
        shot = entry(ap=(1, 4), range=(1, 12), dice=(1, 8), amount=(0, 99))
        use, facts = luck.choice(
            [
                ("weapon", entry(combat=(0, 9), against_dragon=(0, 9)) | flags("needs_both_hands")),
                *((use, entry(block=(0, 99))) for use in ("shield", "armor")),
                ("boots", entry(amount=(0, 6), block=(0, 3))),
                *[("shot", shot | flags("is_bow", "has_blast"))] * 2,
                *((use, entry(amount=(1, 99), ap=(0, 12))) for use in ("heal", "brew")),
                *((use, entry(ap=(0, 12))) for use in ("smoke", "home")),
                ("revive", entry(amount=(1, 99))),
            ]
        )
        return {"use": use, **facts, **entry(copies=(0, 20))}

    def bag_kind():
        numbers = entry(health=(1, 40), ap=(3, 12), combat=(0, 9), tie_damage=(0, 9))
        return numbers | entry(extra_items=(0, 3), rage_bonus=(0, 9), rages_at=(0, 99))

    def crawl_hero():
        zap = entry(dice=(1, 8), hits_on=(2, 6)) | {"reach": luck.choice(("room", "afar"))}
        abilities = {"attack": entry(dice=(1, 8), hits_on=(2, 6)), "heal": {}}
        abilities[luck.choice(("zap", "flare", "hammer"))] = zap | {
            "cost": luck.choice(("spell", ""))
        }
        return entry(health=(1, 99), zip=(1, 8), spells=(0, 20)) | {"abilities": abilities}

    def cloud_item():
        effects = entry(strength=(-9, 9), sanity=(-9, 9), any_stat=(0, 4), ambush=(0, 20))
        return effects | entry(price=(0, 3), armor=(0, 9), hurts=(0, 20))

    def each(name, group, make):
        return {key: make() for key in built_in(name)[group]}

    bag, crawl = "bag_of_dungeon/cast", "dungeon_crawl/cast"
    files = luck.choice(
        [
            {
                bag: {
                    "items": {f"thing-{n}": bag_item() for n in range(12)},
                    "kinds": each(bag, "kinds", lambda: bag_kind() | flags("can_heal")),
                    "monsters": each(bag, "monsters", lambda: entry(health=(1, 40), dice=(1, 4))),
                    "tiles": {"plain": "".join(luck.choices("DDILTX", k=luck.randint(10, 22)))},
                }
            },
            {
                crawl: {
                    "heroes": each(crawl, "heroes", crawl_hero),
                    "monsters": each(crawl, "monsters", lambda: entry(beef=(1, 8), zip=(1, 3))),
                }
            },
            {
                "cloud/items": {"items": {f"thing-{n}": cloud_item() for n in range(12)}},
                "cloud/heroes": entry(health=(3, 20), throwback_points=(0, 20)),
                "cloud/dragon": {"hearts": [luck.choice((5, 999)) for _ in range(6)]},
            },
        ]
    )
    return {f"{name}.yaml": json.dumps(tree).replace('""', "null") for name, tree in files.items()}


def edited_texts(luck):
    """Give every text of a file the fewest words there can be."""
    name = luck.choice([it for it in content_names().values() if is_text_file(it)])

    def terse(tree):
        if not isinstance(tree, dict):
            return "x"
        return {key: terse(it) for key, it in tree.items() if key not in ("cover", "color")}

    return {f"{name}.yaml": yaml.safe_dump(terse(built_in(name)))}


def random_dungeon(luck):
    """Lay out a grid of rooms, as narrow as one square, with doors, traps and monsters."""
    columns, rows = (
        [luck.choice((1, 1, 2, 3, 5)) for _ in range(luck.randint(1, 3))] for _ in "xy"
    )
    columns[0], rows[0] = luck.choice(((2, 2), (4, 1), (3, 3)))
    xs, ys = (
        [n for n, size in enumerate(it) for n in (*[n] * size, None)] for it in (columns, rows)
    )
    letters = iter("abcdefghi")
    names = {(x, y): next(letters) for y in range(len(rows)) for x in range(len(columns))}
    grid = [[names.get((x, y), "#") for x in xs] for y in ys]
    for x, y in list(names)[1:]:
        cells = [(i, j) for j, b in enumerate(ys) for i, a in enumerate(xs) if (a, b) == (x, y)]
        for i, j in luck.sample(cells, min(len(cells) - 1, luck.randrange(4))):
            grid[j][i] = luck.choice("GGO!!234")
        ways = [(xs.index(x) - 1, luck.choice(cells)[1])] * bool(x)
        ways += [(luck.choice(cells)[0], ys.index(y) - 1)] * bool(y)
        for i, j in luck.sample(ways, luck.randint(1, len(ways))):
            grid[j][i] = luck.choice("+++?")
    grid[0][0] = "<"
    rooms = {
        letter: {"trap-dice": 2, "extras": "goblin", "is-corridor": luck.random() < 0.2}
        for letter in names.values()
    }
    rooms[luck.choice(list(rooms))] |= {"is-corridor": False, "treasure": {"prize": "props/key"}}
    lines = ["#" * (len(xs) + 1), *("#" + "".join(row) for row in grid)]
    scenario = {"map": "\n".join(lines), "rooms": rooms}
    return {"crawl/scenarios/odd.yaml": yaml.safe_dump(scenario, default_style="|")}


def scrambled_sample(luck):
    files = files_of(PICNIC)
    name = luck.choice([it for it in files if it.endswith(".yaml")])
    files[name] = _scrambled(files[name], luck)
    game = name.partition("/")[0]
    return {it: data for it, data in files.items() if it.startswith((game, "p"))}


def _scrambled(text, luck):
    if luck.random() < 0.5:
        return scramble_bytes(text.encode(), luck)
    return yaml.safe_dump(scramble_tree(yaml.safe_load(text), luck), sort_keys=False)


MAKERS = (
    *[edited_content] * 8,
    *[scrambled_sample] * 4,
    *[random_dungeon] * 3,
    edited_texts,
    extremes,
)


def try_pack(seed, folder, bots=("sensible", "random"), look_every=5):
    luck = Random(seed)
    pack = write_pack(folder / "odd", luck.choice(MAKERS)(luck))
    try:
        opened = open_pack(pack)
    except BadFile as refusal:
        for line in str(refusal).splitlines():
            assert re.match(f"{re.escape(str(pack))}[^:]*:[0-9]+: .", line), line
        return "refused"
    use_packs([opened])
    game = find_game(luck.choice(opened.games))
    mode = game.modes[-1] if "odd" in game.modes else luck.choice(game.modes)
    for bot in bots:
        match = new_match(
            game.id,
            players=luck.choice(game.players_of(mode)),
            mode=mode,
            seed=seed,
            difficulty=luck.choice(("gentle", "standard")),
            packs=(pack,),
        )
        play_out(match, bot, folder / f"{bot}.json", look_every)
    return "played"


def try_setup(seed, folder):
    luck = Random(seed)
    game = luck.choice(list(SETUPS))
    path = write_pack(folder, {"setup.yaml": _scrambled(SETUPS[game], luck)}) / "setup.yaml"
    try:
        match = new_match(game, setup=path, seed=seed)
    except BadInput as refusal:
        assert str(path) in str(refusal)
        return "refused"
    play_out(match, save=folder / "save.json", look_every=50)
    return "played"


def main(first, last):
    outcomes = Counter()
    for seed in range(first, last):
        for attempt in (try_pack, try_setup):
            with tempfile.TemporaryDirectory() as folder:
                try:
                    outcome = attempt(seed, Path(folder))
                except Exception:
                    outcome = "FAILED"
                    print(f"{attempt.__name__}({seed})", traceback.format_exc(-2), flush=True)
            outcomes[attempt.__name__, outcome] += 1
    print(dict(outcomes))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
