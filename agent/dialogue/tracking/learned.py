"""The learned tracker: a source's scores become probabilities, and a network corrects the rule update."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from agent.dialogue.tracking.evidence import Evidence, evidence_by_slot
from agent.dialogue.tracking.features import hearing_choice, history_choice
from agent.dialogue.tracking.parameters import Parameters
from agent.dialogue.tracking.rules import revised, tidied
from agent.dialogue.tracking.tracker import OWN_SOURCE
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.belief import NO_TRACE, Belief, Distribution, Trace
from agent.discourse.network import Choice

# Our gatherer is certain only of what was typed. Another source's 1 or 0 is still a recognizer's guess.
_FOREIGN_TRUST = 0.99
_FOREIGN_FLOOR = 1e-4
_WORTH_A_TRACE = 0.01


@dataclass(frozen=True)
class LearnedTracker:
    parameters: Parameters
    source: str = OWN_SOURCE
    observe: Callable[[str, Choice], None] = lambda slot, choice: None
    """Shown each choice that the history network makes, so that fitting sees just what tracking does."""

    @cached_property
    def version(self) -> str:
        return f"learned-{self.parameters.digest()}"

    def update(self, belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> Belief:
        heard = self._calibrated(asked, heard)
        for slot in sorted(belief.slots.keys() - belief.traces.keys()):
            # A turn manager built this slot itself.
            belief = belief.with_slot(slot, belief.slots[slot])
        after = belief
        for slot, evidence in evidence_by_slot(belief, asked, heard).items():
            values, denied = revised(belief.slots.get(slot, {}), belief.denied.get(slot, ()), evidence)
            # Our own question, left unanswered, is no news. An echo that is left unopposed is.
            is_news = evidence != Evidence() or mass(asked, "echo", slot=slot)
            # With no history to weigh, calibrated evidence is already the answer.
            if is_news and slot in belief.traces:
                choice = history_choice(slot, values, belief, evidence, asked, heard)
                self.observe(slot, choice)
                values = self.parameters.history.reweigh(choice)
            values = tidied(values, denied)
            after = after.tracked(slot, values, denied, _traces(slot, values, belief, evidence, asked))
        return after

    def _calibrated(self, asked: Sequence[Act], heard: Sequence[Act]) -> list[Act]:
        """A source that has no network of its own is taken at its word."""
        trusted = _trusted(heard, self.source)
        network = self.parameters.hearing.get(self.source)
        if network is None:
            return trusted
        acts = [act for act in trusted if act.type != "inform"]
        for slot, choice in hearing_choices(asked, heard, self.source):
            values = network.reweigh(choice)
            room = max(0.0, 1 - mass(trusted, "unknown", slot=slot))
            scale = room / total if (total := sum(values.values())) > room else 1.0
            acts += [Act("inform", slot, value, p * scale) for value, p in values.items()]
        return acts


def hearing_choices(asked: Sequence[Act], heard: Sequence[Act], source: str) -> Iterator[tuple[str, Choice]]:
    heard = _trusted(heard, source)
    for slot, evidence in evidence_by_slot(Belief(), (), of_type(heard, "inform")).items():
        yield slot, hearing_choice(slot, evidence.said, asked, heard)


def _trusted(heard: Sequence[Act], source: str) -> list[Act]:
    if source == OWN_SOURCE:
        return list(heard)
    return [replace(act, p=max(_FOREIGN_FLOOR, act.p * _FOREIGN_TRUST)) for act in heard]


def _traces(
    slot: str, values: Distribution, belief: Belief, evidence: Evidence, asked: Sequence[Act]
) -> dict[str, Trace]:
    """Kept for the values that are still believed or were denied, so that history stays small."""
    before = belief.traces.get(slot, {})
    echoed = {act.value for act in asked if act.type == "echo" and act.slot == slot}
    traces = {}
    for value in dict.fromkeys([*values, *before, *evidence.denied]):
        old, said, denied = before.get(value, NO_TRACE), evidence.said.get(value, 0.0), evidence.denied.get(value, 0.0)
        unopposed = 1 - denied if value in echoed else 0.0
        if value in values or old.denied + denied > 0.5:
            traces[value] = Trace(
                times=old.times + (said >= _WORTH_A_TRACE),
                heard=round(old.heard + said, 4),
                best=round(max(old.best, said), 4),
                affirmed=round(old.affirmed + evidence.affirmed.get(value, 0.0), 4),
                denied=round(old.denied + denied, 4),
                unopposed=round(old.unopposed + unopposed, 4),
            )
    return traces
