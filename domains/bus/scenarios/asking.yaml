name: a whole question is answered at once
now: 2026-03-02T08:00
turns:
  - say: when is the next 61C from downtown to McKeesport
    domain: bus
    belief: {route: 61C, origin: downtown, destination: McKeesport}
    answer: {route: 61C, departs: 2026-03-02T08:05:00}
    reply_has: [61C, "8:05 AM", McKeesport]
---
name: one slot at a time, with no route
now: 2026-03-02T08:00
turns:
  - say: I need a bus
    asks: [request origin]
    answer: null
  - say: Murray Avenue at Forbes Avenue
    belief: {origin: Forbes and Murray}
    asks: [request destination]
  - say: Homestead
    belief: {route: null, destination: Homestead}
    answer: {from_stop: Forbes and Murray}
---
name: routes and names as they sound
now: 2026-03-02T08:00
turns:
  - nbest: {"the sixty one see from squirrel hell to mickey's port": 0.9}
    belief: {route: 61C, origin: Squirrel Hill, destination: McKeesport}
---
name: a number stands for its lettered routes
now: 2026-03-02T08:00
turns:
  - say: next 61 from Oakland to McKeesport
    answer: {route: 61C}
---
name: a street alone needs its cross street
now: 2026-03-02T08:00
turns:
  - say: from Forbes Avenue to downtown
    asks: [request origin]
    reply_has: [cross street]
  - say: Murray
    belief: {origin: Forbes and Murray}
    answer: {from_stop: Forbes and Murray}
---
name: a neighborhood is not the street that shares its name
now: 2026-03-02T08:00
turns:
  - say: from Oakland to East Liberty
    belief: {destination: East Liberty}
    asks: []
---
name: leave after a time on another day
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead tomorrow at half past five
    belief: {date: 2026-03-03, time: 17:30, timing: depart}
    reply_has: [tomorrow]
  - say: no, in the morning
    belief: {date: 2026-03-03, time: 05:30}
---
name: arrive by gives the latest bus that is in time
now: 2026-03-02T08:00
turns:
  - say: I have to be at CMU by nine, from Kennywood
    belief: {origin: Kennywood, destination: Carnegie Mellon, time: 09:00, timing: arrive}
    answer: {arrives: 2026-03-02T08:41:00}
---
name: first and last bus
now: 2026-03-02T08:00
turns:
  - say: last 61C from downtown to Homestead tonight
    belief: {timing: last}
    reply_has: [last 61C]
  - say: and the first one
    belief: {timing: first}
    reply_has: [first 61C, tomorrow]
---
name: which buses stop here
now: 2026-03-02T08:00
turns:
  - say: which buses stop here
    asks: [request origin]
  - say: Forbes and Murray
    reply_has: [61A, 61B, 61C, 61D, "64"]
    asks: [request destination]
  - say: Homestead
    answer: {from_stop: Forbes and Murray}
---
name: with no destination, the next departures
now: 2026-03-02T08:00
turns:
  - say: I'm at Forbes and Murray
  - say: I don't know
    answer: {from_stop: Forbes and Murray}
---
name: whether a route goes somewhere
now: 2026-03-02T08:00
turns:
  - say: does the 61C go to the airport
    answer: []
    reply_has: [28X]
---
name: a transfer when no bus goes straight there
now: 2026-03-02T08:00
turns:
  - say: from Forbes and Murray to the airport
    answer: {second_route: 28X}
    reply_has: [get off at, 28X]
---
name: a route that goes elsewhere is replaced, aloud
now: 2026-03-02T08:00
turns:
  - say: next 28X from downtown to McKeesport
    answer: {route: 61C}
    reply_has: ["28X doesn't go to McKeesport"]
---
name: no bus that early
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to McKeesport tomorrow, arriving by 4:45 am
    reply_has: [that early, first 61C]
---
name: unknown names and days are named
now: 2026-03-02T08:00
turns:
  - say: the 99 from Narnia to Oakland
    reply_has: [route 99, Narnia]
    asks: [request origin]
  - say: downtown on February 30
    reply_has: [no such day]
    asks: [request date]
  - say: Friday
    belief: {origin: downtown, destination: Oakland, date: 2026-03-06}
---
name: a trip needs two places
now: 2026-03-02T08:00
turns:
  - say: from Oakland to Oakland
    answer: null
    asks: [request destination]
