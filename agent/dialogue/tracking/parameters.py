"""The learned tracker's fitted numbers, and the JSON file that holds them."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, FiniteFloat

from agent.dialogue.tracking.features import HEARING_FEATURES, HISTORY_FEATURES
from agent.discourse.network import Network
from agent.errors import WaylineError, explain
from agent.files import write_output

SHIPPED = Path(__file__).with_name("parameters.json")
_DECIMALS = 5


@dataclass(frozen=True)
class Parameters:
    hearing: Mapping[str, Network]
    """By source: from its scores for one turn to probabilities."""
    history: Network
    """For every source: from the rule update to the belief."""
    fitted_to: tuple[str, ...] = ()
    """The data, with its credit."""

    def digest(self) -> str:
        return hashlib.sha256(_stored(self).model_dump_json(exclude={"fitted_to"}).encode()).hexdigest()[:12]


class _StoredNetwork(BaseModel):
    model_config = ConfigDict(extra="forbid")

    features: dict[str, list[FiniteFloat]]
    """Each feature's linear weight, then its weight into each unit."""
    bias: list[FiniteFloat]
    output: list[FiniteFloat]

    @classmethod
    def of(cls, network: Network, names: Sequence[str]) -> "_StoredNetwork":
        rows = np.column_stack([network.linear, network.hidden]).round(_DECIMALS).tolist()
        bias, output = network.bias.round(_DECIMALS).tolist(), network.output.round(_DECIMALS).tolist()
        return cls(features=dict(zip(names, rows, strict=True)), bias=bias, output=output)

    def network(self, names: Sequence[str]) -> Network:
        if odd := sorted(self.features.keys() ^ set(names)):
            raise ValueError(f"its features differ from this Wayline's ({odd[0]}); refit with `wayline train tracker`")
        if {len(row) - 1 for row in self.features.values()} | {len(self.bias)} != {len(self.output)}:
            raise ValueError("its rows of weights differ in length")
        rows = np.array([self.features[name] for name in names])
        return Network(rows[:, 0], rows[:, 1:], np.array(self.bias), np.array(self.output))


class _StoredParameters(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    fitted_to: tuple[str, ...]
    hearing: dict[str, _StoredNetwork]
    history: _StoredNetwork


def read_parameters(path: Path) -> Parameters:
    try:
        stored = _StoredParameters.model_validate_json(path.read_text(encoding="utf-8-sig"))
        hearing = {source: each.network(HEARING_FEATURES) for source, each in stored.hearing.items()}
        return Parameters(hearing, stored.history.network(HISTORY_FEATURES), stored.fitted_to)
    except (OSError, ValueError) as error:
        raise WaylineError(f"cannot use {path} as tracker parameters: {explain(error)}") from error


def write_parameters(parameters: Parameters, path: Path) -> None:
    lines = _stored(parameters).model_dump_json().replace('],"', '],\n"')
    write_output(path, lines + "\n")


def _stored(parameters: Parameters) -> _StoredParameters:
    return _StoredParameters(
        format=1,
        fitted_to=parameters.fitted_to,
        hearing={source: _StoredNetwork.of(each, HEARING_FEATURES) for source, each in parameters.hearing.items()},
        history=_StoredNetwork.of(parameters.history, HISTORY_FEATURES),
    )
