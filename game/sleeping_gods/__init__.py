"""Sleeping Gods: its rules, on a voyage of our own."""
