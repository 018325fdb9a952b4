"""The window's words for this game."""

from scenes.table.game_words import GameWords

words = GameWords("bag_of_dungeon")
