parts:
  tested: <skill>; <skill>; <attribute>
  edge: |
    with a boon
    with a bane
    with # (boons|banes)
    with a boon and # banes
    , # boons and a bane
    , (take|you get|you have|he has|she gets|give it) a (boon|bane)
    (at|with) <bane>
    , <boon>
    and take a (boon|bane) for the {thing}
  six: exhausted; sickly; dazed; angry; scared; disheartened
  his: his; her; their
  a_rest: <span=round> rest; round rest; stretch rest; stretch rest; shift rest; short rest; long rest; rest
  tending: |
    while {name} <tends> [to] (her|him|them|{name})
    , {name} tends [to] (her|him|{name})
    with {name} tending [to] [her|him|{name}]
    , (tended|treated|cared for|patched up) by {name}
    and {name} (looks after|bandages|treats) (her|him|{name})
examples:
  check: |
    {who} rolls [for|against] {tested} [{edge}]
    {who}, roll [for] {tested} [{edge}]
    {who} makes (a|an) {tested} (roll|check|test) [{edge}]
    {who}, (make|give me|I need|let's have) (a|an) {tested} (roll|check) [{edge}]
    (roll|check|test) {tested} [for {who}] [{edge}]
    roll {who}'s {tested} [{edge}]
    {tested} (roll|check) [for {who}] [{edge}]
    {tested} for {who} [{edge}]
    {who}, {tested} [{edge}]
    {tested} {edge}
    {who} {tested}
    {group} (roll|rolls|make) {tested} [{edge}]
    (I need|give me|can I get) {tested} [rolls] from ({group}|{who})
    (have|let) {who} (roll|try|test) [{his}] {tested}
    {who} (tries|attempts|uses|tests) [{his}] {tested} [{edge}]
    {who} (has|needs) to (roll|pass|make) [a] {tested} [roll]
    {who} (tries|wants|attempts) to <skill_verb> [the {thing}] [{edge}]
    {who} tries to sneak past {foe} [{edge}]
    {who} rolls {tested} to <skill_verb> the {thing}
    {who} rolls {tested} to (push|break|lift|dodge|resist|avoid) the {thing}
    {who} pushes the {thing}, roll <attribute>
    {who} (rolled|got|rolls) [a] # (on|for) [{his}] {tested} [roll] [{edge}]
    {who} rolled # and # (on|for) {tested} {edge}
    {who} rolls {tested} [{edge}] and (gets|got|rolls) [a] #
    {tested} for {who}, (she|he) rolled a #
    that's (a|an) {tested} roll [{edge}]
    I (roll|try|want to roll) {tested} [{edge}]
    {who} makes a (roll|check) [{edge}]
    {who} rolls {edge}
    ({who} rolls|{who}, roll|roll) against [{his}|your] {tested} [{edge}]
    {who} (rolls|makes a) {tested} [roll] against the {thing}
    what (is|are) {who}'s (chance|chances|odds) (on|of|at|for|with) [a|an] {tested} [roll] [{edge}]
    what's {who}'s chance (to make|of passing|on) a {tested} roll
    how likely is {who} to (make|pass) (a|{his}) {tested} roll
    {who} (making|passing) (a|an) {tested} roll
    {who} (succeeds|passes) (at|on) {tested} [<if_pushed>]
    {who} on {tested} [{edge}] [<if_pushed>]
  contest: |
    {who} rolls {tested} (against|versus|vs) {foe}'s {tested}
    {who} rolls {tested} [{edge}] against {foe} [{edge}]
    {who} rolls {tested} with a (boon|bane) (against|versus) {foe}'s {tested}
    {who} makes a {tested} (roll|check) [{edge}] against {foe}'s {tested} [{edge}]
    {who}'s {tested} (against|versus|vs) {foe}'s {tested}
    roll {who}'s {tested} <versus> {foe}'s {tested} [{edge}]
    (opposed|contested) {tested} [roll], {who} (against|versus|and) {foe}
    opposed roll, {who}'s {tested} against {foe}'s {tested}
    {who} makes an opposed {tested} roll (against|with) {foe}
    {who} and {foe} (make|roll) [an] opposed {tested} [rolls]
    {who} (versus|vs) {foe}, {tested} [against {tested}]
    {tested} contest between {who} and {foe}
    {who} sneaks past {foe}, {tested} against {tested}
    {who}, roll {tested} opposed by {foe}'s {tested}
  push: |
    push [it|that|the roll]
    push (it|that|the roll) [,] {six}
    push, {six}
    {who} pushes [it|the roll|that|{his} roll]
    {who} pushes [it|the roll] and (takes|gets|becomes|is|marks) {six}
    {who} pushes [it], (taking|becoming) {six}
    {who} (wants|is going|would like|decides) to push [it|that] [, {six}]
    {who} (will|'ll) push [it] [with {six}]
    I (push|want to push|'ll push) [it|the roll] [and take {six}]
    (let's|go ahead and) push (it|that) [with {six}]
    {who} takes {six} (to|and) (push|reroll) [it]
    {who} (pushes|rerolls) (the|{his}) (attack|spell|dodge|parry|<skill> roll) [, {six}]
    push {who}'s [<skill>] roll [, {six}]
    push (it|that) again [, {six}]
    push for {who} [, {six}]
    {who} pushes, {six}, and (rolls|got|rolled) [a] #
    (reroll|push) (it|that), (he|she)'s {six} [now]
  death_roll: |
    <death_roll> [for {who}]
    {who} (makes|rolls|needs) (a|{his}|another) death (roll|save) [{edge}]
    {who}, (make|give me|roll) (a|your) death roll
    {who}, death (roll|save)
    {who} rolls (for|against) death
    {who}, roll to (survive|stay alive|not die)
    roll {who}'s death (roll|save)
    time for {who}'s death roll
    death rolls [for {group}]
    {who} rolled [a] # on {his} death roll
    death roll for {who}, (she|he) (rolled|got) [a] #
    {who} is dying, (make a|roll a) death roll
    what are the (odds|chances) [that] {who} <survives>
  rally: |
    {who} rallies {who} [{edge}]
    {who} rallies (her|him)
    {who} (tries|attempts|wants) to rally [{who}] [{edge}]
    {who} rallies (herself|himself)
    {who} tries to rally (herself|himself)
    {who} (rolls|uses) (persuasion|willpower) to rally [{who}]
    {who} (shouts|yells) at {who} to rally
    [roll to] rally {who}
    rally roll for {who}
    {who} is rallying {who}
    I rally {who}
    {who} rallies {who} and (rolls|got) [a] #
  advance: |
    roll [for] advancement [for {who}]
    roll [for] advancement for {group}
    advancement [rolls] [for {who}]
    {who} rolls [for] (advancement|{his} marks)
    {who}, roll your (advancement|marks)
    {group} roll (advancement|their marks)
    {who} (tries to|rolls to) (advance|improve) [{his}] (<skill>|skills)
    (time for|let's do) advancement [rolls]
    end of [the] session, roll advancement
    {who} makes {his} <advancement> rolls
    {who} rolled [a] # [and #] for advancement
    roll {who}'s advancement [for <skill>]
  rest: |
    {who} (takes|has|gets) (a|another) {a_rest}
    ({group}|we) (take|takes|have) a {a_rest}
    (let's|time to) (take|have) a {a_rest}
    {a_rest} [for {who}]
    {a_rest} for {group}
    {who} rests [for] (a|one) (round|stretch|shift)
    ({group}|we) (rest|sleep|camp) for (a stretch|a shift|the night|15 minutes|6 hours)
    ({group}|we) <rests>
    {who} (rests|sleeps|catches {his} breath)
    {who} takes a stretch rest {tending}
    ({group}|we) take a stretch rest {tending}
    {who} (tends to|tends|looks after|treats) {who} (during|for|over) (a|the|her|his) stretch [rest]
    {who} tends to {who} while (she|he|we|they) (rests|take a stretch rest)
    {who} takes a stretch rest (and|to) (clears|heal|recover from|shake off|lose|get rid of) {six}
    {who} takes a stretch rest, (healing|clearing|removing) {six}
    {who} takes a {a_rest} and (rolls|rolled|got) [a] # [and a #]
    I take a {a_rest}
  tend: |
    {who} (tends to|tends|bandages|patches up|looks after|treats) ({who}|her|him)
    {who} (tends to|treats|bandages) {who}'s wounds
    {who} gives {who} first aid
    {who} is (tended|treated|cared for) by {who}
    with {who} tending [to] (her|him|{who})
  time_passes: |
    (a|another|one) (stretch|shift|hour|day) (passes|goes by)
    # (stretches|shifts|hours|minutes|days) (pass|go by|later)
    (a|one) (stretch|shift|hour) later
    (new|next) (shift|day)
    (it's|start|begin) a new shift
    (the|this) shift (ends|is over)
    (skip|advance|move) (ahead|on|the clock) [by] # (stretches|shifts|hours|minutes)
    ({group}|we) (travel|walk|march|wait|hike|search) for (a shift|a stretch|# hours|# shifts)
    (that|it|the search) takes (a stretch|a shift|# hours|# minutes)
    ({group}|we) spend (a stretch|a shift|# hours) (searching|walking|on the road)
    half an hour passes
    mark off a (stretch|shift)
chatter: |
  that cat is the bane of my life
  the new table is a real boon
  a dragon is carved over the door
  the priest warns you about a demon
  don't push your luck with me
  push the {thing} over here
  {who} pushes the {thing} open
  {who} pushes through the crowd
  they pushed the meeting to Friday
  I have no willpower around crisps
  I'm exhausted, it was a long week
  my boss was so angry today
  I'm scared of what's behind that door
  the rest of the map is blank
  give it a rest
  the rest of you see nothing
  I didn't sleep at all
  you see a goblin camp below
  I work the late shift tomorrow
  that's a bit of a stretch
  I need to stretch my legs
  let's take a break and order food
  the pizza will be here in # minutes
  we only have an hour left
  what a day
  (my|her|his) shift (starts|finishes|ends) (soon|at #|early)
  give me (a minute|# minutes)
  back in # minutes
  that took (me|us) # hours to (paint|prepare|read)
  # days until the holidays
  I went swimming this morning
  {who} is really good at <skill>
  I should have put more into <skill>
  my <attribute> is terrible
  the myths say that the king never died
  thanks in advance
  I tend to forget that
  {who} looks at the {thing} and shrugs
  {who} asks the innkeeper about the {thing}
  my dice are against me tonight
  there was a rally in town
  check your phone
