defense:
  title: Defense and armor
  names: [defense check, defending, armor, heavy armor, light armor, blocking, being hit]
  asks:
  - how does defense work?
  - what do I roll when a monster swings at me?
  - what does armor do?
  - is there an armor class?
  - what is the difference between plate and leather?
  - where does the blow land when I'm attacked?
  - what if they hit my empty hand?
  - does my helmet protect me?
  - what does a twelve mean when I'm being attacked?
  - can my gear break when I get struck?
  - what if the blow lands on my backpack?
  answer: >-
    When you are attacked, say whether you evade or parry, then roll the twelve-sided die for the slot that is hit.
    Heavy armor or a shield there stops the blow, light armor softens it to a treated wound, and anything else leaves an
    open wound. On a twelve or an empty grip, the judge picks the slot.
  detail: >-
    Armor helps against melee attacks and missiles, never against grabs or blasts. An item that is hit may break, if the
    judge says so. We add three house rules: a blow on the backpack leaves no wound, a blow that gets past a full grip
    wounds the arms, and when the judge must pick, Henchman suggests slot three.
  try: Goblin 1 attacks Brom
  related: [parrying, evading, wounds, attack-types]
  simple: >-
    The die says where you are hit, and what you wear there may save you. A 1 on a steel helmet does nothing, and a 1
    on a bare head is a wound.
  facts:
  - say: Heavy armor in the slot that is hit stops the blow, and light armor leaves a treated wound.
    asks: what does armor do? | what about light armor?
    yes_to: does armor help?
    after: attacking
  - say: A hit on an unprotected body slot leaves an open wound.
    asks: what if I have no armor there? | what if the slot is empty?

evading:
  title: Evading
  names: [evade, evasion, dodging, dodge, diving for cover]
  asks:
  - how does evading work?
  - can I get out of the way?
  - can I dodge an arrow?
  - how do I avoid the dragon's breath?
  - can I duck away from a tackle?
  - why am I prone after dodging?
  - can I leap clear while I'm tied up?
  - does heavy gear stop me from diving aside?
  - which attacks can be evaded?
  - what if there's nothing to hide behind when it explodes?
  answer: >-
    You can evade only blasts and grabs, and you must say so before the defense roll. If the slot rolled holds nothing
    heavy you get clear, and otherwise you are hit there. With no cover nearby, evading leaves you prone.
  detail: >-
    Nobody can evade while restrained, immobilized or unconscious. Melee attacks and missiles cannot be evaded at all.
    As on any check, a twelve or a wounded slot fails.
  try: The Worm blasts Wren and she evades
  related: [defense, attack-types, parrying]
  simple: You can leap clear of blasts and grabs unless you roll something heavy. Roll your shirt and you are clear.
  facts:
  - say: Only blasts and grabs can be evaded, and never melee attacks or missiles.
    asks: what can I evade?
    no_to: can I evade a sword? | can I dodge arrows?
  - say: If you fail to evade, you are hit in the slot that you rolled.
    asks: what if I fail?

parrying:
  title: Parrying and counterattacks
  names: [parry, counterattack, riposte, shields, parry dice]
  asks:
  - how does parrying work?
  - can I knock his sword aside with mine?
  - when do I get to hit back?
  - what good is a shield?
  - what are the six-sided dice for?
  - can I deflect a blow with my weapon?
  - when can I counterattack?
  - do I get a free swing after stopping an attack?
  - can I parry with a bow?
  - is a shield better than a blade for turning blows?
  answer: >-
    A blow that lands on your gripped shield or melee weapon is parried for free. If a melee attack hits your body, roll
    one six-sided die for a weapon or two for a shield, and you parry if one shows the slot that was hit. After parrying
    a melee attack, you may counterattack if you hold a melee weapon.
  detail: >-
    Declare the parry before the defense roll. A gripped shield also catches missiles and blasts that land on it, and a
    gripped melee weapon also stops grabs. The book hints at a second roll after a failed parry, but by our house rule
    the blow stays where it landed.
  try: Goblin 1 attacks Brom and he parries
  related: [defense, attack-types, evading]
  simple: Roll a six-sided die, or two with a shield, and match the slot that was hit. Hit in slot 3, you need a 3.
  facts:
  - say: After parrying a melee attack, you may counterattack with a melee weapon.
    asks: what if it works?
    yes_to: can I hit back?
  - say: By our house rule, a failed parry leaves the blow where it landed.
    asks: what if I fail? | and if I miss?

attacking:
  title: Attacking
  names: [attack, attack roll, to hit, hit location, missing, odd monsters]
  asks:
  - how do I attack?
  - what do I roll to hit the goblin?
  - when do I miss?
  - how much damage does my sword do?
  - how do I know which body part I struck?
  - can a miss hit somebody else?
  - how do we actually kill a monster?
  - do strange creatures have different slots?
  - why am I rolling a d8 against this thing?
  - can I aim for the head?
  answer: >-
    Say whom you attack and how, then roll the twelve-sided die. A twelve misses, and any other number hits that slot on
    the target, where their gear decides how bad it is. There is no damage roll: foes go down from wounds and bleeding.
  detail: >-
    An attack is your action for the turn, and the target must be in range. A miss may strike a bystander if the judge
    wishes. Strange monsters can have their own layout of slots and their own die, and we treat that die's top face as
    the twelve. Our copy of the book has no rule for called shots.
  try: Brom attacks Goblin 1 with his mace
  related: [attack-types, defense, wounds]
  simple: Roll the die to see where you hit them, and only a 12 misses. A 4 strikes their legs.
  facts:
  - say: Only a twelve misses, and the judge may have it hit a bystander.
    asks: what if I miss? | what do I need to hit?
    yes_to: can I miss?
  - say: There is no damage roll. A hit gives a wound unless their gear in that slot stops it.
    asks: how much damage do I do? | what if I hit?
    no_to: do I roll damage?

attack-types:
  title: Kinds of attack
  names: [attack types, grab, grapple, melee, missile, blast, aiming, ranged attacks, thrown weapons, bows]
  asks:
  - what types of attack are there?
  - how do I wrestle someone?
  - why does my shot have disadvantage?
  - what does aiming do?
  - how do explosions work?
  - what stops an arrow?
  - can I shove him over?
  - how does throwing a spear work?
  - does armor help against dragon breath?
  - can one fireball hit several slots?
  - can I move and shoot in the same turn?
  answer: >-
    There are four kinds: grabs, melee attacks, missiles and blasts. Weapons stop grabs, armor and shields stop melee
    attacks and missiles, and only shields stop blasts. A missile has disadvantage unless you stand still and aim first.
  detail: >-
    Grabs and melee attacks need the same zone, a thrown weapon reaches the next zone, and a bow reaches anything in
    sight. A melee weapon also stops melee attacks, and so can cover. Only grabs and blasts can be evaded. Blasts vary
    in range and may hit several slots, with a die for each. We rule that a grab that lands does not wound, and that
    foes always aim.
  try: Odo aims and shoots Goblin 1
  related: [attacking, defense, evading, zones]
  simple: >-
    You can grab, strike, shoot or blast, and each is stopped by different things. Armor stops a sword, but not dragon
    fire.
  facts:
  - say: A missile has disadvantage unless you aim and stay still.
    asks: what if I don't aim? | do I have to aim?

weapon-sizes:
  title: Weapon sizes
  names: [grips, small weapons, medium weapons, bulky weapons, two-handed weapons, wielding]
  asks:
  - how do weapon sizes work?
  - how many hands does a greataxe need?
  - can I use a sword that's in my bag?
  - what does bulky mean?
  - can I hold a shield with a two-hander?
  - can I swing a medium weapon one-handed?
  - where does my weapon have to be to use it?
  - does a bow take both hands?
  - what are the grips for?
  - is a dagger one hand or two?
  answer: >-
    A weapon works only while it is in your grips, slots six and seven. A small one takes one grip, a medium one takes
    one or both, and a bulky one needs both.
  detail: >-
    Pulling a weapon out is setup for your action, so it can be interrupted. The book gives no extra damage for size. On
    the sheet, the same name in both grips is one weapon held in two hands.
  try: Brom wields his greataxe
  related: [dual-wielding, inventory, actions]
  simple: Weapons go in your two hand slots. A dagger takes one, and a greataxe both.

dual-wielding:
  title: Two weapons
  names: [dual wielding, two-weapon fighting, off-hand, attacking twice]
  asks:
  - how does dual wielding work?
  - can I fight with a blade in each hand?
  - can I strike twice in one turn?
  - what do I gain from a dagger in my other hand?
  - do I need advantage to use both weapons?
  - can I use two swords at once?
  - does the enemy get two counterattacks if I swing twice?
  - how do I get a second attack?
  - does one of my pair of weapons have to be small?
  - what does it cost to hit with both?
  answer: >-
    Hold a small weapon in one grip and another weapon in the other. An attack that has advantage can trade
    it for one strike with each.
  detail: >-
    Without advantage you attack just once. If both strikes go at one target and both are parried, that target still
    gets only one counterattack.
  try: Wren gives up her advantage to attack Goblin 2 with both weapons
  related: [weapon-sizes, advantage, parrying]
  simple: With two weapons, you can swap advantage for a second strike. A sword and a dagger then roll once each.

initiative:
  title: Initiative and rounds
  names: [turn order, rounds, combat order, ambush, surprise, sides]
  asks:
  - how does initiative work?
  - who goes first in a fight?
  - do we roll to see who acts when?
  - how long is a round?
  - what happens if we catch them off guard?
  - can I go before my friend?
  - what if they outnumber us, who gets the extra turns?
  - who starts the next round?
  - what does an ambush do?
  - do the two teams take turns?
  answer: >-
    Nobody rolls: the side that started the fight goes first. The sides then alternate, each picking one character who
    has not yet acted this round. A surprised side sits out the whole first round.
  detail: >-
    When one side has run out of characters, the other takes its remaining turns in a row. The next round opens with the
    side that did not act last. A round is about six seconds. Henchman ends a turn only when you say so, and skips
    anyone unconscious.
  try: Start a fight, the party goes first
  related: [actions, interrupts, trys]
  simple: Whoever started it goes first, and the sides take turns. One of you acts, then a goblin, then another of you.
  facts:
  - say: Nobody rolls initiative, and the side that started the fight goes first.
    asks: who goes first?
    no_to: do we roll for it? | do we roll initiative?
  - say: Your side picks anyone who has not yet acted this round.
    asks: which of us goes first?

actions:
  title: Actions and setup
  names: [action, setup, action economy, my turn]
  asks:
  - what can I do on my turn?
  - can I move and attack?
  - what counts as setup?
  - how many things can I do in one go?
  - does drinking a potion use my action?
  - does standing up cost anything?
  - can I draw a weapon and swing it straight away?
  - is there a bonus action?
  - is pulling something from my bag free?
  - how do I get up from prone?
  answer: >-
    You get one action a turn, such as attacking, casting, drinking a potion or using an item. Before it you may do some
    setup, like moving, standing up, drawing an item or aiming. Setup is free, but it lets an enemy try to interrupt.
  detail: >-
    Dropping your pack and preparing a spell are setup too. Act with no setup and nobody can cut in. The rules for
    spells themselves are not in our copy of the book.
  try: Start a fight, the party goes first | Wren is done
  related: [interrupts, initiative, attacking]
  simple: You do one main thing, and may get ready first. Walk over and draw your sword, then attack.
  facts:
  - say: On your turn, say what you do. You get one action, and may move or draw something first as setup.
    asks: what do I do on my turn? | how many actions do I get?
    yes_to: can I move and attack?
    after: initiative
  - say: Setup is free, but gives an enemy the chance to interrupt.
    asks: what's the catch? | what is setup?

interrupts:
  title: Interrupts
  names: [interrupt, interrupting, cutting in, reactions, opportunity attacks]
  asks:
  - how do interrupts work?
  - can I stop him before he fires?
  - can I act out of turn?
  - do I get a swing when an enemy runs past?
  - what happens if my interrupt fails?
  - can I spoil the wizard's spell while he prepares it?
  - do I lose my turn if I'm hit while aiming?
  - can I move when I cut in?
  - who goes next after an interruption?
  - is it risky to do setup near an enemy?
  answer: >-
    When an enemy does setup, you may spend your turn at once on a single action, with no setup of your own. If you hurt
    them or spoil their plan, both turns are over. If not, only yours is, and they carry on.
  detail: >-
    You must still have your turn this round. After an interrupt that works, initiative goes back to the side that was
    interrupted. After one that fails, the interrupted character finishes, and then the interrupter's side goes. If the
    interrupter attacks, a blow that lands settles it; otherwise the judge tells Henchman whether it worked.
  try: Start a fight, the party goes first | Goblin 1 interrupts Odo and fails
  related: [actions, initiative]
  simple: While an enemy gets ready, you can jump in with your turn. The goblin draws a bow, and you hit it first.
  facts:
  - say: An interrupt uses your turn for the round, whether or not it works.
    yes_to: does it use my turn?
    no_to: is it free?
  - say: If an interrupt fails, your turn is over and they carry on.
    asks: what if it fails? | and if I miss?
