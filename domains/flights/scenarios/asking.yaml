name: a vague request is asked where from, then where to
now: 2026-03-02T08:00
turns:
  - say: I'd like a one-way flight for 2 passengers in economy
    domain: flights
    answer: null
    asks: [request origin]
  - say: Philly
    asks: [request destination]
  - say: LA, next Thursday
    belief: {origin: Philadelphia, destination: Los Angeles, date: 2026-03-05, passengers: 2, cabin: economy, trip: one way}
    answer: {origin: PHL, date: 2026-03-05}
---
name: both ends given as an answer keep what was said before them
now: 2026-03-02T08:00
turns:
  - say: can you find me a first class flight
  - say: from Pittsburgh to NYC on the 9th of this month
    belief: {cabin: first, origin: Pittsburgh, destination: New York, date: 2026-03-09}
---
name: many flights become a summary and one question
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Chicago on Thursday
    asks: [request depart]
    reply_lacks: [leaves at]
  - say: morning
    belief: {depart: morning}
    reply_has: [leaves at]
---
name: not caring about the narrowing question reads the flights out
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to New York tomorrow
  - say: I don't mind
    asks: [offer more]
  - say: yes
    reply_has: [leaves at]
    reply_lacks: [there are]
---
name: when nothing matches, a yes gives up the constraint that was in the way
now: 2026-03-02T08:00
turns:
  - say: nonstop flights from Pittsburgh to Seattle before 4 am
    answer: []
    asks: [offer relax]
    reply_has: [other times]
  - say: yes please
    belief: {depart: null, stops: 0}
    answer: {destination: SEA, stops: 0}
---
name: declining to widen the search leaves it as it was
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Seattle for under 25 dollars
    answer: []
  - say: no
    answer: null
    belief: {price: <25, destination: Seattle}
---
name: a question about ground transport leaves the trip standing
now: 2026-03-02T08:00
turns:
  - say: nonstop flights from Pittsburgh to Seattle
  - say: what ground transportation is there
    answer: {airport: SEA}
  - say: what about in Boston
    answer: {airport: BOS}
  - say: which flight is the earliest
    answer: {origin: PIT, destination: SEA}
---
name: a code is explained in the middle of a search
now: 2026-03-02T08:00
turns:
  - say: fares from Pittsburgh to Boston
  - say: what does fare code Y mean
    answer: {fare_basis: Y}
    reply_has: [coach]
---
name: a bus question and a flight question take turns
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Boston on Friday
    domain: flights
  - say: next bus from downtown to the airport
    domain: bus
  - say: leaving from Oakland
    domain: bus
  - say: what about flights on Saturday
    domain: flights
    belief: {origin: Pittsburgh, destination: Boston, date: 2026-03-07}
---
name: a bus to catch the flight uses its time
now: 2026-03-02T08:00
turns:
  - say: the last flight from Pittsburgh to Boston on Friday
  - say: and a bus from downtown to the airport to catch it
    domain: bus
    reply_has: [your flight leaves, Friday]
