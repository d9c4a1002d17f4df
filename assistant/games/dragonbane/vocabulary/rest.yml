# Rests and time.
terms:
  duration:
    900: stretch
    21600: shift
  span:
    round: round; (ten|10) seconds; catch (his|her|their|our|my|your) breath; quick breather
    stretch: |
      stretch; short; (10|15|20|30) (minute|min); [1] quarter [of an] hour; half an hour; (an|1) hour
    shift: |
      shift; long; full; night; overnight; (6|7|8) hour; sleep; slept; (till|until) (morning|dawn); (make|set up|pitch) camp
      bed down; turn in
  together: let 's; let us; lets; time (for|to); we; everyone
  resting: rest
  unsafe: |
    (enemies|enemy|foes|monsters|danger|patrol|guards|@) [is|are] [still] (nearby|near|close|close by|around|about)
    still nearby; unsafe; (not|n't) [a] safe; dangerous; (enemy|hostile) territory
modifiers: [unsafe]
everyday: [unsafe]
loose: [span, together, resting]
