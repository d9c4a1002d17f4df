combat-round:
  title: The combat round
  names: [combat round, round, combat, action, turn]
  asks:
  - how does a combat round go?
  - how many actions do I get?
  - what can I do on my turn?
  - how many seconds is a round?
  - can I move and attack in the same go?
  - can I talk during a fight?
  - how do fights work in general?
  - how much can I shout to my friends mid battle?
  - can we discuss tactics while swords are out?
  - what are my options when it comes to me in a battle?
  - how much can I get done in one turn?
  - can I call out a warning while fighting?
  - can I do two things in a round?
  - how is a battle structured?
  answer: >-
    A round is three seconds, and you get one action in it, which is usually to move and attack.
    Anything else that fits in three seconds will do. You can also say a few words, once a round.
  detail: >-
    Each round opens with initiative to see which side acts first. Speech is limited to what you can
    really get out in three seconds, and answering uses up the other person's words for the round.
    That goes for telepathy too. I keep track of who has acted, and warn of a second action without
    forbidding it.
  try: roll initiative
  related: [initiative, attacking, movement]
  simple: >-
    A fight goes in short rounds, and everyone gets one go in each. On yours, say something like "I run up and hit the
    orc", and roll when asked.
  facts:
  - say: On your turn, say what you do. You get one action, usually a move and an attack, and can call out a few words.
    asks: >-
      what do I do on my turn? | it's my turn, what now? | what are my options in a fight? | what can I do when it's
      my go? | how many actions do I get? | how does a fight work?
    after: initiative
  - say: Moving and attacking together make one action.
    yes_to: can I move and attack? | can I move and attack in the same turn? | can I move as well?
    after: attacking | movement | initiative
  - say: A round lasts three seconds.
    asks: how long is a round? | how long is that in the game?
  - say: You can say a few words each round for free.
    yes_to: can I talk during a fight? | can I talk on my turn?
    no_to: does talking use my action?
  - say: You can do anything that fits in three seconds in place of attacking.
    no_to: do I have to attack?
    yes_to: can I do something other than attack?

initiative:
  title: Initiative
  names: [swing initiative, turn order]
  asks:
  - how do we roll initiative?
  - what is swing initiative?
  - who goes first in a fight?
  - in what order do the players act?
  - do we roll again every round to see who starts?
  - does being quick let me act sooner?
  - when do the monsters get their go?
  - can the two sides take turns one at a time?
  - which way round the table do we go?
  - who strikes first when a battle begins?
  - do the enemies act before us?
  - which side starts?
  - whose turn is it first?
  - when is it my turn?
  - how do we decide the order in combat?
  answer: >-
    One die is rolled at the start of each round. On even the party goes first, and on odd the
    creatures do. Players act clockwise, starting at the DM's left.
  detail: >-
    No ability changes the roll. Our copy lacks the die, and I use a d6, since only odd or even
    matters. With the optional swing initiative, the winners send just one fighter, then the other
    side sends one, and so on until all have acted. It is livelier but slower.
  try: roll initiative
  related: [combat-round, surprise]
  simple: One die decides which side goes first this round. A 4 is even, so the players go, and then the monsters.
  facts:
  - say: Initiative is rolled again at the start of every round.
    asks: how often do we roll it?
    yes_to: do we roll every round? | do we roll it again each round?
    no_to: does the order stay the same? | is it just once per fight?
  - say: One die is rolled for the whole table, and nobody rolls their own.
    asks: who rolls it? | which die is it?
    no_to: do we each roll? | does everyone roll their own?
  - say: No ability or bonus changes initiative.
    no_to: do I add my dexterity? | does dexterity matter? | do I add anything? | does being fast help?
  - say: On an odd roll, the creatures go first.
    asks: what if it's odd? | when do the monsters go first?
  - say: On an even roll, the party goes first.
    asks: what if it's even? | when do we go first?
  - say: Players go clockwise, starting from the DM's left.
    asks: which of us goes first? | what order do the players go in? | when is my turn?

movement:
  title: Movement
  names: [move, move roll, running, run, retreat, steps, miniatures, speed]
  asks:
  - how does a move roll work?
  - what does running do?
  - how far can I go in one round?
  - can I sprint to reach them?
  - do I get attacked if I flee from a melee?
  - how big is a step on the battle mat?
  - what does going diagonally cost?
  - can I back away from an enemy safely?
  - how do I work out my walking speed?
  - do we need figures and a grid?
  - how many spaces can I move in combat?
  - can I run away from the monster?
  - how fast am I?
  - can I dash to go farther?
  - are there attacks of opportunity?
  - can I get over to him this turn?
  answer: >-
    Make your move roll, and that is how many steps you can take this round, each about a yard. To
    run, roll it twice and add. Running is forward only, and makes your checks a step harder for the
    round.
  detail: >-
    Without miniatures, you roll only if the DM doubts that you can get there. With them, a diagonal
    costs two steps, and turning past a right angle costs extra. Backing away is free, and running
    off provokes no extra attacks but exposes your back. The roll comes from your class's move plus
    your muscle and dexterity modifiers, less any move penalty, through the dice table.
  try: Zitto runs, roll his move
  related: [combat-round, slip-thru, jumping]
  simple: Usually you just say where you go. If it is in doubt, roll your move, and a 5 means five steps.
  facts:
  - say: Running lets you roll your move twice, but only forward, and makes your checks a step harder that round.
    asks: what if I run? | how do I go faster? | what's the catch with running?
    yes_to: can I run? | can I run and attack?
  - say: Leaving a fight gives nobody a free attack, but running shows your back, which they can hit against DC.
    asks: what if I run away?
    no_to: do they get a free attack if I run away? | are there opportunity attacks?
    yes_to: can I run away? | can I back away?
    after: combat-round
  - say: A step is about a yard.
    asks: how far is a step? | how big is a step?
  - say: You can attack after running, but the attack is a step harder.
    asks: what if I attack after running? | can I still hit someone afterwards?

attacking:
  title: Attacking
  names: [attack, hit score, melee, melee attack, to hit, reach, dual wielding, critical hit]
  asks:
  - how do I make an attack?
  - where does my hit score come from?
  - what do I roll to swing my sword at someone?
  - can I fight with a weapon in each hand?
  - how do I know whether I hit?
  - do I deal more damage on a really good roll?
  - how many times can I strike in a round?
  - can I draw a blade and use it straight away?
  - how close must I be to stab with a spear?
  - how do I roll damage once I connect?
  - I want to hit the goblin, what do I do?
  - how do I punch or stab somebody?
  - do I get two attacks with two daggers?
  - how much damage does my weapon do when I hit?
  - can I score a crit?
  - how do I fight the orc with my axe?
  answer: >-
    Risk roll your weapon's hit score, and beat the target's AC. Roll damage once for the hit, and
    once more for each full 4 points of margin, and add it up. The target then takes off their
    armour and shield.
  detail: >-
    You get one attack for each weapon in hand, so two swords give two, and drawing a weapon uses
    that hand's attack. Hit is your combat score plus class, skill, weapon and quality bonuses. You
    can strike anyone adjacent to a step that you passed through. A reach weapon strikes over a step
    or more, but is hard to use on anyone closer.
  try: Megan attacks Orc 2 with her sword
  related: [ac-and-dc, armor-and-shield, damage-types]
  simple: >-
    Roll as for a check, starting from your weapon's hit score, and try to beat their AC. If you get 14 against AC 11,
    you hit, so roll your damage.
  facts:
  - say: If you miss, nothing happens, and that attack is spent.
    asks: >-
      what if I miss? | and if I don't beat it? | what happens on a miss? | what if I fail? | what if I roll under
      their AC?
    no_to: does anything bad happen if I miss?
    after: ac-and-dc | ranged-attacks
  - say: When you hit, roll your weapon's damage once, and once more for each full 4 points by which you beat the AC.
    asks: >-
      what if I hit? | how much damage do I do? | then what? | how do I work out the damage? | what if I beat it by a
      lot? | what happens after I hit?
    yes_to: do I roll damage?
  - say: There are no separate critical hits. Each full 4 points over the AC gives another damage roll.
    asks: how do crits work?
    no_to: are there critical hits?
  - say: You must beat the target's AC, or their DC if they are caught off guard.
    asks: what do I need to hit? | what am I rolling against? | what number do I have to beat?
  - say: You get one attack for each weapon in hand, so two swords give two attacks, and a sword and shield give one.
    asks: how many attacks do I get? | what if I have two weapons?
    yes_to: can I attack twice with two weapons?
    after: combat-round
  - say: >-
      Your hit score is written beside each attack on your sheet. It is your combat score plus any class, skill and
      weapon bonus.
    asks: where do I find my hit score? | what do I add to the roll? | which ability do I attack with?
  - say: Drawing a weapon uses that hand's attack for the round.
    no_to: can I draw and attack in the same round? | is drawing a weapon free?
  - say: Pick a weapon, roll the d20 and d6 on its hit score, and beat the target's AC.
    asks: >-
      how do I hit something? | how do I hit the monster? | how do I swing my sword at it? | what do I roll to attack?
  - say: Monsters attack you in the same way, rolling their hit score against your AC.
    asks: what about when they attack me? | how do monsters hit me?
    yes_to: do monsters attack the same way?

ac-and-dc:
  title: AC and DC
  names: [AC, DC, armor class, armour class, back attack, backstab, from behind]
  asks:
  - what is the difference between AC and DC?
  - how do I calculate my AC?
  - what number does an enemy need to hit me?
  - what happens if I am struck from behind?
  - do I roll to defend myself?
  - what protects me when I am caught off guard?
  - is there a benefit to getting at someone's back?
  - what makes me harder to hit?
  - does facing matter?
  - why are there two defence numbers with a slash?
  - what if I stab someone in the back?
  - when is the lower defence number used?
  - how hard am I to hit?
  - what do I have to beat to hit the monster?
  - is there a bonus for flanking?
  - what if I am flat-footed?
  answer: >-
    AC is the number that an attack must beat to hit you. DC takes its place when you are surprised,
    struck from behind, down or held. Both are used as they stand, though you may choose to risk
    roll AC.
  detail: >-
    AC is your combat score plus class and skill bonuses, less your move penalty. DC is your luck
    minus 4, at least 1, and is never rolled. If DC is the higher, use it for both. Armour raises
    neither, as it soaks damage instead. You can claim 4 more against a bigger foe, and your shield
    does not cover your back.
  try: Orc 2 attacks Ralph from behind
  related: [attacking, armor-and-shield, surprise]
  simple: >-
    AC is how hard you are to hit when you see it coming, and DC when you don't. With AC 12 and DC 6, an attack of 9
    misses from the front but hits from behind.
  facts:
  - say: DC is your luck minus 4, and is used when you are surprised, struck from behind, down or held.
    asks: >-
      what is DC? | when do I use DC? | and the other number? | what if they hit me from behind? | what if I don't see
      it coming?
  - say: Armour does not raise AC. It takes damage off after you are hit.
    no_to: >-
      does armor raise my AC? | does armour make me harder to hit? | does my shield add to it? | does it make me
      harder to hit?
    after: armor-and-shield
  - say: AC is your combat score plus any class and skill bonus, less your move penalty.
    asks: how do I work out my AC? | where does it come from? | how do I raise it? | what is AC?
  - say: A higher AC or DC is better.
    yes_to: is higher better?
    no_to: is lower better?
  - say: You need not roll to defend. You may risk roll AC if you like, but never DC.
    no_to: do I have to roll to defend?
    yes_to: can I roll my AC?

armor-and-shield:
  title: Armour and shields
  names: [armor, armour, shield, helmet, shield bash]
  asks:
  - what does armour do?
  - when does my shield count?
  - how do I reduce the damage from a hit?
  - does wearing plate make me harder to hit?
  - can I bash someone with my shield?
  - can I wear two suits or several protective rings?
  - what do I roll after being struck?
  - is chain mail worth wearing?
  - can a blow be soaked completely?
  - does a helmet add protection?
  - what good is my leather or breastplate?
  - how much damage does my armour stop?
  - does my buckler work against every attack?
  - why is my armour a die?
  - how does damage reduction work?
  answer: >-
    When you are hit, roll your armour and take it off the damage. Roll your shield as well, unless
    the blow came from behind. Whatever is left gets through, and it may be nothing.
  detail: >-
    You benefit from one suit, one helmet, one shield and the best one of any magical protection. A
    shield can block any number of blows in a round, or make one attack, but not both. Tell me that
    someone is hit for an amount and I roll their armour; tell me that they take it and it is final.
  try: Megan is hit for 7 sharp
  related: [ac-and-dc, sacrifice, damage-types]
  simple: Armour soaks up damage after you are hit. A blow does 7, your armour die rolls 3, and you take 4.
  facts:
  - say: A shield is a second roll taken off the damage, added to your armour's, against blows from the front or sides.
    asks: what about a shield? | what does a shield do?
    yes_to: do they stack? | can I use both? | do I roll both?
  - say: A shield is no help against a blow from behind, though armour still is.
    asks: what about from behind?
    no_to: does my shield work from behind?
  - say: If your armour roll matches or beats the damage, you take nothing.
    asks: what if I roll more than the damage?
    yes_to: can it block all of it? | can it reduce the damage to zero?
  - say: Roll your armour afresh for each blow that hits you, and take it off the damage.
    asks: what happens when I get hit? | how do I take less damage?
    yes_to: do I roll it every time? | does armor help? | does their armor matter?
    after: attacking | wear-and-tear | damage-types
  - say: Armour does not wear out by itself. It loses value only if you sacrifice it to take tear.
    no_to: does it wear out? | does armor break?

surprise:
  title: Surprise
  names: [surprise attack, ambush, surprise round]
  asks:
  - how does an ambush work?
  - what do we get for surprising them?
  - can we jump out on the enemy?
  - what if they catch us unawares?
  - do we get a free round if they have not seen us?
  - can I act when I have been taken by surprise?
  - how do we lie in wait for someone?
  - can we notice bandits waiting for us?
  - does one clumsy friend spoil our sneak attack?
  - how do we get the drop on the guards?
  - can we attack before they know that we are there?
  - what happens if we get jumped?
  - can I sneak up and strike first?
  answer: >-
    Both sides make wisdom checks, and the ambush works if the worst ambusher beats the best of the
    victims. The ambushers then get a free round, in which the victims cannot act and defend with
    DC.
  detail: >-
    No initiative is rolled for that round, and the fight goes on normally after it. Because the
    worst hider counts, one careless companion can give everyone away.
  try: the orcs ambush the party
  related: [hiding, ac-and-dc, initiative]
  simple: >-
    If your whole group hides better than any of them can notice, you get a free round. Your worst roll is 14 and
    their best is 12, so the ambush works.
  facts:
  - say: The surprised can do nothing for one round, and defend with DC.
    asks: what if we're the ones surprised? | what do we get if it works? | how long does it last?
    no_to: can they fight back? | can I act if I'm surprised?
  - say: If the ambush is noticed, it is an ordinary fight with initiative.
    asks: what if they notice us? | what if it fails?
  - say: The worst roll among the ambushers is the one that counts, so one clumsy friend can spoil it.
    asks: what if one of us rolls badly? | what if someone is noisy?
    after: hiding

ranged-attacks:
  title: Ranged attacks
  names: [ranged attack, range, shooting, reload, reloading, archery, line of fire, rng, rld]
  asks:
  - how do ranged attacks work?
  - how long does reloading take?
  - how far can I shoot my bow?
  - what is the penalty for a distant target?
  - can I hit my friend by accident when I fire?
  - can I loose an arrow every round?
  - what does Rng 20 mean?
  - can a target be too close for a longbow?
  - what if someone stands between me and my target?
  - how often can I fire a crossbow?
  - he is a long way off, can my arrow get there?
  - how long to get another bolt ready?
  - can I fire into a melee?
  - how far does a sling carry?
  - can I snipe from across the field?
  answer: >-
    Attack as usual out to the weapon's range, in steps. Up to twice that is a hard attack, and
    farther is impossible. Anyone in the way makes a luck save, and is attacked instead if they
    fail.
  detail: >-
    Long-range weapons are also hard within 5 steps, and extreme-range ones within 10. A reload
    number is how many rounds you must spend doing nothing else before the next shot. Bows have
    none, so they shoot every round.
  try: Ralph shoots Orc 2 at 60 steps
  related: [attacking, cover, burst]
  simple: >-
    Shooting is like any attack, but harder from far off. A range 20 bow is normal to 20 steps, hard to 40, and
    useless past that.
  facts:
  - say: Past its range a shot is hard, and past twice its range it cannot hit.
    asks: what if they're further away? | how far can I shoot? | what about long range?
  - say: Anyone in the line of fire makes a luck save, and is attacked instead on a failure.
    asks: what if my friend is in the way?
    yes_to: can I hit my friend by accident?
  - say: Bows shoot every round, while a weapon with a reload number takes that many idle rounds first.
    asks: what about crossbows? | how long does reloading take?
    no_to: do I have to reload a bow?

area-attacks:
  title: Area attacks
  names: [area attack, area of effect, blast, cone, radius, explosion, AoE]
  asks:
  - how do area attacks work?
  - how wide is a cone?
  - who gets hit by a fireball?
  - does my AC help against dragon breath?
  - what if I am right on the edge of the explosion?
  - how big is the blast?
  - can one spell hit several enemies at once?
  - what shapes can a spell cover?
  - does armour help when a bomb goes off?
  - what is a torus or a cloud?
  - the dragon breathes on all of us, who is hurt?
  - will my fireball catch my allies too?
  - we are bunched together, does the blast get everyone?
  - how does splash damage work?
  answer: >-
    Everyone in the area takes the same damage. AC and DC do not count, but armour and shield do.
    Anyone on the very edge makes a luck save, taking nothing on a success and half on a half fail.
  detail: >-
    The number after the shape is its radius in steps, and with none given it is a fifth of the
    damage. A blast is a full circle, a stream 15 degrees, a cone 45, a funnel 90, a curve 180 and a
    pour 270. A cloud is thrown ahead of its maker, a torus spares the centre, a cube can be
    reshaped, and a dome covers like a bubble. Without miniatures, a stream hits two targets per
    success.
  try: a blast hits the orcs for 9 blunt
  related: [cover, burst, casting]
  simple: A blast hurts everyone inside it, whatever their AC. A 10-point fireball does 10 to each, less their armour.
  facts:
  - say: An area attack hits friends as well as foes.
    yes_to: does it hit my friends? | can it hit me too?
  - say: Armour and shield count against an area attack, but AC does not.
    yes_to: does armor help?
    no_to: does AC matter?

burst:
  title: Bursts
  names: [burst attack, burst die, volley, automatic fire, spread burst]
  asks:
  - how does a burst work?
  - can I spread a burst over several targets?
  - how do machine guns work?
  - how many shots of a volley hit?
  - does armour count against every bullet?
  - how do I use a rapid fire weapon?
  - can I spray a whole group?
  - how much ammunition does a repeater use?
  - do lots of little shots add up to a stun?
  - what do I roll for a hail of darts?
  - how do I fire on full auto?
  - my weapon shoots many bolts at once, how many hit?
  answer: >-
    Roll to hit once, then roll the burst die for how many shots land, each doing the same damage.
    One armour and shield roll is taken off every shot. The wear is added together to see whether it
    stuns.
  detail: >-
    You use as much ammunition as the die's best number. Fanning out over 15, 45 or 90 degrees takes
    1, 2 or 4 off the burst roll, and those in the arc make luck saves and take shots in turn,
    lowest first. A medium burst is a d8. Our copy lacks the others, so as a house rule light is a
    d4, small a d6, large a d10 and heavy a d12.
  try: Ralph shoots the Giant with a medium burst
  related: [ranged-attacks, area-attacks, aspects]
  simple: >-
    One attack roll fires many shots, and a die says how many land. Three shots of 5 against an armour roll of 2 do 3
    each.

cover:
  title: Cover
  names: [partial cover, full cover, diving for cover, dive for cover, taking cover]
  asks:
  - what does cover do?
  - how do I dive for cover?
  - does ducking behind a wall protect me from arrows?
  - can I shoot back from behind a pillar?
  - can I throw myself clear of an explosion?
  - how much harder is it to hit someone behind a barrel?
  - does getting behind something use my action?
  - can I leap behind a table when the fireball comes?
  - what if only my head is showing?
  - how do I shelter from archers?
  - I crouch behind a rock, does it help?
  - am I safer behind a tree when they shoot?
  - can I hit the deck when the bomb goes off?
  - the archer is behind a low wall, what is my penalty?
  answer: >-
    Partial cover makes attacks on you hard, and you can still shoot back. Full cover makes them
    heavy, but you cannot. Against an area attack, you can spend your action diving for cover with a
    dexterity or luck check.
  detail: >-
    Taking cover is part of your move. On a dive, one success halves the damage, two leave a
    quarter, three a tenth and four none. A half fail takes it all, a full fail doubles it and a
    crash triples it. Armour and shield come off afterwards.
  try: Megan dives for cover from a 10 blunt blast
  related: [area-attacks, dodging, ranged-attacks]
  simple: Get behind something and you are harder to hit. Behind a low wall, attacks on you lose 4.
  facts:
  - say: You can shoot from partial cover, but not from full cover.
    asks: can I still shoot back? | can I attack from there?
  - say: Taking cover is part of your move, but diving for cover from a blast takes your action.
    asks: does it use my action? | does that take my turn?
  - say: Someone partly behind cover is a hard target, 4 off your attack, and fully behind it a heavy one, 8 off.
    asks: what if they're behind something? | what if he's hiding behind a wall? | what about a target in cover?
    after: ranged-attacks | attacking

aspects:
  title: Aspects
  names: [aspect, weapon tags, weapon properties, bastard, great weapon, balanced, 2hds, half defense, HD, ND, fragile, elec]
  asks:
  - what are aspects?
  - what does 2hds mean?
  - what are the abbreviations next to my weapon?
  - what is a bastard sword?
  - do I do more damage gripping it with both hands?
  - can I throw my axe?
  - which weapons ignore armour?
  - what do Dur, SEP and SUP stand for?
  - what does a freezing or electric attack do?
  - what do the keywords on my gear mean?
  - what does this tag on my weapon mean?
  - what does Bal mean?
  - what is special about a two-handed weapon?
  - what does NAN or SL mean on an item?
  answer: >-
    Aspects are short tags that give a weapon, spell or item a special rule. For instance, 2hds
    needs both hands, Rng is its range and Rld its rounds to reload. HD halves the target's armour
    and shield, and ND ignores them.
  detail: >-
    Two hands on a one-handed weapon add 1 damage, or 2 if it is bastard. Great adds 4 damage, takes
    1 off the hit and needs both hands. Throwing a melee weapon is hard unless it is balanced. Cold
    freezes you until your muscle beats the attack, and Elec hits DC if you wear metal. Fragile
    things need a hard luck save when you fall. Dur is duration, Time is rounds of preparation, and
    NAN needs no activation. SEP does not stack, and SUP ends when cast again.
  try: Megan attacks Orc 1 with her kick
  related: [attacking, ranged-attacks, fire]
  simple: They are short labels that add a rule to a weapon or spell. A bow marked 2hds needs both hands.

sacrifice:
  title: Sacrificing armour and weapons
  names: [sacrifice, armor sacrifice, armour sacrifice, weapon sacrifice]
  asks:
  - how does armour sacrifice work?
  - can I sacrifice my weapon?
  - can my shield break instead of me?
  - can my gear take the wound for me?
  - is there a last resort to avoid a killing blow?
  - can I let my sword get chipped to save myself?
  - when does a damaged weapon snap?
  - can I wreck my armour to cancel tear?
  - how much tear can a shield absorb before it is ruined?
  - does equipment get damaged?
  - can my armour be destroyed to keep me alive?
  - can I give up my helmet to avoid a wound?
  - can I let my shield splinter to take the hit?
  answer: >-
    You can put tear onto your armour or shield instead of yourself, and it loses a point of value
    for each. A melee weapon in your hand can take it too, at 1 off its hit for each tear. You still
    take all the wear.
  detail: >-
    Armour at zero is useless, though it is no lighter. A weapon loses its quality bonus first, and
    breaks at minus 6. A ranged weapon breaks at the first tear. I undo tear from the latest blow,
    and turn what is left of the armour's value back into a roll.
  try: Megan takes 4 sharp | Megan sacrifices her shield to soak 1 tear
  related: [armor-and-shield, wear-and-tear]
  simple: Let your gear take the injury for you. Put 2 tear on a shield worth 6, and it is worth 4.
  facts:
  - say: A sacrifice stops only tear, and you still take all the wear.
    no_to: does it stop wear too?

grappling:
  title: Grappling
  names: [grapple, wrestling, grab, dog pile, escape a grapple]
  asks:
  - how do I grapple someone?
  - how does a dog pile work?
  - can I pin him down?
  - something has hold of me, how do I break free?
  - can I wrestle the guard?
  - can several of us hold one monster?
  - can I do anything while I am being held?
  - do I roll every round to keep my grip?
  - how do I restrain someone without hurting them?
  - can I put it in a headlock?
  - it has wrapped its tentacles round me, how do I get loose?
  - can I seize him so that he cannot move?
  - how do I wriggle out of its grip?
  - can I hold her still?
  answer: >-
    As your attack, roll muscle against their muscle, or their dexterity if they only want to get
    away. Win, and you are both locked in place, defending with DC. They may try to beat your hold
    once a round.
  detail: >-
    Unarmed class or skill bonuses count. Your hold keeps its strength without rolling, and you may
    roll for a better one, but lose it on a full fail. To pile on, everyone makes a hard muscle
    check and the strengths are added. A stun breaks your grip.
  try: Ralph grapples Orc 2
  related: [pushing, kicks, ac-and-dc]
  simple: >-
    You both roll muscle, and if you win you hold them still. Your 15 beats their 11, so they are stuck until they
    beat 15.
  facts:
  - say: Someone held may try once a round to beat the hold, with muscle or dexterity.
    asks: how do I get out? | how do they break free? | what if I'm the one grabbed? | how do I escape?
    yes_to: can they escape? | can they get away?
  - say: In a grapple neither of you can move or do much else, though a hard kick is allowed.
    asks: can I attack while holding them? | can they still attack? | what can I do while I'm holding him?
  - say: Both people in a grapple defend with DC, so others hit them more easily.
    yes_to: can my friends hit him? | is he easier to hit?
  - say: If they beat your roll, you have no hold, and your attack is spent.
    asks: what if I lose? | what if I fail? | and if I miss?
  - say: Friends can pile on. Everyone makes a hard muscle check, and the strengths are added.
    yes_to: can someone help me? | can we gang up?

pushing:
  title: Trips, throws and shoves
  names: [pushing, trip, throw, tackle, rush, scrum, shove]
  asks:
  - how do I trip someone?
  - what is a scrum?
  - can I knock an enemy over on purpose?
  - can I shove him back a few steps?
  - can I pick someone up and slam them down?
  - how do I sweep its legs?
  - can I barge a guard off the bridge?
  - can our group force their line backwards?
  - how much does a tackle hurt?
  - can I charge in and bring him to the ground?
  - can I knock him off his feet?
  - can I push the enemy off a ledge?
  - can I bowl the goblin over?
  - can I hurl him across the room?
  answer: >-
    A trip is dexterity against dexterity, a tackle is muscle against muscle or dexterity, and a
    throw is a hard tackle roll that also flings them a step per success. Each takes your action,
    floors the loser and does falling damage. To just shove someone back, rush them, muscle against
    muscle.
  detail: >-
    Our copy lacks the damage, so as a house rule each success does a d4 for a trip, a d6 for a
    tackle and a d8 for a throw, with armour at half. You cannot trip anything two sizes bigger. A
    rush moves the loser by the difference in strengths, up to the winner's move roll. A scrum is a
    team rush, moving the losers a step for each success that they trail by.
  try: Megan trips Orc 2 on the grass
  related: [grappling, falling, competitions]
  simple: >-
    Win a contest of rolls and they end up on the floor. To trip someone, your dexterity of 15 beats their 10, and
    down they go.
  facts:
  - say: Someone who is floored must spend an action to stand up.
    asks: how do they get back up? | what happens once they're down?

kicks:
  title: Kicks and trampling
  names: [kick, kicking, trample, trampling]
  asks:
  - how do kicks work?
  - what does trampling do?
  - can I attack with my feet?
  - can I boot someone after moving?
  - can I knee the one who is holding me?
  - what happens if a horse runs me over?
  - can I stomp on an enemy?
  - can I use both legs to strike?
  - do I get a kick as well as my sword?
  - can I ride someone down?
  - can I kick him in the shin?
  - how much does getting run down by cavalry hurt?
  - when am I allowed to kick?
  answer: >-
    You can kick only if you have not moved this round, and one kick is your whole action. In a
    grapple you may still kick, but it is hard. Trampling someone lands one kick for every two legs.
  detail: >-
    So a horse tramples with two kicks, and their damage is added together to see whether it stuns.
    If you are the one holding a grapple and your kick fully fails, you let go.
  try: Megan kicks Orc 1
  related: [attacking, grappling, stun]
  simple: >-
    A kick is your whole turn, and only if you stood still. Run up to an orc, and you cannot kick it until next round.

slip-thru:
  title: Slipping thru
  names: [slip thru, slip through, slipping through, slip past]
  asks:
  - how does a slip thru work?
  - what if I fail to slip through?
  - can I move through an enemy's space?
  - can I squeeze past my friend in a corridor?
  - someone is blocking my way, can I get by?
  - can I duck between the giant's legs?
  - how do I get round behind an opponent?
  - can I tumble past a guard?
  - does dashing by someone use my attack?
  - can I vault over the person in front?
  - an enemy is standing in the doorway, can I get past?
  - can I move through an occupied square?
  - can I slide by the front line?
  answer: >-
    To pass through someone's step, make a dexterity check less your move penalty. It is easy past
    an ally, hard past an enemy and normal past anyone else. It is part of your move, so you can
    still attack.
  detail: >-
    A half fail ends your movement, a full fail stuns you, and a crash knocks you flat. You get 4
    more against someone bigger, if you claim it. Getting past a foe puts you at their back, where
    they defend with DC.
  try: Zitto slips thru past Orc 1
  related: [movement, ac-and-dc, body-size]
  simple: Roll dexterity to squeeze past someone. Past an enemy it is hard, so dexterity 14 starts at 10.

dodging:
  title: Dodging
  names: [dodge, evade, evasion]
  asks:
  - how does dodging work?
  - can I dodge after I have already acted?
  - can I get out of the way of a blow?
  - can I duck when he swings at me?
  - can I sidestep an attack?
  - what if I try to evade and fail?
  - does avoiding a strike cost my action?
  - can I use my agility to take less damage?
  - does one dodge cover the whole round?
  - can I jump aside when I am surprised?
  - can I roll aside from the blow?
  - can I leap out of the way of his axe?
  - can I try to avoid getting hit?
  - can I dive away from a sword swing?
  answer: >-
    Under this optional rule, once an attack hits you can spend your action on a dexterity check.
    One success halves the damage, two leave a quarter, three a tenth and four none. But a full fail
    doubles it, and a crash triples it.
  detail: >-
    A half fail changes nothing, and armour comes off afterwards. A good dodge holds for the rest of
    the round, while a bad one worsens only the first attack. If you have already acted it costs
    your next action, and with several attacks it costs just one of them. You cannot dodge while
    defending with DC.
  try: Zitto dodges 6 sharp
  related: [parrying, cover, house-rules]
  simple: >-
    Give up your action and roll dexterity to take less from a hit. One success turns 8 damage into 4, but a bad
    failure turns it into 16.
  facts:
  - say: A dodge costs your action this round, or your next if you have already acted.
    asks: what does it cost? | what if I've already acted?
    yes_to: does it use my action? | does it take my turn? | can I dodge if I already attacked?
    no_to: is it free? | can I dodge and still attack?
  - say: A half fail on a dodge changes nothing, a full fail doubles the damage, and a crash triples it.
    asks: what if I fail? | what if I mess it up? | and if I miss? | what's the risk?
    yes_to: can it make things worse?
  - say: One good dodge protects you from every attack for the rest of the round.
    asks: what if two of them attack me? | how long does it last?
    yes_to: does it work against all attacks?
  - say: You cannot dodge when you are surprised, held, down or struck from behind.
    no_to: can I dodge from behind? | can I dodge if I'm surprised?
  - say: Declare a dodge after they roll to hit, and before you roll armour.
    asks: when do I say it? | before or after they roll?

parrying:
  title: Parrying
  names: [parry, parry points, block, blocking]
  asks:
  - what does it take to parry?
  - what are parry points?
  - can I block with my sword?
  - can I deflect arrows with a blade?
  - can I fight defensively instead of attacking?
  - can I stop a blow aimed at my friend?
  - can I turn a weapon aside with my bare hands?
  - do leftover blocking points carry over?
  - can I use my weapon to protect myself?
  - how do I guard someone next to me?
  - can I catch his sword on my own?
  - can I knock the attack away with my weapon?
  - can I fend off blows with my staff?
  answer: >-
    Under this optional rule, if you have not acted yet, give up your attack and check your hit
    score, unopposed. Roll your damage for each success, and those are your parry points. Spend them
    this round to cancel damage to you or anyone in reach.
  detail: >-
    With a melee weapon, a point of damage costs 1 to stop if it is melee or unarmed, 2 if thrown
    and 3 if shot. Parrying with a ranged or thrown weapon costs 1 more in each case. Bare hands
    stop only unarmed attacks. I spend the points after armour, and they lapse at the next
    initiative.
  try: Megan parries with her sword | Orc 1 attacks Megan
  related: [dodging, armor-and-shield, house-rules]
  simple: >-
    Use your attack to block instead. Your damage roll becomes a pool of protection, so 6 points turn an 8-point blow
    into 2.
  facts:
  - say: A parry replaces your attack, so you can do it only if you have not yet acted.
    asks: what does it cost?
    yes_to: does it use my action? | does it take my turn?
    no_to: can I parry and attack? | can I parry if I already attacked?
  - say: You can parry an arrow with a melee weapon, at 3 parry points for each point of damage.
    asks: what about arrows?
    yes_to: can I parry arrows?
  - say: You may spend parry points on anyone within your reach.
    yes_to: can I parry for a friend? | can I protect someone else?
  - say: Parry points last until the round ends, and are then lost.
    asks: what about leftover points?
    no_to: do they carry over?
  - say: A failed parry gives no points, and the blow lands as usual.
    asks: what if I fail? | and if I miss?
  - say: A dodge rolls dexterity and can backfire, while a parry rolls your weapon and cannot.
    asks: how is that different from dodging? | which is better?
    after: dodging

morale:
  title: Morale and fear
  names: [morale, fear, morale check, fear check, resolve, leadership, surrender]
  asks:
  - when is a morale check made?
  - how is fear different from morale?
  - do monsters ever run away?
  - will the enemy give up if they are losing?
  - what if my character is terrified?
  - does a good leader keep us from panicking?
  - can skeletons be scared off?
  - what is the M in a creature's circles?
  - what happens when our captain goes down?
  - what do I roll to keep my nerve?
  - that thing is frightening, do I have to roll?
  - when do the goblins break and flee?
  - do enemies fight to the death?
  - how do I stay brave?
  - can we scare them into running?
  answer: >-
    When a fight turns bad, everyone on that side makes a spirit check. A success fights on, a half
    fail backs away, a full fail flees and a crash bolts in panic. Fear works the same way but is a
    save, so you cannot try hard.
  detail: >-
    A creature checks once its tear passes its morale point; our copy lacks the book's other
    triggers. Those who flee defend with DC, and the cornered surrender. Resolve adds your class
    bonus to both rolls. A leader's bonus helps morale only, and losing the leader causes a fear
    check. The undead and the mindless never check.
  try: morale check for Orc 1
  related: [saving-throws, reaction, hirelings]
  simple: >-
    When a fight goes badly, roll spirit to see who stays. A goblin who gets 14 fights on, and one who gets 7 runs.
  facts:
  - say: Characters make morale checks just as creatures do.
    yes_to: does it apply to players? | do we have to roll it too?
  - say: On a half fail you back away, on a full fail you flee, and on a crash you bolt in panic.
    asks: what if I fail? | what if they fail?
  - say: The undead and the mindless never check morale.
    asks: what about undead?
    no_to: do skeletons run away?
