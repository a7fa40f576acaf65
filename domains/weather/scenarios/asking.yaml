name: no place means home, and the sample says once that it is one
now: 2026-03-02T08:00
turns:
  - say: what's the weather like
    domain: weather
    answer: {place: Pittsburgh, part: now, source: sample}
    reply_has: [sample weather]
  - say: what about Sunday
    answer: {place: Pittsburgh, date: 2026-03-08, part: day}
    reply_lacks: [sample]
  - say: and in Boston
    answer: {place: Boston, region: Massachusetts, date: 2026-03-08}
  - say: in the evening
    answer: {place: Boston, date: 2026-03-08, part: evening}
  - say: and here
    answer: {place: Pittsburgh, date: 2026-03-08, part: evening}
  - say: no thanks
    ended: true
---
name: a follow-up asks the same question
now: 2026-03-02T08:00
turns:
  - say: do I need an umbrella
    answer: {date: 2026-03-02, precipitation: null}
    reply_has: [probably not]
  - say: and tomorrow
    answer: {date: 2026-03-03, precipitation: rain}
    reply_has: [take one, wind advisory]
  - say: how windy and humid will it be
    reply_has: [miles an hour, percent]
    reply_lacks: [advisory]
  - say: the day after
    answer: {date: 2026-03-04}
    reply_has: [humidity]
---
name: the units last for the call
now: 2026-03-02T08:00
turns:
  - say: how cold is it
    answer: {temperature: 39, units: fahrenheit}
  - say: what's that in Celsius
    answer: {temperature: 4, units: celsius}
  - say: how windy is it in Denver
    reply_has: [kilometers an hour]
---
name: days are those of the place
now: 2026-03-02T20:00
turns:
  - say: weather in Tokyo today
    answer: {date: 2026-03-03, part: day}
  - say: tomorrow
    answer: {date: 2026-03-04}
  - say: and in Pittsburgh
    answer: {date: 2026-03-03}
  - say: today
    answer: {date: 2026-03-02, part: night, high: null}
---
name: a day that is past, too far off or on no calendar is named
now: 2026-03-02T08:00
turns:
  - {say: what was the weather yesterday, answer: null, reply_has: [past weather]}
  - {say: what about March 20th, answer: [], reply_has: [March 9]}
  - {say: February 30th, asks: [request date], reply_has: [February 30th]}
  - {say: Friday, answer: {date: 2026-03-06}}
  - {say: what's the weather, answer: {part: now}}
  - {say: what time is sunset, answer: null, reply_has: [don't have that]}
---
name: several days at once
now: 2026-03-02T08:00
turns:
  - {say: what's the forecast for the weekend, answer: {date: 2026-03-07}, reply_has: [Saturday, Sunday]}
  - {say: and the rest of the week, answer: {date: 2026-03-02}, reply_has: [highs]}
  - {say: when will it rain, reply_has: [tomorrow]}
---
name: a spoken question about the weather interrupts another domain's question, and a faint one does not
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Denver tomorrow
  - nbest: {will it rain in Denver: 0.53, will it reign in Denver: 0.32}
    answer: {place: Denver}
  - say: next bus to Oakland
    asks: [request origin]
  - nbest: {how cold is it downtown: 0.9}
    domain: weather
  - say: next bus to Oakland
  - nbest: {from Squirrel Hill: 0.6, rain in Squirrel Hill: 0.3}
    domain: bus
---
name: of two places, the second is offered next
now: 2026-03-02T08:00
turns:
  - {say: what's the weather in Boston and Denver tomorrow, answer: {place: Boston}, asks: [offer also]}
  - {say: yes, answer: {place: Denver, date: 2026-03-03}, asks: []}
  - {say: is it raining, answer: {place: Denver, part: now}}
