parts:
  hits: |
    attacks; attacks; hits; strikes [at]; swings at; slashes [at]; stabs; chops; lunges at; goes for; charges; clubs
    punches; kicks; shoots [at]; fires at; takes a swing at; takes a shot at; looses an arrow at; cuts at; smacks
  hit: attack; hit; strike; shoot; punch; stab; chop; kick; slash; swing at
  armed: (with|using) (his|her|the|a) <weapon>
  extra: |
    (at|from) <hexes>
    from # hexes away
    , <hexes>
    with <bonus_dice>
    at <difficulty>
    , who has <cover>
    , <cover>
    , who is <some_cover>
    again
    right now
  defends: dodges; dodges; parries; parries; blocks; ducks; tries to dodge; tries to parry; defends; dives aside
  defended: |
    , who {defends}
    , who aborts to (dodge|parry)
    , (and|but) (he|she) {defends}
    and {name} {defends}
    , who parries {armed}
    who {defends}
  dice_of: (his|her|the) (dice|pool|attack)
  faces: |
    #, #, # and #
    # # # # #
examples:
  attack: |
    {who} {hits} {foe}
    {who} {hits} {who}
    {who} <attack_verb> {foe}
    {who} <melee_verb> {foe} [{armed}]
    {who} <ranged_verb> [at] {foe} [{extra}]
    {who} <unarmed_verb> {foe} [in the face]
    {who} {hits} {foe} {armed} [{extra}]
    {who} {hits} {foe} {extra}
    {foe} {hits} {who} {defended}
    {foe} {hits} {who} {armed} {defended}
    {who} {hits} {foe} {extra} {defended}
    {who} (swings|fires|thrusts|throws) (his|her) <weapon> at {foe}
    {who} (attacks|shoots|strikes|swings) [{armed}]
    {who} (tries|wants|is going) to {hit} {foe}
    {who}, {hit} {foe}
    {who} (brains|decks|belts|spears|guts|lamps|pokes|batters) {foe} {armed}
    {who} (aims|takes aim) at {foe} and (fires|shoots|lets fly)
    {who} (hits|hurts|wounds) {foe} if (he|she|{foe}) (dodges|parries)
    {who} trades in phases to {hit} [{foe}] [now|right now]
    {who} trades [in] [two] [later] phases to (attack|shoot|chop) {foe} (now|right now)
    {who} trades in phases to (attack|shoot|strike) now
    {who} trades in ({his} # and #|two phases) to <attack_verb> [{foe}] [now]
    {who} (trades|cashes in) [phases] (to|and) <ranged_verb> {foe} [right now]
    {who} trades in phases to <melee_verb> {foe}
    {who} takes (out|down) {foe}
    {hit} {foe} [{armed}]
    I {hit} {foe} [{armed}]
    (roll|make) (an|the|your) attack (for {who}|on {foe}|against {foe})
    roll {who}'s attack (on|against) {foe}
    {who} rolls [<stat=accuracy>] to hit {foe}
    {who} makes a <weapon> attack (on|against) {foe}
    {who} is (attacked|shot at|charged) by {foe}
    {group} (attack|shoot|charge|go for) {who}
    {who} (attacks|hits|shoots) [both] {foe} and {foe}
    {who} {hits} {foe} twice
    {who} <trade> [two] [phases] to {hit} [{foe}] [now|right now]
    {who} trades [in] (his|her) # and [his|her] # to {hit} {foe}
    {who} {hits} {foe}, trading [in] [two] phases
    {who} <break_hold> (to {hit}|and {hits}) {foe}
    {who} {hits} {foe} with (his|her) held (phase|action)
    {who} uses (his|her) (phase|action) to {hit} {foe}
    {who} gets a free attack on {foe}
    {who} {hits} {foe} and (rolls|rolled|got) {faces}
    {who} rolled {faces} to hit {foe}
    {who} {hits} {foe} (with|for|and gets) # successes
    {who} hitting {foe} [{extra}]
    {who} to hit {foe} [if (he|she) {defends}]
  defend: |
    {who} {defends}
    {who} <defense>
    {who} aborts [to (dodge|parry|block)]
    {who} aborts (his|her) [next] (phase|#) to <defense>
    {who} (dodges|parries|blocks) (it|that|the blow|the attack|the arrow)
    {who} (dodges|parries|blocks) {foe}['s attack]
    {who} (parries|blocks) {armed}
    {who} (wants|is going|tries) to <defense> [that]
    (roll|make|give me) a (dodge|parry) [roll] [for {who}]
    (dodge|parry) for {who}
    {who}, (dodge|parry)
    I (dodge|parry|block) [it]
    (but|wait,|hang on,) {who} {defends} [that]
    {who} {defends} with <bonus_dice>
    {who} {defends} and (rolls|got) {faces}
    {who} uses (his|her) held (phase|action) to <defense>
  split: |
    {who} splits {dice_of} (between|across|among) {foe} and {foe}
    {who} splits {dice_of} between {group}
    {who} (splits|divides) [{dice_of}] to {hit} [both] {foe} and {foe} [{armed}]
    {who} splits {dice_of} to {hit} {foe}, {foe} and {foe}
    {who} splits [{dice_of}] to {hit} {foe} twice
    {who} splits {dice_of}, # (on|at|for) {foe} and # (on|at|for) {foe}
    {who} splits [{dice_of}] # and # between {foe} and {foe}
    {who} (splits|divides) {dice_of}, # [dice] to {hit} {foe} and (#|the rest) (for|on) <stat> [with <skill>]
    {who} splits {dice_of} between (attacking {foe}|<stat>) and [a] <stat> [roll]
    {who} splits {dice_of} to {hit} {foe} and (dodge|parry)
    {who} splits {dice_of} to (dodge|parry) {foe} and {foe}
    {who} splits {dice_of} # ways
    split {who}'s (dice|pool) between {foe} and {foe}
    {who} {hits} {foe} and {foe}, splitting {dice_of}
    {who} splits {dice_of} between {foe} and {foe} {defended}
    {who} splits {dice_of}
chatter: |
  my <weapon> is so much cooler than yours
  that <weapon> mini is badly painted
  {who} bows to the {thing}
  {who} polishes (his|her) <weapon>
  {who} glares at {foe}
  {who} shouts at {foe} to give up
  {who} looks at {foe} and smiles
  {foe} sneers at {who}
  that was a brutal hit
  nice dodge
  what a shot
  stop dodging the question
  let's split the bill
  never split the party
  we can split a pizza between us
  I'll cover the drinks
  shoot, I forgot my sheet
  that joke hit hard
  it strikes me as a bad idea
  the fire crackles in the hearth
  the staff at that place are so rude
  I have book club on Tuesday
  I parked around the block
  we'll kick off in a minute
  I need to charge my phone
  cut it out, you two
  the roast duck here is famous
  the temple was attacked years ago
  should we attack or talk to them
