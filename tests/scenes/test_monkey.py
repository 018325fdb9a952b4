"""A short run of the monkey, and proof that it notices what it is meant to."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.scenes.mischief.openings import OPENINGS

ROUND = 15


def monkey(steps, sabotage=""):
    code = f"import sys\nfrom tests.scenes.monkey import main\n{sabotage}\nsys.exit(main())"
    options = [str(steps), "--length", str(ROUND), "--real-kits", "0"]
    return subprocess.run(
        [sys.executable, "-c", code, *options],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
    )


def test_the_monkey_visits_every_scene_and_meets_no_crash_or_dead_end():
    run = monkey(ROUND * len(OPENINGS))
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        ("Table.answer = Table.throw = Table._move_on = lambda *_: False", "DeadEnd"),
        ("Table.skip = Table.hint = lambda _: open({outside!r}, 'w')", "Outside the monkey's home"),
    ],
)
def test_the_monkey_reports_a_fault_and_how_to_replay_it(tmp_path, sabotage, complaint):
    outside = tmp_path / "outside"
    sabotage = sabotage.format(outside=str(outside))
    run = monkey(ROUND, f"from scenes.table.table import Table\n{sabotage}")
    assert run.returncode == 1
    assert complaint in run.stdout
    assert "--seed 1 --first 0" in run.stdout
    assert not outside.exists()
