# Written by a language model, and not yet read by a native speaker.
help: Doy horarios de autobús, de una parada a otra.
opening: &origin >-
  {% if has_codes %} Marque el número del letrero de su parada, y después numeral. Para buscar su parada por la ruta, marque solo numeral.
  {% else %} Marque el número de su ruta, y después numeral. Para buscar su parada en una lista, marque solo numeral. {% endif %}
ask_origin: *origin
ask_destination: &destination >-
  {% if has_codes %} Marque el número de la parada a la que va, y después numeral. Si no lo tiene, marque solo numeral.
  {% else %} Para elegir adónde va, marque numeral. {% endif %}
where_next: *destination
ask_cross_street: &where_on ¿En qué parte de {{ street }}? Marque el número de la parada, y después numeral. Si no lo tiene, marque solo numeral.
ask_where_on_street: *where_on
ask_date: '{{ prompt("meta.day_keys") }}'
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_old_timetable: *yes_no
offer_more_notices: *yes_no
offer_more_stops: *yes_no
offer_steps: *yes_no
offer_next_step: *yes_no
notice: 'Hay un aviso. {{ prompt("bus.headline", notice=notice) }}'
choose: >-
  {% set names = [] %}
  {% for option in options %}
  {% set _ = names.append(option if slot in ("origin", "destination") else prompt("bus.goal", goal={slot: option}).removeprefix("para ")) %}
  {% endfor %}
  {{ {"origin": "¿De dónde sale?", "destination": "¿Adónde va?"}.get(slot, "") }}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
follow_up: &after_a_ride >-
  Para el siguiente autobús, marque 1. El anterior, 2. El regreso, 3.
  {% if has_live %} Para saber por dónde viene su autobús, y oír los avisos, marque 8. {% endif %}
  Para cambiar la hora, marque 4. El día, 5. La ruta, 6. El destino, 7.
  Para tarifas y más, marque numeral. Para empezar de nuevo, marque 9.
what_is_wrong: *after_a_ride
another_trip: Para cambiar la hora, marque 4. El día, 5. La ruta, 6. El destino, 7. Para empezar de nuevo, marque 9.
ask_route: >-
  Marque el número de la ruta, sin las letras, y después numeral.
  Para {{ "una lista de rutas" if is_browsing else "cualquier ruta" }}, marque solo numeral.
ask_time: '{{ prompt("meta.time_keys") }}'
