"""What a catalogue tells its translator about each text: where it is printed, and how much room it has."""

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

# In ems: the mean width of a letter, and the height of a line.
_LETTER, _LINE = 0.47, 1.15


class TranslatorNotes:
    def __init__(self, job: BuildResult, sources: Mapping[Key, Text], code: str) -> None:
        self.game, self.code = job.game, code
        self._boxes: dict[Key, list[TextBox]] = defaultdict(list)
        self._pieces: dict[Key, dict[str, None]] = defaultdict(dict)
        placing = Placing(sources, job.templates)
        for piece in job.pieces:
            for face in filter(None, (piece.front, piece.back)):
                for key, boxes in placing.on(face).items():
                    self._boxes[key] += boxes
                    self._pieces[key][piece.planned.label] = None

    def place(self, text: Text) -> list[tuple[str, str]]:
        """Relative to the folder that holds it, so that the file is the same on every machine."""
        if text.origin is None:
            return []
        file = Path(text.origin.file).resolve()
        folders = (each for each in self.game.folders.paths if file.is_relative_to(each))
        name = file.relative_to(next(folders, file.parent)).as_posix()
        return [(name.replace(" ", "%20"), str(text.origin.line or ""))]

    def about(self, key: Key, text: Text) -> Iterator[str]:
        boxes, placeholders = self._boxes[key], markup.placeholders(text)
        if key[0] == OWN_CONTEXT:
            yield own_sentences()[text]
        elif labels := list(self._pieces[key]):
            if len(labels) > 3:
                labels = list(dict.fromkeys(each.partition("/")[0] for each in labels))
            yield "On: " + ", ".join(labels[:4]) + ", ..." * (len(labels) > 4)
        elif key[0].startswith("game/"):
            yield "On: the guide"
        elif key[0].startswith(f"{self.game.errata}/"):
            yield "On: the errata"
        if boxes and placeholders:
            yield "Reads: " + " ".join(min((box.text for box in boxes), key=len).split())
        if rooms := [_room(box, text) for box in boxes if box.frame]:
            count, width, height = min(rooms)
            yield f"Room: about {count} characters ({width:.0f} x {height:.0f} mm)"
        if any(each.forms for each in placeholders):
            yield f"Plural: one form for each of {plural_hint(self.code)}"


def _room(box: TextBox, source: str) -> tuple[int, float, float]:
    assert box.frame is not None
    em, (width, height) = box.size * PT, box.frame[2:]
    if (width < height) != (box.box.width < box.box.height) and box.box.width < 1.5 * em < box.box.height:
        width, height = height, width  # it is turned
    own = sum(len(span.text) if span.kind == "text" else 2 for span in markup.parse(source))
    lines = max(int(height / (_LINE * em)), 1)
    # A line that wraps is seldom full.
    whole = int(width / (_LETTER * em) * lines * (0.9 if lines > 1 else 1))
    return max(whole - max(len(box.text) - own, 0), own), width, max(height, em)
