name: the hypothesis that is in the schedule beats a likelier one that is not
now: 2026-03-02T08:00
turns:
  - nbest: {"is United 901 on time": 0.55, "is United 109 on time": 0.3}
    answer: {number: 109}
  - nbest: {"is United 9999 on time": 0.9}
    answer: []
---
name: two flights that both exist are offered as a choice
now: 2026-03-02T08:00
turns:
  - nbest: {"is United 190 on time": 0.5, "is United 119 on time": 0.4}
    asks: [choose number]
    answer: null
  - say: the second one
    answer: {number: 119}
---
name: a doubtful number is confirmed, and no lets the runner-up through
now: 2026-03-02T08:00
turns:
  - nbest: {"is United 190 on time": 0.6, "is United 119 on time": 0.25}
    asks: [confirm number]
  - say: no
    answer: {number: 119}
---
name: searches and buses go to their own domains, and the flight is remembered
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time
    domain: status
  - say: flights from Boston to Denver
    domain: flights
  - say: next bus from downtown to Oakland
    domain: bus
  - say: what gate was that
    domain: status
    answer: {airline: UA, number: 109}
