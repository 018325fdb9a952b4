"""Packs for .dungeon, and what `check` finds in the story format."""

import pytest

from game.dot_dungeon.requirements import look_over
from game.engine.audit import Audit
from game.packs.report import check_packs
from game.starting import new_match
from tests.game.packs.making import play_out, problems_of, write_pack
from tests.samples import SAMPLES

LAUNDRY = SAMPLES / "dot-pack-format-1"


def paragraphs(*lines):
    return "paragraphs:\n" + "".join(f"  {line}\n" for line in lines)


def test_the_built_in_story_has_no_problem_and_nothing_out_of_reach():
    look_over(audit := Audit())
    assert (audit.problems, audit.remarks) == ([], [])


def test_the_sample_adds_a_room_a_hex_a_mob_and_an_item(tmp_path):
    assert "adds 1 mob: sock-monster" in "\n".join(check_packs([LAUNDRY]))
    (setup := tmp_path / "setup.yaml").write_text("page: laundry\n")
    match = new_match("dot", seed=1, mode="tutorial", setup=setup, packs=(LAUNDRY,))
    log = "\n".join(play_out(match).log())
    assert "The Sock Monster loses its 2d4, and has 2 sets left." in log
    assert "gets: Odd Sock." in log


def test_a_row_that_a_pack_adds_to_a_table_beats_the_span_that_it_lies_in(tmp_path):
    (setup := tmp_path / "setup.yaml").write_text("page: hex-1\nheroes: [{}]\n")
    met = {}
    for face in (7, 8):
        match = new_match("dot", setup=setup, real_dice=True, packs=(LAUNDRY,))
        match.answer("go:1,0"), match.answer([10]), match.answer([face])
        while not match.view().meeting:
            match.answer([1] * len(match.request.dice))
        met[face] = match.view().meeting.kind
    assert met == {7: "sock-monster", 8: "skeleton"}


FAULTS = {
    "goto": (
        "tutorial",
        paragraphs("room-8.first: {goto: room-8.frist}"),
        2,
        "did you mean `room-8.first`",
    ),
    "fail": (
        "island",
        paragraphs(
            "hex-7:", "  choices:", "    - {label: Go, test: {lore: d6}, pass: hex-7.tips, fail: x}"
        ),
        4,
        "there is no paragraph `x`",
    ),
    "loop": (
        "island",
        paragraphs("hex-7.tips: {goto: hex-7.mossy}", "hex-7.mossy: {goto: hex-7.tips}"),
        2,
        "round forever",
    ),
    "trap": (
        "island",
        paragraphs(
            "hex-7.tips:", "  must: true", "  choices: [{label: Pay, pay: {bytes: 1}, goto: hex-7}]"
        ),
        2,
        "`hex-7.tips` is a dead end",
    ),
    "two traps": (
        "island",
        paragraphs(
            "hex-7.tips: {must: true, choices: [{label: Left, goto: hex-7.mossy}]}",
            "hex-7.mossy: {must: true, choices: [{label: Right, goto: hex-7.tips}]}",
        ),
        2,
        "dead end",
    ),
    "keyword": (
        "island",
        paragraphs("hex-7:", "  choices: {add: {label: Go, needs: [BELL-RANG], goto: hex-7.tips}}"),
        3,
        "never gain `bell-rang`; did you mean `bell-rung`",
    ),
    "a key behind its own door": (
        "tutorial",
        "places:\n  room-13: {needs: [key]}\n",
        2,
        "never gain `key`",
    ),
    "no way to win": (
        "tutorial",
        paragraphs("ending.door: {ending: lost}"),
        1,
        "tutorial mode, no",
    ),
    "past the tutorial": (
        "tutorial",
        paragraphs("room-8: {effects: {move: island}}"),
        2,
        "tutorial mode ends",
    ),
    "rolling without dice": (
        "tutorial",
        paragraphs("room-1.go: {effects: {loot: 1}}"),
        2,
        "before `ask: dice`",
    ),
    "mob": (
        "world",
        paragraphs("fog:", "  choices: [{label: Go, fight: [2 gobblin], pass: fog}]"),
        3,
        "no mob `gobblin`; did you mean `goblin`",
    ),
    "item": ("world", paragraphs("fog: {effects: {items: [helmit]}}"), 2, "no item `helmit`"),
    "dice": ("world", paragraphs("fog: {effects: {bytes: d7}}"), 2, "there is no d7"),
    "two ways on": ("world", paragraphs("mist: {goto: fog, ending: won}"), 2, "only one of"),
    "test without fail": (
        "world",
        paragraphs("fog:", "  choices: [{label: Go, test: {lore: d6}, pass: fog}]"),
        3,
        "needs `fail`",
    ),
    "another region": ("world", paragraphs("mist: {goto: hex-7}"), 2, "another region"),
    "no paragraph": ("island", "places:\n  cove: {at: [0, 2]}\n", 2, "paragraph with the same id"),
    "same cell": ("island", "places:\n  hex-12: {at: [0, 0]}\n", 2, "`hex-1` is at [0, 0]"),
    "far door": ("tutorial", "places:\n  room-8: {doors: [room-14]}\n", 2, "not next to"),
    "gap": ("tables", "loot:\n  5-6: remove\n", 1, "no row for a roll of 5"),
    "row": ("tables", "traps:\n  3: nowhere\n", 2, "no paragraph `nowhere`"),
    "weapon": ("cast", "items:\n  spoon: {use: weapon, type: smash}\n", 2, "needs the key `skill`"),
    "summons": ("bestiary", "princess: {summons: frog}\n", 1, "no mob `frog`"),
}


@pytest.mark.parametrize(("file", "text", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, file, text, line, cause):
    problems = problems_of(write_pack(tmp_path, {f"dot/{file}.yaml": text}))
    assert any(it.startswith(f"dot/{file}.yaml:{line}: ") and cause in it for it in problems), (
        problems
    )


def test_a_paragraph_that_nothing_leads_to_is_pointed_out_but_allowed(tmp_path):
    pack = write_pack(tmp_path, {"dot/island.yaml": paragraphs("attic: {text: Dusty.}")})
    remark, verdict, *_ = check_packs([pack])
    assert remark.endswith("island.yaml:2: nothing leads to the paragraph `attic`.")
    assert "ready to play" in verdict


def test_the_example_in_the_manual_is_a_sound_pack(tmp_path):
    page = (SAMPLES.parents[1] / "docs" / "stories.md").read_text("utf-8")
    example = page.split("```yaml\n")[1].partition("```")[0]
    verdict, *changes = check_packs([write_pack(tmp_path, {"dot/island.yaml": example})])
    assert "ready to play" in verdict and "adds 1 place: clothesline" in "\n".join(changes)
