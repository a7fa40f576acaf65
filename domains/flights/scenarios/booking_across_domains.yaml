name: it is the booked flight for status and for the bus
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston tomorrow coming back Sunday
  - say: JetBlue 102
  - say: yes
  - say: is it on time
    domain: status
    belief: {airline: B6, number: 105, date: 2026-03-03}
  - say: and a bus from Oakland to the airport to catch it
    domain: bus
    belief: {date: 2026-03-03, time: "10:00"}
  - say: is it on time
    domain: bus
  - say: what gate
    domain: status
    reply_has: [JetBlue 105]
---
name: status is of the flight picked from a search, and the search goes on
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Boston tomorrow morning
  - say: the first one
  - say: what gate
    domain: status
    reply_has: [JetBlue 104]
  - say: and coming back Sunday
    domain: flights
    answer: {origin: BOS, date: 2026-03-08}
---
name: another flight's status is not taken for the booked one's
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: is United 197 on time
    domain: status
    belief: {airline: UA, number: 197, date: null}
---
name: a half-made booking resumes after a bus question
now: 2026-03-02T08:00
turns:
  - say: book a flight from Pittsburgh to Boston for two people
  - say: when is the next 61C from downtown to Homestead
    domain: bus
  - say: back to my booking
    domain: flights
    asks: [request date]
  - say: Thursday at 4 pm
  - say: yes
    answer: {designator: B6106, passengers: 2}
---
name: a read-back is repeated after another domain's turn
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: next bus from Oakland to downtown
  - say: book it
    answer: {status: offered}
    reply_has: [JetBlue 105]
  - say: book it
    answer: {status: held}
---
name: book it, after a status, means the flight that was reported
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Boston on Thursday morning
  - say: the first one
  - say: is JetBlue 105 on time tomorrow
  - say: book it
    answer: {designator: B6105, date: 2026-03-03, status: offered}
