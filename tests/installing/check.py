"""Install the project as a parent would, delete the source, then play and print every game.

It needs Linux, Xvfb and xdotool, and downloads the dependencies into a new environment.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.installing.desktop import bare_environment, x_server

ROOT = Path(__file__).parents[2]
PACKAGES = ("assets", "game", "printables", "scenes")
PATIENCE = 120  # seconds; only so that a hang fails
BOT = '{"bot": "sensible"}\n'


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.installing.check", description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit by git+file://")
    parser.add_argument("--oldest", action="store_true", help="use the oldest allowed dependencies")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="Zoë et René ") as temporary:
        folder = Path(temporary)
        source, venv = folder / "le dépôt", folder / "mon énv"
        wanted = clone(source) if options.git else build_wheel(source)
        pins = oldest_dependencies() if options.oldest else []
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        pip("--python", venv / "bin/python", "install", "-q", "--no-compile", wanted, *pins)
        shutil.rmtree(source)
        parent = Parent(venv, folder)
        games = json.loads(parent.python("import game, json; print(json.dumps(game.games()))"))
        assert {"cloud", "crawl", "bag", "dot", "gods"} <= set(games), games
        with ThreadPoolExecutor(2) as pool:
            jobs = [pool.submit(it, game) for game in games for it in parent.trials]
            for job in jobs:
                job.result()
    print(f"The installed project plays and prints {', '.join(games)}.")


def pip(*arguments):
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    subprocess.run(command, check=True)


def oldest_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [it.replace(">=", "==") for it in project["dependencies"]]


def clone(source):
    subprocess.run(["git", "clone", "-q", ROOT, source], check=True)
    return f"git+{source.as_uri()}"


def build_wheel(source):
    """Build from a copy of the checkout. The wheel must hold every file of the program, only."""
    litter = shutil.ignore_patterns(".git", ".venv", "__pycache__", ".*_cache", "dist")
    shutil.copytree(ROOT, source, ignore=litter)
    files = (path for package in PACKAGES for path in (source / package).rglob("*"))
    wanted = {"main.py"} | {it.relative_to(source).as_posix() for it in files if it.is_file()}
    pip("wheel", "-q", "--no-deps", "--wheel-dir", source / "dist", source)
    (wheel,) = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == wanted, f"missing: {wanted - held}; extra: {held - wanted}"
    return wheel


class Parent:
    """Someone with accents in every path, who keeps programs of their own in their folder."""

    def __init__(self, venv, folder):
        self.bin = venv / "bin"
        self.home, self.folder = folder / "chez Zoë", folder / "jeux d'été"
        self.home.mkdir()
        self.folder.mkdir()
        for name in ("main", *PACKAGES):
            (self.folder / f"{name}.py").write_text(f"raise SystemExit('my own {name}.py ran')")
        self.environment = bare_environment(self.home)
        self.trials = self.play_in_a_window, self.print_a_kit, self.play_in_the_terminal

    def run(self, program, *arguments, typed="", folder=None):
        done = subprocess.run(
            [self.bin / program, *arguments],
            cwd=folder or self.folder,
            env=self.environment,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert (done.returncode, done.stderr) == (0, ""), (arguments, done.returncode, done.stderr)
        return done.stdout

    def python(self, code, *arguments):
        return self.run("python", "-c", code, *arguments, folder=self.home)

    def play_in_the_terminal(self, game):
        save = f"partie de Zoë {game}.json"
        told = self.run("cutout-quest", "play", game, "--seed", "1", "--text", "--save", save)
        assert ">" in told, told
        lines = self.run("cutout-quest", "resume", save, "--json", typed=BOT * 5000).splitlines()
        assert json.loads(lines[-1])["result"] in ("won", "lost")

    def print_a_kit(self, game):
        kit = self.folder / f"à découper {game}.pdf"
        assert kit.name in self.run("cutout-quest", "print", game, "-o", kit.name)
        # Draw a page as the print dialog does, and count its colors.
        code = (
            "import sys, pypdfium2\n"
            "print(len(pypdfium2.PdfDocument(sys.argv[1])[1].render().to_pil().getcolors(10**6)))"
        )
        assert int(self.python(code, kit)) > 10

    def play_in_a_window(self, game):
        """Press H and Enter until the game that the window saves by itself has got some way."""
        saves = self.home / ".local/share/cutout-quest/saves"
        command = [self.bin / "cutout-quest", "play", game, "--seed", "1", "--speed", "instant"]
        with x_server() as display:
            environment = self.environment | {"DISPLAY": display}
            with subprocess.Popen(command, cwd=self.folder, env=environment) as window:
                try:
                    deadline = time.monotonic() + PATIENCE
                    while _rolls_in(saves.glob(f"{game}-*.json")) < 4:
                        assert window.poll() is None, f"the window of {game} closed"
                        assert time.monotonic() < deadline, f"the window of {game} is stuck"
                        keys = ["xdotool", "key", "--delay", "40", "h", "Return"]
                        subprocess.run(keys, env=environment, check=True)
                    window.terminate()  # SDL takes this as it takes the close button
                    assert window.wait(PATIENCE) == 0
                finally:
                    window.kill()


def _rolls_in(saves):
    records = (json.loads(path.read_bytes())["record"] for path in saves)
    return max((record["snapshot"]["draws"] for record in records), default=0)


if __name__ == "__main__":
    main()
