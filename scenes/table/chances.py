"""Chances, as players are shown them."""


def percent(chance: float) -> int:
    """Round, but give 0 or 100 only for what is certain."""
    return round(chance * 100) if chance in (0, 1) else max(1, min(99, round(chance * 100)))
