# Phrases that mean the same in every domain.
filler:
  - (uh|um|uhm|umm|er|ah|oh|eh|hm|hmm|well|so|like|just|please|then|now|maybe|really|also|too|again|anyway)
  - (i|im|id|ill|ive|me|my|we|were|us|you|your|it|its|is|am|are|was|be|been|do|does|did|will|would|can|could|should)
  - (the|a|an|and|or|but|of|for|on|in|with|that|thats|this|there|theres|any|some|if|one|have|has|about|out|up|here)
  - (what|whats|when|whens|which|how|where|wheres|who)
  - (want|wanna|need|needs|like|love|looking|trying|hoping|wondering|going|gonna|got|gotta|have) [to]
  - (tell|give|show|find|get|let) [me|us]
  - (know|see|check|try|say|said|think|guess|information|info|sir|maam|today)
  - (what|how) about
  - (lets|let us)
  - (help|assist) (me|us) (in|with) (finding|searching for|looking for)
  - (help|assist) [me|us] [to] (find|get|search|search for|look for|look up|check|with)
  - (help|assistance) [in|with] (finding|getting|searching for|looking for|looking at)
  - (okay|ok|alright|all right|sorry|excuse me|thanks|thank you)
affirm:
  - (yes|yeah|yea|yep|yup|yah|ya|aye|sure|correct|exactly|absolutely|definitely|indeed|affirmative|certainly)
  - (uh huh|mhm|mm hmm|mmhmm|aha|of course|go ahead|please do|do it|why not|you got it|sounds good)
  - "[thats|that is|this is|youre|you are|its|it is] (right|correct)"
  - (thats|that is) (it|fine|good|the one)
  - (okay|ok|alright|all right|fine|perfect|great|good)
  - (excellent|awesome|wonderful|fantastic|terrific|brilliant|lovely|outstanding|cool|no problem|i confirm|confirmed)
  - "[that|this|it|that one] (sounds|sound|seems|looks) [very|really|pretty] (good|great|fine|nice|right) [to me]"
  - "[that|this|it|that one|everything] (sounds|seems|looks) (perfect|wonderful|excellent|fantastic|amazing|lovely|ideal|better)"
  - (sounds|seems) (reasonable|doable|acceptable|like a plan|like a winner)
  - (thats|that is|this is|that would be|that will be|thatll be) (nice|ideal|amazing|acceptable|better|much better)
  - (that|this|it|that one|this one|that all) (works|suits me|suits us|will work|should work|will do|should do)
  - (thatll|itll) (work|do)
  - works for (me|us)
  - (that|this|that one) (would|might|could) work
  - (i|we) accept
  - (i|we) (like|love) (it|that|that one|this one|the sound of that|the sound of it)
  - (thats|that is) [just|exactly] what (i|we) (need|want|wanted)
negate:
  - (no|nope|nah|negative|wrong|incorrect|not really|not quite|not at all|no way|neither|none)
  - (neither|none) of (them|those|these)
  - (thats|that is|this is|its|it is) (wrong|incorrect|not right|not correct|not it|not what i said)
  - not (right|correct|that|that one)
  - "[that|this|it] (wont|will not|doesnt|does not|wouldnt|would not|not going to) (work|suit) [for me|for us|me|us]"
  - "[that|this|it] (doesnt|does not) (sound|look|seem) (good|great|right)"
  - (thats|that is|this is|its|it is) (not|no) (good|ok|okay|fine)
  - (i|we) (dont|do not) like (it|that|that one)
  - not (now|right now|yet|just yet|at the moment|at this time)
not:
  - (not|instead of|rather than|i didnt say|i did not say|i dont want|i do not want|dont want|dont need|do not need)
# Small talk made of words that would mean something by themselves.
aside:
  - (whether|weather) or not
  - (for now|for the moment|for right now|by the way)
  - (where|when|what|how) exactly
  - where (is|are) exactly
  - (something|anything|one|if|whether) that (works|will work|would work) [for me|for us]
  - (origin|departure) and (destination|arrival)
correction:
  - (actually|instead|i mean|i meant|i said|make (it|that)|change (it|that) [to]|rather|wait)
unsure:
  - "[i] (dont|do not) (know|care|mind)"
  - "[im|i am] not sure"
  - (no idea|whatever|whichever|anywhere|anything|any|either|any of them)
  - "[it] (doesnt|does not) matter"
ordinal.1:
  - "[the] (first|former) [one|option]"
ordinal.2:
  - "[the] second [one|option]"
ordinal.3:
  - "[the] third [one|option]"
ordinal.last:
  - "[the] (last|latter) [one|option]"
ordinal.that:
  - (this|that) one
command.hello:
  - (hello|hi|hey|hiya|howdy) [there]
  - good (morning|afternoon|evening)
  - are you [still] there
command.thanks:
  - (thanks|thank you|cheers) [very much|so much|a lot]
  - (thanks|thank you) [very much|so much|a lot] for [all|all of] (your|the) (help|assistance|time|information)
  - (thanks|thank you) [very much|so much|a lot] for (everything|helping|helping me)
command.help:
  - "[i need [some]] help"
  - what can (i say|i ask|i do|you do)
  - "[tell me|what are] my (choices|options)"
  - how does (this|it) work
  - (im|i am) (lost|confused)
  - i (dont|do not) understand
  - (who|what) (is this|are you)
command.repeat:
  - repeat [that|it|yourself]
  - say (that|it) again
  - (say again|come again|once more|one more time|pardon|pardon me|huh)
  - what (was that|did you say)
  - i (didnt|did not) (hear|catch|get) (that|it|you)
command.slower:
  - "[speak|talk|go|say (that|it)] [a little|a bit] (slower|more slowly)"
  - slow down
command.louder:
  - "[speak|talk|say (that|it)] [a little|a bit] louder"
  - speak up
command.spell:
  - "[how (do|would) you] spell (that|it) [out] [for me]"
  - (hows|how is) (that|it) (spelled|spelt)
command.start_over:
  - (start|begin) (over|again|afresh|from the beginning|from scratch)
  - (restart|reset|main menu|clear history|forget everything)
  - "[start] [a] (new|different|another) (query|search|question|trip)"
command.scratch:
  - (scratch|strike|undo|forget|cancel|ignore) that
  - (undo|go back|back up|never mind|nevermind)
command.wait:
  - (hold on|hang on|wait|just) (a|one) (second|sec|minute|moment)
  - (hold on|hang on|one moment|one second|let me think)
command.person:
  - "[(talk|speak) (to|with)] [a|an|the] (operator|agent|representative|human|human being|real person)"
  - "[(talk|speak) (to|with)] a person"
  - (talk|speak) (to|with) (someone|somebody)
  - customer service
command.goodbye:
  - (goodbye|good bye|bye|bye bye|quit|exit|hang up|see you|good night)
  - (thats|that is|that will be|thatll be|that would be) (all|everything)
  - (thats|that is) (all|everything) [that] (i|we) (need|needed|wanted) [now|right now]
  - (im|i am|were|we are) (done|finished|all set) [now]
  - nothing (else|more)
# Phrases that are commands only when they are all that was said.
alone.repeat:
  - (what|sorry|excuse me|again)
alone.wait:
  - wait
alone.person:
  - person
alone.goodbye:
  - stop
alone.start_over:
  - cancel
# As a plain no to "anything else?", these would end the call.
protest.wait:
  - (no|oh no|um no) (wait|hold on|hang on)
  - (wait|hold on|hang on) no
protest.scratch:
  - no (dont|do not) [do that]
