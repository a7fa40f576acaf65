name: a flight picked from a search is read back, then held once
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Boston on Thursday morning
  - say: book the second one
    answer: {designator: B6105, date: 2026-03-05, status: offered, passengers: 1}
    asks: [offer hold]
  - say: yes
    answer: {designator: B6105, status: held}
    reply_has: [reference, no payment, once more]
  - say: yes
    reply_has: [already held]
---
name: the system leads through a round trip
now: 2026-03-02T08:00
turns:
  - say: I want to book a round trip
    asks: [request origin]
  - say: Pittsburgh
    asks: [request destination]
  - say: Boston
    asks: [request date]
  - say: Thursday morning
    asks: [request flight]
  - keys: "2"
    asks: [request date]
    reply_has: [coming back]
  - say: Tuesday evening
    answer: {origin: BOS, date: 2026-03-10}
  - say: I'll take that
    answer: {designator: B6105, legs: 2}
    asks: [offer hold]
  - keys: "1"
    answer: {status: held, legs: 2}
---
name: a first question with book in it still gets its rows
now: 2026-03-02T08:00
turns:
  - say: I'd like to reserve a flight from Pittsburgh to Boston
    answer: {designator: B6104, date: null}
    asks: [request date]
---
name: three legs in one sentence
now: 2026-03-02T08:00
turns:
  - say: book United 197 from Boston to Denver on Thursday and then on to Chicago on Friday and back on Sunday
    answer: {designator: UA197}
  - say: I'll take the earliest
    answer: {destination: BOS, date: 2026-03-08}
  - say: book the first one
    answer: {designator: UA197, legs: 3}
    reply_has: [Friday, coming back]
---
name: a leg is added at the read-back, and dropped again
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 104 from Pittsburgh to Boston tomorrow
  - say: add a leg
    asks: [request destination]
  - say: Denver
  - say: the next day
    answer: {origin: BOS, destination: DEN, date: 2026-03-04}
  - say: United 197
    answer: {legs: 2}
  - say: drop the last leg
    answer: {designator: B6104, legs: 1}
---
name: a correction at the read-back changes only what it names
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday for two people
  - say: no, Friday
    answer: {designator: B6105, date: 2026-03-06, passengers: 2, cabin: coach}
  - say: make it first class
    answer: {designator: B6105, date: 2026-03-06, passengers: 2, cabin: first}
  - say: no
    asks: [request correction]
  - say: three people
    answer: {designator: B6105, date: 2026-03-06, passengers: 3, cabin: first, status: offered}
  - say: I'd like to go on Sunday instead
    answer: {designator: B6105, date: 2026-03-08}
---
name: a correction that could be for either leg gets a question
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday coming back Sunday
  - say: JetBlue 102
  - say: make it Saturday
    asks: [request leg]
  - say: the return
    answer: {date: 2026-03-05, legs: 2}
    reply_has: [JetBlue 102 on Saturday]
---
name: a question on the side leaves the draft as it was
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: how much is the way back in first class
    asks: [offer hold]
  - say: can I pay by card
    reply_has: [no payment]
  - say: yes
    answer: {status: held, legs: 1, cabin: coach}
---
name: a constraint is relaxed aloud
now: 2026-03-02T08:00
turns:
  - say: book a flight from Pittsburgh to Boston on Thursday at 3 am
    answer: []
    reply_has: [no flights, at other times, 6 flights]
---
name: a fare whose rules the trip does not meet is not used
now: 2026-03-02T08:00
turns:
  - say: how much is JetBlue 104 from Pittsburgh to Boston tomorrow
    domain: flights
  - say: book it
    answer: {fare_basis: Y}
    reply_has: [lower fares]
  - say: make it March 20
    answer: {fare_basis: M}
---
name: a wish to book outlasts an unknown city
now: 2026-03-02T08:00
turns:
  - say: book a flight from Pittsburgh to Narnia on Friday morning
    reply_has: [Narnia]
  - say: Boston
    asks: [request flight]
---
name: a flight number gives the route, and a refused day is asked for again
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105
    asks: [request date]
  - say: Thursday
    answer: {origin: PIT, destination: BOS, status: offered}
  - say: not Thursday
    asks: [request date]
  - say: Friday
    answer: {designator: B6105, date: 2026-03-06}
