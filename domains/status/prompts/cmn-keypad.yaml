# Written by a language model, and not yet read by a native speaker.
help: 我可以查询航班是否准点，以及登机口。
opening: &number 请输入航班号的数字部分，按井号键结束。
ask_flight: *number
ask_number: *number
ask_number_again: *number
ask_airline: *number
ask_origin: *number
ask_destination: *number
ask_time: '{{ spoken() }} {{ prompt("meta.time_keys") }}'
ask_date: '{{ spoken() }} {{ prompt("meta.day_keys") }}'
confirm: '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("status.goal", goal={slot: option})) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
which: >-
  {% set names = [] %}
  {% for leg in options %} {% set _ = names.append(prompt("status.option", leg=leg, **style)) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
anything_else: >-
  登机口请按1，同一航线的下一班请按2，上一班请按3，其他航班请按4。
