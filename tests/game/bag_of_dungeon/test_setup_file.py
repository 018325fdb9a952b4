"""Setup files."""

import pytest

from game.engine.errors import BadFile, BadInput
from game.starting import new_match


@pytest.fixture
def start(tmp_path):
    def start(text, **options):
        path = tmp_path / "party.yaml"
        path.write_bytes(text.encode())
        return new_match("bag", seed=1, setup=path, **options).view()

    return start


PARTY = """\
heroes:
  - {id: duric, name: Zoë, health: 5, lives: 2, worn: [swift-boots], pack: [potion, potion]}
  - {id: rill, health: 20}
  - {id: sirrus}
"""


@pytest.mark.parametrize(("mode", "ap"), [("table", 5), ("postal", 3)])
def test_a_file_gives_the_party_and_what_it_carries(start, mode, ap):
    view = start(PARTY, mode=mode)
    duric, rill, sirrus = view.heroes
    assert (duric.name, duric.health, duric.full_health, duric.lives) == ("Zoë", 5, 12, 2)
    assert (duric.worn, duric.pack, duric.ap) == (["swift-boots"], ["potion"] * 2, ap)
    assert (rill.health, rill.full_health, sirrus.health) == (20, 20, 10)
    assert (len(rill.belongings), len(sirrus.belongings), len(view.item_bag)) == (1, 1, 34 - 5)


def test_a_byte_order_mark_and_crlf_change_nothing(start):
    assert start("\ufeff" + PARTY.replace("\n", "\r\n")) == start(PARTY)


def test_a_file_turns_betrayal_on_or_off_but_never_on_in_gentle(start):
    assert start("betrayal: true", players=2).has_betrayal
    assert not start("betrayal: false", mode="postal").has_betrayal
    assert not start("betrayal: true", difficulty="gentle").has_betrayal


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        ("{id: durik}", "durik"),
        ("{id: duric}", "twice"),
        ("{id: rill, hat: red}", "hat"),
        ("{id: rill, health: 0}", "health"),
        ("{id: rill, lives: 4}", "lives"),
        ("{id: rill, worn: [potion]}", "can't be worn"),
        ("{id: rill, worn: [sword, dagger]}", "one weapon"),
        ("{id: rill, pack: [ring]}", "ring"),
        ("{id: rill, pack: [bomb]}", "no `bomb` left"),
        ("{id: rill, pack: [potion, potion, potion, potion, potion]}", "pack"),
    ],
)
def test_a_mistake_is_named_with_its_line(start, hero, cause):
    with pytest.raises(BadFile, match=f"party.yaml:3.*{cause}"):
        start(f"heroes:\n  - {{id: duric, pack: [bomb]}}\n  - {hero}\n")


def test_a_postal_party_needs_three(start):
    with pytest.raises(BadInput, match="3 to 4 players"):
        start("heroes: [{id: duric}, {id: rill}]", mode="postal")
