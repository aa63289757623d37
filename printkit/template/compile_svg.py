"""Rewrites an SVG template's file into the source that Jinja runs.

Three things change, and no line moves. Each element is stamped with its place in the file. Each literal
text, with the {{ values }} inside it, becomes one translatable message. And every value passes through a
filter that knows whether it lands in a text or in an attribute.
"""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

from lxml import etree

from printkit import limits
from printkit.codes import Code
from printkit.files.reading import origin_at
from printkit.findings import Fault, Origin
from printkit.template import editor_repairs
from printkit.template.macro_calls import STYLED_BY_CALL
from printkit.template.markers import TAG_END, TAG_START
from printkit.wording import markup
from printkit.wording.text import Text

# This attribute holds an element's place in its file, as a key of `Templates.places`.
PLACE = "_at"
MESSAGE_CONTEXT = "template"

# A value ends at the first }} that is in no string and closes no mapping.
_VALUE = r"""\{\{(?>"[^"\n]*"|'[^'\n]*'|\{(?:[^{}]|\{[^{}]*\})*\}|[^{}])*+\}\}"""
JINJA = re.compile(rf"<!--.*?-->|{_VALUE}|\{{%(?:(?!\{{%).)*?%\}}", re.DOTALL)
_RAW = re.compile(r"\{%-? *raw *-?%\}(.*?)\{%-? *endraw *-?%\}", re.DOTALL)
_EXTENDS = re.compile(r"\A((?:[^{]|\{(?![{%]))*+)(\{%-? *extends [^\n]*?%\})")
_TRIM_BEFORE, _TRIM_AFTER = re.compile(r"(?<!\s)(\s*+)\{\{-(?=\s)"), re.compile(r"-\}\}(\s*)")
MASK = re.compile(f"{TAG_START}(\\d+)\n*{TAG_END}")
_XML = re.compile(
    r"""<!\[CDATA\[.*?\]\]>|<!DOCTYPE(?:[^>\[]|\[.*?\])*>|<\?.*?\?>|<(?:"[^"]*"|'[^']*'|[^>"'])*>|[^<]+""",
    re.DOTALL,
)
_ELEMENT_NAME = re.compile(rf"<([^\s/>{TAG_START}]+)")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|#\d+|#x[0-9a-fA-F]+);")
_PLAIN_ENTITY = re.compile(r"""<!ENTITY\s+([\w.-]+)\s+("[^"&]*"|'[^'&]*')\s*>""")
_REFERENCE = re.compile(r"&([\w.-]+);")
_DOTTED = re.compile(r"[A-Za-z]\w*(\.\w+)*")
_KEEPS_SPACES = re.compile(r"white-space\s*[:=]\W*pre")
_COMPUTED_STYLE = re.compile(rf"""\s(?:class|style|font-size|fill)=(?:"[^"]*|'[^']*){TAG_START}""")
_CALL_BLOCK = re.compile(r"\{%([-+]?)\s*call\b")
_CALL_END = re.compile(r"\{%[-+]?\s*endcall\s*([-+]?)%\}")
_NOT_PRINTED = frozenset(("style", "title", "desc", "metadata", "script"))
_EDITORS = frozenset(("i", "x", "graph", "a", "inkscape", "sodipodi", "serif", "rdf"))
_RESERVED = frozenset("""and or not in is if else true false none True False None self""".split())


class Message(NamedTuple):
    text: Text  # Each {{ value }} appears in the text as a {placeholder}.
    arguments: tuple[str, ...]  # These are the names of the placeholders that stand for {{ values }}.
    context: str = MESSAGE_CONTEXT


def with_entities_expanded(text: str, file: str) -> str:
    """Expand the entities that are plain text, as Illustrator's are.

    Any other is refused, so that a file can neither read another nor grow without end.
    """
    if "<!ENTITY" not in text:
        return text
    values = {found[1]: " ".join(found[2][1:-1].splitlines()) for found in _PLAIN_ENTITY.finditer(text)}
    text = _PLAIN_ENTITY.sub(_as_spaces, text)
    if (start := text.find("<!ENTITY")) >= 0 or any("<!" in value for value in values.values()):
        message, origin = (
            "only XML entities of plain text are allowed",
            origin_at(file, text, max(start, 0), 8),
        )
        raise Fault(Code.SVG, message, "save it as plain SVG, or write each entity out", origin)
    if sum(len(values.get(name, "")) for name in _REFERENCE.findall(text)) > limits.OUTPUT_LENGTH:
        message = f"this file's entities give more than {limits.OUTPUT_LENGTH:,} characters"
        raise Fault(Code.LIMIT, message, "save it as plain SVG", Origin(file, 1))
    return _REFERENCE.sub(lambda reference: values.get(reference[1], reference[0]), text)


def parse_xml(text: str, file: str) -> etree._Element:
    text = with_entities_expanded(text, file)
    parser = etree.XMLParser(
        huge_tree=True,  # Without this option, an embedded picture of 8 MB is refused.
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        encoding="utf-8",
    )
    try:
        return etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+$", "", error.msg or "")
        hint = "close every tag and quote; in a text, write & as &amp; and < as &lt;"
        if cause.startswith(("Extra content", "Start tag expected", "Document is empty")):
            hint = "put everything, macros too, inside one <svg> element"
        elif entity := re.match(r"Entity '(\w+)' not defined", cause):
            hint = f"type the character itself in place of &{entity[1]};"
        origin = Origin(file, error.lineno or 1, error.position[1] or 1, 1)
        raise Fault(Code.SVG_SYNTAX, f"this is not well-formed SVG: {cause}", hint, origin) from None


def _check_closed(text: str, file: str) -> None:
    """Refuse a file with many unclosed openings, since each would be searched to the end of the file."""
    for opening, closing in (("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")):
        after = text.rfind(closing) + 1
        if text.count(opening, after) > limits.NESTING:
            origin = origin_at(file, text, text.find(opening, after), len(opening))
            raise Fault(Code.SVG_SYNTAX, f"'{opening}' is never closed", f"end it with {closing}", origin)


class Rewriter:
    def __init__(
        self, text: str, file: str, place: Callable[[Origin], int], message: Callable[[Message], int]
    ) -> None:
        _check_closed(text, file)
        text = _RAW.sub(lambda raw: raw[1].replace("{", "&#123;"), editor_repairs.restored(text))
        # The spaces that {{- and -}} trim move inside the tag, where they print nothing.
        text = _TRIM_AFTER.sub(r"\1}}", _TRIM_BEFORE.sub(r"{{\1", text))
        self.text, self.file, self.place, self.message = text, file, place, message
        self.tags: list[str] = []

    def _blank_tags(self) -> str:
        """Return the text with spaces in place of its Jinja tags, and refuse a tag that is never closed."""
        blanked = JINJA.sub(_as_spaces, self.text)
        if unclosed := re.search(r"\{\{|\{%", blanked):
            origin = origin_at(self.file, blanked, unclosed.start(), 2)
            raise Fault(Code.EXPRESSION, f"'{unclosed[0]}' is never closed", "end it with }} or %}", origin)
        return blanked

    def rewritten(self) -> str:
        parse_xml(re.sub(r"<\?xml.*?\?>", _as_spaces, self._blank_tags()), self.file)
        out: list[str] = []
        # The stack says of each open element whether its text is printed, and whether its spacing is kept.
        stack = [(True, False)]
        line = 1
        for match in _XML.finditer(JINJA.sub(self._mask_tag, self.text)):
            token = match[0]
            printed, spaced = stack[-1]
            if token.startswith("<![CDATA["):
                token = html.escape(token[9:-3], quote=False)
            if token.startswith(("<?", "<!")):
                out.append("\n" * token.count("\n"))
            elif token.startswith("</"):
                stack.pop()
                out.append(token)
            elif name := _ELEMENT_NAME.match(token):
                stamp = f' {PLACE}="{self.place(Origin(self.file, line))}"'
                if name[1] == "text" and _COMPUTED_STYLE.search(token):
                    stamp += f' {STYLED_BY_CALL}="1"'
                out.append(name[0] + stamp + self._unmask(token[name.end() :], "_attribute"))
                if not token.endswith("/>"):
                    # An editor's own element may hold the whole file again, as Illustrator's does.
                    prefix, _, local = name[1].rpartition(":")
                    printed = printed and local not in _NOT_PRINTED and prefix not in _EDITORS
                    stack.append((printed, spaced or bool(_KEEPS_SPACES.search(token))))
            elif printed:
                out.append(self._rewrite_content(token, line, spaced))
            else:
                out.append(self._unmask(token, "_attribute"))
            line += token.count("\n")
        # What comes before `extends` is printed, and that would be this file's own <svg>.
        return _EXTENDS.sub(r"\2\1", "".join(out))

    def _mask_tag(self, match: re.Match[str]) -> str:
        newlines = "\n" * match[0].count("\n")
        if match[0].startswith("<!--"):
            return newlines
        if re.match(r"\{%-?\s*filter\b", match[0]):
            hint = "filter each value, as in {{ row.name|upper }}, or use text-transform"
            raise Fault(
                Code.EXPRESSION,
                "{% filter %} cannot change a text",
                hint,
                origin_at(self.file, self.text, match.start(), 2),
            )
        self.tags.append(_ENTITY.sub(lambda entity: html.unescape(entity[0]), match[0]).replace("\xa0", " "))
        return f"{TAG_START}{len(self.tags) - 1}{newlines}{TAG_END}"

    def _unmask(self, text: str, filter_name: str) -> str:
        """Put the Jinja tags back into a text, with each value passed through the named filter."""

        def restore(mask: re.Match[str]) -> str:
            tag = self.tags[int(mask[1])]
            return tag if tag.startswith("{%") else f"{{{{ ({_expression(tag)})|{filter_name} }}}}"

        return MASK.sub(restore, text)

    def _rewrite_content(self, text: str, line: int, spaced: bool) -> str:
        """Rewrite character data. Statements stay, and each stretch between them becomes one message."""
        out, start = [], 0
        statements = (mask for mask in MASK.finditer(text) if self.tags[int(mask[1])].startswith("{%"))
        for mask in (*statements, None):
            stretch = text[start : mask.start() if mask else None]
            out.append(self._rewrite_stretch(stretch, line + text.count("\n", 0, start), spaced))
            if mask:
                out.append(
                    self._rewrite_statement(self.tags[int(mask[1])], line + text.count("\n", 0, mask.start()))
                )
                start = mask.end()
        return "".join(out)

    def _rewrite_statement(self, tag: str, line: int) -> str:
        if opening := _CALL_BLOCK.match(tag):
            return f"{{%{opening[1]} filter _print({self.place(Origin(self.file, line))}) %}}{tag}"
        if closing := _CALL_END.match(tag):
            return f"{tag}{{% endfilter {closing[1]}%}}"
        return tag

    def _rewrite_values(self, text: str, line: int) -> str:
        """Rewrite values that have no words around them. A value that may call a macro is given its place."""

        def restore(mask: re.Match[str]) -> str:
            expression = _expression(self.tags[int(mask[1])])
            if "(" not in expression or expression.strip().startswith(("caller(", "super(")):
                return self._unmask(mask[0], "_print")
            place = self.place(Origin(self.file, line + text.count("\n", 0, mask.start())))
            return self._unmask(mask[0], f"_print({place})")

        return MASK.sub(restore, text)

    def _rewrite_stretch(self, text: str, line: int, spaced: bool) -> str:
        """Rewrite words and the values among them as one translatable message, printed by `_say`."""
        if not MASK.sub("", text).strip(" \t\n"):
            return self._rewrite_values(text, line)
        core = text.strip(" \t\n")
        before, _, after = text.partition(core)
        arguments: dict[str, str] = {}
        # A value on a later line is evaluated on that line, so that its faults point there.
        assignments, lines_used = "", 0

        def as_placeholder(mask: re.Match[str]) -> str:
            nonlocal assignments, lines_used
            expression = " ".join(_expression(self.tags[int(mask[1])]).split("\n")).strip()
            name = expression if _DOTTED.fullmatch(expression) else f"value{len(arguments) + 1}"
            arguments[name] = expression
            if "\n" in core:
                lines_down = min(mask.string.count("\n", 0, mask.start()), core.count("\n")) - lines_used
                arguments[name] = f"_value{mask[1]}"
                lines_used += lines_down
                assignments += (
                    "{{ ''" + "\n" * lines_down + f" }}}}{{% set {arguments[name]} = ({expression}) %}}"
                )
            return f"{{{name}}}"

        source = MASK.sub(as_placeholder, html.unescape(core))
        source = source if spaced else re.sub(r"[ \t\n\r]+", " ", source)
        origin = Origin(self.file, line + before.count("\n"))
        index = self.message(Message(Text(source, origin), tuple(arguments)))
        roots = {
            placeholder.path[0]
            for placeholder in markup.placeholders(source)
            if ".".join(placeholder.path) not in arguments
        }
        names = ", ".join(f"'{name}': {name}" for name in sorted(roots - _RESERVED) if name.isidentifier())
        values = "".join(f"({expression}), " for expression in arguments.values())
        newlines = "\n" * (core.count("\n") - lines_used)
        return f"{before}{assignments}{{{{ ({index}, {{{names}}}, [{values}])|_say{newlines} }}}}{after}"


def _as_spaces(match: re.Match[str]) -> str:
    return re.sub(".", " ", match[0])


def _expression(tag: str) -> str:
    return tag[2:-2]
