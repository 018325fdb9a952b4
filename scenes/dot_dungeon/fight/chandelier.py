"""The chandelier: it hangs over the mobs until someone has a shot at it."""

from pygame import Rect, Vector2

from scenes import theme
from scenes.dot_dungeon.fight.staging import HERO
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.effects import pop_up
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import cut_picture, turned

ART, SPOT = "dot/act-chandelier", ("chandelier", 0)
FALL_SECONDS, REST_SECONDS = 0.35, 0.45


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
        if target and not target.reason:
            frame.panel(place, theme.YELLOW, theme.INK, 999, opacity=0.85)
        chain = Rect(0, ceiling, max(5, m.px(8)), place.top - ceiling + place.height // 5)
        frame.panel(chain.move_to(centerx=place.centerx), theme.METAL, theme.INK, 3, 2)
        frame.sticker(ART, place)

    def let_go(self, has_fallen: bool, floor: int) -> float:
        """Drop it, or haul it out of reach. Give the seconds until it lands."""
        spots, motions = self.table.spots, self.table.motions
        seconds = FALL_SECONDS + REST_SECONDS

        def draw(frame: Frame, progress: float) -> None:
            if (place := spots.get(SPOT)) is None:
                return
            fallen = min(1, progress * seconds / FALL_SECONDS)
            way = floor - place.bottom if has_fallen else -place.bottom
            at = Vector2(place.center) + Vector2(0, way * fallen**2)
            image = cut_picture(ART, place.size).image
            frame.center(turned(image, 6 * round(4 * fallen), 1.4 if has_fallen else 1), at)

        motions.fly(seconds, draw)
        motions.sound("hit" if has_fallen else "whoosh", FALL_SECONDS * has_fallen)
        text = words("fight.pop.crash" if has_fallen else "fight.pop.missed")
        pop_up(motions, text, lambda: spots.get(SPOT), is_good=has_fallen)
        return FALL_SECONDS
