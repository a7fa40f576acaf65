# What the bus line says. A list runs from the first wording to the simplest.
# Any prompt may use agency, phone, example_route, example_origin, example_destination, example_corner and
# has_codes and has_live.
subject: buses
sample: This is a sample Pittsburgh timetable, with made-up times.
expired_notice: Please note that my bus timetable has expired.
contact: >-
  {% if phone %} You can call {{ agency }} on {{ phone }}. {% endif %}
help: >-
  I give bus times. Say where you're leaving from and where you're going, with a route or a time if you like.
  A place can be a corner, a landmark or a stop number.
  {% if has_live %} You can also ask where your bus is, if it's late, or about detours. {% endif %}

# Questions
opening:
  - Where would you like to go by bus?
  - You can say, for example, the next bus from {{ example_origin }} to {{ example_destination }}.
  - Just tell me where you're leaving from.
ask_origin:
  - Where are you leaving from?
  - Where will you get on? Name a corner or a landmark, like {{ example_corner }}.
  - Let's take one street at a time. Which street is your stop on?
  - Please spell that street.{% if has_keypad %} Or key in the number on the stop's sign.{% endif %}
  - Name any landmark or neighborhood near you.
ask_destination:
  - Where are you going?
  - Where will you get off? Name a corner or a landmark, like {{ example_destination }}.
  - Let's take one street at a time. Which street do you want to get to?
  - Please spell that street. Or say anywhere, to hear the next buses.
  - Name any landmark or neighborhood near where you're going.
where_next:
  - For a trip, tell me where you're going.
  - Where are you going? Or say next, for later ones.
ask_cross_street:
  - Where on {{ street }}? Tell me the cross street.
  - Which street crosses {{ street }} there? If you're not sure, say anywhere.
  - Please spell the street that crosses {{ street }}. Or say anywhere.
ask_where_on_street:
  - Where on {{ street }}? Tell me a landmark or the neighborhood{% if has_codes %}, or the stop's number{% endif %}.
  - What is near your stop on {{ street }}? If you're not sure, say anywhere.
ask_which: I know more than one {{ place }}. Which one? Tell me its town, or a corner near it.
ask_date:
  - Which day do you want to travel?
  - Say a day, like today, tomorrow or Monday.
ask_route:
  - >-
    {% if is_browsing %} Key in the route's number, then press pound. {% else %} Which route do you want? Or say any bus. {% endif %}
  - Say{{ " or key in" if has_keypad }} just the route, like {{ example_route }}. Or say any bus.
ask_time:
  - What time do you want to travel? Or say now.
  - Say just the time, like 5:30 PM{{ ", or key it in" if has_keypad }}. Or say now.
confirm:
  - '{{ prompt("bus.goal", goal=goal) | sentence }}. Is that right?'
  - '{{ prompt("bus.goal", goal=goal) | sentence }}? Please say yes or no.'
choose:
  - >-
    {% set names = [] %}
    {% for option in options %}
    {% set _ = names.append(option if slot in ("origin", "destination") else prompt("bus.goal", goal={slot: option})) %}
    {% endfor %}
    {{ {"origin": "Are you leaving from", "destination": "Are you going to"}.get(slot, "Did you mean") }}
    {{ names | choices }}?
  - '{{ prompt("bus.choose", slot=slot, options=options) }} You can say the first, the second, or neither.'
follow_up:
  - Anything else?
  - You can ask for the next one, the way back, or another trip.
  - Say next, start over, or goodbye.
another_trip:
  - Is there another trip I can look up?
  - Tell me another place or time, or say goodbye.
  - Say start over, or goodbye.
offer_old_timetable:
  - Do you want the old times, as a rough guide?
  - Shall I read the old times? Please say yes or no.

# Menus, which only keys lead to
which_time: >-
  {% for option in options %} To {{ "arrive by" if option.timing == "arrive" else "leave at" }} {{ option.clock | clock }},
  press {{ loop.index }}. {% endfor %}
ask_about_it: For the fare, press 1. Wheelchair access, 2. Bikes, 3. How often it runs, 4. The first and last of the day, 5. Its stops, 6.
where_to: >-
  For the next buses from your stop, press 1. To pick a stop on
  {% if route %} the {{ prompt("bus.route", route=route) }}, press 2. On another route, press 3.
  {% else %} a route, press 2. {% endif %}
pick: >-
  {{ {"origin": "Which is your stop?", "destination": "Where will you get off?", "route": "Which route?"}[slot] }}
  {% for name in names %} For {{ "any " if name == family else "the " if slot == "route" }}
  {{ prompt("bus.route", route=name) if slot == "route" and name != family else name }}, press {{ loop.index }}.{{ item_end }}
  {% endfor %}
pick_stretch: >-
  {{ {"origin": "Where is your stop?", "destination": "Where will you get off?", "route": "Which route?"}[slot] }}
  {% for stretch in stretches %} For {{ "routes" if slot == "route" else "stops" }} from {{ stretch.first }}, to {{ stretch.last }},
  press {{ loop.index }}. {% endfor %}
code_to_note: Next time, you can key in {{ code | join(" ") }} for {{ place }}.
no_such_route: I don't know a route {{ digits }}.

# Pieces
route: >-
  {% if "|" in route %} {{ route.split("|") | one_of }} {% elif route.isdigit() %} number {{ route }} {% elif route[-1].isalpha() and route.replace(" ", "").isalpha()
  and not route.lower().endswith(("ferry", "line", "shuttle", "express", "bus", "train", "tram", "subway")) %} {{ route }} line
  {% else %} {{ route }} {% endif %}
goal: >-
  {% if goal.route is defined %} the {{ prompt("bus.route", route=goal.route) }} {% endif %}
  {% if goal.origin is defined %} {{ "leaving" if goal | length == 1 }} from {{ goal.origin }} {% endif %}
  {% if goal.destination is defined %} {{ "going" if goal | length == 1 }} to {{ goal.destination }} {% endif %}
  {% if goal.via is defined %} by way of {{ goal.via }} {% endif %}
  {% if goal.date is defined %} {{ prompt("meta.day", **goal.date) }} {% endif %}
  {% if goal.time is defined %} {% if goal.time.clock == "now" %} leaving now {% else %}
  {{ {"arrive": "arriving by", "before": "leaving before"}.get(goal.time.timing, "leaving at") }}
  {{ goal.time.clock | clock }} {% endif %} {% endif %}
day: >-
  {% if day.old and day.days < -1 %} {% else %} {{ prompt("meta.day", **day) }} {% endif %}
buses: >-
  {% if route %} {{ prompt("bus.route", route=route) }} {% else %} {{ usual_vehicle }} {% endif %}
to: '{{ "to" if place != "downtown" }} {{ place }}'
walk: '{{ "an" if minutes in (11, 18) or (minutes | string)[0] == "8" else "a" }} {{ minutes }} minute walk'

# Answers
heard: '{{ prompt("bus.goal", goal=goal) | sentence }}.'
ride: >-
  {% set bus = prompt("bus.route", route=ride.route) %}
  {% set rank = {"next": "next", "first": "first", "last": "last", "later": "next", "earlier": "previous"}.get(which) %}
  {{ "By the old timetable, the" if day.old else "The" }}
  {% if rank and has_route %} {{ rank }} {{ bus }} {% elif rank %} {{ rank }} {{ ride.vehicle }} {{ "was" if gone else "is" }} the {{ bus }}. It
  {% else %} {{ bus }} {% endif %}
  {{ "left" if gone else "leaves" }} {{ ride.from_stop }}{{ ", " ~ ride.heading ~ "," if ride.heading }}
  {{ prompt("bus.day", day=day) if day.days }}
  at {{ "about" if (ride.estimated or ride.every_minutes) and not ride.get("is_live") }} {{ ride.departs | clock }}{{ item_end }}
  {% if ride.second_route and ride.legs | length > 2 %}.
  {% set others = ride.legs[1:] | rejectattr("stays_aboard") | list %}
  You change {{ prompt("bus.times", count=others | length) }}, to
  {% for leg in others %} {{ "and then" if loop.last and not loop.first }} the {{ prompt("bus.route", route=leg.route) }}, {% endfor %}
  and get {{ prompt("bus.to", place=area or ride.to_stop) }} at {{ ride.arrives | clock }}.
  {% if ride.walk_before_minutes > 1 %} You get on {{ prompt("bus.walk", minutes=ride.walk_before_minutes) }} from {{ ends.origin }}. {% endif %}
  {% elif ride.second_route %}.
  {% if ride.walk_before_minutes > 1 %} That stop is {{ prompt("bus.walk", minutes=ride.walk_before_minutes) }} from {{ ends.origin }}. {% endif %}
  Get off at {{ ride.change_stop }},
  {% if ride.second_stop != ride.change_stop and ride.second_stop.split(" and ") | sort == ride.change_stop.split(" and ") | sort %}
  go round the corner to the stop on {{ ride.second_stop.split(" and ")[0] }},
  {% elif ride.second_stop.split(",")[0] != ride.change_stop.split(",")[0] %} walk to {{ ride.second_stop }}, {% endif %}
  and take the {{ prompt("bus.route", route=ride.second_route) }} at {{ ride.second_departs | clock }}
  {% if ride.second_stop != ride.change_stop and ", " in ride.second_stop
  and ride.second_stop.split(",")[0] == ride.change_stop.split(",")[0] %} from {{ ride.second_stop.split(", ")[-1] }} {% endif %}.
  It gets {{ prompt("bus.to", place=area or ride.to_stop) }} at {{ ride.arrives | clock }}.
  {% else %}, and {{ "was due to get" if gone else "gets" }} {{ prompt("bus.to", place=area or ride.to_stop) }} at {{ ride.arrives | clock }}.
  {% if ride.walk_before_minutes > 1 %} You get on {{ prompt("bus.walk", minutes=ride.walk_before_minutes) }} from {{ ends.origin }}. {% endif %}
  {{ prompt("bus.stay_aboard", legs=ride.legs) }}
  {% endif %}
  {% if area %} Your stop is {{ ride.to_stop }}. {% endif %}
  {% if ride.walk_after_minutes > 1 %} Then it's {{ prompt("bus.walk", minutes=ride.walk_after_minutes) }} to {{ ends.destination }}. {% endif %}
  {% if ride.every_minutes %} It runs about every {{ prompt("meta.minutes", minutes=ride.every_minutes) }}. {% endif %}
  {% if ride.must_arrange %} You need to call ahead to arrange that stop. {{ prompt("bus.contact", agency=agency, phone=phone) }} {% endif %}
departures: >-
  {{ "By the old timetable, from" if day.old else "From" }} {{ origin }} {{ prompt("bus.day", day=day) if day.days }},
  {% for ride in rides %} {{ "and" if loop.last and not loop.first }}
  {% if loop.changed(ride.route, ride.to_stop) %}
  the {{ prompt("bus.route", route=ride.route) }} to {{ ride.to_stop.split(",")[0] }} {{ "leaves" if loop.first }} {% endif %}
  at {{ ride.departs | clock }}{{ item_end }}
  {%- if ride.get("late_minutes") %}, {{ prompt("bus.lateness", minutes=ride.late_minutes) }} {% endif %}{{ "." if loop.last else "," }} {% endfor %}
stop_codes: >-
  {% for stop in stops %} {{ (stop.from_stop ~ " is stop") if loop.changed(stop.from_stop) else "Another there is stop" }}
  {{ stop.stop_code | join(" ") }}. {% else %} I have no stop number for {{ origin }}. {% endfor %}
duration: The trip takes {{ prompt("meta.minutes", minutes=minutes) }}.
arrival: It gets to {{ ride.to_stop }} at {{ ride.arrives | clock }}.
boarding: >-
  Take the {{ prompt("bus.route", route=ride.route) }} from {{ ride.from_stop }}{{ ", " ~ ride.heading ~ "," if ride.heading }}
  at {{ ride.departs | clock }}.
  {% if ride.second_route %} Change to the {{ prompt("bus.route", route=ride.second_route) }} at {{ ride.second_stop }}.
  {% if ride.legs[1:] | rejectattr("stays_aboard") | list | length > 1 %} That's the first of your changes. {% endif %}
  {% else %} You don't need to change. {% endif %}
routes: >-
  {% if not count %} Buses only let people off at {{ origin }}.
  {% elif count == 1 %} Only the {{ prompt("bus.route", route=routes[0]) }} stops at {{ origin }}.
  {% elif count == routes | length %} The {{ routes | all_of }} stop at {{ origin }}.
  {% else %} {{ count }} routes serve {{ origin }}. The most frequent are the {{ routes | all_of }}. {% endif %}
serves: >-
  {% if serves %} Yes, the {{ prompt("bus.route", route=route) }} goes to {{ place }}.
  {% else %} No, the {{ prompt("bus.route", route=route) }} doesn't go to {{ place }}.
  {% if others %} The {{ others | all_of }} {{ "does" if others | length == 1 else "do" }}. {% endif %} {% endif %}
route_ends: >-
  The {{ prompt("bus.route", route=route) }}
  {% if from_stop.split(",")[0] == to_stop.split(",")[0] %} makes a loop from {{ from_stop }}, by way of {{ halfway }}.
  {% else %} runs between {{ from_stop }}, and {{ to_stop }}. {% endif %}

# Why not
unknown_place: >-
  {% if words.isdigit() %} I don't know a stop numbered {{ words | join(" ") }}.
  {% elif words %} I don't know a stop called {{ words | title }}. {% else %} I didn't get that place. {% endif %}
unknown_route: >-
  {% if words %} I don't know a route {{ words | upper | replace(" ", "") }}. {% else %} I didn't get the route. {% endif %}
  I'll look at all of them.
unknown_date: >-
  There's no such day {% if words %} as {{ words | title }} {% endif %}.
route_does_not_go: >-
  The {{ prompt("bus.route", route=route) }} doesn't
  {% if unserved == ["origin"] %} stop at {{ origin }}. {% elif unserved == ["destination"] %} go to {{ destination }}.
  {% else %} go from {{ origin }} to {{ destination }}. {% endif %}
no_service: There's no {{ prompt("bus.buses", route=route) }} for that trip {{ prompt("bus.day", day=day) }}.
no_more: The last {{ prompt("bus.buses", route=route) }} {{ prompt("bus.day", day=day) }} goes before then.
too_early: There's no {{ prompt("bus.buses", route=route) }} that early {{ prompt("bus.day", day=day) }}.
none_that_way: I have none going that way from there.
none_earlier: There's no earlier {{ usual_vehicle }} that day.
none_in_timetable: I have no {{ usual_vehicle }} for that trip in the next two weeks.
no_connection: >-
  I can't find a way from {{ origin }} to {{ destination }}, even with changes.
  {% if minutes %} It's about {{ prompt("bus.walk", minutes=minutes) }}. {% else %} {{ prompt("bus.contact", agency=agency, phone=phone) }} {% endif %}
walk_instead: No {{ usual_vehicle }} goes straight there, but it's only about {{ prompt("bus.walk", minutes=minutes) }}.
same_place: That would start and end at {{ origin }}.
expired: My timetable expired on {{ date | calendar("date") }}, so I don't have today's times.
not_covered: >-
  {% if early %} My timetable doesn't start until {{ first | calendar("date") }}.
  {% else %} My timetable only goes up to {{ last | calendar("date") }}. {% endif %}
unknown_time: There's no such time.
time_now: It's {{ clock | clock }}.
no_live: I only have the timetable, so I can't tell if it's running late.
no_booking: I can't book seats or sell tickets for buses.
no_facilities: My timetable doesn't say. {{ prompt("bus.contact", agency=agency, phone=phone) }}
no_side: I don't know which side of the street that is. Look for your route's number on the sign.
how_to_name_a_place: Any street corner or landmark nearby will do.
what_is_wrong: Okay. If I got something wrong, tell me the right place, route or time. If you're done, say goodbye.
acknowledged: Okay.

# Connecting with a flight
catching: >-
  Your flight leaves at {{ clock | clock }}, so I'll get you there by {{ moment | clock }}.
meeting: >-
  You land at {{ clock | clock }}, so I'll look from {{ moment | clock }}.
nothing_to_connect_with: We haven't picked a flight, so tell me the time you need.
out_of_reach: My buses don't go to {{ place }}.

# Live data
sample_live: The delays and notices in this sample are made up.
no_alerts: I have no news of detours or closures. {{ prompt("bus.contact", agency=agency, phone=phone) }}
lateness: >-
  {% if minutes %} running {{ prompt("meta.minutes", minutes=minutes | abs) }} {{ "late" if minutes > 0 else "early" }}
  {% else %} on time {% endif %}
age: >-
  {% if age_s >= 172800 %} {{ age_s // 86400 }} days {% elif age_s >= 7200 %} {{ age_s // 3600 }} hours
  {% else %} {{ prompt("meta.minutes", minutes=[1, age_s // 60] | max) }} {% endif %}
why_not_live: >-
  {% if state == "stale" %} My live information is {{ prompt("bus.age", age_s=age_s) }} old.
  {% elif state != "live" %} I can't get live information right now. {% endif %}
by_the_timetable: >-
  {{ "That's" if count == 1 else "Those are" }} by the timetable. {{ prompt("bus.why_not_live", state=state, age_s=age_s) }}
live_ride: >-
  {% set first = "the " ~ prompt("bus.route", route=ride.route) if ride.second_route else "it" %}
  {% if not ride.is_live %} {{ first | sentence }} is by the timetable. {% elif ride.late_minutes is none %} That's a live time.
  {% else %} That's live: {{ first ~ " is" if ride.second_route else "it's" }} {{ prompt("bus.lateness", minutes=ride.late_minutes) }}. {% endif %}
  {% set others = ride.legs[1:] | rejectattr("stays_aboard") | list %}
  {% for leg in others if others | length == 1 or leg.late_minutes %} The {{ prompt("bus.route", route=leg.route) }} is
  {{ "by the timetable" if leg.late_minutes is none else prompt("bus.lateness", minutes=leg.late_minutes) }}. {% endfor %}
  {% if ride.late_minutes or others | selectattr("late_minutes") | list %} The times I gave include that. {% endif %}
live_departures: >-
  {% if timetabled %} The {{ timetabled | map("clock") | all_of }} {{ "is" if timetabled | length == 1 else "are" }} by the timetable, and the rest is live.
  {% else %} That's live. {% endif %}
passed_over: >-
  {% set bus = prompt("bus.route", route=route) %}
  {% if count > times | length %} The {{ bus }} {{ "isn't stopping at " ~ stop ~ " for now" if stop else "has " ~ count ~ " trips cancelled" }}.
  {% else %} The {{ bus }} due at {{ times | map("clock") | all_of }} {{ "won't stop at " ~ stop if stop else "is cancelled" }}. {% endif %}
may_skip_too: It may skip that stop too.
no_other: There's no other {{ prompt("bus.buses", route=route) }} for that trip {{ prompt("bus.day", day=day) }}.
how_it_runs: >-
  {% if not ride.is_live %} {{ prompt("bus.why_not_live", state=state, age_s=age_s) or "I have no live time for it." }}
  By the timetable, it {{ "left" if gone else "leaves" }}
  {% elif gone %} It left {% elif ride.late_minutes is none %} It should leave
  {% else %} It's {{ prompt("bus.lateness", minutes=ride.late_minutes) }}, and should leave {% endif %}
  {{ ride.from_stop }} at {{ ride.departs | clock }}.
may_miss_change: You may miss the change to the {{ prompt("bus.route", route=route) }}.
that_bus: The {{ prompt("bus.route", route=route) }} {{ "at " ~ departs | clock if departs }}
whereabouts: >-
  {{ prompt("bus.that_bus", route=route, departs=departs) }}
  {% if stops_away is none %} has passed your stop, and is {{ "at" if is_there else "heading for" }} {{ stop }}.
  {% elif stops_away == 0 %} is at your stop now. {% elif stops_away == 1 and not is_there %} is coming up to your stop.
  {% else %} is {{ stops_away }} stop{{ "s" if stops_away > 1 }} away, {{ "at" if is_there else "coming up to" }} {{ stop }}. {% endif %}
not_set_out: '{{ prompt("bus.that_bus", route=route, departs=departs) }} hasn''t set out from {{ stop }} yet.'
cannot_see_it: >-
  I can't see where the {{ vehicle }} is.
  {% if state == "stale" %} The last positions I have are {{ prompt("bus.age", age_s=age_s) }} old. {% endif %}
how_the_route_runs: >-
  {% set bus = prompt("bus.route", route=route) %}
  {% set some = late or early %}
  {% if state != "live" %} I can't tell how the {{ bus }} is running. {{ prompt("bus.why_not_live", state=state, age_s=age_s) }}
  {% elif not buses %} I have no live times for the {{ bus }} right now.
  {% elif buses == 1 or not some %} The {{ bus }} is {{ prompt("bus.lateness", minutes=(late | sum) - (early | sum)) }}.
  {% else %} On the {{ bus }}, {{ some | length if some | length < buses else "both" if buses == 2 else "all" }}
  {{ "of " ~ buses if some | length < buses else buses if buses > 2 }} buses {{ "is" if some | length == 1 else "are" }}
  {{ "late" if late else "early" }}, by {{ "up to" if some[0] != some[-1] }} {{ prompt("meta.minutes", minutes=some[-1]) }}. {% endif %}
  {% if cancelled %} {{ "One trip is" if cancelled == 1 else cancelled ~ " trips are" }} cancelled. {% endif %}
headline: '{{ notice.headline.get("en", notice.headline[""]) }}'
notice: 'Please note: {{ prompt("bus.headline", notice=notice) }} {{ "For more on that, say details." if has_more }}'
notice_details: '{{ notice.details.get("en", notice.details[""]) }}'
notice_count: >-
  {% if state == "unavailable" and not count %} I can't get service notices right now. {{ prompt("bus.contact", agency=agency, phone=phone) }} {% else %}
  {% if state == "stale" %} My notices are {{ prompt("bus.age", age_s=age_s) }} old. {% endif %}
  {{ "I have no detours or other notices" if not count else "There's one notice" if count == 1 else
  "There are " ~ ("" if is_all else "at least ") ~ count ~ " notices" }}
  {% for route in routes %} {{ "for" if loop.first else "and" if count else "or" }} the {{ prompt("bus.route", route=route) }} {% endfor %}
  {% if place %} at {{ place }} {% endif %}. {% endif %}
no_more_notices: That's all I have on that.
offer_more_notices:
  - '{{ "Do you want the details?" if not (left or is_again) else "Do you want to hear the last one?" if left == 1 else "Do you want to hear more?" }}'
  - Shall I go on? Please say yes or no.

# What the caller was taken to mean
said_trip: >-
  When is the {{ which }} {{ prompt("bus.buses", route=route) }} {{ prompt("bus.goal", goal=goal) }}?
said_not: Not {{ prompt("bus.goal", goal=goal) }}.
said_unknown: A name that is not known{{ ", " ~ words | title if words }}.
said_query: >-
  {{ {"ride": "I need a bus.", "next": "When is the next one?", "later": "What about the one after that?",
  "earlier": "What about the one before?", "back": "What about the way back?", "reverse": "The other way.",
  "routes": "Which buses stop there?", "departures": "What leaves next?", "code": "What is the stop's number?",
  "duration": "How long does it take?", "arrival": "When does it arrive?", "boarding": "Where do I catch it?",
  "frequency": "How often does it run?", "time_now": "What time is it?", "faster": "Is there a faster one?",
  "no_changes": "With no transfers.", "fare": "What is the fare?", "live": "Is it on time?",
  "facilities": "What is on board?", "access": "Does it take wheelchairs?", "bikes": "Does it take bikes?",
  "runs": "Does it run then?", "earliest": "How early does it run?", "latest": "How late does it run?", "stops": "Which stops does it make?",
  "transfer_fare": "What does a transfer cost?", "payment": "How do I pay?", "on_demand": "Is there an on-demand service?",
  "any_route": "Any route.", "catch": "In time for my flight.",
  "meet": "After I land.", "whereabouts": "Where is the bus?", "alerts": "Are there any detours or notices?",
  "more": "Tell me more.", "details": "Give me the details.", "unsure": "I don't know.", "serves": "Does it go there?",
  "steps": "Step by step, please.", "next_step": "What is the next step?", "previous_step": "What was the step before?",
  "shortest_ride": "The shortest ride.", "walking": "With less walking.", "slow_walker": "I walk slowly.",
  "with_wheelchair": "I use a wheelchair.", "with_bike": "I have a bike.", "no_preferences": "Forget my preferences.",
  "changes": "Do I have to change?", "alighting": "Where do I get off?", "contact": "Who do I call?",
  "side": "Which side of the street?", "lost": "I left something on the bus.", "route": "Where does it go?"}.get(query, "") }}
