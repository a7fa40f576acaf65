name: a flight by its number, then its gates and its arrival
now: 2026-03-02T08:00
turns:
  - say: is United one oh nine on time
    domain: status
    answer: {airline: UA, number: 109, status: on_time, departs: 10:30}
    reply_has: [10:30 AM, 1:55 PM Boston time]
  - say: what gate
    reply_has: [gate A12]
    reply_lacks: [United]
  - say: which gate does it arrive at
    reply_has: [gate A7]
  - say: has it left yet
    reply_has: [not yet]
  - say: no thanks
    ended: true
---
name: another number keeps the airline, and another airline keeps the number
now: 2026-03-02T08:00
turns:
  - say: UA 197
    domain: status
    answer: {status: delayed, scheduled_departs: 07:00, departs: 08:10, departure_delay_min: 70}
  - say: why
    reply_has: [late incoming aircraft]
  - say: what about 109
    answer: {airline: UA, number: 109}
  - say: no, Delta
    answer: {airline: DL, number: 109}
---
name: a number that no flight has, then one that several airlines have
now: 2026-03-02T08:00
turns:
  - say: what's the status of flight eleven fifty two
    answer: []
    reply_has: ["1152"]
    asks: [request number]
  - say: one zero nine
    asks: [request airline]
    answer: null
  - say: JetBlue
    answer: {airline: B6, number: 109}
---
name: a codeshare has the status of the flight that it is sold on
now: 2026-03-02T08:30
turns:
  - say: is Alaska sixty one oh nine on time
    answer: {airline: AA, number: 109, sold_as: AS6109, status: departed}
    reply_has: [Alaska 6109, American 109]
  - say: what gate
    reply_has: [arrives at gate C6]
---
name: in the morning, an overnight flight is the one that left yesterday
now: 2026-03-02T08:00
turns:
  - say: has United 303 landed
    answer: {status: landed, date: 2026-03-01, arrival_date: 2026-03-02}
  - say: when did it leave
    reply_has: [yesterday at 10:20 PM]
  - say: what about tonight
    answer: {number: 303, date: 2026-03-02}
---
name: after a cancellation, the next flight on the route
now: 2026-03-02T06:00
turns:
  - say: is American 182 on time
    answer: {status: cancelled, departs: null}
  - say: what gate
    reply_has: [cancelled]
  - say: when is the next flight
    answer: {airline: AA, number: 183}
---
name: a diverted flight is said to be elsewhere
now: 2026-03-02T13:00
turns:
  - say: where is United two hundred
    answer: {status: diverted, diverted_to: PHL, arrives: null}
    reply_has: [Philadelphia]
  - say: why
    reply_has: [weather]
---
name: a flight with a schedule and no status says so
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time on March 20th
    answer: {status: unknown, date: 2026-03-20, scheduled_departs: 10:30, departs: null}
    reply_has: [no status]
  - say: which gate
    reply_has: [no departure gate]
---
name: an impossible date is named, and a past one is looked up
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time on February 30th
    reply_has: [February 30th]
    asks: [request date]
  - say: February 27th
    answer: {number: 109, date: 2026-02-27}
  - say: was it on time on Thursday
    answer: {number: 109, date: 2026-02-26}
---
name: a bus to the airport is timed for the flight that was asked about
now: 2026-03-02T08:00
turns:
  - say: is United 106 on time
    answer: {origin: PIT, scheduled_departs: 16:10}
  - say: and a bus from downtown to the airport to catch it
    domain: bus
    answer: {route: 28X}
    reply_has: [PM]
---
name: someone who meets a flight is told its arrival
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time
  - {say: "my brother's aboard, what time do I need to collect him", reply_has: [1:55 PM], reply_lacks: ["10:30"]}
  - {say: what time should I drop her off, reply_has: [10:30 AM], reply_lacks: ["1:55"]}
  - {say: what time is that, reply_has: [10:30 AM, 1:55 PM]}
  - {say: will it leave soon, answer: {number: 109}}
---
name: a number is put right in the same breath, and two questions are both answered
now: 2026-03-02T08:00
turns:
  - {say: "is United 190, no sorry, 109 on time", answer: {number: 109}}
  - {say: when does it land and what gate is it, reply_has: [1:55 PM, gate A7]}
