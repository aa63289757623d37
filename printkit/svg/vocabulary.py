"""Lists every attribute that printkit knows, by element. One that is not listed gets a warning."""

from functools import lru_cache

from printkit.findings import suggest
from printkit.svg.cascade import Complaint
from printkit.svg.properties import ATTRIBUTES, has_no_effect

_BOX = "x y width height"
_VIEW = f"{_BOX} viewBox preserveAspectRatio"
_LETTERS = "x y dx dy rotate textLength lengthAdjust"
_GRADIENT = "href gradientUnits gradientTransform spreadMethod"
_BY_ELEMENT = {
    "a": "href target download rel hreflang type",
    "circle": "cx cy r pathLength",
    "clipPath": "clipPathUnits",
    "ellipse": "cx cy rx ry pathLength",
    "image": f"{_BOX} href preserveAspectRatio crossorigin decoding",
    "line": "x1 y1 x2 y2 pathLength",
    "linearGradient": f"{_GRADIENT} x1 y1 x2 y2",
    "path": "d pathLength",
    "polygon": "points pathLength",
    "polyline": "points pathLength",
    "radialGradient": f"{_GRADIENT} cx cy r fx fy fr",
    "rect": f"{_BOX} rx ry pathLength",
    "stop": "offset",
    "svg": f"{_VIEW} version baseProfile zoomAndPan contentScriptType contentStyleType",
    "symbol": _VIEW,
    "text": _LETTERS,
    "textPath": f"{_LETTERS} href path startOffset side method spacing",
    "tspan": _LETTERS,
    "use": f"{_BOX} href",
}
_ANYWHERE = """id class style lang role tabindex focusable name systemLanguage requiredExtensions
    requiredFeatures externalResourcesRequired""".split()
# An editor's own attributes have a namespace, and printkit's own start with an underscore or with data-.
_NO_EFFECT = ("{", "_", "data-", "aria-", "on")


@lru_cache(maxsize=1024)
def unknown_attributes(tag: str, names: tuple[str, ...]) -> list[Complaint]:
    known = [*_BY_ELEMENT.get(tag, "").split(), *_ANYWHERE, *sorted(ATTRIBUTES)]
    return [
        Complaint(f"'{name[:40]}' means nothing on a <{tag}>", suggest(name, known, "remove it"))
        for name in names
        if name not in known and not name.startswith(_NO_EFFECT) and not has_no_effect(name)
    ]
