# Checks and blows.
terms:
  check_word: check; save; saving throw; test; inventory (check|roll)
  tested:
    terrain: terrain; (climbing|climb|swim|swimming|jump|athletics|movement) (check|roll|test)
    stealth: stealth; (sneak|sneaking|hide|hiding) (check|roll|test)
    smuggling: (smuggling|smuggle) (check|roll|test|save)
    disguise: disguise (check|roll|test|save)
    corruption: |
      corruption (check|roll|test|save); (more|further|additional|extra|another dose of) corruption; (check|roll|save) (for|against) corruption
      exposed to [the] corruption; resist [the] corruption
  deed:
    terrain: |
      climb; clamber; scale; swim; wade; leap; jump; vault; scramble; balance; shimmy; abseil; rappel; ford; tightrope; shin up
      (run|dash|sprint|edge|swing|pick (his|her|their) way) (across|over|along); cross
    stealth: |
      sneak; snuck; creep; tiptoe; skulk; slink; hide; (slip|steal|edge|get) (past|by); move (quietly|silently); pickpocket
      pick (a|his|her|the|@ 's) pocket; stay (hidden|unseen|quiet); go unnoticed; keep out of sight
    smuggling: smuggle; conceal; (sneak|hide|slip) (the|his|her|their|my|a) <gear>
    disguise: disguise; impersonate; (pass|pose|masquerade) (as|for); dress [up] as; pass (himself|herself|itself) off
  advantage:
    1: |
      [#] advantage
      [#] adv
      advantage (times|x) #
    2: (double|doubled) advantage; advantage twice
    3: triple advantage
  disadvantage:
    1: |
      [#] disadvantage
      [#] (disadv|disad)
      disadvantage (times|x) #
    2: (double|doubled) disadvantage; disadvantage twice
    3: triple disadvantage
  criterion:
    fails: fail (on|if|with|for|when); (caught|spotted|noticed) on; no good on
    needed: |
      [only] (succeed|pass|work) [only] (on|if|with); need (something|anything|an item); fail unless
  anything: anything; something; only; any item that 's; everything
  watcher: listening; on (watch|guard); nearby
  sense:
    hearing: hearing; hear; by (ear|sound); ears
    smell: sense of smell; smell; scent; nose; sniff
    sight: sight; eyesight; see; eyes
    tremorsense: tremorsense; tremor sense; vibration
    echolocation: echolocation; sonar
    infravision: infravision; heat vision; darkvision
    aura sense: aura (sense|sensitivity); aurasensitivity
  din: |
    (background|ambient) (noise|din|racket); (noisy|loud) (room|here|in here|tavern|crowd|market|surroundings|place|area)
    (room|place|tavern|hall|area|it) (is|'s) [already|very|really] (noisy|loud); over the (din|noise|racket|roar)
    (lot|lots|plenty) of noise (here|around)
  dim: |
    (dim|low|poor|bad|faint) (light|lighting); (dimly|poorly|badly) lit; in the (dark|gloom|dusk); at (dusk|night)
    light is (dim|low|poor|bad); it ('s|is) (dark|dim|gloomy)
  strike:
    any: |
      attack; strike; struck; hit; hit out; lash out; go (for|after|at); went for; assault; charge; roll to hit; finish off
      catch; lay into; (have|take) a go at; come at; rush; engage
    melee: |
      swing; swung; take a swing; bring (his|her|its|their) <gear> down; knife @; brain; batter; slash; stab; chop; cut; slice; hack; thrust; lunge; bash; smash; whack; clobber; swipe at; skewer; club
      wallop; cleave; smack; bludgeon; jab; thwack; crack; clout
    unarmed: punch; kick; headbutt; bite; bit; bitten; claw; gore; sting; slap; snap at; rake; stomp; peck; maul
    shot: shoot; shot; fire (at|on|an|a|his|her|its); snipe; (loose|put|send) (an|another) arrow; let fly; loose; and fire
    throw: throw; threw; hurl; fling; lob; chuck
    grab: grab; grapple; tackle; shove; wrestle; seize; trip; pounce on; push; snatch at; get hold of
    blast: blast; breathe (on|at|over); spit; spray; spew; explode; splash; belch; engulf
  style:
    blast: |
      (fire|frost|acid|poison|dragon|dragon 's|flame) breath; breath weapon; breathe (fire|flame|frost|acid); fireball
      explosion; bomb; grenade; cone of; (gout|jet|burst|spray|cloud) of
    shot: arrow; bolt; missile; projectile; ranged attack
    grab: touch attack
    unarmed: unarmed; bare (hands|handed); fist; teeth; fangs
    melee: melee (attack|blow); in melee
  defense: defense; defence; defend; (defense|defence) (check|roll)
  reaction:
    parry: parry; block; deflect; fend (it off|off); (raise|lift) (his|her|its|their|my) shield
    evade: evade; evasion; dodge; duck; sidestep; (jump|leap|dive|roll|get) (out of the way|aside|clear); dive for cover
  assailant: against; versus; from; by
  counter: counterattack; counter attack; counter; riposte; (strike|hit|swing) back; retaliate
  aim: aim; take [careful] aim; line up; (draw|take) a bead; (stand|hold|keep) still
  unaimed: unaimed; snap shot; from the hip; on the (run|move); hasty; hastily; no time to aim
  no_cover: |
    no cover; [out] in the open; without [any] cover; (nothing|nowhere) to hide [behind]; (is n't|is not|n't) any cover
  spread: |
    # [different|separate] (slots|locations)
  both_weapons: |
    both [of] [his|her|its|their|my] (weapons|blades|daggers|swords|knives|axes); dual wield; (two|2) weapons; twice
    each (weapon|blade|hand); one with each
  forgo: |
    (give up|gave up|forgo|forego|trade|trade in|spend|sacrifice|waive|drop|use) [his|her|its|their|my|the|an] advantage
  is_hit: |
    (is|'s|are|'re|gets|got|was|been) (hit|struck|stabbed|slashed|shot|clubbed|bitten|caught|blasted)
    (take|took) a (hit|blow)
  verdict:
    success: succeed; success; successful; successfully; pass; (make|made) it; (it|that) works; works; pull it off
    fail: fail; failure; unsuccessful; (does n't|did n't|does not) (work|make it); no good
    hit: (it|that|that one) (hit|land|connect); ('s|is) a hit; get through
    miss: miss; go wide; (does n't|did n't|does not) (hit|land|connect)
    blocked: (is|'s|was|gets) (blocked|stopped); (block|stop) (it|that); bounce off; glance off
    parried: (is|'s|was|gets|as) parried
    evaded: (is|'s|was|as) (evaded|dodged)
    no wound: no (wound|harm|damage); unharmed; unhurt
    treated wound: treated wound; (lessen|soften) (it|the blow)
    open wound: open wound
  overrule: overrule; override; overturn; i rule; my (ruling|call); judge (says|rules); (reverse|flip) the (verdict|result)
  pick_die: |
    (use|take|keep|pick|choose|want|prefer|count|go with) the #
    the # counts
  other_die: other (die|one|roll|number|result)
  swap_dice: (swap|trade|exchange|switch) [his|her|their|my|our] (dice|die|rolls|results|d12)
modifiers: [advantage, disadvantage, reaction, both_weapons, forgo, no_cover]
loose: [assailant, anything, watcher, pick_die, verdict]
