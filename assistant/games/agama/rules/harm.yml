armor-class:
  title: Armor class
  names: [armor class, armour class, armor, armour, ac, full ac, suck ac, sac, nac, fac]
  asks:
  - how does armour work?
  - what is suck AC?
  - why are there two numbers in the shield on my sheet?
  - does plate mail make me harder to hit?
  - how much damage does my chainmail stop?
  - am I less protected when lying on the ground?
  - what does SAC on an attack mean?
  - can anything ignore my protection entirely?
  - is anything subtracted from a blow before it hurts me?
  - when do I use the lower defence number?
  answer: Armor class is subtracted from the damage of every blow, and only the rest hurts you. Normally you use your full AC. You use the lower suck AC when you are down, caught in a blast, or struck from behind.
  detail: AC does not make you harder to hit. An attack tagged SAC always meets suck AC, and one tagged NAC ignores armour. Both numbers come from your helmet, shield, suit and other gear. Tell Henchman "is hit for" to have armour applied, or "takes" for damage that is already through.
  try: Ralph is hit for 14 blunt
  related: [taking-damage, parry, stun]
  simple: Armour takes a fixed amount off each blow. With AC 6, a blow of 10 does 4.
  facts:
  - say: AC does not make you harder to hit, and only reduces damage.
    no_to: does it make me harder to hit? | does armor make me harder to hit?
  - say: Suck AC is your lower armour number, used when you are down, in a blast or struck from behind.
    asks: what is suck AC? | when do I use the lower one? | and the other number?

hit-points:
  title: Hit points
  names: [hit points, hit point, hp, unconscious, blacking out, knocked out]
  asks:
  - how do hit points work?
  - what happens when my health runs out?
  - am I dead at zero?
  - how much can I take before I pass out?
  - when does someone who is out cold wake up?
  - can damage go past my maximum?
  - what is HP?
  - how do I knock a guard senseless?
  - do I count my health up or down?
  - what does it take to make me faint?
  answer: Hit points measure how much battering you can take. When your damage reaches your hit points, you black out, but you are not dead. You wake once the damage is below that number again.
  detail: The permanent count never changes; you tally damage against it, and the tally may pass it. While unconscious you make a recovery check each round without being asked. Death comes from wounds. Henchman marks a knocked-out character as prone too, until you say that they are up.
  try: Zitto takes 8
  related: [recovery, wounds, stun]
  simple: >-
    They are how much battering you can take before you black out. With 15, you drop at 15 damage, but you are not
    dead.
  facts:
  - say: When damage reaches your hit points you black out, but only wounds can kill you.
    asks: what if I run out? | what happens at zero?
    no_to: am I dead? | do I die at zero?
  - say: You wake once your damage is below your hit points again.
    asks: how do I wake up?

stun:
  title: Stun and knockdown
  names: [stun, stunned, stun point, knockdown, knocked down, prone]
  asks:
  - what is my stun point?
  - can a big hit make me lose my turn?
  - when do I get knocked off my feet?
  - how long does it take to stand back up?
  - does getting hit interrupt my spell?
  - what does being stunned do?
  - what happens while I am flat on my back?
  - what is the number at the end of the hit point bar?
  - can I daze an enemy with one heavy blow?
  - do small hits add up to stagger me?
  answer: If one blow gets your stun point or more past your armour, you lose your next action. Twice that also knocks you down. On the ground you use suck AC, and getting up costs another action.
  detail: A stun breaks whatever you were in the middle of, such as casting, reloading, grappling or hanging on. Each blow is judged alone. Energy attacks halve your stun point. Henchman passes over the lost action, and warns if a stunned character acts anyway.
  try: Grudge takes 9
  related: [taking-damage, armor-class, counter-strike]
  simple: One big hit makes you miss a go. With a stun point of 6, taking 6 stuns you, and 12 knocks you down too.
  facts:
  - say: A stun costs your next action, and then it is over.
    asks: how long does it last? | how do I get rid of it?

wounds:
  title: Wounds and dying
  names: [wounds, wound points, wp, mortal wound, mortally wounded, bleeding, death, dying]
  asks:
  - what are wound points?
  - how does a character die?
  - what does mortally wounded mean?
  - can I bleed to death?
  - how are wounds different from hit points?
  - how long have we got to save a friend who is bleeding out?
  - what is WP?
  - what actually kills you in this game?
  - what if my cuts go over the limit?
  - is there lasting harm from a fight?
  answer: Wounds are real tears in the body, and heal slowly. Once you have more wounds than wound points, you are mortally wounded. Each minute you then take the excess as hit point damage, until you black out and die.
  detail: With 10 wound points and 15 wounds you lose 5 hit points a minute. The type of damage decides how many wounds a blow leaves. Our copy of the book has no first aid, so the bleeding stops only when wounds are healed back to the limit. Henchman marks a death when bleeding uses up the hit points, or poison runs its course; any other death is the game master's call.
  try: Zitto takes 7 piercing | a minute passes
  related: [damage-types, injury, recovery]
  simple: >-
    Wounds are real injuries, and too many make you bleed to death. With 10 wound points, the eleventh wound starts
    the bleeding.
  facts:
  - say: You die when you have more wounds than wound points and the bleeding uses up your hit points.
    asks: how do I die? | when do I actually die?
    yes_to: can I die?
    after: hit-points

damage-types:
  title: Damage types
  names: [damage type, damage types, piercing, sharp, blunt, impact]
  asks:
  - what are the damage types?
  - is an arrow deadlier than a club?
  - how many wounds does a blow cause?
  - can I hit with the flat of my blade?
  - what is the difference between blunt and impact?
  - can I stab with a sword instead of slashing?
  - what if the damage has no type?
  - how do I beat someone without cutting them up?
  - does it matter what kind of weapon hurt me?
  - how is damage turned into wounds?
  answer: The type turns damage into wounds. Piercing leaves a wound for every point that gets through, sharp one for every two, blunt one for every four, and impact one for every eight. Using a weapon for another type costs one die.
  detail: Round down for each blow, so 5 points leave 5, 2, 1 or 0 wounds. Damage with no type leaves none. A sword is sharp, but can stab for piercing, slap for blunt or strike with the pommel for impact. Treat spiked things as sharp.
  try: Ralph takes 5 sharp
  related: [wounds, taking-damage, injury]
  simple: Pointier things wound more. Eight damage is 8 wounds from a spear, 4 from a sword and 2 from a club.

injury:
  title: Injury and the break point
  names: [injury, injuries, break point, breakpoint, injury penalty]
  asks:
  - what does the break point do?
  - do I roll worse when I am hurt?
  - why am I losing dice after that fight?
  - how many wounds before I take a penalty?
  - how do I get rid of an injury penalty?
  - does pain affect my checks?
  - what is the number at the end of the wound bar?
  - do injury penalties pile up?
  - is there a death spiral?
  - does being cut up make me fight badly?
  answer: Each time your wounds reach another multiple of your break point, you lose one more die on every check. With a break point of three, that is one die at three wounds and two at six. It lifts only as the wounds heal.
  detail: Injury is a whole modifier, so it touches attacks, saves and recovery checks and can slow you, but never changes damage dice. Henchman works it out from your wounds and applies it unasked.
  try: Ralph takes 3 piercing | Ralph makes a muscle check
  related: [wounds, recovery, speed]
  simple: Wounds make you worse at everything. With a break point of 3, three wounds cost you a die.

taking-damage:
  title: Taking damage
  names: [taking damage, cascading damage, damage cascade, cascade]
  asks:
  - how does cascading damage work?
  - I just got hit, what do I do now?
  - in what order do I apply a blow to my sheet?
  - walk me through getting hurt
  - does one hit cost both hit points and wounds?
  - what do I write down when an orc wallops me?
  - how do armour, stun and wounds fit together?
  - what are the steps after an enemy's attack lands?
  - the GM says twenty sharp, how do I mark that?
  - how do I record damage?
  answer: Take off your armor class, and mark the rest as hit point damage. Compare that same number with your stun point, then turn it into wounds by its type. Last, check your total wounds against your break point.
  detail: Thirty blunt against AC 12 leaves 18 damage and 4 wounds. With a stun point of 9 that would also stun and floor you, and with 18 hit points it knocks you out. Any parry points left this round are spent before armour.
  try: Grudge is hit for 30 blunt
  related: [armor-class, hit-points, stun, damage-types]
  simple: Take off your armour and write down the rest. Ten sharp against AC 4 is 6 damage and 3 wounds.

recovery:
  title: Recovery
  names: [recovery, recovering, healing, rest, resting, recuperating, regeneration, sleep]
  asks:
  - how does recovery work?
  - how do I get my hit points back?
  - can I catch my breath in the middle of a fight?
  - how long do wounds take to mend?
  - what does a night's sleep restore?
  - how do I get pow points back?
  - what if we camp without any food?
  - how do I heal?
  - do big creatures heal faster?
  - how do I come round after being knocked out?
  answer: For hit points, spend your action and a pow point on a Vitality check, and heal a d6 times your success. A meal and a night's sleep restore all your pow. Wounds heal by the same roll as hit points, but only once for each week of rest.
  detail: Food or sleep alone restores half of your pow. The weekly check costs none. Above medium size, multiply the healing by your size index. The unconscious recover each round by themselves, or each minute when out of pow. We rule that a failed check still costs its point. The book does not say that sleep restores hit points, so Henchman leaves them alone.
  try: Grudge takes 6 | Grudge recovers hit points
  related: [hit-points, pow-points, wounds]
  simple: >-
    Spend a turn and a pow point, and roll Vitality to shake off damage. A normal success and a 4 on the d6 heals 8.
  facts:
  - say: To get hit points back, spend an action and a pow point on a Vitality check, and heal a d6 times your success.
    asks: how do I get them back? | how do I heal? | how do I get it back?
    yes_to: can I do it in a fight?
    after: hit-points | taking-damage
  - say: Wounds heal by one Vitality check for each week of rest.
    asks: how do I heal wounds? | what about wounds? | how do I get rid of them?
    after: wounds | injury
  - say: By our ruling, a failed recovery check heals nothing and still costs its point.
    asks: what if I fail?

poison:
  title: Poison
  names: [poison, poisons, venom, poisoned, toxin, paralytic poison]
  asks:
  - how does poison work?
  - a snake bit me, what do I roll?
  - can a toxic dart kill me?
  - does venom get through armour?
  - what happens if I fail a poison save?
  - I drank something tainted, now what?
  - how long am I sick after a spider bite?
  - how does paralysis wear off?
  - what makes one toxin deadlier than another?
  - do I still suffer if I pass the roll against a scorpion sting?
  answer: Save with Vitality or Mass, less the poison's penalty. An incredible success shrugs it off, and lesser successes leave you delirious. Fail and you collapse, and die within hours, or within minutes on a critical fail.
  detail: A great success gives Delirium -1d for an hour. Normal gives -3d and little -6d for the rest of the day. An average fail kills in 1d10 hours, and a critical one in 1d10 minutes. A bite or sting must cause a wound to deliver its venom. Paralytic poison freezes instead of killing, with a new save each day as it weakens by a die. Henchman counts down to the death, unless you say that the poison is cured.
  try: Grudge, save versus poison at -1d
  related: [delirium, saving-throws]
  simple: Roll Vitality, and the higher the better. A 9 shrugs it off, a 5 leaves you woozy, and a 2 is deadly.

fire:
  title: Fire
  names: [fire, burning, on fire, flames, catching fire]
  asks:
  - how does fire damage work?
  - can my clothes catch alight?
  - I was hit by a torch, do I keep burning?
  - what is the save against fire?
  - how much do flames hurt each round?
  - when does being ablaze stop?
  - can I set an enemy alight?
  - does wearing oily rags matter near a flame?
  - what happens after a dragon's breath scorches me?
  - what does the fire tag do?
  answer: After a fire attack hits you, make a Luck save. A normal success or better means that you have not caught. Otherwise you take a share of the damage again as each round opens, for as long as you burn.
  detail: The share is a tenth on a little success, a quarter on an average fail, and a half on a critical fail. What you wear may move the save. The book does not say how flames are put out. Henchman marks you as burning, and takes the share each round until the flames are out.
  try: Ralph, save versus fire
  related: [saving-throws, special-damage, area-attacks]
  simple: If fire hits you, roll Luck. A 5 or more is safe, and anything less keeps burning you.

blinding:
  title: Blindness
  names: [blinding, blind, blinded, blindness]
  asks:
  - what does being blind do?
  - how long until I can see again?
  - someone threw sand in my eyes, what now?
  - can I shoot without seeing?
  - what is the save against a blinding attack?
  - what is the penalty for fighting sightless?
  - a flash of light dazzled me, what do I roll?
  - what does the blinding tag mean?
  - can I take away an enemy's sight?
  - does losing my vision affect every roll?
  answer: A blinding attack calls for a Luck save, and a normal success or better avoids it. While blind you lose three dice on your checks, and six on ranged attacks.
  detail: A little success blinds you for 1d6 rounds, an average fail for 3d6 rounds, and a critical fail for 3d6 minutes. Henchman rolls the time, applies the penalty, and tells you when sight returns.
  try: Ralph, save versus blindness
  related: [saving-throws, range]
  simple: Roll Luck, or lose your sight for a while. Blind, you lose three dice.

special-damage:
  title: Acid, bolts, cold, energy and necrotic damage
  names: [special damage, acid, bolt, cold, energy, necrotic, shock, accidental shock, lightning]
  asks:
  - how does acid work?
  - does something corrosive keep eating at me?
  - can lightning jump from one target to the next?
  - I have been frozen to the floor, how do I get loose?
  - what does the energy tag do?
  - what if I am standing in water when electricity hits?
  - why will the wounds from that undead thing not heal?
  - what is necrotic damage?
  - what does a frost attack do?
  - how does a bolt attack travel?
  answer: Acid hurts again each round, two points less each time, and a bolt loses two points with each target it passes. Cold can freeze you in place until you pass a Mass check. Energy halves your stun point, and necrotic wounds heal only by magic.
  detail: Every 5 damage done to the ice gives +1d to break out of it. Near an energy attack, a Luck save avoids accidental shock on a normal success; a little success takes a quarter of the damage, an average fail half, and a critical fail all. A bolt uses reach, and can stretch 10 steps more for each -1d. Henchman applies each of these for an attack that has the tag.
  try: Ralph, save versus shock
  related: [fire, stun, other-aspects]
  simple: Some damage has a twist. Acid that does 6 does 4 next round, and then 2.
