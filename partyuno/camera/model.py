"""What the two nets take and give. The reader and its training share these values."""

from pathlib import Path

from partyuno.camera.poses import pose

FOLDER = Path(__file__).parent

# The finder takes a square. For each cell of a grid it gives how likely the top card's centre is there, that
# centre's offset in cells, and the card's shape.
VIEW = (128, 128)
GRID = 16
CLOSE_UP = 2.2  # A close-up's side, in card lengths.

# The namer takes a straightened card. It gives a score for each face, and then for each colour.
CROP = (64, 96)
CROP_MARGIN = pose(0, 0, 1.12, 1.08)
COLORED_FACES = (*"0123456789", "skip", "reverse", "draw2")
WILD_FACES = ("wild", "draw4", "blank", "hands")  # "hands" is Swap Hands or Shuffle Hands.
NO_FACE = "none"  # This includes a card that is face down, or that lies under another.
FACES = (*COLORED_FACES, *WILD_FACES, NO_FACE)
