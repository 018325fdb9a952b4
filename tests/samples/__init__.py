"""Files as players have them. Never regenerate a save here: it stands for ones already written."""

from pathlib import Path

SAMPLES = Path(__file__).parent
MOAT = Path(__file__).with_name("moat.yaml")
FORMAT_1 = Path(__file__).with_name("cloud-format-1.json")
DRAWN_ON = Path(__file__).with_name("cloud-format-1-drawn.json")  # killed, so it has a journal
CRAWL = Path(__file__).with_name("crawl-format-1.json")  # with moves in its journal
ALBUM = Path(__file__).with_name("album-format-1")
