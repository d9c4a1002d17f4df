# Making and advancing characters, formulas, and house rules.
terms:
  hit_die: hit (die|dice)
  level:
    1: "(level|lvl) [:|of|is|to] #; # level; (first|1st) level"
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
    1: gain; get; earn; receive; award; give; grant; add; more; extra; back; another
    0: ('s|'ve|has|have) got; (down|up|back) to
  shared: split; divide; share; between; among
  xp_amount: "# (xp|experience|exp)"
  up_to: "to [plus|level] #"
  size_figure:
    mass: mass [multiplier]; weigh; weight multiplier
    damage: (damage|dmg) [multiplier]
    distance: (distance|dis|range|move|speed) multiplier; distance
    hide: hide [modifier|bonus|penalty]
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
  formula:
    combat: combat [score|ability]
    ac: ac; armor class; armour class
    dc: dc
    hp: hp; hit points
    stun: stun [point]
    spells: spell [level] limit; spell levels
  restore: reset; default; restore; back to normal; drop; remove; forget; clear; scrap; cancel
  loss:
    -1: lose; lost; dock; deduct; subtract; drain; take (away|off); forfeit; remove; cross; minus; fine; penalty
  taking:
    -1: take
  up_by: "by #; # [more] point"
  any_ability: ability; stat; score
  class_word: level; lvl; class; calling; multiclass; multi class
  coin:
    platinum: platinum; pp
    gold: gold; gp
    silver: silver; sp
    copper: copper; cp
    iron: iron; ip; iron (piece|coin|bit); piece of iron
  house:
    rest: rest
    convalescence: convalescence; convalescing; convalesce; long term healing; bed rest
    scarring: scar
    initiative: initiative; init
    competition: tie; tie break; tiebreak; competition
    direction: direction
    corridor: corridor; hall; passage; tunnel
    junction: junction; intersection
    burst: burst
    light: light
    small: small
    medium: medium
    large: large
    heavy: heavy
    fire: fire; burn; flame
    half: half
    full: full
    crash: crash
    trip: trip
    tackle: tackle
    throw: throw
    flying: fall; plummet
    high: high; over; above
    poison: poison; venom
    deadly: deadly; lethal; kill
    other: other; paralytic; last
    identify: identify; identification
    time: time; minute; take
    cost: cost; silver; fee; price
    silent: reaction
    class: class
    walk: walk; move
    dice-table: dice table
loose: [any_ability, gain, loss, taking, shared, xp_amount, up_to, up_by, class_word, size_figure, coin, of_coins, in_coin, formula, house, restore]
everyday: [taking]
