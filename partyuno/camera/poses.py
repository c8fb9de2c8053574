"""Where a card lies in a picture, and cutting it out straight."""

from math import atan2, cos, exp, hypot, log, sin
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Picture: TypeAlias = Array  # Rows of RGB bytes.
# A 3x3 affine map of the square from -1 to 1. Its columns are half the width, half the length and the centre.
Pose: TypeAlias = Array

WIDTH_TO_LENGTH = 56 / 87
CORNERS = np.array([(-1.0, -1.0), (1, -1), (1, 1), (-1, 1)])


def pose(x: float, y: float, across: float, along: float, turn: float = 0) -> Pose:
    c, s = cos(turn), sin(turn)
    return np.array([(c * across, -s * along, x), (s * across, c * along, y), (0, 0, 1)])


def pixels(width: int, height: int) -> Pose:
    """The pose that covers a whole picture of this size."""
    return pose((width - 1) / 2, (height - 1) / 2, width / 2, height / 2)


def square_around(picture: Picture) -> Pose:
    height, width = picture.shape[:2]
    return pose((width - 1) / 2, (height - 1) / 2, max(width, height) / 2, max(width, height) / 2)


def half_length(card: Pose) -> float:
    return hypot(*card[:2, 1])


def placed(points: Array, by: Array) -> Array:
    """Moves the points by a 3x3 map, which may have perspective."""
    return np.asarray(cv2.perspectiveTransform(points[None].astype(float), by)[0])


def cut(picture: Picture, part: Pose, size: tuple[int, int]) -> Picture:
    warp = part @ np.linalg.inv(pixels(*size))
    while np.linalg.det(warp) > 2.5:  # A warp samples single points, and would turn detail into noise.
        picture, warp = cv2.pyrDown(picture), pose(0, 0, 0.5, 0.5) @ warp
    return cv2.warpAffine(picture, warp[:2], size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def shape_of(card: Pose) -> list[float]:
    """Five numbers that are the same either way up: the doubled turn, length, width and shear."""
    length, turn = half_length(card), atan2(-card[0, 1], card[1, 1])
    width, shear = (np.linalg.inv(pose(0, 0, length, length, turn)) @ card)[:2, 0]
    return [cos(2 * turn), sin(2 * turn), log(2 * length), log(width / WIDTH_TO_LENGTH), shear]


def with_shape(x: float, y: float, shape: Array) -> Pose:
    cosine, sine, length, width, shear = map(float, shape.clip(-3, 3))
    upright = np.array([(exp(width) * WIDTH_TO_LENGTH, 0, 0), (shear, 1, 0), (0, 0, 1)])
    return np.asarray(pose(x, y, exp(length) / 2, exp(length) / 2, atan2(sine, cosine) / 2) @ upright)
