name: a correction replaces only the slot it names
now: 2026-03-02T08:00
turns:
  - say: next 61C from downtown to Homestead
  - say: no, McKeesport
    belief: {route: 61C, origin: downtown, destination: McKeesport}
  - say: not downtown, Oakland
    belief: {route: 61C, origin: Oakland, destination: McKeesport}
---
name: a correction inside one sentence
now: 2026-03-02T08:00
turns:
  - say: from Oakland, I mean Shadyside, to downtown
    belief: {origin: Shadyside, destination: downtown}
---
name: next and previous
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead
    answer: {departs: 2026-03-02T08:05:00}
  - say: what about the one after that
    answer: {departs: 2026-03-02T08:25:00}
  - say: next
    answer: {departs: 2026-03-02T08:45:00}
  - say: the previous one
    answer: {departs: 2026-03-02T08:25:00}
  - say: how long does it take
    reply_has: [30 minutes]
---
name: the way back
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead
  - say: and coming back at five pm
    belief: {route: 61C, origin: Homestead, destination: downtown, time: 17:00}
---
name: a new trip drops the old route and time
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead tomorrow at noon
  - say: when is the next bus from Oakland to the airport
    belief: {route: null, date: null, time: null}
    answer: {route: 28X}
---
name: an unknown place does not leave the old one standing
now: 2026-03-02T08:00
turns:
  - say: from downtown to Homestead
  - say: what about to Narnia
    answer: null
    asks: [request destination]
---
name: no, when asked for anything else, ends the call
now: 2026-03-02T08:00
turns:
  - say: from downtown to Homestead
  - say: next
  - say: no
    ended: true
---
name: questions on the side stay with the bus
now: 2026-03-02T08:00
turns:
  - say: 61C from McKeesport to downtown
  - say: what time is it
    reply_has: [It's 8 AM]
  - say: how many stops
    domain: bus
  - say: how often does it run
    reply_has: [about every]
  - say: is there a faster one
    reply_has: [already the quickest]
  - say: no transfers
    reply_has: [already has the fewest changes]
  - say: at 25 o'clock
    asks: [request time]
    belief: {destination: downtown}
  - say: wait
    reply_has: [take your time]
  - say: does it run on weekends
    belief: {route: 61C}
    reply_has: [61C runs on Saturday, 61C runs on Sunday]
---
name: no, the other way, swaps the ends and keeps the time
now: 2026-03-02T08:00
turns:
  - say: 61C from McKeesport to downtown
  - say: no the other way
    belief: {origin: downtown, destination: McKeesport, time: null}
---
name: a route asked for as the second bus does not name the first
now: 2026-03-02T08:00
turns:
  - say: the 64 from the zoo to Squirrel Hill
    answer: {second_route: "64"}
    reply_has: [next bus is]
