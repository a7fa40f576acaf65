"""PARADISE fitted to public corpora: DSTC2 callers' own feedback, and the User Satisfaction Simulation's ratings.

Each corpus is written as a CSV file of dialogues, and scored by `wayline score paradise`.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from agent.evaluation.scores.alignment import align, errors_in

AGREEMENT = ("strongly disagree", "disagree", "slightly disagree", "slightly agree", "agree", "strongly agree")
SLOTS = ("area", "food", "name", "pricerange")
Row = dict[str, object]


def dstc2_rows(root: Path) -> Iterator[Row]:
    """The key is the caller's task. The system ended with the last value that it stated for each slot."""
    for path in sorted(root.rglob("label.json")):
        label, log = (json.loads(each.read_text()) for each in (path, path.with_name("log.json")))
        task = label["task-information"]
        key = {slot: value for slot, value in task["goal"]["constraints"] if value != "dontcare"}
        said = [act for turn in log["turns"] for act in turn["output"]["dialog-acts"]]
        got = dict(pair for act in said if act["act"] in ("inform", "offer", "impl-conf") for pair in act["slots"])
        meant = [{act["act"] for act in turn["semantics"]["json"]} for turn in label["turns"]]
        spoken = [turn["transcription"].split() for turn in label["turns"]]
        heard = [turn["input"]["live"]["asr-hyps"][0]["asr-hyp"].split() for turn in log["turns"]]
        yield {
            "dialogue": log["session-id"],
            "satisfaction": 1 + AGREEMENT.index(task["feedback"]["questionnaire"][0][1]),
            "turns": len(log["turns"]),
            "repairs": sum(bool(acts & {"negate", "deny", "repeat", "restart"}) for acts in meant)
            + sum(act["act"] in ("repeat", "canthear") for act in said),
            "word_error": sum(map(errors_in, map(align, spoken, heard))) / sum(map(len, spoken)),
            **{f"{side}.{slot}": goal.get(slot) for side, goal in (("key", key), ("got", got)) for slot in SLOTS},
        }


def uss_rows(path: Path) -> Iterator[Row]:
    """There is no key, and so no kappa: the system's own notices of success and failure stand in."""
    for number, block in enumerate(path.read_text(encoding="utf-8").strip().split("\n\n")):
        *turns, overall = (line.split("\t") for line in block.strip("\n").split("\n"))
        acts = [act.rpartition("-")[2].upper() for role, _, act, _ in turns if role == "SYSTEM"]
        yield {
            "dialogue": number,
            "satisfaction": fmean(map(int, overall[3].split(","))),
            "successes": sum(act in ("NOTIFY_SUCCESS", "BOOK", "OFFERBOOKED") for act in acts),
            "failures": sum(act in ("NOTIFY_FAILURE", "NOOFFER", "NOBOOK") for act in acts),
            "turns": sum(role == "USER" for role, *_ in turns),
            "questions": sum(act in ("REQUEST", "CONFIRM", "SELECT") for act in acts),
        }


def write_rows(rows: list[Row], path: Path) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dstc2", type=Path, metavar="DIR", help="unpacked calls, with log.json and label.json")
    parser.add_argument("--uss", type=Path, metavar="FILE", nargs="*", default=[], help="such as SGD.txt and MWOZ.txt")
    given = parser.parse_args()
    runs = [(path.stem, list(uss_rows(path)), []) for path in given.uss]
    if given.dstc2:
        rows = list(dstc2_rows(given.dstc2))
        runs[:0] = [("DSTC2", rows, ["--cost=turns", "--cost=repairs"]), ("DSTC2 with word error", rows, [])]
    if not runs or not all(rows for _, rows, _ in runs):
        parser.error("give --dstc2 or --uss, with dialogues in them")
    with tempfile.TemporaryDirectory() as scratch:
        for name, rows, options in runs:
            print(f"== {name}", flush=True)
            sheet = write_rows(rows, Path(scratch, "dialogues.csv"))
            subprocess.run(
                [Path(sys.executable).with_name("wayline"), "score", "paradise", sheet, *options], check=True
            )


if __name__ == "__main__":
    main()
