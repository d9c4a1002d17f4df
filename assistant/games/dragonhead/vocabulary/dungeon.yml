# Getting about: crawls, doors, traps, hiding, climbing, jumping, and contests of many.
terms:
  feet:
    1: "# (feet|foot|ft) [high|tall|deep|up|down|wide]; (height|depth|drop) of #"
    3: "# (yard|meter|metre)"
    10: "# (story|storey)"
  climb: climb; scale; clamber; (shin|shimmy|scramble) (up|down); ascend; abseil; rappel
  jump: jump; leap; leapt; vault; (hop|spring|bound) (over|across)
  slip: |
    (slip|squeeze|slide|dart|weave|wriggle|tumble) (past|thru|through|by|between); duck (past|under|between)
    slip around @; get (past|by) @; vault over @
  standing:
    easy: (an|his|her) ally; a friend
    hard: an enemy
    normal: bystander; passer by; (just|simply|only) in the way; neutral
  haul: |
    (pull|haul|hoist|drag|heave) [@] [back] up; (pull|haul|hoist|drag|heave) @ (out|to safety|over the edge); help @ (up|out of the pit|climb up|climb out)
  force: |
    (force|break|bash|kick|smash|batter|shoulder|bust|knock|barge) (down|open|in|through) (the|that|this|a) [old|wooden|iron|locked|stuck|oak|cellar] (door|gate|hatch|trapdoor|chest)
    (force|break|bash|batter|shoulder|bust|barge|shoulder charge) (the|that|this|a) [old|wooden|iron|locked|stuck|oak|cellar] (door|gate|hatch|trapdoor)
    (kick|smash|knock) (the|that) (door|gate) (down|in|open); (force|bash|bust|break|kick|smash) it (open|down|in); put (his|her|their) shoulder (to|into); force the (chest|lid)
  ram: battering ram; (a|the) ram; ram (the|that) (door|gate)
  unlock: pick (the|a|that|this) [door 's|chest 's] (lock|padlock); (jimmy|work on|open) the lock; pick it [open]; lock pick; unlock; (get|take) (his|her) (picks|lockpicks) out
  listen: listen; eavesdrop; (put|press) (his|her|an|your) ear
  break_at: "break [strength|score] [of|is|'s|at] #"
  locked_at: "(locked|lock) [strength|score] [of|is|'s|at] [a] #; lock on the (door|chest|gate|box) is [a] #"
  hear_at: "hear [strength|score] [of|is|'s|at] #"
  secret_at: "(secret|hidden|concealed) [strength|score] [of|is|'s|at|with] [a] [strength] [of] #"
  doors: |
    doors (here|down here|in this dungeon|on this level|are|have); (all|every|each) [the] door; (usual|standard|default|typical) door
  search: |
    search; (look|hunt|feel) (for|around); for (traps|secret doors|hidden doors|secret passages); scour; comb
    [does @|do @] (spot|notice|find) (@|the trap|the door|the secret door|it)
  hide: hide; hid; (go|went) into hiding; conceal @; (find|look for) a (hiding place|place to hide); lie low
  ambush: |
    ambush; (lie|lay|lying) in wait; (get|got) the (drop|jump) on; (sneak|creep) up on; waylay; (roll|check) for surprise; surprise (roll|check)
    (try|tries) to surprise; (get|gets) surprise; jump @ from
  trap: trap; tripwire; pressure plate
  pit: pit; pitfall; pit trap; trapdoor opens
  crawl: crawl; dungeon crawl; how many squares
  pace:
    slow: |
      slow (speed|pace|crawl); (crawl|move|go|proceed|advance|travel|explore|creep|carry on|press on) [on|along|forward|ahead] (slowly|carefully|cautiously|slow)
    medium: |
      (medium|normal|moderate|regular|walking) (speed|pace|crawl); (crawl|move|go|proceed|advance|travel) [on|along] quietly
    fast: |
      (fast|full|top|quick) (speed|pace|crawl); (crawl|move|proceed|advance|travel) [on|along] (fast|quickly); high tail it; hightail it
  which_way: (which|what) (way|direction|side); direction; where (does|do|is) (it|they|the encounter|@) (come|coming) from
  how_far: |
    encounter distance; distance (of|to|for) the encounter; (roll|and) [for|the] distance; how (far|close) (away|off)
    how (far|close) (is|are) (it|they|the encounter); how many squares (away|off)
  layout:
    corridor: corridor; hallway; passage; tunnel; no side (passages|exits)
    junction: t (junction|intersection); junction; intersection; at a t
  coming_from:
    behind: from behind; from the rear; behind (them|us|the party)
    before: from (ahead|before|in front|the front|up ahead); in front
    left: from the left
    right: from the right
  light_source:
    3: torch; torchlight
    1: "candle; candlelight; light [of|is] #"
  lit_area: (is|'s) [well] lit; (lit|lighted) (area|room|hall|corridor); see in the dark
  threshold: threshold [table]
  lower_of_two: twice; (take|keep) the lower
  compete: compete; competition; who (wins|does best|does better|gets there first|is fastest)
  event:
    dexterity: race; footrace; archery contest
    muscle: arm wrestle; arm wrestling
    constitution: drinking (contest|game|competition); eating contest; out drink
    spirit: staring contest
  team_game:
    tug: tug (of|o) war
    scrum: scrum; shoving match
    any: team (competition|contest|event|check|tally); (in|as) teams
  rush: bull rush; rush @; (shove|push|barge) @; a rush
loose: [standing, layout, coming_from, light_source, lit_area, lower_of_two, search, doors]
own: [slip thru]
