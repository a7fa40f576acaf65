# Written by a language model, and not yet read by a native speaker. The caller is 您.
help: 我可以查航班和票价，也可以为您预订行程。
opening: &opening 请用按键输入出发机场的三字母代码，按井号键结束。查询预订，请直接按井号键。
another_trip: *opening
ask_origin: &airport '{{ spoken() }}请用按键输入机场的三字母代码，按井号键结束。'
ask_destination: *airport
ask_place: *airport
ask_next_city: *airport
ask_date: &day '{{ spoken() }}{{ prompt("meta.day_keys") }}'
ask_return_date: *day
ask_onward_date: *day
ask_another_day: *day
ask_depart: >-
  {% set names = [] %}{% for part in parts %}{% set _ = names.append(prompt("flights.word", word=part) ~ "出发") %}{% endfor %}
  {{ prompt("meta.menu", names=names + ["时间不限"], can_refuse=false) }}
ask_airline: '{{ prompt("meta.menu", names=names + ["航空公司不限"], can_refuse=false) }}'
choose: >-
  {% set names = [] %}
  {% for option in options %}{% set _ = names.append(prompt("flights.of", goal=[option]) ~ "航班") %}{% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
confirm: &yes_no '{{ spoken() }}{{ prompt("meta.yes_no_keys") }}'
check_heard: *yes_no
offer_nonstop: *yes_no
offer_more: *yes_no
offer_other_airlines: *yes_no
offer_relaxed: *yes_no
offer_flight: *yes_no
offer_hold: *yes_no
offer_change: *yes_no
offer_cancel: *yes_no
follow_up: 选择航班，请按它的序号。更多航班请按4，回程请按5，票价请按6，预订请按7，重新开始请按9。
ask_flight: 选择航班，请按它的序号。{{ "其他航班请按4。" if has_more }}
ask_leg: '{% for place in places %}飞往{{ place }}的航班，请按{{ loop.index }}。{% endfor %}'
ask_passengers: 请输入乘客人数，按井号键结束。
ask_correction: 改日期请按1，改航班请按2，改人数请按3，放弃这个行程请按4。
ask_reference: 请输入八位预订号，按井号键结束。如果没有，请直接按井号键。
ask_last_digits: 请输入后四位数字，按井号键结束。
can_change: ""
anything_else: &done 重新开始请按9。如果没有别的需要，请挂机。
what_else: *done
