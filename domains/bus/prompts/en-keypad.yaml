# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: I give bus times, from one stop to another.
opening: &origin >-
  {% if has_codes %} Key in the number on your stop's sign, then press pound. To find your stop by its route, just press pound.
  {% else %} Key in your route's number, then press pound. To find your stop from a list, just press pound. {% endif %}
ask_origin: *origin
ask_destination: &destination >-
  {% if has_codes %} Key in the number of the stop you're going to, then press pound. If you don't have it, just press pound.
  {% else %} To choose where you're going, press pound. {% endif %}
where_next: *destination
ask_cross_street: &where_on Where on {{ street }}? Key in the stop's number, then press pound. If you don't have it, just press pound.
ask_where_on_street: *where_on
ask_date: '{{ prompt("meta.day_keys") }}'
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_old_timetable: *yes_no
offer_more_notices: *yes_no
offer_more_stops: *yes_no
offer_steps: *yes_no
offer_next_step: *yes_no
notice: 'Please note: {{ prompt("bus.headline", notice=notice) }}'
choose: >-
  {% set names = [] %}
  {% for option in options %}
  {% set _ = names.append(option if slot in ("origin", "destination") else prompt("bus.goal", goal={slot: option})) %}
  {% endfor %}
  {{ {"origin": "Where are you leaving from?", "destination": "Where are you going?"}.get(slot, "") }}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
follow_up: &after_a_ride >-
  For the next bus, press 1. The one before, 2. The way back, 3.
  {% if has_live %} For where your bus is, and any notices, press 8. {% endif %}
  To change the time, press 4. The day, 5. The route, 6. Where you're going, 7.
  For fares and more, press pound. To start over, press 9.
what_is_wrong: *after_a_ride
another_trip: To change the time, press 4. The day, 5. The route, 6. Where you're going, 7. To start over, press 9.
ask_route: >-
  Key in the route's number, without its letters, then press pound.
  For {{ "a list of routes" if is_browsing else "any route" }}, just press pound.
ask_time: '{{ prompt("meta.time_keys") }}'
