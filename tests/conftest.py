"""Keep every test away from the family's own files, screen and speakers."""

import gc
import io
import os
import sys
from typing import NamedTuple

import pytest

# pygame reads these when it starts, which may be while tests are being collected.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# Play makes many short-lived objects and few cycles, so collecting often would be a waste.
gc.set_threshold(10_000, 10, 10)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="take the full samples, slowly")


@pytest.fixture(scope="session")
def is_thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture(scope="module", autouse=True)
def _earlier_objects_set_aside():
    """The app collects garbage on leaving a table, and would wade through all that tests left."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _shared_home(tmp_path_factory):
    """Cover the fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUTOUT_QUEST_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _tips_off():
    """A tip would change the pictures that scene tests compare."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("scenes.table.seen_tips.IS_ON_AT_FIRST", False)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CUTOUT_QUEST_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_packs_left_in_use():
    yield
    from game.engine.overlay import NO_PACKS, use_overlay

    use_overlay(NO_PACKS)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run_command(monkeypatch):
    """Run the command line in this process, on a console with the given encoding."""

    def run(*arguments, typed=b"", encoding="utf-8"):
        from main import main

        typed = typed.encode() if isinstance(typed, str) else typed
        stdin, out, err = (io.TextIOWrapper(io.BytesIO(b), encoding) for b in (typed, b"", b""))
        with monkeypatch.context() as patch:
            patch.setenv("COLUMNS", "80")
            for name, stream in {"stdin": stdin, "stdout": out, "stderr": err}.items():
                patch.setattr(sys, name, stream)
            status = main([str(argument) for argument in arguments])
        written = (stream.detach().getvalue().decode() for stream in (out, err))
        return Outcome(status, *(text.replace("\r\n", "\n") for text in written))

    return run
