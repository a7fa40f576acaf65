# Model-written.
on_demand:
  prompts:
    en:
      on_demand: >-
        {{ service.route }}, an on-demand service, {{ "covers that trip" if covers_the_trip else "runs" }} {{ prompt("meta.day", **day) }}
        from {{ service.opens | clock }} to {{ service.closes | clock }}.
        {% if service.booking_phone %} To book, call {{ service.booking_phone }}. {% else %} {{ service.booking_message or "It has to be booked." }} {% endif %}
        {% if service.minutes_ahead %} Book at least {{ prompt("meta.minutes", minutes=service.minutes_ahead) }} ahead.
        {% elif service.days_ahead %} Book {{ "by " ~ service.book_by | clock if service.book_by }}
        {{ "the day" if service.days_ahead == 1 else service.days_ahead ~ " days" }} before. {% endif %}
      no_on_demand: >-
        My timetable has no on-demand service {% if day %} {{ "there" if is_for_a_place }} {{ prompt("meta.day", **day) }} {% endif %}.
        {{ prompt("bus.contact", agency=agency, phone=phone) }}
    es:
      on_demand: >-
        {{ service.route }}, un servicio a demanda, {{ "cubre ese viaje" if covers_the_trip else "funciona" }} {{ prompt("meta.day", **day) }}
        desde {{ service.opens | clock }} hasta {{ service.closes | clock }}.
        {% if service.booking_phone %} Para reservar, llame al {{ service.booking_phone }}. {% else %} {{ service.booking_message or "Hay que reservarlo." }} {% endif %}
        {% if service.minutes_ahead %} Reserve al menos {{ prompt("meta.minutes", minutes=service.minutes_ahead) }} antes.
        {% elif service.days_ahead %} Reserve {{ "el día anterior" if service.days_ahead == 1 else service.days_ahead ~ " días antes" }}
        {{ ", antes de " ~ service.book_by | clock if service.book_by }}. {% endif %}
      no_on_demand: >-
        Mi horario no tiene servicio a demanda {% if day %} {{ "ahí" if is_for_a_place }} {{ prompt("meta.day", **day) }} {% endif %}.
        {{ prompt("bus.contact", agency=agency, phone=phone) }}
    cmn:
      on_demand: >-
        预约服务 {{ service.route }} {{ prompt("meta.day", **day) }}从{{ service.opens | clock }}到{{ service.closes | clock }}{{ "可以走这段行程" if covers_the_trip else "运营" }}。
        {% if service.booking_phone %}预约请致电 {{ service.booking_phone }}。{% else %}{{ service.booking_message or "需要预约。" }}{% endif %}
        {% if service.minutes_ahead %}请至少提前{{ prompt("meta.minutes", minutes=service.minutes_ahead) }}预约。
        {% elif service.days_ahead %}请提前{{ service.days_ahead }}天{{ "，在" ~ service.book_by | clock ~ "之前" if service.book_by }}预约。{% endif %}
      no_on_demand: >-
        我的时刻表里{% if day %}{{ prompt("meta.day", **day) }}{{ "那里" if is_for_a_place }}{% endif %}没有预约服务。{{ prompt("bus.contact", agency=agency, phone=phone) }}
  examples:
    - is there an on-demand bus
    - how do I book dial-a-ride
    - do you have a van that picks up at the door
    - can the flex bus come to Elm Park
    - is there door to door transit from Elm Street
    - what number do I call for the dial a bus
    - how far ahead must I reserve the on-demand van
    - is there microtransit in my area
    - what hours does the call and ride run
    - can I request a shuttle pickup
