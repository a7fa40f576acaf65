"""Cross-validation by call: every call is tracked with parameters that were fitted without it."""

from collections.abc import Sequence
from functools import partial

from agent.dialogue.tracking.fitting import SIMULATED_CALLS, fit
from agent.dialogue.tracking.learned import LearnedTracker
from agent.evaluation.dstc.logs import Call
from agent.evaluation.dstc.trackfile import TrackedTurn, Tracks, track
from agent.evaluation.dstc.truth import labelled


def held_out_tracks(calls: Sequence[Call], folds: int, simulated: int = SIMULATED_CALLS) -> Tracks:
    dialogues = [labelled(call) for call in calls]
    tracks: dict[str, Sequence[TrackedTurn]] = {}
    for fold in range(folds):
        parameters = fit([each for number, each in enumerate(dialogues) if number % folds != fold], None, simulated)
        tracks.update(track(calls[fold::folds], partial(LearnedTracker, parameters)))
    return tracks
