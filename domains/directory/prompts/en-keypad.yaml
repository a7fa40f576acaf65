# What replaces a prompt when the caller is on the keypad. `spoken()` is the prompt's usual wording.
help: I can give a phone number, an e-mail address or a room. Spell a name with the letters on the keys, one press each.
opening: &last Key in the first few letters of the last name, one press for each, then press pound.
ask_name: *last
ask_another_way: *last
ask_family: *last
ask_spelled: *last
ask_department: *last
ask_title: *last
ask_site: *last
ask_given: &first Key in the first few letters of the first name, then press pound. If you don't know it, just press pound.
ask_given_keys: *first
confirm: &yes_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_connect: *yes_no
offer_more: *yes_no
choose: >-
  {% set names = [] %}
  {% for person in people %} {% set _ = names.append(prompt("directory.person", person=person, details=details)) %} {% endfor %}
  {{ prompt("meta.menu", names=names, can_refuse=true) }}
anything_else: >-
  For the phone number, press 1. E-mail, 2. Room, 3. To have it spelled, 4. For someone else, 5.
  {{ "To be put through, 6." if can_put_through }}
anyone_else: *last
