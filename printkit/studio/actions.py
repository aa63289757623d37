"""Lists all that the page may ask the studio to write."""

from collections.abc import Callable, Mapping

from printkit.findings import UsageError
from printkit.printout.output_folder import destination, write_indexed
from printkit.studio import arrivals, edits
from printkit.studio.asking import Asking, Download
from printkit.studio.downloads import EXPORTS, exported, zipped
from printkit.workbook.export import to_xlsx


def undo(asking: Asking) -> None:
    asking.desk.undo()


def redo(asking: Asking) -> None:
    asking.desk.redo()


def export(asking: Asking) -> Download:
    """Return an export. Tabletop Simulator's is also written, since it names its pictures by their paths."""
    workspace, kind = asking.workspace, asking.text("kind")
    game = workspace.load()
    if kind == "xlsx":
        return Download(f"{game.output_name}.xlsx", to_xlsx(game))
    if kind not in EXPORTS:
        raise UsageError(f"there is no export '{kind}'")
    folder = destination(game, None, partial=False) / kind
    with workspace.pictures.pdfium:
        files = list(exported(kind, game, workspace.choice.settings(), folder))
    if kind == "tts":
        asking.desk.require_writable(folder)
        write_indexed(folder, f"export-{kind}.json", files, game.output_name)
    return Download(f"{game.output_name}-{kind}.zip", zipped(f"{game.output_name}-{kind}", files))


ACTIONS: dict[str, Callable[[Asking], Mapping[str, object] | Download | None]] = {
    act.__name__.replace("_", "-"): act
    for act in (
        undo,
        redo,
        export,
        edits.set_value,
        edits.add_row,
        edits.remove_row,
        edits.drop_picture,
        edits.revert,
        edits.describe_mod,
        edits.translate,
        edits.start_language,
        edits.record,
        edits.drop_reference,
        edits.apply_mod,
        arrivals.start_mod,
        arrivals.open_file,
    )
}
# These take a file as the request's body. The others take JSON.
UPLOADS = ("drop-picture", "drop-reference", "open-file")
