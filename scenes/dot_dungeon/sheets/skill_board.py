"""Twenty skills in a column for each stat: on a tree, in the stars, or on a lesson board."""

from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import SKILLS, STAT_OF, Stat, icon_of, name_of, note_on
from game.engine.options import target_in
from game.engine.requests import Option
from game.engine.words import percent
from scenes import theme
from scenes.dot_dungeon.sheets import backdrops
from scenes.dot_dungeon.sheets.board import Board, Caption
from scenes.dot_dungeon.sheets.picking import Picking
from scenes.dot_dungeon.wording import words
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.meters import MOOD_COLORS, chance_meter, mood_of

PLANETARIUM = "room-9"
_TINTS = dict(zip(SKILLS, ("#fde2bf", "#fcdde6", "#dccdf2", "#bfeae5"), strict=True))
_WANDER = (0.1, 0.9, 0, 1, 0.35, 0.8, 0.1, 0.6)  # how far each star strays from its column
_JOB_AND_SKILL = 62  # the height that has room for both


class Setting(NamedTuple):
    backdrop: backdrops.Painter
    string: str = ""  # the color of what joins a column's skills
    is_starry: bool = False


_TREE = Setting(backdrops.tree, theme.DARK_WOOD)
_STARS = Setting(backdrops.night, theme.PALE_SKY, is_starry=True)
_LESSON = Setting(backdrops.chalkboard)


def _in_pixels(frame: Frame, style: theme.Style, size: float) -> theme.Style:
    """Size words to their place, so that long and short ones match whatever the text setting."""
    return style.sized(int(size / frame.m.text_scale))


def _heroes(picking: Picking) -> list[Hero]:
    return [picking.hero] if picking.hero else picking.view.heroes


class SkillBoard(Board):
    def caption(self, picking: Picking, option: Option) -> Caption:
        caption = super().caption(picking, option)
        skill = target_in(option.id)
        if option.reason and picking.hero and skill in picking.hero.skills:
            note = picking.table.spell(note_on("skill", skill))
            return Caption(note, words("sheets.skill.known", skill=caption.title), caption.art)
        if option.chance is None or option.reason:
            return caption
        title = words("sheets.skill.with-chance", skill=caption.title, n=percent(option.chance))
        return caption._replace(title=title)

    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        m, topic = frame.m, picking.request.topic
        is_starry = topic == "skill" and picking.view.page == PLANETARIUM
        setting = _TREE if topic == "job" else _STARS if is_starry else _LESSON
        backdrops.put_backdrop(frame, area, setting.backdrop)
        is_roomy = area.height > 400
        room = inset(area, m.px(22 if is_roomy else 12), m.px(18 if is_roomy else 11))
        gap = m.px(24 if is_roomy else 8)
        trunk = round(room.width * 0.05) if setting is _TREE and is_roomy else 0
        gap = gap // 2 if trunk else gap
        lanes = [it for half in columns(room, 2, gap + trunk) for it in columns(half, 2, gap)]
        for stat, column in zip(SKILLS, lanes, strict=True):
            _compose_column(frame, column, picking, stat, setting)


def _compose_column(
    frame: Frame, area: Rect, picking: Picking, stat: Stat, setting: Setting
) -> None:
    skills = SKILLS[stat]
    spare = area.height - len(skills) * theme.SMALLEST_TARGET
    gap = max(0, min(frame.m.px(14), (spare - 26) // 10))
    heading = take_top(
        area,
        min(spare - gap * len(skills), max(26, min(area.height * 0.11, area.width * 0.3))),
        gap,
    )
    cells = rows(area, len(skills), gap)
    if setting.is_starry and area.width > 160:
        for index, cell in enumerate(cells):
            take_left(cell, area.width * 0.12 * _WANDER[index + list(SKILLS).index(stat)])
    if setting.string:
        _draw_string(frame, heading, cells, setting)
    _compose_heading(frame, heading, picking, stat)
    for skill, cell in zip(skills, cells, strict=True):
        _compose_skill(frame, cell, area.width, picking, skill, setting)


def _icon_place(cell: Rect) -> Rect:
    side = min(cell.height * 0.84, cell.width * 0.32, cell.width - 88)
    return centered(Rect(cell.left + 3, cell.top, side, cell.height), side)


def _draw_string(frame: Frame, heading: Rect, cells: list[Rect], setting: Setting) -> None:
    whole = heading.unionall(cells)
    if setting.is_starry:
        points = [heading.center, *(_icon_place(cell).center for cell in cells)]
        line = shapes.path(((x - whole.x, y - whole.y) for x, y in points), is_closed=False)
        painted = shapes.paint("", setting.string, max(2, frame.m.px(3)))
        frame.put(shapes.shape(f'<path d="{line}" {painted}/>', whole.size), whole.topleft)
        return
    for share in (0.2, 0.8):
        length = cells[-1].centery - heading.centery
        rope = Rect(whole.left + whole.width * share, heading.centery, frame.m.px(5), length)
        frame.panel(rope, setting.string, radius=2)


def _compose_heading(frame: Frame, area: Rect, picking: Picking, stat: Stat) -> None:
    m, spell = frame.m, picking.table.spell
    owner = max(_heroes(picking), key=lambda hero: hero.dice.get(stat, 0))
    sides, name = owner.dice.get(stat, 0), spell(name_of("stat", stat))
    frame.panel(area, theme.INK, _TINTS[stat], 99, 2)
    room = inset(area, m.px(8), 2)
    side = min(room.height * 0.85, room.width * 0.2, room.width - 100)
    frame.art(icon_of("stat", stat), centered(take_left(room, side), side))
    style = _in_pixels(frame, theme.HEADING, area.width / 9.6)
    if sides:
        note = spell(note_on("stat", stat))
        key = "sheets.skill.your-die" if picking.hero else "sheets.skill.best-die"
        tip = words(key, name=owner.name, sides=sides, stat=name, note=note)
        frame.explain(area, tip)
        label = take_right(room, frame.width_of("d20", style))
        frame.line(spell_dice((sides,)), label, style.colored(theme.YELLOW), "right")
    frame.line(name, inset(room, 1, 0), style.colored(theme.WHITE), "center")


def _compose_skill(
    frame: Frame, cell: Rect, width: int, picking: Picking, skill: str, setting: Setting
) -> None:
    spell, option = picking.table.spell, picking.request.offer(f"skill:{skill}")
    tint = _TINTS[STAT_OF[skill]]
    level = max(hero.skills.get(skill, 0) for hero in _heroes(picking))
    place = picking.offer(frame, option, cell) if option else cell
    is_out = option is None or bool(option.reason)
    is_attended = option is not None and option == picking.attended(frame)
    icon, color = _icon_place(place), theme.QUIET if is_out else theme.INK
    if setting.is_starry:
        color = theme.YELLOW if level else theme.WHITE
        if is_attended:
            frame.panel(place, backdrops.DUSK, radius=99)
        frame.panel(icon, theme.YELLOW if level else tint, theme.WHITE, 99)
    else:
        fill = theme.DISABLED if is_out else theme.WHITE if is_attended else tint
        frame.panel(place, fill, theme.METAL if is_out else theme.INK, 12, 2, has_shadow=not is_out)
    frame.art(icon_of("skill", skill), inset(icon, icon.width // 12), is_gray=is_out and not level)
    room = Rect(
        icon.right + 3,
        place.top + 2,
        place.right - icon.right - (6 if width < 160 else 12),
        place.height - 4,
    )
    label = spell(option.label if option else name_of("skill", skill))
    style = theme.LABEL.sized(int(width / 9.8 / frame.m.scale)).colored(color)
    if option and option.chance is not None and not is_out:
        _draw_chance(frame, room, icon, option.chance)
    take_left(room, frame.m.px(4) if setting.is_starry and width > 160 else 0)
    if setting is _TREE and room.height >= _JOB_AND_SKILL:
        taught = spell(name_of("skill", skill))
        small = _in_pixels(frame, theme.NOTE, width / 12).colored(color)
        frame.name(taught, take_bottom(room, room.height * 0.34, -2), small, "center")
    frame.text(label, room, style, "left" if setting.is_starry else "center")
    name, note = spell(name_of("skill", skill)), spell(note_on("skill", skill))
    frame.explain(icon, words("party.about", name=name, note=note))
    if level:
        _draw_pill(frame, (icon.left + icon.width // 5, place.top + 6), f"+{level}", theme.YELLOW)
    elif option and is_out:
        frame.art("props/lock", centered(icon, icon.width * 0.6).move_to(topleft=place.topleft))
    if option:
        picking.mark(frame, option, place)
        if frame.focus and not is_out:
            picking.show_key(frame, option, place.move(-16, -4).topright)


def _draw_chance(frame: Frame, room: Rect, icon: Rect, chance: float) -> None:
    """Take a row of `room` for a meter, or if it is cramped, label the icon."""
    text = words("sheets.skill.chance", n=percent(chance))
    if room.height < 58:
        _draw_pill(frame, (icon.centerx + 2, room.bottom - 7), text, MOOD_COLORS[mood_of(chance)])
        return
    room.height -= (height := max(20, frame.m.px(24))) + 3
    meter = Rect(room.left + 3, room.bottom, room.width - 8, height)
    chance_meter(frame, meter, chance)
    frame.line(text, meter, _in_pixels(frame, theme.LABEL, height * 0.75), "center")


def _draw_pill(frame: Frame, middle: tuple[int, int], text: str, fill: str) -> None:
    height = max(17, frame.m.px(26))
    pill = Rect(0, 0, height * (0.45 + 0.58 * len(text)), height).move_to(center=middle)
    frame.panel(pill, fill, theme.INK, 99, 1.5)
    frame.line(text, pill, _in_pixels(frame, theme.LABEL, height * 0.7), "center")
