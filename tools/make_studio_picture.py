"""Make the README's screenshot of the studio: python tools/make_studio_picture.py

Needs Chromium and the test tools.
"""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

DOCS = Path(__file__).resolve().parent.parent / "docs"


VIEW = "pieces?game=spacepaper-4x&q=leaders&beside=fr&zoom=0.75&piece=leaders/biologist"


def screenshot(url: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        expect.set_options(timeout=300_000)
        page.goto(url + VIEW)
        expect(page.locator("#status")).to_have_text("Up to date")
        for image in page.locator(".paper img").all():
            expect(image).not_to_have_js_property("naturalWidth", 0)
        page.evaluate("scrollTo(0, 0)")
        return page.screenshot()


if __name__ == "__main__":
    command = [sys.executable, "-m", "printkit", "studio", "--no-browser", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as empty,
        subprocess.Popen(command, cwd=empty, stdout=subprocess.PIPE, text=True) as studio,
    ):
        try:
            assert studio.stdout
            png = screenshot(next(word for word in studio.stdout.readline().split() if "://" in word))
        finally:
            studio.terminate()
    Image.open(io.BytesIO(png)).save(DOCS / "studio.png", optimize=True)
