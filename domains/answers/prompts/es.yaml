# With no Spanish text, `text` fails, and is said in English.
subject: otras preguntas
opening: ¿Qué desea saber?
help: Puedo responder preguntas sobre nosotros o tomar un mensaje.
contact: ""
text: "{{ texts.es }}"
welcome: Le damos la bienvenida a {{ names.es if 'es' in names else names.values() | first }}.
sample: Esta es una respuesta de muestra.
closest: 'La pregunta más parecida que tengo es: ¿{{ question.strip("¿?.") }}?'
confirm: '¿Es esta su pregunta: {{ question.strip("¿?.") }}?'
choose: >-
  ¿Cuál es su pregunta? Primera: ¿{{ questions[0].strip("¿?.") }}?{{ item_end }}
  O segunda: ¿{{ questions[1].strip("¿?.") }}?{{ item_end }}
back: Volvamos a donde estábamos.
what_else: ¿En qué más le puedo ayudar?
cannot: >-
  {{ {"complaint": "Lo lamento. Esta línea automática no puede atender quejas.",
  "compliment": "Qué bueno saberlo. Eso debe llegar a una persona.",
  "injury": "Lo lamento. Esta línea automática no puede atender lesiones ni reclamaciones.",
  "lost_property": "Lo siento, esta línea automática no puede buscar objetos perdidos.",
  "paratransit": "Lo siento, esta línea automática no puede gestionar el paratránsito.",
  "payment": "Lo siento, esta línea automática no puede ayudar con pases ni pagos.",
  "jobs": "Lo siento, esta línea automática no puede ayudar con empleos."}.get(matter, "Lo siento, no tengo respuesta para eso.") }}
offer_transfer: ¿Le comunico con {{ desk or "una persona" }}?
transferring: Le comunico con {{ desk or "una persona" }}. No cuelgue, por favor.
closed: >-
  No hay nadie {{ "en " ~ desk if desk else "que le atienda" }} por ahora.
  {% if opens %} Abren {{ prompt("meta.day", days=days, date=opens) }} a {{ opens | clock }}. {% endif %}
number: El número de {{ desk }} es {{ number }}.
offer_message: ¿Quiere dejar un mensaje?
dictate: Adelante. Si desea una respuesta, diga también su nombre y su número.
read_back: '{{ "He añadido" if is_more else "He guardado su mensaje" }}: {{ words }}.'
as_it_is: ¿Es correcto?
add: Dígame qué quiere añadir o corregir.
passed_on: Gracias. Su mensaje queda para nuestro personal.
kept: Su mensaje sigue guardado.
