# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: This line is for {{ prompt(domain ~ ".subject") }}. {{ prompt(domain ~ ".sample") if is_sample }}
opening: '{{ prompt(domain ~ ".subject") | sentence }}. To begin, press 1.'
ask: >-
  {% if is_day %} {{ prompt("meta.day_keys") }}
  {% elif count <= options | length %} {{ prompt("meta.menu", names=options, can_refuse=false) }}
  {{ "If you're not sure, press " ~ (count + 1) ~ "." if is_narrowing }}
  {% elif is_number %} Key in the {{ prompt(domain ~ ".label", name=column) }}, then press pound.
  {% else %} Spell the start of the {{ prompt(domain ~ ".label", name=column) }}, one key for each letter, then press pound.
  {% endif %}
  {{ "If you're not sure, just press pound." if is_narrowing and (is_day or count > options | length) }}
confirm: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_more: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt(domain ~ ".value", value=option)) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
anything_else: >-
  {% for column in columns %} For another {{ prompt(domain ~ ".label", name=column) }}, press {{ loop.index }}. {% endfor %}
  {% for name in questions %}
  For {{ prompt(domain ~ ".label", name=name) }}, press {{ loop.index + columns | length }}.
  {% endfor %}
