"""Simulated dialogues, for what the challenge's calls lack: changes of mind, choices, unknown names, typing."""

from collections.abc import Sequence
from random import Random

from agent.dialogue.confirmation import DialogueSettings, Standing, rivals, standing
from agent.dialogue.tracking.dialogues import Dialogue, Exchange, LabelledDialogue, Truth, step
from agent.dialogue.tracking.rules import RuleTracker
from agent.dialogue.tracking.tracker import OWN_SOURCE
from agent.discourse.acts import Act, of_type
from agent.discourse.belief import Belief

_SLOTS = ("a", "b", "c")
_TURNS = 8
_SOUND_ALIKES = 12
_NOT_IN_DATABASE = "?"
# The caller's habits are assumed, not measured.
_CHANGES_MIND = 0.6
_CHANGES_MIND_EARLY = 0.08
_VOLUNTEERS = 0.3
_OBJECTS_TO_ECHO = 0.75
_CORRECTS_AFTER_NO = 0.5
_IGNORES_QUESTION = 0.1
_WANTS_UNKNOWN = 0.06
_TYPES = 0.1
_STRAY_VALUE = 0.06


def simulate(count: int, seed: int = 0) -> list[LabelledDialogue]:
    """Calls whose scores are calibrated by construction, as our gatherer's are meant to be."""
    return [_SimulatedCall(Random(f"{seed}/{number}")).run(f"simulated-{number}") for number in range(count)]


class _SimulatedCall:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._noise = chance.choice([0.03, 0.1, 0.3, 0.6])
        self._goal = {slot: self._new_value() for slot in _SLOTS}
        self._told: dict[str, str] = {}

    def run(self, name: str) -> LabelledDialogue:
        belief, asked = Belief(), tuple[Act, ...]()
        exchanges: list[Exchange] = []
        truths: list[Truth] = []
        for _ in range(_TURNS):
            exchanges.append(Exchange(asked, tuple(self._hear(self._answer(asked)))))
            truths.append({slot: (value,) for slot, value in self._told.items()})
            belief = step(RuleTracker(), belief, exchanges[-1])
            asked = _question(belief)
        return LabelledDialogue(Dialogue(name, OWN_SOURCE, tuple(exchanges)), tuple(truths))

    def _happens(self, p: float) -> bool:
        return self._chance.random() < p

    def _new_value(self) -> str:
        family = _NOT_IN_DATABASE if self._happens(_WANTS_UNKNOWN) else self._chance.randrange(1000)
        return f"{family}/{self._chance.randrange(_SOUND_ALIKES)}"

    def _answer(self, asked: Sequence[Act]) -> list[Act]:
        """What the caller really says."""
        questions = of_type(asked, "request", "confirm", "choose")
        acts, named = [], set()
        if asked and self._happens(_CHANGES_MIND_EARLY if questions else _CHANGES_MIND):
            named = set(self._chance.sample(_SLOTS, self._chance.choice([1, 1, 2])))
            self._goal |= {slot: self._new_value() for slot in sorted(named)}
        stated = of_type(asked, "confirm") or of_type(asked, "echo")
        wrong = {act.slot for act in stated if act.value != self._goal[act.slot]}
        if questions and self._happens(_IGNORES_QUESTION):
            acts.append(Act("query"))
        elif wrong and (of_type(asked, "confirm") or self._happens(0.3 if named else _OBJECTS_TO_ECHO)):
            acts.append(Act("negate"))
            named |= wrong if self._happens(_CORRECTS_AFTER_NO) else set()
        elif of_type(asked, "confirm"):
            acts.append(Act("affirm"))
        else:
            named |= {act.slot for act in questions}
            named |= {slot for slot in _SLOTS if self._happens(_VOLUNTEERS if asked else 0.7)}
            if not questions and self._happens(0.5):
                acts.append(Act("query"))
        self._told |= {slot: self._goal[slot] for slot in named}
        return acts + [Act("inform", slot, self._goal[slot]) for slot in sorted(named)]

    def _hear(self, said: Sequence[Act]) -> list[Act]:
        if self._happens(_TYPES):
            return [_as_parsed(act) for act in said]
        heard = []
        for act in said:
            if act.type == "inform":
                heard += self._hear_value(act)
            elif act.type == "query":
                heard.append(act)
            else:
                opposite = Act("negate" if act.type == "affirm" else "affirm")
                scores = self._scores(2, self._noise / 3)
                place = self._place(scores)
                order = [opposite, act] if place == 1 else [act, opposite]
                heard += [Act(each.type, p=p) for each, p in zip(order, scores, strict=True)]
        for slot in _SLOTS:
            if all(act.slot != slot for act in said) and self._happens(_STRAY_VALUE):
                heard.append(_as_parsed(Act("inform", slot, self._new_value(), 0.5 * self._chance.random() ** 2)))
        return [act for act in heard if act.p >= 0.002]

    def _hear_value(self, said: Act) -> list[Act]:
        """The truth takes each place in the list, or none, as often as that place's score says."""
        scores = self._scores(self._chance.randint(1, 4), self._noise)
        family = said.value.partition("/")[0]
        others = [value for number in range(_SOUND_ALIKES) if (value := f"{family}/{number}") != said.value]
        if family == _NOT_IN_DATABASE:
            others = [value.replace(_NOT_IN_DATABASE, "near") for value in others]
        values = self._chance.sample(others, len(scores))
        if (place := self._place(scores)) < len(scores):
            values[place] = said.value
        return [_as_parsed(Act("inform", said.slot, value, p)) for value, p in zip(values, scores, strict=True)]

    def _scores(self, count: int, noise: float) -> list[float]:
        weights = [self._chance.gammavariate(shape, 1) for shape in [2.0, *[noise] * count]]
        return sorted((weight / sum(weights) for weight in weights[:-1]), reverse=True)

    def _place(self, scores: Sequence[float]) -> int:
        return self._chance.choices(range(len(scores) + 1), [*scores, max(0.0, 1 - sum(scores))])[0]


def _as_parsed(act: Act) -> Act:
    return Act("unknown", act.slot, act.value, act.p) if act.value.startswith(_NOT_IN_DATABASE) else act


def _question(belief: Belief) -> tuple[Act, ...]:
    """A turn manager in miniature: confirm what is doubtful, ask for what is missing, or answer."""
    settings = DialogueSettings()
    by_standing = {each: [slot for slot in _SLOTS if standing(belief, slot, settings) is each] for each in Standing}
    if doubtful := by_standing[Standing.DOUBTFUL]:
        if len(values := rivals(belief, doubtful[0], settings)) > 1:
            return tuple(Act("choose", doubtful[0], value) for value in values)
        return tuple(Act("confirm", slot, belief.ranked(slot)[0][0]) for slot in doubtful)
    missing = by_standing[Standing.MISSING][:1]
    echoed = by_standing[Standing.LIKELY] if missing else _SLOTS
    echoes = (Act("echo", slot, belief.ranked(slot)[0][0]) for slot in echoed)
    return (*echoes, *(Act("request", slot) for slot in missing))
