"""A caller who wants one thing: who answers, corrects, repeats, starts over, and in the end gives up."""

from random import Random

from agent.discourse.acts import Act, of_type
from agent.evaluation.simulation.errands import Errand, Errands
from agent.evaluation.simulation.wordings import Wordings
from agent.turnlog.records import TurnRecord

# How many setbacks a caller puts up with: being misheard, not understood, or asked the same thing again.
_PATIENCE = (5, 9)
_SETBACKS_BEFORE_STARTING_OVER = 5
_SAYS_IT_ALL, _SAYS_NOTHING_YET = 0.55, 0.2
_TERSE = 0.5
_ORDINALS = 3


class GoalCaller:
    """It knows the reply's acts and what its words make plain. It is never shown the right answer."""

    def __init__(self, domain: str, errands: Errands, errand: Errand, chance: Random) -> None:
        self.errand, self.told = errand, set[str]()
        self.accepted: TurnRecord | None = None
        self._domain, self._errands, self._chance = domain, errands, chance
        self._words = Wordings(errands, chance)
        self._patience, self._setbacks = chance.randint(*_PATIENCE), 0
        self._last_slots: list[str] = []

    def respond(self, record: TurnRecord) -> str | None:
        """The next words, or None to hang up."""
        if self.accepted:
            return None
        if record.turn == 0:
            return self._open()
        setbacks, words = self._setbacks, self._react(record)
        if self._setbacks > self._patience:
            return None
        is_lost = setbacks < self._setbacks == _SETBACKS_BEFORE_STARTING_OVER and record.answer is not None
        return self._words.say("start_over") if is_lost else words

    def _open(self) -> str:
        slots, draw = list(self.errand.goal), self._chance.random()
        if draw > 1 - _SAYS_NOTHING_YET:
            return self._ask_for([])
        return self._ask_for(slots if draw < _SAYS_IT_ALL else [s for s in slots if self._chance.random() < 0.6])

    def _react(self, record: TurnRecord) -> str:
        asked, keys = record.system_acts, [message.key for message in record.frame.messages] if record.frame else []
        is_missed = "meta.not_understood" in keys or "meta.silence" in keys
        if record.domain != self._domain:
            self._setbacks += "meta.starting_over" not in keys
            return self._ask_for([slot for slot in self.errand.goal if self._chance.random() < _TERSE])
        objections = self._errands.objections(self.errand, record) if record.answer is not None else None
        if objections == []:
            self.accepted = record
            return self._words.say("goodbye")
        if choices := of_type(asked, "choose"):
            self._setbacks += is_missed
            return self._choose(choices)
        wrong = [act for act in of_type(asked, "confirm", "echo") if not self._is_wanted(act)]
        if of_type(asked, "confirm"):
            self._setbacks += is_missed or bool(wrong)
            return self._object(wrong, may_be_bare=True) if wrong else self._words.say("yes")
        if mistakes := [act for act in objections or wrong if act.type == "deny" or self._was_mistaken(act)]:
            self._setbacks += 1
            return self._object(mistakes, may_be_bare=False)
        return self._go_on(asked, objections, is_missed)

    def _go_on(self, asked: list[Act], objections: list[Act] | None, is_missed: bool) -> str:
        wanted = next((act.slot for act in of_type(asked, "request")), None)
        if wanted in self.errand.goal and wanted and self._words.can_say(wanted):
            self._setbacks += is_missed or wanted in self.told
            return self._tell([wanted], alone=self._chance.random() < _TERSE)
        if objections:
            self._setbacks += is_missed
            return self._tell([act.slot for act in objections])
        self._setbacks += 1
        if is_missed and self._last_slots:
            return self._tell(self._last_slots[:2])
        return self._words.say(f"any.{wanted}", "any") if wanted else self._ask_for(list(self.errand.goal))

    def _was_mistaken(self, act: Act) -> bool:
        """A wish that has yet to be told is only to be added."""
        return act.slot in self.told or act.type != "inform"

    def _is_wanted(self, act: Act) -> bool:
        return act.slot in self.errand.goal and self._errands.is_same(act.slot, self.errand.goal[act.slot], act.value)

    def _choose(self, choices: list[Act]) -> str:
        place = next((at for at, act in enumerate(choices, 1) if self._is_wanted(act)), None)
        slot = choices[0].slot
        if place is None:
            self._setbacks += 1
            is_bare = slot not in self.errand.goal or self._chance.random() < _TERSE
            return self._words.say("neither") if is_bare else self._object(choices[:1], may_be_bare=False)
        if place <= _ORDINALS and (self._chance.random() < _TERSE or not self._words.can_say(slot)):
            return self._words.say(f"ordinal.{place}")
        return self._tell([slot], alone=True)

    def _object(self, wrong: list[Act], may_be_bare: bool) -> str:
        slots = [act.slot for act in wrong if act.slot in self.errand.goal and self._words.can_say(act.slot)]
        if may_be_bare and (not slots or self._chance.random() < _TERSE):
            return self._words.say("no")
        if not slots:
            return self._words.say(f"any.{wrong[0].slot}", "start_over")
        return f"{self._words.say('correcting')} {self._tell(slots)}"

    def _ask_for(self, slots: list[str]) -> str:
        return self._words.say("opening" if slots else "subject").replace("_", self._tell(slots))

    def _tell(self, slots: list[str], alone: bool = False) -> str:
        self._last_slots = slots
        self.told.update(slots)
        return self._words.alone(self.errand, slots[0]) if alone else self._words.phrases(self.errand, slots)
