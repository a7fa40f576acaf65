"""Taking back what a reply would have established, when the caller cut in before hearing it."""

from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.domain import Domains
from agent.dialogue.generation import Generator
from agent.dialogue.heard import Heard, Played, play
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Delivery, DialogueState, OpenQuestion, Topic
from agent.understanding.words import words_of


def cut_short(
    state: DialogueState, heard_text: str, by_keys: bool, domains: Domains, generator: Generator
) -> DialogueState:
    """The state as the caller knows it. `state.delivery` keeps the whole of it, for saying the rest."""
    delivery, frame = state.delivery, state.last_frame
    if delivery is None or delivery.is_cut or frame is None or state.ended:
        return state
    wordings = [generator.in_language(frame.language).marked(message, frame.by_keys) for message in frame.messages]
    # What was left of the reply came last, after any apology. What came before that was heard earlier.
    latest = list(play(frame.messages, wordings, heard_text))[-(len(delivery.messages) - delivery.resumed_at) :]
    earlier = [Played(message, (), 0) for message in delivery.messages[: delivery.resumed_at]]
    played = [*earlier, *latest]
    played[: delivery.heard] = [replace(each, count=len(each.words)) for each in played[: delivery.heard]]
    whole = next((at for at, each in enumerate(played) if not each.is_whole), None)
    if whole is None:
        return state
    name, topic = delivery.discourse.domain, delivery.discourse.topic()
    is_unheard = not delivery.heard and not any(each.count for each in played)
    topic = _with_question_as_heard(topic, played, by_keys)
    if name:  # an agency's own answer may have interrupted nothing
        topic = domains[name].cut_short(topic, delivery.before, Heard(tuple(played), by_keys))
    # Keys pressed ahead of a prompt are meant for it.
    if is_unheard and not by_keys and (question := _question_before(delivery)):
        topic = replace(topic, question=question)
    delivery = replace(delivery, heard=whole, is_cut=True, is_unheard=is_unheard)
    return replace(state, discourse=delivery.discourse.with_topic(name, topic), delivery=delivery)


def _question_before(delivery: Delivery) -> OpenQuestion | None:
    """An offer is not open twice: the first answer to it may have changed what a yes would do."""
    question = delivery.before.question
    return None if delivery.is_new_subject or question is None or of_type(question.acts, "offer") else question


def _with_question_as_heard(topic: Topic, played: Sequence[Played], by_keys: bool) -> Topic:
    if topic.question is None:
        return topic
    *told, asking = played
    choices = of_type(topic.asked, "choose")
    # A caller who knows a menu need not hear it out.
    offered = choices if by_keys else choices[: asking.items]
    acts = [act for act in topic.asked if act in offered or _was_heard(act, told, asking)]
    if offered and offered != choices:
        # So that "yes" and "that one" mean the last that was named.
        acts.append(replace(offered[-1], type="confirm"))
    is_heard = bool(asking.words) and asking.count > 0 and asking.reached("?", short_by=1)
    unasked = set() if asking.count else {act.slot for act in topic.asked if act.type != "echo"}
    attempts = {slot: count - (slot in unasked) for slot, count in topic.attempts.items()}
    return replace(topic, question=OpenQuestion(topic.question.message, tuple(acts), is_heard), attempts=attempts)


def _was_heard(act: Act, told: Sequence[Played], asking: Played) -> bool:
    match act.type:
        case "echo":
            return all(each.is_whole for each in told) or any(_names(each, act.value) for each in told)
        case "confirm":
            return asking.count > 0 and (asking.reached(".", "?") or _names(asking, act.value))
        case "offer":
            return asking.count > 0 and asking.reached("?", short_by=1)
        case _:
            return act.type == "request"


def _names(played: Played, value: str) -> bool:
    return f" {' '.join(words_of(value))} " in f" {' '.join(words_of(played.text))} "
