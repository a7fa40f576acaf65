"""What the recognizer is told to expect."""

from agent.discourse.acts import of_type
from agent.speech.corpus import Classes
from agent.understanding.context import Context
from agent.understanding.masking import PERSON
from domains.directory.roster import HEAD, Roster

_MOST_NAMES = 8
_SPELLING = "J-O-N-E-S. W-R-I-G-H-T. B as in boy, A, K, E, R."


def examples(roster: Roster, context: Context) -> tuple[str, ...]:
    """Nothing until the directory is the subject."""
    topic = context.topic
    slot = next((act.slot for act in of_type(topic.asked, "request")), "")
    if slot == "spelled":
        return (_SPELLING,)
    if heard := [act.value for act in context.half_heard if act.slot in ("name", "given", "family", "department")]:
        return _listed(heard)
    if topic.question is None or of_type(topic.asked, "confirm"):
        return ()
    entries = [roster.entries[key] for key in topic.memory.get("candidates", ()) if key in roster.entries]
    if choices := of_type(topic.asked, "choose"):
        fields = ("name", *topic.question.message.values["details"])
        return _listed([getattr(roster.entries[act.value], field) for field in fields for act in choices])
    if entries and slot in ("given", "family", "department", "title", "site"):
        return _listed([getattr(entry, slot) for entry in entries])
    return ()


def spoken_names(roster: Roster) -> Classes:
    """A person is asked for by their whole name, or by one part of it."""
    people = {name: float(len(keys)) for slot in ("family", "given") for name, keys in roster.holders[slot].items()}
    people |= {entry.name: 3.0 for entry in roster.entries.values()}
    groups = (value for slot in ("department", "title", "site") for value in roster.holders[slot] if value != HEAD)
    return {"<person>": people | {PERSON: 0.0}, "<department>": dict.fromkeys(groups, 1.0)}


def vocabulary(roster: Roster) -> list[str]:
    groups = (value for slot in ("department", "title", "site") for value in roster.holders[slot] if value != HEAD)
    return [*roster.name_words, *(group.lower() for group in groups), *"abcdefghijklmnopqrstuvwxyz", "as in"]


def _listed(names: list[str]) -> tuple[str, ...]:
    return (", ".join(list(dict.fromkeys(filter(None, names)))[:_MOST_NAMES]) + ".",)
