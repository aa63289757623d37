"""One element as a bitmap, for the effects that cannot stay vector."""

import base64
import copy
import io
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from pathlib import Path

from lxml import etree

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import Box
from printkit.graphics.bitmaps import DPI
from printkit.graphics.display_list import Bitmap, Item, Picture
from printkit.svg import resvg_worker
from printkit.svg.assets import Asset, Vector
from printkit.svg.document import SvgDocument, href_of, tag_of
from printkit.svg.styles import Style
from printkit.svg.text.outlined import outline_text
from printkit.template.compile_svg import parse_xml
from printkit.template.phrases import TOKEN
from printkit.text.fonts import DEFAULT_FAMILY, EXTRAS, FAMILIES, Fonts
from printkit.wording.markup import Span

_LINK = re.compile(r"""(?:url\(\s*(?:["']|&quot;)?|href=")#([^\s"')&]+)""")
_UNDONE = "opacity:1;clip-path:none"
Finder = Callable[[str, etree._Element, str | None], Asset]
SetApart = Mapping[etree._Element, tuple[list[Item], Style]]
_UNKNOWN_PAINTS = ("meshgradient", "hatch", "solidColor")


def rasterised(
    document: SvgDocument, element: etree._Element, outer: Style, find: Finder, texts: SetApart
) -> Picture | None:
    """The element in the coordinates of the page, or None if it shows nothing."""
    alone = _isolated(document, element, texts)
    for each in alone.iter("*"):
        if tag_of(each) in _UNKNOWN_PAINTS:
            document.unsupported(
                f"a <{tag_of(each)}> is not drawn", "use a plain gradient or pattern", element
            )
        elif tag_of(each) == "flowRoot" and "".join(map(str, each.itertext())).strip():
            document.unsupported(
                "a flowed text in a mask, clip or pattern is not drawn", "turn it into a path", element
            )
    _spell_out(document, alone)
    if alone.tag == "svg":
        alone.set("xmlns", "http://www.w3.org/2000/svg")
    # An icon takes these from the text around it, which the rasteriser does not see.
    for name, value in (("color", outer.colour.hex), ("fill", outer.get("fill", ""))):
        if name not in alone.attrib and value and not value.startswith("url("):
            alone.set(name, value)
    _Embedder(find).embed(alone)
    page = document.page
    if alone.get("viewBox") is not None:
        alone.set("width", f"{page.width}mm")
        alone.set("height", f"{page.height}mm")
    return _render(etree.tostring(alone, encoding="unicode"), page, outer.fonts)


def _spell_out(document: SvgDocument, root: etree._Element) -> None:
    """Each token becomes its words, with their emphasis."""

    def tspans(text: str, parent: etree._Element) -> Iterator[etree._Element]:
        for index, part in enumerate(TOKEN.split(text)):
            for span in document.phrase(part).spans if index % 2 else (Span(part),):
                if span.kind == "icon":
                    message = "an inline icon cannot be drawn under this effect"
                    raise Fault(Code.SVG, message, "move the text out of the mask, clip or pattern")
                tspan = parent.makeelement(etree.QName(etree.QName(parent).namespace, "tspan").text)
                tspan.text = span.text
                tspan.set("style", "font-weight:bold;" * span.bold + "font-style:italic" * span.italic)
                yield tspan

    for each in list(root.iter("*")):
        if (parent := each.getparent()) is not None and TOKEN.search(tail := each.tail or ""):
            each.tail, at = None, parent.index(each) + 1
            parent[at:at] = list(tspans(tail, parent))
        if TOKEN.search(text := each.text or ""):
            each.text, each[:0] = None, list(tspans(text, each))


def _copied(element: etree._Element, texts: SetApart) -> etree._Element:
    node = copy.deepcopy(element)
    node.tail = None
    for original, twin in list(zip(element.iter(), node.iter(), strict=True)) if texts else ():
        if original in texts:
            outline_text(twin, *texts[original])
    return node


def _isolated(document: SvgDocument, element: etree._Element, texts: SetApart) -> etree._Element:
    """The element under empty copies of its ancestors, with the styles and definitions that it needs."""
    node = _copied(element, texts)
    for ancestor in element.iterancestors():
        shell = etree.Element(ancestor.tag, dict(ancestor.attrib), ancestor.nsmap)
        # The ancestors' own opacity and clip are applied to the bitmap afterwards.
        shell.set("style", f"{ancestor.get('style', '').strip('; ')};{_UNDONE}".lstrip(";"))
        shell.append(node)
        node = shell
    definitions = etree.SubElement(node, str(node.tag).removesuffix("svg") + "defs")
    definitions.extend(copy.deepcopy(each) for each in document.root.iter("{*}style"))
    included: set[str | None] = set()
    added = [node]
    while added:
        included.update(each.get("id") for part in added for each in part.iter())
        written = "".join([etree.tostring(part, encoding="unicode") for part in added])
        wanted = sorted(set(_LINK.findall(written)) - included)
        added = [_copied(document.target(f"#{name}"), texts) for name in wanted]
        definitions.extend(added)
    return node


class _Embedder:
    """The rasteriser would follow any link, so it is given none but to data that we read ourselves."""

    def __init__(self, find: Finder) -> None:
        self.find, self.room = find, 4 * limits.FILE_BYTES

    def embed(self, root: etree._Element, beside: str | None = None, depth: int = 0) -> None:
        """`beside` names the linked file that this is."""
        if depth > limits.NESTING:
            raise Fault(Code.LIMIT, "this picture holds itself", "break the loop")
        for element in root.iter("*"):
            href, tag = href_of(element), etree.QName(element).localname
            for name in [name for name in element.attrib if str(name).endswith("href")]:
                del element.attrib[name]
            if href.startswith("#") and tag != "image" and (tag != "feImage" or _holds(root, href[1:])):
                element.set("href", href)
            elif href and tag in ("image", "feImage"):
                element.set("href", self._data(self.find(href, element, beside), depth))

    def _data(self, asset: Asset, depth: int) -> str:
        if isinstance(asset, Vector):
            inner = parse_xml(asset.text, asset.file)
            self.embed(inner, asset.name, depth + 1)
            kind, data = "svg+xml", etree.tostring(inner)
        else:
            bitmap = asset.bitmap(asset.width, asset.height)
            kind, data = bitmap.kind, bitmap.data
        self.room -= len(data) + 1000
        if self.room < 0:
            raise Fault(
                Code.LIMIT, "the pictures under this effect are too large", "use fewer or smaller ones"
            )
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _holds(root: etree._Element, name: str) -> bool:
    """A link to no element would be tried as the name of a file."""
    return "/" not in name and "\\" not in name and any(each.get("id") == name for each in root.iter("*"))


def _font_files(svg: str, fonts: Fonts) -> list[str]:
    """In the order in which the rasteriser falls back on them."""

    def paths(families: Iterable[str]) -> list[Path]:
        styles = product(families, (400, 700), (False, True))
        return sorted({fonts.face(*style).path for style in styles})

    extras = [each.family for each in EXTRAS if not svg.isascii() or each.family in svg]
    found = *paths(FAMILIES), *(file.path for file in fonts.own), *paths(filter(fonts.files, extras))
    return list(map(str, dict.fromkeys(found)))


def _pixels_per_mm(page: Box) -> float:
    # Small drawings such as icons are printed enlarged, so they get more than their own size asks.
    return max(DPI / 25.4, 600 / max(page.width, page.height))


def pixels_of(page: Box) -> int:
    pixels = round(page.width * page.height * _pixels_per_mm(page) ** 2)
    if pixels > limits.IMAGE_PIXELS:
        raise Fault(Code.LIMIT, "this effect covers too large a piece to rasterise", "use plain fills here")
    return pixels


def _png(**options: object) -> bytes:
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
def _render(svg: str, page: Box, fonts: Fonts) -> Picture | None:
    from PIL import Image

    data = _png(
        svg_string=svg,
        width=max(round(page.width * _pixels_per_mm(page)), 1),
        dpi=96,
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
    across, down = page.width / image.width, page.height / image.height
    box = Box(left * across, top * down, (right - left) * across, (bottom - top) * down)
    return Picture(Bitmap(out.getvalue(), "png"), box)
