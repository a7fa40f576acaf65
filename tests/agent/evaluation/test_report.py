import shutil

import pytest
from playwright.sync_api import sync_playwright

from agent.evaluation.report.figures import MISHEARD, MOST_WORST, WRONG_ANSWER, WRONG_GOAL, gather_figures
from agent.evaluation.report.page import render_page
from agent.speech.audio import write_audio
from agent.turnlog.reader import LogReader, read_session, session_folders
from agent.turnlog.records import FILE_NAME
from tests.logged_calls import command, heard, log_call
from tests.voices import hiss

MARKUP = "<script>document.title='run'</script><img src=x> {{ 7 * 7 }}"


@pytest.fixture(scope="module")
def logs(sample_system, tmp_path_factory):
    logs = tmp_path_factory.mktemp("calls")
    goal = {"route": "61C", "origin": "downtown", "destination": "McKeesport"}
    labels = {1: {"transcript": "61C from downtown to McKeesport", "goal": goal, "minimal": [["no such trip"]]}}
    log_call(sample_system, logs, "wrong", heard(("61C from downtown to Homestead", 0.99)), labels=labels)
    log_call(sample_system, logs, "fine", "61C from downtown to Homestead")
    log_call(sample_system, logs, "mute")
    turns = heard(("zzz", 0.9)), heard(("Zzz.", 0.9)), MARKUP, "a bus to Narnia"
    lost = log_call(sample_system, logs, "lost", *turns)
    log = lost.folder / FILE_NAME
    lines = log.read_text().splitlines(keepends=True)
    for turn in (1, 2):
        lines[turn + 1] = lines[turn + 1].replace('"audio":null', f'"audio":"turn-00{turn}.flac"')
    log.write_text("".join(lines))
    write_audio(hiss(0.5, 0.1), lost.folder / "turn-001.flac")
    return logs


def test_the_figures_count_what_is_missing_and_never_call_it_right(logs):
    figures = gather_figures(LogReader().read(session_folders(logs)))
    assert figures.totals.funnel["answered"] == 2
    for kind in (MISHEARD, WRONG_GOAL, WRONG_ANSWER):
        assert (figures.errors[kind], figures.checked[kind]) == (1, 1)
    assert figures.hearing == {(0.99, False): 1}
    assert sorted(right for _, right in figures.belief.elements()) == [False, True, True]
    assert figures.not_understood["zzz", ""] == 2
    assert figures.unknown_names["narnia", "destination"] == 1
    assert +figures.missing == {
        "calls with no labels": 3,
        "turns whose audio is gone": 1,
        "spoken turns with no transcript": 2,
    }
    assert {each.call.call for each in figures.worst} == {"lost", "wrong"}


def test_only_the_worst_calls_are_kept(logs):
    lost, wrong = read_session(logs / "lost"), read_session(logs / "wrong")
    figures = gather_figures([wrong] * 15 + [lost] + [wrong] * 15)
    assert len(figures.worst) == MOST_WORST
    assert max(figures.worst).call.call == "lost"


def test_a_call_with_no_turns_makes_a_page(logs):
    assert "No caller took a turn" in render_page(gather_figures([read_session(logs / "mute")]), "mute")


def test_the_page_in_a_browser(logs, tmp_path):
    out = tmp_path / "report.html"
    assert command("report", logs, "--out", out).exit_code == 0
    assert out.stat().st_mode & 0o077 == 0
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests, inks = [], set()
        page.on("request", lambda request: requests.append(request.url))
        page.goto(out.as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [out.as_uri()]
        assert page.locator("script, img").count() == 0
        assert page.locator(".call b", has_text=MARKUP).count() == 1
        assert page.get_by_role("img").count() == page.locator("svg[aria-label]").count() == 6
        assert page.locator(".flag", has_text="audio missing").count() == 1
        assert page.locator(".flag", has_text="wanted McKeesport").count() == 1
        loaded = "a => a.readyState ? a.duration : new Promise(done => a.onloadedmetadata = () => done(a.duration))"
        assert page.locator("audio").evaluate(loaded) == pytest.approx(0.5)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            inks.add(page.locator("svg text").first.evaluate("text => getComputedStyle(text).fill"))
        assert len(inks) == 2
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
