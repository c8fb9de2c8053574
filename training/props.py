"""What else a camera sees: tables, clutter, hands and glasses."""

from math import cos, pi, sin
from random import Random

import cv2
import numpy as np

from partyuno.camera.poses import Picture, Pose, placed, pose
from training.paint import (
    BLACK,
    WHITE,
    Mask,
    any_ink,
    arc,
    between,
    blank,
    filled,
    moved,
    noise,
    paint,
    polygon,
    rounded,
    shaded,
)


def table(luck: Random, side: int) -> Picture:
    is_wood = luck.random() < 0.35
    ink = between(luck, (55, 35, 25), (225, 185, 140), 12) if is_wood else any_ink(luck)
    grain = (luck.randint(2, 8), luck.randint(30, 200)) if is_wood else (luck.randint(3, 150),) * 2
    gain = 1 + noise(luck, side, side, grain) * luck.choice((0.03, 0.1, 0.2, 0.4))
    surface = shaded(filled(side, side, ink), gain + noise(luck, side, side, (3, 3)) * luck.uniform(0, 0.25))
    if luck.random() < 0.2:
        _pattern(luck, surface)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), luck.uniform(0, 180), 1)
    surface = cv2.warpAffine(surface, turn, (side, side), borderMode=cv2.BORDER_REFLECT)
    for _ in range(luck.choice((0, 0, 0, 1, 2, 4, 8))):
        _clutter(luck, surface)
    return surface


def glass(luck: Random, picture: Picture, place: Pose) -> None:
    drink = luck.choice(((215, 160, 30), (130, 15, 30), (60, 30, 15), (200, 215, 220), any_ink(luck)))
    rings = (
        (1.05, 0.2, BLACK, 0.3),
        (1, 0, WHITE, 0.5),
        (0.92, 0, drink, 0.8),
        (0.7, -0.1, any_ink(luck), 0.3),
    )
    for radius, offset, ink, strength in rings:
        paint(
            picture, polygon(_blank_mask_for(picture), placed(arc() * radius + offset, place)), ink, strength
        )


def hand(luck: Random, picture: Picture, place: Pose) -> Mask:
    """`place` has a fingertip at its origin and the arm along y, in half card lengths."""
    mask, creases = _blank_mask_for(picture), _blank_mask_for(picture)
    polygon(mask, placed(rounded(1.7, 2, 0.7) + np.array((0.45, 2.3)), place))
    polygon(mask, placed(rounded(1.25, 9, 0.3) + np.array((0.5, 7.3)), place))
    spread, curl = luck.uniform(0, 0.25), luck.choice((0, 0, 0.5, 0.9))
    for finger, reach in ((-1.3, 0.9), (0, 0), (1, curl - 0.1), (2, curl), (3, curl + 0.3)):
        outline = rounded(luck.uniform(0.36, 0.46), 2 - reach, 0.17) - np.array((0, 1 - reach / 2))
        knuckle = place @ pose(finger * 0.36, 2, 1, 1, finger * spread - 0.3 * (finger < 0))
        polygon(mask, points := placed(outline, knuckle))
        cv2.polylines(creases, [points.astype(np.int32)], False, (255,), 2)
    height, width = mask.shape
    skin = filled(width, height, between(luck, (70, 42, 32), (245, 195, 170), 10))
    paint(skin, cv2.blur(creases, (5, 5)), BLACK, 0.5)
    paint(picture, cv2.blur(moved(mask, luck.uniform(-9, 9), luck.uniform(-9, 9)), (11, 11)), BLACK, 0.35)
    paint(picture, mask, shaded(skin, 1 + 0.2 * noise(luck, width, height, (7, 7))))
    return mask


def reaching(luck: Random, card: Pose, distance: float) -> Pose:
    """Places a hand with a fingertip at `distance` from the card's centre. The card's edge is at 1."""
    angle = luck.uniform(0, 2 * pi)
    edge = np.array([(cos(angle), sin(angle))]) / max(abs(cos(angle)), abs(sin(angle)))
    (x, y), (dx, dy) = placed(edge * distance, card)[0], card[:2, :2] @ edge[0]
    size = float(np.hypot(*card[:2, 1])) * luck.uniform(0.85, 1.15)
    return pose(x, y, size * luck.choice((1, -1)), size, float(np.arctan2(-dx, dy)))


def _pattern(luck: Random, surface: Picture) -> None:
    """Covers some or all of the table with a pattern like a keyboard, checks or dots."""
    side, step = len(surface), luck.randint(12, 45)
    tile = filled(step, step, any_ink(luck))
    size = step * luck.uniform(0.4, 0.9)
    polygon(tile, rounded(size, size, size * luck.uniform(0.05, 0.5)) + step / 2, any_ink(luck))
    polygon(tile, arc(steps=4) * size / 6 + step / 2, any_ink(luck))
    tiles = np.tile(tile, (side // step + 1, side // step + 1, 1))[:side, :side]
    edge = np.zeros((side, side), np.uint8)
    edge[: luck.choice((side, luck.randrange(side)))] = 255
    paint(surface, edge, tiles, luck.uniform(0.4, 1))


def _clutter(luck: Random, surface: Picture) -> None:
    side = len(surface)
    size = side * luck.choice((0.05, 0.12, 0.25, 0.6))
    place = pose(luck.uniform(0, side), luck.uniform(0, side), size, size, luck.uniform(0, 2 * pi))
    outline = luck.choice(
        (
            rounded(luck.uniform(0.8, 2), 2, luck.uniform(0.01, 0.3)),
            rounded(luck.uniform(0.04, 0.3), 20, 0.01),
            arc() * (1, luck.uniform(0.4, 1)),
            np.concatenate([arc(0, 200), arc(200, 0) * 0.92]),
        )
    )
    for scale in (1, luck.uniform(0.5, 0.92))[: luck.randint(1, 2)]:
        polygon(surface, placed(outline * scale, place), any_ink(luck))


def _blank_mask_for(picture: Picture) -> Mask:
    return blank(picture.shape[1], picture.shape[0])
