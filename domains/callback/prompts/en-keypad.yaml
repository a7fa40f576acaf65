# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: I can call you about a {{ kinds | join(" or a ") }}.
opening: &menu To ask for a call back, press 1. To hear yours, press 2. To cancel one, press 3.
anything_else: *menu
after_list: *menu
ask_kind: '{{ prompt("meta.menu", names=["a bus", "a flight"], can_refuse=true) }}'
ask_event: >-
  For a call if it's delayed, press 1.{{ item_end }} When it lands, 2.{{ item_end }} Before it leaves, 3.{{ item_end }}
ask_lead: How many minutes before it leaves? Key them in, then press pound.
ask_phone: Key in the number to call, with the area code, then press pound.
offer: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_to_cancel: *yes_no
which_to_cancel: >-
  {% for watch in watches %}
  To cancel the call {{ prompt("callback.when", watch=watch, is_late=false) }}, press {{ loop.index }}.{{ item_end }}
  {% endfor %}
  To keep them, press {{ watches | length + 1 }}.
set: >-
  {{ spoken() if is_trial else "Okay, I will. If your plans change, you can call and cancel it." }}
