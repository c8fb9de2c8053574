"""The two nets, and how wrong each one's answers are."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from partyuno.camera.model import FACES
from partyuno.uno.decks.standard import COLORS
from training.examples import NO_COLOR


def _layer(given: int, made: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(given, made, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(made), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, width: int, dilation: int = 1) -> None:
        super().__init__()
        self.layer = _layer(width, width, dilation=dilation)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.layer(features)


class Finder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 48, 2), _Residual(48))
        self.far = nn.Sequential(
            _layer(48, 64, 2),
            _Residual(64),
            _Residual(64, dilation=2),
            _Residual(64),
            nn.Conv2d(64, 48, 1),
            nn.Upsample(scale_factor=2),
        )
        self.answer = nn.Sequential(_layer(48, 48), last := nn.Conv2d(48, 8, 1))
        nn.init.constant_(last.bias[:1], -4)  # Nearly every cell holds no centre.

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near(pictures)
        return self.answer(near + self.far(near))

    @staticmethod
    def loss(given: Tensor, wanted: Tensor) -> Tensor:
        bell, score = wanted[:, 0], given[:, 0]
        surprise = functional.binary_cross_entropy_with_logits(score, bell, reduction="none")
        centre = (surprise * (score.sigmoid() - bell).square()).sum()  # Easy cells count for little.
        weight = bell.square() / bell.square().sum((1, 2), keepdim=True).clamp(min=1)
        errors = functional.smooth_l1_loss(given[:, 1:], wanted[:, 1:], reduction="none", beta=0.03)
        shape = (errors * torch.tensor([0.5, 0.5, 1, 1, 2, 2, 2])[:, None, None] * weight[:, None]).sum()
        return (centre + shape) / len(given)


class Namer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 16, 2),
            _layer(16, 32, 2),
            _Residual(32),
            _Residual(32),
            _layer(32, 64, 2),
            _Residual(64),
            _Residual(64),
            _layer(64, 96, 2),
            _Residual(96),
            nn.AdaptiveAvgPool2d(1),
            nn.Conv2d(96, len(FACES) + len(COLORS), 1),
            nn.Flatten(),
        )

    def forward(self, pictures: Tensor) -> Tensor:
        return self.layers(pictures)

    @staticmethod
    def loss(given: Tensor, wanted: Tensor) -> Tensor:
        faces, colors = given.split([len(FACES), len(COLORS)], dim=1)
        face = functional.cross_entropy(faces, wanted[:, 0], label_smoothing=0.01)
        return face + functional.cross_entropy(colors, wanted[:, 1], ignore_index=NO_COLOR)
