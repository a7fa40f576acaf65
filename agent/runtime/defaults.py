"""The clock and the log folder that a System has unless it is given others."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

if TYPE_CHECKING:
    from agent.runtime.config import Config


def system_clock() -> datetime:
    return datetime.now().astimezone()


def logs_folder(config: "Config") -> Path:
    """`logs/` in a checkout; in an installed copy, the user's data folder."""
    checkout = Path(__file__).parents[2]
    return config.logs or (checkout if (checkout / "run").is_file() else user_data_path("wayline")) / "logs"
