"""The bag of tiles, and in its place, once it is empty, a note of what to do next."""

from functools import partial

from pygame import Rect

from game.bag_of_dungeon.state import COUNTDOWN
from scenes import theme
from scenes.bag_of_dungeon.advice import Goal, goal_of
from scenes.bag_of_dungeon.laying import Laying
from scenes.bag_of_dungeon.wording import words
from scenes.widgets import shapes
from scenes.widgets.buttons import raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target

_STRING = "".join(
    f'<path d="M6 12Q50 -2 90 28" {shapes.paint("", color, width)}/>'
    for color, width in ((theme.INK, 10), (theme.PALE_WOOD, 5))
)


def compose_bag_corner(frame: Frame, area: Rect, laying: Laying) -> None:
    m, view = frame.m, laying.view
    is_closing = view.round and view.rounds_left <= COUNTDOWN and not view.ring_left_in
    countdown = take_bottom(area, m.line(18) + m.px(10), m.px(4)) if is_closing else None
    if view.tiles_left or not view.tiles:
        _compose_bag(frame, area, laying)
    else:
        goal = goal_of(view)
        laying.table.spots["bag"] = centered(area, area.height)
        if goal.cell:
            show, tip = partial(laying.mat.show, goal.cell), words("board.bag.show")
            area = raised(frame, Target("goal", area, show, tip=tip))
        frame.still(_draw_goal, area, goal)
        if frame.focus == "goal":
            frame.ring(area)
    if countdown:
        text = words(f"board.bag.countdown.{view.mode}", n=view.rounds_left)
        style = theme.LABEL.colored(theme.WHITE)
        tag(frame, text, countdown.center, "props/icon-hourglass", fill=theme.RED, style=style)


def _compose_bag(frame: Frame, area: Rect, laying: Laying) -> None:
    table, view = laying.table, laying.view
    side = round(min(area.height * 1.08, area.width * 0.68))
    bag = table.spots["bag"] = Rect(0, 0, side, side).move_to(midleft=area.midleft)
    request = laying.choice_of("turn")
    draw = request.offer("draw") if request else None
    if target := draw and table.option_target(draw, area):
        target.tip = words("board.bag.tip")
        target.grab = None if target.reason else laying.pull
        bag = bag.move(0, raised(frame, target).top - area.top)
        if not target.reason:
            frame.panel(centered(bag, side * 0.9), theme.PALE_YELLOW, theme.YELLOW, 999, 6)
        if frame.focus == target.id:
            frame.ring(inset(area, frame.m.px(4)))
    frame.sticker("bag/bag", bag.move(table.motions.shake("bag", frame.m.px(9)), 0))
    label = Rect(0, 0, area.width * 0.41, min(area.height * 0.8, frame.m.roomy(112)))
    label.midright = area.move(0, area.height * 0.08).midright
    count = view.tiles_left if view.tiles else len(view.tile_bag)
    caption = words("board.bag.hidden" if view.is_postal else "board.bag.left", n=count)
    frame.still(_draw_count, label, count, caption)
    string = Rect(0, 0, side * 0.36, side * 0.144)
    string.bottomright = label.move(frame.m.px(22), frame.m.px(20)).topleft
    frame.put(shapes.shape(_STRING, string.size, (0, 0, 100, 40)), string.topleft)
    if not target:
        frame.explain(area, words(f"board.bag.about.{view.mode}"))


def _draw_count(frame: Frame, area: Rect, count: int, caption: str) -> None:
    with frame.warped(frame.tilt(2)):
        frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
        room = inset(area, frame.m.px(6), frame.m.px(10))
        under = take_bottom(room, frame.m.line(18))
        frame.line(caption, under, theme.LABEL.colored(theme.QUIET), "center")
        frame.line(str(count), room, theme.TITLE.sized(50), "center")


def _draw_goal(frame: Frame, area: Rect, goal: Goal) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, theme.INK, has_shadow=True)
    room = inset(area, m.px(10))
    picture = take_left(room, room.width * 0.38, m.px(10))
    frame.panel(picture, theme.PALE_YELLOW, radius=10)
    is_overlay = "overlay" in goal.art  # drawn with a tile's margin around it
    frame.art(goal.art, centered(picture, min(picture.size) * (1.4 if is_overlay else 0.92)))
    frame.line(words("board.bag.next"), take_top(room, m.line(16)), theme.CAPTION)
    frame.text(goal.text, room, theme.HEADING.sized(25))
