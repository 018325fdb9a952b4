"""What a grown-up can give: Sync and Bytes, which the party shares."""

from game.dot_dungeon.state import FULL_SYNC, DotState
from game.engine.gifts import Gift, team_gift
from game.engine.words import phrase


def gifts(state: DotState) -> list[Gift]:
    sync = team_gift("sync", phrase("gift.sync"), "dot/sync", state.sync, 5)
    coins = team_gift("bytes", phrase("gift.bytes"), "dot/byte", state.bytes, 5)
    return [sync._replace(kind="health", most=FULL_SYNC), coins._replace(most=999)]
