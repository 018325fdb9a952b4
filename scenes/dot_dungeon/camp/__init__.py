"""The campfire and its shop."""
