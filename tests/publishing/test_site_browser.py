"""A published site as its visitor meets it, in a real browser."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from support.sites import publish, write_skies
from support.studio import PATIENCE, real_browser

pytestmark = pytest.mark.browser

expect.set_options(timeout=PATIENCE * 1000)
SCREENS = {"phone": {"width": 340, "height": 700}, "desktop": {"width": 1280, "height": 800}}


@pytest.fixture(scope="module")
def browser():
    with real_browser() as launched:
        yield launched


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    return publish(write_skies(folder=folder / "skies"), output=folder / "my site")


@pytest.fixture(scope="module", params=["disk", "host"])
def address(request, site):
    if request.param == "disk":
        yield f"{site.as_uri()}/"
        return
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/my%20site/"
        server.shutdown()


@pytest.fixture(params=SCREENS)
def visit(request, browser, address):
    pages, errors = [], []

    def visit(path, *, scripts=True):
        pages.append(page := browser.new_page(viewport=SCREENS[request.param], java_script_enabled=scripts))
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: request.url.startswith(address) or errors.append(request.url))
        page.on("response", lambda response: response.status < 400 or errors.append(response.url))
        page.goto(address + path)
        return page

    yield visit
    for page in pages:
        page.close()
    assert errors == []


def test_a_visitor_chooses_a_copy_and_gets_its_guide_without_scripts(visit, address, site):
    page = visit("index.html", scripts=False)
    for choice in ("Letter", "A quick game", "Français"):
        page.locator(".options a", has_text=choice).click()
        expect(page.locator(".options [aria-current]", has_text=choice)).to_be_visible()
    guide = page.locator(".downloads a").first
    expect(guide).to_contain_text("Guide d’impression")
    expect(guide).to_have_js_property("href", f"{address}fr/quick-letter/guide.pdf")
    # From disk, a browser shows the file in place of saving it.
    if address.startswith("http"):
        with page.expect_download() as download:
            guide.click()
        assert download.value.path().read_bytes() == (site / "fr/quick-letter/guide.pdf").read_bytes()


def test_the_rules_are_followed_by_their_links_without_scripts(visit):
    page = visit("en/rules.html", scripts=False)
    is_phone = page.viewport_size == SCREENS["phone"]
    page.get_by_role("link", name="§ 2").click()
    expect(page.locator("#prices")).to_be_in_viewport()
    if is_phone:
        page.get_by_role("link", name="Contents").click()
        page.get_by_role("link", name="Close").click()
        expect(page.locator(".contents")).to_be_hidden()
        expect(page.locator("#prices")).to_be_in_viewport()
        page.get_by_role("link", name="Contents").click()
    page.get_by_role("link", name="1 Fishing").click()
    expect(page.locator("#fishing")).to_be_in_viewport()
    expect(page.locator(".contents")).to_be_visible(visible=not is_phone)
    page.get_by_role("link", name="R1").click()
    expect(page.locator(".erratum:target")).to_contain_text("A slip")
    expect(page.get_by_role("searchbox")).to_be_hidden()


def test_the_search_finds_names_and_printed_words_whatever_their_accents(visit):
    page = visit("en/pieces.html")
    for typed, found in {"ELAN": ["Élan"], "net steals": ["Imp"], "kraken": []}.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("figure:visible")).to_have_text(found)
        expect(page.locator("main h2:visible")).to_have_count(len(found))
    expect(page.get_by_text("Nothing matches")).to_be_visible()


def test_each_page_fits_the_screen_and_has_its_pictures_and_fonts(visit):
    for path in ("index.html", "fr/pieces.html", "fr/rules.html", "fr/errata.html"):
        page = visit(path)
        page.evaluate(
            "Promise.all([...document.images].map(image => (image.loading = 'eager', image.decode())))"
        )
        page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")
        assert page.locator("html").evaluate("root => root.scrollWidth - root.clientWidth") == 0, path
