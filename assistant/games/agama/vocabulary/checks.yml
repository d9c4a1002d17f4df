# Checks, saves, contests and mojo.
terms:
  # Other games' skills, and plain deeds, as the nearest attribute.
  skill:
    vitality: constitution; con; stamina; endurance; toughness; fortitude; fort; health; vigour; vigor; hardiness; concentration
    muscle: strength; str; brawn; might; athletics; lifting; brute force
    reflex: dexterity; dex; deftness; sleight of hand; thieves ' tools; tinker 's tools; reaction; reactions; speed
    sense: |
      wisdom; wis; perception; notice; awareness; listen; listening; spot; spot hidden; search; insight; survival; tracking
      navigation; hearing; sight; senses; observation; animal handling
    spirit: will; willpower; courage; sanity; nerve; resolve; composure; morale; bravery; magic
    intellect: |
      intelligence; smarts; brains; reason; wits; lore; knowledge; history; arcana; religion; nature; medicine; investigation
      herb lore; memory; healing; first aid
    charisma: charm; presence; persuasion; persuade; deception; bluff; intimidation; intimidate; performance; storytelling; haggle
    luck: fortune
    agility: acrobatics; stealth; sneak; balance; nimbleness; climb; swim; jump; ride
    mass: weight
  difficulty:
    4: (quadruple|quad|quadruply) easy
    3: (triple|triply) easy; trivial
    2: (double|doubly|dbl|very|really) easy
    1: easy; simple; easier
    0: (normal|regular|plain|straight|standard|unmodified|average|medium|moderate) [difficulty|check|roll]
    -1: hard; difficult; tough; tricky; harder; challenging; heavy
    -2: (double|doubly|dbl|very|really|extra) (hard|difficult|tough)
    -3: (triple|triply|extremely) (hard|difficult); herculean
    -4: (quadruple|quad|quadruply) hard; (nearly|almost) impossible
  edge:
    1: advantage; adv; boon
    -1: disadvantage; disadv; bane
  die_modifier:
    1: |
      plus # [d|die|dice]
      (plus|add|up|with) (a|an|another) [extra|bonus] die
      (add|up) # (d|die|dice|branches)
      # (extra|bonus|more) (die|dice); # (die|dice) (more|up|extra)
      [an] (extra|bonus) die; a die (up|more)
      # (d|die|dice) bonus
      bonus of [plus] # [d|die|dice]
    -1: |
      minus # [d|die|dice] [penalty]
      (minus|less|down|drop|lose|dock) a die
      (less|down|drop|lose|dock|subtract) # (d|die|dice|branches)
      # (fewer|less) (die|dice)
      # (d|die|dice) (penalty|down|fewer|less|off)
      a die (down|off|less|penalty)
      penalty of [minus] # [d|die|dice]
  try_hard: |
    try [really|extra|very|real] (hard|harder|hardest); try (his|her|its|their|your|my) [very] (hardest|best)
    [with|use|add] (his|her|its|their|your|my|the) try [bonus|modifier]; try bonus; with try
    give it (his|her|its|their|your|my) all; give it everything; all out; flat out; extra effort; full effort
    as hard as (he|she|it|they|you|i) can; push (himself|herself|itself|themselves|yourself|myself); (dig|digs) deep
  pow_spent: (spend|burn|drop|use|drain|with) (a|one) (pow|pp|power) [point]; a pow [point]
  play_safe: play [it|this|that] safe; take the safe (roll|option|dice); safe (roll|dice|option); without risk; it safe
  safely: safe; safely
  rise_above: (rise|rose) above
  mojo_count: |
    (#|a) [of his|of her|of their|of my] (mojo|mojo coin|mojo point); # [coins] to rise above
    (#|a|his|her|their|my) [last] mojo (for|to get|to buy) (an extra|another|a bonus|extra) (die|dice)
  haste: |
    (trade|swap|give up|drop|sacrifice) (#|a) (d|die|dice) for [more|extra] (snap|speed)
    (#|a) (d|die|dice) [traded] for snap
    [trade|take] minus # d for [plus] # [i] snap; minus # [d|die|dice] for snap
  quality: quality [bonus]
  called_strength: |
    (for|with|got|rolled|gets|scores|at) [a] strength [of] #
  to_beat: |
    (against|versus|beat|to beat|needs to beat) [a] (strength|strength of|grab of|hold of) #
  to_match: dc; match; at least; or (better|more|higher); difficulty; target number; tn
  hazard:
    poison: poison; venom; toxin; poisoned
    blindness: blind; blindness; being blinded; blinding
    fire: fire; flames; catching fire; burning
    shock: "[accidental] (shock|electricity|lightning|electrocution)"
    cold: cold; frost; freezing
    gravity: gravity; falling
    disease: disease; sickness; plague
    fear: fear; terror; madness
    acid: acid
    spells: spell; spells
    death: death
  paralytic: paralytic; paralyzing; paralysing; paralysis
  struggle:
    muscle: arm wrestle; tug of war
    mass: grapple; wrestle; shove; tackle; push; barge
    agility: race; footrace; chase
  goes_first: |
    who (goes|acts|strikes|hits|is|'s|gets there|gets it off|moves|shoots|draws) first; who (is|'s|was) (faster|quicker)
    which [one|spell|blow] (goes|is|lands|hits|goes off) first; whose (blow|shot|spell|attack) (lands|hits|is|goes off) first
    snap (contest|check|off|strength); goes before; quicker; faster
  mojo: mojo [coin|point]
  new_session: (new|start of the|start the|beginning of the) (session|game|evening); starting; to start [with]; opening
  miracle:
    act of fate: act of fate; twist of fate
    gift of the gods: gift (of|from) the gods
    act of god: act of god
modifiers: [difficulty, die_modifier, try_hard, play_safe, rise_above, haste, called_strength]
everyday: [difficulty, skill, edge, quality, safely]
loose: [mojo, new_session, to_match, struggle, goes_first, hazard]
