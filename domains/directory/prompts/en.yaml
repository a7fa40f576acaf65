# What the directory says. A list runs from the first wording to the simplest.
# Any prompt may use example and is_sample. `details` are the facts that tell `person` from a namesake, and `is_known`
# says that the reply has named them already.
subject: the staff directory
contact: ""
help: >-
  I can give a phone number, an e-mail address or a room. Say a name, a department or a job title, like {{ example }}.
  You can also spell a last name. {% if is_sample %} This is a sample directory, of made-up people. {% endif %}
sample: This is a sample directory, of made-up people.

# Questions
opening: &who
  - Who are you looking for?
  - Say a name or a department, like {{ example }}.
  - Say just the last name, or spell it.
ask_name: *who
ask_another_way:
  - You can give me a department, a job title, or another name. Who shall I look for?
  - Try a department, or another name.
ask_given:
  - What's the first name?
  - Say just the first name, or say I don't know.
ask_given_keys: What's the first name?
ask_family:
  - What's the last name?
  - Say just the last name, or say I don't know.
ask_department:
  - Which department are they in?
  - Say just the department, or say I don't know.
ask_title:
  - What's their job?
  - Say just the job title, or say I don't know.
ask_site:
  - Which site do they work at?
  - Say just the place where they work, or say I don't know.
ask_spelled:
  - How do you spell the last name?
  - Say it letter by letter, like B as in boy.{% if has_keypad %} Or key it in, then press pound.{% endif %}
confirm:
  - >-
    {{ "Shall I put you through to" if is_call else "Do you mean" }}
    {{ prompt("directory.person", person=person, details=details) }}?
  - Is it {{ prompt("directory.person", person=person, details=details) }}? Please say yes or no.
choose:
  - >-
    Do you mean {% for person in people %} {{ "or" if loop.last }}
    {{ prompt("directory.person", person=person, details=details) }}{{ item_end }}{{ "?" if loop.last else "," }}
    {% endfor %}
  - >-
    {% for person in people %} For {{ prompt("directory.person", person=person, details=details) }}, say
    {{ ["first", "second", "third", "fourth", "last"][loop.index0] }}.{{ item_end }} {% endfor %} Or say I don't know.
offer_connect:
  - Shall I put you through?
  - Shall I put you through? Please say yes or no.
offer_more: Would you like to hear more?
anything_else:
  - Anything else?
  - You can ask for their phone, e-mail or room, or say another name.
anyone_else:
  - Anything else?
  - Say a name to hear their number.

# Answers
phone: >-
  {% set who = prompt("directory.person", person=person, details=details) %}
  {% if phone or extension or mobile %} {{ "The number" if is_known else "The number for " ~ who }} is
    {% if phone %} {{ prompt("directory.number", **phone) }}
      {%- if not is_direct %}, extension {{ extension | join(" ") }} {% endif %}.
    {% elif extension %} extension {{ extension | join(" ") }}.
    {% else %} {{ prompt("directory.number", **mobile) }}. That's a mobile. {% endif %}
  {% else %} I have no phone number for {{ "them" if is_known else who }}. {% endif %}
extension: >-
  The extension {{ "for " ~ prompt("directory.person", person=person, details=details) if not is_known }} is
  {{ extension | join(" ") }}.
mobile: >-
  The mobile number {{ "for " ~ prompt("directory.person", person=person, details=details) if not is_known }} is
  {{ prompt("directory.number", **mobile) }}.
no_mobile: >-
  {{ "I can't give out mobile numbers." if is_withheld else "There's no mobile number listed." }}
email: >-
  {% set who = prompt("directory.person", person=person, details=details) %}
  {% if address %} The e-mail {{ "for " ~ who if not is_known }} is {{ prompt("directory.address", address=address) }}.
  {% else %} I have no e-mail address for {{ "them" if is_known else who }}. {% endif %}
spell_email: That's {{ prompt("directory.address", address=address) }}.
spell_name: >-
  {% for word in words %} {{ word | capitalize }} is {{ word | upper | join(", ") }}. {% endfor %}
room: >-
  {% set who = prompt("directory.person", person=person, details=details | reject("eq", "site") | list) %}
  {% if person.room %} {{ "They're" if is_known else who ~ " is" }} in {{ prompt("directory.room_name", room=person.room)
    }}{% if person.site %}, at {{ person.site }} {% endif %}.
  {% elif person.site %} {{ "They're" if is_known else who ~ " is" }} at {{ person.site }}. I have no room number.
  {% else %} I have no room for {{ "them" if is_known else who }}. {% endif %}
who: >-
  That's {{ prompt("directory.person", person=person, details=[]) }}
  {%- if person.title %}, {{ person.title }} {% endif %}
  {% if person.is_person and person.department and person.department.lower() not in person.title.lower() %}
  in {{ person.department }} {% endif %}
  {% if "site" in details and person.site %} at {{ person.site }} {% endif %}.
people: >-
  I have {{ count }} {{ "person" if count == 1 else "people" }} {{- " in " ~ department if department }}
  {{- ", starting with" if count > people | length else ":" }}
  {{ prompt("directory.names", people=people, department=department) }}.
more_people: There's also {{ prompt("directory.names", people=people, department=department) }}.
no_more: That's everyone.
each: Then here are {{ "both" if count == 2 else count ~ " of them" }}.
several: I have {{ count }} people who fit.

# Putting through
connecting: >-
  {% if extension %} When it's answered, you need extension {{ extension | join(" ") }}. {% endif %}
  Putting you through to {{ prompt("directory.person", person=person, details=[]) }}. Please hold.
cannot_connect: I can't put you through from here.
cannot_dial: I have no number that I can dial for them.
sample_not_dialled: This is a sample directory, of made-up people, so I won't really dial.

# Not found
not_sure_of_name: >-
  {{ "I can't find " ~ words ~ "." if words else "I'm not sure of that name." }}
nobody: >-
  {% if not words %} I can't find anyone like that. {% elif slot == "extension" %} Nobody has extension
  {{ words | replace(" ", "") | join(" ") }}. {% elif slot == "spelled" %} I have no name spelled {{ words | upper | join(", ") }}.
  {% else %} I can't find {{ words }} in the directory. {% endif %}
nobody_else: I have nobody else who fits.
misfit: >-
  {% if slot == "department" %} I have nobody like that in {{ value }}.
  {% elif slot == "site" %} I have nobody like that at {{ value }}.
  {% elif slot == "title" %} I have no {{ value }} like that. {% else %} I have no exact match. {% endif %}
no_boss: They head the department. I don't have who they report to.
no_head: I have nobody listed as its head.

# Parts
person: >-
  {{ {"": "", "prof": "Professor", "professor": "Professor"}.get(person.rank, "Doctor") }} {{ person.name }}
  {% if "title" in details and person.title %} the {{ person.title }} {% endif %}
  {% if "department" in details and person.department and person.is_person %} in {{ person.department }} {% endif %}
  {% if "site" in details and person.site %} at {{ person.site }} {% endif %}
  {% if "room" in details and person.room %} in {{ prompt("directory.room_name", room=person.room) }} {% endif %}
names: >-
  {% for person in people %} {{ "and" if loop.last and not loop.first }}
  {{ prompt("directory.person", person=person, details=(["department"] if not department else [])
    + (["site"] if people | selectattr("name", "eq", person.name) | list | length > 1 else [])) }}{{ item_end }}
  {{- "," if not loop.last }} {% endfor %}
room_name: >-
  {{ "room" if room[0].isdigit() or (room | length < 8 and not room[-2:].isalpha() and not room[:2].lower() in ("ro", "rm")) }}
  {{ room }}
number: >-
  {{ "plus" if is_foreign }} {% for group in groups %} {{ group | join(" ") }}{{ "," if not loop.last }} {% endfor %}
address: >-
  {% for part in address %}
  {% if part.word is defined %} {{ part.word }}
  {% elif part.letters is defined %} {{ part.letters | upper | join(", ") }}{{ "," if not loop.last }}
  {% else %} {{ {".": "dot", "@": "at", "-": "dash", "_": "underscore", "+": "plus", "'": "apostrophe"}[part.sign] }}
    {{- "," if not loop.last and loop.nextitem.letters is defined }}
  {% endif %} {% endfor %}
