"""What only Bag of Dungeon shows."""
