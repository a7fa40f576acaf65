"""The caller's own call backs: reading them out, and cancelling them."""

from datetime import date
from typing import Any

from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Row
from agent.discourse.acts import Act
from agent.discourse.state import Message
from domains.callback.frame import CallbackFrame
from domains.callback.sources import named

_MOST_SPOKEN = 3


def read_out(frame: CallbackFrame) -> Move:
    watches = _mine(frame)
    frame.start_afresh()
    frame.memory.listed = watches
    frame.turn.answer = list(map(_as_row, watches))
    frame.turn.say("list", watches=watches[:_MOST_SPOKEN], count=len(watches), reach=frame.desk.reach)
    frame.turn.ask("after_list" if watches else "anything_else")
    return Move.STOP


def picks_one_to_cancel(frame: CallbackFrame) -> bool:
    is_choosing = any(act.slot == "watch" for act in frame.turn.before.asked) or frame.turn.was_offered("cancel")
    return is_choosing and bool(frame.asks("cancel") or frame.heard("watch") or frame.heard("kind"))


def offer_to_cancel(frame: CallbackFrame) -> Move:
    turn, watches = frame.turn, _mine(frame)
    if not watches:
        return read_out(frame)
    which, kind, listed = frame.heard("watch") or "", frame.heard("kind"), frame.memory.listed or watches
    if which.startswith("#"):
        place = len(listed[:_MOST_SPOKEN]) if which == "#last" else int(which[1:])
        which = str(listed[place - 1]["id"]) if place <= len(listed) else ""
    meant = [w for w in watches if str(w["id"]) == which] or [w for w in watches if kind in (None, w["kind"])]
    frame.start_afresh()
    if not meant:
        turn.say("none_of_that_kind", kind=kind)
        return read_out(frame)
    if len(meant) == 1 or which == "all":
        frame.memory.listed = meant
        turn.ask("offer_to_cancel", [Act("offer", value="cancel")], watches=meant)
    else:
        frame.memory.listed = meant = meant[:_MOST_SPOKEN]
        turn.ask("which_to_cancel", [Act("choose", "watch", str(w["id"])) for w in meant], watches=meant)
    return Move.STOP


def agrees_to_cancel(frame: CallbackFrame) -> bool:
    """Saying "cancel it" again is a yes."""
    says_it_again = frame.turn.was_offered("cancel") and frame.asks("cancel") and not frame.has_news
    return frame.agrees_to("cancel") or says_it_again


def cancel(frame: CallbackFrame) -> Move:
    turn, listed = frame.turn, frame.memory.listed
    ids = frame.desk.cancel([watch["id"] for watch in listed])
    if ids:
        turn.done = Message("callback.was_cancelled", {"ids": ids})
    return frame.leave("cancelled", count=len(ids))


def keeps_them(frame: CallbackFrame) -> bool:
    was_choosing = any(act.slot == "watch" for act in frame.turn.before.asked)
    return frame.declines("cancel") or (was_choosing and frame.turn.said("negate"))


def with_days(name: dict[str, Any], today: date) -> dict[str, Any]:
    return name | {"days": (date.fromisoformat(name["date"]) - today).days}


def _as_row(watch: dict[str, Any]) -> Row:
    name = watch["name"]
    return {
        "watch_id": watch["id"],
        watch["kind"]: name.get("name") or name["route"],
        "call_on": ", ".join(watch["events"]),
        "minutes_before": watch["lead_min"],
        "date": name["date"],
        "departs": name["clock"],
        "status": "trial" if watch["is_trial"] else "pending",
    }


def _mine(frame: CallbackFrame) -> list[dict[str, Any]]:
    today = next(iter(frame.sources.values())).local(frame.turn.now).date()
    return [watch | {"name": with_days(_name_now(frame, watch), today)} for watch in frame.desk.mine()]


def _name_now(frame: CallbackFrame, watch: dict[str, Any]) -> dict[str, Any]:
    """A new timetable may have moved the bus."""
    source, subject = frame.sources.get(watch["kind"]), watch.get("subject")
    reading = source.read(subject, frame.turn.now) if source and subject else None
    return named(watch["kind"], reading.spoken) if reading and reading.spoken.get("is_moved") else dict(watch["name"])


LIST = Question("list", answer=read_out)
CANCEL = Question("cancel", answer=offer_to_cancel)
