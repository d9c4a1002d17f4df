# The DM's notebook: timers, counters, random tables, foes to reuse and notes.
parts:
  a_while: "# minutes; # minutes; an hour; # hours; half an hour; a minute; another # minutes"
  lasting: "# rounds; # rounds; # rounds; a round; # more rounds; {dice} rounds; {a_while}; {a_while}; a day"
  money: "# gold; # gold; # silver; # gold pieces; # gp; # copper; # silver pieces; # gold coins; # doubloons; # ducats"
  missiles: "# arrows; # arrows; # bolts; # bullets; # florins; # darts"
  stock: "{money}; {money}; {money}; {missiles}; {missiles}; # gems"
  stuff_counted: arrows; arrows; gold; gold; silver; bolts; gems; doubloons; ducats
  flame: torch; torch; lantern; candle; fuse; lamp; campfire; oil
  effect: spell; potion; ward; fog; charm; ritual; light spell; shield spell; blessing; storm; disguise; {thing}
  event: |
    the {thing} (falls|collapses|explodes|opens|closes|gives way); the {creature}s (arrive|come back|wake up)
    reinforcements arrive; the {place} floods
  fact: |
    the {creature} is called {newcomer}; {name} owes {newcomer} {money}; the key is under the {thing}; {event} at dawn
    {newcomer} lives in the {place}; the {thing} is {feeling}
  table_name: mishap; crash; fear; encounter; treasure; weather; rumour; loot; wild magic; fumble; {place}; {thing}; {any_term}; {place} encounter
examples:
  next_round: |
    next round
    (new|next) round [please|everyone]
    (on to|start|go to|time for|begin) the next round
    (end of|end|top of) the round
    (the|that|this) round (is over|is done|ends)
  time_passes: |
    {a_while} (pass|passes|go by|goes by|later)
    {a_while} (pass|passes|have passed|has gone by|elapse)
    (skip|advance|move the clock forward) [ahead|by] {a_while}
    (they|the party|you) (wait|travel) [for] {a_while}
    let {a_while} pass
  condition: |
    {who} (is|gets|becomes|is now) <condition> for {lasting}
    {who} is <condition> for [the next] {lasting}
    {group} (are|is) <condition> for {lasting}
    (mark|make) {name} [as] (<condition>|{feeling}) for {lasting}
  timer: |
    (the|{whose}|a) {flame} (burns|will burn|is good|stays lit) for {lasting}
    the {flame} burns for {a_while}
    (the|{whose}) ({effect}|{flame}) (lasts|will last|lasts for|only lasts) {lasting}
    the ({thing}|{creature}|{place}|{effect}) lasts [for] (# rounds|{lasting})
    (it|that|the effect|{newcomer}'s {effect}) lasts [for] # rounds
    the {effect} (holds|is active|goes on|works) for {lasting}
    (set|start|give me) a (timer|countdown) for {lasting} [for the {effect}|on the {flame}]
    (set|start) a # (minute|round|hour) timer [for the {effect}]
    ({flame}|{effect}) timer [,|for] {lasting}
    {event} in (# rounds|{dice} rounds|# more rounds)
    in # rounds [,] {event}
    the ({flame}|{effect}) (runs out|ends|expires|burns out|wears off) in {lasting}
  reminder: |
    remind me in {lasting} (that|about) {event}
    remind me (that {event}|to {deed} the {thing}) in {lasting}
    in # rounds remind me that {event}
  whats_running: |
    what's [still] (running|ticking|counting down) [right now|at the moment]?
    what's running?
    what (is|else is) [still] running [now]?
    (what|which|any) (timers|reminders) [are running|are there|do I have|are set]?
    (show|list|read) [me] [the|my|all] (timers|reminders)
    timers
    is anything [still] running?
    how (long|much time|many rounds) (is left|are left|left|remains) (on|for) the ({flame}|{effect})?
    how (much longer|many more rounds) (is {name} <condition>|does the {flame} burn|will the {flame} last)?
    how long (until|before) the {flame} (burns out|goes out)?
    (show me the|list the|any) (active|ongoing) effects
  cancel_timer: |
    (cancel|stop|clear|delete|remove|forget|drop|kill) (the|that|my) [{flame}|{effect}] (timer|reminder|countdown)
    (cancel|stop|clear|remove) the (timer|reminder) (for|on|about) (the {flame}|the {thing}|{name})
    (cancel|stop|clear) all [the|my] (timers|reminders)
    (the|{whose}) (torch|lantern|candle) (goes out|is put out)
  counter: |
    {who} (has|has got|now has|carries|starts with|is down to|only has) {stock} [left|now]
    {who} has {stock} and {stock}
    {name} has {money}
    {name} has # (gold|silver|copper)
    {name} has {missiles}
    {who} has # (rations|lockpicks|charges|sling stones|iron spikes) [left]
    {who} (is out of|has no|runs out of) {stuff_counted}
    set {whose} {stuff_counted} to #
    {whose} (gold|silver) is [now] #
    {who} (finds|gets|gains|earns|receives|picks up|loots|wins|collects|recovers|found) {stock} [in the {thing}|from the {creature}]
    {who} (finds|gets|is paid|is given) ({money}|{dice} gold|# more arrows)
    {who} finds a (purse|bag|pouch|{thing}) (with|of|holding) {money}
    {group} (find|get|gets|finds|receive|earn) {money} [each]
    {who} buys {missiles} [for {money}]
    {who} sells # gems for {money}
    (give|award|pay) ({name}|{group}) {stock} [each]
    add {stock} (to|for) {name}
    add {money} to {whose} (purse|sheet|total)
    {who} (uses|uses up|loses|spends|expends|wastes|used) (an arrow|a bolt|another arrow|{missiles}|a bullet)
    (he|she|{name}|I) (uses|use) (an arrow|a bolt|one of his arrows|one of her bolts)
    {who} (uses|uses up|eats) (a ration|# rations|a charge)
    {who} (uses|drinks|uses up) (a potion|a healing potion)
    {who} has # (healing potions|potions|magic arrows) [left]
    {who} (spends|pays|loses|drops|spent|paid) {money} [on a {thing}|for the {thing}|at the {place}]
    I (spend|pay|give {name}) {money}
    {who} (pays|tips|gives) the {creature} {money}
    (mark off|cross off|deduct|subtract|remove|take away) ({stock}|an arrow) [from {name}|for {name}]
    (take|deduct) {stock} (from|off) {name}
    (it|that|the {thing}) costs {name} {money}
    {who} (gives|hands|passes|lends|pays|tosses) ({name}|him|her) ({stock}|an arrow|all his gold)
    {who} (gives|hands|passes|lends|pays) ({stock}|all her arrows) to {name}
    the {creature} (gives|pays|hands) {name} {money}
    {who} (takes|gets) {money} from {name}
    (split|divide|share|share out|divvy up|distribute) [the] {stock} [evenly|equally] (among|between|amongst|across) {group}
    (split|divide up|share) {money} [evenly|equally]
    ({group}|we) (split|share|divide) {money} [between them]
    {name} (splits|shares) {money} with ({name}|the party)
  read_counter: |
    how many {stuff_counted} (has {who} got|does {who} have|do I have|is {who} carrying|have I got) [left]?
    how much (gold|silver|money|ammo) (has {who} got|does {who} have|do I have|do we have|does the party have) [left|in total]?
    how many ({stuff_counted}|rations|potions|torches) (are left|left|does {name} have left) ?
    (what's|show me|tell me|check) {whose} (gold|silver|arrows|ammo|money) [count|total|at]
    (does|has) {who} (have|got) any {stuff_counted} [left]?
    who has (gold|arrows|any silver|any money)?
  roll_table: |
    roll on (the|my) {table_name} (table|chart)
    roll [once|twice|# times|again] on the {table_name} table [for {name}]
    (give me|make|I need|let's have) a roll on the {table_name} table
    roll on the {table_name} table [,] (plus|minus|with plus|at minus) #
    roll {dice} on the {table_name} table
    {who} (rolls|has to roll|must roll) on the {table_name} table
    (roll|use|consult) the {table_name} (table|chart)
    (give me|pick|draw) (something|a result|one) from the {table_name} table
    {table_name} table [please|roll]
    (what's|look up|read me|I rolled a|he got) [entry|number] # on the {table_name} table
    what's # on the {table_name} table?
    what is [a|entry] # (on|in) (the|my) {table_name} table?
    roll on the table (of|for) {table_name}
  list_tables: |
    (what|which) [random] tables (do I have|are there|do you have|have I imported|are loaded|can I roll on)?
    (list|show|show me) (my|the|all) [random] tables
  delete_table: |
    (delete|remove|forget|drop|get rid of) (the|my) {table_name} table
  remember_foe: |
    (remember|save|store|keep) ({foe}|{name}|the {foe}) as (a|an) ({creature}|{foe}) [for later]
    (remember|save) {foe} as [the] {creature}
    (remember|save|keep) ({foe}|the {foe}|it) (for later|for next time)
    save {foe}'s stats as a {creature} [template]
  list_foes: |
    (list|show|show me|what are) [my|the] (saved|remembered) (foes|monsters|enemies)
    (what|which) (foes|monsters) (do you remember|have I saved)?
    (show|open|what's in) (my|the) bestiary
  flee: |
    (the {foe}|{foe}|it|he) (flees|runs away|runs off|turns tail|gets away|has fled|scarpers)
    (the {foe}|{foe}) flees [into the {place}|in terror|the fight|for its life]
    (the foes|the enemies|{foe} and {foe}|they) [all] (flee|run away|run off|turn tail)
    ({foe}|the {foe}) (leaves|is out of|escapes) the (fight|battle)
    the {foe} (panics|screams|turns) and (flees|runs away)
  note: |
    (note that|note:|make a note that|write down that|note to self,|jot down) {fact}
    (I must|remember to|better|be sure to) (note|write down|make a note) that {fact}
  read_notes: |
    what do I know about (the {creature}|{newcomer}|the {place})?
    (my notes|notes) [on|about] (the {creature}|{newcomer}|the {place})
    (read|show) [me] my notes
    my notes
  delete_note: |
    (delete|forget|remove) (the last note|the note about the {creature}|that note)
  where_were_we: |
    [so|okay,] where were we [again|last time]?
    where did we (leave off|stop|get to|leave things) [last time|last week]?
    [give me a|quick|can I get a] recap [please]
    (catch me up|catch us up|bring us up to speed|the story so far)
    remind me where we (left off|were)
    what happened last (time|session)?
chatter: |
  (that|it|a {thing}|the room) (costs|is worth|is only|would be|goes for) {money} [a night|each|these days]
  (I wish I had|if only we had|do you think we'll find|he wants|they're asking|the reward is|I'd pay) {money}
  (there is|there's|you see|the {thing} holds) (gold|{money}|a pile of silver|an arrow) (in|on|under|inside) the {thing}
  (arrows|an arrow|bolts) (fly|flies|whistles|thuds) (past|overhead|into the {thing})
  {name} has (a heart of gold|a silver tongue|a point|an idea|a plan|# brothers|a bad feeling|no idea|no time)
  how much (gold|money) (is that|is it worth|does it cost|is in the {thing}|do they want)?
  (I|we) (have|need|only have|'ve got) {a_while} (left|before I go|to finish|until dinner)
  (dinner|the {snack}|my ride|he) (arrives|is ready|gets here|will be here) in {a_while}
  (the film|the drive|that fight|the meeting|my shift) (lasted|took|went on for) # (hours|minutes)
  (wait|hang on|give me|just) a (minute|second)
  ({name}|he|she) (notes|noted|notices) (that|how) the {thing} is {feeling}
  you (note|notice) that (the {thing} is {feeling}|{fact})
  (there's|you find|he hands you|she leaves) a note (on|in|under) the {thing}
  (put|leave|set|throw) (it|that|the {thing}|your dice) on the table
  (he|she|{name}|the {thing}) (sits at|jumps on|hides under|rolls under|rolls off|flips) the table
  (should we|let's|I want to|we have to|don't let him|I'm going to|we can't) (flee|run away|get away)
  ({foe}|the {foe}|he) (looks ready|wants|is about|threatens) to (flee|run away)
  (time flies|time passes so quickly|what a waste of time|it's getting late|long time no see)
  I'll (get|buy) (the next|another) round [of drinks]
  (let's|we should|never) split (up|the party|the bill|the {snack})
