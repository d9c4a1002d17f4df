experience:
  title: Gaining experience
  names: [experience, XP, experience points, effort points, class points]
  asks:
  - how do I earn XP?
  - what are effort points?
  - do I get anything for killing monsters?
  - does treasure give experience?
  - why did I gain points from resting?
  - can I lose experience?
  - what happens if my XP goes negative?
  - does sparring in town teach me anything?
  - what rewards do I get for adventuring?
  - does being drained cost me a level?
  - how do I get experience points?
  - do we get XP for loot?
  - how much XP is healing worth?
  - who hands out the XP?
  answer: >-
    You earn 10 XP for each point of wear that you recover on an adventure, or 1 in everyday life.
    Those effort points buy anything. Your class also grants class points, often for treasure, which
    go only toward that class.
  detail: >-
    Lost XP comes out of your unspent points and never takes a level away. It can leave you in debt,
    which you must clear before advancing. I award effort points as wear is recovered, and keep a
    single pool, so the DM tracks which are class points. Our copy does not say what each class
    awards.
  try: Megan gains 300 XP
  related: [advancement, character-level, resting]
  simple: You learn by getting tired and recovering. Rest off 5 wear on an adventure, and you gain 50 XP.
  facts:
  - say: XP comes from recovering wear and from your class, and the book gives none just for kills.
    asks: how do I earn it? | how do I get XP?
    no_to: do I get XP for killing monsters?
    after: advancement | character-level
  - say: You earn 10 XP for each point of wear that you recover on an adventure, and more from your class.
    asks: where does the XP come from? | where do I get the points? | how much do I get?
    after: advancement | character-level

advancement:
  title: Spending experience
  names: [advancement, level up, levelling up, leveling up, spending XP, spend XP]
  asks:
  - how do I level up?
  - what can I spend XP on?
  - can I raise my ability scores?
  - how much does it cost to improve a skill?
  - how does my character get better over time?
  - can I go up a level in the middle of a session?
  - what does the next rank in my class cost?
  - can I get a refund for a skill I drop?
  - how do I get stronger or smarter for good?
  - how do I learn a new skill?
  - how do I increase a stat?
  - I have saved up some XP, what can I buy?
  - how can I improve my muscle or dexterity score?
  - when do I get to gain a level?
  - how much XP to reach the next class level?
  answer: >-
    After the session, spend XP on a class level, a skill or an ability. Each step doubles the total
    price, and you pay only the difference. Raising an ability costs 1,000 XP in all for one point,
    2,000 for two and 4,000 for three.
  detail: >-
    A skill's price doubles for each plus 1, so Common is 400 at plus 0 and 800 at plus 1. Each
    class has its own table, which our copy lacks, so as a house rule first level is 2,500 XP and
    doubles from there. You may drop a calling or a skill, with no refund, but not a race or a
    transformation.
  try: Zitto gains 1000 XP | Zitto spends XP to raise wisdom by 1
  related: [experience, character-level, multi-classing]
  simple: XP is money for improving your character. Pay 1,000, and muscle 11 becomes 12.
  facts:
  - say: Spend XP on class levels, skills or ability scores.
    asks: what do I spend it on? | what can I buy with it? | how do I level up? | what is it for?
    yes_to: can I raise my abilities? | can I improve them?
    after: experience | abilities | character-level
  - say: You spend XP after the session, and never in the middle of one.
    asks: when can I spend it?
    no_to: can I level up in the middle of a game?
    after: experience

character-level:
  title: Character level
  names: [character level, level, adventure level]
  asks:
  - how is character level worked out?
  - is character level the same as class level?
  - what level am I?
  - how much XP is fifth level?
  - how do I know whether an adventure suits us?
  - what counts as a beginner or an expert?
  - what budget do I get for a higher level start?
  - is there a level cap?
  - how do I measure my overall power?
  - when do I count as a hero or demigod?
  - what level is someone with 20,000 XP spent?
  - why do I have two different levels?
  - are we high enough level for this module?
  answer: >-
    Character level comes from all the XP that you have spent. Up to 2,500 is first level, up to
    5,000 second, up to 10,000 third, and it keeps doubling. It only matches you to adventures,
    while your bonus comes from class level.
  detail: >-
    Levels 1 to 3 are beginner, and each three after that are intermediate, expert, hero and master,
    with demigod from 16. A new character for an adventure starts at its lowest level, with that
    level's top figure to spend. The book mentions total XP in one place, but I go by spent XP, as
    its table does.
  try: what is Megan's character level?
  related: [advancement, experience, classes]
  simple: It is a rough size label, from the XP that you have spent. Spend 4,000 in all, and you are second level.
  facts:
  - say: To gain a level in your class, spend XP on it after the session.
    asks: how do I go up a level?

multi-classing:
  title: Multi-classing
  names: [multiclass, multiclassing, multi class, second class, dual class]
  asks:
  - how does multi-classing work?
  - how many classes can I have?
  - can I be a fighter and a wizard at once?
  - can my dwarf take up a calling as well?
  - do bonuses from two classes add up?
  - how long does it take to train in another profession?
  - can I pick up a second career?
  - whose armour limits apply if I have two callings?
  - do I get hit points from both classes?
  - can I be a vampire on top of what I already am?
  - can my rogue also train as a priest?
  - can I add another class later?
  - can I mix two classes?
  - can I switch to a different calling?
  answer: >-
    A human may have up to three callings, and anyone else their race and two. A new one takes at
    least 3d6 months to learn, and must make sense in the story. Class bonuses never add together,
    so use the best.
  detail: >-
    The strictest limits on arms and armour apply. Actual hit points and movement come from your
    first class, and later ones give a hit die roll at every level, along with any useful gear that
    you lack. Transformations are unlimited and start at first level for free, but something in play
    must cause them.
  try: roll 3d6
  related: [classes, advancement, class-and-skill-bonus]
  simple: >-
    You can have up to three classes, but use only the best bonus. Fighter 2 and cleric 1 give plus 2, and not plus 3.
  facts:
  - say: Class bonuses never add together. Use the best one.
    no_to: do the bonuses stack?
  - say: A human may have three callings, and anyone else their race and two callings.
    asks: how many classes can I have? | how many can I take? | what's the most I can have?
    yes_to: is there a limit?
