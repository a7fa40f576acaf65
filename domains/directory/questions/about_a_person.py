"""What a caller may want of somebody. All that are asked are told together, each by the prompt of its name."""

from agent.dialogue.question import Question
from domains.directory import telling
from domains.directory.frame import DirectoryFrame


def tell(frame: DirectoryFrame) -> None:
    telling.tell(frame, frame.memory.told or next(iter(frame.ranking.candidates)))


CONNECT = Question[DirectoryFrame]("connect")
WHO = Question[DirectoryFrame]("who")
MEMBERS = Question[DirectoryFrame]("members")
PHONE = Question("phone", answer=tell)
EXTENSION = Question[DirectoryFrame]("extension")
MOBILE = Question[DirectoryFrame]("mobile")
EMAIL = Question[DirectoryFrame]("email")
ROOM = Question[DirectoryFrame]("room")
DETAILS = Question[DirectoryFrame]("details")
SPELL = Question[DirectoryFrame]("spell")
SPELL_NAME = Question[DirectoryFrame]("spell_name")

WISHES = tuple(each.name for each in list(vars().values()) if isinstance(each, Question))
"""In the order that they are told."""
