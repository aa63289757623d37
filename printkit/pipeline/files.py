"""The files of a build."""

from collections.abc import Iterator

from printkit.files.manifest_reader import MANIFEST_FILE
from printkit.formats.pdf import to_pdf
from printkit.graphics.page import PrintedPage
from printkit.pipeline.results import BuildResult, Progress, no_progress
from printkit.printout import manifest, single_file
from printkit.printout.pages import pages_of
from printkit.wording import markup


def files_of(job: BuildResult, progress: Progress = no_progress) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, with the manifest last."""
    written = []
    for name, data in _printed_files(job, progress):
        written.append(name)
        yield name, data
    more = {
        "partial": job.spec.is_partial,
        "draft": job.failed,
        "written": written,
        "pieces": [entry.to_json() for entry in job.entries],
    }
    if job.printed_rulebook_hash:
        more["rulebook"] = {"hash": job.printed_rulebook_hash}
    if job.spec.since is not None:
        more["discard"] = [
            each.old._replace(copies=each.to_discard).to_json() | {"reason": each.kind}
            for each in job.differences
            if each.old and each.to_discard
        ]
    yield MANIFEST_FILE, manifest.to_manifest(job.game, job.seating, job.spec, job.printouts, more)


def _printed_files(job: BuildResult, progress: Progress) -> Iterator[tuple[str, bytes]]:
    game, spec, say = job.game, job.spec, job.game.store.say
    title, language, done = markup.plain(game.title), game.store.language.tag, 0
    pictures = [kind for kind in ("svg", "png") if kind in spec.formats]
    total = sum(each.page_count for each in job.printouts) * (1 + len(pictures))
    documents = [
        ("guide.pdf", say("Print guide"), list(job.guide), None),
        (
            "rulebook.pdf",
            say("Rulebook"),
            list(job.rulebook_pages),
            job.rulebook.turning if job.rulebook else None,
        ),
    ]
    parts: list[tuple[str, list[PrintedPage]]] = [(name, pages) for _, name, pages, _ in documents]
    for printout in job.printouts:
        pages = pages_of(printout, game, job.label, job.failed, spec.marks or game.marks)
        name = f"{title} ({say(printout.paper)})"
        pdf = (
            b""
            if spec.single_file and "png" not in pictures
            else to_pdf(pages, name, language, printout.turning)
        )
        if spec.single_file:
            parts.append((say(f"{printout.paper} paper"), pages))
        else:
            yield printout.file, pdf
        progress("Writing", done := done + len(pages), total)
        digits = max(len(str(len(pages))), 2)
        for kind in pictures:
            for number, data in enumerate(_pictures(kind, pages, pdf, name), 1):
                yield f"{kind}/{printout.paper}-{number:0{digits}}.{kind}", data
                progress("Writing", done := done + 1, total)
    if spec.single_file:
        yield single_file.NAME, to_pdf(single_file.joined(parts), title, language)
        # The guide's links lead into the single file.
        documents = [("guide.pdf", say("Print guide"), [page._replace(links=()) for page in job.guide], None)]
    for file, name, pages, turning in reversed(documents):
        if pages:
            yield file, to_pdf(pages, f"{title} ({name})", language, turning)


def _pictures(kind: str, pages: list[PrintedPage], pdf: bytes, title: str) -> Iterator[bytes]:
    if kind == "png":
        from printkit.formats.png import to_pngs

        return to_pngs(pdf)
    from printkit.formats.svg import to_svg

    return (to_svg(page.drawing, title) for page in pages)
