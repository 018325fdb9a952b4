"""How much a picture may hold. docs/pack-pictures.md lists these."""

MOST_BYTES = 64_000_000
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 20_000
MOST_CHUNKS = 20_000
MOST_SCANS = 100  # of a progressive JPEG

MOST_SVG_BYTES = 4_000_000
MOST_ELEMENTS = 10_000  # with every copy that `use` makes
MOST_ATTRIBUTES = 200  # of an element
DEEPEST = 64
MOST_NUMBERS = 300_000  # in paths, with every copy
LARGEST_NUMBER = 10_000_000
FARTHEST = 50  # how many times its page a shape may span
MOST_STYLE_RULES = 2_000
LONGEST_VALUE = 400  # of a style, transform or length, which every copy reads again
MOST_LAYERS = 400  # how many times over the shapes may cover the picture
LONGEST_LINES = 4_000  # all outlines together, in widths of the picture
MOST_TANGLE = 800  # lines of one shape side by side, on average down the picture
MOST_DASHES = 5_000
