# What is said of places, routes and roads. A list runs from the first wording to the simplest.
# Any prompt may use example_place, services, is_metric and has_feeds. A place has `names`: one, or a corner's two.
subject: '{{ "directions" if "walk" in services else "places" if "where" in services else "road reports" }}'
contact: ""
sample: This is a sample map{{ ", with made-up roadworks" if not has_feeds }}.
help: >-
  {% if "walk" in services %} I can say where a place is and what's near it, and give walking or driving directions.
  On the way, say next, back, all of it, or I'm lost.
  {% elif "where" in services %} I can say where a place is, and what's near it. {% endif %}
  {% if "traffic" in services %} For roadworks and incidents, ask about a road or a place. {% endif %}

# Questions
opening:
  - >-
    {% if "walk" in services %} Where would you like to go? {% elif "where" in services %} What are you looking for?
    {% else %} Which road would you like to hear about? {% endif %}
  - >-
    You can say, for example,
    {% if example_place %} where is {{ example_place }}. {% elif "walk" in services %} walking directions.
    {% else %} are there any roadworks. {% endif %}
ask_origin:
  - Where are you starting from?
  - Tell me a landmark near you, or the two streets at the nearest corner.
ask_destination:
  - Where would you like to go?
  - Say just the name of the place, or the two streets at its corner.
ask_place:
  - Which place are you looking for?
  - Say just the name of the place, or the two streets at its corner.
ask_road: Which road?
ask_area: Near which place?
ask_cross:
  - What's the nearest cross street on {{ street }}?
  - Say a street that crosses {{ street }} near you, or a landmark. If you can't tell, say I don't know.
ask_lost:
  - Let's find you. What are the two streets at the nearest corner?
  - Tell me two street signs that you can see, or a landmark.
ask_which_branch: There are {{ count }} places called {{ prompt("directions.place", **place) }}. Where are you now?
confirm:
  - '{{ prompt("directions.goal", goal=goal) | sentence }}. Is that right?'
  - 'Please say yes or no. {{ prompt("directions.goal", goal=goal) | sentence }}?'
choose: >-
  {% set names = [] %} {% for option in options %} {% set _ = names.append(option | join(" and ")) %} {% endfor %}
  Do you mean {{ names | choices }}?
offer_directions: Would you like directions?
which_one:
  - Which one would you like directions to?
  - Say its name, or the first one, or the second one. {{ "For others, say more." if has_more }}
next_step:
  - '{{ "Say next when you''re ready." if with_hint }}'
  - Say next, repeat, or back.
arrived:
  - Anything else?
  - You can ask for the way back, or another place. Or say goodbye.
no_hours: I don't have opening hours.
anything_else:
  - Anything else?
  - You can ask something else, or say goodbye.
more_traffic: >-
  {% if can_narrow and left > 4 %} Name a road, or say more.
  {% else %} Would you like {{ "the other one" if left == 1 else "to hear more" }}? {% endif %}

# Trouble
unknown_place: I can't find {{ words or "that" }} on my map.
unknown_number: I don't have that house number, but a corner on {{ street }} will do.
spell_more: Several places start that way, so I need more letters.
no_map: I don't have a street map here, only road reports.
no_traffic: I don't have road reports here.
no_way: >-
  I can't find a way to {{ mode }} from {{ prompt("directions.place", **origin) }}
  to {{ prompt("directions.place", **destination) }}.
no_streets: >-
  {{ prompt("directions.place", **destination) | sentence }} is {{ prompt("directions.away", **away) }} of
  {{ prompt("directions.place", **origin) }}, in a straight line. I don't have the streets in between.
already_there: >-
  {% if origin == destination %} You're already at {{ prompt("directions.place", **origin) }}.
  {% else %} {{ prompt("directions.place", **destination) | sentence }} is right by
  {{ prompt("directions.place", **origin) }}. {% endif %}

# Places
where: >-
  {% if count > 1 %} Of {{ count }} with that name, the nearest {% else %}
  {{ prompt("directions.place", **place) | sentence }} {% endif %} is
  {% set parts = [] %}
  {% if address %} {% set _ = parts.append("at " ~ address) %} {% endif %}
  {% if corner %} {% set _ = parts.append(("around " if is_wide else "near ") ~ corner | join(" and ")) %}
  {% elif landmark and not address %} {% set _ = parts.append("near " ~ landmark) %} {% endif %}
  {% if district %} {% set _ = parts.append("in " ~ district) %} {% endif %}
  {{ parts | join(", ") or "on my map, but I have no address for it" }}.
  {% if away %} That's {{ prompt("directions.away", **away) }} of {{ prompt("directions.place", **away.origin) }}. {% endif %}
nearest: >-
  {% if is_more %} The next is
  {% else %} The nearest {{ prompt("directions.kind", kind=kind) }} to {{ prompt("directions.place", **origin) }} is {% endif %}
  {{ item.name }}, {{ prompt("directions.away", **item) }}
  {%- if address %}, at {{ address }} {% elif corner %}, near {{ corner | join(" and ") }} {% endif %}.
near: >-
  {% if is_more %} There's also {% else %} Near {{ prompt("directions.place", **origin) }}, there's {% endif %}
  {% for item in places %} {{ "and" if loop.last }} {{ item.name }},{{ item_end }}
  {{ prompt("directions.away", **item) }}{{ "." if loop.last else ";" }} {% endfor %}
none_near: >-
  I don't know of any {{ prompt("directions.kind", kind=kind) }}
  {% if origin %} near {{ prompt("directions.place", **origin) }} {% endif %}.
no_more_near: That's all I know of nearby.

# Routes
distance: >-
  From {{ prompt("directions.place", **origin) }} to {{ prompt("directions.place", **destination) }} is
  {{ prompt("directions.length", metres=metres) }}, {{ prompt("directions.time", minutes=minutes) }}
  {{ "on foot" if mode == "walk" else "by car" }}.
to_the_street: >-
  First get to {{ prompt("directions.street", **step) }}, {{ prompt("directions.away", metres=metres, heading=heading) }}.
step: >-
  {{ prompt("directions.turn", **step) | sentence }}, and go {{ prompt("directions.length", metres=step.metres) }}
  {% if step.until %} to {{ step.until }} {% endif %}.
listed_step: >-
  {{ (("" if is_first else "then ") ~ prompt("directions.turn", **step)) | sentence }},
  for {{ prompt("directions.length", metres=step.metres) }}.
arrival: >-
  {% set place = prompt("directions.place", **destination) %}
  {% if side is defined %} {{ place | sentence }} will be on your {{ side }}.
  {% elif metres is defined %} From there, {{ place }} is {{ prompt("directions.away", metres=metres, heading=heading) }}.
  {% elif is_rough %} {{ place }} should be within a block of there.
  {% else %} That brings you to {{ place }}. {% endif %}
remaining: >-
  From the start of this step, it's {{ prompt("directions.length", metres=metres) }},
  {{ prompt("directions.time", minutes=minutes) }},
  with {{ turns or "no" }} more turn{{ "s" if turns != 1 }}.
no_earlier_step: That was the first step.
no_later_step: That was the last step. You should be at {{ prompt("directions.place", **destination) }}.

# Traffic
traffic: >-
  {% if count != 1 or day or origin is defined or area %}
  {% if count %} I have {{ "one report" if count == 1 else count ~ " reports" }}
  {% else %} I have no reports of roadworks or incidents {% endif %}
  {% if origin is defined %} on the drive from {{ prompt("directions.place", **origin) }}
  to {{ prompt("directions.place", **destination) }}
  {% else %} {% if road %} {{ "for" if count else "on" }} {{ road }} {{ side ~ "bound" if side }} {% endif %}
  {% if area %} {{ "mentioning" if is_unplaced else "near" }} {{ prompt("directions.place", **area) }} {% endif %} {% endif %}
  {{ prompt("meta.day", **day) if day else "" if count else "right now" }}. {% endif %}
report: '{{ prompt("directions.event", **report) | sentence }}.'
upcoming: 'Coming up: {{ prompt("directions.event", **report) }}.'
on_the_way: 'On the way, {{ prompt("directions.event", **report) }}.'
no_way_round: '{{ prompt("directions.event", **report) | sentence }}. I can''t find a way around it, so follow the signs there.'
avoiding: >-
  {% if roads %} That goes around {{ "a closure" if roads | length == 1 else "closures" }} on {{ roads | all_of }}.
  {% else %} That goes around a closed road. {% endif %}
more_on_the_way: For {{ count }} more, ask about traffic on the way.
no_more_traffic: That's all the reports I have.
traffic_missing: I can't get the road reports right now.
traffic_partial: I can't get all of the road reports right now.
traffic_stale: >-
  My latest road reports are
  {% if minutes < 120 %} {{ prompt("meta.minutes", minutes=minutes) }}
  {% elif minutes < 2880 %} {{ (minutes / 60) | round | int }} hours {% else %} {{ minutes // 1440 }} days {% endif %} old.

# Parts of sentences
place: '{{ "the stop at" if is_stop is defined and is_stop }} {{ names | join(" and ") }}'
goal: >-
  {% for slot in ("road", "area", "origin", "destination") if slot in goal %}
  {{ {"road": "on", "area": "near", "origin": "from", "destination": "to" if goal | length > 1 else ""}[slot] }}
  {{ goal[slot] | join(" and ") }} {% endfor %}
kind: >-
  {{ {"stop": "bus stop", "food": "place to eat", "atm": "cash machine", "groceries": "grocery store",
  "fuel": "gas station", "toilets": "restroom", "police": "police station", "parking": "place to park"}.get(kind)
  or (kind or "landmark") | replace("_", " ") }}
away: '{{ prompt("directions.length", metres=metres) }} {{ heading }}'
time: '{{ "about " ~ prompt("meta.minutes", minutes=minutes) if minutes else "under a minute" }}'
length: >-
  {% set feet, miles = metres / 0.3048, metres / 1609.344 %}
  {% if is_metric and metres < 975 %}
  {{ [10, (metres | round(-1) if metres < 100 else (metres / 50) | round * 50) | int] | max }} meters
  {% elif is_metric %} {% set km = (metres / 1000) | round(1 if metres < 10000 else 0) %}
  {{ "%g" % km }} kilometer{{ "s" if km != 1 }}
  {% elif feet < 1050 %} {{ [10, (feet | round(-1) if feet < 100 else (feet / 50) | round * 50) | int] | max }} feet
  {% elif miles < 0.29 %} a quarter of a mile {% elif miles < 0.41 %} a third of a mile
  {% elif miles < 0.62 %} half a mile {% elif miles < 0.87 %} three quarters of a mile {% elif miles < 1.05 %} a mile
  {% else %} {{ "%g" % miles | round(1 if miles < 10 else 0) }} miles {% endif %}
street: '{{ "the " ~ way if way == "steps" or not street else "the ramp to " ~ street if way == "ramp" else street }}'
turn: >-
  {% set name = prompt("directions.street", street=street, way=way) %}
  {% if turn == "start" %} head {{ heading }} on {{ name }}
  {% elif turn == "straight" %} continue onto {{ name }}
  {% elif turn == "round" %} turn around onto {{ name }}
  {% elif turn == "roundabout" %} at the roundabout take
  {{ "the " ~ ["first", "second", "third", "fourth", "fifth"][exit - 1] ~ " exit" if exit < 6 else "exit " ~ exit }}
  onto {{ name }}
  {% else %} {{ turn | replace("slight_", "bear ") | replace("sharp_", "turn sharp ") if "_" in turn else "turn " ~ turn }}
  {{ "to stay on" if stays else "onto" }} {{ name }} {% endif %}
event: >-
  {% set cause = {"roadworks": "roadworks", "incident": "an incident", "crash": "a crash", "event": "an event",
  "weather": "bad weather", "conditions": "poor road conditions", "restriction": "a restriction"}[kind] %}
  {{ road or "a road" }} {{ direction ~ "bound" if direction not in ("", "both") }}
  {% if impact == "closed" %} is closed {% elif impact == "alternating" %} is down to one lane, taken in turns,
  {% elif impact == "lanes" %} has {{ "a lane" if lanes_closed == 1 else (lanes_closed or "some") ~ " lanes" }} closed
  {% elif impact == "shoulder" %} has its shoulder closed {% else %} has {{ cause }} {% endif %}
  {{ "in both directions" if direction == "both" and impact != "alternating" }}
  {% if start and end %} between {{ start }} and {{ end }} {% elif start or end %} at {{ start or end }} {% endif %}
  {%- if impact == "open" %}, with all lanes open
  {% elif impact != "unknown" %}, {{ "for" if kind in ("roadworks", "event") else "because of" }} {{ cause }} {% endif %}
  {%- if starts %}, from {{ starts.clock | clock }} {{ prompt("meta.day", date=starts.date, days=starts.days) }} {% endif %}
  {%- if ends %}{{ "," if not starts }} until
  {% if ends.days > 6 %} {{ ends.date | calendar }} {% else %} {{ ends.clock | clock }}
  {{ prompt("meta.day", date=ends.date, days=ends.days) if ends.days != (starts.days if starts else 0) }} {% endif %}
  {% endif %}
  {%- if has_detour %}, with a detour {% endif %}
