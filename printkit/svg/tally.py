"""Counts what is drawn, in one drawing and in the whole game, and enforces the limits on both."""

from collections.abc import Iterable
from dataclasses import dataclass

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.graphics.display_list import Drawing

LETTERS_PER_ELEMENT = 10
PIXELS_PER_ELEMENT = 1_000


@dataclass
class GameTally:
    elements: int = 0
    depth: int = 0  # The nesting depth is counted through linked drawings too.

    def add(self, elements: int) -> None:
        self.elements += elements
        if self.elements > limits.GAME_ELEMENTS:
            message = f"the whole game draws more than {limits.GAME_ELEMENTS:,} elements"
            raise Fault(Code.LIMIT, message, "simplify its templates, or split the game")


@dataclass
class Tally:
    game: GameTally
    # A linked drawing counts towards the game's limit too, but only a template is refused for exceeding it.
    of_template: bool
    elements: int = 0
    texts: int = 0
    letters: int = 0

    def add(self, elements: int, *, drawn: bool = True) -> None:
        """Count elements towards the limits.

        With `drawn=False` they count only for this drawing: a linked drawing is not drawn again, but a PDF
        viewer goes through it wherever it is placed.
        """
        self.elements += elements
        if self.elements > limits.SVG_ELEMENTS:
            raise Fault(
                Code.LIMIT, f"this drawing has more than {limits.SVG_ELEMENTS:,} elements", "simplify it"
            )
        if drawn and self.of_template:
            self.game.add(elements)
        elif drawn:
            self.game.elements += elements

    @property
    def counts(self) -> tuple[int, ...]:
        return self.elements, self.texts, self.letters, self.game.elements

    def add_again(self, counts: tuple[int, ...]) -> bool:
        """Count an element that was drawn before. Return False, and count nothing, if that passes a limit."""
        elements, texts, letters, in_game = counts
        elements, in_game = self.elements + elements, self.game.elements + in_game
        texts, letters = self.texts + texts, self.letters + letters
        if (
            elements > limits.SVG_ELEMENTS
            or in_game > limits.GAME_ELEMENTS
            or texts > limits.TEXTS
            or letters > limits.LETTERS
            or self.game.depth >= limits.NESTING
        ):
            return False
        self.elements, self.texts, self.letters, self.game.elements = elements, texts, letters, in_game
        return True

    def check_letters(self, letters: int) -> None:
        """Refuse one more text of this length, if it would pass a limit."""
        for count, most, what in (
            (self.texts + 1, limits.TEXTS, "texts"),
            (self.letters + letters, limits.LETTERS, "letters"),
        ):
            if count > most:
                raise Fault(
                    Code.LIMIT,
                    f"this drawing has more than {most:,} {what}",
                    "split it, or shorten its texts",
                )

    def add_text(self, letters: int, icons: Iterable[Drawing]) -> None:
        self.check_letters(letters)
        self.texts, self.letters = self.texts + 1, self.letters + letters
        self.game.elements += letters // LETTERS_PER_ELEMENT
        for icon in icons:
            self.add(icon.weight, drawn=False)
