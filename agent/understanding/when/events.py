"""Times that belong to something other than the ride: "my shift starts at 7", "I get off work at five".

An event is found by the form of its clause. Any noun will do that the domain's grammar has no use for.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import Event
from agent.understanding.when.reader import is_correction
from agent.understanding.when.spans import WordMatch, matches
from agent.understanding.words import Words

# The patterns see "@" for each word of a day or part of one, "T" for the time, and "#" before the domain's own words.
_PREPOSITION = "to|from|at|in|on|for|of|by|with|near|into|around|about|after|before|until|till|between|via|off|out"
_OWNER = "my|our|his|her|their"
_SUBJECT = "i|we|he|she|they"
_FUNCTION_WORD = (
    rf"{_PREPOSITION}|{_OWNER}|{_SUBJECT}|a|an|the|and|or|but|so|because|as|since|that|which|what|when|this|it|there"
    r"|you|me|im|is|are|was|be|will|do|does|doesnt|dont|not|no|have|has|got|please|any|anything|something|if|next"
)
_RIDE = (
    "one|time|ride|lift|trip|journey|route|line|stop|ticket|tickets|seat|seats|departure|arrival|return|pickup"
    "|connection|transfer|shuttle|ferry|tram|trolley|streetcar|subway|express|booking|people|person"
)
_WORD = rf"(?!#?(?:{_FUNCTION_WORD})\b)#?[a-z0-9]*[a-z]"
_NOUN = rf"(?!(?:{_FUNCTION_WORD}|{_RIDE})\b)[a-z]{{2,}}"
_THING = rf"(?:{_WORD} ){{0,2}}{_NOUN}"
_A_THING = rf"(?:an?|the|{_OWNER}) {_THING}"
_I = rf"(?:{_SUBJECT}|im|ill|were|hes|shes)(?: (?:am|are|is|will|be|usually|only|just|dont|wont|do|not|should))*"
_MUST = r"(?: (?:have|has|need|needs|got|supposed) to| gotta| must)?"
_DAY = r"(?: (?:on |for )?@)*"
_PLACE = r"(?:(?!to |from |T\b)\S+ ){0,5}?[^\sT@]+"
_WHERE = rf"{_DAY}(?: (?:with|for) (?:{_A_THING}|{_NOUN}))?(?: (?P<at>at|in) {_PLACE})??{_DAY}"
_AT = r" (?:(?:at|for|until|till|til)(?: about| around)?|around|about|by) T"
_STARTS = "starts?|begins?|opens?|closes?|commences|kicks off|leaves|departs|takes off|boards"
_ENDS = (
    "ends?|finish(?:es)?|(?:lets?|gets?) out|wraps up|breaks up|(?:is |are |be )?(?:over|done|finished|out)"
    "|gets in|lands|arrives"
)
_AUXILIARY = r"(?: (?:that|which|will|should|usually|only|doesnt|dont|does|wont|isnt|not|is|going to|supposed to))*"
_IS = r"(?:is|was|be|are)(?: (?:set|scheduled|booked|due|on))?"
_HAS = r"(?:(?<!you )(?<!they )(?:have|has|got)|ive|(?<!looking )(?<!waiting )(?<!searching )(?<!asking )for)"
_WITHIN_A_CLAUSE = [word for word in _PREPOSITION.split("|") if word not in ("before", "after", "until", "till")]
_NEW_CLAUSE = "".join(rf"(?<!\b{word} )" for word in (*_WITHIN_A_CLAUSE, "does", "do", "will", "if", "whether"))
_OF_RIDING = "want|need|like|love|prefer|go|goe|come|comi|get|catch|rid|travel|head|set|board|us|look|wait|hop|be"
_VERB = rf"(?!(?:{_OF_RIDING})(?:e?s|e|[tp]?i?ng|ling|e?d)?\b){_NOUN}"
_DOES = rf"(?:(?:is|are|will|can|will be) {_VERB}|{_VERB}(?<=s)|(?:wants?|needs?)(?= me| us)|goes(?= up| on))"
_OBJECT = r"(?: me| us)?(?: up| in| on| there)?"
_TOPIC = rf"{_NEW_CLAUSE}(?P<thing>{_A_THING}|(?<!the )(?<!and ){_NOUN})"
_TOPIC_OR_HAD = rf"(?:{_NEW_CLAUSE}|(?<=for ))(?P<thing>{_A_THING}|it|(?<!the ){_NOUN})"

_FORMS: list[tuple[Event, str]] = [
    ("ends", rf"{_TOPIC_OR_HAD}(?<!\bit){_WHERE}(?P<verb>{_AUXILIARY} (?:{_ENDS})){_DAY}{_AT}"),
    ("ends", rf"(?P<thing>it (?:ends|finishes|is over|lets out)|its over){_DAY}{_AT}"),
    (
        "ends",
        rf"(?P<thing>{_I} (?:(?:get|gets|getting) (?:off|out|done)|finish(?:es|ed|ing)?|done|off|out|free"
        rf"|(?:clock|punch|knock) (?:out|off))(?:(?: of| with| from)? (?:{_A_THING}|{_NOUN}))?){_WHERE}{_AT}",
    ),
    ("ends", rf"(?P<thing>{_I}(?: in| at| have)? (?:{_A_THING}|{_NOUN})){_WHERE} (?:until|till|til) T"),
    ("ends", rf"{_TOPIC}{_WHERE}(?P<verb> (?:runs|goes|lasts|is)) (?:until|till|til) T"),
    ("starts", rf"{_TOPIC_OR_HAD}(?<!\bit){_WHERE}(?P<verb>{_AUXILIARY} (?:{_STARTS}|is starting)){_DAY}{_AT}"),
    ("starts", rf"(?P<thing>it{_AUXILIARY} (?:starts?|begins?|opens?|closes?|kicks off)){_DAY}{_AT}"),
    ("starts", rf"{_TOPIC}{_WHERE}(?P<verb>{_AUXILIARY} {_IS}){_DAY}(?:{_AT}| T)"),
    ("starts", rf"{_TOPIC}(?P<verb> (?:is|runs|goes)) from T(?P<rest> (?:to|until|till) \S+(?: am| pm)?)?"),
    ("starts", rf"(?P<thing>{_I} work) from T(?P<rest> (?:to|until|till) \S+(?: am| pm)?)?"),
    ("starts", rf"{_NEW_CLAUSE}(?P<thing>(?:{_OWNER}) {_THING}(?<=s)){_AT}"),
    ("starts", rf"before (?P<thing>(?:the|{_OWNER}) {_THING}){_DAY} at T"),
    # Any other clause whose subject and verb are not of the ride. Alone, "the south hills at five" is a place.
    ("starts", rf"\S+ {_NEW_CLAUSE}(?P<thing>(?:the|{_OWNER}) {_THING} {_DOES}{_OBJECT}){_DAY} at T"),
    ("starts", rf"(?P<thing>(?:theyre|they|he|she|hes|shes) (?:{_DOES}|{_VERB}) (?:me|us)(?: there| in)?){_DAY}{_AT}"),
    ("starts", rf"(?P<thing>{_I}{_MUST} (?:{_VERB}|getting) (?:an?|{_OWNER}) {_THING}){_WHERE} at T"),
    ("starts", rf"(?P<thing>{_HAS} (?:an?|{_OWNER}) {_THING}){_WHERE}(?P<verb> starting| beginning)?{_AT}"),
    ("starts", rf"(?P<thing>(?:{_SUBJECT}|ive) (?:have|has|got|have got) (?:the )?{_THING}){_WHERE}{_AT}"),
    # With the destination already named, "for" gives the purpose.
    ("starts", rf"to (?:the )?{_NOUN} (?:\S+ )*?(?P<thing>for (?:the )?{_THING}){_DAY}{_AT}"),
    (
        "starts",
        rf"(?P<thing>(?:{_HAS}|to make|to catch) (?:an?|the)|(?:for |to )?(?:{_OWNER}))"
        rf" T (?P<verb>{_THING})",
    ),
    ("starts", rf"(?P<thing>(?:{_SUBJECT}|ive) (?:have|has|got|have got) an?|for my) T(?! #| (?:{_RIDE})\b)"),
    (
        "starts",
        rf"(?P<thing>{_I}(?:{_MUST} (?:(?:clock|punch|check|sign) in|work|working|due|expected|teach)"
        rf"| starts?| begins?|{_MUST} (?:start|begin)(?:s|n?ing)? (?:{_A_THING}|{_NOUN}))){_WHERE}{_AT}",
    ),
    (
        "starts",
        rf"(?P<thing>(?:{_I}{_MUST}|to) (?:see|seeing|meet|meeting|attend|attending|collect|(?:pick|picking) up"
        rf"|(?:drop|dropping) off|having) (?:{_A_THING}|{_THING})){_WHERE}{_AT}",
    ),
]
_KEPT = re.compile(f"{_FUNCTION_WORD}|{_STARTS}|{_ENDS}|starting|beginning|getting|due|runs|goes|catch")
_NOT_OF_THE_RIDE = {"filler", "aside", "meal", "elsewhere", "hour", "affirm", "command", "alone"}
_DAYS = {"date", "part", "today"}


def with_events(words: Words, pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces, with `event` set on the clock times that have one, and with pieces for the words of the event.

    Those are an `aside`, but the "at" or "in" before the event's place leads to that end of the ride.
    """
    clocks, delays = ([piece for piece in pieces if piece.label == label] for label in ("clock", "delay"))
    tagged = _tagged(words, pieces)
    events: dict[Piece, Event] = {}
    added: list[Piece] = []
    for clock in sorted(clocks, key=lambda piece: piece.start):
        if first := _first_form([*tagged[: clock.start], "T", *tagged[clock.end :]]):
            events[clock] = first[0]
            added += _words_of_event(*first, clock.start, clock.end - clock.start - 1)
        elif corrected := [each for each in events if is_correction(_without_at(words[each.end : clock.start]))]:
            events[clock] = events[corrected[-1]]
    for delay in delays:
        # "My class starts in an hour"
        if (first := _first_form([*tagged[: delay.start], "at", "T"])) and first[0] == "starts":
            added += [replace(piece, label="arrive") for piece in _words_of_event(*first, delay.start, 0)]
    # "My flight" may still show that the words are for another domain.
    telling = {at for piece in pieces if piece.label == "elsewhere" for at in range(piece.start, piece.end)}
    added = [piece for piece in dict.fromkeys(added) if telling.isdisjoint(range(piece.start, piece.end))]
    marked = [
        replace(piece, value=replace(piece.value, event=events[piece]), trust=1.0)
        if piece.label == "clock" and piece in events
        else piece
        for piece in pieces
    ]
    return marked + added


def _first_form(clause: Sequence[str]) -> tuple[Event, WordMatch] | None:
    return next(((event, match) for event, form in _FORMS for match in matches(form, clause)), None)


def _tagged(words: Words, pieces: Sequence[Piece]) -> list[str]:
    tagged = list(words)
    for piece in pieces:
        if piece.label not in _NOT_OF_THE_RIDE | _DAYS and piece.end - piece.start == 1:
            word = words[piece.start]
            tagged[piece.start] = word if _KEPT.fullmatch(word) else f"#{word}"
    for piece in pieces:
        if piece.label in _DAYS:
            tagged[piece.start : piece.end] = "@" * (piece.end - piece.start)
    return tagged


def _words_of_event(event: str, match: WordMatch, time_at: int, shortened_by: int) -> list[Piece]:
    labels = {"thing": "aside", "verb": "aside", "rest": "aside", "at": "arrive" if event == "starts" else "from"}
    pieces = []
    for group, label in labels.items():
        if match[group]:
            start, end = match.span(group)
            shift = shortened_by if start > time_at else 0
            pieces.append(Piece(start + shift, end + shift, label, trust=1.0 if group == "rest" else 0.95))
    return pieces


def _without_at(words: Words) -> Words:
    return tuple(word for word in words if word not in ("at", "its"))
