"""A pack that translates everything: every vowel is accented, and every text a third longer."""

import json
import re
from contextlib import contextmanager

import yaml

from assets import content_path
from game.engine.overlay import NO_PACKS
from game.packs.layout import content_names, game_of, is_text_file
from game.packs.stacking import open_pack, use_language
from game.sleeping_gods.storybook import VOLUMES
from scenes.packs_in_use import show_content

_ACCENTS = dict(zip("aeiouyAEIOUY", "áéïöüýÁÉÏÖÜÝ", strict=True))
_BLANK = re.compile(r"(\{\w+(?:\|[^|{}]*\|[^|{}]*)?\})")
_PLAIN_WORD = re.compile(r"\b(?=[A-Za-z]*[aeiouyAEIOUY])[A-Za-z]{2,}\b")

# The keys of a data file that hold words, and the most letters that the pack format allows each.
_PROSE = {"name": 24, "plural": 24, "title": 40, "job": 40, "foods": 1, "towns": 1}
_PROSE |= dict.fromkeys(("note", "blurb", "entrance", "label", "locked"), 200)
_PROSE |= dict.fromkeys(("text", "story", "help", "intro", "won", "lost"), 5000)
_OWN_PROSE = {
    "bag_of_dungeon/cast": {"title": 24, "skill": 24},
    "dot_dungeon/cast": {"job": 0},  # an id
    "cloud_dungeon/quirks": {"text": 60},
    **{f"dot_dungeon/{it}": {"help": 0} for it in ("island", "tutorial", "world")},  # an id
    **{f"sleeping_gods/{it}": {"label": 40} for it in VOLUMES},
}


def translated(text, most=5000):
    """Blanks are kept. Vowels are repeated to make up the length, as far as `most` letters."""
    spare, owed, result = max(0, most - len(text)), 0, []
    for part in _BLANK.split(text):
        if _BLANK.fullmatch(part):
            name, *forms = part[1:-1].split("|")
            result.append("{" + "|".join([name, *map(translated, forms)]) + "}")
            continue
        for place, letter in enumerate(part):
            owed += 1
            if letter in _ACCENTS:
                # The last vowel pays for the letters after it too.
                is_last = _ACCENTS.keys().isdisjoint(part[place + 1 :])
                extra = round((owed + is_last * (len(part) - place - 1)) / 3)
                extra = max(0, min(spare, extra))
                spare, owed = spare - extra, owed - 3 * extra
                letter = _ACCENTS[letter] + _ACCENTS[letter].lower() * extra
            result.append(letter)
    return "".join(result)


def plain_words(text):
    return _PLAIN_WORD.findall(text)


def write_pseudo_pack(folder, games=None):
    """Translate what all games share, and the files of `games`, or of all."""
    for name in content_names().values():
        if games is None or game_of(name) in (None, *games):
            tree = yaml.load(content_path(name).read_text(encoding="utf-8"), yaml.CBaseLoader)
            if name.endswith("/box"):
                del tree["cover"], tree["color"]
            path = folder / f"{name}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(_rewritten(tree, name), ensure_ascii=False), "utf-8")
    return folder


def _rewritten(node, file, key=""):
    if isinstance(node, dict):
        return {name: _rewritten(value, file, name) for name, value in node.items() if value != ""}
    if isinstance(node, list):
        return [_rewritten(entry, file, key) for entry in node]
    if is_text_file(file) or (key.isupper() and " " in node):  # the second is a keyword's meaning
        return translated(node)
    most = _OWN_PROSE.get(file, {}).get(key, _PROSE.get(key))
    return translated(node, most) if most else node


@contextmanager
def spoken(pack):
    """Have the menus, and every game started meanwhile, in the pack's language."""
    use_language(open_pack(pack))
    try:
        yield
    finally:
        use_language(None)
        show_content(NO_PACKS)
