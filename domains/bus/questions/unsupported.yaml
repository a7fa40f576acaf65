# Model-written.
fare:
  follows_up: true
  examples:
    - how much is the fare
    - how much is it
    - what does the bus cost
    - price of a ticket to Elm Park
    - is there a senior discount
    - do kids ride free
    - do I need exact change
    - can I pay with a card on the bus
    - how much money I must give to driver
    - what's a day pass go for
    - is the transfer extra
    - I've only got three dollars, is that enough
    - what will that trip set me back
    - fare please
    - how much for two adults and a child
    - what do students pay
    - is it still two seventy five
    - what do they charge on the ferry
    - how much is a round trip
    - does the driver take cash
    - is it cheaper off peak
    - what's the monthly pass cost these days
    - how do I pay
    - is that ride expensive
    - what's the train fare from Elm Street to downtown
    - how much does it cost
    - what's the fare
    - how much is that
    - what does it cost
    - how much is a ticket
    - how much is the bus
    - what's the price
    - how much do I pay
    - how much will that cost me
    - what's the bus fare to Elm Park
    - how much is it one way
    - how much is it for seniors
    - how much for a child
    - what does the trip cost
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
facilities:
  follows_up: true
  examples:
    - is the bus wheelchair accessible
    - does it have a ramp
    - can I bring my bike
    - is there room for a stroller
    - does that bus kneel
    - is there a bike rack on the front
    - will my mobility scooter fit
    - do I have to fold the pram
    - my husband can't manage steps, is it a low floor bus
    - are bicycles allowed on the train at rush hour
    - does it have a lift
    - I am with baby carriage, is okay
    - is it step free
    - can the driver help me on with my walker
    - is that one handicap accessible
    - are there tie downs for a power chair
    - is there an elevator at that station
    - we've got twins in a double buggy, can we get on
    - accessibility on the 54
    - do they let you take bikes on the ferry
    - is it wheelchair accessible
    - is it accessible
    - can I get on with a wheelchair
    - does it take wheelchairs
    - is there a ramp
    - does the bus have a wheelchair lift
    - does it have a bike rack
    - can I take my bike on it
    - are bikes allowed
    - can I bring a stroller
    - is there space for a wheelchair
    - is the stop accessible
    - can I get on with my walker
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
