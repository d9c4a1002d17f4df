# Pools, attacks and wounds.
terms:
  bonus_dice:
    1: |
      [#] (bonus|extra|additional) (die|dice)
      # (die|dice) (more|extra|bonus)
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
    (target|target number|tn|tgt) [of|is|to] #
    (against|versus) [a] #
  needed: |
    (need|require|want|take) [at least] # (success|hits)
    need [at least] #
    at least # success
    # or more success
    # success (needed|required|to pass)
  scored: |
    [got|rolled|scored|made|with|gets|for] # (success|sux)
  free: |
    free; diceless; (free|diceless) (action|look); for free; no (phase|cost|action); without (using|spending) a phase; does n't cost a phase
  diced: (diced|full) action
  extra_movement: |
    (extra|more|additional|bonus) (movement|move|hexes|distance); sprint; dash; (run|move|go) (further|farther|faster)
    run flat out; (even|go) (further|farther); distance
  pool_size: |
    # (dice|die)
    pool of # [dice]
  skill_points: |
    # (pts|skill|points of skill|skill points|points)
    skill [of] #
  unskilled: unskilled; untrained; no skill; without [a] skill
  hexes: |
    # (hex|hexes|hexs|spaces|squares) [away|off|out]
    (range|distance) [of|is] #
  twice: twice; two times
  cover: |
    # [success|successes|points] [of|worth of|from|in] cover
    cover [of|worth|is|is worth|for] # [success]
    worth # [success]
  some_cover: |
    [some|partial|light|heavy|good|half|full] cover
  defense:
    dodge: |
      dodge; duck; evade; sidestep; (jump|leap|dive|roll|get|twist|hop|sway|cartwheel|step|spring) (out of the way|aside|clear|away|back)
      throw (himself|herself) (flat|aside); weave
    parry: |
      parry; parrys; block; deflect; fend off; (turn|knock|bat|swat) (it|the blow) (aside|away); get (an arm|a guard|a shield) up
    defend: defend; defense; defence
  abort: abort
  ways: |
    # ways
  evenly: half; rest; remainder; remaining; others; what ('s|is) left; even; evenly
  point_blank: point blank; close range; adjacent; up close
  struck: |
    hit; strike; struck; slash; stab; chop; cut; club; bash; smash; whack; shoot; shot; punch; kick; burn; bite; bitten
    crush; slam; catch; caught; blast; clip; nail; smack; slice; scorch; graze; hurt; wound; get @; attack
  fully: |
    fully; full; all; everything; completely; [back] [up] to (full|max); (full|max) (health|heal); all the way; good as new
  vague:
    hard: hard; difficult; tough; tricky; very hard; challenging; disadvantage
    easy: easy; simple; very easy; advantage
    from behind: from behind; in the back; flanking
  full_move: full (move|movement|distance|speed); as far as (he|she|they|it) can
  manner:
    melee: |
      swing; swung; slash; stab; chop; cut; slice; hack; thrust; lunge; club; bash; smash; whack; clobber; swipe; skewer
      wallop; cleave; smack; bludgeon; brain; batter; jab; thwack; crack
    ranged: shoot; shot; fire; snipe; take aim; (loose|put|send) (an|another) arrow; let fly; hurl; looses
    unarmed: |
      punch; kick; headbutt; head butt; elbow; knee; slap; slug; uppercut; roundhouse; pummel; sock; bite; claw; maul
      wrestle; grapple; tackle
  for_amount: for
  resisted:
    true: (before|less|minus|apply|subtract|against) [his|her|their|its] (resistance|soak|armor|armour); raw; incoming
    false: |
      (after|ignoring|bypassing|past|through|no|without) [his|her|their|its] (resistance|soak|armor|armour)
      unsoakable; unresisted; straight to (hp|hit points)
  scale:
    halved: halved; halve; half [damage]
    doubled: double [damage]; twice
  damage_type: |
    fire; cold; frost; ice; acid; poison; lightning; electric; thunder; necrotic; radiant; psychic; force; magic; magical
    slashing; piercing; bludgeoning; blunt; crushing; cutting; falling; burning; physical; holy; sharp; impact; all; each; apiece
  height: "# (feet|foot|ft|meters|metres|yards|storeys|stories)"
  rest_kind: (short|long|full|quick|night 's) [rest]
modifiers: [bonus_dice, difficulty, bare_difficulty, cover, some_cover, needed, scored, twice, scale]
everyday: [some_cover, vague, free, primary, damage_type, scale, rest_kind]
ordinary: [evenly, struck, for_amount, manner, damage_type, scale, rest_kind]
