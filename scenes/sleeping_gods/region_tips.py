"""What the atlas says of a region: its places, its hazard and the players' note."""

from game.sleeping_gods.atlas import Region
from game.sleeping_gods.looks import atlas_subject
from game.sleeping_gods.numbers import eased
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import name_of
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.wording import words


def region_tip(part: Part, region: Region) -> str:
    lines = [_about_place(part.view, it) for it in region.places]
    if hazard := region.hazard:
        ((skill, target),) = hazard.test.items()
        name, need = part.table.spell(name_of(skill)), eased(part.view, target)
        lines.append(
            words("table.hazard", name=hazard.name, skill=name, target=need, n=hazard.damage)
        )
    drawing = part.table.sitting.drawings.get(atlas_subject(region.page))
    if note := dict(drawing.notes if drawing else ()).get(region.id):
        lines.append(words("table.note", text=note))
    return "\n".join(lines) or words("table.open-sea")


def _about_place(view: GodsState, key: str) -> str:
    book = storybook()
    title = book.places[key].title
    for quest in map(book.quests.__getitem__, view.quests):
        if quest.to == key:
            return words("table.place.quest", title=title, quest=quest.title)
    standing = "retry" if key in view.retry else "seen" if key in view.seen else "new"
    return words(f"table.place.{standing}", title=title)
