# Model-written.
access:
  follows_up: true
  prompts:
    en:
      aboard: >-
        {% set names = [] %}{% for route in routes %}{% set _ = names.append("the " ~ prompt("bus.route", route=route)) %}{% endfor %}
        {% set which, ending = names | all_of or "the service", "" if names | length > 1 else "s" %}
        {% if verdict == "yes" %} {{ which | sentence }} take{{ ending }} {{ things }}.
        {% elif verdict == "no" %} {{ which | sentence }} {{ "doesn't" if ending else "don't" }} take {{ things }}.
        {% elif verdict == "some" %} Only some trips {{ "on " ~ which if names }} are listed as taking {{ things }}.
        {% else %} Whether {{ which }} take{{ ending }} {{ things }} is not stated in my timetable. {% endif %}
      wheelchair_aboard: '{{ prompt("bus.aboard", routes=routes, verdict=verdict, things="wheelchairs") }}'
      wheelchair_at: >-
        {% set which = "your stops" if is_all else names | join(", and ") %} {% set be = "are" if is_all or names | length > 1 else "is" %}
        {% if verdict == "some" %} Only some stops at {{ which }} are listed as wheelchair accessible.
        {% elif verdict == "not stated" %} Access at {{ which }} is not stated.
        {% else %} {{ which | sentence }} {{ be }} {{ "not" if verdict == "no" }} wheelchair accessible. {% endif %}
    es:
      aboard: >-
        {% set names = [] %}{% for route in routes %}{% set _ = names.append("el " ~ prompt("bus.buses", route=route)) %}{% endfor %}
        {% set which, takes = names | all_of or "el servicio", "admiten" if names | length > 1 else "admite" %}
        {% if verdict == "some" %} Solo algunos viajes {{ "en " ~ which if names }} figuran como aptos para {{ things }}.
        {% elif verdict == "not stated" %} Mi horario no indica si {{ which }} {{ takes }} {{ things }}.
        {% else %} {{ which | sentence }} {{ "no" if verdict == "no" }} {{ takes }} {{ things }}. {% endif %}
      wheelchair_aboard: '{{ prompt("bus.aboard", routes=routes, verdict=verdict, things="sillas de ruedas") }}'
      wheelchair_at: >-
        {% set which = "sus paradas" if is_all else names | join(", y en ") %}
        {% if verdict == "some" %} En {{ which }}, solo algunas paradas figuran como accesibles.
        {% elif verdict == "not stated" %} No se indica si hay acceso en {{ which }}.
        {% else %} En {{ which }} {{ "no" if verdict == "no" }} hay acceso en silla de ruedas. {% endif %}
    cmn:
      aboard: >-
        {% set names = [] %}{% for route in routes %}{% set _ = names.append(prompt("bus.route", route=route)) %}{% endfor %}
        {% set which = names | all_of or "车上" %}
        {% if verdict == "some" %}{{ which if names }}只有部分班次标明可以{{ things }}。
        {% elif verdict == "not stated" %}我的时刻表没有说明{{ which }}是否可以{{ things }}。
        {% else %}{{ which }}{{ "不" if verdict == "no" }}可以{{ things }}。{% endif %}
      wheelchair_aboard: '{{ prompt("bus.aboard", routes=routes, verdict=verdict, things="坐轮椅上车") }}'
      wheelchair_at: >-
        {{ "您上下车的车站" if is_all else names | all_of }}
        {{ {"yes": "有无障碍设施", "no": "没有无障碍设施", "some": "只有部分车站标明有无障碍设施", "not stated": "的无障碍情况没有说明"}[verdict] }}。
  examples:
    - is the bus wheelchair accessible
    - does it have a ramp
    - does that bus kneel
    - will my mobility scooter fit
    - my husband can't manage steps, is it a low floor bus
    - does it have a lift
    - is it step free
    - can the driver help me on with my walker
    - is that one handicap accessible
    - are there tie downs for a power chair
    - is there an elevator at that station
    - accessibility on the 54
    - is it wheelchair accessible
    - is it accessible
    - can I get on with a wheelchair
    - does it take wheelchairs
    - is there a ramp
    - does the bus have a wheelchair lift
    - is there space for a wheelchair
    - is the stop accessible
    - can I get on with my walker
    - is the 12 wheelchair accessible
    - is the stop at Elm Park accessible
    - can a wheelchair board at Elm Street
    - do your buses take wheelchairs
bikes:
  follows_up: true
  prompts:
    en:
      bikes_aboard: '{{ prompt("bus.aboard", routes=routes, verdict=verdict, things="bikes") }}'
    es:
      bikes_aboard: '{{ prompt("bus.aboard", routes=routes, verdict=verdict, things="bicicletas") }}'
    cmn:
      bikes_aboard: '{{ prompt("bus.aboard", routes=routes, verdict=verdict, things="带自行车") }}'
  examples:
    - can I bring my bike
    - is there a bike rack on the front
    - are bicycles allowed on the train at rush hour
    - do they let you take bikes on the ferry
    - does it have a bike rack
    - can I take my bike on it
    - are bikes allowed
    - does the 44 take bikes
    - can I put my bicycle on the 8
