# Attacks, defences and damage.
terms:
  attack_verb: |
    attack; hit; strike; fight; go (for|after|at); ambush; finish off; to hit; lay into; tear into; lash out; engage
    (have|take) a go at; cut down; swing; swung; slash; stab; chop; cut; slice; hack; thrust; lunge; bash; smash; whack
    clobber; swipe; skewer; wallop; cleave; smack; bludgeon; run @ through; jab; slam; maul; blast; zap; breathe; come at
  shoots: |
    shoot; shot; fire; snipe; (loose|put|send) (an|another) arrow; let fly; hurl; throw; lob; fling; chuck
  hands:
    each: |
      in (each|either) hand; dual wield; (both|two) [of] [his|her|its|their] (weapons|blades|<weapon>); a pair of
    both: (in|with|using) (both|two) hands; two handed; double handed
    one: (in|with|using) [just|only] one hand; one handed; single handed
  charge: charge; at a gallop
  at_speed: |
    [at] [a] speed [of] #
    [at] # (spr|steps a round|steps per round|miles an hour|mph)
  steps: |
    # (steps|squares|hexes|paces) [away|off|out]
    (range|distance) [of|is] #
  quality: quality [bonus]
  extra_damage:
    1: |
      plus # [to] [the] damage
      damage plus #
      # (extra|bonus) damage
    -1: |
      minus # [to|from] [the] damage
      damage minus #
  single_shot: (single|one) shot; no burst
  short_burst: burst [of] %; % burst
  damage_dice: (for|doing|dealing) [a] %; % damage; damage [of|is] %
  defense:
    dodge: |
      dodge; duck; evade; sidestep; (jump|leap|dive|roll|get|twist) (out of the way|aside|clear)
    parry: parry; block; deflect; fend off; (turn|knock|bat) (it|the blow) aside
    counter: |
      counter [strike|attack]; counterstrike; counterattack; riposte; (strike|hit|swing|shoot) first
      beat @ to the punch
    dive: (dive|duck|dash|scramble|go|run|leap|jump) (for|into|behind) cover; take cover; hit the (deck|dirt)
  defend_word: defend; defense; defence
  armor:
    suck: |
      (against|versus|on|to|using|with|at) [his|her|its|their] (suck|sack) (ac|armor|armour) [class]; (against|versus) sac
      from behind; in the back
    full: |
      (against|versus|on|using|with) [his|her|its|their] [full] (ac|armor|armour) [class]
      (before|less|minus|apply|subtract) [his|her|its|their] (ac|armor|armour)
    none: |
      (ignore|bypass|no|without) [his|her|its|their|any] (ac|armor|armour)
      (armor|armour|ac) (does n't|does not|wo n't) (apply|count|help)
    passed: (after|past|through) [his|her|its|their] (ac|armor|armour); straight to (hp|hit points)
  suffers: take; took; suffer; lose; lost; mark
  deals: "deal; inflict; (do|does) (#|%)"
  struck: |
    hit; strike; struck; slash; stab; chop; cut; club; bash; smash; whack; shoot; shot; punch; kick; bite; bitten; wallop
    crush; slam; catch; caught; blast; clip; nail; smack; slice; scorch; graze; attack; clobber; zap; skewer; claw; maul
  for_amount: |
    (for|with) [another] (#|%)
  harm: |
    (#|%) [more|points of] (damage|dmg)
  element:
    energy: energy; electric; electrical; lightning; shock
    other: fire; flame; acid; cold; frost; necrotic; falling; poison; magic; magical
  tally:
    hit points: hit point; hp; hitpoint
    wounds: wound [point]; wp
    pow: (pow|power) point; pow; pp
modifiers: [hands, at_speed, steps, extra_damage, armor, damage_type, single_shot, short_burst]
everyday: [charge, quality]
loose: [suffers, deals, struck, for_amount, harm, element]
