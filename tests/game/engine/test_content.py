from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta, Struct

from game.engine.content import HeroName, load, one_of
from game.engine.errors import BadFile


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class Pet(Struct):
    name: str
    legs: Annotated[int, Meta(ge=0, le=8)] = 4
    size: Size = Size.SMALL
    is_tame: bool = True
    foods: tuple[Annotated[str, one_of("food")], ...] = ()
    tricks: tuple[str, ...] = ()


@pytest.fixture
def read(tmp_path):
    def read(text, shape=Pet):
        path = tmp_path / "pets.yaml"
        path.write_text(text, encoding="utf-8")
        return load(path, shape, {"food": ("fish", "dog-biscuit")})

    return read


def test_values_take_the_type_they_are_meant_to_have(read):
    pet = read('name: 1.10\nlegs: "08"\nSize: LARGE\nis tame: No\nfoods: [Dog biscuit]')
    assert pet == Pet("1.10", 8, Size.LARGE, False, ("dog-biscuit",))


def test_a_blank_value_takes_its_default(read):
    assert read("name: Rex\nlegs:\nfoods: ~") == Pet("Rex")


def test_only_ids_are_split_at_commas(read):
    pet = read("name: Rex\nfoods: fish, dog-biscuit\ntricks: Sit, please")
    assert (pet.foods, pet.tricks) == (("fish", "dog-biscuit"), ("Sit, please",))


def test_full_width_letters_and_digits_are_read(read):
    assert read("name: Rex\nlegs: ６\nsize: ｌａｒｇｅ") == Pet("Rex", 6, Size.LARGE)


def test_an_alias_repeats_an_entry(read):
    assert read("- &rex {name: Rex}\n- *rex", list[Pet]) == [Pet("Rex")] * 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lgs: 2", "unknown key `lgs`; did you mean `legs`?"),
        ("foods: [fsh]", "unknown food `fsh`; did you mean `fish`?"),
        ("size: vast", "unknown size `vast`; use one of: small, large"),
        ("legs: 9", "`legs` is 9; it should be 0 to 8."),
        ("legs: 2.5", "`legs` should be a whole number, not `2.5`."),
        ("legs: [2]", "`legs` should be a single value."),
        ("Name: Max", "duplicate key `name` (see line 1)."),
        ("\tlegs: 2", "the line is indented with a tab; use spaces."),
        ("legs: 2: 3", "this is not valid YAML"),
        ("legs: \a", "the character `\\x07` is not allowed."),
    ],
)
def test_a_problem_names_its_file_line_and_cause(read, line, message):
    with pytest.raises(BadFile) as refusal:
        read(f"name: Zoë\n{line}\n")
    assert f"pets.yaml:2: {message}" in str(refusal.value)


def test_every_problem_is_listed(read):
    with pytest.raises(BadFile) as refusal:
        read("- {name: Rex, legs: many}\n- {name: Max}\n- {legs: 2}", list[Pet])
    first, second = str(refusal.value).splitlines()
    assert ":1: `legs`" in first
    assert ":3: " in second and "needs the key `name`" in second


LAUGHS = "- &n0 [a, a]\n" + "".join(f"- &n{n + 1} [*n{n}, *n{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Only a comment\n", "empty"),
        ("[" * 40 + "]" * 40, "nested more than 30"),
        ("&loop [*loop]", "counting aliases"),
        (LAUGHS, "counting aliases"),
        ("#" * 2_000_001, "larger than 2 MB"),
        ("name: !%c0%80 Rex", "not valid YAML"),
    ],
    ids=["empty", "deep", "loop", "laughs", "large", "tag"],
)
def test_an_unreasonable_file_is_refused(read, text, message):
    with pytest.raises(BadFile, match=message):
        read(text)


def test_a_bare_word_is_shown_as_the_key_that_it_needs(tmp_path):
    class Listed(Struct):
        id: str
        modifier: int = 0

    path = tmp_path / "list.yaml"
    path.write_text("[duric]")
    with pytest.raises(BadFile, match=r"such as `\{id: duric}`"):
        load(path, list[Listed])
    path.write_text("[{id: duric, modifier: –1}]", encoding="utf-8")
    assert load(path, list[Listed])[0].modifier == -1


def test_a_heros_name_is_tidied_or_refused_at_its_own_line(tmp_path):
    class Seat(Struct):
        health: int = 1
        name: HeroName = ""

    path = tmp_path / "seat.yaml"
    path.write_text("name: “Sir   Wobble”", "utf-8")
    assert load(path, Seat).name == "Sir Wobble"
    path.write_text(f"health: 2\nname: {'x' * 25}")
    with pytest.raises(BadFile, match=r"seat.yaml:2: A name can have 24 letters; this has 25"):
        load(path, Seat)
