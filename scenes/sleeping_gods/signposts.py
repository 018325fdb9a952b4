"""What the desk shows when the answer is picked somewhere else: what is at stake, and an arrow."""

from typing import NamedTuple

from pygame import Rect

from game.engine.requests import Choose
from game.engine.words import Phrase
from game.sleeping_gods.cast import Card, ability_deck, every_card
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.traits import Status, icon_of, name_of
from game.sleeping_gods.wording import texts
from scenes import theme
from scenes.sleeping_gods.part import PALE_DUSK
from scenes.sleeping_gods.wording import about_card, about_trait, words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_top

_DOWN, _LEFT = 90, 180
_CREW_PICKS = {
    **dict.fromkeys(("hurt", "heal", "patient"), "props/heart"),
    **dict.fromkeys(("tire", "rest"), "gods/fatigue"),
    "victim": "gods/square-bang",
    "synergy": "gods/synergy",
    "fight": "gods/action",
}
_ROOM_PICKS = {"dent": "gods/ship-damage", "repair": "gods/shipyard"}


class Signpost(NamedTuple):
    art: str
    caption: str
    turn: int = _DOWN  # of its arrow


def signpost_for(view: GodsState, request: Choose) -> Signpost | None:
    topic, blanks = (
        request.topic,
        request.prompt.blanks if isinstance(request.prompt, Phrase) else {},
    )
    if topic in _CREW_PICKS:
        return Signpost(_CREW_PICKS[topic], words("table.pick.crew"))
    if topic in _ROOM_PICKS:
        return Signpost(_ROOM_PICKS[topic], words(f"table.pick.{topic}"), _LEFT)
    if topic == "wearer" and view.equipping is not None:
        skill = ability_deck()[view.equipping].skill
        caption = words("table.pick.wearer", skill=texts().spell(name_of(skill)))
        return Signpost(icon_of(skill), caption)
    if topic == "holder" and (card := _card_named(blanks["card"])):
        return Signpost(card.art, about_card(card))
    if topic == "totem" and (totem := _card_named(blanks["name"])):
        return Signpost(totem.art, words("table.pick.square"), _LEFT)
    if topic == "afflict":
        status = next(it for it in Status if name_of(it) == blanks["status"])
        return Signpost(icon_of(status), about_trait(status))
    return None


def _card_named(name: object) -> Card | None:
    return next((it for it in every_card().values() if it.name == name), None)


def draw_signpost(frame: Frame, area: Rect, signpost: Signpost) -> None:
    m = frame.m
    if area.height < m.line(18) + m.px(12):
        return
    area = centered(area, min(area.width, m.roomy(520)), min(area.height, m.roomy(300)))
    frame.panel(area, PALE_DUSK, radius=12)
    room = inset(area, m.px(8), m.px(6))
    if room.height > m.roomy(150):
        frame.art("props/icon-arrow", take_bottom(room, m.px(44)), signpost.turn)
        picture = take_top(room, min(room.height * 0.62, room.height - 3 * m.smallest_font - 8))
        frame.sticker(signpost.art, inset(picture, m.px(6)))
    frame.text(signpost.caption, room, theme.LABEL, "center", may_clip=True)
