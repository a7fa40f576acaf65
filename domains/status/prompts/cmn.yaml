# Written by a language model, and not yet read by a native speaker. The caller is 您.
subject: 航班动态
contact: 航班的最新情况请咨询航空公司。
help: >-
  我可以查询航班是否准点，以及登机口。请告诉我航空公司和航班号，比如 {{ example_flight }}，或者告诉我出发地、目的地和大概的时间。
  {% if is_sample %}这些是示例航班，延误和登机口都是虚构的。{% endif %}

# Questions
opening:
  - 您想查哪个航班？
  - 比如您可以说：{{ prompt("status.name", name=example_flight) }} 准点吗。
  - 请直接告诉我航空公司和航班号。
ask_flight:
  - 请问是哪个航班？请告诉我航空公司和航班号，或者出发和到达的城市。
  - 请说航空公司和航班号，比如 {{ prompt("status.name", name=example_flight) }}。如果没有，请说不知道。
ask_number:
  - '{{ airline }} 的航班号是多少？'
  - 请一位一位地说出航班号。如果没有，请说不知道。
ask_number_again:
  - 航班号是多少？
  - 请一位一位地说出航班号，或者告诉我出发和到达的城市。
ask_airline:
  - 是哪家航空公司？
  - 请只说航空公司的名字。如果不确定，请说不知道。
ask_origin:
  - 航班从哪里起飞？
  - 请只说出发的城市或机场。
ask_destination:
  - 航班飞往哪里？
  - 请只说到达的城市或机场。
ask_time:
  - 您的航班大概几点{{ "到达" if arriving else "起飞" }}？
  - 请说一个时间，比如下午3点。如果不确定，请说不知道。
ask_date:
  - 是哪一天的航班？
  - 请说一个日期，比如明天或3月3日。
confirm:
  - '{{ prompt("status.goal", goal=goal) }}，对吗？'
  - 是 {{ prompt("status.goal", goal=goal) }} 吗？请说是或不是。
choose: >-
  您说的是 {% for option in options %}{{ "，还是" if not loop.first }}
  {{ prompt("status.goal", goal={slot: option}) }}{{ item_end }}{% endfor %}？
which:
  - >-
    是 {% for leg in options %}{{ "，还是" if not loop.first }}
    {{ prompt("status.option", leg=leg, **style) }}{{ item_end }}{% endfor %}？
  - >-
    {% for leg in options[:3] %}
    {{ prompt("status.option", leg=leg, **style) }}，请说第{{ "一二三"[loop.index0] }}个。{{ item_end }}
    {% endfor %}
option: >-
  {% if by_time and arriving %}{{ leg.scheduled_arrives.clock | clock }}到达的 {{ prompt("status.name", name=leg.name) }}
  {% elif by_time %}{{ leg.scheduled_departs.clock | clock }}起飞的 {{ prompt("status.name", name=leg.name) }}
  {% else %}{{ leg.airline if by_airline }} 从 {{ leg.origin }} 飞往 {{ leg.destination }} 的航班{% endif %}
anything_else:
  - 还需要查别的吗？
  - 您可以问登机口，或者说另一个航班。

# When there is not exactly one flight
several: >-
  {% if goal.number is defined %}有不止一个航班用这个号码。
  {% else %}{{ prompt("status.goal", goal=goal) }} 有{{ "两" if count == 2 else count }}个航班。{% endif %}
nothing_near: 那个时间前后没有航班。{{ "这是时间最接近的一班。" if one }}
other_route: 这个航班不是 {{ prompt("status.goal", goal=goal) }} 的。
no_other: 这条航线没有更{{ "晚" if later else "早" }}的直飞航班了。
no_such_flight: 我查不到 {{ prompt("status.goal", goal=goal) }}。
no_such_route: 我查不到 {{ prompt("status.goal", goal=goal) }} 的直飞航班。如果需要转机，请分段查询。
not_that_day: >-
  {{ prompt("status.name", name=leg.name) }} {{ prompt("meta.day", **goal.date) }}不飞。
  下一班是{{ prompt("meta.day", **leg.scheduled_departs) }}{{ leg.scheduled_departs.clock | clock }}。
not_covered: 我只有{{ first | calendar("date") }}到{{ last | calendar("date") }}的航班。
need_number: 那我需要航班号，或者航线和时间。
# What was heard is in pinyin by now, which is no use to say back.
unknown_place: '{{ "我查不到这个地方的航班。" if words else "我没听清地名。" }}'
unknown_airline: '{{ "我查不到这家航空公司的航班，请直接咨询航空公司。" if words else "我没听清航空公司，或者我没有这家公司的航班。" }}'
unknown_date: '{{ "没有这个日期。" if words else "我没听清日期。" }}'

# One for each state of a flight
unknown: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}暂时没有动态信息。
  {{ "原定" if flight.should_have_left else "计划" }}
  {{ prompt("status.at", moment=flight.scheduled_departs) }}{{ prompt("status.from_gate", flight=flight) }}，
  {{ prompt("status.then_at", moment=flight.scheduled_arrives) }}到达。
on_time: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.should_have_left %}在上次更新时是准点的。{% else %}目前准点。{% endif %}
  {{ prompt("status.expected", flight=flight, now="") }}
delayed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}{{ prompt("status.because", flight=flight) }}
  {% if flight.departs %}延误{{ prompt("meta.minutes", minutes=flight.departure_delay_min) }}。
  {{ prompt("status.expected", flight=flight, now="now") }}
  {% elif flight.arrives %}晚点{{ prompt("meta.minutes", minutes=flight.arrival_delay_min) }}。
  现在预计{{ prompt("status.at", moment=flight.arrives) }}到达。
  {% else %}延误了，新的时间还没有确定。原定{{ prompt("status.at", moment=flight.scheduled_departs) }}起飞。{% endif %}
departed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.departs %}已于{{ prompt("status.at", moment=flight.departs) }}
  {% if flight.left_late %}起飞，晚了{{ prompt("meta.minutes", minutes=flight.departure_delay_min) }}{% else %}准点起飞{% endif %}。
  {% else %}已经起飞。{% endif %}
  {{ "原本预计" if flight.should_have_landed else "预计" }}
  {{ prompt("status.at", moment=flight.arrives or flight.scheduled_arrives) }}到达
  {% if flight.arrival_gate %}，停靠 {{ flight.arrival_gate }} 号登机口{% endif %}。
landed: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if flight.arrives %}已于{{ prompt("status.at", moment=flight.arrives) }}
  {% if flight.arrives_late %}到达，晚了{{ prompt("meta.minutes", minutes=flight.arrival_delay_min) }}
  {% elif flight.arrives_early %}到达，提前了{{ prompt("meta.minutes", minutes=-flight.arrival_delay_min) }}
  {% else %}准点到达{% endif %}
  {% else %}已经降落{% endif %}
  {% if flight.arrival_gate %}，停靠 {{ flight.arrival_gate }} 号登机口{% endif %}。
cancelled: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}已{{ prompt("status.because", flight=flight) }}取消。
  原定{{ prompt("status.at", moment=flight.scheduled_departs) }}起飞。
diverted: >-
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}已{{ prompt("status.because", flight=flight) }}备降
  {{ flight.diverted_to or "其他机场" }}。
  {% if flight.departs %}起飞时间是{{ prompt("status.at", moment=flight.departs) }}。{% endif %}详情请咨询航空公司。

# Narrower questions
gate: >-
  {% set side = "arrival" if arriving else "departure" %}
  {% set gate, terminal = flight[side ~ "_gate"], flight[side ~ "_terminal"] %}
  {% set moment = flight["scheduled_arrives" if arriving else "scheduled_departs"] %}
  {{ prompt("status.flight", flight=flight, is_known=is_known) }}
  {% if gate or terminal %}
  {% if moment.days and not is_known %}{{ prompt("meta.day", **moment) }}{% endif %}
  {% if arriving %}{{ "已" if flight.status == "landed" else "将" }}到达
  {% else %}{{ "已" if flight.status in ("departed", "landed") }}从{% endif %}
  {% if terminal %}{{ terminal }} 号航站楼{{ "的" if gate }}{% endif %} {% if gate %}{{ gate }} 号登机口{% endif %}
  {{ "出发" if not arriving }}。
  {% if wanted == "gate" and not gate %}暂时没有登机口的信息。{% endif %}
  {% else %}暂时没有{{ "到达" if arriving else "出发" }}{{ "登机口" if wanted == "gate" else "航站楼" }}的信息。{% endif %}
  {% if flight.status == "delayed" and not is_known %}
  {{ prompt("status.delayed", flight=dict(flight, departure_gate=none), is_known=true) }}
  {% endif %}
when: >-
  {% if arriving %}
  {% if not flight.arrives %}{{ "原定" if flight.should_have_landed else "计划" }}
  {% elif flight.status == "landed" %}已于{% else %}{{ "原本预计" if flight.should_have_landed else "预计" }}{% endif %}
  {{ prompt("status.at", moment=flight.arrives or flight.scheduled_arrives) }}到达。
  {% else %}
  {% if not flight.departs %}{{ "原定" if flight.should_have_left else "计划" }}
  {% elif flight.status in ("departed", "landed") %}已于{% else %}{{ "原本预计" if flight.should_have_left else "预计" }}{% endif %}
  {{ prompt("status.at", moment=flight.departs or flight.scheduled_departs) }}起飞。
  {% endif %}
not_yet: 还没有。
why: >-
  {% set because = prompt("status.because", flight=flight) %}
  {% if because %}是因为{{ because[1:] }}。{% elif flight.reason %}我只有原因的原文：{{ flight.reason }}。
  {% else %}我没有收到原因说明。{% endif %}

# Phrases
# A flight's number is said digit by digit.
digits: '{% for digit in number | string %}{{ "零一二三四五六七八九"[digit | int] }}{% endfor %}'
name: >-
  {% set airline, _, number = name.rpartition(" ") %}
  {% if number.isdigit() %}{{ airline }} {{ prompt("status.digits", number=number) }}{% else %}我的航班{% endif %}
flight: >-
  {% if is_known %}这个航班
  {% else %}从 {{ flight.origin }} 飞往 {{ flight.destination }} 的 {{ prompt("status.name", name=flight.name) }}航班
  {% if flight.operated_as %}，实际承运的是 {{ prompt("status.name", name=flight.operated_as) }}，{% endif %}{% endif %}
expected: >-
  {% set leaves = prompt("status.at", moment=flight.departs or flight.scheduled_departs) %}
  {% if flight.should_have_left %}本应{{ leaves }}起飞，但我还没有收到起飞的消息。
  {% else %}{{ "现在" if now }}预计{{ leaves }}{{ prompt("status.from_gate", flight=flight) }}，
  {{ prompt("status.then_at", moment=flight.arrives or flight.scheduled_arrives) }}到达。{% endif %}
from_gate: '{% if flight.departure_gate %}从 {{ flight.departure_gate }} 号登机口出发{% else %}起飞{% endif %}'
# A reason is the operator's free text. One that is not here is given only to a caller who asks why.
because: >-
  {% set reason = {"weather": "天气原因", "bad weather": "天气原因", "snow": "降雪", "fog": "大雾", "wind": "大风",
  "thunderstorms": "雷雨", "de-icing": "飞机除冰", "maintenance": "飞机维修", "a late incoming aircraft": "前序航班晚到",
  "air traffic conditions": "空中交通管制", "a problem at the airline": "航空公司的问题", "security": "安全原因",
  "crew": "机组原因"}.get((flight.reason or "") | lower) %}
  {% if reason %}因{{ reason }}{% endif %}
at: '{{ prompt("status.clock", moment=moment, says_day=moment.days) }}'
then_at: '{{ prompt("status.clock", moment=moment, says_day=moment.changes_day) }}'
clock: >-
  {% if moment.zone %}{{ moment.zone }} 时间{% endif %}
  {{ prompt("meta.day", **moment) if says_day | default(false) }}{{ moment.clock | clock }}
goal: >-
  {% if goal.date is defined %}{{ prompt("meta.day", **goal.date) }}{% endif %}
  {% if goal.time is defined %}
  {% if "|" in goal.time %}{{ (goal.time[:5] | clock)[2:] }}左右{% elif ":" in goal.time %}{{ goal.time | clock }}左右
  {% else %}{{ {"morning": "上午", "afternoon": "下午", "evening": "晚上", "night": "夜间"}[goal.time] }}{% endif %}
  {% endif %}
  {% if goal.number is not defined %}{{ goal.airline | default("") }}{% endif %}
  {% if goal.origin is defined %}从 {{ goal.origin }} {{ "起飞" if goal.destination is not defined }}{% endif %}
  {% if goal.destination is defined %}飞往 {{ goal.destination }}{% endif %}
  {% if goal.number is defined %}{{ "的" if goal | reject("in", ("airline", "number")) | list }}
  {{ goal.airline | default("") }} {{ prompt("status.digits", number=goal.number) }}航班{% endif %}

# What the caller meant, said back
said: >-
  {{ prompt("status.goal", goal=goal) }}
  {% if other %}{{ "的" if goal }}{{ {"later": "下一班", "earlier": "上一班", "another": "另一个航班"}[other] }}
  {% elif question and goal and goal.number is not defined %}的航班{% endif %}
  {% if question in ("gate", "terminal") %}{{ "到" if arriving else "在" }}哪个{{ "登机口" if question == "gate" else "航站楼" }}？
  {% elif question == "why" %}为什么{{ "不准点" if goal }}？
  {% elif question in ("landed", "left") %}{{ "降落" if question == "landed" else "起飞" }}了吗？
  {% elif question == "when" %}什么时候{{ "到达" if arriving else "起飞" }}？
  {% elif question == "where" %}现在在哪里？{% elif question %}准点吗？{% else %}。{% endif %}
said_not: 不是 {{ prompt("status.goal", goal=goal) }}。
said_unsure: 我不知道。
said_bad_date: 一个不存在的日期。
