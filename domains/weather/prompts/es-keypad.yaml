# Written by a language model, and not yet read by a native speaker.
help: Puedo darle el pronóstico de la semana y las alertas meteorológicas.
opening: >-
  {{ "Para el tiempo local, marque 1 y numeral. O escriba" if has_home else "Escriba" }} con las teclas el nombre de una
  ciudad, en inglés, y marque numeral.
ask_place: >-
  Escriba con las teclas el nombre de la ciudad, en inglés, y marque numeral.
  {{ "Para el tiempo local, marque 1 y numeral." if has_home }}
ask_date: '{{ spoken() }} {{ prompt("meta.day_keys") }}'
confirm: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
also: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
try_again: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("weather.goal", goal={slot: option})) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
which: '¿Cuál {{ name }}? {{ prompt("meta.menu", names=regions, can_refuse=true) }}'
anything_else: &menu Para el día siguiente, marque 1. Para la semana, 2. Alertas, 3. Para otra ciudad, marque 4.
what_else: *menu
