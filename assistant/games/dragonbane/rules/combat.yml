melee:
  title: Melee attacks
  names: [melee, melee attack, melee combat, close combat, attacking, prone, weak spot]
  asks:
  - how does melee work?
  - how do I hit someone with my sword?
  - how near must I be to swing at an enemy?
  - what do I roll to attack?
  - do I get anything for striking someone who is on the ground?
  - what does prone do?
  - can I stab diagonally on the grid?
  - how is damage worked out when I land a blow?
  - can I aim for a gap in their mail?
  - how do I fight hand to hand?
  answer: Get within two metres, which is any neighbouring square, and roll against your skill with the weapon. On a hit, roll the weapon's dice and your damage bonus, and take off the target's armour. They may try to parry or dodge.
  detail: If you stand and your target is prone, you get a boon and one more six-sided die of damage. Aiming for a weak spot gives a bane, but ignores armour. A broken weapon gives a bane, and so does one that needs more strength than you have. Those four points are not in our copy of the rules, and follow public tools for the game.
  try: Brenna swings her broadsword at goblin 1
  related: [damage-bonus, parrying, dodging, armor, dragon]
  simple: >-
    Roll your weapon skill or less to hit, then roll damage. With swords 14, a 9 hits, and 7 damage against armour 2
    takes 5 hit points.
  facts:
  - say: A miss does nothing, though you may push the roll.
    asks: what if I miss? | what if I fail?
  - say: On a hit, roll the weapon's dice and your damage bonus, and take off the target's armour.
    asks: how much damage do I do? | what if I hit? | then what?

damage-bonus:
  title: Damage bonus
  names: [damage bonus, bonus damage, strength bonus, agility bonus]
  asks:
  - what is my damage bonus?
  - do strong characters hit harder?
  - where does the extra d4 on my hits come from?
  - do I add strength or agility to damage?
  - does a crossbow get the damage bonus?
  - how high must an attribute be to hurt people more?
  - does being nimble make my knife deadlier?
  - why did I roll one more die than my weapon lists?
  - do bows get bonus damage?
  - what does seventeen strength add to a blow?
  answer: A high attribute adds a die to your damage, going by whichever of strength or agility the weapon's skill uses. From thirteen it is a four-sided die, and from seventeen a six-sided one. Crossbows never get it.
  detail: It counts for bows, slings and thrown weapons just as in melee. A dragon doubles the weapon's dice but leaves this one alone. The thresholds are not in our copy of the rules, and follow public tools for the game.
  try: Tilda stabs goblin 2 with her dagger
  related: [melee, ranged, skills]
  simple: Strong or nimble people add a die to their damage. With strength 14, a sword does an extra d4.
  facts:
  - say: Bows get the damage bonus, but crossbows never do.
    asks: what about bows? | what about crossbows?
    yes_to: does it work with bows?
    no_to: does it work with crossbows?

ranged:
  title: Ranged attacks
  names: [ranged, ranged attack, ranged combat, range, shooting, long range, point blank, thrown weapons]
  asks:
  - how do ranged attacks work?
  - how far can I shoot?
  - can I use my bow on someone right next to me?
  - what if the target is further than my weapon reaches?
  - which skill do I use to throw a knife?
  - is there a penalty at long range?
  - how do I fire an arrow at someone?
  - what if something blocks my line of sight?
  - does distance matter for a sling?
  - does drawing my bow take an action?
  answer: Roll against the weapon's skill, and deal damage as in melee. You get a bane at two metres or closer, and also beyond the weapon's range. Past double its range you cannot hit at all.
  detail: Drawing the weapon is free. A thrown knife or spear uses its usual melee skill. Tell me the distance and I work out the bane, and with no distance I add none. Blocked sight gives another bane, which is not in our copy of the rules and follows public tools for the game.
  try: Tilda shoots the troll from 45 meters
  related: [damage-bonus, boons-and-banes, dodging]
  simple: >-
    Shoot by rolling your weapon skill or less. With a range of 30 metres, a target at 50 gives a bane, and one at 70
    is too far.
  facts:
  - say: Shooting from two metres or closer gives a bane.
    asks: what if they're right next to me? | what about up close?
  - say: You can shoot out to twice the range, with a bane.
    asks: what if they're further away? | how far can I shoot?

parrying:
  title: Parrying
  names: [parry, parrying, parries, shield, shields, block, blocking]
  asks:
  - how do I parry?
  - can I stop a blow with my sword?
  - what is my shield good for?
  - which skill do I roll for a shield?
  - can I turn a blade aside with my bare hands?
  - do I lose my turn if I parry?
  - can I deflect a hit while lying down?
  - can I catch his axe on my weapon after I have acted?
  - can I block an arrow?
  - can I draw a weapon just to fend off a strike?
  answer: When a melee attack hits you, roll the skill of a weapon that you have drawn, and a success stops all the damage. It uses up your turn, so you cannot do it once you have acted this round. A shield uses your best strength weapon skill.
  detail: You can parry lying down, but not with empty hands, and you cannot also dodge that attack. Damage above the weapon's durability breaks it. Most monster attacks cannot be parried. Our copy of the rules only covers parrying in melee, so by our ruling only a shield stops a missile. As a house rule, you may say that you parry just after the hit, and I take the damage back.
  try: goblin 1 attacks Brenna and she parries with her shield
  related: [dodging, durability, initiative, monsters]
  simple: Give up your turn and roll your weapon skill to block a hit. With swords 14, a 10 stops the whole blow.
  facts:
  - say: A parry uses up your turn, so you cannot parry once you have acted this round.
    asks: what does it cost? | what if I've already acted?
    yes_to: does it use my turn? | does it take my action?
    no_to: can I parry and still attack? | can I parry twice? | can I parry if I already attacked? | is it free?
  - say: If the parry fails, the attack hits as usual, and your turn is still spent.
    asks: what if I fail? | and if I miss?
  - say: Monster attacks cannot usually be parried, so dodge them.
    asks: what about monsters?
    no_to: can I parry a monster? | can I parry it?
    after: monsters
  - say: You need a drawn weapon or shield to parry.
    no_to: can I parry with bare hands? | can I parry unarmed? | do I need a shield?
  - say: By our ruling, only a shield can parry a missile.
    asks: what about arrows? | can I parry arrows?
  - say: When you are hit, you may give up your turn to parry with a weapon or shield, or to dodge.
    asks: what can I do when I'm attacked?
    yes_to: can I defend myself? | can they block it?
    after: melee

dodging:
  title: Dodging
  names: [dodge, dodging, dodges, evade, evading]
  asks:
  - how do I dodge?
  - can I jump out of the way of an attack?
  - what do I roll to avoid being hit?
  - does dodging cost my action?
  - can I duck after I have had my turn?
  - do I get to move when I evade?
  - can I roll aside while I am on the ground?
  - can I sidestep and then block as well?
  - how do I defend myself with no weapon?
  - can I get clear of an arrow?
  answer: When an attack hits you, roll evade, and a success means that it does nothing to you. It uses up your turn, so you cannot do it once you have acted this round. After a good dodge you may step two metres for free.
  detail: That step draws no free attacks. You can dodge lying down, but you cannot also parry the same attack. It works on monster attacks, even those that cover an area, though not on fear. As a house rule, you may say that you dodge just after the hit, and I take the damage back.
  try: the troll attacks Tilda and she dodges
  related: [parrying, initiative, monsters]
  simple: Give up your turn and roll evade to get out of the way. With evade 11, a 7 means no damage at all.
  facts:
  - say: A dodge uses up your turn, so you cannot dodge once you have acted this round.
    asks: what does it cost? | what if I've already acted?
    yes_to: does it use my turn? | does it take my action?
    no_to: can I dodge and still attack? | can I dodge twice? | is it free?
  - say: If the dodge fails, the attack hits as usual, and your turn is still spent.
    asks: what if I fail? | and if I miss?
  - say: You must choose between dodging and parrying any one attack.
    no_to: can I do both? | can I dodge and parry? | can I dodge if the parry fails?
    after: parrying
  - say: You can dodge most monster attacks, though not fear.
    yes_to: can I dodge a monster? | can I dodge it?
    after: monsters

armor:
  title: Armour and damage
  names: [armor, armour, armor rating, armour rating, taking damage, helmet, hit points, hp]
  asks:
  - how does armor work?
  - what does chainmail do for me?
  - what happens when I get hurt?
  - does plate make me harder to hit?
  - how much of a blow gets through to me?
  - can I wear two suits at once?
  - how long does it take to put my mail on?
  - is there a downside to heavy protection?
  - what are hit points?
  - what do I subtract from the damage?
  answer: Take your armour rating off the damage of each physical attack, and lose what is left in hit points. Armour does not make you harder to hit. Heavier kinds put a bane on some skills, such as sneaking.
  detail: You wear one suit at most, it does not add to your load, and getting in or out of it in a fight is an action. When armour soaks up a whole melee blow, the weapon takes that damage and may break. Say that someone is hit for a number, and I apply armour. Say that they take it, and I do not.
  try: Brenna is hit for 7
  related: [durability, dying, resting, magic-and-metal]
  simple: Armour takes a fixed amount off every hit. With armour 4, a blow of 7 costs you 3 hit points.
  facts:
  - say: Armour only reduces damage, and does not change the roll to hit you.
    no_to: does it make me harder to hit? | does armor make me harder to hit?
  - say: Some armour puts a bane on skills such as sneaking, and metal armour stops magic.
    asks: what's the downside? | why not wear the heaviest?

durability:
  title: Durability and broken weapons
  names: [durability, broken weapon, broken weapons, weapon breakage, repair, repairs]
  asks:
  - what is durability?
  - can my sword break?
  - when does a shield shatter?
  - can I still fight with a broken weapon?
  - what happens to my blade when the blow bounces off?
  - how much can my staff take before it snaps?
  - how do I fix damaged gear?
  - do weapons wear out over time?
  - can a spear thrust ruin my shield?
  - why did my weapon just snap?
  answer: A weapon or shield breaks when one blow deals it more damage than its durability. That happens when you parry with it, or when armour stops the whole of your own melee hit. A broken weapon gives a bane.
  detail: Smaller blows do not add up, and piercing damage never breaks anything. Our copy of the rules only says that a weapon may break, so the rest follows public tools for the game. It is silent on repairs, so tell me when the game master decides that a weapon is mended.
  try: goblin 2 attacks Oswin and he parries with his staff
  related: [parrying, armor, melee]
  simple: Block too big a blow and your weapon breaks. Parry 10 damage with a durability of 9, and it is broken.

monsters:
  title: Monsters
  names: [monster, monsters, monster attack, monster attacks, attack table, fear attack]
  asks:
  - how do monster attacks work?
  - does the troll have to roll to hit?
  - how do I decide what a big beast does on its turn?
  - can a creature use the same move twice running?
  - can I parry a monster?
  - can I dodge a terrifying roar?
  - what if I roll the same entry on the table again?
  - what if a beast gives me a condition that I have already?
  - how is a giant different from an ordinary enemy?
  - how far does a monster reach?
  answer: A monster never rolls to hit. Roll a six-sided die on its table of attacks, or pick one, and that attack lands. You can usually dodge it but not parry it.
  detail: It never uses one attack twice running, so a repeated roll moves on to the next entry, and six wraps round to one. Fear cannot be dodged. Its reach is two metres unless the entry says more. If it gives you a condition that you hold, take a different one. Our copy of the rules has no fear table, so I only apply the condition in the entry.
  try: the troll attacks Brenna
  related: [dodging, conditions, initiative]
  simple: Monsters always hit, and a die picks which attack they use. Your hope is to dodge it.
  facts:
  - say: Monsters never roll to hit.
    no_to: do monsters roll to hit? | can they miss?

initiative:
  title: Initiative cards
  names: [initiative, initiative cards, turn order, waiting, ferocity, swapping cards]
  asks:
  - may someone else take their turn ahead of mine?
  - how is the order of a fight decided?
  - when is it my go?
  - how does initiative work?
  - who goes first in a fight?
  - what are the numbered cards for?
  - can I hold my action until later?
  - can I trade places in the order with a friend?
  - do we draw again every round?
  - what is ferocity?
  - why does the troll get two turns?
  - does the low or the high number act first?
  - what does it mean to flip my card?
  answer: Everyone draws a card from one to ten each round, and the lowest acts first. You flip your card when you act, parry or dodge. To wait, swap cards with someone who has not acted yet.
  detail: A monster draws as many cards as its ferocity and acts on each. By our ruling, an eleventh card comes from a fresh deck. Say next round, and I deal again. Our copy of the rules only mentions flipping cards, so the rest follows public tools for the game.
  try: draw initiative
  related: [parrying, dodging, time, monsters]
  simple: Everyone draws a numbered card, and low goes first. Your 3 acts before the goblin's 7.
  facts:
  - say: The lowest card acts first.
    asks: who goes first? | is high or low better?
  - say: New cards are drawn every round.
    yes_to: do we draw every round?
    no_to: does the order stay the same?
  - say: To wait, swap cards with someone who has yet to act.
    yes_to: can I wait? | can I swap cards? | can I go later?
