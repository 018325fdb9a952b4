"""Make a kit and its page previews in the background."""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import BadFile, BadInput, os_cause
from game.engine.storage import home, make_folder, write_whole
from printables.kits import Order, Pdf, file_name, make_pdf
from scenes.wording import ui


class Preview(NamedTuple):
    pixels: bytes  # RGB
    size: tuple[int, int]


class _Superseded(Exception):
    """The options changed while the kit was being made."""


class PrintJob:
    """Everything slow runs on one thread, as the PDF renderer can't be shared between threads."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._order: Order | None = None
        self._making: Future[Pdf] | None = None
        self._previewing: tuple[object, Future[Preview]] | None = None
        self.progress = 0.0

    def start(self, order: Order | None) -> None:
        self._order, self._previewing, self.progress = order, None, 0.0
        self._making = self._worker.submit(self._make, order) if order else None

    def halt(self) -> None:
        """Drop the order, and wait until the thread has stopped reading content."""
        self.start(None)
        self._worker.submit(lambda: None).result()

    def stop(self) -> None:
        self.start(None)
        self._worker.shutdown(cancel_futures=True)

    @property
    def is_busy(self) -> bool:
        waiting = self._making, self._previewing[1] if self._previewing else None
        return any(future and not future.done() for future in waiting)

    @property
    def pdf(self) -> Pdf | None:
        is_made = self._making and self._making.done() and not self.problem
        return self._making.result() if self._making and is_made else None

    @property
    def problem(self) -> str:
        error = self._making.exception() if self._making and self._making.done() else None
        return str(error) if isinstance(error, BadInput) else ""

    @property
    def why_no_pdf(self) -> str:
        return self.problem or ui("print.making" if self._order else "print.pick-something")

    def preview(self, page: int, box: tuple[int, int]) -> Preview | None:
        """Ask for a page, as large as fits the box. It is None until it is ready."""
        if (pdf := self.pdf) is None:
            return None
        if self._previewing is None or self._previewing[0] != (page, box):
            if self._previewing:
                self._previewing[1].cancel()
            self._previewing = (page, box), self._worker.submit(_render, pdf.data, page, box)
        return self._previewing[1].result() if self._previewing[1].done() else None

    def _make(self, order: Order) -> Pdf:
        def report(done: int, total: int) -> None:
            if order is not self._order:
                raise _Superseded
            self.progress = done / total

        return make_pdf(order, report)


def _render(data: bytes, index: int, box: tuple[int, int]) -> Preview:
    import pypdfium2

    document = pypdfium2.PdfDocument(data)
    try:
        page = document[index]
        width, height = page.get_size()
        image = page.render(scale=min(box[0] / width, box[1] / height)).to_pil().convert("RGB")
        return Preview(image.tobytes(), image.size)
    finally:
        document.close()


def save_pdf(order: Order, pdf: Pdf) -> Path:
    """Write a kit under a name of its own, as an earlier one may be open. Raises BadFile."""
    import platformdirs

    is_portable = os.environ.get("CUTOUT_QUEST_HOME")
    folder = (
        home() / "prints" if is_portable else platformdirs.user_documents_path() / "Cutout Quest"
    )
    make_folder(folder)
    first = folder / file_name(order)
    again = "-copy-" if first.stem[-1].isdigit() else "-"  # `turn-3-2` would read as a turn
    paths = (first.with_stem(f"{first.stem}{again}{n}") if n > 1 else first for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_whole(path, pdf.data)
    return path


def open_on_desktop(path: Path) -> None:
    """Hand a file or a folder to the system's own viewer. Raises BadFile."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, path.absolute()], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError as error:
        raise BadFile(ui("print.no-viewer", cause=os_cause(error))) from None
