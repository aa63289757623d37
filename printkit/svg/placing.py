"""Decides whether an element is drawn at all, and under which transform."""

from lxml.etree import _Element

from printkit.geometry import IDENTITY, Box, Matrix
from printkit.graphics import hit_test
from printkit.svg import attributes
from printkit.svg.document import State, SvgDocument
from printkit.svg.shapes import outline_of
from printkit.wording.language_codes import base_language


def applies(element: _Element, language: str) -> bool:
    """Tell whether an element's conditions hold. It may ask for a language, or for another program."""
    if element.get("requiredExtensions") is not None:
        return False
    if (asked := element.get("systemLanguage")) is None:
        return True
    return base_language(language) in (base_language(code.strip()) for code in asked.split(","))


def transform_of(document: SvgDocument, element: _Element, state: State) -> Matrix:
    style = state.style
    if not (given := style.get("transform") or element.get("transform")):
        return IDENTITY
    matrix, box = attributes.transform(given), Box(0, 0, *state.viewport)
    if style.get("transform-box", "view-box") != "view-box":
        if outline := outline_of(element, state):
            box = hit_test.extent_of(outline)
        else:
            message = "'transform-box' is applied only to a plain shape"
            document.unsupported(message, "give the transform-origin as a place on the page", element)
    elif not style.get("transform-origin"):
        return matrix
    x, y = attributes.origin(style.get("transform-origin", "0 0"), box.width, box.height)
    return attributes.about(matrix, (box.x + x, box.y + y))
