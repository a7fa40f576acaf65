"""The dialogue policy that every domain shares: unknown names, repair, acknowledging, confirming, asking, answering."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from agent.dialogue.confirmation import Standing, standing
from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Rule, Turn, run_rules
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.belief import NO_TRACE
from agent.understanding.slots import Slot

SPOKEN_OF = 0.4
SAFE_TO_QUOTE = 0.9
_PLAIN_NO = 0.8
_FAINT = 0.2
_MOST_TRIES = 2
_SHORT_CHOICE = 3


@dataclass
class Frame:
    """What the policy and a domain's rules work on during one turn.

    A domain subclasses it, names its slots, and overrides what it does its own way. The prompts that the defaults use
    are `unknown_SLOT` (or `unknown_` and what the slot reads), `ask_SLOT`, `confirm`, `choose` and `anything_else`.
    """

    turn: Turn
    slots: ClassVar[Sequence[Slot]] = ()

    @property
    def named(self) -> set[str]:
        """The slots that the caller spoke of in this turn."""
        acts = of_type(self.turn.heard, "inform", "deny", "unknown")
        return {act.slot for act in acts if sum(other.p for other in acts if other.slot == act.slot) >= SPOKEN_OF}

    def asks(self, *questions: str) -> bool:
        return any(self.turn.said("query", slot="", value=question) for question in questions)

    def need(self, slot: str) -> str:
        value = self.turn.value(slot)
        assert value is not None, f"the question needs the {slot}"
        return value

    def describe(self, slot: str, value: str) -> Any:
        """A slot's value as the prompts take it."""
        return value

    def spoken(self, *slots: str) -> dict[str, Any]:
        return {slot: self.describe(slot, value) for slot in slots if (value := self.turn.value(slot))}

    def begin_anew(self) -> None:
        """For a whole new subject: forget what does not carry over, unless it has just been said."""
        self.turn.forget(*{slot.name for slot in self.slots if not slot.carries_over} - self.named)

    def drop_rivals(self, slots: Iterable[str]) -> None:
        """For a new subject, as in "and Boston": what was believed of the last is no rival to what is said now."""
        turn = self.turn
        for slot in slots:
            heard = {act.value: act.p for act in of_type(turn.heard, "inform") if act.slot == slot}
            is_only_denied = turn.said("deny", slot=slot) and not turn.said("inform", slot=slot)
            best = max(heard, key=heard.__getitem__, default=None)
            if not is_only_denied and turn.before.belief.top(slot)[0] not in (None, best):
                turn.belief = turn.belief.with_slot(slot, heard)

    def unknown(self) -> list[Slot]:
        """The slots that were given a name that we lack, and have no other."""
        turn = self.turn
        return [slot for slot in self.slots if turn.said("unknown", slot=slot.name) and not turn.value(slot.name)]

    def say_unknown(self, slot: Slot, words: str) -> None:
        """`words` is empty if they are not safe to quote. Unless this asks something, the slot is asked for."""
        self.turn.say(f"unknown_{slot.reads or slot.name}", words=words)

    def doubtful(self) -> list[str]:
        return [slot.name for slot in self.slots if self.turn.standing(slot.name) is Standing.DOUBTFUL]

    def only_reacts(self) -> bool:
        """The turn is a bare yes or no, and answers no question of ours."""
        turn = self.turn
        is_open = any(act.type != "echo" for act in turn.before.asked)
        return not (is_open or self.named or of_type(turn.heard, "query"))

    def was_sure(self) -> bool:
        """The last answer rested on nothing doubtful, so a "no" after it is no protest."""
        before, settings = self.turn.before, self.turn.settings
        settled = (Standing.SURE, Standing.MISSING)
        return all(standing(before.belief, slot.name, settings) in settled for slot in self.slots)

    def on_protest(self) -> None:
        """The caller said no to an answer, and not what was wrong with it."""
        self.invite()

    def invite(self) -> None:
        """End a turn that has no question of its own."""
        self.turn.ask("anything_else")

    def ask_for(self, slot: str) -> None:
        self.turn.request(slot)

    def offer_a_short_choice(self, slot: str) -> bool:
        """Once asking has failed twice, a guess at a few names is worth a try."""
        turn = self.turn
        names = [name for name, _ in turn.belief.ranked(slot) if name not in turn.belief.denied.get(slot, ())]
        if turn.failed_tries(slot) < _MOST_TRIES or len(names) < 2 or of_type(turn.before.asked, "choose"):
            return False
        choices = [Act("choose", slot, name) for name in names[:_SHORT_CHOICE]]
        turn.ask("choose", choices, slot=slot, options=[self.describe(slot, each.value) for each in choices])
        return True


F = TypeVar("F", bound=Frame)


@dataclass(frozen=True)
class Policy(Generic[F]):
    questions: Sequence[Question[F]]
    main: Question[F]
    """What a turn asks if it names no other question."""
    discourse: Sequence[Rule[F]] = ()
    """The domain's rules for what the turn means in the light of the last. They come first, and may end the turn."""
    lookup: Sequence[Rule[F]] = ()
    """Those that find what all its questions are about, once no slot is in doubt. They too may end the turn."""

    def run(self, frame: F) -> None:
        frame.turn.pending = frame.turn.before.pending
        shared: list[Rule[F]] = [
            Rule(do=say_what_is_unknown),
            Rule(do=self._say_asides),
            Rule(when=lambda frame: frame.only_reacts() and not self._asked(frame), do=acknowledge),
            Rule(when=lambda frame: frame.doubtful(), do=confirm),
            Rule(do=self.answer),
        ]
        run_rules([Rule(do=self._note_questions), Rule(do=stop_guessing), *self.discourse, *shared], frame)

    def answer(self, frame: F) -> Move:
        run_rules([*self.lookup, Rule(do=self._answer)], frame)
        return Move.STOP

    def _asked(self, frame: F) -> list[Question[F]]:
        """In the order that they were put."""
        declared = {each.name: each for each in self.questions if each.answer and each.name != self.main.name}
        return [declared[name] for name in frame.turn.pending if name in declared]

    def _note_questions(self, frame: F) -> Move:
        heard = [act.value for act in of_type(frame.turn.heard, "query") if frame.asks(act.value)]
        answerable = {each.name for each in self.questions if each.answer} - {self.main.name}
        frame.turn.pending = tuple(name for name in heard if name in answerable) or frame.turn.pending
        return Move.CONTINUE

    def _say_asides(self, frame: F) -> Move:
        for question in self.questions:
            if question.aside and frame.asks(question.name):
                frame.turn.say(question.aside, is_unsupported=True)
        return Move.CONTINUE

    def _answer(self, frame: F) -> Move:
        """A question stays pending for as long as it has something to ask."""
        turn = frame.turn
        for question in self._asked(frame) or [self.main]:
            if missing := next((slot for slot in question.needs if turn.value(slot.name) is None), None):
                frame.ask_for(missing.name)
                return Move.STOP
            turn.pending = tuple(name for name in turn.pending if name != question.name)
            assert question.answer
            question.answer(frame)
            if turn.ends_call or (turn.question and any(act.type != "echo" for act in turn.question.acts)):
                return Move.STOP
        if not turn.question:
            frame.invite()
        return Move.STOP


def stop_guessing(frame: Frame) -> Move:
    """Each "no" promotes the next name on the list. After two, those left were hardly heard at all."""
    belief = frame.turn.belief
    for slot in (slot.name for slot in frame.slots if slot.reads and frame.turn.said("negate")):
        trace = belief.traces.get(slot, {}).get(belief.top(slot)[0] or "", NO_TRACE)
        if len(belief.denied.get(slot, ())) >= _MOST_TRIES and trace.best < _FAINT and not trace.affirmed:
            frame.turn.start_afresh(slot)
    return Move.CONTINUE


def say_what_is_unknown(frame: Frame) -> Move:
    for slot in frame.unknown():
        best = next(act for act in of_type(frame.turn.heard, "unknown") if act.slot == slot.name)
        frame.say_unknown(slot, best.value if best.p > SAFE_TO_QUOTE else "")
        if not slot.is_optional and not frame.turn.question:
            frame.ask_for(slot.name)
        if frame.turn.question:
            return Move.STOP
    return Move.CONTINUE


def acknowledge(frame: Frame) -> Move:
    """A plain "no" to "anything else?" ends the call. After a doubtful answer, or over it, it is a protest."""
    turn, question = frame.turn, frame.turn.before.question
    is_plain = mass(turn.heard, "negate") - mass(turn.heard, "inform") >= _PLAIN_NO
    if not turn.said("negate"):
        frame.invite()
    elif is_plain and question and question.is_heard and not question.message.level and frame.was_sure():
        turn.say_goodbye()
    else:
        turn.belief = turn.before.belief
        frame.on_protest()
    return Move.STOP


def confirm(frame: Frame) -> Move:
    frame.turn.confirm(frame.doubtful(), frame.describe)
    return Move.STOP
