roles:
  title: Bangers and the DM
  names: [banger, DM, dragonhead master, game master, NPC, player's role]
  asks:
  - what is a banger?
  - what does the DM do?
  - who runs the monsters?
  - how do we pick who runs the game?
  - can I play more than one character?
  - what is my job as a player?
  - do creatures follow the same rules as us?
  - can I swap characters with a friend?
  - do I take my sheet home afterwards?
  - I have never played, what is this game about?
  - what does a game master have to do?
  - how many characters does each person control?
  - who plays the townsfolk and villains?
  - what is a non-player character?
  answer: >-
    Players are called bangers, and each runs one or more characters. The Dragonhead Master, or DM,
    plays the world and its creatures. You say what your character does, and the DM tells you what
    follows or asks for a check.
  detail: >-
    With no volunteer for DM, all roll a d20 and the highest takes the job. Characters and creatures
    share one set of rules. With six or more players, keep to one character each. You may trade
    characters or hand one to the DM, who keeps all the sheets between games.
  try: show the party
  related: [checks, role-playing, cardinal-rules]

dice-notation:
  title: Reading dice
  names: [dice notation, dice glyph, glyph, polyhedral dice]
  asks:
  - what does 3d6 mean?
  - what are dice glyphs?
  - which dice do I need to play?
  - what does the little d stand for?
  - how do I read something like 2d8 plus 1?
  - what is the number in front of the d?
  - which one is the d12?
  - what is a d20?
  - what are the little pictures of dice in the book?
  - do I add the dice together when I roll several?
  - what is 1d8 plus 2?
  - which dice should I buy?
  - what does d mean in d6?
  - what does it mean to roll 4d6?
  answer: >-
    The number after the d is how many sides the die has, and the number before it is how many to
    roll and add up. So 2d8 plus 1 is two eight-sided dice, added, and then 1 more.
  detail: >-
    You need a d4, d6, d8, d10, d12, d20 and a percentile die, and it helps to have three d6 and
    three d20. A glyph is the book's picture of a die, standing for one roll of it. Those pictures
    are lost from our copy, which is why some dice here are house rules.
  try: roll 2d8+1
  related: [percentile-dice, dice-table, risk-roll]

percentile-dice:
  title: Percentile dice
  names: [percentile, percentile die, d100, d00]
  asks:
  - how do percentile dice work?
  - how do I roll a d100?
  - what is the die with two digits on each face?
  - what if I roll all zeros?
  - how do I get a number from one to a hundred?
  - which die is the tens?
  - is double zero high or low?
  - what does a 0 on the d10 count as?
  - how do I read 70 and 4 together?
  - how do I roll a percentage?
  - I rolled 00 and 5, what is it?
  - how do two ten-sided dice make a hundred?
  - which is tens and which is ones?
  answer: >-
    Roll the d00 for the tens and a d10 for the ones, so 70 and 4 make 74. All zeros is 100.
  detail: >-
    A double zero with a 3 is just 3. Rolled alone, a double zero counts as 100 and a d10's zero as
    10. I roll the pair as a single d100.
  try: roll 1d100
  related: [dice-notation]

game-time:
  title: Game time
  names: [game session, session, story time, encounter length]
  asks:
  - how does game time pass?
  - how long is a session?
  - how long does an encounter last?
  - how many hours should we play for?
  - is a minute in the story a minute at the table?
  - can we skip ahead a few months?
  - when does a spell that lasts one encounter run out?
  - what happens after three hours of play?
  - does time in the world match the real clock?
  - will my invisibility last into the next room?
  - how much real time should an evening's game take?
  - how does time pass for the characters?
  - how many minutes is one encounter?
  answer: >-
    Time in the story stretches and shrinks as needed, and has no tie to the clock. A session at the
    table runs up to three hours, after which you stop or begin a new one. An encounter lasts until
    the fight ends, or ten minutes at most.
  detail: >-
    A combat round is three seconds, and a dungeon crawl is one minute. Magic cast during a crawl
    holds through the encounter that ends that crawl, and then stops. A new session matters because
    it brings fresh mojo.
  try: roll initiative
  related: [combat-round, dungeon-crawl, mojo]

rounding:
  title: Rounding
  names: [round down, round up, fractions, decimals]
  asks:
  - do I round up or down?
  - how does rounding go here?
  - what do I do with a fraction?
  - what is half of 7 in this game?
  - what if the division does not come out even?
  - do I keep the decimal?
  - does 4.9 count as 5?
  - what happens to the remainder?
  - how do I halve an odd number?
  - my sum ends in a half, which way does it go?
  - is half of 3 one or two?
  - I got two and a half, what do I use?
  - which way do halves go?
  answer: >-
    Always round down, by dropping whatever follows the decimal point. Half of 7 is 3, and even 4.9
    is only 4.
  detail: >-
    This holds everywhere, for half a class bonus, for tear from a blow, and for your combat score.
    So 7 blunt damage is 7 wear but just 1 tear.
  try: Ralph takes 3 sharp
  related: [damage-types, taking-the-middle]

threshold-tables:
  title: Threshold tables
  names: [threshold table, threshold]
  asks:
  - how do I read a threshold table?
  - what is a threshold number?
  - why does each row have only one number?
  - my roll is not listed on the chart, which entry is it?
  - what if I roll between two entries?
  - why does this list skip from 1 to 4?
  - what if I roll above the last number in the list?
  - where does one entry end and the next begin?
  - why are there no ranges on this chart?
  - can a chart run sideways or backwards?
  - how do I read an encounter chart with single numbers?
  - the list has 3 and 6 and I rolled 5, which is it?
  answer: >-
    Each entry shows only the number at which it starts. Take the entry with the highest number that
    your roll reaches. If entries start at 1, 5 and 8, a roll of 7 gets the one at 5.
  detail: >-
    The last entry covers everything from its number up. It works the same whether the table runs
    up, down or sideways. Our copy has no encounter tables, so the DM supplies the entries.
  try: roll 1d12
  related: [action-tables, random-encounters]

taking-the-middle:
  title: Taking the middle
  names: [take the middle, the middle, average roll]
  asks:
  - what is taking the middle?
  - can players take the middle?
  - can the DM skip rolling?
  - can I use the average instead of throwing dice?
  - how do I speed up a fight with lots of monsters?
  - must I roll for every single goblin?
  - is there a fixed result in place of a roll?
  - what is the middle of 2d8?
  - can monsters just do flat damage?
  - is there a shortcut for rolling for a horde?
  - as the DM, can I use averages for minions?
  - there are twenty enemies, do I really roll for each?
  - can I just take half the maximum?
  answer: >-
    The DM may skip a roll and use half of its best possible result, rounded down. For 2d8 that is
    8. Players always roll.
  detail: >-
    It saves time when there are many creatures. When a foe takes the middle, I add nothing for its
    risk roll, and each of its other rolls is half its best. I refuse it for party characters.
  try: Orc 2 attacks Ralph, take the middle
  related: [rounding, attacking]

cardinal-rules:
  title: The cardinal rules
  names: [cardinal rule, real playing game, play to win, exceptions, final say]
  asks:
  - what are the cardinal rules?
  - what does real playing game mean?
  - who has the last word in an argument?
  - what if the book does not cover a situation?
  - can I overrule the DM?
  - how do you win this game?
  - can I try something that is not in the rules?
  - what if two rules contradict each other?
  - we forgot a rule, can we redo the fight?
  - is the DM allowed to just make things up?
  - I think the DM ruled wrongly, what can I do?
  - who settles a rules dispute?
  - what are the golden rules?
  - what do we do when there is no rule for it?
  answer: >-
    Three rules can never be changed. Where the book is silent, go with what would really happen;
    the DM has the last word in any dispute; and everyone plays to win, which means that the whole
    table has fun.
  detail: >-
    You may attempt anything that a real person could. Every other rule gives way to a more specific
    one, as when dwarves sleep in armour. Play only moves forward, so a rule remembered too late is
    for next time.
  try: Megan makes a luck check
  related: [house-rules, roles]

role-playing:
  title: Role-playing
  names: [roleplay, roleplaying, role play, in character, acting]
  asks:
  - how do I role-play?
  - how do I speak in character?
  - do I have to do a funny voice?
  - I feel silly acting, any advice?
  - how do I show which of my characters is talking?
  - should I talk as my hero or about them?
  - do I need to be a good actor?
  - how do I switch between two personas?
  - how do people know it is my character speaking and not me?
  - why does the book go on about the word like?
  - how do I get into character?
  - do I have to act out what I say?
  - should I speak in first person?
  - do I need an accent?
  answer: >-
    Just say what your character would say, in your ordinary voice. Name the character first, so the
    table knows who is talking, and name another to switch. When you stop, you are yourself again.
  detail: >-
    Nobody expects fine acting, and an accent is tiring to keep up for hours. Opening with a phrase
    such as Megan is like tells the table that your gestures and feelings are hers as well. You need
    not stay in character all the time.
  try: Megan makes an easy charisma check
  related: [roles, inclination, reaction]

house-rules:
  title: House rules and options
  names: [house rule, optional rule, homebrew, variant rules]
  asks:
  - what is a house rule?
  - which rules are optional?
  - can we change a rule we dislike?
  - can our group make up its own rules?
  - why do you say some dice are a guess?
  - how do I change the die used for rests?
  - do we have to use every rule?
  - what is missing from your copy of the book?
  - how do we adopt a variant for good?
  - can I customise the game for my table?
  - are we allowed to tweak the rules?
  - can we play it differently at our table?
  - which dice did you have to make up?
  answer: >-
    Your group may change any rule but the three cardinal ones, so talk it over and write down what
    you keep. The book offers dodging, parrying and swing initiative as options. To change one of my
    dice, say house rule and what it should be.
  detail: >-
    Our copy of the book lost its pictures of dice, so for rests, burning, trips, poisons and a few
    more I use a guess, and call it a house rule when I do. Your changes are kept with the campaign.
    The copy also has no classes, spells, equipment, crash tables or encounter tables, so those come
    from the DM. Optional rules apply whenever the DM calls on them.
  try: "house rule: rests recover 1d10"
  related: [cardinal-rules, dodging, parrying]
