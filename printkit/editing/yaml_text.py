"""Rewrites a YAML file so that it holds other data, and touches only the text of what differs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from printkit.codes import Code
from printkit.editing import yaml_writing as write
from printkit.editing.plain import Plain, parts_of
from printkit.files.yaml_reader import LOADER, parse_yaml
from printkit.findings import Fault, GameError, Origin, Report

# A change to an anchored value reaches its aliases, which a further pass puts back.
_PASSES = 3
_PROPERTIES = re.compile(r"(?:[&!]\S+[ \t]+)*")


class _Entry(NamedTuple):
    key: str | None  # A list's item has no key.
    start: int
    after_key: int  # This is where the colon or the dash ends.
    value: "_Span"


@dataclass
class _Span:
    """A span is a value, with the stretch of text that writes it."""

    start: int
    end: int
    plain: Plain
    style: str  # The style is a scalar's quote or block sign, "flow", "block" or "alias".
    entries: list[_Entry] = field(default_factory=list)


class _New(NamedTuple):
    key: str | None
    value: Plain


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def data_in(text: str, file: str) -> Plain:
    """Return what a file holds. Raise GameError if printkit would misread any of it."""
    report = Report()
    parse_yaml(text, file, report)
    if report.failed:
        raise GameError(report)
    return _Document(text).root.plain


def rewritten(text: str, wanted: Plain, file: str) -> str:
    for _ in range(_PASSES + 1):
        try:
            document = _Document(text)
            if document.root.plain == wanted and _order(document.root.plain) == _order(wanted):
                return text
        except (yaml.YAMLError, KeyError):
            break
        splices = sorted(document.splices_for(wanted), key=lambda splice: splice.start)
        if not splices and document.root.plain == wanted:  # Merged fields have no order of their own.
            return text
        parts, done = [], 0
        for start, end, new in splices:
            parts += [text[done:start], new]
            done = end
        text = "".join([*parts, text[done:]])
    message = "this change cannot be written without changing other values, which share an &anchor"
    raise Fault(Code.NOT_EDITABLE, message, "make it in a text editor", Origin(file, 1))


def _order(value: Plain) -> list[Any]:
    return [(key, _order(part)) for key, part in parts_of(value).items()]


class _Document:
    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._events: Any = yaml.parse(re.sub("[\u2028\u2029\x0b]", " ", text), Loader=LOADER)
        self._anchors: dict[str, Plain] = {}

    @cached_property
    def root(self) -> _Span:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (span := self._span(event)).plain != "":
                return span
        return _Span(len(self.text), len(self.text), "", "")

    def _offset(self, mark: Any) -> int:
        return min(self._line_starts[mark.line] + int(mark.column), len(self.text))

    def _span(self, event: Any) -> _Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return _Span(start, end, self._anchors[event.anchor or ""], "alias")
        if isinstance(event, yaml.ScalarEvent):
            style, value = event.style or "", str(event.value)
            if style in ("|", ">"):
                end, value = start + len(self.text[start:end].rstrip()), value.rstrip("\n")
            properties = _PROPERTIES.match(self.text, start, end)
            value = "" if not style and value in ("~", "null") else value
            span = _Span(properties.end() if properties else start, end, value, style)
        else:
            span = self._collection(event, start)
        if event.anchor:
            self._anchors[event.anchor] = span.plain
        return span

    def _collection(self, opening: Any, start: int) -> _Span:
        is_list, entries = isinstance(opening, yaml.SequenceStartEvent), []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            begins, first = self._offset(event.start_mark), self._span(event)
            if is_list:
                dash = begins if opening.flow_style else self.text.rfind("-", 0, begins)
                entries.append(_Entry(None, dash, dash + (not opening.flow_style), first))
            else:
                colon = self.text.find(":", first.end) + 1
                entries.append(_Entry(str(first.plain), begins, colon, self._span(next(self._events))))
        plain: Plain = [entry.value.plain for entry in entries] if is_list else _mapping(entries)
        if opening.flow_style:
            return _Span(start, self._offset(event.end_mark), plain, "flow", entries)
        return _Span(entries[0].start, entries[-1].value.end, plain, "block", entries)

    def _column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1

    def _line_end(self, offset: int) -> int:
        return end if (end := self.text.find("\n", offset)) >= 0 else len(self.text)

    def splices_for(self, wanted: Plain) -> Iterator[_Splice]:
        root = self.root
        if (splices := self._within(root, wanted)) is not None:
            yield from splices
            return
        new = write.block(wanted, self._column(root.start) * bool(root.plain)) if parts_of(wanted) else ""
        new = new or write.flow(wanted)
        if root.start == root.end:
            new = ("\n" if self._column(root.start) else "") + new + "\n"
        yield _Splice(root.start, root.end, new)

    def _within(self, span: _Span, wanted: Plain) -> list[_Splice] | None:
        """Return the splices that change a collection's entries, or None if none of them can stay."""
        if not span.entries or type(wanted) is not type(span.plain):
            return None
        pairs = list(_paired(span, wanted))
        if not any(old and new for old, new in pairs):
            return None
        splices: list[_Splice] = []
        before: _Entry | None = None
        dropped: list[_Entry] = []
        added: list[_New] = []
        for old, new in (*pairs, (None, None)):
            if (old is None) != (new is None):
                dropped += [old] if old else []
                added += [new] if new else []
                continue
            if dropped or added:
                splices.append(self._between(span, before, dropped, added, old))
            if old and new:
                splices += self._changing(old, new.value, in_flow=span.style == "flow")
            before, dropped, added = old, [], []
        return splices

    def _changing(self, entry: _Entry, wanted: Plain, *, in_flow: bool) -> list[_Splice]:
        old, indent = entry.value, self._column(entry.start)
        if old.plain == wanted and _order(old.plain) == _order(wanted):
            return []
        if (splices := self._within(old, wanted)) is not None:
            return splices
        is_written = old.start < old.end
        if isinstance(wanted, str) and is_written and old.style != "block":
            quote = old.style if old.style in ("'", '"') else ""
            new = write.folded(wanted, indent + 2) if old.style == ">" else None
            return [_Splice(old.start, old.end, new or write.scalar(wanted, in_flow=in_flow, quote=quote))]
        if in_flow:
            return [_Splice(old.start, old.end, " " * (not is_written) + write.flow(wanted))]
        used, end = entry.after_key - entry.start, max(old.end, entry.after_key)
        new = write.after(wanted, indent, used, is_item=entry.key is None, as_block=old.style == "block")
        return [_Splice(entry.after_key, end, new)]

    def _between(
        self, span: _Span, before: _Entry | None, dropped: list[_Entry], added: list[_New], after: Any
    ) -> _Splice:
        """Return the splice that drops and adds entries between two that stay."""
        if span.style == "flow":
            texts = [write.flow([new.value] if new.key is None else {new.key: new.value}) for new in added]
            if before is None:
                return _Splice(span.entries[0].start, after.start, "".join(f"{t[1:-1]}, " for t in texts))
            end = (dropped[-1] if dropped else before).value.end
            return _Splice(before.value.end, end, "".join(f", {text[1:-1]}" for text in texts))
        model = before or after
        indent, as_block = self._column(model.start), model.value.style == "block"
        # A new section of a file, such as a mod's `set:`, will grow, so it gets a line for each entry.
        as_block |= span is self.root and isinstance(model.value.plain, str)
        texts = [write.entry(new.key, new.value, indent, as_block=as_block) for new in added]
        line = "\n" + " " * indent
        is_spaced = len(span.entries) > 1 and "\n\n" in self._gap(*span.entries[-2:])
        if before is None:
            gaps = zip(dropped, [*dropped[1:], after], strict=False)
            texts = [f"{text}\n" if is_spaced else text for text in texts] + self._comments(gaps)
            return _Splice(span.entries[0].start, after.start, "".join(text + line for text in texts))
        comments = self._comments(zip([before, *dropped], dropped, strict=False))
        new_text = "".join("\n" * is_spaced + line + text for text in texts)
        new_text += "".join(line + comment for comment in comments)
        end = self._line_end((dropped[-1] if dropped else before).value.end)
        return _Splice(self._line_end(before.value.end), end, new_text)

    def _gap(self, first: _Entry, second: _Entry) -> str:
        return self.text[self._line_end(first.value.end) : second.start]

    def _comments(self, neighbours: Any) -> list[str]:
        """Return the lines of comment between entries, which may be headings and so outlive an entry."""
        return [comment for pair in neighbours for comment in re.findall("#.*", self._gap(*pair))]


def _mapping(entries: list[_Entry]) -> dict[str, Plain]:
    own = {str(entry.key): entry.value.plain for entry in entries if entry.key != "<<"}
    return own | {key: value for key, value in _merged(entries).items() if key not in own}


def _merged(entries: list[_Entry]) -> dict[str, Plain]:
    merged: dict[str, Plain] = {}
    for given in (entry.value.plain for entry in entries if entry.key == "<<"):
        for source in given if isinstance(given, list) else [given]:
            merged |= {key: value for key, value in parts_of(source).items() if key not in merged}
    return merged


def _paired(span: _Span, wanted: Plain) -> Iterator[tuple[_Entry | None, _New | None]]:
    """Yield each old entry with the new one that it becomes. Either is None if there is no such entry."""
    old = span.entries
    if isinstance(wanted, list):
        new = [_New(None, item) for item in wanted]
        names = [repr(entry.value.plain) for entry in old], [repr(item) for item in wanted]
    else:
        merged, own = _merged(old), {entry.key for entry in old}
        new = [
            _New(*pair) for pair in parts_of(wanted).items() if pair[0] in own or pair not in merged.items()
        ]
        for index, entry in enumerate(old):
            if entry.key == "<<":
                new.insert(index, _New("<<", entry.value.plain))
        names = [str(entry.key) for entry in old], [str(entry.key) for entry in new]
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, *names, False).get_opcodes():
        olds, news = old[old_start:old_end], new[new_start:new_end]
        common = min(len(olds), len(news)) if kind == "equal" or isinstance(wanted, list) else 0
        yield from zip(olds[:common], news[:common], strict=True)
        yield from ((entry, None) for entry in olds[common:])
        yield from ((None, entry) for entry in news[common:])
