"""Slot and joint accuracy on the flight and bus dialogues of the Schema-Guided Dialogue corpus.

.venv/bin/python benchmarks/sgd_travel.py DATA_FOLDER [--split dev]

The folder holds train, dev and test as SPLIT.jsonl, one dialogue a line, each with its SPLIT.schema.json.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from sgd_corpus import SPLITS, Dialogue, UserTurn, read_dialogues, service_results
from sgd_world import World

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.tracking.tracker import Tracker, TrackerSettings, load_tracker
from agent.discourse.acts import Act
from agent.discourse.belief import Belief
from agent.discourse.state import Message, OpenQuestion, Topic
from agent.speech.hypothesis import Hypothesis
from agent.understanding.context import Context
from agent.understanding.gatherer import gather

NOW = datetime(2019, 3, 1)
Goal = Mapping[str, str]
METHOD = f"""\
Every user turn of every flight and bus dialogue is scored, as typed text, on {NOW:%A %d %B %Y}, the corpus's today.
The domain is given. Its parser, the gatherer and the tracker run; the turn manager does not. The belief is our own
from first turn to last, and a slot has a value when that is likelier than "none of these".
The system's REQUEST is our request, and its OFFER and CONFIRM are our confirm. They stand while it answers questions.
Scored are the slots below, where a service's state can hold them. No state holds stops. We have no slots for bags,
or for a bus's party size, fare type or category. An airport counts as its city and "around" a time as that time.
"Dontcare" must be our "any", and "need not be refundable" must be no constraint.
Names are those in the services' results, with what our reference tables know of them."""
ALIASES = "A bus city's aliases are its initials, and the flight domain's names for it and its airport's code."


@dataclass
class Score:
    dialogues: int = 0
    turns: int = 0
    joint: int = 0
    joint_as_said: int = 0
    scored: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)
    filled: Counter[str] = field(default_factory=Counter)
    """Turns at which either side has a value."""

    def add(self, slots: list[str], wrong: set[str], filled: set[str], proposed: set[str]) -> None:
        self.turns += 1
        self.joint += not wrong
        self.joint_as_said += not wrong - proposed
        self.scored.update(slots)
        self.right.update(set(slots) - wrong)
        self.filled.update(filled)

    def lines(self) -> Iterator[str]:
        yield f"{self.dialogues} dialogues, {self.turns} turns"
        yield f"  joint accuracy {self.joint / self.turns:.1%}"
        yield f"  joint, leaving out values that only the system said {self.joint_as_said / self.turns:.1%}"
        yield f"  {'slot':14}{'all turns':>10}{'where either side has a value':>32}"
        rows = [(slot, count, self.right[slot], self.filled[slot]) for slot, count in self.scored.items()]
        for slot, count, right, filled in [
            *rows,
            ("all", self.scored.total(), self.right.total(), self.filled.total()),
        ]:
            of_filled = f"{1 - (count - right) / filled:.1%} of {filled}" if filled else "none"
            yield f"  {slot:14}{right / count:10.1%}{of_filled:>32}"


def beliefs(dialogue: Dialogue, world: World, tracker: Tracker) -> Iterator[Belief]:
    """The belief after each user turn."""
    name, belief, unheard_fit = dialogue.service.domain, Belief(), DialogueSettings().unheard_fit
    for turn in dialogue.turns:
        asked = tuple(our_acts(turn, name, world))
        topic = Topic(belief, question=OpenQuestion(Message("system"), asked) if turn.asked else None)
        parse = world.domains[name].parse(turn.text, Context(NOW, topic, typed=True, active=name))
        belief = tracker.update(belief, asked, gather([Hypothesis(turn.text, 1.0)], [parse], unheard_fit)[1])
        yield belief


def our_acts(turn: UserTurn, domain: str, world: World) -> Iterator[Act]:
    for act in turn.asked:
        if act.type != "confirm":
            yield act
        elif value := world.value(domain, act.slot, act.value):
            yield replace(act, value=value)


def score_dialogue(dialogue: Dialogue, world: World, tracker: Tracker, score: Score, show_misses: bool) -> None:
    name, slots = dialogue.service.domain, list(dialogue.service.slots.values())
    score.dialogues += 1
    known_misses: set[tuple[str, str | None, str | None]] = set()
    proposals: set[tuple[str, str | None]] = set()
    for turn, belief in zip(dialogue.turns, beliefs(dialogue, world, tracker), strict=True):
        labelled = {slot: ours for slot, value in turn.state.items() if (ours := world.value(name, slot, value))}
        believed = _goal(belief, slots, name, world)
        wrong = {slot for slot in slots if labelled.get(slot) != believed.get(slot)}
        proposals |= {(act.slot, act.value) for act in our_acts(turn, name, world)}
        taken_too_soon = {slot for slot in wrong - labelled.keys() if (slot, believed[slot]) in proposals}
        score.add(slots, wrong, {*labelled, *believed}, taken_too_soon | turn.taken_over)
        misses = {(slot, labelled.get(slot), believed.get(slot)) for slot in wrong}
        if show_misses and (new := sorted(misses - known_misses)):
            question = " ".join(f"{act.type}:{act.slot or act.value}" for act in turn.asked)
            print(
                f"{name} [{question}] {turn.text} =>", *(f"{slot}: {ours}, not {theirs};" for slot, theirs, ours in new)
            )
        known_misses = misses


def _goal(belief: Belief, slots: list[str], domain: str, world: World) -> Goal:
    tops = {slot: belief.top(slot) for slot in slots}
    return {
        slot: world.coarsened(domain, slot, value)
        for slot, (value, p) in tops.items()
        if value and p > belief.none_of_these(slot)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=SPLITS, nargs="+", default=["dev", "test"])
    parser.add_argument("--every", type=int, default=1, metavar="N", help="score only every Nth dialogue")
    parser.add_argument("--no-aliases", action="store_true", help="know a bus city only by its own name")
    parser.add_argument("--misses", action="store_true", help="print each turn at which a slot goes wrong")
    arguments, tracker = parser.parse_args(), load_tracker(TrackerSettings())
    needed = [arguments.folder / f"{split}.{ending}" for split in SPLITS for ending in ("jsonl", "schema.json")]
    if absent := [path for path in needed if not path.is_file()]:
        parser.error(f"{absent[0]} does not exist")
    if arguments.every < 1:
        parser.error("--every must be at least 1")
    print(METHOD, "Bus cities have no aliases." if arguments.no_aliases else ALIASES, sep="\n")
    print(f"Tracker: {tracker.version}")
    with tempfile.TemporaryDirectory() as scratch:
        world = World(service_results(arguments.folder), Path(scratch), aliases=not arguments.no_aliases)
        for split in arguments.split:
            scores: dict[str, Score] = {}
            for dialogue in read_dialogues(arguments.folder, split)[:: arguments.every]:
                score = scores.setdefault(dialogue.service.domain, Score())
                score_dialogue(dialogue, world, tracker, score, arguments.misses)
            for domain, score in sorted(scores.items(), reverse=True):
                print(f"\n{split}, {domain}:", "\n".join(score.lines()))


if __name__ == "__main__":
    main()
