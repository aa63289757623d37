"""Writes plain data as YAML that reads back as the same texts, in printkit and in other programs."""

import json
import re
import textwrap

from printkit.editing.plain import Plain, parts_of

WIDTH = 116
_FIGURE = re.compile(r"[-+]?(?:0|[1-9]\d*)(?:\.\d+)?|true|false|\d+(?:-\d+|d\d+)|\d{4}-\d\d-\d\d")
_WORDS = re.compile(r"(?!(?:null|yes|no|on|off|true|false)$)[^\W\d](?:[^:#]*[^:#\s])?", re.IGNORECASE)
_FLOW_SIGNS = re.compile(r"[][{},?]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")


def scalar(text: str, *, in_flow: bool = True, quote: str = "") -> str:
    """Write a text on one line. `quote` is the kind of quotes that it should keep."""
    if quote == '"' or _UNPRINTABLE.search(text):
        escaped = json.dumps(text, ensure_ascii=False)
        return _UNPRINTABLE.sub(lambda char: f"\\u{ord(char[0]):04x}", escaped)
    is_plain = _FIGURE.fullmatch(text) or (
        _WORDS.fullmatch(text) and not (in_flow and _FLOW_SIGNS.search(text))
    )
    return text if is_plain and not quote else "'" + text.replace("'", "''") + "'"


def folded(text: str, indent: int) -> str | None:
    """Write a paragraph over several lines, or return None if that would change its spaces."""
    if not text or _UNPRINTABLE.search(text) or text != " ".join(text.split(" ")).strip() or "  " in text:
        return None
    lines = textwrap.wrap(text, max(WIDTH - indent, 40), break_long_words=False, break_on_hyphens=False)
    return "".join([">-", *(f"\n{' ' * indent}{line}" for line in lines)])


def flow(value: Plain) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key)}: {flow(part)}" for key, part in value.items()) + "}"
    return scalar(value)


def block(value: Plain, indent: int) -> str:
    """Write a list or a mapping with one entry a line. The first line is not indented."""
    keys = [None] * len(value) if isinstance(value, list) else list(parts_of(value))
    entries = (entry(key, part, indent) for key, part in zip(keys, parts_of(value).values(), strict=True))
    return f"\n{' ' * indent}".join(entries)


def entry(key: str | None, value: Plain, indent: int, *, as_block: bool = False) -> str:
    """Write one entry of a block: a field, or a list's item if there is no key."""
    start = "-" if key is None else f"{scalar(key, in_flow=False)}:"
    return start + after(value, indent, len(start), is_item=key is None, as_block=as_block)


def after(value: Plain, indent: int, used: int, *, is_item: bool, as_block: bool = False) -> str:
    """Write what follows an entry's key or dash, which has `used` so many columns."""
    if isinstance(value, str):
        return " " + scalar(value, in_flow=False)
    is_flat = not any(isinstance(part, dict) for part in parts_of(value).values())
    if not value or (is_flat and not as_block and indent + used + len(flow(value)) < WIDTH):
        return " " + flow(value)
    return (" " if is_item else f"\n{' ' * (indent + 2)}") + block(value, indent + 2)
