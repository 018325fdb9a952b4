"""Refusals are worded by content, so a pack translates them."""

import errno
import os

import pytest

from game.engine.errors import BadAnswer, BadFile, Damaged, trouble
from game.engine.storage import write_whole
from game.packs import use_folders
from game.sitting import resume
from game.starting import new_match

FRENCH = """
answer.no-undo: Rien à annuler.
file.unwritable: "Impossible d’écrire {path} : {cause}."
cause.full: le disque est plein
save.damaged: "{path} est abîmé."
"""


@pytest.fixture
def french(pack):
    return pack({"troubles.yaml": FRENCH})


def test_a_refused_answer_is_translated(french):
    with pytest.raises(BadAnswer, match="Rien à annuler"):
        new_match("cloud", packs=(french,)).undo()


def test_a_full_disk_is_translated(french, home, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    use_folders([french])
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(BadFile) as refusal:
        write_whole(home / "game.json", b"{}")
    assert str(refusal.value) == f"Impossible d’écrire {home / 'game.json'} : le disque est plein."


def test_a_damaged_save_has_a_headline_without_the_decoders_words(french, home):
    use_folders([french])
    (path := home / "game.json").touch()
    with pytest.raises(Damaged) as refusal:
        resume(path)
    assert refusal.value.headline == f"{path} est abîmé."
    assert str(refusal.value) == f"{path} est abîmé (it is empty)."


def test_an_accent_typed_apart_from_its_letter_is_joined_to_it(pack):
    use_folders([pack({"troubles.yaml": "answer.over: Termine\u0301."})])
    assert trouble("answer.over") == "Termin\u00e9."
