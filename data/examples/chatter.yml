# Talk at a table that asks nothing of us. Much of it is near a request on purpose.
parts:
  someone: I; you; he; she; we; they; {name}; {name}; the {creature}; my brother; somebody; nobody; this guy; everyone
  snack: pizza; coffee; crisps; beer; tea; snacks; sandwiches; a break; the bill; dessert; a taxi
  stuff: the {thing}; a {thing}; that; it; this; something; my {thing}; your {thing}; those {thing}s; the {creature}
  aside: |
    I (think|guess|hope|swear|suppose|reckon|know); honestly; you know; by the way; to be fair; I mean; basically; wow
    oh no; oh my god; no way; seriously; anyway
chatter: |
  ({name}|he|she|it)'s going to (be fine|{deed}|die|love this|kill us|need a minute)
  (is|was) there (a|any|another) ({thing}|way out|sign of {name}|chance of rain) [in here|nearby|in the {place}]?
  (have|had) you (heard of|seen|met|been to) (the {place}|{newcomer}|a {creature}) [before]?
  (are|were) you (going to|trying to|able to) {deed} [{stuff}]?
  (should|shall) we ({deed}|go to the {place}|keep going|tell {name}) [first|now|or not]?
  {scenery}
  {scenery}, and {scenery}
  {scenery}. {scenery}
  [{filler},] {scenery}
  {aside}, {scenery}
  {aside} [,] {someone} (is|was|looks|seems|feels) [so|really|a bit] {feeling}
  {someone} (will|should|could|might|can|can't|won't|didn't|wants to|has to|tried to) {deed} {stuff}
  I ({deed}|want to {deed}|am going to {deed}|'m gonna {deed}|'d like to {deed}|'ll {deed}) [{stuff}] [in the {place}]
  (can|could|may|do) (I|we) {deed} (over there|{stuff}|to the {place}|with {name})?
  (you|we|they) {deed} (to|into|through|out of|across) the {place} [and {deed} {stuff}]
  you (see|hear|find|notice|feel|smell) (a {feeling} {thing}|# {creature}s|nothing|the {place}|{name})
  (there is|there's|there are) (a {thing}|# {thing}s|nothing|someone) (in|on|by|under) the ({place}|{thing})
  {name} (says|whispers|asks|shouts|nods|laughs|shrugs|smiles|sighs|waves|grins|looks around|follows) [to {name}]
  {name}, (come here|look at this|be careful|what do you do|are you coming|stop it|I'm sorry|get down|thank you|no)
  {name}, (what do you want to do|where are you|do you have the {thing}|you see a {thing}|you feel {feeling})
  {name} (is|was|'s) (my favourite|so {feeling}|in the {place}|over there|behind you|right|a liar|with me|not here)
  {name} and {name} (are|were|go|went|stay|head) (in|to|by) the {place}
  (where|who) (is|was|'s|are) ({name}|{stuff}|that|they)?
  what (is|was|'s) ({name} doing|in the {thing}|your name|his name|the plan|that noise|going on|for dinner|the time)?
  what (do|did|would) (you|we|they|I) (do|want|see|think|say|mean|find|like to do) [now|next|here|there]?
  how (far|big|old|tall|deep|long|high|close) is (it|the {thing}|the {place}|he|she)?
  how (many|much) ({thing}s|{creature}s|people|of them|time) (are there|do I see|is left|is that)?
  how (are you|was your week|do you know that|do you want to do this|did you get here|about the {place}|dare you)?
  (is|was) (there|it|he|she|that|anyone) (a {thing}|{feeling}|in the {place}|locked|open|okay with you|true)?
  (do|does|did) (you|he|she|anyone|we|they) (have|want|see|know|need|like|bring) ({stuff}|{snack}|{name})?
  why (would|did|do|are|is|don't) (you|he|she|we|they) ({deed}|{deed} {stuff}|here|so {feeling}|do that|say that)?
  (order|get|pass|bring|grab|make|fetch) (me|us) [some|a|the] ({snack}|{thing}|pencil|dice)
  (who wants|anyone want|let's get|I need|time for|let's take|we're out of) [some|more] {snack}
  (play|put on|turn down|stop) (some|the) (music|lights|radio|timer on the oven)
  (what's the weather|tell me a joke|what time is it|call my mother|book a table|send an email|sing a song)
  (give|hand|show|tell) (me|him|her|us|{name}) ({stuff}|a (second|minute|hand|moment|break|hug|chance|reason))
  (make|making|made) (a|your|his|the) (choice|way|move|noise|mess|point|deal|face|note of it|fire|plan|run for it)
  make (sure|it quick|yourself at home|room|up your mind|it count|sense)
  (take|takes|took|taking) (a seat|a look|your time|care|{stuff}|cover|it easy|a step back|the lead|a while|a sip)
  {someone} (takes|took|take) # ({thing}s|steps|minutes|hours|days|of them|apples|coins|tries)
  (it|that) (takes|took|will take|lasts|costs) [about] # (minutes|hours|days|weeks|gold|silver)
  (let me|I'll|I need to|can you|better) check ({stuff}|my notes|my phone|the oven|the time|on that|for traps|the map)
  (check|checking|checked) (this out|it out|the {thing}|your pockets|in later)
  (save|saving|saved) (me|us|him|the {place}|it for later|my {thing}|your breath|the day|some for me)
  (I|he|she|you|we) (rolled|got|have|had|needed) [a|an] [natural] # [again|on that|total|to hit|earlier]
  (that's|it's|that is|that was|so) [a|only|about] # [total|plus #|altogether|feet|to hit|for me|more]
  # (plus|minus|and|times|or) # [is #]
  (natural|nat) # [baby|again|!]
  (nice|good|bad|terrible|great|lucky|what a) (roll|save|hit|shot|check|move|idea|one|call|try)
  (my|these|your) dice (are|hate|keep|love) (cursed|me|rolling low|so {feeling}|on the floor)
  (where's|I lost|can I borrow|pass me|I dropped|who has|I need a new) [my|the|a|your] ({dice}|dice|pencil|sheet|book)
  (the {thing}|it|he|she) (rolls|rolled|is rolling) (down|across|away|over|off|to a stop) [the {place}]
  (let's|time to|ready to|that's how we|on a) roll
  (my|his|her|your|{name}'s) {any_term} (is|was) (terrible|awful|amazing|so bad|pretty good|useless|not great|the worst)
  I (love|hate|forgot about|never use|always forget|should have taken|was thinking about) [my|the|that] {any_term}
  (that|it|this) (is|was|'s) (so|really|very|pretty|not|too) ({any_term}|{feeling}|hard|easy|funny|cool|bad|close)
  (he|she|{name}|it) (has|had|needs|lacks|shows) (no|a lot of|some|such|great|real) {any_term}
  the {any_term} of the ({thing}|{place}|{creature}) (is|was|seems) {feeling}
  (with|for|by|of|in) (all|some|great|a bit of|my|his) {any_term}
  good (luck|grief|point|night|job|for you|to know) [with that|everyone|{name}]
  I (have|get|got|'ve got) (advantage|a bonus|plus #|resistance|a feat|a spell|an idea|a question) [on|for] [{any_term}]
  (was|is) that (a|my) ({any_term} (check|save|roll)|turn|action|hit|miss)?
  (you|he|she|I|they) (failed|passed|made|missed|botched|aced|fluffed) (the|that|my|your|his|her) [{any_term}] (check|save|roll|attack)
  (I|we|you) (don't|didn't|won't) (need|have|want) to (roll|check|rest|attack|save) [for that|yet|anything]
  (no|without a) (roll|check|save|damage) (needed|required|this time|at all)
  (the rest of|for the rest of) (the {place}|the day|you|us|them|it|the night)
  (that|it|this) (hits|hit|misses|missed|hurts|hurt|works|worked|fails|counts|helps) [me|him|a lot|home|hard]
  (the damage|the attack|the fight|the spell|that round|the battle) (was brutal|went badly|took ages)
  (the damage|the attack|the worst) (is done|is over)
  I'm (dead|dying|exhausted|starving|scared|confused|drunk|blind without my glasses|so {feeling}) [tired|here|today|serious]
  (my phone|the battery|the {thing}|the party|this town|the wifi) is (dead|dying|cursed|down|broken|up)
  (we're|you're|I'm|they're|he's|she's) (going|here|back|done|next to {stuff}|up there|all set|fine|not sure|late|sorry)
  (wait|hold on|hang on|stop|no|sorry|actually), (I {deed} {stuff}|what|let me think|a second|that's not fair|I know him)
  (sorry|oops), (I'm late|go ahead|my fault|I was muted|I wasn't listening|wrong {thing})
  (same|me too|same here|not again|here we go again|never again|try again later|see you again|thanks again)
  (I mean|I meant|that was|it was|that's|it's) (it|well|fun|amazing|the {thing}|a joke|a {creature}|what I said|the plan|me)
  (add|put|set|drop|remove|clear|raise|lower|change) (the|some|a|my|your) ({thing}|{snack}|table|voice|hood|subject) [down|there|away]
  (call|calling|called) (me|it|him|them) (later|a night|back|a day|crazy|over)
  (go|come|get|step|stand|move) (back|on|up|down|away|in|closer|ahead) [to the {place}|there|now]
  (help|help me|somebody help|please help) (him|her|us|with {stuff}|{name}|up)
  (next|last|this) (week|time|session|weekend|month) (we|I|you) (should|will|can't|did|could) ({deed}|play|make it|start early)
  (welcome|hello|hi|bye|goodnight) (back|everyone|everybody|guys|all) [to the game]
  (haha|lol|wow|ugh|yikes|whoa|damn|oh dear|nice|awesome|perfect|interesting|exactly that|of course not|fair enough)
  (if|when|once|unless) (you|we|I|he|she) {deed} [{stuff}], (I'll|we'll|you can|it will|they might) {deed}
  {someone} (attacked|hit|killed|saved|healed|robbed|fought) (us|me|the {place}|a {creature}|them) (last time|years ago|once|before|yesterday)
  (please|just) (don't|do not) ({deed}|die|do that|touch {stuff}|hurt him|tell {name})
  (everyone|everybody|you all|the party) (is|looks|gets|goes|sits|heads|stays) ({feeling}|down|inside|to the {place}|quiet|ready)
  (thank|thanks) (you|god|goodness) for ({stuff}|coming|the {snack}|that|nothing)
  a {feeling}, {feeling} {thing} (with|of|made of|covered in) ({thing}s|stone|gold|moss|blood|light)
  (about|maybe|around|at least) # (feet|yards|miles|people|{creature}s|years) (away|tall|up|ago|from you|across)
