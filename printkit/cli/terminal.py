"""Shows findings and progress in a terminal."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from printkit import Finding
from printkit.codes import Code
from printkit.files.reading import source_lines
from printkit.findings import origin_of_finding

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 110
# One mistake in a template can cause an error on a thousand cards.
_MOST_OF_A_KIND = 20


def print_findings(findings: Sequence[Finding]) -> None:
    sources: dict[str, list[str]] = {}
    seen = Counter[str]()
    for finding in findings:
        seen[finding.code] += 1
        if seen[finding.code] <= _MOST_OF_A_KIND:
            typer.echo("\n".join(_finding_lines(finding, sources)) + "\n", err=True)
    for code, count in seen.items():
        if count > _MOST_OF_A_KIND:
            typer.echo(
                f"... and {count - _MOST_OF_A_KIND} more [{code}]; 'printkit check --json' lists all\n",
                err=True,
            )


def print_annotations(findings: Sequence[Finding]) -> None:
    """Print the findings on standard output, in the form that GitHub Actions reads."""
    for finding in findings:
        file = finding.file and Path(finding.file).as_posix()
        places = {"file": file, "line": finding.line, "col": finding.column, "title": finding.code}
        properties = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in places.items() if value)
        level = "notice" if finding.severity == "note" else finding.severity
        text = _escaped(f"{finding.message}\nhint: {finding.hint}")
        typer.echo(f"::{level} {properties}::{text}")


def _escaped(text: str, more: str = "") -> str:
    return text.translate({ord(char): f"%{ord(char):02X}" for char in f"%\r\n{more}"})


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(counted(count, severity) for severity, count in sorted(counts.items())) or "no findings"


def as_argument(path: object) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _finding_lines(finding: Finding, sources: dict[str, list[str]]) -> Iterator[str]:
    yield (
        typer.style(f"{finding.severity}[{finding.code}]", _COLOURS[finding.severity], bold=True)
        + f": {finding.message}"
    )
    origin = origin_of_finding(finding)
    if origin and origin.cell:
        yield f"  {finding.file}, {origin.cell}"
    elif origin and finding.file:
        yield "  " + ":".join(str(part) for part in (finding.file, finding.line, finding.column) if part)
        if finding.file not in sources:
            sources[finding.file] = source_lines(origin.file) if finding.line else []
        if finding.line and finding.line <= len(sources[finding.file]):
            line = "".join(
                char if char.isprintable() else " " for char in sources[finding.file][finding.line - 1]
            )
            start = max((finding.column or 0) - _WIDTH + 30, 0) if len(line) > _WIDTH else 0
            shown = line[start : start + _WIDTH]
            yield f"{finding.line:>5} | {shown}"
            if finding.column:
                indent = finding.column - 1 - start
                yield f"      | {' ' * indent}{'^' * max(min(origin.length, len(shown) - indent), 1)}"
    if finding.hint:
        yield f"  hint: {finding.hint}"


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Give a callback that shows progress as bars on a terminal, and elsewhere as a line for each step."""
    steps: dict[str, int] = {}
    if not sys.stdout.isatty():

        def announce(step: str, _done: int, total: int) -> None:
            if step not in steps:
                steps[step] = total
                typer.echo(f"{step}...")

        yield announce
        return
    from rich.progress import Progress, TaskID

    with Progress(transient=True) as bars:

        def advance(step: str, done: int, total: int) -> None:
            if step not in steps:
                steps[step] = bars.add_task(step, total=total)
            bars.update(TaskID(steps[step]), completed=done)

        yield advance


def fails(findings: Sequence[Finding], strict: bool = False) -> bool:
    # A kept file is no fault of the game, and is found only once the output is written.
    severities = {finding.severity for finding in findings if finding.code != Code.OUTPUT_KEPT}
    return "error" in severities or (strict and "warning" in severities)
