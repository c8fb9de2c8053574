"""Drawn pictures of a discard pile, or of a table without one, with the truth about each."""

from collections.abc import Iterator
from functools import cache
from math import cos, pi
from random import Random

import cv2
import numpy as np
from msgspec import Struct

from partyuno.camera.model import FACES, NO_FACE
from partyuno.camera.poses import CORNERS, WIDTH_TO_LENGTH, Array, Picture, Pose, pixels, placed, pose
from partyuno.uno.decks.standard import COLORS
from training import props, symbols
from training.decks import LENGTH, OUTLINE, WIDTH, Deck
from training.light import lit
from training.paint import BLACK, moved, paint

SIDE = 256
SCENES_A_DECK = 8
NO_CARD_SHARE = 0.22

# The 6 and 9 are drawn twice as often because they look alike, and the Wild because it has two designs.
_FACES_DRAWN = (*FACES[:-1], "6", "9", "wild")


class Scene(Struct, frozen=True):
    jpeg: bytes
    face: str
    color: str
    top: Pose  # With no face, this is a card's back or any other place that might be taken for a card.
    buried: list[Pose]


def scenes(
    luck: Random, no_card_share: float = NO_CARD_SHARE, fonts: tuple[str, ...] = symbols.FONTS
) -> Iterator[Scene]:
    played: list[Picture] = []
    while True:
        deck = Deck(luck, fonts)
        for _ in range(SCENES_A_DECK):
            face, color = luck.choice(_FACES_DRAWN), luck.choice(COLORS)
            is_lettered = face == "wild" and luck.random() < 0.5
            played = [*played[-15:], deck.lettered_wild() if is_lettered else deck.front(face, color)]
            yield _scene(luck, played, deck, NO_FACE if luck.random() < no_card_share else face, color)


def lay(picture: Picture, card: Picture, place: Array, shadow: float = 0.3) -> Pose:
    """Draws the card at `place`, which may have perspective. Returns the closest pose that has none."""
    size, corners = picture.shape[1::-1], placed(CORNERS, place)
    if cv2.contourArea(corners.astype(np.float32)) < WIDTH * LENGTH / 2.5:
        card = cv2.blur(card, (2, 2))
    warp = place @ np.linalg.inv(pixels(WIDTH, LENGTH))
    mask = cv2.warpPerspective(OUTLINE, warp, size)
    paint(picture, cv2.blur(moved(mask, 0.7, 1), (4, 4)), BLACK, shadow)
    paint(picture, mask, cv2.warpPerspective(card, warp, size, borderMode=cv2.BORDER_REPLICATE))
    across, along = CORNERS.T @ corners / 4
    return np.vstack([np.stack([across, along, corners.mean(axis=0)], axis=1), (0, 0, 1)])


def on_the_table(x: float, y: float, turn: float) -> Pose:
    """A card's pose on the table, where the unit is half a card's length."""
    return pose(x, y, WIDTH_TO_LENGTH, 1, turn)


def camera(luck: Random, side: int, card_share: float, tilt: float) -> Array:
    """Maps the table to a picture in which a card's length is `card_share` of the side."""
    slant = np.array([(1, 0, 0), (0, cos(tilt), 0), (0, -tilt * luck.uniform(0.04, 0.17), 1)])
    leeway = max(0.03, 0.42 - card_share / 2)
    x, y = (side * (0.5 + luck.triangular(-leeway, leeway)) for _ in "xy")
    size = side * card_share / 2
    return np.asarray(
        pose(x, y, size, size, luck.choice((luck.gauss(0, 0.15), luck.uniform(0, 2 * pi)))) @ slant
    )


def _scene(luck: Random, played: list[Picture], deck: Deck, face: str, color: str) -> Scene:
    picture, shadow = props.table(luck, SIDE), luck.uniform(0, 0.5)
    to_picture = camera(luck, SIDE, luck.triangular(0.2, 1, 0.3), luck.triangular(0, 1.25, 0.1))
    back = cache(deck.back)  # A scene has one design of back, which is drawn only if it is needed.
    spread, shared_turn = luck.uniform(0.08, 0.55), luck.choice((None, None, None, luck.uniform(0, 2 * pi)))

    def scattered(card: Picture, spread: float, turn: float | None = None) -> Pose:
        turn = luck.uniform(0, 2 * pi) if turn is None else turn + luck.gauss(0, 0.12)
        place = on_the_table(luck.gauss(0, spread), luck.gauss(0, spread), turn)
        return lay(picture, card, to_picture @ place, shadow)

    def face_down_stack(x: float, height: int) -> Pose:
        x, y, turn = luck.gauss(x, 0.08), luck.gauss(0, 0.08), luck.uniform(0, 2 * pi)
        lean_x, lean_y = luck.gauss(0, 0.03), luck.gauss(0, 0.03)
        for level in range(height):
            place = on_the_table(x + lean_x * level, y + lean_y * level, luck.gauss(turn, 0.04))
            top = lay(picture, back(), to_picture @ place, shadow)
        return top

    def pile(cards: list[Picture]) -> list[Pose]:
        """Hands that are thrown in at the end of a round land either way up."""
        face_down_share = luck.choice((0, 0, 0, 0, 0, 0.5))
        places = [
            scattered(back() if luck.random() < face_down_share else card, spread, shared_turn)
            for card in cards
        ]
        if luck.random() < 0.25:  # The draw pile may cover the edge of this one, but not its top card.
            face_down_stack(luck.choice((-1, 1)) * luck.uniform(1.6, 2.4), 2)
        return places

    if luck.random() < 0.2:
        props.glass(luck, picture, to_picture @ pose(luck.uniform(-2.5, 2.5), luck.uniform(-2, 2), 0.8, 0.8))
    if face == NO_FACE:
        under = luck.choices(played, k=luck.choice((0, 0, 0, 0, 0, 0, 1, 2, 4, 7)))
        buried = pile(under)
        top = pose(SIDE / 2, SIDE / 2, 40 * WIDTH_TO_LENGTH, 40, luck.uniform(0, pi))
        if under or luck.random() < 0.6:
            for _ in range(luck.choice((0, 0, 0, 1, 3))):
                scattered(back(), 0.3)
            top = face_down_stack(0, luck.choice((1, 1, 1, 3, 5)))
        if luck.random() < 0.15:
            props.glass(luck, picture, top @ pose(0, 0, 0.8 / WIDTH_TO_LENGTH, 0.8))
        if luck.random() < 0.3:
            props.hand(luck, picture, props.reaching(luck, top, luck.uniform(-2, 1)))
    else:
        under = luck.choices(played, k=luck.choice((0, 0, 0, 1, 2, 3, 4, 6, 8)))
        buried = pile(under)
        if not under and luck.random() < 0.15:  # The card lies on a palm.
            props.hand(luck, picture, props.reaching(luck, to_picture, -2))
        top = scattered(played[-1], 0.08, shared_turn)
        if luck.random() < 0.15:
            props.hand(luck, picture, props.reaching(luck, top, luck.uniform(0.62, 1.3)))
        elif luck.random() < 0.04:  # A hand hides the top card, so the right reading is no card.
            props.hand(luck, picture, props.reaching(luck, top, luck.uniform(-2.5, -0.9)))
            face = NO_FACE
    quality = (cv2.IMWRITE_JPEG_QUALITY, luck.randint(55, 95))
    jpeg = cv2.imencode(".jpg", lit(luck, picture, top)[..., ::-1], quality)[1].tobytes()
    return Scene(jpeg, face, color, top, buried)
