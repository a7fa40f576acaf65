name: the weather by keys alone
now: 2026-03-02T08:00
turns:
  - {keys: "4", reply_has: [spell a city]}
  - {keys: 1#, answer: {place: Pittsburgh, part: now}, reply_has: [press 1]}
  - {keys: "1", answer: {date: 2026-03-03}}
  - {keys: "3", answer: {warning: Wind Advisory}}
  - {keys: "4", asks: [request place]}
  - {keys: 76785263#, asks: [choose region], reply_has: ["Maine, press 2"]}
  - {keys: "2", answer: {place: Portland, region: Maine, date: 2026-03-03}}
---
name: a warning that was cut off is given again
now: 2026-03-02T08:00
turns:
  - {say: what's the weather tomorrow, reply_has: [wind advisory]}
  - {heard: In Pittsburgh, say: in the afternoon, reply_has: [wind advisory], reply_lacks: [sample]}
  - {say: in the evening, reply_lacks: [wind advisory]}
---
name: word of the sample that was cut off is given again
now: 2026-03-02T08:00
turns:
  - say: what's the weather
  - {heard: This is, say: tomorrow, reply_has: [sample weather]}
