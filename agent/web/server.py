"""The web as one more kind of line on the switchboard."""

from collections.abc import Callable
from concurrent.futures import Executor

from agent.runtime.system import System
from agent.web.app import create_app
from agent.web.console.app import Console
from agent.web.routes import api_router
from agent.web.visits import Visits
from telephony.http import HttpListener
from telephony.line import IncomingLine


class WebServer:
    """A `LineServer`. More routers may be added to `app` until it is started."""

    def __init__(self, system: System, pool: Executor) -> None:
        settings = system.config.web
        assert settings.listen
        self.app = create_app(settings)
        self._visits = Visits(system)
        self.app.include_router(api_router(system, self._visits))
        self.console = Console(system, self.app)
        self._listener = HttpListener(self.app, settings.listen)

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        self._visits.accept = accept
        self.console.start()
        return f"http://{self._listener.start()}"

    def problem(self) -> str | None:
        return None

    async def stop_accepting(self) -> None:
        self._visits.stop()

    async def close(self) -> None:
        await self.console.chores.close()
        await self._listener.close()
