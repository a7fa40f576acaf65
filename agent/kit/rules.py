"""The conditions and actions that a table domain's rules are made of."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agent.dialogue.confirmation import Standing
from agent.discourse.acts import Act
from agent.kit.lookup import Lookup

_MOST_SPOKEN, _MOST_ROWS = 3, 1000


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Rules are tried in order, until one has put a question to the caller."""

    when: Callable[[Lookup], object] = lambda lookup: True
    do: Callable[[Lookup], object]


def follow(rules: Sequence[Rule], lookup: Lookup) -> None:
    turn = lookup.turn
    for rule in rules:
        if not (turn.question or turn.ends_call) and rule.when(lookup):
            rule.do(lookup)
            if _is_aside(rule):
                before = turn.before.memory.get("question", "")
                lookup.memory.question = "" if before == lookup.question else before
    if not (turn.question or turn.ends_call):
        lookup.close()


def _is_aside(rule: Rule) -> bool:
    """A question with a fixed reply is not the one that "what about ...?" repeats."""
    when, do = rule.when, rule.do
    return isinstance(when, Step) and isinstance(do, Step) and bool(when.questions and do.prompt) and not do.tells_rows


@dataclass(frozen=True)
class Step:
    """A condition or an action, with the names in it, so that a wrong one is found before any call."""

    run: Callable[[Lookup], object]
    columns: Sequence[str] = ()
    questions: Sequence[str] = ()
    prompt: str = ""
    tells_rows: bool = False

    def __call__(self, lookup: Lookup) -> object:
        return self.run(lookup)


def doubtful(lookup: Lookup) -> bool:
    """Some value was heard too faintly to act on."""
    return bool(lookup.standing(Standing.DOUBTFUL))


def missing(column: str) -> Callable[[Lookup], object]:
    return Step(lambda lookup: not lookup.value(column), [column])


def asked(*questions: str) -> Callable[[Lookup], object]:
    """The caller's question is one of the grammar's `query.NAME`s."""
    return Step(lambda lookup: lookup.question in questions, questions=questions)


def nothing_found(lookup: Lookup) -> bool:
    return not lookup.rows


def several_found(lookup: Lookup) -> bool:
    return len(lookup.rows) > 1


def confirm(lookup: Lookup) -> None:
    """Offer a choice between close rivals, or ask whether the doubtful values are right."""
    if columns := lookup.standing(Standing.DOUBTFUL):
        lookup.turn.confirm(columns, lookup.describe)
        lookup.memory.is_answered = False


def ask(column: str) -> Callable[[Lookup], object]:
    def run(lookup: Lookup) -> None:
        if column in lookup.memory.unknown_to_caller:
            lookup.memory.unknown_to_caller.remove(column)
            lookup.turn.say("needed", column=column)
        lookup.request(column)

    return Step(run, [column])


def assume(column: str, value: str) -> Callable[[Lookup], object]:
    return Step(lambda lookup: lookup.assume(column, value), [column])


def narrow(lookup: Lookup) -> None:
    """Ask for the key that is likely to leave the fewest rows. If none would help, the next rule has them all."""
    table, left = lookup.table, {}
    for column in table.keys:
        if not lookup.value(column) and column not in lookup.memory.unknown_to_caller:
            counts = Counter(row[column] for row in lookup.rows)
            if len(counts) > 1:
                fit_any = counts.pop("", 0)
                left[column] = sum(count * (count + fit_any) for count in counts.values()) / counts.total()
    if left:
        lookup.request(min(left, key=left.__getitem__), is_narrowing=True)


def say(prompt: str) -> Callable[[Lookup], object]:
    """Reply with a prompt that needs no row."""

    def run(lookup: Lookup) -> None:
        _echo(lookup, prompt)
        lookup.say(prompt)
        lookup.turn.answer = [] if lookup.wanted() and not lookup.rows else None
        lookup.close()

    return Step(run, prompt=prompt)


def tell(prompt: str, *, ignoring: str | Sequence[str] = ()) -> Callable[[Lookup], object]:
    """Say a prompt for each row found, three at a time. `ignoring` names keys that this answer does not hang on."""
    ignored = [ignoring] if isinstance(ignoring, str) else ignoring

    def run(lookup: Lookup) -> None:
        wanted = {column: value for column, value in lookup.wanted().items() if column not in ignored}
        if rows := lookup.find(wanted):
            _tell(lookup, prompt, [row | {c: v for c, v in wanted.items() if not row[c]} for row in rows])
        else:
            say("nothing")(lookup)

    return Step(run, ignored, prompt=prompt, tells_rows=True)


def _tell(lookup: Lookup, prompt: str, rows: list[dict[str, str]]) -> None:
    turn, memory, variables = lookup.turn, lookup.memory, lookup.prompts.variables(prompt)
    turn.answer = list(rows[:_MOST_ROWS])
    _echo(lookup, prompt)
    if "rows" in variables:
        lookup.say(prompt, **rows[0], rows=turn.answer)
        return lookup.close()
    # Rows that differ only in what the prompt leaves out would be the same sentence.
    distinct = list({tuple(row[column] for column in row if column in variables): row for row in rows}.values())
    if memory.told >= len(distinct):
        turn.say("no_more")
    elif not memory.told and len(distinct) > _MOST_SPOKEN:
        turn.say("found", count=len(distinct))
    for row in distinct[memory.told : memory.told + _MOST_SPOKEN]:
        memory.told += 1
        lookup.say(prompt, **row, _row=memory.told)
    lookup.close()
    if memory.told < len(distinct):
        turn.echoes = []
        turn.ask("offer_more", [Act("offer", value="more")], count=len(distinct) - memory.told)
    return None


def _echo(lookup: Lookup, prompt: str) -> None:
    """A value that is only likely must be said back, whether or not the prompt names it."""
    likely, variables = lookup.standing(Standing.LIKELY, Standing.DOUBTFUL), lookup.prompts.variables(prompt)
    said = variables | ({lookup.table.day} if "when" in variables else set())
    if "wanted" not in said and (unsaid := [column for column in likely if column not in said]):
        lookup.turn.say("noted", wanted={c: lookup.describe(c, lookup.wanted()[c]) for c in unsaid})
    lookup.turn.echo(*likely)
