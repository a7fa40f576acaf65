# Phrases that decide a turn, whatever a domain makes of the other words.
emergency:
  - (call|get|send|need|send for) (an ambulance|the cops|a paramedic|paramedics)
  - (call|send|send for) (the police|the fire department)
  - (call|dial) (911|9 1 1|nine one one)
  - (this is|its|it is|theres|there is|i have|we have|im having|i am having|report) (an|a medical) emergency
  - (heart attack|having a (stroke|seizure)|not breathing|cant breathe|unconscious|overdosing|overdosed|passed out)
  - (someone|somebody|man|woman|guy|hes|shes|theyre) [is] (following|attacking|threatening|harassing) (me|us)
  - (being|been|was) (attacked|followed|mugged|robbed|stabbed|assaulted)
  - (has|hes got|shes got|pulled) a (gun|knife)
  - (is|its) on fire
# By the domain that would serve them. They count only where it is off, or does not speak the caller's language.
service.callback:
  - (call|ring|phone|remind|notify|alert|text) me
service.weather:
  - (whats|what is|hows|how is|what will|how will) the weather
  - (weather forecast|is it raining|is it snowing)
  - (will it|is it going to|is it gonna) (rain|snow)
# These count only when they are all that was said. As a plain no to "anything else?", they would end the call.
protest.wait:
  - (no|oh no|um no) (wait|hold on|hang on)
  - (wait|hold on|hang on) no
protest.scratch:
  - no (dont|do not) [do that]
whole.emergency:
  - "[help] emergency"
  - (911|9 1 1) emergency
