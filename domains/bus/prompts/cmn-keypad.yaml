# Written by a language model, and not yet read by a native speaker.
help: 我可以查从一站到另一站的公交车时间。
opening: &origin >-
  {% if has_codes %}请输入站牌上的号码，按井号键结束。按线路查找车站，请直接按井号键。
  {% else %}请输入线路号码，按井号键结束。从列表中查找车站，请直接按井号键。{% endif %}
ask_origin: *origin
ask_destination: &destination >-
  {% if has_codes %}请输入目的地的站号，按井号键结束。不知道站号，请直接按井号键。{% else %}选择目的地，请按井号键。{% endif %}
where_next: *destination
ask_cross_street: &where_on 在 {{ street }} 的哪一段？请输入站号，按井号键结束。不知道站号，请直接按井号键。
ask_where_on_street: *where_on
ask_date: '{{ prompt("meta.day_keys") }}'
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_old_timetable: *yes_no
offer_more_notices: *yes_no
offer_more_stops: *yes_no
offer_steps: *yes_no
offer_next_step: *yes_no
notice: '请注意：{{ prompt("bus.headline", notice=notice) }}'
choose: >-
  {% set names = [] %}
  {% for option in options %}
  {% set _ = names.append(option if slot in ("origin", "destination") else prompt("bus.goal", goal={slot: option})) %}
  {% endfor %}
  {{ {"origin": "您从哪里出发？", "destination": "您要去哪里？"}.get(slot, "") }}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
follow_up: &after_a_ride >-
  下一班请按1，上一班按2，回程按3。{% if has_live %}查询车的位置和通知，请按8。{% endif %}
  改时间请按4，改日期按5，改线路按6，改目的地按7。查询票价等信息请按井号键。重新开始请按9。
what_is_wrong: *after_a_ride
another_trip: 改时间请按4，改日期按5，改线路按6，改目的地按7。重新开始请按9。
ask_route: >-
  请输入线路号码，不含字母，按井号键结束。{{ "收听线路列表" if is_browsing else "不限线路" }}，请直接按井号键。
ask_time: '{{ prompt("meta.time_keys") }}'
