"""The figure in the middle of a card, as layers on a square. It differs a little every time."""

from functools import cache
from math import radians
from random import Random

import cv2
import numpy as np
from msgspec import Struct
from PIL import Image, ImageDraw, ImageFont

from partyuno.camera.poses import Array, pixels, placed, pose
from training.paint import Mask, arc, blank, grown, polygon, rounded

SIDE = 128
BUILT_IN_FONT = ""  # Pillow's own, which is the same on every computer.
FONTS = (
    BUILT_IN_FONT,
    *["NimbusSans-Bold.otf"] * 3,
    *["Cabin-Bold.otf", "Lato-Black.ttf"] * 2,
    "URWGothic-Demi.otf",
    "LiberationSans-Bold.ttf",
    "Roboto-Black.ttf",
    "DejaVuSans-Bold.ttf",
)
FONT_PACKAGES = (
    "fonts-urw-base35 fonts-cabin fonts-lato fonts-liberation fonts-roboto-unhinted fonts-dejavu-core"
)


class Layer(Struct, frozen=True):
    mask: Mask
    color: str | None = None  # With no colour, the layer takes the figure's ink.
    is_card: bool = False  # A small card, which some prints give a white rim.


@cache
def lettering(text: str, font: str) -> Mask:
    """The text as a mask, cropped to its ink."""
    face = ImageFont.truetype(font, 120) if font else ImageFont.load_default(120)
    sheet = Image.new("L", (120 * len(text) + 40, 200))
    ImageDraw.Draw(sheet).text((20, 10), text, 255, face, stroke_width=0 if font else 5)
    return np.array(sheet.crop(sheet.getbbox()))


def written(luck: Random, text: str, font: str) -> list[Layer]:
    ink = _one(luck) if text == "1" and luck.random() < 0.5 else lettering(text, font)
    height, width = ink.shape
    tall = min(0.72, 0.85 * height / width)
    place = pixels(SIDE, SIDE) @ pose(0, 0, tall * width / height * luck.uniform(0.88, 1.12), tall)
    mask = cv2.warpAffine(ink, (place @ np.linalg.inv(pixels(width, height)))[:2], (SIDE, SIDE))
    layers = [Layer(grown(mask, luck.choice((-1, 0, 0, 0, 1, 2))))]
    if text in ("6", "9"):
        bar = rounded(luck.uniform(0.75, 1.1), luck.uniform(0.11, 0.19), 0.01)
        layers.append(Layer(_shape(bar, pose(0, luck.uniform(0.83, 0.9), 1, 1))))
    return layers


def skip(luck: Random) -> list[Layer]:
    outer, thickness = luck.uniform(0.68, 0.8), luck.uniform(0.14, 0.26)
    ring = cv2.subtract(_shape(arc() * outer), _shape(arc() * (outer - thickness)))
    bar = _shape(rounded(thickness, 2 * outer - 0.1, 0.01), pose(0, 0, 1, 1, radians(luck.uniform(35, 60))))
    return [Layer(cv2.max(ring, bar))]


def reverse(luck: Random) -> list[Layer]:
    shaft, head = luck.uniform(0.11, 0.17), luck.uniform(0.28, 0.4)
    neck, tip, tail = luck.uniform(0.38, 0.52), luck.uniform(0.82, 0.95), luck.uniform(0.12, 0.3)
    point = [(-shaft, -neck), (-head, -neck), (0, -tip), (head, -neck), (shaft, -neck)]
    hook = arc(90, 180, 6) * (2 * shaft, 0.3) + (shaft, tail - 0.3)
    arrow = np.concatenate([point, hook]) - (shaft + luck.uniform(-0.03, 0.03), 0)
    turn = radians(luck.uniform(25, 50))
    return [Layer(_shape(arrow, pose(0, 0, way, way, turn))) for way in (1, -1)]


def small_cards(luck: Random, colors: tuple[str | None, ...], lean: float) -> list[Layer]:
    if len(colors) == 2:
        x, y = luck.uniform(0.1, 0.22), luck.uniform(0.15, 0.32)
        spots, size = [(-x, y), (x, -y)][:: luck.choice((1, -1))], luck.uniform(0.85, 1.1)
    else:
        spots, size = [(-0.42, 0.22), (-0.1, -0.2), (0.14, 0.22), (0.42, -0.25)], luck.uniform(0.68, 0.85)
        if luck.random() < 0.5:
            spots = [(0.05, 0.45), (-0.35, 0.08), (0.36, -0.08), (-0.04, -0.45)]
        luck.shuffle(spots)
    card = rounded(size * luck.uniform(0.48, 0.68), size, luck.uniform(0.02, 0.1))
    leaning = np.array([(1, -lean, 0), (0, 1, 0), (0, 0, 1)])
    places = (leaning @ pose(x * (1 - lean), y, 1, 1) for x, y in spots)
    return [Layer(_shape(card, place), color, True) for place, color in zip(places, colors, strict=True)]


def moving_hands(luck: Random, colors: tuple[str, ...]) -> list[Layer]:
    """Our guess at such a wild: small cards in fans or in a ring, with arrows between them."""
    layers, groups, start = [], luck.choice((2, 2, 3, 4, 5)), luck.uniform(0, 360)
    for group in range(groups):
        angle = start + 360 * group / groups
        bend = arc(angle + 70 / groups, angle + 260 / groups, 8)
        head = [bend[-2] * 0.95, bend[-1] * 0.65, bend[-2] * 0.38]
        layers.append(Layer(_shape(np.concatenate([bend[:-1] * 0.75, head, bend[-2::-1] * 0.57]))))
        for fanned in range(luck.randint(2, 4) if groups == 2 else 1):
            x, y = arc(angle, angle, 1)[0] * 0.55
            place = pose(x + fanned * 0.1 - 0.1, y, 1, 1, fanned * 0.35 + luck.uniform(-0.6, 0))
            layers.append(Layer(_shape(rounded(0.36, 0.56, 0.05), place), luck.choice(colors), True))
    return layers


def _one(luck: Random) -> Mask:
    """Draws a 1 with a short flag and no foot, because most decks print it so and few fonts do."""
    flag, drop, stem = luck.uniform(10, 24), luck.uniform(4, 22), luck.uniform(19, 26)
    outline = [(0, drop), (flag + 3, 0), (flag + stem, 0), (flag + stem, 90), (flag, 90), (flag, 22)]
    return polygon(blank(int(flag + stem) + 1, 91), [*outline, (0, drop + 18)])


def _shape(points: Array, place: Array | None = None) -> Mask:
    square = pixels(SIDE, SIDE)
    return polygon(blank(SIDE, SIDE), placed(points, square if place is None else square @ place))
