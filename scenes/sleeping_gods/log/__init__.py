"""The journey log: what the voyage remembers, and the players' own notes and doodles."""
