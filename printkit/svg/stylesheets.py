"""Parses CSS, and finds the declarations that apply to each element."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import tinycss2
from lxml.etree import _Element

from printkit.svg import attributes
from printkit.svg.cascade import IMPORTANT, UNREADABLE, Complaint, Declarations

_IN_PRINT = re.compile(r"\s*(only\s+)?(all|print)\s*", re.IGNORECASE)
_NO_EFFECT = ("charset", "keyframes", "namespace", "page")
_SIMPLE_SELECTOR = re.compile(r"\s*[\w*-]*(\.[\w-]+)*\s*")


@lru_cache(maxsize=4096)
def declarations(css: str) -> Declarations:
    parsed = tinycss2.parse_blocks_contents(
        attributes.parsable(css), skip_comments=True, skip_whitespace=True
    )
    return tuple(map(_declaration, parsed))


def _declaration(node: Any) -> tuple[str, str]:
    if node.type != "declaration":  # No property has this name, so it gets the warning of an unknown one.
        return UNREADABLE, ""
    name = node.name if node.name.startswith("--") else node.lower_name
    return IMPORTANT * node.important + name, tinycss2.serialize(node.value).strip()


class Stylesheet:
    """A stylesheet holds the rules of a document's <style> elements."""

    def __init__(self, css: str) -> None:
        import cssselect2

        self.complaints: list[Complaint] = []
        self._matcher = cssselect2.Matcher()
        self._wrap = cssselect2.ElementWrapper.from_xml_root
        # When selectors name only tags and classes, one match serves every like element.
        self._by_class: dict[tuple[Any, str | None], Declarations] | None = {}
        self._add(
            tinycss2.parse_stylesheet(attributes.parsable(css), skip_comments=True, skip_whitespace=True)
        )

    def _add(self, rules: list[Any]) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                self._add_rule(rule)
            elif rule.type == "error":
                hint = "write each rule like .title { fill: red }"
                self.complaints.append(Complaint("a part of this style sheet cannot be read", hint))
            elif rule.lower_at_keyword == "media" and _is_for_print(rule):
                self._add(tinycss2.parse_rule_list(rule.content, skip_comments=True, skip_whitespace=True))
            elif rule.lower_at_keyword not in _NO_EFFECT:
                hint = "write plain CSS rules in this file"
                if rule.lower_at_keyword == "font-face":
                    hint = "put the font's file in the game's fonts/ folder, and remove this"
                self.complaints.append(Complaint(f"@{rule.lower_at_keyword[:40]} is not applied", hint))

    def _add_rule(self, rule: Any) -> None:
        import cssselect2

        selectors = tinycss2.serialize(rule.prelude)
        try:
            compiled = cssselect2.compile_selector_list(rule.prelude)
        except Exception:  # For an unfinished selector, cssselect2 raises more than SelectorError.
            fault = attributes.unreadable("a CSS selector", selectors.strip(), "text or .title")
            self.complaints.append(Complaint(f"{fault.message}, so its rule is not applied", fault.hint))
            return
        for selector in compiled:
            if selector.pseudo_element:
                self.complaints.append(Complaint(f"::{selector.pseudo_element} is not applied", "remove it"))
            else:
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


def _is_for_print(rule: Any) -> bool:
    """Tell whether a @media rule holds on any paper. Nested rules are left out, since they could be deep."""
    queries, is_flat = (
        tinycss2.serialize(rule.prelude).split(","),
        "@" not in tinycss2.serialize(rule.content or []),
    )
    return bool(rule.content) and is_flat and any(map(_IN_PRINT.fullmatch, queries))


sheet = lru_cache(maxsize=32)(Stylesheet)
