"""What is said or done once it is known who is meant."""

from agent.dialogue.turn import Move
from agent.discourse.acts import Act
from db.directory import Entry
from domains.directory import wording
from domains.directory.frame import DirectoryFrame
from domains.directory.phones import dialling
from domains.directory.roster import NAME_SLOTS, plain_words

AT_ONCE = 3
_DETAILS = ("phone", "email", "room")


def tell(frame: DirectoryFrame, key: str) -> Move:
    turn, memory, entry = frame.turn, frame.memory, frame.entry(key)
    is_new = key != memory.told
    is_named = any(clue.slot in NAME_SLOTS and clue.slot != "extension" for clue in memory.clues)
    wanted = [each for wish in memory.wanted or ["phone"] for each in (_DETAILS if wish == "details" else [wish])]
    if is_new and not is_named and entry.is_person and "connect" not in wanted:
        wanted = ["who", *wanted] if memory.wanted or not frame.clue("extension") else ["who", "phone"]
    if "spell" in wanted:
        is_of_email = entry.email and ("email" in wanted or (wanted == ["spell"] and memory.told_of[-1:] == ["email"]))
        is_of_email = is_of_email or (entry.email and wanted == ["spell"] and memory.told_of[-1:] == ["spell_email"])
        wanted = ["spell_email" if is_of_email and not (is_new and "email" not in wanted) else "spell_name"]
    memory.told, memory.told_of, memory.candidates = key, wanted, []
    turn.answer = [wording.row(key, entry, frame.settings)]
    if "connect" in wanted:
        if _put_through(frame, entry, by_mobile="mobile" in wanted):
            return Move.STOP
        wanted = ["mobile" if "mobile" in wanted else "phone"]
    has_namesake = is_new and len(frame.roster.holding("name", entry.name)) > 1
    for at, wish in enumerate(dict.fromkeys(wanted)):
        _say(frame, entry, "who" if wish == "members" else wish, at > 0, has_namesake)
    turn.echo("person")
    frame.note_the_sample()
    is_offered = "phone" in wanted and "connect" not in memory.told_of and frame.can_put_through
    if is_offered and not frame.is_sample and dialling(entry, frame.settings):
        turn.ask("offer_connect", [Act("offer", value="connect")])
    else:
        frame.ask_what_else()
    return Move.STOP


def tell_of_each(frame: DirectoryFrame, keys: list[str]) -> Move:
    """The caller cannot tell them apart, so gets what was asked of all."""
    frame.turn.say("each", count=len(keys[:AT_ONCE]))
    wish = next((wish for wish in frame.memory.wanted if wish in ("email", "room", "who")), "phone")
    for key in keys[:AT_ONCE]:
        _say(frame, frame.entry(key), wish, False, True)
    frame.memory.listing, frame.memory.listed = keys, len(keys[:AT_ONCE])
    return _end_list(frame)


def list_people(frame: DirectoryFrame) -> Move:
    memory = frame.memory
    keys = memory.listing[memory.listed : memory.listed + AT_ONCE]
    people = [wording.person(frame.entry(key)) for key in keys]
    values = {"people": people, "count": len(memory.listing), "department": frame.clue("department")}
    frame.turn.say(("more_people" if memory.listed else "people") if keys else "no_more", **values)
    memory.listed += len(keys)
    return _end_list(frame)


def _end_list(frame: DirectoryFrame) -> Move:
    memory = frame.memory
    frame.turn.answer = [wording.row(key, frame.entry(key), frame.settings) for key in memory.listing]
    frame.note_the_sample()
    if memory.listed < len(memory.listing):
        frame.turn.ask("offer_more", [Act("offer", value="more")])
    else:
        frame.ask_what_else()
    return Move.STOP


def _put_through(frame: DirectoryFrame, entry: Entry, by_mobile: bool) -> bool:
    turn, way = frame.turn, dialling(entry, frame.settings, by_mobile)
    if not frame.can_put_through:
        turn.say("cannot_connect")
    elif frame.is_sample:
        turn.say("sample_not_dialled")
        frame.memory.has_said_sample = True
    elif way is None:
        turn.say("cannot_dial")
    else:
        turn.say("connecting", person=wording.person(entry), extension=way.then_extension)
        turn.transfer_to, turn.ends_call = way.number, True
    return turn.transfer_to is not None


def _say(frame: DirectoryFrame, entry: Entry, wish: str, is_known: bool, has_namesake: bool) -> None:
    """`is_known` if the reply has named them already."""
    namesakes = [frame.entry(key) for key in frame.roster.holding("name", entry.name)] if has_namesake else []
    differing = (slot for slot in ("department", "site", "title") if len({getattr(e, slot) for e in namesakes}) > 1)
    values = {"person": wording.person(entry), "is_known": is_known, "details": list(differing)[:1]}
    if wish == "mobile" and not entry.mobile:
        frame.turn.say("no_mobile", is_withheld=not frame.settings.mobiles)
        wish = "phone"
    if wish in ("phone", "extension", "mobile"):
        values |= wording.phones(entry, frame.settings)
        wish = "phone" if wish == "extension" and not entry.extension else wish
    elif wish in ("email", "spell_email"):
        values["address"] = wording.address(entry, wish == "spell_email") if entry.email else []
    elif wish == "spell_name":
        values["words"] = plain_words(entry.name)
    frame.turn.say(wish, **values)
