speed:
  title: Speed and movement
  names: [speed, speeds, movement, step, steps, spr, steps per round, locomotion]
  asks:
  - how does movement work?
  - how far can I go in one round?
  - what does walk four mean?
  - how long is a step in feet?
  - do wounds or a heavy load slow me down?
  - how many miles can we hike in an hour?
  - what is SPR?
  - how do swimming and flying work?
  - do I need a roll to cross the room?
  - what is the difference between climb and cling?
  answer: A speed is how many steps you cover in a round, and a step is three feet. The same number is roughly your miles an hour. Each die of overall penalty slows you by a tenth, with the loss rounded down.
  detail: The usual kinds are walk, swim, fly, dig, climb, cling, hop and hover; cling also works upside down. Walk 4 at -3d loses 1.2 steps, so becomes 3. In a fight, just say where you go, and make an Agility check only if the move is showy or risky.
  try: how fast can Ralph walk?
  related: [running, encumbrance, miniatures]
  simple: Speed is steps in a round. Walk 4 covers twelve feet.

running:
  title: Running and sprinting
  names: [running, run, sprinting, sprint, super sprint, super sprinting]
  asks:
  - how does running work?
  - can I go faster than my normal pace?
  - what does sprinting cost?
  - how do I outpace something that is chasing me?
  - what is a super sprint?
  - can I attack while dashing?
  - do I get tired from a long jog?
  - what is the very fastest that I can flee?
  - can I trip when going flat out?
  - is there a penalty for hurrying?
  answer: Running doubles your speed, for one die off your checks and a hit point each minute. Sprinting triples it, for two dice and a hit point each round. A super sprint takes your action, a pow point, and a Spirit or Vitality check.
  detail: A super sprint multiplies speed by 3 on a little success, 4 on normal, 5 on great, 6 on incredible and 7 on anything better. Fail and you fall, twisting an ankle on a critical. Keeping it up takes your action and a hit point each later round. Above medium size, the drain is multiplied by your size index. Henchman keeps up the penalty until you stop, and takes a sprint's drain each round, or all of a drain when you say for how long.
  try: Ralph super sprints, using spirit
  related: [speed, charging, pow-points]
  simple: Going faster costs dice and tires you. Walk 4 runs at 8, for one die off your checks.

miniatures:
  title: Miniatures
  names: [miniatures, minis, pacing, flanking, flank, facing, pivoting, battle mat, grid]
  asks:
  - how do we play with miniatures?
  - do we need a map and figures?
  - is there a bonus for attacking from behind?
  - what if two of us surround an enemy?
  - how big is a square on the mat?
  - how sharply can I turn while running?
  - how do we take turns moving our pieces?
  - how many steps per circle do I take?
  - does it matter which way I am looking?
  - how do I measure distance on the table?
  answer: Miniatures are optional, and each square or inch is one step. Movement goes round the table in circles, one step each, or more if you are faster than five. An attack on your back meets suck AC.
  detail: Speed 6 to 10 takes 2 steps a circle, 11 to 15 takes 3, 16 to 20 takes 4, and 21 to 25 takes 5; above that, divide by five and add one. Declare a run before moving. You may turn 90 degrees a step, 45 when running, and 45 a circle when sprinting; more needs an Agility check. When flanked, choose whom to turn your back on, or use suck AC against all.
  try: how fast can Jouicelle sprint?
  related: [speed, reach, armor-class]
  simple: Figures are optional, and one square is one step. Everyone takes turns moving a little at a time.
