# Model-written.
contact:
  prompts:
    en:
      phone_numbers: >-
        {% for each in agencies %} {% if each.phone %} {{ prompt("bus.contact", **each) }}
        {% else %} I have no phone number for {{ each.agency }}. {% endif %} {% endfor %}
    es:
      phone_numbers: >-
        {% for each in agencies %} {% if each.phone %} {{ prompt("bus.contact", **each) }}
        {% else %} No tengo el teléfono de {{ each.agency }}. {% endif %} {% endfor %}
    cmn:
      phone_numbers: >-
        {% for each in agencies %}{% if each.phone %}{{ prompt("bus.contact", **each) }}
        {% else %}我没有 {{ each.agency }} 的电话。{% endif %}{% endfor %}
  examples:
    - what's the bus company's phone number
    - who runs that bus
    - who should I call about this route
    - how do I reach the transit agency
    - give me the number for the bus operator
    - is there a customer service line for the buses
    - which company operates that one
    - I need to ring the people who run the 54
    - do you have a telephone number for the transit office
    - who do I complain to about the bus
    - how can I contact the bus line
    - whose bus is it and what's their number
