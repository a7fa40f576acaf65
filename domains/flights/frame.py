"""The flight policy's dialogue-state frame."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from string import capwords
from typing import Any

from agent.dialogue.confirmation import rivals
from agent.dialogue.policy import Frame
from agent.discourse.acts import Act, mass, of_type
from agent.understanding.slots import Slot
from agent.understanding.when.periods import period_pieces
from domains.flights.catalog import Catalog
from domains.flights.facts import Facts
from domains.flights.finder import BY_PRICE, Finder
from domains.flights.meaning import ANY, Days, FlightSearch, Goal, read_search
from domains.flights.memory import Memory
from domains.flights.slots import DATES, ENDS, SLOTS
from domains.flights.wording import Wording
from domains.shared.air.vocabulary import Vocabulary

ASIDE_SLOTS = ("place", "transport", "code")
"""Those of questions that are not about the trip, and leave it standing."""
RETURN_SLOTS = ("return_date", "return_depart", "return_arrive", "return_rank")
FARE_SLOTS = ("cabin", "trip", "price", "fare_code", "refundable")
_OUTBOUND_ONLY = ("date", "arrive_date", "depart", "arrive", "via", "flight_number")
# Looking something up does no harm and the reply says back every constraint, so a value that is likelier than not
# and has no close rival is used without a question.
_WORTH_ASKING, _WORTH_USING = 0.28, 0.5


@dataclass
class FlightFrame(Frame):
    slots = SLOTS

    vocabulary: Vocabulary
    catalog: Catalog
    finder: Finder
    memory: Memory
    today: date
    is_about_focus: bool = False
    reads_out: bool = False
    """The caller wants to hear flights, however many there are."""
    is_new_question: bool = False
    assumed: dict[str, str] = field(default_factory=dict)

    @cached_property
    def named(self) -> set[str]:
        """The slots that the caller spoke of in this turn. Rules add those that a yes stands for."""
        acts = of_type(self.turn.heard, "inform", "deny", "unknown")
        return {act.slot for act in acts if sum(a.p for a in acts if a.slot == act.slot) >= _WORTH_ASKING}

    @property
    def facts(self) -> Facts:
        return Facts(self.finder)

    @property
    def wording(self) -> Wording:
        return Wording(self.vocabulary, self.today, self.turn.now.hour)

    @property
    def subject(self) -> str:
        return self.value("subject") or "flights"

    def value(self, slot: str) -> str | None:
        """The likeliest value, if the slot more likely has one than not, or that one is worth a question."""
        value, p = self.turn.belief.top(slot)
        return value if p >= _WORTH_ASKING or self.turn.belief.none_of_these(slot) < _WORTH_ASKING else None

    def doubtful(self) -> list[str]:
        belief, settings = self.turn.belief, self.turn.settings
        filled = [slot for slot in belief.slots if slot != "subject" and self.value(slot)]
        # A constraint that only some hypotheses hold was more likely lost from the others than made up in these.
        is_faint = {slot: slot in ENDS and belief.top(slot)[1] < _WORTH_USING for slot in filled}
        return [slot for slot in filled if is_faint[slot] or len(rivals(belief, slot, settings)) > 1]

    def describe(self, slot: str, value: str) -> Any:
        return self.wording.slot(slot, value)

    def unknown(self) -> list[Slot]:
        return [slot for slot in SLOTS if self.turn.said("unknown", slot=slot.name) and not self.value(slot.name)]

    def say_unknown(self, slot: Slot, words: str) -> None:
        turn, words = self.turn, capwords(words.removeprefix("on "))
        self.memory.answered = False
        if slot.name == "airline" and words:
            turn.answer = [{"count": 0}] if self.asks("count") else []
            turn.say("unknown_airline", words=words)
            turn.ask("offer_other_airlines", [Act("offer", value="other_airlines")])
        else:
            self.explain_unknown(slot.name, words)

    def explain_unknown(self, slot: str, words: str) -> None:
        """A week or a month is no mistake. It only leaves the day to be asked for."""
        said = tuple(words.lower().split())
        is_period = any(each.end == len(said) for each in period_pieces(said, self.today) if each.start == 0)
        self.memory.period = " ".join(said) if is_period else ""
        if not (is_period and slot in DATES):
            self.turn.say("unknown_date" if slot in DATES else "unknown_name", words=words, slot=slot)

    def ask_for(self, slot: str) -> None:
        key = "ask_name_again" if slot in ("via", "airline", "code") else ""
        self.turn.request("date" if slot == "arrive_date" else slot, key)

    def picked(self) -> int | None:
        """The position, from 1, that "the second one" or "the last one" names."""
        act = next((act for act in of_type(self.turn.heard, "query") if act.slot == "pick"), None)
        if act is None or not self.turn.said("query", slot="pick"):
            return None
        return max(1, len(self.memory.read_out)) if act.value == "last" else int(act.value)

    def tried_in_vain(self) -> str | None:
        """The place that we asked for, when the caller's try at it has changed nothing."""
        turn = self.turn
        slot = next((act.slot for act in of_type(turn.before.asked, "request") if act.slot in ENDS), None)
        is_unmoved = all(self.value(each) in (None, turn.before.belief.top(each)[0]) for each in turn.belief.slots)
        has_tried = 0 < mass(turn.heard, "inform", slot=slot) < 1 and not self.reads_out
        return slot if slot and has_tried and is_unmoved and self.value(slot) is None else None

    def only_reacts(self) -> bool:
        turn = self.turn
        accepted = turn.said("affirm") and of_type(turn.before.asked, "offer", "confirm")
        wants_more = self.named or self.reads_out or self.picked() or self.asks("back", "out", "count", "more", "all")
        is_open = of_type(turn.before.asked, "confirm", "choose") or not self.memory.answered
        declined = turn.was_offered("other_airlines") and turn.said("negate")
        return not (accepted or wants_more or (is_open and not declined) or self.doubtful() or self.tried_in_vain())

    def was_sure(self) -> bool:
        """An answer ends with no "anything else?", so a no after it never ends the call."""
        return False

    def on_protest(self) -> None:
        is_objection = not of_type(self.turn.before.asked, "offer", "request")
        self.turn.say("what_is_wrong" if is_objection else "acknowledged")
        self.turn.ask("follow_up", level=int(not is_objection))

    def invite(self) -> None:
        turn = self.turn
        turn.belief = turn.before.belief
        if of_type(turn.before.asked, "request"):
            turn.question = turn.before.question
        else:
            turn.say("acknowledged")
            turn.ask("follow_up", level=1)

    def day(self, slot: str) -> date | None:
        value = self.value(slot)
        return Days.read(value).only if value and value != ANY else None

    def goal(self, leg: str | None = None) -> dict[str, str]:
        """The constraints on one leg's flights: by default, the leg being talked about."""
        said = {slot: value for slot in self.turn.belief.slots if (value := self.value(slot))}
        goal = {slot: value for slot, value in said.items() if slot not in ("subject", *ASIDE_SLOTS, *RETURN_SLOTS)}
        if not self.catalog.has_fares:
            is_unanswerable = {*FARE_SLOTS, *(["rank"] if goal.get("rank") in BY_PRICE else [])}
            goal = {slot: value for slot, value in goal.items() if slot not in is_unanswerable}
        if not self.catalog.has_meals:
            goal.pop("meal", None)
        if (leg or self.memory.leg) == "out":
            return self.assumed | goal
        other_end = {"origin": "destination", "destination": "origin"}
        back = {other_end.get(slot, slot): value for slot, value in goal.items() if slot not in _OUTBOUND_ONLY}
        return back | {slot.removeprefix("return_"): said[slot] for slot in RETURN_SLOTS if slot in said}

    def slot_of_leg(self, slot: str) -> str:
        """The belief's name for a slot of the goal."""
        return f"return_{slot}" if self.memory.leg == "back" and f"return_{slot}" in RETURN_SLOTS else slot

    def search(self, goal: Goal | None = None) -> FlightSearch:
        return read_search(self.goal() if goal is None else goal, self.vocabulary, self.catalog)
