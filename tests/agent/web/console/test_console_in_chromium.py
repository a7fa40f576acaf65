"""The console as an operator meets it."""

import pytest
from playwright.sync_api import expect

from agent.evaluation.labels import read_labels
from agent.speech.audio import read_audio
from agent.turnlog.reader import read_session
from db.names import add_name, load_names, remove_name
from tests.browser import DESKTOP, PHONE, accessibility_faults, visit
from tests.console import eventually
from tests.logged_calls import log_call
from tests.systems import converse

MARKUP = '<img src=x onerror=alert(1)><b id="injected">\'{{7*7}}'


def logged(site, name, *turns):
    session, client = log_call(site.system, site.logs, name, *turns), site.client("Test operator")
    eventually(lambda: client.ask("POST", "/console/calls") and client.get(f"/calls/{name}").status == 200)
    return session


def is_sound(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert not page.locator("#injected, img[src=x]").count(), page.url
    assert accessibility_faults(page) == [], page.url
    return True


def test_a_call_is_labelled_by_keyboard(site, browser):
    audio = read_audio(site.logs / "bus-corrected" / "turn-001.flac")
    session = logged(site, "fresh", {"audio": audio}, "no, McKeesport")
    with site.page(browser, "/calls/fresh") as page:
        page.get_by_role("button", name="Start labelling").press("Enter")
        page.wait_for_function("() => document.querySelector('audio').played.length > 0")
        page.keyboard.type(" please\n")
        page.keyboard.press("Enter")
        page.keyboard.press("Control+A")
        page.keyboard.type("McKeesport\n")
        expect(page.locator("#goal-2-state")).to_contain_text("slot = value")
        expect(page.locator("#goal-2")).to_be_focused()
        assert is_sound(page)
        page.keyboard.press("Control+A")
        page.keyboard.type("destination = McKeesport\n")
        page.keyboard.press("ArrowDown")
        page.keyboard.type("5\n\n")
        page.wait_for_url("**/calls/*#label")
    labels = read_labels(session)
    assert labels.of(1).transcript == f"{session.turns[1].heard} please"
    assert labels.goal(1) == {"route": "61C", "origin": "downtown", "destination": "Homestead"}
    assert (labels.goal(2), labels.task, labels.satisfaction) == ({"destination": "McKeesport"}, None, 5)


def test_a_wizard_answers_a_traveller_on_the_page(site, browser):
    with site.page(browser, "/") as page, visit(browser, site.url) as traveller:
        expect(page.get_by_role("status")).to_have_text("No calls under way.")
        typing = traveller.get_by_role("textbox").first
        typing.fill("next bus to Homestead")
        typing.press("Enter")
        page.get_by_role("link", name="destination: Homestead").click()
        expect(page.locator("#belief")).to_contain_text("Homestead")
        page.get_by_role("button", name="Take over").click()
        expect(page.get_by_role("button", name="Hand back")).to_be_visible()
        typing.fill(MARKUP)
        typing.press("Enter")
        expect(page.locator("#heard")).to_contain_text(MARKUP)
        expect(page.get_by_label("Correct the transcript")).to_be_focused()
        for scheme, size in (("dark", PHONE), ("light", DESKTOP)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(size)
            assert is_sound(page)
        page.keyboard.press("Control+A")
        page.keyboard.type("from Oakland\n")
        expect(page.locator("#belief")).to_contain_text("Oakland")
        expect(traveller.get_by_role("main")).to_contain_text("The next bus")
        page.get_by_label("Or say this").fill(MARKUP + " again")
        page.keyboard.press("Enter")
        for each in (page, traveller):
            expect(each.get_by_role("main")).to_contain_text(MARKUP + " again")
        assert is_sound(page)
        typing.fill("the one after that")
        typing.press("Enter")
        page.locator("#proposed").click()
        expect(page.locator("#turns .wizard")).to_have_count(3)
        page.get_by_role("button", name="Hand back").click()
        typing.fill("goodbye")
        typing.press("Enter")
        page.get_by_role("link", name="Open it among the past calls").click()
        expect(page.locator(".turn .wizard")).to_have_count(3)
        turns = read_session(site.logs / page.url.rpartition("/")[2]).turns
    assert [bool(record.wizard) for record in turns] == [False, False, True, True, True, False]
    assert turns[4].answer[0]["departs"] > turns[2].answer[0]["departs"]


def test_an_operators_draft_outlasts_a_new_turn_and_a_lapse(site, browser):
    with site.phone() as phone, site.page(browser, f"/live/{phone.call.key}") as page:
        page.get_by_role("button", name="Take over").dblclick(delay=300)
        phone.press("1")
        correction = page.get_by_label("Correct the transcript")
        correction.fill("from Oak")
        phone.press("2")
        expect(page.locator("#heard")).to_contain_text("keys 2")
        expect(correction).to_have_value("from Oak")
        site.console.desk.loop.call_soon_threadsafe(phone.call._lapse)
        expect(page.locator("#unsent")).to_have_text("Not sent: “from Oak”")
        page.keyboard.type("land now")
        expect(page.get_by_role("button", name="Take over")).to_be_visible()


def test_the_live_page_reconnects_and_is_cleared_by_a_logout_in_another_tab(site, browser):
    with site.phone() as phone, site.page(browser, "/") as page:
        page.add_init_script(
            "WebSocket = class extends WebSocket { constructor(url) { super(url); self.last = this } }"
        )
        page.goto(f"/console/live/{phone.call.key}")
        expect(page.locator("#news")).to_have_text("Wayline has the call.")
        page.evaluate("last.close()")
        expect(page.locator("#news")).to_contain_text("connection was lost")
        expect(page.locator("#news")).to_have_text("Wayline has the call.")
        other = page.context.new_page()
        other.goto(f"{site.url}/console/feeds")
        other.get_by_role("button", name="Log out").click()
        expect(page.get_by_label("Password")).to_be_visible()
        expect(page.locator("#turns")).to_have_count(0)


def test_one_click_makes_an_alias_and_another_removes_it(site, browser):
    logged(site, "bean", "flights from Denver to Beantown", "Boston")
    logged(site, "junk", "flights from Denver to Zorblat")
    with site.page(browser, "/needs") as page:
        other = page.get_by_role("form", name="zorblat").get_by_label("Stands for")
        other.fill("Chica")
        page.get_by_role("form", name="beantown").get_by_role("button", name="Alias").click()
        expect(page.get_by_role("status")).to_contain_text("now means Boston. It would have helped 1 past call")
        expect(other).to_have_value("Chica")
        assert converse(site.system, "flights from Denver to Beantown")[-1].answer
        page.get_by_role("link", name="Names").click()
        page.wait_for_url("**/names")  # until it has loaded, the buttons have no script
        page.get_by_role("button", name="Remove beantown").click()
        expect(page.get_by_role("status")).to_have_text("Removed.")
        page.get_by_role("link", name="Needs").first.click()
        expect(page.get_by_role("form", name="beantown")).to_be_visible()


@pytest.mark.parametrize(("scheme", "size"), [("light", DESKTOP), ("dark", PHONE)])
def test_every_page_is_accessible_and_keeps_markup_as_text(site, browser, scheme, size):
    logged(site, f"markup-{scheme}", MARKUP, "next bus from Oakland to Homestead")
    add_name(site.system.engine, "pronunciation", MARKUP, MARKUP, MARKUP)
    with visit(browser, f"{site.url}/console", color_scheme=scheme, viewport=size) as page:
        assert is_sound(page)
    with site.page(browser, "/", color_scheme=scheme, viewport=size) as page, site.phone():
        page.locator("#board a").first.wait_for()
        assert is_sound(page)
        others = "/calls/bus-in-noise", "/figures", "/feeds", "/no"
        for path in ("/calls", f"/calls/markup-{scheme}", "/names", "/needs", *others):
            page.goto(f"/console{path}")
            page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
            assert is_sound(page)
            if path in ("/calls", f"/calls/markup-{scheme}", "/names"):
                expect(page.get_by_role("main")).to_contain_text(MARKUP)
    remove_name(site.system.engine, load_names(site.system.engine)[-1].id)
