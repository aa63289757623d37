"""Reads YAML into nodes. Scalars keep their spelling, and valid YAML that cannot be meant is reported."""

import re
from pathlib import Path
from typing import Any

import yaml

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import QUOTE_HINT, Broken, Fields, Items, Node, Scalar
from printkit.files.reading import read_text
from printkit.findings import (
    Fault,
    Origin,
    Report,
    finding,
)

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_GLUED_COMMENT = re.compile(r"\s+#[^\s#]")
_FIGURE = re.compile(r"[-+\d.,\s]+|true|false")
# No text ends in one of these words or signs.
_DANGLING = re.compile(
    r"(\b([Tt]he|[Yy]our|their|an|of|to|per|by|with|and|or|than|equals?|times|les?|la|un|une|votre|de[mnrs]?"
    r"|eine[mnr]?|el|los|il)|[a-z] a| [=+×]|,|\([^)]*)\Z"
)
# What follows a # that stands for "number" goes on with the sentence.
_GOING_ON = re.compile(r"(of|de|der|di|van) |\d+\b[^:]*\Z|[a-z][^.]*\.\Z|\Z")
# The studio loads a game after every save, and most of its files are then as they were.
_last_read: dict[str, tuple[str, Node]] = {}
_MOST_REMEMBERED = 200


def read_yaml(path: Path, report: Report) -> Node:
    """Return a file's nodes, which the caller must not change."""
    return parse_yaml(read_text(path, report), str(path.absolute()), report)


def parse_yaml(text: str, file: str, report: Report) -> Node:
    found = Report()
    if (last := _last_read.get(file)) and last[0] == text:
        return last[1]
    try:
        node = _Reader(text, file, found).document()
    except Fault as fault:
        # What was misread on the line that does not parse is a part of that fault.
        for misread in found:
            if fault.origin is None or misread.line != fault.origin.line:
                report.add(misread)
        raise
    report.add(*found)
    if not list(found):
        if len(_last_read) >= _MOST_REMEMBERED:
            _last_read.clear()
        _last_read[file] = text, node
    return node


def _is_cut_short(text: str, rest: str) -> bool:
    """Tell whether the # after a text seems to belong to it. `rest` is what follows the text on its line."""
    before, sign, comment = rest.partition("#")
    if not sign or before.strip() or not any(map(str.isalpha, text)) or _FIGURE.fullmatch(text):
        return False
    if " " in text and _DANGLING.search(text):
        return True
    # A comment that is meant is often set off by more than one space.
    return before == " " and text[-1] not in ".!?…" and bool(_GOING_ON.match(comment.strip()))


class _Reader:
    def __init__(self, text: str, file: str, report: Report) -> None:
        # libyaml also ends a line at these characters, which would shift the lines of later findings.
        text = re.sub("[\u2028\u2029\x0b]", " ", text)
        self.file, self.report, self.lines = file, report, text.rstrip().split("\n")
        self.events: Any = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, Origin] = {}
        self.value_count = 0  # An alias counts as all the values that it repeats.

    def document(self) -> Node:
        try:
            documents = [
                self.node(next(self.events), 0)
                for event in self.events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self.syntax_fault(error) from None
        except yaml.YAMLError as error:
            raise Fault(Code.YAML_SYNTAX, str(error), "save the file as UTF-8", Origin(self.file)) from None
        for name, origin in self.unused_anchors.items():
            self.report.error(Code.YAML_TEXT, f"YAML drops '&{name}' from this text", QUOTE_HINT, origin)
        documents = [root for root in documents if not isinstance(root, Scalar) or root.text]
        if len(documents) > 1:
            message = "a second YAML document starts here"
            raise Fault(Code.YAML_SYNTAX, message, "remove the line of three dashes", documents[1].origin)
        return documents[0] if documents else Scalar("", Origin(self.file, 1, 1))

    def line(self, index: int) -> str:
        return self.lines[index] if index < len(self.lines) else ""

    def syntax_fault(self, error: yaml.MarkedYAMLError) -> Fault:
        context, problem = error.context or "", error.problem or ""
        # An unclosed quote or bracket is noticed far from where it opens.
        opened = any(word in context for word in ("quoted", "flow", "simple key"))
        mark = (error.context_mark if opened else error.problem_mark) or error.problem_mark
        assert mark is not None
        line = self.line(mark.line)
        indent = line[: len(line) - len(line.lstrip())]
        hint = QUOTE_HINT
        if "\t" in indent or "\xa0" in indent:
            hint = "indent with plain spaces, not tabs or no-break spaces"
        elif line.startswith("```"):
            hint = "delete this line of backticks"
        elif ":\xa0" in line or ":\xa0" in self.line(mark.line - 1):
            hint = "put a plain space after each colon, not a no-break space"
        elif "simple key" in context:
            hint = "write 'name: value', with a space after the colon"
        elif mark.column <= len(indent) and "block" in context:
            hint = "line this up with the entries beside it"
        elif "mapping values" in problem and re.fullmatch(r" +\w+", line[: mark.column]):
            hint = f"line this up with the entries beside it; if it is text, {QUOTE_HINT}"
        elif "flow" in context:
            hint = f"close the bracket; if this is text, {QUOTE_HINT}"
        elif "end of stream" in problem:
            hint = "close the quote; inside single quotes, write an apostrophe twice"
        origin = Origin(self.file, min(mark.line + 1, len(self.lines)), mark.column + 1, 1)
        return Fault(Code.YAML_SYNTAX, f"this is not valid YAML: {problem}", hint, origin)

    def origin(self, event: Any) -> Origin:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if start.line == end.line else 1
        return Origin(self.file, start.line + 1, start.column + 1, length)

    def node(self, event: Any, depth: int) -> Node:
        origin = self.origin(event)
        if depth > limits.NESTING:
            raise Fault(Code.LIMIT, f"nested more than {limits.NESTING} deep", "flatten the data", origin)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", origin)
        if event.tag and not event.tag.endswith(":str"):
            raise Fault(Code.YAML_TEXT, f"YAML reads '{event.tag}' as a tag", QUOTE_HINT, origin)
        before = self.value_count
        self.value_count += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, origin)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items([], origin)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.items.append(self.node(item, depth + 1))
        else:
            node = self.mapping(origin, bool(event.flow_style), depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.value_count - before
        return node

    def alias(self, name: str, origin: Origin) -> Node:
        if name not in self.anchors:
            raise Fault(Code.YAML_SYNTAX, f"YAML reads '*{name}' as a link to an anchor", QUOTE_HINT, origin)
        self.unused_anchors.pop(name, None)
        node, size = self.anchors[name]
        self.value_count += size
        if self.value_count > limits.ALIAS_VALUES:
            message = f"aliases expand to more than {limits.ALIAS_VALUES:,} values"
            raise Fault(Code.LIMIT, message, "repeat less with *aliases", origin)
        return node

    def scalar(self, event: Any, origin: Origin) -> Scalar | Broken:
        text: str = event.value
        if event.style:
            return Scalar(text.rstrip("\n") if event.style in "|>" else text, origin)
        rest = self.line(event.end_mark.line)[event.end_mark.column :]
        if _GLUED_COMMENT.match(rest) and not _FIGURE.fullmatch(text):
            message = f"YAML drops '{rest.strip()}' as a comment"
            return self.report_misread(message, f"{QUOTE_HINT}; for a comment, add a space after #", origin)
        if event.anchor and not _FIGURE.fullmatch(text):
            self.unused_anchors[event.anchor] = origin
        if _is_cut_short(text, rest):
            message = f"YAML drops '{rest.strip()}' as a comment, so this text stops in mid-sentence"
            hint = "put the text in single quotes ('like this'), with a comment that is meant after them"
            return Scalar(text, origin, doubt=finding("warning", Code.YAML_TEXT, message, hint, origin))
        return Scalar("" if text in ("~", "null") else text, origin)

    def report_misread(self, message: str, hint: str, origin: Origin) -> Broken:
        return Broken.reported(Fault(Code.YAML_TEXT, message, hint, origin), self.report)

    def report_lone_key(self, key: Scalar, before: Node | None) -> Broken:
        """Report a word in braces that has no colon.

        Such a word is mostly the rest of a text cut by a comma.
        """
        if isinstance(before, Broken):
            return before
        hint = "add a space after the colon" if re.match(r"\w+:", key.text) else QUOTE_HINT
        return self.report_misread(f"YAML reads '{key.text}' as a key with no value", hint, key.origin)

    def mapping(self, origin: Origin, flow: bool, depth: int) -> Fields | Broken:
        node, merged = Fields({}, origin), list[Node]()
        broken: Broken | None = None
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            value = self.node(next(self.events), depth + 1)
            if not isinstance(key, Scalar):
                raise Fault(Code.YAML_TEXT, "YAML reads these brackets as a key", QUOTE_HINT, key.origin)
            if flow and not self.line(event.end_mark.line)[event.end_mark.column :].lstrip().startswith(":"):
                if node.fields and ":" not in key.text:
                    last = next(reversed(node.fields))
                    node.fields[last] = self.report_lone_key(key, node.fields[last])
                else:
                    broken = self.report_lone_key(key, broken)
            elif key.text == "<<":
                merged += value.items if isinstance(value, Items) else [value]
            elif key.text in node.fields:
                first = node.keys[key.text].line
                message = f"'{key.text}' is given twice, on lines {first} and {key.origin.line}"
                self.report.error(Code.DUPLICATE_KEY, message, "remove or rename one of them", key.origin)
            else:
                node.fields[key.text], node.keys[key.text] = value, key.origin
        for source in merged:
            if not isinstance(source, Fields):
                raise Fault(Code.YAML_SYNTAX, "<< can only merge a mapping", "write <<: *name", source.origin)
            for name, value in source.fields.items():
                node.fields.setdefault(name, value)
                node.keys.setdefault(name, source.origin_of(name))
        return broken or node
