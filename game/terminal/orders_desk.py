"""Take sealed orders in text play: pass the computer, read the orders back, and seal them."""

import re
from contextlib import suppress
from pathlib import Path

from game.engine.errors import BadAnswer, BadFile, quoted
from game.engine.requests import Orders
from game.terminal.console import clear, show, show_wrapped, warn
from game.terminal.host import Host
from game.terminal.mail import read_folder, write_whispers
from game.terminal.storyteller import Storyteller

_NO_ORDERS = "{}"
_YES, _NO = ("yes", "y"), ("no", "n")
_MAPPING = re.compile(r"\{|\w[\w ]*:(\s|$)")


class OrdersDesk:
    def __init__(self, host: Host, teller: Storyteller) -> None:
        self._host = host
        self._match = host.match
        self._texts = host.texts
        self._teller = teller
        settings = host.match.settings
        self._is_shared = settings.players - len(settings.bots) > 1
        self._seated: Orders | None = None  # the request whose player has the computer
        self._draft: str | None = None
        self._mail_folder: Path | None = None

    def ask(self, request: Orders) -> None:
        self._send_whispers()
        if self._seated is not request:
            self._draft = None
            if self._is_shared:
                show()
                self._teller.say("orders.pass", name=self._match.view().name_of(request.seat))
                return
            self._seat(request)
        if self._draft is None:
            self._teller.ask(request)
            return
        show()
        self._teller.say("orders.read-back")
        for line in request.read_back(self._draft, self._texts):
            show_wrapped(line, indent=2, hanging=2)
        self._teller.say("orders.confirm")

    def obey(self, typed: str, request: Orders) -> None:
        """Raises BadAnswer."""
        word = typed.casefold()
        path = None if word in (*_YES, *_NO, "none", "hint") else _find_path(typed)
        if path and path.is_dir():
            self._take_mail(path)
            return
        self._seat(request)
        if word in _YES:
            if self._draft is not None:
                self._seal([self._draft])
        elif word in _NO:
            self._draft = None
        elif typed:
            # After a refusal, `yes` must not seal the orders from before it.
            self._draft = None
            self._draft = self._read(typed, path, request)

    def _seat(self, request: Orders) -> None:
        if self._seated is not request:
            self._seated = request
            for whisper in request.whispers:
                show_wrapped(self._texts.spell(whisper), hanging=2)

    def _read(self, typed: str, path: Path | None, request: Orders) -> str:
        if typed.casefold() == "none":
            return request.accept(_NO_ORDERS, self._texts)
        if typed.casefold() == "hint":
            return request.accept(self._match.hint(), self._texts)
        if path:
            try:
                return request.read_file(path, self._texts)
            except BadFile as error:
                raise BadAnswer(str(error)) from None
        if _MAPPING.match(typed):
            return request.accept(typed, self._texts)
        how = self._texts("terminal.how-to.orders")
        raise BadAnswer(self._texts("terminal.orders.no-file", path=quoted(typed, 200), how=how))

    def _take_mail(self, folder: Path) -> None:
        self._draft = None
        try:
            answers = read_folder(folder, self._match, self._texts)
        except BadFile as error:
            raise BadAnswer(str(error)) from None
        self._seal(answers)
        self._mail_folder = folder

    def _seal(self, answers: list[str]) -> None:
        if self._is_shared and clear():
            self._teller.forget_status()
        self._teller.say("orders.sealed")
        for answer in answers:
            self._teller.tell(self._host.answer(answer))

    def _send_whispers(self) -> None:
        folder, self._mail_folder = self._mail_folder, None
        try:
            for path in write_whispers(folder, self._match, self._texts) if folder else ():
                show(self._texts("terminal.mail.whispers", path=str(path)))
        except BadFile as error:
            warn(self._texts("terminal.mail.whispers-failed", cause=str(error)))


def _find_path(typed: str) -> Path | None:
    """A file dragged into a terminal arrives in quotes, or with its spaces escaped."""
    for spelling in (typed, typed.strip("\"'"), typed.replace("\\ ", " ")):
        with suppress(OSError, RuntimeError, ValueError):
            if spelling and (path := Path(spelling).expanduser()).exists():
                return path
    return None
