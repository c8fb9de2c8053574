"""A word printed across a card, in letters with outlines and a block shadow."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

import cv2
import numpy as np

from partyuno.camera.poses import Picture, Pose, pixels, pose
from training.paint import Ink, Mask, grown, moved, paint
from training.symbols import lettering

# Round letters come more often, because they are the ones that look like a 0, 6, 8, 9 or Skip.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "BCDGOOOOQSU"
_REAL_WORDS = ("UNO", "WILD")


def invented_word(luck: Random) -> str:
    while True:
        word = "".join(luck.choices(_LETTERS, k=luck.choice((3, 3, 3, 4, 5))))
        if not any(real in word for real in _REAL_WORDS):
            return word


def print_word(
    luck: Random, card: Picture, word: str, font: str, place: Pose, inks: Sequence[Ink], dark: Ink, light: Ink
) -> None:
    """The word fills `place`, and its letters take the inks in turn."""
    weight = luck.choice((-1, 0, 0, 0, 1))
    letters = [grown(mask, weight) for mask in _letter_masks(luck, word, font, place, card.shape[1::-1])]
    whole = np.maximum.reduce(letters)
    light_edge = grown(whole, luck.choice((0, 0, 1, 1, 2)))
    dark_edge = grown(light_edge, luck.choice((0, 1, 1, 2, 3)))
    shadow = dark_edge
    if luck.random() < 0.75:
        x, y = luck.uniform(-8, 8), luck.uniform(-3, 10)
        shadow = np.maximum.reduce([moved(dark_edge, x * step / 4, y * step / 4) for step in range(5)])
    if luck.random() < 0.6:
        paint(card, grown(shadow, luck.randint(1, 3)), light)
    paint(card, shadow, dark)
    paint(card, light_edge, light)
    for mask, ink in zip(letters, cycle(inks)):
        paint(card, mask, ink)


def _letter_masks(luck: Random, word: str, font: str, place: Pose, size: tuple[int, int]) -> list[Mask]:
    glyphs, gap = [lettering(letter, font) for letter in word], luck.uniform(0, 16)
    word_width = sum(glyph.shape[1] + gap for glyph in glyphs) - gap
    word_height = max(len(glyph) for glyph in glyphs)
    slant = np.array([(1, -luck.choice((0, luck.uniform(-0.15, 0.35))), 0), (0, 1, 0), (0, 0, 1)])
    to_card = place @ slant @ np.linalg.inv(pixels(round(word_width), word_height))
    masks, left = [], 0.0
    for glyph in glyphs:
        warp = to_card @ pose(left, word_height - len(glyph), 1, 1)
        masks.append(cv2.warpAffine(cv2.blur(glyph, (3, 3)), warp[:2], size))
        left += glyph.shape[1] + gap
    return masks
