# Words that shape a request, whatever the game.
terms:
  secret: |
    secret (roll|check|save)
    (secretly|privately|in secret|in private|behind [the|my] screen|hidden roll|blind roll|for my eyes only)
    (don't|do not|without) (tell|show) (them|the players|anyone)
    keep (it|that) (secret|hidden|quiet)
  odds: |
    (what|how) (are|is|'s|'re|would be|about) (the|@|@ 's) [exact] (odds|chance|probability|likelihood)
    what [sort of|kind of] [a] (odds|chance|probability)
    (odds|chances|probability|likelihood) (on|of|for|if|that|to|at|against|with|@)
    how (likely|probable|good are)
    (give|tell|show) me (the|@|@ 's) (odds|chance)
    odds
  suppose: |
    what (happens|would happen|will happen) (if|when|to @ if)
    (what if|hypothetically); (suppose|imagine) [that] @; were @ to
  read_out: |
    (roll|got|threw|shows|show|comes up|came up|lands on|are|were); (it|that) ('s|was|is); with
  die_role:
    d20: sign (die|dice)
    any: risk (die|dice)
  unit: point; pts; damage; dmg; hit point; hp
  again: again; once more; one more time
loose: [odds, suppose, read_out, unit, again]
