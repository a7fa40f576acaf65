name: the sample says so once, and a date overrides the usual hours
now: 2026-12-21T08:00
turns:
  - {say: is the main library open on Thursday, answer: {opens: "09:00"}, reply_has: [sample]}
  - {say: and on Christmas, reply_has: [closed], reply_lacks: [sample]}
  - {say: what's the phone number, reply_has: [555-0100]}
  - {say: no, ended: true}
---
name: a name that the table lacks is never answered with the last one
now: 2026-03-02T08:00
turns:
  - say: when does the main library open
  - {say: is the Springfield library open, answer: null, asks: [request branch], belief: {branch: null}}
  - {say: harbor, answer: {branch: Harbor Street}}
  - {say: is it open on February 30th, asks: [request day]}
  - {say: tomorrow, belief: {day: 2026-03-03}, answer: {branch: Harbor Street}}
---
name: a misheard name is matched by sound, wherever it is on the list
now: 2026-03-03T08:00
turns:
  - {say: library hours, asks: [request branch]}
  - nbest: {may people drove: 0.45, maypole grove: 0.4}
    belief: {branch: Maple Grove}
---
name: a faint name is confirmed, and a no is corrected
now: 2026-03-02T08:00
turns:
  - say: library hours
  - {nbest: {central: 0.5, uh: 0.5}, asks: [confirm branch], answer: null}
  - {say: "no, Harbor Street", answer: {branch: Harbor Street}}
---
name: buses keep their own sentences and answers, and the library is remembered
now: 2026-03-02T08:00
turns:
  - {say: next 61C, domain: bus}
  - {say: the library, domain: bus}
  - {say: when is Harbor Street open, domain: library}
  - {nbest: {next bus from downtown to Homestead: 0.9}, domain: bus}
  - {say: is the library open tomorrow, domain: library, answer: {branch: Harbor Street}}
---
name: narrowing, aliases and shortened names
now: 2026-03-02T08:00
turns:
  - {say: when are the bins collected on acacia, asks: [request bin_type], reply_has: [or Garden waste]}
  - {say: rubbish, answer: {collection_day: Thursday}}
  - {say: and the blue bin, answer: {street: Acacia Avenue, collection_day: Monday}}
  - {say: oak, asks: [choose street]}
  - {say: the second one, answer: {street: Oak Rd}}
  - {say: what about oak crescent, asks: [request street], answer: null}
  - {say: I live at 42 saint marys close, answer: {street: St Mary's Close}}
  - {say: 7th avenue, domain: bins, asks: [request street], answer: null}
  - {say: garden waste on high street, answer: {bin_type: Garden waste, collection_day: "Monday, Thursday"}}
  - {say: and mill road, answer: {bin_type: Recycling, collection_day: Friday}}
---
name: in a table of days gone by, Thursday is last Thursday
now: 2026-03-02T08:00
turns:
  - {say: "lost property, a black umbrella", asks: [request date_found]}
  - {say: Thursday, answer: {ref_no: 103}}
  - {say: a red umbrella on Friday, answer: []}
---
name: rows are read three at a time, and go on from where the caller cut in
now: 2026-03-02T08:00
turns:
  - {say: "lost property, an umbrella", asks: [request colour]}
  - {say: I don't know, asks: [request date_found]}
  - {say: no idea, asks: [offer more], reply_has: [I found 5, "103"], reply_lacks: ["106"]}
  - {heard: "101. Umbrella, Red", say: go on, reply_has: ["102", "106"], reply_lacks: ["101", "107"]}
  - {say: yes, reply_has: ["107"], asks: []}
---
name: by keys, with a menu of a few names
now: 2026-03-02T08:00
turns:
  - say: library hours
  - {keys: "2", answer: [], reply_has: [closed today]}
  - {keys: "2", asks: [request day], reply_has: [2 for tomorrow]}
  - {keys: "2#", answer: {branch: Maple Grove}}
  - {keys: "3", reply_has: [555-0142]}
---
name: by keys, spelling one name among many
now: 2026-03-02T08:00
turns:
  - say: bins details
  - {keys: "999#", asks: [request street]}
  - {keys: "625#", asks: [choose street], reply_has: ["For Oak Rd, press 2"]}
  - {keys: "2", answer: {collection_day: Wednesday}}
---
name: asking what there is, and naming two at once
now: 2026-03-02T08:00
turns:
  - say: library hours
  - {say: which branches are there, reply_has: [Maple Grove], reply_lacks: [don't have]}
  - {say: central or maple grove, asks: [choose branch]}
  - {say: the first, answer: {branch: Central}}
  - {say: bins on mill road, domain: bins, answer: {collection_day: Friday}}
---
name: hypotheses that disagree on a new name do not leave the old one standing
now: 2026-03-02T08:00
turns:
  - say: bins on mill road
  - nbest: {oak lane: 0.3, oak crescent: 0.3, uh: 0.25}
    answer: null
---
name: self-corrections, and two questions in one turn
now: 2026-03-02T08:00
turns:
  - {say: "is the central library open tomorrow, no sorry, Saturday", belief: {day: 2026-03-07}, answer: {opens: "10:00"}}
  - {say: "not central, maple grove", answer: {branch: Maple Grove}}
  - {say: when does harbor street open and what's the phone number, reply_has: [12 PM, 555-0177]}
---
name: two questions both wait for the name
now: 2026-03-02T08:00
turns:
  - {say: what are the library's hours and what is its phone number, asks: [request branch], reply_lacks: [don't have]}
  - {say: central, reply_has: [9 AM, 555-0100]}
---
name: a follow-up that the directory could also answer stays with the table
now: 2026-03-02T08:00
turns:
  - say: when does the main library close
  - say: what about Maple Grove
  - say: and on Saturday
  - {say: what's their phone number, reply_has: [555-0142]}
  - {say: what's their number, reply_has: [555-0142]}
  - {say: can I have their telephone number, reply_has: [555-0142]}
