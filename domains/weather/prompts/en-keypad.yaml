# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: I can give the forecast for the coming week, and weather warnings.
opening: >-
  {{ "For the weather here, press 1, then pound. Or spell" if has_home else "Spell" }} a city on the keys, then press pound.
ask_place: >-
  Spell the city on the keys, then press pound. {{ "For the weather here, press 1, then pound." if has_home }}
ask_date: '{{ spoken() }} {{ prompt("meta.day_keys") }}'
confirm: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
also: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
try_again: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("weather.goal", goal={slot: option})) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
which: 'Which {{ name }}? {{ prompt("meta.menu", names=regions, can_refuse=true) }}'
anything_else: &menu For the next day, press 1. The week ahead, 2. Warnings, 3. For another city, press 4.
what_else: *menu
