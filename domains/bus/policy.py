"""The bus line's policy, after Let's Go: a route if the rider has one, from, to, and when."""

from agent.dialogue.policy import Policy
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Rule
from domains.bus import live_questions, menus, namesakes, on_demand, repairs, steps, subjects, wishes
from domains.bus.connecting import connect
from domains.bus.follow_ups import interpret
from domains.bus.frame import BusFrame
from domains.bus.questions.ride import RIDE

POLICY = Policy[BusFrame](
    questions_in("domains.bus.questions"),
    main=RIDE,
    discourse=[
        Rule(when=lambda frame: frame.memory.offered, do=steps.follow),
        Rule(do=interpret),
        Rule(do=wishes.note),
        Rule(do=subjects.carry_on),
        Rule(when=lambda frame: not frame.timetable.network.patterns, do=on_demand.is_all_there_is),
        Rule(when=lambda frame: frame.asks("catch", "meet"), do=connect),
        Rule(do=menus.follow),
        Rule(do=namesakes.ask_which),
        Rule(do=live_questions.answer),
        Rule(when=repairs.lettered_routes, do=repairs.offer_the_letters),
        Rule(when=repairs.to_ask_again, do=repairs.ask_again),
    ],
)
