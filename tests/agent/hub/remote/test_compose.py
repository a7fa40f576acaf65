"""No test has Docker, but what the compose file tells Wayline can be checked."""

import re
from pathlib import Path

import yaml

from agent.hub.remote.link import Link
from agent.runtime.config import load_config
from telephony.addresses import is_among

DEPLOY = Path(__file__).parents[4] / "deploy"
VARIABLES = {"ADDRESS": "192.0.2.10", "TRUNK": "198.51.100.0/24", "POSTGRES_PASSWORD": "one", "NATS_PASSWORD": "two"}


def test_the_settings_load_and_kamailio_knows_every_front_end(monkeypatch):
    text = re.sub(r"\$\{(\w+):\?\}", lambda found: VARIABLES[found[1]], (DEPLOY / "compose.yaml").read_text())
    compose, front_ends = yaml.safe_load(text), []
    services = compose["services"]
    for service in (each for each in services.values() if "WAYLINE_NATS" in each.get("environment", ())):
        with monkeypatch.context() as patch:
            for name, value in service["environment"].items():
                patch.setenv(name, value)
            config = load_config(None)
        assert Link(config.nats).address == "nats://" + services["nats"]["ports"][0].rpartition(":")[0]
        if config.sip.listen:
            assert int(service["stop_grace_period"].removesuffix("s")) > config.serve.drain_s
            assert is_among(VARIABLES["ADDRESS"], config.peers_of("sip"))
            front_ends.append(config)
    one, two = front_ends
    assert compose["configs"]["front-ends"]["content"] == f"1 sip:{one.sip.listen}\n1 sip:{two.sip.listen}\n"
    assert one.sip.rtp_ports[1] < two.sip.rtp_ports[0] and one.serve.monitor != two.serve.monitor
    locked = (DEPLOY / "requirements-dev.txt").read_text()
    assert all(f"\n{name}==" in locked for name in services["worker"]["build"]["args"]["EXTRAS"].split())
