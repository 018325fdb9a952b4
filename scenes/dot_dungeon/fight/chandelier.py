"""The chandelier: it hangs over the mobs until someone has a shot at it."""

from pygame import Rect, Vector2

from scenes import theme
from scenes.dot_dungeon.fight.staging import HERO
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.effects import pop_up
from scenes.widgets.frame import Frame
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture, turned
from scenes.widgets.targets import Target

ART, SPOT = "dot/stage-chandelier", ("chandelier", 0)
FALL_SECONDS, REST_SECONDS, SWING_SECONDS = 0.35, 0.45, 0.8


class Chandelier(Part):
    def compose(self, frame: Frame, place: Rect, ceiling: int) -> None:
        table, m = self.table, frame.m
        table.spots[SPOT] = place
        request = self.choice_of("turn")
        option = request.offer("chandelier") if request else None
        target = table.option_target(option, place) if option else None
        if target:
            target.accepts, target.number = HERO, 0
            frame.add(target)
        elif request:
            why = words("fight.chandelier.idle")
            frame.add(Target(SPOT[0], place, reason=why, accepts=HERO, is_focusable=False))
        if target and not target.reason:
            frame.panel(place, theme.YELLOW, theme.INK, 999, opacity=0.7)
        chain = Rect(0, ceiling, max(5, m.px(8)), place.top - ceiling + place.height // 10)
        frame.panel(chain.move_to(centerx=place.centerx), theme.METAL, theme.INK, 3, 2)
        frame.sticker(ART, place.move(table.motions.shake(SPOT, m.px(26)), 0))
        if target and not target.reason:
            tag(frame, words("fight.chandelier.call"), place.midbottom, style=theme.LABEL.sized(15))

    def swing(self) -> float:
        self.table.motions.start(SPOT, SWING_SECONDS)
        self._exclaim("missed", "knock-hard-2", 0)
        return SWING_SECONDS / 2

    def fall(self, floor: int) -> float:
        """Give the seconds until it lands."""
        seconds = FALL_SECONDS + REST_SECONDS

        def draw(frame: Frame, progress: float) -> None:
            if (place := self.table.spots.get(SPOT)) is None:
                return
            fallen = min(1, progress * seconds / FALL_SECONDS)
            at = Vector2(place.center) + Vector2(0, (floor - place.bottom) * fallen**2)
            step = round(4 * fallen)
            frame.center(turned(cut_picture(ART, place.size).image, 4 * step, 1 + step / 10), at)

        self.table.motions.fly(seconds, draw)
        self._exclaim("crash", "hit", FALL_SECONDS)
        return FALL_SECONDS

    def _exclaim(self, key: str, sound: str, delay: float) -> None:
        def spot() -> Rect | None:
            place = self.table.spots.get(SPOT)
            return place and place.move(0, place.height)

        self.table.motions.sound(sound, delay)
        pop_up(self.table.motions, words(f"fight.pop.{key}"), spot, is_good=key == "crash")
