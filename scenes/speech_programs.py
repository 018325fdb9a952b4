"""The speech program that each system comes with. All read their text from standard input."""

import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

_POWERSHELL_SCRIPT = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak($reader.ReadToEnd())"
)
_ESPEAK_OPTIONS = ("--stdin", "-b", "1", "-s", "155")  # UTF-8, and a storyteller's pace
# `say` and eSpeak obey [[commands]] and control codes, and spd-say a line that starts with !-!
_NOT_WORDS = re.compile(r"[\[\]<>\x00-\x1f\x7f-\x9f]")
_BEFORE_FIRST_WORD = re.compile(r"^[^\w+-]+")


class Program(NamedTuple):
    speak: tuple[str, ...]
    stop: tuple[str, ...] = ()  # where a service would talk on after `speak` is ended


def find_program(platform: str = sys.platform) -> Program | None:
    if platform == "win32":
        # By its full path, as a search on Windows starts in the current folder.
        windows = Path(os.environ.get("SYSTEMROOT", "C:/Windows"))
        shell = windows / "System32/WindowsPowerShell/v1.0/powershell.exe"
        options = ("-NoProfile", "-NonInteractive", "-Command", _POWERSHELL_SCRIPT)
        return Program((str(shell), *options)) if shell.is_file() else None
    if platform == "darwin":
        return Program((path, "-f", "-")) if (path := shutil.which("say")) else None
    if path := shutil.which("espeak-ng") or shutil.which("espeak"):
        return Program((path, *_ESPEAK_OPTIONS))
    if path := shutil.which("spd-say"):
        return Program((path, "--wait", "--pipe-mode"), (path, "--stop"))
    return None


def plain_words(text: str) -> str:
    """Give one line with nothing in it that a speech program takes for an instruction."""
    return _BEFORE_FIRST_WORD.sub("", " ".join(_NOT_WORDS.sub(" ", text).split()))
