# How people ask for a call back. The words that name a flight or a bus are left to those domains' parsers.
filler:
  - (at|on|to|from|gets|get|ends up|becomes|going to be|gonna be|running|still|ahead|case|in case|as soon as|once|should)
  - (set up|set|use|make|arrange|schedule|request|possible|able to|due|number|hes|shes|her|his|their|our)
  - (figured|sorted|worked) [it|that|things] out
  - (changed my mind|found out|after all|already know)
whose:
  - (wifes|husbands|sons|daughters|mothers|moms|fathers|dads|friends)
query.call:
  - (call|ring|phone|telephone) (me|us) [back|up]
  - (call|ring|phone) back
  - give (me|us) a (call|ring|buzz) [back]
  - (a|another) (call back|callback|reminder call)
  - (get|want|like|need) a [phone] call
  - (call|ring|phone) (this|my) (number|phone|cell|mobile)
  - (remind|notify|alert|warn) (me|us)
  - (a|an) (reminder|alert|notification)
  - (call|ring|phone) (if|when|once|as soon as)
# These ask to be told now, or for a number to ring.
asks_now:
  - remind (me|us) (what|what time|where|which|how)
  - remind (me|us) when (it|that|the bus|my bus|the flight|my flight) (leaves|departs|arrives|lands|gets in|gets there)
  - (i|we|to) (call|ring|phone) (if|when)
query.list:
  - "[list|check] (my|any) [pending] (call backs|callbacks|reminders|alerts)"
  - (what|which) (call backs|callbacks|calls|reminders|alerts) [do i have|have i got|are set|are set up|are there|are pending]
  - do i have (a|any) (call back|callback|call backs|callbacks|reminder|reminders) [set|set up|pending]
  - (list|check) [my|the] (calls|call backs|callbacks|call back|callback)
  - (are you|when are you|when will you) [still] (calling|going to call|gonna call) (me|us) [back]
  - my (call back|call backs|callback|callbacks)
  - when will you call (me|us) [back]
query.cancel:
  - (cancel|delete|remove|stop|drop|clear) [my|the|that|this|a] (call|calls|call back|callback|call backs|callbacks|reminder|reminders|alert|alerts)
  - (dont|do not|no need to|dont need to) (call|ring|phone|remind) (me|us) [back] [anymore|any more|after all]
  - "[never mind] (no need to|you dont need to|you dont have to|you neednt|dont bother to) (call|ring|phone) [me|us] [back]"
  - "[never mind] (dont bother|do not bother|no point|no point in|forget about) (calling|ringing|phoning) [me|us] [back]"
  - (never mind|forget|skip|scrap|call off|dont bother with|no need for|no longer need) [about] (the|that|my|a) (call|call back|callback|reminder)
  - (dont|do not) (want|need) (a|the|my|that) (call|call back|callback|reminder) [anymore|any more]
every_call:
  - (cancel|delete|remove|stop|drop|clear) (all|both) [of] [my|the] (calls|call backs|callbacks|reminders|alerts)
  - (stop|quit) (calling|ringing) [me|us|this number]
  - (never|dont|do not) call (me|us|this number) again
negate:
  - (dont|do not) (cancel|delete|remove) [it|that|them|anything|my call back|my callback|my call|the call|my reminder]
  - (keep|leave) (it|that|them)
cancel_verb:
  - (cancel|delete|remove|drop) [it|that|that one]
calls:
  - (call|calls|call back|callback|call backs|callbacks|reminder|reminders)
all:
  - (all|both|them|them all|everything|every one) [of them]
kind.bus:
  - (bus|buses|train|tram|ferry)
kind.flight:
  - (flight|plane)
event.before:
  - (before|beforehand|ahead of|in advance|prior to) [it|he|she]
  - "[its|it is] time to (go|leave)"
  - (is|its|gets) (close|near|nearly here|almost here|almost there|coming|about to leave|about to come|about to arrive)
event.delay:
  - (delayed|delay|delays|late|later than that|held up|behind|behind schedule|not on time|isnt on time|slips)
event.cancel:
  - (cancelled|canceled|cancellation|called off|diverted|not coming|isnt coming|not running|isnt running)
event.gate:
  - "[the|a] (gate|gates) [change|changes|changed|is changed|has changed|moves|is announced|is posted|is assigned|is known]"
  - (change|changes) [of|in|to] [the] (gate|gates)
  - (new|different) gate
event.left:
  - (leaves|departs|takes off|has left|has departed|has taken off|in the air|leave|departure|takeoff)
event.landed:
  - (lands|land|touch down|(they|to) arrive|landed|landing|arrives|arrived|arrival|touches down|gets in|comes in|gets here|gets there|comes)
event.any:
  - (anything|something) (changes|happens|goes wrong) [with|to]
  - (a|any) (change|changes|news|update|updates|problem) [with|to|on|about]
  - "[status] changes"
also:
  - (also|too|as well|and also)
query.other_phone:
  - (another|a different|different|other|wrong) (number|phone)
  - not [on|at] (this|that) (number|phone)
day:
  - (a|the|one) day
