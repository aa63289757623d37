"""Turns the result of a build into the bytes of its files."""

from collections.abc import Iterator

from printkit.files.manifest_reader import MANIFEST_FILE
from printkit.formats.pdf import to_pdf
from printkit.graphics.page import PrintedPage
from printkit.pipeline.results import BuildResult, Progress, no_progress
from printkit.printout import manifest, single_file
from printkit.printout.pages import pages_of
from printkit.printout.seals import sealed
from printkit.wording import markup


def files_of(build: BuildResult, progress: Progress = no_progress) -> Iterator[tuple[str, bytes]]:
    """Yield each file's name and content, with the manifest last."""
    return sealed(_with_manifest(build, progress), build.game.output_name)


def _with_manifest(build: BuildResult, progress: Progress) -> Iterator[tuple[str, bytes]]:
    written = []
    for name, data in _printed_files(build, progress):
        written.append(name)
        yield name, data
    more = {
        "partial": build.spec.is_partial,
        "draft": build.failed,
        "written": written,
        "pieces": [entry.to_json() for entry in build.entries],
    }
    if build.printed_rulebook_hash:
        more["rulebook"] = {"hash": build.printed_rulebook_hash}
    if build.spec.since is not None:
        more["discard"] = [
            difference.old._replace(copies=difference.to_discard).to_json() | {"reason": difference.kind}
            for difference in build.differences
            if difference.old and difference.to_discard
        ]
    yield MANIFEST_FILE, manifest.to_manifest(build.game, build.seating, build.spec, build.printouts, more)


def _printed_files(build: BuildResult, progress: Progress) -> Iterator[tuple[str, bytes]]:
    game, spec, say = build.game, build.spec, build.game.store.say
    title, language, done = markup.plain(game.title), game.store.language.tag, 0
    pictures = [kind for kind in ("svg", "png") if kind in spec.formats]
    total = sum(printout.page_count for printout in build.printouts) * (1 + len(pictures))
    documents = [
        ("guide.pdf", say("Print guide"), list(build.guide), None),
        (
            "rulebook.pdf",
            say("Rulebook"),
            list(build.rulebook_pages),
            build.rulebook.turning if build.rulebook else None,
        ),
    ]
    parts: list[tuple[str, list[PrintedPage]]] = [(name, pages) for _, name, pages, _ in documents]
    for printout in build.printouts:
        pages = pages_of(printout, game, build.label, build.failed, spec.marks or game.marks)
        stock = f", {say('card stock')}" if printout.is_card_stock else ""
        name = f"{title} ({say(printout.paper)}{stock})"
        pdf = (
            b""
            if spec.single_file and "png" not in pictures
            else to_pdf(pages, name, language, printout.turning)
        )
        if spec.single_file:
            # Every paper has a sheet 1, so here a label names the paper too.
            paper = say(f"{printout.paper} paper") + stock
            parts.append((paper, [page._replace(label=f"{paper} · {page.label}") for page in pages]))
        else:
            yield printout.file, pdf
        progress("Writing", done := done + len(pages), total)
        digits = max(len(str(len(pages))), 2)
        for kind in pictures:
            for number, data in enumerate(_pictures(kind, pages, pdf, name, spec.dpi), 1):
                yield f"{kind}/{printout.name}-{number:0{digits}}.{kind}", data
                progress("Writing", done := done + 1, total)
    if spec.single_file:
        yield single_file.NAME, to_pdf(single_file.joined(parts), title, language)
        # The guide's links lead into the single file.
        documents = [
            ("guide.pdf", say("Print guide"), [page._replace(links=()) for page in build.guide], None)
        ]
    for file, name, pages, turning in reversed(documents):
        if pages:
            yield file, to_pdf(pages, f"{title} ({name})", language, turning)


def _pictures(kind: str, pages: list[PrintedPage], pdf: bytes, title: str, dpi: int) -> Iterator[bytes]:
    if kind == "png":
        from printkit.formats.png import to_pngs

        return to_pngs(pdf, dpi)
    from printkit.formats.svg import to_svg

    return (to_svg(page.drawing, title) for page in pages)
