"""Rasterises one element, for the effects that cannot stay vector."""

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
from printkit.svg.document import SvgDocument, append_style, href_of, tag_of
from printkit.svg.styles import Style
from printkit.svg.text.outlined import outline_text
from printkit.template.compile_svg import parse_xml
from printkit.template.phrases import TOKEN
from printkit.text.fonts import DEFAULT_FAMILY, EXTRAS, FAMILIES, Fonts
from printkit.wording.markup import Span

_LINK = re.compile(r"""(?:url\(\s*(?:["']|&quot;)?|href=")#([^\s"')&]+)""")
_NO_OPACITY_OR_CLIP = "opacity:1;clip-path:none"
Finder = Callable[[str, etree._Element, str | None], Asset]
OutlinedTexts = Mapping[etree._Element, tuple[list[Item], Style]]
_UNKNOWN_PAINTS = ("meshgradient", "hatch", "solidColor")


def rasterised(
    document: SvgDocument, element: etree._Element, outer: Style, find: Finder, texts: OutlinedTexts
) -> Picture | None:
    """Return the element as a picture in the coordinates of the page, or None if it shows nothing."""
    isolated = _isolated(document, element, texts)
    for node in isolated.iter("*"):
        if tag_of(node) in _UNKNOWN_PAINTS:
            document.unsupported(
                f"a <{tag_of(node)}> is not drawn", "use a plain gradient or pattern", element
            )
        elif tag_of(node) == "flowRoot" and "".join(map(str, node.itertext())).strip():
            document.unsupported(
                "a flowed text in a mask, clip or pattern is not drawn", "turn it into a path", element
            )
    _spell_out(document, isolated)
    if isolated.tag == "svg":
        isolated.set("xmlns", "http://www.w3.org/2000/svg")
    # An icon takes its colour and fill from the text around it, which the rasteriser does not see.
    for name, value in (("color", outer.colour.hex), ("fill", outer.get("fill", ""))):
        if name not in isolated.attrib and value and not value.startswith("url("):
            isolated.set(name, value)
    _Embedder(find).embed(isolated)
    page = document.page
    if isolated.get("viewBox") is not None:
        isolated.set("width", f"{page.width}mm")
        isolated.set("height", f"{page.height}mm")
    return _render(etree.tostring(isolated, encoding="unicode"), page, outer.fonts)


def _spell_out(document: SvgDocument, root: etree._Element) -> None:
    """Replace each token in the tree with the words of its phrase, keeping their emphasis."""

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

    for element in list(root.iter("*")):
        if (parent := element.getparent()) is not None and TOKEN.search(tail := element.tail or ""):
            element.tail = None
            at = parent.index(element) + 1
            parent[at:at] = list(tspans(tail, parent))
        if TOKEN.search(text := element.text or ""):
            element.text = None
            element[:0] = list(tspans(text, element))


def _copy_with_outlined_texts(element: etree._Element, texts: OutlinedTexts) -> etree._Element:
    node = copy.deepcopy(element)
    node.tail = None
    for original, twin in list(zip(element.iter(), node.iter(), strict=True)) if texts else ():
        if original in texts:
            outline_text(twin, *texts[original])
    return node


def _isolated(document: SvgDocument, element: etree._Element, texts: OutlinedTexts) -> etree._Element:
    """Copy the element under empty copies of its ancestors, with the styles and definitions that it needs."""
    node = _copy_with_outlined_texts(element, texts)
    for ancestor in element.iterancestors():
        shell = etree.Element(ancestor.tag, dict(ancestor.attrib), ancestor.nsmap)
        # The ancestors' own opacity and clip are applied to the bitmap afterwards.
        append_style(shell, _NO_OPACITY_OR_CLIP)
        shell.append(node)
        node = shell
    definitions = etree.SubElement(node, str(node.tag).removesuffix("svg") + "defs")
    definitions.extend(copy.deepcopy(sheet) for sheet in document.root.iter("{*}style"))
    included: set[str | None] = set()
    added = [node]
    while added:
        included.update(descendant.get("id") for part in added for descendant in part.iter())
        written = "".join([etree.tostring(part, encoding="unicode") for part in added])
        wanted = sorted(set(_LINK.findall(written)) - included)
        added = [_copy_with_outlined_texts(document.target(f"#{name}"), texts) for name in wanted]
        definitions.extend(added)
    return node


class _Embedder:
    """An embedder replaces links with data that printkit has read, since resvg would follow any link."""

    def __init__(self, find: Finder) -> None:
        self.find, self.bytes_left = find, 4 * limits.FILE_BYTES

    def embed(self, root: etree._Element, beside: str | None = None, depth: int = 0) -> None:
        """Embed the pictures of a tree. If the tree is a linked file, `beside` is that file's name."""
        if depth > limits.NESTING:
            raise Fault(Code.LIMIT, "this picture holds itself", "break the loop")
        for element in root.iter("*"):
            href, tag = href_of(element), etree.QName(element).localname
            for name in [name for name in element.attrib if str(name).endswith("href")]:
                del element.attrib[name]
            if href.startswith("#") and tag != "image" and (tag != "feImage" or _has_id(root, href[1:])):
                element.set("href", href)
            elif href and tag in ("image", "feImage"):
                element.set("href", self._data_url(self.find(href, element, beside), depth))

    def _data_url(self, asset: Asset, depth: int) -> str:
        if isinstance(asset, Vector):
            inner = parse_xml(asset.text, asset.file)
            self.embed(inner, asset.name, depth + 1)
            kind, data = "svg+xml", etree.tostring(inner)
        else:
            bitmap = asset.bitmap(asset.width, asset.height)
            kind, data = bitmap.kind, bitmap.data
        self.bytes_left -= len(data) + 1000
        if self.bytes_left < 0:
            raise Fault(
                Code.LIMIT, "the pictures under this effect are too large", "use fewer or smaller ones"
            )
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _has_id(root: etree._Element, name: str) -> bool:
    """Return whether the tree has an id. The rasteriser would try a link to no element as a file's name."""
    return (
        "/" not in name and "\\" not in name and any(element.get("id") == name for element in root.iter("*"))
    )


def _font_files(svg: str, fonts: Fonts) -> list[str]:
    """Return the paths of the fonts, in the order in which the rasteriser falls back on them."""

    def paths(families: Iterable[str]) -> list[Path]:
        styles = product(families, (400, 700), (False, True))
        return sorted({fonts.face(*style).path for style in styles})

    extras = [extra.family for extra in EXTRAS if not svg.isascii() or extra.family in svg]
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
def _render(svg: str, page: Box, fonts: Fonts) -> Picture | None:
    from PIL import Image

    data = _run_resvg(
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
