# Phrases that every table domain understands.
filler:
  - (at|near|by|from|they|them|their|theyre|its|our|still|time|times|day|days|called|named|been|were|had|yet)
  - (i|we) (live|stay|am living|are living)
  - (im|i am) (calling|ringing|phoning|asking) [about|to ask|to check|to see]
  - "[a|one] question"
  - right now
more:
  - (more|go on|carry on|keep going|continue|what else|any others|any more|anything else|the rest|the others)
  - "[the] next (one|ones)"
another:
  - (another|a different|some other|change the)
same_day:
  - (tonight|this morning|this afternoon|this evening)
