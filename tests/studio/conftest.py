import pytest
from support.studio import PATIENCE, real_browser, serving, write_skies


@pytest.fixture(autouse=True)
def skies(in_scratch_folder):
    write_skies()


@pytest.fixture
def studio():
    with serving() as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with real_browser() as launched:
        yield launched


@pytest.fixture
def page(browser, studio):
    with browser.new_context(base_url=studio.url) as context:
        page, errors = context.new_page(), []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: studio.url in request.url[:40] or errors.append(request.url))
        yield page
    assert errors == []
