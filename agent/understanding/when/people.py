"""Numbers that are about people: the size of a party, and an age."""

import re
from collections.abc import Iterator

from agent.understanding.chart import Piece
from agent.understanding.when.spans import WordMatch, matches
from agent.understanding.words import Words

MOST_TRAVELLERS = 20
SEVERAL = "several"

_ANYONE = "(?:person|passenger|adult|traveler|traveller|individual|member|guest|grown up|senior|student)s?|people"
_COMPANION = (
    "(?:(?:grand|step)?(?:kid|son|daughter|mother|father|parent)|infant|toddler|teen|teenager|boy|girl|twin|other"
    "|husband|spouse|partner|fiancee?|mom|mum|dad|grandma|grandpa|sister|brother|cousin|aunt|uncle|niece|nephew"
    r"|(?:boy|girl)?friend|colleague|co ?worker|boss|assistant|companion|carer|caregiver|\d\d? year old)s?"
    "|(?:grand)?child(?:ren)?|baby|babies|wife"
)
_NUMBER = r"(?:\d\d?|one)"
_KIND = r"(?:(?:little|young|small|older|elderly|best|other|more|teenage|adult|baby|lap|\d\d? year old) )?"
_OWNER = "(?:my|our|his|her|their|the)"
_MEMBER = (
    rf"(?P<speaker>me|myself|i)|(?:(?P<owner>{_OWNER}) )?(?:(?P<count>{_NUMBER}(?! year)|an?) )?{_KIND}"
    rf"(?:(?P<anyone>{_ANYONE})|(?P<companion>{_COMPANION}))(?: in law)?"
)
_JOINING = (("and",), ("plus",), ("with",), ("and", "also"), ("along", "with"))
_WHOLE_PARTY = (
    rf"(?:group|party|family) (?:of|has|is|size is) (?P<size>{_NUMBER})"
    rf"|(?P<n>{_NUMBER}|both) (?:total )?(?:of us|in (?:my|our|the) (?:group|party|family))"
)
# People who are visited or consulted do not travel.
_STAYS_BEHIND = re.compile(
    r"\b(?:(?:check|talk|speak|discuss|confirm|consult|stay|liv|meet|visit|spend)\w*(?: \w+){0,2}? with"
    r"|(?:be|dinner|lunch|meeting|appointment) with|see|seeing|visit|visiting|meet|meeting|ask)$"
)
_COMES_ALONG = (
    rf"{_OWNER} (?:{_NUMBER} )?(?:{_COMPANION}|family)(?: is| are| will be| wants? to)?"
    r" (?:coming|come|going|flying|travell?ing) (?:too|along|as well|with (?:me|us))"
    rf"|(?:me|myself) and {_OWNER} (?:whole )?family|(?:my|our) (?:whole )?family and (?:i|me)|all of us"
    rf"|(?<=for ){_OWNER} (?:whole )?family(?! [a-z]{{6,}})|(?:bringing|taking) {_OWNER} (?:{_COMPANION}|family)"
)
_PAIRS = {"parents", "grandparents", "twins"}
_AGE = (
    r"(?:(?:im|i am|hes|shes|he is|she is|(?:ill|i will|hell|shell) be|turn|turns|turning|turned|aged?|age is|age of) "
    r"(?:(?:only|just|almost|nearly|over|under|already|now) )?\d{1,3}"
    r"(?! (?:[b-hj-z]|am|pm|oclock|\d\S*|min\w*|hours?|of|in (?:my|our)|people)\b)(?: years?(?: old| of age)?)?)"
    r"|\d{1,3} years? (?:old|of age)"
)


def age_pieces(words: Words) -> Iterator[Piece]:
    """An age is an `aside`, so that its number is no route or time."""
    return (Piece(*match.span(), "aside") for match in matches(_AGE, words))


def party_pieces(words: Words) -> Iterator[Piece]:
    """Pieces labelled `passengers`, with how many as text: "two adults and a child", "me and my wife"."""
    sizes = [(*match.span(), _number(match["size"] or match["n"])) for match in matches(_WHOLE_PARTY, words)]
    for members in _lists(words):
        start, end = members[0].span()[0], members[-1].span()[1]
        counts = [_count(member) for member in members]
        has_speaker = any(member["speaker"] for member in members)
        is_accompanied = words[:start][-1:] == ("with",) and not has_speaker and not members[0]["anyone"]
        is_counted = members[0]["count"] not in ("", "a", "an")
        if _STAYS_BEHIND.search(" ".join(words[:start])):
            continue
        # "Me and my kids" gives no number.
        if all(counts) and (len(members) > 1 or is_counted or is_accompanied):
            sizes.append((start, end, sum(counts) + is_accompanied))
    return (Piece(start, end, "passengers", str(size)) for start, end, size in sizes if 0 < size <= MOST_TRAVELLERS)


def company_pieces(words: Words) -> Iterator[Piece]:
    """`passengers` for a party of no stated size, as in "me and my kids", and an `aside` for those who stay behind."""
    spans = [match.span() for match in matches(_COMES_ALONG, words)]
    for members in _lists(words):
        start, end = members[0].span()[0], members[-1].span()[1]
        is_party = len(members) > 1 or (members[0]["owner"] and words[:start][-1:] in (("with",), ("for",)))
        if lead := _STAYS_BEHIND.search(" ".join(words[:start])):
            if members[0]["owner"]:
                yield Piece(start - len(lead[0].split()), end, "aside", trust=0.85)
        elif is_party and not all(map(_count, members)):
            spans.append((start, end))
    yield from (Piece(start, end, "passengers", SEVERAL, 0.9) for start, end in spans)


def _lists(words: Words) -> list[list[WordMatch]]:
    lists: list[list[WordMatch]] = []
    for member in matches(_MEMBER, words):
        if lists and _continues(lists[-1], words[lists[-1][-1].span()[1] : member.span()[0]], member):
            lists[-1].append(member)
        else:
            lists.append([member])
    return lists


def _continues(members: list[WordMatch], between: Words, member: WordMatch) -> bool:
    if member["speaker"]:
        # In "two adults and I want a window", "I" begins a new clause.
        is_listed = member[0] != "i" or members[0]["owner"] == "my"
        return is_listed and between in _JOINING and not any(each["speaker"] for each in members)
    # Commas are not heard, but "book me two adults" is no list.
    return between in _JOINING or (
        not between and bool(member["owner" if members[-1]["speaker"] else "count"] or member["owner"])
    )


def _count(member: WordMatch) -> int:
    """0 for a plural with no number."""
    noun = member["anyone"] or member["companion"]
    if member["count"]:
        return _number(member["count"])
    is_plural = noun.endswith(("s", "children", "people")) and noun != "boss"
    return 2 if noun in _PAIRS else 0 if is_plural else 1


def _number(word: str) -> int:
    return int(word) if word.isdigit() else 2 if word == "both" else 1
