"""What the tests of the studio's page do in a browser."""

import base64
import re
from pathlib import Path

from playwright.sync_api import expect

from support.studio import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)
_DROP = """(element, [name, type, data]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], name, { type }));
  element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def settled(page, status=None):
    expect(page.locator("#status")).to_have_text(status or re.compile("Up to date|À jour"))


def visit(page, address, status=None):
    page.goto(address)
    settled(page, status)


def tab(page, name):
    page.locator("nav").get_by_role("link", name=name).click()


def piece(page, key):
    return page.locator(f"[data-piece='{key}']")


def value(page, path):
    return page.locator(f"[data-path='{path}']")


def pictures(page):
    listed = "all => all.map(each => [each.dataset.piece, each.querySelector('img')?.getAttribute('src')])"
    return dict(page.locator("[data-piece]").evaluate_all(listed))


def expect_loaded(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)


def downloaded(page, name, role="link"):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).first.click()
    return Path(download.value.path())


def answer(page, text):
    page.locator("dialog.question input").fill(text)
    page.keyboard.press("Enter")


def drop(target, name, data, kind=""):
    target.evaluate(_DROP, [name, kind, base64.b64encode(data).decode()])
