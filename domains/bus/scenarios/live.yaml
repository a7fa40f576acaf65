name: the sample's invented delays begin when they are asked about
now: 2026-03-02T08:00
turns:
  - say: next 61C from Forbes and Murray to Homestead
    reply_lacks: [live, made up]
  - say: is it on time
    reply_has: [made up, on time]
  - say: where is my bus
    reply_has: [4 stops away]
    reply_lacks: [made up]
  - say: next
  - say: next
    reply_has: [7 minutes late]
---
name: a detour is asked about in the middle of a trip
now: 2026-03-02T08:00
turns:
  - say: next 61C from Forbes and Murray to Homestead
  - say: any detours on the 54
    reply_has: [Craig Street]
    belief: {route: 61C, origin: Forbes and Murray, destination: Homestead}
  - say: "yes"
    reply_has: [Neville Street]
  - say: "no"
    ended: true
---
name: a route's letter is no article
now: 2026-03-02T08:00
turns:
  - say: is the 61A late from Forbes and Shady to downtown
    reply_has: [won't stop at Forbes and Shady, leaves Forbes and Murray]
---
name: late is not always a question about delays
now: 2026-03-02T08:00
turns:
  - say: I'm running late, when is the next bus from downtown to Homestead
    reply_lacks: [made up]
  - say: how late does the 61C run
    reply_lacks: [made up]
  - say: where is the bus stop
    reply_lacks: [made up]
---
name: a closed street is not a question for the bus line, but a closed stop is
now: 2026-03-02T08:00
turns:
  - say: next 61C from Forbes and Murray to Homestead
  - say: any problems on the Parkway
    reply_lacks: [notices]
  - say: is the bus stop at Forbes and Shady closed
    reply_has: [one notice at Forbes and Shady]
