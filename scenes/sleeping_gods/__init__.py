"""Sleeping Gods in the window."""
