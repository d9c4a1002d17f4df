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
