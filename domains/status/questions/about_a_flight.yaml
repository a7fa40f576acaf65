# Model-written.
status:
  examples:
    - what is the status of United 212
    - is Delta 1450 on time
    - is my flight delayed
    - has the flight to Chicago been cancelled
    - flight status
    - is Allegiant 52 on time
    - is Spirit 604 running late
    - is Breeze 77 delayed
    - American 88
    - Delta 412
    - United 731
    - JetBlue 58
    - check AA 640 flight
    - check on Southwest 3021 for me
    - how's the morning flight from Denver looking
    - my daughter's flying in from Atlanta today and I want to know if it's running late
    - any delays on JetBlue 615
    - is the six o'clock to Boston still going
    - please my flight is okay or is cancel
    - I'm calling about Alaska flight 47
    - what's happening with the plane from Dallas
    - I heard there are storms in Houston, is my flight affected
    - can you track flight 903
    - is it on schedule
    - is the weather holding up my flight
    - has the plane been cancelled on account of the fog
    - I need to check on the status of a flight
    - information about flight DL 88
    - how late is it
    - any update on Lufthansa 431
    - before I leave for the airport I want to make sure the Seattle flight's on time
    - did they cancel Spirit 270
    - I don't have the number but it's the United one from Newark this afternoon
    - is everything all right with Air Canada 759
    - I got a text saying something changed with my flight today
    - how bad is the delay on the Phoenix flight
    - status Miami to New York
    - is flight 1182 still operating tonight
    - hello dear, my grandson is on a plane from Orlando and I wondered how it's getting on
    - has it been pushed back again
    - what's the latest on my plane
    - is British Airways 178 running behind
    - the board says delayed, is that right
    - I'm on the 4:40 to Detroit, are we good
    - flight of my wife from Mexico City has delay
    - was Frontier 516 diverted
    - I'd like to check a flight for today
    - is the red eye from Los Angeles late
    - tell me if Delta two twenty is going as planned
    - do I need to worry about my flight to Minneapolis tonight
    - what's the word on AA 1307
    - could you see whether the Toronto flight has been called off
    - any problems with the noon flight to Charlotte
    - with all this snow is the plane to Buffalo even flying
    - look up UA 54
    - I'm a driver with a client on Emirates 201, is it keeping to time
    - still on time
    - is the inbound from San Francisco delayed at all
    - where is flight 340 right now
    - um yeah I just wanna know if my flight got scrubbed
    - how are things looking for Southwest nine eighteen
    - is it cancelled or just late
    - we're stuck in traffic and hoping the Tampa flight is running behind too
    - news about the flight from Las Vegas
    - would you kindly verify that Hawaiian 11 is on schedule
    - is today's Pittsburgh to Washington flight held up
    - is my flight on time
    - what's the status of my flight
    - is United 450 delayed
    - I'd like to check the status of flight 318
    - is the flight from Boston on time
    - has my flight been cancelled
when:
  examples:
    - when does the flight land
    - what time does it leave
    - when should I pick her up
    - what time does United 212 get in
    - what's the new departure time
    - eta for Delta 77
    - when is the plane from Denver due
    - I'm collecting my parents off the Miami flight, what time should I be there
    - when does it take off
    - at what hour arrives the flight 560
    - how long until it lands
    - what time is it expected now
    - when does boarding start
    - what time is American 1619 going out today
    - when will my son be on the ground
    - arrival time please
    - I don't want to pay for parking, when exactly does it touch down
    - how much longer before we depart
    - when's it supposed to get to Chicago
    - will it be in before ten
    - what time should I head over to meet the Boston flight
    - when is wheels up
    - I forgot what time my flight goes this evening
    - estimated departure for JetBlue 23
    - what time was it originally scheduled to arrive
    - what time does it land
    - when does the flight arrive
    - what time does my flight leave
    - when does Delta 620 depart
    - when will it land
    - when does Delta 84 arrive in Atlanta
    - American 312 what time into Miami
    - what time did it take off
    - when did the plane leave Denver
    - when did it get in
    - what time did the flight leave
    - at what time did it arrive
    - what time does the flight from Chicago get in
left:
  examples:
    - has it taken off
    - has the 9 am Chicago to Dallas flight departed
    - the morning plane from Miami to Atlanta, departed or not
    - did the flight leave yet
    - is United 212 in the air
    - has the plane from Dallas departed
    - is it still sitting on the ground in Atlanta
    - did it push back from the gate
    - are they airborne
    - the airplane is already gone
    - I want to know whether my daughter's flight got off all right
    - have I missed it or is it still there
    - is Delta 905 on its way yet
    - did they ever get out of Chicago
    - has it left yet
    - did it take off
    - has the flight departed
    - has American 340 taken off yet
    - is it in the air yet
    - did the plane already leave
landed:
  examples:
    - has it landed
    - has the flight from Seattle to Chicago landed
    - Atlanta to Denver flight, landed yet
    - did the flight arrive yet
    - is Delta 1450 in
    - has the plane from Denver touched down
    - are they on the ground here yet
    - my wife isn't answering her phone, did her flight get in
    - is it here
    - the airplane is already come or not yet
    - I just want to know that he arrived safely
    - did American 63 make it to Miami
    - I'm in the cell phone lot, is it down yet
    - has it pulled in yet
    - is it still in the air or has it landed
    - how long ago did it land
    - did it land
    - has it arrived yet
    - has the flight landed yet
    - did United 450 land
    - has the flight from Boston arrived
    - is the plane in yet
gate:
  examples:
    - which gate is it
    - what gate does United 212 leave from
    - gate number please
    - has the gate changed
    - where do I board
    - what gate is the Denver flight coming into
    - is it still B12
    - my boarding pass doesn't show a gate
    - to which gate I must go
    - have they assigned a gate yet
    - I'm through security, where do I go for the Boston flight
    - arrival gate for Delta 36
    - there's nobody at this gate, did they move us
    - could you tell me the gate for my connection
    - what gate
    - what's the gate number
    - which gate does it leave from
    - what gate is my flight at
    - what's the gate for Delta 620
    - which gate does it arrive at
terminal:
  examples:
    - which terminal is it
    - what terminal does Delta 1450 arrive at
    - where do I tell the taxi to drop me at the airport
    - is that terminal one or two
    - which building does the flight go from
    - does it come in at the international terminal
    - terminal for the London flight
    - I'm picking him up, which terminal do I drive to
    - what concourse is that
    - in what terminal is my airplane
    - what terminal
    - which terminal does it leave from
    - what terminal is my flight in
    - which terminal do I go to
    - what's the terminal for United 450
    - which terminal does it come into
why:
  follows_up: true
  examples:
    - why is it delayed
    - what's the reason for the delay
    - how come they cancelled it
    - what's the holdup
    - is it because of the weather
    - is something wrong with the plane or is it the crew
    - nobody will tell us what's causing this
    - for what reason the flight is late
    - why is it late
    - why was it cancelled
    - why is my flight delayed
    - what's causing the delay
    - do you know why
    - what was the reason for the cancellation
later:
  follows_up: true
  examples:
    - and the flight after that
    - is there a later flight
    - how is the following flight doing
    - what's the next plane on that route
    - no, hers is the later flight
earlier:
  follows_up: true
  examples:
    - and the flight before that
    - is there an earlier flight
    - how did the previous flight do
    - no, he took the earlier plane
another:
  follows_up: true
  examples:
    - I'd like to check another flight
    - can you look up a different flight for me
    - I have a second flight to ask about
    - one more flight please
