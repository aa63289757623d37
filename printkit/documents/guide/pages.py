"""Sets guide.pdf, which leads the reader from a folder of PDFs to a game on the table."""

from collections.abc import Iterator, Sequence
from functools import cache

from printkit.documents.guide import diagrams
from printkit.documents.guide.folding import Step
from printkit.documents.guide.inventory import PICTURE_SIZES, Inventory
from printkit.documents.guide.plan import Plan
from printkit.documents.guide.setting import Entry, Layout, Section, Setter
from printkit.documents.guide.steps import steps
from printkit.documents.layout.blocks import GAP, SMALL, stacked
from printkit.game.mod_details import details_of, this_release
from printkit.game.model import Edition
from printkit.graphics.labels import Labeller
from printkit.graphics.page import PrintedPage
from printkit.pieces.drawer import Drawer
from printkit.print_spec import PrintSpec
from printkit.printout.model import Printout
from printkit.wording import markup
from printkit.wording.text import Text

# The text is set in the first of these sizes, in points, that keeps the plan to one page.
_SIZES = (9.5, 9, 8.5, 8)
# These are shares of a page's height.
_WELL_FILLED, _PAGE_OF_ITS_OWN = 0.55, 0.7


def guide(
    drawer: Drawer,
    spec: PrintSpec,
    printouts: Sequence[Printout],
    label: Labeller,
    discards: Sequence[str],
    rulebook_pages: int,
    rulebook_start: int = 0,
) -> list[PrintedPage]:
    """Set the guide's pages. `rulebook_start` is the rulebook's first page in a single file."""
    plan = Plan(drawer, spec, printouts, discards, range(rulebook_start, rulebook_start + rulebook_pages))
    setters = [Setter(spec.reading_page, min(max(*spec.margin, 15), 30), label, size) for size in _SIZES]
    footer = f"{markup.escape(markup.plain(drawer.game.title))} · {plan.name}"
    if not printouts:
        return setters[0].lay_out(plan.sections(setters[0])).pages(footer)
    tried = []
    for layout in _layouts(plan, setters):
        if len(layout.fills) == 1 or min(layout.fills) >= _WELL_FILLED:
            return layout.pages(footer)
        tried.append(layout)
    return max(tried, key=lambda layout: min(layout.fills)).pages(footer)


def _layouts(plan: Plan, setters: Sequence[Setter]) -> Iterator[Layout]:
    """Yield ways to lay the guide out, from the one that is easiest to read."""
    game, usual = plan.game, setters[0]
    all_steps = list(steps(game, plan.spec, plan.printouts, usual.label))
    inventory, credits = Inventory(game, plan.printouts, usual), _credits(game, usual)

    @cache
    def opening(size: int) -> list[Section]:
        for setter in setters[size:]:
            if len(setter.lay_out(sections := plan.sections(setter)).fills) == 1:
                return sections
        return plan.sections(setters[size], supplies_last=True)

    plan_fills = usual.lay_out(opening(0)).fills
    is_apart = plan_fills[-1] >= _PAGE_OF_ITS_OWN
    attempts = [(size, is_apart) for size in (0, 1)] + [(0, not is_apart), (2, is_apart)]
    for size, starts_page in attempts:
        first, *others = (_step_section(setters[size], step) for step in all_steps)
        sections = [*opening(size), first._replace(starts_page=starts_page), *others]
        for picture_size in PICTURE_SIZES:
            yield usual.lay_out([*sections, inventory.section(picture_size), credits])


def _step_section(setter: Setter, step: Step) -> Section:
    title, picture, paragraphs = step
    indent = diagrams.WIDTH + 3 * GAP
    width = setter.width - indent
    words = stacked([setter.text(paragraph, width=width) for paragraph in paragraphs], 1)
    return Section(title, [Entry(setter.across([(0, diagrams.WIDTH, picture), (indent, width, words)]))])


def _mod_lines(game: Edition) -> Iterator[str]:
    say = game.store.say
    for mod in game.stack.mods:
        version, author, needs = details = details_of(mod.file)
        parts = (
            say("Mod: {name}", name=mod.name),
            version and say("version {version}", version=version),
            author and say("by {author}", author=author),
            needs and say("needs printkit {release} or later", release=needs),
        )
        if any(details):
            yield " · ".join(filter(None, parts))


def credit_lines(game: Edition) -> list[str]:
    tools = game.store.say(
        "Laid out by printkit. Its fonts are under the SIL Open Font License, and its library icons are "
        "Material Design Icons (Apache 2.0)."
    )
    # The release is no part of the sentence, so that stored translations of that still apply.
    tools = Text(tools.replace("printkit", f"printkit {this_release()}", 1), tools.origin)
    texts = game.definition["credit"], *_mod_lines(game), game.definition["licence"], tools
    return [text for text in texts if text]


def _credits(game: Edition, setter: Setter) -> Section:
    block = stacked([setter.text(text, SMALL) for text in credit_lines(game)], 1)
    return Section(game.store.say("Credit and licence"), [Entry(block)])
