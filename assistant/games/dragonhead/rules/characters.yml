character-sheet:
  title: The character sheet
  names: [character sheet, sheet, hinders, placemat]
  asks:
  - how is the character sheet laid out?
  - what are hinders?
  - what are the four pages for?
  - why is there a line to fold down the middle?
  - where do I write things down?
  - what goes on the back of the paper?
  - where do I find my attacks and gear on the page?
  - what is the placemat?
  - what do the top three lines hold?
  - where do I note that I am drunk or ill?
  - how do I read my sheet?
  - what are all these boxes on my paper?
  - what is on each side of the sheet?
  answer: >-
    The sheet folds into four pages. Character holds your abilities, class and skills, and Combat
    your hit points, defences, attacks and rests. Equipment lists what you carry, and Experience
    tracks your XP.
  detail: >-
    The top lines give your name, your level and class, and your personality. Hinders is the space
    for ailments and your move penalty. The equipment page also totals your warmth, and the back has
    room for a portrait. The placemat is a separate page of handy tables.
  try: show Megan's sheet
  related: [abilities, character-creation, equipment]
  simple: >-
    It is one page that says who your character is and what they can do. When the DM asks for a dexterity check, look
    up the number beside dexterity.

abilities:
  title: The nine abilities
  names: [ability, ability score, stats, attributes, muscle, constitution, dexterity, intellect, wisdom, charisma, spirit, luck]
  asks:
  - what are the nine abilities?
  - what is spirit used for?
  - which stat covers noticing things?
  - is 12 a good score?
  - what do Mus, Con and Dex stand for?
  - what is an average number for a person?
  - which attribute shows how strong or smart I am?
  - how high can a stat go?
  - what is the difference between wisdom and intellect?
  - what do the numbers down the left of my sheet mean?
  - what does each stat do?
  - what is charisma for?
  - what does the luck stat do?
  - is there a strength or intelligence score?
  - is 8 a bad stat?
  answer: >-
    Muscle, constitution and dexterity are your body, and intellect, wisdom and charisma your mind.
    Spirit is your will, magic your gift for spells, and luck your fortune. Every check starts from
    one of these scores, and 9 to 11 is average.
  detail: >-
    Muscle is power, constitution health, and dexterity speed and precision. Intellect is reasoning,
    wisdom perception and intuition, and charisma personality. From 12 a score is excellent and from
    15 awesome, while 6 to 8 is pathetic and 3 to 5 sad. The lowest is 1, and there is no highest.
  try: what is Megan's charisma?
  related: [checks, ability-modifiers, combat-score]
  simple: >-
    They are nine numbers that say what you are good at, and about 10 is ordinary. With muscle 14 and intellect 7, you
    are strong but no scholar.
  facts:
  - say: Higher scores are better. From 9 to 11 is average, 12 is excellent and 15 is awesome.
    asks: what is a good score? | what's average? | is 12 any good? | what counts as a low score?
    yes_to: is higher better?
  - say: The DM picks the ability that best fits what you are trying.
    asks: which one do I use? | who picks the ability? | how do I know which ability to roll?
    after: checks
  - say: Spirit is your willpower, and you roll it to keep your nerve.
    asks: what is spirit for? | what about spirit?
  - say: Luck is plain good fortune. It is rolled against traps and stray shots, and it sets your DC.
    asks: what is luck for? | what about luck?
  - say: Wisdom is perception and gut feeling, while intellect is reasoning.
    asks: what's the difference between wisdom and intellect? | which one is for noticing things? | what is wisdom for?

ability-modifiers:
  title: Ability modifiers
  names: [ability modifier, modifier]
  asks:
  - how do I find an ability modifier?
  - do I add my modifier to checks?
  - what bonus does a score of 16 give?
  - what is the plus or minus that goes with each stat?
  - does a low score give me a minus?
  - when are modifiers used at all?
  - what does a 20 in a stat turn into?
  - how do I convert a score to a bonus?
  - why are the little pluses on the back of the sheet?
  - what is the modifier for 7?
  - my muscle is 15, what plus is that?
  - how do scores turn into pluses and minuses?
  - do I use the score or the modifier?
  answer: >-
    A score of 10 or 11 has no modifier, and every 2 points up or down changes it by 1. So 14 gives
    plus 2, and 8 gives minus 1. Modifiers are only for building a character, as checks use the
    whole score.
  detail: >-
    They go into hit points, movement, the damage of muscle-powered weapons and your spell level
    limit. There is no top end, so 20 gives plus 5. The book's table stops at 2, and I give a score
    of 1 minus 5.
  try: what is the modifier for a score of 16?
  related: [abilities, character-creation, hit-points]
  simple: >-
    It is a small plus or minus that comes from a score, used only while you build a character. Muscle 14 gives plus
    2, which goes into your hit points.
  facts:
  - say: Checks use the whole score, and never the modifier.
    asks: do I use the score or the modifier?
    no_to: do I add my modifier to checks? | do I add my modifier to the roll? | do I add it to my rolls?
    after: checks | abilities

combat-score:
  title: The combat score
  names: [combat score, combat ability]
  asks:
  - how do I work out my combat score?
  - what is the combat ability for?
  - what is the tenth ability?
  - which stats make me a good fighter?
  - why do I average muscle, dexterity and spirit?
  - do I ever roll the number marked Combat?
  - what number are my hit and AC built on?
  - does raising dexterity improve my fighting?
  - where does my base fighting number come from?
  - what do I write in the Combat box?
  - how is the combat stat calculated?
  - what goes into my fighting ability?
  - which three stats are averaged?
  answer: >-
    Add your muscle, dexterity and spirit, divide by 3 and round down. You hardly ever roll it, but
    your AC and your weapons' hit scores are built on it.
  detail: >-
    With muscle 10, dexterity 11 and spirit 14, the sum is 35 and combat is 11. Work it out again
    whenever one of the three changes.
  try: what is Megan's combat score?
  related: [attacking, ac-and-dc, abilities]
  simple: It is the average of your muscle, dexterity and spirit. With 12, 10 and 8, it is 10.

inclination:
  title: Inclination and traits
  names: [inclination, alignment, personality, traits, true inclination, social inclination]
  asks:
  - what is inclination?
  - are there alignments?
  - what does LN slash CG mean?
  - can I be evil?
  - can I seem lawful but be chaotic inside?
  - how do I choose a personality?
  - am I punished for acting against my nature?
  - do I need a backstory?
  - how many traits do I pick?
  - how do I show whether I am a good or bad person?
  - what does lawful good mean?
  - what are the two letters like CN on my sheet?
  - do I have to act the way my morals say?
  - can I pretend to be good while secretly wicked?
  answer: >-
    Your inclination is lawful, neutral or chaotic, paired with good, neutral or evil. You can have
    two, a social one that you show the world and a true one inside. Add three traits, one positive,
    one neutral and one negative.
  detail: >-
    The social one is written first, before a slash, and your class may limit it. The true one is a
    free choice among the nine. Traits are only reminders, with no penalty for straying, and a
    background can wait. Inclination can sway a creature's reaction, and divine casters must truly
    be good or evil.
  try: reaction roll for Megan
  related: [role-playing, reaction, magic-systems]
  simple: It is a two-word hint at how your character behaves. Someone chaotic good breaks rules to help people.
  facts:
  - say: Nothing bad happens if you act against your traits.
    asks: what if I act out of character?
    no_to: do I have to stick to it? | is there a penalty for breaking it?

classes:
  title: Classes
  names: [class, race, calling, transformation, class level, class features]
  asks:
  - what kinds of class are there?
  - what is a calling?
  - can I play an elf or a dwarf?
  - how do I choose between wizard and warlord?
  - what happens if a werewolf bites me?
  - is my species separate from my profession?
  - what does SA mean beside a feature?
  - what does my class level give me?
  - which job suits my best scores?
  - when do I unlock my special features?
  - what can I play as?
  - what races are there?
  - what is the difference between a race and a calling?
  - how do I pick a class?
  - can I turn into a vampire?
  answer: >-
    A class is a race that you are born to, a calling that you take up, or a transformation that
    befalls you. Choose one whose best abilities match yours. Its level is your bonus on anything
    that the class is good at.
  detail: >-
    Elf is a race, wizard a calling and werewolf a transformation. Callings and transformations
    assume a human, but other races may have them. A feature marked SA starts at the level shown.
    Our copy of the book has no list of classes, so the DM supplies their details.
  try: Ralph makes a constitution check with his dwarf bonus
  related: [class-and-skill-bonus, multi-classing, character-level]
  simple: >-
    Your class is what you are, such as an elf or a wizard. Add its level when it helps, so a level 2 thief adds 2 to
    sneaky things.
  facts:
  - say: Our copy of the book lists no classes, so ask your DM which ones there are.
    asks: which classes are there? | what can I choose from? | which class is best? | which one should I pick?

skills:
  title: Skills and languages
  names: [skill, language, literacy, read and write]
  asks:
  - what are skills for?
  - which languages do I speak?
  - can my character read?
  - can I attempt something I am not trained in?
  - what does Common plus 0 mean?
  - do I need training to write a letter?
  - what skills do I start with?
  - can I talk to foreigners?
  - is everybody illiterate?
  - what use is a skill at zero?
  - can my fighter read the inscription?
  - do I understand what the elves are saying?
  - do I need a skill to try something?
  - how many languages do I know?
  answer: >-
    Skills add a bonus to things that anyone may try, so you seldom need one. The exceptions are
    languages, which you cannot speak without the skill, and reading, which takes Read and Write.
  detail: >-
    A skill starts at plus 0, which shows only that you have it. New characters get one language,
    usually Common at 400 XP. With intellect 12 or more they may take Read and Write for 600 XP, and
    it covers every language they speak. Our copy gives no other skill prices.
  try: Megan makes a dexterity check with her climbing skill
  related: [class-and-skill-bonus, advancement]
  simple: A skill is a small bonus at one thing. Anyone may climb, but climbing plus 2 adds 2 to the check.
  facts:
  - say: You can try almost anything without the skill. Only speaking a language and reading need one.
    asks: what if I don't have the skill?
    yes_to: can I try without the skill?
    no_to: do I need a skill to try something?

character-creation:
  title: Creating a character
  names: [character creation, create a character, make a character, new character, class-first creation]
  asks:
  - how do I create a character?
  - what is class-first creation?
  - how do I roll my starting stats?
  - what are the steps to build a hero?
  - can I reroll a bad ability score when starting out?
  - can I put my rolls where I like?
  - I need someone to play, where do I begin?
  - how do I roll up an adventurer?
  - what if my scores do not suit the class I want?
  - how do I generate a new PC?
  - I am new, how do I get a character of my own?
  - how do I make my first guy?
  - what dice do I roll for my abilities at the start?
  - mine died, how do I build a replacement?
  answer: >-
    Roll 3d6 for each of the nine abilities in order, and pick a class and a language. Then work out
    hit points, equipment, attacks, defences and movement. Finish with an inclination, three traits
    and a name.
  detail: >-
    You may reroll a score of 7 or less, but you must reroll your best score first. If your heart is
    set on a class, choose it first and arrange the rolls to suit. Our copy has no class list, so
    tell me the hit die and any combat bonus, and I will do the sums.
  try: roll up a ranger called Tamsin, d8 hit die
  related: [abilities, classes, hit-points]
  simple: >-
    Roll three six-sided dice for each ability, pick a class, and choose a name. A 4, a 5 and a 3 for muscle give you
    muscle 12. Say "help me make a character" and I do the sums.
  facts:
  - say: You may reroll a score of 7 or less, but only after rerolling your best score.
    asks: what if I roll badly? | what if my scores are terrible?
    yes_to: can I reroll a bad score? | can I reroll low stats?
  - say: You can arrange your rolls as you like if you choose your class first.
    yes_to: can I put the numbers where I want? | can I rearrange my scores? | can I pick my class first?

hit-points:
  title: Working out hit points
  names: [hit points, HP, hit die, actual HP, class HP, max HP]
  asks:
  - how do I work out my hit points?
  - what is the difference between actual and class HP?
  - how much health do I start with?
  - do I get tougher when I gain a level?
  - what is a hit die for?
  - which stats add to my maximum health?
  - what if my starting total comes to less than one?
  - does constitution raise how much I can take?
  - how many circles do I count off on a new sheet?
  - what is plot armour?
  - how is maximum HP calculated?
  - how many hit points do I gain per level?
  - where does my HP number come from?
  - how many hit points does a new character have?
  answer: >-
    Take the best roll of your class's hit die, and add your muscle, constitution and spirit
    modifiers, for your actual hit points. At each later level, roll the hit die and add that as
    class hit points. The two together are your total.
  detail: >-
    Actual hit points change with your abilities, and half of them is your stun point. If they come
    to less than 1, start the character again. Class hit points stand for skill and fortune more
    than flesh. In play, wear and tear count up toward the total.
  try: what are Ralph's hit points?
  related: [wear-and-tear, stun, character-creation]
  simple: >-
    Hit points are how much punishment you can take. With 12 of them, you stay on your feet until your wear reaches
    13.
  facts:
  - say: Each class level after the first adds one roll of your hit die.
    asks: how do I get more of them? | how do I get more hit points?
    yes_to: do they go up when I level?
    after: advancement

equipment:
  title: Equipment and money
  names: [equipment, money, coins, currency, encumbrance, gear, move penalty, warmth, iron piece]
  asks:
  - what equipment do I start with?
  - how does encumbrance work?
  - how much can I carry?
  - what is a gold piece worth?
  - does a sack of treasure slow me down?
  - how do I buy things in a shop?
  - what do I get for selling my old kit?
  - what does the dollar sign mean in prices?
  - how many iron pieces make a silver?
  - do I need warm clothes for a cold climate?
  - is there a weight limit on my pack?
  - how many copper to a gold?
  - what money is used here?
  - am I carrying too much stuff?
  - how much do things cost?
  - how heavy is my loot?
  answer: >-
    Your class gives you a starter pack, and you can carry whatever seems reasonable. Armour and
    shields may bring a move penalty, and so does every 250 coins, at 1 each. Prices are in iron
    pieces, with copper worth 10, silver 50, gold 100 and platinum 1,000.
  detail: >-
    Starting gear is used and sells for half, and before play you may trade any piece for one worth
    no more. Ten coins weigh a pound. Each 10 points of warmth lets you bear a climate one step
    colder than your own. Our copy has no equipment list, so ask the DM for prices.
  try: what is the move penalty for 800 coins?
  related: [movement, armor-and-shield, character-sheet]
  simple: Carry whatever seems sensible, but heavy things slow you. A sack of 500 coins takes 2 off your move.
  facts:
  - say: There is no fixed limit on what you carry, though armour and every 250 coins can slow you.
    asks: how much can I carry? | what if I carry too much?
    no_to: is there a weight limit?
  - say: One gold is worth 100 iron pieces, a silver 50, a copper 10 and a platinum 1,000.
    asks: how much is a gold piece worth? | how many silver in a gold? | what are the coins worth?

dice-table:
  title: The dice table
  names: [dice table]
  asks:
  - what is the dice table for?
  - how do I use the dice table?
  - how do I turn a number into a roll?
  - my weapon says damage 10, what do I throw?
  - how does an armour value become dice?
  - which dice stand for 15?
  - how do I convert a score into dice?
  - how do I find my damage die from the weapon's number?
  - does my muscle change which damage dice I get?
  - what roll does a value of 40 become?
  - how do I change a damage rating into dice?
  - my armour adds up to 9, what do I roll for it?
  - where do the dice for a number come from?
  answer: >-
    The dice table turns a number, such as a weapon's damage or your armour total, into a roll. Our
    copy lacks it, so as a house rule I use dice whose best result is that number. So 10 is a d10,
    and 15 is a d12 plus 3.
  detail: >-
    I take the largest dice that fit, and what remains is a flat bonus, so 40 is 2d20 and 3 is
    simply 3. For a muscle-powered weapon, add your muscle modifier before converting. For armour,
    total all the pieces and their quality first. Movement and falls use the table too.
  try: what is 18 on the dice table?
  related: [dice-notation, falling, house-rules]
  simple: It turns a number into dice that can roll that high. Damage 8 becomes a d8.

body-size:
  title: Body size
  names: [body size, size, mass, size multiplier]
  asks:
  - how does body size matter?
  - what do Mass, Dmg and Dis mean?
  - what changes if I play a halfling?
  - do I get a bonus against something bigger than me?
  - are giants tougher than people?
  - is it easier to hide when I am tiny?
  - does gear cost more for a large creature?
  - how much wear does a huge creature pay for extra effort?
  - how big is an ogre compared with a human?
  - what are the size categories?
  - does being small help against a large monster?
  - what is different about huge creatures?
  - do little folk do less damage?
  - does it matter how tall I am?
  answer: >-
    There are sixteen sizes from tiny to gargantuan, and a human is medium. Size multiplies muscle,
    damage, hit points and distances, which a finished sheet already includes. Against any bigger
    foe you get 4 more AC and DC, if you remember to claim it.
  detail: >-
    That 4 also helps you resist a bigger foe's grapple, or slip past it. Mass scales muscle, weight
    and food, and raises prices above medium. The damage multiplier scales actual hit points, stun,
    weapons, armour, recovery and, from big upward, the cost of trying hard. Each size below medium
    adds 2 to hiding, and each above takes off 2. A huge creature has 6 times the mass, 3 times the
    damage and twice the distances.
  try: what does trying harder cost a big creature?
  related: [ac-and-dc, try-hard, hiding]
  simple: >-
    Big things hit harder and last longer, and small things are harder to hit. Against an ogre, a human claims 4 more
    AC.
  facts:
  - say: Against any bigger foe you get 4 more AC and DC, if you remember to claim it.
    asks: what if it's bigger than me? | what about fighting a giant? | what if I'm smaller?
    after: attacking | ac-and-dc
