# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: I can say whether a flight is on time, and give its gate.
opening: &number Key in the flight number, without the airline, then press pound.
ask_flight: *number
ask_number: *number
ask_number_again: *number
ask_airline: *number
ask_origin: *number
ask_destination: *number
ask_time: '{{ spoken() }} {{ prompt("meta.time_keys") }}'
ask_date: '{{ spoken() }} {{ prompt("meta.day_keys") }}'
confirm: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("status.goal", goal={slot: option})) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
which: >-
  {% set names = [] %}
  {% for leg in options %} {% set _ = names.append(prompt("status.option", leg=leg, **style)) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
anything_else: >-
  For the gate, press 1. The next flight on that route, 2. The one before, 3. For another flight, press 4.
