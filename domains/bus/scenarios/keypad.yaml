name: a whole trip by keys alone
now: 2026-03-02T08:00
turns:
  - keys: "1"
    domain: bus
    reply_has: [number on your stop's sign]
  - keys: 7045#
    belief: {origin: Forbes and Murray}
    reply_has: [key in]
  - keys: 7003#
    answer: {from_stop: Forbes and Murray, to_stop: Liberty and Wood, departs: "2026-03-02T08:01:00"}
    reply_has: [press 1]
    reply_lacks: [say]
  - keys: "1"
    answer: {departs: "2026-03-02T08:05:00"}
  - keys: "2"
    answer: {departs: "2026-03-02T08:01:00"}
  - keys: "6"
  - keys: 61#
    reply_has: ["61A, press 1", "61D, press 4", "any 61, press 5"]
  - keys: "3"
    answer: {route: 61C}
  - keys: "4"
  - keys: 530#
    reply_has: ["arrive by 5:30 PM, press 4"]
  - keys: "4"
    belief: {time: "17:30", timing: arrive, route: 61C}
  - keys: "5"
  - keys: "0314#"
    belief: {date: 2026-03-14}
  - keys: "3"
    answer: {from_stop: Liberty and Wood, to_stop: Forbes and Murray}
  - keys: "*"
    reply_has: [Liberty and Wood, press 1]
  - keys: "9"
    domain: null
    reply_has: ["For buses, press 1"]
---
name: a rider with no stop number finds the stop along its route, and learns its number
now: 2026-03-02T08:00
turns:
  - keys: "1"
  - keys: "#"
    asks: [request route]
  - keys: 99#
    reply_has: [don't know a route 99]
  - keys: 61#
  - keys: "3"
    reply_has: ["from Forbes and Craft, to Forbes and Beeler, press 2"]
  - keys: "2"
    asks: [choose origin]
  - keys: "1"
    belief: {origin: Forbes and Craft, route: 61C}
    reply_has: [7 0 2 1]
  - keys: "#"
  - keys: "1"
    answer: {route: 61C, from_stop: Forbes and Craft}
  - keys: "7"
  - keys: "#"
  - keys: "2"
  - keys: "4"
  - keys: "1"
    answer: {route: 61C, from_stop: Forbes and Craft, to_stop: Eighth and Amity}
---
name: a stop's number may be keyed at the greeting, and a wrong one is named
now: 2026-03-02T08:00
turns:
  - keys: "7045"
    asks: [request destination]
  - keys: "9999"
    reply_has: [stop numbered 9 9 9 9]
  - keys: 70*
    belief: {origin: Forbes and Murray}
  - say: downtown
    answer: {from_stop: Forbes and Murray}
    reply_lacks: [press]
---
name: a silent caller is told of the keypad
now: 2026-03-02T08:00
turns:
  - reply_has: [press star]
  - keys: "*"
    reply_has: ["For buses, press 1", "For flight status, press 3"]
---
name: one key among speech changes no prompts
now: 2026-03-02T08:00
turns:
  - say: I need a bus
  - keys: "7045"
    reply_has: [where you're going]
    reply_lacks: [key in]
---
name: a stop's number is spoken and asked for
now: 2026-03-02T08:00
turns:
  - say: what's the stop number for Forbes and Murray
    reply_has: [7 0 4 5]
  - nbest: {seven oh oh three: 0.9}
    answer: {to_stop: Liberty and Wood}
---
name: 0 reaches a person where there is one
now: 2026-03-02T08:00
can_transfer: true
turns:
  - say: next bus from Oakland
  - keys: "0"
    ended: true
    transfers: true
---
name: with nobody to transfer to, the call goes on
now: 2026-03-02T08:00
turns:
  - say: next bus from Oakland
  - say: operator
    asks: [offer message]
    reply_has: [can't put you through]
  - say: "no"
    asks: [request destination]
---
name: repeated failures end with a person
now: 2026-03-02T08:00
can_transfer: true
turns:
  - say: zzz qqq
  - say: zzz qqq
  - say: zzz qqq
    reply_has: [operator]
  - say: zzz qqq
    ended: true
    transfers: true
---
name: a line with nobody on it is not transferred
now: 2026-03-02T08:00
can_transfer: true
turns: [{}, {}, {}, {ended: true}]
---
name: a stop's code typed straight after the first menu's key
now: 2026-03-02T08:00
turns:
  - keys: 17045#
    domain: bus
    belief: {origin: Forbes and Murray}
