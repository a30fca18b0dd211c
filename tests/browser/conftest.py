"""These tests need Chromium and Firefox, so they run only on request: `pytest -m browser`."""

import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner

from qifproof.cli import main


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: opens the report in a headless browser")


def pytest_ignore_collect(config):
    return None if config.option.markexpr == "browser" else True


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return tmp_path_factory.mktemp("sites")


def report(folder, *arguments):
    result = CliRunner().invoke(main, ["report", "-o", str(folder), *arguments])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="session")
def paper(sites):
    return report(sites / "paper", str(Path(__file__).parents[1] / "audit" / "paper"))


@pytest.fixture(scope="session")
def library(sites, pytestconfig):
    """Its proofs in words take minutes, so pytest's cache keeps them until the code changes."""
    with pytest.MonkeyPatch.context() as patch:
        if hasattr(pytestconfig, "cache"):
            patch.setenv("QIFPROOF_CACHE_DIR", str(pytestconfig.cache.mkdir("qifproof")))
        return report(sites / "library", "--quick")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def server(sites):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=sites)) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request, downloads):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if request.param == "chromium":
            yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
            return
        # Playwright sees neither a stock Firefox's downloads, nor a page back from its cache.
        yield playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
            downloads_path=downloads,
            firefox_user_prefs={"browser.sessionhistory.max_total_viewers": 0},
        )


@pytest.fixture
def visit(browser, sites, server):
    """Opens a page as a file, or served. Fails the test on any error, or request to elsewhere."""
    problems, contexts = [], []

    def check(request):
        if not request.url.startswith((server, sites.as_uri(), "data:", "blob:")):
            problems.append(request.url)

    def open_page(file, width=1280, *, served=False, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", check)
        page.on("response", lambda r: r.status < 400 or problems.append(r.url))
        page.goto(f"{server}/{file.relative_to(sites).as_posix()}" if served else file.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def download(browser, downloads):
    """Clicks a link, and gives the file that the browser saved."""

    def save(page, link):
        for earlier in downloads.iterdir():
            earlier.unlink()
        if browser.browser_type.name == "chromium":
            with page.expect_download() as started:
                link.click()
            started.value.save_as(downloads / started.value.suggested_filename)
        else:
            link.click()
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            files = list(downloads.iterdir())
            if len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size:
                return files[0]
            page.wait_for_timeout(100)
        raise AssertionError("nothing was saved")

    return save
