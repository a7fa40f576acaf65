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
    - I use a wheelchair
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
    - I'll have my e-bike with me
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
    - I need an accessible bus
    - does it have a bike rack
    - can I take my bike on it
    - are bikes allowed
    - can I bring a stroller
    - is there space for a wheelchair
    - is the stop accessible
    - can I get on with my walker
faster:
  follows_up: true
  examples:
    - is there a faster way
    - anything quicker
    - that takes too long
    - is there an express
    - what's the quickest route
    - I don't want to spend an hour on the bus
    - can you find a shorter ride
    - would the train be faster
    - I'm in a hurry, is that really the best you can do
    - more fast please
    - isn't there one that doesn't stop at every corner
    - give me the one with the least travel time
    - that's awfully slow
    - can I shave some time off that
    - I don't mind changing if it saves time
    - is that the fastest option
    - there's got to be a speedier way than that
    - fifty minutes is too much, find something under thirty
    - is there anything faster
    - is there a quicker way
    - is there a faster one
    - what's the fastest way
    - can I get there faster
    - something quicker please
    - I need a faster trip
    - that's too slow
    - is there a faster bus
    - which one is quickest
    - do you have a shorter trip
    - is that the quickest
    - I want the fastest one
    - anything that takes less time
walking:
  follows_up: true
  prompts:
    en:
      no_walking_pace: I can't plan for less walking, but I'll always tell you how long a walk is.
    es:
      no_walking_pace: No puedo buscar un viaje con menos caminata, pero siempre le diré cuánto hay que caminar.
    cmn:
      no_walking_pace: 我不能专门找少走路的路线，不过要走多久我都会告诉您。
  examples:
    - I can't walk very far
    - less walking please
    - is there a closer stop
    - that's too far to walk
    - I walk slowly
    - I have a bad knee so keep the walk short
    - find a trip with the least walking
    - I'm on crutches and can't do ten minutes on foot
    - give me extra time to get to the stop, I'm not quick on my feet
    - can it drop me nearer the door
    - my legs is no good for long walk
    - I can only manage a block or two
    - I'd rather ride longer than walk
    - half a mile is more than I can handle
    - at my age I don't move so fast
    - isn't there one that picks up closer to my house
    - I get out of breath if I have to walk much
    - no long walks
    - I'm carrying groceries and don't want to hike to the stop
    - I use a cane, so allow for that
    - I can't walk far
    - I don't want to walk much
    - is there one with less walking
    - that's too much walking
    - I need a shorter walk
    - as little walking as possible
    - I have trouble walking
    - I'm a slow walker
    - is there a stop closer to me
    - I can't walk that far
    - can you cut down the walking
    - that walk is too long
    - I'd prefer not to walk
    - anything with a shorter walk to the stop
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
no_changes:
  follows_up: true
  examples:
    - I want a ride with no transfers
    - direct buses only
    - I'd rather not change buses
    - find me one that goes straight there
    - is there another one where I don't have to switch
    - one bus the whole way please
    - I don't mind if it's slower as long as I can stay on
    - without changing
    - transfers confuse me, can we avoid them
    - I no want two bus, only one
    - got anything direct instead
    - I've too many bags to be getting on and off, give me a through bus
