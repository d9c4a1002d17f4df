# What is written on a sheet, and the words for changing it.
names:
  attribute:
    str: strength
    con: constitution
    agl: agility; agi; dexterity; dex
    int: intelligence
    wil: willpower; will power
    cha: charisma
  skill:
    acrobatics: athletics; climbing
    awareness: perception
    bartering: barter; haggling
    beast lore: beastlore; animal lore
    bluffing: bluff; deception
    bushcraft: bush craft
    crafting: craft
    evade: evasion
    healing: medicine
    hunting & fishing: hunting and fishing; hunting; fishing
    languages:
    myths & legends: myths and legends; myths; legends
    performance:
    persuasion:
    riding:
    seamanship: sailing
    sleight of hand: slight of hand; lockpicking
    sneaking: sneak; stealth
    spot hidden: spot
    swimming: swim
    axes:
    bows: archery
    brawling: brawl
    crossbows:
    hammers:
    knives:
    slings:
    spears:
    staves:
    swords:
    animism:
    elementalism:
    mentalism:
  weapon:
    bare hands: fist; unarmed; barehanded; bare handed
    sword:
    blade:
    broadsword: broad sword
    longsword: long sword
    short sword: shortsword
    greatsword: great sword
    scimitar:
    knife:
    dagger:
    axe: ax
    handaxe: hand axe
    battleaxe: battle axe
    hammer:
    warhammer: war hammer
    mace:
    morningstar: morning star
    flail:
    club:
    staff: quarterstaff
    spear:
    halberd:
    trident:
    bow:
    short bow: shortbow
    longbow: long bow
    crossbow: cross bow
    sling:
  condition:
    exhausted: exhaustion; tired; fatigued
    sickly: sick; nauseous
    dazed:
    angry: anger; furious
    scared: afraid
    disheartened: discouraged; demoralized
    dying:
    rallied:
  field:
    hp: hit points; hitpoints; health
    max_hp: (max|maximum|total) (hp|hit points|health)
    wp: willpower points; will power points; will points; much willpower; willpower left
    max_wp: (max|maximum|total) (wp|willpower points)
    armor: armour; (armor|armour) rating
    movement: speed
    ferocity:
    damage_bonus:
    damage_bonus.str: (strength|str) damage bonus
    damage_bonus.agl: (agility|agl) damage bonus
    death_successes: death successes
    death_failures: death failures
    marks: advancement marks; marked skills
    skills:
    attributes:
    spells:
    weapons:
terms:
  shield: shield; buckler
  damage_type:
    slashing: slashing
    piercing: piercing
    bludgeoning: bludgeoning; blunt
  equips: |
    give; hand; arm; equip; (is|'s|are) (armed|equipped) with; (has|have|gets|owns); add
    (carry|wield|buy|bought|find|found|grab|acquire|receive|loot); (pick|take) up; fights with
  handles:
    drawn: (draw|unsheathe|ready); (switch|swap|change) to; (pull|whip) out
    dropped: (lose|lost|drop|sell|sold|discard|remove); (throw|take) away; no longer has
    broken: break; broke; broken; shatter; snap
    mended: repair; mend; fix; reforge; (no longer|not|n't) broken; whole again
  durability: |
    durability [of|is|to] #
    # durability
  needs_strength: |
    (need|require) (strength|str) #
    (strength|str) (requirement|required) [of|is] #
  weapon_range: |
    range [of|is|to] # [meter|metre|m]
    # (meter|metre|m) range
  metal:
    true: |
      (has|have|wear|hold|carry|with|pick up|put on|touch) [some|the|his|her] metal
      metal (at|in) hand
    false: |
      (put|stow) [all] [the|his|her|their|my] metal (away|down|aside)
      (put away|put down|stow|drop|remove|take off|get rid of) [all] [the|his|her|their|my] metal
      (has no|have no|no more|free of|clear of|not wearing|n't wearing|not carrying|no longer has) [any] metal [at hand]
  armor_bane: |
    (armor|armour|mail|chainmail|plate|helmet|helm) (give|put|impose|cause|has|mean) [@] [a|no] bane
    (armor|armour) bane
  marks: mark; tick; check off; tick off
  unmarks: unmark; untick; (erase|remove|clear) [the|@ 's] mark
  learns: learn; know; memorize; teach @ (the|a) (spell|trick); new (spell|trick); (a|the) (spell|trick) (called|named); give @ the (spell|trick)
  forgets: forget; unlearn; remove; delete; no longer (has|knows)
  trick: trick; cantrip
  reaction: reaction
  no_levels: (no|without) [power] levels
  per_level: |
    [plus] % [more|extra] (per|a|each|for each|every) [extra] [power] level
  lasts:
    round: last [for] (a|one) round
    stretch: last [for] (a|one) stretch
    shift: last [for] (a|one) shift
  new_entry: |
    (give|add) [@] (a|an|the|another) [new] [monster] attack
    (has|get|gain) (a|an|the|another) [new] [monster] attack (called|named|:|,)
    new [monster] attack
  allows:
    parry: can be parried; parryable; allows a parry
    nothing: (can't|cannot|can not) be dodged; fear attack; no dodge; undodgeable
loose: [equips, handles, marks, learns, forgets]
own: push the roll; (stretch|shift) rest; power from (the|his|her) body; death roll; with a (boon|bane)
