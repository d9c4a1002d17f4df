resting:
  title: Resting and healing
  names: [rest, rests, resting, healing, recovery, kinds of rest]
  asks:
  - how does resting work?
  - how do I get my hit points back?
  - what kinds of rest are there?
  - I am badly wounded, how do I recover?
  - how do we get better between fights?
  - can I do other things while I take a break?
  - what are my options for healing?
  - can I cast spells while recuperating?
  - is there a quicker way to mend than waiting?
  - how do I refill my health and mana?
  answer: There are three rests. A round rest brings back some willpower, a stretch rest some hit points, some willpower and one condition, and a shift rest everything. The two shorter ones can each be taken once a shift.
  detail: While you rest you can do nothing that needs a roll or costs willpower. Healing spells work faster than any rest. By our ruling the dying cannot rest, and someone has to heal them first.
  try: Brenna takes 5 | Brenna takes a stretch rest
  related: [round-rest, stretch-rest, shift-rest, dying]
  simple: >-
    The longer you rest, the more comes back. Ten seconds gives some willpower, fifteen minutes some of everything,
    and six hours all of it.
  facts:
  - say: A stretch rest heals a d6 of hit points, and a shift rest heals them all.
    asks: how do I heal? | how do I get hit points back? | how do I get them back?
    after: armor | dying
  - say: The round rest and the stretch rest can each be taken once a shift.
    asks: how often can I rest? | how many times can I do that?

round-rest:
  title: Round rest
  names: [round rest, quick rest, breather]
  asks:
  - what does a round rest do?
  - can I catch my breath in the middle of a fight?
  - what is the fastest way to regain willpower?
  - how often can I take a round rest?
  - does a ten second pause heal any wounds?
  - can I skip my turn to get some WP back?
  - what do I get from the shortest rest?
  - can my mage recharge during combat?
  - how many points does a breather give?
  - is a moment's pause worth anything?
  answer: Spend one round doing nothing, and roll a six-sided die to see how many willpower points come back. It heals no hit points. You can do it once a shift.
  detail: A round is ten seconds, so this fits inside a fight. It lifts no conditions. I note that you have had it, and clear the note when a shift passes or you take a shift rest.
  try: Oswin spends 6 willpower points | Oswin takes a round rest
  related: [stretch-rest, willpower-points, resting]
  simple: Take one round to breathe. Roll a 4 on the d6, and 4 willpower points come back.
  facts:
  - say: A round rest heals no hit points.
    no_to: does it heal hit points?

stretch-rest:
  title: Stretch rest
  names: [stretch rest, short rest, tending, first aid, caregiver]
  asks:
  - what does a stretch rest give me?
  - what do we regain if we sit down for fifteen minutes?
  - can a friend bandage my wounds?
  - how does the healing skill help someone who rests?
  - does the medic get to rest too?
  - how many people can one person patch up?
  - is there a short rest?
  - how often may I take a stretch rest?
  - what if we are ambushed during a quarter hour break?
  - can a brief halt remove one condition?
  answer: Rest for fifteen minutes to get back one six-sided die of hit points and another of willpower, and to lift one condition. If a friend tends you and makes a healing roll, you get two dice of hit points. You can do it once a shift.
  detail: The friend looks after one patient only, and gets no rest of their own in that stretch. If anything dramatic breaks in, the rest gives nothing. When you hold several conditions, I ask which one to lift.
  try: Brenna takes 9 | Brenna takes a stretch rest while Oswin tends to her
  related: [round-rest, shift-rest, conditions, resting]
  simple: Take fifteen minutes off. Roll a d6 for hit points and a d6 for willpower, and drop one condition.
  facts:
  - say: You get one stretch rest a shift.
    asks: how often can I do that?
    no_to: can I take two in a row?
  - say: A friend who tends you and makes a healing roll raises it to two d6 of hit points.
    yes_to: can someone help me?
  - say: An interrupted stretch rest gives nothing.
    asks: what if we're interrupted?

shift-rest:
  title: Shift rest
  names: [shift rest, long rest, sleep, sleeping, full rest]
  asks:
  - what does a shift rest do?
  - what do I get from a night's sleep?
  - how do I heal up completely?
  - can we camp in the dungeon?
  - is there a long rest?
  - what if we are attacked in the night?
  - how do I clear all my conditions at once?
  - does it have to be somewhere safe to sleep?
  - what does staying at the inn restore?
  - how many hours until I am as good as new?
  answer: Rest for six hours somewhere safe, with no enemies about. All your hit points and willpower come back, and all six conditions lift. If a fight or hard work breaks in, you get nothing.
  detail: No dice are rolled. A shift has gone by afterwards, so the round rest and the stretch rest are open to you again, and running timers move on six hours.
  try: Tilda takes 4 | the party takes a shift rest
  related: [stretch-rest, time, resting]
  simple: Sleep six hours somewhere safe, and you are as good as new.
  facts:
  - say: A shift rest that is broken by a fight or hard work gives nothing.
    asks: what if we're interrupted? | what if we get attacked?

dying:
  title: Dying and death rolls
  names: [dying, death, death roll, death rolls, death save, rally, rallying, rallied, zero hp, zero hit points, instant death]
  asks:
  - how do death rolls work?
  - what happens when my hit points run out?
  - am I dead at zero?
  - how do I save a friend who is down?
  - can I keep fighting while I bleed out?
  - what does rallying do?
  - can one huge blow kill me outright?
  - what if I am hit again while I am at death's door?
  - how many failures until my character is gone?
  - do goblins get a chance to survive at no health?
  answer: At zero hit points you fall prone and are dying, and make a constitution roll each round. Three successes bring you back with a six-sided die of hit points, and three failures kill you. Any healing saves you at once.
  detail: A dragon counts as two successes, a demon as two failures, and each new wound as one failure. A friend's persuasion roll, or your own willpower roll with a bane, rallies you, so that you can act while the death rolls go on. A blow as big as your current and maximum hit points together kills outright. Foes simply die at zero. None of this is in our copy of the rules, and it follows public tools for the game.
  try: Tilda takes 12 | death roll for Tilda
  related: [armor, resting, conditions]
  simple: >-
    At zero hit points you are down, and roll constitution each round. Three successes before three failures, and you
    live.
  facts:
  - say: At zero hit points you are dying but not yet dead. Three failed death rolls kill you.
    asks: what happens at zero? | what if I run out? | when do I actually die? | what if I fail?
    no_to: am I dead at zero?
    after: armor
  - say: Any healing saves a dying character at once, and a friend can rally you to act meanwhile.
    yes_to: can my friends help? | can someone save me?
  - say: Three successful death rolls bring you back with a d6 of hit points.
    asks: how do I get back up? | how many do I need? | what if I succeed?
