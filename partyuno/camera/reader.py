"""Finds the top card in a picture, looks again close up, and names it both ways up."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from partyuno.camera import model
from partyuno.camera.poses import (
    CORNERS,
    Array,
    Picture,
    Pose,
    cut,
    half_length,
    pixels,
    placed,
    pose,
    square_around,
    with_shape,
)
from partyuno.camera.reading import Reading
from partyuno.camera.trouble import trouble_with
from partyuno.uno.cards import Card
from partyuno.uno.decks.standard import BLANK, COLORS, DRAW4, WILD

PLACES_TRIED = 3
LOWEST_FINDER_SCORE = 0.06  # A place with a lower score is ignored.
SURE_FINDER_SCORE, SURE_NAMER_SCORE = 0.3, 0.93  # A reading is sure when it reaches both.
LOWEST_ODDS_OFFERED, MOST_OFFERED = 0.03, 3

# How each wild face's odds are shared among cards. We only guessed at the art of the last two faces, so their
# odds are split three ways and the reader is never sure of them.
_WILD_SHARES: dict[str, dict[Card, float]] = {
    "wild": {WILD: 1},
    "draw4": {DRAW4: 1},
    "blank": {BLANK: 0.5, "wild-swap": 0.25, "wild-shuffle": 0.25},
    "hands": {"wild-shuffle": 0.5, "wild-swap": 0.25, BLANK: 0.25},
}


class _Candidate(NamedTuple):
    place: Pose
    finder_score: float
    odds: dict[Card, float]

    @property
    def odds_of_any_card(self) -> float:
        return sum(self.odds.values())

    @property
    def weight(self) -> float:
        return self.finder_score * self.odds_of_any_card


class Reader:
    def __init__(self, folder: Path = model.FOLDER) -> None:
        cv2.setNumThreads(1)
        # The nets are loaded from bytes, because OpenCV can't open every path on Windows.
        self._finder, self._namer = (
            cv2.dnn.readNetFromONNX(np.fromfile(folder / f"{name}.onnx", np.uint8))
            for name in ("finder", "namer")
        )

    def read(self, picture: Picture) -> Reading:
        places = self._find(picture, square_around(picture))[:2]
        if places:
            closer = self._look_closer(picture, places[0][0])
            if len(places) > 1 and not (closer and closer[0][1] >= SURE_FINDER_SCORE):
                closer += self._look_closer(picture, places[1][0])
            places = closer[:PLACES_TRIED]
        candidates = [_Candidate(place, score, self._name(picture, place)) for place, score in places]
        best = max(candidates, key=lambda each: each.weight, default=None)
        if best is None or best.odds_of_any_card < 0.5:
            return Reading(trouble=trouble_with(picture, None))
        odds = _combined_odds(candidates)
        cards = sorted(
            (card for card in odds if odds[card] >= LOWEST_ODDS_OFFERED), key=lambda card: -odds[card]
        )
        sure = (
            best.finder_score >= SURE_FINDER_SCORE
            and max(odds.values()) * best.odds_of_any_card >= SURE_NAMER_SCORE
        )
        trouble = trouble_with(picture, best.place)
        corners = placed(CORNERS, best.place) / picture.shape[1::-1]
        outline = tuple((round(float(x), 3), round(float(y), 3)) for x, y in corners)
        return Reading(tuple(cards[:MOST_OFFERED]), sure and trouble != "dark", outline, trouble)

    def _look_closer(self, picture: Picture, place: Pose) -> list[tuple[Pose, float]]:
        reach = half_length(place) * model.CLOSE_UP
        return self._find(picture, pose(place[0, 2], place[1, 2], reach, reach))

    def _find(self, picture: Picture, view: Pose) -> list[tuple[Pose, float]]:
        """Returns each place where the top card may be, with its score, best first."""
        answer = _run(self._finder, cut(picture, view, model.VIEW))
        likelihood = 1 / (1 + np.exp(-answer[0]))
        is_peak = (likelihood == cv2.dilate(likelihood, np.ones((3, 3)))) & (
            likelihood >= LOWEST_FINDER_SCORE
        )
        from_cells, places = np.linalg.inv(pixels(model.GRID, model.GRID)), []
        for row, column in np.argwhere(is_peak):
            cell = answer[:, row, column]
            x, y, _ = from_cells @ (column + cell[1], row + cell[2], 1)
            places.append((view @ with_shape(x, y, cell[3:]), float(likelihood[row, column])))
        return sorted(places, key=lambda place: -place[1])

    def _name(self, picture: Picture, place: Pose) -> dict[Card, float]:
        crop = cut(picture, place @ model.CROP_MARGIN, model.CROP)
        both_ways = (_run(self._namer, each) for each in (crop, cv2.rotate(crop, cv2.ROTATE_180)))
        faces, colors = (
            np.mean([_softmax(scores) for scores in part], axis=0).tolist()
            for part in zip(*(np.split(scores, [len(model.FACES)]) for scores in both_ways), strict=True)
        )
        by_face = dict(zip(model.FACES, faces, strict=True))
        odds = {
            f"{color}-{face}": by_face[face] * share
            for face in model.COLORED_FACES
            for color, share in zip(COLORS, colors, strict=True)
        }
        for face, shares in _WILD_SHARES.items():
            for card, share in shares.items():
                odds[card] = odds.get(card, 0) + by_face[face] * share
        return odds


def _combined_odds(candidates: list[_Candidate]) -> dict[Card, float]:
    """Averages the candidates' odds. Weights are squared so that a weak candidate counts for little."""
    total = sum(each.weight**2 * each.odds_of_any_card for each in candidates)
    return {
        card: sum(each.weight**2 * each.odds[card] for each in candidates) / total
        for card in candidates[0].odds
    }


def _run(net: cv2.dnn.Net, picture: Picture) -> Array:
    net.setInput(cv2.dnn.blobFromImage(picture, 1 / 255))
    return np.array(net.forward()[0])


def _softmax(scores: Array) -> Array:
    raised = np.exp(scores - scores.max())
    return np.asarray(raised / raised.sum())
