"""A pack with far more of everything than a family would write, and all of it long and large."""

import json

ARTS = ("figures/rat-biff", "figures/dragon", "figures/hero-robot", "bag/troll")
NOTE = "Wobbles magnificently whenever anybody mentions marmalade, which is nearly always. "
STORY = "The passage goes on and on, past mops, moldy sandwiches and a very patient snail. "


def name(kind, number):
    return f"{kind} {number} Wobblemuffins the Magnificent"[:24].strip()


def title(number):
    return f"Quest {number} of the Wobbling Marmalade Mines"[:40].strip()


def note():
    return (NOTE * 3)[:199] + "."


def many(kind, count, /, **facts):
    return {
        f"{kind.lower()}-{n}": {"name": name(kind, n), "art": ARTS[n % len(ARTS)], **facts}
        for n in range(count)
    }


def write_pack(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{path}.yaml").write_text(json.dumps(content), encoding="utf-8")
    return folder


def rats_pack(folder, count):
    rats = many("Rat", count, stat="strength", modifier=-1, bounty=3)
    return write_pack(folder, {"cloud/rats": rats})


def wall(columns, rows):
    middle = [" ".join("gW."[(x + y) % 3] for x in range(columns)) for y in range(rows - 2)]
    edge = " ".join("." * columns)
    return {"map": "\n".join([edge, *middle, edge])}


def scenario(number, story_lines):
    monster = {"sign": "M", "beef": 8, "zip": 1, "health": 3, "blurb": note(), "is-boss": True}
    room = {"title": title(number), "story": [STORY * 2] * story_lines, "help": note()}
    return {
        "title": title(number),
        "note": note(),
        "intro": [STORY * 2] * story_lines,
        "won": [STORY * 2] * story_lines,
        "lost": STORY * 2,
        "map": "#########\n#aaa#bbb#\n#a<a+bbM#\n#########",
        "monsters": {"wobbler": {"name": name("Monster", number), **monster}},
        "rooms": {
            "a": {"id": f"in-{number}", **room},
            "b": {
                "id": f"out-{number}",
                **room,
                "treasure": {"prize": "props/key", "gold": 999, "story": STORY * 2},
            },
        },
    }


def stress_pack(folder, count=30, scenarios=12):
    ability = {"name": name("Spell", 0), "note": note(), "icon": "crawl/icon-flare", "dice": 8}
    abilities = dict.fromkeys(("attack", "rage", "sling", "flare", "hammer"), ability)
    adventurer = {"title": name("Title", 0), "blurb": note(), "beef": 8, "zip": 8, "smarts": 20}
    adventurer |= {"health": 99, "spells": 20, "rages": 20, "abilities": abilities}
    kind = {"title": name("Kind", 0), "skill": name("Skill", 0), "note": note()}
    weapon = {"price": 1, "smarts": 1, "strength": 9, "sanity": -1, "hurts": 1, "ambush": 1}
    weapon["name"] = title(0)
    quirk = {"text": f"has {NOTE.lower()}"[:60], "stickers": ["antlers"]}
    files = {
        "pack": {"name": title(0), "note": note()},
        "cloud/rats": many(
            "Rat", 3 * count, stat="smarts", modifier=-1, bounty=99, is_always_dealt=True
        ),
        "cloud/heroes": {
            "heroes": many("Hero", count, smarts=9, strength=9, sanity=9),
            "pets": many("Pet", count),
            "health": 20,
            "pet-tabs": 8,
        },
        "cloud/items": {
            "items": many("Weapon", count, **weapon)
            | many("Armor", count, price=99, armor=9, note=note())
        },
        "cloud/walls": {"front": wall(10, 10), "back": wall(6, 3)}
        | {f"wall-{n}": {**wall(7, 4), "name": title(n), "note": note()} for n in range(10)},
        "cloud/dragon": {"hearts": [150, 200, 250, 300, 350, 999]},
        "cloud/quirks": {"looks": {f"{a},{b}": quirk for a in range(1, 7) for b in range(1, 7)}},
        "cloud/story": {"rats": {"intro": STORY * 12}},
        "crawl/cast": {"heroes": many("Hero", count, **adventurer)},
        "bag/cast": {
            "kinds": {"giant": {**kind, "health": 99, "ap": 12, "combat": 20}},
            "heroes": many("Hero", count, kind="giant"),
            "monsters": many("Monster", count, health=99, dice=8, bonus=1, entrance=note()),
            "items": many("Item", count, use="weapon", combat=20, copies=2, note=note()),
        },
    }
    files |= {f"crawl/scenarios/quest-{n}": scenario(n, 2 if n else 20) for n in range(scenarios)}
    return write_pack(folder, files)
