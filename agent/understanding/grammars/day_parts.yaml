# Parts of the day, for the grammars that include this one. `when/day_parts.py` has their hours.
part.morning:
  - "[in the] (morning|mornings)"
part.afternoon:
  - "[in the] (afternoon|afternoons)"
part.evening:
  - "[in the] (evening|evenings)"
part.night:
  - "[at|in the] (night|nights|nighttime|night time)"
part.early morning:
  - (early|early in the|in the early) (morning|mornings)
  - first thing [in the morning]
  - (bright and early|at dawn|at daybreak|at the crack of dawn)
part.mid morning:
  - "[in the] (mid morning|midmorning|middle of the morning)"
part.late morning:
  - (late|late in the|in the late|end of the) (morning|mornings)
part.midday:
  - "[in the] (middle of the day|mid day)"
part.early afternoon:
  - (early|early in the|in the early) (afternoon|afternoons)
part.mid afternoon:
  - "[in the] (mid afternoon|midafternoon|middle of the afternoon)"
part.late afternoon:
  - (late|late in the|in the late|end of the) (afternoon|afternoons)
part.early evening:
  - (early|early in the|in the early) (evening|evenings)
part.late evening:
  - (late|late in the|in the late) (evening|evenings)
part.late night:
  - late [at] night
today.morning:
  - this (morning|mornings)
today.afternoon:
  - this (afternoon|afternoons)
today.evening:
  - this (evening|evenings)
today.night:
  - (tonight|tonights)
