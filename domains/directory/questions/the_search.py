"""What steers the search for somebody."""

from agent.dialogue.question import Question
from domains.directory.frame import DirectoryFrame

OPEN = Question[DirectoryFrame]("open")
WRONG = Question[DirectoryFrame]("wrong")
MORE = Question[DirectoryFrame]("more")
WILL_SPELL = Question[DirectoryFrame]("will_spell")
