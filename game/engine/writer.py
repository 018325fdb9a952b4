"""Write files on another thread, so that no frame waits for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.engine.errors import BadFile

Job = Callable[[], None]


class Writer:
    """An unexpected error in a job is raised by the next `wait` or `check`."""

    def __init__(self) -> None:
        self._thread: ThreadPoolExecutor | None = None
        self._jobs: dict[Path, tuple[Future[None], Job]] = {}
        self._failures: dict[Path, str] = {}
        self._is_told = False
        self._errors: list[Exception] = []

    def write(self, path: Path, job: Job) -> None:
        """Run a job that brings a file up to date, instead of any still waiting to do so."""
        if path in self._jobs:
            self._jobs[path][0].cancel()
        self._thread = self._thread or ThreadPoolExecutor(1, "writer")
        self._jobs[path] = self._thread.submit(self._attempt, path, job), job

    def retry(self) -> None:
        """Try the files that are out of date again."""
        for path, (attempt, job) in list(self._jobs.items()):
            if attempt.done() and path in self._failures:
                self.write(path, job)

    def wait(self) -> None:
        """Let every job end, and the thread too."""
        thread, self._thread = self._thread, None
        if thread:
            thread.shutdown()
        self._jobs = {path: it for path, it in self._jobs.items() if path in self._failures}
        self.check()

    def check(self) -> None:
        if self._errors:
            error, self._errors = self._errors[0], []
            raise error

    @property
    def problem(self) -> str:
        """Why some file is out of date, for as long as one is."""
        return next(iter(self._failures.copy().values()), "")

    def take_problem(self) -> str:
        """Give the reason that writing has begun to fail, once."""
        problem, was_told = self.problem, self._is_told
        self._is_told = bool(problem)
        return "" if was_told else problem

    def _attempt(self, path: Path, job: Job) -> None:
        try:
            job()
        except BadFile as error:
            self._failures[path] = str(error)
        except Exception as error:
            self._errors.append(error)
        else:
            self._failures.pop(path, None)
