# Written by a language model, and not yet read by a native speaker. The caller is "usted".
welcome: Le damos la bienvenida a Wayline.
opening:
  - ¿En qué le puedo ayudar?
  - >-
    Puede preguntar por {{ prompt("meta.subjects", domains=domains[:3]) }}.
    {% if domains[3:] %} También por {{ prompt("meta.subjects", domains=domains[3:6]) }}. {% endif %}
  - Solo diga {{ prompt("meta.subjects", domains=domains[:3]) }}.
subjects: >-
  {% for name in domains %}{{ "o " if loop.last and not loop.first }}{{ prompt(name ~ ".subject")
  }}{{ "," if loop.revindex > 2 }} {% endfor %}
hello: Hola.
thanked: De nada.
waiting: Tómese su tiempo.
slower: '{{ "No puedo hablar más despacio." if is_at_limit else "De acuerdo, más despacio." }}'
louder: '{{ "No puedo hablar más alto." if is_at_limit else "De acuerdo, más alto." }}'
spelled: >-
  {% for name in said | worth_spelling %} {{ name }}:
  {% for letter in name | upper %}{{ {".": "punto", "@": "arroba", "/": "barra", "-": "guion", "_": "guion bajo"}.get(letter, letter) }}{{ ", " if not loop.last }}{% endfor %}.
  {% else %} No había ningún nombre que deletrear. {% endfor %}
one_moment: Un momento, por favor.
dictated: "{{ words }}"
help: >-
  En cualquier momento puede decir repita, borre eso, o empezar de nuevo.
  {{ "Para hablar con una persona, diga operador." if can_transfer }}
no_person: Desde aquí no puedo comunicarle con una persona.
emergency: >-
  En una emergencia, cuelgue y marque el {{ number | join(" ") }}. Esta línea no puede enviar ayuda.
  {{ "Para hablar con una persona, diga operador." if can_transfer }}
unavailable: Lo siento, no puedo hacer eso en esta línea.
off_topic: Lo siento, no puedo ayudar con eso, pero puede preguntar por {{ prompt("meta.subjects", domains=domains) }}.
noted: De acuerdo.
one_at_a_time: Una cosa a la vez. Después pregúnteme por {{ prompt(domain ~ ".subject") }}.
left_out: No entendí una parte, así que no la he tenido en cuenta.
english_only: Lo siento, eso solo puedo hacerlo en inglés.
starting_over: De acuerdo, empezamos de nuevo.
scratched: De acuerdo, volvemos atrás.
nothing_to_scratch: No hay nada que borrar.
cannot_scratch: No lo he deshecho.
not_understood:
  - Perdón, no le entendí.
  - Perdón, sigo sin entender.
  - Perdón.
silence:
  - No oí nada.
  - ¿Sigue ahí?
  - Sigo sin oírle.
way_out: También puede decir ayuda{{ ", empezar de nuevo u operador" if can_transfer else " o empezar de nuevo" }}.
try_keypad: '{% if has_keypad %}Para usar el teclado, marque asterisco.{% endif %}'
ask_rating:
  - Antes de colgar, ¿qué le pareció esta llamada? Diga{{ " o marque" if has_keypad }} un número, del 1, mala, al 5, excelente.
  - Por favor, diga{{ " o marque" if has_keypad }} un número del 1 al 5.
thanks_for_rating: Gracias.
giving_up: Lo siento, me cuesta demasiado entenderle.
giving_up_on_silence: No le oigo, así que voy a colgar.
goodbye: Adiós.
ended: Esta conversación ha terminado.
fault: Perdón, tuve un problema. Por favor, inténtelo otra vez.
fault_transfer: Perdón, tuve un problema. Le comunico con una persona.
fault_goodbye: Perdón, tuve un problema. Por favor, llame más tarde. Adiós.
transferring: Le comunico con una persona. No cuelgue, por favor.
transfer_failed: Perdón, no pude comunicarle. Por favor, inténtelo más tarde.
call_too_long: Lo siento, llegamos al límite de tiempo de la llamada. Si necesita algo más, vuelva a llamar. Adiós.
busy_transfer: Lo siento, la línea automática está ocupada. Le comunico con una persona.
line_busy: Lo siento, todas las líneas están ocupadas. Por favor, llame en unos minutos. Adiós.
recorded: Esta llamada se graba.
recorded_on_screen: Esta conversación se graba.
transcribed: Guardamos por escrito lo que usted diga.
not_saved: Perdón, ahora no puedo guardarlo, así que no se reservó ni se cambió nada. Puede intentarlo en un momento.
data_changed: La información acaba de cambiar, así que hay que empezar de nuevo.

language_switched: De acuerdo, en español.
invitation: Para español, diga español{{ ", o marque 8" if by_key and has_keypad }}.
other_language: Lo siento, solo hablo {{ languages | map("language_name") | all_of }}.

said_language: En {{ code | language_name }}, por favor.
said_affirm: Sí.
said_negate: No.
said_values: '{{ values | join(", ") | sentence }}.'
said_command: >-
  {{ {"hello": "Hola.", "thanks": "Gracias.", "help": "Ayuda.", "repeat": "Repita eso.", "wait": "Un momento.",
  "start_over": "Empezar de nuevo.", "scratch": "Borre eso.", "person": "Quiero hablar con una persona.",
  "emergency": "Es una emergencia.", "goodbye": "Adiós."}.get(command, "") }}

yes_no_keys: Para sí, marque 1. Para no, marque 2.
menu: >-
  {% for name in names %} Para {{ name }}, marque {{ loop.index }}.{{ item_end }} {% endfor %}
  {% if can_refuse %} Si no es ninguno, marque {{ names | length + 1 }}. {% endif %}
day_keys: Marque 1 para hoy, 2 para mañana, o cuatro dígitos, primero el mes y luego el día. Después marque numeral.
time_keys: Marque la hora, por ejemplo 5 3 0 para las cinco y media, y después numeral.

day: >-
  {% if days == 0 %} hoy {% elif days == 1 and by_weekday is undefined %} mañana {% elif days == -1 %} ayer
  {% elif 0 < days < 7 %} el {{ date | calendar("weekday") }} {% else %} el {{ date | calendar }} {% endif %}
minutes: >-
  {% if minutes >= 60 %} {{ "una hora" if minutes < 120 else minutes // 60 ~ " horas" }} {{ "y" if minutes % 60 }} {% endif %}
  {% if minutes % 60 == 1 %} un minuto {% elif minutes % 60 or not minutes %} {{ minutes % 60 }} minutos {% endif %}
# With its article, so that it follows "a", "de" or "hasta": "la una y 5 de la tarde".
clock: >-
  {{ "la una" if hour % 12 == 1 else "las " ~ (hour % 12 or 12) }}
  {{ {0: "", 15: "y cuarto", 30: "y media"}.get(minute, "y " ~ minute) }}
  {% if hour == 12 %} del mediodía {% elif 1 <= hour < 6 %} de la madrugada {% elif 6 <= hour < 12 %} de la mañana
  {% elif 12 < hour < 20 %} de la tarde {% else %} de la noche {% endif %}

format_weekday: EEEE
format_day: EEEE d 'de' MMMM
format_date: d 'de' MMMM 'de' y
