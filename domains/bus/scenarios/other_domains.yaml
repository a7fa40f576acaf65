name: asking for help in finding a bus opens the bus line
now: 2026-03-02T08:00
turns:
  - say: can you help me find a bus for my trip
    domain: bus
    asks: [request origin]
---
name: booking a bus starts no flight booking
now: 2026-03-02T08:00
turns:
  - say: next 61C from downtown to Homestead
  - say: please book it
    domain: bus
    reply_has: ["can't book"]
