# Written by a language model, and not yet read by a native speaker. The caller is 您.
welcome: 欢迎使用 Wayline。
opening:
  - 请问您想查什么？
  - >-
    您可以查询{{ prompt("meta.subjects", domains=domains[:3]) }}。
    {% if domains[3:] %}也可以查{{ prompt("meta.subjects", domains=domains[3:6]) }}。{% endif %}
  - 请直接说{{ prompt("meta.subjects", domains=domains[:3]) }}。
subjects: >-
  {% for name in domains %}{{ "或" if loop.last and not loop.first }}{{ prompt(name ~ ".subject")
  }}{{ "、" if loop.revindex > 2 }}{% endfor %}
hello: 您好。
thanked: 不客气。
waiting: 不着急，请慢慢来。
slower: '{{ "已经是最慢了。" if is_at_limit else "好的，我说慢一点。" }}'
louder: '{{ "已经是最大声了。" if is_at_limit else "好的，我大声一点。" }}'
spelled: >-
  {% for name in said | worth_spelling %} {{ name }}：
  {% for letter in name | upper %}{{ {".": "点", "@": "at", "/": "斜杠", "-": "横杠", "_": "下划线"}.get(letter, letter) }}{{ ", " if not loop.last }}{% endfor %}。
  {% else %} 刚才没有需要拼写的名字。 {% endfor %}
one_moment: 请稍等。
dictated: "{{ words }}"
help: 您随时可以说：再说一遍、上一步，或重新开始。{{ "需要人工服务，请说转人工。" if can_transfer }}
no_person: 这里无法为您转接人工服务。
emergency: >-
  如遇紧急情况，请挂断并拨打 {{ number | join(" ") }}。本热线无法派人救助。{{ "需要人工服务，请说转人工。" if can_transfer }}
unavailable: 抱歉，这条热线不提供这项服务。
off_topic: 抱歉，这个我帮不了您，不过您可以问{{ prompt("meta.subjects", domains=domains) }}。
noted: 好的。
one_at_a_time: 一次说一件事，{{ prompt(domain ~ ".subject") }}请稍后再问。
left_out: 有一部分我没听懂，所以没有考虑。
english_only: 抱歉，这项服务只能用英语办理。
starting_over: 好的，重新开始。
scratched: 好的，回到上一步。
nothing_to_scratch: 没有可以撤销的内容。
cannot_scratch: 这一步没有撤销。
not_understood:
  - 对不起，我没听懂。
  - 对不起，我还是没听懂。
  - 对不起。
silence:
  - 我没有听到声音。
  - 请问您还在吗？
  - 我还是听不到您的声音。
way_out: 您也可以说：帮助{{ "、重新开始，或转人工" if can_transfer else "，或重新开始" }}。
try_keypad: '{% if has_keypad %}使用按键，请按星号键。{% endif %}'
ask_rating:
  - 挂机前，请为本次通话打分。请说出{{ "或按下" if has_keypad }}1到5，1是很差，5是很好。
  - 请说出{{ "或按下" if has_keypad }}1到5之间的一个数字。
thanks_for_rating: 谢谢。
giving_up: 很抱歉，我实在听不懂。
giving_up_on_silence: 我听不到您的声音，先挂机了。
goodbye: 再见。
ended: 本次对话已经结束。
fault: 对不起，系统出了问题。请再试一次。
fault_transfer: 对不起，系统出了问题。正在为您转接人工服务。
fault_goodbye: 对不起，系统出了问题。请稍后再拨。再见。
transferring: 正在为您转接人工服务，请不要挂机。
transfer_failed: 对不起，转接没有成功。请稍后再试。
call_too_long: 很抱歉，通话时间已到上限。如有需要，请再次来电。再见。
busy_transfer: 对不起，自助线路正忙。正在为您转接人工服务。
line_busy: 对不起，线路正忙。请过几分钟再拨。再见。
recorded: 本次通话将被录音。
recorded_on_screen: 本次对话将被记录和录音。
transcribed: 您说的话会以文字形式保存。
not_saved: 对不起，现在无法保存，所以没有预订或更改任何内容。请稍后再试。
data_changed: 信息刚刚更新，我们需要重新开始。

language_switched: 好的，说中文。
invitation: 中文服务，请说中文{{ "，或按8" if by_key and has_keypad }}。
other_language: 对不起，我只会说{{ languages | map("language_name") | all_of }}。

said_language: 请说{{ code | language_name }}。
said_affirm: 是的。
said_negate: 不是。
said_values: '{{ values | join("，") }}。'
said_command: >-
  {{ {"hello": "你好。", "thanks": "谢谢。", "help": "帮助。", "repeat": "再说一遍。", "wait": "等一下。",
  "start_over": "重新开始。", "scratch": "上一步。", "person": "转人工。", "goodbye": "再见。",
  "emergency": "有紧急情况。"}.get(command, "") }}

yes_no_keys: 是请按1，不是请按2。
menu: >-
  {% for name in names %}{{ name }}，请按{{ loop.index }}。{{ item_end }}{% endfor %}
  {% if can_refuse %}都不是，请按{{ names | length + 1 }}。{% endif %}
day_keys: 今天请按1，明天请按2，其他日期请输入月和日，共四位数字。按井号键结束。
time_keys: 请输入时间，例如五点半是五三零，按井号键结束。

day: >-
  {% if -1 <= days <= 2 and by_weekday is undefined %}{{ ["昨天", "今天", "明天", "后天"][days + 1] }}
  {% elif 0 < days < 7 %}{{ date | calendar("weekday") }}{% else %}{{ date | calendar }}{% endif %}
minutes: >-
  {% if minutes >= 60 %}{{ "两" if minutes // 60 == 2 else minutes // 60 }}小时{% endif %}
  {% if minutes % 60 or not minutes %}{{ "两" if minutes % 60 == 2 else minutes % 60 }}分钟{% endif %}
clock: >-
  {% if hour < 6 %}凌晨{% elif hour < 9 %}早上{% elif hour < 12 %}上午{% elif hour == 12 %}中午{% elif hour < 18 %}下午
  {% else %}晚上{% endif %}{{ "两" if hour % 12 == 2 else hour % 12 or 12 }}点
  {% if minute == 30 %}半{% elif minute %}{{ "%02d" % minute }}分{% endif %}

format_weekday: EEEE
format_day: M月d日EEEE
format_date: y年M月d日
