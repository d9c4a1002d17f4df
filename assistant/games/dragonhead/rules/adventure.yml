climbing:
  title: Climbing
  names: [climb]
  asks:
  - how does climbing work?
  - what if I fail a climb?
  - what do I roll to scale a wall?
  - can I get up that cliff?
  - does a rope make going up easier?
  - how do I shin up a tree?
  - what if I lose my grip half way up?
  - which ability gets me up a rock face?
  - can I clamber onto the roof?
  - can I go up the tower faster with a good roll?
  - can I get up the side of the building?
  - how do I get down a rope safely?
  - what do I roll to get over a high fence?
  answer: >-
    Make a dexterity check, and one success gets you to the top. On a half fail you roll again. A
    full fail drops you from half way, and a crash from the full height.
  detail: >-
    The DM sets the difficulty by the surface, your gear and whether you know the route. More
    successes mean a quicker climb. I report a fall, and the DM then calls for its damage.
  try: Megan climbs the 30 foot wall
  related: [falling, jumping, action-tables]
  simple: Roll dexterity to get to the top. On a 20-foot wall, 13 makes it, 10 means try again, and 6 drops you 10 feet.
  facts:
  - say: On a half fail you roll again, on a full fail you drop from half way, and on a crash from the top.
    asks: what if I fail? | what if I slip? | and if I miss?
  - say: Climbing gear, such as a rope, can make the check easier.
    yes_to: does a rope help?

jumping:
  title: Jumping
  names: [jump, leap, jump distance]
  asks:
  - how does jumping work?
  - how far can I jump?
  - what do I roll to leap a chasm?
  - can I get across the gap between the roofs?
  - what if I come up just short of the far side?
  - does heavy armour hold back my leap?
  - how do I pull myself up when dangling from the ledge?
  - how many steps can I clear on the mat?
  - can I hop over the pit?
  - which ability gets me over a ravine?
  - can I make it across the crevasse?
  - can I spring over the stream?
  - can I take a running leap to the other side?
  answer: >-
    Check muscle or dexterity, less your move penalty, at a difficulty that suits the gap. A success
    clears it, a half fail leaves you hanging from the far edge, and anything worse is a fall.
  detail: >-
    To pull yourself up, check muscle less your move penalty, and friends can add the strength of a
    hard muscle check. With miniatures, you clear half your move roll in steps, and make the check
    only if you are one step short. Hoppers and gliders use the whole roll.
  try: Zitto jumps the gap
  related: [climbing, falling, movement]
  simple: Roll muscle or dexterity to get across. A 13 clears it, an 11 leaves you dangling, and an 8 is a fall.
  facts:
  - say: On a half fail you hang from the far edge, and on anything worse you fall.
    asks: what if I fail? | what if I don't make it? | and if I miss?

picking-pockets:
  title: Picking pockets
  names: [pickpocket, pickpocketing, pick a pocket, stealing, theft, distraction, sleight of hand]
  asks:
  - how do I pick a pocket?
  - how does a distraction help a thief?
  - can I steal his purse?
  - can I lift the keys off the guard's belt?
  - how soon will they notice it is gone?
  - what if I get caught with my hand in their bag?
  - can my friend keep the merchant talking while I rob him?
  - what do I roll to swipe something unseen?
  - can I snatch a necklace without her knowing?
  - who is the mark?
  - can I pinch the noble's coin pouch?
  - can I take his dagger without him noticing?
  - how do I filch something from a passer-by?
  answer: >-
    Roll dexterity against the mark's wisdom, and if you win you lift one item. They notice in
    rounds, minutes, hours or days, for one to four successes. A full fail gets you caught, and on a
    crash they attack you by surprise.
  detail: >-
    A half fail or a defeat just leaves you empty-handed. Well-guarded things are harder, or
    impossible. A friend can distract with a charisma check, each success hardening the mark's roll,
    but a full fail makes it easy and a crash ends the attempt. I read a strength of 12 or less as a
    fail, whatever the mark rolled.
  try: Zitto picks Orc 2's pocket
  related: [challenges, hiding]
  simple: Your dexterity has to beat their wisdom. Get 16 against their 11, and you have the purse.
  facts:
  - say: A half fail gets you nothing, a full fail gets you caught, and a crash gets you attacked.
    asks: what if I fail? | what if they catch me?

reaction:
  title: Reaction rolls
  names: [reaction, reaction roll, parley, first impression]
  asks:
  - what is a reaction roll?
  - what does belligerent mean?
  - can we talk to the monsters instead of fighting?
  - how do we know whether a stranger is friendly?
  - will they attack us on sight?
  - who rolls when we greet a creature?
  - can I make friends with the goblins?
  - how does the DM decide an NPC's attitude?
  - can I negotiate my way out of a fight?
  - what if nobody says anything when we meet them?
  - can we try being friendly to them?
  - is the creature hostile?
  - can I persuade the ogre to leave us be?
  - does the innkeeper like me?
  - can we try diplomacy?
  answer: >-
    Whoever speaks first makes a charisma check. One success leaves the creature indifferent, two
    friendly and three ecstatic. A half fail makes it belligerent, a full fail makes it attack, and
    after a crash it lives to destroy you.
  detail: >-
    The DM calls for this only when the creature has no clear reason to fight. Like inclinations can
    ease the check, and unlike ones harden it. The belligerent attack those who look weak. When
    nobody speaks, our copy lacks the die, so as a house rule I read a d20 as the strength.
  try: reaction roll for Zitto
  related: [inclination, hirelings, morale]
  simple: Roll charisma to see how a stranger takes to you. A 17 makes a friend, and a 7 starts a fight.
  facts:
  - say: On a half fail the creature turns hostile, and on anything worse it attacks.
    asks: what if I fail? | what if it goes badly?
  - say: A creature's mood is rolled only when it has no clear reason to attack, and most attack on sight.
    asks: can I talk to the monsters? | can we talk our way out?
    no_to: do we have to fight everything?

hirelings:
  title: Hirelings
  names: [hireling, hiring, loyalty, mercenary, henchmen, followers, rebellion, mutiny]
  asks:
  - how do I get a hireling?
  - how is loyalty tested?
  - can we pay someone to come along?
  - what does a guide or torchbearer cost per day?
  - will my servants betray me?
  - how many people can I employ?
  - can I recruit a sellsword?
  - who controls the help we have taken on?
  - what if my troops revolt?
  - can I haggle over a porter's wages?
  - can we pay a man to carry our bags?
  - can we bring some hired muscle?
  - how much are a bodyguard's wages?
  - will the men we paid desert us?
  answer: >-
    Roll your charisma against their intellect to set the daily wage. It is 30 iron pieces per level
    on one success, 20 on two and 10 on three, or 60 on a half fail. Any worse and they refuse.
  detail: >-
    They want a week's pay up front, the DM plays them, and money is the only limit on their number.
    Hardship that they did not agree to brings a secret loyalty challenge, your charisma save
    against their wisdom. Lose, and the good slip away, the neutral may steal, and the evil may come
    back to ambush you. For a large band, you and their ringleader compete with charisma saves.
  try: Megan hires Orc 1
  related: [reaction, morale, challenges]
  simple: >-
    You can pay people to come along, and charm lowers the price. One success hires a level 2 guard for 60 iron pieces
    a day.
