"""The postal game: the cover, the order form and the turn report."""
