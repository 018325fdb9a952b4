"""The command line's grammar. Every launch imports this, so it imports next to nothing."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from game.engine.errors import quoted
from game.registry import FOLDERS

PROGRAM = "cutout-quest"
VERSION = "0.1.0"
DEFAULT_GAMES = 100


def make_parser() -> ArgumentParser:
    # Abbreviations are off: one that works today would break when an option is added.
    parser = ArgumentParser(
        PROGRAM,
        description="A family board game. With no command, the window opens at the title.",
        epilog=f"For a command's options, try `{PROGRAM} play --help`.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, summary, add_options in (
        ("play", "start a game", _play_options),
        ("resume", "go on with a saved game", _resume_options),
        ("print", "write a kit to print and cut out, as a PDF", _print_options),
        ("simulate", "let bots play many games, and count the results", _simulate_options),
        ("check", "look through a pack, and list what needs mending", _check_options),
    ):
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_options(command)
    return parser


def _play_options(parser: ArgumentParser) -> None:
    _match_options(parser)
    add = parser.add_argument
    add("--bots", type=_whole_number, default=0, metavar="N", help="bots take the last N seats")
    add("--setup", type=_path, metavar="FILE", help="start from the position in this YAML file")
    _add_choice(parser, "--dice", ("screen", "real"), "with `real`, you throw dice and type them")
    add("--save", type=_path, metavar="FILE", help="keep the game in this new file")
    _view_options(parser)


def _resume_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, metavar="FILE", help="a save, which is kept up to date")
    _pack_option(parser, "where a pack of this game is, if it has moved")
    summary = "play one postal turn from the orders files in this folder, and stop"
    _view_options(parser)("--orders", type=_path, metavar="DIR", help=summary)


def _print_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, metavar="GAME", help=f"{', '.join(FOLDERS)} or all")
    add("-o", "--output", type=_path, metavar="FILE", help="where to write (a folder for `all`)")
    add("--players", type=_whole_number, metavar="N", help="how many to print for")
    _add_choice(parser, "--paper", ("a4", "letter"), "the size of your paper")
    _add_choice(parser, "--ink", ("color", "lineart"), "`lineart` is for coloring in", "color")
    add("--only", type=_parts, default=(), metavar="PART,...", help="print just these parts")
    add("--party", type=_path, metavar="SAVE", help="print the heroes of this saved game")
    _pack_option(parser)


def _simulate_options(parser: ArgumentParser) -> None:
    _match_options(parser)
    add = parser.add_argument
    add("--games", type=_count, default=DEFAULT_GAMES, metavar="N", help="default: %(default)s")
    _add_choice(parser, "--bot", ("sensible", "random"), "who plays every seat", "sensible")
    add("--json", action="store_true", help="print the totals as one JSON object")


def _match_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, metavar="GAME", help=", ".join(FOLDERS))
    add("--players", type=_whole_number, metavar="N", help="how many seats, bots included")
    add("--seed", type=_whole_number, metavar="N", help="the same seed gives the same luck")
    _add_choice(parser, "--difficulty", ("gentle", "standard"), "each game has its own default")
    add("--mode", type=str.lower, metavar="NAME", help="which way to play the game")
    _pack_option(parser)


def _check_options(parser: ArgumentParser) -> None:
    summary = "a pack's folder, or several to check together; or a game, for its own content"
    parser.add_argument("packs", type=_path, nargs="+", metavar="DIR", help=summary)


def _pack_option(
    parser: ArgumentParser, summary: str = "use this pack; repeat it for several"
) -> None:
    add = parser.add_argument
    add(
        "--pack", dest="packs", action="append", default=[], type=_path, metavar="DIR", help=summary
    )


def _view_options(parser: ArgumentParser) -> Callable[..., object]:
    """Give the way to add another view, of which only one may be chosen."""
    _add_choice(parser, "--speed", ("normal", "fast", "instant"), "how fast the window animates")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--text", action="store_true", help="play in this terminal, with no window")
    add("--json", action="store_true", help="write requests and read answers as JSON lines")
    return add


def _add_choice(
    parser: ArgumentParser,
    flag: str,
    choices: tuple[str, ...],
    summary: str,
    default: str | None = None,
) -> None:
    parser.add_argument(flag, type=str.lower, choices=choices, default=default, help=summary)


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def _count(text: str) -> int:
    if (number := _whole_number(text)) < 1:
        raise ArgumentTypeError(f"it should be at least 1, not {number}")
    return number


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the file name is empty")
    return Path(text)


def _parts(text: str) -> tuple[str, ...]:
    if not (parts := tuple(text.lower().replace(",", " ").split())):
        raise ArgumentTypeError("name at least one part")
    return parts
