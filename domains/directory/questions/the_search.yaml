# Model-written.
open:
  examples:
    - staff directory
    - I need to look somebody up
    - the company phone book please
    - directory assistance
    - I'm trying to find a member of staff
    - can you look up an employee for me
    - I want a different person now
    - do you have a list of staff phone numbers
wrong:
  follows_up: true
  examples:
    - that's the wrong person
    - not him, the other one
    - I meant somebody else with that name
    - she's not who I'm after
    - there must be another John Smith
    - you've got the wrong man
more:
  follows_up: true
  examples:
    - who else is there
    - is there anybody else
    - read me the rest of the names
    - any other people
    - carry on with the list of staff
    - who are the others
will_spell:
  follows_up: true
  examples:
    - let me spell it
    - I can spell the name for you
    - shall I give you the letters
    - it might be easier if I spelled the surname
    - I'll spell it out
