parts:
  attacks: |
    attacks; attacks; swings at; strikes [at]; stabs [at]; slashes [at]; hacks at; goes for; lunges at; charges; lays into; bashes
    takes a swing at; has a go at; tries to hit; kicks; punches; bites; claws [at]; lashes out at; smashes; goes after
    retaliates against; cuts at; knifes; finishes off; hits back at; skewers
  arm: <weapon>; <weapon>; <arms>
  using: with {his} {arm}; with (the|a) {arm}; using {his} {arm}
  edge_of: |
    <behind>; <behind>; , who is [caught] <surprised>; by surprise; , (who|which) (has|is behind) (partial|full) cover; <cover>
    , [and] {who} risk rolls {his} (AC|DC); , who (risks|risk rolls) {his} AC; , who (gets|claims|has) {his} size bonus [to AC]
    with the size bonus; <two_hands>; for <damage_type> damage; with the (flat|butt|haft) of {his} {arm}, for <damage_type> [damage]
    , who (dodges|tries to dodge); {option}; {option}; {option}; , <middle>; again; , {he} rolled [a] # and [a] # to hit
  far: (at|from) <distance>; , <distance> (away|off); at <long_range>; , (but|and|with) <in_the_way>; <cover>
  spellname: <spell>; <spell>; <spell>; (sleep|web|magic missile|lightning bolt)
  calling: fighter; thief; ranger; cleric; elf; halfling; paladin; bard; <class>
  knack: stealth; tracking; swimming; riding; herbalism; cooking; lore; <skill>
  floor: <surface>; <surface>; to the (ground|floor)
examples:
  attack: |
    what are (my|his|her|{name}'s) (odds|chances) of (hitting|striking|landing a blow on) {foe}?
    what are (my|his|her|{name}'s) (odds|chances) to hit {foe}?
    {who} {attacks} {foe}
    {foe} {attacks} ({who}|you|him|her)
    {who} {attacks} {foe} {using}
    {who} {attacks} {foe} [{using}] {edge_of}
    {foe} {attacks} {who} {edge_of}
    {foe} attacks {who} {edge_of} {edge_of}
    {who} (swings|thrusts|jabs|aims) {his} {arm} (at|into) {foe} [{edge_of}]
    {who} (attacks|swings|strikes|shoots|attacks again|makes an attack) [{using}]
    {who}, (attack|roll to hit|roll to attack|make an attack on|take your swing at|roll your attack against) {foe}
    (roll|make) (an|your|{who}'s) attack [roll] [(on|against) {foe}]
    attack {foe} [{using}]
    [an] attack (from|by) {who} (on|against) {foe}
    {who}'s {arm} (against|at|on|versus) {foe}
    {who} is attacked by {foe} [{edge_of}]
    {group} [both|all] attack {who}
    I (attack|swing at|stab|shoot|hit) {foe} [with my {arm}]
    {who} (is going to|wants to|tries to|will|moves in to|turns to) (attack|hit|stab|shoot|kick) {foe}
    {who} (<effort>|runs up|draws {his} {arm}|steps in) and (attacks|swings at|stabs) {foe}
    {who} hits {foe} [{using}]
    {who} (cuts|gouges|belts|thumps|wallops|carves) {foe} [down|up] with {his} {arm}
    {who} (attacks|swings at|claws) {foe} (twice|# times)
    {who} makes # attacks (on|against) {foe}
    {who} (puts|sends) (a bolt|an arrow) (into|at) {foe} [{far}]
    {foe} goes after the (<class>|{thing})
    {who} (attacks|swings at|shoots|hits) (it|him|her|them) again
    {who} {attacks} {foe}, [so] (roll to hit|roll it|roll your attack|give me the roll)
    {who} (shoots|shoots at|fires at|takes a shot at|snipes|looses an arrow at) {foe} [{using}] [{far}]
    {who} (fires|shoots|looses) {his} {arm} at {foe} [{far}]
    {who} shoots {foe} (in the back|<behind>) {using}
    {who} (throws|hurls|flings) ({his}|a) {arm} at {foe} [{far}]
    {who} (fires|shoots) (a|with a) <burst> at {foe}
    {who} shoots {foe} with a <burst>
    {who} (sprays|fires at|fires {his} {arm} at|fires a burst at) {group} [in a|with a|,] <spread>
    {foe} (tramples|rides down) {who} [with <legs>]
    {who} (gets|makes|launches|has) a (surprise|sneak|back) attack (on|against) {foe}
    {who} risk rolls {his} AC against {foe}'s attack
    {who} shoots {foe} <vantage>
    {who} (attacks|stabs) (the prone {foe}|{foe}, who is (prone|grappled|asleep))
    {who} {attacks} {foe}, {he} (rolled|got) [a] # and [a] # [to hit] [,] and <damage_roll>
    {who} attacks {foe} [{using}], (rolled|rolling) # and #, <damage_roll>
    {who} (puts|sends|fires|looses) (a bolt|an arrow) (into|at) {foe} (from|at) <distance>
    {who} (backstabs|sneak attacks) {foe}
    {who} attacks [{using}] against (AC|an AC of) #
    {who} (hitting|to hit|hits) {foe} [{edge_of}]
  claim_size: |
    [but|wait,|and] (with|add|count|don't forget|remember|what about) (the|{his}) size bonus
    {who} (claims|gets|wants|remembers|has) (the|{his}) size bonus [to AC] [on that]
    size bonus [for {who}]
  correct: |
    (that|it) was (<behind>|a surprise attack|with {his} <weapon>|at <distance>|<damage_type> damage|<damage_type>)
    (sorry|wait|oh|actually) [,] {he} (was trying harder|had <cover>|was <surprised>|gets {his} class bonus)
    I forgot ({his} <class> bonus|the cover|{he} was trying harder|it was <behind>)
  cast: |
    {who} casts {spellname} [(at|on) {foe}] [{option}]
    {who} casts <spell> (at|on) ({foe}|{group}) [{far}]
    {who} (throws|hurls|fires|shoots|launches|sends|lobs|unleashes|uses|tries) [a|another|{his}] <spell> (at|on) {foe}
    {who} (hits|blasts|zaps|attacks|targets) {foe} with [a|{his}] <spell>
    {who}, (cast|roll|roll to cast) [your] <spell> [at {foe}]
    {who} (zaps|blasts) {foe}
    cast {spellname} (at|on) {foe}
    <spell> (at|on) {foe} [from {who}]
    {who} (casts|tries) a spell [at {foe}]
    {who} (is going to|tries to|wants to|begins to) cast {spellname} [on {foe}]
    I cast {spellname} [(at|on) {foe}]
    {who} <effort> and casts <spell> at {foe}
  relearn: |
    {who} (studies|reads|pores over) {his} spellbook [for # hours] [(and gets|to get) <spell> back]
    {who} (relearns|memorizes|studies|rememorizes) <spell> [again]
    {who} (prays|meditates|studies) [for # hours|for an hour] (to recover|and regains|to get back) (<spell>|{his} spells)
    {who} spends # hours (studying|relearning|memorizing) [<spell>]
    {who} (recovers|regains) {his} spells
    {who} (recovers|regains|gets back|remembers) <spell>
    {who} gets <spell> back
    {who} studies to get a spell back
  forget_spell: |
    {who} (forgets|has forgotten|loses) <spell>
    mark <spell> [as] forgotten [for {who}]
  dodge: |
    {who} (dodges|tries to dodge|sidesteps|ducks) [a hit of|a blow of|the] # <damage_type> [damage] [{option}]
    {who} (dodges|tries to dodge|wants to dodge|attempts a dodge) [that|it|the blow|the attack] [{option}]
    {who}, (dodge|roll to dodge|roll your dodge|make a dodge check) [, # <damage_type> incoming]
    [roll] [a] dodge for {who} [against # <damage_type>]
    {who} (dives for cover|dives clear|dives behind the {thing}|hits the deck) [from (a|the) <area> [of|for|doing] # <damage_type>]
    {who} dives for cover from a (#|%) [point|<damage_type>|<element>] <area> [{option}]
    {group} (dive|dives) for cover [using <ability>] [, # <damage_type>]
    {who} (tries to dive|dives) (for cover|out of the way) (with|on|using) <ability> [, it's # <damage_type>]
    I (dodge|dive for cover)
  parry: |
    {who} (parries|tries to parry|will parry|is parrying|sets up a parry|declares a parry) [{using}] [{option}]
    {who} (parries|deflects|blocks|tries to parry) (that|it|the blow|the attack) [{using}]
    {who} (raises|readies|uses) {his} {arm} to (parry|block|deflect)
    {who}, (parry|roll your parry|roll to parry)
    [roll] [a] parry (for|from) {who}
    I parry [with my {arm}]
  sacrifice: |
    {who} sacrifices {his} (shield|armor|armour|{arm}) [to (soak|absorb|take|stop|cancel) (#|the|that|those #) tear]
    {who} sacrifices # [points] (of|from) {his} (shield|armor)
    {who} (lets|has) {his} (shield|armor|helmet|{arm}) (take|soak|absorb) (the|that|#) tear
    {who}'s (shield|armor|{arm}) (takes|soaks|absorbs) (the|that|those #) tear [instead]
    {who} takes (the tear|it|the blow) on {his} (shield|armor)
    (armor|shield|weapon) sacrifice [for {who}] [, # tear]
    sacrifice {who}'s (shield|armor|{arm}) [for # tear]
  grapple: |
    {who} (grapples|grabs|wrestles|seizes|pins|bear hugs|gets hold of) {foe} [{option}]
    {foe} (grapples|grabs|tries to grab|tries to pin) ({who}|you) [, who gets {his} size bonus]
    {who} (tries|wants|attempts|is going|moves in) to (grapple|grab|wrestle|pin) {foe}
    {who} grapples {foe}, (who|which) (resists|defends|slips away) with <ability>
    {who} and {who} (grapple|dog pile|pile on|pile onto|both grab|wrestle) {foe}
    {group} (dog pile|pile on|grapple) {who}
    [roll] [a] grapple [check] [for|,] {who} (on|against) {foe}
    {who} (grapples|tries a grapple|goes for a grapple)
    {who} (grabs|grapples) {foe}, [so] (give me|make|roll) a muscle check
    {who} tightens {his} grip on {foe}
  escape: |
    {who} (tries|struggles|attempts|wants) to (escape|break free|get loose|wriggle free|break the hold) [(with|using) <ability>] [{option}]
    {who} (tries|struggles) to (escape|break free of|break out of|get out of) (the grapple|the hold|the ice|{foe}'s grip)
    {who} (breaks free|escapes the grapple|wriggles free) [from {foe}]
    {who}, (roll|try) to (escape|break free)
    [roll] [an] escape [check|roll|attempt] for {who}
  let_go: |
    {who} lets go [of {foe}]
    {who} (releases {foe}|lets {foe} go)
    {who} (releases|drops|ends) (the|{his}) (grapple|hold|grip) [on {foe}]
  takedown: |
    {who} (trips|tackles|throws|body slams|slams|flips) {foe} [down] [{floor}] [{option}]
    {foe} (trips|tackles|throws|hurls) ({who}|you) [{floor}]
    {who} (tries|attempts|wants|is going) to (trip|tackle|throw) {foe} [up|down] [{floor}]
    {who} sweeps {foe}'s legs [{floor}]
    {who} (picks {foe} up|grabs {foe}) and (throws|slams) (him|it|her) [down] [{floor}]
    {who} (pushes|shoves) {foe} (to the ground|over|down)
    {who} bowls {foe} over [{floor}]
    [roll] [a] (trip|tackle) [attempt] [for|,|by] {who} (on|against) {foe}
    {who} is (tripped|tackled) by {foe}
  morale: |
    [a|roll a|time for a] [{hard}] (morale|fear) (check|test|roll) (for|from) ({foe}|{group}|{who}) [{option}]
    (roll|check|test) [the] (morale|fear) [for {foe}|for {group}] [, <one_roll>]
    (roll|check|test) {foe}'s morale
    ({who}|{group}) (makes|make|needs|must make|rolls) a [{hard}] (morale|fear) (check|save) [with <leader>|with {his} resolve [bonus]]
    {foe} (checks|tests|rolls) [{his}|for] morale
    {who}, (morale|fear) (check|save) [, <leader>]
    morale [check] for {group} [, <one_roll>|, <leader>]
    {who}, (save|roll|check) (against|for|versus) fear
    (do|does|see if) ({foe}|{group}) (keep|lose|hold) {his} nerve
    (do|does|will) ({foe}|{group}) (flee|run away|break|keep fighting)?
    {foe} (needs to|has to|must) (check|test) {his} (nerve|morale)
    {foe}'s morale is tested
    (give me|make) a (morale|fear) (check|save)
  initiative: |
    [roll|roll for|let's roll|time for|reroll|everyone roll|let's have|I need] initiative [please|again]
    (new round|next round|top of the round|round #|okay), [roll] [for] initiative
    (roll|use|let's use|we're using) <swing>
    (who goes first|who acts first) [this round]?
    (a fight breaks out|they attack|the goblins charge in|combat begins|swords come out). roll [for] initiative
    (start|begin) (the fight|combat)
    initiative [roll], I (rolled|got) a #
    {who}, roll initiative [for the party]
  end_fight: |
    [okay|and|right] [the] <fight_over>
    the (fight|combat|battle|encounter) is (over|done|finished)
    the (fight|battle) (is|'s) (over|won)
    (fight|combat) (is|'s) over [now]
    (that's it|they're all down|nobody is left), the fight is over
    the (fight|battle) ends [there]
    (that's the end of|end|let's end) the (fight|combat|battle)
    we're out of (combat|initiative)
  move_roll: |
    roll {who}'s (move|movement)
    {who}, (roll|give me) [your|a] (move|movement|move roll)
    (move|movement) roll (for|from) ({who}|{group}) [, running|, <middle>]
    roll (move|movement) for ({who}|{group})
    {who} (runs|sprints|dashes|is running|makes a run for it) [for the {thing}], [so] roll {his} (move|movement)
    {who} (rolls {his} move|makes a move roll|rolls to move)
    {who} (runs|sprints) [, how far]
    how far (can|does) {who} (move|run|get|jump|leap) [this round]?
    [roll] [{who}'s] <leap> [for {who}]
  arm: |
    give ({who}|{group}) (a|an) (<arms>|{thing}) [,|with|:] <hit_score>, [damage] % <damage_type> [, <aspect>]
    {who} (has|gets|wields|carries|picks up|now has) (a|an) <arms> [,|with|:] <hit_score> [,|and] % [<damage_type>] [damage]
    {who} (has|gets) (a|an) <arms> (that does|doing|for|,) % <damage_type> [, <hit_score>]
    add (a|an) (<arms>|{thing}) [attack] to {who}['s sheet], <hit_score>, % <damage_type>
    (arm|equip) {who} with (a|an) <arms> [, <hit_score>] [, % <damage_type>]
    give {who} (a|an) <arms>
    give {who} a level # spell called {thing}, <hit_score> [, % <damage_type>] [, <aspect>]
    give {who} a level # spell called {thing}, <hit_score>, (save|def) <ability> [, duration #]
    {who} learns {thing}, [a] <spell_level>, <hit_score>
    (set|change) {who}'s <weapon> (hit to #|damage to %|to % <damage_type>|to hit #)
    {who}'s <weapon> (now does % [<damage_type>]|now has <aspect>|is now <hit_score>)
  train: |
    {who} is [now] a (level #|first level|third level|fifth level) {calling}
    (make|mark) {who} a level # {calling}
    {who} (has|gets) # levels (of|in) {calling}
    {who} is a {calling}, level #
    {who}'s class is {calling} [, level #]
    (give|teach) {who} the {knack} skill [at [plus] #]
    {who} (has|knows|gets) the {knack} skill [,] [at] [plus] #
    {who} is (skilled|trained) (in|at) {knack} [, plus #]
    {who} has [a] (plus|minus) # in {knack}
    {who} has a skill (called|in) {knack} [at plus #]
  disarm: |
    (remove|delete|cross off|get rid of) {who}'s (<weapon>|<spell>)
    (remove|take) the <weapon> (from|off) {who}['s sheet]
    {who} (loses|sells|discards|no longer has) ({his}|the|a) <weapon>
chatter: |
  (I|we) (don't|do not|never) want to (attack|fight|shoot) (them|anyone|him)
  (the|that) attack (came|was|happened) (at dawn|out of nowhere|brutal)
  {who} (draws|sheathes|cleans|sharpens|raises|lowers|holds|drops) {his} {arm}
  (nice|good|great|lucky) (shot|hit|swing|throw|dodge|one)
  (I'll|let me|you should) (grab|get) (a drink|some snacks|my dice|the {thing})
  {who} (grabs|seizes|throws|tosses|kicks|releases) the {thing}
  (it was|that's|what) a (long|great|short) trip
  (the|our) (morale|team spirit) is (low|high|pretty bad)
  (I fear|we fear|have no fear) (the worst|that it is too late|for her)
  (we|you) (need to|have to|should|can't) (run|escape|get out of here|move)
  (run|move|fire|charge|duck) [now|for it]!
  let (it|me|that) go
  let's go [then|to the {thing}|guys|already]
  (you|he|she|they) (manage to|managed to|finally) (break free|escape|get away|dodge it|grab it) [from the {thing}]
  (he|she|they) (made|makes) (a great|the ultimate) sacrifice
  (the whole|our) cast (is here|says hello)
  the {thing} casts a (shadow|dim light|glow)
  (I like|good|way to take the) initiative
  (what's|what was) (my|your) initiative?
  (they|he|she) (studies|study|prays|looks at) (the {thing}|your face|quietly)
  (you see|there is) a {arm} (on the wall|on the table|{place})
  (it strikes me|that strikes me) as odd
  (shoot|oh shoot), I forgot
  (who's|who is) in charge [here]?
  (the|a) (fire|flame) (crackles|burns low|is warm)
  (the way|the door|the road) is blocked
