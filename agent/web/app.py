"""The web application: the travellers' page and the API."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from agent.runtime.settings.web import WebSettings
from agent.web.guard import Guard

STATIC = Path(__file__).parent / "static"


def create_app(settings: WebSettings) -> FastAPI:
    """Routers that are added to it are guarded too. Their pages may hold no inline script or style."""
    app = FastAPI(
        title="Wayline",
        version=version("wayline"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's pages for these load from a CDN
        redoc_url=None,
    )
    app.add_middleware(Guard, public_url=settings.public_url)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.exception_handler(RequestValidationError)
    async def refuse(request: Request, error: RequestValidationError) -> JSONResponse:
        """One line, like every other refusal. FastAPI's own echoes the input, which may not be valid JSON."""
        first = error.errors()[0]
        return JSONResponse({"detail": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 422)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
