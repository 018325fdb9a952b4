"""The battlefield."""
