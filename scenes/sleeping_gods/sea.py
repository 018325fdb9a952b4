"""The atlas: one page for exploring, and all of them for sailing."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from game.engine.events import Chose, Event
from game.engine.options import target_in
from game.engine.requests import Choose, Request
from game.sleeping_gods.atlas import Region, regions, regions_by_cell
from game.sleeping_gods.chart import berth_box, place_boxes
from game.sleeping_gods.events import Opened, Sailed
from game.sleeping_gods.state import SEA
from scenes import theme
from scenes.sleeping_gods.atlas_pages import AtlasPages
from scenes.sleeping_gods.atlas_zoom import ZOOM, ZOOM_SECONDS, Zoom
from scenes.sleeping_gods.log.entries import compose_heading_for
from scenes.sleeping_gods.marks import light_up
from scenes.sleeping_gods.page_edges import compose_edges
from scenes.sleeping_gods.part import CREW_PIECE, NIGHT, SHIP_PIECE, Spread, take_paper
from scenes.sleeping_gods.region_tips import region_tip
from scenes.sleeping_gods.wording import words
from scenes.table.carrying import Piece
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, reachable
from scenes.widgets.targets import Target

SAIL_SECONDS = 0.45


class Sea(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.heading = ""  # the region that the players are making for
        self._is_wide = False  # once the atlas is spread out, it stays so until the ship is there

    @property
    def is_open(self) -> bool:
        return self.view.page == SEA

    def react(self, event: Event) -> float:
        if isinstance(event, Sailed):
            return self._sail(event)
        if isinstance(event, Chose) and event.option.verb == "go":
            self.heading = target_in(event.option.id)
        elif isinstance(event, Chose) and event.option.verb in ("travel", "back", "stay"):
            self._is_wide, self.heading = False, ""
        elif isinstance(event, Opened):
            self._is_wide, self.heading = False, ""
            self.table.motions.place(ZOOM, Vector2())
        return 0

    def _sail(self, event: Sailed) -> float:
        """A ship that was put down where it is going, or that moves unseen, doesn't glide."""
        motions, is_there = self.table.motions, event.region == self.heading
        if not self.is_open or (is_there and self.table.hand.catch_drop()):
            motions.place(SHIP_PIECE, Vector2(regions(self.view.mode)[event.region].cell))
        self.heading = "" if is_there else self.heading
        self._is_wide |= (
            event.is_jump or regions(self.view.mode)[event.region].page != self.view.here.page
        )
        motions.sound("whoosh")
        return SAIL_SECONDS * (2 if event.is_jump or is_there else 1.1)

    def instruction(self, request: Request) -> str:
        if request.topic == "helmsman" and self.presenter.fate.is_sure_to_arrive:
            return words("table.do.sure")
        is_ours = isinstance(request, Choose) and request.topic in ("action", "sail", "helmsman")
        return words(f"table.do.{request.topic}", n=self.view.actions) if is_ours else ""

    def compose(self, frame: Frame, area: Rect) -> None:
        view, held = self.view, self.table.during_drag
        if self.table.choice and self.table.choice.topic == "action":
            self._is_wide, self.heading = False, ""
        paper = take_paper(frame, area, 0.28)
        self._is_wide |= self._needs_every_page
        self._compose_chart(frame, area)
        compose_fate = partial(self.presenter.fate.compose, frame, paper, ("go",))
        if view.challenge and self.table.hand.holds(SHIP_PIECE):
            held.compose(frame, "fate", compose_fate)
        elif view.challenge:  # its odds follow a crew member who is carried
            compose_fate()
        else:
            held.compose(frame, "desk", lambda: self._compose_desk(frame, paper))

    def _compose_chart(self, frame: Frame, area: Rect) -> None:
        """While the atlas zooms, its targets are already where they will end up."""
        view, first = self.view, len(frame.layers)
        laid_out = partial(AtlasPages, area=inset(area, frame.m.px(12)), gap=frame.m.px(6))
        is_wide = self._is_wide and len(view.voyage.pages) > 1
        atlas = laid_out(view.voyage.pages if is_wide else (view.here.page,))
        self.table.during_drag.compose(
            frame, "atlas", lambda: self._compose_atlas(frame, atlas, area)
        )
        self._compose_course(frame, atlas)
        wideness = self.table.motions.glide(ZOOM, Vector2(is_wide, 0), ZOOM_SECONDS).x
        if wideness == is_wide:
            self._compose_ship(frame, atlas, self._ship_on(atlas))
            return
        del frame.layers[first:]
        wide = laid_out(view.voyage.pages)
        zoom = Zoom(laid_out((view.here.page,)), wide, wideness)
        zoom.compose(frame)
        self._compose_ship(frame, atlas, zoom.locate(self._ship_on(wide)))

    @property
    def _needs_every_page(self) -> bool:
        """A trip within one page is made without zooming out."""
        view, goal = self.view, regions(self.view.mode).get(self.heading)
        is_local = goal is not None and goal.page == view.here.page
        return self.topic in ("sail", "tow") or (view.challenge is not None and not is_local)

    def _compose_desk(self, frame: Frame, paper: Rect) -> None:
        if (spare := self.presenter.desk.compose(frame, paper, self._on_map)).height:
            compose_heading_for(frame, spare, self.view)

    @property
    def _on_map(self) -> tuple[str, ...]:
        """What isn't to be had here needs no card, and the ship itself is the way to sail."""
        request = self.shown
        return ("go", *(it.verb for it in (request.barred if request else ()) if ":" not in it.id))

    def _compose_atlas(self, frame: Frame, atlas: AtlasPages, area: Rect) -> None:
        cover = atlas.area.inflate(2 * frame.m.px(12), 2 * frame.m.px(12))
        frame.panel(cover, NIGHT, theme.INK, 16, has_shadow=True)
        atlas.compose(frame, self.view, self.table.sitting.drawings)
        for region in atlas.regions:
            self._compose_region(frame, atlas, region)
        if self.choice_of("action"):
            compose_edges(frame, self, atlas.area, area, self._head_for)
            for key, box in place_boxes(self.view.here).items():
                place = atlas.locate(self.view.here, box)
                if target := self.shortcut_to(self.offer(f"explore:{key}"), f"place:{key}", place):
                    target.tip = words("table.explore")
                    frame.add(target)
        elif self.choice_of("helmsman"):
            steer = Target("wheel", atlas.area, self.presenter.fate.drop_crew, accepts=CREW_PIECE)
            if self.table.hand.is_dragging:
                frame.add(steer)

    def _compose_region(self, frame: Frame, atlas: AtlasPages, region: Region) -> None:
        area, tip = atlas.locate(region), region_tip(self, region)
        option = self.offer(f"go:{region.id}")
        target = self.target_of(option, reachable(area), tip)
        if option and option.reason:
            frame.panel(area, NIGHT, radius=0, opacity=0.27)
        elif option:
            light_up(frame, inset(area, 1))
        elif region is self.view.here and self.topic == "action":
            frame.panel(inset(area, 2), "", theme.YELLOW, 8, 5)
        if target is None and self.choice_of("action", "helmsman") and region is not self.view.here:
            target = Target(
                f"region:{region.id}", area, partial(self._head_for, region.id), tip=tip
            )
            target.is_focusable = False
        if target is None:
            frame.explain(area, tip)
            return
        target.accepts = SHIP_PIECE
        frame.add(target)
        if frame.focus == target.id:
            frame.ring(inset(area, frame.ring_reach), 6)

    def _head_for(self, region_id: str) -> None:
        if self.choice_of("action"):
            self.table.answer("travel")
        self.heading = region_id

    def _compose_course(self, frame: Frame, atlas: AtlasPages) -> None:
        """Dot the way to the region under the ship or the pointer."""
        view, hand = self.view, self.table.hand
        if self.heading and (goal := regions(view.mode)[self.heading]).page in atlas.pages:
            frame.sticker("props/flag", atlas.locate(goal, berth_box(goal)))
        for target in frame.targets:
            is_over = hand.holds(SHIP_PIECE) and hand.is_over(target)
            if target.accepts != SHIP_PIECE or target.reason:
                continue
            if is_over:
                frame.ring(inset(target.area, frame.ring_reach), 6)
            option = self.offer(target.id.partition("/")[2])
            if option and (is_over or target.id in (frame.hover, frame.focus)):
                stops = [view.here, *map(regions_by_cell(view.mode).__getitem__, option.path)]
                points = [Vector2(atlas.locate(it, berth_box(it)).center) for it in stops]
                for start, end in pairwise(points):
                    for step in range(1, 5):
                        dot = Rect(0, 0, *[frame.m.px(13)] * 2).move_to(
                            center=start.lerp(end, step / 4)
                        )
                        frame.panel(dot, theme.RED, theme.WHITE, 99, 2)

    def _ship_on(self, atlas: AtlasPages) -> Vector2:
        here = self.view.here
        to_go = self.table.motions.glide(SHIP_PIECE, Vector2(here.cell), SAIL_SECONDS) - here.cell
        return atlas.locate(here, berth_box(here)).center + to_go * atlas.side

    def _compose_ship(self, frame: Frame, atlas: AtlasPages, at: Vector2) -> None:
        table, view = self.table, self.view
        berth = atlas.locate(view.here, berth_box(view.here))
        size = Vector2(berth.size) * max(1, frame.m.px(86) / berth.width)
        cutout = pictures.cut_picture("gods/ship", (round(size.x), round(size.y)))
        piece = Piece(SHIP_PIECE, SHIP_PIECE, cutout, at, words("table.stray.ship"))
        if self.choice_of("action", "sail", "tow"):
            target = table.hand.target_for(piece, reachable(Rect((0, 0), size).move_to(center=at)))
            target.tip = words("table.ship")
            frame.add(target)
        table.hand.show(frame, piece)
        for sailor in map(view.crew.__getitem__, view.challenge.crew if view.challenge else ()):
            side = round(size.y * 0.55)
            if not table.hand.holds(SHIP_PIECE):
                frame.center(
                    face(self.look(sailor), side, self.color(sailor), side), at - size * 0.4
                )
