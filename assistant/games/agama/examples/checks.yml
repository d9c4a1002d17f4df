parts:
  stat: <ability>; <ability>; <ability>; <ability>; agility; mass; <calling>
  graded: "{stat}; {stat}; <difficulty> {stat}"
  option: |
    at <die_modifier>
    , <die_modifier>
    with <die_modifier>
    , trying hard
    , (he|she) tries (hard|harder)
    , <try_hard>
    , playing it safe
    and (he|she) plays it safe
    , <pow_spent>
    with (his|her) <vantage> [bonus]
    , spending <mojo_count> [to rise above]
    while (running|sprinting)
    , <haste>
    <to_beat>
    , it's <difficulty>
  deed: |
    climb the {thing}; force the {thing}; spot the {thing}; jump the {thing}; lift the {thing}; sneak past {foe}
    convince {foe}; notice anything; keep (his|her) footing; remember the legend; hold on; hide from {foe}; swim across
  faces: |
    #
    a #
    # and #
    a # and a #
    #, # and #
    # # #
  danger: <hazard>; (versus|against) (poison|fire|blindness|shock); (versus|against) (gravity|fear|the {thing})
examples:
  correct: |
    make (that|it) [a] <difficulty> [one|check]
    make (that|it) (hard|easy)
    (make that|make it|that was|that should be|it should have been) (<difficulty>|<die_modifier>|{stat}|<damage_type>)
    (actually|wait|sorry|oh), (he|she) (is|was|'s) (trying hard|playing it safe|running)
    (actually|wait|oops), (that was|it's) (at <steps>|<armor>|<hands>|with <feat>)
    I forgot (the <die_modifier>|his <vantage> bonus|that he <try_hard>)
  check: |
    {graded} check [for {who}]
    {who}, {graded} [check]
    {who}, (give me|make|roll|I need) a {graded} (check|roll) [{option}]
    {who} (makes|rolls|needs|attempts) a {graded} (check|test|roll) [{option}]
    {who} (rolls|checks|tests) [his|her] {stat} [{option}]
    (roll|check|test) [your] {stat} [for {who}] [{option}]
    (roll|check) {who}'s {stat}
    [now|and] (check|test|roll) your {stat}
    (check|test) {stat}
    give me a {graded} check [from {who}] [{option}]
    (can I get|let's have|I'd like|how about) a {graded} check from {who}
    {group} (check|roll|make a|give me a) {graded} [check]
    {graded} checks (all round|for {group}|from {group})
    {stat} at <die_modifier> [for {who}]
    {who}, {stat} {option}
    {who} tries to {deed}, {graded} check
    {who} rolls {stat} to {deed}
    {graded} check to {deed} [{option}]
    {who} (tries hard|plays it safe|<try_hard>) on (a|his|her|the) {graded} (check|roll)
    {who} (tries hard|tries harder|plays it safe)
    (he|she) (tries hard|plays it safe|<try_hard>)
    (he|she)'ll (try hard|play it safe) [on this one]
    {who} <pow_spent> (on|for|and makes) a {stat} check
    {who} spends <mojo_count> (to rise above on|on|to boost) a {stat} check
    {who} spends (<mojo_count>|#) to rise above
    {who} rises above [with <mojo_count>] [on {stat}]
    {who} is (running|sprinting), {graded} check
    {who} (rolled|got|rolls) {faces} (on|for) [his|her] {stat} [check]
    {stat} check for {who}, (he|she) rolled {faces}
    {stat} check, {who} <called_strength>
    {who}, roll <feat> [{option}]
    {who} (uses|tries|attempts|casts) <feat> [{option}]
    {who} casts <feat> (at|on) {foe}
    {who} (tries to|wants to|will) <feat=pick locks>
    <feat> [check] for {who}
    {who}, (give me|make) a [<difficulty>] (check|roll)
    another {stat} (check|roll) [for {who}]
    {who} makes an attack check
  pack_check: |
    {who} makes a pack check [{option}]
    pack check [for {who}]
    {who}, (give me|roll) a [<difficulty>] pack check
    {who} (checks|searches|rummages in|digs through) (his|her) pack [for a {thing}]
    {who} <pack> for a {thing}
    pack check to see if {who} has a {thing}
    {group} make a pack roll
  save: |
    {who}, save {danger} [{option}]
    {who} (saves|must save|has to save|needs to save) {danger} [{option}]
    {who} makes a [<difficulty>] (save|saving throw) {danger}
    {who} (makes|rolls|needs) a {graded} (save|saving throw) [{option}]
    (give me|roll|make) a {graded} (save|saving throw) [for {who}]
    {stat} save [for {who}] [{danger}]
    (poison|fire|blindness|shock) save [for {who}] [{option}]
    save {danger} [for {who}] [{option}]
    {group} save {danger}
    {who} saves {danger} (with|using) {stat}
    {who} (tries to resist|resists|rolls to resist) the (poison|venom|flames|shock)
    {who} saves against a paralytic poison [at <die_modifier>]
    {who}, save versus (fire|shock) <of_damage>
    {who} rolled {faces} on (his|her) save {danger}
    {who}, (make|give me) a (save|saving throw)
  break_free: |
    {who} (tries|struggles|attempts|wants) to <break_free> [{option}]
    {who} tries to <break_free> (with|using) (agility|mass) [<to_beat>]
    {who} tries to (break|get|pull) free (of|from) {foe}
    (agility|mass) check [for {who}] to <break_free>
    {who}, roll [agility|mass] to <break_free>
    roll for {who} to <break_free>
    {who} <break_free> [<to_beat>]
  contest: |
    {who} (versus|against|vs) {who}, {stat}
    {stat} contest [between {who} and {who}]
    {stat} contest, {who} (against|versus) {foe}
    {stat} (against|versus) {stat} [, {who} and {foe}]
    {who}'s {stat} (against|versus) {foe}'s {stat}
    {who} rolls {stat} against {foe}['s {stat}] [{option}]
    opposed {stat} (check|roll) [for {who} and {foe}]
    {who} and {who} (make|roll) (opposed|contested) {stat} checks
    {who} and {who} <struggle> [, {stat} against {stat}]
    {who} (grapples|wrestles|arm wrestles|shoves|tackles) {foe} [, {stat} against {stat}]
    {who} tries to <struggle> {foe}
    {who} (tries hard|plays it safe|tries harder) in a {stat} contest (against|with) {foe}
    {who} rolls {stat} to (match|beat) {foe}
    {who} (versus|against) {foe} (on|in|with) {stat} [, both trying hard]
    {who} sneaks past {foe}, {stat} (against|versus) {stat}
    {who} beats {foe} (at|in|on) [a] {stat} contest
    {who} versus {foe}
    {stat} (against|versus) {stat}
    (roll|it's|that's) {stat} (against|versus) {stat}
  who_first: |
    <goes_first>
    who (goes|acts|is) first?
    who (goes first|is faster|is quicker), {who} or {foe}?
    {who} and {foe} both (roll {stat}|attack|go for the {thing}), who (goes|gets there|is) first?
    {who} casts <feat> (as|while|and) {foe} (casts <feat>|attacks), <goes_first>?
    {who} swings (his|her) <weapon> as {foe} fires (his|its) <weapon>, who (hits|goes) first?
    <goes_first>, {who}'s {stat} or {foe}'s {stat}?
    snap contest between {who} and {foe} [on {stat}]
    {who} (against|versus) {foe} on {stat}, who goes first?
    roll [for] initiative
    {who} <haste> to go first against {foe}
  mojo_roll: |
    mojo roll [for {who}]
    {who} (gets|earns|deserves|makes) a mojo roll
    (that's worth|that earns|give me|take) a mojo roll [, {who}]
    {who}, <mojo_roll>
    {who} rolls [for] mojo
    {group} roll [for] [starting] mojo
    <new_session>, {group} roll [for] mojo
    {who} (rolled|got) a # (on|for) (his|her) mojo roll
    give {who} a mojo roll
  gain_mojo: |
    {who} (gets|gains|earns|receives|wins) <mojo_count> [for that|back]
    (give|hand|award) {who} <mojo_count>
    {who} gets (# more|another) mojo
    {group} (get|gain) <mojo_count>
    <mojo_count> (to|for) {who}
  reroll: |
    {who} (spends|burns|uses|pays) a mojo to <reroll>
    {who} (spends|burns|uses) <mojo_count> (and rerolls|for a reroll|on a reroll)
    {who} (shakes the tree|rerolls|rolls again) [with a mojo]
    {who} (rerolls|wants to reroll) (that|it|his {stat} check|her attack|the save) [with a mojo]
    mojo reroll [for {who}]
    (reroll|shake the tree) [for {who}]
    spend a mojo and roll [it] again
    I (spend|use) a mojo to <reroll>
  spend_mojo: |
    {who} (spends|burns|uses|pays|cashes in) <mojo_count>
    {who} (spends|burns|uses|pays) <mojo_count> (on|for) (a|an) <miracle>
    {who} (calls for|buys|invokes|wants|uses) (a|an) <miracle>
    <miracle> (for|from) {who}
    (spend|mark off) <mojo_count> for {who}
    I spend <mojo_count> [on an <miracle>]
chatter: |
  that was a hard week at work
  easy for you to say
  none of this makes any sense
  that is just my rotten luck
  good luck with that
  that's the spirit
  I pulled a muscle at the gym
  he has the charisma of a {thing}
  go and check the {thing}
  can someone check on the oven
  save me a slice
  I try hard to be on time
  order two pizzas, to be safe
  I've lost my mojo tonight
  I need to pack for my trip
  who goes first at the dentist is never fun
  I have nothing against {who}
  {who} leans against the {thing}
  the <calling> at the bar eyes you coldly
  an old <calling> lives in the {thing}
  a mass of vines covers the {thing}
  you sense that something is watching
  the poison was in the wine all along
  {who} always rolls badly on {stat}
  my {stat} is terrible
  we watched the wrestling last night
