opening: >-
  {% for name in domains %} Para {{ prompt(name ~ ".subject") }}, marque {{ loop.index }}. {% endfor %}
not_understood:
  - Esa no es una de las opciones.
  - Perdón, esas teclas no sirven aquí.
silence:
  - No recibí ninguna tecla.
  - ¿Sigue ahí?
help: Para volver a oír algo, marque asterisco. {{ "Para hablar con una persona, marque 0." if can_transfer }}
way_out: >-
  Para empezar de nuevo, marque {{ "asterisco dos veces" if is_entry else "9" }}.
  {{ "Para hablar con una persona, marque 0." if can_transfer }}
try_keypad: ""
giving_up_on_silence: No recibo ninguna tecla, así que voy a colgar.
ask_rating: Antes de colgar, ¿qué le pareció esta llamada? Marque un número, del 1, mala, al 5, excelente.
