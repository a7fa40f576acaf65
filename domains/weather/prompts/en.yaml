# What the weather line says. A list runs from the first wording to the simplest. Any prompt may use is_sample and has_home.
# `row` is a row of the answer. `place` is null once it has been named, and `is_brief` marks what follows "right now".
subject: the weather
contact: Your local weather service has the latest forecast.
help: >-
  I can give the weather now, the forecast for the coming week, and warnings. Ask, for example, will it rain tomorrow,
  or how cold is it in Boston. {% if is_sample %} This is sample weather, not a real forecast. {% endif %}
credit: >-
  {% if source == "sample" %} This is sample weather, not a real forecast.
  {% elif source == "nws" %} That's from the National Weather Service.
  {% else %} That's based on data from MET Norway. {% endif %}

# Questions
opening:
  - For which city? {{ "For the local weather, say here." if has_home }}
  - Say just the name of a city{{ ", or say here" if has_home }}.
ask_place:
  - Which city{% if region %} in {{ region }}{% endif %}?
  - Say just the name of a city nearby, with its state or country. {{ "For the local weather, say here." if has_home }}
ask_date:
  - For which day?
  - Say a day, like tomorrow or Sunday.
which:
  - Is that {{ name }} in {{ regions | choices }}?
  - Say just the state or country, like {{ regions | choices }}.
confirm:
  - '{{ prompt("weather.goal", goal=goal) | sentence }}. Is that right?'
  - '{{ prompt("weather.goal", goal=goal) | sentence }}? Please say yes or no.'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("weather.goal", goal={slot: option})) %} {% endfor %}
  Did you say {{ names | choices }}?
goal: >-
  {% if goal.place is defined %} {{ goal.place }}{{ "," if goal.region is defined }} {% endif %}
  {{ goal.region | default("") }}
  {% if goal.date is mapping %} {{ prompt("meta.day", **goal.date) }}
  {% elif goal.date is defined %} {{ "this" if "next" not in goal.date }} {{ goal.date | replace("_", " ") }} {% endif %}
  {% if goal.time is not defined %}
  {% elif goal.time == "now" %} right now
  {% elif goal.time[0] == "+" %} in {{ prompt("meta.minutes", minutes=goal.time | int) }}
  {% elif ":" in goal.time %} at {{ (goal.time[:5] | clock)[:-3] if "|" in goal.time else goal.time | clock }}
  {% else %} {{ "at" if goal.time == "night" else "in the" }} {{ goal.time }} {% endif %}
also: Would you like {{ name }} too?
try_again: Shall I try again?
anything_else:
  - Anything else?
  - You can name another day or another city, or say goodbye.
what_else: Which day or city would you like?

# Answers
general: >-
  {% if row.temperature is not none %}
  {{ prompt("weather.lead", row=row, place=place) }} {{ "it's" if row.part == "now" else "it should be" }}
  {{ prompt("weather.degrees", n=row.temperature, units=row.units) }}
  {% if row.precipitation %}, with {{ prompt("weather.precipitation", row=row) }}
  {% elif row.sky %} and {{ prompt("weather.sky_word", row=row) }} {% endif %}.
  {% if row.feels_like is not none %} It feels like {{ prompt("weather.number", n=row.feels_like) }}. {% endif %}
  {% else %}
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if row.precipitation %} {{ prompt("weather.precipitation", row=row) }}, with
  {% elif row.sky %} {{ prompt("weather.sky_word", row=row) }}, with {% endif %}
  {{ prompt("weather.range", row=row, says_units=not is_brief) }}.
  {% if not is_brief %}
  {% if row.night_precipitation and not row.precipitation %} {{ prompt("weather.at_night", row=row) }} {% endif %}
  {% if (row.wind or 0) >= (20 if row.units == "fahrenheit" else 32) %}
  Winds up to {{ prompt("weather.speed", n=row.wind, units=row.units) }}. {% endif %}
  {% endif %}
  {% endif %}
temperature: >-
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if row.temperature is none %} {{ prompt("weather.range", row=row, says_units=not is_brief) }}.
  {% else %} {{ "it's" if row.part == "now" else "it should be" }}
  {{ prompt("weather.degrees", n=row.temperature, units=row.units) }}
  {% if row.feels_like is not none %}, and feels like {{ prompt("weather.number", n=row.feels_like) }} {% endif %}.
  {% endif %}
high: >-
  {% if row.high is none %} {{ prompt("weather.temperature", row=row, place=place, is_brief=false) }} {% else %}
  {{ prompt("weather.lead", row=row, place=place) }} the high is {{ prompt("weather.degrees", n=row.high, units=row.units) }}.
  {% endif %}
low: >-
  {% if row.low is none %} {{ prompt("weather.temperature", row=row, place=place, is_brief=false) }} {% else %}
  {{ prompt("weather.lead", row=row, place=place) }} the {{ "overnight" if row.part == "day" }} low is
  {{ prompt("weather.degrees", n=row.low, units=row.units) }}. {% endif %}
coat: >-
  {% set n = [row.feels_like, row.temperature, row.high, row.low] | reject("none") | first %}
  {% set celsius = (n - 32) / 1.8 if row.units == "fahrenheit" else n %}
  {% if is_first %}
  {% if celsius < 7 %} You'll want a warm coat. {% elif celsius < 18 %} A light jacket should do.
  {% else %} You shouldn't need a jacket. {% endif %}
  {% endif %} {{ prompt("weather.general", row=row, place=place, is_brief=false) }}
sky: >-
  {{ prompt("weather.lead", row=row, place=place) }}
  {% if row.sky %} {{ "it's" if row.part == "now" else "it should be" }} {{ prompt("weather.sky_word", row=row) }}
  {% if row.precipitation %}, with {{ prompt("weather.precipitation", row=row) }} {% endif %}.
  {% elif row.precipitation %} there's {{ prompt("weather.precipitation", row=row) }}.
  {% else %} I have no word on the clouds. {% endif %}
falling: >-
  {% set is_wet = row.precipitation in kinds %} {% set is_wet_later = row.night_precipitation in kinds %}
  {% set noun = {"snow": "snow", "thunder": "thunder"}.get(asked, "rain") %}
  {% if asked == "umbrella" and is_first %}
  {% if is_wet %} {{ "Yes, take one." if row.is_likely else "You might." }}
  {% elif is_wet_later %} Not during the day. {% else %} Probably not. {% endif %} {% endif %}
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if is_wet %} there's {{ prompt("weather.precipitation", row=row) }}
  {% if row.stops %} until {{ "about" if not row.starts }} {{ row.stops | clock }} {% endif %}.
  {% else %} {{ "there's no " ~ noun if row.part == "now" else "no " ~ noun ~ " is expected" }}
  {% if is_wet_later %} during the day {% endif %}
  {% if row.precipitation %}, but there's {{ prompt("weather.precipitation", row=row) }} {% endif %}.
  {% if is_wet_later %} {{ prompt("weather.at_night", row=row) }} {% endif %} {% endif %}
  {% if is_wet and (row.amount or 0) >= (0.1 if row.units == "fahrenheit" else 3)
  and row.precipitation in ("rain", "thunder") %}
  About {{ row.amount }} {{ "inches" if row.units == "fahrenheit" else "millimeters" }} in all. {% endif %}
wind: >-
  {% set names = {"N": "north", "NE": "northeast", "E": "east", "SE": "southeast", "S": "south", "SW": "southwest",
  "W": "west", "NW": "northwest"} %}
  {{ prompt("weather.lead", row=row, place=place) }}
  {% if row.wind is none %} I have no word on the wind. {% elif row.wind < 2 %} the air is calm.
  {% else %} the wind {{ "is" if row.part == "now" else "should be" }}
  {% if row.wind_from %} from the {{ names[row.wind_from] }}, {% endif %}
  {{ "up to" if row.temperature is none else "at" }} {{ prompt("weather.speed", n=row.wind, units=row.units) }}
  {% if row.gusts and row.gusts > row.wind %}, with gusts of {{ row.gusts }} {% endif %}. {% endif %}
humidity: >-
  {% if place %} {{ prompt("weather.lead", row=row, place=place) }} {% endif %}
  {% if row.humidity is none %} I have no figure for the humidity.
  {% else %} {{ "the" if place else "The" }} humidity {{ "is" if row.part == "now" else "should be around" }}
  {{ row.humidity }} percent. {% endif %}
days_range: >-
  {{ prompt("weather.days_lead", place=place, first=first, last=last) }}
  {{ {"high": "highs", "low": "lows", "wind": "winds", "humidity": "the humidity"}[of] }} should be
  {% if least == most %} around {% else %} between {{ prompt("weather.number", n=least) }} and {% endif %}
  {% if of == "wind" %} {{ prompt("weather.speed", n=most, units=units) }}
  {% elif of == "humidity" %} {{ most }} percent {% else %} {{ prompt("weather.degrees", n=most, units=units) }} {% endif %}.
wet_days: >-
  {% set days, kinds = [], [] %}
  {% for each in wet %} {% set _ = days.append(prompt("meta.day", date=each.date, days=each.days)) %}
  {% set _ = kinds.append(prompt("weather.kind", kind=each.kind)) %} {% endfor %}
  {% if leads %} {{ prompt("weather.days_lead", place=place, first=first, last=last) }} {% endif %}
  {% if wet %} {{ "there" if leads else "There" }} may be {{ kinds | unique | one_of }}
  {% if count > wet | length %} on {{ count }} days, starting {{ days[0] }} {% else %} {{ days | all_of }} {% endif %}.
  {% elif leads %} no {{ {"snow": "snow", "thunder": "thunder"}.get(asked, "rain") }} is expected.
  {% else %} It should stay dry. {% endif %}
warnings: >-
  {% if not warnings %} There are no weather warnings for {{ prompt("weather.place", **place) }}. {% endif %}
  {% for each in warnings %}
  {% if not loop.first %} There's also {% elif place %} For {{ prompt("weather.place", **place) }}, there's
  {% else %} There's {% endif %} {{ "an" if each.name[0] in "AEIOU" else "a" }} {{ each.name | lower }}
  {% if each.starts %} from {{ prompt("weather.moment", **each.starts) }} {% endif %}
  {% if each.ends %} until {{ prompt("weather.moment", **each.ends) }} {% elif not each.starts %} in effect {% endif %}.
  {% endfor %}
  {% if more %} And {{ more }} more. {% endif %}

# When there is less to tell
old: >-
  The latest I have is from
  {% if minutes >= 2880 %} {{ minutes // 1440 }} days {% elif minutes >= 120 %} {{ minutes // 60 }} hours
  {% else %} {{ prompt("meta.minutes", minutes=minutes) }} {% endif %} ago.
no_forecast: >-
  {% if trouble == "slow" %} I'm still waiting for the forecast for {{ prompt("weather.place", **place) }}.
  {% elif trouble == "rate_limited" %} The weather service is too busy just now. Please ask again in a minute.
  {% elif trouble %} I can't get the forecast for {{ prompt("weather.place", **place) }} just now. Please try again later.
  {% else %} I have no forecast for {{ prompt("weather.place", **place) }} at that time. {% endif %}
warnings_unknown: I can't get the warnings for {{ prompt("weather.place", **place) }} just now, so there may be some.
no_warning_service: I don't get warnings for {{ prompt("weather.place", **place) }}. Please check with the local weather service.
not_covered: I have the weather only for the United States, so not for {{ prompt("weather.place", **place) }}.
too_far: The forecast for {{ prompt("weather.place", **place) }} only goes as far as {{ last.date | calendar }}.
no_further: That's as far as the forecast goes.
past: I have no record of past weather, only the forecast.
unsupported: I don't have that. I can give the temperature, rain or snow, and wind.
unknown_place: I don't know {% if words %} a place called {{ words | title }} {% else %} that place {% endif %}.
not_in_region: I don't know a {{ name }} in {{ region }}.
unknown_date: >-
  {% if words %} There's no {{ words | capitalize }}. {% else %} I don't know which day that is. {% endif %}

# Parts
place: '{{ name }}{% if region %}, {{ region }}{% endif %}'
lead: >-
  {% set day = prompt("meta.day", **row) %}
  {% set when %}
  {% if row.part == "now" %} right now
  {% elif row.part == "day" %} {{ "for the rest of the day" if is_brief | default(false) else day }}
  {% elif ":" in row.part %} {{ day }} at {{ row.part | clock }}
  {% elif row.days == 0 %} {{ "tonight" if row.part == "night" else "this " ~ row.part }}
  {% elif row.days < 7 %} {{ day }} {{ row.part }}
  {% else %} {{ day }}, {{ "at" if row.part == "night" else "in the" }} {{ row.part }} {% endif %}
  {% endset %}
  {% if place %} {{ "At" if place.is_airport else "In" }} {{ prompt("weather.place", **place) }}{{ "," if place.region }} {{ when }},
  {% else %} {{ when | trim | sentence }}, {% endif %}
days_lead: >-
  {{ "At" if place.is_airport else "In" }} {{ prompt("weather.place", **place) }},
  {% if first.days %} from {{ first.date | calendar("weekday") }} {% endif %}
  through {{ last.date | calendar("weekday") }},
moment: >-
  {% if not clock.endswith("T00:00") %} {{ clock | clock }} {{ prompt("meta.day", date=date, days=days) }}
  {% elif days == 1 %} midnight tonight {% else %} the start of {{ date | calendar("weekday") }} {% endif %}
range: >-
  {% set units = row.units if says_units else "" %}
  {% if row.high is none %} a low of {{ prompt("weather.degrees", n=row.low, units=units) }}
  {% elif row.low is none %} a high of {{ prompt("weather.degrees", n=row.high, units=units) }}
  {% elif row.part == "day" %} a high of {{ prompt("weather.degrees", n=row.high, units=units) }}
  {% if says_units %} and an overnight low of {{ prompt("weather.number", n=row.low) }} {% endif %}
  {% elif row.high - row.low < 3 %} temperatures around {{ prompt("weather.degrees", n=row.high, units=units) }}
  {% else %} temperatures between {{ prompt("weather.number", n=row.low) }} and
  {{ prompt("weather.degrees", n=row.high, units=units) }} {% endif %}
precipitation: >-
  {% set kind = prompt("weather.kind", kind=row.precipitation) %}
  {% if row.observed %} {{ "a thunderstorm" if row.precipitation == "thunder" else kind }}
  {% elif row.chance %} {{ prompt("weather.chance", chance=row.chance) }} of {{ kind }}
  {% else %} {{ "a good chance of" if row.is_likely else "a chance of" }} {{ kind }} {% endif %}
  {% if row.starts %} from about {{ row.starts | clock }} {% endif %}
at_night: >-
  At night, there's {{ prompt("weather.chance", chance=row.night_chance) if row.night_chance else "a chance" }}
  of {{ prompt("weather.kind", kind=row.night_precipitation) }}.
chance: '{{ "an" if chance in (8, 11, 18) or 80 <= chance < 90 else "a" }} {{ chance }} percent chance'
kind: >-
  {{ {"thunder": "thunderstorms", "sleet": "a wintry mix", "freezing_rain": "freezing rain"}.get(kind, kind) }}
sky_word: >-
  {% set word = {"fog": "foggy"}.get(row.sky, row.sky) | replace("_", " ") %}
  {{ word | replace("clear", "sunny") if row.part in ("day", "morning", "afternoon") else word }}
number: '{{ "minus" if n < 0 }} {{ n | abs }}'
degrees: >-
  {{ prompt("weather.number", n=n) }} {% if units %} degree{{ "s" if n | abs != 1 }} {{ "Celsius" if units == "celsius" }} {% endif %}
speed: '{{ n }} {{ "miles" if units == "fahrenheit" else "kilometers" }} an hour'

# What the caller meant, said back
said: >-
  {% set about %}
  {% if places or region %} in {{ places | all_of }}{{ "," if places and region }} {{ region or "" }}
  {% elif "here" in asks %} here {% elif "elsewhere" in asks %} in another city
  {% elif "namesake" in asks %} in the other one {% elif "there" in asks %} there {% endif %}
  {% set is_today = dates | map(attribute="days", default=1) | list == [0] and time and time.isalpha() and time != "now" %}
  {% for date in dates if not is_today %} {{ "and" if not loop.first }} {{ prompt("weather.goal", goal={"date": date}) }} {% endfor %}
  {% if bad_date %} on {{ bad_date }} {% endif %}
  {{ "the day after" if "next_day" in asks }} {{ "the day before" if "previous_day" in asks }}
  {% if is_today %} {{ "tonight" if time == "night" else "this " ~ time }}
  {% elif time %} {{ prompt("weather.goal", goal={"time": time}) }} {% endif %} {{ "when I arrive" if "arrival" in asks }}
  {{ "in Celsius" if "celsius" in asks }} {{ "in Fahrenheit" if "fahrenheit" in asks }}
  {% endset %}
  {% set will = "When will" if "onset" in asks else "Will" %}
  {% for aspect in aspects[:2] or ["general" if "general" in asks or "forecast" in asks else ""] %}
  {{ {"general": "What's the weather", "warnings": "Are there any weather warnings", "umbrella": "Do I need an umbrella",
  "rain": "Is it raining" if "present" in asks else will ~ " it rain",
  "snow": "Is it snowing" if "present" in asks else will ~ " it snow", "thunder": will ~ " there be thunderstorms",
  "coat": "Do I need a coat", "temperature": "What's the temperature", "high": "What's the high", "low": "What's the low",
  "sky": will ~ " it be sunny", "wind": "How windy is it", "humidity": "How humid is it",
  "unsupported": "What about the daylight, the air or the tides", "": "And"}[aspect] }} {{ about }}?
  {% endfor %}
said_not: Not {{ name }}.
said_retry: Try again.
