# How the phrases of a question follow each other, for the recognizer alone. Model-written.
- ^ [um|uh|no|yes|okay] [from|to|at|leaving from|going to|i'm at|i'm in|i'm going to|i'm leaving from|i'm calling from] [the] <place>
- <place> (and|at|in|to|by|near) <place>
- <place> <place>
- (from|leaving|at) <place> (to|going to) <place>
- to <place> from <place>
- (next|last|first|the) <number> [bus] (from|to|at|leaving) <place>
- <place> (on route|on the) <number>
