"""What callers needed, and how calls that an operator or a program had a hand in are counted."""

import re

import pytest

from agent.discourse.acts import Act
from agent.evaluation.needs import unknown_names
from agent.evaluation.report.figures import gather_figures
from agent.evaluation.report.page import render_page
from agent.evaluation.scores.calls import measure_call
from agent.turnlog.index import CallIndex
from agent.turnlog.records import TurnRecord, Wizard
from agent.web.console.indexing import sweep
from agent.web.console.needs import Questions, names_needed
from tests.console import Site
from tests.logged_calls import command, heard, log_call

TRIP = "next bus from Oakland to Homestead"
TAXES = ["how do I file my tax return", "I need help filing my taxes", "when are my taxes due"]
PIZZA = ["I want to order a pizza", "can you order me a large pizza"]


def by(**decision):
    return {"wizard": Wizard(operator="Test operator", **decision)}


def indexed(logs):
    index = CallIndex(logs)
    assert sweep(index) == []
    return index


def test_questions_are_grouped_by_meaning_and_ranked_by_calls(sample_system, tmp_path):
    for number, said in enumerate(TAXES):
        log_call(sample_system, tmp_path, f"taxes{number}", heard((said, 0.9)), TRIP)
    log_call(sample_system, tmp_path, "pizza", *PIZZA, TRIP, *PIZZA)
    log_call(sample_system, tmp_path, "seat", TRIP, "can I reserve a seat on the bus", "thanks", {"keys": "77"})
    log_call(sample_system, tmp_path, "program", "tell me a joke", line="simulated")
    first, *others = Questions(sample_system, indexed(tmp_path)).needed()
    assert (sorted(first.wordings), len(first.calls)) == (sorted(TAXES), 3)
    assert {frozenset(need.wordings) for need in others} == {
        frozenset(PIZZA),
        frozenset(["can I reserve a seat on the bus"]),
    }


def test_the_spellings_of_a_spoken_name_are_one_group(sample_system, tmp_path):
    for number, name in enumerate(["Sewickley", "Sewickly", "Sewickley", "Zelienople"]):
        log_call(sample_system, tmp_path, f"call{number}", heard((f"next bus from Oakland to {name}", 0.9)))
    _, needs = names_needed(indexed(tmp_path), [])
    assert [need.wordings for need in needs] == [["sewickley", "sewickly"], ["zelienople"]]


@pytest.mark.parametrize(
    ("rival", "answer", "is_listed"), [(0.1, "affirm", True), (0.6, "affirm", False), (0.6, "negate", True)]
)
def test_a_faintly_heard_name_counts_if_no_known_one_beats_it_or_that_is_refused(rival, answer, is_listed):
    acts = [Act("inform", "origin", "Oakland", rival), Act("unknown", "origin", "oak mont", 0.2)]
    turns = [
        TurnRecord(turn=1, domain="bus", acts=acts, system_acts=[Act("confirm", "origin", "Oakland")]),
        TurnRecord(turn=2, domain="bus", acts=[Act(answer)]),
    ]
    assert [name.said for name in unknown_names(turns)] == ["oak mont"] * is_listed


def test_an_operators_correction_is_what_was_meant_and_a_later_trip_is_not(sample_system, tmp_path):
    strange = heard(("next bus from Oakland to Sewickley", 0.9))
    corrected = log_call(sample_system, tmp_path, "a", strange | by(transcript=TRIP), "to McKeesport")
    told = log_call(sample_system, tmp_path, "b", strange | by(reply="No bus goes there."), TRIP)
    meant = [[(name.said, name.meant) for name in unknown_names(call.turns)] for call in (corrected, told)]
    assert meant == [[("sewickley", "Homestead")], [("sewickley", None)]]


def test_an_operators_words_are_theirs_and_make_no_turn_of_the_callers(sample_system, tmp_path):
    turns = [by(reply="Hello, who is this?"), heard(("zzz", 0.9)) | by(transcript="zzz please")]
    call = log_call(sample_system, tmp_path, "call", *turns, {"text": "my bag"} | by(reply="It is at the depot."))
    measures = measure_call(call)
    assert (measures.turns, measures.turns_to_answer, measures.is_self_served) == (2, 2, False)
    assert not measure_call(log_call(sample_system, tmp_path, "asked", {"text": "hm"} | by(reply="Pardon?"))).completed
    report = re.sub("<[^>]+>", "", render_page(gather_figures([call]), "a call"))
    assert "Operator It is at the depot." in report and "Corrected to zzz please" in report
    shown = command("sessions", call.folder).output
    assert "Operator: Hello, who is this?" in shown and "(silence)" not in shown + report


def test_figures_lead_with_calls_served_with_no_person_and_leave_out_simulated_ones(sample_system, tmp_path):
    log_call(sample_system, tmp_path, "served", TRIP)
    log_call(sample_system, tmp_path, "helped", {"text": "hm"} | by(transcript=TRIP))
    log_call(sample_system, tmp_path, "transferred", TRIP, "operator", can_transfer=True)
    log_call(sample_system, tmp_path, "lost", *PIZZA, *TAXES, can_transfer=True)
    log_call(sample_system, tmp_path, "program", TRIP, line="simulated")
    with Site(tmp_path).running() as site:
        operator = site.client("Test operator")
        for path in ("/figures", "/figures/report"):
            text = operator.get(path).text
            assert re.findall(r"<dt>([^<]+)</dt><dd><b>([^<]+)</b>", text)[0] == ("Served with no person", "25%")
            assert "simulated call" in text
        assert re.findall(r'href="/console/calls/(\w+)"', operator.get("/calls", show="we gave up").text) == ["lost"]
        assert re.search(r'"/console/answers/new\?question=[\w%]+%20pizza"', operator.get("/needs").text)


def test_a_question_is_tried_again_on_todays_line(sample_system, tmp_path):
    questions = Questions(sample_system, CallIndex(tmp_path))
    assert "The next bus" in questions.reply_now(TRIP)
    assert questions.reply_now(PIZZA[0]) is None


def test_a_matter_with_no_answer_on_file_is_a_need_and_its_message_takes_a_person(sample_system, tmp_path):
    complaint = "I want to complain about a rude driver"
    call = log_call(sample_system, tmp_path, "call", TRIP, complaint, "yes", "he shut the door on me", "yes")
    assert [need.wordings for need in Questions(sample_system, indexed(tmp_path)).needed()] == [[complaint]]
    assert measure_call(call).completed and not measure_call(call).is_self_served
