from pathlib import Path

import pytest

import domains
from agent.evaluation.scenarios import read_scenarios, run_scenario

SCENARIOS = [
    pytest.param(scenario, id=f"{path.parts[-3]}: {scenario.name}")
    for path in sorted(Path(domains.__file__).parent.glob("*/scenarios/*.yaml"))
    for scenario in read_scenarios(path)
]
SCENARIOS += [
    pytest.param(scenario, id=f"English: {scenario.name}")
    for scenario in read_scenarios(Path(__file__).with_name("english_wordings.yaml"))
]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(sample_system, scenario):
    faults = run_scenario(sample_system, scenario)
    assert not faults, "\n".join(faults)
