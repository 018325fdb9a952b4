"""Cutout Quest: read the command line and hand over. Imports come late, so launch stays quick."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.errors import BadInput

if TYPE_CHECKING:
    from argparse import Namespace

    from game.sitting import Sitting

CRASHED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _run(argv)
        from game.terminal.console import flush

        flush()  # so that a closed pipe shows up here, not at exit
    except BadInput as error:
        _complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        from game.crashes import report_crash

        _complain(report_crash(error))
        return CRASHED
    return status


def _complain(message: str) -> None:
    from game.terminal.arguments import PROGRAM
    from game.terminal.console import warn

    warn(f"{PROGRAM}: {message}")


def _run(argv: Sequence[str] | None) -> int:
    if not (sys.argv[1:] if argv is None else argv):
        _title()  # with nothing to parse, the window need not wait for the parser
        return 0
    from game.terminal.arguments import make_parser

    try:
        options = make_parser().parse_args(argv)
    except SystemExit as stop:  # argparse has printed the help, the version or the cause
        return BAD_INPUT if stop.code else 0
    commands = {
        "play": _play,
        "resume": _resume,
        "simulate": _simulate,
        "print": _print,
        "check": _check,
    }
    commands.get(options.command, _title)(options)
    return 0


def _title(options: Namespace | None = None) -> None:
    from scenes.launch import open_window

    open_window(None, None)


def _play(options: Namespace) -> None:
    from game.sitting import new_sitting
    from game.starting import new_match

    _follow_language(options)
    match = new_match(
        options.game,
        players=options.players,
        bots=options.bots,
        seed=options.seed,
        difficulty=options.difficulty,
        mode=options.mode,
        setup=options.setup,
        real_dice=options.dice == "real",
        packs=tuple(options.packs),
    )
    _sit_down(new_sitting(match, options.save), options)


def _resume(options: Namespace) -> None:
    from game.sitting import resume

    if not options.orders:
        _follow_language(options)
    sitting = resume(options.file, tuple(options.packs))
    if options.packs:
        from game.packs import check_all_used

        check_all_used(options.packs, sitting.match.settings.packs)
    if options.orders:
        from game.terminal.mail import play_mail

        play_mail(sitting, options.orders)
    else:
        _sit_down(sitting, options)


def _follow_language(options: Namespace) -> None:
    """The language in Settings is the window's. Text and JSON take theirs from `--pack` alone."""
    if not (options.json or options.text):
        from scenes.launch import speak_chosen_language

        speak_chosen_language()


def _sit_down(sitting: Sitting, options: Namespace) -> None:
    if options.json:
        from game.terminal.json_lines import play_json

        play_json(sitting)
    elif options.text:
        from game.terminal.text_play import play_text

        play_text(sitting)
    else:
        from scenes.launch import open_window

        open_window(sitting, options.speed)


def _simulate(options: Namespace) -> None:
    from game.terminal.simulation import report, simulate

    tally = simulate(
        options.game,
        games=options.games,
        players=options.players,
        seed=options.seed,
        bot=options.bot,
        difficulty=options.difficulty,
        mode=options.mode,
        packs=tuple(options.packs),
    )
    report(tally, as_json=options.json)


def _print(options: Namespace) -> None:
    from game.terminal.console import show
    from printables.command import print_kits

    lines = print_kits(
        options.game,
        options.output,
        players=options.players,
        paper=options.paper,
        ink=options.ink,
        only=options.only,
        party=options.party,
        packs=tuple(options.packs),
    )
    for line in lines:
        show(line)


def _check(options: Namespace) -> None:
    from game.packs.report import check_game, check_packs
    from game.registry import FOLDERS
    from game.terminal.console import show

    first, *others = options.packs
    is_game = str(first) in FOLDERS and not (others or first.exists())
    for line in check_game(str(first)) if is_game else check_packs(options.packs):
        show(line)


if __name__ == "__main__":
    sys.exit(main())
