"""Parses CSS, and finds the declarations that apply to each element."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import tinycss2
from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault
from printkit.svg import attributes
from printkit.svg.styles import IMPORTANT, PROPERTIES, Declarations

_SIMPLE_SELECTOR = re.compile(r"\s*[\w*-]*(\.[\w-]+)*\s*")


@lru_cache(maxsize=4096)
def declarations(css: str) -> Declarations:
    parsed = tinycss2.parse_blocks_contents(
        attributes.parsable(css), skip_comments=True, skip_whitespace=True
    )
    found = (node for node in parsed if node.type == "declaration" and node.lower_name in PROPERTIES)
    return tuple(
        (IMPORTANT * node.important + node.lower_name, tinycss2.serialize(node.value).strip())
        for node in found
    )


class Stylesheet:
    """A stylesheet holds the rules of a document's <style> elements."""

    def __init__(self, css: str) -> None:
        import cssselect2

        self.ignored: list[str] = []
        self._matcher = cssselect2.Matcher()
        self._wrap = cssselect2.ElementWrapper.from_xml_root
        # When selectors name only tags and classes, one match serves every like element.
        self._by_class: dict[tuple[Any, str | None], Declarations] | None = {}
        for rule in tinycss2.parse_stylesheet(
            attributes.parsable(css), skip_comments=True, skip_whitespace=True
        ):
            if rule.type == "at-rule" and rule.lower_at_keyword in ("import", "media", "font-face"):
                self.ignored.append(f"@{rule.lower_at_keyword}")
            if rule.type == "error":
                raise Fault(
                    Code.SVG, "this style sheet cannot be read", "write each rule like .title { fill: red }"
                )
            if rule.type != "qualified-rule":
                continue
            selectors = tinycss2.serialize(rule.prelude)
            try:
                compiled = cssselect2.compile_selector_list(rule.prelude)
            except Exception:  # For an unfinished selector, cssselect2 raises more than SelectorError.
                raise attributes.unreadable("a CSS selector", selectors.strip(), "text or .title") from None
            for selector in compiled:
                self._matcher.add_selector(selector, declarations(tinycss2.serialize(rule.content)))
            if not all(_SIMPLE_SELECTOR.fullmatch(part) for part in selectors.split(",")):
                self._by_class = None

    def _match(self, wrapper: Any) -> Declarations:
        return tuple(declaration for *_, found in self._matcher.match(wrapper) for declaration in found)

    def matches_in(self, root: _Element) -> Mapping[_Element, Declarations]:
        if self._by_class is None:
            return {
                wrapper.etree_element: self._match(wrapper) for wrapper in self._wrap(root).iter_subtree()
            }
        matches = {}
        for element in root.iter("*"):
            key = element.tag, element.get("class")
            if key not in self._by_class:
                self._by_class[key] = self._match(self._wrap(element))
            matches[element] = self._by_class[key]
        return matches


sheet = lru_cache(maxsize=32)(Stylesheet)
