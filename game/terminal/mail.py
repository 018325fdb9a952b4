"""A game by mail: a folder holds each hero's orders for a turn, and gets their whispers back."""

import re
from pathlib import Path
from typing import Any

from game.engine.errors import BadFile, BadSettings, os_cause, trouble
from game.engine.match import Match
from game.engine.requests import Orders
from game.engine.spelling import as_id
from game.engine.storage import write_whole
from game.engine.words import Texts
from game.sitting import Sitting
from game.terminal.console import show, show_wrapped
from game.terminal.host import Host

_ENDING = re.compile(r"(\.ya?ml|\.txt)+$", re.IGNORECASE)  # Notepad adds its own


def play_mail(sitting: Sitting, folder: Path) -> None:
    """Play one turn from a folder of orders, and tell it. Raises BadInput."""
    host = Host(sitting)
    match, texts = host.match, host.texts
    while match.request and not match.needs_person:
        match.let_bot_answer()
    if not isinstance(match.request, Orders):
        key = "terminal.mail.over" if match.result else "terminal.mail.not-asked"
        raise BadSettings(texts(key, path=str(sitting.path)))
    for answer in read_folder(folder, match, texts):
        match.answer(answer)
        # Nobody is here to type real dice, so the seed throws them.
        while match.request and not (isinstance(match.request, Orders) and match.needs_person):
            match.let_bot_answer()
    path = sitting.path
    sitting.save()
    for notice in host.take_notices():
        show_wrapped(notice)
    if sitting.path != path:
        show(texts("terminal.copied", path=str(sitting.path)))
    for line in match.chapter():
        show_wrapped(line, hanging=2)
    for path in write_whispers(folder, match, texts):
        show(texts("terminal.mail.whispers", path=str(path)))
    host.settle_score()


def read_folder(folder: Path, match: Match[Any], texts: Texts) -> list[str]:
    """Give the orders of all who have yet to seal theirs, or raise BadFile with every problem."""
    try:
        files = sorted(path for path in folder.iterdir() if _ENDING.search(path.name))
    except OSError as error:
        raise BadFile(trouble("file.unreadable", path=folder, cause=os_cause(error))) from None
    answers, problems = [], []
    for request in _still_to_ask(match):
        stem = _stem(match, request)
        theirs = [path for path in files if _as_stem(_ENDING.sub("", path.name)) == stem]
        try:
            if len(theirs) != 1:
                key = "terminal.mail.several" if theirs else "terminal.mail.missing"
                names = ", ".join(path.name for path in theirs)
                raise BadFile(texts(key, path=str(folder / f"{stem}.yaml"), names=names))
            answers.append(request.read_file(theirs[0], texts))
        except BadFile as error:
            problems.append(str(error))
    if problems:
        raise BadFile("\n".join([*problems, texts("terminal.mail.refused")]))
    return answers


def write_whispers(folder: Path, match: Match[Any], texts: Texts) -> list[Path]:
    """Write a file for each hero who has heard anything, to send on unread. Raises BadFile."""
    written = []
    for request in _still_to_ask(match):
        if request.whispers:
            path = folder / f"whispers-for-{_stem(match, request)}.txt"
            write_whole(path, "".join(f"{texts.spell(it)}\n" for it in request.whispers).encode())
            written.append(path)
    return written


def _still_to_ask(match: Match[Any]) -> list[Orders]:
    """Find this turn's requests to people, by letting bots answer them in a copy of the match."""
    trial = Match(match.game, match.settings)
    trial.restore(match.record())
    requests = []
    while isinstance(request := trial.request, Orders):
        if trial.needs_person:
            requests.append(request)
        if any(event.opens_chapter for event in trial.let_bot_answer()):
            break
    return requests


def _stem(match: Match[Any], request: Orders) -> str:
    name = match.texts.spell(match.view().name_of(request.seat))
    return _as_stem(name) or str(request.seat + 1)


def _as_stem(name: str) -> str:
    return re.sub(r'[<>:"/\\|?*]', "", as_id(name))
