# Attacks, defences and damage.
terms:
  style:
    monster: monster attack; attack table; random attack
    charge: charge; rush; (run|close|wade|move) (in|up|over); sprint
    melee: |
      swing; swung; slash; stab; chop; cut; slice; hack; thrust; lunge; bash; smash; whack; clobber; swipe; skewer
      wallop; cleave; smack; run @ through; jab; thwack; backstab; bury; plunge; impale; in melee; melee
    ranged: shoot; shot; fires; firing; open fire; snipe; loose; (an|another|a) (arrow|bolt); let fly; take aim; ranged
    thrown: throw; threw; thrown; hurl; fling; lob; chuck; toss; yeet
    unarmed: punch; kick; headbutt; head butt; elbow; slap; slug; pummel; shoulder barge
  kills: kill; drop; fell; down; take out; one shot; finish off; slay
  as_before: |
    (whoever|whomever|who) @ (attacked|hit|went for|were fighting|was fighting) [before|last time|last round]
    same (target|targets|one|ones) [as before]; as before; again; keep (attacking|at it)
  entry: |
    (attack|entry|result|option|number|no .) [number] #
  distance:
    1: |
      # (meter|metre|m|yard) [away|off|out]
      (range|distance) [of|is] #
    2: point blank; adjacent; right next to; close range
  feet: "# (feet|foot|ft)"
  weak_spot: |
    weak (spot|point); (gap|chink|joint) [in] [the|its|his|her] (armor|armour); called shot; vulnerable spot; find weakness
  blocked_sight: |
    (blocked|obscured|obstructed) [line of] (sight|view); [line of] (sight|view) [is] [partly] (blocked|obscured|obstructed)
    (in|behind|through|has) [partial|some|half] cover; (partial|half) cover; (partly|half|partially) (hidden|obscured); obscured
    behind (a|the) (barrel|tree|wall|rock|pillar|crate|table|cart|door)
  downed: prone; on the (ground|floor); lying down; knocked down
  unseen: sneak attack; from behind; behind; in the back; surprise attack; by surprise; unaware; from hiding; backstab; from the shadows
  stunt:
    topple: topple; trip; knock @ (over|down|prone); shove; sweep @ legs
    disarm: disarm
  extra_dice: (extra|additional|bonus|plus|add) [a|an] %; % (extra|more|bonus)
  no_armor: |
    (ignore|bypass|past|through|no|without|skip|pierce|after|omit|never mind) [the|his|her|their|its|all|any] (armor|armour)
    (armor|armour) (piercing|ignored|already [counted|off]); (armor|armour) (does n't|does not|wo n't|will not) (count|apply|help|matter)
    straight to (hp|hit points); (net|final|direct|true) damage
  less_armor: |
    (before|less|minus|apply|subtract|against|with) [the|his|her|their|its] (armor|armour)
    (armor|armour) (counts|applies|helps|comes off); take a (hit|blow)
  strikes: |
    hit; strike; struck; slash; stab; chop; cut; bash; smash; whack; shoot; shot; punch; kick; bite; bitten; smack; slice
    crush; slam; catch; caught; blast; clip; nail; graze; claw; gore; maul; whip; club; batter; rake; skewer; clobber
  takes: take; took; suffer; lose; lost; dock; knock off
  drains: drain; sap; leech; siphon; suck; steal; rip
  scale:
    0.5: half; halved; half damage; (for|to) half; halve; resistant; resistance; resists; divided by 2
    2: double; doubled; double damage; vulnerable; twice (that|over)
  resisting: save; roll
  element: |
    fire; cold; frost; ice; acid; poison; lightning; electric; thunder; necrotic; radiant; psychic; force; magic; magical; holy
    falling; burning; flame; physical; impact; heat; drowning; bleeding; shock; venom; non-lethal
  pool:
    hp: hp; hit points; hitpoints; health; h p
    wp: wp; w p; (willpower|will power|will) (points|damage); mana
  pool_word:
    wp: willpower; will power; will; wil
  heals: heal; healing; cure; restore
  fully: fully; completely; full; max; maximum; all; everything; whole
  defence:
    dodge: dodge; evade; sidestep
    parry: parry; deflect; shield (block|parry)
  guarding:    # these count only where they are called as a defence
    dodge: |
      duck; aside; clear; out of the way; out the way; jink; dive; roll away; leap back; jump back; avoid; weave; evasion; step back
    parry: |
      block; fend off; turn [it|the blow]; catch; raise [his|her|its|their|my] (guard|shield); (shield|guard) up; ward off
      (knock|bat) (it|the blow) (aside|away); (turn|turns) (it|the blow) aside
  effect:
    double: (double|dbl|twice|doubled|2 x) [the] [weapon] (damage|dmg|dice); double; more damage
    pierce: <no_armor>; armor; armour; pierce
    range: (double|twice) [the] (range|distance|reach); (more|longer|extra) range
    free: no cost; [for] free; cost nothing; no (wp|willpower); save the (wp|willpower)
modifiers: [weak_spot, blocked_sight, no_armor, less_armor, scale, stunt]
everyday: [guarding, downed, unseen, stunt, scale, pool_word]
loose: [kills, as_before, takes, drains, resisting, element, pool, pool_word, heals, fully, effect, style, entry]
