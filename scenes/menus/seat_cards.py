"""The cards of party setup: a hero on each, with a name, and who plays it."""

from functools import partial

from pygame import Rect

from game.album import AlbumHero
from scenes import routes, theme
from scenes.menus.lineup import Kind, Lineup, Seat
from scenes.packs_in_use import has_packs
from scenes.scene import Scene
from scenes.table.figures import figure
from scenes.table.presenter import Stat
from scenes.widgets.buttons import button, button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left, take_right
from scenes.widgets.targets import Target
from scenes.widgets.text import text_width
from scenes.wording import ui

_GAP = 7
_ICONS: dict[Kind, str] = {"ready": "person", "own": "pencil", "album": "album", "bot": "bot"}


class SeatCards:
    def __init__(self, scene: Scene, lineup: Lineup) -> None:
        self._scene, self._lineup = scene, lineup

    def _swap_figure(self, seat: Seat, by: int) -> None:
        self._lineup.swap_figure(seat, by)
        self._scene.app.speaker.play("flip")

    def _set_kind(self, seat: Seat, kind: Kind) -> None:
        def pick(hero: AlbumHero) -> None:
            seat.kind, seat.from_album = "album", hero

        if kind == "album":
            routes.to_album(self._scene.app, pick)
        else:
            seat.kind = kind

    def _label(self, kind: Kind) -> str:
        screens = self._lineup.screens
        if kind == "ready" and not screens.has_own_heroes:
            return ui("setup.person")
        return ui(f"{screens.seat_words if kind in ('ready', 'own') else 'setup'}.{kind}")

    def compose(self, frame: Frame, area: Rect, index: int) -> None:
        m, seat, gap = frame.m, self._lineup.seats[index], frame.m.px(_GAP)
        frame.panel(area, theme.PAPER, theme.INK, 18, has_shadow=True)
        room = inset(area, m.px(10))
        labels = {kind: self._label(kind) for kind in self._lineup.kinds}
        across = 2 if _fit_side_by_side(frame, list(labels.values()), room.width) else 1
        height = max(m.target, m.roomy(60)) if across == 2 else m.target
        kinds = take_bottom(room, len(labels) // across * (height + gap) - gap, 2 * gap)
        if seat.kind in ("ready", "bot"):
            _compose_facts(frame, room, seat)
        name = take_bottom(room, m.target, gap)
        _compose_picture(frame, area, room, index, seat)
        if seat.kind == "own":
            note = ui(f"{self._lineup.screens.seat_words}.own-note")
            frame.text(note, name, theme.ASIDE, "center")
        elif seat.kind == "album" and seat.from_album:
            frame.name(seat.from_album.name, name, theme.HEADING, "center")
        else:
            self._compose_arrows(frame, room, index)
            self._compose_name(frame, name, index)
        self._compose_kinds(frame, grid(kinds, len(labels), across, m.px(5)), labels, index)
        if len(self._lineup.seats) > self._lineup.game.players[0]:
            self._compose_removal(frame, area.move(-gap // 2, gap // 2).topright, index)

    def _compose_arrows(self, frame: Frame, picture: Rect, index: int) -> None:
        side, inside = frame.m.target, inset(picture, 3)
        for by, turn, corner in ((-1, 180, "bottomleft"), (1, 0, "bottomright")):
            place = Rect(0, 0, side, side).move_to(**{corner: getattr(inside, corner)})
            swap = partial(self._swap_figure, self._lineup.seats[index], by)
            target = Target(f"figure:{index}:{by}", place, swap, tip=ui("setup.another"))
            button(frame, target, icon="props/icon-arrow", icon_turn=turn)

    def _compose_name(self, frame: Frame, area: Rect, index: int) -> None:
        seat, dice = self._lineup.seats[index], take_right(area, frame.m.target, frame.m.px(5))
        seat.name.placeholder = seat.figure.name
        seat.name.compose(frame, area, on_enter=partial(self._scene.focus.show, "start"))
        rename = partial(self._lineup.rename, seat)
        target = Target(f"rename:{index}", dice, rename, tip=ui("naming.surprise"))
        button(frame, target, icon="props/icon-dice")

    def _compose_kinds(
        self, frame: Frame, places: list[Rect], labels: dict[Kind, str], index: int
    ) -> None:
        m, seat, style = frame.m, self._lineup.seats[index], theme.LABEL.sized(17)
        side, width = m.px(32), places[0].width - 2 * m.px(5)
        has_icons = side + _widest_word(frame, list(labels.values())) + m.px(3) <= width
        for (kind, label), place in zip(labels.items(), places, strict=True):
            target = Target(f"kind:{index}:{kind}", place, partial(self._set_kind, seat, kind))
            face = button_face(
                frame, target, theme.PALE_YELLOW if seat.kind == kind else theme.WHITE
            )
            room = inset(face, m.px(5), m.px(2))
            if has_icons:
                frame.art(f"props/icon-{_ICONS[kind]}", take_left(room, side, m.px(3)))
            if text_width(label, style.face, m.smallest_font) > room.width:
                label = label.replace("-", "- ")  # so that it can wrap there
            frame.text(label, room, style, "center")
            if seat.kind == kind:
                tick(frame, (place.right - m.px(6), place.top + m.px(2)), 24)

    def _compose_removal(self, frame: Frame, corner: tuple[int, int], index: int) -> None:
        lineup = self._lineup
        place = Rect(0, 0, frame.m.target, frame.m.target).move_to(topright=corner)
        remove = partial(lineup.seats.remove, lineup.seats[index])
        target = Target(f"remove:{index}", place, remove, is_final=True)
        if len(lineup.seats) <= (least := lineup.players[0]):
            target.reason = ui("setup.too-few", mode=lineup.title_of(lineup.mode), n=least)
        else:
            target.tip = ui("setup.remove")
        button(frame, target, icon="props/icon-cross")


def compose_empty_seat(frame: Frame, target: Target) -> None:
    room = inset(button_face(frame, target, theme.CREAM, 18), frame.m.px(16))
    frame.text(ui("setup.add"), take_bottom(room, room.height * 0.34), theme.HEADING, "center")
    frame.art("props/icon-plus", centered(room, min(room.size) * 0.7))


def _widest_word(frame: Frame, labels: list[str]) -> int:
    words = " ".join(labels).replace("-", "- ").split()
    return max(text_width(word, theme.LABEL.face, frame.m.smallest_font) for word in words)


def _fit_side_by_side(frame: Frame, labels: list[str], width: int) -> bool:
    """Each label has two lines of half the width."""
    m = frame.m
    room = (width - m.px(5)) // 2 - 2 * m.px(5)
    longest = max(text_width(label, theme.LABEL.face, m.smallest_font) for label in labels)
    return _widest_word(frame, labels) <= room and longest <= 1.7 * room


def _compose_facts(frame: Frame, room: Rect, seat: Seat) -> None:
    m, note = frame.m, seat.figure.note
    if note:
        place = take_bottom(room, 2.6 * m.line(18), m.px(_GAP))
        frame.text(note, place, theme.NOTE, "center", may_clip=has_packs())
        if has_packs():  # then it may have been cut short
            frame.explain(place, note)
    if seat.figure.stats:
        row = take_bottom(room, m.line(20) + m.px(6), m.px(_GAP))
        _compose_stats(frame, row, seat.figure.stats)


def _compose_picture(frame: Frame, card: Rect, area: Rect, index: int, seat: Seat) -> None:
    color = theme.seat_color(index)
    frame.panel(area, theme.mix(color, theme.WHITE, 0.5), radius=12)
    glow = centered(area, min(area.size) * 0.8)
    frame.panel(glow, theme.mix(color, theme.WHITE, 0.7), radius=400)
    height = round(min(area.height * 0.8, area.width * (0.8 if seat.look.gear else 1.05)))
    with frame.clipped(card):
        frame.piece(figure(seat.look, height, color), (area.centerx, area.centery + height * 0.44))
    if seat.kind == "bot":
        badge = centered(area, frame.m.target).move_to(topleft=area.topleft)
        frame.panel(badge, theme.WHITE, theme.INK, 99)
        frame.art("props/icon-bot", centered(badge, badge.width * 0.68), tip=ui("setup.bot-plays"))


def _compose_stats(frame: Frame, area: Rect, stats: tuple[Stat, ...]) -> None:
    """Share the row out by how wide each number is."""
    style, gap, room = theme.HEADING.sized(20), frame.m.px(4), area.copy()
    side = min(area.height - gap, area.width // 9)
    needs = [side + frame.width_of(stat.value, style) for stat in stats]
    spare = (area.width - gap * (len(stats) - 1) - sum(needs)) // len(stats)
    for stat, need in zip(stats, needs, strict=True):
        place = take_left(room, need + spare, gap)
        frame.panel(place, theme.INSET, radius=10)
        inner = centered(place, min(place.width, need + gap), place.height)
        frame.art(stat.icon, centered(take_left(inner, side), side))
        frame.line(stat.value, inner, style, "right")
        frame.explain(place, stat.name)
