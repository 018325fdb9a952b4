"""Bag of Dungeon: lay tiles at the table, or play by sealed orders."""
