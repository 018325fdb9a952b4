"""Which rules to show for a question. Any other question has the rules of its page."""

_TOPICS = {
    "challenge": ("crew", "fate"),
    "fight": ("fight", "target", "cover", "harder", "synergy", "counter", "victim", "totem"),
    "health": ("hurt", "heal", "tire", "rest", "patient", "afflict", "cure"),
    "damage": ("dent", "repair", "tow"),
    "cards": ("hand", "wearer", "replace", "holder"),
}
HELP_PAGES = tuple(_TOPICS)
HELP_AT = {topic: page for page, topics in _TOPICS.items() for topic in topics}
