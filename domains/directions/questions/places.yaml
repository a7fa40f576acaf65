# Model-written.
where:
  examples:
    - where is Elm Park
    - what's the address of Elm Park
    - what street is the library on
    - I'm looking for Elm Street
    - whereabouts is Elm Park exactly
    - what part of town is Elm Street in
    - location of the post office on Elm Street
    - excuse me, Elm Park is where
    - I've never heard of Elm Park, where would that be
    - what are the cross streets for the museum
    - can you locate Elm Park for me
    - where do I find city hall
    - is Elm Park on the north side
    - my appointment card says Elm Park but I don't know where that is
    - which neighborhood is that in
    - where's that
    - I need the street address for the hospital
    - is the courthouse on Elm Street
    - they moved Elm Park since I was last there, where is it now
    - Elm Park address
    - what corner is it on
    - do you know where Harlow terminal is situated
    - find Elm Street on the map
    - which side of the river is Elm Park on
    - remind me where Elm Park is located
    - where is Elm Street
    - where is Elm Park located
    - can you tell me where Elm Park is
    - what's the address
    - what street is Elm Park on
    - where's the library
    - oh no, I lost the invitation, where is Elm Park
    - I don't need a bus, I just want the address of the library
    - my kid has a thing at Elm Park, where even is that
    - please, where it is, the city hall
    - I've lived here fifty years and never found it, what street is Elm Park on
    - help, I've got jury duty, whereabouts is the courthouse
    - wait, where's the museum, my cousin's meeting me there
    - I can't read my own writing, what's the address for Elm Park
    - I'm driving over later, where is Elm Park located
    - oh my god, I've no idea where Elm Street is, where is it
near:
  examples:
    - what is near Elm Park
    - what's around Elm Street
    - anything close by
    - what's next to the library
    - I have an hour to kill at Elm Park, what's in the area
    - are there any landmarks by there
    - what's across the street from Elm Park
    - which places there are near to the station
    - tell me what's in the neighborhood of Elm Street
    - what else is within a few blocks
    - things to see around Elm Park
    - what's around me
    - what's nearby
    - what's close to Elm Park
    - what is there around Elm Park
    - what's near there
    - what places are near Elm Street
    - is there anything near the station
nearest:
  examples:
    - where is the nearest pharmacy
    - closest atm
    - is there a cafe near Elm Park
    - I need a gas station
    - find me a grocery store around Elm Street
    - where can I get a cup of coffee around here
    - any public restrooms nearby
    - I have to get some cash and I'm at Elm Park
    - please where is a bank close to here
    - somewhere to eat near the hospital
    - what's the closest post office to Elm Street
    - I'm starving, any pizza places close by
    - where can I park near Elm Park
    - I need to fill a prescription, what's the handiest drugstore
    - is there an urgent care in the area
    - nearest hotel to the university
    - I'm almost out of gas on Elm Street
    - where could I buy some milk near Elm Park
    - is there a library within walking distance
    - point me to a hardware store
    - which supermarket is closest
    - got a laundromat anywhere around Elm Street
    - we'd like a playground for the little ones not too far from here
    - where can I charge my car
    - I'm looking for a police station, whichever is closest
    - where's the nearest gas station
    - where is the closest bank
    - is there a pharmacy nearby
    - find a restaurant near Elm Park
    - nearest coffee shop
    - what's the closest grocery store to Elm Street
more:
  follows_up: true
  examples:
    - what other places are there
    - are there any others nearby
    - is there another one close by
    - tell me some more places
    - what's the next closest
    - read me the rest of the reports
    - any more roadworks besides those
    - none of those, what else is around
hours:
  follows_up: true
  examples:
    - is the bakery open
    - what time does the museum close
    - when does Elm Park open
    - is the pharmacy still open
    - what are that restaurant's hours
    - is that shop open on Sundays
    - how late is the cafe open
    - will the bank be shut by the time I walk there
