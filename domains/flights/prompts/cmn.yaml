# Written by a language model, and not yet read by a native speaker. The caller is 您.
subject: 航班
sample: 这些航班只是示例，时间和票价都是虚构的。
expired_notice: 请注意，我的航班时刻表已经过期。
contact: 航班问题请致电航空公司。
help: >-
  我可以查航班和票价。请说从哪里到哪里，也可以加上日期、时间或航空公司。
  然后可以问最便宜的、回程，或者票价。您还可以说：预订，或查询我的预订。

# Questions
opening:
  - 请问您想飞哪里？
  - 比如，您可以说：明天上午从{{ example_origin }}到{{ example_destination }}的航班。
  - 请告诉我您从哪个城市出发。
ask_origin:
  - 您从哪里出发？
  - 您从哪个城市或机场出发？
  - 请只说城市名，比如{{ example_origin }}。
ask_destination:
  - 您要飞往哪里？
  - 您要去哪个城市或机场？
  - 请只说城市名，比如{{ example_destination }}。
ask_place:
  - 您问的是哪个城市或机场？
  - 请只说城市名，比如{{ example_destination }}。
ask_name_again:
  - 您能再说一遍，或者换一个吗？
  - 请换一个名称，或者说重新开始。
ask_date:
  - 您想哪天出发？
  - 请说一个日期，比如明天或星期一。
ask_return_date:
  - 您哪天回来？
  - 请说回程的日期，比如星期五。
ask_depart:
  - >-
    您想{% for part in parts %}{{ "" if loop.first else "还是" if loop.last else "、" }}{{ prompt("flights.word", word=part) }}{% endfor %}出发？
  - 请说一个时间，或者说：都念一下。
ask_airline:
  - >-
    {% if has_others %}大部分是{{ names | all_of }}的。您想坐哪家航空公司？
    {% else %}您想坐{{ names[:-1] | join("、") }}{{ "还是" if names[1:] }}{{ names[-1] }}？{% endif %}
  - 请说一家航空公司，比如{{ names[0] }}，或者说都可以。
offer_nonstop:
  - 其中{{ prompt("flights.number", n=count) }}班是直飞。只看直飞的吗？
  - 您只要直飞的吗？请说是或不是。
offer_more:
  - '{{ "还有一班，要听吗？" if count == 1 else "还要听其他航班吗？" }}'
  - 要听更多，请说是。也可以选一班，比如第一个。
offer_other_airlines:
  - 要查其他航空公司吗？
  - 要查所有航空公司吗？请说是或不是。
offer_relaxed:
  - 如果{{ prompt("flights.looser", slots=slots) }}，有{{ prompt("flights.number", n=count) }}班。您要听吗？
  - 要放宽条件再查吗？请说是或不是。
confirm:
  - '{{ prompt("flights.goal", goal=goal.values() | list) }}，对吗？'
  - 是{{ prompt("flights.goal", goal=goal.values() | list) }}吗？请说是或不是。
check_heard:
  - 我只听清了一部分：{{ prompt("flights.of", goal=goal) }}航班。就这些条件，对吗？
  - 就按这些查吗？请说是或不是。
ask_the_rest:
  - 请把我漏掉的部分再说一遍。
  - 请只说漏掉的部分，比如日期、时间或航空公司。
choose:
  - >-
    您说的是{% for option in options %}{{ "，还是" if not loop.first }}{{ prompt("flights.constraint", **option) }}{{ item_end }}{% endfor %}？
  - '{{ prompt("flights.choose", slot=slot, options=options) }}您可以说第一个、第二个，或者都不是。'
follow_up:
  - ""
  - 您可以问票价、回程，或者别的行程。
  - 请说别的行程，或者说再见。
another_trip:
  - 还要查别的行程吗？
  - 请说另外两个城市，或者说再见。

# Pieces
# The turn manager's codes, and the data's words for cabins, meals and transport.
word: >-
  {{ {"morning": "上午", "early morning": "清晨", "mid morning": "上午八点到十点", "late morning": "上午十点以后",
  "midday": "中午前后", "afternoon": "下午", "early afternoon": "下午早些时候", "mid afternoon": "下午两点到四点",
  "late afternoon": "下午晚些时候", "evening": "晚上", "early evening": "傍晚", "late evening": "晚上八点以后",
  "night": "夜间", "late night": "深夜", "pm": "中午以后", "daytime": "白天", "early": "一早",
  "late": "较晚时段", "overnight": "夜航隔天到达", "daily": "每天", "weekdays": "每个工作日",
  "Monday": "周一", "Tuesday": "周二", "Wednesday": "周三", "Thursday": "周四", "Friday": "周五", "Saturday": "周六", "Sunday": "周日",
  "first": "头等舱", "business": "商务舱", "coach": "经济舱", "economy": "经济舱", "premium economy": "超级经济舱",
  "thrift": "特惠经济舱", "standard": "标准舱", "shuttle": "空中快线", "one way": "单程", "round trip": "往返",
  "meal": "餐食", "breakfast": "早餐", "lunch": "午餐", "dinner": "晚餐", "snack": "点心",
  "jet": "喷气式飞机", "turboprop": "螺旋桨飞机", "taxi": "出租车", "limousine": "专车", "rental car": "租车",
  "air taxi operation": "空中出租车", "rapid transit": "轨道交通",
  "cheapest": "最便宜", "dearest": "最贵", "earliest": "最早", "latest": "最晚", "earliest arrival": "最早到达",
  "latest arrival": "最晚到达", "shortest": "用时最短", "longest": "用时最长", "smallest": "机型最小", "largest": "机型最大",
  "fewest stops": "经停最少", "most stops": "经停最多", "closest": "最近",
  "<": "少于", "<=": "最多", ">": "超过", ">=": "至少", "=": ""}.get(word, word) }}
any_of: >-
  {% set names = [] %}{% for word in words %}{% set _ = names.append(prompt("flights.word", word=word)) %}{% endfor %}
  {{ names | unique | one_of }}
each_of: >-
  {% set names = [] %}{% for word in words %}{% set _ = names.append(prompt("flights.word", word=word)) %}{% endfor %}
  {{ names | unique | all_of }}
class_name: >-
  {% set cabins = ["first", "business", "thrift", "coach", "economy", "standard", "shuttle"] | select("in", name) | list %}
  {% if cabins %}{{ "夜间" if "night" in name }}{{ "特价" if "deep" in name else "折扣" if "discount" in name
  }}{{ "豪华" if "premium" in name }}{{ prompt("flights.word", word=cabins[0]) }}{% else %}{{ name }}{% endif %}
number: '{{ {1: "一", 2: "两"}.get(n, n) }}'
looser: >-
  {% set looser = {
  "meal": "餐食", "aircraft": "机型", "propulsion": "机型", "fare_code": "票价代码", "refundable": "票价规则",
  "depart": "出发时间", "arrive": "到达时间", "stops": "经停次数", "via": "中转地", "price": "价格", "cabin": "舱位",
  "trip": "单程往返", "flight_number": "航班号", "airline": "航空公司", "date": "日期", "arrive_date": "日期", "rank": "价格"} %}
  {% set ways = looser.items() | selectattr(0, "in", slots) | map("last") | unique | list %}
  {{ "不限" ~ ways | all_of if ways | length < 3 else "只看这条航线" }}
# The day and time come before the route, and the rest after it.
goal: >-
  {% set lead = ("date", "depart", "origin", "destination") %}
  {% set parts = [] %}
  {% set start %}{% for slot in lead %}{% for each in goal if each.slot == slot %}{{ prompt("flights.constraint", **each)
  }}{% endfor %}{% endfor %}{% endset %}
  {% set slots = goal | map(attribute="slot") | list %}
  {% set _ = parts.append(start ~ ("出发" if "origin" in slots and "destination" not in slots else "")) if start %}
  {% for each in goal if each.slot not in lead %}{% set _ = parts.append(prompt("flights.constraint", **each)) %}{% endfor %}
  {{ parts | join("、") }}
of: '{{ prompt("flights.goal", goal=goal) ~ "的" if goal }}'
constraint: >-
  {% set first = options[0] if options else none %}
  {% set name = slot | replace("return_", "") %}
  {% if not options %}{{ {"depart": "时间不限", "arrive": "时间不限", "date": "日期不限", "cabin": "舱位不限",
  "airline": "航空公司不限", "stops": "经停不限", "price": "价格不限", "origin": "从任何城市", "destination": "到任何城市"}.get(name, "不限") }}
  {% elif name == "origin" %}从{{ options | one_of }}
  {% elif name == "destination" %}到{{ options | one_of }}
  {% elif name == "via" %}{{ "不" if negated }}经{{ options | one_of }}中转
  {% elif name == "airline" %}{{ options | all_of ~ "以外" if negated else options | one_of }}
  {% elif name == "flight_number" %}航班号为{{ first }}
  {% elif name in ("date", "arrive_date") %}
  {% for day in options %}{{ "或" if not loop.first }}{{ prompt("flights.word", word=day) if day is string else prompt("meta.day", **day)
  }}{% endfor %}{{ "到达" if name == "arrive_date" }}
  {% elif name in ("depart", "arrive") %}
  {% for terms in options %}{{ "或" if not loop.first }}{% for term in terms %}{{ prompt("flights.time_of_day", term=term)
  }}{% endfor %}{% endfor %}{{ "到达" if name == "arrive" }}
  {% elif name == "stops" and first is string %}{{ "不用转机" if first == "direct" else "需要转机" }}
  {% elif name == "stops" and first == {"relation": "=", "number": 0} %}直飞
  {% elif name == "stops" %}经停{{ prompt("flights.word", word=first.relation) }}{{ prompt("flights.number", n=first.number) }}次
  {% elif name == "price" and first is string %}有票价
  {% elif name == "price" %}票价{{ {"<": "低于", "<=": "不超过", ">": "高于", ">=": "不低于"}.get(first.relation, "") }}{{ first.number }}美元
  {% elif name == "meal" %}提供{{ prompt("flights.any_of", words=options) }}
  {% elif name in ("aircraft", "propulsion") %}机型为{{ prompt("flights.plane", name=prompt("flights.word", word=first)) }}
  {% elif name == "fare_code" %}票价代码为 {{ options | map("join", " ") | one_of }}
  {% elif name == "refundable" %}票价无限制
  {% elif name == "passengers" %}{{ prompt("flights.party", passengers=first | int) }}
  {% else %}{{ prompt("flights.any_of", words=options) }}{% endif %}
  {{ "返回" if name != slot }}
plane: '{{ name | replace("Boeing ", "波音") | replace("Airbus ", "空客") | replace("Embraer ", "巴航工业") | replace("Bombardier ", "庞巴迪") }}'
time_of_day: >-
  {% if term | length == 3 %}{{ term[1] | clock }}到{{ term[2] | clock }}之间
  {% elif term | length == 2 %}{{ "半夜12点" if term[1] == "00:00" else term[1] | clock
  }}{{ {"at": "", "around": "左右", "after": "以后", "since": "及以后", "before": "以前", "by": "及以前"}[term[0]] }}
  {% else %}{{ prompt("flights.word", word=term[0]) }}{% endif %}
there_are: '{{ "有" ~ prompt("flights.number", n=count) ~ "个" if count else "没有" }}{{ thing }}'
there_are_flights: >-
  {% set nonstop = goal | selectattr("options", "==", [{"relation": "=", "number": 0}]) | list %}
  {% set flights = prompt("flights.of", goal=goal | reject("in", nonstop) | list) ~ ("直飞" if nonstop else "") ~ "航班" %}
  {% if count %}{{ flights }}有{{ prompt("flights.number", n=count) }}班。{% else %}没有{{ flights }}。{% endif %}
money: '{{ dollars | int if dollars == dollars | int else "{:.2f}".format(dollars) }}美元'
name: >-
  {% if flight.number %}{{ flight.carriers[0] }} {{ flight.number }}航班
  {% else %}{{ flight.departs | clock }}的{{ flight.carriers | all_of }}航班{% endif %}
scope: >-
  {% if flight %}{{ prompt("flights.name", flight=flight) }}{{ prompt("flights.goal", goal=goal) }}
  {% else %}{{ prompt("flights.of", goal=goal) }}航班{% endif %}
some_of: ，{{ "包括" if count > names | length else "是" }}{{ names | all_of }}。
spelled: '{{ code | replace("/", "") | join(" ") }}'

# Flights
heard: 好的，{{ prompt("flights.goal", goal=goal) }}。
found: >-
  {% set trip = prompt("flights.of", goal=goal) %}
  {% if rank in ("cheapest", "dearest") %}
  {{ trip }}最{{ "低" if rank == "cheapest" else "高" }}票价是{{ prompt("flights.money", dollars=first.fare) }}
  {% if count > 1 %}，有{{ prompt("flights.number", n=count) }}班{% endif %}。
  {% elif rank and count == 1 %}{{ prompt("flights.best_fit", rank=rank, goal=goal) }}
  {% elif rank %}{{ trip }}航班中，{{ prompt("flights.word", word=rank) }}的有{{ prompt("flights.number", n=count) }}班。
  {% else %}{{ prompt("flights.there_are_flights", count=count, goal=goal) }}{% endif %}
spread: 起飞时间从{{ first | clock }}到{{ last | clock }}。
flight: >-
  {% if flight.number %}{{ flight.carriers[0] }} {{ flight.number }}航班{% else %}{{ flight.carriers | all_of }}的转机航班{% endif %}，
  {{ flight.departs | clock }}{{ "从" ~ flight.origin if flight.origin }}起飞
  {% if in_full or flight.destination %}，{{ "第二天" if flight.arrival_days_later == 1 }}{{ flight.arrives | clock }}到达{{ flight.destination }}{% endif %}
  {% if with_stops and not flight.stops %}，直飞
  {% elif with_stops and (in_full or flight.number or flight.stops > 1) %}，中途停{{ prompt("flights.number", n=flight.stops) }}次{% endif %}
  {% if with_fare and flight.fare %}，{{ prompt("flights.money", dollars=flight.fare) }}起{% endif %}。
way_back: >-
  {% if count %}{{ prompt("flights.of", goal=goal) }}回程航班有{{ prompt("flights.number", n=count) }}班。
  {% else %}没有{{ prompt("flights.of", goal=goal) }}回程航班。{% endif %}
no_more: 就这些航班了。
no_such_one: '{% if count %}我只念了{{ prompt("flights.number", n=count) }}班。{% else %}我还没有念到那么多航班。{% endif %}'
none: '{{ prompt("flights.there_are_flights", count=0, goal=goal) }}'

# About flights
fares: >-
  {% set scope = prompt("flights.scope", **about) %}
  {% if not count %}我没有{{ scope }}的票价。
  {% else %}
  {% set way = "" if trip else "每程" if lowest.needs_round_trip else "单程" %}
  {% set price = prompt("flights.money", dollars=prices[0]) %}
  {{ scope }}，
  {% if rank in ("cheapest", "dearest") %}{{ way }}最{{ "低" if rank == "cheapest" else "高" }}票价是{{ price }}
  {% elif prices[0] == prices[1] %}{{ way }}票价是{{ price }}
  {% else %}{{ way }}票价{{ price }}起{% endif %}
  {% if airline %}，是{{ airline }}的{% endif %}
  {% if lowest.needs_round_trip and not trip %}，需要买往返票{% endif %}。
  {% if passengers > 1 %}{{ prompt("flights.party", passengers=passengers) }}一共{{ prompt("flights.money", dollars=prices[0] * passengers) }}。{% endif %}
  {% if prices[0] != prices[1] %}{{ prompt("flights.number", n=count) }}种票价中，最高的是{{ prompt("flights.money", dollars=prices[1]) }}。{% endif %}
  {% endif %}
average_fare: >-
  我没有在售的票价，不过{{ fare.year }}年{{ prompt("flights.of", goal=goal) }}单程平均票价是{{ prompt("flights.money", dollars=fare.average_fare | round) }}。
no_fares: 我的时刻表里没有票价和舱位信息。
no_meals: 我的时刻表没有注明哪些航班供餐。
airlines: >-
  {% set trip = prompt("flights.of", goal=about.goal) %}
  {% if not count %}{{ trip }}航班，没有一家航空公司飞全程。
  {% elif about.flight %}是{{ names | all_of }}的。
  {% elif rank %}{{ trip }}航班中，{{ prompt("flights.word", word=rank) }}的是{{ names | all_of }}的。
  {% elif count <= 3 %}{{ names | all_of }}有{{ trip }}航班。
  {% else %}{{ count }}家航空公司有{{ trip }}航班，包括{{ names | all_of }}。{% endif %}
tally: >-
  {% for each in leaders %}
  {% if loop.first %}{{ prompt("flights.scope", **about) }}，{{ each.name }}最多，有{{ prompt("flights.number", n=each.flights) }}班。
  {% else %}{{ each.name }}有{{ prompt("flights.number", n=each.flights) }}班。{% endif %}
  {% else %}{{ prompt("flights.scope", **about) }}，没有一家航空公司飞全程。{% endfor %}
aircraft: >-
  {% set trip = prompt("flights.of", goal=about.goal | rejectattr("slot", "in", ("aircraft", "propulsion")) | list) %}
  {% if not count %}我不知道{{ prompt("flights.scope", **about) }}用什么机型。
  {% elif about.flight %}{{ prompt("flights.name", flight=about.flight) }}的机型是{{ prompt("flights.plane", name=names | all_of) }}。
  {% elif kinds > 3 %}{{ trip }}航班有{{ kinds }}种机型，包括{{ prompt("flights.plane", name=names | all_of) }}。
  {% else %}{{ trip }}机型是{{ prompt("flights.plane", name=names | one_of) }}。{% endif %}
  {% if seats %}有{{ seats[0] if seats[0] == seats[1] else seats[0] ~ "到" ~ seats[1] }}个座位。{% endif %}
meals: >-
  {{ prompt("flights.scope", **about) }}{% if not count %}不提供餐食。
  {% else %}提供{{ prompt("flights.any_of", words=names) }}{% if only_in %}，仅限{{ prompt("flights.word", word=only_in) }}{% endif %}。{% endif %}
classes: >-
  {% set said = [] %}
  {% for name in names %}{% set _ = said.append(prompt("flights.class_name", name=name)) %}{% endfor %}
  {% set thing = "舱位" if things == "classes" else "票价代码" %}
  {% if not count %}我没有{{ prompt("flights.scope", **about) }}的{{ thing }}信息。
  {% else %}{{ prompt("flights.scope", **about) }}有{{ prompt("flights.number", n=count) }}种{{ thing
  }}{{ prompt("flights.some_of", count=count, names=said | unique | list) }}{% endif %}
restrictions: >-
  {{ prompt("flights.scope", **about) }}，{% if not count %}票价没有限制。
  {% else %}{{ "部分票价" if has_free_fare else "所有票价都" }}有限制。
  {{ "规定是" if count == 1 else "共有" ~ prompt("flights.number", n=count) ~ "条规定，其中一条是" }}{{ prompt("flights.rule", row=first) }}。{% endif %}
  退票请咨询航空公司。
rule: >-
  {% set terms = [] %}
  {% set _ = terms.append("提前" ~ row.advance_purchase_days ~ "天购票") if row.advance_purchase_days %}
  {% set _ = terms.append("在当地过周六一晚") if row.needs_saturday_stay == "yes" %}
  {% set _ = terms.append("中途不得停留") if row.allows_stopovers == "no" %}
  {{ terms | join("，") if terms else "符合航空公司的条件" }}
times: >-
  {{ prompt("flights.flight", flight=flight, in_full=true, with_stops=false, with_fare=false) }}
duration: '{{ prompt("flights.name", flight=flight) }}全程{{ prompt("meta.minutes", minutes=flight.minutes) }}。'
duration_of_many: >-
  {{ prompt("flights.scope", **about) }}，全程{% if shortest != longest %}{{ prompt("meta.minutes", minutes=shortest) }}到{% endif
  %}{{ prompt("meta.minutes", minutes=longest) }}。
stops: >-
  {{ prompt("flights.name", flight=flight) }}{% if not flight.stops %}是直飞的。
  {% else %}{{ "经停" ~ cities | all_of if cities else "中途停" ~ prompt("flights.number", n=flight.stops) ~ "次" }}，
  {{ "需要" if flight.connections else "不用" }}换飞机。{% endif %}
stops_of_many: >-
  {{ prompt("flights.scope", **about) }}共{{ count }}班，
  {{ "其中" ~ prompt("flights.number", n=nonstops) ~ "班是直飞" if nonstops else "都不是直飞" }}。
on_days: '{{ "每天" if days | length == 7 else "每" ~ prompt("flights.each_of", words=days) }}'
days: '{{ prompt("flights.name", flight=flight) }}{{ prompt("flights.on_days", days=days) }}都有。'
days_of_many: '{{ prompt("flights.scope", **about) }}{{ prompt("flights.on_days", days=days) }}都有。'

# Asides
ground: >-
  {% set ways = [] %}
  {% for kind in kinds %}{% set _ = ways.append(prompt("flights.word", word=kind.name)
  ~ (prompt("flights.money", dollars=kind.fare) if with_fares and kind.fare else "")) %}{% endfor %}
  {% if not count %}我没有{{ place }}的{{ prompt("flights.any_of", words=wanted) if wanted else "地面交通" }}信息。
  {% else %}{{ place }}的地面交通有{{ ways | all_of }}{{ "等" if others }}。
  {% if with_fares and not kinds[0].fare %}我没有价格信息。{% endif %}{% endif %}
distance: >-
  {% for way in ways %}{{ way.airport }}离{{ way.city }}市中心{{ "{:g}".format(way.miles) }}英里
  {% if way.minutes %}，大约{{ prompt("meta.minutes", minutes=way.minutes) }}{% endif %}。
  {% else %}我没有{{ place }}的距离信息。{% endfor %}
airports: >-
  {% if how == "closest" %}离{{ place }}市中心最近的是{{ names[0] }}。
  {% elif count == 1 %}是{{ names[0] }}。
  {% elif not count %}没有{{ prompt("flights.of", goal=goal) }}航班。
  {% else %}{{ place }}有{{ prompt("flights.number", n=count) }}个机场{{ "有" ~ prompt("flights.of", goal=goal) ~ "航班" if goal
  }}{{ prompt("flights.some_of", count=count, names=names) }}{% endif %}
airports_of_flight: 从{{ origin }}起飞，在{{ destination }}降落。
cities: >-
  {% if not count %}没有{{ prompt("flights.of", goal=goal) }}航班。
  {% elif place %}{{ place }}{{ "在我的时刻表里" if names == [place] else "服务" ~ names | all_of }}。
  {% else %}{{ prompt("flights.of", goal=goal) }}航班连接{{ prompt("flights.number", n=count) }}个城市{{
  prompt("flights.some_of", count=count, names=names) }}{% endif %}
unknown_code: 我查不到代码 {{ prompt("flights.spelled", code=code) }}。
code: '{{ prompt("flights.spelled", code=code) }} 代表{{ prompt("flights.plane", name=meaning) | replace(", ", "，") }}。'
code_fare: 票价代码 {{ prompt("flights.spelled", code=code) }} 是{{ prompt("flights.class_name", name=meaning) }}。
code_restriction: 限制代码 {{ prompt("flights.spelled", code=code) }} 要求{{ prompt("flights.rule", row=row) }}。
code_meal: >-
  餐食代码 {{ prompt("flights.spelled", code=code) }} 表示{% for compartment, served in meals | groupby("compartment") %}{{ "，" if not loop.first
  }}{{ prompt("flights.word", word=compartment) }}提供{{ prompt("flights.each_of", words=served | map(attribute="description")) }}{% endfor %}。

# Trouble
acknowledged: 好的。
what_is_wrong: 请告诉我要改什么。
# The words of an unknown name come in Latin letters, so they are not said back.
unknown_name: >-
  {% if words %}我查不到这个地方的航班。
  {% else %}我没听清{{ {"airline": "航空公司", "code": "代码"}.get(slot, "地名") }}。{% endif %}
unknown_airline: 我查不到这家航空公司的航班。
unknown_date: '{{ "没有这个日期。" if words else "我不知道那是哪一天。" }}'
day_has_passed: '{{ date | calendar("date") }}已经过去了。'
outside_timetable: >-
  我没有{{ date | calendar("date") }}的时刻表，只有{{ first | calendar("date") }}到{{ last | calendar("date") }}的。
return_too_soon: 您{{ leaves | calendar }}才出发，回程却是{{ returns | calendar }}。
same_place: 出发地和目的地都是{{ place.options | one_of }}。

# Booking: choosing
route_heard: 好的，{{ prompt("flights.goal", goal=goal) }}。
outline: >-
  记下了，{% for leg in legs %}{{ "回程" if leg.is_return else "下一段" }}{{ prompt("flights.goal", goal=leg.goal)
  }}{{ "。" if loop.last else "，" }}{% endfor %}我们先选去程。
ask_next_city:
  - 接下来您想去哪里？
  - 请说下一个城市，比如{{ example_destination }}，或者说去掉最后一段。
ask_onward_date:
  - '{{ prompt("flights.of", goal=goal) }}这一段，您哪天走？'
  - 请说那一段的日期，比如星期五。
ask_another_day:
  - 您想换到哪天？
  - 请换一个日期，或者说不订了。
ask_passengers:
  - 一共几位乘客？
  - 请说人数，比如两位。
ask_flight:
  - '{{ "要听其他航班，请说更多。" if has_more }}您要哪一班？'
  - 请选一班，比如第一个，或者说一个时间。
best_fit: >-
  {{ prompt("flights.of", goal=goal) }}航班{% if rank %}中，{{ prompt("flights.word", word=rank) }}的是这一班{% else %}只有一班{% endif %}。
offer_flight:
  - 您要这一班吗？
  - 您要这个航班吗？请说是或不是。
taken: 好的，{{ departs | calendar("weekday") }}{{ departs | clock }}的{{ name }}航班。
relaxed: 所以我改成了{{ prompt("flights.looser", slots=slots) }}。
not_that_day: "{{ name }}航班那天不飞。"
already_left: >-
  {% if count == 1 %}{{ name }}航班已经在{{ departs | clock }}起飞了。{% else %}那些航班都已经起飞了。{% endif %}
leaves_before_landing: >-
  {{ name ~ "航班" if count == 1 else "其中最晚的一班" }}{{ departs | clock }}就从{{ origin }}起飞了，而您{{
  lands | calendar("weekday") if lands[:10] != departs[:10] }}{{ lands | clock }}才落地。
connection_too_short: >-
  {{ name ~ "航班" if count == 1 else "其中最晚的一班" }}{{ departs | clock }}从{{ origin }}起飞。您{{
  lands | clock }}落地，转机至少需要{{ minutes }}分钟。
flight_cancelled: '{{ "那天的" ~ name ~ "航班已经" if count == 1 else "那天的这些航班都已经" }}取消了。'
cancelled_today: 今天的{{ name }}航班已经取消了。
after_landing: 您{{ lands | clock }}落地，所以我只查了赶得上的航班。
leg_too_soon: 下一段是{{ returns | calendar }}，比{{ leaves | calendar }}的那一段还早。
no_leg_to_drop: '{{ "这个行程只有一个航班。" if legs == 1 else "这个行程没有那一段。" }}'

# Booking: reading back
leg: >-
  {{ {"out": "您的航班是", "back": "回程是", "on": "然后是"}[way] }}{{ name }}，{{ departs | calendar }}{{ departs | clock
  }}{{ "从" ~ origin if not follows_on }}{{ "起飞" if follows_on and way == "back" else "飞往" ~ destination }}。
party: '{{ prompt("flights.number", n=passengers) }}位乘客'
price: >-
  {{ prompt("flights.party", passengers=passengers) }}，{% if cabins %}{{ prompt("flights.each_of", words=cabins) }}，{% endif %}
  总价是{{ prompt("flights.money", dollars=dollars) }}。
no_price: >-
  {{ prompt("flights.party", passengers=passengers) }}。我没有{{ names | all_of ~ "航班" if names else "这个行程" }}的票价，所以算不出总价。
average_only: >-
  供您参考，{{ fare.year }}年从{{ cities[0] }}到{{ cities[1] }}的单程平均票价是{{ prompt("flights.money", dollars=fare.average_fare | round) }}。
no_such_cabin: '{{ name }}航班没有适用于这个行程的{{ prompt("flights.word", word=cabin) }}票价。'
lower_fares_barred: 更低的票价有限制条件，这个行程不符合。
price_change: >-
  {% if dollars %}比原来{{ "贵" if is_more else "便宜" }}{{ prompt("flights.money", dollars=dollars) }}。{% else %}价格和原来一样。{% endif %}
offer_hold:
  - 要为您预订吗？
  - 请明确回答：要预订这个行程吗？请说是或不是{{ "，也可以按1确认" if has_keypad }}。
  - 要预订这个行程吗？{% if has_keypad %}是请按1，不是请按2。{% else %}请回答是或不是。{% endif %}
offer_change:
  - 要这样更改吗？
  - 请明确回答：要更改您的预订吗？请说是或不是{{ "，也可以按1确认" if has_keypad }}。
  - 要更改您的预订吗？{% if has_keypad %}是请按1，不是请按2。{% else %}请回答是或不是。{% endif %}
ask_correction:
  - 您想改什么？
  - 请说新的日期、时间、舱位或人数，或者说不订了。
ask_leg:
  - 是飞往{{ places | join("的那一班，还是飞往") }}的那一班？
  - 您指的是哪一班？请说第一个或第二个。
held: >-
  已经订好了，您的预订号是{{ reference | replace(", ", "，") }}。我不收款，所以还没有出票。
  再说一遍，预订号是{{ reference | replace(", ", "，") }}。
changed: 已经改好了，预订号还是{{ reference | replace(", ", "，") }}。我没有收取任何费用。
cancelled: 预订{{ reference | replace(", ", "，") }}已经取消。
abandoned: 好的，{{ "您的预订保持不变" if is_change else "这个行程没有预订" }}。
set_aside: '{{ "您的预订保持不变。" if is_change else "刚才那个行程没有预订。" }}'
no_payment: 我只保留行程，不收款。机票请向航空公司购买。
anything_else:
  - 还需要别的吗？
  - 您可以查别的行程，或者说再见。
what_else:
  - 还有什么可以帮您？
  - 您可以查别的行程，或者说再见。

# Booking: held itineraries
ask_reference:
  - 请问您的八位预订号是多少？
  - 请一位一位地再说一遍{{ "，或者用按键输入" if has_keypad }}。
  - 请再试一次，或者说我没有预订号。
ask_last_digits:
  - 后四位呢？
  - 请说出全部八位数字，或者说我没有预订号。
unknown_reference: 我查不到预订号{{ reference | replace(", ", "，") }}。
bad_reference: >-
  {% if digits == needed %}这个预订号无效。
  {% else %}我听到{{ prompt("flights.number", n=digits) }}位数字，而预订号是{{ needed }}位。{% endif %}
need_reference: 我只能凭预订号查询。之前没有收款，您直接重新预订就可以了。
on_file: 预订{{ reference | replace(", ", "，") }}{{ "已经取消" if is_cancelled else "目前有效" }}。
can_change: 您可以更改或取消。
already_done: '{{ "这个预订已经取消了。" if is_cancelled else "这个行程已经订好了，预订号是" ~ reference | replace(", ", "，") ~ "。" }}'
still_stands: >-
  预订{{ reference | replace(", ", "，") }}{% if outcome == "cancelled" %}仍然是取消状态。
  {% else %}仍然有效{{ "，以更改后的为准" if outcome == "changed" }}。如果不要了，请说取消我的预订。{% endif %}
offer_cancel:
  - 要取消吗？
  - 请明确回答：要取消这个预订吗？请说是或不是{{ "，也可以按1确认" if has_keypad }}。
  - 要取消这个预订吗？{% if has_keypad %}是请按1，不是请按2。{% else %}请回答是或不是。{% endif %}
kept: 好的，预订仍然有效。
cannot_change: 这个行程的机场已经不在我的时刻表里，所以只能取消。
changed_meanwhile: 这个预订已经在另一通电话里更改或取消了，所以我没有改动。请重新查询。

# The caller's meaning, said back
said_question: >-
  {% set best = prompt("flights.word", word=rank) ~ "的" if rank else "" %}
  {% set flights = (prompt("flights.goal", goal=goal) ~ best if rank else prompt("flights.of", goal=goal)) ~ "航班" %}
  {% if subject == "flights" %}{{ flights }}{{ "有多少班" if counts else "是哪一班" if rank else "有哪些" }}？
  {% elif transport and subject != "ground fares" %}{{ place }}有{{ prompt("flights.any_of", words=transport) }}吗？
  {% elif not subject %}{{ flights if rank else place ~ prompt("flights.goal", goal=goal) }}。
  {% elif subject in ("ground", "ground fares", "distance", "airports", "codes") %}{{ place }}{{ prompt("flights.goal", goal=goal)
  }}{{ {"ground": "有什么地面交通", "ground fares": "地面交通多少钱", "distance": "离市中心多远", "airports": "有哪些机场",
  "codes": "是什么意思"}[subject] }}？
  {% else %}{{ place }}{{ flights }}{{ {"fares": "多少钱", "airlines": "是哪家航空公司的", "tally": "哪家航空公司最多", "aircraft": "是什么机型",
  "meals": "有什么餐食", "classes": "有哪些舱位", "fare codes": "有哪些票价代码", "restrictions": "有什么限制", "times": "是几点的",
  "schedule": "时刻表是怎样的", "duration": "要飞多久", "stops": "经停哪里", "days": "哪几天有", "cities": "连接哪些城市"}.get(subject, "有哪些") }}？
  {% endif %}
said_leg: '{{ "回程" if is_return else "然后" }}{{ prompt("flights.goal", goal=goal) }}。'
said_denied: 不是{{ prompt("flights.goal", goal=goal) }}。
said_unknown: '{{ words | sentence }}。'
said_reference: 我的预订号是{{ reference | replace(", ", "，") }}。
said_aside: >-
  {{ {"booking book": "我要预订。", "booking look_up": "查询我的预订。", "booking change": "更改我的预订。",
  "booking cancel": "取消我的预订。", "booking drop": "去掉那一段。", "booking add_leg": "再加一段。",
  "booking resume": "继续我的预订。", "booking decline": "保持不变。", "booking payment": "怎么付款？",
  "booking no_reference": "我没有预订号。", "part day": "换一天。", "part flight": "换一班。", "part passengers": "改人数。",
  "leg 1": "去程。", "leg 2": "第二段。", "leg 3": "第三段。", "leg last": "最后一段。", "leg back": "回程。",
  "pick 1": "第一个。", "pick 2": "第二个。", "pick 3": "第三个。", "pick last": "最后一个。", "more": "还有别的吗？",
  "all": "都念一下。", "out": "去程。", "back": "回程。", "later": "晚一点的。", "earlier": "早一点的。", "unsure": "都可以。"}.get(aside, "") }}
