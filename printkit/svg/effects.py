"""Rasterises one element, for the effects that cannot stay vector."""

import base64
import copy
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from lxml import etree

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.graphics.display_list import Item, Picture
from printkit.svg.assets import Asset, Vector
from printkit.svg.cascade import with_variables
from printkit.svg.document import SvgDocument, append_style, href_of, tag_of
from printkit.svg.rasteriser import picture_of
from printkit.svg.styles import Style
from printkit.svg.text.outlined import outline_text
from printkit.template.compile_svg import parse_xml
from printkit.template.phrases import TOKEN
from printkit.wording.markup import Span

_LINK = re.compile(r"""(?:url\(\s*(?:["']|&quot;)?|href=")#([^\s"')&]+)""")
_NO_OPACITY_OR_CLIP = "opacity:1;clip-path:none;mix-blend-mode:normal"
_VARIABLE = re.compile(r"var\((?:[^()]|\([^()]*\))*\)")
_DEFINITION = re.compile(r"(?<![\w-])--[\w-]+\s*:[^;}]*;?")
Finder = Callable[[str, etree._Element, str | None], Asset]
OutlinedTexts = Mapping[etree._Element, tuple[list[Item], Style]]
_UNKNOWN_PAINTS = ("meshgradient", "hatch", "solidColor")


def rasterised(
    document: SvgDocument,
    element: etree._Element,
    outer: Style,
    find: Finder,
    texts: OutlinedTexts,
    language: str,
    dpi: int,
    count_pixels: Callable[[int], None],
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
    _fill_variables(isolated, document.style_of(element, outer))
    svg = etree.tostring(isolated, encoding="unicode")
    return picture_of(svg, page, outer.fonts, language, dpi, count_pixels)


def _fill_variables(root: etree._Element, style: Style) -> None:
    """Replace each var(), which the rasteriser cannot read, with its value at the element."""

    def filled(variable: re.Match[str]) -> str:
        with suppress(Fault):  # The walk through the element has reported this.
            return with_variables(variable[0], style.values)
        return variable[0]

    def plain(css: str) -> str:
        return _DEFINITION.sub("", _VARIABLE.sub(filled, css))

    for node in root.iter("*"):
        node.attrib.update({name: plain(value) for name, value in node.items() if "--" in value})
        if tag_of(node) == "style" and node.text:
            node.text = plain(node.text)


def _spell_out(document: SvgDocument, root: etree._Element) -> None:
    """Replace each token in the tree with the words of its phrase, keeping their emphasis."""

    def plain(text: str) -> str | None:
        """Return a text's words if they need no tspan, which would hide them from a textLength."""
        parts = TOKEN.split(text)
        spans = [span for token in parts[1::2] for span in document.phrase(token).spans]
        if any(span != Span(span.text) for span in spans):
            return None
        return TOKEN.sub(lambda token: document.phrase(token[1]).plain, text)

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
            element.text = plain(text)
            if element.text is None:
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
        # A paint that has a fallback may name nothing. The walk through the element reports any other link.
        added = [
            _copy_with_outlined_texts(document.ids[name], texts) for name in wanted if name in document.ids
        ]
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
