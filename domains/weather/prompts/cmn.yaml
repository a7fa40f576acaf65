# Written by a language model, and not yet read by a native speaker. The caller is 您.
subject: 天气
contact: 最新预报请咨询当地气象部门。
help: >-
  我可以查询当前天气、未来一周的预报和天气预警。比如您可以问：明天会下雨吗，或者波士顿现在多少度。
  {% if is_sample %}这是示例天气，不是真实预报。{% endif %}
credit: >-
  {% if source == "sample" %}这是示例天气，不是真实预报。{% elif source == "nws" %}以上信息来自美国国家气象局。
  {% else %}以上信息基于挪威气象局的数据。{% endif %}

# Questions
opening:
  - 您想查哪个城市？{{ "查本地天气，请说本地。" if has_home }}
  - 请直接说城市的名字{{ "，或者说本地" if has_home }}。
ask_place:
  - '{% if region %}{{ region }} 的{% else %}请问是{% endif %}哪个城市？'
  - 请说附近一个城市的名字，以及它所在的州或国家。{{ "查本地天气，请说本地。" if has_home }}
ask_date:
  - 您想查哪一天？
  - 请说一个日期，比如明天或星期天。
which:
  - 您说的 {{ name }}，是在 {{ regions | join(item_end ~ "，还是") }}{{ item_end }}？
  - 请只说州名或国名，比如 {{ regions | choices }}。
confirm:
  - '{{ prompt("weather.goal", goal=goal) }}，对吗？'
  - 是 {{ prompt("weather.goal", goal=goal) }} 吗？请说是或不是。
choose: >-
  您说的是 {% for option in options %}{{ "，还是" if not loop.first }}
  {{ prompt("weather.goal", goal={slot: option}) }}{{ item_end }}{% endfor %}？
goal: >-
  {{ goal.region | default("") }} {{ goal.place | default("") }}
  {% if goal.date is mapping %} {{ prompt("meta.day", **goal.date) }}
  {% elif goal.date is defined %}
  {{ {"weekend": "这个周末", "next_weekend": "下个周末", "week": "这一周", "next_week": "下周"}[goal.date] }} {% endif %}
  {% if goal.time is not defined %}
  {% elif goal.time == "now" %} 现在
  {% elif goal.time[0] == "+" %} {{ prompt("meta.minutes", minutes=goal.time | int) }}以后
  {% elif "|" in goal.time %} {{ (goal.time[:5] | clock)[2:] }}
  {% elif ":" in goal.time %} {{ goal.time | clock }}
  {% else %} {{ prompt("weather.part", part=goal.time) }} {% endif %}
also: 还要查 {{ name }} 的天气吗？
try_again: 要我再试一次吗？
anything_else:
  - 还需要查别的吗？
  - 您可以说别的日期或城市，也可以说再见。
what_else: 您想查哪一天，或者哪个城市？

# Answers
general: >-
  {% if row.temperature is not none %}
  {{ prompt("weather.lead", row=row, place=place) }} {{ prompt("weather.reading", row=row) }}
  {% if row.precipitation %}，{{ prompt("weather.precipitation", row=row) }}
  {% elif row.sky %}，{{ prompt("weather.sky_word", row=row) }}{% endif %}。
  {% if row.feels_like is not none %}体感温度{{ prompt("weather.number", n=row.feels_like) }}。{% endif %}
  {% else %}
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if row.precipitation %}{{ prompt("weather.precipitation", row=row) }}，
  {% elif row.sky %}{{ prompt("weather.sky_word", row=row) }}，{% endif %}
  {{ prompt("weather.range", row=row, says_units=not is_brief) }}。
  {% if not is_brief %}
  {% if row.night_precipitation and not row.precipitation %}{{ prompt("weather.at_night", row=row) }}{% endif %}
  {% if (row.wind or 0) >= (20 if row.units == "fahrenheit" else 32) %}
  最大风速{{ prompt("weather.speed", n=row.wind, units=row.units) }}。{% endif %}
  {% endif %}
  {% endif %}
temperature: >-
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if row.temperature is none %}{{ prompt("weather.range", row=row, says_units=not is_brief) }}。
  {% else %}{{ prompt("weather.reading", row=row) }}
  {% if row.feels_like is not none %}，体感温度{{ prompt("weather.number", n=row.feels_like) }}{% endif %}。{% endif %}
high: >-
  {% if row.high is none %}{{ prompt("weather.temperature", row=row, place=place, is_brief=false) }}{% else %}
  {{ prompt("weather.lead", row=row, place=place) }}最高气温{{ prompt("weather.degrees", n=row.high, units=row.units) }}。
  {% endif %}
low: >-
  {% if row.low is none %}{{ prompt("weather.temperature", row=row, place=place, is_brief=false) }}{% else %}
  {{ prompt("weather.lead", row=row, place=place) }}{{ "夜间" if row.part == "day" }}最低气温
  {{ prompt("weather.degrees", n=row.low, units=row.units) }}。{% endif %}
coat: >-
  {% set n = [row.feels_like, row.temperature, row.high, row.low] | reject("none") | first %}
  {% set celsius = (n - 32) / 1.8 if row.units == "fahrenheit" else n %}
  {% if is_first %}
  {% if celsius < 7 %}建议您穿厚外套。{% elif celsius < 18 %}穿件薄外套就可以了。{% else %}应该不用穿外套。{% endif %}
  {% endif %}{{ prompt("weather.general", row=row, place=place, is_brief=false) }}
sky: >-
  {{ prompt("weather.lead", row=row, place=place) }}
  {% if row.sky %}{{ "预计" if row.part != "now" }}{{ prompt("weather.sky_word", row=row) }}
  {% if row.precipitation %}，{{ prompt("weather.precipitation", row=row) }}{% endif %}。
  {% elif row.precipitation %}{{ prompt("weather.precipitation", row=row) }}。{% else %}没有云量的数据。{% endif %}
falling: >-
  {% set is_wet = row.precipitation in kinds %} {% set is_wet_later = row.night_precipitation in kinds %}
  {% set verb = {"snow": "下雪", "thunder": "打雷"}.get(asked, "下雨") %}
  {% if asked == "umbrella" and is_first %}
  {% if is_wet %}{{ "要带伞。" if row.is_likely else "可能用得上。" }}
  {% elif is_wet_later %}白天不用带。{% else %}应该不用带。{% endif %}{% endif %}
  {{ prompt("weather.lead", row=row, place=place, is_brief=is_brief) }}
  {% if is_wet %}{{ prompt("weather.precipitation", row=row) }}
  {% if row.stops %}，{{ row.stops | clock }}左右停{% endif %}。
  {% else %}{{ "白天" if is_wet_later }}{{ "没有" if row.part == "now" else "预计不会" }}{{ verb }}
  {% if row.precipitation %}，不过{{ prompt("weather.precipitation", row=row) }}{% endif %}。
  {% if is_wet_later %}{{ prompt("weather.at_night", row=row) }}{% endif %}{% endif %}
  {% if is_wet and (row.amount or 0) >= (0.1 if row.units == "fahrenheit" else 3)
  and row.precipitation in ("rain", "thunder") %}
  总雨量约{{ row.amount }}{{ "英寸" if row.units == "fahrenheit" else "毫米" }}。{% endif %}
wind: >-
  {% set names = {"N": "北", "NE": "东北", "E": "东", "SE": "东南", "S": "南", "SW": "西南", "W": "西", "NW": "西北"} %}
  {{ prompt("weather.lead", row=row, place=place) }}
  {% if row.wind is none %}没有风力的数据。{% elif row.wind < 2 %}基本没有风。
  {% else %}{{ "预计" if row.part != "now" }}{% if row.wind_from %}刮{{ names[row.wind_from] }}风，{% endif %}
  {{ "最大" if row.temperature is none }}风速{{ prompt("weather.speed", n=row.wind, units=row.units) }}
  {% if row.gusts and row.gusts > row.wind %}，阵风{{ prompt("weather.speed", n=row.gusts, units=row.units) }}{% endif %}。
  {% endif %}
humidity: >-
  {% if place %}{{ prompt("weather.lead", row=row, place=place) }}{% endif %}
  {% if row.humidity is none %}没有湿度的数据。
  {% else %}湿度{{ "是" if row.part == "now" else "大约是" }}百分之{{ row.humidity }}。{% endif %}
days_range: >-
  {{ prompt("weather.days_lead", place=place, first=first, last=last) }}
  {{ {"high": "最高气温", "low": "最低气温", "wind": "风速", "humidity": "湿度"}[of] }}在
  {% for n in [least, most] | unique %}{{ "到" if not loop.first }}
  {% if of == "wind" %}{{ prompt("weather.speed", n=n, units=units) if loop.first else n ~ ("英里" if units == "fahrenheit" else "公里") }}
  {% elif of == "humidity" %}百分之{{ n }}
  {% else %}{{ prompt("weather.degrees", n=n, units=units if loop.first else "") }}{% endif %}
  {% endfor %}{{ "左右" if least == most else "之间" }}。
wet_days: >-
  {% set days, kinds = [], [] %}
  {% for each in wet %} {% set _ = days.append(prompt("meta.day", date=each.date, days=each.days)) %}
  {% set _ = kinds.append(prompt("weather.kind", kind=each.kind)) %} {% endfor %}
  {% if leads %}{{ prompt("weather.days_lead", place=place, first=first, last=last) }}{% endif %}
  {% if wet %}其中{% if count > wet | length %}有{{ count }}天可能有{{ kinds | unique | one_of }}，最早是{{ days[0] }}
  {% else %}{{ days | all_of }}可能有{{ kinds | unique | one_of }}{% endif %}。
  {% elif leads %}预计不会{{ {"snow": "下雪", "thunder": "打雷"}.get(asked, "下雨") }}。{% else %}预计没有雨雪。{% endif %}
warnings: >-
  {% if not warnings %}{{ prompt("weather.place", **place) }} 目前没有天气预警。{% endif %}
  {% for each in warnings %}
  {% if not loop.first %}另外还有{% elif place %}{{ prompt("weather.place", **place) }} 有{% else %}请注意，有{% endif %}
  {{ prompt("weather.warning_name", name=each.name) }}
  {% if each.starts %}，从{{ prompt("weather.moment", **each.starts) }}开始{% endif %}
  {% if each.ends %}，持续到{{ prompt("weather.moment", **each.ends) }}{% elif not each.starts %}，正在生效{% endif %}。
  {% endfor %}
  {% if more %}此外还有{{ "两" if more == 2 else more }}条预警。{% endif %}

# When there is less to tell
old: >-
  我这里最新的信息是
  {% if minutes >= 2880 %}{{ "两" if minutes // 1440 == 2 else minutes // 1440 }}天
  {% else %}{{ prompt("meta.minutes", minutes=minutes // 60 * 60 if minutes >= 120 else minutes) }}{% endif %}以前的。
no_forecast: >-
  {% if trouble == "slow" %}我还在等 {{ prompt("weather.place", **place) }} 的预报。
  {% elif trouble == "rate_limited" %}气象服务现在太忙，请过一分钟再问。
  {% elif trouble %}暂时查不到 {{ prompt("weather.place", **place) }} 的预报，请稍后再试。
  {% else %}我没有 {{ prompt("weather.place", **place) }} 那个时间的预报。{% endif %}
warnings_unknown: 暂时查不到 {{ prompt("weather.place", **place) }} 的预警信息，所以不排除有预警。
no_warning_service: 我收不到 {{ prompt("weather.place", **place) }} 的预警信息，请咨询当地气象部门。
not_covered: 我只有美国的天气，查不到 {{ prompt("weather.place", **place) }} 的。
too_far: '{{ prompt("weather.place", **place) }} 的预报只到{{ last.date | calendar }}。'
no_further: 再往后就没有预报了。
past: 我没有过去的天气记录，只有预报。
unsupported: 这个我查不到。我可以查气温、雨雪和风力。
# What was heard is in pinyin by now, which is no use to say back.
unknown_place: 我查不到这个地方。
not_in_region: 我在 {{ region }} 找不到 {{ name }}。
unknown_date: '{{ "没有这个日期。" if words else "我不知道那是哪一天。" }}'

# Parts
place: >-
  {% if region and region not in name %}{{ region }}{{ "州" if region in ("纽约", "华盛顿") }}{% endif %} {{ name }}
part: '{{ {"morning": "上午", "afternoon": "下午", "evening": "晚上", "night": "夜间"}[part] }}'
lead: >-
  {% set day = prompt("meta.day", **row) %}
  {% if place %}{{ prompt("weather.place", **place) }}{% endif %}
  {% if row.part == "now" %}现在
  {% elif row.part == "day" %}{{ "今天接下来" if is_brief | default(false) else day }}
  {% elif ":" in row.part %}{{ day }}{{ row.part | clock }}
  {% else %}{{ day }}{{ prompt("weather.part", part=row.part) }}{% endif %}
days_lead: >-
  {{ prompt("weather.place", **place) }}
  从{{ first.date | calendar("weekday") if first.days else "今天" }}到{{ last.date | calendar("weekday") }}，
moment: '{{ prompt("meta.day", date=date, days=days) }}{{ "零点" if clock.endswith("T00:00") else clock | clock }}'
reading: '{{ "预计" if row.part != "now" }}气温{{ prompt("weather.degrees", n=row.temperature, units=row.units) }}'
range: >-
  {% set units = row.units if says_units else "" %}
  {% if row.high is none %}最低气温{{ prompt("weather.degrees", n=row.low, units=units) }}
  {% elif row.low is none %}最高气温{{ prompt("weather.degrees", n=row.high, units=units) }}
  {% elif row.part == "day" %}最高气温{{ prompt("weather.degrees", n=row.high, units=units) }}
  {% if says_units %}，夜间最低{{ prompt("weather.number", n=row.low) }}{% endif %}
  {% elif row.high - row.low < 3 %}气温在{{ prompt("weather.degrees", n=row.high, units=units) }}左右
  {% else %}气温在{{ prompt("weather.degrees", n=row.low, units=units) }}到{{ prompt("weather.number", n=row.high) }}之间
  {% endif %}
precipitation: >-
  {% set kind = prompt("weather.kind", kind=row.precipitation) %}
  {% if row.observed %}正在下{{ kind }}
  {% elif row.chance %}有{{ prompt("weather.chance", chance=row.chance) }}下{{ kind }}
  {% else %}{{ "很" if row.is_likely }}可能有{{ kind }}{% endif %}
  {% if row.starts %}，{{ row.starts | clock }}左右开始{% endif %}
at_night: >-
  夜间有{{ prompt("weather.chance", chance=row.night_chance) if row.night_chance else "可能" }}
  下{{ prompt("weather.kind", kind=row.night_precipitation) }}。
chance: 百分之{{ chance }}的概率
kind: '{{ {"rain": "雨", "snow": "雪", "thunder": "雷雨", "sleet": "雨夹雪", "freezing_rain": "冻雨"}[kind] }}'
sky_word: >-
  {{ {"clear": "天气晴朗", "mostly_clear": "大致晴朗", "partly_cloudy": "晴间多云", "mostly_cloudy": "多云", "cloudy": "是阴天",
  "fog": "有雾"}[row.sky] }}
number: '{{ "零下" if n < 0 }}{{ "两" if n | abs == 2 else n | abs }}度'
# The scale is always named, since a caller from abroad expects Celsius.
degrees: '{{ {"fahrenheit": "华氏", "celsius": "摄氏"}.get(units, "") }}{{ prompt("weather.number", n=n) }}'
speed: 每小时{{ "两" if n == 2 else n }}{{ "英里" if units == "fahrenheit" else "公里" }}
# The NWS names a hazard and then a level.
warning_name: >-
  {% set hazard, _, level = name.lower().rpartition(" ") %}
  {% set levels = {"warning": "警报", "watch": "预警", "advisory": "提示", "statement": "通告", "outlook": "展望",
  "emergency": "紧急警报"} %}
  {% set hazards = {
  "air quality": "空气质量", "air stagnation": "空气停滞", "ashfall": "火山灰", "avalanche": "雪崩",
  "beach hazards": "海滩危险", "blizzard": "暴风雪", "blowing dust": "扬尘", "brisk wind": "强风",
  "child abduction": "儿童绑架", "civil danger": "公共危险", "coastal flood": "沿海洪水",
  "cold weather": "低温", "dense fog": "浓雾", "dense smoke": "浓烟", "dust": "沙尘", "dust storm": "沙尘暴",
  "earthquake": "地震", "evacuation": "撤离", "excessive heat": "酷热", "extreme cold": "严寒",
  "extreme fire": "极高火险", "extreme heat": "极端高温", "extreme wind": "极端大风", "fire": "火灾",
  "fire weather": "火险天气", "flash flood": "突发洪水", "flood": "洪水", "freeze": "冰冻",
  "freezing fog": "冻雾", "freezing spray": "冻沫", "frost": "霜冻", "gale": "海上大风",
  "hard freeze": "严重冰冻", "hazardous materials": "危险物质", "hazardous seas": "危险海况",
  "hazardous weather": "危险天气", "heat": "高温", "high surf": "大浪", "high wind": "强风",
  "hurricane": "飓风", "hurricane force wind": "飓风级大风", "hydrologic": "水情", "ice storm": "冰暴",
  "lake effect snow": "湖效应降雪", "lake wind": "湖区大风", "lakeshore flood": "湖岸洪水",
  "marine weather": "海洋天气", "red flag": "高火险", "rip current": "离岸流", "severe thunderstorm": "强雷暴",
  "severe weather": "恶劣天气", "shelter in place": "就地避难", "small craft": "小型船只",
  "snow squall": "雪飑", "special marine": "海上特别", "special weather": "特别天气", "storm": "风暴",
  "storm surge": "风暴潮", "tornado": "龙卷风", "tropical cyclone local": "热带气旋",
  "tropical storm": "热带风暴", "tsunami": "海啸", "typhoon": "台风", "volcano": "火山", "wind": "大风",
  "wind chill": "风寒", "winter storm": "冬季风暴", "winter weather": "冬季天气",
  } %}
  {% if hazard in hazards %}{{ hazards[hazard] }}{{ levels.get(level, "警示") }}
  {% else %}一条官方{{ levels.get(level, "警示") }}，具体类型我无法用中文说明{% endif %}

# What the caller meant, said back
said: >-
  {% set about %}
  {% if places or region %}{{ region or "" }} {{ places | all_of }}
  {% elif "here" in asks %}这里{% elif "elsewhere" in asks %}别的城市
  {% elif "namesake" in asks %}另一个{% elif "there" in asks %}那边{% endif %}
  {% for date in dates %}{{ "和" if not loop.first }}{{ prompt("weather.goal", goal={"date": date}) }}{% endfor %}
  {{ "一个不存在的日期" if bad_date }}{{ "后一天" if "next_day" in asks }}{{ "前一天" if "previous_day" in asks }}
  {{ prompt("weather.goal", goal={"time": time}) if time }}{{ "我到的时候" if "arrival" in asks }}
  {{ "用摄氏度" if "celsius" in asks }}{{ "用华氏度" if "fahrenheit" in asks }}
  {% endset %}
  {% set will = "什么时候会%s" if "onset" in asks else "会%s吗" %}
  {{ about }}
  {% for aspect in aspects[:2] or ["general" if "general" in asks or "forecast" in asks else ""] %}
  {{ {"general": "天气怎么样", "warnings": "有天气预警吗", "umbrella": "需要带伞吗",
  "rain": "在下雨吗" if "present" in asks else will % "下雨", "snow": "在下雪吗" if "present" in asks else will % "下雪",
  "thunder": will % "打雷", "coat": "需要穿外套吗", "temperature": "气温是多少", "high": "最高气温是多少",
  "low": "最低气温是多少", "sky": will % "出太阳", "wind": "风大吗", "humidity": "湿度是多少",
  "unsupported": "日出日落、空气或潮汐的情况怎么样", "": "呢"}[aspect] }}？
  {% endfor %}
said_not: 不是 {{ name }}。
said_retry: 再试一次。
