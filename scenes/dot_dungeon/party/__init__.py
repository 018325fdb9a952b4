"""The heroes’ cards and packs, and what the party shares."""
