"""The weather line's policy, after Jupiter: settle the place, then answer for the time that was meant."""

from agent.dialogue.confirmation import Standing
from agent.dialogue.policy import Policy
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Move, Rule
from agent.discourse.acts import Act, of_type
from domains.shared.cities import cities_named, key_of
from domains.weather.answers import say_it_is_past
from domains.weather.discourse import interpret
from domains.weather.frame import WeatherFrame
from domains.weather.questions.aspects import GENERAL


def declines_the_offer(frame: WeatherFrame) -> bool:
    turn = frame.turn
    says_more = frame.named or of_type(turn.heard, "query")
    return bool(of_type(turn.before.asked, "offer")) and turn.said("negate") and not says_more


def drop_the_offer(frame: WeatherFrame) -> Move:
    frame.memory.also = None
    frame.invite()
    return Move.STOP


def ask_for_a_place(frame: WeatherFrame) -> Move:
    frame.ask_for("place")
    return Move.STOP


def wants_another_place(frame: WeatherFrame) -> bool:
    """It was asked for, or all that we had of it has been refused."""
    turn = frame.turn
    was_in_question = any(act.slot in ("place", "region") for act in turn.before.asked if act.type != "echo")
    is_refused = turn.said("deny", slot="place") or (was_in_question and not turn.is_resumed and turn.said("negate"))
    is_replaced = frame.asks("here", "there") or bool(frame.given & {"place", "region"})
    is_left = turn.value("place") and not of_type(turn.before.asked, "choose")
    return not is_replaced and (frame.asks("elsewhere") or (is_refused and not is_left))


def ask_where_in_it(frame: WeatherFrame) -> Move:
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


POLICY = Policy[WeatherFrame](
    questions_in("domains.weather.questions"),
    main=GENERAL,
    discourse=[
        Rule(when=declines_the_offer, do=drop_the_offer),
        Rule(do=interpret),
        Rule(when=lambda frame: frame.asks("past"), do=say_it_is_past),
        Rule(when=wants_another_place, do=ask_for_a_place),
    ],
    lookup=[
        Rule(when=lambda frame: frame.turn.value("region") and not frame.turn.value("place"), do=ask_where_in_it),
        Rule(when=lambda frame: frame.turn.value("place"), do=find_the_place),
        Rule(when=lambda frame: frame.memory.place is None, do=stay_at_home),
    ],
)
