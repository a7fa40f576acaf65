"""The page in Chromium, by touch and keyboard. The microphone and the location are refused unless granted."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, accessibility_faults, chromium, visit
from tests.feeds import Town, feed
from tests.web_service import QUESTION, control, exchanges, last_reply, one_more_turn, served, type_in

FLIGHTS = "flights from Boston to Denver tomorrow"
LOSE_THE_NEXT_TURN = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
        if (!data.includes('"text"')) return send.call(this, data);
        WebSocket.prototype.send = send;
        this.close();
    };
}"""
STOPS = """stop_id,stop_name,stop_lat,stop_lon
A,Alder Street,40,-80
B,Birch <img src=x>,40.02,-80
C,Carter Street,40.04,-80
D,Carver Street,40.06,-80
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """The address of a server with four stops: two that are easily confused, and one with markup in its name."""
    folder = tmp_path_factory.mktemp("town")
    db = f"sqlite:///{folder}/town.db"
    Town(folder, db).load(feed({"1/a": "A 8:10, B 8:20, C 8:30, D 8:40"}, stops=STOPS)).engine.dispose()
    with served(folder, "--db", db) as url:
        yield url


@pytest.fixture
def page(browser, site):
    with visit(browser, site.url) as page:
        yield page


def test_every_example_is_answered_with_cards(page):
    expect(page.locator("#examples button").first).to_be_visible()
    for number in range(page.locator("#examples button").count()):
        with one_more_turn(page):
            page.locator("#examples button").nth(number).click()
        expect(page.locator(".card").first).to_be_visible()
        control(page, "End the conversation").click()
        page.reload()


def test_a_typed_question_is_announced_and_shown_on_a_map(page):
    assert "8:05" in type_in(page, QUESTION)
    expect(page.locator("#announcer")).to_contain_text(re.compile("made-up times.*leaves Liberty and Wood"))
    expect(page.locator(".slot")).to_have_text(["Route 61C", "From downtown", "To McKeesport"])
    expect(page.locator(".card").first).to_contain_text("8:05 AM to 8:55 AM")
    expect(page.get_by_role("img", name="from Liberty and Wood to Lysle and Walnut")).to_be_visible()


def test_a_slot_is_corrected_by_typing_over_it(page):
    type_in(page, QUESTION)
    control(page, "To McKeesport").click()
    page.get_by_label("It should be").fill("Homestead")
    with one_more_turn(page):
        control(page, "Change").click()
    expect(page.locator(".slot")).to_have_text(["Route 61C", "From downtown", "To Homestead"])


def test_a_doubtful_slot_is_marked_and_corrected_by_a_tap(browser, town):
    with visit(browser, town) as page:
        type_in(page, "next bus from Alder Street to Carser Street")
        expect(page.locator("#choices button")).to_have_count(2)
        page.get_by_role("button", name="To, not sure").click()
        assert accessibility_faults(page) == []
        with one_more_turn(page):
            control(page.get_by_role("dialog"), "to Carter Street").click()
        expect(page.locator(".slot")).to_have_text(["From Alder Street", "To Carter Street"])
        assert "8:30" in last_reply(page)


def test_a_stop_on_the_map_is_what_here_means(page):
    type_in(page, QUESTION)
    page.locator("#map .stop").nth(-3).click()
    stop = page.locator("#selected b").text_content()
    with one_more_turn(page):
        control(page, "From here").click()
    assert f"leaves {stop}" in last_reply(page)


def test_the_list_stays_through_a_question_about_one_flight(page):
    type_in(page, FLIGHTS)
    page.get_by_role("button", name="United 197").click()
    assert "United 197" in type_in(page, "how much is this one")
    expect(page.get_by_role("table")).to_contain_text("172")
    assert "United 197" in type_in(page, "book this one")
    with one_more_turn(page):
        control(page, "Yes").click()
    expect(page.locator("#results-title")).to_have_text(re.compile(r"Itinerary \w+, held"))


def test_a_whole_errand_by_keyboard(page):
    def tab_to(name):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.locator(":is(button, summary):focus", has_text=name).count():
                return page.keyboard.press("Enter")
        pytest.fail(f"{name} cannot be reached")

    type_in(page, QUESTION)
    tab_to("Select one of these")
    tab_to("Forbes and Murray")
    with one_more_turn(page):
        tab_to("To here")
    expect(control(page, "To Forbes and Murray")).to_be_visible()
    expect(page.locator("#conversation")).to_be_focused()


def test_my_location_picks_the_nearest_stop_and_is_not_logged(browser, site):
    position = {"latitude": 40.43812, "longitude": -79.92317}
    with visit(browser, site.url, permissions=["geolocation"], geolocation=position) as page:
        control(page, "Use my location").click()
        expect(page.locator("#selected")).to_contain_text("Forbes and Murray")
        assert "leaves Forbes and Murray" in type_in(page, "next bus from here to downtown")
        page.context.set_geolocation({"latitude": 0, "longitude": 0})
        page.reload()
        control(page, "Use my location").click()
        expect(page.get_by_role("alert")).to_contain_text("No stop or airport")
    assert not any("79.9232" in log.read_text() for log in site.logs.rglob("turns.jsonl"))


@pytest.mark.parametrize("name", ["Talk hands-free", "Hold to talk", "Use my location"])
def test_a_refusal_is_explained_and_typing_goes_on(page, name):
    type_in(page, "next 61C from downtown")
    control(page, name).click()
    expect(page.get_by_role("alert")).to_contain_text("is blocked")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)
    assert "8:05" in type_in(page, "to McKeesport")


def test_a_dropped_connection_is_explained_and_the_conversation_resumes(page):
    type_in(page, "next 61C from downtown")
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("connection dropped")
    page.get_by_label("Type a question").fill("to McKeesport")
    page.keyboard.press("Enter")
    page.context.set_offline(False)
    expect(exchanges(page)).to_have_count(2)
    assert "8:05" in last_reply(page)
    expect(page.get_by_role("alert")).to_be_empty()


def test_words_that_were_lost_on_the_way_are_given_back(page):
    type_in(page, "next 61C from downtown")
    page.evaluate(LOSE_THE_NEXT_TURN)
    page.get_by_label("Type a question").fill("to McKeesport")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("may not have arrived")
    with one_more_turn(page):
        page.keyboard.press("Enter")
    assert "8:05" in last_reply(page)


def test_a_reload_keeps_the_conversation_and_the_selection(page):
    type_in(page, QUESTION)
    page.locator(".card").nth(2).click()
    type_in(page, "how long does this one take")
    page.reload()
    expect(exchanges(page)).to_have_count(2)
    expect(page.locator(".card").nth(2)).to_have_attribute("aria-pressed", "true")
    assert "8:45" in type_in(page, "where do I catch this one")


def test_a_reload_keeps_the_voice_on_and_a_bookings_reference(page):
    type_in(page, FLIGHTS)
    type_in(page, "book the first one")
    type_in(page, "yes")
    title = page.locator("#results-title").text_content()
    page.set_viewport_size({"width": 320, "height": 640})
    assert {each.evaluate("(e) => e.getClientRects().length") for each in page.locator(".number").all()} == {1}
    control(page, "Speak replies").click()
    control(page, "End the conversation").click()
    page.reload()
    expect(page.locator("#records")).to_contain_text(title)
    expect(control(page, "Speak replies")).to_have_attribute("aria-pressed", "true")


def test_on_a_phone_the_first_ride_is_on_the_screen_with_the_reply(browser, site):
    with visit(browser, site.url, viewport=PHONE) as page:
        type_in(page, "next bus from Oakland to Homestead")
        expect(page.locator(".reply").last).to_be_in_viewport(ratio=1)
        expect(page.locator(".card").first).to_be_in_viewport(ratio=1)


def test_the_pages_own_words_follow_the_calls_language(browser, tmp_path):
    with served(tmp_path, "--languages", "en,es") as url, visit(browser, url) as page:
        type_in(page, "¿Cuándo sale el próximo autobús de Oakland a Homestead?")
        expect(page.locator(".slot")).to_have_text(["Desde Oakland", "Hasta Homestead"])
        page.locator(".card").nth(1).click()
        with one_more_turn(page):
            control(page, "¿Dónde tomo este?").click()
        page.reload()
        expect(page.get_by_label("Escriba una pregunta")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "es")
        assert accessibility_faults(page) == []


def test_after_goodbye_a_question_begins_a_new_conversation(page):
    type_in(page, "goodbye")
    expect(page.get_by_role("alert")).to_contain_text("has ended")
    page.get_by_label("Type a question").fill(QUESTION)
    page.keyboard.press("Enter")
    expect(exchanges(page)).to_have_text([re.compile("8:05")])


def test_another_traveller_sees_nothing_of_mine(browser, site, page):
    type_in(page, QUESTION)
    with visit(browser, site.url) as other:
        other.evaluate("sessionStorage['wayline-session'] = 'made up'")
        other.reload()
        expect(other.get_by_role("alert")).to_contain_text("ended while you were away")
        assert "McKeesport" not in type_in(other, "repeat")
        expect(other.locator(".slot")).to_have_count(0)
    expect(exchanges(page)).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_and_nothing_overflows(browser, site, viewport, scheme):
    with visit(browser, site.url, viewport=viewport, color_scheme=scheme) as page:

        def check():
            assert accessibility_faults(page) == []
            assert page.evaluate("[document.documentElement, stage].every((e) => e.scrollWidth <= e.clientWidth)")

        expect(page.locator("#examples button").first).to_be_visible()
        check()
        type_in(page, FLIGHTS)
        page.locator(".card").first.click()
        type_in(page, "how much is this one")
        page.locator("#stops summary").click()
        control(page, "Talk hands-free").click()
        expect(page.get_by_role("alert")).not_to_be_empty()
        check()
        page.locator(".slot").first.click()
        check()


def test_markup_stays_text(browser, town):
    with visit(browser, town) as page:
        type_in(page, "<img src=z><script>alert()</script>")
        expect(page.locator(".heard")).to_contain_text("<img src=z><script>")
        type_in(page, "next bus from Alder Street to Carter Street")
        page.locator("#stops summary").click()
        page.locator("#stops button").nth(1).click()
        for part in ("#stops", "#map", "#selected"):
            expect(page.locator(part)).to_contain_text("Birch <img src=x>")
        assert "Birch" in type_in(page, "to here")
        for part in ("#slots", "#cards"):
            expect(page.locator(part)).to_contain_text("Birch <img src=x>")
        expect(page.locator("main :is(img, script)")).to_have_count(0)


def test_the_page_says_in_each_language_that_it_records_before_anything_is_sent(browser, tmp_path):
    with served(tmp_path, "--languages", "en,es,cmn") as url, visit(browser, url, viewport=PHONE) as page:
        notices = ["This conversation is recorded.", "Esta conversación se graba.", "本次对话将被记录和录音。"]
        expect(page.locator("#recording span")).to_have_text(notices)
        expect(page.locator("#recording")).to_be_in_viewport(ratio=1)
        assert not list(tmp_path.rglob("turns.jsonl"))
