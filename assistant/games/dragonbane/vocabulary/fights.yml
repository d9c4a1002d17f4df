# Attacks, spells, damage and initiative.
terms:
  attack_verb:
    any: |
      attack; hit; strike; fight; go (for|after|at); charge; ambush; finish off; roll to hit; to hit; lay into; tear into
      lash out; (have|take) a go at; counterattack; retaliate; engage; turn on; maul; pounce
    monster: monster attack; attack table
    melee: |
      swing; swung; slash; stab; chop; cut; slice; hack; thrust; lunge; bash; smash; whack; clobber; swipe; skewer
      wallop; cleave; smack; run @ through; jab; thwack; backstab; bury; plunge; ram; impale; brain
    ranged: shoot; shot; fire; snipe; (loose|put|send) (an|another|a) (arrow|bolt); let fly; looses; take aim
    thrown: throw; threw; hurl; fling; lob; chuck
    unarmed: punch; kick; headbutt; head butt; elbow; slap; slug; pummel
  kills: kill; drop; fell; down; take out; one shot
  free_attack: (free|extra|bonus) attack; attack of opportunity; opportunity attack
  entry: |
    (attack|entry|result) [number] #
    number # on (the|its|his|her) [attack] table; (use|do|does|pick|choose) number #
  distance:
    1: |
      # (meter|metre|m) [away|off|out]
      (range|distance) [of|is] #
    2: point blank; adjacent
  weak_spot: weak (spot|point); (gap|chink) in (the|its|his|her) (armor|armour)
  blocked_sight: |
    (blocked|obscured|obstructed) [line of] (sight|view); (sight|view) [is] [partly] (blocked|obscured|obstructed)
    (in|behind|through) [partial|some|half] cover; partly hidden; obscured
  dealt: |
    (for|deal|does|doing) # [points of] (damage|dmg); for #; damage (is|was|of) #
  no_armor: |
    (ignore|bypass|past|through|no|without|skip|pierce|after) [the|his|her|their|its|all|@ 's] (armor|armour)
    (armor|armour) (piercing|does n't count|does not count|does n't apply|does n't help|wo n't help)
    straight to (hp|hit points)
  less_armor: |
    (before|less|minus|apply|subtract|against) [the|his|her|their|its] (armor|armour)
    (armor|armour) (counts|applies)
  defence:
    dodge: dodge; duck; sidestep; evades; (try|want) to evade; (jump|leap|dive|roll|get|twist) (out of the way|aside|clear)
    parry: |
      parry; block; deflect; fend off; (turn|knock|bat) (it|the blow) aside; raise (his|her|its|their|my) (guard|<shield>)
      (get|bring|throw|put) (his|her|its|their|my) <shield> up
  effect:
    double: double [the] [weapon] (damage|dice)
    range: double [the] range
    free: no cost; (make it|cast it|keep it) [for] free; for free
  second_spell: (second|another|extra) spell
  cast_verb: cast; conjure; invoke; channel; unleash; weave
  power_level:
    1: |
      [power] level #
      (power|pl) #
    3: (full|max|maximum) power
  wp_spent: |
    (with|for|spend|use|put) # (wp|willpower|willpower points|will points)
  from_body: |
    (from|on|of|with|use|tap|tap into|burn) (the|his|her|their|my|its) [own] (body|blood|life force|flesh)
  grimoire: grimoire; spellbook; spell book; unprepared
  suffers: (take|took|suffer|lose|lost) [another] (#|%)
  takes: take; took; suffer; lose; lost
  deals: deal; inflict; dock; (do|does) (#|%); (knock|take) (#|%) [hp|hit points|damage] off
  hits: |
    hit; strike; struck; slash; stab; chop; cut; bash; smash; whack; shoot; shot; punch; kick; burn; bite; bitten
    crush; slam; catch; caught; blast; clip; nail; smack; slice; scorch; graze; hurt; wound; claw; gore; maul
  takes_hit: take a (hit|blow)
  damage_word: (#|%) [more|points of] (damage|dmg)
  heals: heal; cure; restore; mend
  regains: |
    regain; recover; (get|gain|got) back; (get|gain|got) (#|%) [hp|hit points|points|health|wp|willpower|willpower points] back
    gain (#|%) (hp|hit points|wp|willpower)
  fully: fully; completely; (back|up) to (full|max); to full; full (health|heal|hp|wp)
  spends: spend; spent; use; pay; burn; expend; mark off; cost
  drains: drain; sap; leech; siphon
  initiative: |
    initiative; init; (deal|draw|redraw|shuffle) [out] [the|new|a|some|fresh] card; deal @ (in|a card)
    (start|begin) [the|a] (fight|combat|battle); (fight|combat|battle) (start|begin); joins the fight
  card_held: |
    (drew|draw|pull|has|hold|got|get|is on|on) [a|an|the] [initiative] card [number] #
    (drew|pull) [a|an|the] #
    (initiative|card) [card] (is|of|to) [a|an] #
    (initiative|card) #
    # (for|on) initiative
    (act|go) on #
  swaps: |
    (swap|trade|switch|exchange) [his|her|their|its] [initiative] (card|initiative|places|turns); (swap|trade|switch) with
    swap; trade
  waits: wait; delay; hold (his|her|their|its|my) (action|turn); act (after|later); go later
  next_round: |
    (next|new|another) round; (end|top|start) of [the] round; end [the] round; round (is over|ends|passes|goes by)
  whose_turn: |
    whose (turn|go|card); who ('s|is|goes|acts) (up|next|first|now); (turn|initiative) order; what ('s|is) the (order|initiative)
    who ('s|is) (left|still) to (act|go); who (has n't|has not|still has to) (acted|gone|act|go); next (turn|card|up)
    show [me] [the] (initiative|cards|order)
  onward: next
  ends_turn: |
    pass; (end|finish|skip|spend|use) (his|her|their|its|my|@ 's) (turn|action); (is|'s) (done|finished); does nothing
    turn (is over|ends|is done); flip (his|her|their|its|my|@ 's) card
  fight_over: |
    (fight|combat|battle|encounter) (is over|'s over|ends|is done|over|is finished); (end|stop|finish) [of] [the] (fight|combat|battle|encounter|initiative)
    (put away|collect|clear) the (cards|initiative); out of (initiative|combat)
modifiers: [defence, distance, weak_spot, blocked_sight, no_armor, less_armor, power_level, from_body, grimoire]
loose: [kills, onward, waits, suffers, takes, deals, regains, spends, dealt]
