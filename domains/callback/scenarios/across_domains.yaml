name: a flight, the weather there, the bus to the airport, and a call back
now: 2026-03-02T08:00
turns:
  - say: the last flight from Pittsburgh to Boston tomorrow
    domain: flights
  - say: what's the weather there
    domain: weather
    reply_has: [Boston, tomorrow]
  - say: and a bus from downtown to the airport to catch it
    domain: bus
    answer: {route: 28X}
  - say: call me ten minutes before my bus
    domain: callback
    belief: {kind: bus, event: before, lead: 10}
    asks: [offer call]
    reply_has: [28X, tomorrow]
  - say: yes
    reply_has: [no call will be made]
  - say: and call me if that flight is delayed
    domain: callback
    belief: {kind: flight, event: delay}
    reply_has: [to Boston tomorrow]
  - say: yes please
  - say: what gate
    domain: status
    answer: {origin: PIT, destination: BOS, date: 2026-03-03}
  - say: what call backs do I have
    answer: {bus: 28X, call_on: before, minutes_before: 10, date: 2026-03-03}
    reply_has: [2 call backs]
---
name: a request is heard in the middle of a bus question
now: 2026-03-02T08:00
turns:
  - say: a bus from downtown
    asks: [request destination]
  - nbest: {cancel my call back: 0.8}
    domain: callback
    answer: []
  - say: the bus to Homestead
    domain: bus
    belief: {origin: downtown, destination: Homestead}
---
name: cancelling a call back is not cancelling a booking, nor the reverse
now: 2026-03-02T08:00
turns:
  - say: book a flight from Pittsburgh to Boston tomorrow morning
  - say: cancel my call back
    domain: callback
  - say: cancel my flight
    domain: flights
---
name: other talk of calling is left alone
now: 2026-03-02T08:00
turns:
  - say: you can call me Al
    reply_lacks: [a bus, shall I call]
  - say: who do I call if my flight is cancelled
    domain: status
  - say: next 61C from downtown to Homestead
  - say: remind me when it leaves
    domain: bus
