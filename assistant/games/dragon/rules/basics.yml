basics:
  title: How the game is played
  names: [basics, how to play, getting started, role-playing game, dm]
  asks:
  - I have never played before, what do I do?
  - how do you play this game?
  - I'm completely new, where do I start?
  - what does the DM do?
  - what do I need to bring to play?
  - do I have to act or do a voice?
  - do I need to know the rules first?
  - what is the point of the game?
  answer: >-
    You play a character, and the DM describes the world and everyone else in it. Say what you do, in your
    ordinary voice. When the outcome is in doubt, roll ten-sided dice and count those that come up high.
  detail: >-
    You need not know the rules to start, as the DM says when to roll. Nobody wins or loses, since you are
    making a story together. This is general advice, and not from our copy of the book.
  try: Jin rolls Intelligence with Herbs
  related: [dice-pools, turns, actions]
  simple: >-
    The DM describes a scene, and you say what your character does. If it is risky, roll a handful of ten-sided dice
    and count the high ones. "I leap the wall" works if one of them shows 7 or more and you have the skill.
  facts:
  - say: >-
      A role-playing game is a story that you make up together by talking. You each play a character, the DM describes
      the world, and dice decide whatever is in doubt.
    asks: what is a role-playing game? | what's an RPG? | what kind of game is this? | how do you win?
  - say: You need only ten-sided dice, about ten of them, and I can roll for you.
    asks: what dice do I need? | which dice should I bring? | what is a d10?

dice-pools:
  title: Dice pools
  names: [dice pool, dice pools, pool, successes, target number, difficulty, bonus dice, stat roll, check]
  asks:
  - how do I make a roll in this game?
  - how many dice do I pick up?
  - what number do I need on each die?
  - what counts as a success?
  - do tens count double or explode?
  - how does difficulty change a roll?
  - is there a cap on bonus dice?
  - how low can the target number go?
  - how do I know whether I passed?
  - what kind of dice do we use?
  - does a seven count, or do I have to beat it?
  - how does the GM make a task harder or easier?
  answer: >-
    Roll as many ten-sided dice as the stat, and count one success for each die that reaches the target. The target
    is 7 when you have a fitting skill and 9 when you don't. One success passes, unless the DM asks for more.
  detail: >-
    A 10 is one success like any other, and a die that only equals the target counts. Difficulty raises or lowers the
    target, but never under 5. Bonus dice join the pool until it has doubled; I trim anything past either limit and
    say so. A stat of 0 cannot be rolled. This comes from the game's wiki, as our copy of the book covers only combat.
  try: Mei rolls Wit with Perception and needs two successes
  related: [skills, stats, splitting-dice]
  simple: >-
    Roll as many dice as your stat, and count the high ones. With four dice and a skill, 2, 5, 7 and 9 is two
    successes.
  facts:
  - say: Each die needs a 7 or more with a fitting skill, and a 9 or more without.
    asks: what do I need to roll? | what counts as a success?
  - say: Count the dice that reach the target, and never add them.
    no_to: do I add them up?
  - say: A 10 is one success like any other.
    asks: what if I roll a 10?
    no_to: do tens count double? | do tens explode?
  - say: One success passes, unless the DM asks for more. With none, you fail.
    asks: how many successes do I need? | what if I fail? | what if I get none?

skills:
  title: Skills
  names: [skill, skills, skill points, lifting dice, unskilled, untrained, inherent skill]
  asks:
  - does practice or experience help my roll?
  - what do skill points do?
  - can I bump up a die that just missed?
  - what if I'm not trained in something?
  - can I turn a one into a success?
  - do two skills stack on one roll?
  - do my points run out after I use them?
  - what does the number next to Sword mean on my sheet?
  - why is my target nine when hers is seven?
  - what good is a skill at zero?
  - I rolled a six, can I nudge it to a seven?
  - does training give me more dice?
  answer: >-
    Having a fitting skill drops your target from 9 to 7. After the roll, each point in it raises one die by one pip,
    so 3 points turn a 6 and a 5 into two more successes. A 1 can never be raised.
  detail: >-
    Skills that both fit add their points together, and the points are all back for your next roll. I spend them on
    the nearest misses first, and they can lift a die past 10 when the target is that high. A skill written as 0 gives
    the better target and nothing to spend. Name the skill when you call a check; attacks, defenses, first aid and
    death checks find their own. This comes from the game's wiki, beyond our copy of the book.
  try: Jin rolls Intelligence with Herbs
  related: [dice-pools, stats, defending]
  simple: A skill makes 7 good enough, and its points nudge dice up. One point turns a 6 into a 7.
  facts:
  - say: Without a fitting skill you can still roll, but need 9s.
    asks: what if I don't have the skill?
    yes_to: can I try without the skill?
    after: dice-pools
  - say: Skill points are all back for your next roll.
    asks: how do I get them back?
    no_to: do they run out?
  - say: A 1 can never be raised.
    no_to: can I raise a 1?

stats:
  title: Stats
  names: [stats, primary stat, primary stats, primaries, substat, substats, attributes, raising a stat, stat category]
  asks:
  - what are the stats in this game?
  - how is Body worked out?
  - what is the difference between a primary and a substat?
  - what does it cost to improve my Strength?
  - what numbers does a new character start with?
  - which abilities count as physical, mental or spiritual?
  - what are Yin, Yang and Chi?
  - how do I get my Reflexes higher?
  - what goes into Mind and Social?
  - how do I build a character?
  - what is Tao?
  answer: >-
    There are five primary stats, each equal to the lowest of its three substats. Body and Reflexes are physical,
    Mind and Social are mental, and Tao is spiritual. You usually roll a substat, and use a primary for speed.
  detail: >-
    Body covers Strength, Resistance and Health. Reflexes covers Accuracy, Dexterity and Energy. Mind covers
    Intelligence, Wit and Resolve. Social covers Charisma, Grace and Status. Tao covers Yang, Yin and Chi. Substats
    start at 3, except the three of Tao, which start at 0. A step up costs as many points as the new value, so going
    from 4 to 5 costs 5. This comes from the game's wiki, beyond our copy of the book.
  try: What is Jin's Mind?
  related: [dice-pools, speed, hit-points]
  simple: >-
    You have fifteen small stats in five groups, and each group is as good as its weakest. Strength 5, Resistance 4
    and Health 3 make Body 3.

hit-points:
  title: Hit points and healing
  names: [hit points, hp, healing, first aid, maximum hit points, recovery]
  asks:
  - how many hit points do I get?
  - how does first aid work?
  - how can I patch up a friend?
  - how much punishment can my character take?
  - can I be healed above my maximum?
  - how do I wake someone who has been knocked out?
  - how do I get my health back after a fight?
  - can I bandage the same person twice?
  - which stats make me harder to kill?
  - how do we stop a friend from bleeding out?
  - does resting heal wounds?
  answer: >-
    Add Health and Energy and multiply by 5: those are your full hit points. First aid is an Intelligence roll that
    heals 2 for each success. Anyone brought back to 0 or more wakes up and stops dying.
  detail: >-
    Healing stops at your full hit points. A second try at first aid is meant to replace a worse one, not add to it;
    I heal the whole amount each time and leave that call to the DM. Our copy of the book has no rule for rest, so the
    DM says how much time heals. The figures come from the game's wiki, and waking at 0 is our own ruling.
  try: Bao takes 10 | Jin gives Bao first aid
  related: [death-checks, damage, stats]
  simple: They are how much you can take, and first aid brings some back. Health 4 and Energy 3 give you 35.
  facts:
  - say: First aid heals 2 hit points for each success on Intelligence. Our copy has no rule for rest.
    asks: how do I get them back? | how do I heal?
    after: damage | death-checks

movement:
  title: Movement
  names: [movement, move, moving, extra movement, running, sprinting]
  asks:
  - how far can I go in one phase?
  - how is my move worked out?
  - can I run further than normal?
  - how many hexes do I get?
  - can I walk up to him and still attack?
  - what do I roll to sprint?
  - how does extra movement work?
  - can I hit someone and then step away?
  - how do I close the distance quickly?
  - what makes a character cover more ground?
  answer: >-
    In a phase you can move half of your Strength plus Energy in hexes, with no roll, and then take your diced action.
    To go further, make that action a Strength or Energy roll: each success adds 2 hexes.
  detail: >-
    The move always comes first, so you can close in and strike, but not strike and then step away. We round the
    move down. The figures come from the game's wiki; our copy of the book says only that moving needs no dice and
    that extra movement does. I keep no map, so tell me the distance when it matters.
  try: Mei rolls Energy for extra movement
  related: [actions, range, stats]
  simple: You can move a little for free before you act. Strength 4 and Energy 4 take you 4 hexes.
  facts:
  - say: You may move and then attack, but never attack and then move.
    yes_to: can I move and attack?
    no_to: can I move after attacking?
    after: actions

shticks:
  title: Shticks
  names: [shtick, shticks, schtick, schticks, special abilities, special move]
  asks:
  - what is a shtick?
  - which shticks do you know about?
  - do characters get special powers?
  - is there any way around the normal limits?
  - how do I get a signature trick?
  - are there feats or talents in this game?
  - what would let me knock arrows out of the air?
  - how do I write a special ability on my sheet?
  - what does parry ranged mean on a sheet?
  - can a kung fu master break the usual rules?
  answer: >-
    A shtick is a special trick that lets one character break a usual limit. I apply three myself: parry ranged,
    split same target, and split three ways. Any other is kept on the sheet for the DM to judge.
  detail: >-
    Parry ranged lets you parry arrows and thrown things. Split same target lets both parts of a split pool go at one
    foe. Split three ways lets a pool be cut in three. Our copy of the book mentions shticks only as exceptions to
    these limits, and has no list of them or their prices; the three names are ours.
  try: Give Mei the shtick parry ranged
  related: [defending, splitting-dice]
  simple: A shtick is a trick that bends one rule for you. With the right one, you can parry arrows.
