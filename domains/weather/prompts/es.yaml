# Written by a language model, and not yet read by a native speaker. The caller is "usted".
subject: el tiempo
contact: Su servicio meteorológico local tiene el pronóstico más reciente.
help: >-
  Puedo darle el tiempo actual, el pronóstico de la semana y las alertas. Pregunte, por ejemplo, si va a llover mañana,
  o qué temperatura hace en Boston. {% if is_sample %} Este es un pronóstico de muestra, no es real. {% endif %}
credit: >-
  {% if source == "sample" %} Este es un pronóstico de muestra, no es real.
  {% elif source == "nws" %} La información es del Servicio Nacional de Meteorología.
  {% else %} La información se basa en datos del Instituto Meteorológico de Noruega. {% endif %}

# Questions
opening:
  - ¿Para qué ciudad? {{ "Para el tiempo local, diga aquí." if has_home }}
  - Diga solo el nombre de una ciudad{{ ", o diga aquí" if has_home }}.
ask_place:
  - ¿Qué ciudad{% if region %} de {{ region }}{% endif %}?
  - Diga solo el nombre de una ciudad cercana, con su estado o país. {{ "Para el tiempo local, diga aquí." if has_home }}
ask_date:
  - ¿Para qué día?
  - Diga un día, por ejemplo mañana o el domingo.
which:
  - ¿Se refiere a {{ name }} en {{ regions | choices }}?
  - Diga solo el estado o el país, por ejemplo {{ regions | choices }}.
confirm:
  - '{{ prompt("weather.goal", goal=goal) | sentence }}. ¿Es correcto?'
  - '¿{{ prompt("weather.goal", goal=goal) | sentence }}? Por favor, diga sí o no.'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("weather.goal", goal={slot: option})) %} {% endfor %}
  ¿Dijo {{ names | choices }}?
goal: >-
  {% if goal.place is defined %} {{ goal.place }}{{ "," if goal.region is defined }} {% endif %}
  {{ goal.region | default("") }}
  {% if goal.date is mapping %} {{ prompt("meta.day", **goal.date) }}
  {% elif goal.date is defined %} {{ {"weekend": "este fin de semana", "next_weekend": "el próximo fin de semana",
  "week": "esta semana", "next_week": "la próxima semana"}[goal.date] }} {% endif %}
  {% if goal.time is not defined %}
  {% elif goal.time == "now" %} ahora mismo
  {% elif goal.time[0] == "+" %} dentro de {{ prompt("meta.minutes", minutes=goal.time | int) }}
  {% elif "|" in goal.time %} a {{ (goal.time[:5] | clock).split(" de")[0] }}
  {% elif ":" in goal.time %} a {{ goal.time | clock }}
  {% else %} por la {{ prompt("weather.part", part=goal.time) }} {% endif %}
also: ¿Quiere también el tiempo en {{ name }}?
try_again: ¿Lo intento de nuevo?
anything_else:
  - ¿Algo más?
  - Puede decir otro día u otra ciudad, o decir adiós.
what_else: ¿Qué día o qué ciudad desea?

# Answers
general: >-
  {% if row.temperature is not none %}
  {{ prompt("weather.lead", row=row, place=place) }} {{ prompt("weather.reading", row=row) }}
  {% if row.precipitation %}, con {{ prompt("weather.precipitation", row=row) }}
  {% elif row.sky %}, con {{ prompt("weather.sky_word", row=row) }} {% endif %}.
  {% if row.feels_like is not none %} La sensación térmica es de {{ prompt("weather.number", n=row.feels_like) }}. {% endif %}
  {% else %}
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if row.precipitation %} {{ prompt("weather.precipitation", row=row) }}, con
  {% elif row.sky %} {{ prompt("weather.sky_word", row=row) }}, con {% endif %}
  {{ prompt("weather.range", row=row, says_units=not is_brief) }}.
  {% if not is_brief %}
  {% if row.night_precipitation and not row.precipitation %} {{ prompt("weather.at_night", row=row) }} {% endif %}
  {% if (row.wind or 0) >= (20 if row.units == "fahrenheit" else 32) %}
  Vientos de hasta {{ prompt("weather.speed", n=row.wind, units=row.units) }}. {% endif %}
  {% endif %}
  {% endif %}
temperature: >-
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if row.temperature is none %} {{ prompt("weather.range", row=row, says_units=not is_brief) }}.
  {% else %} {{ prompt("weather.reading", row=row) }}
  {% if row.feels_like is not none %}, con sensación térmica de {{ prompt("weather.number", n=row.feels_like) }} {% endif %}.
  {% endif %}
high: >-
  {% if row.high is none %} {{ prompt("weather.temperature", row=row, place=place, is_brief=false) }} {% else %}
  {{ prompt("weather.lead", row=row, place=place) }} la máxima será de
  {{ prompt("weather.degrees", n=row.high, units=row.units) }}. {% endif %}
low: >-
  {% if row.low is none %} {{ prompt("weather.temperature", row=row, place=place, is_brief=false) }} {% else %}
  {{ prompt("weather.lead", row=row, place=place) }} la mínima {{ "de la noche" if row.part == "day" }} será de
  {{ prompt("weather.degrees", n=row.low, units=row.units) }}. {% endif %}
coat: >-
  {% set n = [row.feels_like, row.temperature, row.high, row.low] | reject("none") | first %}
  {% set celsius = (n - 32) / 1.8 if row.units == "fahrenheit" else n %}
  {% if is_first %}
  {% if celsius < 7 %} Le conviene un buen abrigo. {% elif celsius < 18 %} Basta con una chaqueta ligera.
  {% else %} No debería necesitar chaqueta. {% endif %}
  {% endif %} {{ prompt("weather.general", row=row, place=place, is_brief=false) }}
sky: >-
  {{ prompt("weather.lead", row=row, place=place) }}
  {% if row.sky %} {{ "hay" if row.part == "now" else "se espera" }} {{ prompt("weather.sky_word", row=row) }}
  {% if row.precipitation %}, con {{ prompt("weather.precipitation", row=row) }} {% endif %}.
  {% elif row.precipitation %} hay {{ prompt("weather.precipitation", row=row) }}.
  {% else %} no tengo datos de las nubes. {% endif %}
falling: >-
  {% set is_wet = row.precipitation in kinds %} {% set is_wet_later = row.night_precipitation in kinds %}
  {% if asked == "umbrella" and is_first %}
  {% if is_wet %} {{ "Sí, lleve paraguas." if row.is_likely else "Puede que sí." }}
  {% elif is_wet_later %} Durante el día, no. {% else %} Probablemente no. {% endif %} {% endif %}
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if is_wet %} hay {{ prompt("weather.precipitation", row=row) }}
  {% if row.stops %} hasta {{ row.stops | clock }}{{ ", más o menos" if not row.starts }} {% endif %}.
  {% else %}
  {% if row.part == "now" %} {{ {"snow": "no está nevando", "thunder": "no hay tormenta"}.get(asked, "no está lloviendo") }}
  {% else %} {{ prompt("weather.none_expected", asked=asked) }} {% endif %}
  {% if is_wet_later %} durante el día {% endif %}
  {% if row.precipitation %}, pero hay {{ prompt("weather.precipitation", row=row) }} {% endif %}.
  {% if is_wet_later %} {{ prompt("weather.at_night", row=row) }} {% endif %} {% endif %}
  {% if is_wet and (row.amount or 0) >= (0.1 if row.units == "fahrenheit" else 3)
  and row.precipitation in ("rain", "thunder") %}
  En total, alrededor de {{ row.amount | string | replace(".", " punto ") }}
  {{ "pulgadas" if row.units == "fahrenheit" else "milímetros" }}. {% endif %}
wind: >-
  {% set names = {"N": "norte", "NE": "noreste", "E": "este", "SE": "sureste", "S": "sur", "SW": "suroeste",
  "W": "oeste", "NW": "noroeste"} %}
  {{ prompt("weather.lead", row=row, place=place) }}
  {% if row.wind is none %} no tengo datos del viento. {% elif row.wind < 2 %} el viento está en calma.
  {% else %} {{ "hay" if row.part == "now" else "se espera" }} viento
  {% if row.wind_from %} del {{ names[row.wind_from] }}, {% endif %}
  {{ "de hasta" if row.temperature is none else "de" }} {{ prompt("weather.speed", n=row.wind, units=row.units) }}
  {% if row.gusts and row.gusts > row.wind %}, con ráfagas de {{ row.gusts }} {% endif %}. {% endif %}
humidity: >-
  {% if place %} {{ prompt("weather.lead", row=row, place=place) }} {% endif %}
  {% if row.humidity is none %} {{ "no" if place else "No" }} tengo el dato de la humedad.
  {% else %} {{ "la" if place else "La" }} humedad {{ "es del" if row.part == "now" else "rondará el" }}
  {{ row.humidity }} por ciento. {% endif %}
days_range: >-
  {{ prompt("weather.days_lead", place=place, first=first, last=last) }}
  {{ {"high": "las máximas estarán", "low": "las mínimas estarán", "wind": "el viento estará",
  "humidity": "la humedad estará"}[of] }}
  {% if least == most %} en torno a {% else %} entre {{ prompt("weather.number", n=least) }} y {% endif %}
  {% if of == "wind" %} {{ prompt("weather.speed", n=most, units=units) }}
  {% elif of == "humidity" %} {{ most }} por ciento {% else %} {{ prompt("weather.degrees", n=most, units=units) }} {% endif %}.
wet_days: >-
  {% set days, kinds = [], [] %}
  {% for each in wet %} {% set _ = days.append(prompt("meta.day", date=each.date, days=each.days)) %}
  {% set _ = kinds.append(prompt("weather.kind", kind=each.kind)) %} {% endfor %}
  {% if leads %} {{ prompt("weather.days_lead", place=place, first=first, last=last) }} {% endif %}
  {% if wet %} {{ "puede" if leads else "Puede" }} haber {{ kinds | unique | one_of }}
  {% if count > wet | length %} en {{ count }} días, empezando {{ days[0] }} {% else %} {{ days | all_of }} {% endif %}.
  {% elif leads %} {{ prompt("weather.none_expected", asked=asked) }}.
  {% else %} No se espera lluvia. {% endif %}
warnings: >-
  {% if not warnings %} No hay alertas meteorológicas para {{ prompt("weather.place", **place) }}. {% endif %}
  {% for each in warnings %}
  {% if not loop.first %} También hay {% elif place %} Para {{ prompt("weather.place", **place) }}, hay
  {% else %} Hay {% endif %} {{ prompt("weather.warning_name", name=each.name) }}
  {% if each.starts %} desde {{ prompt("weather.moment", **each.starts) }} {% endif %}
  {% if each.ends %} hasta {{ prompt("weather.moment", **each.ends) }} {% elif not each.starts %} en vigor {% endif %}.
  {% endfor %}
  {% if more %} Y hay {{ "una alerta" if more == 1 else more ~ " alertas" }} más. {% endif %}

# When there is less to tell
old: >-
  Mi información más reciente es de hace
  {% if minutes >= 2880 %} {{ minutes // 1440 }} días {% elif minutes >= 120 %} {{ minutes // 60 }} horas
  {% else %} {{ prompt("meta.minutes", minutes=minutes) }} {% endif %}.
no_forecast: >-
  {% if trouble == "slow" %} Sigo esperando el pronóstico para {{ prompt("weather.place", **place) }}.
  {% elif trouble == "rate_limited" %} El servicio meteorológico está saturado. Por favor, pregunte de nuevo en un minuto.
  {% elif trouble %} Ahora no puedo obtener el pronóstico para {{ prompt("weather.place", **place) }}.
  Por favor, inténtelo más tarde.
  {% else %} No tengo pronóstico para {{ prompt("weather.place", **place) }} a esa hora. {% endif %}
warnings_unknown: Ahora no puedo consultar las alertas para {{ prompt("weather.place", **place) }}, así que podría haber alguna.
no_warning_service: >-
  No recibo alertas para {{ prompt("weather.place", **place) }}. Por favor, consulte al servicio meteorológico local.
not_covered: Solo tengo el tiempo para Estados Unidos, no para {{ prompt("weather.place", **place) }}.
too_far: El pronóstico para {{ prompt("weather.place", **place) }} solo llega hasta el {{ last.date | calendar }}.
no_further: Hasta ahí llega el pronóstico.
past: No tengo datos del tiempo que ya pasó, solo el pronóstico.
unsupported: No tengo ese dato. Puedo darle la temperatura, la lluvia o la nieve, y el viento.
unknown_place: No conozco {% if words %} ningún lugar llamado {{ words | title }} {% else %} ese lugar {% endif %}.
not_in_region: No conozco ningún lugar llamado {{ name }} en {{ region }}.
unknown_date: '{{ "Esa fecha no existe." if words else "No sé qué día es ese." }}'

# Parts
place: '{{ name }}{% if region and region != name %}, {{ region }}{% endif %}'
part: '{{ {"morning": "mañana", "afternoon": "tarde", "evening": "noche", "night": "noche"}[part] }}'
lead: >-
  {% set day = prompt("meta.day", **row) %}
  {% set when %}
  {% if row.part == "now" %} en este momento
  {% elif row.part == "day" %} {{ "para el resto del día" if is_brief | default(false) else day }}
  {% elif ":" in row.part %} {{ day }} a {{ row.part | clock }}
  {% elif row.days == 0 %} esta {{ prompt("weather.part", part=row.part) }}
  {% else %} {{ day }} por la {{ prompt("weather.part", part=row.part) }} {% endif %}
  {% endset %}
  {% if place %} En {{ prompt("weather.place", **place) }}, {{ when | trim }}, {% else %} {{ when | trim | sentence }}, {% endif %}
days_lead: >-
  En {{ prompt("weather.place", **place) }},
  {% if first.days %} del {{ first.date | calendar("weekday") }} al {% else %} hasta el {% endif %}
  {{ last.date | calendar("weekday") }},
moment: >-
  {% if not clock.endswith("T00:00") %} {{ prompt("meta.day", date=date, days=days) }} a {{ clock | clock }}
  {% elif days == 1 %} la medianoche de hoy {% else %} el comienzo del {{ date | calendar("weekday") }} {% endif %}
reading: >-
  la temperatura {{ "es" if row.part == "now" else "será" }} de {{ prompt("weather.degrees", n=row.temperature, units=row.units) }}
range: >-
  {% set units = row.units if says_units else "" %}
  {% if row.high is none %} una mínima de {{ prompt("weather.degrees", n=row.low, units=units) }}
  {% elif row.low is none %} una máxima de {{ prompt("weather.degrees", n=row.high, units=units) }}
  {% elif row.part == "day" %} una máxima de {{ prompt("weather.degrees", n=row.high, units=units) }}
  {% if says_units %} y una mínima de {{ prompt("weather.number", n=row.low) }} por la noche {% endif %}
  {% elif row.high - row.low < 3 %} temperaturas en torno a {{ prompt("weather.degrees", n=row.high, units=units) }}
  {% else %} temperaturas entre {{ prompt("weather.number", n=row.low) }} y
  {{ prompt("weather.degrees", n=row.high, units=units) }} {% endif %}
precipitation: >-
  {% set kind = prompt("weather.kind", kind=row.precipitation) %}
  {% if row.observed %} {{ kind }}
  {% elif row.chance %} {{ prompt("weather.chance", chance=row.chance) }} de {{ kind }}
  {% else %} {{ "alta probabilidad" if row.is_likely else "posibilidad" }} de {{ kind }} {% endif %}
  {% if row.starts %} más o menos desde {{ row.starts | clock }} {% endif %}
none_expected: '{{ {"snow": "no se espera nieve", "thunder": "no se esperan tormentas"}.get(asked, "no se espera lluvia") }}'
at_night: >-
  Por la noche hay {{ prompt("weather.chance", chance=row.night_chance) if row.night_chance else "posibilidad" }}
  de {{ prompt("weather.kind", kind=row.night_precipitation) }}.
chance: un {{ chance }} por ciento de probabilidad
kind: >-
  {{ {"rain": "lluvia", "snow": "nieve", "thunder": "tormentas eléctricas", "sleet": "aguanieve",
  "freezing_rain": "lluvia helada"}[kind] }}
sky_word: >-
  {{ {"clear": "cielo despejado", "mostly_clear": "cielo mayormente despejado", "partly_cloudy": "cielo parcialmente nublado",
  "mostly_cloudy": "cielo mayormente nublado", "cloudy": "cielo nublado", "fog": "niebla"}[row.sky] }}
number: '{{ n | abs }} {{ "bajo cero" if n < 0 }}'
degrees: >-
  {% if not units %} {{ prompt("weather.number", n=n) }} {% else %}
  {{ "un grado" if n | abs == 1 else n | abs ~ " grados" }}
  {{ "Fahrenheit" if units == "fahrenheit" else "centígrado" if n | abs == 1 else "centígrados" }}
  {{ "bajo cero" if n < 0 }} {% endif %}
speed: >-
  {% if n == 1 %} {{ "una milla" if units == "fahrenheit" else "un kilómetro" }}
  {% else %} {{ n }} {{ "millas" if units == "fahrenheit" else "kilómetros" }} {% endif %} por hora
# The NWS names a hazard and then a level. In its own Spanish, a warning is an aviso and an advisory an advertencia.
warning_name: >-
  {% set hazard, _, level = name.lower().rpartition(" ") %}
  {% set levels = {"warning": "un aviso", "watch": "una vigilancia", "advisory": "una advertencia",
  "statement": "un comunicado", "outlook": "un boletín", "emergency": "una emergencia"} %}
  {% set hazards = {
  "air quality": "mala calidad del aire", "air stagnation": "aire estancado", "ashfall": "caída de ceniza",
  "avalanche": "avalanchas", "beach hazards": "peligro en las playas", "blizzard": "ventisca",
  "blowing dust": "polvo levantado por el viento", "brisk wind": "viento fuerte",
  "child abduction": "secuestro de un menor", "civil danger": "peligro para la población",
  "coastal flood": "inundaciones costeras", "cold weather": "frío", "dense fog": "niebla densa",
  "dense smoke": "humo denso", "dust": "polvo", "dust storm": "tormenta de polvo", "earthquake": "terremoto",
  "evacuation": "evacuación", "excessive heat": "calor excesivo", "extreme cold": "frío extremo",
  "extreme fire": "peligro extremo de incendios", "extreme heat": "calor extremo", "extreme wind": "vientos extremos",
  "fire": "incendio", "fire weather": "riesgo de incendios", "flash flood": "inundaciones repentinas",
  "flood": "inundaciones", "freeze": "congelación", "freezing fog": "niebla helada",
  "freezing spray": "rocío marino helado", "frost": "escarcha", "gale": "temporal",
  "hard freeze": "congelación intensa", "hazardous materials": "materiales peligrosos",
  "hazardous seas": "mar peligroso", "hazardous weather": "tiempo peligroso", "heat": "calor",
  "high surf": "oleaje fuerte", "high wind": "vientos fuertes", "hurricane": "huracán",
  "hurricane force wind": "vientos huracanados", "hydrologic": "condiciones hidrológicas",
  "ice storm": "tormenta de hielo", "lake effect snow": "nieve por efecto de lago", "lake wind": "viento en los lagos",
  "lakeshore flood": "inundaciones a orillas del lago", "marine weather": "tiempo marítimo",
  "red flag": "alto riesgo de incendios", "rip current": "corrientes de resaca",
  "severe thunderstorm": "tormentas eléctricas severas", "severe weather": "tiempo severo",
  "shelter in place": "refugiarse donde esté", "small craft": "peligro para embarcaciones pequeñas",
  "snow squall": "ráfagas de nieve", "special marine": "peligro marítimo",
  "special weather": "condiciones especiales del tiempo", "storm": "tormenta", "storm surge": "marejada ciclónica",
  "tornado": "tornado", "tropical cyclone local": "ciclón tropical", "tropical storm": "tormenta tropical",
  "tsunami": "tsunami", "typhoon": "tifón", "volcano": "actividad volcánica", "wind": "viento",
  "wind chill": "sensación térmica muy baja", "winter storm": "tormenta invernal", "winter weather": "tiempo invernal",
  } %}
  {% if hazard in hazards %} {{ levels.get(level, "una alerta") }} de {{ hazards[hazard] }}
  {% else %} {{ levels.get(level, "una alerta") }} oficial, de un tipo que no sé decir en español, {% endif %}

# What the caller meant, said back
said: >-
  {% set about %}
  {% if places or region %} en {{ places | all_of }}{{ "," if places and region }} {{ region or "" }}
  {% elif "here" in asks %} aquí {% elif "elsewhere" in asks %} en otra ciudad
  {% elif "namesake" in asks %} en la otra {% elif "there" in asks %} allá {% endif %}
  {% for date in dates %} {{ "y" if not loop.first }} {{ prompt("weather.goal", goal={"date": date}) }} {% endfor %}
  {% if bad_date %} en una fecha que no existe {% endif %}
  {{ "al día siguiente" if "next_day" in asks }} {{ "el día anterior" if "previous_day" in asks }}
  {{ prompt("weather.goal", goal={"time": time}) if time }} {{ "cuando llegue" if "arrival" in asks }}
  {{ "en centígrados" if "celsius" in asks }} {{ "en Fahrenheit" if "fahrenheit" in asks }}
  {% endset %}
  {% set will = "Cuándo va a" if "onset" in asks else "Va a" %}
  {% for aspect in aspects[:2] or ["general" if "general" in asks or "forecast" in asks else ""] %}
  ¿{{ {"general": "Qué tiempo hace", "warnings": "Hay alertas meteorológicas", "umbrella": "Necesito paraguas",
  "rain": "Está lloviendo" if "present" in asks else will ~ " llover",
  "snow": "Está nevando" if "present" in asks else will ~ " nevar", "thunder": will ~ " haber tormentas",
  "coat": "Necesito abrigo", "temperature": "Qué temperatura hace", "high": "Cuál es la máxima", "low": "Cuál es la mínima",
  "sky": will ~ " hacer sol", "wind": "Cuánto viento hace", "humidity": "Cuánta humedad hay",
  "unsupported": "Qué hay de las horas de luz, el aire o las mareas", "": "Y"}[aspect] }} {{ about }}?
  {% endfor %}
said_not: '{{ name }} no.'
said_retry: Inténtelo de nuevo.
