"""Writes the notes that tell a translator where each text is printed, and how much room it has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from printkit.geometry import PT
from printkit.pipeline.results import BuildResult
from printkit.pipeline.translatable import own_sentences
from printkit.pipeline.translation_review import plural_hint
from printkit.svg.document import TextBox
from printkit.translation.placing import Placing
from printkit.wording import markup
from printkit.wording.catalogue import Key
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.text import Text

# The mean width of a letter and the height of a line are in ems.
_LETTER_WIDTH, _LINE_HEIGHT = 0.47, 1.15


class TranslatorNotes:
    def __init__(self, build: BuildResult, sources: Mapping[Key, Text], code: str) -> None:
        self.game, self.code = build.game, code
        self._boxes: dict[Key, list[TextBox]] = defaultdict(list)
        self._pieces: dict[Key, dict[str, None]] = defaultdict(dict)
        placing = Placing(sources, build.templates)
        for piece in build.pieces:
            for face in filter(None, (piece.front, piece.back)):
                for key, boxes in placing.texts_on(face).items():
                    self._boxes[key] += boxes
                    self._pieces[key][piece.planned.label] = None

    def occurrences(self, text: Text) -> list[tuple[str, str]]:
        """Return a text's file and line. The path is relative, so that it is the same on every machine."""
        if text.origin is None:
            return []
        file = Path(text.origin.file).resolve()
        folders = (folder for folder in self.game.folders.paths if file.is_relative_to(folder))
        name = file.relative_to(next(folders, file.parent)).as_posix()
        return [(name.replace(" ", "%20"), str(text.origin.line or ""))]

    def comments(self, key: Key, text: Text) -> Iterator[str]:
        boxes, placeholders = self._boxes[key], markup.placeholders(text)
        if key[0] == OWN_CONTEXT:
            yield own_sentences()[text]
        elif labels := list(self._pieces[key]):
            if len(labels) > 3:
                labels = list(dict.fromkeys(label.partition("/")[0] for label in labels))
            yield "On: " + ", ".join(labels[:4]) + (", ..." if len(labels) > 4 else "")
        elif key[0].startswith("game/"):
            yield "On: the guide"
        elif key[0].startswith(f"{self.game.errata}/"):
            yield "On: the errata"
        if boxes and placeholders:
            yield "Reads: " + " ".join(min((box.text for box in boxes), key=len).split())
        if rooms := [_room(box, text) for box in boxes if box.frame]:
            count, width, height = min(rooms)
            yield f"Room: about {count} characters ({width:.0f} x {height:.0f} mm)"
        if any(placeholder.forms for placeholder in placeholders):
            yield f"Plural: one form for each of {plural_hint(self.code)}"


def _room(box: TextBox, source: str) -> tuple[int, float, float]:
    """Estimate how many characters of `source` fit in the box, and give the box's width and height in mm."""
    assert box.frame is not None
    em, (width, height) = box.size * PT, box.frame[2:]
    if (width < height) != (box.box.width < box.box.height) and box.box.width < 1.5 * em < box.box.height:
        width, height = height, width  # The text is rotated.
    source_length = sum(len(span.text) if span.kind == "text" else 2 for span in markup.parse(source))
    lines = max(int(height / (_LINE_HEIGHT * em)), 1)
    # A line that wraps is seldom full.
    capacity = int(width / (_LETTER_WIDTH * em) * lines * (0.9 if lines > 1 else 1))
    return max(capacity - max(len(box.text) - source_length, 0), source_length), width, max(height, em)
