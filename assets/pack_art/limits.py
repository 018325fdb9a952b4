"""How much a picture may hold. docs/pack-pictures.md lists these."""

MOST_BYTES = 64_000_000
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 20_000
MOST_CHUNKS = 20_000  # of a PNG
MOST_SCANS = 100  # of a progressive JPEG

MOST_SVG_BYTES = 4_000_000
MOST_ELEMENTS = 10_000  # with every copy that `use` makes
MOST_ATTRIBUTES = 200  # of an element
DEEPEST = 64
MOST_NUMBERS = 300_000  # in paths, with every copy
LARGEST_NUMBER = 10_000_000
FARTHEST = 50  # how many times its page a shape may span
MOST_STYLE_RULES = 2_000
MOST_DASHES = 5_000
