"""The window's words for this game."""

from scenes.table.game_words import GameWords

words = GameWords("dot_dungeon")


def repeated(text: str, times: int) -> str:
    return words("book.news.again", text=text.removesuffix("."), n=times) if times > 1 else text
