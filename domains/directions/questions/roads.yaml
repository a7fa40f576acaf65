# Model-written.
traffic:
  examples:
    - how is the traffic
    - is there traffic on Elm Street
    - any accidents on the highway
    - is it backed up going downtown
    - traffic report
    - how are the roads on the way to Elm Park
    - is Elm Street moving
    - why is it bumper to bumper on Elm Street
    - is there many cars now on the bridge
    - am I going to hit rush hour
    - any jams between Elm Park and the airport
    - what's the congestion like around Elm Park
    - I'm about to drive home, is it bad out there
    - has the crash on Elm Street cleared
    - how long are the delays at the tunnel
    - is the freeway slow this morning
    - we've been crawling for twenty minutes, what's going on up ahead
    - is it busy on the roads
    - will the game traffic be heavy near Elm Park
    - how's the commute looking on I-95
    - is it clear sailing down Elm Street
    - should I wait for the traffic to die down
    - gridlock on Elm Street still
    - I hate driving in heavy traffic, is it quiet now
    - what's the traffic like
    - how's traffic on Elm Street
    - is there a lot of traffic
    - is traffic bad right now
    - any traffic on the way to Elm Park
    - is there a traffic jam downtown
closed:
  examples:
    - is Elm Street closed
    - is the bridge open
    - any roadworks on Elm Street
    - which roads are closed today
    - can I get through on Elm Street
    - are they still digging up the road by Elm Park
    - what streets are blocked off for the marathon
    - when does the tunnel reopen
    - the road is close or I can pass
    - I saw a detour sign near Elm Park, is the road shut
    - lane closures on the parkway
    - is the ramp to Elm Street still barricaded
    - did the flooding close any roads
    - are there any road closures
    - is the road closed
    - is Elm Street open
    - are any streets closed near Elm Park
    - is there road work on Elm Street
    - is the highway closed today
on_way:
  follows_up: true
  examples:
    - any slowdowns on that route
    - is there construction on the way
    - anything on my way
    - will I run into roadworks on that drive
    - are there closures along the route
    - is my route clear
    - any accidents along the way
