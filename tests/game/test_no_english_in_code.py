"""A sentence written in Python is one that no pack can translate."""

import ast
import re
from pathlib import Path

import assets

ROOT = Path(assets.__file__).parent.parent

# What these say is for pack authors and programmers: docs/pack-format.md, under Texts.
DIAGNOSTICS = (
    "game/api.py",
    "game/crashes.py",
    "game/engine/audit.py",
    "game/engine/content.py",
    "game/engine/story_checks.py",
    "game/engine/yaml_file.py",
    "game/packs/*.py",
    "game/terminal/arguments.py",
    "game/terminal/json_answers.py",
    "game/*/*requirements.py",
    "game/*/setup_file.py",
    "game/*/soundness.py",
    "game/dungeon_crawl/map_reading.py",
    "game/dungeon_crawl/scenario_file.py",
    "scenes/speech_programs.py",
    "scenes/window.py",
)
# These end up in the crash log, in a finding of `check`, or behind a damaged file's headline.
FAULTS = {"ValueError", "TypeError", "KeyError", "AttributeError", "RuntimeError", "AssertionError"}
NAMING = {"one_of", "Random"}  # a vocabulary, or a stream of luck
WORDS = re.compile(r"[A-Za-z]{2},? [A-Za-z]{2}|\{\} [a-z]{3}|^[A-Z][a-z]{2,}([.!?:]| \{\})")
NOT_WORDS = re.compile(r'\w="|^/|^\w+ \w+/|^Cutout Quest$')  # SVG, PDF, a tip's id, our name
# Docstrings and comments are matched only to be passed over.
QUOTED = re.compile(r'''\n *"""(?s:.*?)"""|#.*|("""(?s:.*?)"""|"(?:\\.|[^"\n])*"|'.*')''')


def may_have_sentences(source):
    """Most files quote nothing but ids, and parsing them all would take seconds."""
    quoted = QUOTED.findall(f"\n{source}")
    return any(WORDS.search(re.sub(r"\{.*?\}", "{}", it.strip("\"'"))) for it in quoted if it)


def sentences_in(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_unseen = isinstance(node, ast.Call) and getattr(node.func, "id", "") in FAULTS | NAMING
    if is_docstring or is_unseen or isinstance(node, ast.Assert):
        return
    if isinstance(node, ast.Constant | ast.JoinedStr):
        parts = getattr(node, "values", [node])
        text = "".join(str(it.value) if isinstance(it, ast.Constant) else "{}" for it in parts)
        if WORDS.search(text) and not NOT_WORDS.search(text):
            yield node.lineno, text
        children = [it for it in parts if not isinstance(it, ast.Constant)]
    elif isinstance(node, ast.Dict):
        children = node.values  # keys are ids
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from sentences_in(child)


def test_sentences_are_told_from_keys_and_faults():
    source = '''"""A docstring is fine."""
frame.text(say("pause.not-saved"), f"props/icon-{name}")
raise ValueError("so is a fault")
refuse("You can't go there.")
label = f"{count} coins" if count else f"Player {seat}"
'''
    found = [text for _, text in sentences_in(ast.parse(source))]
    assert found == ["You can't go there.", "{} coins", "Player {}"]
    assert [may_have_sentences(it) for it in source.splitlines()] == [False] * 2 + [True] * 3


def test_no_sentence_for_players_is_written_in_code():
    exempt = {path for pattern in DIAGNOSTICS for path in ROOT.glob(pattern)}
    folders = ("game", "printables", "scenes")
    paths = {ROOT / "main.py", *(it for top in folders for it in (ROOT / top).rglob("*.py"))}
    found = [
        f"{path.relative_to(ROOT).as_posix()}:{line}: {text}"
        for path in sorted(paths - exempt)
        if may_have_sentences(source := path.read_text("utf-8"))
        for line, text in sentences_in(ast.parse(source))
    ]
    assert not found, "Put these in YAML:\n" + "\n".join(found)
