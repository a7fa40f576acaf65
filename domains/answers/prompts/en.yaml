# `texts` and `names` are an operator's, by language. They are values, and so never read as templates.
subject: other questions
opening: What would you like to know?
help: I can answer questions about us, or take a message.
contact: ""
text: "{{ texts.en if 'en' in texts else texts.values() | first }}"
welcome: Welcome to {{ names.en if 'en' in names else names.values() | first }}.
sample: Here's a sample answer.
closest: 'The closest question I have is: {{ question.rstrip("?.") }}?'
confirm: 'Is this your question: {{ question.rstrip("?.") }}?'
choose: >-
  Which is your question? First: {{ questions[0].rstrip("?.") }}?{{ item_end }}
  Or second: {{ questions[1].rstrip("?.") }}?{{ item_end }}
back: Now, back to where we were.
what_else: What else can I help with?
cannot: >-
  {{ {"complaint": "I'm sorry about that. This automated line can't deal with complaints.",
  "compliment": "That's good to hear, and it should reach a person.",
  "injury": "I'm sorry to hear that. This automated line can't deal with injuries or claims.",
  "lost_property": "Sorry, this automated line can't look for lost property.",
  "paratransit": "Sorry, this automated line can't arrange paratransit.",
  "payment": "Sorry, this automated line can't help with passes or payments.",
  "jobs": "Sorry, this automated line can't help with jobs."}.get(matter, "Sorry, I don't have an answer to that.") }}
offer_transfer: Shall I put you through to {{ desk or "a person" }}?
transferring: I'll put you through to {{ desk or "a person" }}. Please hold.
closed: >-
  There's nobody {{ "at " ~ desk if desk else "to put you through to" }}
  {% if opens %} until {{ opens | clock }} {{ prompt("meta.day", days=days, date=opens) }}. {% else %} for now. {% endif %}
number: The number for {{ desk }} is {{ number }}.
offer_message: Would you like to leave a message?
dictate: Go ahead. If you'd like a reply, give your name and number too.
read_back: "{{ \"I've added\" if is_more else \"I've saved your message\" }}: {{ words }}."
as_it_is: Is that right?
add: Tell me what to add or correct.
passed_on: Thank you. Your message is waiting for our staff.
kept: Your message is still saved.
