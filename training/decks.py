"""A made-up deck in one of the common prints, and its cards. None has a logo."""

from math import radians
from random import Random

import cv2
import numpy as np

from partyuno.camera.model import COLORED_FACES
from partyuno.camera.poses import Array, Picture, Pose, pixels, placed, pose
from partyuno.uno.decks.standard import COLORS
from training import symbols
from training.paint import (
    BLACK,
    WHITE,
    Ink,
    any_ink,
    arc,
    between,
    blank,
    filled,
    grown,
    moved,
    paint,
    polygon,
    rounded,
)
from training.symbols import Layer
from training.words import invented_word, print_word

WIDTH, LENGTH = 128, 200
OUTLINE = polygon(blank(WIDTH, LENGTH), rounded(WIDTH - 2, LENGTH - 2, 9) + pixels(WIDTH, LENGTH)[:2, 2])

_MIDDLE = pose((WIDTH - 1) / 2, (LENGTH - 1) / 2, 1, 1)
_INKS = {
    "red": (((205, 25, 30), (250, 75, 50)), ((225, 25, 65), (245, 80, 85))),
    "yellow": (((250, 175, 15), (255, 222, 30)), ((225, 205, 20), (245, 235, 90))),
    "green": (((0, 105, 60), (10, 170, 105)), ((55, 145, 45), (115, 185, 65))),
    "blue": (((5, 75, 185), (20, 130, 245)), ((0, 120, 200), (45, 175, 235))),
}


class Deck:
    def __init__(self, luck: Random, fonts: tuple[str, ...] = symbols.FONTS) -> None:
        self._luck = luck
        self._inks = {color: between(luck, *luck.choice(ranges), 8) for color, ranges in _INKS.items()}
        self._paper, self._black = (
            between(luck, WHITE, (232, 228, 215), 4),
            between(luck, BLACK, (48, 46, 52)),
        )
        self._font = luck.choice(fonts)
        self._ringed = luck.random() < 0.5  # This print has a white figure inside a ring.
        self._border = luck.uniform(5, 11)
        self._oval = pose(0, 0, luck.uniform(41, 50), luck.uniform(78, 91), radians(luck.uniform(22, 33)))
        self._slant = luck.uniform(0, 0.25) * (luck.random() < (0.15 if self._ringed else 0.6))
        self._figure, self._index = luck.uniform(40, 60), luck.uniform(15, 24)
        self._outline = luck.choice((0, 1, 1, 1, 2, 2))
        self._shadow = luck.uniform(-4, 4), luck.uniform(-1, 4)

    def front(self, face: str, color: str) -> Picture:
        luck, is_wild = self._luck, face not in COLORED_FACES
        ink = self._black if is_wild else self._inks[color]
        card = self._ground(self._paper if face == "blank" and luck.random() < 0.5 else ink)
        polygon(card, placed(arc(), _MIDDLE @ self._oval), self._paper)
        inner = self._oval @ pose(0, 0, luck.uniform(0.88, 0.94), 0.95)
        on_white = not self._ringed or (is_wild and luck.random() < 0.7)
        if face == "wild" or (face == "hands" and luck.random() < 0.3):
            self._quarters(card, _MIDDLE @ inner)
        elif not on_white and face != "blank":
            polygon(card, placed(arc(), _MIDDLE @ inner), ink)
        figure = (
            self._figure * luck.uniform(0.85, 1.1) if face in ("skip", "reverse", "draw2") else self._figure
        )
        place = _MIDDLE @ pose(0, 0, figure, figure) @ pose(0, 0, *[1.15 if is_wild else 1] * 2)
        layers = self._layers(face)
        self._stamp(card, layers, place, ink if on_white else self._paper, 1)
        self._corners(card, face, layers)
        return card

    def lettered_wild(self) -> Picture:
        """The Wild of some decks has its name across the oval, and may have it in the corners too."""
        luck, word = self._luck, self._luck.choice(("WILD", "WILD", "WILD", "Wild"))
        card = self._ground(self._black)
        oval = _MIDDLE @ self._oval @ pose(0, 0, luck.uniform(1, 1.15), luck.uniform(0.95, 1.05))
        polygon(card, placed(arc(), oval), self._paper)
        self._quarters(card, oval @ pose(0, 0, luck.uniform(0.88, 0.95), 0.95))
        inks = luck.sample(list(self._inks.values()), 4) if luck.random() < 0.65 else [self._paper]
        turn = radians(luck.choice((luck.uniform(-35, 0), luck.uniform(-70, 5))))
        place = _MIDDLE @ pose(0, luck.uniform(-8, 4), luck.uniform(42, 60), luck.uniform(12, 24), turn)
        print_word(luck, card, word, self._font, place, inks, self._black, self._paper)
        if luck.random() < 0.75:
            self._corners(card, "wild", [])
        else:
            for way in (1, -1):
                corner = _MIDDLE @ pose(0, 0, way, way) @ pose(self._border - 42, self._border - 87, 17, 7)
                print_word(luck, card, word, self._font, corner, inks, self._black, self._paper)
        return card

    def back(self) -> Picture:
        """A new design each time, with an invented word, so that the nets learn no one maker's back."""
        luck = self._luck
        card = self._ground(self._black if luck.random() < 0.75 else any_ink(luck))
        emblem = luck.choice((*[arc()] * 6, arc(steps=5), arc(steps=7), rounded(1.5, 1.6, 0.3)))
        place = _MIDDLE @ self._oval @ pose(0, 0, luck.uniform(0.85, 1.15), luck.uniform(0.8, 1.05))
        if luck.random() < 0.15:
            polygon(card, placed(emblem * 1.07, place), self._paper)
        if luck.random() < 0.93:
            polygon(card, placed(emblem, place), self._inks["red"] if luck.random() < 0.7 else any_ink(luck))
        ink = luck.choice((*[self._inks["yellow"]] * 3, self._paper, any_ink(luck)))
        turn = radians(luck.choice((luck.uniform(-35, -5), luck.uniform(-90, 10))))
        place = _MIDDLE @ pose(0, 0, luck.uniform(42, 60), luck.uniform(14, 28), turn)
        print_word(luck, card, invented_word(luck), self._font, place, [ink], self._black, self._paper)
        if luck.random() < 0.4:  # Makers put small print in a corner.
            x, y = (luck.choice((1, -1)) * (reach - self._border) for reach in (46, 92))
            small_print = symbols.written(luck, invented_word(luck) + invented_word(luck), self._font)
            self._stamp(card, small_print, _MIDDLE @ pose(x, y, 14, 14), self._paper, 0)
        return card

    def _ground(self, ink: Ink) -> Picture:
        field = rounded(WIDTH - 2 * self._border, LENGTH - 2 * self._border, 7)
        return polygon(filled(WIDTH, LENGTH, self._paper), placed(field, _MIDDLE), ink)

    def _layers(self, face: str) -> list[Layer]:
        luck = self._luck
        lean = luck.uniform(0.2, 0.5) * (luck.random() < (0.15 if self._ringed else 0.8))
        match face:
            case "skip":
                return symbols.skip(luck)
            case "reverse":
                return symbols.reverse(luck)
            case "draw2":
                return symbols.small_cards(luck, (None, None), lean)
            case "draw4":
                return symbols.small_cards(luck, COLORS, lean)
            case "hands":
                return symbols.moving_hands(luck, COLORS)
            case "wild" | "blank":
                return []
        return symbols.written(luck, face, self._font)

    def _corners(self, card: Picture, face: str, layers: list[Layer]) -> None:
        luck, size = self._luck, self._index
        if face in ("draw2", "draw4"):
            layers, size = symbols.written(luck, f"+{face[-1]}", self._font), size * 1.05
        inset = self._border + size * 0.72 + luck.uniform(0, 4)
        has_mark = self._ringed and luck.random() < 0.3  # Some decks mark colours for the colour-blind.
        for way in (1, -1):
            corner = _MIDDLE @ pose(0, 0, way, way) @ pose(inset - WIDTH / 2, inset + 3 - LENGTH / 2, 1, 1)
            if face in ("wild", "blank") or (face == "hands" and size < 19):
                oval = corner @ pose(0, 0, size * 0.5, size * 0.75, radians(25))
                polygon(card, placed(arc() * 1.2, oval), self._paper)
                self._quarters(card, oval)
            else:
                self._stamp(card, layers, corner @ pose(0, 0, size, size), self._paper, luck.choice((0, 0.4)))
            if has_mark:
                spot = _MIDDLE @ pose(0, way * (LENGTH / 2 - self._border), 4, 4)
                polygon(card, placed(arc(steps=luck.randint(4, 8)), spot), self._paper)

    def _quarters(self, card: Picture, oval: Pose) -> None:
        start = self._luck.uniform(-25, 0)
        for quarter, color in enumerate(self._luck.sample(COLORS, 4)):
            edge = arc(start + 90 * quarter, start + 90 * quarter + 90, 12)
            polygon(card, placed(np.concatenate([edge, [(0, 0)]]), oval), self._inks[color])

    def _stamp(self, card: Picture, layers: list[Layer], place: Pose, ink: Ink, edge: float) -> None:
        slanted: Array = np.array([(1, -self._slant, 0), (0, 1, 0), (0, 0, 1)])
        warp = (place @ slanted @ np.linalg.inv(pixels(symbols.SIDE, symbols.SIDE)))[:2]
        for layer in layers:
            soft = cv2.blur(layer.mask, (3, 3))
            mask = cv2.warpAffine(soft, warp, (WIDTH, LENGTH))
            if edge:
                outline = grown(mask, max(layer.is_card, round(self._outline * edge)))
                shadow = moved(outline, self._shadow[0] * edge, self._shadow[1] * edge)
                paint(card, cv2.max(outline, shadow), self._black)
            if layer.is_card and not self._ringed and edge == 1:
                paint(card, mask, self._paper)
                mask = grown(mask, -3)
            paint(card, mask, self._inks[layer.color] if layer.color else ink)
