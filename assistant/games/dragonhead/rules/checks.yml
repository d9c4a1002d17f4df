checks:
  title: Making a check
  names: [check, ability check, skill check, making a check]
  asks:
  - how do I make a check?
  - what goes into an ability check?
  - what do I roll when I want to do something?
  - how do we find out whether my action works?
  - do I have to roll for everything I attempt?
  - the DM asked me for a dexterity roll, now what?
  - what is the core mechanic of this game?
  - which numbers do I add together when I attempt a task?
  - who decides which stat I test?
  - how would I swim a river or sneak past a guard?
  - how do rolls work in this game?
  - do I want to roll high or low?
  - what dice do I pick up for a test?
  - how do I see if I manage to do it?
  - walk me through a basic roll
  - when do I need to roll at all?
  answer: >-
    Start with the ability score that the DM names, and add the difficulty and any class or skill
    bonus. Then roll a d20 with a d6, adding the d6 if the d20 is even and subtracting it if odd. On
    a 20 or a 1, the d6 counts twice. A total of 13 or more succeeds.
  detail: >-
    You roll only when the outcome is in doubt; anything plainly doable just happens. The DM picks
    whichever of the nine abilities suits the deed, and the whole score is used, never its modifier.
    Any other modifiers that apply go in too. The total is called your strength, and the higher it
    is, the more successes you earn.
  try: Megan makes a charisma check
  related: [difficulty, risk-roll, success-levels]
  simple: >-
    Take your ability score, and roll two dice that nudge it up or down. Reach 13 and you did it. With a score of 11,
    an even d20 and a 3 on the d6 make 14, a success.
  facts:
  - say: You need a total of 13 or more to succeed.
    asks: >-
      what do I need to get? | what number am I trying to beat? | what's the target? | how do I know if I succeeded? |
      what do I need to roll to pass?
    yes_to: is it always 13? | does exactly 13 succeed?
    after: risk-roll | difficulty | saving-throws
  - say: You roll only when the DM asks, because the outcome is in doubt. Easy everyday things just happen.
    asks: when do I roll? | when do I have to make one? | who decides when I roll?
    no_to: do I have to roll for everything?
  - say: Roll one d20 and one d6 together.
    asks: which dice do I roll? | what do I actually roll? | how many dice do I roll for it?
  - say: A 20 on the d20 adds the d6 twice, and a 1 subtracts it twice.
    asks: does a 20 or a 1 change a check?
  - say: To improve your chances, claim a class or skill bonus, try harder for 1 wear, or spend mojo for 2 more each.
    asks: >-
      how can I improve my odds? | how do I make it more likely? | can I boost my roll? | what if my score is really
      low?
    after: difficulty | risk-roll

difficulty:
  title: Difficulty
  names: [difficulty ladder, hard check, easy check, heavy check, horrendous, herculean, impossible, harden]
  asks:
  - what are the difficulty levels?
  - what does a hard check do to my score?
  - how bad is herculean?
  - how much do I subtract when a task is tough?
  - what bonus do I get when something is simple?
  - how does the DM set how challenging a task is?
  - what does one step harder mean?
  - what comes after heavy on the ladder?
  - can a task be made easier than easy?
  - what is the penalty for a really tricky job?
  - the DM called it heavy, what does that change?
  - how much does easy add?
  - what is the modifier for a very difficult task?
  - two things are making this harder, do they stack?
  - are some tasks too hard to even attempt?
  - how do I choose how hard a roll should be?
  answer: >-
    The DM picks a difficulty, and it changes your score. Easy adds 4, normal adds nothing, hard
    takes off 4, heavy 8, horrendous 12 and herculean 16. An impossible task gets no roll at all.
  detail: >-
    The difficulties form a ladder, and a check is normal unless the DM says otherwise. Whatever
    makes it harder or easier moves it one rung, so a hard check made harder is heavy. The ladder
    stops at easy and at impossible. When several things apply, I net the steps first and then keep
    to those ends.
  try: Zitto makes a heavy intellect check
  related: [checks, success-levels, light-and-vision]
  simple: >-
    Harder jobs lower your score before you roll, by 4 for each step. On a hard check, a score of 12 counts as 8, and
    you still need 13.
  facts:
  - say: A hard check takes 4 off your score.
    asks: what does hard do? | what if it's hard? | how much does hard take off? | what about a hard one?
    after: checks | saving-throws
  - say: An easy check adds 4 to your score, and nothing is easier than that.
    asks: what does easy do? | what if it's easy? | and an easy one?
    no_to: can it be easier than easy?
    after: checks | saving-throws
  - say: >-
      Past hard come heavy at minus 8, horrendous at minus 12 and herculean at minus 16, and then impossible, which
      gets no roll.
    asks: what's worse than hard? | what is the hardest it can be? | what about heavy? | how bad can it get?
  - say: The DM chooses the difficulty by feel, and it is normal if nothing is said.
    asks: who decides how hard it is? | who picks that? | what if the DM doesn't say?
  - say: Difficulty changes your score. The number to reach stays 13.
    no_to: does it change the target number? | does the 13 change?
    yes_to: do I still need 13?
  - say: Each thing that makes it harder moves it one more step, so hard twice is heavy.
    asks: what if two things make it harder?
    yes_to: do they stack?

class-and-skill-bonus:
  title: Class and skill bonuses
  names: [class bonus, skill bonus, half bonus, CB]
  asks:
  - when do I get my class bonus?
  - can I add two skill bonuses together?
  - does being a warlord help with this roll?
  - can I add my level to a roll?
  - does my training count for anything on a check?
  - what if my profession is only partly relevant?
  - do several skills stack on one roll?
  - why did I only get half my bonus?
  - do I have to remind the DM that I am good at this?
  - how much does my lockpicking add to the roll?
  - I am a thief, does that make me better at this?
  - my character is an expert at this, do I get something extra?
  - do I add both my class and my skill?
  - does my background help the roll?
  - should a wizard get a plus on knowing about runes?
  answer: >-
    If your class or a skill ought to help, say so before you roll. When the DM agrees, add your
    class level or the skill's bonus, or half of it when it only partly fits. One class and one
    skill can count on a check, and no more.
  detail: >-
    Halves round down. Among several skills that fit, take the best, and the same goes for classes.
    The bonus is yours to claim, so I add it only when someone mentions it. Saying that you climb
    does not bring in your climbing skill by itself.
  try: Megan makes a spirit check with her warlord bonus
  related: [checks, classes, skills]
  simple: If your training would help, say so and add it. A level 2 thief with climbing plus 1 adds 3 to scale a wall.
  facts:
  - say: One class and one skill can both count, but never two of either.
    yes_to: can I use both? | can I add my class and a skill?
    no_to: can I use two skills? | can I add two skills at once?
  - say: The bonus counts only if you ask for it before the roll.
    asks: what if I forget to mention it?
    no_to: is it automatic?
    yes_to: do I have to ask for it?
  - say: Add your class level or a skill's bonus when the DM agrees that it fits.
    asks: what else can I add? | can I add anything to it?
    yes_to: does my class help? | do skills help?
    after: checks

risk-roll:
  title: The risk roll
  names: [risk roll, sign die, sign dice, natural 20, natural 1]
  asks:
  - how does a risk roll go?
  - what is the sign die for?
  - why do I roll a d20 and a d6 together?
  - do I add or subtract the six-sider?
  - does it matter if the d20 is odd or even?
  - what happens when I roll a twenty?
  - what happens if the d20 shows a one?
  - why did my high roll count against me?
  - is a 19 on the d20 good?
  - when is the small die doubled?
  - what is all this about odd and even?
  - I rolled a 17, why am I subtracting?
  - do I add the number on the d20?
  - what does the d6 do on a check?
  - is a nat 20 special?
  - how do I know if the die is a plus or a minus?
  - I got an odd number on the big die, is that bad?
  answer: >-
    Roll a d20, the sign die, along with a d6, the risk die. An even d20 adds the d6 to your score,
    and an odd one subtracts it. A 20 adds it twice, and a 1 subtracts it twice.
  detail: >-
    The d20's own number is never added, so a 2 is as good as an 18, and a 19 is a penalty. With a
    score of 11 and a 4 on the d6, an even sign die makes 15 and an odd one makes 7. A 20 would make
    19, and a 1 would make 3. You may swap the d6 for other risk dice, or try hard for more sign
    dice.
  try: Ralph makes a wisdom check
  related: [risk-dice, try-hard, success-levels]
  simple: >-
    The d20 is only a coin flip, even for plus and odd for minus. The d6 says by how much. With a score of 10 and a 4
    on the d6, even makes 14 and odd makes 6.
  facts:
  - say: An odd d20 is the bad one, and takes the d6 off your score.
    asks: what if it's odd? | what happens on an odd number? | what does odd mean?
    yes_to: is odd bad? | do I subtract on odd?
    no_to: is odd good?
    after: checks
  - say: An even d20 is the good one, and adds the d6 to your score.
    asks: what if it's even? | what happens on an even number?
    yes_to: is even good? | do I add on even?
    no_to: is even bad?
    after: checks
  - say: A 20 on the d20 adds the risk die twice. It is not an automatic success.
    asks: what if I roll a 20? | what about a natural 20? | what's special about a twenty?
    yes_to: is a 20 special? | is a 20 good?
    no_to: is a 20 an automatic success? | does a 20 always succeed?
    after: checks | attacking
  - say: A 1 on the d20 takes the risk die off twice. It is not an automatic failure.
    asks: what if I roll a 1? | and a 1? | what about a natural one?
    yes_to: is a 1 bad?
    no_to: is a 1 an automatic fail? | does a 1 always fail?
    after: checks | attacking
  - say: The d20's number is never added. Apart from 1 and 20, only odd or even matters, so a 2 beats a 19.
    asks: what is the d20 for? | why two dice? | what does the big die do? | why was my 19 bad?
    no_to: >-
      do I add the d20? | is a high d20 better? | is higher better? | is a 19 good? | do I add the two dice together?
      | does the number on the d20 matter?
    after: checks
  - say: The d6 is the risk die, and says how far your score moves up or down.
    asks: what is the d6 for? | what does the little die do? | and the other die?
    after: checks
  - say: A bigger d20 is no better than a smaller one. An even 4 helps you, and an odd 17 hurts.
    asks: so a 2 is better than a 19? | so 15 is worse than 6? | why did my high roll fail?
    after: checks

risk-dice:
  title: Choosing risk dice
  names: [risk dice, risk die, slacker roll, reaper roll, slacker, reaper]
  asks:
  - what is a reaper roll?
  - when would I want a slacker roll?
  - can I use a bigger die than the d6?
  - can I play it safe on a roll?
  - how do I gamble for a bigger result?
  - may I throw a d8 and a d12 together on a check?
  - which one counts if I roll several risk dice?
  - can I roll two d6 for my risk?
  - how do I make my roll less swingy?
  - what if I throw all my dice at once?
  - why would anyone roll just a d4?
  - can I take more of a chance for a higher payoff?
  - can I be cautious and use a smaller die?
  - can I swap the d6 for a d12?
  - how do I go high risk, high reward?
  - do I add up my risk dice or take the highest?
  answer: >-
    In place of the d6 you may roll any mix of the d4, d6, d8, d10 and d12, one of each at most, and
    the highest counts. A lone d4 is a slacker roll, which keeps you near your score. All five make
    a reaper roll, for the widest swing either way.
  detail: >-
    It costs nothing, but the sign die still decides whether that highest number helps or hurts. Go
    small when your score is already enough, and go big when only a long shot will do. I roll a d6
    unless you name other dice.
  try: Megan makes a reaper roll on luck
  related: [risk-roll, try-hard]
  simple: >-
    Bigger dice swing your result further, both ways. With a d4, a score of 10 usually lands between 6 and 14, and
    with a d12 anywhere from minus 2 to 22.
  facts:
  - say: You may swap the d6 for any mix of d4, d6, d8, d10 and d12, one of each at most.
    yes_to: can I use a different die? | can I roll a bigger die than the d6? | can I roll more than one?
    no_to: do I have to use a d6? | can I roll two d6?
    after: risk-roll | checks
  - say: Choosing other risk dice is free. The catch is that an odd d20 subtracts the bigger number too.
    asks: what's the catch? | why not always roll them all? | what's the downside?
    no_to: does it cost anything?
    yes_to: is it free?
  - say: With several risk dice, only the highest one counts.
    asks: which one counts?
    no_to: do I add them up? | do I add them together?
  - say: Roll small when your score is already enough, and big when you need a long shot.
    asks: when should I use the big ones? | which should I pick? | why would I roll a d4? | when is that a good idea?

try-hard:
  title: Trying hard
  names: [try hard, try harder, try hardest, trying harder, trying hardest, extra effort]
  asks:
  - what does trying harder cost?
  - how do I try my hardest?
  - can I put more into this roll?
  - is there a way to exert myself for a better chance?
  - can I take damage to improve my odds?
  - how do I get extra d20s?
  - this roll really matters, can I give it everything?
  - can I pass out from overexerting myself?
  - may I decide to strain after seeing the dice?
  - what if two of my sign dice come up twenty?
  - can I push myself to do better?
  - can I go all out?
  - can I tire myself out for a bonus?
  - I really need to make this, how can I improve my chances?
  - can I spend hit points to roll more dice?
  - can I dig deep on this attempt?
  - how do I roll with advantage?
  answer: >-
    Before you roll, say that you try harder, which costs 1 wear and gives you two sign dice. Or try
    your hardest, for 2 wear and three sign dice. You keep the best of them, but you cannot do this
    on a saving throw.
  detail: >-
    A 20 is best, then any even number, then any odd one, and a 1 is worst. Two twenties add the
    risk die three times, and three add it four times. Ones pile up against you in the same way, but
    only when every sign die shows a 1. If the wear knocks you out, you finish the check first.
    Creatures of big size and up multiply the cost.
  try: Megan tries harder on a spirit check
  related: [risk-roll, wear-and-tear, saving-throws]
  simple: >-
    You tire yourself a little for a better chance. Take 1 wear, roll two d20s, and keep the better. If they show 7
    and 12, keep the 12, because even is good.
  facts:
  - say: A saving throw is the one check on which you cannot try hard.
    asks: what about saves? | what about saving throws? | when can't I do it?
    no_to: >-
      can I try harder on a save? | can I try hard on a saving throw? | can I do it on a save? | does it work on
      saves? | can I do that on a saving throw? | can I try harder on it?
    after: saving-throws
  - say: You can try hard on an attack, a spell or any other check but a save.
    asks: what about attacks?
    yes_to: >-
      can I try harder on an attack? | can I do it on an attack? | does it work in combat? | does it work on attacks?
      | can I try harder on a spell?
    after: attacking | casting
  - say: Trying harder costs 1 wear, and trying hardest costs 2, whether or not you succeed.
    asks: what does it cost? | what's the catch? | how much wear is that? | what's the downside?
    yes_to: does it cost anything? | do I pay even if I fail?
    no_to: is it free?
  - say: You must say that you try hard before you roll, never after seeing the dice.
    asks: when do I have to say it? | before or after rolling?
    no_to: can I decide after I roll? | can I try harder after rolling? | can I do it after I see the dice?
    yes_to: do I have to say it before I roll?
  - say: You can try hard as often as you like, so long as you take the wear each time.
    asks: how often can I do it? | how many times can I do that?
    no_to: is there a limit?
    yes_to: can I do it every time?
  - say: >-
      The wear from trying hard can knock you out, but you finish the check first. It gives no tear, so it cannot kill
      you.
    asks: what if I'm on my last hit point?
    yes_to: can it knock me out? | can I pass out from it?
    no_to: can it kill me? | can I die from it? | does it cause tear?
  - say: >-
      Keep the best d20: a 20 first, then any even number, then any odd one, and a 1 last.
    asks: which die do I keep? | which one counts? | what if both are odd? | what if one is even and one is odd?
  - say: Trying hardest costs 2 wear and gives you three d20s to choose from.
    asks: what about trying hardest? | and hardest? | can I go even further?

success-levels:
  title: Strength and success
  names: [success levels, strength, half fail, full fail, crash, crash fail, double success, triple success, success table]
  asks:
  - what is a half fail?
  - how bad is a crash?
  - what number do I need to succeed?
  - what does my total mean?
  - I got an 11, did I make it?
  - how do I get more than one success?
  - what happens if I only just miss?
  - are there fumbles or critical failures?
  - what does the strength of an action mean?
  - what is the worst result I can get?
  - is a total of 14 enough to pass?
  - what if I nearly succeed?
  - is there partial success?
  - how well did I do with a 22?
  - what is the target number?
  - how badly can I botch a check?
  - what are the degrees of success and failure?
  answer: >-
    Your total is called your strength, and 13 or more succeeds. From 17 it is a double success,
    from 21 a triple, and so on for every 4 points. Below that, 9 to 12 is a half fail, 5 to 8 a
    full fail, and 4 or less a crash.
  detail: >-
    One success is usually enough. A half fail is a near miss, like catching the far ledge with your
    fingers. A full fail goes plainly wrong, and a crash goes as badly as it could. The DM decides
    what that looks like, as our copy of the book has none of the crash tables.
  try: Ralph makes a muscle check
  related: [checks, action-tables, challenges]
  simple: >-
    Thirteen or more works, and higher works better. Under that, the lower you go the worse it gets. Jumping a gap, 14
    clears it, 11 leaves you hanging on, and 6 drops you in.
  facts:
  - say: >-
      A failed check is a half fail from 9 to 12, a full fail from 5 to 8, and a crash at 4 or less. The DM says what
      goes wrong.
    asks: >-
      what if I fail? | what happens if I don't make it? | and if I get less than 13? | what if I roll too low? | and
      if I miss?
    after: checks | risk-roll | difficulty | try-hard
  - say: A half fail is a total of 9 to 12, a near miss that leaves you no worse than in a tight spot.
    asks: what is a half fail? | what if I get a 12? | what if I only just miss? | what about a 10?
    yes_to: is a 12 a fail?
    after: checks
  - say: A crash is a total of 4 or less, when things go as badly as they could.
    asks: what is a crash? | what's the worst that can happen? | what if I roll really low?
    after: checks | risk-roll
  - say: A full fail is a total of 5 to 8, and the attempt goes plainly wrong.
    asks: what is a full fail? | what about a 6?
  - say: Every 4 points past 13 is one more success, so 17 is two and 21 is three, with no upper limit.
    asks: >-
      what if I roll really high? | what if I beat it by a lot? | how do I get a double success? | what do extra
      successes do?
    yes_to: does rolling higher matter?
    after: checks
  - say: Strength is the total of your check, and has nothing to do with muscle.
    asks: what does strength mean?
    no_to: is strength the same as muscle?

action-tables:
  title: Action tables
  names: [action table, result table]
  asks:
  - how do I read an action table?
  - what do H, F and C stand for?
  - what are the numbered rows in these charts?
  - why does the chart have no row for two successes?
  - what is the word at the top of the little table?
  - which row do I use for my result?
  - what do the letters down the side of the outcomes mean?
  - what if my result is missing from the chart?
  - how do I look up what happened after rolling?
  - what does 1 mean in an action table?
  - the chart says H, what is that?
  - what does the C row mean on the climbing chart?
  - what is F in the results list?
  answer: >-
    An action table names the ability to check at its top, and then lists what each result does.
    Numbered rows are how many successes you got. H is a half fail, F a full fail, and C a crash.
  detail: >-
    Climbing, jumping, morale and several other deeds have one; for anything else the DM judges the
    outcome. A table stops at the most successes that matter. When it has no row for your result, I
    use the nearest row.
  try: Megan climbs the 20 foot wall
  related: [success-levels, climbing, threshold-tables]
  simple: >-
    It is a short list of what each result means for one deed. For climbing, 1 means you get up, H means try again,
    and F means you fall.

saving-throws:
  title: Saving throws
  names: [saving throw, save, luck save, constitution save]
  asks:
  - how is a save different from a check?
  - can I try hard on a saving throw?
  - what do I roll to resist something done to me?
  - does resisting an effect use up my action?
  - how many saves can I make in a round?
  - what is a luck save?
  - why can't I add effort to this resistance roll?
  - how do I shrug off an effect?
  - is there a roll for things that just happen to me?
  - when does the DM call for a save?
  - the DM told me to save, what do I do?
  - is a save just a normal roll?
  - how do I resist a harmful effect?
  - can I push myself when resisting?
  answer: >-
    A saving throw is a check against something that happens to you, and it is rolled like any
    other. The one difference is that you may not try hard. It takes no action, so you can make any
    number of them.
  detail: >-
    Constitution saves resist poison and decide how well you rest. Luck saves deal with traps, stray
    shots and catching fire, and spirit saves with fear. You can still pick your risk dice, and even
    an unconscious character gets to save.
  try: Zitto makes a constitution save
  related: [checks, try-hard, poison]
  simple: >-
    A save is a check that you make because something is being done to you. A dart pricks you, so you roll
    constitution to resist the poison, just like any check.
  facts:
  - say: A save differs from a check in just one way, which is that you may not try hard on it.
    asks: how is that different from a check? | what's the difference from a normal check?
  - say: A save takes no action, and you can make any number in a round.
    no_to: does it use my action? | does it take my turn? | is there a limit?
    yes_to: can I make more than one?
  - say: You make a save when the DM calls for one, usually against poison, traps, fire or fear.
    asks: when do I make one? | when would I need one? | which ability do I use?
  - say: A save succeeds on 13 or more, and if you fail, the thing that you were resisting happens to you.
    asks: what if I fail it? | what happens if I fail a save?

challenges:
  title: Challenges
  names: [challenge, opposed roll, opposed check, contest, defeat, tie, challenge wheel]
  asks:
  - how does a challenge work?
  - what happens on a tie?
  - how do I roll against another character?
  - what if we both get the same number?
  - how do I beat a fixed number?
  - who wins when someone resists what I am doing?
  - is a defeat the same as failing?
  - how many successes do I get for beating the defence by a lot?
  - what does muscle versus 15 mean?
  - how do I bluff someone who might see through me?
  - the monster and I got equal totals, who wins?
  - how is a head to head roll settled?
  - how do I arm wrestle one opponent?
  - how do I break a draw?
  - what do I do when it is my roll against theirs?
  - how much do I have to beat their number by?
  answer: >-
    In a challenge your strength must beat the defence, which is either an opponent's roll or a
    fixed number. Winning is one success, plus another for each full 4 points of margin. On a tie,
    roll any die, and odd wins for the offence, even for the defence.
  detail: >-
    Only the comparison matters, so 13 is nothing special here. A strength of 23 against 14 wins by
    9, for three successes. Losing is a defeat, which merely means that nothing happens, without the
    mishaps of a failed check. Attacks, doors and poisons are all challenges. I break ties with a
    d6.
  try: Megan's charisma against Orc 1's wisdom
  related: [competitions, success-levels, attacking]
  simple: >-
    Two sides compare totals, and the higher wins. You get 15 to sneak and the guard gets 11 to notice, so you slip
    by.
  facts:
  - say: On a tie, roll any die. Odd wins it for the offence, and even for the defence.
    asks: >-
      what if we tie? | what if it's a draw? | who wins a tie? | what if we get the same number? | what if I match it
      exactly?
    after: attacking | grappling | ac-and-dc
  - say: Losing a challenge is a defeat, and just means that nothing happens.
    asks: what if I lose? | what happens if they beat me?
  - say: In a challenge you only have to beat the other side, and 13 means nothing.
    no_to: do I still need 13?
  - say: The winner of a challenge gets one success, and one more for each full 4 points of lead.
    asks: what if I win by a lot?
    yes_to: does it matter how much I win by?

competitions:
  title: Competitions
  names: [competition, tug of war, race each other, team competition, team tally]
  asks:
  - how is a competition decided?
  - how do we run a tug of war?
  - who wins a foot race?
  - what if several of us try to be the best at something?
  - how do two teams compete?
  - how would a drinking match between five people go?
  - what if two of us share first place?
  - does my failure drag my team down?
  - how do we add up a whole side's efforts?
  - how do we settle an archery tournament?
  - how do we see who is fastest out of all of us?
  - we are all pulling on a rope against them, how is it rolled?
  - how do group contests get scored?
  - everyone wants to grab it first, who gets it?
  answer: >-
    Everyone makes the same check, and the highest strength wins. For teams, add up each side's
    successes instead, taking one off for a full fail and two for a crash. The team with more wins.
  detail: >-
    Entrants may try hard as usual. Those tied for first roll off. That die is missing from our copy
    of the book, so as a house rule each rolls a d20, again if need be. Teams with equal tallies
    stay tied.
  try: tug of war, Megan and Ralph against the orcs
  related: [challenges, pushing]
  simple: Everyone rolls the same check and the best total wins. In a footrace with 9, 14 and 16, the 16 comes first.
  facts:
  - say: Those who tie for first roll off, on a d20 by our house rule.
    asks: what if we tie? | what if it's a draw?
