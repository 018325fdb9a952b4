"""What every registered game promises under seeded random play, in every mode."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random

import msgspec
import pytest

from game.engine.chance import Chance
from game.engine.errors import BadAnswer
from game.engine.events import Invited
from game.engine.requests import Choose, Orders, Roll
from game.engine.saves import encode_save
from game.engine.settings import DIFFICULTIES
from game.registry import FOLDERS, find_game
from game.sitting import Sitting, resume
from game.starting import new_match
from game.terminal.json_requests import describe_request

GAMES = [find_game(game_id) for game_id in FOLDERS]

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
TABLES = {
    # A game cut down to one of its modes always starts in that one.
    f"{game.id}-{mode}-{n}": (replace(game, modes=(mode,)), n)
    for game in GAMES
    for mode in game.modes
    for n in game.players_of(mode)
    # The other modes skip the middle sizes, which have no rules of their own.
    if mode == game.modes[0] or n in (*game.players[:3], game.players[-1])
}
every_table = pytest.mark.parametrize(("game", "players"), TABLES.values(), ids=TABLES)
every_table_and_dice = pytest.mark.parametrize(
    ("game", "players", "real_dice"),
    [
        pytest.param(game, n, dice == "real", id=f"{name}-{dice}")
        for name, (game, n) in TABLES.items()
        for dice in ("screen", "real")
        # Real dice make long replays, and have no rules for the middle sizes either.
        if dice == "screen" or (game.has_dice and n in (*game.players[:2], game.players[-1]))
    ],
)


def start(game, players, seed, **options):
    """Start a match whose difficulty varies with the seed."""
    mode, difficulty = game.modes[0], DIFFICULTIES[(seed + players) % 2]
    return new_match(
        game.id, players=players, seed=seed, mode=mode, difficulty=difficulty, **options
    )


def move(match, luck):
    """Answer at random, or as often sensibly, so that play gets as far as the last pages."""
    request = match.request
    if not match.needs_person:
        return match.let_bot_answer()
    if isinstance(request, Roll):
        return match.answer([luck.randint(1, sides) for sides in request.dice])
    if isinstance(request, Choose):
        return match.answer(luck.choice([luck.choice(request.options).id, None]) or match.hint())
    if isinstance(request, Orders):
        scribbled = match.game.random_orders(match.view(), request, luck)
        return match.answer(luck.choice([scribbled, None]) or match.hint())
    return match.answer(luck.choice(["", "Zoë", "{name}"]))


def moves(match, seed):
    """Play to the end, giving the events that led to each request and to the end."""
    luck = Random(seed)
    yield match.events
    for _ in range(match.game.longest):
        if match.request is None:
            return
        yield move(match, luck)
    pytest.fail("The game never ended.")


def observe(match):
    hidden_position = match.record().reaches
    return match.view(), match.request, match.log(), match.news(), match.can_undo, hidden_position


@every_table
def test_there_is_always_a_legal_option_a_sound_view_that_events_explain_and_an_end(
    game, players, is_thorough
):
    for seed in range(4 if is_thorough else 2):
        match = start(game, players, seed)
        followed = deepcopy(match.opening)
        for events in moves(match, seed):
            view = match.view()
            for event in events:
                event.apply(followed)
            assert followed == view, "the old view plus the events is not the new view"
            game.check(view, match.settings)
            hint = match.hint()
            assert match.view() == match.glimpse() == view, "asking a bot changed the game"
            request = match.request
            assert match.page in game.pages
            assert (request is None) == (match.result in ("won", "lost"))
            assert request is None or request.seat in (None, *range(players))
            if isinstance(request, Choose):
                assert hint in [option.id for option in request.options]
                assert len({offer.id for offer in request.offers}) == len(request.offers)


def illegal_answers(request):
    if isinstance(request, Choose):
        return ["", "no-such-option", 0, None, (1,), *(option.id for option in request.barred)]
    if isinstance(request, Roll):
        ones = [1] * (len(request.dice) - 1)
        wrong_faces = (0, request.dice[-1] + 1, True, 1.0, "1")
        return ["1", None, ones, [*ones, 1, 1], *([*ones, face] for face in wrong_faces)]
    if isinstance(request, Orders):
        return [None, 7, (1,), "", "{", {"no-such-key": 1}, {"press": "x" * 1000}]
    return [None, 7, (1,), "x" * 1000, "bell\a"]


@every_table
def test_an_illegal_answer_changes_nothing(game, players):
    pestered, left_alone = start(game, players, 1), start(game, players, 1)
    for _ in zip(moves(pestered, 1), moves(left_alone, 1), strict=True):
        for answer in illegal_answers(pestered.request):
            with pytest.raises(BadAnswer):
                pestered.answer(answer)
        assert observe(pestered) == observe(left_alone)


@every_table_and_dice
def test_saving_and_loading_at_any_request_gives_the_same_future(
    game, players, real_dice, tmp_path, is_thorough
):
    # A bot's rolls end what undo can reach, which keeps each replay of real dice short.
    bots = players // 2
    straight, resumed = (start(game, players, 2, real_dice=real_dice, bots=bots) for _ in "ab")
    path, luck, whim, kinds = tmp_path / "game.json", Random(2), Random(3), Counter()
    for _ in moves(straight, 2):
        kind = straight.page, straight.request and straight.request.topic
        kinds[kind] += 1
        # The first of each kind of request is always tried, and then ever fewer of its like.
        if is_thorough or whim.random() * kinds[kind] < 1:
            path.write_bytes(encode_save(Sitting(resumed).as_save()))
            sitting = resume(path)
            resumed = sitting.match
            assert not sitting.was_rewound
            assert observe(resumed) == observe(straight)
        if resumed.request is not None:
            move(resumed, luck)


@every_table
def test_the_seed_decides_the_game(game, players):
    def story(seed):
        match = new_match(game.id, players=players, seed=seed, mode=game.modes[0])
        return list(moves(match, 0))

    assert story(5) == story(5) != story(6)


@every_table
def test_nothing_depends_on_a_shuffle_until_it_is_revealed(game, players, monkeypatch):
    """With the dice typed in, only what is hidden differs between seeds."""
    order, shuffles = Chance.order, []
    monkeypatch.setattr(Chance, "order", lambda *given: shuffles.append(1) or order(*given))

    def until_reveal(seed):
        match = new_match(game.id, players=players, seed=seed, mode=game.modes[0], real_dice=True)
        shown = []
        for events in moves(match, 0):
            if any(event.reveals for event in events):
                return shown, events
            status = game.status(match.view(), match.texts)
            table = match.view(), match.request, match.hint(), describe_request(match), status
            shown.append((events, table))
        pytest.fail("Nothing was ever revealed.")

    (shown, revealed), *others = map(until_reveal, range(4))
    assert all(other_shown == shown for other_shown, _ in others)
    assert any(other_revealed != revealed for _, other_revealed in others) == bool(shuffles)


def words_of(request, events):
    if request is not None:
        yield request.prompt
    offers = request.offers if isinstance(request, Choose) else ()
    for offer in offers:
        yield from filter(None, (offer.label, offer.note, offer.reason))
    for roll in (*offers, *([request] if isinstance(request, Roll) else ())):
        if roll.need:
            yield roll.need.label
    yield from (event.prompt for event in events if isinstance(event, Invited))


@every_table
def test_every_phrase_can_be_spelled(game, players, is_thorough):
    first = 10 * players  # so that each size of party meets other stories
    for seed in range(first, first + (10 if is_thorough else 2)):
        match = start(game, players, seed)
        phrases, spelled = {}, []
        for events in moves(match, seed):
            # A board offers the very same phrases again and again.
            phrases |= {id(words): words for words in words_of(match.request, events)}
            spelled += game.status(match.glimpse(), match.texts)
        spelled += map(match.texts.spell, phrases.values())
        for text in {*spelled, *match.log()}:
            # One hero's name looks like a blank, and must come through as typed.
            assert text.strip() and not {"{", "}"} & set(text.replace("{name}", ""))


@every_game
def test_every_page_has_a_title_and_rules(game):
    wanted = [key for page in game.pages for key in (f"{page}.title", f"rules.{page}")]
    wanted += ["rules.basics", "ending.won.title", "ending.lost.title"]
    assert [key for key in wanted if key not in game.texts()] == []


@every_table_and_dice
def test_undo_restores_the_table_but_never_crosses_a_throw_or_a_reveal(game, players, real_dice):
    match = start(game, players, 3, real_dice=real_dice, bots=players // 4)
    luck, whim = Random(3), Random(4)
    reachable, undone, asked = [], set(), set()
    while match.request is not None:
        before, is_person = observe(match), match.needs_person
        is_thrown = isinstance(match.request, Roll) and not is_person
        asked.add(type(match.request))
        events = move(match, luck)
        if is_thrown or any(event.reveals for event in events):
            reachable.clear()
        elif is_person:
            reachable.append(before)
        while reachable and whim.random() < 0.15:
            match.undo()
            assert observe(match) == reachable.pop()
            undone.add(type(match.request))
        assert match.can_undo == bool(reachable)
        if not reachable:
            with pytest.raises(BadAnswer, match="nothing to undo"):
                match.undo()
    assert (Choose in undone) == (Choose in asked)
    assert Orders not in undone
    assert (Roll in undone) == real_dice
    assert (Roll in asked) == game.has_dice


@every_game
def test_changing_a_view_leaves_the_match_alone(game):
    match = new_match(game.id, seed=1)
    for _ in moves(match, 1):
        view = match.view()
        before = msgspec.json.encode(view)
        for value in msgspec.structs.astuple(view):
            if isinstance(value, list | dict):
                value.clear()
        assert msgspec.json.encode(match.view()) == before
