"""Real Chromium for tests, with a WAV file as its microphone, and axe-core to check what it shows."""

import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Browser, Page, expect, sync_playwright

PATIENCE_MS = 60_000
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}


@contextlib.contextmanager
def chromium(microphone: Path | None = None) -> Iterator[Browser]:
    """The file is read each time a page opens the microphone, and plays once. Without one, pages are refused it.

    Playwright runs an event loop in this thread meanwhile, so hold it no longer than a module, and one at a time.
    """
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        pytest.skip("chromium is not installed")
    flags = ["--use-fake-device-for-media-stream", "--deny-permission-prompts"]
    if microphone:
        flags.append(f"--use-file-for-fake-audio-capture={microphone}%noloop")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=flags) as browser:
        yield browser


@contextlib.contextmanager
def visit(browser: Browser, url: str, **context_options: Any) -> Iterator[Page]:
    """A page in a fresh profile. A script error, a breach of the content policy or a request elsewhere fails the test.

    For the microphone, give `permissions=["microphone"]`.
    """
    faults: list[str] = []
    origin = "/".join(url.split("/")[:3])
    with browser.new_context(**{"viewport": DESKTOP, "base_url": origin} | context_options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: faults.append(line.text) if "Content Security Policy" in line.text else None)
        page.on("request", lambda sent: None if origin in sent.url else faults.append(f"request for {sent.url}"))
        page.goto(url)
        yield page
    assert not faults


def accessibility_faults(page: Page) -> list[str]:
    """What axe-core finds on the page as it is now, however slight."""
    page.evaluate(AXE_SCRIPT)
    return [
        f"{rule['impact']}: {rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for rule in page.evaluate("axe.run()")["violations"]
        for node in rule["nodes"]
    ]
