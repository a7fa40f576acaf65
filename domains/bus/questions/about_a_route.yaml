# Model-written.
runs:
  prompts:
    en:
      runs: >-
        {% set when = prompt("meta.day", **day) %}
        {% set bus = "the " ~ prompt("bus.route", route=route) if route else routes ~ " routes" if routes > 1 else "one route" %}
        {{ "Yes, " ~ bus if is_plain else bus | sentence }} {{ "runs" if route or routes == 1 else "run" }} {{ when }}.
        {% if first.departs == last.departs %} There's just one, from {{ first.from_stop }} at {{ first.departs | clock }}.
        {% else %} The first leaves {{ origin or "" }} at {{ first.departs | clock }}, and the last at {{ last.departs | clock }}. {% endif %}
      does_not_run: >-
        {% if places %} There's no {{ prompt("bus.buses", route=route) }} {{ "from " ~ places.origin if places.origin }}
        {{ "to " ~ places.destination if places.destination }} {% elif route %} The {{ prompt("bus.route", route=route) }} doesn't run
        {% else %} There's no service {% endif %} {{ prompt("meta.day", **day) }}.
        {% if following %} It starts again {{ prompt("meta.day", **following) }}. {% endif %}
      which_holiday: That depends on the holiday.
    es:
      runs: >-
        {% set bus = "el " ~ prompt("bus.buses", route=route) if route else routes ~ " rutas" if routes > 1 else "una ruta" %}
        {{ "Sí, " ~ bus if is_plain else bus | sentence }} {{ "circula" if route or routes == 1 else "circulan" }} {{ prompt("meta.day", **day) }}.
        {% if first.departs == last.departs %} Solo hay uno, que sale {{ prompt("bus.from", place=first.from_stop) }} a {{ first.departs | clock }}.
        {% else %} El primero sale {{ prompt("bus.from", place=origin) if origin }} a {{ first.departs | clock }}, y el último a {{ last.departs | clock }}. {% endif %}
      does_not_run: >-
        {% if places %} No hay ningún {{ prompt("bus.buses", route=route) }} {{ prompt("bus.from", place=places.origin) if places.origin }}
        {{ prompt("bus.to", place=places.destination) if places.destination }} {% elif route %} El {{ prompt("bus.buses", route=route) }} no circula
        {% else %} No hay servicio {% endif %} {{ prompt("meta.day", **day) }}.
        {% if following %} Vuelve a circular {{ prompt("meta.day", **following) }}. {% endif %}
      which_holiday: Depende del día festivo.
    cmn:
      runs: >-
        {{ "是的，" if is_plain }}{{ prompt("meta.day", **day) }}{{ prompt("bus.route", route=route) ~ "有车" if route else "有" ~ routes ~ "条线路运营" }}。
        {% if first.departs == last.departs %}只有一班，{{ first.departs | clock }}从 {{ first.from_stop }} 出发。
        {% else %}{{ "从 " ~ origin ~ " 出发的" if origin }}首班车是{{ first.departs | clock }}，末班车是{{ last.departs | clock }}。{% endif %}
      does_not_run: >-
        {{ prompt("meta.day", **day) }}{% if places %}没有{{ "从 " ~ places.origin ~ " 出发" if places.origin }}
        {{ "到 " ~ places.destination if places.destination }} 的{{ prompt("bus.buses", route=route) }}
        {%- elif route %}{{ prompt("bus.route", route=route) }}不运营{% else %}没有车{% endif %}。
        {% if following %}{{ prompt("meta.day", **following) }}恢复运营。{% endif %}
      which_holiday: 这要看是哪个节日。
  examples:
    - is route 12 running on Saturday
    - does the 8 run on weekends
    - does the 44 bus operate on Christmas Day
    - will the 23 be running on Thanksgiving
    - is there Sunday service on the 17
    - do the buses run on New Year's Day
    - are buses running tomorrow
    - is there any service on Labor Day
    - is there a 9 on Saturdays
    - can I get the 30 on a Sunday
    - does the ferry go on the weekend
    - are the trains running on Good Friday
    - is the 72 a weekday only route
    - do you have buses on Easter
    - do you know weather or not the 71 is running on Saturday
    - I want to know whether or not the 12 goes on holidays
    - does that bus run on Sundays too
    - is the 5 in service today
    - is working the number 6 bus on Sunday
    - will there be a 15 on the fourth of July
    - any 28s on Saturday
    - has the 19 got weekend service
    - are you running on Memorial Day
    - does it run on Saturday
    - does the 3 go on Sundays
    - is the red line open on Boxing Day
    - do they run the 16 on Monday
    - is the 40 bus on this Sunday
    - what hours does the 12 run
    - what are the operating hours of route 7 on Saturday
    - does the 61 run at night
    - does the number 2 come on holidays
earliest:
  examples:
    - how early does route 12 start
    - what time does the 44 start running
    - when does the 8 begin in the morning
    - how early can I get the 23 on Saturday
    - what time do the buses start on Sunday
    - when does service begin on the blue line
    - how early does it run
    - from what time does the ferry run
    - what time does the 9 start up on weekdays
    - how early do they start going
    - when does the 17 make its first trip of the day
    - from which hour is starting the 6 bus
    - what time does service start tomorrow
    - how early does the train run
latest:
  prompts:
    en:
      outermost: >-
        {{ prompt("meta.day", **day) | sentence }}, the {{ timing }} {{ prompt("bus.route", route=rides[0].route) }}
        {% for ride in rides %} {% if not loop.first %} The {{ timing }} {{ "one" if ride.route == rides[0].route else prompt("bus.route", route=ride.route) }} {% endif %}
        to {{ ride.to_stop.split(",")[0] }} leaves {{ ride.from_stop }} at {{ ride.departs | clock }}. {% endfor %}
    es:
      outermost: >-
        {{ prompt("meta.day", **day) | sentence }}, {% for ride in rides %} {{ "el" if loop.first else "El" }}
        {{ "primer" if timing == "first" else "último" }} {{ ride.route }} hacia {{ ride.to_stop.split(",")[0] }}
        sale {{ prompt("bus.from", place=ride.from_stop) }} a {{ ride.departs | clock }}. {% endfor %}
    cmn:
      outermost: >-
        {{ prompt("meta.day", **day) }}，{% for ride in rides %}开往 {{ ride.to_stop.split(",")[0] }} 的 {{ prompt("bus.route", route=ride.route) }}
        {{- "首班车" if timing == "first" else "末班车" }}{{ ride.departs | clock }}从 {{ ride.from_stop }} 出发。{% endfor %}
  examples:
    - how late does route 12 run
    - what time does the 44 stop running
    - until when does the 8 go on Saturday
    - how late do the buses run tonight
    - when does service end on the blue line
    - how late can I catch the 23
    - what time does the ferry quit for the night
    - how late does it go
    - till what time is the 9 running on weekdays
    - when does the 17 finish for the day
    - until which hour is working the 6 bus
    - what time do the trains shut down
    - how late at night does the 30 keep going
    - when do they stop for the evening
    - how late can I stay out before the buses quit
    - how late can I stay before that route stops running
    - what's the latest I can leave it and still find the 12 running
    - when do they roll up the buses for the night
    - if the party drags on, till what hour are there buses
    - till how late is there bus in the night
    - what's the cutoff for that line in the evening
    - I don't want to be caught out, when does the service pack up
    - how long can I hang around before they stop running
    - what time does that route call it a night
    - how far into the night does it carry on
    - up to what time can I count on a bus, dear
    - how late could I stop there with the buses still going
    - when do the drivers knock off on the 8
frequency:
  prompts:
    en:
      spacing: >-
        {{ prompt("meta.day", **day) | sentence }}, around {{ times[0] | clock }},
        {{ "the " ~ prompt("bus.route", route=route) ~ " runs" if route else "there's one" }}
        {% if minutes | length > 1 %} every {{ minutes[0] }} to {{ minutes[1] }} minutes.
        {% else %} about every {{ "hour" if minutes[0] == 60 else prompt("meta.minutes", minutes=minutes[0]) }}. {% endif %}
      seldom: >-
        {{ prompt("meta.day", **day) | sentence }}, {{ "the " ~ prompt("bus.route", route=route) if route else "one" }}
        leaves {{ from_stop }} {{ count ~ " times, first" if count > times | length else "only" }} at {{ times | map("clock") | all_of }}.
    es:
      spacing: >-
        {{ prompt("meta.day", **day) | sentence }}, hacia {{ times[0] | clock }}, {{ "el " ~ prompt("bus.buses", route=route) ~ " pasa" if route else "pasa uno" }}
        {% if minutes | length > 1 %} cada {{ minutes[0] }} a {{ minutes[1] }} minutos.
        {% else %} más o menos {{ prompt("bus.every", minutes=minutes[0]) }}. {% endif %}
      seldom: >-
        {{ prompt("meta.day", **day) | sentence }}, el {{ prompt("bus.buses", route=route) }} sale {{ prompt("bus.from", place=from_stop) }}
        {{ count ~ " veces, primero" if count > times | length else "solo" }} a {{ times | map("clock") | all_of }}.
    cmn:
      spacing: >-
        {{ prompt("meta.day", **day) }}{{ times[0] | clock }}前后，{{ prompt("bus.route", route=route) if route }}
        {% if minutes | length > 1 %}每{{ minutes[0] }}到{{ minutes[1] }}分钟一班。
        {% else %}大约每{{ prompt("meta.minutes", minutes=minutes[0]) }}一班。{% endif %}
      seldom: >-
        {{ prompt("meta.day", **day) }}从 {{ from_stop }} 出发的{{ prompt("bus.buses", route=route) }}只有{{ count }}班，
        {{ "最早的几班是" if count > times | length else "时间是" }}{{ times | map("clock") | all_of }}。
  examples:
    - how often does the bus run
    - how frequent is the 61
    - does it come every ten minutes
    - how many buses an hour
    - what's the gap between trains
    - is it hourly
    - how often on Sundays
    - do they come pretty regularly
    - every how many minutes is passing the bus
    - what's the headway on route 7
    - how many times a day does the ferry go
    - can I just turn up or are they few and far between
    - how often do buses go from Elm Park to Elm Street
    - does it run less often in the evening
    - frequency of the 33
    - how far apart are the buses at rush hour
    - are there a lot of them during the day
    - it used to be every half hour, is that still so
    - how often does it run
    - how often does it come
    - how often do they run
    - how often
    - how frequently does it run
    - how often do the buses come
    - how often does the 28 run
    - does it run every hour
    - does it come often
    - how many are there per hour
    - how much time between buses
    - what's the frequency
    - how often does it go on weekends
    - is it every fifteen minutes
stops:
  prompts:
    en:
      stops: >-
        {% if is_first %} The {{ prompt("bus.route", route=route) }} to {{ end.split(",")[0] }} has {{ count }} stops. {% endif %}
        {{ "They are" if is_first and is_last else "First come" if is_first else "Last of all," if is_last else "Then" }}
        {{ names | join("; ") }}.
      offer_more_stops:
        - Shall I go on?
        - Do you want more stops? Please say yes or no.
    es:
      stops: >-
        {% if is_first %} El {{ prompt("bus.buses", route=route) }} hacia {{ end.split(",")[0] }} tiene {{ count }} paradas. {% endif %}
        {{ "Son" if is_first and is_last else "Primero," if is_first else "Por último," if is_last else "Luego," }} {{ names | join("; ") }}.
      offer_more_stops:
        - ¿Sigo?
        - ¿Quiere oír más paradas? Diga sí o no.
    cmn:
      stops: >-
        {% if is_first %}开往 {{ end.split(",")[0] }} 的 {{ prompt("bus.route", route=route) }}共有{{ count }}站。{% endif %}
        {{ "依次是" if is_first and is_last else "先是" if is_first else "最后是" if is_last else "然后是" }} {{ names | join("、") }}。
      offer_more_stops:
        - 要继续吗？
        - 还要听后面的车站吗？请说是或不是。
  examples:
    - what stops does the 44 make
    - list the stations on the blue line
    - what are the stops along the way
    - route 19 stops
    - what stops does it make
    - what are the stops
    - where does it stop
    - list the stops on the 61
    - what are the stops on route 7
    - which stops are on the 23
    - read me every stop of the number 8
    - where all does the 30 stop
    - what stations does that train call at
    - name the stops of route 5 in order
    - how many stops does the 12 have
    - give me the stop list for the 9
