# Model-written.
steps:
  follows_up: true
  prompts:
    en:
      times: '{{ ["once", "twice", "three times", "four times"][count - 1] }}'
      stay_aboard: >-
        {% for leg in legs[1:] if leg.stays_aboard %} Stay on board at {{ leg.from_stop }}, where it
        {% if leg.route == legs[loop.index0].route %} starts its next trip. {% else %} becomes the {{ prompt("bus.route", route=leg.route) }}.
        {% endif %} {% endfor %}
      long_wait: There's a wait of {{ prompt("meta.minutes", minutes=minutes) }} at {{ stop }}.
      offer_steps:
        - Do you want it step by step?
        - Shall I give you one step at a time? Please say yes or no.
      offer_next_step:
        - Ready for the next step?
        - Say yes for the next step, or repeat to hear that one again.
      step: >-
        {% set leg = legs[0] %} {% set walks = leg.walk_before_minutes > 1 or (after and after != leg.from_stop) %}
        {{ "Then" if after else "First," }}
        {% if walks %} walk {{ prompt("meta.minutes", minutes=leg.walk_before_minutes) if leg.walk_before_minutes > 1 }}
        to {{ leg.from_stop }}, and {% elif after and leg.walk_before_minutes %} go to its other stop there, and {% endif %}
        take the {{ prompt("bus.route", route=leg.route) }}{{ ", " ~ leg.heading ~ "," if leg.heading }}
        {% if not (walks or after) %} from {{ leg.from_stop }} {% endif %} at {{ leg.departs | clock }}.
        {% if leg.get("late_minutes") %} It's {{ prompt("bus.lateness", minutes=leg.late_minutes) }}, and that time includes it. {% endif %}
        {{ prompt("bus.stay_aboard", legs=legs) }} Get off at {{ legs[-1].to_stop }} at {{ legs[-1].arrives | clock }}.
      last_step: >-
        {% if minutes > 1 %} From there it's {{ prompt("bus.walk", minutes=minutes) }} to {{ destination }}. {% endif %} That's the whole trip.
    es:
      times: '{{ ["un transbordo", "dos transbordos", "tres transbordos", "cuatro transbordos"][count - 1] }}'
      stay_aboard: >-
        {% for leg in legs[1:] if leg.stays_aboard %} No se baje en {{ leg.from_stop }}, donde
        {% if leg.route == legs[loop.index0].route %} empieza su siguiente recorrido. {% else %} sigue como el {{ leg.route }}.
        {% endif %} {% endfor %}
      long_wait: Hay una espera de {{ prompt("meta.minutes", minutes=minutes) }} en {{ stop }}.
      offer_steps:
        - ¿Quiere que se lo diga paso a paso?
        - ¿Se lo digo paso a paso? Diga sí o no.
      offer_next_step:
        - ¿Le digo el siguiente paso?
        - Diga sí para el siguiente paso, o repetir para oír este otra vez.
      step: >-
        {% set leg = legs[0] %} {% set walks = leg.walk_before_minutes > 1 or (after and after != leg.from_stop) %}
        {{ "Luego" if after else "Primero," }}
        {% if walks %} camine {{ prompt("meta.minutes", minutes=leg.walk_before_minutes) if leg.walk_before_minutes > 1 }}
        hasta {{ leg.from_stop }}, y {% elif after and leg.walk_before_minutes %} vaya a la otra parada de ahí, y {% endif %}
        tome el {{ leg.route }}{{ prompt("bus.heading", heading=leg.heading) }}
        {% if not (walks or after) %} en {{ leg.from_stop }} {% endif %} a {{ leg.departs | clock }}.
        {% if leg.get("late_minutes") %} Va {{ prompt("bus.lateness", minutes=leg.late_minutes) }}, y esa hora ya lo incluye. {% endif %}
        {{ prompt("bus.stay_aboard", legs=legs) }} Bájese en {{ legs[-1].to_stop }} a {{ legs[-1].arrives | clock }}.
      last_step: >-
        {% if minutes > 1 %} De ahí son {{ prompt("bus.walk", minutes=minutes) }} hasta {{ destination }}. {% endif %} Ese es todo el viaje.
    cmn:
      times: '换乘{{ "一两三四"[count - 1] }}次'
      stay_aboard: >-
        {% for leg in legs[1:] if leg.stays_aboard %}到 {{ leg.from_stop }} 不用下车，这辆车会
        {%- if leg.route == legs[loop.index0].route %}接着跑下一趟。{% else %}变成 {{ prompt("bus.route", route=leg.route) }}。
        {% endif %}{% endfor %}
      long_wait: 在 {{ stop }} 要等{{ prompt("meta.minutes", minutes=minutes) }}。
      offer_steps:
        - 要我一步一步地说吗？
        - 要我一步一步地说吗？请说是或不是。
      offer_next_step:
        - 可以说下一步了吗？
        - 要听下一步，请说是。要再听一遍，请说重复。
      step: >-
        {% set leg = legs[0] %}{% set walks = leg.walk_before_minutes > 1 or (after and after != leg.from_stop) %}
        {{ "然后" if after else "首先" }}，
        {% if walks %}{{ prompt("bus.walk", minutes=leg.walk_before_minutes) if leg.walk_before_minutes > 1 else "走" }}到 {{ leg.from_stop }}，
        {% elif after and leg.walk_before_minutes %}走到那里的另一个站台，{% elif not after %}在 {{ leg.from_stop }} {% endif %}
        乘坐{{ leg.departs | clock }}{{ prompt("bus.heading", heading=leg.heading) }}的 {{ prompt("bus.route", route=leg.route) }}。
        {% if leg.get("late_minutes") %}这班车{{ prompt("bus.lateness", minutes=leg.late_minutes) }}，这个时间已经算上了。{% endif %}
        {{ prompt("bus.stay_aboard", legs=legs) }}{{ legs[-1].arrives | clock }}在 {{ legs[-1].to_stop }} 下车。
      last_step: >-
        {% if minutes > 1 %}再{{ prompt("bus.walk", minutes=minutes) }}就到 {{ destination }}。{% endif %}全程就是这样。
  examples:
    - take me through it step by step
    - give me the whole trip one bus at a time
    - walk me through that
    - can you break that down for me
    - slow down and tell me each part
    - I'm writing it down, so go through it from the start
    - what are the steps
    - give me the full directions for that trip
    - spell out each leg
    - that's a lot, one thing at a time please
    - go over the whole itinerary
    - start again from the first step
    - talk me through the trip
    - what do I do first
next_step:
  follows_up: true
  examples:
    - what's the next leg
    - and then what
    - what do I do after that
    - okay what's the next step
    - got that, next part
    - I've written that down, carry on
    - and from there
    - what happens after I get off that one
    - ready for the next bit
    - then where do I go
    - and once I'm there what do I do
    - on to the next part of the trip
previous_step:
  follows_up: true
  examples:
    - what was the step before that
    - go back a step
    - the previous leg again please
    - I missed the part before this one
    - back up one step
    - what did I have to do before that
    - tell me the earlier part again
    - wait, what came before that step
