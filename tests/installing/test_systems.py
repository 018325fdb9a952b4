"""What differs between computers, as far as Linux can act it out."""

import ast
import errno
import io
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import PurePosixPath

import pygame
import pytest

from game.engine.errors import BadInput
from game.terminal import console
from scenes.window import open_display
from tests.installing.check import PACKAGES, ROOT
from tests.installing.desktop import bare_environment, x_server

FILES = [
    path
    for package in PACKAGES
    for path in (ROOT / package).rglob("*")
    if "__pycache__" not in path.parts
]
needs_xvfb = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")


@pytest.fixture(scope="module")
def nodes():
    """Every import, call and string in the program, with its place."""
    sources = [ROOT / "main.py", *(path for path in FILES if path.suffix == ".py")]
    return [
        (f"{path.relative_to(ROOT)}:{node.lineno}", node)
        for path in sources
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom | ast.Call | ast.Constant)
    ]


def test_everything_imported_is_declared(nodes):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {re.match(r"[\w-]+", it)[0].lower() for it in project["dependencies"]}
    modules = {it.name for _, node in nodes if isinstance(node, ast.Import) for it in node.names}
    modules |= {it.module for _, it in nodes if isinstance(it, ast.ImportFrom) and not it.level}
    foreign = {it.partition(".")[0] for it in modules} - {*PACKAGES, *sys.stdlib_module_names}
    providers = packages_distributions()
    assert "pygame" in foreign
    assert {it for it in foreign if not declared & {p.lower() for p in providers[it]}} == set()


def test_no_text_file_is_opened_in_the_systems_own_encoding(nodes):
    def is_text(call):
        name = ast.unparse(call.func)
        if name.endswith((".read_text", ".write_text")):
            return True
        modes = [ast.unparse(it) for it in call.args]
        is_open = re.fullmatch(r"open|.*(path|file|folder|draft).*\.open", name, re.I)
        return is_open and (not modes or any(re.fullmatch("'[rwaxt+]+'", it) for it in modes))

    calls = [(place, it) for place, it in nodes if isinstance(it, ast.Call) and is_text(it)]
    assert [at for at, call in calls if "encoding" not in [it.arg for it in call.keywords]] == []


def test_no_date_format_is_one_that_windows_refuses(nodes):
    texts = [(at, it.value) for at, it in nodes if isinstance(getattr(it, "value", None), str)]
    assert [at for at, text in texts if re.search(r"%[-_^][dmHIjMSbB]", text)] == []


def test_every_file_can_be_installed_on_a_disk_that_ignores_case():
    names = [path.relative_to(ROOT).as_posix() for path in FILES]
    assert len({name.casefold() for name in names}) == len(names)
    refused = r'[<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)'
    assert [it for it in names if re.search(refused, PurePosixPath(it).name, re.I)] == []


@pytest.mark.parametrize(
    ("encoding", "typed"),
    [
        ("cp1252", "Zoë Áð\r\n".encode("utf-8-sig")),
        ("cp1252", "Zoë Áð\r\n".encode("cp1252")),
        ("ascii", "Zoë Áð\n".encode()),
        ("utf-8", "Zoë Áð\n".encode()),
    ],
)
def test_a_piped_name_arrives_whole(monkeypatch, encoding, typed):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding))
    assert console.read_line(">") == "Zoë Áð"


@pytest.mark.parametrize(
    ("encoding", "shown"), [("cp1252", "“Zoë” ?…"), ("cp437", '"Zoë" ?...'), ("utf-8", "“Zoë” 龍…")]
)
def test_a_console_gets_the_nearest_letters_it_has(monkeypatch, encoding, shown):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    console.show("“Zoë” 龍…", end="")
    console.flush()
    assert sys.stdout.buffer.getvalue().decode(encoding) == shown


@pytest.mark.parametrize(
    ("number", "raised"), [(errno.EINVAL, BrokenPipeError), (errno.ENOSPC, OSError)]
)
def test_a_closed_pipe_on_windows_is_told_from_a_full_disk(monkeypatch, number, raised):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(number, "refused")

    with monkeypatch.context() as patch, pytest.raises(OSError) as caught:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", Failing())
        console.show("Hello")
    assert caught.type is raised


def test_windows_wipes_the_console_after_the_last_secret_is_out(monkeypatch):
    screen = io.BytesIO()
    screen.isatty = lambda: True
    wiped = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", io.TextIOWrapper(screen, "utf-8"))
        patch.setattr("os.system", lambda command: wiped.append((command, screen.getvalue())))
        console.show("psst", end="")
        assert console.clear()
    assert wiped == [("cls", b"psst")]


def test_a_display_that_refuses_a_window_points_to_text_play(monkeypatch):
    def refuse(*arguments):
        raise pygame.error("no matching visual")

    monkeypatch.setattr(pygame.display, "set_mode", refuse)
    with pytest.raises(BadInput, match=r"--text.*no matching visual"):
        open_display()


@needs_xvfb
@pytest.mark.parametrize("display", ["none", "stopped", "stopped, and X11 insisted on"])
def test_no_display_points_to_text_play_and_leaves_no_save(tmp_path, display):
    environment = bare_environment(tmp_path)
    if display != "none":
        with x_server() as environment["DISPLAY"]:
            pass
    if "X11" in display:
        environment["SDL_VIDEODRIVER"] = "x11"
    options = [] if display == "stopped" else ["play", "crawl", "--save", tmp_path / "game.json"]
    command = [sys.executable, ROOT / "main.py", *options]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert "--text" in done.stderr and "Traceback" not in done.stderr
    assert list(tmp_path.rglob("*.json")) == []
