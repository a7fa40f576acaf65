name: a caller with no number is led to the flight
now: 2026-03-02T06:00
turns:
  - say: is my flight on time
    domain: status
    asks: [request number]
  - say: I don't know
    asks: [request origin]
  - say: Boston
    asks: [request destination]
  - say: Denver
    asks: [request time]
  - say: around seven in the morning
    asks: [choose leg]
    reply_has: [JetBlue 116, United 197]
  - say: the United one
    answer: {airline: UA, number: 197}
---
name: a rough time picks the flight, and another time picks another
now: 2026-03-02T08:00
turns:
  - say: is the flight from Boston to Denver delayed
    asks: [request time]
  - say: about 2
    answer: {number: 198}
  - say: and the 7 pm one
    answer: {airline: B6, number: 118}
---
name: an arrival time is matched at the far end, in its zone
now: 2026-03-02T08:00
turns:
  - say: is the flight from San Francisco arriving in Pittsburgh at 5:30 pm on time
    answer: {number: 301, scheduled_arrives: 17:30, status: delayed}
  - say: which terminal does it come in at
    reply_has: [terminal 1]
---
name: a caller who knows no time is asked the airline, and picks with a key
now: 2026-03-02T08:00
turns:
  - say: what gate is the flight from Boston to Denver
    asks: [request time]
  - say: I'm not sure
    asks: [request airline]
  - say: United
    asks: [choose leg]
  - keys: "2"
    answer: {number: 198}
    reply_has: [gate A22]
---
name: a city with no flights is named
now: 2026-03-02T08:00
turns:
  - say: is the flight from Boston to Narnia on time
    reply_has: [Narnia]
    asks: [request destination]
  - say: Denver at 12:45
    answer: {airline: B6, number: 117}
