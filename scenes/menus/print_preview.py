"""The Print dialog's look at one page of a kit, or at how far it has got."""

import pygame
from pygame import Rect, Surface

from scenes import theme
from scenes.menus.page_turner import page_turner
from scenes.menus.print_job import Preview, PrintJob
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom


class PrintPreview:
    def __init__(self, job: PrintJob) -> None:
        self._job = job
        self.page = 0

    def turn(self, by: int) -> None:
        if pdf := self._job.pdf:
            self.page = (self.page + by) % pdf.pages

    def compose(self, frame: Frame, area: Rect) -> bool:
        """Say whether the page is still to come."""
        m, pdf = frame.m, self._job.pdf
        row = take_bottom(area, m.target, m.px(10))
        frame.panel(area, theme.WOOD, theme.INK)
        room = inset(area, m.px(12))
        if pdf is None:
            self._compose_progress(frame, centered(room, room.width, m.roomy(150)))
            return False
        self.page = min(self.page, pdf.pages - 1)
        if preview := self._job.preview(self.page, room.size):
            frame.panel(centered(room, *preview.size), theme.WHITE, radius=1, has_shadow=True)
            frame.center(_surface(preview), room.center)
        style = theme.HEADING.sized(23)
        page_turner(frame, row, self.page, pdf.pages, self.turn, style, is_endless=True)
        return preview is None

    def _compose_progress(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        frame.panel(area, theme.PAPER, has_shadow=True)
        room = inset(area, m.px(16))
        if self._job.is_busy:
            bar = take_bottom(room, m.px(26), m.px(8))
            frame.panel(bar, theme.INSET, theme.INK, 99)
            bar.width = max(bar.height, round(bar.width * round(self._job.progress, 1)))
            frame.panel(bar, theme.YELLOW, theme.INK, 99)
        frame.text(self._job.why_no_pdf, room, theme.HEADING, "center", may_clip=True)


@cached(1)
def _surface(preview: Preview) -> Surface:
    return pygame.image.frombytes(preview.pixels, preview.size, "RGB").convert()
