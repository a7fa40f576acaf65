# Written by a language model, and not yet read by a native speaker. The caller is 您.
subject: 公交车
sample: 这是匹兹堡的示例时刻表，时间都是虚构的。
expired_notice: 请注意，我的公交时刻表已经过期。
contact: >-
  {% if phone %}您可以致电 {{ agency }}，电话是 {{ phone }}。{% endif %}
help: >-
  我可以查公交车的时间。请说从哪里出发、要去哪里，也可以加上线路或时间。地点可以是路口、地标或站号。
  {% if has_live %}您也可以问车到哪里了、是否晚点，或者有没有绕行。{% endif %}

# Questions
opening:
  - 您想坐公交车去哪里？
  - 比如，您可以说：从 {{ example_origin }} 到 {{ example_destination }} 的下一班车。
  - 请告诉我您从哪里出发。
ask_origin:
  - 您从哪里出发？
  - 您在哪里上车？请说一个路口或地标，比如 {{ example_corner }}。
  - 我们一条街一条街来。您的车站在哪条街上？
  - 请拼出那条街的英文名字，或者输入站牌上的号码。
  - 请说出您附近的任何一个地标或街区。
ask_destination:
  - 您要去哪里？
  - 您在哪里下车？请说一个路口或地标，比如 {{ example_destination }}。
  - 我们一条街一条街来。您要去哪条街？
  - 请拼出那条街的英文名字。想听接下来的班次，请说：哪里都行。
  - 请说出目的地附近的任何一个地标或街区。
where_next:
  - 要查行程的话，请告诉我您要去哪里。
  - 您要去哪里？也可以说下一班。
ask_cross_street:
  - 在 {{ street }} 的哪一段？请告诉我和它交叉的街。
  - 那里哪条街和 {{ street }} 交叉？如果不确定，请说：哪里都行。
  - 请拼出和 {{ street }} 交叉的那条街，或者说：哪里都行。
ask_where_on_street:
  - 在 {{ street }} 的哪一段？请告诉我附近的地标或街区{% if has_codes %}，或者站号{% endif %}。
  - 您在 {{ street }} 的车站附近有什么？如果不确定，请说：哪里都行。
ask_which: 叫 {{ place }} 的地方不止一个。是哪一个？请告诉我它所在的城镇，或附近的路口。
ask_date:
  - 您想哪天出发？
  - 请说一个日期，比如今天、明天或星期一。
ask_route:
  - >-
    {% if is_browsing %}请输入线路号码，按井号键结束。{% else %}您想坐哪一路？也可以说：哪路都行。{% endif %}
  - 请只说出或输入线路，比如 {{ example_route }}。也可以说：哪路都行。
ask_time:
  - 您想几点出发？也可以说：现在。
  - 请只说出或输入时间，比如下午五点半。也可以说：现在。
confirm:
  - '{{ prompt("bus.goal", goal=goal) }}。对吗？'
  - '{{ prompt("bus.goal", goal=goal) }}，对吗？请说对或不对。'
choose:
  - >-
    {{ {"origin": "您是从", "destination": "您是去"}.get(slot, "您是说") }}
    {% for option in options %}{{ "" if loop.first else "，还是" if loop.last else "，" }}
    {{ option if slot in ("origin", "destination") else prompt("bus.goal", goal={slot: option}) }}{{ item_end }}{% endfor %}
    {{ "出发" if slot == "origin" }}？
  - '{{ prompt("bus.choose", slot=slot, options=options) }}您可以说第一个、第二个，或都不是。'
follow_up:
  - 还需要别的吗？
  - 您可以问下一班、回程，或者别的行程。
  - 请说下一班、重新开始，或再见。
another_trip:
  - 还要查别的行程吗？
  - 请告诉我别的地点或时间，或者说再见。
  - 请说重新开始，或再见。
offer_old_timetable:
  - 要听旧的时间作为参考吗？
  - 要我念旧的时间吗？请说好或不用。

# Menus, which only keys lead to
which_time: >-
  {% for option in options %}{{ option.clock | clock }}{{ "之前到达" if option.timing == "arrive" else "出发" }}，请按{{ loop.index }}。{% endfor %}
ask_about_it: 票价请按1，轮椅通行按2，自行车按3，发车间隔按4，首末班车按5，沿途车站按6。
where_to: >-
  查询本站接下来的班次，请按1。
  {% if route %}选择 {{ prompt("bus.route", route=route) }}的车站，请按2。选择其他线路的车站，请按3。{% else %}按线路选择车站，请按2。{% endif %}
pick: >-
  {{ {"origin": "您在哪一站上车？", "destination": "您在哪一站下车？", "route": "哪一路？"}[slot] }}
  {% for name in names %}{{ "任何" if name == family }} {{ prompt("bus.route", route=name) if slot == "route" else name }}，请按{{ loop.index }}。{{ item_end }}{% endfor %}
pick_stretch: >-
  {{ {"origin": "您的车站在哪一段？", "destination": "您在哪一段下车？", "route": "哪一路？"}[slot] }}
  {% for stretch in stretches %}从 {{ stretch.first }}，到 {{ stretch.last }} 之间的{{ "线路" if slot == "route" else "车站" }}，请按{{ loop.index }}。{% endfor %}
code_to_note: 下次查 {{ place }}，可以直接输入 {{ code | join(" ") }}。
no_such_route: 我查不到 {{ digits }} 路。

# Pieces
route: >-
  {% if "|" in route %}{{ route.split("|") | one_of }}路{% elif route in ("tram", "subway", "train", "ferry") %}{{ prompt("bus.vehicle", vehicle=route) }}
  {% elif route.endswith(("线", "路", "车")) %}{{ route }}
  {% else %}{{ route }}{{ "路" if route | select("in", "0123456789") | list else " 线" }}{% endif %}
to: 到 {{ place }}
heading: >-
  {% if heading %}往{{ {"northbound": "北", "southbound": "南", "eastbound": "东", "westbound": "西"}[heading] }}{% endif %}
vehicle: '{{ {"tram": "电车", "subway": "地铁", "train": "火车", "ferry": "渡轮"}.get(vehicle, "车") }}'
goal: >-
  {% set parts = [] %}
  {% if goal.route is defined %}{% set _ = parts.append("坐 " ~ prompt("bus.route", route=goal.route)) %}{% endif %}
  {% if goal.origin is defined and goal.destination is defined %}{% set _ = parts.append("从 " ~ goal.origin ~ " 到 " ~ goal.destination) %}
  {% elif goal.origin is defined %}{% set _ = parts.append("从 " ~ goal.origin ~ " 出发") %}
  {% elif goal.destination is defined %}{% set _ = parts.append("去 " ~ goal.destination) %}{% endif %}
  {% if goal.via is defined %}{% set _ = parts.append("经过 " ~ goal.via) %}{% endif %}
  {% if goal.date is defined %}{% set _ = parts.append(prompt("meta.day", **goal.date)) %}{% endif %}
  {% if goal.time is defined %}{% set _ = parts.append("现在出发" if goal.time.clock == "now" else
  (goal.time.clock | clock) ~ {"arrive": "之前到达", "before": "之前出发"}.get(goal.time.timing, "出发")) %}{% endif %}
  {{ parts | join("，") }}
day: >-
  {% if day.old and day.days < -1 %} {% else %} {{ prompt("meta.day", **day) }} {% endif %}
buses: '{{ prompt("bus.route", route=route) if route else prompt("bus.vehicle", vehicle=usual_vehicle) }}'
walk: 步行{{ prompt("meta.minutes", minutes=minutes) }}

# Answers
heard: '{{ prompt("bus.goal", goal=goal) }}。'
ride: >-
  {% set bus = prompt("bus.route", route=ride.route) %}
  {% set rank = {"next": "下一班", "first": "第一班", "last": "最后一班", "later": "下一班", "earlier": "上一班"}.get(which) %}
  {{ "按旧的时刻表，" if day.old }}
  {% if rank and has_route %}{{ rank }} {{ bus }}{% elif rank %}{{ rank }}{{ prompt("bus.vehicle", vehicle=ride.vehicle) }}是 {{ bus }}
  {% else %}{{ bus }}{% endif %}，{{ "已经在" if gone }}{{ prompt("bus.day", day=day) if day.days }}
  {{ ride.departs | clock }}{{ "左右" if (ride.estimated or ride.every_minutes) and not ride.get("is_live") }}{{ item_end }}从
  {{ ride.from_stop }} {{ prompt("bus.heading", heading=ride.heading) }}开出
  {% if ride.second_route and ride.legs | length > 2 %}。
  {% set others = ride.legs[1:] | rejectattr("stays_aboard") | list %}
  {% if ride.walk_before_minutes > 1 %}从 {{ ends.origin }} 到那一站要{{ prompt("bus.walk", minutes=ride.walk_before_minutes) }}。{% endif %}
  要{{ prompt("bus.times", count=others | length) }}，
  {% for leg in others %}{{ "换" if loop.first else "再换" }} {{ prompt("bus.route", route=leg.route) }}，{% endfor %}
  {{ ride.arrives | clock }}到达 {{ area or ride.to_stop }}。
  {% elif ride.second_route %}。
  {% if ride.walk_before_minutes > 1 %}从 {{ ends.origin }} 到那一站要{{ prompt("bus.walk", minutes=ride.walk_before_minutes) }}。{% endif %}
  请在 {{ ride.change_stop }} 下车，
  {% if ride.second_stop.split(",")[0] != ride.change_stop.split(",")[0] %}走到 {{ ride.second_stop }}，
  {% elif ride.second_stop != ride.change_stop and ", " in ride.second_stop %}到 {{ ride.second_stop.split(", ")[-1] }}，{% endif %}
  换乘{{ ride.second_departs | clock }}的 {{ prompt("bus.route", route=ride.second_route) }}。
  {{ ride.arrives | clock }}到达 {{ area or ride.to_stop }}。
  {% else %}，{{ "原定" if gone }}{{ ride.arrives | clock }}到达 {{ area or ride.to_stop }}。
  {% if ride.walk_before_minutes > 1 %}从 {{ ends.origin }} 到上车的车站要{{ prompt("bus.walk", minutes=ride.walk_before_minutes) }}。{% endif %}
  {{ prompt("bus.stay_aboard", legs=ride.legs) }}
  {% endif %}
  {% if area %}请在 {{ ride.to_stop }} 下车。{% endif %}
  {% if ride.walk_after_minutes > 1 %}再{{ prompt("bus.walk", minutes=ride.walk_after_minutes) }}就到 {{ ends.destination }}。{% endif %}
  {% if ride.every_minutes %}大约每{{ prompt("meta.minutes", minutes=ride.every_minutes) }}一班。{% endif %}
  {% if ride.must_arrange %}这一站需要提前打电话预约。{{ prompt("bus.contact", agency=agency, phone=phone) }}{% endif %}
departures: >-
  {{ "按旧的时刻表，" if day.old }}{{ prompt("bus.day", day=day) if day.days }}从 {{ origin }} 出发的车有：
  {% for ride in rides %}
  {% if loop.changed(ride.route, ride.to_stop) %}{{ prompt("bus.route", route=ride.route) }}，开往 {{ ride.to_stop.split(",")[0] }}，{% endif %}
  {{ ride.departs | clock }}{{ item_end }}
  {%- if ride.get("late_minutes") %}，{{ prompt("bus.lateness", minutes=ride.late_minutes) }}{% endif %}{{ "。" if loop.last else "；" }}{% endfor %}
stop_codes: >-
  {% for stop in stops %}{{ (stop.from_stop ~ " 的站号是") if loop.changed(stop.from_stop) else "那里另一个站的站号是" }}
  {{ stop.stop_code | join(" ") }}。{% else %}我没有 {{ origin }} 的站号。{% endfor %}
duration: 全程需要{{ prompt("meta.minutes", minutes=minutes) }}。
arrival: '{{ ride.arrives | clock }}到达 {{ ride.to_stop }}。'
boarding: >-
  请在 {{ ride.from_stop }} 乘坐{{ ride.departs | clock }}{{ prompt("bus.heading", heading=ride.heading) }}的 {{ prompt("bus.route", route=ride.route) }}。
  {% if ride.second_route %}在 {{ ride.second_stop }} 换乘 {{ prompt("bus.route", route=ride.second_route) }}。
  {% if ride.legs[1:] | rejectattr("stays_aboard") | list | length > 1 %}后面还要再换乘。{% endif %}{% else %}不用换车。{% endif %}
routes: >-
  {% if not count %}公交车在 {{ origin }} 只下客，不上客。
  {% elif count == 1 %}只有 {{ prompt("bus.route", route=routes[0]) }}停靠 {{ origin }}。
  {% elif count == routes | length %}停靠 {{ origin }} 的线路有 {{ routes | all_of }}。
  {% else %}有{{ count }}条线路经过 {{ origin }}。班次最多的是 {{ routes | all_of }}。{% endif %}
serves: >-
  {% if serves %}是的，{{ prompt("bus.route", route=route) }}到 {{ place }}。
  {% else %}{{ prompt("bus.route", route=route) }}不到 {{ place }}。{% if others %}您可以坐 {{ others | one_of }}。{% endif %}{% endif %}
route_ends: >-
  {{ prompt("bus.route", route=route) }}
  {% if from_stop.split(",")[0] == to_stop.split(",")[0] %}是环线，从 {{ from_stop }} 出发，经过 {{ halfway }}。
  {% else %}从 {{ from_stop }}，开到 {{ to_stop }}。{% endif %}

# Why not
unknown_place: >-
  {% if words.isdigit() %}我查不到站号是 {{ words | join(" ") }} 的车站。
  {% elif words %}我查不到叫 {{ words | title }} 的车站。{% else %}我没听清地点。{% endif %}
unknown_route: >-
  {% if words %}我查不到 {{ words | upper | replace(" ", "") }} 路。{% else %}我没听清线路。{% endif %}我来查所有的线路。
unknown_date: 没有这个日期。
route_does_not_go: >-
  {% set bus = prompt("bus.route", route=route) %}
  {% if unserved == ["origin"] %}{{ bus }}不停靠 {{ origin }}。{% elif unserved == ["destination"] %}{{ bus }}不到 {{ destination }}。
  {% else %}坐 {{ bus }}不能从 {{ origin }} 到 {{ destination }}。{% endif %}
no_service: '{{ prompt("bus.day", day=day) }}这段行程没有 {{ prompt("bus.buses", route=route) }}。'
no_more: '{{ prompt("bus.day", day=day) }}的最后一班 {{ prompt("bus.buses", route=route) }}在那之前就开走了。'
too_early: '{{ prompt("bus.day", day=day) }}没有那么早的 {{ prompt("bus.buses", route=route) }}。'
none_that_way: 那里没有往那个方向的车。
none_earlier: 那天没有更早的车了。
none_in_timetable: 未来两周，这段行程都没有车。
no_connection: >-
  即使换车，我也找不到从 {{ origin }} 到 {{ destination }} 的走法。
  {% if minutes %}大约{{ prompt("bus.walk", minutes=minutes) }}可以到。{% else %}{{ prompt("bus.contact", agency=agency, phone=phone) }}{% endif %}
walk_instead: 没有直达的车，不过大约{{ prompt("bus.walk", minutes=minutes) }}就到了。
same_place: 这样起点和终点都是 {{ origin }}。
expired: 我的时刻表已在{{ date | calendar("date") }}过期，所以没有今天的时间。
not_covered: >-
  {% if early %}我的时刻表从{{ first | calendar("date") }}才开始。{% else %}我的时刻表只到{{ last | calendar("date") }}。{% endif %}
unknown_time: 没有这个时间。
time_now: 现在是{{ clock | clock }}。
no_live: 我只有时刻表，不知道是否晚点。
no_facilities: 我的时刻表里没有这方面的信息。{{ prompt("bus.contact", agency=agency, phone=phone) }}
no_booking: 我不能预订公交车的座位，也不能售票。
no_side: 我不知道在马路的哪一边。请在站牌上找您的线路号。
how_to_name_a_place: 附近的任何路口或地标都可以。
what_is_wrong: 好的。如果我弄错了，请告诉我正确的地点、线路或时间。如果查完了，请说再见。
acknowledged: 好的。

# Connecting with a flight
catching: 您的航班{{ clock | clock }}起飞，我来查{{ moment | clock }}之前到的车。
meeting: 您{{ clock | clock }}落地，我来查{{ moment | clock }}以后的车。
nothing_to_connect_with: 我们还没有选航班，请告诉我您需要的时间。
out_of_reach: 这里的公交车不到 {{ place }}。

# Live data
sample_live: 这个示例里的晚点和通知都是虚构的。
no_alerts: 我没有绕行或封站的消息。{{ prompt("bus.contact", agency=agency, phone=phone) }}
lateness: >-
  {% if minutes %}{{ "晚点" if minutes > 0 else "提前" }}{{ prompt("meta.minutes", minutes=minutes | abs) }}{% else %}准点{% endif %}
age: >-
  {% if age_s >= 172800 %}{{ "两" if age_s // 86400 == 2 else age_s // 86400 }}天
  {% else %}{{ prompt("meta.minutes", minutes=age_s // 3600 * 60 if age_s >= 7200 else [1, age_s // 60] | max) }}{% endif %}
why_not_live: >-
  {% if state == "stale" %}我的实时信息是{{ prompt("bus.age", age_s=age_s) }}以前的。{% elif state != "live" %}我现在拿不到实时信息。{% endif %}
by_the_timetable: 这是时刻表上的时间。{{ prompt("bus.why_not_live", state=state, age_s=age_s) }}
live_ride: >-
  {% set first = prompt("bus.route", route=ride.route) if ride.second_route else "这班车" %}
  {% if not ride.is_live %}{{ first }}用的是时刻表上的时间。{% elif ride.late_minutes is none %}这是实时的时间。
  {% else %}根据实时信息，{{ first }}{{ prompt("bus.lateness", minutes=ride.late_minutes) }}。{% endif %}
  {% set others = ride.legs[1:] | rejectattr("stays_aboard") | list %}
  {% for leg in others if others | length == 1 or leg.late_minutes %}{{ prompt("bus.route", route=leg.route) }}
  {{ "用的是时刻表上的时间" if leg.late_minutes is none else prompt("bus.lateness", minutes=leg.late_minutes) }}。{% endfor %}
  {% if ride.late_minutes or others | selectattr("late_minutes") | list %}刚才说的时间已经算上了。{% endif %}
live_departures: >-
  {% if timetabled %}{{ timetabled | map("clock") | all_of }}是时刻表上的时间，其余是实时的。{% else %}这些是实时的时间。{% endif %}
passed_over: >-
  {% set bus = prompt("bus.route", route=route) %}
  {% if count > times | length %}{{ bus }}{{ "暂时不停靠 " ~ stop if stop else "有" ~ count ~ "班车取消了" }}。
  {% else %}{{ times | map("clock") | all_of }}的 {{ bus }}{{ "不停靠 " ~ stop if stop else "取消了" }}。{% endif %}
may_skip_too: 这班车可能也不停那一站。
no_other: '{{ prompt("bus.day", day=day) }}这段行程没有别的 {{ prompt("bus.buses", route=route) }}了。'
how_it_runs: >-
  {% if not ride.is_live %}{{ prompt("bus.why_not_live", state=state, age_s=age_s) or "我没有这班车的实时信息。" }}按时刻表，它{{ "已经" if gone }}在
  {% elif gone %}它已经在{% elif ride.late_minutes is none %}它预计
  {% else %}这班车{{ prompt("bus.lateness", minutes=ride.late_minutes) }}，预计{% endif %}
  {{ ride.departs | clock }}从 {{ ride.from_stop }} 开出。
may_miss_change: 您可能赶不上换乘 {{ prompt("bus.route", route=route) }}。
that_bus: '{{ (departs | clock) ~ "的" if departs }} {{ prompt("bus.route", route=route) }}'
whereabouts: >-
  {{ prompt("bus.that_bus", route=route, departs=departs) }}
  {% if stops_away is none %}已经过了您的车站，{{ "现在在" if is_there else "正开往" }} {{ stop }}。
  {% elif stops_away == 0 %}现在就在您的车站。{% elif stops_away == 1 and not is_there %}马上就到您的车站。
  {% else %}离您还有{{ "两" if stops_away == 2 else stops_away }}站，{{ "现在在" if is_there else "正开往" }} {{ stop }}。{% endif %}
not_set_out: '{{ prompt("bus.that_bus", route=route, departs=departs) }}还没有从 {{ stop }} 发车。'
cannot_see_it: >-
  我看不到这班{{ prompt("bus.vehicle", vehicle=vehicle) }}的位置。
  {% if state == "stale" %}我最新的位置信息是{{ prompt("bus.age", age_s=age_s) }}以前的。{% endif %}
how_the_route_runs: >-
  {% set bus = prompt("bus.route", route=route) %}
  {% set some = late or early %}
  {% if state != "live" %}我不知道 {{ bus }}的运行情况。{{ prompt("bus.why_not_live", state=state, age_s=age_s) }}
  {% elif not buses %}我现在没有 {{ bus }}的实时信息。
  {% elif buses == 1 or not some %}{{ bus }}目前{{ prompt("bus.lateness", minutes=(late | sum) - (early | sum)) }}。
  {% else %}{{ bus }}的{{ "两" if buses == 2 else buses }}辆车
  {% if some | length < buses %}里，有{{ "两" if some | length == 2 else some | length }}辆{% else %}都{% endif %}{{ "晚点" if late else "提前" }}
  {{ "，最多" if some[0] != some[-1] }}{{ prompt("meta.minutes", minutes=some[-1]) }}。{% endif %}
  {% if cancelled %}有{{ "两" if cancelled == 2 else cancelled }}班车取消了。{% endif %}
in_our_words: '{{ texts.get("cmn") or texts.get("zh") or "这条没有中文，原文是：" ~ texts.get("en", texts[""]) }}'
headline: '{{ prompt("bus.in_our_words", texts=notice.headline) }}'
notice: '请注意：{{ prompt("bus.headline", notice=notice) }} {{ "想了解更多，请说详情。" if has_more }}'
notice_details: '{{ prompt("bus.in_our_words", texts=notice.details) }}'
notice_count: >-
  {% if state == "unavailable" and not count %}我现在拿不到运营通知。{{ prompt("bus.contact", agency=agency, phone=phone) }}{% else %}
  {% if state == "stale" %}我的通知是{{ prompt("bus.age", age_s=age_s) }}以前的。{% endif %}
  {% for route in routes %}{{ "和" if not loop.first }} {{ prompt("bus.route", route=route) }}{% endfor %}
  {% if place %}{{ "在" if routes }} {{ place }} {% endif %}
  {{ "目前没有绕行或其他通知" if not count else ("有" if is_all else "至少有") ~ {1: "一", 2: "两"}.get(count, count) ~ "条通知" }}。{% endif %}
no_more_notices: 这方面的信息就这些了。
offer_more_notices:
  - '{{ "要听详情吗？" if not (left or is_again) else "要听最后一条吗？" if left == 1 else "还要继续听吗？" }}'
  - 要我继续吗？请说好或不用。

# What the caller was taken to mean
said_trip: >-
  {{ prompt("bus.goal", goal=goal) ~ "，" if goal }}{{ {"first": "第一班", "last": "最后一班", "next": "下一班"}.get(which, "") }}
  {{ prompt("bus.buses", route=route) }}是几点？
said_not: 不是{{ prompt("bus.goal", goal=goal) }}。
said_unknown: 一个查不到的名字{{ "，" ~ words | title if words }}。
said_query: >-
  {{ {"ride": "我要坐公交车。", "next": "下一班是几点？", "later": "再下一班呢？", "earlier": "上一班呢？", "back": "回程呢？",
  "reverse": "反方向。", "routes": "那里有哪些公交车？", "departures": "接下来有什么车？", "code": "站号是多少？", "duration": "要坐多久？",
  "arrival": "几点到？", "boarding": "在哪里上车？", "frequency": "多久一班？", "time_now": "现在几点？", "faster": "有更快的吗？",
  "no_changes": "不要换车。", "fare": "多少钱？", "live": "准点吗？", "facilities": "车上有什么设施？", "access": "可以坐轮椅吗？", "bikes": "可以带自行车吗？",
  "runs": "那天有车吗？", "earliest": "最早几点有车？", "latest": "最晚开到几点？", "stops": "停哪些站？",
  "transfer_fare": "换乘多少钱？", "payment": "怎么付钱？", "on_demand": "有预约公交吗？",
  "any_route": "哪路都行。",
  "catch": "要赶上我的航班。", "meet": "落地以后。", "whereabouts": "车到哪里了？", "alerts": "有绕行或通知吗？", "more": "请继续。",
  "details": "请说详情。", "unsure": "我不知道。", "serves": "到那里吗？", "route": "开往哪里？",
  "steps": "请一步一步地说。", "next_step": "下一步呢？", "previous_step": "上一步呢？", "shortest_ride": "车程最短的。",
  "walking": "少走路。", "slow_walker": "我走得慢。", "with_wheelchair": "我坐轮椅。", "with_bike": "我带着自行车。",
  "no_preferences": "取消偏好。", "changes": "要换车吗？", "alighting": "在哪里下车？", "contact": "公交公司的电话是多少？",
  "side": "在马路哪一边？", "lost": "我把东西落在车上了。"}.get(query, "") }}
