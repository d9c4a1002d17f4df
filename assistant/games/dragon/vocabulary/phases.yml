# Speed, rounds and phases.
terms:
  speed_word: speed; initiative; init
  set_speed: |
    (set|change|switch) @ ['s] speed; speed (is|to|should be|stat is) [now] <primary>; default speed
  both_sides: |
    (both|all) sides; everyone (in the fight|on the field); (friend|friends) and (foe|foes); the whole table
    (good guys|party|players|everyone) and [the] (bad guys|foes|enemies)
  new_turn: |
    (new|next|fresh|another) turn; top of the turn; end [of] [the] turn; turn (is|'s) over; turn ends
    (start|begin) [a|the] [new] (turn|fight|combat|battle); (fight|combat|battle) (starts|begins|breaks out|is on)
    (time for|enter|into) combat; let 's fight
  onward: |
    (next|new|another) round; end [of] [the] round; round (is|'s) (over|done); round ends; advance [the|a] round
    move (on|along); following round; a round (passes|goes by)
  rounds_pass: |
    # [more] rounds (pass|go by|later)
    (skip|advance|forward) [ahead] # rounds
  round_number: |
    round [number] #
    (good guys|bad guys) in #
    (go|skip|jump|on|ahead|advance) to #
  skip_ahead: |
    next (phase|action|actor); skip (ahead|forward|the empty rounds); whoever (is|'s) next; until (someone|somebody) acts
    next
  whos_up: |
    who (is|'s) (up|next|acting|going|holding); who (goes|acts|can act|can go|has a phase); whose (turn|go|phase) (is it|now)
    (what|which) round; (turn|initiative|speed|phase|round) (order|chart|grid|track|tracker); the (grid|order)
    when (do|does|is|will) @ (go|act|up); (what|which|how many) (phases|actions); @ ['s] phases; the phases
  fight_over: |
    (fight|combat|battle|encounter) (is|'s) (over|done|finished|won); (fight|combat|battle|encounter) (ends|over)
    (end|stop|finish) [of] [the|this] (fight|combat|battle|encounter); out of (combat|initiative); stop counting phases
  goes_in: |
    (go|act) (in|on) [round|rounds] #
    phases (are|in|to|should be) #
    has phases
  picks: |
    (want|pick|choose|chose|take|prefer|like) [his|her|their|my] [phases|rounds] [in|on] # (,|and|#)
    (move|put|change|shift) (his|her|their|my|@ 's) phases; yahtzee
  trade: |
    trade [in]; cash in; swap [in] (phases|two); (burn|sacrifice|give up) [his|her|their] [later|last] (phases|#)
    (burn|sacrifice|spend|use) [#] (later|future) phases; two for one
  spends_phase: |
    (spend|use|use up|waste|burn|take|skip|lose) (his|her|their|its|my|your|a|the|this) [held|diced|current] (phase|action)
    pass; does nothing; no roll; (mark|cross) off @ ['s] phase
  holds: |
    hold; wait; delay; (save|keep|bank|ready) (his|her|their|its|my|your|an|the|this) (phase|action); stand ready
  break_hold: |
    (break|release|drop|trigger) (his|her|their|its|my|your|the) hold; (with|use|on) (his|her|their|its|my|the) held (phase|action)
    (out of|off|from) (his|her|their) hold
  bonus_phase: |
    (bonus|extra|free) phase; (offer|give|grant) @ (a|an) [bonus|extra|free] phase; offer @ (a|an) [bonus|extra|free] action
    offer a phase
modifiers: [trade]
loose: [picks]
