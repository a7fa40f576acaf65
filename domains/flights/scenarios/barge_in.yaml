name: a flight that was cut off was not said
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Denver tomorrow
  - {say: read them, reply_has: [JetBlue 116, United 197]}
  - {heard: United 197 leaves, say: next, reply_has: [United 197], reply_lacks: [JetBlue 116]}
  - {heard: A connection, say: the second one, reply_has: [only read out 1]}
  - {say: the last one, answer: {designator: UA197}}
---
name: that one is the last flight that was heard
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Denver tomorrow
  - say: read them
  - {heard: There are, say: that one, reply_has: [JetBlue 116, United 197], asks: [offer more]}
  - {heard: A connection, say: that one, answer: {designator: UA197}}
---
name: nothing books over a read-back that was not heard
now: 2026-03-02T08:00
turns:
  - say: book a flight from Pittsburgh to Boston tomorrow morning
  - {heard: JetBlue 105 leaves, say: yes, answer: {designator: B6104, status: offered}}
  - {heard: from Pittsburgh, say: yes, asks: [offer hold], reply_has: [March 3, total]}
  - {heard: "", keys: "1", asks: [offer hold], reply_has: [March 3, total]}
  - {heard: from Pittsburgh, say: book it, answer: {status: offered}, reply_has: [March 3]}
  - {heard: from Pittsburgh, say: zzz qqq, reply_has: [March 3, total]}
  - {heard: the total is, say: hold on}
  - {say: yes, asks: [offer hold], reply_has: [dollars], reply_lacks: [March 3]}
  - say: make it two people
  - {heard: "", say: yes, asks: [offer hold], reply_has: [2 people]}
  - {heard: Shall I hold, say: yes, answer: {status: held, passengers: 2}}
  - {heard: "It's held,", say: goodbye, reply_has: [is still held], ended: true}
---
name: a no over a read-back asks what to change
now: 2026-03-02T08:00
turns:
  - say: book a flight from Pittsburgh to Boston tomorrow morning
  - say: the first one
  - {heard: on Tuesday, say: no, asks: [request correction]}
