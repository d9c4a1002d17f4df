intensity:
  title: Intensity and effort dice
  names: [intensity, intensity level, nutshell, effort dice, effort die, character level]
  asks:
  - what is intensity?
  - does this game have levels?
  - how do I level up?
  - what is the line under my name on the sheet?
  - how powerful is a paragon compared with a hero?
  - what are effort dice?
  - how do I gain experience?
  - what are the little circles and squares down the side of the sheet?
  - how does my character get better over time?
  - what tier is level eight?
  answer: Intensity is your level, a rough measure of power from one to thirty. Three effort dice make one level. Your nutshell just sums up level, race and callings, and is never rolled.
  detail: Levels 1 to 3 are mortal, 4 to 6 explorer, 7 to 9 adventurer, 10 to 12 hero, 13 to 15 champion, 16 to 20 paragon, 21 to 25 demigod and 26 to 30 deity. Slash an effort die one way when gained, and the other way when spent. Our copy of the book does not say how they are earned or what they buy.
  try: show me Ralph's sheet
  related: [callings, abilities]
  simple: It is your level. Collect three effort dice, and intensity 2 becomes 3.

inclination:
  title: Inclination and traits
  names: [inclination, inclinations, alignment, traits, personality traits, social inclination, private inclination]
  asks:
  - what is an inclination?
  - does this game have alignments?
  - what does VG on my sheet stand for?
  - can my character be evil?
  - why are there two pairs of letters with a slash by my name?
  - do personality traits affect rolls?
  - how do I show that my character is secretly wicked?
  - what does true neutral mean?
  - where does the sheet say what kind of person I am?
  - is my hero peaceful or violent?
  answer: Inclination says how you tend to react, pairing violent, neutral or peaceful with good, neutral or evil. Traits are three words about your personality. Neither changes any roll.
  detail: The nine are written as two letters, such as VG for violent good, PE for peaceful evil and TN for true neutral. With two of them, the one before the slash is the face you show in public and the other is who you really are.
  try: show me Grudge's sheet
  related: [intensity, basics]
  simple: >-
    It is a two-word hint at how you behave, and changes no roll. Someone peaceful good talks first and helps if they
    can.

abilities:
  title: Abilities, Agility and Attack
  names: [abilities, ability, vitality, muscle, reflex, sense, spirit, intellect, charisma, luck, agility, stats]
  asks:
  - what are the eight abilities?
  - which stat do I use to notice things?
  - what is spirit used for?
  - what do I roll to talk someone round?
  - how is reflex different from agility?
  - which attribute covers willpower or courage?
  - what do I roll when nothing else fits?
  - what would I roll to remember some lore?
  - which stat is my health and stamina?
  - what do I use to leap over a chasm?
  answer: Vitality is stamina, Muscle is force, Reflex is precision, and Sense is perception. Spirit is willpower, Intellect is reasoning and memory, Charisma is quick wit, and Luck covers whatever is left. Agility moves your whole body, and Attack is rolled for any blow.
  detail: The eight pair off as body and mind, with Vitality and Spirit for energy, Muscle and Intellect for force, Reflex and Charisma for flexibility, and Sense and Luck for intuition. Agility and Attack are derived from them, but our copy of the book does not give the sums, so write them on the sheet yourself.
  try: Jouicelle makes a sense check
  related: [checks, callings]
  simple: Each ability is a few dice, and bigger dice are better. Muscle 2d8 is stronger than Muscle 2d6.

callings:
  title: Callings
  names: [calling, callings, class, profession]
  asks:
  - what is a calling?
  - does this game have classes?
  - can I roll my job to know something?
  - why does ranger have dice next to it?
  - what do I roll for things that my trade would teach me?
  - are there skills in this game?
  - can my wizard identify a potion?
  - what can I do with warrior 2d10?
  - how does my profession help me?
  - can a calling be checked like an ability?
  answer: A calling is your path in life, and it has dice like any attribute. Roll it for anything that someone of that calling would know or do. It is also where your feats come from.
  detail: A warrior might roll it to judge a blade or a battle plan, and a wizard to make sense of runes. There is no separate list of skills. Our copy of the book does not list the callings, so Henchman accepts any that is on a sheet.
  try: Jouicelle makes a ranger check
  related: [feats, abilities]
  simple: A calling is your job, and has its own dice. A ranger rolls Ranger to follow tracks.

feats:
  title: Feats and assists
  names: [feat, feats, assist, assists, assist feat, off-limits, thunderstrike, spells]
  asks:
  - how do feats work?
  - what do I roll to cast a spell?
  - what is the minus number beside my special move?
  - can I attempt a trick that is not on my sheet?
  - what is an assist?
  - can I combine two special moves in one swing?
  - what does off-limits mean?
  - how do I pick a lock?
  - how does magic work?
  - how do I use a combat manoeuvre?
  answer: A feat is a special action, such as a spell, learned through a calling. Roll that calling, moved by the feat's difficulty. An assist feat rides on an attack instead, costing its difficulty in dice and adding its effect.
  detail: Warlock 3d6 with a -1d spell rolls 2d6. Feats with a damage roll are attacks in themselves; those without assist one, and several assists can be stacked if you bear all their penalties. A feat that you lack may be allowed after an Intellect or Luck check, unless it is marked off-limits. Our copy of the book has no list of feats or spells.
  try: Ralph, roll pick locks
  related: [callings, vantages, attacking]
  simple: A feat is a special move from your calling. With Warlock 3d6, a spell marked -1d rolls 2d6.

vantages:
  title: Vantages
  names: [vantage, vantages, advantage, advantages, disadvantage, disadvantages, specialization, specializations]
  asks:
  - what are vantages?
  - how do advantages work here?
  - I have forgery plus one d, when does it count?
  - can I be an expert in one narrow thing?
  - do my flaws affect my rolls?
  - is a disadvantage ever rolled by itself?
  - what is a specialization?
  - how do perks and quirks help?
  - does my hobby give me a bonus?
  - why are some bonuses written on the back of the sheet?
  answer: Vantages are bonuses and penalties that attach to other rolls and are never rolled alone. An advantage adds its dice when it applies, and a disadvantage takes them away. Name it with the check, and Henchman counts it.
  detail: A specialization is an advantage that you make up for something well practised, such as Forgery +1d. It also eases a feat of that name, but cannot unlock one that is off-limits. Creation vantages only shape the sheet, with extra hit points for example, and play no part at the table.
  try: Ralph makes an intellect check with his forgery bonus
  related: [feats, hard-and-easy, equipment]
  simple: They are small pluses and minuses for certain things. Forgery +1d gives one more die when you fake a letter.

pow-points:
  title: Pow points
  names: [pow, pow point, pow points, pp, power points]
  asks:
  - what are pow points?
  - what is PP on my sheet?
  - what happens when I have used up all my energy?
  - what can I spend pow on?
  - is there a stamina or mana pool?
  - can my character get exhausted?
  - how often can I make an extra effort?
  - do I pass out when my pow is gone?
  - what is the third bar under hit points and wounds?
  - which actions drain willpower?
  answer: Pow points are your reserve of willpower. Spend one to try hard, to recover hit points, or to super sprint. When they are gone you can still act, but do nothing extra until you eat and sleep.
  detail: They are drained by choice and not by damage. A meal and a night's sleep bring them all back, and either one alone brings back half. An unconscious character with none left still recovers, though only once a minute.
  try: Ralph spends a pow point
  related: [trying-hard, recovery, running]
  simple: Pow is your store of extra effort. Spend one to try hard or to heal, and sleep and eat to refill it.
  facts:
  - say: A meal and a night's sleep bring back all your pow, and either alone brings back half.
    asks: how do I get them back? | how do I get it back? | how do I recover pow?
    after: trying-hard
  - say: With no pow you can still act, but cannot try hard, super sprint or choose to recover.
    asks: what if I run out? | what happens at zero?
    no_to: do I pass out?
  - say: Pow pays for trying hard, recovering hit points and super sprinting.
    asks: what can I spend them on? | what else are they for?

encumbrance:
  title: Encumbrance
  names: [encumbrance, encumberment, bulk, lift, carrying capacity, whole modifier, whole modifiers]
  asks:
  - how does encumbrance work?
  - how much can I carry?
  - what happens if my backpack is too heavy?
  - what is bulk?
  - does hauling treasure make me worse at things?
  - what does my lift bonus do?
  - how many pounds before I take a penalty?
  - can a strong character carry more?
  - what is a whole modifier?
  - how do I get rid of the penalty for my load?
  answer: Every hundred points of bulk that you carry costs one die on all your checks. Your Lift bonus cancels that die for die. Ten bulk is about a pound for someone of medium size.
  detail: Encumbrance is one of five whole modifiers, which touch everything you do; the others are injury, delirium, zeal and angst. The advantage Grace Under Poundage offsets it as Lift does. Give Henchman the bulk and the Lift, or the penalty itself, and it is applied to every check and to speed.
  try: Ralph gets encumbrance -1d
  related: [equipment, speed, injury]
  simple: >-
    Heavy loads cost you dice. Carry 200 bulk, about twenty pounds, and you lose two dice unless Lift cancels them.
  facts:
  - say: Carry less, or offset the penalty with Lift or the advantage Grace Under Poundage.
    asks: how do I get rid of it? | how do I avoid the penalty?

delirium:
  title: Delirium
  names: [delirium, delirious, drunk, drunkenness]
  asks:
  - what is delirium?
  - what happens if my character has too much ale?
  - how long does it take to sober up?
  - are there rules for being sick?
  - does booze affect my rolls?
  - how does a fever hinder me?
  - when does delirium wear off?
  - my dwarf is tipsy, what is the penalty?
  - what if I have been drugged and feel woozy?
  - do two doses of dizziness add together?
  answer: Delirium is being drunk, sick or magically addled, and it takes its dice off every check. It fades by one die every three hours, unless its cause says otherwise.
  detail: It is a whole modifier, so it can slow you too. Poison gives it for a set time, an hour or the rest of the day. The book does not say whether separate doses stack; we add them together.
  try: Grudge gets delirium -2d
  related: [poison, zeal-and-angst, encumbrance]
  simple: Being drunk or sick costs you dice on everything. At -2d, 3d8 rolls as 1d8.
  facts:
  - say: Delirium fades by one die every three hours.
    asks: how long does it last? | how do I get rid of it?

zeal-and-angst:
  title: Zeal and angst
  names: [zeal, angst, zeal and angst, morale, bless]
  asks:
  - how does zeal work?
  - what is angst?
  - do two blessings stack?
  - does being inspired give me a bonus?
  - what does despair do to my rolls?
  - how long does a morale boost last?
  - can I have zeal and angst together?
  - I was cursed with gloom twice, is it worse now?
  - does my mood matter to the dice?
  - when does a feeling of dread go away?
  answer: Zeal adds dice to every check and angst takes them away. Neither stacks, so a new dose counts only if it is bigger than the one you have. Each fades by one die a day.
  detail: Zeal +2d given twice is still +2d, while a later +3d replaces it. You can hold both at once, and they offset each other on the roll. Henchman lowers both by one with each night or day that passes.
  try: Ralph gets zeal +2d
  related: [delirium, encumbrance]
  simple: Zeal is a good mood that adds dice, and angst a bad one that takes them. Zeal +1d turns 2d6 into 3d6.
  facts:
  - say: Zeal and angst each fade by one die a day.
    asks: how long does it last? | how do I get rid of it?
  - say: Only the biggest dose of zeal or angst counts.
    no_to: does it stack?

mass:
  title: Mass
  names: [mass, mass check, weight check, influencer, influencers, muscle mass]
  asks:
  - what is a mass check?
  - does being heavier help in a shoving match?
  - can I wrestle a giant?
  - what does the i in plus six i mean?
  - what is an influencer?
  - how does body weight count in a tug of war?
  - does mass add to damage?
  - who wins when a big creature pushes a small one?
  - what do I roll to barge someone over?
  - why did the ogre win the struggle with a failed roll?
  answer: For a mass check, roll Muscle and add your Mass to the strength. The total is only for comparing with an opponent. Your level of success comes from the dice alone.
  detail: A modifier of this kind is an influencer, written with an i. A giant with Mass +6i who rolls a 2 has failed, yet still ties with a dwarf's 8. Mass never multiplies damage; size does that.
  try: mass contest, Grudge against the fire giant
  related: [match-and-beat, size, grab]
  simple: Heavy things win shoving matches. Roll 4 on Muscle with Mass +2, and you push as a 6.

snap:
  title: Snap
  names: [snap, snap strength, snap modifier, reaction time, initiative]
  asks:
  - what is snap?
  - we both act at once, whose action lands first?
  - how do I tell who is quicker on the draw?
  - is there an initiative roll?
  - can I rush my attack to be faster?
  - what does snap minus one on my sword mean?
  - how do I hit something that keeps darting away?
  - what if our snap strengths are equal?
  - are heavy weapons slower?
  - can I trade dice for speed of reaction?
  answer: When it matters who is first, each side adds Snap to the strength of their action, and the higher total goes first. Equal totals happen together. You may give up dice for snap, one for one.
  detail: Snap is only for comparing, and never changes a level of success. It settles dodges and counter-strikes, and adds to parry points. An attack uses your Snap plus the weapon's, while a dodge uses yours alone. There is no initiative roll for a whole fight.
  try: Zitto and Ralph both roll reflex, who goes first?
  related: [counter-strike, dodge, rounds]
  simple: >-
    Snap is how quick you are, added to a roll to see who is first. A roll of 5 with Snap 2 beats a roll of 6 with
    none.
  facts:
  - say: On equal snap strengths, both things happen together.
    asks: what if we tie?

muscle-power:
  title: Muscle power
  names: [muscle power, mp, damage bonus]
  asks:
  - what is muscle power?
  - what is MP on my sheet?
  - do strong characters hit harder?
  - does my strength add to bow damage?
  - why does a crossbow not get my bonus?
  - can a weakling hit and do no damage?
  - do spells get muscle power?
  - what do I add to my weapon's damage die?
  - does being feeble reduce my blows?
  - which weapons benefit from brawn?
  answer: Muscle power is added to the damage roll of any attack driven by your own strength. That includes bows, but not crossbows. A negative one can bring the damage down to nothing.
  detail: With MP +2, a 1d8+1 mace rolls 1d8+3. It is added before size and success multiply the total. Henchman adds it to every attack, unless the sheet marks that attack as not powered by muscle.
  try: Grudge attacks with his battle axe
  related: [attacking, charging, size]
  simple: Strong people hit harder. With muscle power 2, a damage roll of 5 is 7.

size:
  title: Size
  names: [size, body size, size index, size half, size locked, size lock, sl]
  asks:
  - how does size work?
  - do giants do more damage?
  - is my gnome worse in a fight for being small?
  - what is a size index?
  - what does SL mean on a spell?
  - how much bigger is huge than large?
  - does a pixie's magic missile hurt less?
  - what are SI and SH?
  - what difference does being enormous make?
  - list the body sizes
  answer: Your size index multiplies the damage you deal, after modifiers and before success. Small is a half, medium one, large one and a half, and big three. Attacks marked size locked ignore it.
  detail: The indexes are teeny 0.1, tiny 0.25, small 0.5, medium 1, large 1.5, extra 2, big 3, huge 5, massive 10, gigantic 20, titanic 40 and gargantuan 100. Above medium, the index also multiplies your own healing and the drain of running. Size Half is a gentler multiplier, used for speed and range when making a character. We round down straight after multiplying by size.
  try: the fire giant attacks with its war hammer
  related: [attacking, mass, recovery]
  simple: Bigger creatures multiply their damage. A big one triples it, so 4 becomes 12.

equipment:
  title: Equipment, packs and quality
  names: [equipment, gear, pack, packs, pack check, quality, quality bonus, price]
  asks:
  - how do packs work?
  - did I happen to bring a mirror?
  - do I have to list every little item?
  - what does long sword plus one d mean?
  - does a finely made tool help my roll?
  - can I sell my old stuff at full price?
  - I need a candle that is not on my sheet, what do I roll?
  - do two quality bonuses stack?
  - how much better is masterwork armour?
  - can I rummage in my bag for something useful?
  answer: For a small common item that is not on your list, make a Luck check with your pack's bonus, and on a success you brought it. Gear with a quality bonus adds those dice to checks made with it, but only your best one counts.
  detail: A little success on a pack check usually finds the thing broken or empty, and nothing bulky turns up this way. Each +1d of quality on armour gives 2 full AC and 1 suck AC instead of dice. Listed prices are for new goods, so used gear fetches much less. Our copy of the book has no price list.
  try: Ralph makes a pack check
  related: [encumbrance, armor-class, vantages]
  simple: If you might have packed some small thing, roll Luck to see. A 5 means that the chalk is in your bag.
