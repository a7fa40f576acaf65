name: an answer is given, and the trip goes on
now: 2026-03-02T08:00
turns:
  - say: next 61C to Homestead
  - say: I think I left my coat on the bus
    reply_has: ["kept for 30 days"]
    domain: bus
  - say: downtown
    belief: {route: 61C, origin: downtown, destination: Homestead}
---
name: a follow-up still works after an answer
now: 2026-03-02T08:00
turns:
  - say: next 61C from downtown to Homestead
  - say: can I take my puppy with me on the bus
    reply_has: ["closed carrier"]
  - say: the one after that
    reply_has: ["8:25"]
---
name: what nobody has taught is offered to a person
now: 2026-03-02T08:00
can_transfer: true
turns:
  - say: I want to complain about one of your drivers
    reply_has: ["can't deal with complaints"]
  - say: yes please
    transfers: true
    ended: true
---
name: a web address is spelled
now: 2026-03-02T08:00
turns:
  - say: are you hiring at the moment
  - say: spell that
    reply_has: ["E, X, A, M, P, L, E, dot, O, R, G"]
---
name: slower says the reply again
now: 2026-03-02T08:00
turns:
  - say: next 61C from downtown to Homestead
  - say: you're talking much too fast for me
    reply_has: ["Okay, slower. The next 61C"]
