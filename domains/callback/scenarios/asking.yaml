name: that flight, and then the talk goes back to it
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time
  - say: call me if that flight is delayed
    domain: callback
    asks: [offer call]
    reply_has: [United 109, delayed or cancelled]
  - say: yes
    domain: status
    reply_has: [sample, no call will be made]
  - say: scratch that
    reply_has: [haven't undone, cancel my call back]
  - say: what gate
    reply_has: [A12]
  - say: no thanks
    ended: true
---
name: a flight named in the request, corrected, with a second event
now: 2026-03-02T08:00
turns:
  - say: call me if United 109 is late
    belief: {airline: UA, number: 109, event: delay}
  - say: no, Delta 109
    reply_has: [already 1 hour and 30 minutes late, Delta 109, any later]
  - say: also when it lands
    belief: {event: delay+landed}
  - say: yes
  - say: list my call backs
    answer: {flight: Delta 109, call_on: "delay, landed", status: trial}
---
name: one question at a time
now: 2026-03-02T08:00
turns:
  - say: call me back
    asks: [choose kind]
  - say: a flight
    asks: [request number]
  - say: flight 109
    domain: callback
    asks: [request airline]
  - say: United
    asks: [choose event]
  - say: before
    asks: [request lead]
  - say: an hour and a half
    belief: {lead: 90}
    reply_has: [10:30 AM]
  - say: don't call me
    reply_has: [won't]
  - say: list my call backs
    answer: []
---
name: a bus that is too close gives way to the next one
now: 2026-03-02T08:00
turns:
  - say: call me ten minutes before my bus
    asks: [request origin]
  - say: downtown
  - say: Homestead
    domain: callback
    reply_has: [in 5 minutes, 8:25 AM]
  - say: no, five
    belief: {lead: 5}
  - say: the next one
    domain: callback
    reply_has: [5 minutes before, 8:45 AM]
  - say: yes
    domain: bus
  - say: when does it get there
    reply_has: [9:15 AM]
---
name: asking again with other minutes replaces the request
now: 2026-03-02T08:00
turns:
  - say: call me 5 minutes before the 9 am 61C from downtown to Homestead
    reply_has: [9:05 AM]
  - say: yes
  - say: give me a call a quarter of an hour before
  - say: yes
  - say: do I have any call backs
    answer: {minutes_before: 15}
    reply_has: [one call back]
---
name: a flight that is known to be late is counted from its new time
now: 2026-03-02T07:00
turns:
  - say: ring me half an hour before United 197 leaves
    asks: [offer call]
    reply_has: [8:10 AM]
---
name: nothing is left to call about, and set times are not offered
now: 2026-03-02T08:00
turns:
  - say: call me when United 303 lands
    asks: []
    reply_has: [arrived, nothing left]
  - say: call me at 5 pm
    reply_has: [can't call at a set time]
---
name: a number is read back, and asked for again if it is wrong
now: 2026-03-02T08:00
turns:
  - say: call me at 412-555-0123 when United 109 lands
    reply_has: ["4 1 2, 5 5 5, 0 1 2 3", United 109]
  - say: no
    asks: [request phone]
  - say: four one two triple five oh one two four
    reply_has: ["4 1 2, 5 5 5, 0 1 2 4"]
  - say: no
    asks: [request phone]
  - say: no
    reply_has: [won't]
---
name: choosing one to cancel, keeping it, and cancelling all
now: 2026-03-02T08:00
turns:
  - say: call me when United 109 lands
  - say: yes
  - say: call me if the gate changes
  - say: yes
  - say: cancel my call back
    asks: [choose watch]
  - say: the second one
    reply_has: [new gate]
  - say: don't cancel it
    reply_has: [cancelled nothing]
  - say: cancel a call back
  - say: both of them
    asks: [offer cancel]
    reply_has: [both]
  - say: yes
  - say: list my callbacks
    answer: []
---
name: a yes over an offer that was never put stores nothing
now: 2026-03-02T08:00
turns:
  - say: call me if United 197 is delayed
  - say: yes
    heard: It's already
    asks: [offer call]
    reply_lacks: [noted]
  - say: list my call backs
    answer: []
---
name: misheard words neither change the subject nor lose a digit
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time
  - nbest: {Call me if that slide is delayed.: 0.8}
    reply_has: [United 109]
  - nbest: {Use a different number.: 0.8}
    asks: [request phone]
  - nbest: {For one to five five five zero one two three.: 0.8}
    reply_has: ["4 1 2, 5 5 5, 0 1 2 3"]
---
name: by keys, once the subject has been named
now: 2026-03-02T08:00
turns:
  - say: call me back about United 109
  - keys: "3"
    asks: [request lead]
  - keys: "45#"
    reply_has: [45 minutes before, press 1]
  - keys: "1"
    reply_has: [no call will be made]
---
name: other words, a slip, and a condition that cannot be met
now: 2026-03-02T08:00
turns:
  - say: next 61C from downtown to Homestead
  - say: buzz me ten minutes, no sorry, fifteen minutes before
    belief: {lead: 15}
    reply_lacks: [set time]
  - say: call me when United 109 lands unless I'm asleep
    reply_has: [left it out, United 109]
---
name: a request can be dropped before it is whole
now: 2026-03-02T08:00
turns:
  - say: call me ten minutes before my bus
    reply_lacks: [set time]
  - say: from downtown
  - say: don't call me
    reply_has: [won't]
---
name: the number of a flight is not a new number of minutes
now: 2026-03-02T08:00
turns:
  - say: call me 30 minutes before United 109 leaves
  - say: no, Delta 109
    belief: {lead: 30, airline: DL}
---
name: a request need not have the word call in it
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time
  - say: let me know if the gate changes
    asks: [offer call]
    reply_has: [new gate]
---
name: being told of a change is a call back, and not the status now
now: 2026-03-02T08:00
turns:
  - say: let me know if Delta 105 gets delayed
    domain: callback
