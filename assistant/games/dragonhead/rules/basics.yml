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
  simple: >-
    One person, the DM, tells you what is around you. You say what your character does, and dice settle anything
    uncertain. The DM says "the door is stuck", you say "I kick it", and you roll to see if it gives.
  facts:
  - say: >-
      A role-playing game is a story that you make up together by talking. You each play a character, the DM describes
      the world, and dice decide whatever is in doubt.
    asks: >-
      what is a role-playing game? | what's an RPG? | what is a tabletop RPG? | what kind of game is this? | what is
      this game about? | what is Dragonhead? | is this like a board game?
  - say: >-
      Borrow a character, listen to the DM, and say what you would like to do. You need not know any rules first, as
      the DM tells you when to roll.
    asks: >-
      I've never played before, what do I do? | I'm completely new, where do I start? | how do you play? | this is my
      first time, how does this all work? | how do I get started?
    no_to: do I need to know the rules to play? | do I have to read the book first? | do I need to memorize anything?
  - say: The DM describes the world, plays everyone you meet, and decides when you roll and how hard it is.
    asks: >-
      what does the DM do? | who plays the monsters? | who runs the game? | what is the DM's job? | who decides what
      happens?
  - say: The DM is not your opponent, and the players are not rivals. You all play together.
    asks: who are we playing against?
    no_to: is the DM against us? | are we competing with each other? | is the DM trying to beat us?
  - say: You may run several characters in a small group, but keep to one each with six or more players.
    asks: how many characters do I get?
    yes_to: can I play more than one character? | can I have two characters?
  - say: Monsters follow the same rules as characters do.
    yes_to: do monsters use the same rules? | does that apply to monsters too?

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
  simple: >-
    The d just means a die, and the number after it is its sides. A d6 is an ordinary cube, and a d20 has twenty
    sides. For 2d6, roll two cubes, and a 3 and a 5 make 8.
  facts:
  - say: >-
      Bring one set of gaming dice: a d4, d6, d8, d10, d12, d20 and percentile die. Most rolls use only the d20 and
      the d6, and I can roll for you.
    asks: >-
      what dice do I need? | which dice should I buy? | what do I need to bring to play? | how many dice do I need? |
      what if I don't have any dice? | which dice will I use most?
  - say: A d20 is the die with twenty sides, the roundest of the set, and a d6 is the ordinary cube.
    asks: what is a d20? | what is a d6? | which one is the d20? | what does the d stand for?
  - say: A number before the d is how many dice to roll and add, so 3d6 is three six-sided dice added together.
    asks: what does the number in front mean? | what does 3d6 mean? | what about 2d6?
    yes_to: do I add them together?
  - say: A plus after the dice is added once, to the total.
    asks: what does the plus mean? | what about the +1 on the end?
    no_to: do I add the plus to each die?
  - say: Bring dice, a pencil and your character sheet. The game needs no board and no figures.
    asks: what do I have to bring along? | what else do I need? | do I need to buy anything?
    no_to: do I need miniatures? | do I need a board?
    after: roles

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
  simple: Two ten-sided dice make a number up to 100. One gives the tens and the other the ones, so 30 and 6 is 36.
  facts:
  - say: All zeros on both dice is 100.
    asks: what if I roll all zeros? | what if both show zero?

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
  simple: >-
    Story time is not clock time. A three-second round may take minutes to play, and a week's travel may take one
    sentence.
  facts:
  - say: A session at the table lasts up to three hours.
    asks: how long does a game last? | how long is a session? | how long do we play for?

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
  simple: Throw away the fraction, every time. Half of 9 is 4.
  facts:
  - say: Fractions always round down, however close they are to the next number.
    asks: do I round up or down? | what if it doesn't divide evenly? | what about halves? | what if it's an odd number?
    yes_to: do I round down?
    no_to: do I round up? | do I ever round up?
    after: damage-types | class-and-skill-bonus | combat-score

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
  simple: Each line shows the lowest roll that gets it. With lines at 1, 4 and 9, a roll of 6 gets the line at 4.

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
  simple: The DM can skip a roll and use half of its top result. A 2d6 tops out at 12, so it counts as 6.
  facts:
  - say: Only the DM may take the middle, and players always roll.
    asks: who can do that?
    no_to: can players do that too? | can I take the middle? | can I do that?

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
  simple: >-
    Do what would make sense in real life, let the DM settle arguments, and help everyone have fun. If no rule covers
    swinging on a rope, just picture it and carry on.
  facts:
  - say: You win by everyone at the table having a good time. Nobody wins alone.
    asks: >-
      how do you win? | how do I win the game? | what is the goal of the game? | who wins? | how does the game end? |
      what's the point of the game?
  - say: You may try anything that a real person could try, and the DM says what it takes.
    asks: what am I allowed to do? | what can my character do?
    yes_to: can I do anything I want? | can I try something that isn't in the rules?
  - say: The DM has the last word in any disagreement.
    asks: what if I disagree with the DM? | what if we can't agree? | who has the final say?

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
    such as my dwarf is like tells the table that your gestures and feelings are the character's as
    well. You need not stay in character all the time.
  try: Megan makes an easy charisma check
  related: [roles, inclination, reaction]
  simple: Say what your character says, in your own voice. "I tell the guard that we are lost" is all it takes.
  facts:
  - say: You need no accent and no acting. Your ordinary voice is best.
    asks: what if I'm shy? | what if I'm bad at acting?
    no_to: do I have to do a voice? | do I have to act? | do I need an accent? | do I have to do a funny voice?
  - say: You can step in and out of character as you like, or just describe what your character does.
    no_to: do I have to stay in character? | do I have to talk in character all the time?
    yes_to: can I just describe what I do?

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
  simple: >-
    A house rule is anything that your group agrees to do differently. If rests feel too weak, you might agree that
    they give back a d10.
