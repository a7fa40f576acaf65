"""The page in Chromium, with a synthetic voice as its microphone and the real models behind it."""

import numpy as np
import pytest
from playwright.sync_api import expect

from agent.speech.audio import write_audio
from agent.turnlog.reader import read_session
from tests.browser import accessibility_faults, chromium, visit
from tests.voices import chain, silence, spoken
from tests.web_service import control, exchanges, last_reply, one_more_turn, type_in

QUESTION = "When is the next bus from downtown to the airport?"
RATE_HZ = 16_000


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    return tmp_path_factory.mktemp("microphone") / "voice.wav"


@pytest.fixture(scope="module")
def browser(microphone):
    with chromium(microphone) as browser:
        yield browser


@pytest.fixture
def page(browser, site):
    with visit(browser, site.url, permissions=["microphone"]) as page:
        yield page


@pytest.fixture
def will_say(microphone):
    """What is said once the microphone opens. Gives its length."""

    def prepare(words):
        write_audio(sound := chain(silence(1, RATE_HZ), spoken(words), silence(0.5, RATE_HZ)), microphone)
        return sound.duration_s

    return prepare


def last_record(site):
    newest = max(site.logs.rglob("turns.jsonl"), key=lambda log: log.stat().st_mtime)
    return read_session(newest.parent).turns[-1]


def count_sound_sent(page):
    """Call it before the page connects. Gives a function that waits until so many seconds have been sent."""
    sizes = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda f: sizes.append(len(f) * isinstance(f, bytes))))

    def wait_for(seconds):
        while sum(sizes) < 2 * RATE_HZ * seconds:
            page.wait_for_timeout(100)

    return wait_for


def test_a_spoken_question_gets_a_spoken_answer(page, site, will_say):
    will_say(QUESTION)
    type_in(page, "hello")
    with one_more_turn(page):
        control(page, "Talk hands-free").click()
    expect(control(page, "Stop speaking")).to_be_visible()
    page.keyboard.press("Escape")
    expect(control(page, "Stop speaking")).to_be_hidden()
    expect(exchanges(page).last.locator(".heard")).to_contain_text("airport", ignore_case=True)
    expect(page.locator(".card").first).to_contain_text("28X")
    expect(page.locator("#announcer")).not_to_contain_text("28X")
    assert last_record(site).input.audio
    assert accessibility_faults(page) == []


def test_speech_stops_a_reply(page, site, will_say):
    will_say(QUESTION)
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    type_in(page, "next bus from downtown")
    control(page, "Speak replies").click()
    help = type_in(page, "help")
    expect(control(page, "Stop speaking")).to_be_visible()
    with one_more_turn(page):
        control(page, "Talk hands-free").click()
    assert '{"type":"clear"}' in frames
    heard = last_record(site).input.interruption.heard_text
    assert heard in help and not help.endswith(heard)
    expect(page.locator(".card").first).to_contain_text("28X")


def test_click_and_speak_with_the_button_held(page, will_say):
    seconds, until_sent = will_say("I would like to book this one."), count_sound_sent(page)
    type_in(page, "flights from Boston to Denver tomorrow")
    page.get_by_role("button", name="United 197").click()
    control(page, "Hold to talk").hover()
    page.mouse.down()
    until_sent(seconds)
    with one_more_turn(page):
        page.mouse.up()
    assert "United 197" in last_reply(page)
    expect(page.locator("#results-title")).to_have_text("Itinerary, not yet held")
    expect(page.locator("#doing")).to_have_text("The microphone is off.")


@pytest.mark.parametrize("means", ["space bar", "screen reader"])
def test_the_button_begins_a_conversation_without_a_pointer(page, will_say, means):
    seconds, until_sent = will_say(QUESTION), count_sound_sent(page)
    hold = control(page, "Hold to talk")
    hold.focus()
    page.keyboard.down("Space") if means == "space bar" else hold.evaluate("(button) => button.click()")
    until_sent(seconds)
    with one_more_turn(page):
        page.keyboard.up("Space") if means == "space bar" else hold.evaluate("(button) => button.click()")
    expect(page.locator(".card").first).to_contain_text("28X")


@pytest.mark.parametrize("device_hz", [8000, 16_000, 44_100, 48_000, 96_000])
def test_capture_keeps_speech_and_drops_what_would_alias(page, device_hz):
    """The tone at 11 kHz would fold down to 5 kHz."""
    samples = page.evaluate(
        """async (rate) => {
            const context = new OfflineAudioContext(1, 1.5 * rate, rate), samples = [];
            await context.audioWorklet.addModule("/static/capture.js");
            const capture = new AudioWorkletNode(context, "capture"), gain = new GainNode(context, { gain: 0.4 });
            gain.connect(capture).connect(context.destination);
            for (const frequency of [3000, 11000].filter((each) => each < rate / 2)) {
                const tone = new OscillatorNode(context, { frequency });
                tone.connect(gain);
                tone.start();
            }
            context.startRendering();
            await new Promise((done) => {
                capture.port.onmessage = ({ data }) => samples.push(...data) > 17000 && done();
            });
            return samples.slice(1000, 17000);
        }""",
        device_hz,
    )
    amplitudes = np.abs(np.fft.rfft(samples)) / 32768 / (RATE_HZ / 2)
    assert amplitudes[3000] == pytest.approx(0.4, rel=0.03)
    assert np.delete(amplitudes, 3000).max() < 0.004


def test_talking_first_begins_with_a_spoken_greeting_and_ending_closes_the_microphone(page, microphone):
    write_audio(silence(1, RATE_HZ), microphone)
    control(page, "Talk hands-free").click()
    expect(control(page, "Stop speaking")).to_be_visible()
    expect(page.locator(".greeting")).to_contain_text("Welcome")
    expect(page.locator("#doing")).to_have_text("Listening.")
    control(page, "End the conversation").click()
    expect(control(page, "Stop speaking")).to_be_hidden()
    expect(page.locator("#doing")).to_have_text("The microphone is off.")
