"""One element as a bitmap, for the effects that cannot stay vector."""

import base64
import copy
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from pathlib import Path

from lxml import etree

from printkit import limits
from printkit.draw.assets import Asset, Vector
from printkit.draw.bitmaps import DPI
from printkit.draw.display import Bitmap, Picture
from printkit.draw.document import Document, href_of, tag_of
from printkit.draw.source import parse_xml
from printkit.draw.styles import Style
from printkit.draw.templates import TOKEN
from printkit.findings import Fault
from printkit.game.markup import Span
from printkit.geometry import Box
from printkit.text.fonts import DEFAULT_FAMILY, EXTRAS, FAMILIES, Fonts

_LINK = re.compile(r"""(?:url\(\s*(?:["']|&quot;)?|href=")#([^\s"')&]+)""")
_UNDONE = "opacity:1;clip-path:none"
Finder = Callable[[str], Asset]


def rasterised(document: Document, element: etree._Element, outer: Style, find: Finder) -> Picture | None:
    """The element in the coordinates of the page, or None if it shows nothing."""
    alone = _isolated(document, element)
    _spell_out(document, alone)
    if alone.tag == "svg":
        alone.set("xmlns", "http://www.w3.org/2000/svg")
    # An icon takes these from the text around it, which the rasteriser does not see.
    for name, value in (("color", outer.colour.hex), ("fill", outer.get("fill", ""))):
        if name not in alone.attrib and value and not value.startswith("url("):
            alone.set(name, value)
    _embed_links(alone, find, 0)
    page = document.page
    if alone.get("viewBox") is not None:
        alone.set("width", f"{page.width}mm")
        alone.set("height", f"{page.height}mm")
    return _render(etree.tostring(alone, encoding="unicode"), page, outer.fonts)


def _spell_out(document: Document, root: etree._Element) -> None:
    """Each token becomes its words, with their emphasis."""

    def tspans(text: str, parent: etree._Element) -> Iterator[etree._Element]:
        for index, part in enumerate(TOKEN.split(text)):
            for span in document.phrases[int(part)].spans if index % 2 else (Span(part),):
                if span.kind == "icon":
                    message = "an inline icon cannot be drawn under this effect"
                    raise Fault("svg", message, "move the text out of the effect")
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


def _isolated(document: Document, element: etree._Element) -> etree._Element:
    """The element under empty copies of its ancestors, with the styles and definitions that it needs."""
    node = copy.deepcopy(element)
    node.tail = None
    if re.search(
        r"shape-inside\W+url|inline-size\W+(?!0[;\"])\d|data-box|flowRoot|textPath[^>]* path=",
        etree.tostring(node, encoding="unicode"),
    ):
        raise Fault(
            "svg",
            "a text that wraps or shrinks cannot be drawn under this effect",
            "move the text out of the effect",
        )
    for ancestor in element.iterancestors():
        shell = etree.Element(ancestor.tag, dict(ancestor.attrib), ancestor.nsmap)
        # The ancestors' own opacity and clip are applied to the bitmap afterwards.
        shell.set("style", f"{ancestor.get('style', '').strip('; ')};{_UNDONE}".lstrip(";"))
        shell.append(node)
        node = shell
    definitions = etree.SubElement(node, str(node.tag).removesuffix("svg") + "defs")
    definitions.extend(copy.deepcopy(each) for each in document.root.iter("{*}style"))
    included = {each.get("id") for each in node.iter()}
    while wanted := sorted(set(_LINK.findall(etree.tostring(node, encoding="unicode"))) - included):
        included.update(wanted)
        definitions.extend(copy.deepcopy(document.target(f"#{name}")) for name in wanted)
    return node


def _embed_links(root: etree._Element, find: Finder, depth: int) -> None:
    """The rasteriser would follow any link, so it is given none but to data that we read ourselves."""
    if depth > limits.NESTING:
        raise Fault("limit", "this picture holds itself", "break the loop")
    for element in root.iter("*"):
        href = href_of(element)
        for name in [name for name in element.attrib if str(name).endswith("href")]:
            del element.attrib[name]
        if href.startswith("#") and tag_of(element) != "image":
            element.set("href", href)
        elif href and tag_of(element) in ("image", "feImage"):
            asset = find(href)
            if isinstance(asset, Vector):
                inner = parse_xml(asset.text, asset.file)
                _embed_links(inner, find, depth + 1)
                kind, data = "svg+xml", etree.tostring(inner)
            else:
                bitmap = asset.bitmap(asset.width, asset.height)
                kind, data = bitmap.kind, bitmap.data
            element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")


def _font_files(svg: str, fonts: Fonts) -> list[str]:
    """In the order in which the rasteriser falls back on them."""

    def paths(families: Iterable[str]) -> list[Path]:
        styles = product(families, (400, 700), (False, True))
        return sorted({fonts.face(*style).path for style in styles})

    extras = [each.family for each in EXTRAS if not svg.isascii() or each.family in svg]
    found = *paths(FAMILIES), *(file.path for file in fonts.own), *paths(filter(fonts.files, extras))
    return list(map(str, dict.fromkeys(found)))


@lru_cache(maxsize=64)
def _render(svg: str, page: Box, fonts: Fonts) -> Picture | None:
    import resvg_py
    from PIL import Image

    # Small drawings such as icons are printed enlarged, so they get more than their own size asks.
    pixels_per_mm = max(DPI / 25.4, 600 / max(page.width, page.height))
    if page.width * page.height * pixels_per_mm**2 > limits.IMAGE_PIXELS:
        raise Fault("limit", "this effect covers too large a piece to rasterise", "use plain fills here")
    try:
        data = resvg_py.svg_to_bytes(
            svg_string=svg,
            width=max(round(page.width * pixels_per_mm), 1),
            dpi=96,
            skip_system_fonts=True,
            font_files=_font_files(svg, fonts) if "text" in svg else None,
            font_family=DEFAULT_FAMILY,
            serif_family=DEFAULT_FAMILY,
            sans_serif_family=DEFAULT_FAMILY,
        )
    except ValueError as error:
        raise Fault("svg", f"this effect cannot be drawn: {error}", "simplify it") from None
    image = Image.open(io.BytesIO(bytes(data))).convert("RGBA")
    inked = image.getchannel("A").getbbox()
    if inked is None:
        return None
    out = io.BytesIO()
    image.crop(inked).save(out, "PNG")
    left, top, right, bottom = inked
    across, down = page.width / image.width, page.height / image.height
    box = Box(left * across, top * down, (right - left) * across, (bottom - top) * down)
    return Picture(Bitmap(out.getvalue(), "png"), box)
