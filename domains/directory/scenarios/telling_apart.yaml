name: namesakes are offered by department
now: 2026-03-02T08:00
turns:
  - {say: email for John Placeholder, asks: [choose person], reply_has: [in Payroll, in Maintenance]}
  - {say: the one in payroll, answer: {department: Payroll}}
  - {say: "no, the one in maintenance", answer: {department: Maintenance}, reply_has: ["J, placeholder"]}
---
name: I don't know moves on to the next question, and at last gives both
now: 2026-03-02T08:00
turns:
  - {say: phone number for Placeholder, asks: [request given]}
  - {say: I don't know, asks: [request department]}
  - {say: scheduling, answer: {name: Maria Placeholder}}
  - {say: and Peter Prototype, reply_has: [North Garage, South Garage]}
  - {say: I don't know, reply_has: [0 1 3 1, 0 1 3 2]}
---
name: names that sound alike are told apart when spoken, and not when typed
now: 2026-03-02T08:00
turns:
  - {say: phone number for Kathryn Specimen, answer: {department: Safety}}
  - say: start over
  - {nbest: {Phone number for Catherine Specimen.: 0.9}, asks: [choose person], reply_has: [in Payroll, in Safety]}
  - {heard: "in Payroll,", say: that one, answer: {name: Catherine Specimen}}
---
name: a name that is not found is spelled, with letters misheard
now: 2026-03-02T08:00
turns:
  - {nbest: {What's the phone number for Zed Quux: 0.8}, asks: [request spelled]}
  - {nbest: {"P as in Peter, R, E, D, E, M, D.": 0.8}, belief: {person: Luis Pretend}}
---
name: somebody who is not listed
now: 2026-03-02T08:00
turns:
  - {say: phone number for Zed Quux, asks: [request spelled]}
  - {say: Q-U-U-X, answer: [], asks: [request name]}
  - {say: payroll, answer: {name: Catherine Specimen}}
---
name: a wrong department is not passed over
now: 2026-03-02T08:00
turns:
  - {say: phone number for Ann Example in payroll, asks: [confirm person], reply_has: [nobody like that in Payroll]}
  - {say: yes, answer: {name: Ann Example}}
---
name: the caller says who it is not
now: 2026-03-02T08:00
turns:
  - say: who is John
  - {say: not the one in payroll, answer: {department: Maintenance}}
---
name: a department that is not listed is not taken for a name like it
now: 2026-03-02T08:00
turns:
  - {say: I want to talk to someone in payroll, answer: {name: Catherine Specimen}}
  - {say: who's the head of catering, answer: [], reply_has: [can't find Catering]}
---
name: a doubtful name is confirmed first, and no puts it right
now: 2026-03-02T08:00
turns:
  - {nbest: {Phone number for Wendy Whatsit.: 0.6, Phone number for William Widget.: 0.1}, asks: [confirm person]}
  - {say: no, belief: {person: William Widget}}
---
name: a name that is only like a listed one gets nobody's number until that is confirmed
now: 2026-03-02T08:00
turns:
  - {say: phone number for Dan Example, asks: [confirm person], reply_has: [Ann Example], reply_lacks: [0 1 1 4]}
  - {say: no, reply_lacks: [0 1 1 4]}
  - say: start over
  - {say: phone number for Dan Example in lost property, asks: [confirm person], reply_lacks: [0 1 1 4]}
  - {say: yes, answer: {name: Ann Example}}
---
name: a listed name with more beside it is confirmed, and stray words are not read back
now: 2026-03-02T08:00
turns:
  - {say: phone number for Ann Example Smith, asks: [confirm person], reply_lacks: [0 1 1 4]}
  - say: start over
  - {say: number for Wendy Whatsit urgently, asks: [confirm person], reply_lacks: [Urgently]}
  - {say: yes, answer: {name: Wendy Whatsit}}
  - {say: and the number for Mark Brown because I lost it, answer: null, reply_lacks: [Because]}
---
name: self-corrections, either of two, and plain words beside a department
now: 2026-03-02T08:00
turns:
  - {say: "number for Ann Example, no sorry, Robert Sample", answer: {name: Robert Sample}}
  - {say: email for Ann Example or Wendy Whatsit, asks: [choose person]}
  - {say: the second, answer: {name: Wendy Whatsit}}
  - {say: who handles payroll, reply_has: [Catherine Specimen]}
