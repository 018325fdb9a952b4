"""Play by reading and typing in a terminal."""

import secrets

from game.best_scores import best_score
from game.engine.errors import BadAnswer, BadFile, as_typed
from game.engine.requests import Answer, Cell, Choose, Orders, Request
from game.sitting import Sitting
from game.terminal.console import read_line, show, show_wrapped, warn
from game.terminal.host import Host
from game.terminal.menus import has_menus, menu_of
from game.terminal.orders_desk import OrdersDesk
from game.terminal.storyteller import Storyteller, how_to_answer, numbered
from game.terminal.typed_answers import find_option, find_step, understand

PROMPT = "> "
_QUIT = ("quit", "exit")


def play_text(sitting: Sitting) -> None:
    """Play to the end of the game, of the players' patience, or of standard input."""
    with Host(sitting) as host:
        _TextPlay(host).run()


class _TextPlay:
    def __init__(self, host: Host) -> None:
        self._sitting = host.sitting
        self._match = host.match
        self._host = host
        self._texts = self._host.texts
        self._teller = Storyteller(self._match, self._texts)
        self._desk = OrdersDesk(self._host, self._teller)

    def run(self) -> None:
        self._teller.say("welcome")
        self._tell_best()
        self._tell_notices()
        if self._sitting.is_resumed:
            self._teller.pick_up()
        else:
            self._teller.begin()
        self._teller.tell(self._host.play_on())
        self._ask()
        is_warned = False
        while (request := self._match.request) is not None:
            typed = read_line(self._prompt())
            if typed is None or typed.casefold() in _QUIT:
                self._host.finish()
                if typed and self._host.problem and not is_warned:
                    self._teller.say("quit-unsaved", cause=self._host.problem)
                    is_warned = True
                    continue
                self._say_goodbye()
                return
            is_warned = False
            try:
                self._obey(typed, request)
            except BadAnswer as error:
                show_wrapped(str(error))
        show()
        self._tell_standing()
        self._teller.say("the-end")

    def _prompt(self) -> str:
        return (
            f"{self._texts('terminal.unsaved-prompt')} {PROMPT}" if self._host.problem else PROMPT
        )

    def _tell_notices(self) -> None:
        for notice in self._host.take_notices():
            show_wrapped(notice)

    def _ask(self) -> None:
        self._tell_notices()
        self._teller.show_status(only_changes=True)
        if isinstance(self._match.request, Orders):
            self._desk.ask(self._match.request)
        elif self._match.request is not None:
            self._teller.ask(self._match.request)

    def _obey(self, typed: str, request: Request) -> None:
        match typed.casefold().split():
            case ["hint"] if not isinstance(request, Orders):
                self._hint(request)
                return
            case ["more"] if isinstance(request, Choose) and has_menus(self._texts):
                self._teller.show_more(request)
                return
            case ["help" | "?"]:
                self._teller.show_help()
            case ["status"]:
                self._teller.show_status(only_changes=False)
            case ["undo"]:
                self._host.act(self._match.undo)
                self._teller.say("undone")
                self._teller.pick_up()
            case ["throw"]:
                self._teller.tell(self._host.act(self._match.throw))
            case ["die", *rivals] if isinstance(request, Choose):
                self._answer(self._settle(rivals, request))
            case _ if isinstance(request, Orders):
                self._desk.obey(typed, request)
            case _ if isinstance(request, Choose) and (
                step := find_step(typed, request, self._square_of(request.seat), self._texts)
            ):
                self._answer(step.id)
            case _:
                self._answer(understand(typed, request, self._texts))
        self._ask()

    def _answer(self, answer: Answer) -> None:
        self._teller.tell(self._host.answer(answer))

    def _square_of(self, seat: int | None) -> Cell | None:
        heroes = self._match.game.summary(self._match.view()).get("heroes", ())
        return heroes[seat].get("at") if seat is not None and seat < len(heroes) else None

    def _hint(self, request: Request) -> None:
        if not isinstance(request, Choose):
            self._teller.say("no-hint", how=how_to_answer(request))
            return
        request = menu_of(request, self._texts).whole
        option = request.offer(str(self._match.hint()))
        assert option is not None
        if option.path:
            self._teller.say("hint-move", label=option.label)
        else:
            self._teller.say("hint", number=numbered(request).index(option) + 1, label=option.label)

    def _settle(self, rivals: list[str], request: Choose) -> str:
        """Pick among options with luck of its own, so that the game's dice are undisturbed."""
        options = [find_option(rival.strip(","), request, self._texts) for rival in rivals]
        winner = secrets.choice(options or menu_of(request, self._texts).brief.options)
        self._teller.say("die-picked", label=winner.label)
        return winner.id

    def _tell_best(self) -> None:
        if self._match.game.team_score is None or self._match.result:
            return
        try:
            if best := best_score(self._match.settings):
                self._teller.say("score.to-beat", best=best)
        except BadFile as error:
            warn(self._texts("terminal.score.failed", cause=str(error)))

    def _tell_standing(self) -> None:
        standing = self._host.settle_score()
        if standing is None or not standing.is_recorded:
            return
        score, best = standing.score, standing.to_beat or 0
        has_people = len(self._match.settings.bots) < self._match.settings.players
        if score > best and has_people:
            self._teller.say("score.beaten" if best else "score.first", score=score, best=best)
        elif best:
            self._teller.say("score.stands", best=best)

    def _say_goodbye(self) -> None:
        self._tell_notices()
        if self._sitting.path is None:
            self._teller.say("unsaved")
        elif self._host.problem:
            self._teller.say("not-saved")
        else:
            show(self._texts("terminal.saved", path=as_typed(self._sitting.path)))
