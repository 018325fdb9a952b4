import pytest

from game.engine.words import Phrase, Texts, percent, phrase

TEXTS = Texts(
    {
        "greet": ("Hello, {name}!",),
        "coins": ("{n} {n|coin|coins}",),
        "cheer": ("Hooray", "Yippee"),
        "common.and": ("{first} and {last}",),
    }
)


@pytest.mark.parametrize(("n", "text"), [(0, "0 coins"), (1, "1 coin"), (2, "2 coins")])
def test_a_word_suits_its_number(n, text):
    assert TEXTS("coins", n=n) == text


def test_a_blank_can_hold_another_phrase():
    assert TEXTS("greet", name=phrase("coins", n=3)) == "Hello, 3 coins!"


@pytest.mark.parametrize("name", ["{name}", r"\1", "%s", "{n|a|b}"])
def test_a_name_is_never_read_as_a_template(name):
    assert TEXTS("greet", name=name) == f"Hello, {name}!"


def test_alternatives_come_round_again():
    spelled = [TEXTS.spell(Phrase("cheer", variant=n)) for n in range(3)]
    assert spelled == ["Hooray", "Yippee", "Hooray"]


@pytest.mark.parametrize(
    ("names", "text"), [("", ""), ("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C")]
)
def test_names_are_listed_as_in_a_sentence(names, text):
    assert TEXTS.join(list(names)) == text


def test_later_texts_replace_earlier_ones():
    merged = TEXTS | Texts({"cheer": ("Hurra",)})
    assert (merged("cheer"), merged("coins", n=1)) == ("Hurra", "1 coin")


def test_a_half_rounds_up_and_only_what_is_certain_is_shown_as_certain():
    assert [percent(it) for it in (0, 0.001, 0.125, 0.999, 1)] == [0, 1, 13, 99, 100]
