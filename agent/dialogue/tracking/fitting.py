"""Fitting the learned tracker's networks to labelled dialogues, by maximum likelihood."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize

from agent.dialogue.tracking.dialogues import LabelledDialogue, follow
from agent.dialogue.tracking.features import HEARING_FEATURES, HISTORY_FEATURES
from agent.dialogue.tracking.learned import LearnedTracker, hearing_choices
from agent.dialogue.tracking.parameters import Parameters
from agent.dialogue.tracking.simulation import simulate
from agent.discourse.network import NONE_OF_THESE, Array, Choice, Network

SIMULATED_CALLS = 300
_HEARING_UNITS = 8
_HISTORY_UNITS = 16
# The pull towards the starting weights, against the summed loss: a few calls move the tracker only a little.
_RIDGE = 2.0
_ITERATIONS = 80
# The history network's input is its own last output, so examples are collected anew as it changes.
_ROUNDS = 2


@dataclass(frozen=True)
class _Example:
    choice: Choice
    right: tuple[bool, ...]


def fit(
    calls: Sequence[LabelledDialogue], start: Parameters | None = None, simulated: int = SIMULATED_CALLS
) -> Parameters:
    """The same calls always give the same parameters. With no `start`, fitting begins from the rule tracker."""
    start = start or Parameters({}, _neutral(len(HISTORY_FEATURES), _HISTORY_UNITS))
    hearing = dict(start.hearing)
    for source in sorted({call.dialogue.source for call in calls}):
        examples = [each for call in calls if call.dialogue.source == source for each in _hearing_examples(call)]
        anchor = hearing.get(source) or _neutral(len(HEARING_FEATURES), _HEARING_UNITS)
        hearing[source] = _fitted(examples, anchor, anchor)
    parameters = replace(start, hearing=hearing)
    # Simulated scores are calibrated already, so no hearing network touches them.
    groups = [(calls, hearing), (simulate(simulated), {})]
    for _ in range(_ROUNDS):
        examples = [
            example
            for group, networks in groups
            for call in group
            for example in _history_examples(call, networks, parameters.history)
        ]
        parameters = replace(parameters, history=_fitted(examples, parameters.history, start.history))
    return parameters


def _hearing_examples(call: LabelledDialogue) -> Iterator[_Example]:
    for exchange, truth in zip(call.dialogue.exchanges, call.truths, strict=True):
        if truth is not None:
            for slot, choice in hearing_choices(exchange.asked, exchange.heard, call.dialogue.source):
                yield from _example(choice, truth.get(slot, ()))


def _history_examples(call: LabelledDialogue, hearing: Mapping[str, Network], history: Network) -> Iterator[_Example]:
    choices: dict[str, Choice] = {}
    tracker = LearnedTracker(Parameters(hearing, history), call.dialogue.source, choices.__setitem__)
    for _, exchange, truth in zip(follow(tracker, call.dialogue), call.dialogue.exchanges, call.truths, strict=True):
        for slot, choice in choices.items():
            if truth is not None and slot not in exchange.imposed:
                # The challenge counts an abandoned goal as still right. A live caller does not.
                yield from _example(choice, truth.get(slot, ())[-1:])
        choices.clear()


def _example(choice: Choice, true_values: Sequence[str]) -> Iterator[_Example]:
    """Nothing, if no weights could change how right the choice is."""
    wanted = [option for option in choice.options if option in true_values] or [NONE_OF_THESE]
    right = tuple(option in wanted for option in choice.options)
    if any(right) and not all(right):
        yield _Example(choice, right)


def _neutral(features: int, units: int) -> Network:
    hidden = np.random.default_rng(0).normal(0, 1 / np.sqrt(features), (features, units))
    return Network(np.zeros(features), hidden, np.zeros(units), np.zeros(units))


def _fitted(examples: Sequence[_Example], start: Network, anchor: Network) -> Network:
    if not examples:
        return start
    features = np.concatenate([example.choice.features for example in examples])
    offsets = np.log(np.concatenate([example.choice.start for example in examples]))
    right = np.concatenate([example.right for example in examples])
    sizes = np.array([len(example.right) for example in examples])
    firsts, centre = np.cumsum(sizes) - sizes, _flat(anchor)

    def log_total(scores: Array) -> Array:
        totals: Array = np.logaddexp.reduceat(scores, firsts)
        return totals

    def loss_and_gradient(weights: Array) -> tuple[float, Array]:
        network = _shaped(weights, start)
        units = network.units(features)
        scores = offsets + features @ network.linear + units @ network.output
        right_scores = np.where(right, scores, -np.inf)
        of_all, of_right = log_total(scores), log_total(right_scores)
        slope = np.exp(scores - of_all.repeat(sizes)) - np.exp(right_scores - of_right.repeat(sizes))
        unit_slope = np.outer(slope, network.output) * (1 - units**2)
        gradient = Network(slope @ features, features.T @ unit_slope, unit_slope.sum(axis=0), slope @ units)
        drift = weights - centre
        return float((of_all - of_right).sum() + _RIDGE / 2 * drift @ drift), _flat(gradient) + _RIDGE * drift

    result = minimize(loss_and_gradient, _flat(start), jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS})
    return _shaped(result.x, start)


def _flat(network: Network) -> Array:
    return np.concatenate([network.linear, network.hidden.ravel(), network.bias, network.output])


def _shaped(weights: Array, like: Network) -> Network:
    linear, hidden, bias, output = np.split(weights, np.cumsum([like.linear.size, like.hidden.size, like.bias.size]))
    return Network(linear, hidden.reshape(like.hidden.shape), bias, output)
