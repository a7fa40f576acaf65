"""The worked example is that of Walker, Litman, Kamm and Abella, "PARADISE" (ACL 1997)."""

import tarfile

import numpy as np
import pytest
from scipy import stats

from agent.errors import WaylineError
from agent.evaluation.scores.dialogues import Dialogue, sheet_dialogues
from agent.evaluation.scores.kappa import NEVER_CONVEYED, OTHER, Confusions, closest_key
from agent.evaluation.scores.paradise import ParadiseScores
from agent.evaluation.scores.performance import fit_performance, z_scores
from benchmarks.paradise_corpora import dstc2_rows, uss_rows, write_rows

ATTRIBUTES = ["depart-city"] * 4 + ["arrival-city"] * 4 + ["depart-range"] * 2 + ["depart-time"] * 4
# Columns are the key, and rows what agent A ended with.
AGENT_A = """
22  0  1  0  3  0  0  0  0  0  0  0  0  0
 0 29  0  0  0  0  0  0  0  0  0  0  0  0
 4  0 16  4  0  0  1  0  0  0  0  0  0  0
 1  1  5 11  0  0  1  0  0  0  0  0  0  0
 3  0  0  0 20  0  0  0  0  0  0  0  0  0
 0  0  0  0  0 22  0  0  0  0  0  0  0  0
 0  0  2  0  1  1 20  5  0  0  0  0  0  0
 0  0  1  0  1  2  8 15  0  0  0  0  0  0
 0  0  0  0  0  0  0  0 45 10  0  0  0  0
 0  0  0  0  0  0  0  0  5 40  0  0  0  0
 0  0  0  0  0  0  0  0  0  0 20  0  2  0
 0  0  0  0  0  0  0  0  0  0  1 19  2  4
 0  0  0  0  0  0  0  0  0  0  2  0 18  0
 0  0  0  0  0  0  0  0  0  0  2  6  3 21
"""
USERS = """id,agent,satisfaction,kappa,utt,rep
1,A,1,1,46,30
2,A,2,1,50,30
3,A,2,1,52,30
4,A,3,1,40,20
5,A,4,1,23,10
6,A,2,1,50,36
7,A,1,0.46,75,30
8,A,1,0.19,60,30
9,B,6,1,8,0
10,B,5,1,15,1
11,B,6,1,10,0.5
12,B,5,1,20,3
13,B,1,0.19,45,18
14,B,1,0.46,50,22
15,B,2,0.19,34,18
16,B,2,0.46,40,18
"""


def from_sheet(path, text=None, costs=(), by=None, **options):
    if text:
        path.write_bytes(text.encode())
    dialogues = sheet_dialogues(path, costs, by)
    return ParadiseScores(list(dialogues[0].costs), by, dialogues=dialogues, **options).result()


def test_the_paper_s_kappas():
    cells = [
        (got, key, int(n)) for got, row in enumerate(AGENT_A.strip().split("\n")) for key, n in enumerate(row.split())
    ]
    outcomes = [({ATTRIBUTES[key]: f"v{key}"}, {ATTRIBUTES[key]: f"v{got}"}) for got, key, n in cells for _ in range(n)]
    result = ParadiseScores([], dialogues=[Dialogue({}, key=key, ended_with=got) for key, got in outcomes]).result()
    figures = [result["success"][name] for name in ("values", "agreed", "chance", "kappa")]
    assert figures == pytest.approx([400, 0.795, 0.079, 0.777], abs=5e-4)
    assert Confusions.of(outcomes).only(["depart-city"]).chance == pytest.approx(0.265)
    assert result["subdialogues"]["depart-city"]["kappa"] == pytest.approx(0.70, abs=5e-3)
    parts = [0.515 / 0.735, 0.515 / 0.745, 0.35 / 0.5, 0.53 / 0.75]
    assert result["success"]["mean_attribute_kappa"] == pytest.approx(np.mean(parts))


def test_the_paper_s_performance_function(tmp_path):
    first = from_sheet(tmp_path / "users.csv", USERS)["function"]["weights"]
    assert [name for name, each in first.items() if each["p"] < 0.02] == ["kappa", "rep"]
    result = from_sheet(tmp_path / "users.csv", costs=["rep"], by="agent")
    kappa, repairs = result["function"]["weights"].values()
    assert (kappa["weight"], repairs["weight"]) == pytest.approx((0.40, -0.78), abs=5e-3)
    assert kappa["p"] < 0.0003 and repairs["p"] < 0.0001
    assert result["function"]["r_squared"] == pytest.approx(0.92, abs=5e-3)
    assert [result["groups"][f"agent {name}"]["performance"] for name in "AB"] == pytest.approx([-0.44, 0.44], abs=5e-3)
    assert 0.05 < result["groups_differ_p"] < 0.07
    utterances = z_scores([each.costs["utt"] for each in sheet_dialogues(tmp_path / "users.csv")])
    assert (utterances[4], utterances[10]) == pytest.approx((-0.83, -1.51), abs=1e-2)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + USERS.replace("\n", "\r\n"),
        USERS.replace(",", ";").replace(".", ","),
        "Users, spring\n\n" + USERS.replace(",", "\t").title() + "\t\t\n",
    ],
)
def test_a_sheet_as_spreadsheets_save_it(text, tmp_path):
    assert from_sheet(tmp_path / "saved.csv", text) == from_sheet(tmp_path / "clean.csv", USERS)


@pytest.mark.parametrize(("cell", "message"), [("many", "line 2: utt should be a number"), ('"1,046"', "ambiguous")])
def test_a_bad_cell_is_named(cell, message, tmp_path):
    with pytest.raises(WaylineError, match=message):
        from_sheet(tmp_path / "users.csv", USERS.replace(",46,", f",{cell},"))


def test_a_row_of_totals_is_not_taken_for_a_dialogue(tmp_path):
    with pytest.raises(WaylineError, match="line 18: this looks like a total"):
        from_sheet(tmp_path / "users.csv", USERS + "Mean,,2.75,0.75,38.6,18.5\n")


def test_a_blank_is_counted_and_not_fitted(tmp_path):
    result = from_sheet(tmp_path / "users.csv", USERS.replace(",46,", ",,"))
    assert (result["function"]["dialogues"], result["missing"]) == (15, {"dialogues with no utt": 1})


def test_values_never_conveyed_and_others_have_rows_of_their_own():
    matrix = Confusions.of([({"to": "a"}, {}), ({"to": "b"}, {"to": "z"}), ({"to": "b"}, {"to": "a"})])
    assert set(matrix.counts) == {("to", "a", NEVER_CONVEYED), ("to", "b", OTHER), ("to", "b", "a")}
    assert matrix.kappa == pytest.approx(-1.25)
    assert Confusions.of([({"to": "a"}, {"to": "a"})]).kappa is None


def test_a_key_with_alternatives_follows_the_one_that_was_tried():
    by_group, by_title = {"name": "n", "group": "g"}, {"name": "n", "title": "t"}
    assert closest_key([by_group, by_title], {"name": "n", "title": "t"}) == by_title
    assert closest_key([by_group, by_title], {"name": "n", "title": "wrong"}) == by_title


def test_z_scores_by_task():
    assert z_scores([1, 2, 3, 10, 20, 30, 5], list("aaabbbc")).tolist() == [-1, 0, 1, -1, 0, 1, 0]


def test_the_fit_matches_a_plain_regression_and_real_refits():
    chance = np.random.default_rng(0)
    cost = chance.normal(size=25)
    rating = chance.normal(size=25) - cost
    fit = fit_performance(rating.tolist(), {"cost": z_scores(cost), "twice": z_scores(2 * cost), "flat": np.zeros(25)})
    plain = stats.linregress(cost, rating)
    assert (fit.weights["cost"].weight, fit.weights["cost"].p, fit.p) == pytest.approx(
        (plain.rvalue, *[plain.pvalue] * 2)
    )
    held_out = [np.polyval(np.polyfit(np.delete(cost, n), np.delete(rating, n), 1), cost[n]) for n in range(25)]
    assert fit.cross_validated_r_squared == pytest.approx(1 - np.mean((rating - held_out) ** 2) / rating.var())
    assert fit.left_out == ["twice", "flat"]
    assert "at least 4" in fit_performance([1, 2, 3], {"cost": z_scores([1, 3, 2])})


def test_real_callers_like_success_and_short_calls(real_data, tmp_path):
    with tarfile.open(real_data / "dstc2-100/dstc2-100.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    sheet = write_rows(list(dstc2_rows(tmp_path)), tmp_path / "dstc2.csv")
    fit = from_sheet(sheet, costs=["turns", "repairs"])["function"]
    assert fit["weights"]["kappa"]["weight"] > 0 > fit["weights"]["turns"]["weight"]
    assert (fit["dialogues"], fit["r_squared"]) == (100, pytest.approx(0.42, abs=0.01))


def test_annotators_ratings_are_hardly_explained(real_data, tmp_path):
    fit = from_sheet(write_rows(list(uss_rows(real_data / "uss/SGD.txt")), tmp_path / "sgd.csv"))["function"]
    assert (fit["dialogues"], fit["cross_validated_r_squared"]) == (1000, pytest.approx(0.08, abs=0.01))
