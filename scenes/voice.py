"""Say things in turn through the system's own speech, without holding up a frame."""

import subprocess
import threading
from collections import deque
from contextlib import suppress
from functools import cached_property

from scenes.speech_programs import Program, find_program, plain_words

# A program that takes longer than this has hung, and the table must not wait for it.
PATIENCE_SECONDS, PATIENCE_PER_LETTER = 10.0, 0.2
STOP_SECONDS = 1.0


class Voice:
    def __init__(self) -> None:
        self.has_failed = False  # at the last thing it tried to say
        self._lock = threading.Lock()
        self._waiting: deque[str] = deque()
        self._worker: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._is_hushed = False  # the words being said are no longer wanted

    @cached_property
    def _program(self) -> Program | None:
        return find_program()

    @property
    def is_available(self) -> bool:
        return self._program is not None

    @property
    def is_speaking(self) -> bool:
        return self._worker is not None

    def look_again(self) -> None:
        """A speech program may have been installed since the last look."""
        self._program = find_program()

    def say(self, text: str) -> None:
        """Say this after whatever is being said."""
        if not (self._program and (words := plain_words(text))):
            return
        with self._lock:
            self._waiting.append(words)
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, args=[self._program])
                self._worker.start()

    def hush(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._is_hushed = True
            if self._process:
                self._process.kill()

    def _work(self, program: Program) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._worker = None
                    return
                words, self._is_hushed = self._waiting.popleft(), False
            try:
                has_finished = self._speak(program, words)
            except OSError:
                has_finished = False
            if not self._is_hushed:
                self.has_failed = not has_finished
            if program.stop and not has_finished:
                with suppress(OSError), _start(program.stop) as stopping:
                    _finish(stopping, b"", STOP_SECONDS)

    def _speak(self, program: Program, words: str) -> bool:
        with _start(program.speak) as process:
            with self._lock:
                self._process = process
                if self._is_hushed:
                    process.kill()
            patience = PATIENCE_SECONDS + PATIENCE_PER_LETTER * len(words)
            return _finish(process, f"{words}\n".encode(errors="ignore"), patience)


def _start(command: tuple[str, ...]) -> subprocess.Popen[bytes]:
    quiet, no_console = subprocess.DEVNULL, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=no_console
    )


def _finish(process: subprocess.Popen[bytes], typed: bytes, seconds: float) -> bool:
    """Give a program its input and wait for it. Say whether it succeeded."""
    try:
        process.communicate(typed, seconds)
    except subprocess.TimeoutExpired:
        process.kill()
    return process.wait() == 0
