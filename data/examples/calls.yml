# How a DM calls for a roll, whatever the game. {tested} is anything that the game's `check` can be made on.
parts:
  call: |
    give me; gimme; roll; roll me; roll for; let's get; let's have; let's see; I need; I want; I'm gonna need
    I'm going to want; I'll need; I'll take; can I get; go ahead and roll; how about; time for; we'll need; that calls for
    why don't you make; why don't you roll; you'll have to make; make your; that'll be; that's going to be; throw me; hit me with; try; show me
examples:
  check: |
    {call} [a|some|your] {tested} [check|roll|test] [quick|real quick|here|please|from you|for that|for this]
    {call} [a] {tested} [check|roll] (from|for) ({name}|{group})
    {name}, {call} [a|your] {tested} [check|roll]
    (let's have|have|I need|I want|can I get|let's see|I'd like) ({name}|{group}) [to] (roll|test|try) [their] {tested}
    {name} {tested} (plus|minus) #
    {name}, {tested}
    {tested} [please]
    {name}, (let's see|show me|give me) some {tested}
    (that's|that is|it's|this is) (going to be|gonna be) a {tested} (check|roll) [, my friend|for sure|I think]
    {scenery}, so {tested}
    {call} a {tested} (check|roll) (off|out of) (you|{name})
    {call} a [plain|straight|quick] check [for me] [{name}]
  initiative: |
    {call} [some] initiative [from everyone|then|everybody|please]
  damage: |
    {who} [,] # (dmg|damage)
    # (dmg|damage) (to|on|for) {who}
