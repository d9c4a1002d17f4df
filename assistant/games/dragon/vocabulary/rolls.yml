# Pools, attacks and wounds.
terms:
  roll_word: roll; check; test; try; attempt; make; give me; gimme; use; save
  check_word: (make|give me|need|do) a (roll|check|test)
  bonus_dice:
    1: |
      [#] (bonus|extra|additional) (die|dice)
      # more (die|dice)
      (plus|add) # [bonus|extra] (die|dice)
      bonus of # [die|dice]
    -1: |
      minus # (die|dice)
      # (fewer|less|penalty) (die|dice)
      # (die|dice) (fewer|less|penalty)
  difficulty:
    1: |
      plus # [to] [the] (difficulty|diff|target|target number)
      (difficulty|diff|target) (plus|up|up by|goes up by) #
      at plus #
      # harder
      harder by #
    -1: |
      minus # [to|from] [the] (difficulty|diff|target|target number)
      (difficulty|diff|target) (minus|down|down by|goes down by) #
      # easier
      easier by #
  bare_difficulty: |
    (difficulty|diff) [of|is] #
    # difficulty
  target_number: |
    (target|target number|tn) [of|is] #
    (against|versus) [a] #
  vague: hard; easy; difficult; tough; tricky
  needed: |
    (need|require|want|take) [at least] # (success|hits)
    need [at least] #
    [at least] # [or more] success [needed|required|to pass]
  scored: |
    (got|rolled|scored|made|with|gets|for) # success
  free: |
    free; diceless; (free|diceless) (action|look); for free; no (phase|cost|action); without (using|spending) a phase; does n't cost a phase
  diced: (diced|full) action
  extra_movement: |
    (extra|more|additional|bonus) (movement|move|hexes|distance); sprint; dash; (run|move|go) (further|farther|faster)
    run flat out
  pool_size: |
    # dice
    pool of # [dice]
  skill_points: |
    # (skill|points of skill|skill points|points)
    skill [of] #
  unskilled: unskilled; untrained; no skill; without a skill
  how_far: |
    how (far|fast); how many (hexes|spaces|squares); what (is|'s) @ ['s] (move|movement)
  move_word: move; walk; run; step; advance; retreat; back off; close; go
  hexes: |
    # (hex|hexes|spaces|squares) [away|off|out]
    (range|distance) [of|is] #
  attack_verb: |
    attack; hit; strike; assault; fight; go (for|after|at); charge; ambush; finish off; roll to hit; to hit
    lay into; tear into; lash out; (have|take) a go at; counterattack; retaliate; blast; engage; cut down; take (out|down)
  melee_verb: |
    swing; swung; slash; stab; chop; cut; slice; hack; thrust; lunge; club; bash; smash; whack; clobber; swipe; skewer
    wallop; cleave; smack; bludgeon; brain; batter; run @ through; jab; thwack; crack
  ranged_verb: |
    shoot; shot; fire; snipe; take aim at; (loose|put|send) (an|another) arrow; let fly; hurl; throw [a|his|her] <weapon>; looses
  unarmed_verb: |
    punch; kick; headbutt; head butt; elbow; knee; slap; slug; uppercut; roundhouse; pummel; sock; bite; claw; maul
  twice: twice; two times
  cover: |
    # [success|successes|points] [of|worth of|from|in] cover
    cover [of|worth|is|is worth|for] # [success]
  some_cover: |
    (in|behind|has|have|with|under|through) [some|partial|light|heavy|good|half] cover
  defense:
    dodge: |
      dodge; duck; evade; sidestep; (jump|leap|dive|roll|get|twist) (out of the way|aside|clear)
    parry: parry; block; deflect; fend off; (turn|knock|bat) (it|the blow) aside
    defend: defend; defense; defence
  abort: abort
  split: split; divide; (share|spread) [out] (his|her|their|the) (dice|pool)
  ways: |
    # ways
  suffers: take; took; suffer; lose; lost; (is|'s) down
  deals: deal; inflict; dock; (do|does) (#|%); (knock|take) (#|%) [hp|hit points|damage] (off|from)
  struck: |
    hit; strike; struck; slash; stab; chop; cut; club; bash; smash; whack; shoot; shot; punch; kick; burn; bite; bitten
    crush; slam; catch; caught; blast; clip; nail; smack; slice; scorch; graze; hurt; wound; get @; attack
  for_amount: |
    (for|with) [another] (#|%)
  harm: |
    (#|%) [more|points of] (damage|dmg)
  resisted:
    before: |
      (before|less|minus|apply|subtract|against) [his|her|their|its] (resistance|soak); raw; incoming
    after: |
      (after|ignoring|ignores|bypassing|bypasses|past|through|no|without) [his|her|their|its] (resistance|soak)
      unsoakable; unresisted; straight to (hp|hit points)
  heals: heal; cure; restore; mend
  regains: |
    regain; recover; (get|gain|got) back; (get|gain) (#|%) [hp|hit points|points|health] back; gain (#|%) (hp|hit points)
  rests: rest; sleep; recuperate; make camp
  fully: |
    fully; completely; [back] [up] to (full|max); (full|max) (health|heal); all the way; good as new
  first_aid: |
    first aid; give @ [some] first aid; bandage; patch up; patch @ up; tend; treat; stitch; fix @ up
    (bind|dress) @ ['s] wounds
  death_check: death (check|save|roll|test)
modifiers: [bonus_dice, difficulty, bare_difficulty, cover, some_cover, needed, scored, twice]
everyday: [vague, free, primary]
loose: [roll_word, move_word, suffers, struck, for_amount, harm, deals, regains]
