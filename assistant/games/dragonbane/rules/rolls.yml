basics:
  title: How the game is played
  names: [basics, how to play, getting started, role-playing game, game master]
  asks:
  - I have never played before, what do I do?
  - how do you play this game?
  - I'm completely new, where do I start?
  - what does the game master do?
  - what do I need to bring to play?
  - do I have to act or do a voice?
  - do I need to know the rules first?
  - what is the point of the game?
  answer: >-
    You play a character, and the game master describes the world and everyone else in it. Say what you do, in your
    ordinary voice. When the outcome is in doubt, roll a twenty-sided die, and your skill level or less succeeds.
  detail: >-
    You need not know the rules to start, as the game master says when to roll. Nobody wins or loses, since you are
    making a story together. This is general advice, and not from our copy of the rules.
  try: Tilda makes a swimming roll
  related: [rolling, initiative]
  simple: >-
    The game master describes a scene, and you say what your character does. If it is risky, roll a twenty-sided die
    and hope for a low number. "I sneak past" with sneaking 12 works on 12 or less.
  facts:
  - say: >-
      A role-playing game is a story that you make up together by talking. You each play a character, the game master
      describes the world, and dice decide whatever is in doubt.
    asks: what is a role-playing game? | what's an RPG? | what kind of game is this? | how do you win?
  - say: >-
      You need a twenty-sided die for nearly everything, a second for boons and banes, and a d4, d6, d8, d10 and d12
      for damage and rests. I can roll for you.
    asks: what dice do I need? | which dice should I bring? | what is a d20?
  - say: >-
      On your turn in a fight, say what you do. You get one action, such as an attack or a spell, and drawing a weapon
      is free.
    asks: what do I do on my turn? | it's my turn, what now? | how many actions do I get?
    after: initiative

rolling:
  title: Rolling for a skill
  names: [skill roll, attribute roll, roll under, skill check, skill level, opposed roll, basic roll]
  asks:
  - how do I make a skill roll?
  - do I want to roll high or low in this game?
  - which die do I pick up when I try something?
  - how can I tell whether I managed it?
  - is it a success when the die shows exactly my number?
  - what do I add to the twenty-sided die?
  - is there a difficulty number that I have to beat?
  - how does an attribute roll work?
  - what happens when two people compete against each other?
  - explain the core mechanic to me
  answer: Roll one twenty-sided die and hope for a low number. If it shows your skill level or less, you succeed, and nothing is ever added to it. For a plain attribute roll, use the attribute's score as the level.
  detail: A one is a dragon and a twenty is a demon. The game has no difficulty numbers, so an easy or hard task gets a boon or a bane instead. Our copy of the rules has no opposed roll, so in a contest I roll for both sides and the game master says who wins.
  try: Tilda makes a swimming roll
  related: [boons-and-banes, pushing, skills, dragon, demon]
  simple: >-
    Roll the twenty-sided die and try to get your skill's number or less. With swimming 12, a 9 works and a 15 does
    not.
  facts:
  - say: Low is good. You succeed on your skill level or less.
    asks: do I want high or low? | what do I need to roll?
    yes_to: is low good? | is lower better?
    no_to: is high good? | is higher better? | do I want to roll high?
  - say: Rolling exactly your skill level succeeds.
    asks: what if I roll exactly my skill? | what if it's equal?
    yes_to: does equal count?
  - say: Nothing is added to the die, and there is no difficulty number.
    no_to: do I add anything? | do I add a modifier? | is there a difficulty number?

boons-and-banes:
  title: Boons and banes
  names: [boon, boons, bane, banes, advantage, disadvantage]
  asks:
  - what does a boon do?
  - how do I roll with a bane?
  - do several boons stack?
  - I have two twenty-sided dice, which one do I keep?
  - what if one thing helps my roll and another hinders it?
  - how do I make a task easier or harder for a player?
  - why did I have to roll twice and take the worse die?
  - does a boon cancel out a bane?
  - is there a bonus for good circumstances?
  - is there anything like advantage here?
  answer: A boon gives you a second twenty-sided die and you keep the lower one. A bane gives you a second die too, but you keep the higher. They cancel each other in pairs, and every one left over adds another die.
  detail: Only the die that you keep can be a dragon or a demon. I add the banes from conditions, armour, range and a broken or heavy weapon myself, and name each, so you only need to mention those that the story gives. Cancelling and stacking are not in our copy of the rules, and follow public tools for the game.
  try: Tilda rolls sneaking with two boons and a bane
  related: [rolling, conditions, armor]
  simple: >-
    Roll two dice in place of one. With a boon keep the better, and with a bane the worse. On a 5 and a 16, a boon
    keeps the 5 and a bane the 16.
  facts:
  - say: A bane makes you roll two d20s and keep the higher, which is the worse.
    asks: and a bane? | what about a bane? | what's the opposite?
    yes_to: is a bane bad?
  - say: A boon lets you roll two d20s and keep the lower, which is the better.
    asks: and a boon? | what about a boon?
    yes_to: is a boon good?
  - say: >-
      A boon and a bane cancel each other. That is not in our copy of the rules, and follows public tools for the
      game.
    asks: what if I have both? | what if I have one of each?
    yes_to: do they cancel?
  - say: Each further boon or bane adds one more die, and you still keep just one.
    asks: what if I have two?
    yes_to: do they stack? | can I have more than one?
  - say: The game master gives boons and banes for circumstances, and conditions and some armour bring banes.
    asks: how do I get one? | who decides? | where do they come from?
  - say: You roll a second d20 whenever you have a boon or a bane.
    asks: why am I rolling two dice? | when is there more than one d20?

dragon:
  title: Rolling a dragon
  names: [dragon, dragon roll, rolling a dragon, natural one, natural 1, critical hit, critical success, crit]
  asks:
  - what is a dragon roll?
  - what happens when I roll a one?
  - my die shows a 1, is that good?
  - are there critical hits?
  - what is the best result I can roll?
  - when do I get double damage?
  - what can I choose after a dragon on an attack?
  - do I get anything special for a perfect roll on a spell?
  - how do I earn a free extra attack?
  - is the damage bonus doubled on a crit?
  answer: A one on the die you keep is a dragon, the best result there is. An attack then rolls the weapon's dice twice over, and a spell costs nothing. Elsewhere the game master grants something extra, such as speed, style or more than you hoped for.
  detail: In place of double dice, a melee attacker may strike someone else for free, and a piercing weapon may pass through armour. The damage bonus is never doubled. In place of a free spell, a mage may double its damage or range, or cast another at once with a bane. Name your choice straight after the roll. These choices are not in our copy of the rules, and follow public tools for the game. A dragon also marks the skill for advancement.
  try: Brenna rolled a 1 on persuasion
  related: [demon, advancement, melee, casting]
  simple: A 1 is the best roll in the game. On an attack, a d8 sword rolls two d8s.
  facts:
  - say: A 1 is a dragon, an especially good success.
    asks: what if I roll a 1? | and a 1? | what about a one?
    yes_to: is a 1 good?
    no_to: is a 1 bad?
    after: rolling | demon | melee
  - say: On an attack, a dragon rolls the weapon's damage dice twice over, unless you pick another effect.
    asks: what does it do in a fight? | what about on an attack?

demon:
  title: Rolling a demon
  names: [demon, demon roll, rolling a demon, natural twenty, natural 20, fumble, mishap, critical failure]
  asks:
  - what is a demon roll?
  - what happens when I roll a twenty?
  - the die came up 20, is that bad?
  - can I fumble in this game?
  - what is the worst result I can get?
  - what goes wrong when I botch a roll completely?
  - does a demon fail even with a very high skill?
  - is a nat 20 a good thing here?
  - can an attack or a spell backfire?
  - when do we use the mishap table?
  answer: A twenty on the die you keep is a demon. It fails however skilled you are, and you may not push it. The game master can add trouble, such as a loud noise, an embarrassment, or harm to someone or something.
  detail: On an attack or a spell, a demon calls for a mishap. Those tables are in the core game and not in our copy of the rules, so I only remind you of them. There is one comfort, since a demon marks the skill for advancement.
  try: Oswin rolled a 20 on bushcraft
  related: [dragon, pushing, advancement]
  simple: A 20 is the worst roll in the game. It fails even with a skill of 18, and you cannot try again by pushing.
  facts:
  - say: A 20 is a demon. It always fails, and may bring extra trouble.
    asks: what if I roll a 20? | and a 20? | what about a twenty?
    yes_to: is a 20 bad?
    no_to: is a 20 good?
    after: rolling | dragon | melee

pushing:
  title: Pushing a roll
  names: [push, pushing, pushing a roll, pushed roll, push the roll, reroll]
  asks:
  - how do I push?
  - I failed, can I have another go?
  - is there any way to reroll a miss?
  - what does a second attempt cost me?
  - can I try again if I am willing to pay for it?
  - how many times can one roll be pushed?
  - when am I not allowed to push?
  - can I keep the first result if the retry is worse?
  - do enemies get second chances too?
  - can I push a spell or an attack that missed?
  answer: After a failure you may roll all the dice once more, and the second result stands. The price is one condition of your choice that you do not have yet. A demon cannot be pushed.
  detail: The player says how the effort brings on that condition, and the game master may turn down a silly reason. The push keeps the same boons and banes, and the new condition starts with your next roll. With all six conditions you cannot push. By our rulings, foes never push, nor does anyone on a death roll, and a pushed spell costs no more willpower. Ask me whether to push, and I give the odds and the cheapest condition.
  try: Tilda rolled a 17 on acrobatics | push it, angry
  related: [conditions, demon, rolling]
  simple: >-
    Failed? You may roll again, but it leaves you worse off for a while. You miss with a 15, push, get an 8 and
    succeed, and now you are angry.
  facts:
  - say: A failed roll just fails, unless you push it, rolling again at the price of a condition.
    asks: what if I fail? | and if I miss?
    yes_to: can I try again? | can I reroll?
    after: rolling | boons-and-banes
  - say: You push a roll once, and the second result stands.
    asks: what if I fail again? | how many times can I push? | what if the second roll is worse?
    no_to: can I push twice? | can I push a roll twice? | can I push again? | can I keep the first roll?
  - say: Pushing costs one condition of your choice, whether or not the new roll succeeds.
    asks: what does it cost? | what's the catch?
    yes_to: do I get the condition even if I succeed? | do I choose the condition?
    no_to: is it free?
  - say: A demon can never be pushed.
    asks: what about a 20?
    no_to: can I push a demon? | can I push a 20? | can I push that?
    after: demon
  - say: With all six conditions you can no longer push.
    asks: what if I have all six? | what if I run out of conditions?
    after: conditions
  - say: You can push any failed skill or attribute roll, attacks and spells included.
    yes_to: can I push an attack? | can I push a spell? | does it work in combat?
    after: melee | casting

conditions:
  title: The six conditions
  names: [condition, conditions, exhausted, sickly, dazed, angry, scared, disheartened]
  asks:
  - what are the conditions?
  - what does being dazed do?
  - which attribute goes with scared?
  - I am angry, which rolls does that hurt?
  - how do I get rid of exhausted?
  - what are the six boxes under my attributes for?
  - what penalty do I get from being worn out or frightened?
  - how long do these status effects last?
  - which ailment makes my agility worse?
  - can I have the same affliction twice?
  answer: Each condition puts a bane on one attribute and every skill based on it. Exhausted hits strength, sickly constitution, dazed agility, angry intelligence, scared willpower, and disheartened charisma. A stretch rest lifts one, and a shift rest lifts them all.
  detail: You get them by pushing rolls and from some monster attacks. You cannot hold one twice, so if a monster gives you one that you have, pick a different one. Once you hold all six, pushing is closed to you. They also make good cues for acting the part.
  try: Brenna is scared | Brenna makes a willpower roll
  related: [pushing, boons-and-banes, stretch-rest, shift-rest]
  simple: >-
    A condition is a bad mood or state that makes one kind of roll harder. While dazed, you roll two dice for anything
    agile and keep the worse.
  facts:
  - say: A stretch rest lifts one condition of your choice, and a shift rest lifts them all.
    asks: how do I get rid of it? | how long does it last? | how do I get rid of them? | how do I recover?
    yes_to: do they go away?
    after: pushing
  - say: A condition gives a bane on one attribute and on all its skills.
    asks: what does the condition do? | how bad is that? | what do they do?
    after: pushing
  - say: You cannot hold the same condition twice, so you take a different one.
    asks: what if I already have it?
    no_to: can I take the same one twice?

skills:
  title: Skills and base chance
  names: [skills, base chance, untrained, untrained skill, attributes, skill list]
  asks:
  - what is base chance?
  - can I try something that I have no training in?
  - which attribute is sneaking based on?
  - what number do I use when it is not on my sheet?
  - what skills are there?
  - what are the six attributes?
  - what do a goblin's rolls use when it has no stats?
  - how good am I at things I never learned?
  - which abilities depend on intelligence?
  - where do my maximum hit points come from?
  answer: Every skill belongs to an attribute, and you may try one untrained at its base chance. That is three for an attribute up to five, four up to eight, five up to twelve, six up to fifteen, and seven above that. Schools of magic cannot be used untrained.
  detail: Strength has crafting, axes, brawling, hammers, spears and swords. Agility has acrobatics, evade, hunting and fishing, riding, sleight of hand, sneaking, swimming, bows, crossbows, knives, slings and staves. Intelligence has awareness, beast lore, bushcraft, healing, languages, myths and legends, seamanship, spot hidden and the schools. Charisma has bartering, bluffing, performance and persuasion. Constitution sets your hit points and willpower your willpower points. A foe with no attributes rolls untrained skills against five. None of this is in our copy of the rules, and it follows public tools for the game.
  try: Oswin rolls bartering
  related: [rolling, advancement, damage-bonus]
  simple: >-
    Each skill is a number to roll under, and you can try most without training. With agility 13, untrained sneaking
    is 6.
  facts:
  - say: You may roll an untrained skill at its base chance, from 3 to 7 by its attribute.
    asks: what if I don't have the skill?
    yes_to: can I try without the skill?
    after: rolling

time:
  title: Rounds, stretches and shifts
  names: [time, round, stretch, shift, units of time, measuring time]
  asks:
  - how long is a stretch?
  - what is a shift?
  - how many seconds are there in a round?
  - how is time measured in this game?
  - how long does it take to search a room?
  - how far can we walk in six hours?
  - how is the day divided up?
  - how many minutes does exploring take?
  - how much ground do we cover when we travel?
  - how long does one turn of fighting last?
  answer: A round lasts ten seconds, which is one action in a fight. A stretch lasts fifteen minutes, about what it takes to search a room. A shift lasts six hours, or fifteen kilometres on foot.
  detail: Each of the three has a rest of the same length. Tell me when a stretch or a shift passes, and I move any running timers on. A new shift also lets everyone take their round rest and stretch rest again.
  try: a shift passes
  related: [resting, initiative]
  simple: >-
    A round is ten seconds, a stretch is a quarter of an hour, and a shift is six hours. A sword swing takes a round,
    and a long hike a shift.
  facts:
  - say: A shift is six hours.
    asks: how long is a shift? | and a shift?
  - say: A stretch is fifteen minutes.
    asks: how long is a stretch? | and a stretch?

advancement:
  title: Advancement
  names: [advancement, advancement mark, advancement marks, marks, advancement roll, experience, levelling up]
  asks:
  - how does advancement work?
  - how do I get better at things?
  - how do I level up?
  - are there experience points?
  - what are the ticks next to my skills for?
  - when does a skill get a mark?
  - what do we roll at the end of the session?
  - how high can a skill go?
  - can my character improve over time?
  - do I need to roll over or under to raise a number?
  answer: When you roll a dragon or a demon on a skill, it gets a mark. Later, usually as the evening ends, roll a twenty-sided die for each mark. If it shows more than the skill's level, the skill goes up by one, to eighteen at most.
  detail: The marks are wiped afterwards, whether or not the skill rose. A skill holds one mark at a time, and only party characters collect them. The game master can also hand one out. Advancement is not in our copy of the rules, and follows public tools for the game.
  try: Tilda rolled a 1 on sneaking | roll advancement for Tilda
  related: [dragon, demon, skills]
  simple: >-
    Rolling a 1 or a 20 earns a chance to improve that skill. With a mark on swords 12, roll 13 or more later and it
    becomes 13.
