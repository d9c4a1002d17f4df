parts:
  kind: <damage_type>; <damage_type>; <damage_type>; <element>
  harm: |
    # {kind}; # {kind}; # {kind} damage; # points of {kind} damage; # points of {kind} damage; # points of damage; # damage; #
    # points [of {kind}]; % {kind} [damage]; % [damage]; # (wear|hit points|hp)
  source: |
    from the {thing}; from the (fall|impact|flames|blow|poison|blast|trap); from {foe}; from {foe}'s (axe|club|bite|attack)
    as the {thing} (slams into|crashes onto|tears through|burns|hits) you; as you (hit|land on|slam into) the {thing}
    from falling (off|through|into) the {thing}; this round; in total; on top of that; as well
examples:
  damage: |
    {who} takes {harm}
    {who} takes {harm} {source}
    {who} (suffers|receives|sustains|is dealt|eats|loses) {harm}
    {who}, [you] take {harm}
    you [also|only|do|both|each|still|all] (take|suffer) [another|an additional|a further|only] {harm} [{source}]
    you (take|suffer) # points of [{kind}] damage [{source}] [, {who}]
    you('re going to| are gonna| will|'ll) (take|suffer) {harm}
    [go ahead and] take {harm} [, {who}]
    {who} (also|only|then|now) (takes|suffers) [another] {harm}
    {group} [each|all|both] (take|takes|suffer) {harm}
    {who} and {who} [each|both] take {harm}
    (deal|apply|do|inflict) {harm} (to|on) {who}
    [that's|that is|another] # ({kind}|damage|{kind} damage|points of {kind} damage) (to|for|on) {who}
    {who}, # <damage_type> [damage]
    (that's|that'll be) # points of {kind} damage [to you]
    ({foe}|the {thing}|it) (deals|does|inflicts) {harm} to {who}
    {who} takes (some|a bit of|a little) [{kind}] damage
    {who} takes # <damage_type> (and|plus) # <element> [damage]
    {who} takes [# wear and] # tear
    {who} takes {harm}, (<armor_counts>|<reduced_to>|halved)
    {who} (is|gets|has been|got) (hit|struck|smacked|clobbered) for {harm} [, <armor_counts>]
    {who} (is|gets) hit (<behind>|by {foe}|by (a|an|the) (<arms>|arrow|{thing})) for {harm}
    you('re| are| get) hit for {harm}
    {who} takes a (hit|blow) (for|of) {harm}
    ({foe}|the {thing}|an arrow|it|he) (hits|strikes|smacks) ({who}|you) [<behind>] for {harm}
    ({foe}|{foe}'s <weapon>|the {thing}|it) (smashes|bites|slashes|stabs|claws|shoots|kicks|hits) {who} for # [<damage_type>|damage|points of <damage_type> damage]
    that's # to {who}
    knock # off {who}
    the (trap|fall|poison|fire) (deals|does) {harm} to ({who}|{group})
    {foe}'s (<weapon>|<arms>) (smashes|bashes|slashes|strikes|stabs) {who} for # <damage_type>
    {who}'s <weapon> (smashes|cuts|whacks) {foe} for # [<damage_type>]
    hit {who} for {harm}
    {foe} is hit for {harm}, <middle>
    (a|the) <area> (hits|catches|engulfs) ({group}|{who} and {who}|{who}) for {harm}
    ({who} and {who} are|{group} are|{who} is) caught in (a|the) <area> (for|of|,) {harm}
    a # <damage_type> <area> (hits|goes off on) {group}
    <area> on {who} and {who}, {harm}
    {who} is <edge> of (a|the) (# <damage_type> <area>|<area> [, {harm}])
    (a|the) <area> hits {who} for {harm}, [and|with] {who} [is] <edge>
  condition: |
    [and] (you're|you are|he's|she is|{who} is) knocked (prone|flat|down)
    [and] (you're|you are) [also|now] <condition>
  radius: |
    (what's|what is) the radius (of|for|on) (a|an|the) <area> (that does|doing|dealing|of|with) # [damage|points]
    [what] radius [is|for|of] a # [damage|point|<damage_type>] <area>
    radius for # damage
    how (big|wide) is a # (damage|point) (blast|explosion|area)
    (what's|what is) the radius of a <area_size>
  heal: |
    {who} (heals|recovers|regains|mends|gets back) {harm}
    {who} heals [for] # [<damage_type>]
    {who} (is|gets) [magically] (healed|cured|patched up) (for|by|of) {harm}
    (heal|cure) {who} [for|by|of] {harm}
    ({who}|the potion|a spell|the priest|the fountain) heals {who} [for] {harm}
    you (heal|regain|recover|get back) # [points|hit points|wear|points of damage]
    {who} gets # (wear|hp|hit points) back
    restore # [wear|hit points|<damage_type>] to {who}
    # [points of|<damage_type>] healing (for|to|on) {who}
    {group} (heal|heals|recover) {harm} [<downtime>]
    {who} (heals|recovers) [# wear and] # tear
    {who} (is fully healed|heals <fully>|recovers <fully>)
    (fully|completely) heal ({who}|{group})
    {who} (heals|gets healed) [a bit|some]
    {who} recovers # wear (in|during) downtime
  rest: |
    {who} (rests|takes a rest|takes a breather|takes a short rest|takes another rest) [again|for a minute] [{option}]
    {who} (rests|takes a rest)
    {who} (stops|sits down|pauses|slumps against the wall) (to catch|and catches) {his} breath
    {who} catches {his} breath
    {group} (rest|rests|take a rest|takes a short rest|catch their breath|stop to rest) [{place}]
    {who} and {who} (rest|take a rest|take a breather)
    {who}, (take a rest|rest up|roll your rest|catch your breath)
    [roll] a rest [roll|save] for ({who}|{group})
    (let|have) {who} (rest|take a breather)
    {who} (tries|wants|needs|is going) to (rest|take a rest)
    {who} rests, it's <downtime>
    I (rest|take a rest|take a breather|catch my breath)
    (let's|we) take a (short|quick) rest
  sleep: |
    {group} (sleeps|sleep|go to sleep|turns in|beds down|makes camp) [for the night] [at the inn|{place}]
    {who} (sleeps|goes to bed|turns in) [for the night|through the night|until morning|for # hours]
    ({who}|{group}) (gets|has|takes) a [full|good] night's (sleep|rest)
    ({who}|{group}) (takes|take|gets) a long rest
    {who} sleeps [the night] [{place}] [, but] <in_armor> [, somewhere <unsafe>]
    {group} (sleep|sleeps|spends the night|camps for the night) (somewhere <unsafe>|, but it's not safe|in a dangerous place|<in_armor>)
    {group} sleeps, {who} <in_armor>
    (long rest|a night's sleep|a full night of sleep) for ({who}|{group})
    you all (sleep|get some sleep|rest until morning|call it a night)
    {group} (rest|rests|camp) (overnight|for the night)
chatter: |
  (I|we|you) take (the|a|his|her) {thing} [and leave|with us|off the table]
  {who} takes (a step back|a look|the lead|point|a deep breath|a seat|{his} time|a drink|first watch|the {thing})
  (it|that|this) (takes|will take|took) (#|about #|a few) (minutes|hours|days|weeks)
  {who} takes # (steps|paces|apples|coins|minutes) [back|forward]
  (that|it|this) (hurts|hurt|is going to hurt|does a lot of damage|hits hard)
  how much damage (was that|did I take|did it do)?
  (I|he|she) (took|have taken|has taken) (so much|a lot of|no|enough) damage
  (the|that) {thing} (is|looks) (sharp|blunt|cold|damaged|on fire)
  (it|that) (hits|misses|just hits|does not hit)
  (does|did) (that|it|a #) hit?
  (the rest of|rest of) (you|us|the party|them|the {thing}) (stay|wait|can see|follow) [behind|here]
  (rest assured|rest in peace|give it a rest)
  (we|I) (need|should get|could use|really need) (some sleep|a rest|healing|a healer)
  (I|he) (didn't|couldn't|barely) sleep [at all|last night]
  (can|could) (anyone|somebody|you) heal (me|him|her)?
  (she|he|the {thing}) is (sleeping|resting|fast asleep) [{place}]
  (you hear|there is|we saw) (an explosion|a blast|a cloud) [in the distance|outside]
  (that was|what) a blast
  (you stand|we wait|it sits) at the edge of the {thing}
  time heals all wounds
  (let's|we'll) take a [quick|ten minute] break [here|for pizza]
