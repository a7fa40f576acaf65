"""The questions that find out who is meant."""

from agent.dialogue.turn import Move
from agent.discourse.acts import Act, of_type
from agent.discourse.belief import Belief
from db.directory import Entry
from domains.directory import wording
from domains.directory.frame import DirectoryFrame
from domains.directory.roster import HEAD, NAME_SLOTS
from domains.directory.splitting import best_question, telling_details
from domains.directory.telling import AT_ONCE, tell_of_each

_SAFE_TO_QUOTE, _SAFE_TO_COUNT = 0.6, 0.9
_MOST_ON_A_MENU = 5
_CROWD = 0.3


def ask_who(frame: DirectoryFrame) -> Move:
    frame.ask_for("name")
    return Move.STOP


def ask_to_spell(frame: DirectoryFrame) -> Move:
    frame.memory.spent.append("spelled")
    frame.memory.candidates = []
    frame.ask_for("spelled")
    return Move.STOP


def say_nobody_fits(frame: DirectoryFrame) -> Move:
    """A name that was not found is spelled once. After that, the caller is asked for something else."""
    turn, memory = frame.turn, frame.memory
    unknown = next(iter(of_type(turn.heard, "unknown")), None)
    slots = {clue.slot for clue in memory.clues}
    words = unknown.value.title() if unknown and unknown.p > _SAFE_TO_QUOTE else ""
    is_spelled = "spelled" in {*slots, *memory.spent} or any(c.is_certain for c in memory.clues if c.slot == "family")
    if slots & {"name", "given", "family"} and not is_spelled and not turn.on_keypad:
        if not memory.rejected:
            turn.say("not_sure_of_name", words=words)
        return ask_to_spell(frame)
    turn.say("nobody_else" if memory.rejected else "nobody", words=words, slot=unknown.slot if unknown else "name")
    turn.answer = []
    memory.begin_search()
    turn.belief = Belief()
    frame.note_the_sample()
    turn.request("name", "ask_another_way")
    return Move.STOP


def confirm(frame: DirectoryFrame) -> Move:
    key = next(iter(frame.ranking.candidates))
    frame.note_the_sample()
    person, is_call = wording.person(frame.entry(key)), "connect" in frame.memory.wanted and frame.can_put_through
    details = ["department", *(telling_details(_namesakes(frame, key), ()) or ())]
    frame.turn.ask(
        "confirm", [Act("confirm", "person", key)], person=person, details=list(dict.fromkeys(details)), is_call=is_call
    )
    return Move.STOP


def say_what_does_not_fit(frame: DirectoryFrame) -> None:
    clue = frame.ranking.misfit
    assert clue is not None
    value = max(clue.values, key=clue.values.__getitem__)
    if clue.slot in {each.slot for each in frame.new_clues}:
        frame.turn.say("no_head" if value == HEAD else "misfit", slot=clue.slot, value=value)


def tell_apart(frame: DirectoryFrame) -> Move:
    """A few are offered by name. Of more, the most telling thing is asked; and failing that, they go by in threes."""
    turn, memory, candidates = frame.turn, frame.memory, frame.ranking.candidates
    most = _MOST_ON_A_MENU if turn.on_keypad else AT_ONCE
    likely = [key for key, p in candidates.items() if p >= _CROWD * max(candidates.values())]
    given = {clue.slot for clue in memory.clues if max(clue.values.values(), default=0) > 0.6} - {"name"}
    given |= {"family"} if "spelled" in given else set()
    slot = best_question(frame.roster, candidates, {*memory.spent, *given}, turn.on_keypad)
    keys = likely[:most]
    details = telling_details([frame.entry(key) for key in keys], memory.spent)
    if len(likely) == 1:
        return confirm(frame)
    if slot and (len(likely) > most or details is None or "choice" in memory.spent):
        is_named = any(clue.slot in NAME_SLOTS for clue in memory.clues)
        frame.note_the_sample()
        if (
            is_named
            and not memory.spent
            and sum(candidates.values()) > _SAFE_TO_COUNT
            and len(likely) == len(candidates)
        ):
            turn.say("several", count=len(likely))
        memory.spent.append(slot)
        turn.request(slot)
    elif details is not None and "choice" not in memory.spent:
        frame.note_the_sample()
        people = [wording.person(frame.entry(key)) for key in keys]
        turn.ask("choose", [Act("choose", "person", key) for key in keys], people=people, details=details)
    elif ("connect" in memory.wanted and frame.can_put_through) or not frame.is_surely_named(keys[0]):
        return confirm(frame)
    else:
        return tell_of_each(frame, likely)
    return Move.STOP


def _namesakes(frame: DirectoryFrame, key: str) -> list[Entry]:
    return [frame.entry(each) for each in frame.roster.holding("name", frame.entry(key).name)]
