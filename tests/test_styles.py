"""What axe can't judge, because it lies on a gradient or in a drawing, and what an old TV can't parse."""

import re

import pytest

from partyuno.web.assets import ROOT

SHEETS = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
    for path in (ROOT / "static/css").iterdir()
}
COLORS = dict(re.findall(r"--(\w+): #(\w{6});", SHEETS["base.css"]))
LIGHT = ("text", "muted", "accent", "yellow", "sips", "water", "danger")
FILLS = ("red", "yellow", "green", "blue", "accent", "sips", "water", "dare")


def luminance(name):
    channels = [int(COLORS[name][at : at + 2], 16) / 255 for at in (0, 2, 4)]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(
    ("light", "dark"),
    [
        *((light, "raised") for light in LIGHT),
        *((fill, "night") for fill in FILLS),
        ("text", "turn"),
        ("yellow", "turn"),
    ],
)
def test_contrast_meets_wcag_aa(light, dark):
    assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5


def test_no_style_sheet_needs_container_queries_which_ios_15_lacks():
    assert [name for name, sheet in SHEETS.items() if re.search(r"@container|\dcq[whib]\b", sheet)] == []


@pytest.mark.parametrize("sheet", sorted(name for name in SHEETS if not name.startswith(("phone", "demo"))))
def test_the_dashboards_style_sheets_stay_within_chromium_68(sheet):
    too_new = r"[\s;{](gap|inset|aspect-ratio):|[ (](min|max|clamp)\(|:(is|where|has)\(|\d(dvh|svh)\b"
    assert not re.search(too_new, SHEETS[sheet])
