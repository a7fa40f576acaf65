# Written by a language model, and not yet read by a native speaker. The caller is "usted".
help: Busco vuelos y tarifas, y le puedo reservar un viaje.
opening: &opening >-
  Marque con las teclas las tres letras del código de su aeropuerto de salida, y después numeral.
  Para consultar una reserva, marque solo numeral.
another_trip: *opening
ask_origin: &airport '{{ spoken() }} Marque con las teclas las tres letras del código del aeropuerto, y después numeral.'
ask_destination: *airport
ask_place: *airport
ask_next_city: *airport
ask_date: &day '{{ spoken() }} {{ prompt("meta.day_keys") }}'
ask_return_date: *day
ask_onward_date: *day
ask_another_day: *day
ask_depart: >-
  {% set names = [] %} {% for part in parts %} {% set _ = names.append("salir " ~ prompt("flights.word", word=part | replace("night", "late night"))) %} {% endfor %}
  {{ prompt("meta.menu", names=names + ["cualquier hora"], can_refuse=false) }}
ask_airline: '{{ prompt("meta.menu", names=names + ["cualquier aerolínea"], can_refuse=false) }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append("vuelos " ~ prompt("flights.constraint", **option)) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
check_heard: *yes_no
offer_nonstop: *yes_no
offer_more: *yes_no
offer_other_airlines: *yes_no
offer_relaxed: *yes_no
offer_flight: *yes_no
offer_hold: *yes_no
offer_change: *yes_no
offer_cancel: *yes_no
follow_up: >-
  Para elegir un vuelo, marque su lugar en la lista. Para más vuelos, marque 4. El regreso, 5. El precio, 6.
  Para reservar, marque 7. Para empezar de nuevo, 9.
ask_flight: Para elegir un vuelo, marque su lugar en la lista. {{ "Para oír otros, marque 4." if has_more }}
ask_leg: '{% for place in places %} Para el vuelo {{ prompt("flights.to", place=place) }}, marque {{ loop.index }}. {% endfor %}'
ask_passengers: Marque cuántas personas viajan, y después numeral.
ask_correction: Para cambiar el día, marque 1. El vuelo, 2. El número de personas, 3. Para descartar este viaje, marque 4.
ask_reference: Marque los ocho dígitos de su número de reserva, y después numeral. Si no lo tiene, marque solo numeral.
ask_last_digits: Marque los últimos cuatro dígitos, y después numeral.
can_change: ""
anything_else: &done Para empezar de nuevo, marque 9. Si ya terminó, puede colgar.
what_else: *done
