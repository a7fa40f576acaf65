# Written by a language model, and not yet read by a native speaker.
help: 我可以提供未来一周的天气预报和天气预警。
opening: '{{ "本地天气，请按1，再按井号键。其他城市，" if has_home }}请用按键拼出城市的英文名，按井号键结束。'
ask_place: 请用按键拼出城市的英文名，按井号键结束。{{ "本地天气，请按1，再按井号键。" if has_home }}
ask_date: '{{ spoken() }}{{ prompt("meta.day_keys") }}'
confirm: '{{ spoken() }}{{ prompt("meta.yes_no_keys") }}'
also: '{{ spoken() }}{{ prompt("meta.yes_no_keys") }}'
try_again: '{{ spoken() }}{{ prompt("meta.yes_no_keys") }}'
choose: >-
  {% set names = [] %}
  {% for option in options %} {% set _ = names.append(prompt("weather.goal", goal={slot: option})) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
which: '是哪个 {{ name }}？{{ prompt("meta.menu", names=regions, can_refuse=true) }}'
anything_else: &menu 后一天请按1，未来一周请按2，天气预警请按3，其他城市请按4。
what_else: *menu
