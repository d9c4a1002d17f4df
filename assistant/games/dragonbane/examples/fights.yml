parts:
  hits: |
    attacks; attacks; hits; strikes [at]; swings at; slashes [at]; stabs; hacks at; lunges at; goes for; charges
    punches; kicks; shoots [at]; fires at; takes a swing at; takes a shot at; looses an arrow at
  hit: attack; hit; strike; shoot; stab; slash; swing at; punch
  armed: (with|using) (his|her|its|the|a) <weapon>
  extra: |
    (at|from) # (meters|metres|m) [away]
    , <distance>
    {edge}
    {edge}
    , aiming for a <weak_spot>
    (with|,) <blocked_sight>
    again
  defends: dodges; dodges; parries; blocks; ducks; tries to (dodge|parry|evade); raises her shield; gets his shield up; dives aside; evades
  guard: with (his|her|its|the) (shield|<weapon>)
  defended: |
    , who {defends} [{edge}]
    , (and|but) (he|she) {defends}
    and {name} {defends}
    , (who|and she|and he) (parries|blocks) {guard}
    who {defends}
  level: at (power level|level|power) #; , power level #; at full power; <wp_spent>
  aimed: (at|on|against) ({foe}|{who})
  harm: "#; #; # damage; # points of damage; %; % damage; # (hp|hit points); # <damage_type> damage; # {thing} damage"
  wp: wp; willpower; willpower points
examples:
  attack: |
    {who} {hits} {foe}
    {foe} {hits} {who}
    {who} <attack_verb> {foe} [{armed}]
    {who} {hits} {foe} {armed} [{extra}]
    {who} {hits} {foe} {extra}
    {who} {hits} the prone {foe}
    {who} (buries|drives|sinks|brings|puts|plunges) (his|her|a) <weapon> (in|into|down on|through) {foe}
    {who} (uses (his|her)|comes in with (his|her)) <weapon> (on|against) {foe}
    {who}, <weapon> (on|at|against) {foe}
    {foe} {hits} {who} [{armed}] {defended}
    {foe} swings (its|his) <weapon> at {who} {defended}
    {who} (swings|fires|shoots|thrusts|throws|hurls) (his|her|a) <weapon> at {foe} [{extra}]
    {who} (attacks|shoots|strikes|swings) {armed}
    {who} attacks [again]
    {who} (shoots|swings|strikes|fires|makes an attack|rolls to hit)
    {who} (tries|wants|is going) to {hit} {foe}
    {who}, {hit} {foe}
    [I] {hit} {foe} [{armed}]
    (roll|make) (an|the|your) attack (for {who}|on {foe}|against {foe})
    roll {who}'s attack (on|against) {foe}
    {who} rolls [<skill>] to (hit|attack) {foe}
    {who} makes a (<weapon>|melee|ranged) attack (on|against) {foe}
    {who} is (attacked|shot at|charged) by {foe}
    {group} (attack|shoot|charge|go for) {who}
    {who} {hits} {foe} and (rolls|rolled|got) [a] #
    {who} rolled [a] # to hit {foe} [for # damage]
    {who} hitting {foe} [{extra}]
    {who} {hits} {foe}, (rolled|got) [a] #, # damage
    what are the (odds|chances) [that] {who} (kills|drops|takes out) {foe} [{armed}]
    what are the (odds|chances) [that] {foe} (kills|drops|downs) {who}
    {who} to hit {foe} [if (he|she) {defends}]
    ({foe}|it) uses [its] <monster_attack> [(on|against) {who}] [{defended}]
    {foe} (attacks|hits) {who} [and {who}] with [its|a] <monster_attack>
    <monster_attack> (on|against|at) ({who}|{group})
    {foe} (does|tries|unleashes|goes for) (a|its) <monster_attack> (on|at) {who}
    {foe} <monster_attack> [on|at] {who}
    [roll a|make a] monster attack [for {foe}] (on|against) {who}
    roll on {foe}'s attack table [against {who}]
    {foe} (uses|picks) (attack|entry) # (on|against) {who}
    {foe} (uses|does) number # (on|against) {who}
    {foe} (picks|chooses|opens with|goes with) <monster_attack> [, targeting {who}]
    {who} goes after {foe} [{armed}]
  free_attack: |
    <free_attack> [(on|against) {foe}] [instead]
    {who} (makes|takes|gets|chooses|uses) (a|the|her|his) <free_attack> [(on|against) {foe}] [{armed}]
    {who} takes the free attack and {hits} {foe}
    (take|use) the <free_attack> (on|against) {foe}
    {foe} gets a free attack on {who} {defended}
  dragon_effect: |
    <effect> [instead]
    <no_armor> [instead]
    ignore [the] (armor|armour) [instead]
    {who} (ignores|bypasses|pierces) [the|its] (armor|armour) [instead]
    {who} (takes|picks|chooses|wants|goes for) [the] <effect> [instead]
    {who} doubles the (damage|range) [instead]
    (use|spend) the dragon (to|for|on) (<effect>|<no_armor>)
    (I'll take|let's do|go with) (<effect>|<no_armor>)
  defend: |
    {who} {defends} [{edge}]
    {who} <defence>
    {who} (dodges|parries|blocks) (it|that|the blow|the attack|the arrow|the <monster_attack>)
    {who} (dodges|parries|blocks) {foe}['s attack]
    {who} (parries|blocks) [it] {guard} [{edge}]
    {who} (wants|is going|tries|would like) to <defence> [that]
    (roll|make|give me) a (dodge|parry) [roll] [for {who}]
    [shield] (dodge|parry) [for {who}]
    {who}, [roll to] (dodge|parry)
    {who} rolls (evade|<skill>) to (dodge|parry)
    I (dodge|parry|block) [it] [{guard}]
    (but|then|wait,|hang on,) {who} {defends} [that]
    {who} {defends} and (rolls|got|rolled) [a] #
    {who} rolled [a] # to (dodge|parry)
    {who} (raises|lifts) (his|her) shield to (block|parry)
  cast: |
    {who} casts <spell>
    {who} casts <spell> {aimed} [{level}]
    {who} casts <spell> {level} [{aimed}]
    {who} casts {thing} [{aimed}]
    {who} casts a [level #] (spell|<spell>) [{aimed}]
    {who} (uses|throws|hurls|fires|tries|unleashes) [a] <spell> [{aimed}] [{level}]
    {who} (attacks|hits|blasts|heals|zaps) {foe} with [a] <spell> [{level}]
    {who} (tries|wants|is going) to cast <spell> [{aimed}]
    [I] cast <spell> [{aimed}] [{edge}]
    <spell> {aimed} [{level}]
    {who}, <spell> [{level}]
    {who} casts <spell> {aimed} {defended}
    {who} casts <spell> [{aimed}] and (rolls|got|rolled) [a] #
    {who} casts <spell> from (his|her) <grimoire>
    {who} spends # {wp} (on|to cast) <spell> [{aimed}]
    {who} (draws|takes|pulls) a % [of power] <from_body> to cast <spell> [{aimed}] [{level}]
    {who} casts <spell> [{aimed}] (with|using|drawing) power <from_body> [, a %]
    {who} (uses|draws) power from (the|his|her) body [, %] (for|to cast|and casts) <spell> [{aimed}]
    {who} casting <spell> [{aimed}]
  body_power: |
    {who} (uses|draws|takes) power from (the|his|her) body [, %]
    {who} (draws|takes|pulls|rolls) a % [of power] <from_body> [to (cast|power|pay for) it]
    (drawing|using|taking) [a %] [power] from (his|her|the) body
    power from the body, %
  second_spell: |
    second spell [instead]
    {who} (casts|takes|chooses|wants) (a|the) second spell [, <spell>] [{aimed}]
    {who} casts <spell> [{aimed}] as (a|his|her) second spell
    <second_spell>, <spell> [{aimed}]
  damage: |
    {who} (takes|suffers|loses|took) {harm}
    {who} takes {harm} from the {thing}
    {who} takes {harm} [,] (<no_armor>|<less_armor>)
    {who} (is|gets) (hit|struck|stabbed|burned|shot|bitten) for {harm} [, <no_armor>]
    {who} is hit for # {defended}
    {who} is hit by (the {thing}|{foe}) for {harm}
    (the {thing}|it|a {thing}) (hits|strikes|catches|burns|crushes) {who} for {harm}
    {foe} (hits|stabs|bites|slashes) {who} for {harm}
    ({foe}|the {thing}) (deals|does) {harm} to {who}
    (deal|do|apply) {harm} to {who}
    (#|%) damage (to|for|on) {who}
    {who}, take {harm}
    ({group}|they) [each|all] take {harm}
    (knock|take) # [hp] off {who}
    {who} falls and takes {harm}
    {who} (loses|takes) # (hit points|hp) [of damage]
    {who} takes a hit for {harm}
    that's # damage [to {who}]
    hit {who} for {harm}
    I take {harm}
  heal: |
    {who} (heals|regains|recovers) (#|%) [hp|hit points]
    {who} (regains|recovers|gains) (#|%) {wp}
    {who} gets (#|%) (hp|hit points|{wp}) back
    {who} gets back # (hp|{wp})
    heal {who} [for|by] (#|%) [hp]
    {who} is healed (for|by) (#|%)
    {who} heals {who} for (#|%)
    {who} drinks a potion and (heals|regains) (#|%)
    (restore|give back) # (hp|{wp}) to {who}
    {who} is (fully healed|back to full)
    heal {group} (fully|to full)
    {group} (heal|regain) #
  spend: |
    {who} (spends|uses|burns|pays) (#|%) {wp}
    {who} spends # {wp} (on|for|to use) (the|his|her) {thing}
    {who} spends #
    {who} (loses|lost) (#|%) {wp}
    (that|it) costs {who} # {wp}
    (spend|mark off) # {wp} [for {who}]
    take # {wp} (from|off) {who}
    ({foe}|the {thing}) (drains|saps) (#|%) {wp} from {who}
    {who} is drained of (#|%) {wp}
    I spend # {wp}
    {group} (lose|spend) # {wp}
  initiative: |
    (draw|roll|deal) [for] initiative
    initiative
    (draw|deal) [the] [initiative] cards
    {group} (draw|roll) [for] initiative
    (let's|time to|please) (draw|roll|do) initiative
    (start|begin) (the fight|combat)
    (combat|the fight) (starts|begins)
    (draw|deal|roll) (initiative|a card) for {who}
    draw initiative for {who}, {who} and {foe}
    {who} draws (a card|initiative)
    deal {who} (in|a card)
    it's a fight, cards out, initiative
  hold_card: |
    {who} (drew|pulled) [a|the|card] #
    {who} (has|holds|draws|got) card #
    {who}'s (initiative|card) is #
    {who} (drew|got|has) [a] # for initiative
    {foe} drew # and #
    {who} (acts|goes) on #
    (give|deal) {who} card #
    set {who}'s initiative to #
    {who}, initiative #
  swap_cards: |
    {who} (swaps|trades|switches|exchanges) [initiative] cards with {who}
    {who} (swaps|trades) (initiative|places) with {foe}
    {who} waits and (swaps|trades) [cards] with {who}
    (swaps|trades) [cards] with {who}
    {who} and {who} (swap|trade) [cards|initiative]
    swap {who}'s card with {who}['s]
    swap cards, {who} and {who}
    {who} (delays|holds his turn|wants to wait), swapping with {foe}
    I swap [cards] with {who}
  wait: |
    {who} (waits|delays|holds her turn|holds his action|wants to wait)
    {who} (waits for|acts after|wants to act after) {who}
  next_round: |
    <next_round>
    (next|new) round
    (on to|start|begin|go to) (the next|a new) round
    (next|new) round, (draw|deal) (initiative|new cards|again)
    that's the end of the round
  whose_turn: |
    <whose_turn> [?]
    whose turn is it [now] [?]
    who's (next|up) [?]
    (what's|show me|read me) the (turn|initiative) order
    who goes (next|first) [?]
    next [one|please]
  end_turn: |
    {who} <ends_turn>
    {who} (passes|is done|does nothing) [this round]
    {who} (ends|skips) (his|her) turn
    {who} (uses|spends) (his|her) (turn|action) (to run|to drink|hiding|on the {thing})
    (end|skip) {who}'s turn
    {who}'s turn is over
    flip {who}'s card
  end_fight: |
    [the] <fight_over>
    (the fight|combat|the battle) is over
    end (the fight|combat)
    (we're|we are) out of (combat|initiative)
    that's the end of the fight
chatter: |
  my <weapon> is much cooler than yours
  {who} bows to the {thing}
  {who} polishes (his|her) <weapon>
  {who} glares at {foe}
  {foe} sneers at {who}
  {foe} is guarding the {thing}
  {who} takes the {thing}
  {who} takes a step back
  {who} waits by the {thing}
  {who} passes the {thing} to {who}
  pass the crisps
  that was a brutal hit
  nice dodge
  what a shot
  stop dodging the question
  shoot, I forgot my pencil
  the fire crackles in the hearth
  the torch casts long shadows
  the cast of that show is great
  how do you spell that
  the staff at that place are rude
  I parked around the block
  I need to charge my phone
  should we attack or talk to them
  the village was attacked years ago
  I paid by card
  I spent too much on dice
  the next round of drinks is on me
  somebody should show some initiative
  the cave is # meters deep
  time heals all wounds
  that <spell> was amazing
  I hate that <monster_attack>
