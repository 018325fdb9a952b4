"""Read ids, file names and numbers alike, however a person typed them."""

import re
import unicodedata
from functools import lru_cache

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.0*)?")


@lru_cache(1024)
def as_id(text: str) -> str:
    """Spell an id or key the one way we compare it: `Nail board` is `nail-board`."""
    plain = unicodedata.normalize("NFKC", text)  # input methods type full-width letters
    return "-".join(plain.casefold().replace("_", " ").split())


def slug(text: str) -> str:
    """Make an id of a name: `Mr. Whiskers` is `mr-whiskers`."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", as_id(text))).strip("-")


def picture_id(text: str) -> str:
    """Spell a picture's file name the one way we compare it."""
    return as_id(text.replace("\\", "/")).removeprefix("./")


def as_whole_number(text: str) -> int | None:
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    return int(plain.partition(".")[0]) if _WHOLE_NUMBER.fullmatch(plain) else None
