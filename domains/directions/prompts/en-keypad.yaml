# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: To name a place, spell the start of it with the letters on the keys, one key for each letter.
opening: &menu >-
  {% for service in services %}
  {{ {"walk": "For walking directions", "drive": "For driving directions", "where": "To find a place",
  "near": "For what's nearby", "traffic": "For road reports"}[service] }}, press {{ loop.index }}.{{ item_end }}
  {% endfor %}
anything_else: *menu
ask_origin: &origin Spell the start of a landmark near you, one key for each letter, then press pound.
ask_cross: *origin
ask_lost: *origin
ask_which_branch: *origin
ask_destination: &destination Spell the start of the place that you want, one key for each letter, then press pound.
ask_place: *destination
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_directions: *yes_no
more_traffic: To hear more, press 1. To stop, press 2. For one highway, press 3.
ask_road: Key in the number of the highway, then press pound.
choose: >-
  {% set names = [] %} {% for option in options %} {% set _ = names.append(option | join(" and ")) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
which_one: '{{ prompt("meta.menu", names=names + (["more places"] if has_more else []), can_refuse=false) }}'
next_step:
  - >-
    For the next step, press 1.
    {% if with_hint %} The one before, 2. All of them, 3. How much further, 4. If you're lost, press 5. {% endif %}
  - For the next step, press 1. The one before, 2. All of them, 3. How much further, 4. If you're lost, press 5.
arrived: For the way back, press 1. The step before, 2. All the steps, 3. For something else, press 4.
