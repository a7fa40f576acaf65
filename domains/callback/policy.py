"""The policy for call backs. Nothing is stored or cancelled without a yes."""

from agent.dialogue.policy import Policy
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Move, Rule
from agent.discourse.state import Topic
from domains.callback.frame import CallbackFrame, Memory
from domains.callback.questions import call, listing


def begin(frame: CallbackFrame) -> Move:
    frame.memory, frame.turn.before = Memory(came_from=frame.turn.previous), Topic()
    return Move.CONTINUE


POLICY = Policy[CallbackFrame](
    questions_in("domains.callback.questions"),
    main=call.CALL,
    discourse=[
        Rule(when=lambda frame: frame.turn.is_resumed, do=begin),
        Rule(when=lambda frame: frame.memory.kind and frame.asks("cancel"), do=lambda frame: frame.leave("dropped")),
        Rule(when=listing.agrees_to_cancel, do=listing.cancel),
        Rule(when=listing.picks_one_to_cancel, do=listing.offer_to_cancel),
        Rule(when=listing.keeps_them, do=lambda frame: frame.leave("kept")),
    ],
)
