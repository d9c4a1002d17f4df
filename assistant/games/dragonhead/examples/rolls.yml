parts:
  his: his; her; its; their; your
  he: he; she; you; they; it
  roll: check; check; check; test; roll; save; save; saving throw; saving throw
  hard: <difficulty>; hard; easy
  training: |
    (with|using|adding|plus) {his} (<class>|class) (bonus|level)
    with half [of] {his} (<class>|<skill>|class|skill) [bonus]
    (with|using) {his} <skill> [skill]
    , add {his} (<class>|<skill>) [bonus|level] [and {his} <skill>]
    , {he} (gets|can add|can have) [half] {his} (<class>|<skill>) [bonus]
    , {his} <skill> (counts|helps) [for half]
    , (no|don't add the|without the) (class|skill) bonus
  option: |
    {training}
    {training}
    [,] [at|with a] <modifier>
    , {he} <effort>
    , (trying|tries) (harder|hardest|{his} hardest)
    and (tries|try) (harder|{his} hardest)
    , <risk>
    (with|risking|, risk) a (d4|d8|d10|d12) [and a d6] [as {his} risk die]
    , {he} risks a (d4|d8|d10|d12)
    , [made|one step|two steps] (harder|easier) [by the {thing}|because of the {thing}]
    , (but|and) the {thing} makes it (harder|easier)
    , [and] (make it|it's|that's) {hard}
    [,] [in] <light>
    [,] <running>
    , <middle>
    , {he} (rolled|got) [a] # and [a] #
    , (rolls|rolling) # on the d20 and # on the (d6|risk die)
  deed: |
    keep {his} footing; hold on; resist it; notice anything; remember the legend; lift the {thing}; catch the {thing}; stay awake
    talk them round; shake it off; avoid the {thing}; see if {he} can; hang on to the {thing}; work out the {thing}; try and stay upright
  plain: straight; general; quick; flat; plain; basic; raw; second; new; single
  stranger: guard; merchant; priest; bandit; barkeep; wolf; sentry; old man; captain
examples:
  check: |
    {who}, (give me|make|roll|roll me|make me|let's have|I need) a [{hard}] <ability> {roll} [{option}]
    {who}, [{hard}] <ability> {roll} [{option}]
    {who} [{hard}] <ability> {roll}
    {who}, <ability> {roll} {option} {option}
    {who} (makes|rolls|needs|attempts|has to make|must make|gets) a [{hard}] <ability> {roll} [{option}]
    {who} (rolls|tests|checks|saves on|rolls for|rolls on) [{his}] <ability> [{option}]
    {who}, (roll|test|check|roll for|roll me|give me) [your] [{hard}] <ability> [{option}]
    [a|another] [{hard}] <ability> {roll} (for|from) {who} [{option}]
    [{hard}] <ability> {roll}, {who}
    [{hard}] <ability> {roll} [please]
    [{hard}] <ability> (for|from) {who}
    {who}, {hard} <ability>
    (give me|make|roll|let's see|let's get|I need|I want|I'll take|that's|that'll be|time for) a [{hard}|{plain}] <ability> {roll} [from {who}] [{option}]
    (make|roll|give me) (a|another) [{plain}] <ability> {roll} [for me] [, {who}]
    (make|roll) a <ability> {roll} (to {deed}|as well|again|too|real quick|on that)
    go ahead and (make|roll|give me) [just] (a|another) [{plain}] <ability> {roll} [for me] [to {deed}]
    I (need|want|am going to need|'d like|'ll need) (you|{who}|you both|all of you) to [also] [go ahead and] (make|roll) (a|another) <ability> {roll}
    (you|{who}) (have to|need to|will have to|do need to|get to|must|should|can) (make|roll) a <ability> {roll}
    (can|could) (I get|you make|you give me|we have) a [{hard}] <ability> {roll} [from {who}]
    (have|let) {who} (make|roll) a [{hard}] <ability> {roll}
    (roll|test|check) [{hard}] <ability> [for {who}] [{option}]
    (roll|test|check) {who}'s <ability>
    {group} (make|roll|give me|need) [a] [{hard}] <ability> [{roll}|checks|saves|saving throws] [, <one_roll>]
    {who} and {who}, [{hard}] <ability> (checks|saves)
    <ability> (checks|saves|saving throws) (for|from) {group} [except {who}]
    {who} tries to {deed}, [{hard}] <ability> {roll}
    {who} (tries harder|tries {his} hardest|is trying harder|<effort>) on [a] [{hard}] <ability> [{roll}] [{option}]
    {who} (goes for|makes|takes|wants|does) a <risk> (on|for|with) <ability>
    <risk> [on] <ability> [{roll}] [for|,] {who}
    {who}, (give me|make|roll) a [{hard}] (check|save|saving throw|test) [{option}]
    (give me|make) a [{hard}] (check|save|saving throw)
    (make|give me|roll) a (stealth|athletics|insight|history|persuasion|survival) check
    {who}, <skill> check
    I (roll|make|will roll|'ll make) [a] [{hard}] <ability> [{roll}] [{option}]
    {who}, (roll|give me) <ability> to (dodge|duck under|grab|escape|parry|block|study) the {thing}
    {who}, <ability> (save|check) (against|to resist) (fear|the poison|the spell|the cold)
    ({foe}|it|he|the {thing}) (swings at|lunges at|tries to trip|tries to grab|casts a spell at|attacks|bites) (you|{who})(,|.) [so] (make|give me|I need|go ahead and make) a <ability> (save|saving throw)
    {who} [,] [{hard}] <ability> [{roll}] (against|versus|vs) [a|break|DC] # [{option}]
    {who} (needs|has) to beat [a] # (with|on) <ability>
    <ability> (challenge|{roll}) for {who} (against|versus) #
    (make|give me) a <ability> {roll}, (DC|difficulty|target) #
    {who} (saves|makes a <ability> save) against the {thing} [with <ability>]
    (make|roll) a <ability> (save|saving throw) against {foe}'s {thing}
    [roll] [a] [{hard}] <ability> {roll} for (a|the) {stranger} (with|, who has|, he has) [a] <ability> [score of|of] #
    the {stranger} (has|with) <ability> #, (roll|make) a [<ability>] {roll}
    (passes|makes|succeeds on|on) a [{hard}] <ability> {roll} [if {he} tries harder]
    {who} (passes|to pass|succeeds at|making|on) a [{hard}] <ability> {roll} [{option}]
  challenge: |
    {who}'s [{hard}] <ability> (against|versus|vs) {who}'s [{hard}] <ability> [save]
    {who}'s <ability> (against|versus) {foe}'s <ability> {option}
    {who} (rolls|tests|uses|pits {his}) [{hard}] <ability> (against|versus) {foe}'s <ability>
    {who}, <ability> [check] (against|versus|opposed by|contested by) {foe}'s <ability>
    {who} <ability> vs {foe} <ability>
    {who} makes a <ability> check (against|opposed by) {foe}['s <ability>]
    (roll|pit|test) {who}'s <ability> against {foe}['s] [<ability>]
    [make|roll] [an|a] (opposed|contested) <ability> (check|roll) [,|for] {who} (against|versus) {foe}
    [an] (opposed|contested) <ability> [check|roll] between {who} and {foe}
    <ability> (challenge|contest) (between {who} and {foe}|, {who} against {foe})
    {who} arm wrestles {foe} [, <ability> against <ability>]
    {who} challenges {foe} (on|with|at) <ability>
    <ability> (against|versus) <ability>, {who} (against|versus|and) {foe}
    {who} (against|versus) {foe} [,|on|in] <ability>
    {who} rolls <ability>, [and] {foe} (resists|opposes|defends) with <ability>
    {who}'s <ability> against (the|a) {stranger}(, who has| with) [a] <ability> [score of|of] #
    {who}'s <ability> (against|versus) the {stranger}'s <ability> [of] #
    your <ability> against (his|her|its|{foe}'s) <ability>
    {who} beats {foe}'s <ability> with <ability>
  take_middle: |
    (take|use|give me|just take) the middle (on|of|for) %
    [roll] % [,] (taking|take) the middle
    (what is|what's) the middle (of|on) %
    I'll take the middle (on|for) [the] %
  look: |
    how (much|many) <field> (does {who} have|has {who} got|has {who} taken|is {who} on) [left|now]?
    what is {who}'s <ability> [score]?
    what (are|is) {who}'s (hit points|<field>|<field>)?
  glance: |
    how (is|'s) (everyone|everybody|the party) (doing|holding up|looking)?
    how (are|'re) (the foes|the enemies|we all|{group}) (doing|holding up|looking)?
chatter: |
  (who|which) has [a|an] <ability> [score] [of] #
  (who|which) has [a] # [in] <ability>
  [and|{he} can] add [half] (<class>|<skill>) [bonus|level]
  add {his} (<class>|<skill>|class) [bonus|level]
  (I|she|he) (have|has) (terrible|great|no|the worst) <ability>
  my <ability> is (awful|really good|not great|my dump stat)
  that was a (hard|tough|easy|heavy) (one|day|fight|week)
  (I|we) (should|need to) check (the|on the|my) {thing}
  (let me|I'll) (check|double check) (my notes|the map|my sheet|that)
  (save|check) (it|that|some) for later
  (we have to|you can't|I want to) save (him|her|them|the {thing})
  (good|bad|best of|just my|no such) luck [with that]
  (it's|that's|there is) (magic|dark magic|some kind of spirit|the spirit)
  (I|he|she) (failed|made|passed|blew) (my|his|her|the|that) [<ability>] {roll}
  (I hate|I love|I'm bad at|I never make) <ability> (saves|checks|saving throws)
  is (that|this|it) a [<ability>] (check|save|saving throw)?
  (you|we) (really|just) (need to|have to|should) try harder [next time]
  (it's|this is) (us|you) against (them|the world)
  the {thing} is (heavy|hard|impossible to read)
  (you feel|she gathers|he has) (your|her|his|the) (strength|spirit|wisdom|magic) [fading|returning|of ten men]
  I (get|have) (advantage|a bonus) on <ability> (saves|checks)
  that's a risk [I'm willing to take]
  (it is|it's getting) dark (in here|outside)
  we're in the middle of (something|nowhere|the {thing})
  with (great|surprising|all his) (strength|dexterity|wisdom) he (pulls|lifts) the {thing}
