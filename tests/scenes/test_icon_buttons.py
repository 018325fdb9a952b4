"""Every button that shows only an icon has a tooltip, in scenes that no tour reaches too."""

import ast
from pathlib import Path

import scenes

LABEL_PLACE = 2  # among the arguments of `button`
TIP_PLACES = {"Target": 4, "target_of": 2, "_action": 0}  # among those of what makes a target


def called(node):
    function = getattr(node, "func", None)
    return getattr(function, "id", "") or getattr(function, "attr", "")


def is_icon_button(node):
    return called(node) == "button" and len(node.args) <= LABEL_PLACE


def gives_a_tip(node):
    is_named = isinstance(node, ast.keyword) and node.arg == "tip"
    is_set = isinstance(node, ast.Attribute) and node.attr == "tip"
    is_passed = called(node) in TIP_PLACES and len(node.args) > TIP_PLACES[called(node)]
    is_up_to_the_caller = isinstance(node, ast.arg) and node.arg == "target"
    return is_named or is_set or is_passed or is_up_to_the_caller


def unexplained(source):
    """Name the functions that draw more icon buttons than they write tips."""
    return [
        function.name
        for function in ast.walk(ast.parse(source))
        if isinstance(function, ast.FunctionDef)
        and sum(map(is_icon_button, ast.walk(function))) > sum(map(gives_a_tip, ast.walk(function)))
    ]


def test_the_check_tells_a_bare_icon_from_an_explained_one():
    assert unexplained("def bare(): button(frame, Target('a', area), icon='x')") == ["bare"]
    assert not unexplained("def fine(): button(frame, Target('a', area, tip='A'), icon='x')")


def test_every_icon_button_has_a_tooltip():
    sources = {path: path.read_text("utf-8") for path in Path(scenes.__path__[0]).rglob("*.py")}
    found = {path.name: unexplained(text) for path, text in sources.items() if "icon=" in text}
    assert {name: functions for name, functions in found.items() if functions} == {}
