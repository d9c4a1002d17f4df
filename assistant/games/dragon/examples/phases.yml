parts:
  rounds: |
    #, # and #
    #, #, # and #
    # and #
    # # # #
    #, #, #
  his: his; her; their
  trigger: |
    for the first one (round the corner|to move|over the wall)
    until {foe} (moves|attacks|comes closer|draws)
    to (shoot|grab|hit|stab|attack) (anyone|whoever|the first guy) (who|that) (moves|comes in|runs)
    for whoever (opens|touches) the {thing}
    in case {foe} tries something
    to (dodge|parry)
    to (shoot|attack) {foe} (if|when) he moves
    for now
examples:
  speed: |
    {who} rolls <speed_word>
    {who} rolls speed (on|with|using|off) <primary>
    {who} rolls <primary> (for|as) <speed_word>
    {who}, roll [for|your] <speed_word> [on <primary>]
    roll <speed_word> for {who} [on <primary>]
    roll {who}'s <speed_word> [on <primary>]
    <speed_word> [roll|dice] for {who}
    <primary> speed for {who}
    {who} <speed_word> [<primary>]
    {who} (uses|picks|takes|goes with|chooses) <primary> (for|as) [{his}] speed [this turn] [, roll it]
    {group} (roll|rolls) [for] <speed_word> [on <primary>]
    roll <speed_word> for (<both_sides>|{group})
    (roll|roll for|time for|give me) <speed_word>
    {who} (rolled|got) {rounds} (for|on) [{his}] speed
    {who} rolls speed [on <primary>] and gets {rounds}
    {who} joins in and rolls speed
    {who} (gets|rolls) a yahtzee on speed
  new_turn: |
    <new_turn>
    new turn [, everyone]
    [let's] (start|begin) (a new turn|the fight|combat)
    <new_turn>, (roll speed|speed for <both_sides>|everybody roll speed)
    (on to|time for|go to) the next turn
    that's the end of the turn
    the fight (starts|begins|is on)
  pick_speed: |
    (set|change|switch) {who}'s speed to <primary>
    {who}'s speed (is|should be|is now) <primary>
    {who}'s default speed is <primary>
  choose_phases: |
    {who} (wants|picks|chooses|would like|will take) {rounds} [instead]
    {who} (wants|takes|picks) ({his} phases in|rounds|phases) {rounds} [instead]
    {who} (goes|acts) (in|on) [rounds] {rounds}
    {who} goes in #
    {who} (chooses|picks|wants) # # # #
    {who}'s phases are {rounds}
    (set|change|move) {who}'s phases to {rounds}
    (put|move) {his} phases (in|to) {rounds}
    {who} uses the yahtzee for {rounds}
    (make|change) the yahtzee [to] {rounds}
    I (want|pick|will take) {rounds}
  next_round: |
    next round
    <onward>
    (on to|go to|time for|start) the next round
    round #
    (go to|on to|skip to|jump to|move to|advance to|call|it's|we're in|now) round #
    (skip|jump|go) ahead to round #
    (good guys|bad guys) in #
    (go|skip|on) to #
    <rounds_pass>
    <skip_ahead>
    (skip|go|jump|on) to the next (phase|action)
    nobody acts, next round
  whos_up: |
    who's (up|next|acting|holding) [now|this round]
    who (goes|acts|can act) (now|next|this round|first)
    who is up
    whose (turn|go|phase) is it
    (what|which) round (is it|are we in|is this)
    (show|give) [me] the (turn order|phase chart|grid|speed order|phases|initiative order)
    what's the (order|turn order)
    when does {who} (go|act) [next|again]
    (what|which|how many) phases (does {who} have|has {who} got) [left]
    what are {who}'s phases
    turn order
  end_fight: |
    [the] (fight|combat|battle) is (over|done|finished|won)
    <fight_over>
    (end|stop) [the] (fight|combat)
    that (ends|is the end of) the (fight|battle)
    we're out of (combat|initiative)
    they (surrender|run off), [the] fight's over
  spend_phase: |
    {who} (spends|uses|uses up|burns|wastes) {his} (phase|action)
    {who} (spends|uses) {his} (phase|action) (talking|shouting|gloating|reloading|running|hiding|getting up) [, no roll]
    {who} (spends|uses) {his} (phase|action) (to open|on|to pick up) the {thing}
    {who} (spends|uses) {his} held (phase|action)
    {who} (passes|does nothing) [this round]
    {group} (pass|spend their phase)
    (mark|cross) off {who}'s phase
    {who} <trade> phases and spends the phase talking
  trade_phases: |
    {who} trades [in] [two] [later] phases [for one] [now]
    {who} trades [in] {his} # and [{his}] # [for a phase now]
    {who} (trades|cashes in|gives up|burns) two [later] phases to (act|go) [now|early|right now]
    {who} (trades|goes) two for one
    trade [in] {who}'s # and #
  hold: |
    {who} (holds|waits|delays)
    {who} holds [on to] {his} (phase|action)
    {who} (holds|waits) {trigger}
    {who} holds {his} (phase|action) {trigger}
    {who} holds {trigger}
    {who} holds to (grab|shoot|tackle|trip|stop) (anyone who|whoever|the first one that) (comes|gets|steps|runs) (through|past|near|over) (this|that|the) {thing}
    {who} (holds|is holding) to (grab|catch|punch|block) (anybody|anyone|whatever) [who|that] (comes|enters|appears)
    {who} (saves|keeps|readies|banks) {his} (phase|action) [for later]
    {who} (is going to|will|wants to) hold [{trigger}]
    {who} is holding [{trigger}]
    {group} hold
    I hold [my action] [{trigger}]
    hold {who}'s (phase|action)
  offer_phase: |
    {who} (offers|gives|grants) {foe} (a bonus|an extra|a free) phase [to answer|to surrender]
    {who} offers {foe} a (phase|free action)
    {who} (offers|gives) a bonus phase to {foe}
    {who} offers {group} a bonus phase
    {foe} gets a bonus phase from {who}
    (offer|give) {foe} a bonus phase
    bonus phase (for|to) {foe} [from {who}]
    I offer {foe} a bonus phase
    {who} demands a surrender and offers {foe} a bonus phase
chatter: |
  hold on a second
  hold that thought
  wait for me, I'm getting a drink
  can you hold my dice
  {who} holds the {thing} up to the light
  {who} holds (his|her) breath
  {who} waits by the {thing}
  {who} passes the {thing} to {who}
  pass the crisps
  I'll get the next round of drinks
  it's just a phase he's going through
  my internet speed is terrible
  let's speed things up a bit
  I like your initiative
  we used to play yahtzee at my gran's
  I'll trade you my cookie for that
  the merchant trades in silk
  take the next turn on the left
  that fight went on forever
  I always get the worst phases
  {who} wants # dumplings
  see you next week
  the table is round
