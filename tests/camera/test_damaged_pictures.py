import io
import json
import struct
import subprocess
from random import Random

import pytest
from PIL import Image, ImageFile

from partyuno.camera.faults import Unreadable
from partyuno.camera.pictures import FORMATS, opened
from partyuno.cli import main
from partyuno.own_program import own_command
from tests.support.film import Pile

ORIENTATION, MAKER, RESOLUTION = 0x0112, 0x010F, 0x011A
TEXT, SHORT = 2, 3
MOST_PIXELS = 10**6


def exif(*entries):
    """Each entry is a tag, a type, a count and four bytes. Pillow would refuse to write a wrong one."""
    table = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4)


SIDEWAYS = (ORIENTATION, SHORT, 1, b"\6")
DAMAGED_EXIF = {
    "text for a fraction": exif(SIDEWAYS, (RESOLUTION, TEXT, 4, b"abc")),
    "text for a number": exif(SIDEWAYS, (0x0128, TEXT, 4, b"abc")),
    "a fraction for text": exif(SIDEWAYS, (MAKER, 5, 1, b"\x08")),
    "cut short": exif(SIDEWAYS)[:12],
    "no header": b"Exif\0\0not a table",
}


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.fixture(scope="module")
def red_seven():
    pile = Pile(Random(1))
    pile.lay("red-7")
    return Image.fromarray(pile.picture())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("damage", DAMAGED_EXIF)
def test_a_picture_with_damaged_exif_is_read(tmp_path, capsys, red_seven, kind, damage):
    (path := tmp_path / "pile").write_bytes(saved(red_seven, kind, exif=DAMAGED_EXIF[damage], dpi=(72, 72)))
    assert main(["read", str(path)]) == 0
    printed = capsys.readouterr()
    assert (json.loads(printed.out)[0]["card"], printed.err) == ("red-7", "")


def test_sound_exif_turns_the_picture():
    data = saved(Image.new("RGB", (16, 12)), "JPEG", exif=exif(SIDEWAYS))
    assert opened(data, MOST_PIXELS).shape == (16, 12, 3)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_picture_with_random_bytes_changed_is_opened_or_refused(kind):
    tags, luck, outcomes = Image.Exif(), Random(1), set()
    tags.update({ORIENTATION: 6, MAKER: "Maker", RESOLUTION: 72.0})
    sound = saved(Image.new("RGB", (16, 12), "red"), kind, exif=tags)
    for _ in range(1000):
        data = bytearray(sound)
        data[luck.randrange(min(len(data), 200))] = luck.randrange(luck.choice((13, 256)))
        try:
            outcomes.add(opened(bytes(data), MOST_PIXELS).shape[2])
        except Unreadable as unreadable:
            outcomes.add(unreadable.fault)
    assert {3, "damaged"} <= outcomes <= {3, "damaged", "unknown_format", "too_many_pixels"}


def test_any_error_in_decoding_is_refused_in_one_line(tmp_path, capsys, monkeypatch, red_seven):
    (path := tmp_path / "pile.jpg").write_bytes(saved(red_seven, "JPEG"))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: struct.unpack("I", b""))
    assert main(["read", str(path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "damaged or cut short" in line


def test_the_worker_answers_every_damaged_picture_and_goes_on(red_seven):
    sound = saved(red_seven, "JPEG")
    pictures = [sound[:3000], b"", *(saved(red_seven, "JPEG", exif=each) for each in DAMAGED_EXIF.values())]
    worker = subprocess.run(
        own_command("_read-pictures", str(MOST_PIXELS)),
        input=b"".join(b"%d\n%b" % (len(picture), picture) for picture in (*pictures, sound)),
        capture_output=True,
        check=True,
    )
    cut_short, empty, *readings = map(json.loads, worker.stdout.splitlines())
    assert (cut_short, empty, worker.stderr) == ("damaged", "unknown_format", b"")
    assert [reading["cards"][0] for reading in readings] == ["red-7"] * (len(DAMAGED_EXIF) + 1)
