"""Names a problem with the light or the camera's position, for the person who sets it up."""

import numpy as np

from partyuno.camera.poses import WIDTH_TO_LENGTH, Picture, Pose, cut, half_length, pose, square_around
from partyuno.camera.reading import Trouble

# Brightness runs from 0 to 255.
DARK = 70  # A card is too dark when its white is below this.
PITCH_DARK = 25  # A picture with no card is too dark when nearly all of it is below this.
WASHED_OUT = 150  # A card has glare when its darkest ink is above this.
STEEPEST = 0.55  # A card looks this much shorter from about 55° off straight above.
SMALLEST, LARGEST = 0.22, 0.8  # These limit a card's length, as a share of the picture.


def trouble_with(picture: Picture, card: Pose | None) -> Trouble | None:
    if card is None:
        return "dark" if np.percentile(picture[::8, ::8], 99) < PITCH_DARK else None
    crop = cut(picture, card, (24, 36))
    longest, shortest = np.linalg.svd((card @ pose(0, 0, 1 / WIDTH_TO_LENGTH, 1))[:2, :2], compute_uv=False)
    size = longest / half_length(square_around(picture))
    troubles: dict[Trouble, bool] = {
        "dark": bool(np.percentile(crop.max(axis=2), 90) < DARK),
        "glare": bool(np.percentile(crop.min(axis=2), 10) > WASHED_OUT),
        "slanted": shortest / longest < STEEPEST,
        "far": size < SMALLEST,
        "near": size > LARGEST,
    }
    return next((trouble for trouble, holds in troubles.items() if holds), None)
