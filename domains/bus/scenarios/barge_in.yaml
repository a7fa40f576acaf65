name: next goes on from the last ride whose time was heard
now: 2026-03-02T08:00
turns:
  - say: next 61C from downtown to Homestead
    answer: {departs: "2026-03-02T08:05:00"}
  - {heard: The next 61C leaves, say: next, answer: {departs: "2026-03-02T08:05:00"}}
  - {heard: "8:05 AM,", say: next, answer: {departs: "2026-03-02T08:25:00"}}
  - {heard: "", say: next, answer: {departs: "2026-03-02T08:25:00"}}
  - {heard: The next, say: repeat, reply_has: ["8:25 AM", Eighth and Amity]}
  - {say: next, answer: {departs: "2026-03-02T08:45:00"}}
  - {heard: Eighth and Amity., say: no, reply_has: [something wrong]}
---
name: a departure that was cut off was not said
now: 2026-03-02T08:00
turns:
  - say: departures from Forbes and Murray
  - {heard: "at 8 AM, the number 64", say: next, answer: {route: 64}}
  - {heard: "at 8:01 AM, the 61A", say: the last one, answer: {route: 64}}
---
name: yes takes the choice that was just named
now: 2026-03-02T08:00
turns:
  - {nbest: {from Homestead: 0.41, from Oakland: 0.39}, asks: [choose origin]}
  - {heard: Are you leaving, say: yes, asks: [choose origin], reply_has: [Homestead or Oakland]}
  - {heard: Homestead or, say: the second one, asks: [choose origin]}
  - {heard: Homestead, say: that one, belief: {origin: Homestead}, asks: [request destination]}
---
name: keys need not wait for their menu
now: 2026-03-02T08:00
turns:
  - nbest: {from Homestead: 0.41, from Oakland: 0.39}
  - {heard: Are you, keys: "2", belief: {origin: Oakland}}
  - {heard: "", keys: "7045", belief: {origin: Oakland, destination: Forbes and Murray}}
---
name: a yes confirms only what was heard
now: 2026-03-02T08:00
turns:
  - {nbest: {the 61C from Oakland: 0.3, blah blah: 0.5}, asks: [confirm route, confirm origin]}
  - {heard: The, say: yes, asks: [confirm route, confirm origin]}
  - {heard: The 61C, say: yes, asks: [confirm origin]}
  - {heard: Oakland., say: yes, asks: [request destination]}
---
name: with nothing heard, the caller is answering the question before
now: 2026-03-02T08:00
turns:
  - say: I need a bus
  - say: Oakland
  - {heard: "", say: Shadyside, belief: {origin: Shadyside, destination: null}}
