""".dungeon in the window."""
