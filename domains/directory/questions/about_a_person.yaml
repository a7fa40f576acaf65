# Model-written.
phone:
  examples:
    - what is John Smith's phone number
    - I need the number for human resources
    - what number do I dial for John Smith
    - do you have a direct line for Priya Nair
    - how can I reach John Smith by phone
    - please give me telephone of mister John Smith
    - John Smith's number
    - I had the number for accounting written down and now I can't find it
    - look up John Smith
    - don't transfer me, just tell me the number
    - I want to call John Smith later, what's the number
    - help desk phone
    - could I trouble you for doctor Okafor's telephone number
    - is John Smith still at 4417
    - I'm trying to find a listing for John Smith in sales
    - and his number
    - what's the main line for customer service
    - he left me a voicemail without a number, the name was John Smith
    - got a number for Linda in payroll
    - where can I ring John Smith
    - contact number for the legal department
    - I think I've got the wrong number for John Smith, what do you show
    - can you read me Tom Becker's desk phone
    - I've a pen ready for the number of John Smith
    - what do I call to get lost and found
    - what's the number for John Smith
    - I need John Smith's phone number
    - can I have the phone number for accounting
    - what's his phone number
    - give me the number for John Smith please
    - oh no, I lost his card, what's John Smith's number
    - wait, my kid scribbled on it, what's the extension for John Smith
    - I can't find my address book, dear, I need the number for accounting
    - help, my paycheck's wrong, what's the number for payroll
    - oh my god, I was meant to ring her yesterday, phone number for John Smith
    - I don't need a bus, I just want John Smith's extension
    - I retired in ninety nine and I've a pension question, number for human resources
    - he left a message and mumbled, what number is John Smith at
    - please, I have meeting and I am late, what is telephone of John Smith
    - my memory's shot, give me John Smith's phone again
email:
  examples:
    - what is John Smith's email
    - email address for John Smith
    - what's her email
    - I'd rather write to him, do you have an address
    - where do I send a message to human resources online
    - how can I email Wei Chen
    - I need to send John Smith an attachment
    - please the e-mail of missus Kowalski
    - my email to John Smith bounced, what's the right one
    - does billing have an inbox
    - is there an email listed too
    - what address do I use to email my resume to John Smith
    - what's the email address for John Smith
    - I need John Smith's email
    - what's his email address
    - can I have her email
    - do you have an email for John Smith
    - what's the email for human resources
room:
  examples:
    - where is John Smith's office
    - what room is John Smith in
    - which floor is accounting on
    - where does she sit
    - I have a meeting with John Smith and don't know where to go
    - office number for Elena Rossi
    - what building is he in
    - I've got a package to drop off for John Smith, where's the desk
    - in which room I can find professor Haddad
    - where's human resources located
    - I'm in the lobby, where do I find John Smith in person
    - and the room number
    - what's John Smith's room number
    - where is his office
    - which office is John Smith in
    - what floor is John Smith on
    - what room is she in
    - where is the payroll office
who:
  examples:
    - who is the head of marketing
    - who's in charge of human resources
    - who runs the IT department
    - who handles payroll
    - what's the name of the facilities manager
    - who is John Smith
    - what does John Smith do there
    - which department is Aisha Rahman in
    - who is boss of the shipping
    - I don't know who to ask about invoices
    - who's the director these days
    - who does John Smith report to
    - is there anybody named Garcia in engineering
    - who is the manager of accounting
    - who is in charge of sales
    - what department is John Smith in
    - what's John Smith's job title
    - who heads that department
connect:
  examples:
    - put me through to John Smith
    - connect me to accounting
    - I'd like to speak to John Smith
    - transfer me to human resources
    - is John Smith there
    - John Smith please
    - can I talk to Karen Doyle
    - get me the billing department
    - call John Smith
    - I'm returning a call from John Smith
    - please I want speak with mister Tanaka
    - ring his office for me
    - dial that extension
    - patch me over to security
    - may I have a word with John Smith if he's not too busy
    - put me through to her
    - this is his wife, could you get John Smith on the line
    - I need somebody in payroll on the phone
    - switch me to extension 2210
    - hi, calling for John Smith
    - would you try Omar Farouk's line
    - John Smith is expecting my call
    - send me over to the sales desk
    - go ahead and connect us
    - let me talk with John Smith in purchasing
    - connect me to John Smith
    - can I speak to John Smith please
    - transfer me to John Smith
    - I want to talk to John Smith
    - put me through to payroll
    - call accounting about my refund
    - ring human resources, it's about a job application
    - I need to speak to maintenance about a bag I left
    - get me security regarding my lost keys
    - call John Smith about the coat he found
    - can you connect me to him
    - oh no, we got cut off, put me back through to John Smith
    - I can't write anything down, my hands are full, just connect me to John Smith
    - wait, I don't want a bus, I want to speak to John Smith
    - my kid's about to wake up, quick, transfer me to payroll
    - oh my god, I've been trying all morning, get me John Smith
    - help me reach John Smith, he's expecting my call
    - it's his mother, dear, nothing's wrong, could you put John Smith on
    - I'm running late for my interview, connect me with human resources
    - is John Smith around, we used to work together
    - my boss is breathing down my neck, put me through to accounting
spell:
  follows_up: true
  examples:
    - can you give me that letter by letter
    - is that with a c or a k
    - spelling please
    - how do you spell that
    - spell that for me please
    - how is that spelled
extension:
  examples:
    - extension for John Smith
    - what's her extension
    - what's the extension in the mail room
    - which extension gets me security
    - what is John Smith's extension
    - what extension is John Smith on
mobile:
  examples:
    - does John Smith have a cell number listed
    - what's John Smith's mobile number
    - do you have her cell phone
    - he's away from his desk, is there a mobile
    - cell number for John Smith please
members:
  examples:
    - who works in accounting
    - list the people in sales
    - tell me who's on the legal team
    - who works in human resources
    - name the staff of the shipping department
    - who are her colleagues
    - which employees are in marketing
details:
  examples:
    - contact details for John Smith
    - give me everything you have on John Smith
    - how can I contact John Smith
    - what's her contact information
    - all the ways to get in touch with accounting
spell_name:
  follows_up: true
  examples:
    - how do you spell that name
    - spell the last name
    - how is John Smith spelled
    - how it is written her name
    - I want to get his surname right on the envelope, would you spell it out
    - can you spell his name
    - how do you spell her last name
    - spell John Smith
