parts:
  they: they; the party; we; everyone; {who}; the group
  side: the party; the foes; the enemies; the players; the monsters; {foe}; {group}; foes; party
  place: |
    door; hearth; staircase; bridge; altar; lower level; great hall; balcony; {thing}; {thing}; courtyard; far wall; cellar
    kitchen; tower; gallery; vault; landing; ledge; tunnel; armory; nave; attic; shrine; barracks; corridor; pantry; dock
  zone: the {place}; the {place} zone; the <zone>; the <zone>; the <zone> zone
  loud: |
    with <sense_count> [alerted]
    , <sense_count>
    , making a lot of noise
    , and the (noise|smell|light) (might|could) (carry|attract something)
    quietly
    noisily
examples:
  time_passes: |
    <span_trys> (passes|goes by) [{loud}]
    # [quiet|noisy|more] (trys|tries) (pass|go by) [{loud}]
    (pass|advance|spend|mark off|tick off) <span_trys> [{loud}]
    (that's|that takes|it takes|call it) <span_trys> [{loud}]
    <span_trys> [{loud}]
    {they} (search|searches|explore|ransack|investigates|look around) the (room|{thing}) [{loud}]
    {they} (quietly|carefully|noisily) (search|searches|explore) the (room|{thing})
    {they} (search|explore) the {thing} for (<span_trys>|<span_minutes>)
    {who} (picks the lock|disarms the trap|searches the {thing}) [, that's <span_trys>]
    {they} (negotiate|haggle|talk) with the {thing} for (<span_trys>|<span_minutes>)
    {they} (spend|spends|wait|take) (<span_trys>|<span_minutes>) (digging|reading|on the {thing}|arguing|cooking) [{loud}]
    {they} (cook|sing|dig|wait|hammer on the {thing}) for (<span_trys>|<span_minutes>) [{loud}]
    <span_minutes> (pass|passes|go by|later)
    (roll|check) for (an encounter|encounters|wandering monsters) [{loud}]
    (encounter roll|encounter check|roll the encounter die) [{loud}]
    roll <span_trys> {loud}
    an encounter in <span_trys> [{loud}]
    an encounter in # quiet trys
    <span_watches> (passes|goes by) [on the road]
    {they} (travel|march|walk|ride) for <span_watches>
    <span_trys> passes, I rolled a {s}
    time passes
    [{they}] spend <span_trys> (listening|looking|digging|waiting|working) (at|on|in) the {thing}
    (the bomb goes off|the door crashes down|they light a bonfire), (that's|roll) <span_trys> [{loud}]
  rest: |
    {they} (rest|rests) [for <span_minutes>|for <span_trys>]
    {they} (rest|rests) and (eat|eats|has a meal|eat and drink|cook a meal)
    {they} (rest|rests) for <span_minutes> (and eats|without eating|with food|but nobody eats)
    {they} (take|takes) (a|another|a short|a half hour) (rest|breather) [with a meal|{loud}]
    {they} (stop|pause|sit down) to (rest|catch their breath)
    {they} (catch their breath|make camp|sit down for a rest)
    (short rest|rest|time to rest|let's rest) [for {group}]
    {they} (rest|camp), (eating|and they eat) [their rations]
    {they} (rest|rests|camp) and (cook|cooks|eat) <hearth>
    an encounter (during|on) a rest
  tell_time: |
    what time is it [now|in the game]
    how (long|much time) (has it been|have they been here|has passed|have we been in the dungeon)
    how many (trys|tries|watches) (have passed|so far|has it been)
    (show|check|what's on|read) the clock
    what's the time
    what time is it
    what time is it?
    (so|and|hey), what time is it?
    what time (have we got|is it now)?
    time check
  start_fight: |
    <start_fight>
    (start|begin) (a fight|combat|the battle), {side} (first|go first|goes first|started it)
    <start_fight>, {side} (first|go first|have the initiative)
    (start|begin) (a fight|combat) (with {side} first|, starting with {side})
    (roll|roll for) initiative
    {side} (ambush|ambushes|surprise|surprises|get the drop on) {side}
    <start_fight>, {side} (ambush|ambushes|surprises) {side}
    {side} <opens=surprised> [by {side}]
    <start_fight>, {side} <opens=surprised>
    it's an ambush
    {side} (go|goes|act) first
    {side} (start|starts) (a|the) fight
  end_turn: |
    {who} (is|'s) (done|finished)
    {who} (ends|finishes|skips) {his} turn
    {who} (passes|does nothing|has gone|done)
    {who}'s turn (is over|ends|is done)
    (end|end of) {who}'s turn
    that's (it for {who}|{who}'s turn|all for {who})
    {group} are done
    (end turn|next turn|end of turn|turn over|done)
    I'm done
    (he|she|it)'s (done|finished)
    then (he|she|it) (is done|ends {his} turn)
    {who}'s done
    (he's|she's) done
    (and|okay,|then) (he's|she's|it's) done
    done
    done.
    (everyone on our side|the whole party|all the foes) (is|are) done
    I end my turn
  next_round: |
    <span_rounds> (passes|goes by|pass)
    # [more] rounds (pass|go by|later)
    <new_round>
    (on to|start|go to) the next round
    (skip|advance|pass) <span_rounds>
    that's the end of the round
  interrupt: |
    {foe} interrupts {who}['s setup|'s aim|'s move]
    {name} interrupts {name} (and|but) (fails|succeeds|misses|it works|it doesn't work)
    {name} tries to interrupt [{name}] [(and|but) (fails|succeeds)]
    {name} (successfully|unsuccessfully) interrupts {name}
    {name} cuts in [on {name}] [and (fails|succeeds)]
    {who} is interrupted by {foe} [, successfully]
    {foe}'s interrupt (fails|works|succeeds)
    I interrupt {foe}
  whose_turn: |
    whose (turn|go) (is it|is it now|now)
    whose turn
    who's (up|next|left to go) [now]
    who (goes|acts|can go) (now|next)
    who (hasn't gone|has gone|still has to go|has initiative) [yet|this round]
    (what|which) round (is it|are we in)
    (show|what's) the (turn|initiative) order
    who (still|else) (has|needs) to (go|act)?
    which side (is up|has initiative)
  end_fight: |
    [the] (fight|combat|battle) is (over|done|finished|won) [{loud}]
    <end_fight> [{loud}]
    (end|stop) [the] (fight|combat)
    the fight is over
    the (fight|battle) (is over|ends|is done)
    (combat|fight)'s over
    [and] (the fight|combat) is over [now]
    that (ends|is the end of) the (fight|battle)
    an encounter (when|once|after) <end_fight>
    <end_fight>, (and there was an explosion|it was loud and smoky)
    (we|they|the party) (won|win|wins) the (fight|battle)
    they (surrender|run off), [the] fight's over
  link_zones: |
    {zone} is (next to|adjacent to|beside|connected to|near) {zone} [and {zone}]
    {zone} (adjoins|borders|leads to|connects to|opens onto|touches) {zone}
    {zone} and {zone} are (adjacent|next to each other|connected|remote)
    {zone} and {zone} are both next to {zone}
    {zone} is (remote from|out of sight of|far from|not next to) {zone}
    the {thing} is (next to|adjacent to) the {thing}
    the {place} is next to {zone}
    the {thing} is next to the {place}
    (connect|join|link) {zone} (to|with) {zone}
    the {place} is remote from the {place}
    {place} and {place} are adjacent
    (make|put) {zone} (next to|adjacent to) {zone}
    there's a {place} zone next to {zone}
  move_to: |
    {who} <goes_to> {zone}
    {who} (moves|goes|runs|walks|heads|retreats|steps) (to|into|over to|back to) {zone}
    {group} (move|go|head) (to|into) {zone}
    {who} (is|stands|starts|is now) (in|at|by) {zone}
    {group} (are|is|start) (in|at) {zone}
    (move|put|place) {who} (to|in|at) {zone}
    ({foe}|{group}|{who}) (is|are) in the ({thing}|{place})
    the (goblins|foes) are (in|at) the ({thing}|{place})
    move {who} (to|into|over to) {zone}
    (send|bring|move) {who} to the {place}
    {who} is at {zone}
    {who} enters {zone}
    {who} (moves|runs) from {zone} to {zone}
    {who} (moves up to|closes with|runs over to) {name}
  measure: |
    how far (is|away is) {name} from {name} [now]
    how (far|close) is {name} [to {name}]
    how far is (it from|{name} from) {zone} [to {zone}]
    how far is {zone} from {zone}
    (what's the range|is it far) from {zone} to {zone}
    how far away is {foe}?
    how (far|close) is {foe}?
    how far apart are {name} and {name}
    what's the (range|distance) (from {name} to|between {name} and|to) {name}
    (range|distance) from {name} to {name}
    is {name} (in|within) (reach|range) [of {name}]
    can {name} reach {name}
  show_map: |
    (show|show me|read|what's on) the map
    (list|show|what are) the zones
    where is (everyone|everybody|{name})
    (which|what) zone is {name} in
    map
chatter: |
  nice try
  give it a try, it's good
  I'll get the next round of drinks
  let's take a break, I need the loo
  the rest of you can wait
  I need a rest after that week
  my watch has stopped
  we should watch that film
  the pizza will be here in # minutes
  I have to leave in an hour
  sorry to interrupt
  I'm done with this printer
  is the pasta done
  I'm done, (this is silly|that's too funny|I need a drink|I give up)
  are we done for tonight
  that fight went on forever
  I like your initiative
  what a nice surprise
  I live next to the station
  come and sit next to me
  I was in the zone last week
  where's the remote
  I'm going to the kitchen
  we went to the beach on Sunday
  the village is # days away
  the {thing} is covered in dust
  {who} is in a bad mood
  {who} is in trouble now
  {who} goes to sleep
  I searched everywhere for my keys
  first things first
