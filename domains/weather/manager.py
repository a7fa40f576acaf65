"""The weather turn manager, after Jupiter: settle the place, then answer for the time that was meant."""

from agent.dialogue.confirmation import Standing
from agent.dialogue.turn import Move, Rule
from agent.understanding.acts import Act, of_type
from domains.weather.answers import answer
from domains.weather.cities import cities_named, key_of
from domains.weather.discourse import interpret
from domains.weather.frame import SLOTS, WeatherFrame

_SAFE_TO_QUOTE = 0.9


def only_reacts(frame: WeatherFrame) -> bool:
    """A bare yes or no to "anything else?", or a no to an offer."""
    turn = frame.turn
    takes_an_offer = of_type(turn.before.asked, "offer") and not turn.said("negate")
    is_narrowing = any(act.slot for act in turn.before.asked if act.type != "echo")
    return not (takes_an_offer or is_narrowing or of_type(turn.heard, "inform", "unknown", "query", "deny"))


def acknowledge(frame: WeatherFrame) -> Move:
    turn = frame.turn
    # After a place that we were not sure of, "no" is more likely a protest than the end of the call.
    if turn.said("negate") and of_type(turn.before.asked, "echo"):
        return ask_for_a_place(frame)
    if turn.said("negate") and turn.before.question and turn.before.question.is_heard and not turn.before.asked:
        turn.say_goodbye()
    else:
        frame.memory.also = None
        turn.ask("anything_else" if turn.said("negate") else "what_else")
    return Move.STOP


def ask_for_a_place(frame: WeatherFrame) -> Move:
    frame.turn.start_afresh("place")
    frame.turn.forget("region")
    frame.memory.place = None
    frame.turn.request("place", region=None)
    return Move.STOP


def wants_another_place(frame: WeatherFrame) -> bool:
    """It was asked for, or all that we had of it has been refused."""
    turn = frame.turn
    was_in_question = any(act.slot in ("place", "region") for act in turn.before.asked if act.type != "echo")
    is_refused = turn.said("deny", slot="place") or (was_in_question and not turn.is_resumed and turn.said("negate"))
    is_replaced = frame.asks("here", "there") or bool(frame.named & {"place", "region"})
    is_left = turn.value("place") and not of_type(turn.before.asked, "choose")
    return not is_replaced and (frame.asks("elsewhere") or (is_refused and not is_left))


def unknown(frame: WeatherFrame) -> list[Act]:
    turn = frame.turn
    acts = [act for act in of_type(turn.heard, "unknown") if turn.said("unknown", slot=act.slot)]
    return [act for act in acts if not turn.said("inform", slot=act.slot)]


def say_what_is_unknown(frame: WeatherFrame) -> Move:
    act = unknown(frame)[0]
    frame.turn.say(f"unknown_{act.slot}", words=act.value if act.p > _SAFE_TO_QUOTE else "")
    if act.slot == "place":
        return ask_for_a_place(frame)
    frame.turn.request("date")
    return Move.STOP


def doubtful(frame: WeatherFrame) -> list[str]:
    return [slot for slot in SLOTS if frame.turn.standing(slot) is Standing.DOUBTFUL]


def confirm(frame: WeatherFrame) -> Move:
    frame.turn.confirm(doubtful(frame), frame.describe)
    return Move.STOP


def ask_where_in_the_region(frame: WeatherFrame) -> Move:
    frame.memory.place = None
    frame.turn.request("place", region=frame.turn.value("region"))
    return Move.STOP


def find_the_place(frame: WeatherFrame) -> Move:
    turn, before = frame.turn, frame.memory.place
    name, region = turn.value("place") or "", turn.value("region")
    places = frame.surroundings.likeliest(name, region)
    if before and (frame.asks("namesake") or (turn.said("deny", slot="region") and not region)):
        others = [city for city in cities_named(key_of(name)) if city.region != before.region]
        places = sorted(others, key=frame.surroundings.weight, reverse=True)[:1] or places
        turn.settle("region", places[0].region)
    if not places:
        turn.say("not_in_region", name=name, region=region)
        return ask_for_a_place(frame)
    if len(places) > 1:
        frame.memory.place = None
        choices = [Act("choose", "region", place.region) for place in places]
        turn.ask("which", choices, level=turn.failed_tries("region"), name=name, regions=[c.value for c in choices])
        return Move.STOP
    frame.memory.place = places[0]
    if turn.standing("place") is Standing.LIKELY and "place" in frame.named:
        turn.echo("place")
    return Move.CONTINUE


def stay_at_home(frame: WeatherFrame) -> Move:
    """Unless something was said that we could not make out, or "there" has nothing to point at."""
    turn = frame.turn
    is_faint = any(act.slot == "place" and act.p > 0.15 for act in turn.heard)
    if frame.asks("there") or is_faint or frame.surroundings.home is None:
        return ask_for_a_place(frame)
    frame.memory.place = frame.surroundings.home
    return Move.CONTINUE


RULES: list[Rule[WeatherFrame]] = [
    Rule(when=only_reacts, do=acknowledge),
    Rule(do=interpret),
    Rule(when=unknown, do=say_what_is_unknown),
    Rule(when=wants_another_place, do=ask_for_a_place),
    Rule(when=doubtful, do=confirm),
    Rule(when=lambda frame: frame.turn.value("region") and not frame.turn.value("place"), do=ask_where_in_the_region),
    Rule(when=lambda frame: frame.turn.value("place"), do=find_the_place),
    Rule(when=lambda frame: frame.memory.place is None, do=stay_at_home),
    Rule(do=answer),
]
