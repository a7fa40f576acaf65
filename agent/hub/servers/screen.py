"""The server for what a caller taps and points at."""

from dataclasses import dataclass, replace

from agent.dialogue.domain import Domains
from agent.dialogue.pointing import POINTED, Selection, Tap
from agent.dialogue.screen import screen_of
from agent.discourse.acts import Act, Parse, mass
from agent.discourse.state import DialogueState
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis

_MEANT = 0.4


@dataclass(frozen=True)
class ScreenServer:
    domains: Domains

    @operation("nbest", "typed", "parses")
    def read_tap(self, tap: Tap) -> Token:
        parses = [Parse(tap.label, tap.domain, "full", 1.0, tap.acts)] if tap.domain in self.domains else []
        return {"nbest": [Hypothesis(tap.label, 1.0)], "typed": True, "parses": parses}

    @operation("state", "acts")
    def focus(self, state: DialogueState, acts: tuple[Act, ...], domain: str, pointing: tuple[Selection, ...]) -> Token:
        """If the caller spoke of the selected row, it becomes the one that the talk is of."""
        row = next((each.row for each in pointing if each.row and each.domain == domain), None)
        if row and mass(acts, POINTED.type, slot=POINTED.slot) >= _MEANT:
            discourse = state.discourse
            topic = screen_of(self.domains[domain]).focus(discourse.topic(domain), row)
            state = replace(state, discourse=replace(discourse, topics={**discourse.topics, domain: topic}))
        return {"state": state, "acts": tuple(act for act in acts if act.slot != POINTED.slot)}
