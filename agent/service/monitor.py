"""The HTTP endpoints for supervisors, Prometheus and the dialplan."""

from collections.abc import Callable, Sequence

from fastapi import FastAPI, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from agent.service.metrics import Metrics
from telephony.audiosocket_server import AudioSocketServer


def monitor_app(
    problems: Callable[[], list[str]],
    metrics: Metrics,
    asterisk: AudioSocketServer | None = None,
    alarms: Callable[[], Sequence[str]] = tuple,
) -> FastAPI:
    """The handlers run on the loop that moves the audio, so an answer shows that it is alive."""
    app = FastAPI(openapi_url=None)

    @app.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        """200 even so: a restart would end the calls, and mend nothing."""
        return PlainTextResponse(f"degraded: {', '.join(raised)}\n" if (raised := alarms()) else "ok\n")

    @app.api_route("/ready", methods=["GET", "HEAD"])
    async def ready() -> Response:
        found = problems()
        return PlainTextResponse("\n".join(found or ["ok"]) + "\n", 503 if found else 200)

    @app.get("/metrics")
    async def measures() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    if asterisk:

        @app.get("/transfers/{call_id}")
        async def transfer(call_id: str) -> Response:
            return PlainTextResponse(asterisk.take_transfer(call_id))

        @app.get("/finished/{call_id}")
        async def finished(call_id: str) -> Response:
            return PlainTextResponse("yes" if asterisk.take_finished(call_id) else "")

    return app
