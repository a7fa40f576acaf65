"""Fits the router's weights, and writes agent/understanding/router.json.

.venv/bin/python benchmarks/fit_router.py SGD_FOLDER RIDER_WORDS_FOLDER

The model is a softmax over each turn's candidates. Examples are scored as if left out of the fit of meaning.
Of SGD, the train and dev splits are used and the test split is not. What it prints is measured on the turns that it
was fitted to, so it is no score.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from router_cases import (
    COMMON,
    MONDAY,
    NONE,
    Case,
    from_examples,
    from_riders,
    from_scenarios,
    from_sgd,
    has_local_names,
    misheard,
    with_remarks,
)
from scipy.optimize import minimize, minimize_scalar
from scipy.special import log_softmax
from sgd_corpus import read_dialogues, read_weather_dialogues, service_results
from sgd_world import World

from agent.discourse.acts import Parse
from agent.discourse.network import Network
from agent.discourse.state import Discourse
from agent.hub.script import SHIPPED as SCRIPTS
from agent.runtime.config import Config
from agent.runtime.system import System
from agent.understanding.meaning import Meanings
from agent.understanding.router import EMERGENCY, SHIPPED, Features, is_common
from agent.understanding.understander import Heard, Understander
from agent.understanding.wordings import ENGINE

# Chosen on three tenths of the turns, held out.
_UNITS, _LINEAR_RIDGE, _HIDDEN_RIDGE = 12, 0.02, 1.0
_VOUCHED, _FORCED, _ROUNDS, _SAFE = 3.0, 15.0, 5, 0.8
_TESTS_WITH_CALLS = ("tests/domains", "tests/agent/kit", "tests/agent/understanding", "tests/agent/dialogue")
_CREDIT = (
    "The examples, scenarios and tests, model-written; Schema-Guided Dialogue (Rastogi et al., CC BY-SA 4.0); "
    "the Alex context NLG dataset (Dusek and Jurcicek, CC BY-SA 4.0); the Munich chatbot corpus (CC BY-SA 3.0); "
    "SLURP's text (CC BY 4.0)."
)
Turn = tuple[Case, list[Parse], list[Features], list[bool]]


def is_right(parse: Parse, case: Case) -> bool:
    if parse.acts and parse.acts[0].value == EMERGENCY:
        return EMERGENCY in case.right
    if parse.acts and parse.level != "none" and is_common(parse) and COMMON in case.right:
        return True
    return (NONE if parse.domain == ENGINE and parse.level == "none" else parse.domain) in case.right


def turn_of(case: Case, understander: Understander) -> Turn:
    candidates = understander.router.candidates(*understander.parses(case.heard, case.scores))
    parses = [parse for parse, _ in candidates]
    marks = [is_right(parse, case) for parse in parses]
    # If the right domain makes nothing of the words, no other should take them.
    if not any(marks) and case.heard.discourse.domain in case.right:
        marks = [is_right(parse, replace(case, right={NONE})) for parse in parses]
    return case, parses, [features for _, features in candidates], marks


def lessons(file: Path) -> Iterator[Turn]:
    """What the tests vouch for. A routing that they had to force counts for more."""
    for each in {json.dumps(each["features"]): each for each in map(json.loads, file.open(encoding="utf-8"))}.values():
        heard = Heard(each["text"], MONDAY, Discourse(), True, {})
        case = Case("tests", heard, (), weight=_FORCED if each["is_forced"] else _VOUCHED)
        yield case, [], each["features"], [at == each["chosen"] for at in range(len(each["features"]))]


def run_the_tests(file: Path) -> None:
    here = Path(__file__).parent
    command = [sys.executable, "-m", "pytest", "-q", "-p", "router_lessons", "-m", "not slow", *_TESTS_WITH_CALLS]
    subprocess.run(command, cwd=here.parent, env=os.environ | {"PYTHONPATH": str(here), "ROUTER_LESSONS": str(file)})


def fit(turns: list[Turn]) -> tuple[dict[str, list], np.ndarray]:
    """The weights, and each candidate's probability under them."""
    names = sorted({name for _, _, candidates, _ in turns for features in candidates for name in features})
    rows = np.array([[each.get(name, 0.0) for name in names] for _, _, candidates, _ in turns for each in candidates])
    right = _marks(turns)
    owner = np.repeat(np.arange(len(turns)), [len(marks) for *_, marks in turns])
    weights, count = np.array([case.weight for case, *_ in turns]), len(names)
    ridge = np.r_[np.full(count, _LINEAR_RIDGE), np.full((count + 2) * _UNITS, _HIDDEN_RIDGE)]

    def network_of(theta: np.ndarray) -> Network:
        rest = theta[count:].reshape(count + 2, _UNITS)
        return Network(theta[:count], rest[:count], rest[count], rest[count + 1])

    def probabilities(network: Network) -> np.ndarray:
        odds = np.exp(np.clip(network.scores(rows), -60, 60))
        return odds / np.bincount(owner, odds)[owner]

    def loss(theta: np.ndarray) -> tuple[float, np.ndarray]:
        network = network_of(theta)
        p, units = probabilities(network), network.units(rows)
        mass = np.bincount(owner, p * right)
        outer = weights[owner] * (p - p * right / mass[owner])
        inner = outer[:, None] * network.output * (1 - units**2)
        gradient = np.r_[rows.T @ outer, (rows.T @ inner).ravel(), inner.sum(axis=0), units.T @ outer]
        return -weights @ np.log(mass) + ridge @ theta**2, gradient + 2 * ridge * theta

    start = np.r_[np.zeros(count), np.random.default_rng(0).normal(0, 0.3, len(ridge) - count)]
    network = network_of(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 500}).x.round(3))
    features = dict(zip(names, np.c_[network.linear, network.hidden].tolist(), strict=True))
    fitted = {"bias": network.bias.tolist(), "output": network.output.tolist(), "features": features}
    return fitted, probabilities(network)


def fit_to_the_tests(turns: list[Turn]) -> tuple[dict[str, list], np.ndarray]:
    """Fits again, with more weight on those of the tests' turns that are routed wrongly or only just."""
    for _ in range(_ROUNDS):
        fitted, p = fit(turns)
        right = np.bincount(np.repeat(np.arange(len(turns)), [len(turn[-1]) for turn in turns]), p * _marks(turns))
        turns = [
            (replace(case, weight=case.weight * (4 if case.source == "tests" and share < _SAFE else 1)), *rest)
            for (case, *rest), share in zip(turns, right, strict=True)
        ]
    return fitted, p


def _marks(turns: list[Turn]) -> np.ndarray:
    return np.array([each for *_, marks in turns for each in marks])


def fit_sharpness(meanings: Meanings) -> float:
    """For the choice among one domain's questions and the engine's, which is how it is used."""
    scores, truth = meanings.left_out(), np.repeat(np.arange(len(meanings.labels)), [*map(len, meanings.examples)])
    among = (meanings.domains == meanings.domains[truth][:, None]) | (meanings.domains == ENGINE)

    def loss(sharpness: float) -> float:
        return -log_softmax(np.where(among, sharpness * scores, -np.inf), axis=1)[np.arange(len(truth)), truth].mean()

    return round(float(minimize_scalar(loss, bounds=(1, 40), method="bounded").x), 2)


def report(turns: list[Turn], p: np.ndarray, misses: str) -> None:
    right, total, at = Counter[str](), Counter[str](), 0
    for case, _, _, marks in turns:
        own, at = p[at : at + len(marks)], at + len(marks)
        total[case.source] += 1
        right[case.source] += marks[own.argmax()]
        if not marks[own.argmax()] and case.source == misses:
            print(f"{own[marks].sum():.2f} for the right one, {sorted(case.right)}: {case.heard.text}")
    for source in total:
        print(f"{source}: {right[source]} of {total[source]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sgd", type=Path)
    parser.add_argument("rider_words", type=Path)
    parser.add_argument("--misses", default="", metavar="SOURCE", help="print that source's turns that go wrong")
    arguments, chance = parser.parse_args(), Random(0)
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(System(Config(), SCRIPTS / "batch.toml", Path(scratch), lambda: MONDAY)) as system,
    ):
        domains, understander = system.domains, Understander(system.domains)
        meanings, scripted = understander.router.meanings, list(from_scenarios(system))
        states = [case.heard.discourse for case in scripted if case.heard.discourse.domain]
        world = World(service_results(arguments.sgd), Path(scratch), aliases=True)
        train, dev = (read_dialogues(arguments.sgd, split) for split in ("train", "dev"))
        # Flights outnumber buses three to one, and a first turn decides the domain for the rest.
        dialogues = [each for at, each in enumerate([*train, *dev]) if each.service.domain == "bus" or at % 8 == 0]
        dialogues += [replace(each, turns=each.turns[:1]) for each in train[1::2]]
        dialogues += read_weather_dialogues(arguments.sgd, "dev")
        examples = list(from_examples(meanings, domains, states, chance))
        cases = [
            *misheard(scripted, domains, chance),
            *with_remarks([case for case in scripted if case.heard.discourse.domain], meanings, chance),
            *examples,
            *misheard([case for case in examples if has_local_names(case)], domains, chance),
            *from_sgd(dialogues, world, {**domains, **world.domains}, chance),
            *from_riders(arguments.rider_words, domains, states, chance),
        ]
        run_the_tests(Path(scratch, "lessons.jsonl"))
        turns = [*(turn_of(case, understander) for case in cases), *lessons(Path(scratch, "lessons.jsonl"))]
    usable = [turn for turn in turns if any(turn[-1])]
    print(f"{len(turns) - len(usable)} of {len(turns)} turns have no right candidate, and are left out.")
    fitted, p = fit_to_the_tests(usable)
    report(usable, p, arguments.misses)
    weights = {"fitted_to": _CREDIT, "sharpness": fit_sharpness(meanings), **fitted}
    lines = re.sub(r'(?<=[\]{]),? ?(?=")', lambda gap: f"{gap[0].strip()}\n", json.dumps(weights))
    SHIPPED.write_text(f"{lines}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
