basics:
  title: How the game is played
  names: [basics, how to play, getting started, role-playing game, judge]
  asks:
  - I have never played before, what do I do?
  - how do you play this game?
  - I'm completely new, where do I start?
  - what does the judge do?
  - what do I need to bring to play?
  - do I have to act or do a voice?
  - do I need to know the rules first?
  - what is the point of the game?
  answer: >-
    You play a character, and the judge describes the world and everyone else in it. Say what you do, in your
    ordinary voice. In danger, roll a twelve-sided die, and what you carry in that slot decides how it goes.
  detail: >-
    You need not know the rules to start, as the judge says when to roll. Nobody wins or loses, since you are
    making a story together. This is general advice, and not from our copy of the book.
  try: Terrain check for Wren
  related: [checks, inventory, actions]
  simple: >-
    The judge describes a scene, and you say what your character does. If it is risky, roll a twelve-sided die and see
    what you carry in that slot. Sneaking, you roll your bell, so you are heard.
  facts:
  - say: >-
      A role-playing game is a story that you make up together by talking. You each play a character, the judge
      describes the world, and dice decide whatever is in doubt.
    asks: what is a role-playing game? | what's an RPG? | what kind of game is this? | how do you win?
  - say: >-
      You need a twelve-sided die, or three for advantage, and two six-sided dice for parries. The judge needs a
      ten-sided one, and I can roll for you.
    asks: what dice do I need? | which dice should I bring? | what is a d12?

inventory:
  title: The eleven slots
  names: [inventory, slots, inventory slots, backpack, pack, equipping, character sheet, item traits]
  asks:
  - how does my inventory work?
  - what do the numbers on my sheet mean?
  - how much stuff can I carry?
  - where do I wear a helmet?
  - can I ditch my bag to be lighter?
  - which slots are the backpack?
  - does armor do anything while it's packed away?
  - where are my stats, I only see a list of gear?
  - what happens when I drop my pack?
  - which slot is my legs?
  - what makes an item heavy or light?
  answer: >-
    Your sheet is eleven numbered slots: one is the head, two and three the torso, four the legs, five the arms, six
    and seven your grips, and eight to eleven the backpack. Any slot can hold anything, but gear only works where it is
    worn or held. Drop your pack and its four slots count as empty until you put it back on.
  detail: >-
    There are no ability scores: what you carry, and where, decides every roll. Armor protects only in the body slots,
    one to five, and weapons and shields work only in the grips. Henchman knows an item by its traits, such as heavy,
    noisy, rigid, bundled, smelly, flammable, warm, armor, shield, melee, thrown and bow. Whatever is not heavy is
    light. The list of traits is our own, since the book leaves an item's nature to the judge.
  try: Wren puts a flammable torch in slot 5
  related: [checks, weapon-sizes, terrain]
  simple: >-
    Your character is eleven numbered places to keep things. A helmet goes in 1, a sword in 6, and spare rope in 8.
  facts:
  - say: Slots six and seven are your grips, for whatever you hold.
    asks: which ones are my hands? | where does my weapon go?
  - say: Slots eight to eleven are the backpack, and count as empty while it is dropped.
    asks: what about the backpack? | what if I drop my pack?
    yes_to: can I drop my pack?
  - say: There are no ability scores. What you carry decides your rolls.
    no_to: do I have stats? | are there ability scores?

checks:
  title: Checks
  names: [check, inventory check, plain check, save, saving throw, the d12, overruling]
  asks:
  - how do checks work?
  - what do I roll when I try something risky?
  - how do I know if I succeeded?
  - what does rolling a twelve mean?
  - is high good or is low good?
  - which die do I use in this game?
  - who decides whether I pass?
  - can the judge overrule a result?
  - what happens when I fail a roll?
  - how do I persuade someone without a charisma score?
  - how does a saving throw work?
  answer: >-
    Roll a twelve-sided die and name what you have in the slot with that number. The judge decides from that item
    whether you succeed, and weaves it into the story. A twelve always fails, and so does a wounded slot.
  detail: >-
    Failing brings a setback, such as an unfinished job, a wound or a condition. High and low mean nothing: only the
    item counts. Terrain, stealth and defense have fixed tests of their own. For any other check Henchman suggests
    success unless the judge gave a test, such as failing on anything heavy. The judge can overrule any verdict
    afterwards, except that a twelve never succeeds.
  try: Wren makes a check, she fails on anything heavy
  related: [inventory, advantage, terrain, stealth]
  simple: >-
    Roll the die, and see what you keep in that slot. That thing helps or hinders you. Swimming, you roll a 3, which
    is your plate armour, so you sink.
  facts:
  - say: High and low mean nothing. Only what is in the slot counts, except that a twelve always fails.
    asks: do I want high or low? | what do I need to roll?
    no_to: is high good? | is higher better? | is low good?
  - say: A twelve always fails.
    asks: what if I roll a 12? | what about a twelve?
    yes_to: is a 12 bad?
    no_to: is a 12 good?
    after: inventory | terrain | stealth
  - say: A failed check brings a setback of the judge's choosing, such as a wound, a condition or an unfinished job.
    asks: what if I fail? | and if I miss?
  - say: An empty slot is usually good for sneaking or climbing, and bad for stopping a blow.
    asks: what if the slot is empty? | what if there's nothing there?
    after: inventory

terrain:
  title: Terrain checks
  names: [terrain, terrain check, climbing, swimming, jumping, marked slots]
  asks:
  - how does a terrain check work?
  - what do I roll to climb a wall?
  - can I swim in all this gear?
  - how do I jump across a pit?
  - why did I mark a slot after I succeeded?
  - does heavy stuff make me worse at moving around?
  - what happens if I slip on rough ground?
  - what does a marked slot do?
  - how do I get over the river safely?
  - is there an athletics roll?
  answer: >-
    To climb, swim, leap or cross bad ground, roll the twelve-sided die. If the slot is unmarked and holds something
    light or nothing, you get there, and then mark that slot. A heavy item or a marked slot means you don't make it.
  detail: >-
    Each success marks one more slot, so long scrambles get harder, and each rest clears one mark. After a failure the
    judge picks what it costs: landing prone, a wound, or something else. Dropping your pack first takes its heavy
    items out of play. By our house rule the letter of any condition, such as bleeding or exhaustion, counts as a mark.
  try: Terrain check for Wren
  related: [falling, resting, inventory]
  simple: >-
    To climb or swim, avoid rolling something heavy. Roll your empty slot 9 and you make it, but 9 is marked and fails
    next time.
  facts:
  - say: If you fail, you do not get there, and the judge may add a fall, a wound or something else.
    asks: what if I fail? | what if I roll something heavy?
  - say: Each rest clears one mark.
    asks: how do I get rid of the marks? | when do the marks come off?

falling:
  title: Falling
  names: [falls, fall damage, falling objects, falling weights]
  asks:
  - how does falling work?
  - what happens if I drop off a cliff?
  - how badly does a thirty foot drop hurt?
  - what if a boulder lands on me?
  - does armor help when I fall?
  - can I survive tumbling off the roof?
  - how many dice for a fall?
  - I got pushed into a pit, what now?
  - is a short drop dangerous?
  - what if something heavy is dropped on someone from above?
  answer: >-
    Roll one twelve-sided die for every ten feet that you fall. Each die that shows a body slot, one to five, gives you
    a wound there. The same goes when something as heavy as a person lands on you.
  detail: >-
    Dice that show a grip, the backpack or a twelve do no harm. We count only full tens of feet, so a drop of nine feet
    rolls nothing. We also rule that the wounds are open and that armor is no help, as the book names no protection.
  try: Brom falls 20 feet
  related: [wounds, terrain, bleeding]
  simple: >-
    Roll a die for every ten feet, and 1 to 5 is a wound. Fall twenty feet and roll 4 and 9, and you hurt your legs.

stealth:
  title: Stealth
  names: [stealth check, sneaking, hiding, noisy items, smelly items, senses, pickpocketing]
  asks:
  - how does stealth work?
  - how do I get past the guard without being heard?
  - what counts as noisy?
  - can the dogs sniff me out?
  - will my chainmail give me away?
  - do my bottles clank together?
  - how do I pick someone's pocket?
  - can I creep by in plain sight?
  - does a loud room make it easier to go unnoticed?
  - what about monsters that feel vibrations?
  - how should I pack my gear to stay quiet?
  answer: >-
    Roll the twelve-sided die, and you go unnoticed unless the item in that slot gives you away. Against ears, a noisy
    item fails, and against a keen nose, a smelly one does. Anything with eyes simply sees you unless you have cover or
    total darkness.
  detail: >-
    Rigid things of metal, glass or stone clank, and so count as noisy, when they are bundled or sit in neighbouring
    slots. Background noise gives advantage. For stranger senses, like echolocation, the judge says what fails. Henchman
    assumes that you have cover, and tests hearing unless a sense or a creature is named.
  try: Wren sneaks past the Worm
  related: [smuggling, disguise, advantage]
  simple: >-
    Sneaking works unless you roll something noisy. Roll your cloak and you pass, but roll your chainmail and they
    hear.
  facts:
  - say: If you roll a noisy item, a wound or a twelve, you are noticed.
    asks: what if I fail? | and if I miss?
  - say: Noisy things are those that rattle or ring, and rigid things that are bundled or side by side.
    asks: what counts as noisy?

smuggling:
  title: Smuggling
  names: [smuggle, smuggling check, concealing an item, contraband]
  asks:
  - how does smuggling work?
  - can I get a knife past the guards?
  - how do I hide something on my person?
  - will they find the gem if they look me over?
  - can I bring a weapon into the palace unnoticed?
  - what do I roll to conceal an item?
  - is a big object harder to keep hidden?
  - how do I keep stolen goods from being spotted?
  - does dim light help me smuggle?
  - what if I tuck it under my cloak at the checkpoint?
  answer: >-
    Put the item in your inventory, cover it, and roll the twelve-sided die. It stays hidden unless you roll a slot that
    it fills. As with any check, a twelve or a wounded slot fails too.
  detail: >-
    An item that fills two slots is twice as likely to be rolled. Dim light usually gives advantage, and Henchman grants
    it when you mention the light.
  try: Wren smuggles the dagger past the guards
  related: [stealth, disguise, checks]
  simple: The thing stays hidden unless you roll its slot. With a dagger in slot 4, a 4 gives you away.

disguise:
  title: Disguises
  names: [disguise check, disguising, impersonation, costume]
  asks:
  - how do disguises work?
  - can I pass myself off as a guard?
  - can we dress the goblin up as a child?
  - what do I roll to pretend to be someone else?
  - will they see through my costume?
  - how do I blend in with the cultists?
  - does a stolen uniform fool anybody?
  - is a disguise better in poor light?
  - what if I wear a mask and a wig?
  - how do I impersonate the duke?
  answer: >-
    Describe the disguise, then roll the twelve-sided die for the person wearing it. If the judge thinks that part of
    them looks right, by nature or thanks to the disguise, they pass.
  detail: >-
    Dim light usually gives advantage. Henchman cannot see the costume, so it suggests success unless the die shows a
    twelve, a wound, or a slot that the judge said would fail. The judge can overrule it afterwards.
  try: Disguise check for Odo, it fails on slot 1
  related: [smuggling, stealth, checks]
  simple: The die picks which part of you they look at. Roll a 1, and your head had better look the part.

advantage:
  title: Advantage and disadvantage
  names: [advantage, disadvantage, stacking advantage, extra dice]
  asks:
  - how does advantage work?
  - what does disadvantage do?
  - do I get a bonus for being good at this?
  - how does the judge make a roll harder?
  - what is the most dice I can roll at once?
  - do two advantages stack?
  - what if I have both a bonus and a penalty?
  - who picks which die counts?
  - does having the high ground help?
  - are there any modifiers to rolls?
  answer: >-
    With advantage, roll an extra die and choose the one that counts. With disadvantage, roll an extra die and the judge
    chooses the worse. They cancel one for one, and at most two stack, for three dice in all.
  detail: >-
    The judge grants advantage for skill, an easy task or a good position. Henchman cancels first and then caps at two,
    takes the best or worst die for you, and shows the rest, so you can ask for another. An attacker's advantage is the
    defender's disadvantage.
  try: Brom makes a stealth check with advantage
  related: [checks, group-rolls, dual-wielding]
  simple: Roll two dice and pick the one you like. With a 12 and a 5, take the 5.
  facts:
  - say: With disadvantage you roll an extra die, and the judge picks the worse.
    asks: and disadvantage? | what's the opposite?
  - say: Advantage and disadvantage cancel one for one.
    asks: what if I have both?
    yes_to: do they cancel?
  - say: Up to two stack, for three dice in all.
    yes_to: does it stack? | can I have more than one?
  - say: The judge grants advantage for skill, an easy task or a good position.
    asks: how do I get it? | when do I roll a second die?

group-rolls:
  title: Group rolls
  names: [group roll, group check, swapping dice, trading dice, helping]
  asks:
  - how do group rolls work?
  - can I give my roll to a friend?
  - can we help each other on a check?
  - what if we all try the same thing together?
  - how many times can I swap dice?
  - my number would be better for her, can we trade?
  - does the whole party roll at once?
  - is there any teamwork rule?
  - can I assist an ally who rolled badly?
  - can we exchange results after rolling?
  answer: >-
    When several of you make the same check or attack and could help one another, roll together. Each player may then
    trade one die with one other player. A number that is bad for your slots may be good for theirs.
  detail: >-
    Henchman rolls the group in the order of their sheets, and points out a trade that would help. Dice are swapped only
    when you ask, once for each character, and both results are then worked out afresh.
  try: Everyone make a stealth check | Wren and Brom swap dice
  related: [checks, advantage]
  simple: Roll together, and swap dice if it helps. Your 3 is noisy armour, but your friend's 3 is a shirt, so trade.
