"""Two runs side by side: folders of logs paired by call, or trn files paired by utterance."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agent.errors import WaylineError
from agent.evaluation.replay.differences import difference
from agent.evaluation.scores.answers import PENALTY, verdict_of
from agent.evaluation.scores.calls import measure_call
from agent.evaluation.scores.contrast import FEWEST_CALLS, Contrast, add_utterances
from agent.evaluation.scores.dialogues import logged_dialogue
from agent.evaluation.scores.kappa import agreement
from agent.evaluation.scores.labelled import NOT_COMPARABLE, PARTLY_REPLAYED, LabelledCall, Sources, with_labels
from agent.evaluation.scores.tracking import judge_joint
from agent.evaluation.scores.words import trn_utterances, utterance_of
from agent.turnlog.reader import LogReader, Session, read_session, session_folders
from agent.turnlog.records import TurnRecord


class Comparison:
    def __init__(self) -> None:
        self.contrasts = {
            "word_error": Contrast(),
            "utterance_error": Contrast(),
            "weighted_error": Contrast(),
            "joint_goal_accuracy": Contrast(higher_is_better=True),
            "completion": Contrast(higher_is_better=True),
            "goal_understood": Contrast(higher_is_better=True),
            "turns_per_call": Contrast(scale=1),
            "repairs_per_call": Contrast(scale=1),
            "satisfaction": Contrast(scale=1, higher_is_better=True),
        }
        self.paired = self.changed = 0
        """`changed` counts the pairs in which some reply differs, whether or not a measure shows it."""
        self.sources = Sources()
        self.missing: Counter[str] = Counter()

    def add(self, a: LabelledCall, b: LabelledCall) -> None:
        self.paired += 1
        is_replay = _identity(a.session) == _identity(b.session)
        if is_replay:
            # A replay's labels are a copy, which later labelling of the original does not reach.
            labels = next((each.labels for each in sorted((a, b), key=_is_replayed) if each.labels), None)
            a, b = LabelledCall(a.session, labels), LabelledCall(b.session, labels)
        self.sources.add(a)
        self.sources.add(LabelledCall(b.session, None) if is_replay else b)
        self.changed += any(
            one.reply != other.reply for one, other in zip(a.session.turns, b.session.turns, strict=False)
        )
        turns = list(_comparable_turns(a, b, is_replay))
        left = min(len(a.session.turns[1:]), len(b.session.turns[1:])) - len(turns)
        self.missing[NOT_COMPARABLE if is_replay else "turns after the two calls went different ways"] += left
        for in_a, in_b in turns:
            self._add_turn(a.name, a if a.labels else b, (a, in_a), (b, in_b))
        # A replay stops short at a masked turn.
        if a.is_whole and b.is_whole and not (is_replay and len(a.session.turns) != len(b.session.turns)):
            self._add_call(a, b, is_replay)
        else:
            self.missing[f"{PARTLY_REPLAYED}, in the measures of whole calls"] += 1

    def _add_turn(self, name: str, labelled: LabelledCall, *sides: tuple[LabelledCall, TurnRecord]) -> None:
        labels = labelled.of(sides[0][1])
        a, b = (utterance_of(LabelledCall(call.session, labelled.labels), record) for call, record in sides)
        if a and b:
            add_utterances(self.contrasts, [(name, a, b)])
        first, second = (verdict_of(record, labels) for _, record in sides)
        if first and second:
            self.contrasts["weighted_error"].add(name, PENALTY[first], PENALTY[second])
            self.contrasts["weighted_error"].rights.append((first == "true", second == "true"))
        if labels.goal is not None:
            rights = (judge_joint(record, labels.goal).top[1] for _, record in sides)
            self.contrasts["joint_goal_accuracy"].add_case(name, *rights)
        self.missing["turns with no labels"] += (labels.goal, labels.transcript, labels.minimal) == (None, None, None)

    def _add_call(self, a: LabelledCall, b: LabelledCall, is_replay: bool) -> None:
        first, second = measure_call(a.session), measure_call(b.session)
        self.contrasts["completion"].add_case(a.name, first.completed, second.completed)
        self.contrasts["turns_per_call"].add(a.name, first.turns, second.turns)
        self.contrasts["repairs_per_call"].add(a.name, len(first.repairs), len(second.repairs))
        one, other = logged_dialogue(a), logged_dialogue(b)
        if one.key and other.key:
            reached = (agreement((each.key, each.ended_with)) == 1 for each in (one, other))
            self.contrasts["goal_understood"].add_case(a.name, *reached)
        if not is_replay and one.satisfaction is not None and other.satisfaction is not None:
            self.contrasts["satisfaction"].add(a.name, one.satisfaction, other.satisfaction)

    def result(self, unit: str) -> dict[str, Any]:
        measures = {name: result for name, each in self.contrasts.items() if (result := each.result(unit))}
        return {
            "paired": self.paired,
            **({"changed": self.changed} if unit == "call" else {}),
            "unit": unit,
            "sources": self.sources.result(),
            "measures": measures,
            "missing": dict(+self.missing),
        }


def _identity(session: Session) -> str:
    return session.header.identity or session.folder.name


def _is_replayed(call: LabelledCall) -> bool:
    return call.session.header.replayed_from is not None


def _comparable_turns(a: LabelledCall, b: LabelledCall, is_replay: bool) -> Iterator[tuple[TurnRecord, TurnRecord]]:
    """A replay marks its own. Two separate calls are comparable until the caller or the system goes another way."""
    for number, (in_a, in_b) in enumerate(zip(a.session.turns, b.session.turns, strict=False)):
        if not is_replay:
            said = a.of(in_a).transcript, b.of(in_b).transcript
            if (in_a.heard != in_b.heard and not in_a.input.audio) if None in said else said[0] != said[1]:
                return
        if number and in_a.comparable and in_b.comparable:
            yield in_a, in_b
        following = next(iter(a.session.turns[number + 1 :]), None)
        if not is_replay and (found := difference(in_a, in_b, following, reheard=False)) and found.kind == "diverged":
            return


def compare_logs(logs_a: Path, logs_b: Path, reader: LogReader) -> dict[str, Any]:
    """A call pairs with its replay, or else with the call of the same session name, where that name is unique."""
    firsts, seconds = (
        [(each.folder, _identity(each), each.header.session) for each in reader.read(session_folders(logs))]
        for logs in (logs_a, logs_b)
    )
    uses = Counter(name for _, _, name in (*firsts, *seconds))
    by_identity = {identity: folder for folder, identity, _ in seconds}
    by_name = {name: folder for folder, _, name in seconds if uses[name] == 2}
    comparison = Comparison()
    for folder, identity, name in firsts:
        if other := by_identity.pop(identity, None) or by_name.pop(name, None):
            comparison.add(*(with_labels(read_session(each), reader) for each in (folder, other)))
    if not comparison.paired:
        raise WaylineError(f"no call in {logs_a} has a replay, or a session of the same name, in {logs_b}")
    comparison.missing["calls that only A has"] += len(firsts) - comparison.paired
    comparison.missing["calls that only B has"] += len(seconds) - comparison.paired
    return comparison.result("call")


def compare_trn(reference: Path, a: Path, b: Path) -> dict[str, Any]:
    """Speakers are resampled, or utterances where there are too few speakers."""
    comparison = Comparison()
    pairs = list(zip(*(trn_utterances(reference, each, comparison.missing) for each in (a, b)), strict=True))
    by_speaker = len({first.groups["speaker"] for first, _ in pairs}) >= FEWEST_CALLS
    units = ((first.groups["speaker"] if by_speaker else first.name, first, second) for first, second in pairs)
    add_utterances(comparison.contrasts, units)
    comparison.paired = len(pairs)
    return comparison.result("speaker" if by_speaker else "utterance")
