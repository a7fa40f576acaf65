# Words that tell whose turn it is to speak. They are written as `words_of` gives them.

# A sentence that ends in one of these has more to come.
dangling: >-
  and or but to from at the a an of for on in by via near between with about around before after until is are was my
  your i im id we need want wanna like going gonna leaving trying looking get um uh er umm uhm so if that when whats
  whens wheres route number
# They end a sentence all the same after these: "scratch that", "the one before", "say when".
closing_pairs: [scratch that, strike that, undo that, forget that, cancel that, ignore that, repeat that, after that,
  before that, was that, hear that, catch that, get that, like that, book that, take that, do that, not that,
  one after, one before, bus after, bus before, day after, day before, hold on, hang on, go on, think so, guess so]
# Said to show that one is listening. Over a prompt, even a question, they are no answer.
listening: uh huh uhhuh mhm mm hmm mmhmm mmm aha ah oh okay ok alright all right yeah i see got it
