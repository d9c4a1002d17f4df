parts:
  hits: |
    attacks; attacks; attacks; strikes [at]; swings at; slashes [at]; stabs; lunges at; goes for; charges; hacks at
    shoots [at]; fires at; takes a swing at; takes a shot at; looses an arrow at; punches; kicks; bites; hits
  hit: attack; hit; strike; shoot; punch; stab; swing at; charge
  armed: (with|using) (his|her|its|the|a) <weapon>
  how: |
    (at|from) <steps>
    , <steps>
    at <die_modifier>
    , trying hard
    , playing it safe
    , using <assist>
    , charging [<at_speed>]
    , (stabbing|going|swinging) for <damage_type> [damage]
    <hands>
    <armor=suck>
    , <haste>
    , it's <difficulty>
    , spending <mojo_count>
    with <extra_damage>
    again
  defends: |
    dodges; dodges; parries; parries; blocks; ducks; tries to dodge; tries to parry; counter-strikes; dives for cover
    parries {armed}; counter-strikes {armed}; counters
  defended: |
    , who {defends} [, trying hard]
    , (and|but) (he|she|it) {defends}
    [,] and {name} {defends}
    who {defends}
  struck: hit; hit; hit; struck; slashed; stabbed; shot; bitten; clobbered; smashed; blasted
  hurt: |
    #
    # damage
    # <damage_type>
    # <damage_type>
    # <damage_type> damage
    # points of [<damage_type>] damage
    # <element> damage
    % [<damage_type>] [damage]
examples:
  attack: |
    {who} {hits} {foe}
    {foe} {hits} {who} [{armed}]
    {who} <attack_verb> {foe} [{armed}]
    {who} <shoots> [at] {foe} [{how}]
    {who} <unarmed> {foe} [in the face]
    {who} {hits} {foe} {armed} [{how}]
    {who} {hits} {foe} {how}
    {who} {hits} {foe} {armed} {how} {how}
    {foe} {hits} {who} {defended}
    {foe} swings its <weapon> at {who} {defended}
    {who} (swings|fires|thrusts|throws|hurls) (his|her) <weapon> at {foe} [{how}]
    {who} (swings|fires|shoots) (his|her) <weapon> [at <steps>]
    {who} (attacks|shoots|strikes|swings) [{armed}] [{how}]
    {who} (tries|wants|is going) to {hit} {foe}
    {who} (tries hard|plays it safe|spends <mojo_count>) (to {hit}|and attacks) {foe}
    {who}, {hit} {foe}
    [I] {hit} {foe} [{armed}]
    (roll|make) (an|the|your) attack (for {who}|on {foe}|against {foe})
    roll {who}'s [<weapon>] attack [on {foe}]
    <weapon> attack for {who}
    {who} rolls to hit [{foe}]
    {who} makes a [<difficulty>] [<weapon>] attack (on|against) {foe}
    {who} is (attacked|shot at|charged) by {foe}
    {group} (attack|shoot|charge|go for) {who}
    {who} casts <weapon> [at {foe}] [{how}]
    {who} (uses|tries) (his|her) <weapon> on {foe}
    {who} (casts|throws|breathes) [a] <weapon> at {foe} at <steps> and {foe} at # [steps]
    {who} (attacks|blasts) {foe} and {foe} {armed}
    {who} attacks {foe} with a <weapon> in each hand
    {who} attacks {foe} with (his|her) <weapon> and [his|her] <weapon>
    {who} attacks {foe} with a {thing} for % <damage_type>
    {who} uses <feat> (to {hit}|and attacks) {foe}
    {who} (uses|tries) [a] <assist> (on|against) {foe}
    {who} <assist> {foe}
    {foe} (brings|drives|plants|buries|sinks|aims|whirls|levels) its <weapon> (down on|into|at|in) {who}
    {who} (lets {foe} have it|has at {foe}|wades into {foe}) {armed}
    {who} (throws|slams) {foe} [to the ground]
    {who} (runs|sprints|rushes) (in|up|over) and {hits} {foe}
    {who} {hits} {foe} and (rolls|rolled|got) #, # and #
    {who} rolled # and # to hit {foe}
    {who} fires a (single shot|burst) at {foe}
    {who} hitting {foe} [{how}]
    {who} to hit {foe} [if (he|it) {defends}]
  defend: |
    {who} {defends}
    {foe} {defends}
    {who} <defense>
    (he|she|it) {defends}
    {who} {defends}, (trying hard|playing it safe|<die_modifier>|spending <mojo_count>)
    {who} (dodges|parries|blocks) (it|that|the blow|the attack|the <weapon>) [{armed}]
    {who} (dodges|parries|counter-strikes) {foe} [{armed}]
    {who} (wants|is going|tries) to <defense> [that]
    {who} (tries hard|plays it safe|<pow_spent>) (to <defense>|and {defends}|on the dodge)
    (roll|make|give me) a (dodge|parry) [roll] [for {who}]
    (dodge|parry|counter-strike) for {who}
    {who}, (dodge|parry|dive for cover)
    I (dodge|parry|block|counter) [it]
    (but|wait,|hang on,|before it hits,|before he can,) {who} {defends}
    {who} {defends} and (rolls|got) # and #
    {who} raises (his|her) <weapon> to (parry|block)
    {who} (casts|uses) <feat> to dodge
    {group} (dive for cover|take cover|dodge)
    {who} dives for cover (with|using) (luck|agility)
    {who} defends [himself|herself]
  damage: |
    {who} takes {hurt}
    {foe} takes {hurt}
    {who} (suffers|loses|takes another) {hurt}
    {who} (is|gets|got) {struck} for {hurt}
    {foe} is {struck} for {hurt}
    {who} is {struck} for {hurt} <armor>
    {who} takes {hurt} (<armor>|from the {thing}|from the fall)
    {who} is {struck} by (the {thing}|{foe}|a <weapon>) for {hurt}
    (the {thing}|{foe}) (hits|catches|slashes|bites|stabs) {who} for {hurt}
    {foe} hits {who} with its <weapon> for {hurt}
    (the {thing}|{foe}) (deals|does) {hurt} to {who}
    (hit|smack) {who} for {hurt}
    (deal|mark|that's) {hurt} (to|on) {who}
    {hurt} (to|on) {who}
    {group} (take|are hit for|each take) {hurt}
    {who} and {who} [both] (take|are hit for) {hurt}
    {who} takes a (hit|blow) for {hurt}
    {who} (takes|loses|suffers) (#|#|a) <tally>
    {who} is hit for {hurt} {defended}
    you (take|are hit for) {hurt}
    {who} (takes [some] damage|is hit)
  heal: |
    {who} (heals|regains|recovers|gets back) # [<tally>]
    {who} recovers #
    {foe} (recovers|heals) (#|%)
    {who} (heals|regains|recovers) (#|%) (hit points|damage|hp|wounds|pow)
    {who} (heals|cures|patches up) {who} (for|of) (#|%) [<tally>]
    (heal|restore) {who} [for|by] (#|%) [<tally>]
    (the potion|the spell|the {thing}) (heals|restores) (#|%) [<tally>] (to|for|on) {who}
    {who} is healed (for|by|of) # [<tally>]
    {who} gets # <tally> back
    erase # (damage|wounds) from {who}
    {who} drinks a potion and (heals|regains) %
    {group} (heal|regain) # [<tally>]
    {who} is (fully|completely) healed
    (heal|restore) ({who}|{group}) <fully>
    {who} (regains|gets back|heals) all (his|her) <tally>
    heal {who}
chatter: |
  my <weapon> is cooler than yours
  {who} sharpens (his|her) <weapon>
  {who} draws (his|her) <weapon>
  {who} bows to the {thing}
  {who} glares at {foe}
  {foe} snarls at {who} and spits
  a rusty <weapon> hangs over the fire
  that hit was brutal
  lovely parry
  quit dodging the washing up
  shoot, my pencil broke
  that song was a big hit
  the snacks are on the counter
  who's in charge of the music
  it's two blocks from here
  he's got a sharp tongue
  to be blunt, the plan is awful
  take your time
  {who} takes the {thing}
  {who} takes # steps back
  it takes # hours to get there by train
  time heals all wounds
  do we attack them or sneak round
  the village was attacked last spring
