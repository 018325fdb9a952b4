"""Packs for Sleeping Gods, and what `check` finds in a campaign."""

import pytest

from game.packs.report import check_packs
from game.starting import new_match
from main import main
from tests.game.packs.making import files_of, play_out, problems_of
from tests.samples import SAMPLES

BATH = SAMPLES / "gods-pack-format-1"
CAMPAIGN = "gods/campaign.yaml"


def bath_with(old, new, file=CAMPAIGN):
    files = files_of(BATH)
    assert files[file].count(old) == 1
    return files | {file: files[file].replace(old, new)}


def test_a_pack_holds_a_whole_campaign_of_its_own(tmp_path):
    assert check_packs([BATH])[0] == "The pack “Bath Night” is ready to play."
    match = new_match("gods", seed=1, mode="bath", packs=(BATH,))
    match = play_out(match, save=tmp_path / "game.json")
    assert (match.result, match.view().totems) == ("won", ["plug"])
    assert match.view().voyage.tiers == ["soapy"] * 2 + ["mild"] * 4
    assert "Slippery Soap goes pop!" in match.log()


def test_check_takes_a_game_in_place_of_a_folder(capsys):
    assert main(["check", "gods"]) == 0
    assert "8 of 8 totems" in capsys.readouterr().out


FAULTS = {
    "region": ("at: tubc}", "at: tubz}", "there is no region `tubz`"),
    "start": ("start: tubd", "start: 1e", "there is no region `1e`"),
    "no port": (", port: true", "", "need a location with `port: true`"),
    "too few events": (
        "soapy: 2",
        "soapy: 3",
        "deals 3 events of the tier `soapy`, and there are 2",
    ),
    "same spot": ("pages: [tub]", "pages: [tub, '3']", "the same `at`"),
    "apart": ("pages: [tub]", "pages: [tub, '2']", "don't all touch"),
    "enemy": ("fight: [soap]", "fight: [sope]", "did you mean `soap`"),
    "totem": ("totem: plug}", "totem: plugg}", "did you mean `plug`"),
    "quest": ("to: sponge}", "to: loofah}", "there is no location `loofah`"),
    "never gained": ("needs: [CHAIN], locked", "needs: [ROPE], locked", "can never gain `rope`"),
    "no win": ("bath!, ending: won", "bath!, ending: lost", "no `ending: won` can be reached"),
    "move": ("{text: Drip.}", "{text: Drip., effects: {move: 2e}}", "no bath region `2e`"),
    "no paragraph": (
        "  bubble: {text: It pops., effects: {fatigue: -1}}\n",
        "",
        "add `bubble` under",
    ),
    "taken": (
        "  taps.1: {text: Drip.}",
        "  taps.1: {text: Drip.}\n  '12': {}",
        "is in `campaign.yaml`",
    ),
    "no way out": (
        "{text: It pops., effects: {fatigue: -1}}",
        "{choices: [{label: Pay, pay: {coins: 1}, goto: taps.1}]}",
        "`bubble` is a dead end",
    ),
    "busy defeat": ("opening: splash", "opening: splash\n    towed: bubble", "is read as `towed`"),
    "half ongoing": (", pay: {command: 1}", "", "both `each-turn` and `pay`"),
}


@pytest.mark.parametrize(("old", "new", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_a_campaign_is_named_with_its_file(old, new, cause, pack):
    problems = problems_of(pack(bath_with(old, new)))
    assert any(it.startswith(f"{CAMPAIGN}:") and cause in it for it in problems), problems


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ('["H?H"]', "is written with"),
        ('["H*", "H"]', "rows of one length"),
        ('["!*"]', "one heart"),
        ('["HA"]', "go together"),
    ],
)
def test_a_bad_grid_is_refused(grid, cause, pack):
    (problem,) = problems_of(pack(bath_with('["H*H"]', grid, "gods/enemies.yaml")))
    assert problem.startswith("gods/enemies.yaml:1:") and cause in problem


def test_a_way_that_is_shut_by_a_spent_keyword_is_pointed_out(pack):
    """Both keywords can be gained, but the chain is always gone by the time there is a plug."""
    secret = "redirect: [{needs: [plug, CHAIN], goto: both}, {needs: [plug], goto: sponge.2}]"
    files = bath_with("redirect: [{needs: [plug], goto: sponge.2}]", secret)
    files[CAMPAIGN] += "  both: {text: Never read.}\n"
    report = "\n".join(check_packs([pack(files)]))
    assert "trial voyages found no way to the paragraph `both`" in report
