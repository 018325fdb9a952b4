"""Say where and when the party is, in a few words."""

from game.dot_dungeon.state import DotState
from scenes.dot_dungeon.wording import words


def whereabouts(view: DotState) -> str:
    number = view.page.rpartition("-")[2]
    if view.region == "tutorial":
        return words("book.place.room", n=number) if number.isdigit() else region_name(view)
    day, last, here = max(1, view.day), view.last_day, view.hex_at(view.cell)
    if view.is_delving and here and here.depth:
        return words("book.place.depth", day=day, last=last, n=here.depth)
    if view.region == "island" and view.page.startswith("hex-"):
        return words("book.place.hex", day=day, last=last, n=number)
    return words("book.place.day", day=day, last=last)


def region_name(view: DotState) -> str:
    return words(f"book.region.{view.region}")
