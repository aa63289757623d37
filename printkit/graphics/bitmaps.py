"""Reads bitmap pictures as sRGB, and reduces them to the resolution that a printer can show."""

import io
import math
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from printkit import cache, limits
from printkit.codes import Code
from printkit.dependencies import remark
from printkit.findings import Fault, Origin, finding
from printkit.graphics.display_list import Bitmap, PictureSource

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform
    from PIL.ImageFile import ImageFile

DPI = 300
_EXIF_ORIENTATION = 0x0112
_TURNED = (5, 6, 7, 8)


class Photo:
    def __init__(
        self, read: Callable[[], bytes], name: str, origin: Origin | None = None, dpi: int = DPI
    ) -> None:
        """The file is read again when it is needed, so that a deck never holds all its originals at once."""
        from PIL import Image

        self.read, self.name, self._dpi = read, name, dpi
        self._bitmaps_by_size: dict[tuple[int, int], Bitmap] = {}
        try:
            image = self._open(read())
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            self._orientation = image.getexif().get(_EXIF_ORIENTATION, 1)
        except Image.DecompressionBombError:
            message = f"{name} has more than {limits.IMAGE_PIXELS:,} pixels"
            raise Fault(Code.LIMIT, message, "scale it down in an image editor") from None
        except (OSError, ValueError, SyntaxError):
            raise self._unreadable from None
        self.width, self.height = image.size[::-1] if self._orientation in _TURNED else image.size
        self._to_srgb: ImageCmsTransform | None = None
        if "icc_profile" in image.info:
            from printkit.graphics.colour_profiles import transform_to_srgb

            try:
                self._to_srgb = transform_to_srgb(image.info["icc_profile"] or b"", image.mode)
            except ValueError:
                message = f"the colour profile of {name} cannot be used, so its colours may print wrongly"
                hint = "convert it to sRGB in an image editor, and save it again"
                remark(finding("warning", Code.PICTURE, message, hint, origin))

    def _open(self, data: bytes) -> "ImageFile":
        from PIL import Image

        with warnings.catch_warnings(action="ignore"):
            return Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))

    @property
    def _unreadable(self) -> Fault:
        return Fault(Code.PICTURE, f"{self.name} cannot be read as a picture", "save it again as PNG or JPEG")

    def bitmap(self, width_mm: float, height_mm: float) -> Bitmap:
        """Return the picture with enough pixels to print at the given size."""
        needed = max(width_mm / self.width, height_mm / self.height) * self._dpi / 25.4
        # Resampling costs sharpness, so a picture that is only a little too fine stays as it is.
        scale = needed if needed < 0.8 else 1
        size = math.ceil(self.width * scale), math.ceil(self.height * scale)
        if size not in self._bitmaps_by_size:
            data, source = self.read(), PictureSource(self.name, self.width, self.height)
            key = "photo", cache.digest(data), self.name, size
            try:
                self._bitmaps_by_size[size] = cache.kept(
                    key, lambda: Bitmap(*self._encode(data, size), source, key)
                )
            except (OSError, ValueError, SyntaxError):
                raise self._unreadable from None
        return self._bitmaps_by_size[size]

    def _encode(self, data: bytes, size: tuple[int, int]) -> tuple[bytes, str]:
        from PIL import Image, ImageOps

        from printkit.graphics.colour_profiles import in_srgb, is_grey

        source = self._open(data)
        whole = source.size
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is far quicker.
        source.draft(None, size[::-1] if self._orientation in _TURNED else size)
        source.load()
        jpeg = source.format in ("JPEG", "MPO")
        is_plain = size == whole and self._orientation == 1 and not self._to_srgb
        if jpeg and is_plain and (source.mode == "L" or (source.mode == "RGB" and not is_grey(source))):
            return data, "jpeg"
        image = ImageOps.exif_transpose(source)
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda level: level / 257).convert("L")
        opaque_mode = "L" if image.mode in ("L", "1") else "RGB"
        # A profile would turn pure black ink into a dark brown, which takes four inks.
        if self._to_srgb and not (image.mode == "CMYK" and is_grey(image)):
            image = in_srgb(image, self._to_srgb)
        image = image.convert("RGBA" if image.has_transparency_data else opaque_mode)
        if jpeg and is_grey(image):
            image = image.convert("L")
        out = io.BytesIO()
        image.resize(size, Image.Resampling.LANCZOS).save(out, "JPEG" if jpeg else "PNG", quality=92)
        return out.getvalue(), "jpeg" if jpeg else "png"
