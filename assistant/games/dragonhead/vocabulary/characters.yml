# Making and advancing characters, formulas, and house rules.
terms:
  roll_up: |
    roll [me|us] up; generate; roll [me|us] a (new|fresh) (character|hero); roll [the] (stats|abilities|scores) for
    (create|make|build) a random; character creation
  hit_die: hit (die|dice)
  called: called; named; name is; call (him|her|them); by the name of
  level:
    1: "(level|lvl) #; # level; (first|1st) level"
    2: (second|2nd) level
    3: (third|3rd) level
    4: (fourth|4th) level
    5: (fifth|5th) level
    6: (sixth|6th) level
    7: (seventh|7th) level
    8: (eighth|8th) level
    9: (ninth|9th) level
    10: (tenth|10th) level
  combat_bonus: "combat bonus [of|is] [plus] #; plus # (combat|to ac|ac) [bonus]"
  gain:
    1: gain; get; earn; receive; award; give; grant; add; reward; pick up; more; extra; plus # (xp|experience)
    -1: "lose; lost; dock; deduct; subtract; drain; take (away|off); forfeit; remove; take # (xp|experience|mojo) [away] (from|off)"
  shared: split; divide; share; between; among
  xp_amount: "# (xp|experience)"
  improve: raise; improve; increase; boost; next level; next point
  advance: |
    level up; (go|goes|move) up (a|one|#) level; (gain|buy|take) (a|another|one) [class] level; level @ up; advance (to|in|his|her); train [up] (his|her|in)
    buy (a|another|#) [more] point (of|in)
  learn: learn; learnt; (buy|pick up|take) (a|the) [new] skill
  multiclass: multiclass; multi class; (second|third|new) (class|calling)
  literacy: read and write; reading and writing; literacy
  up_to: "to [plus|level] #"
  abandon: drop; abandon; give up; gave up; unlearn
  modifier_of: modifier; mod
  level_of: character level; (what|which) level; level (is|for|at)
  size_figure:
    mass: mass [multiplier]; weigh; weight multiplier
    damage: (damage|dmg) multiplier; (damage|dmg)
    distance: (distance|dis|range|move|speed) multiplier; distance; dis
    hide: hide (modifier|bonus|penalty)
    all: multiplier; size (figures|stats|table|row)
  coins:
    platinum: "# (platinum|pp) [piece|coin]; a platinum [piece|coin]"
    gold: "# (gold|gp) [piece|coin]; a gold (piece|coin)"
    silver: "# (silver|sp) [piece|coin]; a silver (piece|coin)"
    copper: "# (copper|cp) [piece|coin]; a copper (piece|coin)"
    iron: "# (iron|ip) [piece|coin]"
    any: "# coin"
  of_coins:
    penalty: penalty; slow; encumber; encumbrance
    weight: weigh; weight; how heavy; pounds
    worth: worth; value; add up to; come to; how much (is|are)
  in_coin:
    platinum: (in|to|into|how many) platinum
    gold: (in|to|into|how many) gold
    silver: (in|to|into|how many) silver
    copper: (in|to|into|how many) copper
    iron: (in|to|into|how many) iron
  warmth: warmth
  dice_table: "dice table; (as|into|to) a (die|dice) roll; (turn|convert) # (into|to) dice"
  formula:
    combat: combat [score|ability] (for|with|from|if|of); (work out|calculate) [the|@ 's] combat
    ac: ac (for|with|from|if); (work out|calculate) [the|@ 's] ac
    dc: dc (for|with|from|if); (work out|calculate) [the|@ 's] dc
    hp: (hp|hit points) (for|with|from|if); (work out|calculate) [the|@ 's] (hp|hit points)
    stun: stun [point] (for|with|from|if); (work out|calculate) [the|@ 's] stun
    spells: spell [level] limit; how many spell levels
  house_rule: house rule; houserule; home rule; table rule; house setting
  from_now_on: from now on; at (this|my|our) table; in (this|my|our) (campaign|game)
  setting_die: (rest|initiative|trip|tackle|throw|direction|burst|fire|poison|scarring|convalescence) (die|dice) (to|is|should be|=)
  restore: reset; default; restore; back to normal; (drop|remove|forget|clear|scrap|cancel) (the|that|all|all the|our|my)
loose: [called, gain, shared, xp_amount, improve, up_to, abandon, modifier_of, size_figure, coins, of_coins, in_coin, formula, restore, from_now_on, setting_die]
