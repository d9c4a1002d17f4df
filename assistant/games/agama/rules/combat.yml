rounds:
  title: Rounds and turn order
  names: [round, rounds, encounter, encounters, turn order, combat round, mandatory things]
  asks:
  - how does a round work?
  - whose turn is it when a fight starts?
  - how many things can I do on my go?
  - how long is a round in seconds?
  - do the monsters act before or after us?
  - can I move and attack in the same turn?
  - how does a fight begin?
  - when do ongoing effects happen?
  - what order do we act in?
  - how is combat structured?
  answer: A round lasts about two seconds. Ongoing effects happen first, then everyone gets one action, which can join a move with an attack. There is no fixed order, though the players usually go before the creatures.
  detail: An encounter starts with the first blow, and no roll is made for order. When two actions race, snap settles it. A defence uses up your action. Henchman keeps track of who has acted, and clears stuns, dodges and parry points when the round ends.
  try: next round
  related: [snap, attacking, defense]
  simple: A fight goes in two-second rounds, with one action each. On yours, say "I step up and swing", and roll.
  facts:
  - say: On your turn, say what you do. You get one action, which can join a move with an attack.
    asks: what do I do on my turn? | how many actions do I get?
    yes_to: can I move and attack?
  - say: There is no initiative roll. The players usually go first, and snap settles any race.
    asks: who goes first?
    no_to: do we roll initiative?

attacking:
  title: Attacking
  names: [attacking, attack, attacks, attack roll, offense, damage sequence, damage multiplier]
  asks:
  - how do attacks work?
  - how do I hit the goblin?
  - how is my damage worked out?
  - what do I roll to swing my sword?
  - does a better roll hurt them more?
  - do I need to beat their armour to land a blow?
  - in what order do I add and multiply damage?
  - how many swings do I get?
  - are there critical hits?
  - I want to punch him, what do I do?
  answer: Make an Attack check, and on three or more you hit. Roll the weapon's damage, add your modifiers, and multiply by your size. Then multiply by your success, once for little, twice for normal, three times for great, and so on.
  detail: Incredible is times 4, fantastic 5, amazing 6, stellar 7, astounding 9 and mind-blowing 11. You get one attack an action. The target's armour does not affect the check; it comes off the damage, and the target may dodge, parry or counter-strike. The book swaps amazing and astounding in this list, and we go by rank.
  try: Ralph attacks hobgoblin 1 with his broad sword
  related: [defense, muscle-power, size, taking-damage]
  simple: Roll Attack, and 3 or more hits. A better roll multiplies the damage, so a 5 doubles a damage roll of 6 to 12.
  facts:
  - say: A 1 or 2 on the Attack check misses, and does no damage.
    asks: what if I miss? | what if I fail?
  - say: Roll the weapon's damage, add modifiers, and multiply by your size and then your success.
    asks: how much damage do I do? | what if I hit? | then what?

defense:
  title: Defending
  names: [defense, defence, defending, defensive maneuvers, do nothing]
  asks:
  - what are my defence options?
  - something is swinging at me, what can I do?
  - does protecting myself use up my action?
  - can I react if I have already gone this round?
  - is it ever better to just take the hit?
  - should I dodge or parry?
  - how do I avoid getting hurt?
  - do I get a reaction when attacked?
  - can I see the damage before I choose how to respond?
  - what ways are there to stop an attack?
  answer: If you have not acted this round, you may give up your action to dodge, parry or counter-strike. You choose after hearing the damage. If your armour can take it, doing nothing keeps your action.
  detail: A dodge is all or nothing, a parry soaks part of the blow or all of it, and a counter-strike tries to drop the attacker first. Tell Henchman the defence with the attack or straight after it, and the sheets end as if both had been said together. Each target gets one defence.
  try: hobgoblin 1 attacks Ralph with its mace | Ralph dodges
  related: [dodge, parry, counter-strike]
  simple: >-
    If you have not acted yet, you can spend your go on protecting yourself. Hear "12 damage", and choose to dodge,
    block or hit first.
  facts:
  - say: Any defence uses your action, so you cannot defend once you have acted this round.
    asks: what if I've already acted?
    yes_to: does it use my action?
    no_to: can I defend and still attack?
    after: dodge | parry | counter-strike
  - say: A target who has not acted yet may dodge, parry or counter-strike, after hearing the damage.
    asks: what can I do when I'm attacked? | how do I avoid being hit?
    yes_to: can they defend? | can they get out of the way? | can I defend myself?
    after: attacking | armor-class

dodge:
  title: Dodging
  names: [dodge, dodging, dodges, dodge strength]
  asks:
  - how does dodging work?
  - can I jump out of the way?
  - what do I roll to duck a blow?
  - can I sidestep an arrow?
  - does one dodge cover several attackers?
  - can I evade something that I did not see coming?
  - what do I need to roll to make him miss?
  - does a tie count when I dodge?
  - how long does my evasion last?
  - is snap added when I leap aside?
  answer: Spend your action on an Agility check and add your Snap. If that matches the attack's snap strength, it misses. For the rest of the round, other attacks must beat your dodge to land.
  detail: You can dodge missiles as well as blows, but not a surprise attack or a blast; against a blast, dive for cover. Your weapon's snap does not count. We rule that only a dodge that stopped its attack stands for the round.
  try: hobgoblin 1 attacks Ralph with its mace, and Ralph dodges
  related: [defense, snap, parry]
  simple: >-
    Spend your action and roll Agility to get out of the way. If your total is 6 and theirs is 6 or less, they miss.
  facts:
  - say: A failed dodge stops nothing, and the blow meets your armour as usual.
    asks: what if I fail? | and if I miss?
  - say: You can dodge missiles, but not blasts or surprise attacks.
    asks: what about arrows? | what about explosions?
    yes_to: can I dodge arrows?
    no_to: can I dodge a blast?
  - say: A dodge takes your action for the round.
    yes_to: does it use my action? | does it take my turn?

parry:
  title: Parrying and shields
  names: [parry, parrying, parries, parry points, shield, shields, block, blocking, buckler]
  asks:
  - explain parrying to me
  - can I block with my sword?
  - what are parry points?
  - what good is a shield?
  - can I knock an arrow aside?
  - can I stop a blade with my bare hands?
  - what happens to points left over after I deflect a blow?
  - what do I roll to catch his axe on mine?
  - is a quick weapon better for fending off blows?
  - can I hide behind a buckler?
  answer: Spend your action to roll an attack and its damage as usual, adding your Snap to the damage roll. The result is parry points, which soak up damage before your armour does. Any left over last until the round ends.
  detail: A damage roll of 7 on a great success gives 21 points, enough to stop 18 and keep 3. Bare hands cannot usually parry weapons, nor weapons parry missiles, without a feat. A shield with the shield tag can parry missiles, adds to AC and can strike; a buckler is too small for missiles. With a flexible weapon on either side, each point of damage takes two to stop.
  try: hobgoblin 1 attacks Ralph with its mace, and Ralph parries
  related: [defense, dodge, armor-class]
  simple: Roll an attack, but use its damage as a shield. Ten parry points turn a blow of 14 into 4.
  facts:
  - say: Leftover parry points last until the round ends.
    asks: what about leftover points?
    no_to: do they carry over to the next round?
  - say: Parrying missiles takes a shield or a feat.
    asks: can I parry arrows? | what about arrows?
  - say: A parry takes your action for the round.
    yes_to: does it use my action? | does it take my turn?

counter-strike:
  title: Counter-striking
  names: [counter-strike, counter strike, counterstrike, counter-attack, counterattack, riposte]
  asks:
  - how does a counter-strike work?
  - can I hit him before he hits me?
  - what if I attack back instead of defending?
  - can I shoot the orc before it reaches my friend?
  - what if we strike at the very same moment?
  - does stunning an attacker cancel his blow?
  - can I interrupt an enemy's swing?
  - how do I beat someone to the punch?
  - do I still get hurt if my counter is faster?
  - can I retaliate straight away?
  answer: Answer an attack with your own, and compare snap strengths. The higher one lands first, and if it stuns or knocks out the other fighter, their blow never happens. On a tie, both land.
  detail: It uses your action. A faster blow that does not stun stops nothing. You may counter-strike on a friend's behalf. When fighters first close, the one with longer reach cannot be counter-struck.
  try: Grudge attacks hobgoblin 1 | hobgoblin 1 counter-strikes with its mace
  related: [snap, stun, defense, reach]
  simple: Hit them as they swing at you. If you are quicker and stun them, their blow never lands.
  facts:
  - say: If you are slower, or fail to stun them, their blow still lands.
    asks: what if I'm slower? | what if I fail?

charging:
  title: Charging
  names: [charge, charging, charge bonus]
  asks:
  - how does charging work?
  - do I hit harder with a run-up?
  - does momentum add damage?
  - what does a lance from horseback get?
  - how fast must I go to get a charge bonus?
  - does rushing in help my arrows?
  - does the distance that I ran before striking matter?
  - can I use my mount's speed in an attack?
  - what do I gain by barrelling into him?
  - how much extra damage at speed twenty?
  answer: A charge adds one to your damage roll for every five steps of speed beyond the first five. Speed six to ten gives one, eleven to fifteen gives two, and so on. It helps only blows with your body's weight behind them.
  detail: Speed 16 to 20 gives 3, and 21 to 25 gives 4. Above that, divide by five and round down, so 42 gives 8. Distance does not matter, a rider uses the mount's speed, and bows gain nothing. Running or sprinting to reach that speed still costs its dice, so say so with the attack.
  try: Ralph attacks with his broad sword, charging at speed 12
  related: [running, muscle-power, attacking]
  simple: Running into a blow adds damage. At speed 12 it adds 2.

two-weapons:
  title: Two weapons
  names: [two weapons, dual wielding, dual wield, 2nd, off-hand, secondary hand]
  asks:
  - how does dual wielding work?
  - can I fight with a blade in each hand?
  - what does 2nd mean on my dagger?
  - do I roll twice if I hold two swords?
  - is there a penalty for my left hand?
  - does armour count against both of my blades?
  - can I parry with one weapon and strike with the other?
  - which snap do I use with a pair of weapons?
  - can I use an axe and a knife together?
  - is a second weapon worth it?
  answer: Make one attack check, and roll damage for each weapon separately. Each has to get past armour by itself. The whole attack loses a die unless the off-hand weapon is light, with the second hand tag.
  detail: The tag is written 2nd. The slower weapon sets the snap of the attack. You may also parry with both, or parry with one and strike with the other. Henchman reports the sum of what got through.
  try: Zitto attacks hobgoblin 1 with a dagger in each hand
  related: [two-handed, attacking, parry]
  simple: One attack roll, two damage rolls. A sword and a dagger each roll damage, and armour comes off both.

two-handed:
  title: One hand or two
  names: [two-handed, two handed, 2hds, bastard, bastard sword, great weapon, great sword, one-handed]
  asks:
  - how do two-handed weapons work?
  - do I get more damage gripping my sword with both hands?
  - what does 2hds mean?
  - can I swing a huge axe with one arm?
  - what is a bastard weapon?
  - what makes a great sword different?
  - can I shoot a bow while holding a torch?
  - what if one of my hands is full?
  - is a spear better with both hands on it?
  - what do I lose by wielding a big weapon single-handed?
  answer: Putting both hands on a one-handed weapon adds one to its damage, or two for a bastard weapon. A weapon that needs two hands does half damage in one, and a bow will not work at all.
  detail: The tag for needing both hands is 2hds. If such a weapon is not powered by muscle, using one hand costs -3d instead. A great weapon is an oversized version with Damage +3, Reach +1 and Snap -1, which needs two hands and loses any 2nd tag. Henchman expects those figures to be on the sheet already.
  try: Ralph attacks hobgoblin 1 with his broad sword in both hands
  related: [two-weapons, attacking]
  simple: Both hands hit harder. A d8 sword held in two does a d8 plus 1.

area-attacks:
  title: Area attacks and diving for cover
  names: [area attack, area attacks, area, radius, cone, blast, explosion, dive for cover, diving for cover, grenade, lobbers]
  asks:
  - how do area attacks work?
  - who gets hurt by a fireball?
  - can I dodge an explosion?
  - what does cone four mean?
  - how do I throw a grenade?
  - is a blast weaker at its edge?
  - can I throw myself behind something when the bomb goes off?
  - can I make my spell cover more ground?
  - do I roll for each enemy caught in the dragon's breath?
  - how wide is a funnel or a stream?
  answer: Roll once, and everyone in the area takes the damage against suck AC. The success drops one level for each radius of distance beyond the first. You cannot dodge it, but you can dive for cover with Agility or Luck.
  detail: A dive adds your Snap, and gives double full AC on incredible or better, full AC on any lesser success, suck AC on an average fail, and none on a critical. A stream spans 15 degrees, a cone 45, a funnel 90, a wall 180 and a pour 270; a dome stops at one radius. For a thrown blast, range limits only the throw. Manufactured explosives always go off at a normal success. A caster may widen the radius by a step for each -1d.
  try: Ralph dives for cover
  related: [range, armor-class, fire]
  simple: A blast hits everyone near it, and armour helps less. You cannot dodge, but you can dive behind something.

range:
  title: Range
  names: [range, ranged attack, ranged attacks, range band, shooting]
  asks:
  - how does range work?
  - how far can I shoot my bow?
  - is a distant target harder to hurt?
  - what does range twenty mean?
  - is there a penalty for a long shot?
  - how far can I throw a spear?
  - can my arrow fall short?
  - does distance take away dice?
  - what is the furthest that I can hit something from?
  - the enemy is fifty steps off, what changes?
  answer: A weapon's range is how many steps it carries at full effect. Each further stretch of that length lowers your success by one level. If it drops below a little success, the shot falls short.
  detail: With range 20, a great success stays great to 20 steps, is normal to 40, little to 60, and misses from 61. Distance never costs dice. Tell Henchman the distance with the attack; with none given, nothing drops.
  try: Jouicelle shoots hobgoblin 1 with her short bow from 30 steps
  related: [attacking, ammo, reach]
  simple: Far shots land more weakly. With range 20, a great success at 30 steps counts as normal.

reach:
  title: Reach
  names: [reach, weapon length, polearm]
  asks:
  - what does reach do?
  - does a longer weapon strike first?
  - how close must I be to stab someone?
  - is a pike any use against a dagger?
  - what does reach two on my sword mean?
  - can I keep an enemy at bay with a spear?
  - can I counter-strike someone with a longer weapon?
  - how many squares away can I hit in melee?
  - what is the benefit of a halberd?
  - does blade length matter without miniatures?
  answer: Reach is how many steps away a melee attack can hit. When two fighters first close, the longer weapon lands first. It can be dodged or parried, but allows no counter-strike. After that they fight as usual.
  detail: Fists and knives have reach 1, swords and maces 2, spears and great swords 3, halberds 4, and pikes and lances 5. Henchman refuses a blow from beyond its reach, and in the first round warns of a counter-strike against a longer weapon.
  try: Ralph attacks hobgoblin 2 with his broad sword
  related: [counter-strike, range, miniatures]
  simple: The longer weapon strikes first as you close. A spear hits before a knife can answer.

ammo:
  title: Ammo, bursts and reloading
  names: [ammo, ammunition, burst, burst fire, rate of fire, rof, reload, reloading]
  asks:
  - how does ammo work?
  - how many shots do I get before I run dry?
  - how does a machine gun work?
  - what does burst 1d6 mean?
  - how long does it take to load a crossbow?
  - can I spray bullets at several enemies?
  - what is rof one half?
  - does nocking an arrow take an action?
  - how often can I use my sling?
  - how many times a day can a creature spit its venom?
  answer: Ammo is how many shots you have before reloading, and reload is how many rounds that takes. A burst rolls its die to see how many shots hit. Each hit does the same damage, and meets armour separately.
  detail: A burst spends as many shots as its die has sides, and you may choose a smaller die or a single shot. Rate of fire caps uses in a round, with 1/2 meaning every other round. Weapons with no reload tag, such as bows, load as part of the attack. Natural attacks regain ammo with food and sleep, like pow. Henchman rolls bursts, counts shots, and warns of a weapon that is not ready.
  try: give Ralph a carbine, 1d8 piercing, burst 1d6 | Ralph attacks with the carbine
  related: [range, attacking]
  simple: Ammo is shots before a reload. With ammo 1 and reload 2, you shoot, then spend two rounds loading.

grab:
  title: Grabs and breaking free
  names: [grab, grabs, grabbed, grapple, grappling, breaking free, break free, entangle]
  asks:
  - how do grabs work?
  - a tentacle has hold of me, how do I get out?
  - can I pin someone down?
  - what do I roll to escape a net?
  - can I act while I am being held?
  - how often may I try to wriggle loose?
  - what does the grab tag do?
  - how do I put him in a headlock?
  - what must I beat to break a hold?
  - I am tangled in a web, what now?
  answer: A grab that hits holds you fast, and you can do little else until you are free. To escape, beat the grab's strength with an Agility or Mass check. You get one try at once, and another at the end of each round.
  detail: A tie leaves you held. You need not keep struggling, and the grabber may let go; being stunned makes them do so. Henchman rolls to break a grab when it hits and at each round's end. For one that it did not roll, name the strength to beat.
  try: Ralph is grabbed | Ralph tries to break free with agility against strength 5
  related: [match-and-beat, mass]
  simple: Once grabbed, you must out-roll the grab to get loose. Against a 5, you need a 6.
  facts:
  - say: Beat the grab's strength with Agility or Mass, once straight away and again as each round ends.
    asks: how do I get out? | how do I escape? | what if I fail?

spell-tags:
  title: Duration, needs, SEP and time
  names: [spell tags, duration, dur, needs, sep, single effect power, casting time, time tag, components]
  asks:
  - how long does my spell last?
  - what does needs CG mean?
  - can I cast while gagged or tied up?
  - what is SEP?
  - can I put the same enchantment on someone twice?
  - what does time three mean on a spell?
  - do I need ingredients for magic?
  - how do we tell when invisibility wears off?
  - what if I am interrupted during a long ritual?
  - what does dur stand for?
  answer: Duration is how long an effect lasts, and time is how long you must prepare without a break, both in rounds. Needs lists what you must be free to do, such as speak or gesture. A single effect power replaces itself instead of stacking.
  detail: The needs are C for command, G for gesture, D for dance, P for a drawn pattern and M for a material. A stun during the preparation loses the spell. For durations of minutes or more, make a Luck check when time may be running out, and the effect ends on a failure.
  try: Zitto casts misdirection
  related: [feats, other-aspects, stun]
  simple: >-
    These labels say how long a spell takes and lasts. Time 2 and duration 5 is two rounds to cast and five of effect.

other-aspects:
  title: Other aspects
  names: [aspects, aspect, tags, loaded roll, loaded rolls, drain, supply, flexible, fragile, touch]
  asks:
  - what are aspects?
  - what are the little words after my weapon?
  - what does the t in 1d6t mean?
  - is a whip hard to parry?
  - can my delicate gear break?
  - what happens if I grab something covered in spines?
  - how do batteries and charges work?
  - what does drain mean on a device?
  - how is damage written for vehicles and castles?
  - what does the flexible tag do?
  answer: Aspects are the tags after an action, each a small rule of its own. Flexible weapons halve parry points, fragile things need a Luck save after rough use, and touch hurts whoever grabs you. Drain is the charges that a device uses, and supply is what a battery holds.
  detail: A touch attack rolls its wearer's Luck and meets suck AC. The damage tag on an assist adds to the damage roll. A letter after a damage roll loads it, with t for ten times, h a hundred, k a thousand, n ten thousand, r a hundred thousand and m a million. Damage of type none leaves no wounds.
  try: show me Ralph's sheet
  related: [spell-tags, special-damage, parry]
  simple: They are short labels that add a rule. A fragile lamp needs a Luck save if you drop it.
