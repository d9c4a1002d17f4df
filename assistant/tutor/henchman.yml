# How to use Henchman itself. Every game has these topics, unless it has its own of the same id.

using-henchman:
  title: Talking to Henchman
  names: [using henchman, talking to henchman]
  asks:
  - what are you for?
  - how do I get you to roll for me?
  - do I need special commands to use you?
  - how do I tell you what I rolled on my own dice?
  - can I use my real dice instead of yours?
  - how do I make you roll behind the screen?
  - how do I ask you for the odds?
  - how do I see how you worked that out?
  answer: >-
    Say what happens in your own words, and I roll the dice, apply the rules and keep the sheets. There are no
    commands to learn. Say "help" for sentences that work at this table.
  detail: >-
    If a detail is missing, I ask for it. Several requests can go in one breath, and I do all of them or none.
  try: roll 2d6
  related: [using-undo, using-characters]
  simple: Tell me what you would tell the table. Say "roll 2d6", and I roll it.
  facts:
  - say: To use your own dice, add what they showed to the request, as in "she rolled a 12".
    asks: how do I tell you what I rolled?
    yes_to: can I roll my own dice? | can I use real dice?
  - say: Say "secretly" with a request, and only the DM sees the result.
    asks: how do I roll in secret? | how do I hide a roll from the players?
  - say: Start with "what are the odds", and I give the exact chance without rolling.
    asks: how do I ask for the odds?
  - say: Say "why?" to hear the last ruling step by step.
    asks: how do I see how you worked that out?

using-undo:
  title: Undoing and correcting
  names: [undo, redo, correcting a mistake]
  asks:
  - how do I undo something?
  - how do I take back what I just told you?
  - you misheard me, how do I fix it?
  - I gave you the wrong number, how do I correct it?
  - what if you put it on the wrong character?
  - how far back can I undo?
  answer: >-
    Say "undo" to take back the last change, and "redo" to put it back. To mend one detail, say something like
    "make that 6", and I do the turn over on the same dice.
  detail: Undo goes back as far as you like, as in "undo the last 3". Only the DM can undo or correct.
  try: roll 2d6 | undo
  related: [using-henchman]
  simple: If I get it wrong, say "undo", and it never happened.
  facts:
  - say: Say "redo" to put back what you undid.
    asks: what if I undo too much? | how do I put it back?
  - say: You can undo as many turns as you like, as in "undo the last 3".
    asks: how far back can I go?
    yes_to: can I undo more than one?

using-characters:
  title: Adding characters
  names: [adding characters, adding a character, importing a sheet]
  asks:
  - how do I add my character to Henchman?
  - how do I tell you about a monster?
  - how do I enter a stat block?
  - how do I import a character sheet file?
  - how do I edit a number on a sheet?
  - how do I rename or remove someone?
  answer: >-
    Say "add", a name and any figures, as in "add two wolves, 6 hit points each". Only the name is needed, and I ask
    for the rest when a roll wants it. You can also paste a stat block, or import a sheet file.
  detail: >-
    Say "set", a name, a figure and its value to change a sheet. "Rename" and "remove" work with a name too. Say
    "help me make a character" to be asked one question at a time.
  try: show the party
  related: [using-encounters, using-gear]
  simple: Say "add a wolf", and there is a wolf at the table.

using-gear:
  title: Keeping track of gear
  names: [tracking gear, stash, party stash]
  asks:
  - how do I tell you that someone found an item?
  - how do I record treasure?
  - how do I tell you that we bought or sold something?
  - how do I hand an item to another character?
  - how do I get you to split the gold?
  - do you keep track of our arrows and rations?
  answer: >-
    Say who finds, buys, sells, drops or hands over what, and I keep the sheets. "The party finds 50 silver" goes in
    the shared stash, and "split the stash" shares it out. Ask what anyone is carrying to hear the list.
  detail: >-
    A weapon or armour counts in the rules only while it is in use, so say when it is drawn, put on or put away. A
    purchase moves both the goods and the coins, or neither. Only the DM gives new things.
  try: the party finds 50 silver
  related: [using-characters]
  simple: Tell me what you pick up, and I write it down. Say "the party finds 50 silver", and it is in the stash.

using-turns:
  title: Keeping track of turns
  names: [turn tracker, tracking turns, upkeep]
  asks:
  - how do I get you to start a fight?
  - how do I ask you who has not gone yet?
  - how do I tell you to skip someone?
  - how do I tell you that the fight has ended?
  - do you keep track of whose turn it is?
  - do you clear things that wear off by yourself?
  - will you stop someone from acting twice?
  answer: >-
    Say "roll initiative" to start a fight, and I keep track of who has acted. Ask "whose turn is it?", say "next" to
    pass someone over, and say "the fight is over" at the end.
  detail: >-
    At the end of a round I apply whatever the book makes certain, and end what has worn off. Acting twice or out of
    turn gets a warning, but the DM has the last word. Say "next round" to end a round early.
  try: next round
  related: [using-timers, using-encounters]
  simple: I remember whose go it is. Ask "whose turn is it?", and I tell you.

using-encounters:
  title: Preparing encounters
  names: [bestiary, prepared encounter, preparing encounters, prep]
  asks:
  - how do I prepare an encounter ahead of time?
  - how do I save a monster for later?
  - how do I bring on the fight that I prepped?
  - how do I see what I have prepared?
  - how do I reuse a monster in my other campaigns?
  - how do I set up next week's fights?
  answer: >-
    Say "prep an encounter called the barrow: four goblins" to keep foes for later, and "start the barrow fight" to
    bring them on. "Save a bog wight for later", with its figures, puts one monster in your bestiary.
  detail: >-
    Ask "what have I got prepared?" for the list. Players see none of it. "Save the bog wight to my library" keeps it
    for all your campaigns of this game.
  try: what have I got prepared?
  related: [using-characters, using-tables]
  simple: Name a fight now and call for it later. Say "prep an encounter called the cave with two wolves".
  facts:
  - say: Say "start the barrow fight", with your encounter's name, to bring its foes on.
    asks: how do I start it? | how do I run it later?
  - say: Players see nothing that is prepared until you bring it on.
    no_to: can the players see it?

using-tables:
  title: Your own random tables
  names: [random table, random tables, importing tables]
  asks:
  - how do I make a random table?
  - how do I get you to roll on my own table?
  - how do I import a table from a spreadsheet?
  - how do I change a row of my table?
  - can I give you my own list to roll on?
  answer: >-
    Say "make a table called fog: none, thin, thick", and then "roll on the fog table". You can also import tables
    from a spreadsheet or your notes, on the table screen or with "henchman tables".
  detail: >-
    Say "show me the fog table" to read it back, or "change row 2 of fog to drizzle" to mend it. I ship no rulebook's
    tables.
  try: what tables do I have?
  related: [using-encounters]
  simple: Give me a list, and I pick from it with dice whenever you ask.
  facts:
  - say: Say "roll on the fog table", with your table's name.
    asks: how do I roll on it? | how do I use it?

using-timers:
  title: Timers and notes
  names: [timer, timers, reminders, notes, recap]
  asks:
  - how do I set a timer?
  - how do I get you to remind me of something?
  - how do I make a note?
  - how do I read my notes back?
  - how do I get a recap of last time?
  answer: >-
    Say "the torch burns for an hour" to start a timer, or "remind me in two rounds that the roof falls". Say "note
    that" and anything you like to keep a note, and "where were we?" for a recap.
  detail: Timers run on game time, which passes only when you say so. Ask "what's running?" to list them.
  try: set a timer for ten minutes
  related: [using-turns]
  simple: Tell me how long something lasts, and I say when it ends.
