# What is written on a sheet, and the words for changing it.
names:
  stat:
    strength: str
    resistance: res; toughness
    health:
    accuracy: acc
    dexterity: dex
    energy:
    intelligence: int; intel
    wit:
    resolve: willpower
    charisma: cha
    grace:
    status:
    yang:
    yin: ying
    chi: qi; ki
  primary:
    body:
    reflexes: reflex
    mind:
    social:
    tao: dao
  # The book has no list of skills. These are known from the start; any other is learnt from the sheets.
  skill: |
    perception; dodge; brawling; sword; staff; club; knife; axe; spear; archery; throwing; first aid; death check
    climbing; herbs; stealth; acrobatics; athletics; swimming; jumping; riding; tracking; survival; medicine
    persuasion; seduction; intimidation; deception; diplomacy; etiquette; haggling; gambling; disguise; lockpicking
    meditation; calligraphy; poetry; cooking; alchemy; history; lore; streetwise; kung fu; wrestling; leadership
  weapon:
    fist: bare hands; unarmed; bare handed; barehanded
    sword:
    blade:
    saber: sabre
    katana:
    broadsword:
    knife: knives
    dagger:
    axe:
    spear:
    halberd:
    club:
    cudgel:
    mace:
    hammer:
    staff:
    quarterstaff: quarter staff
    bow:
    longbow:
    crossbow:
    sling:
    javelin:
    shuriken:
  shtick:
    parry ranged: ranged parry
    split same target:
    split three ways: three way split
  condition:
    dying: bleeding out
  field:
    hp: hit points; hitpoints; life
    full_hp: (max|maximum|total) (hp|hit points)
    move: movement
    weapons:
    shticks:
terms:
  ends_condition:
    dying: stable; stabilize; stabilise
  learns: |
    learn; (train|trained|skilled) (in|at); (studies|masters); teach @; is taught; (point|points|rank|ranks) in
  skill_word: skill
  forgets: |
    forget; unlearn; (lose|remove|drop|delete); take away; no longer (has|knows)
  shtick_word: shtick; schtick; stunt
  weapon_word: |
    [new] weapon (called|named); (new|a) weapon
  equips: |
    give @; hand @; (arm|equip) @ [with]; (is|'s) (armed|equipped) with; (has|have|gets|owns)
    (carry|wield|buy|bought|find|found|grab|acquire|receive); (pick|take) up; fights with
  discards: |
    (lose|lost|drop|sell|sold|discard|remove|break|broke|shatter|snap); (throw|give|take) away
    (is|'s|gets) (disarmed|broken|destroyed); no longer has
  draws: |
    (draw|unsheathe|ready|nock); (switch|swap|change) to; (pull|take|get|whip) out
  multiplier: |
    (x|times|×) #
    # x
    [damage] (multiplier|multiple) [of|is] #
    # multiplier
  reach:
    ranged: ranged; missile; thrown
    melee: melee; hand to hand
loose: [learns, forgets, equips, discards, draws]
own: yahtzee; shtick; bonus phase; death check
