from pathlib import Path

import pytest

import domains
from agent.evaluation.scenarios import read_scenarios
from agent.evaluation.translated import is_left_out, read_phrases, run_translated

CASES = [
    pytest.param(folder.name, scenario, phrases, id=f"{folder.name} {folder.parts[-3]}: {scenario.name}")
    for folder in sorted(Path(domains.__file__).parent.glob("*/scenarios/*/"))
    for phrases in [read_phrases(folder.parents[1], folder.name)]
    for path in sorted(folder.parent.glob("*.yaml"))
    for scenario in read_scenarios(path)
    if not is_left_out(scenario, phrases)
]


@pytest.mark.parametrize(("code", "scenario", "phrases"), CASES)
def test_scenario(sample_system_in, code, scenario, phrases):
    faults = run_translated(sample_system_in(code), scenario, phrases)
    assert not faults, "\n".join(faults)
