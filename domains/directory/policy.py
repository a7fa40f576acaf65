"""The directory's policy, after PADIS: find the one person who is meant, then tell of them or ring them."""

from agent.dialogue.confirmation import Standing
from agent.dialogue.policy import Policy
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Move, Rule
from domains.directory import narrowing, telling
from domains.directory.discourse import note_the_answer, note_the_clues, note_the_wish, weigh
from domains.directory.frame import DirectoryFrame
from domains.directory.questions.about_a_person import PHONE, WISHES
from domains.directory.roster import HEAD, NAME_SLOTS
from domains.directory.search import Ranking

_WORTH_A_QUESTION, _FAINT = 0.25, 0.15
_REFUSALS_BEFORE_SPELLING = 2


def wants_someone_else(frame: DirectoryFrame) -> bool:
    return frame.asks("open") and not frame.new_clues


def begin_again(frame: DirectoryFrame) -> Move:
    frame.memory.begin_search()
    frame.memory.wanted = [wish for wish in WISHES if frame.asks(wish)]
    weigh(frame)
    return narrowing.ask_who(frame)


def wants_more(frame: DirectoryFrame) -> bool:
    is_agreed = frame.turn.was_offered("more") and frame.turn.said("affirm")
    return bool(frame.memory.listing) and not frame.new_clues and (is_agreed or frame.asks("more"))


def asks_for_a_heads_boss(frame: DirectoryFrame) -> bool:
    is_boss = [(clue.slot, *clue.values) for clue in frame.new_clues] == [("title", HEAD)]
    return is_boss and frame.memory.told in frame.roster.holding("title", HEAD)


def say_it_is_not_listed(frame: DirectoryFrame) -> Move:
    frame.turn.say("no_boss")
    frame.ask_what_else()
    return Move.STOP


def names_only_a_department(frame: DirectoryFrame) -> bool:
    """Or asks for its head, where it has none."""
    clues = [clue for clue in frame.memory.clues if clue != frame.ranking.misfit or HEAD not in clue.values]
    is_clear = all(clue.slot == "department" and max(clue.values.values(), default=0) > 0.6 for clue in clues)
    return bool(clues) and is_clear and not frame.memory.rejected and not frame.memory.spent


def tell_of_the_department(frame: DirectoryFrame) -> Move:
    """Its own line, or else its head's."""
    memory, roster, department = frame.memory, frame.roster, frame.clue("department") or ""
    people = roster.people_in(department)
    lines = [key for key in roster.holding("department", department) if key not in people]
    heads = [key for key in people if key in roster.holding("title", HEAD)]
    if people and ({"members", "who"} & set(memory.wanted)):
        memory.listing, memory.listed = people, 0
        return telling.list_people(frame)
    if len(keys := lines or heads or people) == 1:
        is_sure = frame.turn.standing("department") is Standing.SURE and not frame.ranking.misfit
        frame.ranking = Ranking({keys[0]: frame.turn.belief.top("department")[1]})
        if not is_sure or ("connect" in memory.wanted and frame.can_put_through and not lines):
            return narrowing.confirm(frame)
        frame.turn.settle("person", keys[0])
        return telling.tell(frame, keys[0])
    frame.ranking = Ranking(dict.fromkeys(keys, 1 / len(keys)))
    return narrowing.tell_apart(frame)


def nobody_fits(frame: DirectoryFrame) -> bool:
    memory = frame.memory
    is_guessing = len(memory.rejected) >= _REFUSALS_BEFORE_SPELLING and frame.turn.standing("name") in (
        Standing.DOUBTFUL,
        Standing.MISSING,
    )
    is_by_sound = frame.clue("name") is not None and "spelled" not in memory.spent and not frame.clue("person")
    is_unlisted = any(
        clue.slot in ("name", "family", "spelled") and sum(clue.values.values()) < _FAINT for clue in frame.new_clues
    )
    is_too_faint = sum(frame.ranking.candidates.values()) < _WORTH_A_QUESTION
    return is_too_faint or is_unlisted or has_no_near_miss(frame) or (is_guessing and is_by_sound)


def has_no_near_miss(frame: DirectoryFrame) -> bool:
    """Nobody has both of the names, and those with one of them are too many, or plainly not wanted."""
    misfit = frame.ranking.misfit
    if misfit is None or misfit.slot not in NAME_SLOTS:
        return False
    return len(frame.ranking.candidates) > telling.AT_ONCE or bool(frame.memory.rejected and misfit.is_certain)


def asks_who_holds_a_title(frame: DirectoryFrame) -> bool:
    is_named = any(clue.slot in NAME_SLOTS for clue in frame.memory.clues)
    is_several = len(frame.ranking.candidates) > 1 and not frame.ranking.misfit
    return is_several and not is_named and frame.memory.wanted in (["who"], ["members"])


def list_the_holders(frame: DirectoryFrame) -> Move:
    frame.memory.listing, frame.memory.listed = list(frame.ranking.candidates), 0
    return telling.list_people(frame)


def says_yes_to_a_choice(frame: DirectoryFrame) -> bool:
    return len(frame.offered) > 1 and frame.turn.said("affirm") and not frame.new_clues and not frame.clue("person")


def is_settled(frame: DirectoryFrame) -> bool:
    """Nobody's details are given, and nobody is rung, on a guess."""
    is_call = "connect" in frame.memory.wanted and frame.can_put_through
    enough = (Standing.SURE,) if is_call else (Standing.SURE, Standing.LIKELY)
    is_only_left = is_call and frame.memory.rejected and not frame.clue("person")
    if frame.ranking.misfit or is_only_left or frame.turn.standing("person") not in enough:
        return False
    # A department that fits makes a near name likelier, but it is still not the name that was said.
    return frame.is_surely_named(next(iter(frame.ranking.candidates)))


def settle(frame: DirectoryFrame) -> Move:
    """Go on to the answer only once it is known who is meant."""
    if all(clue.slot == "honorific" for clue in frame.memory.clues):
        return narrowing.ask_who(frame)
    if frame.ranking.misfit and not nobody_fits(frame):
        narrowing.say_what_does_not_fit(frame)
    if names_only_a_department(frame):
        return tell_of_the_department(frame)
    if nobody_fits(frame):
        return narrowing.say_nobody_fits(frame)
    if asks_who_holds_a_title(frame):
        return list_the_holders(frame)
    if says_yes_to_a_choice(frame):
        return narrowing.confirm(frame)
    return Move.CONTINUE if is_settled(frame) else narrowing.tell_apart(frame)


POLICY = Policy[DirectoryFrame](
    questions_in("domains.directory.questions"),
    main=PHONE,
    discourse=[Rule(when=wants_someone_else, do=begin_again), Rule(when=wants_more, do=telling.list_people)],
    lookup=[
        Rule(when=asks_for_a_heads_boss, do=say_it_is_not_listed),
        Rule(do=note_the_wish),
        Rule(do=note_the_answer),
        Rule(do=note_the_clues),
        Rule(do=weigh),
        Rule(when=lambda frame: frame.asks("will_spell") and not frame.clue("spelled"), do=narrowing.ask_to_spell),
        Rule(when=lambda frame: not frame.memory.told, do=settle),
    ],
)
