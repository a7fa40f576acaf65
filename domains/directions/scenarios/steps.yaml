name: step by step
now: 2026-03-02T08:00
turns:
  - {say: walking directions from Market Square to Heinz Hall, reply_has: [Head west on Forbes Avenue]}
  - {say: okay, reply_has: [Turn right onto Stanwix Street]}
  - {say: repeat, reply_has: [Turn right onto Stanwix Street]}
  - {say: go back, reply_has: [Head west]}
  - {say: how much further, reply_has: [2 more turns]}
  - {say: all of it, reply_has: [Head west, Stanwix, Heinz Hall will be]}
  - {say: what's the nearest cafe, answer: {name: Copper Kettle Coffee}}
  - {say: where was I, reply_has: [Head west]}
  - {say: next, reply_has: [Stanwix]}
  - {say: then what, reply_has: [Turn right onto Penn Avenue, on your right]}
  - {say: the way back, belief: {origin: Heinz Hall, destination: Market Square}}
---
name: someone who is lost is led on from the corner that they find
now: 2026-03-02T08:00
turns:
  - say: walk from CMU to Phipps
  - {say: I'm lost, asks: [request origin]}
  - {say: Fifth and Craig, answer: {origin: Fifth & Craig, destination: Phipps Conservatory}}
  - {say: I'm at Forbes and Bigelow now, answer: {street: Schenley Drive}}
---
name: the next walk starts where the last one ended
now: 2026-03-02T08:00
turns:
  - say: walk from CMU to Phipps
  - {say: next, reply_has: [on your right]}
  - {say: how do I get to the Carnegie Library, belief: {origin: Phipps Conservatory}}
---
name: a correction replaces only the end that it names
now: 2026-03-02T08:00
turns:
  - say: walk to Phipps from CMU
  - {say: "no, to the Carnegie Library", belief: {origin: Carnegie Mellon University, destination: Carnegie Library}}
  - {say: from there to Pitt, belief: {origin: Carnegie Library, destination: University of Pittsburgh}}
---
name: a step that was not heard is still the next
now: 2026-03-02T08:00
turns:
  - say: walk from Market Square to Heinz Hall
  - {heard: From Market Square, say: next, reply_has: [Head west]}
  - {heard: "Forbes Avenue,", say: next, reply_has: [Turn right onto Stanwix]}
  - {heard: Turn, say: next, reply_has: [Turn right onto Stanwix]}
---
name: directions by keys alone
now: 2026-03-02T08:00
turns:
  - {keys: "5", reply_has: ["For walking directions, press 1"]}
  - {keys: "1", asks: [request destination]}
  - {keys: 7447#, asks: [request origin]}
  - {keys: 999#, reply_has: [can't find that]}
  - {keys: 268#, answer: {origin: Carnegie Mellon University, destination: Phipps Conservatory}}
  - {keys: "1", reply_has: [Turn left onto Schenley Drive]}
  - {keys: "1", belief: {destination: Carnegie Mellon University}}
---
name: the walk to the bus stop, and back to the bus
now: 2026-03-02T08:00
turns:
  - {say: next bus from Carnegie Mellon to Squirrel Hill, domain: bus}
  - {say: walk to my bus stop, domain: directions, asks: [request origin]}
  - {say: the Cathedral of Learning, answer: {destination: Forbes and Morewood}}
  - {say: when is the next bus, domain: bus}
  - {say: can I walk instead, answer: {origin: Carnegie Mellon University, destination: Squirrel Hill}}
---
name: slips are taken back, and conditions are met or owned up to
now: 2026-03-02T08:00
turns:
  - {say: "walk from Pitt to Phipps, no sorry, CMU", answer: {destination: Carnegie Mellon University, mode: walk}}
  - {say: I can't walk that far, answer: {mode: drive}}
  - {say: "not CMU, Phipps", answer: {origin: University of Pittsburgh, destination: Phipps Conservatory}}
  - {say: drive to Heinz Hall avoiding tolls, reply_has: [avoiding tolls, left it out], answer: {destination: Heinz Hall}}
