"""Answers, the bulletin and hand-offs, from the caller to the operator's screen and back."""

import time

import pytest
from playwright.sync_api import expect

from agent.runtime.conversation import Conversation
from db.answers import Answer, load_answers, save_answer
from tests.browser import DESKTOP, PHONE, accessibility_faults
from tests.console import Site, eventually
from tests.logged_calls import log_call
from tests.systems import converse, copy_of_the_sample
from tests.voices import spoken

MARKUP = '<b id="injected">{{7*7}}</b>'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    with Site(folder / "logs", copy_of_the_sample(folder)).running() as site:
        yield site


def is_sound(page):
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    return not page.locator("#injected").count() and accessibility_faults(page) == []


def test_an_answer_is_tried_saved_and_heard_by_the_next_caller(site, browser):
    with site.page(browser, "/answers/new?question=Can+I+charter+a+bus%3F") as page:
        page.get_by_label("Other ways").fill("we want to hire a coach for a wedding\nI left something on the bus")
        expect(page.locator("#clashes")).to_contain_text("Where is the lost and found?")
        page.get_by_label("What a caller might say").fill("can we charter one of your buses")
        expect(page.locator("#outcome")).to_have_text("It gets this answer.")
        page.get_by_label("Answer in English").fill(f"We run no charters. {MARKUP}")
        assert is_sound(page)
        page.get_by_label("Other ways").fill("we want to hire a coach for a wedding")
        expect(page.locator("#clashes")).not_to_contain_text("lost and found")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("table")).to_contain_text(MARKUP)
        page.wait_for_load_state("networkidle")
        bulletin = page.get_by_role("form", name="Bulletin")
        bulletin.get_by_label("In English").fill("All routes are on snow detours.")
        bulletin.get_by_role("button", name="Save").click()
        expect(bulletin.get_by_role("alert")).to_contain_text("needs an end time")
        bulletin.get_by_label("Until").fill("2026-03-02T18:00")
        bulletin.get_by_role("button", name="Save").click()
        expect(bulletin).to_contain_text("on the air")
        assert is_sound(page)
        greeting, reply = converse(site.system, "can we charter one of your buses")
        assert "snow detours" in greeting.reply and MARKUP in reply.reply
        bulletin.get_by_role("button", name="Withdraw").click()
        expect(bulletin).not_to_contain_text("on the air")


def test_two_operators_do_not_overwrite_each_other(site, browser):
    first = load_answers(site.system.engine)[0]
    with site.page(browser, f"/answers/{first.id}") as page:
        save_answer(site.system.engine, Answer(first.question, {"en": "Theirs."}, first.also, id=first.id))
        page.get_by_label("Answer in English").fill("Mine.")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("alert")).to_contain_text("someone has changed")
        expect(page.get_by_label("Answer in English")).to_have_value("Mine.")
    assert load_answers(site.system.engine)[-1].texts == {"en": "Theirs."}


def test_a_number_that_is_not_configured_is_refused(site):
    draft = {"question": "Prizes?", "texts": {"en": "Yes."}, "desk": "1-900-555-0100"}
    reply = site.client("Test operator").ask("POST", "/console/answers", data=draft)
    assert reply.status == 422 and "is not a desk" in reply.json()["detail"]


def test_a_spoken_message_and_a_transferred_call_reach_the_screen(site, browser):
    with site.phone() as phone:
        for number, keys in enumerate(("0#", "1"), 1):
            phone.press(keys)
            phone.turn(number)
            time.sleep(2)  # a key answers an offer only once that has been heard
        phone.say("The driver went past my stop this morning")
        assert "saved your message" in phone.turn(3).reply
    eventually(lambda: not site.console.desk.calls)
    with site.page(browser, "/hand-offs") as page:
        call = Conversation(site.system, "through", line="sip", can_transfer=True, can_put_through=True)
        call.greet()
        for text in ("next 61C to Homestead", MARKUP, "operator"):
            call.turn(text=text)
        call.close("transferred")
        site.console.desk.on_end(call.log.folder)
        expect(page.get_by_role("region", name="Put through lately")).to_contain_text("destination: Homestead")
        waiting = page.get_by_role("region", name="1 message waiting")
        expect(waiting).to_contain_text("this morning")
        page.wait_for_function("() => document.querySelector('audio').duration > 1")
        assert is_sound(page)
        waiting.get_by_role("button", name="Dealt with").click()
        expect(page.get_by_role("region", name="Dealt with")).to_contain_text("Test operator")


def test_a_spoken_question_goes_from_needs_to_an_answer_for_the_next_caller(site, browser):
    log_call(site.system, site.logs, "hats", {"audio": spoken("Do you sell souvenir hats?")})
    operator = site.client("Test operator")
    eventually(lambda: operator.ask("POST", "/console/calls") and operator.get("/calls/hats").status == 200)
    with site.page(browser, "/needs") as page:
        page.get_by_role("link", name="souvenir").first.click()
        page.get_by_label("Answer in English").fill("Hats are sold at the depot.")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("table")).to_contain_text("sold at the depot")
        page.goto("/console/needs")
        answered = page.get_by_role("region", name="Questions that get an answer now")
        expect(answered).to_contain_text("sold at the depot")
        expect(answered).to_contain_text("1 past call")
        assert is_sound(page)
    assert "sold at the depot" in converse(site.system, "do you sell souvenir hats")[-1].reply


@pytest.mark.parametrize("path, script, button", [("/console/answers/new", "answers", "Save"), ("/", "page", "Send")])
def test_a_form_is_offered_only_once_its_script_has_come(site, browser, path, script, button):
    held = []
    with site.page(browser, "/") as page:
        page.route(f"**/{script}.js", lambda route: held.append(route))
        page.goto(path, wait_until="commit")
        submit = page.get_by_role("button", name=button, include_hidden=True)
        expect(submit).to_be_attached()
        expect(submit).to_be_hidden()
        eventually(lambda: page.title() and held)
        held[0].continue_()
        expect(submit).to_be_visible()
