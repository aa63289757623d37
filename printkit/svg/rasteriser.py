"""Has resvg turn a whole SVG document into a bitmap of the part that shows."""

import io
import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from pathlib import Path

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import PX, Box
from printkit.graphics.display_list import Bitmap, Picture
from printkit.svg import resvg_worker
from printkit.text.fonts import DEFAULT_FAMILY, EXTRAS, FAMILIES, Fonts

# A page of more pixels than this is first drawn roughly, to find the part of it that needs them.
_MANY_PIXELS = 10_000_000
_ROUGH_WIDTH = 1500


def picture_of(
    svg: str, page: Box, fonts: Fonts, language: str, dpi: int, count_pixels: Callable[[int], None]
) -> Picture | None:
    # Small drawings such as icons are printed enlarged, so they get more than their own size asks.
    per_mm, area = max(dpi / 25.4, 600 / max(page.width, page.height)), page
    if page.width * page.height * per_mm**2 > _MANY_PIXELS:
        rough_per_mm = _ROUGH_WIDTH / max(page.width, page.height)
        count_pixels(round(page.width * page.height * rough_per_mm**2))
        if (rough := _render(svg, page, rough_per_mm, fonts, language)) is None:
            return None
        area = rough.box.grown(3 / rough_per_mm)
        size = f'width="{area.width}mm" height="{area.height}mm"'
        view = " ".join(str(length / PX) for length in area)
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{view}">{svg}</svg>'
    if (pixels := round(area.width * area.height * per_mm**2)) > limits.IMAGE_PIXELS:
        raise Fault(Code.LIMIT, "this effect covers too large a piece to rasterise", "use plain fills here")
    count_pixels(pixels)
    return _render(svg, area, per_mm, fonts, language)


def _font_files(svg: str, fonts: Fonts) -> list[str]:
    """Return the paths of the fonts, in the order in which the rasteriser falls back on them."""

    def paths(families: Iterable[str]) -> list[Path]:
        styles = product(families, (400, 700), (False, True))
        return sorted({fonts.face(*style).path for style in styles})

    extras = [extra.family for extra in EXTRAS if not svg.isascii() or extra.family in svg]
    found = *paths(FAMILIES), *(file.path for file in fonts.own), *paths(filter(fonts.files, extras))
    return list(map(str, dict.fromkeys(found)))


def _run_resvg(**options: object) -> bytes:
    request = json.dumps(options | {"memory": limits.RASTER_BYTES}).encode()
    # With -P, no module is imported from the folder that a build is run in.
    command = [sys.executable, "-P", resvg_worker.__file__]
    hint = "simplify its filter, pattern or mask"
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, timeout=limits.SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise Fault(
            Code.LIMIT, f"this effect takes more than {limits.SECONDS} seconds to draw", hint
        ) from None
    if done.returncode == resvg_worker.REFUSED:
        raise Fault(Code.SVG, f"this effect cannot be drawn: {done.stdout.decode()}", "simplify it")
    if done.returncode:
        raise Fault(Code.LIMIT, "this effect stopped the rasteriser: it may need too much memory", hint)
    return done.stdout


@lru_cache(maxsize=64)
def _render(svg: str, area: Box, per_mm: float, fonts: Fonts, language: str) -> Picture | None:
    from PIL import Image

    data = _run_resvg(
        svg_string=svg,
        width=max(round(area.width * per_mm), 1),
        dpi=96,
        languages=[language.replace("_", "-")],
        skip_system_fonts=True,
        font_files=_font_files(svg, fonts) if "text" in svg else None,
        font_family=DEFAULT_FAMILY,
        serif_family=DEFAULT_FAMILY,
        sans_serif_family=DEFAULT_FAMILY,
    )
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    inked = image.getchannel("A").getbbox()
    if inked is None:
        return None
    out = io.BytesIO()
    image.crop(inked).save(out, "PNG")
    left, top, right, bottom = inked
    across, down = area.width / image.width, area.height / image.height
    box = Box(area.x + left * across, area.y + top * down, (right - left) * across, (bottom - top) * down)
    return Picture(Bitmap(out.getvalue(), "png"), box)
