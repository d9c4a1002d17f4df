# Lengths of time, and the DM's timers. A game adds its own units to `duration`, each as a bare word.
terms:
  duration:    # in seconds
    rounds: round; rd; rds; rnd; rnds
    1: second; sec; secs
    60: minute; min; mins; m
    3600: hour; hr; hrs; h
    28800: night; overnight
    86400: day; tomorrow
    172800: day after tomorrow
    604800: week; wk; wks
    1209600: fortnight
    2592000: month
    31536000: year; yr; yrs
  fraction:
    "1/2": half
    "1/3": third
    "1/4": quarter
    "+1/2": and [a] half
    "+1/4": and [a] quarter
  unmeasured: several; few; many; some; every; each; till round; until round; at round
  until:
    round: |
      end of [the|this|that] [current] (round|rd|rnd); (this|next) (round|rd|rnd); rest of (the|this) round
      round (ends|is out|is over|is done|finishes); round 's end; for the round
    next round: end of [the] next (round|rd|rnd); (through|throughout) [the] next round; next round (ends|is over)
    turn: end of [the|this|that|@|@ 's] turn; (this|@|@ 's) turn (ends|is over|finishes); this turn; rest of (the|this|@|@ 's) turn
    next turn: |
      end of (the|@|@ 's) next (turn|go); (@|@ 's) next (turn|go) (ends|is over|finishes|is done); (after|through) (@|@ 's) next turn
    pause: (@|@ 's) next (turn|go|action); (start|beginning) of (the|@|@ 's) [next] turn; (until|till|til) (@|@ 's) turn
    fight: |
      (the|this|whole|entire) (fight|combat|battle|encounter); (end|rest) of (fight|combat|battle|encounter)
      (fight|combat|battle|encounter) (ends|is over)
  goes_on:
    burns out: burn; lit; alight; oil; fuel
    ends: last; good; active; hold; run; work; stay up; go on; spell
    arrives: arrive; come; get here; show up; turn up; return; due
  back: it; which; this; that
loose: [duration, fraction, unmeasured, until, goes_on, back]
