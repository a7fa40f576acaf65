opening: >-
  {% for name in domains %}{{ prompt(name ~ ".subject") }}，请按{{ loop.index }}。{% endfor %}
not_understood:
  - 没有这个选项。
  - 对不起，这里不能用这些按键。
silence:
  - 我没有收到按键。
  - 请问您还在吗？
help: 重听请按星号键。{{ "人工服务请按0。" if can_transfer }}
way_out: 重新开始，请按{{ "两次星号键" if is_entry else "9" }}。{{ "人工服务请按0。" if can_transfer }}
try_keypad: ""
giving_up_on_silence: 我没有收到按键，先挂机了。
ask_rating: 挂机前，请为本次通话打分。请按1到5，1是很差，5是很好。
