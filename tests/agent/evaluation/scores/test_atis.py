"""Figures are from Pallett et al., "DARPA February 1992 ATIS Benchmark Test Results"."""

import random
from datetime import datetime
from pathlib import Path

import pytest

from agent.evaluation.labels import Labels
from agent.evaluation.scores.answers import AnswerScores, judge_answer
from agent.evaluation.scores.labelled import LabelledCall
from agent.turnlog.reader import Session
from agent.turnlog.records import Header, TurnRecord

# True, false, unanswered and the weighted error for class A and for class D, then the weighted error for A+D.
TABLES_5_AND_7 = """
att1      256  96  50 60.2   122 113  50  96.8   75.4
bbn1      322  26  54 26.4   205  47  33  44.6   33.9
cmu1      356  46   0 22.9   226  56   3  40.4   30.1
cmu8      346  46  10 25.4   214  55  16  44.2   33.2
mit2      342  34  26 23.4   209  53  23  45.3   32.5
paramax1  223  50 129 57.0    88  72 125  94.4   72.5
sri1      335  25  42 22.9   198  35  52  42.8   31.1
att2      208 118  76 77.6    92 115  78 108.1   90.2
bbn2      301  43  58 35.8   192  63  30  54.7   43.7
cmu2      298 104   0 51.7   160 122   3  86.7   66.2
mit1      305  58  39 38.6   166  74  45  67.7   50.7
mit3      288  47  67 40.0   131  48 106  70.9   52.8
paramax2  215  70 117 63.9    87  78 120  96.8   77.6
sri2      305  32  65 32.1   139  37 109  64.2   45.4
"""
TABLE_6_CMU1 = {
    "ATT": (99, 14, 1, 25.4),
    "BBN": (110, 41, 0, 54.3),
    "CMU": (125, 10, 2, 16.1),
    "MIT": (134, 18, 0, 23.7),
    "SRI": (114, 19, 0, 28.6),
}
ANSWERS = ([{"flight": 1}], [{"flight": 2}], None)


def scored(key, counts):
    cases = [
        (group, answer)
        for group, row in counts.items()
        for answer, n in zip(ANSWERS, row, strict=True)
        for _ in range(int(n))
    ]
    turns = [TurnRecord(turn=n, answer=answer) for n, (_, answer) in enumerate([(None, None), *cases])]
    labels = {n: {key: group, "minimal": [[1]]} for n, (group, _) in enumerate(cases, 1)}
    header = Header(session="s", started=datetime(1992, 2, 1), script="batch", config={})
    scores = AnswerScores([key])
    who = {"kind": "simulation", "name": "test"}
    scores.add(LabelledCall(Session(Path("s"), header, tuple(turns), None), Labels(labelled_by=who, turns=labels)))
    return scores.result()


@pytest.mark.parametrize("line", TABLES_5_AND_7.strip().splitlines(), ids=lambda line: line.split()[0])
def test_the_tables_of_weighted_error_by_class(line):
    row = [float(each) for each in line.split()[1:]]
    result = scored("class", {"A": row[:3], "D": row[4:7], "X": (100, 100, 84)})
    rows = (*result["by"]["class"].values(), result["all"])
    assert [round(each["weighted_error"], 1) for each in rows] == [row[3], row[7], row[8]]
    assert (result["scored"], result["missing"]) == (687, {"turns of class X": 284})


def test_the_table_by_site():
    result = scored("site", {site: row[:3] for site, row in TABLE_6_CMU1.items()})
    assert {site: round(row["weighted_error"], 1) for site, row in result["by"]["site"].items()} == {
        site: row[3] for site, row in TABLE_6_CMU1.items()
    }


MINIMAL, MAXIMAL = [["UA", 12], ["AA", 7]], [["UA", 12, "08:00"], ["AA", 7, "09:00"]]


@pytest.mark.parametrize(
    ("answer", "with_maximal", "without"),
    [
        ([{"n": "7", "by": "aa "}, {"n": 12.0, "by": "UA"}], "true", "true"),
        ([*MAXIMAL, MAXIMAL[0]], "true", "true"),
        ([["UA", 12, "lunch"], ["AA", 7, "none"]], "false", "true"),
        ([["UA", 12, "09:00"], ["AA", 7, "08:00"]], "false", "true"),
        ([["UA", 7], ["AA", 12]], "false", "false"),
        ([["UA"], ["AA"]], "false", "false"),
        (MINIMAL[:1], "false", "false"),
        ([*MINIMAL, ["DL", 3]], "false", "false"),
        ([], "false", "false"),
        (None, "no_answer", "no_answer"),
    ],
)
def test_an_answer_must_lie_between_the_references(answer, with_maximal, without):
    assert (judge_answer(answer, MINIMAL, MAXIMAL), judge_answer(answer, MINIMAL, None)) == (with_maximal, without)


@pytest.mark.parametrize("maximal", [None, []])
def test_there_are_none_is_an_answer(maximal):
    assert [judge_answer(each, [], maximal) for each in ([], MINIMAL, None)] == ["true", "false", "no_answer"]


def test_the_order_of_rows_and_columns_never_counts():
    chance = random.Random(0)
    for _ in range(200):
        maximal = [chance.choices(range(3), k=6) for _ in range(chance.randint(1, 6))]
        columns = chance.sample(range(6), chance.randint(2, 6))
        minimal = [[row[column] for column in columns[:2]] for row in maximal]
        chance.shuffle(columns)
        answer = [[row[column] for column in columns] for row in chance.sample(maximal, len(maximal))]
        assert judge_answer(answer, minimal, maximal) == "true"
        answer[0][0] = 9
        assert judge_answer(answer, minimal, maximal) == "false"
