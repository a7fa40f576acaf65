"""The recognizer and the voice as workers on other machines, reached over NATS."""

from importlib.util import find_spec

from agent.errors import WaylineError
from agent.extras import needs

if not find_spec("nats"):
    raise WaylineError(needs("nats"))
