# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: I look up flights and fares, and can hold a trip for you.
opening: &opening >-
  Spell the three-letter code of the airport you're leaving from on the keys, then press pound.
  To look up a booking, just press pound.
another_trip: *opening
ask_origin: &airport '{{ spoken() }} Spell the three-letter airport code on the keys, then press pound.'
ask_destination: *airport
ask_place: *airport
ask_next_city: *airport
ask_date: &day '{{ spoken() }} {{ prompt("meta.day_keys") }}'
ask_return_date: *day
ask_onward_date: *day
ask_another_day: *day
ask_depart: '{{ prompt("meta.menu", names=parts + ["any time"], can_refuse=false) }}'
ask_airline: '{{ prompt("meta.menu", names=names + ["any airline"], can_refuse=false) }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append("flights " ~ prompt("flights.constraint", **option)) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
check_heard: *yes_no
offer_nonstop: *yes_no
offer_more: *yes_no
offer_other_airlines: *yes_no
offer_relaxed: *yes_no
offer_flight: *yes_no
offer_hold: *yes_no
offer_change: *yes_no
offer_cancel: *yes_no
follow_up: >-
  To pick a flight, press its place in the list. For more flights, press 4. The way back, 5. The fare, 6.
  To book, press 7. To start over, 9.
ask_flight: To pick a flight, press its place in the list. {{ "For others, press 4." if has_more }}
ask_leg: '{% for place in places %} For the flight to {{ place }}, press {{ loop.index }}. {% endfor %}'
ask_passengers: Key in how many people are flying, then press pound.
ask_correction: To change the day, press 1. The flight, 2. The number of people, 3. To drop this trip, press 4.
ask_reference: Key in your eight-digit reference, then press pound. If you don't have it, just press pound.
ask_last_digits: Key in the last four digits, then press pound.
can_change: ""
anything_else: &done To start over, press 9. If you're done, you can hang up.
what_else: *done
