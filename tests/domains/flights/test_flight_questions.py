"""Each kind of question over the ATIS tables, checked against the source files rather than against our schema."""

import csv
from datetime import datetime

import pytest

from tests.systems import converse

SATURDAY = datetime(1991, 1, 19)


@pytest.fixture(scope="module")
def table(atis_tables):
    def read(name):
        with (atis_tables / f"{name}.TAB").open(newline="") as file:
            return [[cell.strip() for cell in row] for row in csv.reader(file, skipinitialspace=True) if row]

    return read


@pytest.fixture(scope="module")
def route(table):
    """Memphis to Seattle: each has one airport."""
    return [row for row in table("FLIGHT") if row[2:4] == ["MEM", "SEA"]]


def ask(system, *texts):
    return converse(system, *texts, now=SATURDAY)[-1]


def column(record, name):
    return {row[name] for row in record.answer}


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("", lambda row: True),
        ("in the morning", lambda row: int(row[4]) <= 1200),
        ("leaving after 3", lambda row: int(row[4]) > 1500),
        ("that get in before 2 pm", lambda row: int(row[5]) < 1400),
        ("on Delta or American", lambda row: row[7] in ("DL", "AA")),
        ("but not on Delta", lambda row: row[7] not in ("DL", "")),
        ("with exactly one stop", lambda row: row[11] == "1"),
        ("that run daily", lambda row: row[1] == "DAILY"),
    ],
)
def test_flights(atis_system, route, words, holds):
    expected = {row[0] for row in route if holds(row)}
    assert expected
    assert column(ask(atis_system, f"I'm after flights from Memphis to Seattle {words}"), "flight_id") == expected


def test_a_rank_keeps_every_tie(atis_system, route):
    quickest = min(int(row[14]) for row in route)
    record = ask(atis_system, "fastest flight Memphis to Seattle")
    assert column(record, "flight_id") == {row[0] for row in route if int(row[14]) == quickest}


def test_a_count_is_one_row(atis_system, route):
    assert ask(atis_system, "how many flights link Memphis to Seattle").answer == [{"count": len(route)}]


def test_stopping_on_the_way(atis_system, route, table):
    expected = {row[0] for row in table("FLT_STOP") if row[3] == "MSP"} & {row[0] for row in route}
    assert expected
    assert column(ask(atis_system, "Memphis to Seattle through Saint Paul"), "flight_id") == expected


def test_fares_and_the_cheapest(atis_system, route, table):
    flights = {row[0] for row in route}
    linked = {fare for flight, fare in table("FLT_FARE") if flight in flights}
    costs = {row[0]: float(row[7]) for row in table("FARE") if row[0] in linked and row[7]}
    assert column(ask(atis_system, "Memphis to Seattle round trip, how much"), "fare_id") == set(costs)
    cheapest = ask(atis_system, "Memphis to Seattle round trip, how much", "just the lowest fare")
    assert column(cheapest, "round_trip") == {min(costs.values())}


def test_airlines_and_aircraft(atis_system, route):
    assert column(ask(atis_system, "who flies Memphis to Seattle"), "airline") == {row[7] for row in route} - {""}
    fleet = {code for row in route for code in row[9].split("/")}
    assert column(ask(atis_system, "which planes go from Memphis to Seattle"), "aircraft") == fleet


def test_meals(atis_system, route):
    assert column(ask(atis_system, "what food is there from Memphis to Seattle"), "meal") == {r[10] for r in route} - {
        ""
    }


def test_airports_distances_and_ground_transport(atis_system, table):
    assert column(ask(atis_system, "which airports does Houston have"), "airport") == {"HOU", "IAH"}
    assert column(ask(atis_system, "how far out is Hobby"), "miles") == {10}
    expected = {row[2] for row in table("GRND_SVC") if row[0] == "MMEM"}
    assert column(ask(atis_system, "any ground transport around Memphis"), "transport") == expected


@pytest.mark.parametrize(
    ("text", "key", "code", "words"),
    [
        ("and fair code Q.W. means what", "fare_basis", "QW", "discounted"),
        ("please define restriction A.P. slash 57", "restriction", "AP/57", "days ahead"),
        ("what's YX short for", "airline", "YX", "Midwest Express"),
        ("what's B.W.I. stand for", "airport", "BWI", "Baltimore"),
        ("define 73S", "aircraft", "73S", "Boeing 737"),
    ],
)
def test_codes(atis_system, text, key, code, words):
    record = ask(atis_system, text)
    assert column(record, key) == {code}
    assert words in record.reply


def test_a_long_answer_is_whole_and_its_reply_is_short(atis_system, table):
    record = ask(atis_system, "flights out of Memphis")
    assert column(record, "flight_id") == {row[0] for row in table("FLIGHT") if row[2] == "MEM"}
    assert len(record.reply.split()) < 20


def test_values_are_bound(atis_system):
    queries = ask(atis_system, "Delta flights from Memphis to Seattle").queries
    assert any("MEM" in query["parameters"] for query in queries)
    assert not any("MEM" in query["sql"] or "'DL'" in query["sql"] for query in queries)
