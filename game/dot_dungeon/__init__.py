""".dungeon: a role-playing game, with the computer as its game master."""
