# Prompts that belong to no domain. A list runs from the first wording to the simplest.
welcome: Welcome to Wayline.
opening:
  - How can I help?
  - >-
    You can ask about {{ prompt("meta.subjects", domains=domains[:3]) }}.
    {% if domains[3:] %} Or try {{ prompt("meta.subjects", domains=domains[3:6]) }}. {% endif %}
  - Just say {{ prompt("meta.subjects", domains=domains[:3]) }}.
subjects: >-
  {% for name in domains %}{{ "or " if loop.last and not loop.first }}{{ prompt(name ~ ".subject")
  }}{{ "," if not loop.last }} {% endfor %}
hello: Hello.
thanked: You're welcome.
waiting: Take your time.
slower: "{{ \"That's as slow as I go.\" if is_at_limit else 'Okay, slower.' }}"
louder: "{{ \"That's as loud as I go.\" if is_at_limit else 'Okay, louder.' }}"
spelled: >-
  {% for name in said | worth_spelling %} {{ name }}:
  {% for letter in name | upper %}{{ {".": "dot", "@": "at", "/": "slash", "-": "dash", "_": "underscore"}.get(letter, letter) }}{{ ", " if not loop.last }}{% endfor %}.
  {% else %} There was no name in that to spell. {% endfor %}
one_moment: One moment, please.
dictated: "{{ words }}"
help: At any time, you can say repeat, scratch that, or start over. {{ "For a person, say operator." if can_transfer }}
no_person: I can't put you through to a person from here.
emergency: >-
  In an emergency, hang up and dial {{ number | join(" ") }}. This line can't send help.
  {{ "For a person, say operator." if can_transfer }}
unavailable: Sorry, I can't do that on this line.
off_topic: Sorry, I can't help with that, but you can ask about {{ prompt("meta.subjects", domains=domains) }}.
noted: Okay.
one_at_a_time: One thing at a time, so ask me about {{ prompt(domain ~ ".subject") }} after this.
left_out: >-
  {% if words %} I didn't understand "{{ words }}", so I've left it out.
  {% else %} I didn't understand part of that, so I've left it out. {% endif %}
english_only: Sorry, I can only do that in English.
starting_over: Okay, starting over.
scratched: Okay, going back.
nothing_to_scratch: There's nothing to take back.
cannot_scratch: I haven't undone that.
not_understood:
  - Sorry, I didn't catch that.
  - Sorry, I still didn't get it.
  - Sorry.
silence:
  - I didn't hear anything.
  - Are you still there?
  - I still can't hear you.
way_out: You can also say help, {{ "start over, or operator" if can_transfer else "or start over" }}.
try_keypad: '{% if has_keypad %}To use the keypad, press star.{% endif %}'
ask_rating:
  - Before you go, how was this call? Say{{ " or press" if has_keypad }} a number from 1 for poor, to 5 for excellent.
  - Please say{{ " or press" if has_keypad }} a number from 1 to 5.
thanks_for_rating: Thank you.
giving_up: I'm sorry, I'm having too much trouble understanding.
giving_up_on_silence: I can't hear you, so I'll let you go.
goodbye: Goodbye.
ended: This conversation has ended.
fault: Sorry, something went wrong on my side. Please try that again.
fault_transfer: Sorry, something went wrong on my side. I'll put you through to a person.
fault_goodbye: Sorry, something went wrong on my side. Please call again later. Goodbye.
transferring: I'll put you through to a person. Please hold.
transfer_failed: Sorry, I couldn't put you through. Please try again later.
call_too_long: I'm sorry, we've reached the time limit for a call. Please call again if you need more. Goodbye.
busy_transfer: Sorry, our automated line is busy. I'll put you through to a person.
line_busy: Sorry, all our lines are busy. Please call again in a few minutes. Goodbye.
recorded: This call is recorded.
recorded_on_screen: This conversation is recorded.
transcribed: We keep a transcript of what you say.
not_saved: Sorry, I can't save that just now, so nothing has been booked or changed. You can try again in a moment.
data_changed: The timetable has just changed, so we need to start again.

language_switched: Okay, {{ code | language_name }}.
invitation: For English, say English{{ ", or press 8" if by_key and has_keypad }}.
other_language: Sorry, I only speak {{ languages | map("language_name") | all_of }}.

# What the caller meant, for a paraphrase.
said_language: '{{ code | language_name }}, please.'
said_affirm: Yes.
said_negate: No.
said_values: '{{ values | join(", ") | sentence }}.'
said_command: >-
  {{ {"hello": "Hello.", "thanks": "Thank you.", "help": "Help.", "repeat": "Say that again.", "wait": "Hold on.",
  "start_over": "Start over.", "scratch": "Scratch that.", "person": "I'd like to talk to a person.",
  "emergency": "This is an emergency.", "goodbye": "Goodbye."}.get(command, "") }}

yes_no_keys: Press 1 for yes, or 2 for no.
menu: >-
  {% for name in names %} For {{ name }}, press {{ loop.index }}.{{ item_end }} {% endfor %}
  {% if can_refuse %} For {{ "neither" if names | length == 2 else "none of these" }}, press {{ names | length + 1 }}. {% endif %}
day_keys: Key in 1 for today, 2 for tomorrow, or the month and day as four digits. Then press pound.
time_keys: Key in the time, like 5 3 0 for five thirty, then press pound.

# `days` is how many days after today the ISO `date` is.
day: >-
  {% if days == 0 %} today {% elif days == 1 and by_weekday is undefined %} tomorrow {% elif days == -1 %} yesterday
  {% elif 0 < days < 7 %} on {{ date | calendar("weekday") }} {% else %} on {{ date | calendar }} {% endif %}
minutes: >-
  {% if minutes >= 60 %} {{ minutes // 60 }} hour{{ "s" if minutes >= 120 }} {{ "and" if minutes % 60 }} {% endif %}
  {% if minutes % 60 or not minutes %} {{ minutes % 60 }} minute{{ "s" if minutes % 60 != 1 }} {% endif %}

# Unicode date patterns.
format_clock: h:mm a
format_whole_hour: h a
format_weekday: EEEE
format_day: EEEE, MMMM d
format_date: MMMM d, y
