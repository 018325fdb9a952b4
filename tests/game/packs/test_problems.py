"""Whatever would break a game is refused, with its file, line and cause."""

import pytest

from tests.game.packs.making import PICNIC, SVG, files_of, problems_of

PLAIN_WALL = "w:\n  map: |\n    ......\n    gggggg\n    ......\n"
SCENARIO = files_of(PICNIC)["dungeon_crawl/scenarios/picnic.yaml"].replace("W", "G")
SCENARIO = SCENARIO.replace("baguette.svg", "props/key")


def removing(*ids, indent=""):
    return "".join(f"{indent}{it}: remove\n" for it in ids)


# The file, its text, the line to blame and the cause.
CASES = [
    ("cloud/heroes", "heroes:\n elf:\n  strenght: 3", 3, "`strenght`; did you mean `strength`?"),
    ("cloud/rats", "a:\n  stat: smart", 2, "unknown stat `smart`; did you mean `smarts`?"),
    ("cloud/rats", "a:\n  bounty: lots", 2, "should be a whole number"),
    ("cloud/rats", "a:\n  bounty: 1\n  Bounty: 2", 3, "duplicate key `bounty` (see line 2)"),
    ("cloud/rats", "Mr. A:\nmr a:", 2, "duplicate key `mr-a` (see line 1)"),
    ("cloud/rats", "a:\n\tbounty: 1", 2, "indented with a tab"),
    ("cloud/rats", "a:\nbounty: 1", 2, "indent it further"),
    ("cloud/rats", "a:\n  bounty:1", 1, "put a space after each key's colon"),
    ("cloud/rats", "a:\n  name: A\n  bounty:1\n  stat: smarts", 4, "Put a space after each"),
    ("cloud/rats", "{\\rtf1\\ansi a:}", 1, "this is rich text"),
    ("cloud/rats", "- name: A", 1, "should hold `key: value` lines"),
    ("cloud/rats", "a:\n  name: " + "x" * 25, 2, "has 25 letters; it should be 1 to 24"),
    ("cloud/rats", "a:\n  art: fluffy.png", 2, "missing picture `fluffy.png`; put an SVG or PNG"),
    ("cloud/rats", "a:\n  art: figures/rat-drop", 2, "did you mean `figures/rat-drip`?"),
    ("cloud/rats", "\ndripp: remove", 2, "no `dripp` to remove; did you mean `drip`?"),
    ("cloud/rats", "a:\n  like: glop", 2, "unknown rat `glop`; did you mean `gloop`?"),
    ("cloud/rats", "drip:\n  stat: remove", 1, "needs the key `stat`"),
    ("cloud/rats", removing("um", "drip", "ooze"), 1, "12 to 100,000 rats, and this leaves 11"),
    ("cloud/heroes", "heroes:\n" + removing("elf", "robot", "dwarf", indent=" "), 1, "leaves 5"),
    ("cloud/heroes", "heroes:\n  throwback:", 2, "the id `throwback` is taken"),
    ("cloud/heroes", "pets:\n  none:", 2, "the id `none` is taken"),
    ("cloud/heroes", "\nhealth: 2", 2, "a pet costs 2 health"),
    ("cloud/heroes", "starting-items: [nial]", 1, "did you mean `nail`?"),
    ("cloud/heroes", "starting-gold: [{at-least: 9, gold: 1}]", 1, "begin with `at-least: 0`"),
    ("cloud/items", "items:\n  mace: remove\n  rope: remove", 3, "the rules need `rope`"),
    ("cloud/items", "items:\n  spork: remove\n  nail: remove", 3, "`nail`"),
    ("cloud/items", "items:\n  done:", 2, "the id `done` is taken"),
    ("cloud/items", "armor: {plus: mace}", 1, "use `add:`, `remove:`"),
    ("cloud/items", "weapon-sets:\n" + removing("clown", "extra", indent=" "), 1, "1 to 12 trunks"),
    ("cloud/dragon", "hearts: {1: 4}", 1, "needs over 4 hearts"),
    ("cloud/dragon", "wound:\n  gentle: remove", 2, "the rules need `gentle`"),
    ("cloud/quirks", "looks:\n  1,7: x", 2, "`1,7` is not two dice"),
    ("cloud/quirks", "look:\n  1,1: x", 1, "did you mean `looks`?"),
    ("cloud/quirks", "looks:\n  1,1: {stickers: [hornz]}", 2, "did you mean `horns`?"),
    ("cloud/doodles", "tail: remove", 1, "the rules need `tail`"),
    ("cloud/pages", "choices:\n  throne: {axe: props/key}", 2, "unknown option `axe`"),
    ("cloud/prologue", "creatures:\n" + removing("crabbit", "octopug", indent=" "), 1, "leaves 5"),
    ("cloud/walls", PLAIN_WALL.replace("gggggg", "ggg"), 4, "ragged"),
    ("cloud/walls", PLAIN_WALL.replace("gggggg", "ggg#gg"), 4, "spaces are `.`, `g` and `W`"),
    ("cloud/walls", PLAIN_WALL + "    ..W...", 6, "needs 6 spaces with no spider"),
    ("cloud/walls", PLAIN_WALL + "    ......\n" * 11, 2, "3 to 10 rows high, not 14"),
    ("cloud/walls", PLAIN_WALL.replace("|", ""), 2, "Write `map: |`"),
    ("cloud/story", "rats:\n  wonn: Hi", 2, "unknown text `rats.wonn`; did you mean `rats.won`?"),
    ("cloud/story", "rats:\n  won: Hi {nmae}", 2, "unknown blank `{nmae}`; did you mean `name`?"),
    ("cloud/story", "rats:\n  title: Hi {name}", 2, "this text has no blanks"),
    ("cloud/story", "rats:\n  won: {name} wins", 2, "Put single quotes around"),
    ("cloud/story", "rats:\n  won:", 2, "needs some words"),
    ("cloud/story", "rules:\n  rats: Hi", 2, "it belongs in `cloud_dungeon/rules.yaml`"),
    ("cloud/box", "color: red", 1, "can't change a box's `color`"),
    ("extra/bag/cast", "heroes:", 1, "move it up to `bag_of_dungeon/cast.yaml`"),
    ("names", "foods: [007]", 1, "has no letters"),
    ("crawl/cast", "heroes:\n  chunk: remove", 1, "4 to 200 heroes, and this leaves 3"),
    ("crawl/cast", "heroes:\n  orc:", 2, "can't be a hero's"),
    ("crawl/cast", "heroes:\n  a:\n    abilities:\n      attack: remove", 4, "need `attack`"),
    ("crawl/cast", "heroes:\n  a:\n    abilities:\n      zap:", 4, "it needs `dice`"),
    ("crawl/cast", "heroes:\n  a:\n    abilities:\n      end: {dice: 1}", 4, "`end` is taken"),
    ("crawl/cast", "heroes: {a: {abilities: {attack: {cost: rage}}}}", 1, "always be able"),
    ("crawl/cast", "actions:\n  search: {cost: spell}", 2, "has only a `name`"),
    ("crawl/cast", "monsters:\n  ghost:", 2, "`goblin` has the sign `G` too"),
    ("crawl/cast", "monsters:\n  yeti:\n  orc: remove", 3, "unknown monster `orc`"),
    ("crawl/cast", "heroes: {a: {zip: 8}}\nmonsters: {goblin: {zip: 8, health: 99}}", 2, "hardly"),
    ("crawl/scenarios/a", SCENARIO.replace("+", "#"), 3, "room `b` is unreachable"),
    ("crawl/scenarios/a", SCENARIO.replace("prize: props/key", "gold: 1"), 7, "nobody can win"),
    ("crawl/scenarios/a", SCENARIO.replace("The Gate", "'{x}'"), 8, "has no blanks"),
    ("crawl/scenarios/a", SCENARIO.replace("title: The Gate", "id: tomb"), 8, "already in use"),
    ("bag/cast", "heroes:\n  a: {kind: elv}", 2, "did you mean `elf`?"),
    ("bag/cast", "kinds:\n  halfling: remove", 2, "unknown kind `halfling`"),
    ("bag/cast", "heroes:\n  north:", 2, "the id `north` is taken"),
    ("bag/cast", "monsters:\n  a:\n  red-dragon: remove", 3, "the rules need `red-dragon`"),
    ("bag/cast", "monsters:\n" + removing("rat", "orc", indent=" "), 1, "this leaves 11"),
    ("bag/cast", "items:\n  ring: {copies: 1}", 2, "the Ring is the one prize"),
    ("bag/cast", "items:\n  a: {use: prize}", 2, "only the Ring is a prize"),
    ("bag/cast", "items:\n  a: {use: revive}", 2, "`amount` should be at least 1"),
    ("bag/cast", "items:\n a:\n  range: 2", 3, "nothing with `use: weapon`; it goes with shot"),
    ("bag/cast", "tiles:\n  lair: XXX", 2, "10 lairs"),
    ("bag/cast", "tiles:\n  pool: q", 2, "unknown shape `Q`"),
    ("bag/cast", "tiles:\n  pools: X", 2, "did you mean `pool`?"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "text", "line", "cause"), CASES, ids=[it[3] for it in CASES])
def test_a_problem_is_told_with_its_file_line_and_cause(pack, name, text, line, cause):
    problems = problems_of(pack({f"{name}.yaml": text, "pack.yaml": "format: 1"}))
    assert any(it.startswith(f"{name}.yaml:{line}: ") and cause in it for it in problems), problems
    assert all(it.startswith(f"{name}.yaml:") for it in problems)


def test_check_lists_every_problem_of_every_file(pack, run_command):
    folder = pack(
        {
            "pack.yaml": "nmae: Mine",
            "rats.yaml": "a:",
            "cloud/weapons.yaml": "a:",
            "cloud/walls.docx": b"PK",
            "cloud/rats.yaml": "a: {bonty: 1}\nb: {art: b.png}",
            "cloud/items.yaml": "items: [",
            "cloud/story.yaml": "rats: {wonn: x}",
            "crawl/cast.yaml": "heroes: {a: {zip: 0}}",
            "crawl/scenarios/a.yaml": "title: A\nmap: x",
            "bag/cast.yaml": "fury: {pare: 1}",
            "a.svg": "<svg",
        }
    )
    problems = problems_of(folder)
    assert [it.partition(": ")[0] for it in problems] == [
        *("a.svg:1", "bag/cast.yaml:1", "cloud/items.yaml:2", "cloud/rats.yaml:1"),
        *("cloud/rats.yaml:2", "cloud/story.yaml:1", "cloud/walls.docx:1", "cloud/weapons.yaml:1"),
        *("crawl/cast.yaml:1", "crawl/scenarios/a.yaml:1", "pack.yaml:1", "rats.yaml:1"),
    ]
    assert problems[7].endswith("did you mean `cloud_dungeon/items.yaml`?")
    assert problems[-1].endswith("did you mean `cloud_dungeon/rats.yaml`?")
    status, out, err = run_command("check", folder)
    assert (status, out, len(err.splitlines())) == (2, "", len(problems) + 1)
    assert all(line.startswith(str(folder)) for line in err.splitlines()[1:])


def test_check_sums_up_a_sound_pack_with_its_remarks(pack, run_command):
    files = {
        "pack.yaml": "name: Mine",
        "cloud/rats.yaml": "dripp: {bounty: 3}\num: remove",
        "crawl/cast.yaml": "monsters: {yeti: {}}",
        "flufy.svg": SVG,
    }
    status, out, err = run_command("check", pack(files))
    assert (status, err) == (0, "")
    assert "flufy.svg:1: nothing uses this picture" in out
    assert "rats.yaml:1: `dripp` is a new rat; or did you mean `drip`?" in out
    assert "cast.yaml:1: nobody will meet `yeti` until a scenario's map has its `Y`." in out
    assert out.splitlines()[3:] == [
        "The pack “Mine” is ready to play.",
        "  The Cloud Dungeon: adds 1 rat: dripp",
        "  The Cloud Dungeon: removes 1 rat: um",
        "  Dungeon Crawl: adds 1 monster: yeti",
    ]


def test_a_newer_pack_is_refused_for_that_alone(pack):
    (problem,) = problems_of(pack({"pack.yaml": "sounds: 1\nformat: 2", "dot/cast.yaml": "a:"}))
    assert problem.startswith("pack.yaml:2: this pack is in format 2, for a newer Cutout Quest")


def test_packs_that_are_sound_alone_may_clash(pack, run_command):
    first = pack({"cloud/rats.yaml": removing("um", "drip")})
    second = pack({"cloud/rats.yaml": removing("ooze")})
    assert run_command("check", second).status == 0
    status, _, err = run_command("simulate", "cloud", "--pack", first, "--pack", second)
    assert status == 2 and f"{second / 'cloud' / 'rats.yaml'}:1: " in err and "leaves 11" in err
