"""Trackfiles: a tracker's lists for every turn of every call."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, RootModel

from agent.dialogue.tracking.dialogues import follow
from agent.dialogue.tracking.tracker import Tracker
from agent.discourse.belief import Belief
from agent.errors import WaylineError
from agent.evaluation.dstc.acts import dialogue_of
from agent.evaluation.dstc.files import parse, parse_turns, read_json, write_json
from agent.evaluation.dstc.logs import Call, Score
from agent.evaluation.dstc.slots import JOINT, Scalar, slots_of
from agent.evaluation.dstc.truth import groups_of

_JOINT_LENGTH = 20


class Hypothesis(BaseModel):
    slots: dict[str, Scalar]
    score: Score


class Hypotheses(BaseModel):
    hyps: list[Hypothesis]


class TrackedTurn(RootModel[dict[str, Hypotheses]]):
    def of(self, group: str) -> list[Hypothesis]:
        return self.root[group].hyps if group in self.root else []


Tracks = Mapping[str, Sequence[TrackedTurn]]
"""By session id."""


class _Session(BaseModel):
    session: str = Field(alias="session-id")
    turns: list[Any]


class _Trackfile(BaseModel):
    wall_time_s: float = Field(0.0, alias="wall-time")
    sessions: list[Any]


def track(calls: Sequence[Call], tracker_for: Callable[[str], Tracker], top: int | None = None) -> Tracks:
    """`tracker_for` gives the tracker for a source of scores."""
    groups = groups_of(calls)
    trackers = {source: tracker_for(source) for source in {call.source for call in calls}}
    return {
        call.session: [_lists(belief, groups) for belief in follow(trackers[call.source], dialogue_of(call, top))]
        for call in calls
    }


def _lists(belief: Belief, groups: Sequence[str]) -> TrackedTurn:
    lists = {group: [({group: value}, p) for value, p in belief.ranked(group)] for group in groups}
    goals = belief.joint(_JOINT_LENGTH)
    # The format reads whatever a list lacks of 1 as the empty goal, so the tail that is cut must not go there.
    total = 1.0 if belief.goals else sum(p for _, p in goals)
    lists[JOINT] = [(goal, p / total) for goal, p in goals if goal]
    return TrackedTurn(
        {name: Hypotheses(hyps=[_hypothesis(*each) for each in listed]) for name, listed in lists.items()}
    )


def _hypothesis(goal: Mapping[str, str], p: float) -> Hypothesis:
    slots = {slot: part for group, value in goal.items() for slot, part in slots_of(group, value).items()}
    # Rounded down, so that no list sums past 1.
    return Hypothesis(slots=slots, score=int(p * 1e9 + 1e-3) / 1e9)


def write_trackfile(tracks: Tracks, dataset: str, wall_time_s: float, path: Path) -> None:
    sessions = [{"session-id": name, "turns": [turn.model_dump() for turn in turns]} for name, turns in tracks.items()]
    write_json({"dataset": dataset, "wall-time": wall_time_s, "sessions": sessions}, path)


def read_trackfile(path: Path) -> tuple[Tracks, float]:
    """The tracks, and the seconds that making them took."""
    file = parse(_Trackfile, read_json(path, "the trackfile"), str(path))
    tracks = {}
    for number, content in enumerate(file.sessions):
        name = content.get("session-id") if isinstance(content, dict) else None
        where = f"{path}, call {name or f'number {number}'}"
        session = parse(_Session, content, where)
        if session.session in tracks:
            raise WaylineError(f"{where}: the call appears twice")
        tracks[session.session] = parse_turns(TrackedTurn, session.turns, where)
    return tracks, file.wall_time_s
