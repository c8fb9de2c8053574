"""A drawn discard pile that is played on, nudged, straightened and taken away, as one camera sees it."""

from math import pi

import cv2
import numpy as np

from partyuno.camera.poses import pose
from partyuno.uno.cards import FACE, PRINTED_COLOR
from training import props, scenes
from training.decks import Deck
from training.paint import shaded
from training.symbols import BUILT_IN_FONT

SIDE = 384
CARDS_THAT_SHOW = 7


class Pile:
    def __init__(self, luck):
        self.luck, self.light = luck, 1
        self._deck, self._fronts = Deck(luck, (BUILT_IN_FONT,)), {}
        self._seen = scenes.camera(luck, SIDE, luck.uniform(0.3, 0.4), luck.uniform(0, 0.7))
        self._seen = pose(*(SIDE / 2 - self._seen[:2, 2]), 1, 1) @ self._seen
        self._table = props.table(luck, SIDE)
        scenes.lay(self._table, self._deck.back(), self._seen @ scenes.on_the_table(-2.6, 0, 0.1))
        self._redraw([])

    def lay(self, card):
        place = scenes.on_the_table(
            self.luck.gauss(0, 0.25), self.luck.gauss(0, 0.25), self.luck.uniform(0, 2 * pi)
        )
        self.cards.append((card, place))
        self._top = scenes.lay(self._still, self._front(card), self._seen @ place)

    def lift(self):
        self._redraw(self.cards[:-1])

    def nudge(self):
        by = pose(self.luck.gauss(0, 0.12), self.luck.gauss(0, 0.12), 1, 1, self.luck.gauss(0, 0.1))
        self._redraw([(card, by @ place) for card, place in self.cards])

    def straighten(self):
        turn, gauss = self.luck.uniform(0, pi), self.luck.gauss
        self._redraw(
            [
                (card, scenes.on_the_table(gauss(0, 0.03), gauss(0, 0.03), gauss(turn, 0.04)))
                for card, _ in self.cards
            ]
        )

    def take_away(self):
        """Returns the top card, which goes back down once the rest are shuffled."""
        top = self.cards[-1][0] if self.cards else None
        self._redraw([])
        return top

    def picture(self, hand=None):
        """`hand` is how far a fingertip is from the top card's centre, where its edge is 1."""
        picture = self._still.copy()
        if hand is not None:
            props.hand(self.luck, picture, props.reaching(self.luck, self._top, hand))
        return shaded(picture, np.full((SIDE, SIDE), self.light * self.luck.uniform(0.97, 1)))

    def _redraw(self, cards):
        self.cards, self._still, self._top = cards[-CARDS_THAT_SHOW:], self._table.copy(), self._seen
        for card, place in self.cards:
            self._top = scenes.lay(self._still, self._front(card), self._seen @ place)

    def _front(self, card):
        face = "hands" if FACE[card] in ("swap", "shuffle") else FACE[card]
        if card not in self._fronts:
            self._fronts[card] = self._deck.front(face, PRINTED_COLOR[card] or "red")
        return self._fronts[card]


def jpeg(picture):
    return cv2.imencode(".jpg", picture[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes()


class Film:
    """For Chromium to play as its camera. The pile fills the page's frame, with a room around it."""

    FRAMES_A_SECOND = 30
    room = (255, 0, 255)

    def __init__(self, pile):
        self.pile, self.frames = pile, []

    def rest(self, seconds, hand=None):
        picture = cv2.copyMakeBorder(
            self.pile.picture(hand), 48, 48, 128, 128, cv2.BORDER_CONSTANT, value=self.room
        )
        self.frames += [jpeg(picture)] * round(seconds * self.FRAMES_A_SECOND)

    def reach(self, change=lambda: None, lingering=0.1):
        """A hand comes, does something, and leaves."""
        for hand in (1.5, 0, -2):
            self.rest(0.1, hand)
        change()
        for seconds, hand in ((lingering, -2), (0.1, 0), (0.1, 1.5)):
            self.rest(seconds, hand)

    def as_a_camera(self, folder):
        """Chromium's flags."""
        (path := folder / "film.mjpeg").write_bytes(b"".join(self.frames))
        flags = ("device-for-media-stream", "ui-for-media-stream")
        return [*(f"--use-fake-{flag}" for flag in flags), f"--use-file-for-fake-video-capture={path}"]
