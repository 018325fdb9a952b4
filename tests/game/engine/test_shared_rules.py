import pytest

from game.engine.errors import BadFile
from game.engine.events import State
from game.engine.locating import blaming
from game.engine.narrator import Narrator
from game.engine.settings import Preset, Settings
from game.engine.words import Texts, phrase


def test_a_seat_is_named_for_its_hero_once_it_has_one():
    class Table(State):
        heroes: list[Preset]

    table = Table([Preset(name="Pizton")], page="start")
    assert table.name_of(0) == "Pizton"
    assert table.name_of(1) == phrase("common.seat", number=2)
    assert table.name_of(None) == phrase("common.team")


def test_a_figure_goes_to_the_first_seat_that_wants_it():
    presets = tuple(map(Preset, ("", "elf", "elf", "gone", "dwarf")))
    settings = Settings(game="", players=6, seed=0, difficulty="gentle", mode="", presets=presets)
    assert settings.claimed_figures({"dwarf", "elf"}) == {1: "elf", 4: "dwarf"}


def test_remarks_take_their_alternatives_in_turn():
    said, texts = [], Texts({"happened.hit": ("Bonk", "Pow", "Zap")})
    narrator = Narrator(said.append, first_remark=2)
    for _ in range(3):
        narrator.remark("hit")
    assert [texts.spell(it.words) for it in said] == ["Zap", "Bonk", "Pow"]
    assert all(it.is_remark for it in said)


def test_a_refused_entry_is_blamed_at_its_line(tmp_path):
    path = tmp_path / "setup.yaml"
    path.write_text("heroes:\n- id: elf\n- id: elf\n")
    with pytest.raises(BadFile, match=r"setup.yaml:3: twice"), blaming(path, "heroes", 1):
        raise ValueError("twice")
