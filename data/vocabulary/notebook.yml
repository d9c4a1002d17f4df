# The DM's notes, tables, dice and preparation.
terms:
  last_prepared: it; there; (that|this|same) (one|encounter|fight)
  table_word: table; chart
  library: library; other campaigns; (all|every) [of] [my] campaign
  times:
    1: "# (times|rolls|results); # separate"
    2: twice
    3: thrice
  multiplied: (times|multiplied by) #
  comparing:
    at least: at least; or (more|higher|over|better|above); reach
    at most: at most; or (less|lower|under|fewer|below); no more than
    over: over; above; beat; (more|higher|better) than
    under: under; below; (less|lower|fewer) than
    exactly: exactly
loose: [last_prepared, table_word, library, times, multiplied]
ordinary: [comparing]
