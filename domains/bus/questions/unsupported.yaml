# Model-written.
booking:
  follows_up: true
  examples:
    - I want to reserve a seat on that bus
    - book it
    - can I buy a ticket for that one
    - two tickets please
    - do I need a reservation
    - save me a seat on the 9:15
    - I'd like to purchase the coach ticket over the phone
    - put me down for that bus
    - can you hold three places for us
    - I want make booking for this train
    - are there seats left to book
    - sounds good, sell me a one way
    - I'd like to reserve this bus
    - please buy the tickets for that bus
    - book two seats on that bus
    - I need tickets for two people
    - yes, reserve tickets for me
    - book it for three people
    - make that for one person
    - get me four tickets
    - I'd like to buy tickets for it
    - grab us three seats on that bus
    - go on then, reserve it for the two of us
    - we're a party of six, get us all tickets for that coach
    - I'd be obliged if you'd keep one seat for me on that bus
    - please for four person you make reservation in this bus
    - lock in a couple of spots on that bus
    - that bus suits us, we'll take five tickets
    - my sister's coming too, so book the bus for both
    - can you sort the bus tickets out for me, just the one adult
    - yeah that's the bus, buy 'em
    - I'd hate for it to sell out, so reserve me a place on the coach
    - put our names on that bus, there's three of us
    - seats for two adults and a child on that one, reserve them please
    - hook me up with a ticket for that bus
    - let's go ahead and purchase, four passengers on the bus
    - could I pay you now for two seats on it
    - I take this bus, give me two ticket
    - the church group needs eight places booked on that bus
    - sign the both of us up for that coach
    - just myself, dear, do book the bus seat
    - I've got my card out, let's get those bus tickets bought
    - make a bus reservation, party of two
    - snag me a seat on that bus before it fills
    - we'd like three seats set aside on the morning bus you mentioned
facilities:
  follows_up: true
  examples:
    - is there room for a stroller
    - do I have to fold the pram
    - I am with baby carriage, is okay
    - we've got twins in a double buggy, can we get on
    - can I bring a stroller
    - is there wifi on the bus
    - does the train have a toilet
    - can I bring my dog on the bus
    - is there room for luggage on board
    - is the bus air conditioned
    - does the stop have a shelter
side:
  follows_up: true
  examples:
    - which side of the street do I wait on
    - do I need to cross the road for the stop
    - what corner is the stop on
    - is it on the north side or the south side
    - am I on the right side of Elm Street
    - there's a stop on both sides, which is mine
    - is it this side or across the street
    - same side as the bank or opposite
