"""Prepares a file of the game so that a <use> in another file can draw one of its elements."""

from lxml import etree

from printkit.geometry import Box
from printkit.svg.assets import Vector
from printkit.svg.document import State, SvgDocument
from printkit.svg.properties import INHERITED
from printkit.template import editor_repairs
from printkit.template.compile_svg import parse_xml


def borrowing(asset: Vector, use: etree._Element, name: str, state: State, page: Box) -> SvgDocument:
    """Return the file as a document whose last element is a <use> of `name`, placed and styled as `use` is.

    Its page is that of the borrower, so an effect in it is rasterised where it will print.
    """
    original = parse_xml(editor_repairs.with_spaces_kept(asset.text), asset.file)
    namespace = etree.QName(original).namespace

    def child(parent: etree._Element, tag: str, values: dict[str, str]) -> etree._Element:
        return etree.SubElement(parent, etree.QName(namespace, tag).text, values)

    root = etree.Element(original.tag, {"viewBox": " ".join(map(str, page))}, original.nsmap)
    child(root, "defs", {}).append(original)
    style = state.style
    inherited = [f"{key}:{value}" for key, value in style.values.items() if key in INHERITED]
    css = ";".join([*(part for part in inherited if "url(" not in part), f"font-size:{style.font_size}px"])
    holder = child(root, "g", {"transform": f"matrix({' '.join(map(str, state.matrix))})", "style": css})
    size = {key: value for key, value in use.items() if key in ("width", "height")}
    child(holder, "use", {"href": f"#{name}", **size})
    document = SvgDocument(root, asset.file, asset.name, lambda _: asset.name)
    document.page = page
    return document
