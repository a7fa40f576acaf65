# What the flight line says. A list runs from the first wording to the simplest.
# Any prompt may use example_origin and example_destination.
subject: flights
sample: The flights are a sample, with made-up times and fares.
expired_notice: Please note that my flight timetable has expired.
contact: For flights, please call the airline.
help: >-
  I look up flights and fares. Say where from and where to, with a day, a time or an airline if you like.
  Then ask for the cheapest, the way back, or what a flight costs. You can also say book it, or look up my booking.

# Questions
opening:
  - Where would you like to fly?
  - You can say, for example, flights from {{ example_origin }} to {{ example_destination }} tomorrow morning.
  - Just tell me which city you're flying from.
ask_origin:
  - Where are you flying from?
  - Which city or airport are you leaving from?
  - Say just a city, like {{ example_origin }}.
ask_destination:
  - Where are you flying to?
  - Which city or airport are you going to?
  - Say just a city, like {{ example_destination }}.
ask_place:
  - For which city or airport?
  - Say just a city, like {{ example_destination }}.
ask_name_again:
  - Could you say it again, or give me another?
  - Say another name, or start over.
ask_date:
  - Which day do you want to fly?
  - Say a day, like tomorrow or Monday.
ask_return_date:
  - Which day are you coming back?
  - Say the day of your return, like Friday.
ask_depart:
  - Would you like {{ parts | one_of }}?
  - Tell me a time of day, or say read them.
ask_airline:
  - >-
    {% if has_others %} Which airline would you like? Most are on {{ names | all_of }}.
    {% else %} Would you like {{ names | one_of }}? {% endif %}
  - Name an airline, like {{ names[0] }}, or say any.
offer_nonstop:
  - '{{ count }} {{ "is" if count == 1 else "are" }} nonstop. Do you want only {{ "that one" if count == 1 else "those" }}?'
  - Do you want nonstop only? Please say yes or no.
offer_more:
  - Do you want to hear {{ "the other one" if count == 1 else "more" }}?
  - Say yes to hear more, or pick one, like the first one.
offer_other_airlines:
  - Shall I try the other airlines?
  - Shall I look on any airline? Please say yes or no.
offer_relaxed:
  - >-
    {{ prompt("flights.there_are", count=count, thing="") }} {{ prompt("flights.looser", slots=slots) }}.
    Do you want {{ "that one" if count == 1 else "those" }}?
  - Shall I widen the search? Please say yes or no.
confirm:
  - '{{ prompt("flights.goal", goal=goal.values() | list) | sentence }}. Is that right?'
  - '{{ prompt("flights.goal", goal=goal.values() | list) | sentence }}? Please say yes or no.'
check_heard:
  - 'I caught part of that: {{ prompt("flights.goal", goal=goal) or "flights" }}. Is that everything?'
  - Shall I look that up? Please say yes or no.
ask_the_rest:
  - Tell me the part that I missed.
  - Say just the missing part, like a day, a time or an airline.
choose:
  - >-
    {% set names = [] %}
    {% for option in options %} {% set _ = names.append(prompt("flights.constraint", **option)) %} {% endfor %}
    Did you mean {{ names | choices }}?
  - '{{ prompt("flights.choose", slot=slot, options=options) }} You can say the first, the second, or neither.'
follow_up:
  - ""
  - You can ask about the fare, the way back, or another trip.
  - Name another trip, or say goodbye.
another_trip:
  - Is there another trip I can look up?
  - Tell me two other cities, or say goodbye.

# Pieces
looser: >-
  {% set looser = {
  "meal": "without the meal", "aircraft": "on other aircraft", "propulsion": "on other aircraft",
  "fare_code": "with other fare codes", "refundable": "with restricted fares", "depart": "at other times",
  "arrive": "arriving at other times", "stops": "with any number of stops", "via": "by other routes",
  "price": "at other prices", "cabin": "in other classes", "trip": "with other kinds of ticket",
  "flight_number": "under other numbers", "airline": "on other airlines", "date": "on other days",
  "arrive_date": "on other days", "rank": "with no fare on record"} %}
  {% set ways = looser.items() | selectattr(0, "in", slots) | map("last") | unique | list %}
  {{ ways | all_of if ways | length < 3 else "on that route" }}
goal: '{% for each in goal %} {{ prompt("flights.constraint", **each) }} {% endfor %}'
constraint: >-
  {% set first = options[0] if options else none %}
  {% set name = slot | replace("return_", "") %}
  {{ "coming back" if name != slot }}
  {% if not options %} any {{ {"depart": "time", "date": "day", "cabin": "class"}.get(name, name) }}
  {% elif name == "origin" %} from {{ options | one_of }}
  {% elif name == "destination" %} to {{ options | one_of }}
  {% elif name == "via" %} {{ "not" if negated }} by way of {{ options | one_of }}
  {% elif name == "airline" %} on {{ "airlines other than" if negated }} {{ options | one_of }}
  {% elif name == "flight_number" %} numbered {{ first }}
  {% elif name in ("date", "arrive_date") %} {{ "arriving" if name == "arrive_date" }}
  {% for day in options %} {{ "or" if not loop.first }}
  {{ {"daily": "every day", "weekdays": "every weekday"}[day] if day is string else prompt("meta.day", **day) }} {% endfor %}
  {% elif name in ("depart", "arrive") %} {{ "arriving" if name == "arrive" }}
  {% for terms in options %} {{ "or" if not loop.first }}
  {% for term in terms %} {{ prompt("flights.time_of_day", term=term) }} {% endfor %} {% endfor %}
  {% elif name == "stops" and first is string %} with {{ "no" if first == "direct" else "a" }} change of planes
  {% elif name == "stops" %} with
  {{ {"<": "fewer than", "<=": "at most", ">": "more than", ">=": "at least"}.get(first.relation, "") }}
  {{ first.number or "no" }} stop{{ "s" if first.number != 1 }}
  {% elif name == "price" and first is string %} with fares
  {% elif name == "price" %} for
  {{ {"<": "under", "<=": "at most", ">": "over", ">=": "at least"}.get(first.relation, "") }} {{ first.number }} dollars
  {% elif name == "meal" %} with {{ "a" if first in ("meal", "snack") }} {{ options | one_of }}
  {% elif name in ("aircraft", "propulsion") %} on {{ "an" if first[0] in "AE" else "a" }} {{ first }}
  {% elif name == "cabin" %} in {{ options | one_of }} {{ "class" if options[-1] in ("first", "business") }}
  {% elif name == "fare_code" %} with fare code {{ options | map("join", " ") | one_of }}
  {% elif name == "trip" %} {{ first }}
  {% elif name == "refundable" %} with an unrestricted fare
  {% elif name == "passengers" %} for {{ first }} {{ "person" if first == "1" else "people" }}
  {% elif name == "rank" %} the {{ first }}
  {% else %} {{ options | one_of }} {% endif %}
time_of_day: >-
  {% if term | length == 3 %} between {{ term[1] | clock }} and {{ term[2] | clock }}
  {% elif term | length == 2 %} {{ "no earlier than" if term[0] == "since" else term[0] }}
  {{ {"12:00": "noon", "00:00": "midnight"}.get(term[1]) or term[1] | clock }}
  {% else %} {{ {"night": "at night", "late night": "late at night", "midday": "around midday", "overnight": "overnight",
  "pm": "from noon on",
  "early": "early in the day", "late": "late in the day"}.get(term[0], "in the " ~ term[0]) }} {% endif %}
there_are: >-
  There {{ "is" if count == 1 else "are" }} {{ "{:,}".format(count) if count else "no" }}
  {{ thing }}{{ "s" if thing and count != 1 }}
# "There are 3 nonstop one-way flights from ..."
there_are_flights: >-
  {% set nonstop = goal | selectattr("options", "==", [{"relation": "=", "number": 0}]) | list %}
  {% set trip = goal | selectattr("slot", "==", "trip") | list %}
  {{ prompt("flights.there_are", count=count,
  thing=("nonstop " if nonstop else "") ~ (trip[0].options[0] | replace(" ", "-") ~ " " if trip else "") ~ "flight") }}
  {{ prompt("flights.goal", goal=goal | reject("in", nonstop + trip) | list) }}.
money: '{{ "{:,.0f}".format(dollars) if dollars == dollars | int else "{:,.2f}".format(dollars) }} dollar{{ "s" if dollars != 1 }}'
name: >-
  {% if flight.number %} {{ flight.carriers[0] }} {{ flight.number }}
  {% else %} the {{ flight.departs | clock }} on {{ flight.carriers | all_of }} {% endif %}
scope: >-
  {% if flight %} on {{ prompt("flights.name", flight=flight) }} {% endif %} {{ prompt("flights.goal", goal=goal) }}
some_of: '{% if count > names | length %}, including {% else %}. {{ "It is" if count == 1 else "They are" }} {% endif %} {{ names | all_of }}.'
spelled: '{{ code | replace("/", "") | join(" ") }}'

# Flights
heard: 'Okay, {% for each in goal %} {{ prompt("flights.constraint", **each) }}{{ "." if loop.last else "," }} {% endfor %}'
found: >-
  {% set trip = prompt("flights.goal", goal=goal) %}
  {% if rank in ("cheapest", "dearest") %}
  The {{ "lowest" if rank == "cheapest" else "highest" }} fare {{ trip }} is {{ prompt("flights.money", dollars=first.fare) }}
  {% if count > 1 %}, on {{ count }} flights {% endif %}.
  {% elif rank %}
  {% set best = {"earliest arrival": "first to arrive", "latest arrival": "last to arrive", "smallest": "smallest plane",
  "largest": "largest plane"}.get(rank, rank if "stops" in rank else rank ~ " flight") %}
  {% if count == 1 %} Here's the {{ "flight with the" if "stops" in rank }} {{ best }} {{ trip }}.
  {% else %} {{ count }} flights tie for the {{ best | replace(" flight", "") }} {{ trip }}. {% endif %}
  {% else %} {{ prompt("flights.there_are_flights", count=count, goal=goal) }} {% endif %}
spread: They leave between {{ first | clock }} and {{ last | clock }}.
flight: >-
  {% if flight.number %} {{ flight.carriers[0] }} {{ flight.number }}
  {% else %} A connection on {{ flight.carriers | all_of }} {% endif %}
  leaves {{ flight.origin }} at {{ flight.departs | clock }}
  {% if in_full or flight.destination %} and {{ "gets to " ~ flight.destination if flight.destination else "arrives" }}
  at {{ flight.arrives | clock }} {{ "the next day" if flight.arrival_days_later == 1 }} {% endif %}
  {% if with_stops and not flight.stops %}, nonstop
  {% elif with_stops and (in_full or flight.number or flight.stops > 1) %}, with {{ flight.stops }} stop{{ "s" if flight.stops > 1 }} {% endif %}
  {% if with_fare and flight.fare %}, from {{ prompt("flights.money", dollars=flight.fare) }} {% endif %}.
way_back: >-
  Coming back {{ prompt("flights.goal", goal=goal) }}, there {{ "is" if count == 1 else "are" }} {{ count or "none" }}.
no_more: That's all of them.
no_such_one: >-
  {% if count %} I've only read out {{ count }}. {% else %} I haven't read out that many flights. {% endif %}
none: '{{ prompt("flights.there_are_flights", count=0, goal=goal) }}'

# About flights
fares: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% set scope = "for the flight " ~ scope if scope.startswith("numbered") else scope %}
  {% if not count %} I have no fare {{ scope }}.
  {% else %}
  {% set price = prompt("flights.money", dollars=prices[0]) ~ ("" if trip else " each way" if lowest.needs_round_trip else " one way") %}
  {% if rank in ("cheapest", "dearest") %} The {{ "lowest" if rank == "cheapest" else "highest" }} fare {{ scope }} is {{ price }}
  {% elif prices[0] == prices[1] %} The fare {{ scope }} is {{ price }}
  {% else %} Fares {{ scope }} start at {{ price }} {% endif %}
  {% if airline %}, on {{ airline }} {% endif %}
  {% if lowest.needs_round_trip and not trip %}, if you buy a round trip {% endif %}.
  {% if passengers > 1 %} For {{ passengers }} people, that's {{ prompt("flights.money", dollars=prices[0] * passengers) }}. {% endif %}
  {% if prices[0] != prices[1] %} The highest of the {{ count }} fares is {{ prompt("flights.money", dollars=prices[1]) }}. {% endif %}
  {% endif %}
average_fare: >-
  I have no fares on sale, but in {{ fare.year }} people paid an average of
  {{ prompt("flights.money", dollars=fare.average_fare | round) }} one way {{ prompt("flights.goal", goal=goal) }}.
no_fares: My timetable has no fares or classes.
no_meals: My timetable doesn't say which flights have meals.
airlines: >-
  {% set scope = prompt("flights.goal", goal=about.goal) %}
  {% if not count %} No single airline flies all the way {{ scope }}.
  {% elif about.flight %} That's {{ names | all_of }}.
  {% elif rank %} The {{ rank }} {{ scope }} is on {{ names | all_of }}.
  {% elif count <= 3 %} {{ names | all_of }} {{ "flies" if count == 1 else "fly" }} {{ scope }}.
  {% else %} {{ count }} airlines {{ "fly " ~ scope if scope else "are in my timetable" }}, including {{ names | all_of }}. {% endif %}
tally: >-
  {% for each in leaders %}
  {% if loop.first %} {{ each.name }} has the most flights {{ prompt("flights.scope", **about) }}, with {{ each.flights }}.
  {% else %} {{ each.name }} has {{ each.flights }}. {% endif %}
  {% else %} No single airline flies all the way {{ prompt("flights.scope", **about) }}. {% endfor %}
aircraft: >-
  {% set scope = prompt("flights.goal", goal=about.goal | rejectattr("slot", "in", ("aircraft", "propulsion")) | list) %}
  {% if not count %} I don't know which aircraft is used {{ prompt("flights.scope", **about) }}.
  {% elif about.flight %} {{ prompt("flights.name", flight=about.flight) | sentence }} uses the {{ names | all_of }}.
  {% elif kinds > 3 %} There are {{ kinds }} types of aircraft {{ scope }}, including the {{ names | all_of }}.
  {% elif scope %} {{ scope | sentence }}, it's the {{ names | one_of }}.
  {% else %} That's the {{ names | one_of }}. {% endif %}
  {% if seats %} {{ "It seats" if kinds == 1 else "They seat" }}
  {{ seats[0] if seats[0] == seats[1] else "from " ~ seats[0] ~ " to " ~ seats[1] }}. {% endif %}
meals: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% if not count %} No meal is served {{ scope }}.
  {% else %} {{ scope | sentence ~ ", there's" if scope else "There's" }} {{ names | one_of | replace("snack", "a snack") }}
  {% if only_in %}, in {{ only_in }} class only {% endif %}. {% endif %}
classes: >-
  {% if not count %} I have no {{ things }} {{ prompt("flights.scope", **about) }}.
  {% else %} There {{ "is" if count == 1 else "are" }} {{ count }}
  {{ things if count > 1 else "class" if things == "classes" else "fare code" }}
  {{ prompt("flights.scope", **about) }}{{ prompt("flights.some_of", count=count, names=names) }} {% endif %}
restrictions: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% if not count %} The fares {{ scope }} have no restrictions.
  {% else %} {{ "Some" if has_free_fare else "All" }} fares {{ scope }} are restricted.
  {{ "The rule is to" if count == 1 else "One rule of " ~ count ~ " is to" }} {{ prompt("flights.rule", row=first) }}. {% endif %}
  For refunds, ask the airline.
rule: >-
  {% set terms = [] %}
  {% set _ = terms.append("buy " ~ row.advance_purchase_days ~ " days ahead") if row.advance_purchase_days %}
  {% set _ = terms.append("stay over a Saturday night") if row.needs_saturday_stay == "yes" %}
  {% set _ = terms.append("make no stopovers") if row.allows_stopovers == "no" %}
  {{ terms | all_of if terms else "meet the airline's conditions" }}
times: >-
  {{ prompt("flights.flight", flight=flight, in_full=true, with_stops=false, with_fare=false) }}
duration: >-
  {{ prompt("flights.name", flight=flight) | sentence }} takes {{ prompt("meta.minutes", minutes=flight.minutes) }}.
duration_of_many: >-
  Flights {{ prompt("flights.scope", **about) }} take
  {% if shortest != longest %} from {{ prompt("meta.minutes", minutes=shortest) }} to {% endif %}
  {{ prompt("meta.minutes", minutes=longest) }}.
stops: >-
  {{ prompt("flights.name", flight=flight) | sentence }}
  {% if not flight.stops %} is nonstop.
  {% else %} {{ "stops in " ~ cities | all_of if cities else "makes " ~ flight.stops ~ " stop" ~ ("s" if flight.stops > 1 else "") }},
  {{ "with a" if flight.connections else "with no" }} change of planes. {% endif %}
stops_of_many: >-
  Of the {{ count }} flights {{ prompt("flights.scope", **about) }}, {{ nonstops or "none" }}
  {{ "are" if nonstops > 1 else "is" }} nonstop.
days: >-
  {{ prompt("flights.name", flight=flight) | sentence }} flies {{ "every day" if days | length == 7 else "on " ~ days | all_of }}.
days_of_many: >-
  There are flights {{ prompt("flights.scope", **about) }} {{ "every day" if days | length == 7 else "on " ~ days | all_of }}.

# Asides
ground: >-
  {% set spoken = {"air taxi operation": "an air taxi", "rapid transit": "rapid transit"} %}
  {% set ways = [] %}
  {% for kind in kinds %} {% set _ = ways.append(spoken.get(kind.name, "a " ~ kind.name)
  ~ (" for " ~ prompt("flights.money", dollars=kind.fare) if with_fares and kind.fare else "")) %} {% endfor %}
  {% if not count %} I know of no {{ wanted | one_of if wanted else "ground transportation" }} for {{ place }}.
  {% else %} For {{ place }}, you can take {{ ways | one_of }}{{ ", among others" if others }}.
  {% if with_fares and not kinds[0].fare %} I don't have the price. {% endif %} {% endif %}
distance: >-
  {% for way in ways %} {{ way.airport }} is {{ "{:g}".format(way.miles) }} miles from downtown {{ way.city }}
  {% if way.minutes %}, about {{ prompt("meta.minutes", minutes=way.minutes) }} {% endif %}.
  {% else %} I don't have that distance for {{ place }}. {% endfor %}
airports: >-
  {% if how == "closest" %} The closest to downtown {{ place }} is {{ names[0] }}.
  {% elif count == 1 %} That's {{ names[0] }}.
  {% elif not count %} There are no flights {{ prompt("flights.goal", goal=goal) }}.
  {% else %} There are {{ count }} airports {{ "for " ~ place if place }} {{ "with flights" if goal }}
  {{ prompt("flights.goal", goal=goal) }}{{ prompt("flights.some_of", count=count, names=names) }} {% endif %}
airports_of_flight: It leaves from {{ origin }} and lands at {{ destination }}.
cities: >-
  {% if not count %} There are no flights {{ prompt("flights.goal", goal=goal) }}.
  {% elif place %} {{ place }} {{ "is in my timetable" if names == [place] else "serves " ~ names | all_of }}.
  {% else %} There {{ "is 1 city" if count == 1 else "are " ~ count ~ " cities" }} with flights
  {{ prompt("flights.goal", goal=goal) }}{{ prompt("flights.some_of", count=count, names=names) }} {% endif %}
unknown_code: I know no code {{ prompt("flights.spelled", code=code) }}.
code: '{{ prompt("flights.spelled", code=code) }} stands for {{ meaning }}.'
code_fare: Fare code {{ prompt("flights.spelled", code=code) }} is {{ meaning }}.
code_restriction: >-
  Under restriction {{ prompt("flights.spelled", code=code) }}, you must {{ prompt("flights.rule", row=row) }}.
code_meal: >-
  Meal code {{ prompt("flights.spelled", code=code) }} means
  {% for compartment, served in meals | groupby("compartment") %} {{ ", and" if not loop.first }}
  {{ served | map(attribute="description") | all_of | replace("snack", "a snack") }} in {{ compartment }} class {% endfor %}.

# Trouble
acknowledged: Okay.
what_is_wrong: Tell me what to change.
unknown_name: >-
  {% if words %} I have no flights for {{ words }}.
  {% else %} I didn't get the {{ slot if slot in ("airline", "code") else "name of that place" }}. {% endif %}
unknown_airline: I have no flights on an airline called {{ words }}.
unknown_date: >-
  {% if words %} There's no such date as {{ words }}. {% else %} I don't know which day that is. {% endif %}
day_has_passed: '{{ date | calendar("date") }} has already passed.'
outside_timetable: >-
  I have no timetable for {{ date | calendar("date") }}. Mine runs from {{ first | calendar("date") }} to {{ last | calendar("date") }}.
return_too_soon: You'd be coming back on {{ returns | calendar }}, before you leave on {{ leaves | calendar }}.
same_place: That would be from {{ place.options | one_of }} to {{ place.options | one_of }}.

# Booking: choosing
route_heard: Okay, {{ prompt("flights.goal", goal=goal) }}.
outline: >-
  I've noted {% for leg in legs %} {{ "and" if not loop.first }} {{ "the way back" if leg.is_return else "the flight on" }}
  {{ prompt("flights.goal", goal=leg.goal) }}{{ "." if loop.last else "," }} {% endfor %} First, the way out.
ask_next_city:
  - Where would you like to go next?
  - Say the next city, like {{ example_destination }}, or say drop the last leg.
ask_onward_date:
  - Which day do you fly on {{ prompt("flights.goal", goal=goal) }}?
  - Say the day of that flight, like Friday.
ask_another_day:
  - Which other day would suit you?
  - Say another day, or say forget it.
ask_passengers:
  - How many people are flying?
  - Say a number, like two.
ask_flight:
  - '{{ "For others, say more." if has_more }} Which one would you like?'
  - Pick one, like the first one, or give me a time.
best_fit: >-
  {% if rank %} Here's the {{ "flight with the " ~ rank if "stops" in rank else rank if "arrival" in rank else rank ~ " flight" }}
  {% else %} There's one flight {% endif %} {{ prompt("flights.goal", goal=goal) }}.
offer_flight:
  - Do you want that one?
  - Do you want that flight? Please say yes or no.
taken: Okay, {{ name }} on {{ departs | calendar("weekday") }} at {{ departs | clock }}.
relaxed: So I looked {{ prompt("flights.looser", slots=slots) }}.
not_that_day: "{{ name }} doesn't fly that day."
already_left: >-
  {% if count == 1 %} {{ name }} has already left, at {{ departs | clock }}.
  {% else %} Those flights have already left. {% endif %}
leaves_before_landing: >-
  {{ name if count == 1 else "The last of those flights" }} leaves {{ origin }} at {{ departs | clock }}, before you land at
  {{ lands | clock }} {{ "on " ~ lands | calendar("weekday") if lands[:10] != departs[:10] }}.
connection_too_short: >-
  {{ name if count == 1 else "The last of those flights" }} leaves {{ origin }} at {{ departs | clock }}. You land at
  {{ lands | clock }}, and need {{ minutes }} minutes to change.
flight_cancelled: '{{ name ~ " is" if count == 1 else "Those flights are" }} cancelled that day.'
cancelled_today: "{{ name }} is cancelled today."
after_landing: You land at {{ lands | clock }}, so I looked only at flights that you can catch.
leg_too_soon: The next leg would be on {{ returns | calendar }}, before the one on {{ leaves | calendar }}.
no_leg_to_drop: '{{ "There is only one flight on this trip." if legs == 1 else "This trip has no such leg." }}'

# Booking: reading back
leg: >-
  {{ {"out": "That's", "back": "Coming back,", "on": "Then"}[way] }} {{ name }}
  {% if not follows_on %} from {{ origin }} {% endif %} {% if not (follows_on and way == "back") %} to {{ destination }} {% endif %}
  on {{ departs | calendar }}, at {{ departs | clock }}.
party: for {{ "one person" if passengers == 1 else passengers ~ " people" }}
price: >-
  {{ prompt("flights.party", passengers=passengers) | sentence }}
  {% if cabins %} in {{ cabins | all_of }} {{ "class" if cabins[-1] not in ("coach", "shuttle") }} {% endif %},
  the total is {{ prompt("flights.money", dollars=dollars) }}.
no_price: >-
  It's {{ prompt("flights.party", passengers=passengers) }}.
  I have no fare for {{ names | one_of if names else "this trip" }}, so I can't give a total.
average_only: >-
  As a guide, the average paid from {{ cities[0] }} to {{ cities[1] }} in {{ fare.year }} was
  {{ prompt("flights.money", dollars=fare.average_fare | round) }} one way.
no_such_cabin: '{{ name }} has no {{ cabin }} class fare for this trip.'
lower_fares_barred: The lower fares have rules that this trip doesn't meet.
price_change: >-
  {% if dollars %} That's {{ prompt("flights.money", dollars=dollars) }} {{ "more" if is_more else "less" }}.
  {% else %} That's the same as before. {% endif %}
offer_hold:
  - Shall I hold it?
  - I need a clear answer. Shall I hold this trip? Say yes or no{{ ", or press 1 for yes" if has_keypad }}.
  - Shall I hold this trip? {% if has_keypad %}Press 1 for yes, or 2 for no.{% else %}Please answer yes or no.{% endif %}
offer_change:
  - Shall I make that change?
  - I need a clear answer. Shall I change your booking? Say yes or no{{ ", or press 1 for yes" if has_keypad }}.
  - Shall I change your booking? {% if has_keypad %}Press 1 for yes, or 2 for no.{% else %}Please answer yes or no.{% endif %}
ask_correction:
  - What would you like to change?
  - Say a new day, time, class or number of people, or say forget it.
ask_leg:
  - For the flight to {{ places | join(", or the one to ") }}?
  - Which flight do you mean? Say the first one, or the second one.
held: >-
  It's held, and your reference is {{ reference }}. I take no payment, so this isn't a ticket yet.
  Once more, that's {{ reference }}.
changed: It's changed, and your reference is still {{ reference }}. I've taken no payment.
cancelled: Booking {{ reference }} is cancelled.
abandoned: Okay, {{ "your booking stays as it was" if is_change else "I haven't held that trip" }}.
set_aside: '{{ "Your booking stays as it was." if is_change else "I have not held the other trip." }}'
no_payment: I only hold the itinerary, and take no payment. You buy the ticket from the airline.
anything_else:
  - Anything else?
  - You can ask about another trip, or say goodbye.
what_else:
  - What else can I do for you?
  - You can ask about another trip, or say goodbye.

# Booking: held itineraries
ask_reference:
  - What's your eight-digit reference?
  - Please say it again, one digit at a time{{ ", or key it in" if has_keypad }}.
  - Try once more, or say I don't have it.
ask_last_digits:
  - And the last four digits?
  - Say all eight digits, or say I don't have it.
unknown_reference: I have no booking under {{ reference }}.
bad_reference: >-
  {% if digits == needed %} Those digits aren't a valid reference.
  {% else %} I got {{ digits }} digit{{ "s" if digits != 1 }}, and a reference has {{ needed }}. {% endif %}
need_reference: I can only find a booking by its reference. No payment was taken, so you can simply book the trip again.
on_file: Booking {{ reference }} is {{ "cancelled" if is_cancelled else "held" }}.
can_change: You can change it or cancel it.
already_done: '{{ "That booking is cancelled." if is_cancelled else "That trip is already held, under " ~ reference ~ "." }}'
still_stands: >-
  {% if outcome == "cancelled" %} Booking {{ reference }} stays cancelled.
  {% else %} Booking {{ reference }} is still held{{ ", as changed" if outcome == "changed" }}.
  To drop it, say cancel my booking. {% endif %}
offer_cancel:
  - Shall I cancel it?
  - I need a clear answer. Shall I cancel the booking? Say yes or no{{ ", or press 1 for yes" if has_keypad }}.
  - Shall I cancel the booking? {% if has_keypad %}Press 1 for yes, or 2 for no.{% else %}Please answer yes or no.{% endif %}
kept: Okay, it's still held.
cannot_change: That trip's airports are no longer in my timetable, so I can only cancel it.
changed_meanwhile: That booking was changed or cancelled on another call, so I've left it alone. Please look it up again.

# The caller's meaning, said back
said_question: >-
  {% set trip = prompt("flights.goal", goal=goal) %}
  {% set flight = "the " ~ ("flight with the " ~ rank if rank and ("stops" in rank or "arrival" in rank)
  else {"dearest": "most expensive"}.get(rank, rank or "") ~ " flight") %}
  {% if subject == "flights" and counts %} How many flights are there {{ trip }}?
  {% elif subject == "flights" and rank %} What is {{ flight }} {{ trip }}?
  {% elif transport and subject != "ground fares" %} Can I go by {{ transport | one_of }} {{ "in " ~ place if place }}?
  {% elif subject == "distance" and place %} How far from downtown is {{ place }}?
  {% elif not subject %} {{ ((flight if rank else "") ~ " " ~ trip) | trim | sentence }} {{ place }}.
  {% else %} {{ {"fares": "How much is *", "airlines": "Which airline has *", "tally": "Which airline has the most flights",
  "aircraft": "Which aircraft is used for *", "meals": "What meals are served on *", "classes": "What classes are there on *",
  "fare codes": "What are the fare codes of *", "restrictions": "What are the restrictions on *", "times": "What time is *",
  "schedule": "What is the flight schedule", "duration": "How long is *", "stops": "What stops are there on *",
  "days": "On which days is *", "ground": "What ground transportation is there", "ground fares": "How much is ground transportation",
  "distance": "How far from downtown is the airport", "airports": "Which airports are there", "cities": "Which cities have flights",
  "codes": "What is the meaning of"}.get(subject, "What flights are there") | replace("*", flight) }}
  {{ "in " ~ place if place }} {{ trip }}? {% endif %}
said_leg: '{{ "Coming back" if is_return else "And then on" }} {{ prompt("flights.goal", goal=goal) }}.'
said_denied: Not {{ prompt("flights.goal", goal=goal) }}.
said_unknown: '{{ words | sentence }}.'
said_reference: My reference is {{ reference }}.
said_aside: >-
  {{ {"booking book": "I want to book.", "booking look_up": "Look up my booking.", "booking change": "Change my booking.",
  "booking cancel": "Cancel my booking.", "booking drop": "Drop that leg.", "booking add_leg": "Add a leg.",
  "booking resume": "Back to my booking.", "booking decline": "Leave it as it is.", "booking payment": "How do I pay?",
  "booking no_reference": "I don't have the reference.", "part day": "Another day.", "part flight": "Another flight.",
  "part passengers": "Another number of people.", "leg 1": "The way out.", "leg 2": "The second leg.", "leg 3": "The third leg.",
  "leg last": "The last leg.", "leg back": "The way back.", "pick 1": "The first one.", "pick 2": "The second one.",
  "pick 3": "The third one.", "pick last": "The last one.", "more": "What others are there?", "all": "Read them.",
  "out": "The way out.", "back": "The way back.", "later": "Later.", "earlier": "Earlier.", "unsure": "I don't mind."}.get(aside, "") }}
