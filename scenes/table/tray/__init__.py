"""The dice tray: throwing or entering dice, and reading what they come to."""
