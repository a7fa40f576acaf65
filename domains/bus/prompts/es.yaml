# Written by a language model, and not yet read by a native speaker. The caller is "usted", and a route is "el 61C".
subject: autobuses
sample: Este es un horario de ejemplo de Pittsburgh, con horas inventadas.
expired_notice: Tenga en cuenta que mi horario de autobuses ya venció.
contact: >-
  {% if phone %} Puede llamar a {{ agency }} al {{ phone }}. {% endif %}
help: >-
  Doy horarios de autobús. Diga de dónde sale y adónde va, y si quiere, la ruta o la hora.
  Puede nombrar una esquina, un lugar conocido o el número de una parada.
  {% if has_live %} También puede preguntar por dónde viene su autobús, si va con retraso, o si hay desvíos. {% endif %}

# Questions
opening:
  - ¿Adónde quiere ir en autobús?
  - >-
    Puede decir, por ejemplo, el próximo autobús {{ prompt("bus.from", place=example_origin) }}
    {{ prompt("bus.to", place=example_destination) }}.
  - Solo dígame de dónde sale.
ask_origin:
  - ¿De dónde sale?
  - ¿Dónde se va a subir? Diga una esquina o un lugar conocido, como {{ example_corner }}.
  - Vamos calle por calle. ¿En qué calle está su parada?
  - Por favor, deletree esa calle.{% if has_keypad %} O marque el número del letrero de la parada.{% endif %}
  - Diga cualquier lugar conocido o barrio que tenga cerca.
ask_destination:
  - ¿Adónde va?
  - ¿Dónde se va a bajar? Diga una esquina o un lugar conocido, como {{ example_destination }}.
  - Vamos calle por calle. ¿A qué calle quiere llegar?
  - Por favor, deletree esa calle. O diga cualquier lugar, para oír los próximos autobuses.
  - Diga cualquier lugar conocido o barrio cerca de su destino.
where_next:
  - Si quiere un viaje, dígame adónde va.
  - ¿Adónde va? O diga siguiente, para oír los próximos.
ask_cross_street:
  - ¿En qué parte de {{ street }}? Dígame con qué calle cruza.
  - ¿Qué calle cruza {{ street }} ahí? Si no sabe, diga cualquier lugar.
  - Por favor, deletree la calle que cruza {{ street }}. O diga cualquier lugar.
ask_where_on_street:
  - ¿En qué parte de {{ street }}? Dígame un lugar cercano o el barrio{% if has_codes %}, o el número de la parada{% endif %}.
  - ¿Qué hay cerca de su parada en {{ street }}? Si no sabe, diga cualquier lugar.
ask_which: Conozco más de un lugar llamado {{ place }}. ¿Cuál es? Dígame la localidad, o una esquina cercana.
ask_date:
  - ¿Qué día quiere viajar?
  - Diga un día, como hoy, mañana o el lunes.
ask_route:
  - >-
    {% if is_browsing %} Marque el número de la ruta, y después numeral. {% else %} ¿Qué ruta quiere? O diga cualquier autobús. {% endif %}
  - Diga{{ " o marque" if has_keypad }} solo la ruta, como {{ example_route }}. O diga cualquier autobús.
ask_time:
  - ¿A qué hora quiere viajar? O diga ahora.
  - Diga solo la hora, como las cinco y media de la tarde{{ ", o márquela" if has_keypad }}. O diga ahora.
confirm:
  - '{{ prompt("bus.goal", goal=goal) | sentence }}. ¿Es correcto?'
  - '¿{{ prompt("bus.goal", goal=goal) | sentence }}? Por favor, diga sí o no.'
choose:
  - >-
    {% set names = [] %}
    {% for option in options %}
    {% set _ = names.append(option if slot in ("origin", "destination") else prompt("bus.goal", goal={slot: option})) %}
    {% endfor %}
    {% if slot == "origin" %} ¿Sale {{ prompt("bus.from", place=names | choices) }}?
    {% elif slot == "destination" %} ¿Va {{ prompt("bus.to", place=names | choices) }}?
    {% else %} ¿Quiso decir {{ names | choices }}? {% endif %}
  - '{{ prompt("bus.choose", slot=slot, options=options) }} Puede decir el primero, el segundo, o ninguno.'
follow_up:
  - ¿Algo más?
  - Puede pedir el siguiente, el regreso, u otro viaje.
  - Diga siguiente, empezar de nuevo, o adiós.
another_trip:
  - ¿Quiere que busque otro viaje?
  - Dígame otro lugar u otra hora, o diga adiós.
  - Diga empezar de nuevo, o adiós.
offer_old_timetable:
  - ¿Quiere el horario anterior, para darse una idea?
  - ¿Le leo el horario anterior? Por favor, diga sí o no.

# Menus, which only keys lead to
which_time: >-
  {% for option in options %} Para {{ "llegar antes de" if option.timing == "arrive" else "salir a" }} {{ option.clock | clock }},
  marque {{ loop.index }}. {% endfor %}
ask_about_it: Para la tarifa, marque 1. Acceso en silla de ruedas, 2. Bicicletas, 3. Cada cuánto pasa, 4. El primero y el último del día, 5. Sus paradas, 6.
where_to: >-
  Para los próximos autobuses de su parada, marque 1. Para elegir una parada
  {% if route %} del {{ route }}, marque 2. De otra ruta, marque 3. {% else %} de una ruta, marque 2. {% endif %}
pick: >-
  {{ {"origin": "¿Cuál es su parada?", "destination": "¿Dónde se va a bajar?", "route": "¿Qué ruta?"}[slot] }}
  {% for name in names %} Para {{ "cualquier" if name == family else "el" if slot == "route" }} {{ name }},
  marque {{ loop.index }}.{{ item_end }} {% endfor %}
pick_stretch: >-
  {{ {"origin": "¿Dónde está su parada?", "destination": "¿Dónde se va a bajar?", "route": "¿Qué ruta?"}[slot] }}
  {% for stretch in stretches %} Para las {{ "rutas" if slot == "route" else "paradas" }} desde {{ stretch.first }},
  hasta {{ stretch.last }}, marque {{ loop.index }}. {% endfor %}
code_to_note: La próxima vez, puede marcar {{ code | join(" ") }} para {{ place }}.
no_such_route: No conozco la ruta {{ digits }}.

# Pieces
route: '{{ route.split("|") | one_of }}'
from: '{{ "del " ~ place[3:] if place.startswith("el ") else "de " ~ place }}'
to: '{{ "al " ~ place[3:] if place.startswith("el ") else "a " ~ place }}'
heading: >-
  {% if heading %}, en dirección {{ {"northbound": "norte", "southbound": "sur", "eastbound": "este", "westbound": "oeste"}[heading] }},{% endif %}
vehicle: '{{ {"tram": "tranvía", "subway": "metro", "train": "tren", "ferry": "ferri"}.get(vehicle, "autobús") }}'
goal: >-
  {% if goal.route is defined %} el {{ prompt("bus.buses", route=goal.route) }} {% endif %}
  {% if goal.origin is defined %} {{ "saliendo" if goal | length == 1 }} {{ prompt("bus.from", place=goal.origin) }} {% endif %}
  {% if goal.destination is defined %} {{ "con destino" if goal | length == 1 }} {{ prompt("bus.to", place=goal.destination) }} {% endif %}
  {% if goal.via is defined %} pasando por {{ goal.via }} {% endif %}
  {% if goal.date is defined %} {{ prompt("meta.day", **goal.date) }} {% endif %}
  {% if goal.time is defined %} {% if goal.time.clock == "now" %} para salir ahora {% else %}
  para {{ {"arrive": "llegar antes de", "before": "salir antes de"}.get(goal.time.timing, "salir a") }}
  {{ goal.time.clock | clock }} {% endif %} {% endif %}
day: >-
  {% if day.old and day.days < -1 %} {% else %} {{ prompt("meta.day", **day) }} {% endif %}
buses: >-
  {% if not route or route in ("tram", "subway", "train", "ferry") %} {{ prompt("bus.vehicle", vehicle=route or usual_vehicle) }} {% else %} {{ route }} {% endif %}
walk: '{{ prompt("meta.minutes", minutes=minutes) }} a pie'

# Answers
heard: '{{ prompt("bus.goal", goal=goal) | sentence }}.'
ride: >-
  {% set rank = {"next": "próximo", "first": "primer", "last": "último", "later": "siguiente", "earlier": "anterior"}.get(which) %}
  {% set noun = ride.route if has_route else prompt("bus.vehicle", vehicle=ride.vehicle) %}
  {{ "Según el horario anterior, el" if day.old else "El" }}
  {% if rank %} {{ noun ~ " anterior" if which == "earlier" else rank ~ " " ~ noun }}
  {% if not has_route %} {{ "fue" if gone else "es" }} el {{ ride.route }}. {% endif %} {% else %} {{ ride.route }} {% endif %}
  {% set leaves = "salió" if gone else "sale" %} {{ leaves | sentence if rank and not has_route else leaves }}
  {{ prompt("bus.from", place=ride.from_stop) }}{{ prompt("bus.heading", heading=ride.heading) }}
  {{ prompt("bus.day", day=day) if day.days }}
  {{ "alrededor de" if (ride.estimated or ride.every_minutes) and not ride.get("is_live") else "a" }} {{ ride.departs | clock }}{{ item_end }}
  {% if ride.second_route and ride.legs | length > 2 %}.
  {% set others = ride.legs[1:] | rejectattr("stays_aboard") | list %}
  Hace {{ prompt("bus.times", count=others | length) }},
  {% for leg in others %} {{ "y luego" if loop.last and not loop.first }} al {{ leg.route }}, {% endfor %}
  y llega {{ prompt("bus.to", place=area or ride.to_stop) }} a {{ ride.arrives | clock }}.
  {% if ride.walk_before_minutes > 1 %} La primera parada está a {{ prompt("bus.walk", minutes=ride.walk_before_minutes) }}
  {{ prompt("bus.from", place=ends.origin) }}. {% endif %}
  {% elif ride.second_route %}.
  {% if ride.walk_before_minutes > 1 %} Esa parada está a {{ prompt("bus.walk", minutes=ride.walk_before_minutes) }}
  {{ prompt("bus.from", place=ends.origin) }}. {% endif %}
  Bájese en {{ ride.change_stop }},
  {% if ride.second_stop.split(",")[0] != ride.change_stop.split(",")[0] %} camine hasta {{ ride.second_stop }}, {% endif %}
  y tome el {{ ride.second_route }} a {{ ride.second_departs | clock }}
  {% if ride.second_stop != ride.change_stop and ", " in ride.second_stop
  and ride.second_stop.split(",")[0] == ride.change_stop.split(",")[0] %}, en {{ ride.second_stop.split(", ")[-1] }} {% endif %}.
  Llega {{ prompt("bus.to", place=area or ride.to_stop) }} a {{ ride.arrives | clock }}.
  {% else %}, y {{ "debía llegar" if gone else "llega" }} {{ prompt("bus.to", place=area or ride.to_stop) }} a {{ ride.arrives | clock }}.
  {% if ride.walk_before_minutes > 1 %} La parada está a {{ prompt("bus.walk", minutes=ride.walk_before_minutes) }}
  {{ prompt("bus.from", place=ends.origin) }}. {% endif %}
  {{ prompt("bus.stay_aboard", legs=ride.legs) }}
  {% endif %}
  {% if area %} Bájese en {{ ride.to_stop }}. {% endif %}
  {% if ride.walk_after_minutes > 1 %} Después son {{ prompt("bus.walk", minutes=ride.walk_after_minutes) }} hasta {{ ends.destination }}. {% endif %}
  {% if ride.every_minutes %} Pasa más o menos {{ prompt("bus.every", minutes=ride.every_minutes) }}. {% endif %}
  {% if ride.must_arrange %} Tiene que llamar antes para pedir esa parada. {{ prompt("bus.contact", agency=agency, phone=phone) }} {% endif %}
every: 'cada {{ prompt("meta.minutes", minutes=minutes).removeprefix("una ").removeprefix("un ") }}'
departures: >-
  {{ "Según el horario anterior, desde" if day.old else "Desde" }} {{ origin }} {{ prompt("bus.day", day=day) if day.days }},
  {% for ride in rides %} {{ "y" if loop.last and not loop.first }}
  {% if loop.changed(ride.route, ride.to_stop) %}
  el {{ ride.route }} hacia {{ ride.to_stop.split(",")[0] }} {{ "sale" if loop.first }} {% endif %}
  a {{ ride.departs | clock }}{{ item_end }}
  {%- if ride.get("late_minutes") %}, {{ prompt("bus.lateness", minutes=ride.late_minutes) }} {% endif %}{{ "." if loop.last else "," }} {% endfor %}
stop_codes: >-
  {% for stop in stops %} {{ ((stop.from_stop | sentence) ~ " es la parada") if loop.changed(stop.from_stop) else "Ahí también está la parada" }}
  {{ stop.stop_code | join(" ") }}. {% else %} No tengo número de parada para {{ origin }}. {% endfor %}
duration: El viaje dura {{ prompt("meta.minutes", minutes=minutes) }}.
arrival: Llega {{ prompt("bus.to", place=ride.to_stop) }} a {{ ride.arrives | clock }}.
boarding: >-
  Tome el {{ ride.route }} en {{ ride.from_stop }}{{ prompt("bus.heading", heading=ride.heading) }} a {{ ride.departs | clock }}.
  {% if ride.second_route %} Cambie al {{ ride.second_route }} en {{ ride.second_stop }}.
  {% if ride.legs[1:] | rejectattr("stays_aboard") | list | length > 1 %} Ese es el primero de los transbordos. {% endif %}
  {% else %} No tiene que hacer transbordo. {% endif %}
routes: >-
  {% if not count %} En {{ origin }} los autobuses solo dejan pasajeros.
  {% elif count == 1 %} En {{ origin }} solo para el {{ routes[0] }}.
  {% elif count == routes | length %} En {{ origin }} paran las rutas {{ routes | all_of }}.
  {% else %} Por {{ origin }} pasan {{ count }} rutas. Las más frecuentes son {{ routes | all_of }}. {% endif %}
serves: >-
  {% set bus = prompt("bus.buses", route=route) %}
  {% if serves %} Sí, el {{ bus }} va {{ prompt("bus.to", place=place) }}.
  {% else %} No, el {{ bus }} no va {{ prompt("bus.to", place=place) }}.
  {% if others %} {{ "El" if others | length == 1 else "Las rutas" }} {{ others | all_of }} sí. {% endif %} {% endif %}
route_ends: >-
  El {{ prompt("bus.buses", route=route) }}
  {% if from_stop.split(",")[0] == to_stop.split(",")[0] %} hace un circuito desde {{ from_stop }}, pasando por {{ halfway }}.
  {% else %} va desde {{ from_stop }}, hasta {{ to_stop }}. {% endif %}

# Why not
unknown_place: >-
  {% if words.isdigit() %} No conozco ninguna parada con el número {{ words | join(" ") }}.
  {% elif words %} No conozco ninguna parada llamada {{ words | title }}. {% else %} No entendí el lugar. {% endif %}
unknown_route: >-
  {% if words %} No conozco la ruta {{ words | upper | replace(" ", "") }}. {% else %} No entendí la ruta. {% endif %}
  Voy a buscar en todas.
unknown_date: Esa fecha no existe.
route_does_not_go: >-
  El {{ prompt("bus.buses", route=route) }} no
  {% if unserved == ["origin"] %} para en {{ origin }}. {% elif unserved == ["destination"] %} va {{ prompt("bus.to", place=destination) }}.
  {% else %} va {{ prompt("bus.from", place=origin) }} {{ prompt("bus.to", place=destination) }}. {% endif %}
no_service: No hay ningún {{ prompt("bus.buses", route=route) }} para ese viaje {{ prompt("bus.day", day=day) }}.
no_more: El último {{ prompt("bus.buses", route=route) }} sale antes de esa hora {{ prompt("bus.day", day=day) }}.
too_early: No hay ningún {{ prompt("bus.buses", route=route) }} tan temprano {{ prompt("bus.day", day=day) }}.
none_that_way: No tengo ninguno en ese sentido desde ahí.
none_earlier: Ese día no hay ningún {{ prompt("bus.buses", route=none) }} más temprano.
none_in_timetable: No tengo ningún {{ prompt("bus.buses", route=none) }} para ese viaje en las próximas dos semanas.
no_connection: >-
  No encuentro cómo ir {{ prompt("bus.from", place=origin) }} {{ prompt("bus.to", place=destination) }}, ni con transbordos.
  {% if minutes %} Queda como a {{ prompt("bus.walk", minutes=minutes) }}. {% else %} {{ prompt("bus.contact", agency=agency, phone=phone) }} {% endif %}
walk_instead: Ningún autobús va directo, pero queda como a {{ prompt("bus.walk", minutes=minutes) }}.
same_place: Ese viaje empezaría y terminaría en {{ origin }}.
expired: Mi horario venció el {{ date | calendar("date") }}, así que no tengo las horas de hoy.
not_covered: >-
  {% if early %} Mi horario no empieza hasta el {{ first | calendar("date") }}.
  {% else %} Mi horario solo llega hasta el {{ last | calendar("date") }}. {% endif %}
unknown_time: Esa hora no existe.
time_now: '{{ "Es" if (clock | clock).startswith("la una") else "Son" }} {{ clock | clock }}.'
no_live: Solo tengo el horario, así que no sé si va con retraso.
no_facilities: Mi horario no lo indica. {{ prompt("bus.contact", agency=agency, phone=phone) }}
no_booking: No puedo reservar asientos ni vender boletos de autobús.
no_side: No sé de qué lado de la calle está. Busque el número de su ruta en el letrero.
how_to_name_a_place: Sirve cualquier esquina o lugar conocido que quede cerca.
what_is_wrong: De acuerdo. Si me equivoqué, dígame el lugar, la ruta o la hora correcta. Si ya terminó, diga adiós.
acknowledged: De acuerdo.

# Connecting with a flight
catching: Su vuelo sale a {{ clock | clock }}, así que busco cómo llegar antes de {{ moment | clock }}.
meeting: Usted aterriza a {{ clock | clock }}, así que busco a partir de {{ moment | clock }}.
nothing_to_connect_with: No hemos elegido ningún vuelo, así que dígame a qué hora lo necesita.
out_of_reach: Mis autobuses no van {{ prompt("bus.to", place=place) }}.

# Live data
sample_live: Los retrasos y avisos de este ejemplo son inventados.
no_alerts: No tengo noticias de desvíos ni cierres. {{ prompt("bus.contact", agency=agency, phone=phone) }}
lateness: >-
  {% if minutes %} con {{ prompt("meta.minutes", minutes=minutes | abs) }} de {{ "retraso" if minutes > 0 else "adelanto" }}
  {% else %} a tiempo {% endif %}
age: >-
  {% if age_s >= 172800 %} {{ age_s // 86400 }} días {% elif age_s >= 7200 %} {{ age_s // 3600 }} horas
  {% else %} {{ prompt("meta.minutes", minutes=[1, age_s // 60] | max) }} {% endif %}
why_not_live: >-
  {% if state == "stale" %} Mis datos en tiempo real son de hace {{ prompt("bus.age", age_s=age_s) }}.
  {% elif state != "live" %} Ahora no puedo obtener datos en tiempo real. {% endif %}
by_the_timetable: Eso es según el horario. {{ prompt("bus.why_not_live", state=state, age_s=age_s) }}
live_ride: >-
  {% if not ride.is_live %} {{ "La hora del " ~ ride.route if ride.second_route else "Esa hora" }} es la del horario.
  {% elif ride.late_minutes is none %} Esa hora es en tiempo real.
  {% else %} En tiempo real, {{ "el " ~ ride.route if ride.second_route }} va {{ prompt("bus.lateness", minutes=ride.late_minutes) }}. {% endif %}
  {% set others = ride.legs[1:] | rejectattr("stays_aboard") | list %}
  {% for leg in others if others | length == 1 or leg.late_minutes %}
  {% if leg.late_minutes is none %} La hora del {{ leg.route }} es la del horario.
  {% else %} El {{ leg.route }} va {{ prompt("bus.lateness", minutes=leg.late_minutes) }}. {% endif %} {% endfor %}
  {% if ride.late_minutes or others | selectattr("late_minutes") | list %} Las horas que le di ya lo incluyen. {% endif %}
live_departures: >-
  {% if timetabled %} {{ "El" if timetabled | length == 1 else "Los" }} de {{ timetabled | map("clock") | all_of }}
  {{ "es" if timetabled | length == 1 else "son" }} según el horario, y lo demás, en tiempo real.
  {% else %} Eso es en tiempo real. {% endif %}
passed_over: >-
  {% set bus = prompt("bus.buses", route=route) %}
  {% if count > times | length %} El {{ bus }} {{ "no para en " ~ stop ~ " por ahora" if stop else "tiene " ~ count ~ " viajes cancelados" }}.
  {% else %} El {{ bus }} de {{ times | map("clock") | all_of }} {{ "no va a parar en " ~ stop if stop else "está cancelado" }}. {% endif %}
may_skip_too: Puede que tampoco pare ahí.
no_other: No hay otro {{ prompt("bus.buses", route=route) }} para ese viaje {{ prompt("bus.day", day=day) }}.
how_it_runs: >-
  {% if not ride.is_live %} {{ prompt("bus.why_not_live", state=state, age_s=age_s) or "No tengo su hora en tiempo real." }}
  Según el horario, {{ "salió" if gone else "sale" }}
  {% elif gone %} Salió {% elif ride.late_minutes is none %} Debería salir
  {% else %} Va {{ prompt("bus.lateness", minutes=ride.late_minutes) }}, y debería salir {% endif %}
  {{ prompt("bus.from", place=ride.from_stop) }} a {{ ride.departs | clock }}.
may_miss_change: Puede que pierda el transbordo al {{ route }}.
that_bus: El {{ prompt("bus.buses", route=route) }} {{ "de " ~ departs | clock if departs }}
whereabouts: >-
  {{ prompt("bus.that_bus", route=route, departs=departs) }}
  {% if stops_away is none %} ya pasó su parada, y {{ "está en" if is_there else "va hacia" }} {{ stop }}.
  {% elif stops_away == 0 %} está en su parada ahora. {% elif stops_away == 1 and not is_there %} está llegando a su parada.
  {% else %} está a {{ stops_away ~ " paradas" if stops_away > 1 else "una parada" }},
  {{ "en " ~ stop if is_there else "llegando " ~ prompt("bus.to", place=stop) }}. {% endif %}
not_set_out: '{{ prompt("bus.that_bus", route=route, departs=departs) }} todavía no sale {{ prompt("bus.from", place=stop) }}.'
cannot_see_it: >-
  No puedo ver dónde está el {{ prompt("bus.vehicle", vehicle=vehicle) }}.
  {% if state == "stale" %} Las últimas posiciones que tengo son de hace {{ prompt("bus.age", age_s=age_s) }}. {% endif %}
how_the_route_runs: >-
  {% set bus = prompt("bus.buses", route=route) %}
  {% set some = late or early %}
  {% if state != "live" %} No sé cómo va el {{ bus }}. {{ prompt("bus.why_not_live", state=state, age_s=age_s) }}
  {% elif not buses %} Ahora no tengo datos en tiempo real del {{ bus }}.
  {% elif buses == 1 or not some %} El {{ bus }} va {{ prompt("bus.lateness", minutes=(late | sum) - (early | sum)) }}.
  {% else %} En la ruta {{ bus }}, {% if some | length < buses %} {{ "uno" if some | length == 1 else some | length }} de {% endif %}
  los {{ buses }} autobuses {{ "va" if some | length == 1 else "van" }} con {{ "hasta" if some[0] != some[-1] }}
  {{ prompt("meta.minutes", minutes=some[-1]) }} de {{ "retraso" if late else "adelanto" }}. {% endif %}
  {% if cancelled %} Hay {{ "un viaje cancelado" if cancelled == 1 else cancelled ~ " viajes cancelados" }}. {% endif %}
in_our_words: '{{ texts.get("es") or "Solo lo tengo en otro idioma: " ~ texts.get("en", texts[""]) }}'
headline: '{{ prompt("bus.in_our_words", texts=notice.headline) }}'
notice: 'Hay un aviso. {{ prompt("bus.headline", notice=notice) }} {{ "Para saber más, diga detalles." if has_more }}'
notice_details: '{{ prompt("bus.in_our_words", texts=notice.details) }}'
notice_count: >-
  {% if state == "unavailable" and not count %} Ahora no puedo obtener los avisos de servicio. {{ prompt("bus.contact", agency=agency, phone=phone) }} {% else %}
  {% if state == "stale" %} Mis avisos son de hace {{ prompt("bus.age", age_s=age_s) }}. {% endif %}
  {{ "No tengo desvíos ni otros avisos" if not count else "Hay un aviso" if count == 1 else
  "Hay " ~ ("" if is_all else "al menos ") ~ count ~ " avisos" }}
  {% for route in routes %} {{ "para" if loop.first else "y" if count else "ni" }} el {{ prompt("bus.buses", route=route) }} {% endfor %}
  {% if place %} en {{ place }} {% endif %}. {% endif %}
no_more_notices: Eso es todo lo que tengo al respecto.
offer_more_notices:
  - '{{ "¿Quiere los detalles?" if not (left or is_again) else "¿Quiere oír el último?" if left == 1 else "¿Quiere oír más?" }}'
  - ¿Sigo? Por favor, diga sí o no.

# What the caller was taken to mean
said_trip: >-
  ¿Cuándo sale el {{ {"first": "primer", "last": "último", "next": "próximo"}.get(which, "") }} {{ prompt("bus.buses", route=route) }}
  {{ prompt("bus.goal", goal=goal).removeprefix("saliendo ") }}?
said_not: No {{ prompt("bus.goal", goal=goal) }}.
said_unknown: Un nombre que no se conoce{{ ", " ~ words | title if words }}.
said_query: >-
  {{ {"ride": "Necesito un autobús.", "next": "¿Cuándo pasa el próximo?", "later": "¿Y el siguiente?", "earlier": "¿Y el anterior?",
  "back": "¿Y el regreso?", "reverse": "En el otro sentido.", "routes": "¿Qué autobuses paran ahí?",
  "departures": "¿Cuáles son las próximas salidas?", "code": "¿Cuál es el número de la parada?", "duration": "¿Cuánto tarda?",
  "arrival": "¿A qué hora llega?", "boarding": "¿Dónde lo tomo?", "frequency": "¿Cada cuánto pasa?", "time_now": "¿Qué hora es?",
  "faster": "¿Hay uno más rápido?", "no_changes": "Sin transbordos.", "fare": "¿Cuánto cuesta?", "live": "¿Va a tiempo?",
  "facilities": "¿Qué servicios tiene?", "access": "¿Lleva sillas de ruedas?", "bikes": "¿Lleva bicicletas?",
  "runs": "¿Circula ese día?", "earliest": "¿Desde qué hora pasa?", "latest": "¿Hasta qué hora pasa?", "stops": "¿Qué paradas hace?",
  "transfer_fare": "¿Cuánto cuesta el transbordo?", "payment": "¿Cómo pago?", "on_demand": "¿Hay servicio a demanda?",
  "any_route": "Cualquier ruta.", "catch": "A tiempo para mi vuelo.",
  "meet": "Cuando aterrice.", "whereabouts": "¿Por dónde viene?", "alerts": "¿Hay desvíos o avisos?", "more": "Dígame más.",
  "details": "Deme los detalles.", "unsure": "No sé.", "serves": "¿Va ahí?", "route": "¿Adónde va?",
  "steps": "Paso a paso, por favor.", "next_step": "¿Cuál es el siguiente paso?", "previous_step": "¿Cuál era el paso anterior?",
  "shortest_ride": "El viaje más corto.", "walking": "Caminando menos.", "slow_walker": "Camino despacio.",
  "with_wheelchair": "Uso silla de ruedas.", "with_bike": "Llevo una bicicleta.", "no_preferences": "Sin preferencias.",
  "changes": "¿Tengo que transbordar?", "alighting": "¿Dónde me bajo?", "contact": "¿A quién llamo?",
  "side": "¿De qué lado de la calle?", "lost": "Dejé algo en el autobús."}.get(query, "") }}
