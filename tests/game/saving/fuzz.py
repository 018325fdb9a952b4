"""Damage each kind of stored file at random. A reader must succeed, or raise BadInput.

`python -m tests.game.saving.fuzz FOLDER ROUNDS [SEED]` runs longer than the tests do.
"""

import json
import os
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from game.album import Album
from game.best_scores import best_score
from game.engine.errors import BadAnswer, BadFile
from game.engine.journal import Line, Move, journal_of
from game.engine.saves import encode_save
from game.engine.settings import Settings
from game.engine.storage import home
from game.sitting import Sitting, resume
from game.starting import new_match
from game.terminal.json_answers import parse_answer
from game.terminal.json_requests import describe_request
from scenes.menus.saved_games import SavedGame, look_at, thumbnail
from scenes.preferences import load_preferences, save_preferences
from scenes.window import open_display
from tests.game.fuzzing import scramble_bytes, scramble_tree
from tests.game.marks import MUSTACHE, doodle
from tests.samples import ALBUM, DRAWN_ON, SAMPLES

GAMES = ("cloud", "adventure"), ("crawl", "tomb"), ("bag", "table"), ("bag", "postal")
GAMES += (("dot", "island"), ("gods", "campaign"))


def scrambled(data, luck):
    if luck.random() < 0.25:
        return scramble_bytes(data, luck)
    return json.dumps(scramble_tree(json.loads(data), luck)).encode()


@cache
def stages(game, mode):
    """Saves from all through one game, each with some story unread."""
    match, saves = new_match(game, mode=mode, players=3, seed=4), []
    stride = 3 if mode == "island" else 1  # it is that much longer
    for number in range(400 * stride):
        if match.request is None:
            break
        match.mark_shown()
        match.let_bot_answer()
        if number % (23 * stride) == 0:
            saves.append(Sitting(match, drawings={"hero:0": doodle(1, MUSTACHE)}).as_save())
    return saves


def play_from(data, journal, answers):
    path = home() / "game.json"
    path.write_bytes(data)
    journal_of(path).write_bytes(journal)
    sitting = resume(path)
    match, saved = sitting.match, look_at(path)
    assert isinstance(saved, SavedGame), saved
    thumbnail(saved.scenery, saved.looks, (90, 40), 4)
    if sitting.bookmark:
        match.retell(sitting.bookmark)
    for _ in range(answers):
        describe_request(match)
        match.game.status(match.view(), match.texts)
        if match.request:
            match.let_bot_answer()
    sitting.moment()


def fuzz_save(luck, answers):
    save = luck.choice(stages(*luck.choice(GAMES)))
    play_from(scrambled(encode_save(save), luck), b"", answers)


def fuzz_journal(luck, answers):
    first, later = luck.sample(stages(*luck.choice(GAMES)), 2)
    edition = json.loads(DRAWN_ON.read_bytes())["edition"]
    move = msgspec.json.encode(Line(edition, move=Move(0, later.record)))
    lines = [*journal_of(DRAWN_ON).read_bytes().splitlines()[:-1], move]
    at = luck.choice((-1, luck.randrange(len(lines))))
    lines[at] = scrambled(lines[at], luck)
    play_from(encode_save(first, edition), b"\n".join(lines), answers)


def fuzz_album(luck, _answers):
    album, source = Album(), luck.choice(sorted(ALBUM.glob("*.json")))
    album.folder.mkdir(exist_ok=True)
    (album.folder / "hero.json").write_bytes(scrambled(source.read_bytes(), luck))
    if not album.heroes() + album.trash():
        raise BadFile(album.damaged()[0])


def fuzz_settings(luck, _answers):
    path = home() / "settings.json"
    path.write_bytes(data := scrambled((SAMPLES / "settings-1.json").read_bytes(), luck))
    if aside := save_preferences(load_preferences(), "volume"):
        assert aside.read_bytes() == data
        aside.unlink()
        raise BadFile("set aside")


def fuzz_scores(luck, _answers):
    (home() / "scores.json").write_bytes(scrambled((SAMPLES / "scores-1.json").read_bytes(), luck))
    best_score(Settings(game="bag", players=2, seed=1, difficulty="standard", mode="table"))


def fuzz_answer(luck, _answers):
    game, mode = luck.choice(GAMES)
    save = luck.choice(stages(game, mode))
    match = new_match(game, mode=mode, players=3, seed=4, real_dice=True)
    match.restore(save.record)
    if match.request is None:
        return
    ask, hint, before = describe_request(match)["ask"], match.hint(), match.record()
    value = json.loads(hint) if ask == "orders" else hint or [1] * len(match.request.dice)
    line = json.dumps({ask: value}).encode()
    try:
        match.answer(parse_answer(line if luck.random() < 0.1 else scrambled(line, luck), ask)[1])
    except BadAnswer as error:
        assert str(error).encode() and match.record() == before
        raise
    describe_request(match)


READERS = fuzz_save, fuzz_journal, fuzz_album, fuzz_settings, fuzz_scores, fuzz_answer


def outcomes(reader, seeds, answers):
    open_display((1024, 640))
    tally = Counter()
    for seed in seeds:
        try:
            reader(Random(seed), answers)
            tally["read"] += 1
        except (BadFile, BadAnswer):
            tally["refused"] += 1
        except Exception as error:
            error.add_note(f"{reader.__name__}, seed {seed}")
            raise
    return tally


if __name__ == "__main__":
    os.environ["CUTOUT_QUEST_HOME"] = sys.argv[1]
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    Path(sys.argv[1]).mkdir(exist_ok=True)
    start = int(sys.argv[3]) if sys.argv[3:] else 0
    for each in READERS:
        print(each.__name__, outcomes(each, range(start, start + int(sys.argv[2])), answers=30))
