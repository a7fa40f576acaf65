# Written by a language model, and not yet read by a native speaker.
help: Puedo decirle si un vuelo va a tiempo, y cuál es su puerta.
opening: &number Marque el número de vuelo, sin la aerolínea, y después numeral.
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
  Para la puerta, marque 1. El siguiente vuelo de esa ruta, 2. El anterior, 3. Para otro vuelo, marque 4.
