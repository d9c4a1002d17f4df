parts:
  x_try: (tries|wants|attempts|is going|is trying|would like) to
  x_wall: wall; cliff; tower; rope; tree; shaft; rock face; mast; {thing}
  x_gap: gap; chasm; crevasse; pit; stream; ravine; lava; rooftops; {thing}
  x_feet: "# (foot|feet|ft)"
  x_door: door; door; door; gate; hatch
  x_team: "{name} and {name}; the party; {name}, {name} and {name}; the foes; {foe} and {foe}; the orcs; us"
  x_secret: secret door; trap; lever; compartment; key; pit; {thing}
examples:
  climb: |
    {who} (climbs|scales|clambers up|climbs down|shins up) the [{x_feet}] {x_wall} [{option}]
    {who} {x_try} (climb|scale) the [{x_feet}] {x_wall} [{option}]
    {who} climbs [up|down|it|it too|again|after them] [{option}]
    {who} starts climbing [the {x_wall}], it's <feet> [and <difficulty>]
    [<difficulty>] (climb|climbing) (check|roll) for {who} [, <feet>]
    {who}, (give me|make|roll) a [<difficulty>] climb [check|roll]
    roll {who}'s climb [up the {x_wall}]
    {group} (climb|climbs|scale) the [{x_feet}] {x_wall}
    {who} makes a [<difficulty>] {x_feet} climb
    it's a {x_feet} climb, {who} goes first
    {who} climbs <feet> up the {x_wall}
    have {who} climb the {x_wall}
    what are {whose} (odds|chances) (of climbing|on climbing|to climb) the {x_wall}?
  jump: |
    {who} (jumps|leaps|vaults) [over|across] the [{x_feet}] {x_gap} [{option}]
    {who} {x_try} (jump|leap) [over|across] the {x_gap} [{option}]
    {who} (jumps|leaps) [it|across|over|for it] [using <ability>]
    {who} takes a (running|flying) (jump|leap) (at|across) the {x_gap}
    [<difficulty>] jump (check|roll) for {who}
    {who}, (make|give me|roll) (a|the) [<difficulty>] jump [check]
    {group} (jump|leap|jumps) [across] the {x_gap}
    {who} leaps from the {thing} to the {thing}, it's <difficulty>
    {who} jumps the {x_gap} (with|on) <ability>
    roll for {who} to jump the {x_gap}
    {who} makes the (jump|leap)
    {who} (jumps|leaps) (after him|after her|next|too|as well) [, <difficulty>]
    what are {whose} (odds|chances) (of jumping|on the jump|to jump) [the {x_gap}]?
  slip: |
    {who} <slip> {foe} [{option}]
    {who} {x_try} (slip|squeeze|duck|dart) (past|by|thru) [the] {name} [{option}]
    {who} {x_try} get (past|by) {foe}
    {who} (slips|squeezes|darts) (past|thru|through) [the {creature}|the crowd|a bystander|an enemy]
    {who} slips thru past {foe}
    slip (thru|through) [check] for {who} [past {foe}]
    {who} (makes|attempts|tries) a slip thru [on {foe}]
    {who} (ducks under|tumbles past|slides between) {foe}'s legs
    {who} slips past {foe} to get behind it
  haul: |
    {who} (pulls|hauls|hoists|drags) (himself|herself) (up|out|back up) [{option}]
    {who} pulls up [onto the {thing}]
    {who} {x_try} (pull|haul) (himself|herself|{name}) (up|out of the pit|to safety)
    {who} (pulls|hauls|drags) {name} (up|out of the pit|back up|over the edge)
    {name} and {name} (pull|haul) {name} (up|out)
    {who} helps {name} climb (up|out)
    {who} helps ({name}|her|him) up
    {who} helps (pull|haul) {name} up
  force_door: |
    {who} <force> [, <break_at>] [{option}]
    {who} {x_try} (force|break down|kick in|bash open) the {x_door} [, [it's] <break_at>]
    {name} and {name} (force|break down|bash in|shoulder) the {x_door} [together] [, <break_at>]
    {group} (use|swing|grab) (a|the) battering ram [on the {x_door}] [, <break_at>]
    {group} ram the {x_door}, <break_at>
    the {x_door} (is|has) <break_at>, {who} forces it open
    {who} (kicks|smashes) the {x_door} (down|in) [, <break_at>]
    {who} (charges|slams into|shoves|hits) the {x_door}, <break_at>
    {name} and {name} (combine forces|team up|heave together) (on|against) the {x_door}, <break_at>
    {who} forces the {x_door}, <ability> check, <break_at>
    {who} breaks down the {x_door} against #
    {who} puts (his|her) shoulder to the {x_door} [, <break_at>] [{option}]
    {name} and {name} [both] try to (break|kick|bash) it down [, it's <break_at>]
  pick_lock: |
    {who} <unlock> [, [it's] <locked_at>] [{option}]
    {who} {x_try} pick the lock [on the {thing}] [, <locked_at>]
    {who} picks the lock {training} [, it's <locked_at>]
    the {x_door} is <locked_at>, {who} (picks it open|has a go at it|picks the lock)
    {who} gets (his|her) picks out, <locked_at>
    {who} picks the lock (against|versus) #
    the lock [on the chest] is [a] #, {who} (tries picking it|has a go at picking it|picks it)
    lock picking (roll|check) for {who}, <locked_at>
    {who} picks the lock, dexterity check, <locked_at>
  listen: |
    {who} listens (at|through|to) the {x_door} [, [it's] <hear_at>] [{option}]
    {who} {x_try} listen at the {x_door} [, <hear_at>]
    {who} (puts|presses) (his|her) ear to the {x_door} [, <hear_at>]
    {group} listen at the {x_door} [, <hear_at>]
    listen (check|roll) for {who} [, <hear_at>|against #]
    {who} eavesdrops [at the {x_door}], <hear_at>
    the {x_door} is <hear_at>, {who} listens
  usual_door: |
    [the] <doors> [are] <break_at>, <locked_at> [, <hear_at>]
    [the] doors (here|in this dungeon|down here) are (<break_at>|<locked_at>|<hear_at>|<secret_at>)
    (set|make) the (usual|default|standard) door [to] <secret_at>, <break_at>, <locked_at> and <hear_at>
    (every|each) door (is|has) <break_at> and <locked_at>
  search: |
    {group} (search|searches) [the {place}] [, the {x_secret} is <secret_at>]
    {group} searches the {place}, there's a {x_secret} <secret_at>
    {who} searches [the {place}|the {thing}|for traps|for secret doors] [, <secret_at>] [{option}]
    {who} (looks|checks) for (traps|secret doors|hidden doors) [, <secret_at>|, against #]
    {who} {x_try} (search|comb|scour) the {place}
    search (check|roll) for {group} [, <secret_at>]
    there's a {x_secret} <secret_at>, {group} search
    the {x_secret} is <secret_at>, does {who} find it?
    {group} search the {place}, wisdom checks, it's <secret_at>
    {foe} (looks|searches|hunts) for {name}
    (does|see if) {foe} (spot|notice|find) ({name}|them|the party|him|her)
    {who} (checks|examines|inspects) the {thing} for (traps|secret doors) [, <secret_at>]
    [let's] see if ({who}|anyone|anybody) (finds|spots) the (trap|door), it's <secret_at>
    {who} looks around for anything hidden
  hide: |
    {who} hides [behind the {thing}|in the {place}|in the shadows] [{option}]
    {group} (hide|hides) [behind the {thing}|from the {creature}]
    {who} {x_try} hide [in the {place}]
    [<difficulty>] hide (check|roll) for {who}
    {who}, (roll to|try to) hide
    {group} find a place to hide
    {who} goes into hiding
  ambush: |
    {x_team} (ambush|ambushes|try to ambush) {x_team} [, do they get surprise?]
    {who} (ambushes|sneaks up on|tries to ambush|tries to surprise) {foe}
    {x_team} (lie in wait for|spring an ambush on|get the drop on) {x_team}
    (roll|check) for surprise, {x_team} (against|are ambushing) {x_team}
    {x_team} (are|is) ambushed by {x_team}
    {x_team} (set|lay|spring) an ambush [for {x_team}]
    {x_team} (jump|jumps|attack) {foe} from ambush
    ambush, {x_team} against {x_team}
    {x_team} ambush {x_team} in the {place}, is it a surprise?
  trap: |
    {group} (walks|walk|blunders|stumbles|wanders|steps) (into|onto|on|over) (a|the|another) [dart|spear|hidden] trap [they missed|they didn't find]
    {who} (triggers|sets off|springs|steps on) (a|the) (trap|tripwire|pressure plate)
    {group} (walks|walk|steps) (into|onto|over) a [{x_feet}] <pit>
    there's a (trap|pit trap) here [that nobody found|, roll for it]
    (it's a|spring the|roll for the) trap
    a [{x_feet}] pit opens (under|beneath) {group}
    who (does the trap get|sets off the trap)?
    trap (saves|roll) for {group}
    {group} missed the trap
  crawl: |
    {group} (crawl|crawls|move|moves|travels|explores) at (slow|medium|fast|normal|full) (speed|pace)
    {group} (do|does|make|makes|starts) a (slow|medium|fast) crawl [down the {place}]
    {group} (crawl|crawls|move|proceed) (slowly|quickly|carefully|quietly) [down the hall]
    (roll|start|next|another) [a] [slow|medium|fast] crawl [for {group}]
    <pace> [for {group}]
    how many squares do (we|they) (move|get|cover) at (slow|medium|fast) speed?
    {name} and {name} split off [and crawl] at (slow|medium|fast) speed
    (you|they|we) (head|go|creep|carry on) (down|along|into|up) the (stairs|corridor|{place}) at (a slow crawl|a fast crawl|slow speed|medium speed)
    we (crawl|keep crawling) [on]
  direction: |
    (which way|what direction|which direction) (does|is) (it|the encounter|the {creature}) (come|coming) from [in a <layout>]?
    roll [for] [the] [encounter] direction [, they're in a <layout>|, at a <layout>]
    roll for (which|what) (way|direction) (it|they) (come|comes) from
    where (do the monsters|does it|do they|does the encounter) come from?
    encounter direction [and distance] [, <layout>]
    random encounter, which way?
    roll direction and distance
  distance: |
    roll [for] [the] encounter distance [, they come <coming_from>]
    how far (away|off) (is it|are they|is the encounter) [, by <light_source>]?
    encounter distance [, <lit_area>|, they have a <light_source>|, <light>]
    roll the distance, the {place} is lit and it comes <coming_from>
    how close are they when we see them?
    how many squares away does it appear [with a <light_source>]?
  threshold_table: |
    roll {dice} on (the|this|my) <threshold>[:] # {creature}, # {creature}, # (nothing|{creature})
    threshold table: # {creature}, # {creature}, # {creature}, roll {dice} [twice]
    {dice} against the thresholds # {creature} and # {creature}
  compete: |
    {name} and {name} (have|hold|enter) a <ability> competition [{option}]
    <ability> competition (between|for) {name} and {name}
    {name}, {name} and {name} (race|compete) [to the {thing}] [, it's a <ability> competition|, <ability>]
    {who} (races|arm wrestles|competes with|competes against) {name} [on <ability>]
    {group} (compete|has a competition|race) [on <ability>|, highest <ability> wins]
    [a] <event> (between|for) {name} and {name}
    {name} challenges {name} to a <event>
    {name} and {name} (arm wrestle|have a <event>)
    <ability> competition, {name} (against|versus) {name}
    who wins, {name} or {name}? <ability> competition
  rush: |
    {who} (bull rushes|rushes|shoves|pushes|barges) {foe} [back|toward the {thing}|away] [{option}]
    {who} {x_try} (shove|push|rush|bull rush) {foe} [back|off the {thing}]
    {foe} (shoves|pushes|rushes) {name} [back]
    {who} makes a rush (at|against) {foe}
    bull rush, {name} against {foe}
  teams: |
    <team_game>[,|:] {x_team} (against|versus) {x_team} [, everyone rolls <ability>]
    {x_team} (form|start|have|play) a <team_game> (against|with) {x_team}
    it's a <team_game>, {x_team} (against|versus) {x_team}
    {x_team} (against|versus) {x_team} in a <team_game>
    team <ability> competition, {x_team} against {x_team}
    {x_team} and {x_team} have a <team_game>
    {x_team} scrum against {x_team} [, {name} tries harder]
    <team_game> on <ability>, {x_team} versus {x_team}
  check: |
    {who} <ability> (vs|versus|against) [break] #
    {who} (climbs|jumps|leaps over|searches|hides behind|listens at|heaves at|pushes) the {thing}, [<difficulty>] <ability> check
    {who}, <ability> (check|save) to (climb|jump|search|force|hide behind|avoid) the (trap|door|{thing})
    the (trap|pit) (goes off|opens), {who} (make|give me) a <ability> save
chatter: |
  you (stand there|are all|keep) looking around; (we|they) are just looking around the {place}
  {who} jumps (to {his} feet|for joy|up and down|at the chance|to the wrong conclusion|in surprise|back in alarm|into the conversation|on the bed)
  {who} hides (a smile|{his} face|{his} disappointment|the {thing}); {who} listens (politely|to the story|to the {stranger}|in silence)
  {who} climbs (into the saddle|into the cart|the stairs|onto a stool); {who} (rushes|races) (off|in|ahead|to the {place}); {who} searches for words
  the {creature} (leaps|jumps) (at you|out of the shadows|to its feet|in fright)
  (you|they) (climb|crawl) into bed; my character is afraid of climbing; prices keep climbing; let's jump ahead to the morning
  there's a (door|locked door|trap|pit) (on the left|at the end of the hall|somewhere, I bet)
  I think it's (a trap|an ambush); it could be (a trap|an ambush); watch out for traps; that smells like a trap
  listen [to me|, guys|up]; are you even listening; I'm searching for my pencil; where did you hide the snacks
  don't rush me; we're in no rush; what race is your character; the traffic was a slow crawl; let's do a pub crawl
  the (corridor|tunnel|passage) (bends left|goes on|is dark|ends at a junction); which way do you want to go?
  the doors are (made of oak|all shut|huge); you light a (torch|candle); she has nothing to hide
