"""What a caller may say of the person that they want."""

from agent.understanding.slots import Slot

_MARKS = ("query", "honorific", "part")
NAME = Slot("name", reads="name", cues=("for",), weak_cues=_MARKS, followed_by=("query",))
GIVEN = Slot("given", reads="given", weak_cues=_MARKS)
FAMILY = Slot("family", reads="family", weak_cues=_MARKS)
DEPARTMENT = Slot("department", reads="department")
TITLE = Slot("title", reads="title")
SITE = Slot("site", reads="site")
SPELLED = Slot("spelled", reads="spelled")
EXTENSION = Slot("extension", reads="extension")

SLOTS = (NAME, GIVEN, FAMILY, DEPARTMENT, TITLE, SITE, SPELLED, EXTENSION)
NAMES = (NAME.name, GIVEN.name, FAMILY.name)
GROUPS = (DEPARTMENT.name, TITLE.name, SITE.name)
