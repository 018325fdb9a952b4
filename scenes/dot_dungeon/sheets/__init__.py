"""The sheets on which heroes are made, and skills picked."""
