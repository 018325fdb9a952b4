"""The parts of the monkey, which `tests/scenes/monkey.py` runs."""
