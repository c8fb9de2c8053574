"""Trains the finder and the namer from a seed, each on one core."""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch

from partyuno.camera.model import FOLDER
from partyuno.camera.poses import Array, Picture
from training import examples, symbols, weights
from training.nets import Finder, Namer
from training.scenes import Scene, scenes

SCENES = 80_000
BATCH = 48
LEARNING_RATE = 4e-3
RESUMED_LEARNING_RATE = 1e-3  # It is lower so that a trained net keeps what it knows.
# Each net has a class, a function that makes an example for it, and a number of steps.
NETS: dict[str, tuple[type[Finder | Namer], Callable[[Random, Scene], tuple[Picture, Array]], int]] = {
    "finder": (Finder, examples.for_the_finder, 14_000),
    "namer": (Namer, examples.for_the_namer, 19_000),
}


def draw(seed: str, count: int) -> list[Scene]:
    cv2.setNumThreads(1)
    return list(islice(scenes(Random(seed)), count))


def train(name: str, drawn: list[Scene], options: argparse.Namespace) -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    kind, example, steps = NETS[name]
    luck, steps, began = Random(f"{options.seed} {name}"), int(steps * options.share), time.monotonic()

    def batch(size: int) -> tuple[torch.Tensor, torch.Tensor]:
        chosen = (example(luck, scene) for scene in luck.choices(drawn, k=size))
        pictures, wanted = (torch.from_numpy(np.stack(part)) for part in zip(*chosen, strict=True))
        return pictures.permute(0, 3, 1, 2) / 255, wanted

    net = kind().to(memory_format=torch.channels_last)
    if options.resume:
        weights.load(net, batch(10 * BATCH)[0], options.resume / f"{name}.onnx")
    rate = RESUMED_LEARNING_RATE if options.resume else LEARNING_RATE
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.08)
    has_bfloat16, losses = torch.cpu._is_avx512_bf16_supported(), []
    for step in range(1, steps + 1):
        pictures, wanted = batch(BATCH)
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            given = net(pictures)
        loss = net.loss(given.float(), wanted)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % (steps // 20) == 0:
            minutes = (time.monotonic() - began) / 60
            print(f"{name}: {step / steps:.0%}, loss {np.mean(losses):.3f}, {minutes:.1f} min", flush=True)
            losses = []
    weights.save(net, pictures[:1].contiguous(), options.out / f"{name}.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the full training's scenes and steps")
    parser.add_argument("--out", type=Path, default=FOLDER, help="(default: into the package)")
    parser.add_argument("--resume", type=Path, metavar="DIR", help="start from the nets in this folder")
    options = parser.parse_args()
    for font in symbols.FONTS:
        try:
            symbols.lettering("0", font)
        except OSError:
            parser.error(f"the font {font} is missing. On Debian: apt install {symbols.FONT_PACKAGES}")
    options.out.mkdir(parents=True, exist_ok=True)
    seeds, count = [f"{options.seed} {half}" for half in "ab"], int(SCENES * options.share / 2)
    # The workers are forked, because a new interpreter can't find the functions of a package's `__main__`.
    with ProcessPoolExecutor(2, get_context("fork")) as cores:
        drawn = [scene for half in cores.map(draw, seeds, [count] * 2) for scene in half]
        print(f"Drew {len(drawn):,} scenes", flush=True)
        for job in [cores.submit(train, name, drawn, options) for name in NETS]:
            job.result()


if __name__ == "__main__":
    main()
