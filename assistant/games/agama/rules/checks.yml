basics:
  title: How the game is played
  names: [basics, how to play, getting started, omniscient gaming, modes of play, adventure mode, realm of influence]
  asks:
  - I have never played this before, where do I start?
  - what do we need to bring to a session?
  - which dice should I buy?
  - give me the gist of Agama
  - how many people does it take to play?
  - can one player run several characters?
  - do I speak as my character or about him?
  - what does the game master do?
  - what happens to my heroes if I miss a night?
  - how does an evening of this usually go?
  answer: Say what your characters do, and the game master says what comes of it. When the result is in doubt you roll an attribute's dice and keep the highest, and three or more succeeds. One player may run several characters, so name the one who acts.
  detail: A usual table is one game master and two to four players, each running five characters at most. Bring pencils, sheets and the usual dice from d4 to d20 with a d00; three sets and a d30 are handy. Play has three modes. Adventure mode is free talk with the odd check, encounter mode counts rounds, and miniatures mode counts distance too. Sheets stay with the game master between sessions, so others can run an absent player's characters. Our copy of the book has no rules for creating characters.
  try: Ralph makes a muscle check
  related: [checks, cardinal-rules, rounds]
  simple: >-
    The game master describes a scene, and you say what your character does. If it is risky, roll your dice and look
    at the highest. "I climb the wall" with a 2 and a 5 works, since 5 is at least 3.
  facts:
  - say: >-
      A role-playing game is a story that you make up together by talking. You each play a character, the game master
      describes the world, and dice decide whatever is in doubt.
    asks: >-
      what is a role-playing game? | what's an RPG? | what kind of game is this? | I've never played before, what do I
      do?
  - say: Bring the usual gaming dice, from d4 to d20 with a d00. Three sets are handy, and I can roll for you.
    asks: what dice do I need? | which dice should I bring?

cardinal-rules:
  title: The cardinal rules
  names: [cardinal rules, five rules, reality beats rules, no do overs, play to win, golden rule]
  asks:
  - what are the cardinal rules?
  - who has the last word in an argument?
  - I forgot a bonus, can we go back and redo it?
  - what if a rule gives a silly result?
  - is the GM allowed to overrule the book?
  - which rules can never be changed?
  - what do we do when the book does not cover something?
  - how do you win this game?
  - can my friend sit in and just watch?
  - are take-backs allowed?
  answer: Five rules never bend. What seems real outranks the book, the game master has the last word, nothing is replayed, everyone at the table plays, and you win by making the evening fun for all.
  detail: Every other rule is optional. Where the book is silent or gives nonsense, go with what would really happen. A bonus that you forgot stays forgotten. As a house rule, Henchman still lets the game master say "undo", since that mends a slip of the tongue and does not replay the story.
  try: Ralph takes 2 | undo
  related: [basics, mojo]
  simple: >-
    Go with what would really happen, let the game master settle it, and keep it fun. If you forgot a bonus last
    round, just use it next time.

checks:
  title: Making a check
  names: [check, checks, attribute check, rank, ranks, strength of a roll, attributes]
  asks:
  - how do checks work?
  - do I add my dice together or take the best?
  - what does 2d8 next to my muscle mean?
  - how do I find out whether I manage something?
  - which dice do I pick up when the GM asks for a roll?
  - what is an attribute's rank?
  - is rolling high good or bad?
  - how do I read what I just rolled?
  - is a d8 in something any good?
  - what is meant by the strength of my roll?
  answer: Roll the dice written beside the attribute and keep only the highest one. That number is your strength. Three or more succeeds, two fails, and one is a critical fail.
  detail: The size of the die is the attribute's rank. A d4 is pathetic, a d6 average, a d8 great, a d10 incredible, a d12 fantastic and a d20 amazing. More dice make you steadier, while a bigger die lets you reach higher. Abilities, callings, Agility and Attack are all checked this way, and only when the game master thinks the action is a challenge.
  try: Ralph makes a reflex check
  related: [success-levels, hard-and-easy, top-rolls]
  simple: >-
    Roll the dice beside the ability and look only at the highest. Three or more works. On 2d8, a 2 and a 6 count as
    6.
  facts:
  - say: On a check you keep only the highest die, and never add them.
    asks: which die counts?
    no_to: do I add them up? | do I add the dice together?
  - say: You need a 3 or more on your highest die.
    asks: what do I need to roll? | what number do I need?
  - say: Higher is better, on a bigger die or with more of them.
    yes_to: is higher better?

success-levels:
  title: Levels of success
  names: [success levels, levels of success, little success, normal success, great success, incredible success, critical fail, average fail, success table]
  asks:
  - what are the levels of success?
  - what number do I need to pass?
  - how good is a seven?
  - what happens if my best die is a one?
  - is a three enough to succeed?
  - what is the difference between a little and a normal success?
  - can I fumble in this game?
  - what is the best result anyone can get?
  - does it matter how high I roll once I have passed?
  - what counts as a failure?
  answer: A strength of one is a critical fail, and two an average fail. Three or four is a little success, five or six normal, seven or eight great, nine or ten incredible, and eleven or twelve fantastic.
  detail: Above that, 13 to 18 is amazing, 19 or 20 stellar, 21 to 28 astounding, and 29 or 30 mind-blowing. A little success only just does the job, and the game master may make it partial. The level multiplies damage and healing by 1, 2, 3, 4, 5, 6, 7, 9 and 11 in that order. The book swaps amazing and astounding in its multiplier lists; we go by rank, so a higher roll never does less.
  try: Grudge makes a muscle check
  related: [checks, attacking, top-rolls]
  simple: The higher your best die, the better it goes. A 3 just scrapes by, a 5 does it properly, and a 7 does it well.
  facts:
  - say: A 2 is an average fail, and a 1 is a critical fail, where things go badly wrong.
    asks: what if I fail? | what if I roll a 1? | and if I miss? | what about a 2?
    after: checks
  - say: A little success is a 3 or 4, and only just does the job.
    asks: what is a little success?
    yes_to: is a 3 a success?
  - say: Each higher level of success multiplies damage and healing further.
    asks: what if I roll really high?
    yes_to: does rolling higher matter?
    after: checks

hard-and-easy:
  title: Hard and easy checks
  names: [hard check, easy check, hard and easy, double hard, triple hard, die modifier, difficulty]
  asks:
  - what does a hard check do?
  - what does minus one d mean?
  - how does the GM make a task tougher?
  - what changes when something is simple to do?
  - what is triple easy?
  - do bonuses add to the number or to the dice?
  - how are penalties applied to a roll?
  - the door is really heavy, how is that shown in the roll?
  - how do several modifiers combine?
  - what is a plus two d?
  answer: Hard takes one die away, and easy gives you one more. Double, triple and quadruple make that two, three or four dice. Add up all your modifiers, then move that far along the dice tree.
  detail: Modifiers are written with a d, so -1d is hard and +2d is double easy. They never change the number that you rolled. Muscle 2d8 rolls 1d8 when hard, 3d8 when easy, and 2d6 when triple hard.
  try: Ralph makes a double hard muscle check
  related: [dice-tree, checks, trying-hard]
  simple: Easy gives you a die and hard takes one away. If you have 2d8, easy is 3d8 and hard is 1d8.
  facts:
  - say: Hard takes away one die, and you still need a 3.
    asks: what if it's hard?
    no_to: does it change the number I need?
    after: checks
  - say: Easy gives you one more die.
    asks: what if it's easy?
    after: checks

dice-tree:
  title: The dice tree
  names: [dice tree, die tree, 0d0, 1d30, climbing the tree, alpha and omega]
  asks:
  - explain the dice tree
  - I only have one die and must lose another, what now?
  - can I ever roll four dice?
  - what comes after three d8?
  - what do I roll when penalties take all my dice?
  - how do you roll 0d0?
  - when do I get to use the thirty sided die?
  - when does my die get bigger or smaller?
  - is there a cap on how many bonuses I can stack?
  - what is the lowest that a roll can sink to?
  answer: Rolls form a ladder of one, two, then three of each die, from d4 up to d20. Each bonus die climbs a rung and each penalty drops one, so three d8 rises to one d10, and one d8 falls to three d6.
  detail: Three rungs always make one change of die size. The top is 1d30, which only modifiers can reach. Under 1d4 lies 0d0, rolled on the d00, where 10 to 40 gives strength 1, 50 to 80 gives 2, and 90 or 00 gives 3. Nothing goes lower. Henchman sums every modifier first and moves once.
  try: Ralph makes a triple hard muscle check
  related: [hard-and-easy, playing-it-safe, checks]
  simple: You never roll more than three dice. Past three, swap to one bigger die, so 3d6 plus a die is 1d8.
  facts:
  - say: Taking a die from a single one gives three of the next size down, so 1d8 becomes 3d6.
    asks: what if I only have one die? | what if I run out of dice? | and going down?
    after: hard-and-easy
  - say: Adding a die to three gives one of the next size up, so 3d8 becomes 1d10.
    asks: what if I already have three? | what comes after three dice?
    after: hard-and-easy

top-rolls:
  title: Top rolls
  names: [top roll, top rolls, top rolling]
  asks:
  - what is a top roll?
  - I rolled two sixes on d6s, do I get anything extra?
  - do doubles matter?
  - what if all my dice show their maximum?
  - can my result be higher than the die has sides?
  - do dice explode in this game?
  - is there a bonus for matching dice?
  - how does top rolling add to strength?
  - three eights on my d8s, what is that worth?
  - can a d4 ever beat a four?
  answer: When more than one die shows its highest face, each extra one adds one to your strength. Three eights on three d8 make ten. Matching dice below the highest face add nothing.
  detail: The first top roll sets the strength and the others raise it, so three dice can add two at most. Nothing is rolled again. One remark in the book says that a d4 stops at a little success; we let top rolls work on a d4 like any other die.
  try: Grudge rolled 8, 8 and 4 on his muscle check
  related: [checks, success-levels]
  simple: Extra dice on their best face add 1 each. Two sixes on 2d6 make 7.
  facts:
  - say: Matching dice count only when they show their highest face.
    asks: what if I roll doubles?
    no_to: do any doubles count?
    after: checks
  - say: Two dice that match count as just that number, unless both show their highest face.
    asks: what if two dice are the same?
    after: checks

trying-hard:
  title: Trying hard
  names: [trying hard, try hard, try harder, trying harder, try bonus, try modifier]
  asks:
  - how does trying hard work?
  - can I put extra effort into this roll?
  - this one really matters, can I boost it?
  - what is the Try number on my sheet?
  - can I push myself to get more dice?
  - what does it cost to try harder?
  - is there a way to give it everything I have got?
  - how do I improve my chances before rolling?
  - can I burn some energy for a bonus?
  - may I try hard on an attack or a save?
  answer: Before you roll, say that you are trying hard. It costs one pow point and adds your Try bonus in dice to that check. With no pow points left, you cannot do it.
  detail: It works on any check, including attacks, saves and defences. With Try +2d, Muscle 3d8 climbs to 2d10. Climbing from three dice to one bigger die raises your ceiling but makes failure likelier, so ask Henchman "should he try hard?" to see both sets of odds.
  try: Ralph tries hard on a muscle check
  related: [pow-points, dice-tree, mojo]
  simple: Pay a pow point for more dice on one roll. With Try +1d, your 2d8 becomes 3d8.
  facts:
  - say: Trying hard costs one pow point.
    asks: what does it cost? | what's the catch?
    no_to: is it free?
  - say: You can try hard on any check, saves and attacks included.
    yes_to: can I try hard on a save? | can I do it on an attack? | does it work on saves?
    after: saving-throws
  - say: Say that you try hard before you roll.
    asks: when do I say it?
    no_to: can I decide after I roll?
  - say: With no pow points you cannot try hard.
    asks: what if I'm out of pow?

playing-it-safe:
  title: Playing it safe
  names: [playing it safe, play it safe, play safe, safe roll]
  asks:
  - what is playing it safe?
  - can I swap my one big die for several small ones?
  - I just need not to fail, is there a careful option?
  - a single die feels too swingy, what can I do?
  - can I take a penalty on purpose?
  - how do I lower the risk of rolling a one?
  - when am I allowed to play safe?
  - why would anyone want three d6 over one d8?
  - is there a cautious way to roll?
  - can I trade a high result for reliability?
  answer: When you would roll just one die, you may roll three of the next size down instead. One d8 becomes three d6. It is free, and you give up the highest results to fail far less often.
  detail: It is a voluntary -1d, taken after every other modifier. 1d8 fails one time in four, and 3d6 one time in twenty-seven. Henchman refuses it unless exactly one die, d6 or bigger, is left.
  try: Ralph plays it safe on a vitality check
  related: [dice-tree, trying-hard]
  simple: Swap one big die for three smaller ones, to fail less often. A d8 becomes 3d6.
  facts:
  - say: Playing it safe is free, and only gives up the highest results.
    asks: what's the catch?
    no_to: does it cost anything?

saving-throws:
  title: Saving throws
  names: [saving throw, saving throws, save, saves, save versus]
  asks:
  - how do saving throws work?
  - what do I roll to resist something nasty?
  - a trap goes off on me, do I get a roll?
  - which attribute is used for a save?
  - what does save vs mean?
  - I fell off a roof, can I roll to lessen it?
  - is a save different from a check?
  - what happens when I pass a save?
  - how do I shrug off an effect?
  - who decides the penalty on a saving throw?
  answer: A save is an ordinary check made because something is happening to you. The game master names the attribute and any penalty. Succeed and you usually escape the effect; fail and you suffer it.
  detail: Luck is the usual choice when nothing else fits. Poison, blindness, fire, shock and diving for cover each have a table of results, which Henchman reads for you. The book mentions a save against falling, but our copy has no table for it.
  try: Grudge makes a luck save
  related: [poison, fire, blinding, checks]
  simple: A save is a check to avoid something nasty. Poisoned, you roll Vitality and hope for a high die.

match-and-beat:
  title: Match and beat rolls
  names: [match and beat, match roll, beat roll, defensive roll, opposed roll, contest, contests, match tag, beat tag]
  asks:
  - how do opposed rolls work?
  - two of us want to arm wrestle, what do we roll?
  - who wins on a tie?
  - what is the difference between match and beat?
  - how do I compete against another character?
  - what does Beat Int on a spell mean?
  - can I resist what another character does to me?
  - we both got the same number, now what?
  - how is sneaking past a watchful guard settled?
  - do I have to equal his roll or go over it?
  answer: Both sides make a check and compare strengths. To match, you need only equal the other's strength to stop them. To beat, you need at least one more, so in a straight contest a tie is a stalemate.
  detail: An action tagged Match or Beat lets its victim roll one of the attributes listed, shortened to three letters, so Beat Agi Mas offers Agility or Mass. Failed checks are still compared. Henchman rolls the first-named character first, and rolls a tagged attack's match or beat before its damage.
  try: Grudge versus Ralph, muscle
  related: [mass, snap, grab]
  simple: You both roll and compare. To match a 5 you need 5, and to beat it you need 6.
  facts:
  - say: A tie is enough to match but not to beat, so a straight contest is a stalemate.
    asks: what if we tie? | who wins a tie?

plain-rolls:
  title: Plain rolls and rounding
  names: [plain roll, plain rolls, other rolls, d100, percentile dice, d1000, rounding]
  asks:
  - are damage dice added up or do I keep the highest?
  - how do I roll a d100?
  - do I round up or down?
  - what do I do with fractions?
  - when are dice summed?
  - what does the plus three in 2d6+3 do?
  - how do percentile dice work?
  - what is double zero and zero?
  - do top rolls count on rolls that are not checks?
  - how would I roll a number up to a thousand?
  answer: Only checks keep the highest die. For damage and every other roll, add the dice together along with any modifier. Always round fractions down.
  detail: A 3 and a 4 on 2d6+3 make 10. For a d100 the d00 gives the tens and a d10 the ones, with all zeroes meaning 100. For a d1000, roll the d00 once more at the start for the hundreds.
  try: roll 2d6+3
  related: [checks, attacking]
  simple: For damage, add the dice as usual. A 2 and a 5 on 2d6 make 7.

mojo:
  title: Mojo
  names: [mojo, mojos, mojo roll, rise above, shaking the tree, act of fate, gift of the gods, act of god]
  asks:
  - what is mojo for?
  - can I reroll a bad result?
  - what are the gold coins on the table?
  - how do I earn more mojo?
  - can a player change the story with a lucky coincidence?
  - do my tokens carry over to next session?
  - is there a reward for doing something awesome?
  - what does an act of fate cost?
  - does this game have hero points or inspiration?
  - can I ask for a miracle?
  answer: Mojo is the player's own currency, and you start each session with a d12 of it. One buys an extra die or a reroll, three an act of fate, five a gift of the gods, and seven an act of god.
  detail: Rising above adds +1d for each coin, without limit. Shaking the tree rerolls your check. An act of fate is a small coincidence, a gift of the gods is something badly needed, and an act of god is a miracle. When someone else calls for a mojo roll and the game master agrees, roll a d12, and if it beats your count it becomes your count. Coins are lost when the session ends. Henchman keeps a player's mojo on one of their characters.
  try: Ralph spends two mojo to rise above on a muscle check
  related: [trying-hard, cardinal-rules]
  simple: Mojo is a handful of luck coins for the evening. Pay one for an extra die or a reroll.
  facts:
  - say: >-
      You roll a d12 of mojo each session. If someone else calls a mojo roll and the game master agrees, a higher d12
      replaces your count.
    asks: how do I get more? | how do I get it back? | how much do I get? | what if I run out?
  - say: Mojo is lost when the session ends.
    no_to: does it carry over? | can I save it for next time?
  - say: One mojo buys an extra die or a reroll, and three, five or seven buy ever bigger strokes of fate.
    asks: what can I spend it on?
    yes_to: can I reroll with it?
