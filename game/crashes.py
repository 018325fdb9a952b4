"""What happens after an error that nobody expected."""

import traceback


def report_crash(error: Exception) -> str:
    """Give what to tell the player."""
    return "".join(traceback.format_exception(error))
