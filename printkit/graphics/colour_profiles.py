"""Converts pictures from their embedded colour profiles to sRGB, in which all else is drawn."""

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageCms

_MODES = {"GRAY": "L", "RGB": "RGB", "CMYK": "CMYK"}
# Levels that differ by no more than this, out of 255, differ only by rounding or compression.
_NOISE = 3


@lru_cache(maxsize=16)
def transform_to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Return None if the profile changes nothing. Raise ValueError if it is damaged or does not suit."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        space = _MODES.get(source.profile.xcolor_space.strip())
        own = "CMYK" if mode == "CMYK" else "L" if Image.getmodebase(mode) == "L" else "RGB"
        # A picture that was turned grey often keeps the profile of its colours.
        if space is None or (space != own and (space, own) != ("RGB", "L")):
            raise ValueError(space)
        # These are the settings with which image editors convert by default.
        transform = ImageCms.buildTransform(
            source,
            ImageCms.createProfile("sRGB"),
            space,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError) as error:
        raise ValueError(error) from None
    return None if space != "CMYK" and _changes_nothing(transform, space) else transform


def _changes_nothing(transform: ImageCms.ImageCmsTransform, mode: str) -> bool:
    colours = list(product(range(0, 256, 17), repeat=Image.getmodebands(mode)))
    chart = Image.frombytes(mode, (len(colours), 1), b"".join(map(bytes, colours)))
    return _are_alike(transform.apply(chart), chart.convert("RGB"))


def in_srgb(image: Image.Image, transform: ImageCms.ImageCmsTransform) -> Image.Image:
    """Return the picture as RGB, or as RGBA if it has transparency. Grey stays exactly grey."""
    alpha = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    image = image.convert(transform.input_mode)
    converted = transform.apply(image)
    if is_grey(converted):
        converted = converted.convert("L").convert("RGB")
    if alpha:
        converted.putalpha(alpha)
    # The profile that the transform attaches holds the time at which it was made.
    converted.info.clear()
    return converted


def is_grey(image: Image.Image) -> bool:
    """Tell whether an L or RGB picture has no colour, or a CMYK one has no ink but black."""
    if image.mode == "CMYK":
        return all(_is_faint(ink) for ink in image.split()[:3])
    return image.mode == "L" or _are_alike(image, image.convert("L").convert("RGB"))


def _are_alike(first: Image.Image, second: Image.Image) -> bool:
    return all(map(_is_faint, ImageChops.difference(first, second).split()))


def _is_faint(band: Image.Image) -> bool:
    return not any(band.histogram()[_NOISE + 1 :])
