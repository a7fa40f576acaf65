# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
opening: >-
  {% for name in domains %} For {{ prompt(name ~ ".subject") }}, press {{ loop.index }}. {% endfor %}
not_understood:
  - That isn't one of the choices.
  - Sorry, I can't use those keys here.
silence:
  - I didn't get any keys.
  - Are you still there?
help: To hear something again, press star. {{ "For a person, press 0." if can_transfer }}
way_out: >-
  To start over, press {{ "star twice" if is_entry else "9" }}. {{ "For a person, press 0." if can_transfer }}
try_keypad: ""
giving_up_on_silence: I'm not getting any keys, so I'll let you go.
ask_rating: Before you go, how was this call? Press a key from 1 for poor, to 5 for excellent.
