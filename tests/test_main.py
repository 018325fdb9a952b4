import json
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.engine.errors import BadInput
from game.sitting import resume
from tests.samples import FORMAT_1, MOAT

ROOT = Path(__file__).parent.parent


@pytest.fixture
def open_window(monkeypatch):
    stand_in = Mock()
    monkeypatch.setattr("scenes.launch.open_window", stand_in)
    return stand_in


@pytest.fixture
def print_kits(monkeypatch):
    stand_in = Mock(return_value=["Wrote “kit.pdf”."])
    monkeypatch.setitem(sys.modules, "printables.command", SimpleNamespace(print_kits=stand_in))
    return stand_in


def test_no_arguments_open_the_title(run_command, open_window):
    assert run_command() == (0, "", "")
    open_window.assert_called_once_with(None, None)


def test_play_hands_its_options_to_the_window(run_command, open_window, tmp_path):
    options = "--players 4 --bots 2 --seed -7 --difficulty Standard --dice real --speed fast"
    assert run_command("play", "Cloud", *options.split(), "--save", tmp_path / "g").status == 0
    sitting, speed = open_window.call_args.args
    settings = sitting.match.settings
    assert (settings.players, settings.bots, settings.seed) == (4, (2, 3), -7)
    assert (settings.difficulty, settings.dice) == ("standard", "real")
    assert (sitting.path, speed) == (tmp_path / "g", "fast")


def test_play_defaults_to_two_people_and_a_gentle_game(run_command, open_window):
    run_command("play", "cloud")
    settings = open_window.call_args.args[0].match.settings
    assert (settings.players, settings.bots, settings.difficulty) == (2, (), "gentle")


def test_resume_goes_on_saving_to_the_same_file(run_command, open_window):
    run_command("resume", FORMAT_1)
    sitting, _ = open_window.call_args.args
    assert (sitting.path, sitting.match.page) == (FORMAT_1, "rats")


def test_a_window_that_cannot_open_leaves_no_save_in_the_way(run_command, open_window, tmp_path):
    open_window.side_effect = BadInput("There is no display.")
    outcome = run_command("play", "cloud", "--save", tmp_path / "game.json")
    assert outcome == (2, "", "cutout-quest: There is no display.\n")
    assert list(tmp_path.iterdir()) == []


def test_print_hands_over_its_options_and_shows_the_reply(run_command, print_kits):
    options = "-o kits --players 3 --paper A4 --ink lineart --only rats,cards --party g.json"
    options += " --pack a --pack b"
    outcome = run_command("print", "all", *options.split(), encoding="ascii")
    assert outcome == (0, 'Wrote "kit.pdf".\n', "")
    print_kits.assert_called_once_with(
        "all",
        Path("kits"),
        players=3,
        paper="a4",
        ink="lineart",
        only=("rats", "cards"),
        party=Path("g.json"),
        packs=(Path("a"), Path("b")),
    )


def test_the_version_is_the_projects(run_command):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert run_command("--version") == (0, f"cutout-quest {project['version']}\n", "")


@pytest.mark.parametrize("command", ["", "play", "resume", "print", "simulate", "check"])
def test_help_fits_a_plain_console(run_command, command):
    status, out, _ = run_command(*command.split(), "--help", encoding="ascii")
    assert status == 0 and out.startswith(f"usage: cutout-quest {command}")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "dance"),
        ("play", "GAME"),
        ("play clod", "did you mean `cloud`?"),
        ("play cloud --players 0", "1 to 6 players, not 0"),
        ("play cloud --players 7", "1 to 6 players, not 7"),
        ("play cloud --players two", "`two` is not a whole number"),
        ("play cloud --bots 3", "0 to 2, not 3"),
        ("play cloud --bots -1", "0 to 2, not -1"),
        ("play cloud --seed 99999999999999999999", "seed is too large"),
        ("play cloud --mode postal", "no mode `postal`"),
        ("play cloud --difficulty brutal", "brutal"),
        ("play cloud --text --json", "not allowed with"),
        ("play cloud --play 2", "--play"),
        ("play cloud --setup missing.yaml", "missing.yaml: can't be read"),
        ("play cloud --setup .", "can't be read"),
        ("play cloud --save=", "file name is empty"),
        ("play cloud --save .", "is a folder"),
        ("play cloud --save nowhere/game.json", "there is no folder nowhere"),
        pytest.param(f"play cloud --save {'x' * 300}", "can't be written", id="long name"),
        ("resume missing.json", "missing.json can't be read"),
        ("simulate cloud --games 0", "at least 1"),
        ("simulate cloud --players 9", "1 to 6 players"),
        ("print cloud --paper a3", "a3"),
        ("print cloud --only ,", "at least one part"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(
    run_command, open_window, monkeypatch, tmp_path, command, cause
):
    monkeypatch.chdir(tmp_path)
    status, out, err = run_command(*command.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_save_refuses_a_file_that_exists(run_command, tmp_path):
    path = tmp_path / "game.json"
    path.write_text("precious")
    status, _, err = run_command("play", "cloud", "--text", "--save", path)
    assert status == 2 and f"resume {path}" in err
    assert path.read_text() == "precious"


def launch(*arguments, python_options=()):
    command = [sys.executable, *python_options, ROOT / "main.py", *arguments]
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=environment, **pipes)


def test_a_script_can_take_turns_over_pipes_and_each_answer_is_saved(tmp_path):
    save = tmp_path / "game.json"
    with launch("play", "cloud", "--json", "--setup", MOAT, "--save", save) as process:
        assert json.loads(process.stdout.readline())["state"]["heroes"][1]["name"] == "Zoë"
        process.stdin.write(b'{"choose": "hop"}\n')
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["seat"] == 1
        assert resume(save).match.request.seat == 1
        assert process.communicate() == (b"", b"")
    assert process.returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows can't send Ctrl+C to one process.")
def test_ctrl_c_is_quiet():
    # Tests that were started in the background ignore the signal, and so would their children.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = launch("play", "cloud", "--json")
    signal.signal(signal.SIGINT, before)
    with process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize("command", ["play cloud --text", "play cloud --json", "--help"])
def test_a_closed_pipe_is_quiet(command):
    with launch(*command.split()) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [("--version", {"msgspec", "yaml"}), ("play cloud --text", {"pygame", "pymunk", "reportlab"})],
)
def test_a_command_imports_only_what_it_needs(command, unneeded):
    with launch(*command.split(), python_options=("-X", "importtime")) as process:
        timings = process.communicate()[1].decode().splitlines()
    imported = {line.rpartition("|")[2].strip() for line in timings}
    assert "argparse" in imported and not imported & unneeded
