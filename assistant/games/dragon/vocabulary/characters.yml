# What is written on a sheet, and the words for changing it.
names:
  stat:
    strength: str; muscle; brawn
    resistance: res; toughness; resist; fortitude
    health: constitution; con; stamina; endurance
    accuracy: acc; aim
    dexterity: dex; agility; agl
    energy:
    intelligence: int; intel; smarts
    wit: wisdom; wis; awareness
    resolve: willpower; will power
    charisma: cha; charm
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
    tactics; law; sailing; boating; dancing; singing; music; oratory; forgery; gossip; poisons; exorcism; talismans
    animal handling; sleight of hand; insight; investigation; bluff; performance; hunting; fishing; navigation
    engineering; carpentry; smithing; painting; religion; sneaking; pickpocketing; bribery; whip; chain; fan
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
    jian:
    scimitar:
    rapier:
    cutlass:
    hatchet:
    cleaver:
    glaive:
    longsword:
    shortsword:
    greatsword:
    shortbow:
    dart:
  shtick:
    parry ranged: ranged parry
    split same target:
    split three ways: three way split
  condition:
    dying: bleeding out
  field:
    hp: hit points; hitpoints; life; hit point
    full_hp: (max|maximum|total) (hp|hit points)
    move: movement
    phases:
    speed:
    weapons:
    shticks:
terms:
  hold_word: hold; held; trigger; waiting for
  ends_condition:
    dying: stable; stabilize; stabilise
  duration:
    60: turn
  shtick_word: shtick; schtick; stunt
  multiplier: |
    (x|times|×) #
    # x
    mult #
    [damage] (multiplier|multiple) [of|is] #
    # multiplier
  reach:
    ranged: ranged; missile; thrown; throwable
    melee: melee; hand to hand
everyday: [weapon, skill, stat]
own: yahtzee; shtick; bonus phase; death check
