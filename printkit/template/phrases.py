"""Keeps what a template prints as parsed and translated phrases, and gives Jinja a token for each."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from jinja2 import Undefined, UndefinedError, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from printkit.codes import Code
from printkit.dependencies import note, remark
from printkit.expressions.sandbox import Sandbox, undefined_name
from printkit.files.reading import locate_snippet
from printkit.findings import Fault, Origin
from printkit.geometry import format_number
from printkit.tables.records import Row
from printkit.tables.values import Roll, Shown, Spelled
from printkit.template.compile_svg import MESSAGE_CONTEXT, Message
from printkit.template.macro_calls import credited
from printkit.template.markdown_inline import with_references
from printkit.template.markers import PHRASE_END, PHRASE_START
from printkit.template.regions import Region, Spot
from printkit.wording import markup
from printkit.wording.markup import Span
from printkit.wording.text import CitingText, Icon, Text

# In the tree, a printed text is only a token that holds its phrase's index, so no data is ever read as SVG.
TOKEN = re.compile(rf"{PHRASE_START}(\d+){PHRASE_END}")
_PHRASE_STEPS = 10
_BARE_NUMBER = re.compile(r"[-+]?\d+%?|[-+]?\d+\.\d+%|[-+]?\d+\.\d\d?")


class Phrase(NamedTuple):
    spans: tuple[Span, ...]
    origin: Origin | None = None
    path: str = ""  # A phrase that comes from the data has the path of its value.
    faults: tuple[Fault, ...] = ()
    printed_at: Origin | None = None  # In a rulebook, this is the line that prints the phrase.
    # A number keeps its value here, since its spans follow the language's format.
    number: float | None = None

    @property
    def plain(self) -> str:
        return "".join(span.text for span in self.spans if span.kind != "icon")


class Phrasing:
    """This class provides the filters through which a rewritten template prints."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox, self.store = sandbox, sandbox.store
        self.places: dict[int, Origin] = {}
        self.phrases: list[Phrase] = []
        self.messages: dict[int, Message] = {}
        self.names_by_file: dict[str, str] = {}
        # A chapter that mods have changed has the place of each of its lines here, under its file.
        self.spliced: dict[str, list[Origin]] = {}
        self._row: Row | None = None
        self._charge_for_size = sandbox.budget.charge_for_size
        sandbox.filters.update(
            _attribute=self._attribute, _print=self._print, _print_in_book=self._print_in_book, _say=self._say
        )
        sandbox.filters["_written_at"] = self._written_at
        for name in ("int", "float"):
            sandbox.filters[name] = partial(self._convert_number, sandbox.filters[name])
        sandbox.offer({"_": self._translate})

    def plain(self, text: str) -> str:
        """Return a text with each token replaced by the words of its phrase."""
        return TOKEN.sub(lambda token: self._charge_for_size(self.phrases[int(token[1])].plain), text)

    def as_written(self, origin: Origin) -> Origin:
        """Turn a place in the text that Jinja runs into the place where that line is written."""
        lines = self.spliced.get(origin.file)
        if not (lines and origin.line):
            return origin
        written = lines[min(origin.line, len(lines)) - 1]
        if written.file == origin.file:
            return origin._replace(line=written.line)
        return written._replace(column=origin.column and 1)

    def _token(self, phrase: Phrase) -> str:
        self.sandbox.spend(_PHRASE_STEPS)
        self.phrases.append(phrase)
        # The spelling check reads only what is printed: a value by its path, and a literal by its words.
        if phrase.path or (phrase.origin is None and phrase.number is None):
            remark(phrase.path or phrase.spans)
        return f"{PHRASE_START}{len(self.phrases) - 1}{PHRASE_END}"

    def _convert_number(self, convert: Callable[..., Any], value: Any, *arguments: Any, **named: Any) -> Any:
        """Run `|int` or `|float` on what a macro prints, and not on the tokens that stand for it."""
        if isinstance(value, Markup):
            token = TOKEN.fullmatch(value.strip())
            number = self.phrases[int(token[1])].number if token else None
            value = self.plain(value.unescape()).strip().replace("−", "-") if number is None else number
        return convert(value, *arguments, **named)

    def _translate(self, source: str, /, **figures: object) -> Text:
        return self.store.say(source, MESSAGE_CONTEXT, **figures)

    # The filters take the context only so that Jinja does not run them once, at compile time.
    @pass_context
    def _attribute(self, _context: Context, value: object) -> Markup:
        if type(value) is float or type(value) is int:
            return _numeral(value)
        value = _require_defined(value)
        if isinstance(value, Region | Spot):
            return Markup(str(value))
        if isinstance(value, Markup):
            return escape(self.plain(self._charge_for_size(value).unescape()).strip())
        # A workbook's 12 mm or 2,5 is a bare number in an attribute, where 012 may be part of a file's name.
        is_dressed = isinstance(value, Shown) and not _BARE_NUMBER.fullmatch(str(value))
        if isinstance(value, int | float) and (is_dressed or not isinstance(value, bool | Spelled)):
            return _numeral(value + 0)
        if isinstance(value, Text) and value.faults:
            raise value.faults[0]
        return escape(self._charge_for_size(self.store.written(value)))

    def _phrase_of(self, value: object) -> Phrase:
        value = _require_defined(value)
        if isinstance(value, str):
            self._charge_for_size(value)
        if isinstance(value, Spelled):
            value = value.text
        if isinstance(value, Icon):
            return Phrase((Span(value, "icon"),), value.origin, value.path)
        if isinstance(value, Text):
            return Phrase(markup.parse(value), value.origin, value.path, value.faults)
        if isinstance(value, str) and not isinstance(value, Roll):
            return Phrase(markup.parse(value))
        number = value if isinstance(value, int | float) else None
        return Phrase((Span(self.store.written(value)),), number=number)

    def _fill_placeholder(self, placeholder: Text, scopes: tuple[Mapping[str, Any], ...]) -> Phrase:
        """Fill a placeholder. The phrase takes the origin of the value read, so that findings point there."""
        with self.store.tracing() as reads:
            phrase = self._phrase_of(self.store.fill(placeholder, *scopes, within_forms=False))
        path = next(reversed(reads), None)
        return phrase._replace(origin=reads[path], path=path) if path else phrase

    def _phrase_or_stand_in(self, value: object, place: Origin | None, typed: str = "") -> Phrase:
        """Return a value's phrase, or a stand-in with its fault, so that a rulebook still prints."""
        if isinstance(value, CitingText):
            value = Text(with_references(value.in_full), value.origin, value.path, value.faults)
        try:
            return self._phrase_of(value)
        except (Fault, UndefinedError) as error:
            if isinstance(error, Fault) and error.code == Code.LIMIT:
                raise
            name = undefined_name(value) if isinstance(value, Undefined) else typed
            fault = self.sandbox.fault_for(error, ()).at(locate_snippet(place, str(name or "{{")))
            return Phrase((Span(f"{{{{ {name or '...'} }}}}"),), place, faults=(fault,))

    @pass_context
    def _written_at(self, _context: Context, value: object, file: str, line: int) -> object:
        # A finding quotes its line, so no file but a template may be named.
        if file not in self.names_by_file or type(line) is not int:
            return value
        if type(value) is str:
            return Text(value, self.as_written(Origin(file, line)))
        if type(value) is Text and value.origin is None:
            origin = self.as_written(Origin(file, line))
            return Text(value, origin, value.path, tuple(fault.at(origin) for fault in value.faults))
        return value

    @pass_context
    def _print(self, _context: Context, value: object, call: int | None = None) -> Markup:
        if isinstance(value, Markup):
            self._charge_for_size(value)
            return value if call is None else credited(value, call)
        return Markup(self._token(self._phrase_of(value)))

    @pass_context
    def _print_in_book(self, _context: Context, value: object, place: int) -> Markup:
        # The calling line has its own line end, so a macro's table rows lose their last.
        if isinstance(value, Markup):
            self._charge_for_size(value)
            return value[:-1] if re.search(r"\| *\n\Z", value) else value
        origin = self.places[place]
        phrase = self._phrase_or_stand_in(value, origin._replace(column=1))
        return Markup(self._token(phrase._replace(printed_at=origin)))

    @pass_context
    def _say(self, _context: Context, call: tuple[int, dict[str, Any], list[Any]]) -> Markup:
        """Translate a message, fill its placeholders, and return the tokens of its phrases."""
        index, names, values = call
        message = self.messages[index]
        arguments = {f"{{{name}}}": value for name, value in zip(message.arguments, values, strict=True)}
        text = self.store.language.translate(message.context, message.text)
        self._charge_for_size(text)
        in_book = message.context != MESSAGE_CONTEXT
        written = with_references(text) if in_book else text
        local = {name: value for name, value in names.items() if not _is_builtin(value)}
        scopes = (local,) if self._row is None else (local, self._row)
        out = []
        waiting = list(reversed(markup.parse(written)))
        while waiting:
            span = waiting.pop()
            if span.text in arguments and isinstance(arguments[span.text], Markup):
                out.append(str(self._charge_for_size(arguments[span.text])))
                continue
            if span.kind != "placeholder":
                phrase = Phrase((span,), text.origin)
            elif span.text in arguments:
                value, typed = arguments[span.text], re.sub(r"^\{(value\d+(?=\}))?|\}$", "", span.text)
                phrase = (
                    self._phrase_or_stand_in(value, message.text.origin, typed)
                    if in_book
                    else self._phrase_of(value)
                )
            else:
                # A translation may add a plural for a {{ value }}.
                name, bar, _ = span.text.partition("|")
                if bar and f"{name}}}" in arguments:
                    value = _require_defined(arguments[f"{name}}}"])
                    counted = (_scope_with(name.removeprefix("{"), value),)
                    phrase = self._fill_placeholder(Text(span.text, text.origin), counted)
                else:
                    if any(named.path[0] not in local for named in markup.placeholders(span.text)):
                        note(("name", "row"))
                    phrase = self._fill_placeholder(Text(span.text, text.origin), scopes)
            if span.bold or span.italic:
                spans = (
                    inner._replace(bold=inner.bold or span.bold, italic=inner.italic or span.italic)
                    for inner in phrase.spans
                )
                phrase = phrase._replace(spans=tuple(spans))
            # A plural form's own placeholders are filled as the message's are, since they may be its values.
            if "|" in span.text and any(inner.kind == "placeholder" for inner in phrase.spans):
                waiting += reversed(phrase.spans)
                continue
            out.append(self._token(phrase._replace(printed_at=text.origin) if in_book else phrase))
        return Markup("".join(out))


@lru_cache(maxsize=8192)
def _numeral(number: float) -> Markup:
    return Markup(format_number(number, 4))


def _require_defined(value: object) -> object:
    """Raise for a misspelt name. The Undefined that an `if` with no `else` gives becomes an empty text."""
    return str(value) if isinstance(value, Undefined) else value


def _scope_with(path: str, value: object) -> dict[str, Any]:
    """Return a scope in which a dotted path leads to the value."""
    name, dot, rest = path.partition(".")
    return {name: _scope_with(rest, value) if dot else value}


def _is_builtin(value: object) -> bool:
    """Return whether a value is a function or undefined. A column called `range` must win over either."""
    return isinstance(value, Undefined) or callable(value)
