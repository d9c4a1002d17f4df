wear-and-tear:
  title: Wear and tear
  names: [wear, tear, damage, death, dying, unconscious, passing out, damage circles]
  asks:
  - what is the difference between wear and tear?
  - when do I die?
  - what happens when my hit points are all used up?
  - how much can I take before I black out?
  - am I dead or only knocked out?
  - how do I mark wounds on my sheet?
  - what happens when I get hurt?
  - is there anything like dropping to zero health?
  - when does a fainted character wake up?
  - what is the D in my circles?
  - how does a character get killed?
  - what if I have more wear than hit points?
  - what happens at 0 HP?
  - I am out of hit points, is that the end?
  - what does it take to kill someone?
  - why are there two kinds of damage to track?
  - when do I fall unconscious?
  - how close to death am I?
  - do I bleed out when I go down?
  answer: >-
    All damage counts as wear, which is exhaustion, and part of it is also tear, which is real
    injury. When your wear goes above your hit points, you pass out. When your tear goes above them,
    you die.
  detail: >-
    Both counts climb from zero, and the damage type says how much tear comes with the wear. On
    paper, wear is a line across a circle and tear a line down it, and the D after your last circle
    is the limit. Exactly reaching your hit points leaves you standing. Scars count along with tear.
    You come round once your wear is back to your hit points or less.
  try: Ralph takes 6 sharp
  related: [damage-types, stun, resting]
  simple: >-
    Wear is being worn out, and tear is being cut up. Too much wear and you faint, and too much tear and you die. With
    10 hit points, 11 wear knocks you out, and 11 tear kills you.
  facts:
  - say: Wear is exhaustion, which a short rest mends. Tear is real injury, which takes a week or magic.
    asks: what's the difference? | which one is worse? | what is tear? | what is wear? | and tear?
  - say: You pass out when your wear goes above your hit points, and you are not dead.
    asks: >-
      what happens when I run out? | what if I have too much wear? | what happens at zero? | what if it goes over my
      hit points?
    no_to: am I dead if I pass out? | can wear kill me? | do I die at zero hit points?
    after: hit-points
  - say: You die only when your tear goes above your hit points.
    asks: how do I die? | when do I actually die? | what if I have too much tear?
    yes_to: can I die? | can my character die? | can tear kill me?
    after: hit-points
  - say: You wake when your wear is back down to your hit points. The unconscious start resting by themselves.
    asks: how do I wake up? | how long am I out for? | how do I come round?
    after: resting
  - say: Wear that exactly equals your hit points leaves you standing.
    asks: what if it's exactly equal?
  - say: There are no death saves, and no penalty for being hurt until you drop.
    no_to: are there death saves? | do I get weaker as I get hurt? | does wear give me a penalty?
  - say: If your character dies, 7 mojo brings them back, or you can take up a new one.
    asks: what happens if my character dies? | what do I do if I die?
    no_to: am I out of the game if I die?
  - say: Death is final, unless someone spends 7 mojo to bring you back.
    asks: is death forever? | is being dead permanent? | is that it for my character?
  - say: You get wear from every blow that hurts you, and from trying hard.
    asks: how do I get wear? | where does wear come from?
  - say: Wear and tear are counted separately, each against your hit points.
    no_to: do I add them together? | do wear and tear add up?

damage-types:
  title: Damage types
  names: [damage type, damage ratio, piercing, sharp, mixed, blunt, impact, slashing, bludgeoning]
  asks:
  - what are the damage types?
  - how is sharp different from blunt?
  - how much tear does a hit cause?
  - how do I turn wear into tear?
  - what is the letter after my weapon's damage?
  - is a spear deadlier than a club?
  - can I hit with the flat of my blade?
  - what does eight piercing mean?
  - what if nobody says what kind of damage it was?
  - how can I knock someone out without killing them?
  - why do arrows wound more than maces?
  - does it matter whether I cut, stab or bash?
  - what does 2 to 1 mean for a sword?
  - what do p, s, m, b and i stand for?
  - how much of this damage is real injury?
  - can I strike to subdue with the pommel?
  answer: >-
    The type tells you how much wear it takes to make one tear. Piercing takes 1, sharp 2, mixed 3,
    blunt 4 and impact 5. So 10 sharp is 10 wear and 5 tear, while 10 impact is 10 wear and only 2
    tear.
  detail: >-
    Round down, blow by blow, with nothing carried over. Damage with no type is wear alone. The
    letter beside an attack's damage is its type's initial. You can use a weapon in an unusual way
    to deal another type, such as clubbing with a spear's butt, but the attack becomes a step
    harder.
  try: Ralph takes 5 blunt
  related: [wear-and-tear, attacking, armor-and-shield]
  simple: >-
    Pointier things injure more. Eight points from a spear are 8 tear, from a sword 4, and from a club 2, and all of
    them are 8 wear.
  facts:
  - say: Piercing is the deadliest type, as every point is also a tear.
    asks: which is the worst? | which type is most dangerous? | what about piercing?
  - say: Blunt damage makes one tear for every 4 wear.
    asks: what about blunt? | and a club?
  - say: Sharp damage makes one tear for every 2 wear.
    asks: what about sharp? | and a sword?
  - say: All of a blow is wear, and its type says how much is tear as well.
    asks: how much of it is tear? | how do I know if it's wear or tear? | how do I get tear?
    after: wear-and-tear | attacking
  - say: Your sheet gives each weapon's type by its first letter. A spear is piercing, a sword sharp and a kick impact.
    asks: >-
      which type is my weapon? | how do I know which type it is? | what about a mace? | what about an axe? | what
      about arrows?

stun:
  title: Stuns and knock-downs
  names: [stun, stunned, stun point, knock down, knocked down, knockdown, prone]
  asks:
  - what is my stun point?
  - what happens when I am stunned?
  - can one big hit make me lose my turn?
  - when does a blow put me on the floor?
  - how do I get back on my feet?
  - can I fight while lying on my back?
  - why did I miss my action after being hit?
  - do I drop what I am holding when I am dazed?
  - what are the S and K marks for?
  - does a heavy blow shove my miniature back?
  - I just took a massive hit, can I still act?
  - how much damage does it take to daze someone?
  - I have been flattened, what can I do from the ground?
  - how long does it take to stand up?
  - the giant walloped me, do I lose my go?
  - can a hit send me reeling?
  answer: >-
    A single blow whose wear reaches your stun point costs you your next action. Twice your stun
    point also knocks you flat, and standing up takes another action. While you are down, your
    actions are hard and you defend with DC.
  detail: >-
    Your stun point is half your actual hit points, and at least 1. A stun ruins a spell in progress
    and breaks your grip, so climbers and fliers fall. With miniatures, a stun pushes you back 1
    step and a knock-down 2. I end a stun with the round whose action it cost, and the prone stay
    down until they stand up. For the prone, I harden attacks and muscle or dexterity checks.
  try: Zitto takes 3 impact
  related: [wear-and-tear, hit-points, ac-and-dc]
  simple: >-
    One big hit makes you miss your next go. With a stun point of 5, a blow of 5 stuns you, and a blow of 10 also
    knocks you down.
  facts:
  - say: A stun costs you one action, this round's if you have yet to act and otherwise the next. Then it is over.
    asks: how long does it last? | how do I get rid of it? | when does it wear off? | how do I recover?
    yes_to: do I lose my turn? | does it go away by itself?
  - say: Your stun point is half your actual hit points.
    asks: what is my stun point? | how big does the hit have to be? | where does that number come from?
  - say: Only a single blow can stun, counted after armour. Small hits do not add up.
    asks: is that before or after armor?
    no_to: do small hits add up?
  - say: Standing up takes an action. Until then your actions are hard and you defend with DC.
    asks: how do I get back up? | what if I'm knocked down?
    yes_to: can I attack from the ground?
  - say: While stunned you lose only your action. Your AC and armour still work, unless you are knocked down.
    yes_to: can I still defend myself? | does my armor still work?

falling:
  title: Falling
  names: [fall, fall damage, falling damage]
  asks:
  - how much damage does a fall do?
  - does armour help when I fall?
  - what happens if I drop off a roof?
  - does it matter what I land on?
  - how badly does a thirty foot drop hurt?
  - what if I plunge into water from a height?
  - what if I am knocked out of the air while flying?
  - how much does landing on spikes hurt?
  - I got shoved off a cliff, what now?
  - what if nobody knows what is at the bottom?
  - I fell down a shaft, how hurt am I?
  - what happens if I jump out of a high window?
  - how much damage for each foot I drop?
  - I tumbled off the wall, do I survive?
  answer: >-
    Turn the height in feet into a damage roll, so that 10 feet is a d10. Armour and shield count
    for half. What you land on sets the damage type, from no tear at all in water to piercing on
    spikes.
  detail: >-
    Water, snow and hay give no type, earth is impact, stone blunt, jagged rock mixed, broken glass
    sharp and spikes piercing. If the surface is unknown, a luck save picks it, from none on three
    successes down to piercing on a crash. A flier stunned above 100 feet gets a spirit save to
    recover. Our copy lacks these dice, so the conversion from feet is a house rule, as is a d100
    for a flier's fall from up to 100 feet and two d100 from higher.
  try: Ralph falls 10 feet onto grass
  related: [climbing, dice-table, damage-types]
  simple: >-
    The further you fall, the bigger the die. Ten feet is a d10 of damage, and spikes make it far nastier than hay.
  facts:
  - say: Armour and shield count for half against a fall.
    asks: does armor help? | what about armour?
  - say: Landing in water, snow or hay gives wear but no tear.
    asks: what if I land in water? | what about something soft?

fire:
  title: Fire and resistance
  names: [fire, burning, catching fire, on fire, fire resistant, fire proof, cold resistant, cold proof, resistance]
  asks:
  - how do I catch fire?
  - what does fire resistant mean?
  - my clothes are alight, what do I do?
  - how do I put out the flames?
  - how much does being ablaze hurt each round?
  - does armour stop burns?
  - does stop, drop and roll work?
  - can a flaming attack ignite me?
  - what if I am immune to heat or frost?
  - is damage halved if I resist cold?
  - I have been set ablaze, how do I stop it?
  - does burning oil keep hurting me?
  - can I smother the flames on my friend?
  - how long do I keep burning?
  answer: >-
    When an attack with the fire aspect hits you, make a luck save, and any fail sets you alight.
    You then burn at the end of every round, and armour is no help. Spend your action rolling on the
    ground to save again, or jump into water to end it at once.
  detail: >-
    The burning dice are missing from our copy, so as a house rule it is a d4 a round after a half
    fail, a d6 after a full fail and a d8 after a crash. Being resistant to fire or cold halves that
    damage, and being proof against it stops it all. A resistant character can still be set alight,
    but a fire-proof one cannot.
  try: does Ralph catch fire?
  related: [saving-throws, aspects]
  simple: If fire hits you, roll luck or start burning. Get 11 and you take a d4 every round until it is out.
  facts:
  - say: Spend your action rolling on the ground for another luck save, or jump in water to end it at once.
    asks: how do I put it out? | how do I make it stop? | how long does it last?
  - say: Armour and shield are no help against burning.
    no_to: does armor help?

poison:
  title: Poison
  names: [poison, poisoned, venom, antidote, dosage, paralytic]
  asks:
  - how does poison work on me?
  - how do I use an antidote?
  - a snake bit me, what happens?
  - what if I drink something toxic?
  - can we cure someone after a scorpion sting?
  - does a coated dagger have to draw blood?
  - how long does paralysis last?
  - does a bigger creature need a bigger dose?
  - how long until the toxin kills me?
  - what do I roll against venom?
  - I was stung and feel ill, what now?
  - the wine was drugged, do I get a roll?
  - is there a cure for a spider bite?
  - can I coat my blade with something deadly?
  answer: >-
    Make a constitution save against the poison's strength, and it takes hold if its strength beats
    yours. Venom from a bite or blade gets in only if the attack does at least 1 tear. An antidote
    given within 10 minutes cancels a poison whose strength it beats.
  detail: >-
    Giving an antidote takes an intellect or wisdom check, and each success past the first adds 4 to
    it. Each body size you are above the dose eases the save a step, and each size below hardens it.
    A poison is deadly unless it says otherwise. Our copy lacks the durations, so as a house rule a
    deadly one kills in a d6 of hours less one per success, and other kinds last a d6 of hours per
    success.
  try: Ralph drinks a strength 12 paralytic poison
  related: [saving-throws, challenges, body-size]
  simple: Roll constitution against the poison's number. Against strength 12, a 15 shakes it off and a 9 does not.
  facts:
  - say: An antidote works if it is given within 10 minutes and its strength beats the poison's.
    asks: how do I cure it? | how do I get rid of it? | can my friends help?
    yes_to: is there a cure? | is there an antidote?
  - say: If the poison beats your save it takes hold, and a deadly one kills within hours unless you get an antidote.
    asks: what if I fail? | what if I fail the save? | how long do I have?
    yes_to: can it kill me?

resting:
  title: Resting
  names: [rest, short rest, breather, rest circles, healing, recovery]
  asks:
  - how does a rest work?
  - how many rests do I get in a day?
  - how do I get rid of wear?
  - can I stop and catch my breath?
  - I am worn out, how do I recover quickly?
  - can we take a break in the middle of a fight?
  - how do I get some health back between fights?
  - why do my later breathers get harder?
  - what if a monster turns up while we sit down?
  - what are the E and H circles for?
  - can we stop for a minute to recover?
  - how do I heal?
  - I am tired and battered, what can I do?
  - is there a limit on how often I can recover?
  - how much do I get back from a short break?
  - how do I get hit points back?
  answer: >-
    Stop for a minute and make a constitution save, and each success recovers some wear, a d6 by our
    house rule. You get ten rests a day, of which the first three are easy and the last three hard.
    Resting never mends tear.
  detail: >-
    The recovery die is missing from our copy of the book. A failed rest is still used up, and you
    cannot try hard on it. Each point recovered on an adventure earns 10 XP. In a dungeon the DM
    first rolls for an encounter, which would interrupt you. In a fight a rest takes 20 idle rounds,
    and the unconscious begin one on the round after they drop.
  try: Megan takes a rest
  related: [sleep, long-term-healing, magical-healing]
  simple: >-
    Sit for a minute and roll constitution to get your breath back. One success and a 4 on the d6 takes your wear from
    7 down to 3.
  facts:
  - say: >-
      To get wear back, rest for a minute and make a constitution save. Each success recovers a d6 by our house rule,
      and a night's sleep clears it all.
    asks: >-
      how do I get it back? | how do I get rid of it? | how do I heal? | how do I recover? | how do I get rid of wear?
      | does it go away? | how do I get them back?
    after: wear-and-tear | try-hard | hit-points | damage-types
  - say: You get ten rests a day. The first three are easy, and the last three hard.
    asks: how many times can I do that? | how often can I rest? | what if I run out?
    yes_to: is there a limit? | can I rest again?
  - say: A rest mends only wear, and never tear.
    no_to: does it heal tear? | does resting heal tear? | does that fix tear too?
  - say: A failed rest recovers nothing, and still uses up one of your ten.
    asks: what if I fail? | what if I fail the save?
    yes_to: does it still count if I fail?
  - say: A rest takes one minute.
    asks: how long does it take?
  - say: Resting in a fight takes 20 rounds of doing nothing, so it is hardly ever possible.
    asks: can I do it in a fight? | can I rest during combat?

sleep:
  title: Sleep
  names: [sleep, sleeping, long rest, night's sleep, camping]
  asks:
  - what does sleep restore?
  - can I sleep in my armour?
  - what do I get back overnight?
  - what happens when we make camp for the night?
  - how do I get my ten rests back?
  - does it matter if we bed down somewhere dangerous?
  - how many hours do I need in bed?
  - am I fresh again in the morning?
  - what does a night at the inn do for me?
  - can dwarves doze in their mail?
  - do I heal if we wait until morning?
  - we turn in for the night, what do we recover?
  - do I have to take my armour off for bed?
  - what if we spend the night in the dungeon?
  - does a full night's rest heal everything?
  answer: >-
    Eight hours of sleep clears all your wear and gives back all ten rests. You need a fairly safe
    place, and your armour off. Miss one of those and you get half, and miss both and you get
    nothing.
  detail: >-
    Sleep does not mend tear or scars. Dwarves sleep well in armour. Halves round down. I take a
    night to be safe and unarmoured unless the DM says otherwise.
  try: the party sleeps
  related: [resting, long-term-healing]
  simple: >-
    A good night wipes away all your tiredness, but no injuries. Go to bed with 9 wear and 3 tear, and you wake with
    just the 3 tear.
  facts:
  - say: Eight hours of safe sleep, out of armour, clears all wear and restores your ten rests.
    asks: what about sleeping? | what about a full night? | how do I get my rests back?
    yes_to: does sleep help?
    after: resting | wear-and-tear
  - say: Sleeping in armour gives you only half the benefit, unless you are a dwarf.
    asks: what if I keep my armor on? | can I sleep in armor?
  - say: Sleep does not mend tear.
    no_to: does it heal tear? | does sleep heal everything?
  - say: Sleeping somewhere unsafe gives half the benefit, and none if you are in armour too.
    asks: what if we're in a dungeon? | what if it isn't safe?

long-term-healing:
  title: Long-term healing
  names: [long term healing, convalescence, convalescing, scars, scar, gangrene, healing tear]
  asks:
  - how does convalescence work?
  - how do I get scars?
  - how do I get rid of tear?
  - how long do serious wounds take to mend?
  - will my injuries close up by themselves?
  - what does a week of bed rest do?
  - can a wound get infected and kill me?
  - is any damage permanent?
  - how do I recover from real injuries without magic?
  - do scars ever fade?
  - resting did not fix my tear, what will?
  - how long until a broken bone is better?
  - we are back in town for a few weeks, do my wounds heal?
  - how do deep cuts heal naturally?
  answer: >-
    Tear mends only with a week of doing next to nothing, followed by a constitution save. Each
    success heals some tear, a d4 by our house rule. A full fail turns some tear into scars, and a
    crash means death by gangrene.
  detail: >-
    Our copy lacks both dice, so a d4 of tears becoming scars is a house rule too. A half fail
    changes nothing. Attacks with the scar aspect also leave scars. They count toward death as tear
    does, and only magic removes them.
  try: Ralph takes 4 piercing | Ralph convalesces for a week
  related: [magical-healing, resting, wear-and-tear]
  simple: Real injuries need a week in bed and a constitution roll. One success and a 3 on the d4 mends 3 tear.
  facts:
  - say: Tear heals with a week of complete rest and a constitution save, or at once by magic.
    asks: >-
      how do I heal tear? | and the tear? | what about tear? | how do I get rid of tear? | how long does tear take to
      heal?
    after: wear-and-tear | resting | sleep | damage-types
  - say: After a week's rest, a half fail heals nothing, a full fail turns some tear to scars, and a crash kills you.
    asks: what if I fail? | what can go wrong?
  - say: Scars count as tear that never heals by itself. Only magic removes them.
    asks: what are scars?
    no_to: do scars heal?

magical-healing:
  title: Magical healing
  names: [magical healing, magic healing, healing spell, healing potion, healing magic]
  asks:
  - how does magical healing work?
  - what does a healing potion restore?
  - can the cleric patch me up?
  - what is the fastest way to close wounds?
  - can a spell remove scars?
  - does being cured by a spell use up a rest?
  - does it hurt to be mended by magic?
  - do I earn XP when a priest cures me?
  - does a cure spell fix tear as well as wear?
  - what does heals eight sharp mean?
  - the priest lays hands on me, what do I get back?
  - what happens when someone casts heal on me?
  - can magic fix permanent damage?
  answer: >-
    Healing magic is an attack run backwards, so healing 8 sharp mends 8 wear and 4 tear. It uses
    none of your rests, and the wear recovered still earns XP. You are helpless with pain for one
    round for each tear mended.
  detail: >-
    Scars come last. Once all wear and tear are gone, every 5 further points of tear mending remove
    one scar. Healing with no type mends wear alone. Skin closed this way stays white for months or
    years. Our copy has no spell list, so the DM says how much is healed.
  try: Ralph takes 6 sharp | Ralph heals 4 sharp
  related: [long-term-healing, damage-types, resting]
  simple: Healing magic is a hit in reverse. Healing of 6 sharp takes away 6 wear and 3 tear.
  facts:
  - say: Magic is the quick way to heal, and mends tear as well as wear.
    asks: what about magic? | what about potions?
    yes_to: is there a faster way? | can magic heal it? | does it heal tear?
    after: long-term-healing | resting
  - say: Having tear mended by magic hurts, and leaves you helpless for a round for each point.
    asks: what's the catch?
    yes_to: does it hurt?
