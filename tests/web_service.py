"""The real `wayline serve --web`, and a traveller at its page."""

import contextlib
import re
import subprocess
import time

from playwright.sync_api import expect

from tests.systems import WAYLINE

QUESTION = "next 61C from downtown to McKeesport"


@contextlib.contextmanager
def served(folder, *options):
    """Yields the page's address. The logs are in `folder / "logs"`."""
    messages = folder / "messages"
    command = [WAYLINE, "serve", "--web-port", "0", "--logs", folder / "logs", "--now", "2026-03-02T08:00", *options]
    with messages.open("wb") as stream, subprocess.Popen(command, stderr=stream) as process:
        try:
            while not (found := re.search(r"web on (http://[\d.]+:\d+)", messages.read_text())):
                assert process.poll() is None, messages.read_text()
                time.sleep(0.1)
            yield found[1]
        finally:
            process.kill()
    assert "Traceback" not in messages.read_text(), messages.read_text()


def exchanges(page):
    return page.locator("#turns li:not(.pending, .greeting)")


@contextlib.contextmanager
def one_more_turn(page):
    before = exchanges(page).count()
    yield
    expect(exchanges(page)).to_have_count(before + 1)


def type_in(page, words):
    """Returns the reply."""
    with one_more_turn(page):
        page.get_by_label("Type a question").fill(words)
        page.keyboard.press("Enter")
    return last_reply(page)


def last_reply(page):
    return exchanges(page).last.locator(".reply").text_content()


def control(page, name):
    return page.get_by_role("button", name=name, exact=True)
