"""Say where and when the party is, in a few words."""

from game.dot_dungeon.atlas import map_number
from game.dot_dungeon.state import DotState
from scenes.dot_dungeon.wording import words


def whereabouts(view: DotState) -> str:
    number = map_number(view.page)
    if view.region == "tutorial":
        return words("book.place.room", n=number) if number else words("book.region.tutorial")
    day, last, here = max(1, view.day), view.last_day, view.hex_at(view.cell)
    if view.is_delving and here and here.depth:
        return words("book.place.depth", day=day, last=last, n=here.depth)
    if view.region == "island" and view.page.startswith("hex-") and number:
        return words("book.place.hex", day=day, last=last, n=number)
    return words("book.place.day", day=day, last=last)
