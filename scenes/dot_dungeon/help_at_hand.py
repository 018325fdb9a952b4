"""Which part of the rules F1 opens at."""

from game.dot_dungeon.state import DotState
from game.dot_dungeon.wording import help_page
from game.engine.requests import Choose, Request

_TOPICS = {
    "signs": ("name", "sign"),
    "stats": ("dice",),
    "skills": ("job", "skill", "expertise"),
    "weapons": ("weapon", "trade"),
    "roles": ("role", "finder"),
    "aspects": ("aspect", "prepare"),
    "checks": ("leader", "helper", "any-skill", "check", "blessed"),
    "ideas": ("thinker", "idea-skill", "daring", "idea-prize", "idea"),
    "hits": ("hit", "forced", "block"),
    "statuses": ("tilt", "unlucky", "patient", "hidden"),
    "luck": ("loot", "chest", "fish", "foil-pack", "lucky", "blinded", "lost"),
    "things": ("pack", "taker", "full", "heal"),
    "magic": ("portal",),
    "meetings": ("meet",),
    "camp": ("camp", "maker", "opener"),
}
_BY_TOPIC = {topic: part for part, topics in _TOPICS.items() for topic in topics}


def help_at_hand(view: DotState, request: Request | None) -> str:
    """Give a page of help: the request's own, or else the one for what is going on."""
    part = _BY_TOPIC.get(request.topic, "") if request else ""
    if view.challenge and part != "hits":
        part = "challenges"
    elif view.fight:
        part = part or "fights"
    elif isinstance(request, Choose) and request.topic == "page":
        has_check = any(it.verb == "do" and it.chance is not None for it in request.options)
        part = "checks" * (has_check and view.at != view.page)  # as there is no moving on yet
    return help_page(part) if part else view.page
