"""A caller's question about a flight, said back."""

from collections.abc import Sequence

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message
from domains.status.slots import GOAL
from domains.status.wording import Wording

# The first of these that was asked is the question.
_QUESTIONS = ("why", "gate", "terminal", "landed", "left", "status", "when", "where")
_OTHER_FLIGHTS = ("later", "earlier", "another")


def paraphrase(acts: Sequence[Act], wording: Wording) -> list[Message]:
    asks = {act.value for act in of_type(acts, "query")}
    goal = {act.slot: act.value.title() for act in of_type(acts, "unknown") if act.slot != "date" and act.value}
    goal |= {act.slot: wording.slot(act.slot, act.value) for act in of_type(acts, "inform") if act.slot in GOAL}
    for leg in (act.value for act in of_type(acts, "inform") if act.slot == "leg"):
        named = zip(("airline", "number", "origin", "destination"), leg.split(), strict=False)
        goal |= {slot: wording.slot(slot, value) for slot, value in named}
    messages = [Message("status.said_unsure")] if "unsure" in asks else []
    messages += [
        Message("status.said_not", {"goal": {act.slot: wording.slot(act.slot, act.value)}})
        for act in of_type(acts, "deny")
    ]
    question = next((name for name in _QUESTIONS if name in asks), None)
    if not (question or goal) and asks & {"arrival", "departure"}:
        question = "when"
    other = next((name for name in _OTHER_FLIGHTS if name in asks), None)
    if question or goal or other:
        values = {"question": question, "goal": goal, "other": other, "arriving": "arrival" in asks}
        messages.append(Message("status.said", values))
    return messages + [Message("status.said_bad_date") for act in of_type(acts, "unknown") if act.slot == "date"]
