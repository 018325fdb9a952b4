"""A request as the JSON protocol writes it. These keys are public: add, but never change."""

from typing import Any

from game.engine.match import Match
from game.engine.requests import Choose, Need, Option, Orders, Request, Roll, Text
from game.engine.words import Texts

ASKS = {Choose: "choose", Roll: "roll", Text: "text", Orders: "orders"}


def describe_request(match: Match[Any]) -> dict[str, Any]:
    request = match.request
    state = match.game.summary(match.view())
    table = {"said": match.news(), "state": state}
    if request is None:
        return {"ask": "end", "result": match.result, **table}
    return {
        "ask": next(ask for kind, ask in ASKS.items() if isinstance(request, kind)),
        "page": match.page,
        "seat": request.seat,
        "prompt": match.texts.spell(request.prompt),
        **_particulars(request, state, match.texts),
        **table,
    }


def _particulars(request: Request, state: dict[str, Any], texts: Texts) -> dict[str, Any]:
    if isinstance(request, Orders):
        return {
            "hero": state["heroes"][request.seat]["id"],
            "turn": state["turn"],
            "whispers": [texts.spell(whisper) for whisper in request.whispers],
        }
    if isinstance(request, Text):
        return {"default": request.default}
    if isinstance(request, Roll):
        return _present(
            dice=request.dice,
            need=_need(request.need, texts),
            opposed=request.is_opposed or None,
            blocks=request.blocks,
            roller=texts.spell(request.roller) if request.roller else None,
            bonus=request.bonus or None,
            doubles=request.doubles_pair or None,
            against=request.against,
            counts_each=request.counts_each or None,
            drops_lower=request.drops_lower or None,
        )
    return _present(
        options=[_option(option, texts) for option in request.options],
        barred=[_option(option, texts) for option in request.barred] or None,
    )


def _option(option: Option, texts: Texts) -> dict[str, Any]:
    return _present(
        id=option.id,
        label=texts.spell(option.label),
        reason=texts.spell(option.reason) if option.reason is not None else None,
        note=texts.spell(option.note) if option.note else None,
        need=_need(option.need, texts),
        price=option.price or None,
        cell=option.cell,
        path=option.path or None,
        piece=option.piece or None,
        chance=option.chance,
    )


def _need(need: Need | None, texts: Texts) -> dict[str, Any] | None:
    if need is None:
        return None
    bound = "at_least" if need.is_minimum or need.is_per_die else "at_most"
    label = texts.spell(need.label)
    return _present(label=label, **{bound: need.target}, per_die=need.is_per_die or None)


def _present(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}
