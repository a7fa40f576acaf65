name: a new day or airline replaces only its own slot
now: 2026-03-02T08:00
turns:
  - say: morning flights from Pittsburgh to Chicago on Thursday
  - say: on United
    answer: {airline: UA, date: 2026-03-05}
  - say: what about Friday
    belief: {airline: UA, depart: morning, date: 2026-03-06}
    reply_has: [United, Friday, morning]
  - say: any airline
    belief: {airline: any, date: 2026-03-06}
---
name: the second one, and then questions about it
now: 2026-03-02T08:00
turns:
  - say: nonstop flights from Pittsburgh to Seattle on Friday
  - say: the second one
    answer: {designator: AS105, date: 2026-03-06}
  - say: how much is it
    reply_has: [Alaska 105, dollars]
  - say: does it serve a meal
    reply_has: [Alaska 105]
  - say: how long does it take
    answer: {designator: AS105}
  - say: what about Saturday
    belief: {subject: flights, date: 2026-03-07}
---
name: those are all the flights found, not the one in focus
now: 2026-03-02T08:00
turns:
  - say: nonstop flights from Pittsburgh to Seattle
  - say: the first one
  - say: how long do those take
    reply_has: [Alaska 104, Alaska 106]
---
name: a position that was not read out is refused
now: 2026-03-02T08:00
turns:
  - say: earliest flight from Pittsburgh to Seattle
  - say: the third one
    answer: null
---
name: coming back swaps the ends and drops the outbound time
now: 2026-03-02T08:00
turns:
  - say: morning flights from Pittsburgh to Boston on Wednesday
  - say: and coming back Friday
    belief: {origin: Pittsburgh, date: 2026-03-04, return_date: 2026-03-06}
    answer: {origin: BOS, destination: PIT, date: 2026-03-06}
    reply_lacks: [in the morning]
  - say: what about Saturday
    belief: {date: 2026-03-04, return_date: 2026-03-07}
  - say: and the outbound flights
    answer: {origin: PIT, date: 2026-03-04}
---
name: the way back asks for its day, which falls after leaving
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Boston on March 12th
  - say: what about the way back
    asks: [request return_date]
  - say: Tuesday
    answer: {origin: BOS, date: 2026-03-17}
---
name: a whole new question starts afresh
now: 2026-03-02T08:00
turns:
  - say: United flights from Pittsburgh to Chicago on Friday morning
  - say: show me flights from Boston to Denver
    belief: {airline: null, date: null, depart: null, origin: Boston}
---
name: what about another route keeps the rest
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Chicago on Friday morning
  - say: what about Boston to Denver
    belief: {origin: Boston, destination: Denver, date: 2026-03-06, depart: morning}
---
name: a follow-up to a question about fares is about fares
now: 2026-03-02T08:00
turns:
  - say: how much is it to fly from Pittsburgh to Denver
  - say: in first class
    belief: {subject: fares}
    answer: {cabin: FIRST, destination: DEN}
---
name: later goes on from the flight that was read
now: 2026-03-02T08:00
turns:
  - say: the first nonstop flight from Pittsburgh to Seattle
    answer: {departs: "07:00"}
  - say: anything later
    answer: {designator: AS105}
    belief: {rank: null}
---
name: an airline can be ruled out
now: 2026-03-02T08:00
turns:
  - say: morning flights from Pittsburgh to Chicago
  - say: anything but United
    belief: {airline: "!UA"}
    reply_has: [other than United]
---
name: checking a flight's properties adds no constraint
now: 2026-03-02T08:00
turns:
  - say: the earliest flight from Pittsburgh to Seattle on Friday
  - say: is that a red-eye
    belief: {depart: null}
    reply_has: [arrives]
  - say: are the tickets refundable
    belief: {refundable: null}
    reply_has: [refunds]
---
name: a question about one city borrows no end from one about another
now: 2026-03-02T08:00
turns:
  - say: which airline has the most flights to Atlanta
  - say: how many flights leave Boston on Sunday
    belief: {origin: Boston, destination: null}
