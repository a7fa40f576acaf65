"""Fitting a turn into the search so far: a new person, more about the same one, or a correction."""

from collections.abc import Collection

from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from agent.discourse.belief import Belief
from domains.directory.frame import DirectoryFrame
from domains.directory.questions.about_a_person import WISHES
from domains.directory.roster import HEAD, NAME_SLOTS
from domains.directory.search import Clue, rank

_MOST_REMEMBERED, _MOST_SHOWN = 60, 8


def note_the_wish(frame: DirectoryFrame) -> Move:
    memory, wishes = frame.memory, [wish for wish in WISHES if frame.asks(wish)]
    if len(wishes) > 1 and "members" in wishes:
        wishes.remove("members")
    if wishes:
        memory.wanted = wishes
    elif memory.told and not _corrects(frame) and not set(memory.wanted) <= {"phone", "email", "room", "mobile"}:
        # "And Robert?" asks the same of him, but nobody is rung on the strength of an earlier request.
        memory.wanted = []
    return Move.CONTINUE


def note_the_answer(frame: DirectoryFrame) -> Move:
    """Yes, no and "I don't know", to a question about who is meant."""
    turn, memory = frame.turn, frame.memory
    confirmed = [act.value for act in of_type(turn.before.asked, "confirm")]
    if turn.said("affirm") and not frame.asks("unsure") and (confirmed or turn.was_offered("connect")):
        if confirmed and not frame.new_clues:
            memory.clues.append(Clue(slot="person", values={confirmed[-1]: 1.0}))
        elif not confirmed and not any(map(frame.asks, WISHES)) and not frame.new_clues:
            memory.wanted = ["connect"]
    elif memory.told and _corrects(frame):
        memory.rejected.append(memory.told)
        memory.clues = [clue for clue in memory.clues if clue.slot != "person"]
        memory.told = None
    elif turn.said("negate") and not frame.new_clues:
        memory.rejected += confirmed or frame.offered
        memory.clues = [clue for clue in memory.clues if clue.slot != "person"]
    elif turn.said("negate") or frame.asks("wrong") or (frame.asks("unsure") and confirmed):
        memory.rejected += confirmed
    elif frame.asks("unsure") and turn.before.question:
        memory.spent += turn.before.question.message.values.get("details") or ["choice"] * bool(frame.offered)
    for act in of_type(turn.heard, "deny"):
        if act.p > 0.5:
            memory.rejected += frame.roster.holding(act.slot, act.value)
    return Move.CONTINUE


def note_the_clues(frame: DirectoryFrame) -> Move:
    memory, clues = frame.memory, frame.new_clues
    slots = {clue.slot for clue in clues}
    if memory.told and not slots & {*NAME_SLOTS, "department"}:
        # "Her boss", "who else works there".
        is_boss = any(HEAD in clue.values for clue in clues)
        if (is_boss or frame.asks("members", "more")) and (department := frame.entry(memory.told).department):
            clues = [*clues, Clue(slot="department", values={department: 1.0})]
            memory.wanted = ["members"] if frame.asks("more") else memory.wanted
    if not clues:
        return Move.CONTINUE
    if "person" in slots:
        clues = [clue for clue in clues if clue.slot == "person"]
        memory.clues, memory.told, memory.listing = memory.clues if frame.is_narrowing else [], None, []
    elif (known := [memory.told] if memory.told else memory.listing) and not _is_among(frame, clues, known):
        memory.begin_search()
    elif memory.told:
        is_named_in_part = slots & {"name", "given", "family"} and all(" " not in v for c in clues for v in c.values)
        names = (clue for clue in clues if clue.slot in NAME_SLOTS)
        if is_named_in_part and all(clue.plainly_names(frame.roster, memory.told) for clue in names):
            return Move.CONTINUE
        memory.begin_search()
    elif memory.listing:
        memory.clues, memory.listing = [clue for clue in memory.clues if clue.slot == "department"], []
        memory.wanted = [wish for wish in memory.wanted if wish != "members"]
    elif _starts_again(frame, clues):
        memory.clues, memory.spent = [], [slot for slot in memory.spent if slot == "spelled" and not memory.candidates]
    memory.clues = [*(clue for clue in memory.clues if clue.slot in NAME_SLOTS or clue.slot not in slots), *clues]
    return Move.CONTINUE


def weigh(frame: DirectoryFrame) -> Move:
    """The belief is the directory's own: the clues bear on each other, and may leave hundreds in question."""
    memory, belief = frame.memory, Belief()
    frame.ranking = rank(frame.roster, memory.clues, memory.rejected)
    people = {memory.told: 1.0} if memory.told else frame.ranking.candidates
    memory.candidates = [] if memory.told else list(people)[:_MOST_REMEMBERED]
    for slot, values in [*((clue.slot, clue.values) for clue in memory.clues), ("person", people)]:
        likeliest = sorted(values.items(), key=lambda item: -item[1])[:_MOST_SHOWN]
        belief = belief.with_slot(slot, {value: int(p * 1e4) / 1e4 for value, p in likeliest})
    frame.turn.belief = belief
    return Move.CONTINUE


def _corrects(frame: DirectoryFrame) -> bool:
    """Of the person just told of, such as "no, the one in payroll"."""
    turn = frame.turn
    if frame.asks("wrong") or of_type(turn.heard, "deny"):
        return True
    if not turn.said("negate"):
        return False
    return not _is_among(frame, frame.new_clues, [frame.memory.told or ""])


def _starts_again(frame: DirectoryFrame, clues: list[Clue]) -> bool:
    """A whole name, or one that none of the candidates has, is somebody else's."""
    names = [clue for clue in clues if clue.slot in ("name", "extension", "keys")]
    if not any(clue.slot in NAME_SLOTS for clue in frame.memory.clues):
        return not names and any(map(frame.asks, WISHES)) and any(clue.slot == "department" for clue in clues)
    candidates = rank(frame.roster, frame.memory.clues, frame.memory.rejected).candidates
    if not names:
        return not candidates and not any(clue.slot == "spelled" for clue in clues)
    return not _is_among(frame, names, candidates)


def _is_among(frame: DirectoryFrame, clues: list[Clue], keys: Collection[str]) -> bool:
    def fit(clue: Clue) -> float:
        held = (
            p for value, p in clue.values.items() if not set(keys).isdisjoint(frame.roster.holding(clue.slot, value))
        )
        return sum(held) / (sum(clue.values.values()) or 1)

    return all(fit(clue) > 0.4 for clue in clues if clue.slot != "honorific")
