"""How the line did over a range of days, and how long its data will last."""

import asyncio
from collections import Counter

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from agent.runtime.system import System
from agent.turnlog.index import CallIndex, CallSearch, Days
from agent.turnlog.records import SIMULATED
from agent.web.console.calls import filled_in
from agent.web.console.chores import Chores
from agent.web.console.pages import page, zone_name

# The report is one file, with its style and sound inside it. It runs no script.
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; media-src data:; frame-ancestors 'none'"


def figures_router(system: System, index: CallIndex, chores: Chores) -> APIRouter:
    router = APIRouter()

    @router.get("/figures")
    async def figures(request: Request) -> Response:
        days = _days(request)
        chores.keep_up()
        rows, totals = await asyncio.to_thread(index.by_day, days), Counter[str]()
        for row in rows:
            totals.update({name: value for name, value in dict(row).items() if name != "day"})
        simulated, _ = await asyncio.to_thread(index.find, CallSearch(**days.model_dump(), line=SIMULATED))
        return page(
            request, "figures", days=days, rows=rows, totals=totals, simulated=simulated, zone=zone_name(system)
        )

    @router.get("/figures/report")
    async def report(request: Request) -> Response:
        days = _days(request)
        if not await asyncio.to_thread(index.by_day, days):
            raise HTTPException(404, "No call was logged on those days.")
        return HTMLResponse(await chores.report(days), headers={"Content-Security-Policy": _REPORT_POLICY})

    @router.get("/feeds")
    def feeds(request: Request) -> Response:
        now, domains = system.local_now(), system.hub.refresh().domains
        findings = [finding for domain in domains.values() for finding in domain.findings(now)]
        findings.sort(key=lambda each: not each.remedy)
        return page(request, "feeds", today=now.date(), zone=zone_name(system), findings=findings)

    return router


def _days(request: Request) -> Days:
    days = Days.model_validate(filled_in(request))
    if days.since and days.until and days.since > days.until:
        raise HTTPException(422, "The first day comes after the last.")
    return days
