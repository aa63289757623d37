"""Answers what the page asks about a game. Nothing here writes."""

from collections.abc import Callable

from printkit.files.nodes import normalise_name
from printkit.findings import UsageError
from printkit.formats.pdf import to_pdf
from printkit.formats.png import page_png
from printkit.game.icons import LIBRARY_PREFIX
from printkit.graphics.display_list import BLACK
from printkit.graphics.page import PrintedPage
from printkit.sharing.packing import make_pack
from printkit.studio import reviewing, translating
from printkit.studio.asking import Asking, Download
from printkit.studio.changes import describe_changes
from printkit.studio.downloads import printer_test
from printkit.studio.fields import Inputs
from printkit.studio.gallery import Json
from printkit.svg.assets import library_icons

_MOST_ICONS = 60


def _inputs(asking: Asking) -> Inputs:
    game = asking.game
    return Inputs(game, in_place=not game.stack.mods and asking.desk.may_change(asking.top))


def piece(asking: Asking) -> Json:
    workspace = asking.workspace
    if (exhibit := workspace.exhibits.get(asking.text("key"))) is None:
        return {"fields": [], "spots": [], "choices": {}}
    is_shared = len({label for (label, _), _ in exhibit.faces}) > 1
    return _inputs(asking).of_piece(exhibit.planned, exhibit.face, is_shared=is_shared)


def table(asking: Asking) -> Json:
    return _inputs(asking).of_table(asking.text("name"), asking.number("start") or 0)


def changes(asking: Asking) -> Json:
    return describe_changes(asking.workspace.load(), asking.desk)


def icons(asking: Asking) -> Json:
    words = normalise_name(asking.text("words")).split("_")
    names = dict.fromkeys([*asking.game.icons.names, *(LIBRARY_PREFIX + name for name in library_icons())])
    return {"names": [name for name in names if all(word in name.lower() for word in words)][:_MOST_ICONS]}


def icon(asking: Asking) -> Download:
    workspace = asking.workspace
    with workspace.pictures.pdfium:
        drawing = workspace.kept("drawer", workspace.drawer).painter.icon(asking.text("name"), BLACK)
        return Download("icon.png", page_png(to_pdf([PrintedPage(drawing)], "", "en"), 0, 64) or b"")


def review(asking: Asking) -> Json:
    return reviewing.describe_review(reviewing.review_of(asking.workspace))


def review_item(asking: Asking) -> Json:
    state, name = reviewing.review_of(asking.workspace), asking.text("name")
    described = reviewing.describe_item(state, name)
    return described | _inputs(asking).of_paths(described.pop("paths"))


def reference(asking: Asking) -> Download:
    state = reviewing.review_of(asking.workspace)
    with asking.workspace.pictures.pdfium:
        if (page := reviewing.reference_of(state, asking.text("name"))) is None:
            raise UsageError("this piece has no reference")
        return Download("reference.png", page.png())


def texts(asking: Asking) -> Json:
    return translating.describe_texts(asking.workspace)


def rulebook_page(asking: Asking) -> Json:
    return translating.page_showing(asking.workspace, asking.text("text"))


def calibration(asking: Asking) -> Download:
    workspace = asking.workspace
    return Download("calibration.pdf", printer_test(workspace.load(), workspace.choice.settings()))


def pack(asking: Asking) -> Download:
    made = make_pack(asking.top)
    return Download(made.name, made.data)


QUESTIONS: dict[str, Callable[[Asking], Json | Download]] = {
    ask.__name__.replace("_", "-"): ask
    for ask in (
        piece,
        table,
        changes,
        icons,
        icon,
        review,
        review_item,
        reference,
        texts,
        rulebook_page,
        calibration,
        pack,
    )
}
