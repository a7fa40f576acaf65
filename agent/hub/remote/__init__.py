"""The recognizer and the voice as workers on other machines, reached over NATS."""

from importlib.util import find_spec

from agent.errors import WaylineError

if not find_spec("nats"):
    raise WaylineError(
        "workers on other machines need the `nats` extra. Install it with `pip install 'wayline[nats]'`, "
        "or in a checkout with `.venv/bin/pip install -e '.[nats]'`."
    )
