# What a table domain says unless it has a prompt of the same name. A list runs from the first wording to the simplest.
# Any prompt may use `domain`, `is_sample`, and `examples`: some names from each key column.
help: >-
  You can ask about {{ prompt(domain ~ ".subject") }}.
  {% for column, names in examples.items() if names %} {% if loop.first %}
  Tell me the {{ prompt(domain ~ ".label", name=column) }}, like {{ names[:2] | one_of }}. {% endif %} {% endfor %}
  {{ prompt(domain ~ ".sample") if is_sample }}
contact: ""
sample: This is sample data, not the real thing.
opening:
  - What would you like to know about {{ prompt(domain ~ ".subject") }}?
  - &example >-
    {% for column, names in examples.items() %} {% if loop.first %}
    Say the {{ prompt(domain ~ ".label", name=column) }}, like {{ names[:2] | one_of if names else "today" }}.
    {% endif %} {% endfor %}

# How the name of a column or a question is said, and a value. A day is a mapping.
label: '{{ name | replace("_", " ") }}'
value: '{{ prompt("meta.day", **value) if value is mapping else value }}'
values: >-
  {% for value in wanted.values() %}{{ ", " if not loop.first and value is not mapping }}
  {{ prompt(domain ~ ".value", value=value) }}{% endfor %}

# `ask` serves each key column that has no `ask_COLUMN`.
ask:
  - >-
    Which {{ prompt(domain ~ ".label", name=column) }}
    {%- if is_narrowing and 1 < count <= 3 %}: {{ options | one_of }}{% endif %}?
  - >-
    {% if is_day %} Say a day, like tomorrow or Friday.
    {% else %} Say just the {{ prompt(domain ~ ".label", name=column) }}, like {{ options[:3] | one_of }}. {% endif %}
    {{ "If you're not sure, say I don't know." if is_narrowing }}
confirm:
  - '{{ prompt(domain ~ ".values", wanted=goal) | sentence }}. Is that right?'
  - '{{ prompt(domain ~ ".values", wanted=goal) | sentence }}? Please say yes or no.'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt(domain ~ ".value", value=option)) %} {% endfor %}
  Do you mean {{ names | choices }}?
noted: Okay, {{ prompt(domain ~ ".values", wanted=wanted) }}.
unknown: >-
  {% if is_day %} There's no such date.
  {% else %} I don't have that {{ prompt(domain ~ ".label", name=column) }}. {% endif %}
needed: I can't look it up without the {{ prompt(domain ~ ".label", name=column) }}.
more_letters: Several names begin like that, so I need more letters.

nothing: I have nothing {{ "for" if wanted }} {{ prompt(domain ~ ".values", wanted=wanted) }}.
found: I found {{ count }}.
no_more: That's all I have.
offer_more: There {{ "is one" if count == 1 else "are " ~ count }} more. Shall I go on?
anything_else:
  - Anything else?
  - *example
