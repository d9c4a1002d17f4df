# Casting spells, and what a spell or a monster's attack is learnt with.
terms:
  power_level:
    1: |
      [power] (level|lvl) #
      (power|pl) #
      # power levels
      (first|1st|lowest|minimum) [power] level
    2: (second|2nd) [power] level; [power] level (to|too); pl2
    3: (full|max|maximum|top) power; (third|3rd|highest|max|top) [power] level; pl3
  wp_spent: "# (wp|w p|willpower|willpower points|will points)"
  from_body: |
    (from|on|of|with|use|tap|tap into|burn) (the|his|her|their|my|its) [own] (body|blood|life force|flesh)
    body power; from body; blood magic
  grimoire: grimoire; spellbook; spell book; unprepared; (not|n't) prepared; from (the|his|her|their|my) book
  learnt:
    spell: spell
    ability: (heroic|kin|innate|special) ability; ability; talent; feat
    entry: monster attack; attack table; on (its|the|@ 's) table
    attack: attack; atk
  school:
    animism: animism; animist
    elementalism: elementalism; elementalist; elemental magic
    mentalism: mentalism; mentalist
    general: general [magic]
  trick: trick; cantrip
  reaction: reaction
  ritual: ritual
  no_levels: (no|without) [power] levels; fixed (cost|power)
  per_level: |
    [plus] [%] [more|extra] (per|each|for each|every) [extra|additional] [power] level
    % [more|extra] a level
  lasts:
    round: (last|duration) [for|of|:] [a|1] round
    stretch: (last|duration) [for|of|:] [a|1] stretch
    shift: (last|duration) [for|of|:] [a|1] shift
  casting_time:
    stretch: (take|casting time) [is|of|:] [a|1] [whole|full] stretch; stretch to cast
    shift: (take|casting time) [is|of|:] [a|1] [whole|full] shift; shift to cast
  requirement:
    word: word; verbal; chant; spoken
    gesture: gesture; somatic
    focus: focus
    ingredient: ingredient; material; component
  preparing:
    true: prepare; memorize; memorise
    false: unprepared; (not|n't) prepared; (only|just) in (the|his|her) grimoire
  wp_cost: wp; willpower [points]; cost
  rank: rank
  ordinal:
    1: first; 1st
    2: second; 2nd
    3: third; 3rd
    4: fourth; 4th
    5: fifth; 5th
    6: sixth; 6th
  allows:
    parry: (can|may) be parried; parryable; allows a parry; can parry; parry (ok|allowed)
    no parry: (can't|cannot|can not|cant) [be] (parried|parry); no parry; unparryable
    dodge: (can|may) be dodged; dodgeable
    nothing: (can't|cannot|can not|cant) [be] (dodged|dodge); fear [attack]; no dodge; undodgeable; unavoidable
modifiers: [power_level, from_body]
everyday: [wp_spent, ordinal, requirement]
loose: [learnt, ordinal, wp_cost, rank, wp_spent, preparing]
