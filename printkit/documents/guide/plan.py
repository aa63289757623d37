"""Sets the guide's first page: the work ahead, what to buy, what to load, and what can wait."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.documents.guide import runs
from printkit.documents.guide.effort import Effort, Needs, effort_of, needs_of, sheet_count
from printkit.documents.guide.inventory import size_in_words
from printkit.documents.guide.setting import Entry, Section, Setter
from printkit.documents.layout.blocks import GAP, HEADING, SMALL, THIN, TITLE, Block, rule, stacked
from printkit.game.model import Edition
from printkit.game.presets import presets_of
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Shape
from printkit.graphics.labels import label_style
from printkit.papers import PAPERS
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.print_spec import PAGES, PrintSpec
from printkit.printout import single_file
from printkit.printout.model import Printout
from printkit.text.casing import upper
from printkit.wording import markup
from printkit.wording.text import Text

# Paper of these sizes is sold by the pound.
_AMERICAN = ("letter", "legal", "tabloid", "universal")


@dataclass(frozen=True)
class Plan:
    drawer: Drawer
    spec: PrintSpec
    printouts: Sequence[Printout]
    discards: Sequence[str]
    rulebook_pages: range  # These are the rulebook's pages, as they are numbered in a single file.

    @property
    def game(self) -> Edition:
        return self.drawer.game

    @property
    def name(self) -> Text:
        say = self.game.store.say
        return say("Reprint guide") if self.spec.is_partial else say("Print guide")

    @cached_property
    def needs(self) -> Needs:
        return needs_of(self.printouts, self.drawer.seating)

    @cached_property
    def effort(self) -> Effort:
        return effort_of(self.needs.counted)

    @cached_property
    def supplies(self) -> list[Text]:
        return [] if self.spec.is_partial else list(_supplies(self.drawer))

    def sections(self, setter: Setter, *, supplies_last: bool = False) -> list[Section]:
        """Set the plan. With `supplies_last`, a long list does not push the rest off the first page."""
        say = self.game.store.say
        opening = [Entry(stacked([setter.text(self.game.title, TITLE), setter.text(self._summary())]))]
        opening += (Entry(setter.text(line), 1) for line in self._presets())
        discards = Section(say("Throw away"), setter.bullets(self.discards))
        if not self.printouts:
            words = self._rulebook_note() if self.rulebook_pages else say("There is nothing new to print.")
            return [Section(None, opening), discards, Section(None, [Entry(setter.text(words), 2 * GAP)])]
        buying = [*self._paper_to_buy(), *([] if supplies_last else self.supplies)]
        return [
            Section(None, [*opening, Entry(self._figures(setter), 1.5 * GAP)]),
            discards,
            Section(say("What you need"), setter.bullets(buying)),
            Section(say("What to load, in this order"), list(self._loads(setter))),
            Section(say("What can wait"), setter.bullets(list(self._what_can_wait()))),
            Section(say("What else you need"), setter.bullets(self.supplies if supplies_last else [])),
        ]

    def _summary(self) -> Text:
        game, say = self.game, self.game.store.say
        figures = {
            "players": self.drawer.seating.players,
            "sheets": sheet_count(self.needs.counted),
            "page": page_in_words(game, self.spec),
        }
        if not game.names_players:
            return say("{guide}: {sheets} {sheets|sheet|sheets} of {page}.", guide=self.name, **figures)
        if self.spec.is_partial:
            return say(
                "Reprint guide for {players} {players|player|players}: {sheets} {sheets|sheet|sheets} of "
                "{page}.",
                **figures,
            )
        return say(
            "Print guide for {players} {players|player|players}: {sheets} {sheets|sheet|sheets} of {page}.",
            **figures,
        )

    def _presets(self) -> Iterator[str]:
        game, presets = self.game, presets_of(self.game)
        if self.spec.preset in presets:
            preset = presets[self.spec.preset]
            named = game.store.say("Preset: **{title}**.", title=markup.plain(preset.title))
            yield named if self.spec.is_partial else f"{named} {preset.about}".rstrip()
        elif presets and not self.spec.is_partial:
            mods = (f"--mod {mod}" for mod in game.stack.added)
            language = game.store.language
            lang = [f"--lang {language.code}"] * (language.code != language.source)
            command, offers = " ".join(("printkit build", game.name, *mods, *lang, "")), []
            for name, preset in presets.items():
                title = "" if preset.title == name else f" ({markup.escape(markup.plain(preset.title))})"
                offers.append(f"**{markup.escape(f'{command}--preset {name}')}**{title}")
                command = ""
            yield f"{game.store.say('Or print a preset:')} {game.store.language.listed(offers)}"

    def _figures(self, setter: Setter) -> Block:
        say, (pieces, cuts, length, minutes) = self.game.store.say, self.effort
        time = time_in_words(self.game, minutes)
        metres = round(length / 1000) if length >= 10_000 else max(round(length / 1000, 1), 0.1)
        figures = [
            (0.0, 0.24, say("{count} {count|piece|pieces}", count=pieces), say("to cut out")),
            (
                0.24,
                0.26,
                say("{count} {count|cut|cuts}", count=cuts),
                say("{length} m in all", length=metres),
            ),
            (0.5, 0.5, time, say("to make: an estimate, for one person with scissors")),
        ]
        inner = setter.width - 3
        cells = []
        for start, share, figure, caption in figures:
            width = share * inner - 3
            words = stacked([setter.text(figure, HEADING, width), setter.text(caption, SMALL, width)])
            cells.append((3 + start * inner, width, words))
        row = setter.across(cells)
        frame = Shape(outlines.rectangle(0, 0, setter.width, row.height + 4, 1.5, 1.5), stroke=THIN)
        return Block((frame, row.at(0, 2)), row.height + 4)

    def _paper_to_buy(self) -> Iterator[Text]:
        say = self.game.store.say
        is_american = any(sorted(self.spec.page_size) == sorted(PAGES[name]) for name in _AMERICAN)
        if amounts := self._amounts(card_stock=False):
            weight = say("80 g/m² (20 lb)") if is_american else say("80 g/m²")
            yield say("**Paper** of {weight}. {amounts}", weight=weight, amounts=amounts)
        if amounts := self._amounts(card_stock=True):
            weight = say("160–200 g/m² (65 lb cover)") if is_american else say("160–200 g/m²")
            yield say(
                "**Card stock** of {weight}, or more paper if your printer takes no card. {amounts}",
                weight=weight,
                amounts=amounts,
            )

    def _amounts(self, *, card_stock: bool) -> str:
        """Say how many sheets of each colour are needed, of paper or of card stock."""
        game, say = self.game, self.game.store.say

        def count(printouts: Sequence[Printout]) -> Counter[str]:
            return Counter(
                printout.paper
                for printout in printouts
                for sheet in printout.sheets
                if (printout.is_card_stock or sheet.wants_card_stock) == card_stock
            )

        by_count: dict[int, list[str]] = {}
        for paper, sheets in count(self.needs.always).items():
            by_count.setdefault(sheets, []).append(paper)
        sentences = []
        for sheets, papers in by_count.items():
            figures = {"papers": _capitalised(game, game.store.language.listed(map(say, papers)))}
            if len(papers) == 1:
                sentences.append(say("{papers}: {sheets} {sheets|sheet|sheets}.", sheets=sheets, **figures))
            else:
                sentences.append(
                    say("{papers}: {sheets} {sheets|sheet|sheets} each.", sheets=sheets, **figures)
                )
        if sheets := max((count(own).total() for own in self.needs.to_choose), default=0):
            sentences.append(
                say(
                    "The colour of each player, {players} in all: {sheets} {sheets|sheet|sheets} each.",
                    players=self.needs.chosen,
                    sheets=sheets,
                )
            )
        return " ".join(sentences)

    def _loads(self, setter: Setter) -> Iterator[Entry]:
        say, needs, seating = self.game.store.say, self.needs, self.drawer.seating
        seats = {piece.planned.key.seat for piece in self._pieces} - {None}
        for number, printout in enumerate(needs.always, 1):
            yield Entry(self._load(setter, printout, f"{number}."), 0.7, printout.first_page)
        if needs.to_choose:
            choice = say(
                "**Print only {players} of these {sets} colours**, one for each player. The totals on this "
                "page count {players}.",
                players=needs.chosen,
                sets=len(needs.to_choose),
            )
            number_cell = setter.text(f"{len(needs.always) + 1}.", setter.strong, 6)
            words = setter.text(choice, width=setter.width - 6)
            yield Entry(setter.across([(0, 6, number_cell), (6, setter.width - 6, words)]), 0.7)
            for printout in self.printouts:
                if not any(printout is other for other in needs.always):
                    yield Entry(self._load(setter, printout, ""), 0.7, printout.first_page)
        elif len(seats) > seating.players and not self.spec.is_partial:
            advice = say(
                "These sheets hold {sets} players’ sets, and you need only {players}. To print no others, "
                "name them with **--papers {example}**.",
                sets=len(seats),
                players=seating.players,
                example=",".join(f"{seat.id}={seat.paper}" for seat in seating.seats[: seating.players]),
            )
            yield Entry(setter.text(advice), 1)
        if any(0 < len(_card_sheets(printout)) < len(printout.sheets) for printout in self.printouts):
            tip = say("To get the sheets for card stock in files of their own, build with **--card-stock**.")
            yield Entry(setter.text(tip, SMALL), 1)

    @property
    def _pieces(self) -> list[Piece]:
        return [piece for printout in self.printouts for piece, _ in printout.to_print]

    def _load(self, setter: Setter, printout: Printout, number: str) -> Block:
        game, say = self.game, self.game.store.say
        tint = Colour.from_hex(PAPERS[printout.paper].tint)
        height = setter.text("1").height
        swatch = Block((Shape(outlines.rectangle(0, 0, 7, height, 0.8, 0.8), tint, THIN),), height)
        count = say("{sheets} {sheets|sheet|sheets}", sheets=len(printout.sheets))
        colours = (_capitalised(game, say(other.paper)) for other in self.printouts)
        files = (runs.file_or_pages(game, other) for other in self.printouts)
        colour_width = max(setter.label(colour, setter.strong).width for colour in colours) + 1
        file_width = max(setter.label(file, setter.strong).width for file in files) + 1
        file_start = 15 + colour_width + 24
        rest = file_start + file_width + 3
        *others, last = _details(game, printout)
        details = " · ".join((*others, last))
        # The last detail may end in a range of sheets, which should not be parted at its dash.
        if setter.label(details, label_style(setter.points)).width > setter.width - rest:
            details = f"{' · '.join(others)}\n{last}"
        cells = [
            (0.0, 6.0, setter.text(number, setter.strong, 6) if number else Block()),
            (6, 7, swatch),
            (
                15,
                colour_width,
                setter.text(_capitalised(game, say(printout.paper)), setter.strong, colour_width),
            ),
            (15 + colour_width, 20, setter.text(count, setter.strong, 20, align=1)),
            (file_start, file_width, setter.text(runs.file_or_pages(game, printout), width=file_width)),
            (rest, setter.width - rest, setter.text(details, width=setter.width - rest)),
        ]
        return stacked([setter.across(cells), rule(setter.width)], 0.7)

    def _what_can_wait(self) -> Iterator[str]:
        game, say = self.game, self.game.store.say
        if self.rulebook_pages:
            yield f"{self._rulebook_note()} {say('The totals leave them out.')}"
        components = {piece.planned.component.name: piece.planned.component for piece in self._pieces}
        titles = [markup.plain(component.title) for component in components.values() if component.can_wait]
        # Whoever asks for a reprint wants it now.
        if not titles or self.spec.is_partial:
            return
        sentences = [say("Not needed to start: **{pieces}**.", pieces=game.store.language.listed(titles))]
        for printout in self.printouts:
            if sheets := [
                number
                for number, sheet in enumerate(printout.sheets, 1)
                if all(printout.piece_at(at).planned.component.can_wait for at in sheet.front.placements)
            ]:
                sentences.append(
                    say(
                        "In {file}, you can leave {sheets} for later.",
                        file=single_file.NAME if printout.first_page else printout.file,
                        sheets=runs.sheets_with_pages(game, printout, sheets),
                    )
                )
        yield " ".join(sentences)

    def _rulebook_note(self) -> Text:
        say, pages = self.game.store.say, len(self.rulebook_pages)
        file = (
            runs.pages_in_words(self.game, self.rulebook_pages) if self.spec.single_file else "rulebook.pdf"
        )
        if self.spec.booklet:
            return say(
                "Print **{file}** on {sheets} white {sheets|sheet|sheets}, on both sides, flipping on the "
                "**short edge**. Keep the sheets in order, fold the pile in half, and staple it at the "
                "dashes.",
                sheets=pages // 2,
                file=file,
            )
        return say(
            "The rules are in **{file}**: {pages} {pages|page|pages}, to print on white or read on a screen.",
            pages=pages,
            file=file,
        )


def _capitalised(game: Edition, words: str) -> str:
    return upper(words[:1], game.store.language.code) + words[1:]


def time_in_words(game: Edition, minutes: int) -> Text:
    say = game.store.say
    if minutes < 60:
        return say("About {minutes} min", minutes=minutes)
    if minutes % 60:
        return say("About {hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
    return say("About {hours} h", hours=minutes // 60)


def page_in_words(game: Edition, spec: PrintSpec) -> str:
    if spec.is_universal:
        return game.store.say("A4 or Letter")
    name = spec.page_name.strip().lower()
    return name.capitalize() if name in PAGES else size_in_words(game, *spec.page_size)


def _card_sheets(printout: Printout) -> list[int]:
    numbered = enumerate(printout.sheets, 1)
    return [number for number, sheet in numbered if printout.is_card_stock or sheet.wants_card_stock]


def _details(game: Edition, printout: Printout) -> Iterator[str]:
    """Say whose pieces a printout holds, which of its sides print, and what goes on card stock."""
    say = game.store.say
    seats = dict.fromkeys(piece.planned.seat for piece, _ in printout.to_print)
    holds: list[str] = [say("shared pieces")] if None in seats else []
    for seat in filter(None, seats):
        has_name = seat.row and "name" in seat.row
        named = seat.row["name"] if seat.row and has_name else say("player {number}", number=seat.number)
        holds.append(f"[{seat.symbol}] {named}")
    yield game.store.language.listed(holds)
    if printout.turning == "separate":
        yield say("backs on {sheets}", sheets=runs.sheets_in_words(game, runs.backed_pages(printout)))
    else:
        yield say("both sides") if printout.turning else say("one side")
    if len(sheets := _card_sheets(printout)) == len(printout.sheets):
        yield say("**card stock**")
    elif sheets:
        yield say("**card stock** for {sheets}", sheets=runs.sheets_with_pages(game, printout, sheets))


def _supplies(drawer: Drawer) -> Iterator[Text]:
    game, seating = drawer.game, drawer.seating
    for supply in game.definition["supplies"] or ():
        names: dict[str, object] = {"players": seating.players}
        if count := supply.unfilled("count"):
            results = drawer.rule_results.functions()
            names["count"] = game.sandbox.evaluate(count, options=seating.options, **results, **names)
        text = game.store.fill(supply.unfilled("text"), names)
        if text.faults:
            raise text.faults[0]
        if names.get("count") != 0:
            yield text
