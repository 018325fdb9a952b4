"""Write packs, and play with them."""

from pathlib import Path

import msgspec
import pytest

from game.engine.errors import BadFile
from game.engine.random_bot import RandomBot
from game.engine.requests import Choose
from game.packs import open_pack
from game.sitting import Sitting, resume
from game.terminal.json_requests import describe_request
from tests.samples import SAMPLES

PICNIC = SAMPLES / "pack-format-1"
SVG = (PICNIC / "pictures" / "fluffy.svg").read_text()


def write_pack(folder, files):
    for name, data in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def files_of(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def problems_of(folder):
    """List a refused pack's problems, with their paths from inside it."""
    with pytest.raises(BadFile) as refusal:
        open_pack(folder)
    lines = str(refusal.value).replace(str(folder), "").replace("\\", "/").splitlines()
    return [line.removeprefix("/") for line in lines]


def play_out(match, bot="sensible", save=None, look_every=1):
    """Play to the end as text and JSON would show it, going on from a save now and then."""
    answer = RandomBot(match.settings.seed).answer if bot == "random" else None
    for step in range(match.game.longest):
        if match.request is None:
            break
        if step % look_every == 0:
            _show(match)
        if save and step in (9, 60, 250):
            Sitting(match, save).save()
            sitting = resume(save)
            assert not sitting.was_rewound and not sitting.was_recovered
            match = sitting.match
        answer(match) if answer else match.let_bot_answer()
    assert match.result in ("won", "lost"), "the game did not end"
    _show(match)
    return match


def _show(match):
    view = match.view()
    match.game.check(view, match.settings)
    assert all(isinstance(line, str) for line in match.game.status(view, match.texts))
    assert msgspec.json.encode(describe_request(match))
    assert f"{match.page}.title" in match.texts
    for offer in match.request.offers if isinstance(match.request, Choose) else ():
        assert match.texts.spell(offer.label)
        match.texts.spell(offer.note or "")
