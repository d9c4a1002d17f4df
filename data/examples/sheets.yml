# Making, changing and looking at characters.
parts:
  figure: "{any_field} #; {any_field} #; # {any_field}; {any_field} of #; a {any_field} of #"
  figures: "{figure}; {figure}, {figure}; {figure} and {figure}; {figure}, {figure} and {figure}"
  described: |
    , (he|she|it) has {figures}
    with {figures}
    , {figures}
    who has {figures}
    , {any_trait}
    <side>
    . (he|she) has {figures}
    , played by {newcomer}
examples:
  add: |
    add {newcomer} [{described}]
    add {newcomer} {described}
    add {newcomer} (to the party|to the game|to the table|as a foe|as an ally)
    add {newcomer} and {newcomer}
    add {newcomer}, {newcomer} and {newcomer} [to the party]
    (add|create|make) a [new] (character|npc|hero|monster|foe) (called|named) {newcomer} [{described}]
    (add|create|bring in|spawn) a {creature} [(called|named) {newcomer}] [{described}]
    (add|create|bring in|spawn) # {creature}s [{described}] [each]
    add # {creature}s, {figures}
    add (an|#) {foe} [{described}]
    new (character|foe|monster|npc|player) [,|:] {newcomer} [{described}]
    (create|introduce|bring in) {newcomer} [{described}]
    {newcomer} joins the (party|group|fight) [{described}]
    (let's|can you|I want to|I'd like to|please) add (a {creature}|{newcomer}|# {creature}s) [{described}]
    add a (character|new character|monster)
  copy: |
    [add] # more like {foe}
    [add] (another|one more) [just] like {foe}
    add # more {foe}
    (add|bring in) another {foe}
    # more of (those|them|the same)
    (copy|clone|duplicate) {who} [twice|# times]
    make # copies of {foe}
    (copy|clone) {name} as {newcomer}
    (give me|I need|make) # more like (that|{foe}) [{described}]
  set_field: |
    set {whose} {any_field} to #
    (change|update|correct|put|reset) {whose} {any_field} (to|at|back to) #
    set {whose} {any_field} to {dice}
    set [the] {any_field} (to # for {name}|for {name} to #|of {name} to #)
    {whose} {any_field} (is|is now|should be|is actually|becomes) #
    make {whose} {any_field} #
    {who} (has|now has|has got) {figures}
    {who} is (at|on|down to|back to) # {any_field}
    {name} {any_field} (is|to|=) #
    set {name} {any_field} #
    (set|put) {name} (to|at|on) # {any_field}
    (set|change|reset) {whose} {any_field}
    set {whose} {any_field} to # and [his|her] {any_field} to #
    set {any_field} to #
    {who} <side>
    {who} <pronoun>
    {who} is [now] {any_trait}
    (make|set|move) {name} {any_trait}
    {who} is played by {newcomer}
    {whose} player is {newcomer}
  raise_field: |
    (raise|increase|bump|boost|lower|reduce|decrease) {whose} {any_field} by #
    (raise|increase|lower|reduce) {whose} {any_field} to #
    {whose} {any_field} (goes up|goes down|drops) by #
    add # to {whose} {any_field}
    (subtract # from|knock # off) {whose} {any_field}
    bump {whose} {any_field} up [by] #
    (increase|reduce) {any_field} by # [for {name}]
  condition: |
    {who} (is|is now|becomes|gets|ends up) <condition>
    {who} is <condition> [and <condition>] [now]
    {group} (are|is) <condition>
    {name}'s <condition> [now]
    (mark|make) {who} [as] <condition>
    (mark|tag|flag) {name} as {feeling}
    give {name} the ({feeling}|<condition>) condition
    {who} (is no longer|isn't|is not|stops being) <condition> [any more|anymore|now]
    {who} (recovers from|shakes off|is cured of|snaps out of) [being] <condition>
    (clear|remove|lift|end) <condition> (from|on|for) {name}
    (clear|remove|lift|end) {whose} <condition> [condition]
    {whose} <condition> (wears off|ends|is over|is gone)
    {who} <ends_condition> [again]
    {who} (falls|goes|drops|lies) <condition>
    the {thing} (knocks|leaves) {name} <condition>
    {who} dies
    (and|and also|so) (is|are|you are|you're|gets|falls) [now] <condition>
    (it|he|she)'s dead
    {name} <condition>
  rename: |
    rename {who} (to|as) {newcomer}
    rename {name} {newcomer}
    {who} is now (called|named|known as) {newcomer}
    change {whose} name to {newcomer}
    {whose} name (is|should be) {newcomer}
    {name} should be called {newcomer}
  nickname: |
    [let's|we|I] call {name} ({newcomer}|the {creature}|the {thing}|the {any_term}) [from now on|for short]
    (we're|I'm|we are|everyone's) calling {who} {newcomer} [now|from now on]
    [let's] call [the] {foe} {newcomer} [from here on|from now on|, okay]
    nickname {name} ({newcomer}|the {creature})
    {whose} nickname is {newcomer}
    {name} (is also called|is also known as|goes by|answers to|aka) ({newcomer}|the {creature})
    refer to {name} as ({newcomer}|the {creature})
  remove: |
    (remove|delete|get rid of) {who} [from the (table|game|campaign|party|fight)]
    (remove|delete) ({foe} and {foe}|the foes|all the enemies)
    take {name} (off|out of) the (table|list|game|campaign|roster)
    {name} (leaves|quits) the (party|campaign|game) [for good]
    drop {name} from the (party|campaign|list)
  tidy: |
    (clear|remove|delete|get rid of|sweep away|clear out) [all] the (dead|bodies|corpses|fallen|slain)
    (clear|remove|delete|clean up|tidy away) [the|all the] dead (foes|enemies|monsters|ones|{foe})
    (tidy|clean) up [after the fight|the battlefield|the table]
  spotlight: |
    {name} (is|'s) (up|next|up next|up now)
    [it's] {name}'s (turn|go) [now]
    (over|back|on|cut|switch|move on) to {name}
    (spotlight|focus) [on] {name}
    put the spotlight on {name}
    {name}, you're up
    {name}, [it's] your turn
    (next up|up next) [is|,] {name}
    {name} (goes next|steps up)
    (now|next|okay|and now) [,] {name}
    let's (go|switch|cut) to {name}
    {name}
  look: |
    (show|show me|pull up|bring up|display|read me|let me see) {whose} (sheet|stats|character sheet|status)
    (show|show me|look at|pull up|check on|tell me about) {name}
    {name} (sheet|stats|status)
    (sheet|stats|status) (for|of|on) {name}
    how (is|'s) {who} [doing|looking|holding up]
    how (hurt|wounded|badly hurt|healthy|beat up|banged up|bad|close to death|{feeling}) is {who} [right now|now]
    (what is|what's|tell me|remind me of|show me|read me) {whose} {any_field} [again|score|now|at]
    how (much|many) {any_field} (does {who} have|has {who} got|has {who} taken|is {who} on|do I have) [left]
    what {any_field} (does {who} have|is {who} at)
    what's my {any_field}
    show [me] my (sheet|character|stats)
    {whose} {any_field}?
    is {who} [still] (<condition>|okay|alive|hurt)?
    what (does {who} have|is {who} carrying|conditions does {who} have)
    how am I doing
  glance: |
    how (is|'s) (everyone|everybody|the party) [doing|looking|holding up]
    how are (we|the foes|the enemies|the monsters|they|we all) [doing|looking|holding up]
    (show|show me|list|status of|check on) (everyone|the party|the foes|the enemies|all characters|both sides)
    (party|enemy|group) (status|overview)
    who (is|'s) (here|left|alive|still standing|hurt|in the party|at the table|still alive)
    who (do we have|have we got) [here|left]
    [give me a|quick] (status|overview|roll call|roster) [report|please]
    (everyone|the party|the foes) at a glance
    list [the] (characters|players|foes)
