# Model-written.
fare:
  follows_up: true
  prompts:
    en:
      money: >-
        {% set whole, cents = price.amount.split(".") | map("int") %}
        {% if not whole and not cents %} free {% elif price.currency in ("USD", "CAD", "AUD", "NZD") %}
        {% if whole %} {{ whole }} dollar{{ "s" if whole > 1 }} {{ "and" if cents }} {% endif %} {% if cents %} {{ cents }} cents {% endif %}
        {% else %} {{ price.amount | money(price.currency) }} {% endif %}
        {% if price.get("medium") %} {{ "in cash" if price.medium == "cash" else "with " ~ price.medium }} {% endif %}
      fare: >-
        {% for quote in quotes %}
        {% if loop.first and is_new %} From {{ ride.from_stop }} to {{ ride.to_stop }}, the
        {% elif loop.first and route %} On the {{ prompt("bus.route", route=route) }}, the {% else %} The {% endif %}
        {{ quote.category or ("regular" if is_regular else "") }} fare is
        {% for price in quote.prices %} {{ ", or" if not loop.first }} {{ prompt("bus.money", price=price) }} {% endfor %}
        {{ ", including the transfer" ~ ("s" if changes > 1 else "") if changes and loop.first }}. {% endfor %}
      fare_depends: >-
        {% if prices | length > 1 %} That depends on the trip. Fares {{ "on the " ~ prompt("bus.route", route=route) if route }} run from
        {{ prompt("bus.money", price=prices[0]) }} to {{ prompt("bus.money", price=prices[1]) }}.
        {% else %} Some rides are {{ prompt("bus.money", price=prices[0]) }}, but I need your trip to be sure. {% endif %}
      fare_unknown: >-
        I can't work out the fare for {{ "the " ~ prompt("bus.route", route=route) if route else "that trip" }}.
        {{ prompt("bus.contact", agency=agency, phone=phone) }}
      no_special_fare: >-
        My timetable lists no lower fare
        {%- for rider in riders if rider != "reduced" %} {{ "for" if loop.first else "or" }}
        {{ {"child": "children", "disabled": "riders with a disability"}.get(rider, rider ~ "s") }} {% endfor %}, though there may be one.
      no_fares: >-
        I don't have fares. {{ "A new import of the timetable adds any that the agency lists." if needs_an_import }}
        {{ prompt("bus.contact", agency=agency, phone=phone) }}
    es:
      money: >-
        {% set whole, cents = price.amount.split(".") | map("int") %}
        {% if not whole and not cents %} gratis {% elif price.currency in ("USD", "CAD", "AUD", "NZD") %}
        {% if whole %} {{ whole ~ " dólares" if whole > 1 else "un dólar" }} {{ "con" if cents }} {% endif %} {% if cents %} {{ cents }} centavos {% endif %}
        {% else %} {{ price.amount | money(price.currency) }} {% endif %}
        {% if price.get("medium") %} {{ "en efectivo" if price.medium == "cash" else "con " ~ price.medium }} {% endif %}
      fare: >-
        {% for quote in quotes %}
        {% if loop.first and is_new %} {{ prompt("bus.from", place=ride.from_stop) | sentence }} {{ prompt("bus.to", place=ride.to_stop) }}, la
        {% elif loop.first and route %} En el {{ prompt("bus.buses", route=route) }}, la {% else %} La {% endif %}
        tarifa {{ quote.category or ("normal" if is_regular else "") }} es
        {% for price in quote.prices %} {{ ", o" if not loop.first }} {{ "de" if price.amount != "0.00" }} {{ prompt("bus.money", price=price) }} {% endfor %}
        {{ (", con los transbordos" if changes > 1 else ", con el transbordo") if changes and loop.first }}. {% endfor %}
      fare_depends: >-
        {% if prices | length > 1 %} Depende del viaje. Las tarifas {{ "del " ~ prompt("bus.buses", route=route) if route }} van de
        {{ prompt("bus.money", price=prices[0]) }} a {{ prompt("bus.money", price=prices[1]) }}.
        {% else %} Algunos viajes salen {{ "a" if prices[0].amount != "0.00" }} {{ prompt("bus.money", price=prices[0]) }}, pero necesito saber el suyo. {% endif %}
      fare_unknown: >-
        No puedo calcular la tarifa {{ "del " ~ prompt("bus.buses", route=route) if route else "de ese viaje" }}.
        {{ prompt("bus.contact", agency=agency, phone=phone) }}
      no_special_fare: >-
        Mi horario no indica una tarifa reducida
        {%- for rider in riders if rider != "reduced" %} {{ "para" if loop.first else "ni para" }}
        {{ {"child": "niños", "disabled": "personas con discapacidad", "senior": "personas mayores", "student": "estudiantes", "veteran": "veteranos"}[rider] }}
        {% endfor %}, aunque puede haberla.
      no_fares: >-
        No tengo las tarifas. {{ "Una nueva importación del horario añade las que publique la agencia." if needs_an_import }}
        {{ prompt("bus.contact", agency=agency, phone=phone) }}
    cmn:
      money: >-
        {% if price.get("medium") %}{{ "付现金" if price.medium == "cash" else "用 " ~ price.medium ~ " " }}{% endif %}
        {{- "免费" if price.amount == "0.00" else price.amount | money(price.currency) }}
      fare: >-
        {% if is_new %}从 {{ ride.from_stop }} 到 {{ ride.to_stop }}，{% elif route %}{{ prompt("bus.route", route=route) }}的{% endif %}
        {% for quote in quotes %}{{ quote.category ~ " " if quote.category else "普通" if is_regular }}票价是
        {% for price in quote.prices %}{{ "，或者" if not loop.first }}{{ prompt("bus.money", price=price) }}{% endfor %}
        {{ "，包括换乘" if changes and loop.first }}。{% endfor %}
      fare_depends: >-
        {% if prices | length > 1 %}这要看行程。{{ prompt("bus.route", route=route) ~ "的" if route }}票价从{{ prompt("bus.money", price=prices[0]) }}到{{ prompt("bus.money", price=prices[1]) }}不等。
        {% else %}有些行程是{{ prompt("bus.money", price=prices[0]) }}，不过我需要知道您的行程才能确定。{% endif %}
      fare_unknown: >-
        我算不出{{ prompt("bus.route", route=route) if route else "这段行程" }}的票价。{{ prompt("bus.contact", agency=agency, phone=phone) }}
      no_special_fare: >-
        我的时刻表里没有列出{% for rider in riders if rider != "reduced" %}{{ "或" if not loop.first }}
        {{ {"child": "儿童", "disabled": "残障人士", "senior": "老年人", "student": "学生", "veteran": "退伍军人"}[rider] }}{% endfor %}优惠票价，但实际上可能有。
      no_fares: >-
        我没有票价信息。{{ "重新导入时刻表后，就会有运营方公布的票价。" if needs_an_import }}{{ prompt("bus.contact", agency=agency, phone=phone) }}
  examples:
    - how much is the fare
    - how much is it
    - what does the bus cost
    - price of a ticket to Elm Park
    - is there a senior discount
    - do kids ride free
    - how much money I must give to driver
    - I've only got three dollars, is that enough
    - what will that trip set me back
    - fare please
    - how much for two adults and a child
    - what do students pay
    - is it still two seventy five
    - what do they charge on the ferry
    - how much is a round trip
    - is it cheaper off peak
    - is that ride expensive
    - what's the train fare from Elm Street to downtown
    - how much does it cost
    - what's the fare
    - how much is that
    - what does it cost
    - how much is a ticket
    - how much is the bus
    - what's the price
    - how much do I pay
    - how much will that cost me
    - what's the bus fare to Elm Park
    - how much is it one way
    - how much is it for seniors
    - how much for a child
    - what does the trip cost
    - what does it cost to ride the 12
    - how much would it be from Elm Park to downtown
    - what's the fare on the 44
    - how much do I need for the train to Elm Park
    - is the bus free
    - what do seniors pay on the 8
    - how many bucks to ride that bus
    - what's the driver gonna hit me up for
    - is this bus going to break the bank
    - how much dough do I need to get on
    - what am I out for that ride
    - how many quarters should I dig out
    - there's four of us riding, what does that come to
    - me and the wife together, what would we pay on the bus
    - what's it per head
    - I'm sixty eight, do I ride for less
    - pensioners pay what, dear
    - I've got my college ID, does that knock anything off the fare
    - add up the bus fare for three grown ups
    - all in, both buses, what am I paying
    - for five person how much is costing the bus
    - will a fiver cover the ride
    - money's tight till Friday, so what do they want for that trip
    - my grandson's seven, is he charged full fare
    - what goes in the fare box
    - two seniors and a student, what's the grand total
    - is it pricey, that bus
    - and the bus tickets run how much apiece
    - student price is how many dollar
    - I'm counting out my coins here, what's the charge to ride
    - what's the damage for the pair of us on that bus
    - any break on the fare for us old folks
    - before I say yes, what are they asking for a seat on that coach
    - so six riders would be what altogether, money wise
transfer_fare:
  follows_up: true
  prompts:
    en:
      transfer_fare: >-
        A transfer is {{ "another" if not minutes and price.amount != "0.00" }} {{ prompt("bus.money", price=price) }}
        {% if minutes %}, within {{ prompt("meta.minutes", minutes=minutes) }} {% endif %}.
      transfer_fare_depends: That depends on the trip. Tell me where from and where to, and ask for the fare.
    es:
      transfer_fare: >-
        El transbordo {{ "es" if price.amount == "0.00" else "cuesta" }} {{ prompt("bus.money", price=price) }}
        {% if minutes %}, en un plazo de {{ prompt("meta.minutes", minutes=minutes) }} {% endif %}.
      transfer_fare_depends: Depende del viaje. Dígame de dónde sale y adónde va, y pregunte la tarifa.
    cmn:
      transfer_fare: >-
        {% if minutes %}{{ prompt("meta.minutes", minutes=minutes) }}内{% endif %}换乘{{ "另收" if price.amount != "0.00" }}{{ prompt("bus.money", price=price) }}。
      transfer_fare_depends: 这要看行程。请告诉我从哪里到哪里，再问票价。
  examples:
    - is the transfer extra
    - do I pay again when I change buses
    - are transfers free
    - how much is a transfer
    - how long is my transfer good for
    - does the fare include a transfer
    - do I need a second ticket for the second bus
    - what does it cost to transfer
    - must I pay two times if I change
    - when does a transfer expire
payment:
  follows_up: true
  prompts:
    en:
      no_payment: I have nothing on passes or ways to pay. {{ prompt("bus.contact", agency=agency, phone=phone) }}
    es:
      no_payment: No tengo datos de abonos ni de formas de pago. {{ prompt("bus.contact", agency=agency, phone=phone) }}
    cmn:
      no_payment: 我没有通票或付款方式的信息。{{ prompt("bus.contact", agency=agency, phone=phone) }}
  examples:
    - do I need exact change
    - can I pay with a card on the bus
    - what's a day pass go for
    - does the driver take cash
    - what's the monthly pass cost these days
    - how do I pay
    - how much is a weekly pass
    - where can I top up my transit card
    - can I tap my phone to pay the bus fare
    - does the driver give change
