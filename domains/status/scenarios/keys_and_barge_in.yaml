name: a flight's status by keys alone
now: 2026-03-02T08:00
turns:
  - {keys: "3", reply_has: [Key in the flight number]}
  - {keys: 105#, asks: [choose leg], reply_has: ["Boston, press 3"]}
  - {keys: "1", reply_has: [United 105]}
  - {keys: "1", reply_has: [gate]}
  - {keys: "2", reply_has: [United 106]}
  - {keys: "4", asks: [request number]}
---
name: the next flight goes on from the last that was heard of
now: 2026-03-02T08:00
turns:
  - say: is United 105 on time
  - {say: the next one, reply_has: [United 106]}
  - {heard: United, say: the next one, reply_has: [United 106]}
  - {heard: is on time., say: no, ended: false}
