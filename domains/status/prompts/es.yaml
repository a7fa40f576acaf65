# Written by a language model, and not yet read by a native speaker. The caller is "usted".
subject: el estado de un vuelo
contact: Su aerolínea tiene la información más reciente de su vuelo.
help: >-
  Puedo decirle si un vuelo va a tiempo, y cuál es su puerta. Dígame la aerolínea y el número, como {{ example_flight }},
  o de dónde sale, adónde va y más o menos a qué hora.
  {% if is_sample %} Estos son vuelos de muestra, con retrasos y puertas inventados. {% endif %}

# Questions
opening:
  - ¿Qué vuelo desea consultar?
  - Puede decir, por ejemplo, va a tiempo el {{ example_flight }}.
  - Solo dígame la aerolínea y el número de vuelo.
ask_flight:
  - ¿Qué vuelo? Dígame la aerolínea y el número, o las dos ciudades.
  - Diga la aerolínea y el número de vuelo, como {{ example_flight }}. Si no los tiene, diga no sé.
ask_number:
  - ¿Cuál es el número del vuelo de {{ airline }}?
  - Diga el número dígito por dígito. Si no lo tiene, diga no sé.
ask_number_again:
  - ¿Cuál es el número de vuelo?
  - Diga el número dígito por dígito. O dígame las dos ciudades.
ask_airline:
  - ¿De qué aerolínea es?
  - Diga solo el nombre de la aerolínea. Si no lo sabe, diga no sé.
ask_origin:
  - ¿De dónde sale?
  - Diga solo la ciudad o el aeropuerto de salida.
ask_destination:
  - ¿Adónde va?
  - Diga solo la ciudad o el aeropuerto de destino.
ask_time:
  - ¿Más o menos a qué hora {{ "llega" if arriving else "sale" }} el suyo?
  - Diga una hora, como las 3 de la tarde. Si no la sabe, diga no sé.
ask_date:
  - ¿Qué día es el vuelo?
  - Diga un día, como mañana o el 3 de marzo.
confirm:
  - '{{ prompt("status.goal", goal=goal) | sentence }}. ¿Es correcto?'
  - '¿{{ prompt("status.goal", goal=goal) | sentence }}? Por favor, diga sí o no.'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("status.goal", goal={slot: option})) %} {% endfor %}
  ¿Dijo {{ names | choices }}?
which:
  - >-
    ¿Es {% for leg in options %} {{ "o" if loop.last and not loop.first }}
    {{ prompt("status.option", leg=leg, **style) }}{{ item_end }}{{ "," if not loop.last }} {% endfor %}?
  - >-
    {% for leg in options[:3] %}
    Para {{ prompt("status.option", leg=leg, **style) }},
    diga el {{ ["primero", "segundo", "tercero"][loop.index0] }}.{{ item_end }}
    {% endfor %}
option: >-
  {% if by_time and arriving %} el {{ leg.name }}, que llega a {{ leg.scheduled_arrives.clock | clock }}
  {% elif by_time %} el {{ leg.name }} de {{ leg.scheduled_departs.clock | clock }}
  {% elif by_airline %} el de {{ leg.airline }}, {{ prompt("status.route", ends=leg) }}
  {% else %} el que va {{ prompt("status.route", ends=leg) }} {% endif %}
anything_else:
  - ¿Algo más?
  - Puede preguntar por la puerta, o decir otro vuelo.

# When there is not exactly one flight
several: >-
  {% if goal.number is defined %} Hay más de un vuelo con ese número.
  {% else %} Tengo {{ count }} vuelos {{ "de" if goal.airline is defined }} {{ prompt("status.goal", goal=goal) }}. {% endif %}
nothing_near: No hay nada programado cerca de esa hora. {{ "Este es el más cercano." if one }}
other_route: Ese vuelo no {{ "va" if goal.destination is defined else "sale" }} {{ prompt("status.goal", goal=goal) }}.
no_other: No tengo ningún vuelo directo más {{ "tarde" if later else "temprano" }} en esa ruta.
no_such_flight: No encuentro {{ "el vuelo" if goal.airline is defined }} {{ prompt("status.goal", goal=goal) }}.
no_such_route: >-
  No tengo ningún vuelo directo {{ "de" if goal.airline is defined }} {{ prompt("status.goal", goal=goal) }}.
  Si el viaje tiene escala, pregunte por cada tramo.
not_that_day: >-
  El {{ leg.name }} no vuela {{ prompt("meta.day", **goal.date) }}.
  Su próxima salida es {{ prompt("meta.day", **leg.scheduled_departs) }}, a {{ leg.scheduled_departs.clock | clock }}.
not_covered: Solo tengo vuelos del {{ first | calendar("date") }} al {{ last | calendar("date") }}.
need_number: Entonces necesito el número de vuelo, o la ruta y una hora.
unknown_place: >-
  {% if words %} No tengo vuelos para {{ words | title }}. {% else %} No entendí el lugar. {% endif %}
unknown_airline: >-
  {% if words %} No tengo vuelos de {{ words | title }}. Esa aerolínea puede informarle del suyo.
  {% else %} No entendí la aerolínea, o es una que no tengo. {% endif %}
unknown_date: '{{ "Esa fecha no existe." if words else "No entendí el día." }}'

# One for each state of a flight
unknown: >-
  No tengo información al momento sobre {{ prompt("status.flight", flight=flight, is_known=is_known, object=true) }}.
  {{ "Estaba" if flight.should_have_left else "Está" }} programado para salir
  {{ prompt("status.at", moment=flight.scheduled_departs) }} {{ prompt("status.from_gate", flight=flight) }},
  y llegar {{ prompt("status.then_at", moment=flight.scheduled_arrives) }}.
on_time: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.should_have_left %} iba a tiempo según el último reporte. {% else %} va a tiempo. {% endif %}
  {{ prompt("status.expected", flight=flight, now="") }}
delayed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.departs %}
  tiene un retraso de {{ prompt("meta.minutes", minutes=flight.departure_delay_min) }}
  {{ prompt("status.because", flight=flight) }}.
  {{ prompt("status.expected", flight=flight, now="now") }}
  {% elif flight.arrives %}
  lleva {{ prompt("meta.minutes", minutes=flight.arrival_delay_min) }} de retraso {{ prompt("status.because", flight=flight) }}.
  Ahora debe llegar {{ prompt("status.at", moment=flight.arrives) }}.
  {% else %}
  está retrasado {{ prompt("status.because", flight=flight) }}, y todavía no tengo la nueva hora.
  Debía salir {{ prompt("status.at", moment=flight.scheduled_departs) }}.
  {% endif %}
departed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.departs %} salió
  {% if flight.left_late %} con {{ prompt("meta.minutes", minutes=flight.departure_delay_min) }} de retraso,
  {% else %} a tiempo, {% endif %} {{ prompt("status.at", moment=flight.departs) }}.
  {% else %} ya salió. {% endif %}
  {{ "Debía" if flight.should_have_landed else "Debe" }} llegar
  {{ prompt("status.at", moment=flight.arrives or flight.scheduled_arrives) }}
  {% if flight.arrival_gate %}, a la puerta {{ flight.arrival_gate }} {% endif %}.
landed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.arrives %} llegó
  {% if flight.arrives_late %} con {{ prompt("meta.minutes", minutes=flight.arrival_delay_min) }} de retraso,
  {% elif flight.arrives_early %} con {{ prompt("meta.minutes", minutes=-flight.arrival_delay_min) }} de adelanto,
  {% else %} a tiempo, {% endif %}
  {{ prompt("status.at", moment=flight.arrives) }}
  {% else %} ya llegó {% endif %}
  {% if flight.arrival_gate %}, a la puerta {{ flight.arrival_gate }} {% endif %}.
cancelled: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }} {{ "fue" if flight.should_have_left else "está" }}
  cancelado {{ prompt("status.because", flight=flight) }}.
  Debía salir {{ prompt("status.at", moment=flight.scheduled_departs) }}.
diverted: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }} fue desviado
  {% if flight.diverted_to %} {{ prompt("status.route", ends={"destination": flight.diverted_to}) }} {% endif %}
  {{ prompt("status.because", flight=flight) }}.
  {% if flight.departs %} Salió {{ prompt("status.at", moment=flight.departs) }}. {% endif %}
  La aerolínea puede darle más información.

# Narrower questions
gate: >-
  {% set side = "arrival" if arriving else "departure" %}
  {% set gate, terminal = flight[side ~ "_gate"], flight[side ~ "_terminal"] %}
  {% if gate or terminal %}
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if arriving %} {{ "llegó" if flight.status == "landed" else "llega" }} a
  {% else %} {{ "salió" if flight.status in ("departed", "landed") else "sale" }} de {% endif %}
  {% if wanted == "terminal" and terminal %} la terminal {{ terminal }} {% if gate %}, puerta {{ gate }} {% endif %}
  {% elif gate %} la puerta {{ gate }} {% if terminal %}, en la terminal {{ terminal }} {% endif %}
  {% else %} la terminal {{ terminal }} {% endif %}
  {% set moment = flight["scheduled_arrives" if arriving else "scheduled_departs"] %}
  {% if moment.days and not is_known %}, {{ prompt("meta.day", **moment) }} {% endif %}.
  {% if wanted == "gate" and not gate %} No tengo la puerta. {% endif %}
  {% else %}
  No tengo la {{ "puerta" if wanted == "gate" else "terminal" }} de {{ "llegada" if arriving else "salida" }} para
  {{ prompt("status.flight", flight=flight, is_known=is_known, object=true) }}.
  {% endif %}
  {% if flight.status == "delayed" and not is_known %}
  {{ prompt("status.delayed", flight=dict(flight, departure_gate=none), is_known=true) }}
  {% endif %}
when: >-
  {% if arriving %}
  {% if not flight.arrives %} {{ "Estaba" if flight.should_have_landed else "Está" }} programado para llegar
  {% elif flight.status == "landed" %} Llegó
  {% else %} {{ "Debía" if flight.should_have_landed else "Debe" }} llegar {% endif %}
  {{ prompt("status.at", moment=flight.arrives or flight.scheduled_arrives) }}.
  {% else %}
  {% if not flight.departs %} {{ "Estaba" if flight.should_have_left else "Está" }} programado para salir
  {% elif flight.status in ("departed", "landed") %} Salió
  {% else %} {{ "Debía salir" if flight.should_have_left else "Sale" }} {% endif %}
  {{ prompt("status.at", moment=flight.departs or flight.scheduled_departs) }}.
  {% endif %}
not_yet: Todavía no.
why: >-
  {% set because = prompt("status.because", flight=flight) %}
  {% if because %} Es {{ because }}. {% elif flight.reason %} Solo tengo el motivo tal como lo dieron: {{ flight.reason }}.
  {% else %} No me han dado el motivo. {% endif %}

# Phrases
flight: >-
  {% if is_known %} {{ "ese vuelo" if object is defined else "El vuelo" }}
  {% else %} {{ "el" if object is defined else "El" }} vuelo {{ flight.name }} {{ prompt("status.route", ends=flight) }}
  {% if flight.operated_as %}, operado como {{ flight.operated_as }}{{ "," if object is not defined }} {% endif %} {% endif %}
route: >-
  {% if ends.origin is defined %} {{ ("de " ~ ends.origin) | replace("de el ", "del ") }} {% endif %}
  {% if ends.destination is defined %} {{ ("a " ~ ends.destination) | replace("a el ", "al ") }} {% endif %}
expected: >-
  {% set leaves = prompt("status.at", moment=flight.departs or flight.scheduled_departs) %}
  {% if flight.should_have_left %} Debía salir {{ leaves }}, pero no tengo confirmación de que haya salido.
  {% else %} {{ "Ahora sale" if now else "Sale" }} {{ leaves }} {{ prompt("status.from_gate", flight=flight) }},
  y llega {{ prompt("status.then_at", moment=flight.arrives or flight.scheduled_arrives) }}. {% endif %}
from_gate: >-
  {% if flight.departure_gate %} por la puerta {{ flight.departure_gate }} {% endif %}
# A reason is the operator's free text. One that is not here is given only to a caller who asks why.
because: >-
  {% set reason = {"weather": "el mal tiempo", "bad weather": "el mal tiempo", "snow": "la nieve", "fog": "la niebla",
  "wind": "el viento", "thunderstorms": "tormentas", "de-icing": "el deshielo del avión", "maintenance": "mantenimiento",
  "a late incoming aircraft": "la llegada tardía del avión", "air traffic conditions": "el tráfico aéreo",
  "a problem at the airline": "un problema de la aerolínea", "security": "motivos de seguridad",
  "crew": "un problema de tripulación"}.get((flight.reason or "") | lower) %}
  {% if reason %} por {{ reason }} {% endif %}
at: >-
  {% if moment.days %} {{ prompt("meta.day", **moment) }} {% endif %} {{ prompt("status.clock", moment=moment) }}
then_at: >-
  {% if moment.changes_day %} {{ prompt("meta.day", **moment) }} {% endif %} {{ prompt("status.clock", moment=moment) }}
clock: a {{ moment.clock | clock }}{{ ", hora de " ~ moment.zone if moment.zone }}
goal: >-
  {% if goal.airline is defined %} {{ goal.airline }} {% elif goal.number is defined %} el vuelo {% endif %}
  {% if goal.number is defined %} {{ goal.number }} {% endif %}
  {{ prompt("status.route", ends=goal) }}
  {% if goal.date is defined %} {{ prompt("meta.day", **goal.date) }} {% endif %}
  {% if goal.time is defined %}
  {% if "|" in goal.time %} alrededor de {{ (goal.time[:5] | clock).split(" de")[0] }}
  {% elif ":" in goal.time %} alrededor de {{ goal.time | clock }}
  {% else %} por la {{ {"morning": "mañana", "afternoon": "tarde"}.get(goal.time, "noche") }} {% endif %}
  {% endif %}

# What the caller meant, said back
said: >-
  {% set it %}
  {% if other %} {{ {"later": "el siguiente vuelo", "earlier": "el vuelo anterior", "another": "otro vuelo"}[other] }}
  {% elif question and goal and (goal.airline is defined or goal.number is not defined) %} el vuelo {% endif %}
  {{ prompt("status.goal", goal=goal) }}
  {% endset %}
  {% if question in ("gate", "terminal") %}
  ¿{{ "A" if arriving else "De" }} qué {{ "puerta" if question == "gate" else "terminal" }}
  {{ "llega" if arriving else "sale" }} {{ it }}?
  {% elif question == "why" %} ¿Por qué {% if goal %} no va a tiempo {{ it }} {% endif %}?
  {% elif question in ("landed", "left") %} ¿Ya {{ "aterrizó" if question == "landed" else "salió" }} {{ it }}?
  {% elif question == "when" %} ¿Cuándo {{ "llega" if arriving else "sale" }} {{ it }}?
  {% elif question == "where" %} ¿Dónde está {{ it }}?
  {% elif question %} ¿Va a tiempo {{ it }}?
  {% else %} {{ it | trim | sentence }}. {% endif %}
said_not: '{{ prompt("status.goal", goal=goal) | sentence }} no.'
said_unsure: No sé.
said_bad_date: En una fecha que no existe.
