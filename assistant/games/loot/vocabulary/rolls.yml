# Checks, blows, and the judge's word on them.
terms:
  tested:
    terrain: |
      terrain; athletics; acrobatics; movement check; climb; clamber; scale; swim; swam; wade; leap; leapt; jump; vault
      scramble; balance; shimmy; abseil; rappel; ford; tightrope; shin (up|down); cross; traverse; hurdle; tumble; slide down
      (run|dash|sprint|edge|swing|crawl|inch|hop|pick (his|her|their) way) (across|over|along); run for it; dive; lower
      keep (his|her|their|your) (footing|feet); footing; descend; squeeze through
    stealth: |
      stealth; stealthy; stealthily; sneak; snuck; creep; crept; tiptoe; skulk; slink; hide; hid; (slip|steal|edge|get) (past|by)
      quietly; silently; pickpocket; pick (a|his|her|the|@ 's) pocket; sleight of hand; (lift|palm|filch|nick) the
      (stay|keep|remain) (hidden|unseen|quiet|still); go unnoticed; keep out of sight; without (noise|a sound); lie (low|doggo)
      shadow; prowl
    smuggling: smuggle; smuggling; conceal; (sneak|hide|slip) (the|his|her|their|my|a) <gear>
    disguise: |
      disguise; impersonate; (pass|pose|masquerade) (as|for); dress [up] as; pass (himself|herself|itself|themselves) off
      pretend to be; blend in
    corruption: corruption; taint
  # Loot has no scores, so a roll of one of these is a plain check.
  ability: |
    strength; dexterity; constitution; intelligence; wisdom; charisma; str; dex; con; wis; cha; perception; insight
    investigation; persuasion; deception; intimidation; awareness; agility; willpower; luck; inventory
  the_die: d12
  advantage:
    1: |
      [#] (advantage|adv)
      # (x|times) (advantage|adv)
      (advantage|adv) (times|x) #
      [#] boon
      from behind; flanking; high ground
    2: (double|doubled) (advantage|adv); advantage twice
    3: triple advantage
  disadvantage:
    1: |
      [#] (disadvantage|disadv|disad|dis)
      # (x|times) (disadvantage|disadv)
      (disadvantage|disadv) (times|x) #
      [#] bane
    2: (double|doubled) (disadvantage|disadv); disadvantage twice
    3: triple disadvantage
  easier:
    1: easy; easier; simple; with help; helped; assisted
    2: (very|really|dead) easy; trivial
  harder:
    1: hard; harder; difficult; tough; tricky
    2: (very|really|extremely) (hard|difficult|tough); nearly impossible
  criterion: fail (on|if|with|for|when); (caught|spotted|noticed) on; no good on
  needed: |
    [only] (succeed|pass|work) [only] (on|if|with); need (something|anything|an|a); fail unless; only (okay|ok|safe|good) (on|if|with)
    <trait> (succeeds|passes|works)
  packless: (without|minus|no) [his|her|its|their|my|your|the] (pack|backpack|rucksack); (pack|backpack) (off|dropped)
  sense:
    hearing: hearing; hear; ear; sound; listen
    smell: sense of smell; smell; scent; nose; sniff
    sight: sight; eyesight; see; eye; vision
    tremorsense: tremorsense; tremor sense; tremor; vibration; trembling
    echolocation: echolocation; sonar; echo
    infravision: infravision; heat vision; heat; darkvision
    aura sense: aura [sense|sensitivity]; aurasensitivity
  din: |
    (background|ambient) (noise|din|racket); (noisy|loud) (room|here|in here|tavern|crowd|market|surroundings|place|area)
    (is|'s) [already|very|really|so] (noisy|loud); din; racket; roar; hubbub; (lot|lots|plenty) of noise; deafening
    (cover|drown out|mask|hide) (the|any|his|her|their) (noise|sound); going on
  hush: quiet; silent; silence; hush; (noise|din|racket|music) (stops|dies down|ends|is gone)
  dim: |
    (dim|low|poor|bad|faint) (light|lighting); (dimly|poorly|badly) lit; in the (dark|gloom|dusk); at (dusk|night)
    dark; dim; gloomy; gloom; gloaming; twilight; candlelight
  style:
    melee: |
      swing; swung; slash; stab; chop; cut; slice; hack; thrust; lunge; bash; smash; whack; clobber; skewer; wallop; cleave
      bludgeon; jab; thwack; clout; melee; (throw|fling|hurl) (himself|herself|itself|themselves)
    unarmed: |
      punch; kick; headbutt; bite; bit; bitten; claw; gore; sting; slap; snap at; rake; stomp; stamp; peck; unarmed
      bare (hands|handed); fist; teeth; fangs; talons; backhand
    shot: |
      shoot; shot; fire (at|on|an|a|his|her|its); snipe; let fly; and fire; arrow; [crossbow] bolt; missile; projectile
      ranged; sling (a stone|stone)
    throw: throw; threw; thrown; hurl; fling; flung; lob; chuck; toss; heave
    grab: touch attack; grapple; tackle; wrestle
    blast: |
      blast; breathe (on|at|over|fire|flame|frost|acid|poison); spit; spray; spew; explode; splash; belch; engulf; vomit
      (fire|frost|acid|poison|dragon|dragon 's|flame) breath; breath weapon; fireball; explosion; bomb; grenade; firepot
      (gout|jet|burst|cloud|cone) of; shockwave
  marked_style:
    blast: cloud; breath; sneeze; burning; area; wave; gas; acid
    grab: grab; shove; trip; seize; pin
    melee: spike; blade; truncheon; sword; axe; club; spear
  damage_type: |
    slashing; piercing; bludgeoning; blunt; sharp; fire; cold; lightning; necrotic; poison; psychic; radiant; thunder; force; impact
    halved; half; doubled; double; each
  reaction:
    parry: parry; deflect; (fend|ward) [it|him|her|them] off; (raise|lift|get) (his|her|its|their|my) shield [up]; cross (blades|swords)
    evade: |
      evade; evasion; dodge; sidestep; (jump|leap|dive|roll|get|twist|squirm) (out of the way|aside|clear|away); dive for cover
  no_reaction: nothing to (parry|block) with; no (time|room|chance) to (parry|dodge|evade)
  marked_reaction:
    parry: block; catch it; guard; turn it aside
    evade: duck; dive; avoid; wriggle
  counter: counterattack; counter attack; counter; riposte; (strike|hit|swing) back; retaliate
  as_before: |
    (whoever|whomever|who|the one) (they|he|she|it) (attacked|hit|went for|were on|was on); same (target|targets|ones) [as before]
    as before
  aim:
    true: aim; aimed; take [careful] aim; line up; (draw|take) a bead; (stand|hold|keep) still
    false: |
      unaimed; snap (shot|off); from the hip; on the (run|move); hasty; hastily; no time to aim; quick shot
      (without|not|n't|no) (aim|aiming|taking aim)
  cover: "[half|full|partial|total|in|behind] cover; behind (a|an|the|some); sheltered; shielded (by|behind)"
  no_cover: |
    no cover; [out] in the open; without [any] cover; (nothing|nowhere) to hide [behind]; (is n't|is not|n't) any cover
  spread: |
    # [different|separate] (slots|locations)
  both_weapons: |
    both [of] [his|her|its|their|my] (weapons|blades|<gear>); dual wield; two (weapons|blades|daggers|knives)
    each (weapon|blade|hand); one with each; off hand too; twice; both knives
  forgo: |
    (give up|gave up|forgo|forego|trade|trade in|spend|sacrifice|waive|drop|use) [his|her|its|their|my|the|an] (advantage|adv)
  is_hit: (is|'s|are|'re|gets|got|was|been) (hit|struck|stabbed|slashed|shot|clubbed|bitten|blasted); (take|took) a (hit|blow)
  stray: stray; wild (shot|arrow|throw); ricochet
  verdict:
    success: |
      succeed; success; successful; successfully; pass; (make|made|did|does|manage) it; work; pull it off; come off; allow; okay; ok
      (get|got) (by|away with it|across); let (it|that|that one) through; through; (not|n't|never) [a] (fail|failure); fine
    fail: |
      fail; failure; unsuccessful; unsuccessfully; no good; caught; notice; spotted; slip; fall; botch; may not; too slow; too late
      (not|n't|never) [a] (work|make it|success|succeed|pass|come off|enough)
    hit: hit; land; connect; (get|go) [straight|right] through; (not|n't) (blocked|parried|a miss|miss)
    miss: miss; go wide; whiff; (not|n't) [a] (hit|land|connect)
    blocked: block; stop; absorb; (bounce|glance|ring) off; deflect
    parried: parry; parried
    evaded: evade; dodge
    no wound: no (wound|harm|damage); unharmed; unhurt; (not|n't) (a wound|wound|hurt)
    treated wound: treated [wound]; (lessen|soften) (it|the blow); graze; scratch; minor wound
    open wound: open wound; untreated
  other_die: other (die|one|roll|number|result)
  which_roll:
    1: first (one|blow|roll|attack|shot)
    2: second (one|blow|roll|attack|shot)
    3: third (one|blow|roll|attack|shot)
    last: last (one|blow|shot)
  denial: stop being; no longer
modifiers: [advantage, disadvantage, reaction, both_weapons, forgo, no_cover]
everyday: [easier, harder, sense, hush, dim, din, marked_style, marked_reaction, cover, damage_type, ability, packless]
loose: [the_die, verdict, which_roll, stray, is_hit, damage_type, hush, dim, criterion]
