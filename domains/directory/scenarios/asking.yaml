name: a number, and then more about the same person
now: 2026-03-02T08:00
turns:
  - say: what's the phone number for Ann Example
    domain: directory
    answer: {name: Ann Example, phone: (412) 555-0114}
    reply_has: ["4 1 2, 5 5 5, 0 1 1 4", sample directory]
  - {say: and her e-mail, reply_has: [ann dot example at example dot org], reply_lacks: [sample directory]}
  - {say: spell that, reply_has: ["A, N, N, dot, E, X"]}
  - {say: where is she, reply_has: [room 14]}
  - {say: what about Bob Sample, asks: [confirm person]}
  - {say: yes, reply_has: [Robert Sample is in room 12]}
  - {say: who is his boss, answer: {name: Ann Example}}
  - {say: no, ended: true}
---
name: by title, by department and by extension
now: 2026-03-02T08:00
turns:
  - {say: who is the head of lost property, answer: {name: Ann Example}}
  - {say: who else works there, reply_has: [4 people], asks: [offer more]}
  - {say: yes, reply_has: [Oscar Thingamajig]}
  - {say: Oscar's email, reply_has: [no e-mail address]}
  - {say: the number for HR, answer: {name: Human Resources}}
  - {say: who runs IT, answer: {name: Mei Template}}
  - {say: Dr. Placeholder's room, answer: {name: Priya Placeholder}}
  - {say: whose extension is 4115, answer: {name: Robert Sample}}
  - {say: number for lost and found, answer: {name: Lost Property}}
---
name: a sample number is never dialled
now: 2026-03-02T08:00
can_transfer: true
turns:
  - {say: call Ann Example, transfers: false, reply_has: [won't really dial, 0 1 1 4]}
  - {say: operator, transfers: true, ended: true}
---
name: the caller comes and goes
now: 2026-03-02T08:00
turns:
  - {say: I need a bus from downtown, domain: bus}
  - {say: call Peggy Fictional, domain: directory, reply_has: [can't put you through, Margaret Fictional]}
  - {say: someone else, asks: [request name]}
  - {nbest: {next 61C from downtown to Homestead: 0.8}, domain: bus}
  - {say: staff directory, asks: [request name]}
  - {nbest: {flights: 0.8}, domain: flights}
---
name: by keys alone
now: 2026-03-02T08:00
turns:
  - say: staff directory
  - {keys: 75223#, asks: [request given]}
  - {keys: 5646#, asks: [choose person], reply_has: ["Maintenance, press 2"]}
  - {keys: "2", answer: {department: Maintenance}}
  - {keys: "3", reply_has: [room G2]}
  - {keys: "5", reply_has: [letters of the last name]}
  - {keys: 3926#, answer: {name: Ann Example}}
---
name: a list goes on from the last name that was heard
now: 2026-03-02T08:00
turns:
  - say: who works in lost property
  - {heard: "Ann Example,", say: who else, reply_has: [Robert Sample, sample directory], reply_lacks: [Ann Example]}
---
name: a bare number, said to the directory, is no flight and no stop
now: 2026-03-02T08:00
turns:
  - say: directory
  - {say: "7021", domain: directory, reply_lacks: [flight]}
  - {say: "7921", domain: directory, reply_lacks: [flight]}
