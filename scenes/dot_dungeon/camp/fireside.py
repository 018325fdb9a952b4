"""The heroes round the fire, and the Rest Dice to hand them."""

from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon.market import why_not_for
from game.dot_dungeon.state import Hero
from game.engine.options import with_verb
from game.engine.requests import Choose, Option
from scenes import theme
from scenes.dot_dungeon.camp.stall import WARE, ware_in
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.questions import PRIZE
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.figures import figure
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.pictures import cut_picture, scenery
from scenes.widgets.targets import Target

REST_DIE, DIE_ART = "rest-die", "dot/rest-die"
FIRE = Rect(255, 280, 80, 80)  # in the scenery
MOST_DICE_SHOWN = 3


def stand_round(count: int, area: Rect, fire: int) -> list[Rect]:
    """Give each hero a place at the foot of an area, leaving a gap to see the fire through."""
    width = max(theme.SMALLEST_TARGET, min(area.width / (count + 0.7), area.width * 0.27))
    gap = max(0, min(width * 0.7, area.width - count * width))
    height, on_left = min(width * 1.45, area.height * 0.62), (count + 1) // 2
    left = max(area.left, min(fire - gap / 2 - on_left * width, area.right - count * width - gap))
    places = []
    for index in range(count):
        place = Rect(left + index * width + gap * (index >= on_left), 0, width, height)
        outward = abs(place.centerx - fire) / area.width
        places.append(place.move_to(bottom=area.bottom - height * (0.02 + outward**2 * 1.3)))
    return places


class Fireside(Part):
    def compose(self, frame: Frame, area: Rect) -> None:
        m, table = frame.m, self.table
        frame.panel(area, theme.PAPER, radius=16, has_shadow=True)
        picture = inset(area, m.px(7))
        night = scenery("dot/scene-camp", picture.size, m.px(11))
        frame.put(night.image, picture.topleft)
        fire = picture.left + night.locate(FIRE).centerx
        ground, count = inset(picture, m.px(4), m.px(10)), len(self.view.heroes)
        # Weapons are held out to the right.
        ground.width = min(ground.width, max(count * theme.SMALLEST_TARGET, ground.width * 0.91))
        places = stand_round(count, ground, fire)
        for hero, place in zip(self.view.heroes, places, strict=True):
            table.spots["figure", hero.seat] = place
            self._compose_hero(frame, hero, place)

    def _compose_hero(self, frame: Frame, hero: Hero, place: Rect) -> None:
        table, hand, m = self.table, self.table.hand, frame.m
        target = self._target(hero, place)
        is_open = target is not None and not target.reason
        if target:
            frame.add(target)
            self._offer_card(frame, hero, target)
        is_attended = target and (hand.is_over(target) or frame.hover == target.id)
        if is_open and hand.piece:
            frame.panel(place, theme.YELLOW, theme.INK, 30, opacity=0.95 if is_attended else 0.55)
        if target and frame.focus == target.id:
            frame.ring(place, 30)
        if look := table.look(hero.seat):
            rise = m.px(5) if is_open and is_attended else 0
            feet = place.centerx, place.bottom - place.height * 0.1 - rise
            frame.piece(figure(look, round(place.height * 0.92), theme.seat_color(hero.seat)), feet)

    def _target(self, hero: Hero, place: Rect) -> Target | None:
        table, request = self.table, self.choice_of("camp")
        if request is None:
            return self._pick(hero, place)
        if ware := request.offer(ware_in(table.hand.piece)):
            return self._customer(request, ware, hero, place)
        rest = request.offer(f"rest:{hero.seat}")
        if rest is None or (target := table.option_target(rest, place)) is None:
            return None
        target.accepts, target.number = REST_DIE, 0
        if not (rest.reason or table.hand.is_dragging):
            target.tip = f"{table.spell(rest.label)}\n{table.spell(rest.note or '')}"
        return target

    def _pick(self, hero: Hero, place: Rect) -> Target | None:
        """When the table is asked who gets a ware, a figure answers as well as a card."""
        request, option_id = self.choice_of("taker", "maker", "opener"), f"hero:{hero.seat}"
        if request is None or request.offer(option_id) is None:
            return None
        target = Target(f"customer:{hero.seat}", place, partial(self.table.answer, option_id))
        target.accepts, target.is_focusable, target.is_final = PRIZE, False, True
        return target

    def _customer(self, request: Choose, ware: Option, hero: Hero, place: Rect) -> Target:
        """Make a hero a place to put the ware that is in the hand."""
        table = self.table
        if ware.verb == "train":
            ware = request.offer(f"train:{hero.seat}") or ware
        reason = table.spell(ware.reason or why_not_for(self.view, ware, hero) or "")
        buy = partial(table.answer_then, ware.id, f"hero:{hero.seat}")
        return Target(f"customer:{hero.seat}", place, buy, reason, accepts=WARE, is_focusable=False)

    def _offer_card(self, frame: Frame, hero: Hero, figure: Target) -> None:
        """A hero's card takes whatever their figure does."""
        if self.table.hand.is_dragging and (card := self.table.spots.get(("card", hero.seat))):
            twin = Target(f"camper:{hero.seat}", card, figure.act, figure.reason)
            twin.accepts, twin.is_focusable = figure.accepts, False
            frame.add(twin)

    def compose_dice(self, frame: Frame, area: Rect) -> None:
        """Lay the Rest Dice on a mat. The top one can be picked up."""
        m, table, count = frame.m, self.table, self.view.rest_dice
        request = self.choice_of("camp")
        rests = with_verb(request.offers, "rest") if request else []
        is_wanted = any(it.reason is None for it in rests)
        frame.panel(
            area,
            theme.FELT,
            theme.YELLOW if is_wanted else theme.INK,
            14,
            4 if is_wanted else 2.5,
            has_shadow=True,
        )
        room, style = inset(area, m.px(10), m.px(4)), theme.HEADING.colored(theme.WHITE)
        side = min(room.height, round(room.width * 0.6))
        label = words("camp.rest-dice", n=count)
        is_worded = room.width - side * 1.5 - m.px(6) > frame.width_of(label, style.sized(17))
        pile = take_left(room, side * (1.5 if is_worded else 1), m.px(6))
        frame.line(label if is_worded else str(count), room, style, "center")
        shown = min(count, MOST_DICE_SHOWN if is_worded else 1)
        spots = [
            centered(pile, side).move(side * 0.12 * (shown - 1 - 2 * it), 0) for it in range(shown)
        ]
        cutout = cut_picture(DIE_ART, (side, side))
        if not spots:
            frame.art(DIE_ART, centered(pile, side), is_gray=True)
        for spot in spots[:-1]:
            frame.piece(cutout, spot.center)
        home = Vector2(spots[-1].center if spots else pile.center)
        piece = Piece(REST_DIE, REST_DIE, cutout, home, words("camp.stray.die"))
        if spots:
            table.hand.show(frame, piece)
        if is_wanted:
            target = table.hand.target_for(piece, area)
            target.tip = "" if table.hand.piece else words("camp.do.rest")
            frame.add(target)
        elif rests:
            reason = table.spell(rests[0].reason or "")
            frame.add(Target(REST_DIE, area, reason=reason, tip=reason, is_focusable=False))
