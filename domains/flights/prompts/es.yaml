# Written by a language model, and not yet read by a native speaker. The caller is "usted".
subject: vuelos
sample: Los vuelos son de muestra, con horarios y tarifas inventados.
expired_notice: Tenga en cuenta que mi horario de vuelos ya venció.
contact: Para vuelos, por favor llame a la aerolínea.
help: >-
  Busco vuelos y tarifas. Diga de dónde sale y adónde va, y si quiere, el día, la hora o la aerolínea.
  Luego pregunte por el más barato, el regreso o el precio. También puede decir resérvelo, o consultar mi reserva.

# Questions
opening:
  - ¿Adónde quiere volar?
  - Puede decir, por ejemplo, vuelos de {{ example_origin }} a {{ example_destination }} mañana por la mañana.
  - Solo dígame de qué ciudad sale.
ask_origin:
  - ¿De dónde sale?
  - ¿De qué ciudad o aeropuerto sale?
  - Diga solo una ciudad, como {{ example_origin }}.
ask_destination:
  - ¿Adónde viaja?
  - ¿A qué ciudad o aeropuerto va?
  - Diga solo una ciudad, como {{ example_destination }}.
ask_place:
  - ¿Para qué ciudad o aeropuerto?
  - Diga solo una ciudad, como {{ example_destination }}.
ask_name_again:
  - ¿Me lo repite, o me da otro?
  - Diga otro nombre, o empezar de nuevo.
ask_date:
  - ¿Qué día quiere viajar?
  - Diga un día, como mañana o el lunes.
ask_return_date:
  - ¿Qué día regresa?
  - Diga el día del regreso, como el viernes.
ask_depart:
  - >-
    {% set names = [] %} {% for part in parts %} {% set _ = names.append(prompt("flights.word", word=part | replace("night", "late night"))) %} {% endfor %}
    ¿Prefiere {{ names | one_of }}?
  - Dígame una hora, o diga léalos.
ask_airline:
  - >-
    {% if has_others %} La mayoría son de {{ names | all_of }}. ¿Qué aerolínea prefiere?
    {% else %} ¿Prefiere {{ names | one_of }}? {% endif %}
  - Diga una aerolínea, como {{ names[0] }}, o diga cualquiera.
offer_nonstop:
  - '{{ "Uno es sin escalas. ¿Quiere solo ese?" if count == 1 else count ~ " son sin escalas. ¿Quiere solo esos?" }}'
  - ¿Quiere solo vuelos sin escalas? Diga sí o no.
offer_more:
  - ¿Quiere oír {{ "el otro" if count == 1 else "más" }}?
  - Diga sí para oír más, o elija uno, por ejemplo, el primero.
offer_other_airlines:
  - ¿Busco en otras aerolíneas?
  - ¿Busco en cualquier aerolínea? Diga sí o no.
offer_relaxed:
  - Hay {{ "uno" if count == 1 else count }} {{ prompt("flights.looser", slots=slots) }}. ¿Le {{ "interesa" if count == 1 else "interesan" }}?
  - ¿Amplío la búsqueda? Diga sí o no.
confirm:
  - '{{ prompt("flights.goal", goal=goal.values() | list) | sentence }}. ¿Es correcto?'
  - '¿{{ prompt("flights.goal", goal=goal.values() | list) | sentence }}? Diga sí o no.'
check_heard:
  - 'Entendí solo una parte: vuelos {{ prompt("flights.goal", goal=goal) }}. ¿Eso es todo lo que pidió?'
  - ¿Lo busco así? Diga sí o no.
ask_the_rest:
  - Dígame la parte que me faltó.
  - Diga solo lo que falta, como el día, la hora o la aerolínea.
choose:
  - >-
    {% set names = [] %}
    {% for option in options %} {% set _ = names.append(prompt("flights.constraint", **option)) %} {% endfor %}
    ¿Dijo {{ names | choices }}?
  - '{{ prompt("flights.choose", slot=slot, options=options) }} Puede decir el primero, el segundo o ninguno.'
follow_up:
  - ""
  - Puede preguntar por el precio, el regreso u otro viaje.
  - Dígame otro viaje, o diga adiós.
another_trip:
  - ¿Le busco otro viaje?
  - Dígame otras dos ciudades, o diga adiós.

# Pieces
# The turn manager's codes, and the data's words for cabins, meals and transport.
word: >-
  {{ {"morning": "por la mañana", "early morning": "temprano por la mañana", "mid morning": "a media mañana",
  "late morning": "al final de la mañana", "midday": "hacia el mediodía", "afternoon": "por la tarde",
  "early afternoon": "a primera hora de la tarde", "mid afternoon": "a media tarde", "late afternoon": "al final de la tarde",
  "evening": "por la noche", "early evening": "al anochecer", "late evening": "ya entrada la noche",
  "night": "de noche", "late night": "a última hora de la noche",
  "pm": "a partir del mediodía", "daytime": "de día", "early": "temprano", "late": "a última hora",
  "overnight": "en horario nocturno", "daily": "todos los días", "weekdays": "de lunes a viernes",
  "Monday": "lunes", "Tuesday": "martes", "Wednesday": "miércoles", "Thursday": "jueves", "Friday": "viernes",
  "Saturday": "sábados", "Sunday": "domingos",
  "first": "primera clase", "business": "clase ejecutiva", "coach": "clase económica", "economy": "clase económica",
  "premium economy": "clase económica premium", "thrift": "clase económica básica", "standard": "clase estándar",
  "shuttle": "puente aéreo", "one way": "solo de ida", "round trip": "de ida y vuelta",
  "meal": "comida", "breakfast": "desayuno", "lunch": "almuerzo", "dinner": "cena", "snack": "un refrigerio",
  "jet": "jet", "turboprop": "turbohélice", "taxi": "un taxi", "limousine": "una limusina", "rental car": "un auto de alquiler",
  "air taxi operation": "un taxi aéreo", "rapid transit": "el tren",
  "cheapest": "más barato", "dearest": "más caro", "earliest": "que sale más temprano", "latest": "que sale más tarde",
  "earliest arrival": "que llega primero", "latest arrival": "que llega más tarde", "shortest": "más corto",
  "longest": "más largo", "smallest": "con el avión más pequeño", "largest": "con el avión más grande",
  "fewest stops": "con menos escalas", "most stops": "con más escalas", "closest": "más cercano",
  "<": "menos de", "<=": "como máximo", ">": "más de", ">=": "al menos", "=": ""}.get(word, word) }}
any_of: >-
  {% set names = [] %} {% for word in words %} {% set _ = names.append(prompt("flights.word", word=word)) %} {% endfor %}
  {{ names | unique | one_of }}
each_of: >-
  {% set names = [] %} {% for word in words %} {% set _ = names.append(prompt("flights.word", word=word)) %} {% endfor %}
  {{ names | unique | all_of }}
class_name: >-
  {% set cabins = ["first", "business", "thrift", "coach", "economy", "standard", "shuttle"] | select("in", name) | list %}
  {% if cabins %} {{ prompt("flights.word", word=cabins[0]) }} {{ "premium" if "premium" in name }}
  {{ "nocturna" if "night" in name }} {{ "con gran descuento" if "deep" in name else "con descuento" if "discount" in name }}
  {% else %} {{ name }} {% endif %}
from: '{{ ("de " ~ place) | replace("de el ", "del ") }}'
to: '{{ ("a " ~ place) | replace("a el ", "al ") }}'
looser: >-
  {% set looser = {
  "meal": "sin comida", "aircraft": "en otros aviones", "propulsion": "en otros aviones",
  "fare_code": "con otros códigos de tarifa", "refundable": "con tarifas restringidas", "depart": "a otras horas",
  "arrive": "con otra hora de llegada", "stops": "con cualquier número de escalas", "via": "por otras rutas",
  "price": "a otros precios", "cabin": "en otras clases", "trip": "con otro tipo de boleto",
  "flight_number": "con otros números", "airline": "en otras aerolíneas", "date": "en otros días",
  "arrive_date": "en otros días", "rank": "sin tarifa registrada"} %}
  {% set ways = looser.items() | selectattr(0, "in", slots) | map("last") | unique | list %}
  {{ ways | all_of if ways | length < 3 else "en esa ruta" }}
goal: '{% for each in goal %} {{ prompt("flights.constraint", **each) }} {% endfor %}'
constraint: >-
  {% set first = options[0] if options else none %}
  {% set name = slot | replace("return_", "") %}
  {{ "con regreso" if name != slot }}
  {% if not options %} {{ {"depart": "a cualquier hora", "arrive": "a cualquier hora", "date": "cualquier día",
  "cabin": "en cualquier clase", "airline": "en cualquier aerolínea", "stops": "con o sin escalas",
  "price": "a cualquier precio", "origin": "desde cualquier ciudad", "destination": "a cualquier ciudad"}.get(name, "sin preferencia") }}
  {% elif name == "origin" %} {{ prompt("flights.from", place=options | one_of) }}
  {% elif name == "destination" %} {{ prompt("flights.to", place=options | one_of) }}
  {% elif name == "via" %} {{ "sin" if negated else "con" }} escala en {{ options | one_of }}
  {% elif name == "airline" %} {{ "en aerolíneas que no sean" if negated else "con" }} {{ options | one_of }}
  {% elif name == "flight_number" %} con el número {{ first }}
  {% elif name in ("date", "arrive_date") %} {{ "con llegada" if name == "arrive_date" }}
  {% for day in options %} {{ "o" if not loop.first }}
  {{ prompt("flights.word", word=day) if day is string else prompt("meta.day", **day) }} {% endfor %}
  {% elif name in ("depart", "arrive") %} {{ "con llegada" if name == "arrive" }}
  {% for terms in options %} {{ "o" if not loop.first }}
  {% for term in terms %} {{ prompt("flights.time_of_day", term=term) }} {% endfor %} {% endfor %}
  {% elif name == "stops" and first is string %} {{ "sin" if first == "direct" else "con" }} cambio de avión
  {% elif name == "stops" and first == {"relation": "=", "number": 0} %} sin escalas
  {% elif name == "stops" %} con {{ prompt("flights.word", word=first.relation) }} {{ prompt("flights.stop_count", count=first.number) }}
  {% elif name == "price" and first is string %} con sus tarifas
  {% elif name == "price" %} por {{ prompt("flights.word", word=first.relation) }} {{ first.number }} dólares
  {% elif name == "meal" %} con {{ prompt("flights.any_of", words=options) }}
  {% elif name in ("aircraft", "propulsion") %} en un {{ prompt("flights.word", word=first) }}
  {% elif name == "cabin" %} en {{ prompt("flights.any_of", words=options) }}
  {% elif name == "fare_code" %} con código de tarifa {{ options | map("join", " ") | one_of }}
  {% elif name == "refundable" %} con tarifa sin restricciones
  {% elif name == "passengers" %} {{ prompt("flights.party", passengers=first | int) }}
  {% elif name == "rank" %} el {{ "vuelo" if "con" in prompt("flights.word", word=first) }} {{ prompt("flights.word", word=first) }}
  {% else %} {{ prompt("flights.any_of", words=options) }} {% endif %}
time_of_day: >-
  {% if term | length == 3 %} entre {{ term[1] | clock }} y {{ term[2] | clock }}
  {% elif term | length == 2 %}
  {{ ({"at": "a ", "around": "alrededor de ", "after": "después de ", "since": "a partir de ", "before": "antes de ",
  "by": "a más tardar a "}[term[0]] ~ ({"12:00": "el mediodía", "00:00": "la medianoche"}.get(term[1]) or term[1] | clock))
  | replace("de el ", "del ") | replace("a el ", "al ") }}
  {% else %} {{ prompt("flights.word", word=term[0]) }} {% endif %}
stop_count: '{{ "una escala" if count == 1 else count ~ " escalas" }}'
there_are: '{{ "No hay" if not count else "Hay un" if count == 1 else "Hay " ~ count }} {{ thing }}{{ "s" if thing and count != 1 }}'
there_are_flights: >-
  {% set nonstop = goal | selectattr("options", "==", [{"relation": "=", "number": 0}]) | list %}
  {{ prompt("flights.there_are", count=count, thing="vuelo") }}
  {{ prompt("flights.goal", goal=nonstop + goal | reject("in", nonstop) | list) }}.
money: >-
  {% set cents = (dollars * 100) | round | int %}
  {{ "un dólar" if cents // 100 == 1 else cents // 100 ~ " dólares" }} {% if cents % 100 %} con {{ cents % 100 }} centavos {% endif %}
name: >-
  {% if flight.number %} el vuelo {{ flight.carriers[0] }} {{ flight.number }}
  {% else %} el vuelo de {{ flight.departs | clock }} con {{ flight.carriers | all_of }} {% endif %}
scope: >-
  {% if flight %} en {{ prompt("flights.name", flight=flight) }} {% endif %} {{ prompt("flights.goal", goal=goal) }}
some_of: '{{ ", por ejemplo" if count > names | length else ":" }} {{ names | all_of }}.'
spelled: '{{ code | replace("/", "") | join(" ") }}'

# Flights
heard: 'De acuerdo, {% for each in goal %} {{ prompt("flights.constraint", **each) }}{{ "." if loop.last else "," }} {% endfor %}'
found: >-
  {% set trip = prompt("flights.goal", goal=goal) %}
  {% if rank in ("cheapest", "dearest") %}
  La tarifa más {{ "baja" if rank == "cheapest" else "alta" }} {{ trip }} es de {{ prompt("flights.money", dollars=first.fare) }}
  {% if count > 1 %}, en {{ count }} vuelos {% endif %}.
  {% elif rank and count == 1 %} {{ prompt("flights.best_fit", rank=rank, goal=goal) }}
  {% elif rank %} Hay {{ count }} vuelos {{ trip }} que empatan como el vuelo {{ prompt("flights.word", word=rank) }}.
  {% else %} {{ prompt("flights.there_are_flights", count=count, goal=goal) }} {% endif %}
spread: Salen entre {{ first | clock }} y {{ last | clock }}.
flight: >-
  {% if flight.number %} El {{ flight.carriers[0] }} {{ flight.number }}
  {% else %} Una conexión con {{ flight.carriers | all_of }} {% endif %}
  sale {{ prompt("flights.from", place=flight.origin) if flight.origin }} a {{ flight.departs | clock }}
  {% if in_full or flight.destination %} y llega {{ prompt("flights.to", place=flight.destination) if flight.destination }}
  a {{ flight.arrives | clock }} {{ "del día siguiente" if flight.arrival_days_later == 1 }} {% endif %}
  {% if with_stops and not flight.stops %}, sin escalas
  {% elif with_stops and (in_full or flight.number or flight.stops > 1) %}, con {{ prompt("flights.stop_count", count=flight.stops) }} {% endif %}
  {% if with_fare and flight.fare %}, desde {{ prompt("flights.money", dollars=flight.fare) }} {% endif %}.
way_back: >-
  Para regresar {{ prompt("flights.goal", goal=goal) }}, {{ "no hay ninguno" if not count else "hay uno" if count == 1 else "hay " ~ count }}.
no_more: Esos son todos.
no_such_one: >-
  {% if count %} Solo le he leído {{ "uno" if count == 1 else count }}. {% else %} No le he leído tantos vuelos. {% endif %}
none: '{{ prompt("flights.there_are_flights", count=0, goal=goal) }}'

# About flights
fares: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% if not count %} No tengo ninguna tarifa {{ scope }}.
  {% else %}
  {% set price = prompt("flights.money", dollars=prices[0]) ~ ("" if trip else " por trayecto" if lowest.needs_round_trip else " solo de ida") %}
  {% if rank in ("cheapest", "dearest") %} La tarifa más {{ "baja" if rank == "cheapest" else "alta" }} {{ scope }} es de {{ price }}
  {% elif prices[0] == prices[1] %} La tarifa {{ scope }} es de {{ price }}
  {% else %} Las tarifas {{ scope }} empiezan en {{ price }} {% endif %}
  {% if airline %}, con {{ airline }} {% endif %}
  {% if lowest.needs_round_trip and not trip %}, si compra ida y vuelta {% endif %}.
  {% if passengers > 1 %} Para {{ passengers }} personas, son {{ prompt("flights.money", dollars=prices[0] * passengers) }}. {% endif %}
  {% if prices[0] != prices[1] %} La más alta de las {{ count }} tarifas es de {{ prompt("flights.money", dollars=prices[1]) }}. {% endif %}
  {% endif %}
average_fare: >-
  No tengo tarifas a la venta, pero en {{ fare.year }} se pagó un promedio de
  {{ prompt("flights.money", dollars=fare.average_fare | round) }} por trayecto {{ prompt("flights.goal", goal=goal) }}.
no_fares: Mi horario no incluye tarifas ni clases.
no_meals: Mi horario no indica qué vuelos tienen comida.
airlines: >-
  {% set scope = prompt("flights.goal", goal=about.goal) %}
  {% if not count %} Ninguna aerolínea hace todo el trayecto {{ scope }}.
  {% elif about.flight %} Es de {{ names | all_of }}.
  {% elif rank %} El vuelo {{ prompt("flights.word", word=rank) }} {{ scope }} es de {{ names | all_of }}.
  {% elif count <= 3 %} {{ names | all_of }} {{ "vuela" if count == 1 else "vuelan" }} {{ scope }}.
  {% else %} {{ "Hay " ~ count ~ " aerolíneas que vuelan " ~ scope if scope else "Tengo " ~ count ~ " aerolíneas" }},
  entre ellas {{ names | all_of }}. {% endif %}
tally: >-
  {% for each in leaders %}
  {% if loop.first %} {{ each.name }} es la que tiene más vuelos {{ prompt("flights.scope", **about) }}, con {{ each.flights }}.
  {% else %} {{ each.name }} tiene {{ each.flights }}. {% endif %}
  {% else %} Ninguna aerolínea hace todo el trayecto {{ prompt("flights.scope", **about) }}. {% endfor %}
aircraft: >-
  {% set scope = prompt("flights.goal", goal=about.goal | rejectattr("slot", "in", ("aircraft", "propulsion")) | list) %}
  {% if not count %} No sé qué avión se usa {{ prompt("flights.scope", **about) }}.
  {% elif about.flight %} {{ prompt("flights.name", flight=about.flight) | sentence }} usa un {{ names | all_of }}.
  {% elif kinds > 3 %} Hay {{ kinds }} tipos de avión {{ scope }}, entre ellos el {{ names | all_of }}.
  {% elif scope %} {{ scope | sentence }}, se vuela en un {{ names | one_of }}.
  {% else %} Es el {{ names | one_of }}. {% endif %}
  {% if seats %} {{ "Tiene" if kinds == 1 else "Tienen" }}
  {{ seats[0] if seats[0] == seats[1] else "de " ~ seats[0] ~ " a " ~ seats[1] }} asientos. {% endif %}
meals: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% if not count %} No se sirve comida {{ scope }}.
  {% else %} {{ scope | sentence ~ ", se sirve" if scope else "Se sirve" }} {{ prompt("flights.any_of", words=names) }}
  {% if only_in %}, solo en {{ prompt("flights.word", word=only_in) }} {% endif %}. {% endif %}
classes: >-
  {% set said = [] %}
  {% for name in names %} {% set _ = said.append(prompt("flights.class_name", name=name)) %} {% endfor %}
  {% set one, many = ("una clase", "clases") if things == "classes" else ("un código de tarifa", "códigos de tarifa") %}
  {% if not count %} No tengo {{ many }} {{ prompt("flights.scope", **about) }}.
  {% else %} {{ ("Hay " ~ (one if count == 1 else count ~ " " ~ many) ~ " " ~ prompt("flights.scope", **about)) | trim
  }}{{ prompt("flights.some_of", count=count, names=said | unique | list) }} {% endif %}
restrictions: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% if not count %} Las tarifas {{ scope }} no tienen restricciones.
  {% else %} {{ "Algunas" if has_free_fare else "Todas las" }} tarifas {{ scope }} tienen restricciones.
  {{ "La regla es" if count == 1 else "Una de las " ~ count ~ " reglas es" }} {{ prompt("flights.rule", row=first) }}. {% endif %}
  Para reembolsos, consulte a la aerolínea.
rule: >-
  {% set terms = [] %}
  {% set _ = terms.append("comprar con " ~ row.advance_purchase_days ~ " días de anticipación") if row.advance_purchase_days %}
  {% set _ = terms.append("quedarse la noche del sábado") if row.needs_saturday_stay == "yes" %}
  {% set _ = terms.append("no hacer paradas intermedias") if row.allows_stopovers == "no" %}
  {{ terms | all_of if terms else "cumplir las condiciones de la aerolínea" }}
times: >-
  {{ prompt("flights.flight", flight=flight, in_full=true, with_stops=false, with_fare=false) }}
duration: >-
  {{ prompt("flights.name", flight=flight) | sentence }} dura {{ prompt("meta.minutes", minutes=flight.minutes) }}.
duration_of_many: >-
  Los vuelos {{ prompt("flights.scope", **about) }} duran
  {% if shortest != longest %} desde {{ prompt("meta.minutes", minutes=shortest) }} hasta {% endif %}
  {{ prompt("meta.minutes", minutes=longest) }}.
stops: >-
  {{ prompt("flights.name", flight=flight) | sentence }}
  {% if not flight.stops %} no hace escalas.
  {% else %} hace {{ "escala en " ~ cities | all_of if cities else prompt("flights.stop_count", count=flight.stops) }},
  {{ "con" if flight.connections else "sin" }} cambio de avión. {% endif %}
stops_of_many: >-
  De los {{ count }} vuelos {{ prompt("flights.scope", **about) }},
  {{ "ninguno es" if not nonstops else "uno es" if nonstops == 1 else nonstops ~ " son" }} sin escalas.
on_days: '{{ "todos los días" if days | length == 7 else "los " ~ prompt("flights.each_of", words=days) }}'
days: '{{ prompt("flights.name", flight=flight) | sentence }} sale {{ prompt("flights.on_days", days=days) }}.'
days_of_many: Hay vuelos {{ prompt("flights.scope", **about) }} {{ prompt("flights.on_days", days=days) }}.

# Asides
ground: >-
  {% set ways = [] %}
  {% for kind in kinds %} {% set _ = ways.append(prompt("flights.word", word=kind.name)
  ~ (" por " ~ prompt("flights.money", dollars=kind.fare) if with_fares and kind.fare else "")) %} {% endfor %}
  {% if not count %} No me consta que pueda tomar {{ prompt("flights.any_of", words=wanted) if wanted else "transporte terrestre" }} en {{ place }}.
  {% else %} En {{ place }} puede tomar {{ ways | one_of }}{{ ", entre otras opciones" if others }}.
  {% if with_fares and not kinds[0].fare %} No tengo el precio. {% endif %} {% endif %}
distance: >-
  {% for way in ways %} {{ way.airport | sentence }} está a {{ "una milla" if way.miles == 1 else "{:g} millas".format(way.miles) }}
  del centro de {{ way.city }}
  {% if way.minutes %}, a {{ prompt("meta.minutes", minutes=way.minutes) }} más o menos {% endif %}.
  {% else %} No tengo esa distancia para {{ place }}. {% endfor %}
airports: >-
  {% if how == "closest" %} El más cercano al centro {{ prompt("flights.from", place=place) }} es {{ names[0] }}.
  {% elif count == 1 %} Es {{ names[0] }}.
  {% elif not count %} No hay vuelos {{ prompt("flights.goal", goal=goal) }}.
  {% else %} Hay {{ count }} aeropuertos{{ " para " ~ place if place }}{{ " con vuelos " ~ prompt("flights.goal", goal=goal) if goal
  }}{{ prompt("flights.some_of", count=count, names=names) }} {% endif %}
airports_of_flight: Sale {{ prompt("flights.from", place=origin) }} y aterriza en {{ destination }}.
cities: >-
  {% if not count %} No hay vuelos {{ prompt("flights.goal", goal=goal) }}.
  {% elif place %} {{ place | sentence }} {{ "está en mi horario" if names == [place] else "da servicio a " ~ names | all_of }}.
  {% else %} Hay {{ "una ciudad" if count == 1 else count ~ " ciudades" }} con vuelos{{ " " ~ prompt("flights.goal", goal=goal) if goal
  }}{{ prompt("flights.some_of", count=count, names=names) }} {% endif %}
unknown_code: No conozco el código {{ prompt("flights.spelled", code=code) }}.
code: '{{ prompt("flights.spelled", code=code) }} significa {{ meaning }}.'
code_fare: El código de tarifa {{ prompt("flights.spelled", code=code) }} es {{ prompt("flights.class_name", name=meaning) }}.
code_restriction: >-
  Con la restricción {{ prompt("flights.spelled", code=code) }}, debe {{ prompt("flights.rule", row=row) }}.
code_meal: >-
  El código de comida {{ prompt("flights.spelled", code=code) }} significa
  {% for compartment, served in meals | groupby("compartment") %} {{ ", y" if not loop.first }}
  {{ prompt("flights.each_of", words=served | map(attribute="description")) }} en {{ prompt("flights.word", word=compartment) }} {% endfor %}.

# Trouble
acknowledged: De acuerdo.
what_is_wrong: Dígame qué hay que cambiar.
unknown_name: >-
  {% if words %} No tengo vuelos para {{ words }}.
  {% else %} No entendí {{ {"airline": "la aerolínea", "code": "el código"}.get(slot, "el nombre de ese lugar") }}. {% endif %}
unknown_airline: No tengo vuelos de una aerolínea llamada {{ words }}.
unknown_date: '{{ "Esa fecha no existe." if words else "No sé qué día es ese." }}'
day_has_passed: El {{ date | calendar("date") }} ya pasó.
outside_timetable: >-
  No tengo horario para el {{ date | calendar("date") }}. El mío va del {{ first | calendar("date") }} al {{ last | calendar("date") }}.
return_too_soon: Regresaría el {{ returns | calendar }}, antes de salir el {{ leaves | calendar }}.
same_place: >-
  Eso sería ir {{ prompt("flights.from", place=place.options | one_of) }} {{ prompt("flights.to", place=place.options | one_of) }}.

# Booking: choosing
route_heard: De acuerdo, {{ prompt("flights.goal", goal=goal) }}.
outline: >-
  Tomo nota {% for leg in legs %} {{ "y" if not loop.first }} {{ "del regreso" if leg.is_return else "del siguiente vuelo" }}
  {{ prompt("flights.goal", goal=leg.goal) }}{{ "." if loop.last else "," }} {% endfor %} Primero, la ida.
ask_next_city:
  - ¿Adónde quiere ir después?
  - Diga la siguiente ciudad, como {{ example_destination }}, o diga quitar el último tramo.
ask_onward_date:
  - ¿Qué día sigue su viaje {{ prompt("flights.goal", goal=goal) }}?
  - Diga el día de ese vuelo, como el viernes.
ask_another_day:
  - ¿Qué otro día le conviene?
  - Diga otro día, o diga ya no.
ask_passengers:
  - ¿Cuántas personas viajan?
  - Diga un número, como dos.
ask_flight:
  - '{{ "Para oír otros, diga más." if has_more }} ¿Cuál prefiere?'
  - Elija uno, por ejemplo el primero, o dígame una hora.
best_fit: >-
  {% if rank %} Este es el {{ {"earliest": "primer vuelo", "latest": "último vuelo"}.get(rank) or "vuelo " ~ prompt("flights.word", word=rank) }}
  {% else %} Hay un vuelo {% endif %} {{ prompt("flights.goal", goal=goal) }}.
offer_flight:
  - ¿Quiere ese?
  - ¿Quiere ese vuelo? Diga sí o no.
taken: De acuerdo, el {{ name }}, el {{ departs | calendar("weekday") }} a {{ departs | clock }}.
relaxed: Así que busqué {{ prompt("flights.looser", slots=slots) }}.
not_that_day: El {{ name }} no sale ese día.
already_left: >-
  {% if count == 1 %} El {{ name }} ya salió, a {{ departs | clock }}. {% else %} Esos vuelos ya salieron. {% endif %}
leaves_before_landing: >-
  El {{ name if count == 1 else "último de esos vuelos" }} sale {{ prompt("flights.from", place=origin) }} a {{ departs | clock }},
  antes de que usted aterrice {{ "el " ~ lands | calendar("weekday") if lands[:10] != departs[:10] }} a {{ lands | clock }}.
connection_too_short: >-
  El {{ name if count == 1 else "último de esos vuelos" }} sale {{ prompt("flights.from", place=origin) }} a {{ departs | clock }}.
  Usted aterriza a {{ lands | clock }}, y necesita {{ minutes }} minutos para la conexión.
flight_cancelled: '{{ "El " ~ name ~ " está cancelado" if count == 1 else "Esos vuelos están cancelados" }} ese día.'
cancelled_today: El {{ name }} de hoy está cancelado.
after_landing: Usted aterriza a {{ lands | clock }}, así que busqué solo los vuelos que alcanza a tomar.
leg_too_soon: El siguiente tramo sería el {{ returns | calendar }}, antes que el del {{ leaves | calendar }}.
no_leg_to_drop: '{{ "Este viaje tiene un solo vuelo." if legs == 1 else "Este viaje no tiene ese tramo." }}'

# Booking: reading back
leg: >-
  {{ {"out": "Es", "back": "De regreso,", "on": "Después,"}[way] }} el {{ name }}
  {{ prompt("flights.from", place=origin) if not follows_on }}
  {{ prompt("flights.to", place=destination) if not (follows_on and way == "back") }},
  el {{ departs | calendar }}, a {{ departs | clock }}.
party: para {{ "una persona" if passengers == 1 else passengers ~ " personas" }}
price: >-
  {{ prompt("flights.party", passengers=passengers) | sentence }}
  {% if cabins %} en {{ prompt("flights.each_of", words=cabins) }} {% endif %},
  el total es de {{ prompt("flights.money", dollars=dollars) }}.
no_price: >-
  Es {{ prompt("flights.party", passengers=passengers) }}.
  No tengo tarifa para {{ "el " ~ names | one_of if names else "este viaje" }}, así que no puedo darle un total.
average_only: >-
  Como referencia, en {{ fare.year }} se pagó un promedio de {{ prompt("flights.money", dollars=fare.average_fare | round) }}
  por trayecto de {{ cities[0] }} a {{ cities[1] }}.
no_such_cabin: El {{ name }} no tiene tarifa en {{ prompt("flights.word", word=cabin) }} para este viaje.
lower_fares_barred: Las tarifas más bajas tienen condiciones que este viaje no cumple.
price_change: >-
  {% if dollars %} Son {{ prompt("flights.money", dollars=dollars) }} {{ "más" if is_more else "menos" }}.
  {% else %} Es lo mismo que antes. {% endif %}
offer_hold:
  - ¿Se lo reservo?
  - Necesito una respuesta clara. ¿Le reservo este viaje? Diga sí o no{{ ", o marque 1 para sí" if has_keypad }}.
  - ¿Le reservo este viaje? {% if has_keypad %}Marque 1 para sí, o 2 para no.{% else %}Responda sí o no.{% endif %}
offer_change:
  - ¿Hago ese cambio?
  - Necesito una respuesta clara. ¿Cambio su reserva? Diga sí o no{{ ", o marque 1 para sí" if has_keypad }}.
  - ¿Cambio su reserva? {% if has_keypad %}Marque 1 para sí, o 2 para no.{% else %}Responda sí o no.{% endif %}
ask_correction:
  - ¿Qué quiere cambiar?
  - Diga otro día, hora, clase o número de personas, o diga ya no.
ask_leg:
  - ¿Para el vuelo {{ ("a " ~ places | join(", o para el vuelo a ")) | replace("a el ", "al ") }}?
  - ¿A qué vuelo se refiere? Diga el primero o el segundo.
held: >-
  Quedó reservado, y su número de reserva es {{ reference }}. Yo no cobro, así que todavía no es un boleto.
  Se lo repito: {{ reference }}.
changed: Ya hice el cambio, y su número de reserva sigue siendo {{ reference }}. No le he cobrado nada.
cancelled: La reserva {{ reference }} quedó cancelada.
abandoned: De acuerdo, {{ "su reserva queda como estaba" if is_change else "no reservé ese viaje" }}.
set_aside: '{{ "Su reserva queda como estaba." if is_change else "No reservé el otro viaje." }}'
no_payment: Solo reservo el itinerario, y no cobro. El boleto se le compra a la aerolínea.
anything_else:
  - ¿Algo más?
  - Puede preguntar por otro viaje, o decir adiós.
what_else:
  - ¿En qué más le puedo ayudar?
  - Puede preguntar por otro viaje, o decir adiós.

# Booking: held itineraries
ask_reference:
  - ¿Cuál es su número de reserva, de ocho dígitos?
  - Por favor, repítalo dígito por dígito{{ ", o márquelo en el teclado" if has_keypad }}.
  - Inténtelo una vez más, o diga no lo tengo.
ask_last_digits:
  - ¿Y los últimos cuatro dígitos?
  - Diga los ocho dígitos, o diga no lo tengo.
unknown_reference: No tengo ninguna reserva con el número {{ reference }}.
bad_reference: >-
  {% if digits == needed %} Ese número de reserva no es válido.
  {% else %} Entendí {{ "un dígito" if digits == 1 else digits ~ " dígitos" }}, y el número de reserva tiene {{ needed }}. {% endif %}
need_reference: Solo puedo encontrar una reserva por su número. No se cobró nada, así que puede volver a reservar el viaje.
on_file: La reserva {{ reference }} está {{ "cancelada" if is_cancelled else "vigente" }}.
can_change: Puede cambiarla o cancelarla.
already_done: '{{ "Esa reserva está cancelada." if is_cancelled else "Ese viaje ya está reservado, con el número " ~ reference ~ "." }}'
still_stands: >-
  {% if outcome == "cancelled" %} La reserva {{ reference }} sigue cancelada.
  {% else %} La reserva {{ reference }} sigue vigente{{ ", con el cambio" if outcome == "changed" }}.
  Si ya no la quiere, diga cancelar mi reserva. {% endif %}
offer_cancel:
  - ¿La cancelo?
  - Necesito una respuesta clara. ¿Cancelo la reserva? Diga sí o no{{ ", o marque 1 para sí" if has_keypad }}.
  - ¿Cancelo la reserva? {% if has_keypad %}Marque 1 para sí, o 2 para no.{% else %}Responda sí o no.{% endif %}
kept: De acuerdo, sigue vigente.
cannot_change: Los aeropuertos de ese viaje ya no están en mi horario, así que solo puedo cancelarlo.
changed_meanwhile: Esa reserva se cambió o se canceló en otra llamada, así que no la toqué. Por favor, consúltela de nuevo.

# The caller's meaning, said back
said_question: >-
  {% set trip = prompt("flights.goal", goal=goal) %}
  {% set best = prompt("flights.word", word=rank) if rank else "" %}
  {% if subject == "flights" and counts %} ¿Cuántos vuelos hay {{ trip }}?
  {% elif subject == "flights" and rank %} ¿Cuál es el vuelo {{ best }} {{ trip }}?
  {% elif transport and subject != "ground fares" %} ¿Puedo tomar {{ prompt("flights.any_of", words=transport) }} {{ "en " ~ place if place }}?
  {% elif subject == "distance" and place %} ¿A qué distancia del centro está {{ place }}?
  {% elif not subject %} {{ ((("el vuelo " ~ best) if rank else "") ~ " " ~ trip) | trim | sentence }} {{ place }}.
  {% else %} ¿{{ {"flights": "Qué vuelos hay", "fares": "Cuánto cuesta el vuelo", "airlines": "Qué aerolínea tiene el vuelo",
  "tally": "Qué aerolínea tiene más vuelos", "aircraft": "Qué avión hace el vuelo", "meals": "Qué comida sirven en el vuelo",
  "classes": "Qué clases hay en el vuelo", "fare codes": "Qué códigos de tarifa tiene el vuelo",
  "restrictions": "Qué restricciones tiene el vuelo", "times": "A qué hora es el vuelo", "schedule": "Cuál es el horario de vuelos",
  "duration": "Cuánto dura el vuelo", "stops": "Qué escalas hace el vuelo", "days": "Qué días sale el vuelo",
  "ground": "Qué transporte terrestre hay", "ground fares": "Cuánto cuesta el transporte terrestre",
  "distance": "A qué distancia del centro está el aeropuerto", "airports": "Qué aeropuertos hay", "cities": "Qué ciudades tienen vuelos",
  "codes": "Qué significa"}.get(subject, "Qué vuelos hay") }} {{ best }} {{ "en " ~ place if place }} {{ trip }}? {% endif %}
said_leg: '{{ "Con regreso" if is_return else "Y después" }} {{ prompt("flights.goal", goal=goal) }}.'
said_denied: No {{ prompt("flights.goal", goal=goal) }}.
said_unknown: '{{ words | sentence }}.'
said_reference: Mi número de reserva es {{ reference }}.
said_aside: >-
  {{ {"booking book": "Quiero reservar.", "booking look_up": "Quiero consultar mi reserva.", "booking change": "Quiero cambiar mi reserva.",
  "booking cancel": "Quiero cancelar mi reserva.", "booking drop": "Quite ese tramo.", "booking add_leg": "Agregue un tramo.",
  "booking resume": "Volvamos a mi reserva.", "booking decline": "Déjelo como está.", "booking payment": "¿Cómo pago?",
  "booking no_reference": "No tengo el número de reserva.", "part day": "Otro día.", "part flight": "Otro vuelo.",
  "part passengers": "Otro número de personas.", "leg 1": "La ida.", "leg 2": "El segundo tramo.", "leg 3": "El tercer tramo.",
  "leg last": "El último tramo.", "leg back": "El regreso.", "pick 1": "El primero.", "pick 2": "El segundo.", "pick 3": "El tercero.",
  "pick last": "El último.", "more": "¿Qué otros hay?", "all": "Léamelos.", "out": "La ida.", "back": "El regreso.",
  "later": "Más tarde.", "earlier": "Más temprano.", "unsure": "Me da igual."}.get(aside, "") }}
