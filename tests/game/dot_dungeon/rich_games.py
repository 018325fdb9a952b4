"""Random play from setup files with stuffed packs, checked at every request."""

from random import Random

import yaml

from game.dot_dungeon.atlas import DUNGEON, RULE_KEYWORDS, places
from game.dot_dungeon.cast import cast
from game.dot_dungeon.dice import CHAIN, MOST_DICE
from game.dot_dungeon.traits import ASPECTS, FOUND_ROLES, ROLES, STAT_OF, Stat
from game.engine.random_bot import RandomBot
from game.engine.requests import Choose, Roll
from game.starting import new_match

PAGES = [page for page in places() if page != DUNGEON]


def _rich_hero(luck):
    return {
        **dict(zip(map(str, Stat), luck.sample(CHAIN, len(CHAIN)), strict=True)),
        "skills": ["magic", *luck.sample(list(STAT_OF), 5)],
        "expert": luck.sample(list(STAT_OF), 2),
        "role": luck.choice(ROLES),
        "found-roles": luck.sample(FOUND_ROLES, luck.randint(0, 2)),
        "aspect": luck.choice(ASPECTS),
        "items": luck.choices(list(cast().items), k=10),
        "respawns": luck.randint(0, 3),
    }


def rich_match(folder, page, seed):
    luck = Random(f"{page} {seed}")
    setup = {
        "page": page,
        "heroes": [_rich_hero(luck) for _ in range(luck.randint(1, 5))],
        "keywords": luck.sample([*RULE_KEYWORDS, "seal-1", "seal-2"], 2),
        "sync": luck.choice((15, 100, 100, 100)),
        "bytes": luck.choice((0, 30, 999)),
        "supplies": luck.choice((0, 200)),
        "materials": luck.choice((0, 30)),
        "rest-dice": luck.choice((0, 20)),
        "day": luck.choice((1, 1, 19)),
    }
    path = folder / "rich.yaml"
    path.write_text(yaml.safe_dump(setup))
    return new_match("dot", seed=seed, setup=path, difficulty=luck.choice(("gentle", "standard")))


def check_request(match):
    request, view, spell = match.request, match.glimpse(), match.texts.spell
    words = [request.prompt]
    if isinstance(request, Choose):
        assert any(option.verb != "pack" for option in request.options), "a dead end"
        assert len({offer.id for offer in request.offers}) == len(request.offers)
        assert request.accept(match.hint(), match.texts)
        for offer in request.offers:
            assert 0 <= (offer.chance or 0) <= 1
            words += [offer.label, offer.note, offer.reason]
    elif isinstance(request, Roll):
        assert 1 <= len(request.dice) <= MOST_DICE
        words += [request.roller, request.need and request.need.label]
    assert not any("{" in spell(it) for it in words if it)
    assert 0 < view.sync <= 100
    assert min(view.bytes, view.supplies, view.materials, view.rest_dice, view.moves) >= 0
    for hero in view.heroes:
        assert 0 <= hero.respawns <= 3
        assert hero.weapon in ("", *hero.items)
        assert hero.free_slots >= 0 or request.topic == "full"
        assert view.fight or not (hero.tokens or hero.foils or hero.ally)


def play_at_random(match, seed, most_requests):
    bot = RandomBot(seed)
    for _ in range(most_requests):
        if match.request is None:
            break
        check_request(match)
        bot.answer(match)
    assert not any("{" in line for line in match.log())
