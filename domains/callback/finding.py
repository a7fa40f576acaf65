"""Which flight or bus is meant. Its own domain works that out, and asks its own questions through this one."""

from collections.abc import Callable
from dataclasses import replace

from agent.dialogue.turn import Move, Turn
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.understanding.context import Context
from domains.callback.frame import CallbackFrame
from domains.callback.slots import OWN
from domains.callback.sources import Source, events_for

_KIND_OF_DOMAIN = {"bus": "bus", "status": "flight", "flights": "flight"}
_MOST_STEPS = 6


def described(frame: CallbackFrame) -> list[Act]:
    """What this turn says of the flight or bus itself."""
    acts = [act for act in of_type(frame.turn.heard, "inform", "unknown", "deny") if act.slot not in OWN]
    steps = [Act("query", value=step) for step in ("later", "earlier") if frame.asks(step)]
    return [act for act in acts if frame.turn.said(act.type, slot=act.slot)] + steps


def inner_context(context: Context, sources: dict[str, Source]) -> tuple[Source, Context] | None:
    """While another domain is asking which flight or bus is meant: that one, and the context as it would have it."""
    memory = context.topic.memory
    if memory.get("finding") is None or not (source := sources.get(memory["kind"])):
        return None
    topic = replace(context.topic, belief=context.topic.belief.without(*OWN), memory=memory["finding"])
    return source, Context(context.now, topic, context.typed, source.domain.name, context.half_heard)


def guess_the_kind(frame: CallbackFrame) -> Move:
    """The kind that the events fit, that was just spoken of, or that alone has been spoken of."""
    memory = frame.memory
    fitting = [
        kind for kind, source in frame.sources.items() if set(events_for(kind, memory.events)) <= set(source.events)
    ]
    last = [kind for kind in fitting if kind == _KIND_OF_DOMAIN.get(memory.came_from or "")]
    earlier = [kind for kind in fitting if kind in map(_KIND_OF_DOMAIN.get, frame.turn.topics)]
    memory.kind = next((each[0] for each in (fitting, last, earlier, [*frame.sources]) if len(each) == 1), None)
    return Move.CONTINUE


def ask_the_kind(frame: CallbackFrame) -> Move:
    choices = [Act("choose", "kind", kind) for kind in frame.sources]
    frame.turn.ask("ask_kind", choices, level=frame.turn.failed_tries("kind"))
    return Move.STOP


def find(frame: CallbackFrame) -> Move:
    turn, memory, source = frame.turn, frame.memory, frame.source
    if memory.finding is None:
        known = memory.context if memory.context.memory else turn.topics.get(source.domain.name, Topic())
        known = replace(known, question=None, attempts={})
        is_the_same = all(known.belief.top(act.slot)[0] == act.value for act in described(frame))
        if is_the_same and (subject := source.in_view(known, turn.now)):
            memory.subject, memory.context = subject, known
            return Move.CONTINUE
        inner = _first_turn(frame, known)
    else:
        before = replace(turn.before, belief=turn.before.belief.without(*OWN), memory=memory.finding)
        heard = tuple(act for act in turn.heard if act.slot not in OWN)
        inner = _inner(frame, heard, before)
        inner.belief = turn.belief.without(*OWN)
    source.domain.take_turn(inner)
    turn.belief = inner.belief
    if subject := source.answered(inner):
        memory.subject, memory.context, memory.finding = subject, inner.topic(), None
        return Move.CONTINUE
    memory.finding = inner.memory
    turn.messages += inner.messages
    turn.question, turn.pending, turn.ends_call = inner.question, inner.pending, inner.ends_call
    return Move.STOP


def step_on_until(frame: CallbackFrame, will_do: Callable[[], bool]) -> bool:
    """Make the subject the first later one that will do. If none does, it stays as it was."""
    memory, source = frame.memory, frame.source
    first = memory.subject, memory.context, frame.reading
    for _ in range(_MOST_STEPS):
        inner = _inner(frame, (Act("query", value="later"),), replace(memory.context, question=None))
        source.domain.take_turn(inner)
        if not ((subject := source.answered(inner)) and (reading := source.read(subject, frame.turn.now))):
            break
        memory.subject, memory.context, frame.reading = subject, inner.topic(), reading
        if will_do():
            return True
    memory.subject, memory.context, frame.reading = first
    return False


def _first_turn(frame: CallbackFrame, known: Topic) -> Turn:
    acts = described(frame)
    inner = _inner(frame, (*acts, *frame.source.asking), known)
    for slot in sorted({act.slot for act in acts if act.slot}):
        inner.belief = inner.belief.with_slot(slot, {a.value: a.p for a in of_type(acts, "inform") if a.slot == slot})
    # "That flight" may be one that was found or booked elsewhere.
    inner.is_resumed = not frame.memory.context.memory and not frame.asks("later", "earlier")
    return inner


def _inner(frame: CallbackFrame, heard: tuple[Act, ...], before: Topic) -> Turn:
    return replace(
        frame.turn,
        domain=frame.source.domain.name,
        heard=heard,
        before=before,
        belief=before.belief,
        memory=dict(before.memory),
        messages=[],
        echoes=[],
        is_resumed=False,
    )
