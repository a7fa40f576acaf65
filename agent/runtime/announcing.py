"""Setting the agency's name, its greeting or a bulletin, for the command line and the console."""

from datetime import datetime

from sqlalchemy import Engine

from db import answers
from db.zones import home_zone, in_zone


def announce(engine: Engine, kind: answers.Kind, texts: answers.Texts, until: datetime | None, now: datetime) -> str:
    """With no text, it is withdrawn. An `until` with no offset is local to the data. Says what was done."""
    if not any(text.strip() for text in texts.values()):
        answers.announce(engine, kind, {})
        return f"The {kind} is withdrawn."
    if (kind == "bulletin") != bool(until):
        raise answers.InvalidError(f"a {kind} {'has no' if until else 'needs an'} end time")
    zone = home_zone(engine)
    if until and (until := in_zone(until, zone)) <= in_zone(now, zone):
        raise answers.InvalidError(f"the end time, {until:%Y-%m-%d %H:%M %Z}, has passed")
    answers.announce(engine, kind, texts, until)
    return f"Callers hear the {kind} from now {f'until {until:%A %Y-%m-%d %H:%M %Z}' if until else 'on'}."
