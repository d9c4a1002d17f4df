turns:
  title: Turns, rounds and phases
  names: [turn, turns, round, rounds, phase, phases, combat sequence]
  asks:
  - how is a fight structured?
  - what is the difference between a turn and a round?
  - what is a phase?
  - how many rounds are there in a turn?
  - what happens after round ten?
  - how does combat work overall?
  - how often do I get to do something in a fight?
  - why don't I act every round?
  - how does time pass in a battle?
  - how do we start and finish a fight?
  answer: >-
    A fight runs in turns, and a turn is ten rounds, counted from 1 to 10. You act only in the rounds that your speed
    dice gave you, and each of those is called a phase. After round 10, everyone rolls speed again.
  detail: >-
    Say "new turn" and I roll speed for everyone standing, then "next round" or "go to round 5" to move along. A phase
    that is neither used nor held is gone when its round ends. I count phases only for those who rolled speed this
    turn, until you say that the fight is over; anyone else just rolls.
  try: New turn
  related: [speed, actions, sub-rounds]
  simple: A turn counts from 1 to 10, and you act on the numbers that you rolled. With 2, 5 and 8, you act three times.
  facts:
  - say: A phase is a round in which you get to act.
    asks: what is a phase?
  - say: After round 10 a new turn starts, and everyone rolls speed again.
    asks: what happens after round ten?
    yes_to: do we roll again each turn?
    after: speed

speed:
  title: Speed
  names: [speed, speed dice, speed roll, initiative, yahtzee, yahtzees]
  asks:
  - how do I roll for speed?
  - how does initiative work here?
  - how do I find out when I get to act?
  - what if all my dice show the same number?
  - which stat should I pick at the start of the turn?
  - I rolled two fives, do I go twice?
  - how many speed dice do I get?
  - how can I get more actions in a turn?
  - does one die count as a yahtzee?
  - can I switch from Reflexes to Mind next turn?
  - what decides which rounds I go in?
  answer: >-
    Each turn, pick a primary stat and roll half that many ten-sided dice, rounding up. Every different number is a
    round in which you act; repeats give nothing extra. If two or more dice all match, that is a yahtzee, and you
    choose any rounds you like, one for each die.
  detail: >-
    Pick Body or Reflexes to fight, Mind or Social to talk or think, and Tao for spiritual work, because rolling
    outside that category costs an extra phase. I keep your last pick until you name another. I set a yahtzee to the
    earliest rounds, and you can then name others. A primary of 0 cannot be used.
  try: Mei rolls speed on Reflexes
  related: [turns, trading-phases, stats]
  simple: Roll a few dice, and their numbers are when you act. Reflexes 6 rolls three, and 2, 5 and 9 are your rounds.
  facts:
  - say: A repeated number gives only one phase, unless all your dice match.
    asks: what if I roll doubles? | what if two dice are the same? | what if two of them match?
    no_to: do I act twice on doubles?
  - say: When two or more dice all match, you choose any rounds you like, one for each die.
    asks: what if they all match? | what is a yahtzee?
  - say: Pick Body or Reflexes to fight, Mind or Social to talk, and Tao for spiritual work.
    asks: which stat should I pick?

trading-phases:
  title: Trading phases
  names: [trading phases, trade, trading in, two for one, speed category, wrong category, acting early]
  asks:
  - can I act now even though it isn't my round?
  - how does trading phases work?
  - what does it cost to go early?
  - I rolled speed on Mind, can I still punch him?
  - why did that attack cost me two phases?
  - what if my roll doesn't match the stat I picked for speed?
  - can I give up later actions to go right away?
  - when would one action cost three phases?
  - I can't wait until round eight, what can I do?
  - which phases do I lose when I jump the queue?
  answer: >-
    With no phase in this round, you can give up two later phases to act right now. Rolling a stat outside your speed's
    category, such as attacking on a Mind speed, costs one more later phase. The two add up, so doing both costs three.
  detail: >-
    You cannot trade if you have already acted this round. I take the extra phase for the wrong category without
    asking, but I trade two for one only when told to. Later phases are paid from the last one backwards, unless you
    name the ones to give up. A defense is cheaper: see aborting.
  try: Mei rolled 2, 4, 6 and 9 for speed | Mei trades in phases to attack the Warlord
  related: [aborting, speed, holding]
  simple: Pay two later goes for one now. Give up 6 and 9, and act in round 1.
  facts:
  - say: Acting now costs two later phases.
    asks: what does it cost?
    yes_to: can I act sooner? | can I go earlier?
    after: speed | turns

aborting:
  title: Aborting
  names: [abort, aborting, abort to dodge, aborting to defend]
  asks:
  - what does aborting mean?
  - can I dodge when it isn't my round?
  - what does it cost to defend out of turn?
  - he is swinging at me and I have no phase now, what can I do?
  - can I abort after I've already attacked?
  - which phase do I lose for an emergency dodge?
  - can I defend twice in the same round?
  - do I pay two phases to get out of the way early?
  - can I give up my next action to save myself?
  - why wasn't I allowed to dodge after acting?
  answer: >-
    When you are attacked and have no phase at hand, you can give up your next phase to defend right away. That costs
    one phase, not the usual two. You cannot do it if you have already acted in this round.
  detail: >-
    The defense is your action for the round and meets one attack, so a second attacker gets a free swing. Dodging and
    parrying are physical, so on a mental or spiritual speed they cost one more later phase. The book speaks of
    aborting to dodge; we allow a parry too. Just say that the target dodges, and I abort when it is needed.
  try: Mei rolled 3, 5, 8 and 9 for speed | Bandit 2 attacks Mei, who aborts to dodge
  related: [defending, trading-phases, holding]
  simple: Give up your next go to defend now. Attacked in round 2, you dodge and lose your phase in 5.
  facts:
  - say: Aborting costs only your next phase.
    asks: what does it cost? | what if I don't have a phase?
    after: defending
  - say: You cannot abort in a round in which you have already acted.
    asks: what if I've already acted?
    no_to: can I abort if I already acted?

holding:
  title: Holding a phase
  names: [hold, holding, held phase, held action, trigger, readied action, delay]
  asks:
  - do I have to use my go straight away?
  - can I put off my move until a better moment?
  - may I hang back for a round or two before striking?
  - can I save my action for later?
  - how does holding work?
  - can I wait and see what he does first?
  - how long does a held phase last?
  - can I ready a shot for when the door opens?
  - it's my round but there's nothing to do, is it wasted?
  - can I interrupt an enemy in the middle of his go?
  - can I bank two phases?
  - how do I set up an ambush?
  - does a saved action carry into the next turn?
  answer: >-
    If you have a phase now and no use for it, hold it and spend it in a later round. You lose it as soon as your next
    phase comes up. Name a trigger, like the first one through the door, and you may cut in during the enemy's go.
  detail: >-
    Say that you hold, or the phase is gone when the round ends. You can only ever have one held, and a bonus phase
    cannot be held. The book does not say whether a hold outlasts the turn, and we rule that it does. A held phase also
    pays for a dodge or parry. I repeat a trigger back, and the DM decides when it fires.
  try: Bao rolled 1, 4 and 8 for speed | Bao holds his phase
  related: [turns, sub-rounds, aborting]
  simple: Save your go for later. Hold in round 2, and use it any time before your next phase comes.
  facts:
  - say: A held phase lasts until your next phase comes up.
    asks: how long can I hold it? | when do I lose it?
  - say: You can hold only one phase at a time.
    no_to: can I hold two? | can I hold more than one?
  - say: You may hold a phase for later, and otherwise it is gone when its round ends.
    asks: what if I don't use it?
    yes_to: can I wait? | can I wait and go later? | can I save it for later?
    after: turns | speed

actions:
  title: Diced and diceless actions
  names: [action, actions, diced action, diceless action, free action, free roll]
  asks:
  - is speaking free while I fight?
  - can I shout to a friend and still swing my sword?
  - can I do something simple as well as an attack?
  - what can I do in one phase?
  - what is a diceless action?
  - does drawing my sword use up my go?
  - can I drink a potion and attack too?
  - does looking around cost me anything?
  - what is the difference between diced and diceless?
  - how many things do I get to do when I'm up?
  - which comes first, the simple thing or the roll?
  - when is a roll free?
  - does a perception roll take my whole phase?
  answer: >-
    A phase gives you one diceless action and then one diced action, in that order. Diceless means something simple,
    like moving, drawing a blade or glancing about. Diced means anything that needs successes, like an attack.
  detail: >-
    The DM may ask for a roll as part of your diceless action, such as Wit to notice something. That roll is free: it
    leaves your diced action alone, and its category does not matter. If the DM rules that it takes real effort, it is
    your diced action at the usual price. Say "free" or "diceless" with a roll and I charge no phase.
  try: Jin makes a free Wit roll
  related: [movement, splitting-dice, trading-phases]
  simple: On your go, do one simple thing and then one thing with dice. Step forward, then attack.
  facts:
  - say: >-
      On your phase, say what you do. You get one simple action such as moving, and then one rolled action such as an
      attack.
    asks: what do I do on my turn? | how many actions do I get? | what can I do in a phase?
    after: turns | speed

sub-rounds:
  title: Sub-rounds
  names: [sub-round, sub-rounds, subround, subrounds, good guys, bad guys, late, going late]
  asks:
  - which side moves first inside a round?
  - who goes first when we share a round?
  - what does late three mean?
  - do the heroes act before the villains?
  - what are the sub-rounds?
  - the bandit and I both have a four, how is the tie broken?
  - can I let the enemy go first in this round?
  - does the order among the players matter?
  - what does good guys in one mean?
  - can I do anything while the enemies are acting?
  - do things in one round happen at the same time?
  answer: >-
    Each round has three parts: the good guys go, then the bad guys, then any good guys who chose to wait, which is
    called late. Everything within one part happens at about the same moment, so go in any order.
  detail: >-
    While the bad guys are going, a good guy can only defend, or spring a reaction planned beforehand, such as a hold
    with a trigger. I count the party as the good guys and call each sub-round, but I don't police the order.
  try: New turn | Who's up?
  related: [turns, holding, bonus-phases]
  simple: >-
    In each round heroes go, then villains, then heroes who waited. If you and a bandit both have round 3, you are
    first.
  facts:
  - say: The good guys go first in a shared round, unless they choose to go late.
    asks: what if we have the same number? | who goes first?
    after: speed | turns

bonus-phases:
  title: Bonus phases
  names: [bonus phase, bonus phases, extra phase, offering a phase, parley]
  asks:
  - what is a bonus phase?
  - can I let the enemy answer me right now?
  - how do I demand a surrender without wasting my actions?
  - can I give a friend an extra action?
  - why would I hand the villain a free go?
  - does offering a phase cost me anything?
  - can he save the phase I gave him?
  - how do we negotiate in the middle of a fight?
  - what if he already goes in the round I offer him?
  - can the bad guys give us a free action?
  answer: >-
    As a free part of your action, you can offer someone on the other side an extra phase in this round. It lets
    them answer at once, say to a demand for surrender, so that you don't burn phases waiting. They may use it for
    anything, an attack included, but they cannot hold it.
  detail: >-
    It comes on top of their other phases, but never lets them act twice in one round. Allies cannot be given one.
    A good guy's offer is taken in the bad guys' part of the round, and a bad guy's offer is taken late. I treat an
    offer as accepted; if it is turned down, say that they decline.
  try: Bao rolled 1, 4 and 8 for speed | The Warlord rolled 5 and 7 for speed | Bao offers the Warlord a bonus phase
  related: [sub-rounds, turns, holding]
  simple: You can give an enemy a free go, so that they can answer you. Shout "surrender!", and let them reply at once.
  facts:
  - say: An enemy may use a bonus phase for anything, even to attack you.
    yes_to: can they attack me with it?
