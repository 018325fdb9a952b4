"""The heroes' cards, and handling the items on them."""
