# What is said about call backs. A list runs from the first wording to the simplest.
# Any prompt may use `kinds` (bus, flight) and `is_sample`.
subject: call backs
contact: ""
help: >-
  I can call you {{ "before your bus leaves" if "bus" in kinds }}{{ ", or" if kinds | length > 1 }}
  {{ "if a flight is delayed, changes gate or lands" if "flight" in kinds }}.
  You can also say list my call backs, or cancel my call back.

# Questions
opening:
  - What would you like a call about?
  - >-
    You can say, for example,
    {{ "call me ten minutes before my bus" if "bus" in kinds else "call me if my flight is delayed" }}.
anything_else:
  - Anything else?
  - You can ask for a call back, or ask me something else.
after_list:
  - Anything else?
  - You can say cancel my call back, or ask me something else.
ask_kind:
  - Is that about a bus,{{ item_end }} or a flight{{ item_end }}?
  - I can only call about those two. Say bus,{{ item_end }} or flight.{{ item_end }}
ask_event:
  - Shall I call if it's delayed,{{ item_end }} when it lands,{{ item_end }} or before it leaves{{ item_end }}?
  - Say delayed,{{ item_end }} landing,{{ item_end }} or before.{{ item_end }}
ask_lead:
  - How long before it {{ "lands" if is_landing is true else "leaves" }} shall I call?
  - Say a number of minutes, like ten minutes.
ask_phone:
  - What number shall I call?
  - Say the number one digit at a time, with the area code.{% if has_keypad %} Or key it in, then press pound.{% endif %}
offer:
  - >-
    Shall I call {{ prompt("callback.number", phone=phone) if phone else "you at this number" if reach == "own" else "you" }}
    {{ prompt("callback.when", watch=watch, is_late=is_late) }}?
  - >-
    Shall I call {{ prompt("callback.number", phone=phone) if phone else "you" }}
    {{ prompt("callback.when", watch=watch, is_late=is_late) }}? Please say yes or no.
offer_to_cancel: >-
  {% if watches | length > 1 %} Shall I cancel {{ "both" if watches | length == 2 else "all " ~ watches | length }} of your call backs?
  {% else %} Shall I cancel the call {{ prompt("callback.when", watch=watches[0], is_late=false) }}? {% endif %}
which_to_cancel: >-
  Which one?
  {% for watch in watches %}
  {{ ["First", "Second", "Third"][loop.index0] }}, {{ prompt("callback.when", watch=watch, is_late=false) }}.{{ item_end }}
  {% endfor %}
  Or say all of them.

# Outcomes
set: >-
  {% if is_trial %} I've noted that, but this is only a sample, so no call will be made.
  {% else %} Okay, I will. If your plans change, call and say cancel my call back. {% endif %}
was_set: >-
  {{ "Your call back is noted, though on this sample no call will be made." if is_trial else "Your call back is set." }}
  To drop it, say cancel my call back.
dropped: Okay, I won't set that up.
cancelled: >-
  {% if count %} Okay, {{ "that's" if count == 1 else "they're" }} cancelled.
  {% else %} That call is no longer waiting. {% endif %}
was_cancelled: "{{ 'Your call back is' if ids | length == 1 else 'Your call backs are' }} cancelled."
kept: Okay, I've cancelled nothing.
list: >-
  {% if not count and reach == "unknown" %}
  I can't see the number you're calling from, and you haven't asked for a call back in this call.
  {% elif not count %} You have no call backs waiting.
  {% else %} You have {{ "one call back" if count == 1 else count ~ " call backs" }}.
  {% for watch in watches %}
  {{ ["First,", "Second,", "Third,"][loop.index0] if count > 1 else "I'm to call" }}
  {{ prompt("callback.when", watch=watch, is_late=false) }}.{{ item_end }}
  {% endfor %}
  {{ "This is only a sample, so no call will be made." if watches[0].is_trial }}
  {% endif %}
none_of_that_kind: You have no call back about a {{ kind }}.

# Why not
cannot_call: >-
  {% if reach == "unknown" %} I can't see the number you're calling from, so I can't call you back.
  {% elif reach == "barred" %} I'm sorry, I can't call the number you're calling from.
  {% else %} I'm sorry, I can't call back from this line. {% endif %}
own_number_only: I can only call the number you're calling from.
bad_number: That isn't a whole phone number.
barred_number: I'm sorry, I can't call that number.
too_many: I can't hold any more call backs for that number. To make room, say cancel a call back.
too_often: I'm sorry, I've called that number as often as I can for one day.
full: I'm sorry, I can't take any more call backs just now.
other_kind: I can only call about a {{ kinds[0] }}.
flights_only: I can only do that for a flight.
no_live: I have no live times for that bus, so I wouldn't know. I can call before it's due.
no_set_times: I can't call at a set time, only about a {{ kinds | join(" or a ") }}.
bad_lead: I can call from one minute to one day ahead.
gone: That's no longer in the schedule.
too_close: That's within {{ prompt("meta.minutes", minutes=minutes) }}, so I won't call.
nothing_to_watch: So there's nothing left to call about.
already_late: >-
  It's already {{ prompt("meta.minutes", minutes=minutes) ~ " late" if minutes else "delayed" }}.

# The call itself. `it` is how the flight or bus stands, and `reason` is the event, if this is the call about it.
hello: >-
  Hello, this is Wayline,
  {% if is_own_number %} calling about your {{ kind }}, as you asked.
  {% else %} calling about a {{ kind }}, as someone asked us to at this number. {% endif %}
  {{ "This is a sample, with made-up times." if is_sample }}
flight_news: >-
  {% if reason == "gate" %} There's a new gate.
  {{ prompt("status.gate", flight=it, is_known=false, arriving=it.status in ("departed", "landed"), wanted="gate") }}
  {% else %} {{ prompt("status." ~ it.status, flight=it, is_known=false) }} {% endif %}
bus_news: >-
  {% set planned = it.scheduled_departs.clock | clock %}
  {% if it.is_moved is true %} The timetable has changed. {% endif %}
  The {{ prompt("bus.route", route=it.route) }}
  {% if it.is_cancelled %} that was due at {{ planned }} won't be picking up at {{ it.from_stop }}.
  {% elif it.in_min < 0 %} was due to leave {{ it.from_stop }} at {{ it.departs.clock | clock }}.
  {% else %}
  {% if it.is_live and it.late_min > 1 %} is running {{ prompt("meta.minutes", minutes=it.late_min) }} late. It {% endif %}
  {{ "leaves" if it.is_live else "is scheduled to leave" }} {{ it.from_stop }}
  {% if it.in_min < 1 %} any moment now. {% elif it.in_min < 60 %}
  in {{ prompt("meta.minutes", minutes=it.in_min) }}, at {{ it.departs.clock | clock }}.
  {% else %} at {{ it.departs.clock | clock }}. {% endif %}
  {% endif %}

# Phrases
number: >-
  {% set head, tail = phone[:-4], phone[-4:] %}
  {% for group in (head[:-6], head[-6:-3], head[-3:], tail) if group %}
  {{ group | join(" ") | replace("+", "plus") }},
  {% endfor %}
when: >-
  {% set name = watch.name %}
  {% set day = prompt("meta.day", date=name.date, days=name.days) if name.days else "" %}
  {% set events = watch.events | reject("eq", "cancel") | list or ["cancel"] %}
  {% for event in events %}
  {{ "or" if not loop.first }}
  {% if event in ("before", "before_landing") %} {{ prompt("meta.minutes", minutes=watch.lead_min) }} before
  {% else %} {{ "when" if event in ("left", "landed") else "if" }} {% endif %}
  {% if not loop.first %} it
  {% elif watch.kind == "flight" %} {{ name.name }} to {{ name.destination }} {{ day if event != "before" }}
  {% else %} the {{ prompt("bus.route", route=name.route) }}
  {% if event != "before" %} due {{ day }} at {{ name.clock | clock }} {% endif %}
  {% endif %}
  {% if event == "before" %} leaves {{ name.from_stop if watch.kind == "bus" }} {{ day }} at {{ name.clock | clock }}
  {% elif event == "delay" %} {{ "gets any later or is" if is_late else "is delayed or" }} cancelled
  {% else %} {{ {"gate": "gets a new gate", "left": "leaves", "before_landing": "lands", "landed": "lands", "cancel": "is cancelled"}[event] }}
  {% endif %}{{ "," if not loop.last }}
  {% endfor %}
