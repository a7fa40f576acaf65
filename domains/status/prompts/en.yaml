# What the status line says. A list runs from the first wording to the simplest.
# Any prompt may use example_flight and is_sample. `flight` is a report, and `is_known` says that it was just told of.
subject: flight status
contact: Your airline has the latest word on your flight.
help: >-
  I can say whether a flight is on time, and give its gate. Tell me the airline and number, like {{ example_flight }},
  or where it's flying from and to, and roughly when.
  {% if is_sample %} These are sample flights, with made-up delays and gates. {% endif %}

# Questions
opening:
  - Which flight would you like to check?
  - You can say, for example, is {{ example_flight }} on time.
  - Just tell me the airline and the flight number.
ask_flight:
  - Which flight? Tell me the airline and number, or the two cities.
  - Say the airline and the flight number, like {{ example_flight }}. If you don't have them, say I don't know.
ask_number:
  - What's the {{ airline }} flight number?
  - Say the number one digit at a time. If you don't have it, say I don't know.
ask_number_again:
  - What's the flight number?
  - Say the number one digit at a time. Or tell me the two cities instead.
ask_airline:
  - Which airline is it?
  - Say just the airline's name. If you're not sure, say I don't know.
ask_origin:
  - Where is it flying from?
  - Say just the city or airport that it leaves from.
ask_destination:
  - Where is it flying to?
  - Say just the city or airport that it goes to.
ask_time:
  - About what time does yours {{ "arrive" if arriving else "leave" }}?
  - Say a time, like 3 PM. If you're not sure, say I don't know.
ask_date:
  - Which day is the flight?
  - Say a day, like tomorrow or March 3rd.
confirm:
  - '{{ prompt("status.goal", goal=goal) | sentence }}. Is that right?'
  - '{{ prompt("status.goal", goal=goal) | sentence }}? Please say yes or no.'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("status.goal", goal={slot: option})) %} {% endfor %}
  Did you say {{ names | choices }}?
which:
  - >-
    {% set names = [] %}
    {% for leg in options %}
    {% set _ = names.append(prompt("status.option", leg=leg, **style)) %}
    {% endfor %}
    Is that {{ (names | join(item_end ~ ", or ") ~ item_end) if names | length == 2 else names | choices }}?
  - >-
    {% for leg in options[:3] %}
    For {{ prompt("status.option", leg=leg, **style) }},
    say the {{ ["first", "second", "third"][loop.index0] }}.{{ item_end }}
    {% endfor %}
option: >-
  {% if by_time and arriving %} {{ leg.name }} arriving at {{ leg.scheduled_arrives.clock | clock }}
  {% elif by_time %} {{ leg.name }} at {{ leg.scheduled_departs.clock | clock }}
  {% elif by_airline %} {{ leg.airline }} from {{ leg.origin }} to {{ leg.destination }}
  {% else %} from {{ leg.origin }} to {{ leg.destination }} {% endif %}
anything_else:
  - Anything else?
  - You can ask for the gate, or name another flight.

# When there is not exactly one flight
several: >-
  {% if goal.number is defined %} More than one flight has that number.
  {% else %} I have {{ count }} flights {{ "on" if goal.airline is defined }} {{ prompt("status.goal", goal=goal) }}.
  {% endif %}
nothing_near: Nothing is scheduled near that time. {{ "Here's the closest." if one }}
other_route: That flight doesn't go {{ prompt("status.goal", goal=goal) }}.
no_other: I have no {{ "later" if later else "earlier" }} nonstop on that route.
no_such_flight: I can't find {{ prompt("status.goal", goal=goal) }}.
no_such_route: >-
  I have no nonstop {{ "on" if goal.airline is defined }} {{ prompt("status.goal", goal=goal) }}.
  If the trip has a stop, ask about one part at a time.
not_that_day: >-
  {{ leg.name }} doesn't fly {{ prompt("meta.day", **goal.date) }}.
  Its next flight is {{ prompt("meta.day", **leg.scheduled_departs) }}, at {{ leg.scheduled_departs.clock | clock }}.
not_covered: I only have flights from {{ first | calendar("date") }} to {{ last | calendar("date") }}.
need_number: Then I'll need the flight number, or the route and a time.
unknown_place: >-
  {% if words %} I have no flights for {{ words | title }}. {% else %} I didn't catch that place. {% endif %}
unknown_airline: >-
  {% if words %} I have no flights on {{ words | title }}. That airline can tell you about yours.
  {% else %} I didn't catch the airline, or it's one that I don't have. {% endif %}
unknown_date: >-
  {% if words %} {{ words | sentence }} isn't on the calendar. {% else %} I didn't catch the day. {% endif %}

# One for each state of a flight
unknown: >-
  I have no status for {{ prompt("status.flight", flight=flight, is_known=is_known, object=true) }}.
  {{ "It was" if flight.should_have_left else "It's" }} scheduled to leave
  {{ prompt("status.at", moment=flight.scheduled_departs) }} {{ prompt("status.from_gate", flight=flight) }},
  and to arrive {{ prompt("status.then_at", moment=flight.scheduled_arrives) }}.
on_time: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.should_have_left %} was on time when I last heard. {% else %} is on time. {% endif %}
  {{ prompt("status.expected", flight=flight, now="") }}
delayed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.departs %}
  is delayed by {{ prompt("meta.minutes", minutes=flight.departure_delay_min) }}
  {{ prompt("status.because", flight=flight) }}.
  {{ prompt("status.expected", flight=flight, now="now") }}
  {% elif flight.arrives %}
  is running {{ prompt("meta.minutes", minutes=flight.arrival_delay_min) }} late
  {{ prompt("status.because", flight=flight) }}.
  It's now due in {{ prompt("status.at", moment=flight.arrives) }}.
  {% else %}
  is delayed {{ prompt("status.because", flight=flight) }}, and I have no new time yet.
  It was due to leave {{ prompt("status.at", moment=flight.scheduled_departs) }}.
  {% endif %}
departed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.departs %}
  left {{ prompt("meta.minutes", minutes=flight.departure_delay_min) ~ " late" if flight.left_late else "on time" }},
  {{ prompt("status.at", moment=flight.departs) }}.
  {% else %} has left. {% endif %}
  {{ "It was" if flight.should_have_landed else "It's" }} due in
  {{ prompt("status.at", moment=flight.arrives or flight.scheduled_arrives) }}
  {% if flight.arrival_gate %}, at gate {{ flight.arrival_gate }} {% endif %}.
landed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.arrives %}
  arrived
  {% if flight.arrives_late %} {{ prompt("meta.minutes", minutes=flight.arrival_delay_min) }} late,
  {% elif flight.arrives_early %} {{ prompt("meta.minutes", minutes=-flight.arrival_delay_min) }} early,
  {% else %} on time, {% endif %}
  {{ prompt("status.at", moment=flight.arrives) }}
  {% else %} has landed {% endif %}
  {% if flight.arrival_gate %}, at gate {{ flight.arrival_gate }} {% endif %}.
cancelled: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }} {{ "was" if flight.should_have_left else "is" }}
  cancelled {{ prompt("status.because", flight=flight) }}.
  It was due to leave {{ prompt("status.at", moment=flight.scheduled_departs) }}.
diverted: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }} was diverted
  {% if flight.diverted_to %} to {{ flight.diverted_to }} {% endif %} {{ prompt("status.because", flight=flight) }}.
  {% if flight.departs %} It left {{ prompt("status.at", moment=flight.departs) }}. {% endif %}
  The airline can tell you more.

# Narrower questions
gate: >-
  {% set side = "arrival" if arriving else "departure" %}
  {% set gate, terminal = flight[side ~ "_gate"], flight[side ~ "_terminal"] %}
  {% if gate or terminal %}
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if arriving %} {{ "arrived" if flight.status == "landed" else "arrives" }} at
  {% else %} {{ "left" if flight.status in ("departed", "landed") else "leaves" }} from {% endif %}
  {% if wanted == "terminal" and terminal %} terminal {{ terminal }} {% if gate %}, gate {{ gate }} {% endif %}
  {% elif gate %} gate {{ gate }} {% if terminal %}, in terminal {{ terminal }} {% endif %}
  {% else %} terminal {{ terminal }} {% endif %}
  {% set moment = flight["scheduled_arrives" if arriving else "scheduled_departs"] %}
  {% if moment.days and not is_known %} {{ prompt("meta.day", **moment) }} {% endif %}.
  {% if wanted == "gate" and not gate %} I have no gate for it. {% endif %}
  {% else %}
  I have no {{ side }} {{ wanted }} for {{ prompt("status.flight", flight=flight, is_known=is_known, object=true) }}.
  {% endif %}
  {% if flight.status == "delayed" and not is_known %}
  {{ prompt("status.delayed", flight=dict(flight, departure_gate=none), is_known=true) }}
  {% endif %}
when: >-
  {% if arriving %}
  {% if not flight.arrives %} {{ "It was" if flight.should_have_landed else "It's" }} scheduled to arrive
  {% elif flight.status == "landed" %} It arrived
  {% else %} {{ "It was" if flight.should_have_landed else "It's" }} due in {% endif %}
  {{ prompt("status.at", moment=flight.arrives or flight.scheduled_arrives) }}.
  {% else %}
  {% if not flight.departs %} {{ "It was" if flight.should_have_left else "It's" }} scheduled to leave
  {% elif flight.status in ("departed", "landed") %} It left
  {% else %} {{ "It was due to leave" if flight.should_have_left else "It leaves" }} {% endif %}
  {{ prompt("status.at", moment=flight.departs or flight.scheduled_departs) }}.
  {% endif %}
not_yet: Not yet.
why: >-
  {% if flight.reason %} That's because of {{ flight.reason }}. {% else %} I haven't been given a reason. {% endif %}

# Phrases
flight: >-
  {% if is_known %} {{ "it" if object is defined else "It" }}
  {% else %} {{ flight.name }} from {{ flight.origin }} to {{ flight.destination }}
  {% if flight.operated_as %}, flown as {{ flight.operated_as }}{{ "," if object is not defined }} {% endif %} {% endif %}
expected: >-
  {% set leaves = prompt("status.at", moment=flight.departs or flight.scheduled_departs) %}
  {% if flight.should_have_left %} It was due to leave {{ leaves }}, but I have no word that it has.
  {% else %} It {{ now }} leaves {{ leaves }} {{ prompt("status.from_gate", flight=flight) }},
  and gets in {{ prompt("status.then_at", moment=flight.arrives or flight.scheduled_arrives) }}. {% endif %}
from_gate: >-
  {% if flight.departure_gate %} from gate {{ flight.departure_gate }} {% endif %}
because: >-
  {% if flight.reason %} because of {{ flight.reason }} {% endif %}
at: >-
  {% if moment.days %} {{ prompt("meta.day", **moment) }} {% endif %} {{ prompt("status.clock", moment=moment) }}
then_at: >-
  {% if moment.changes_day %} {{ prompt("meta.day", **moment) }} {% endif %} {{ prompt("status.clock", moment=moment) }}
clock: at {{ moment.clock | clock }} {{ moment.zone ~ " time" if moment.zone }}
goal: >-
  {% if goal.airline is defined %} {{ goal.airline }} {% elif goal.number is defined %} flight {% endif %}
  {% if goal.number is defined %} {{ goal.number }} {% endif %}
  {% if goal.origin is defined %} from {{ goal.origin }} {% endif %}
  {% if goal.destination is defined %} to {{ goal.destination }} {% endif %}
  {% if goal.date is defined %} {{ prompt("meta.day", **goal.date) }} {% endif %}
  {% if goal.time is defined %}
  {% if "|" in goal.time %} around {{ (goal.time[:5] | clock).split()[0] }}
  {% elif ":" in goal.time %} around {{ goal.time | clock }}
  {% else %} {{ "at" if goal.time == "night" else "in the" }} {{ goal.time }} {% endif %}
  {% endif %}

# What the caller meant, said back
said: >-
  {% set is_named = goal.airline is defined or goal.number is defined %}
  {% set it %}
  {% if other %} {{ {"later": "the next", "earlier": "the previous", "another": "another"}[other] }} flight
  {% elif question and not is_named %} {{ "the flight" if goal else "it" }} {% endif %}
  {{ prompt("status.goal", goal=goal) }}
  {% endset %}
  {% set verb = "arrive" if arriving else "leave" %}
  {% if question in ("gate", "terminal") %} Which {{ question }} does {{ it }} {{ "arrive at" if arriving else "use" }}?
  {% elif question == "why" %} Why {% if goal %} is {{ it }} not on time {% endif %}?
  {% elif question in ("landed", "left") %} Has {{ it }} {{ question }}?
  {% elif question == "when" %} When does {{ it }} {{ verb }}?
  {% elif question == "where" %} Where is {{ it }}?
  {% elif question %} Is {{ it }} on time?
  {% else %} {{ it | trim | sentence }}. {% endif %}
said_not: Not {{ prompt("status.goal", goal=goal) }}.
said_unsure: I don't know.
said_bad_date: On a day that isn't on the calendar.
