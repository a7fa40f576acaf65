"""The server that tells a live call whose turn it is."""

from agent.discourse.acts import Act
from agent.discourse.state import DialogueState
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from agent.understanding.completeness import completeness, takes_floor


class FloorServer:
    @operation("completeness", "takes_floor")
    def judge(
        self,
        nbest: list[Hypothesis],
        state: DialogueState,
        acts: tuple[Act, ...] = (),
        glossed: list[Hypothesis] | None = None,
    ) -> Token:
        nbest = glossed or nbest
        asked = state.discourse.topic().asked
        return {"completeness": completeness(nbest, acts, asked), "takes_floor": takes_floor(nbest, acts, asked)}
