"""A table domain on the shared policy: follow-ups and the kit's own questions, and then the domain's rules."""

from collections.abc import Sequence
from functools import partial

from agent.dialogue.policy import Policy
from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Rule
from agent.discourse.acts import of_type
from agent.kit import rules
from agent.kit.lookup import Lookup

# How much less likely a caller is to ask for what no row has.
_ODDS_OF_NO_ROW = 0.1
_MOST_RIVALS = 6


def policy_of(questions: Sequence[str], own: Sequence[rules.Rule]) -> Policy[Lookup]:
    """A turn that names no question asks the last one again."""
    return Policy(
        [Question(name, answer=partial(answer, own, name)) for name in questions],
        main=Question("", answer=partial(answer, own, "")),
        discourse=[
            Rule(when=declines_more, do=leave_the_list),
            Rule(when=owes_a_word_on_the_sample, do=mention_the_sample),
            Rule(do=interpret),
            Rule(when=to_change, do=ask_for_another),
            Rule(when=lambda lookup: lookup.turn.said("query", value="more_letters"), do=ask_for_more_letters),
            Rule(when=lambda lookup: lookup.turn.said("query", value="examples"), do=give_examples),
        ],
        lookup=[Rule(do=weigh_against_the_table)],
    )


def answer(own: Sequence[rules.Rule], question: str, lookup: Lookup) -> None:
    turn, memory = lookup.turn, lookup.memory
    if turn.question:
        # This is the turn's second question.
        turn.question, memory.told = None, 0
    memory.question = question or memory.question
    rules.follow(own, lookup)
    if turn.pending and turn.question and any(act.type != "echo" for act in turn.question.acts):
        turn.pending = (question, *turn.pending)


def _wants_more(lookup: Lookup) -> bool:
    turn = lookup.turn
    is_asked = turn.said("query", slot="rows") or (turn.was_offered("more") and turn.said("affirm"))
    return is_asked and lookup.memory.is_answered and not lookup.given


def declines_more(lookup: Lookup) -> bool:
    turn = lookup.turn
    return turn.was_offered("more") and turn.said("negate") and not (lookup.named or of_type(turn.heard, "query"))


def leave_the_list(lookup: Lookup) -> Move:
    lookup.turn.pending = lookup.turn.pending[1:]
    if lookup.turn.pending:
        return Move.CONTINUE
    lookup.close()
    return Move.STOP


def owes_a_word_on_the_sample(lookup: Lookup) -> bool:
    return lookup.table.source.is_sample and not (lookup.memory.knows_of_sample or lookup.only_reacts())


def mention_the_sample(lookup: Lookup) -> Move:
    lookup.turn.say("sample")
    lookup.memory.knows_of_sample = True
    return Move.CONTINUE


def interpret(lookup: Lookup) -> Move:
    """A fragment ("and on Sunday?") changes only what it names. A whole new question starts afresh."""
    turn, memory, named, keys = lookup.turn, lookup.memory, lookup.given, lookup.table.keys
    if not _wants_more(lookup):
        memory.told = 0
    if memory.is_answered:
        lookup.drop_rivals(named)
        if keys[0] in named:
            memory.unknown_to_caller = []
        if lookup.asks(*lookup.questions) and keys[0] in lookup.named:
            turn.forget(*set(keys) - named)
        elif named:
            _drop_what_no_longer_fits(lookup, named)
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
    for column in sorted(lookup.given):
        rivals, wanted = dict(turn.belief.ranked(column)[:_MOST_RIVALS]), lookup.wanted()
        if len(rivals) > 1 and wanted.keys() - {column, lookup.table.day} and column != lookup.table.day:
            wanted.pop(lookup.table.day, None)
            odds = {v: p * (1 if lookup.find(wanted | {column: v}) else _ODDS_OF_NO_ROW) for v, p in rivals.items()}
            share = sum(rivals.values()) / sum(odds.values())
            turn.belief = turn.belief.with_slot(column, {v: round(each * share, 4) for v, each in odds.items()})
    return Move.CONTINUE


def to_change(lookup: Lookup) -> list[str]:
    said = lookup.turn.said
    return [c for c in lookup.table.keys if said("query", slot=c, value="another") and c not in lookup.given]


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


def ask_for_more_letters(lookup: Lookup) -> Move:
    lookup.turn.say("more_letters")
    lookup.ask_for(of_type(lookup.turn.heard, "query")[0].slot)
    return Move.STOP
