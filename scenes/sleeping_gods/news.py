"""What a paragraph has brought, shown on the facing page while it is read."""

from typing import NamedTuple

from pygame import Rect

from game.engine.words import Texts
from game.sleeping_gods.captions import effect_captions, spell_card, spell_effects, spell_pay
from game.sleeping_gods.cast import every_card
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.part import NIGHT, PALE_DUSK
from scenes.sleeping_gods.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left, take_top


class Prize(NamedTuple):
    art: str
    kind: str
    name: str
    note: str


class News(NamedTuple):
    prizes: tuple[Prize, ...]
    chips: tuple[tuple[str, str], ...]  # icons with words


def news_of(view: GodsState, texts: Texts) -> News:
    book, prizes = storybook(), []
    paragraph, event = book.paragraphs.get(view.paragraph), book.events.get(view.paragraph)
    if event and event.each_turn and event.pay:
        does, pay = texts.spell(spell_effects(event.each_turn)), texts.spell(spell_pay(event.pay))
        prizes.append(
            Prize(
                "gods/event",
                words("table.ongoing-card"),
                words("news.each-turn", does=does),
                words("news.to-end", pay=pay),
            )
        )
    if paragraph and view.paragraph == view.voyage.towed:
        kind, name, note = (words(f"news.towed.{it}") for it in ("kind", "name", "note"))
        prizes.append(Prize("gods/defeat", kind, name, note))
    if not (paragraph and (effects := paragraph.effects)):
        return News(tuple(prizes), ())
    for kind, key in (("totem", effects.totem), ("card", effects.card)):
        if card := every_card().get(key):
            note = words("news.about", does=texts.spell(spell_card(card)), note=card.note)
            prizes.append(Prize(card.art, words(f"news.{kind}"), card.name, note))
    for quest in filter(None, map(book.quests.get, effects.gain)):
        prizes.append(Prize(quest.art, words("news.quest"), quest.title, quest.note))
    shown = {it.art for it in prizes}
    chips = [
        (it.icon, texts.spell(it.words)) for it in effect_captions(effects) if it.icon not in shown
    ]
    return News(tuple(prizes), tuple(chips))


def draw_news(frame: Frame, area: Rect, news: News) -> None:
    m, (prizes, chips) = frame.m, news
    room = area.copy()
    if chips:
        height = min(m.roomy(150), room.height * 0.3) if prizes else min(room.height, m.roomy(210))
        row = take_bottom(room, height, m.px(8)) if prizes else centered(room, room.width, height)
        places = grid(row, len(chips), len(chips), m.px(10), (m.roomy(190), row.height))
        for (icon, text), place in zip(chips, places, strict=True):
            frame.panel(place, theme.INSET, radius=14)
            inner = inset(place, m.px(6))
            frame.text(
                text,
                take_bottom(inner, inner.height * 0.4),
                theme.HEADING.sized(24),
                "center",
                may_clip=True,
            )
            frame.sticker(icon, centered(inner, min(inner.size) * 0.9))
    for prize, place in zip(
        prizes, grid(room, len(prizes) or 1, 1, m.px(8), (room.width, m.roomy(300))), strict=False
    ):
        _draw_prize(frame, place, prize)


def _draw_prize(frame: Frame, area: Rect, prize: Prize) -> None:
    m = frame.m
    frame.panel(area, PALE_DUSK, NIGHT, 16, has_shadow=True)
    room = inset(area, m.px(14), m.px(8))
    side = min(room.height, room.width * 0.38)
    picture = centered(take_left(room, side, m.px(14)), side)
    frame.panel(picture, theme.PALE_YELLOW, radius=999)
    frame.sticker(prize.art, centered(picture, side * 0.82))
    room = centered(room, room.width, min(room.height, m.roomy(220)))
    frame.name(
        prize.kind, take_top(room, room.height * 0.17), theme.HEADING.sized(20).colored(theme.RED)
    )
    frame.text(prize.name, take_top(room, room.height * 0.4), theme.TITLE.sized(31), may_clip=True)
    frame.text(prize.note, room, theme.NOTE.sized(20), level="top", may_clip=True)
