# Model-written.
call:
  examples:
    - call me before my bus comes
    - call me if my flight is delayed
    - ring me when it lands
    - can you remind me ten minutes before the bus
    - let me know if anything changes
    - give me a call when it's time to leave
    - I'd like a call back when the plane takes off
    - notify me if it gets cancelled
    - set a reminder for that bus
    - please you call me when bus is near
    - I'm forgetful, would you phone me a little before it's due
    - alert me if the gate changes
    - keep me posted on that flight
    - buzz me five minutes ahead
    - I don't want to wait out in the cold, can you ring when it's close
    - phone me when United 212 gets in
    - tell me when she's landed, I'll be at this number
    - could I get a heads up if the bus is running late
    - set up a call back
    - I might doze off so call me before the 4:15
    - sign me up for delay alerts on Delta 88
    - can this line call me later about the bus
    - get back to me if the departure time slips
    - I want a warning a quarter of an hour before the train
    - call my cell when the flight from Denver arrives
    - don't let me miss that bus
    - watch that flight for me and ring if there's trouble
    - if is delay, telephone to me please
    - would you be a dear and give me a ring when my son's plane is down
    - remind me
    - ping me when the 61 is two stops away
    - I'll be in a meeting, so just call when I need to head to the stop
    - reach me at 555 0142 if it's late
    - I'd like to be told as soon as it touches down
    - rather than me calling over and over can you call me when there's news
    - schedule a reminder call for the last bus home
    - give me a shout before it gets to Elm Park
    - call me an hour before my flight
    - I need a nudge at twenty to eight for that bus
    - contact me should the flight be held up
    - hit me up when it's almost here
    - can I have a wake up call for tomorrow's bus
    - once it leaves Chicago I want a phone call
    - inform me of any delay
    - also ring me before the ride back
    - call me when the bus is close
    - can you call me ten minutes before it leaves
    - call me when the flight lands
    - let me know if it's delayed
    - remind me before the bus comes
    - please call me back if it changes
at_time:
  examples:
    - call me at six tomorrow morning
    - ring me back in twenty minutes
    - can you phone me at noon
    - I'd like a wake up call at seven
    - give me a call in an hour
    - set a reminder call for 4:30
other_phone:
  follows_up: true
  examples:
    - use a different number
    - not this phone, my other one
    - ring my cell instead of this line
    - can you call another number
    - that's the wrong phone number
    - I'll be on my work phone by then
