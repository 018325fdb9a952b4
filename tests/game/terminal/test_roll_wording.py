"""How rolls of unusual dice are told."""

import pytest

from game.engine.content import load_texts
from game.engine.events import Rolled, spell_roll
from game.engine.requests import Roll
from game.starting import new_match
from game.terminal.storyteller import Storyteller


@pytest.mark.parametrize(
    ("dice", "facts", "faces", "told"),
    [
        ((6, 6), {}, (3, 4), "3 + 4 = 7"),
        ((20, 4), {"bonus": 2, "is_opposed": True}, (9, 3), "d20 + d4 and gets 9 + 3 (+2) = 14"),
        ((6, 6), {"drops_lower": True, "bonus": 2}, (2, 5), "5 (better than 2) (+2) = 7"),
        ((20, 12, 6), {"counts_each": True}, (4, 10, 6), "d20 + d12 + d6 and gets 4, 10, 6"),
        ((6, 6), {"is_hosted": True, "against": 3}, (1, 2), "2d6 and gets 1 + 2 = 3"),
    ],
)
def test_a_roll_names_its_dice_and_adds_up_only_a_total(dice, facts, faces, told):
    assert load_texts("common").spell(spell_roll(Roll("", 0, "", dice, **facts), faces)) == told


@pytest.mark.parametrize(
    ("face", "verdict"), [(2, "wins by 3."), (5, "5 too."), (8, "loses by 3.")]
)
def test_the_hosts_answer_says_who_won(capsys, face, verdict):
    match = new_match("dot", players=1, seed=1)
    roll = Roll("oppose", None, "", (8,), roller="Goblin", against=5, is_hosted=True)
    Storyteller(match, match.texts | load_texts("terminal")).tell([Rolled(roll, (face,))])
    assert capsys.readouterr().out.strip().endswith(verdict)
