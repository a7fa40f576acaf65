"""What every table domain does before its own rules: follow-ups, corrections, and names that it lacks."""

from agent.dialogue.confirmation import Standing
from agent.dialogue.turn import Move, Rule
from agent.kit.lookup import Lookup
from agent.understanding.acts import mass, of_type

# How much less likely a caller is to ask for what no row has.
_ODDS_OF_NO_ROW = 0.1
_MOST_RIVALS = 6
_PROBABLY, _WORTH_CONFIRMING = 0.4, 0.25


def _spoken_of(lookup: Lookup) -> list[str]:
    """The hypotheses may disagree on whether the table has the name, yet agree that the old one no longer holds."""
    heard = lookup.turn.heard
    return [c for c in lookup.table.keys if mass(heard, "inform", slot=c) + mass(heard, "unknown", slot=c) >= _PROBABLY]


def _named(lookup: Lookup) -> set[str]:
    heard = lookup.turn.heard
    return {column for column in _spoken_of(lookup) if mass(heard, "inform", slot=column) >= _WORTH_CONFIRMING}


def _wants_more(lookup: Lookup) -> bool:
    turn = lookup.turn
    is_asked = turn.said("query", value="more") or (turn.was_offered("more") and turn.said("affirm"))
    return is_asked and lookup.memory.is_answered and not _named(lookup)


def only_reacts(lookup: Lookup) -> bool:
    """A bare yes or no, to a question that was about no slot."""
    turn = lookup.turn
    is_open = not of_type(turn.before.asked, "request", "confirm", "choose")
    return is_open and not _wants_more(lookup) and not of_type(turn.heard, "inform", "query", "deny", "unknown")


def acknowledge(lookup: Lookup) -> Move:
    turn, question = lookup.turn, lookup.turn.before.question
    # After a value that was in doubt, "no" is more likely a protest than the end of the call.
    if turn.said("negate") and (echoed := of_type(turn.before.asked, "echo")):
        turn.start_afresh(echoed[0].slot)
        lookup.request(echoed[0].slot)
    elif turn.was_offered("more"):
        lookup.close()
    elif turn.said("negate") and question and question.is_heard:
        turn.say_goodbye()
    else:
        turn.forget(*lookup.table.keys)
        lookup.memory.is_answered = False
        turn.ask("opening")
    return Move.STOP


def mention_the_sample(lookup: Lookup) -> Move:
    lookup.turn.say("sample")
    lookup.memory.knows_of_sample = True
    return Move.CONTINUE


def interpret(lookup: Lookup) -> Move:
    """A fragment ("and on Sunday?") changes only what it names. A whole new question starts afresh."""
    turn, memory, named, keys = lookup.turn, lookup.memory, _named(lookup), lookup.table.keys
    questions = [act for act in of_type(turn.heard, "query") if act.slot == "question"]
    is_asking = turn.said("query", slot="question")
    if not _wants_more(lookup):
        memory.told = 0
    if memory.is_answered:
        for column in named:
            heard = {act.value: act.p for act in of_type(turn.heard, "inform") if act.slot == column}
            if turn.before.belief.top(column)[0] != max(heard, key=heard.__getitem__):
                turn.belief = turn.belief.with_slot(column, heard)
        if keys[0] in named:
            memory.unknown_to_caller = []
        if is_asking and keys[0] in _spoken_of(lookup):
            turn.forget(*set(keys) - named)
        elif named:
            _drop_what_no_longer_fits(lookup, named)
    if is_asking:
        memory.question = questions[0].value
    if turn.said("query", value="unsure") and not named:
        columns = [act.slot for act in of_type(turn.before.asked, "request", "confirm", "choose")]
        turn.forget(*columns)
        memory.unknown_to_caller = sorted({*memory.unknown_to_caller, *columns})
    return Move.CONTINUE


def _drop_what_no_longer_fits(lookup: Lookup, named: set[str]) -> None:
    """The first key and the day stay: that there is nothing for them is the answer."""
    for column in reversed(lookup.table.keys[1:]):
        if column not in named and column != lookup.table.day and not lookup.rows:
            lookup.turn.forget(column)


def weigh_against_the_table(lookup: Lookup) -> Move:
    """Of the names that the caller may have said, those that go with the rest are the likelier."""
    turn = lookup.turn
    for column in sorted(_named(lookup)):
        rivals, wanted = dict(turn.belief.ranked(column)[:_MOST_RIVALS]), lookup.wanted()
        if len(rivals) > 1 and wanted.keys() - {column, lookup.table.day} and column != lookup.table.day:
            wanted.pop(lookup.table.day, None)
            odds = {v: p * (1 if lookup.find(wanted | {column: v}) else _ODDS_OF_NO_ROW) for v, p in rivals.items()}
            share = sum(rivals.values()) / sum(odds.values())
            turn.belief = turn.belief.with_slot(column, {v: round(each * share, 4) for v, each in odds.items()})
    return Move.CONTINUE


def to_change(lookup: Lookup) -> list[str]:
    said = lookup.turn.said
    return [c for c in lookup.table.keys if said("query", slot=c, value="another") and c not in _named(lookup)]


def ask_for_another(lookup: Lookup) -> Move:
    column, table = to_change(lookup)[0], lookup.table
    lookup.turn.forget(column, *(table.names if column == table.keys[0] else ()))
    lookup.memory.unknown_to_caller = []
    lookup.request(column)
    return Move.STOP


def give_examples(lookup: Lookup) -> Move:
    column = next(act.slot for act in of_type(lookup.turn.heard, "query") if act.value == "examples")
    lookup.turn.forget(column)
    lookup.request(column, least_level=1)
    return Move.STOP


def unknown(lookup: Lookup) -> list[str]:
    turn, named = lookup.turn, _named(lookup)
    lacking = [column for column in _spoken_of(lookup) if mass(turn.heard, "unknown", slot=column)]
    return [column for column in lacking if column not in named or turn.standing(column) is Standing.MISSING]


def say_what_is_unknown(lookup: Lookup) -> Move:
    turn, column = lookup.turn, unknown(lookup)[0]
    turn.start_afresh(column)
    turn.say("unknown", column=column, is_day=column == lookup.table.day)
    return ask_again(lookup, column)


def ask_for_more_letters(lookup: Lookup) -> Move:
    lookup.turn.say("more_letters")
    return ask_again(lookup, of_type(lookup.turn.heard, "query")[0].slot)


def ask_again(lookup: Lookup, column: str) -> Move:
    before = lookup.turn.before.question
    lookup.request(column, is_narrowing=bool(before and before.message.values.get("is_narrowing")))
    return Move.STOP


RULES: list[Rule[Lookup]] = [
    Rule(when=only_reacts, do=acknowledge),
    Rule(
        when=lambda lookup: lookup.table.source.is_sample and not lookup.memory.knows_of_sample, do=mention_the_sample
    ),
    Rule(do=interpret),
    Rule(when=to_change, do=ask_for_another),
    Rule(when=lambda lookup: lookup.turn.said("query", value="more_letters"), do=ask_for_more_letters),
    Rule(when=lambda lookup: lookup.turn.said("query", value="examples"), do=give_examples),
    Rule(when=unknown, do=say_what_is_unknown),
    Rule(do=weigh_against_the_table),
]
