"""Takes SIP calls."""

from collections.abc import Callable

from telephony.line import IncomingLine, LineError
from telephony.sip.settings import SipSettings


class SipServer:
    """A `LineServer` for direct calls and for one trunk."""

    def __init__(self, settings: SipSettings, most_calls: int, dead_after_s: float) -> None:
        self._settings, self._most_calls, self._dead_after_s = settings, most_calls, dead_after_s

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        raise LineError("SIP is not built yet")

    def problem(self) -> str | None:
        return None

    async def stop_accepting(self) -> None:
        pass

    async def close(self) -> None:
        pass
