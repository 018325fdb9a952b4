"""Each player's command and ability cards. A card is dragged onto a crew member to equip it."""

from functools import partial

from pygame import Rect, Vector2

from game.engine.events import Event
from game.engine.requests import Choose
from game.sleeping_gods.cast import ability_deck
from game.sleeping_gods.crew_events import Activated, CardDrawn, Cleared, CommandChanged, card_name
from game.sleeping_gods.hands import EQUIP_COST
from game.sleeping_gods.state import HAND_LIMIT, Player
from game.sleeping_gods.traits import icon_of
from scenes import theme
from scenes.sleeping_gods.desk import is_on_desk
from scenes.sleeping_gods.marks import icon_and_number, team_mark
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.side.crew import CARD_PIECE
from scenes.sleeping_gods.wording import words
from scenes.table.carrying import Piece
from scenes.table.effects import pop_up, send_art
from scenes.table.figures import face
from scenes.widgets.buttons import raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_left, take_right
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Gesture, Target


class Hands(Part):
    def react(self, event: Event) -> float:
        motions, spots = self.table.motions, self.table.spots
        match event:
            case CommandChanged():
                spot = partial(spots.get, ("command-change", event.seat))
                pop_up(motions, f"{event.by:+}", spot, "gods/command", is_good=event.by > 0)
            case Activated():
                start, end = (("command", event.seat), ("power", event.source))
                send_art(
                    motions, "gods/command", partial(spots.get, start), partial(spots.get, end)
                )
                return 0.4
            case Cleared():
                spot = partial(spots.get, ("power", event.source))
                pop_up(motions, words("table.ready"), spot, is_good=True)
            case CardDrawn():
                motions.sound("deal")
                motions.start(("card", event.card), 0.3)
            case _:
                return 0
        return 0.2

    def height(self, m: theme.Metrics) -> int:
        return len(self.view.players) * (m.target + 2 * m.px(3))

    def compose(self, frame: Frame, area: Rect) -> None:
        players = self.view.players
        for seat, row in enumerate(rows(area, len(players), frame.m.px(2)) if players else ()):
            self._compose_player(frame, row, seat, players[seat])

    def _compose_player(self, frame: Frame, row: Rect, seat: int, player: Player) -> None:
        m, view, color = frame.m, self.view, theme.seat_color(seat)
        asked = self.shown.seat if view.fight and self.shown else None
        is_active = seat == (view.active if asked is None else asked)
        fill = theme.mix(color, theme.WHITE, 0.55) if is_active else theme.PAPER
        frame.panel(row, fill, theme.INK, 12, 4 if is_active else 2, has_shadow=True)
        room = inset(row, m.px(4), 0)
        cards = centered(take_right(room, HAND_LIMIT * m.target), HAND_LIMIT * m.target, m.target)
        name = self.table.spell(view.name_of(seat))
        tip = words("table.player", name=name, n=player.command, supply=view.supply)
        frame.explain(room, tip)
        side = min(room.height - m.px(10), round(room.width * 0.46))
        lead = self.look(view.crew[player.lead])
        frame.center(face(lead, side, color, side), take_left(room, side).center)
        icon_and_number(frame, inset(room, 1, m.px(10)), "gods/command", str(player.command), 26)
        if view.players[1:]:
            team_mark(frame, (row.left + m.px(4), row.top + m.px(8)), seat)
        self.table.spots["command", seat] = room
        # A change floats upward, and must end on this player's row, not on the one above.
        self.table.spots["command-change", seat] = room.move(room.width, m.px(38))
        for card, place in zip(player.hand[::-1], columns(cards, HAND_LIMIT)[::-1], strict=False):
            self._compose_card(frame, place, card)

    def _compose_card(self, frame: Frame, area: Rect, card: int) -> None:
        table, name, asked = self.table, f"card:{card}", self.table.asked
        option = self.offer(f"equip:{card}", f"boost:{card}", f"discard:{card}")
        tip = words("table.card", card=table.spell(card_name(card)), n=EQUIP_COST)
        is_twin = option and isinstance(asked, Choose) and is_on_desk(self.view, asked, option)
        target = self.shortcut_to(option, name, area) if is_twin else self.target_of(option, area)
        target = target or Target(name, area, is_focusable=False)
        target.tip, target.reason = tip, target.reason and f"{tip} {target.reason}"
        is_live = option is not None and not option.reason
        if option and is_live and option.verb == "equip" and asked:
            target.grab = partial(self._grab, option.id, card, area)
        place = inset(raised(frame, target), frame.m.px(5), frame.m.px(1))
        flip = table.motions.progress(("card", card))
        if not table.hand.holds(f"equip:{card}"):
            with frame.warped(squeeze=1 if flip is None else max(0.05, flip)):
                frame.still(draw_small_card, place, card, is_live)
        if frame.focus == target.id:
            frame.ring(place.inflate(-4, -4), 6)

    def _grab(self, option_id: str, card: int, area: Rect, at: Vector2) -> Gesture | None:
        cutout = cut_picture(icon_of(ability_deck()[card].skill), area.size)
        piece = Piece(
            option_id, CARD_PIECE, cutout, Vector2(area.center), words("table.stray.card")
        )
        grab = self.table.hand.target_for(piece, area).grab
        return grab(at) if grab else None


def draw_small_card(frame: Frame, area: Rect, card: int, is_live: bool) -> None:
    fill, edge = (theme.PALE_YELLOW, theme.INK) if is_live else (theme.WHITE, theme.METAL)
    frame.panel(area, fill, edge, 7, 4 if is_live else 2)
    frame.art(icon_of(ability_deck()[card].skill), centered(area, area.width * 0.84))
