# Getting about: crawls, doors, traps, hiding, climbing, jumping, and contests of many.
terms:
  feet:
    1: "# (feet|foot|ft) [high|tall|deep|up|down|wide]; (height|depth|drop) of #"
    3: "# (yard|meter|metre|m)"
    10: "# (story|storey|floor)"
  standing:
    easy: (an|his|her) ally; a friend
    hard: an enemy
    normal: bystander; passer by; (just|simply|only) in the way; neutral
  ram: ram; battering ram
  break_at: "break [strength|score] [of|is|'s|at] #"
  locked_at: "(locked|lock) [strength|score] [of|is|'s|at] [a] #; lock on the (door|chest|gate|box) is [a] #"
  hear_at: "hear [strength|score] [of|is|'s|at] #"
  secret_at: "(secret|hidden|concealed) [strength|score] [of|is|'s|at|with] [a] [strength] [of] #"
  pit: pit; pitfall; pit trap; trapdoor opens
  pace:
    slow: slow; slowly; carefully; cautiously; careful; creep
    medium: medium; normal; moderate; regular; walking; steady; quietly
    fast: fast; quick; quickly; (full|top) speed; high tail; hightail; hurry; flat out
  how_far: distance; how (far|close)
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
    1: "candle; candlelight; light (of|is) #"
  lamp: torch; lantern; lamp; candle
  lit_area: lit; lighted; see in the dark; daylight
  lower_of_two: twice; (take|keep) the lower
  event:
    dexterity: race; footrace; archery; darts; sprint
    muscle: arm wrestle; arm wrestling; lifting; swimming race; rowing race
    constitution: drinking; eating; out drink
    spirit: staring
    intellect: riddle; chess
    charisma: singing; boasting
  team_game:
    tug: tug (of|o) war
    scrum: scrum; shoving match; melee
    any: team (competition|contest|event|check|tally); (in|as) teams; relay
loose: [lamp, standing, layout, coming_from, light_source, lit_area, lower_of_two, pace, how_far, event]
own: [slip thru]
