casting:
  title: Casting a spell
  names: [casting, casting spells, spellcasting, magic, magic trick, magic tricks, trick, cantrip, school of magic, general spell]
  asks:
  - how do I cast a spell?
  - how does magic work?
  - what is a magic trick?
  - what do I roll to throw a fireball?
  - do I lose the points when my spell fizzles?
  - which skill does a general spell use?
  - do the tiny spells need a roll?
  - I am playing a wizard, what do I do to use my powers?
  - can my sorcery fail?
  - what does a cantrip cost?
  answer: Pay two willpower points for each power level, then roll against your skill in the spell's school. On a failure nothing happens and the points are still gone, though you may push. A magic trick costs one point and needs no roll.
  detail: A general spell works with any school, so I use your best. Our copy of the rules gives no effects for a dragon or a demon here, so following public tools for the game, I make a dragon's spell free unless you pick another effect, and a demon brings a mishap. By our ruling, armour counts against a spell's damage unless the spell says otherwise. Metal on you stops all magic.
  try: Oswin casts frost lance at the troll
  related: [power-level, willpower-points, magic-and-metal, spell-requirements]
  simple: >-
    Pay willpower points, then roll your magic skill or less. Pay 2, roll a 9 against a skill of 14, and the spell
    works.
  facts:
  - say: A failed spell does nothing and its points are still spent, though you may push the roll.
    asks: what if I fail? | and if I miss?
    yes_to: do I still pay if I fail? | do I lose the points if I fail?
  - say: A spell costs 2 willpower points for each power level, and a trick costs 1.
    asks: what does it cost? | how many points is that?
  - say: A magic trick costs 1 point and always works.
    asks: what about tricks?
    no_to: do I have to roll for a trick?

willpower-points:
  title: Willpower points
  names: [willpower points, wp, zero wp, zero willpower, mana, will points]
  asks:
  - what are willpower points for?
  - what happens at zero WP?
  - do I pass out when my mana is gone?
  - what does WP stand for?
  - is it dangerous to use up all my magic energy?
  - what do I pay for special abilities with?
  - can an enemy drain my mental reserves?
  - how many willpower points do I have at most?
  - is there a penalty for an empty spell pool?
  - what fuels my spells?
  answer: Willpower points pay for spells and special abilities. Running out does you no harm at all. You just cannot use anything that costs them until a rest brings some back.
  detail: Some spells drain them from a victim, with the same harmless result at zero. A mage down to one point or none can draw power from the body. Your maximum equals your willpower score, which is not in our copy of the rules and follows public tools for the game.
  try: Brenna spends 3 willpower points
  related: [power-level, power-from-the-body, round-rest]
  simple: >-
    They are the fuel for spells and special abilities. With 10, you can cast five basic spells before you need a
    rest.
  facts:
  - say: A round rest or a stretch rest brings back a d6 of willpower points, and a shift rest brings back all of them.
    asks: how do I get them back? | how do I get it back? | how do I recover them?
    after: casting | power-level
  - say: At zero willpower points you are unharmed, and just cannot pay for anything.
    asks: what if I run out? | what happens at zero?
    no_to: do I pass out at zero?
    after: casting

power-level:
  title: Power levels
  names: [power level, power levels, spell cost, spell level, upcasting]
  asks:
  - what is a power level?
  - how much does a spell cost?
  - can I make a spell stronger?
  - what is the highest power level?
  - can I pour extra energy in for more damage?
  - how many points for a level three spell?
  - is there upcasting?
  - what do I get for paying more when I cast?
  - what is the price of a spell that has no levels?
  - how big can I make my blast?
  answer: You choose a power level from one to three as you cast, and pay two willpower points for each level. Every level after the first makes the spell stronger, as its description says. If you name none, I use level one.
  detail: So a spell costs two, four or six points. A spell that has no power levels always costs two, and a trick always costs one. The level does not change the roll. For damage and healing, I add the extra dice written on the caster's sheet.
  try: Oswin casts frost lance at the troll at power level 2
  related: [casting, willpower-points, power-from-the-body]
  simple: Pay more for a stronger spell. Level 1 costs 2 points, level 2 costs 4, and level 3 costs 6.
  facts:
  - say: Power level 3 is the highest, and costs 6 points.
    asks: how high can it go? | what's the maximum?

power-from-the-body:
  title: Power from the body
  names: [power from the body, body power, blood magic, drawing from the body]
  asks:
  - how does power from the body work?
  - can I still cast when I am out of willpower?
  - can I pay for a spell with hit points?
  - can I hurt myself to fuel my magic?
  - I have one point left and need a spell badly, what can I do?
  - which die do I roll to draw from my body?
  - can I burn my life force to heal a friend?
  - is there a last resort for a drained mage?
  - could casting a desperate spell kill me?
  - do I keep the spare points that I bled for?
  answer: With one willpower point or none, pick any die from four to twenty sides and roll it before you cast. You get that many points for this one spell, and take that much damage afterwards. It cannot fuel healing.
  detail: Points that the spell does not use are lost, and the damage can kill you. By our rulings armour is no help, and the body's points are spent ahead of any that you still hold. If the two together fall short of the cost, there is no spell, but you are hurt all the same.
  try: Oswin spends 15 willpower points | Oswin draws a d6 from his body to cast frost lance at the troll
  related: [willpower-points, power-level, dying]
  simple: >-
    Out of willpower, you can pay in blood. Roll a d6 and get 4, and you have 4 points for this spell and take 4
    damage.
  facts:
  - say: The damage from drawing on your body can kill you.
    yes_to: can it kill me?

magic-and-metal:
  title: Magic and metal
  names: [magic and metal, metal, iron, metal armor, metal armour]
  asks:
  - why does metal stop magic?
  - can a mage wear chainmail?
  - can I cast with a sword in my hand?
  - does the dagger in my backpack block my spells?
  - which weapons can a wizard carry?
  - is studded leather all right for a spellcaster?
  - do arrows interfere with casting?
  - what gear keeps my spells from working?
  - can I do tricks while wearing iron?
  - is a wooden staff fine for a mage?
  answer: You cannot use magic while you wear metal armour or keep a metal weapon at hand. Even part metal counts, as in an axe, a spear, arrows or studded leather. Staves, clubs and slings are fine, and so is anything packed away.
  detail: By our ruling, metal stops tricks as well as spells. I go by the armour worn and the weapons drawn, so tell me when a mage takes one up or puts it away.
  try: Oswin casts glimmer
  related: [casting, armor, spell-requirements]
  simple: Metal blocks magic. A mage in chainmail cannot cast, but one with a staff can.
  facts:
  - say: Metal armour or a metal weapon at hand stops all your magic, but metal that is packed away does not.
    asks: can I cast in armor? | what about a dagger? | what if it's in my backpack?
    after: casting

spell-requirements:
  title: What a spell requires
  names: [spell requirements, requirements, gesture, focus, ingredient, components, power word]
  asks:
  - what are spell requirements?
  - can I cast while I am gagged?
  - can I do magic with my hands tied?
  - may I whisper a spell so the guards do not hear?
  - do I need a wand?
  - what counts as a focus?
  - is an ingredient used up?
  - does a spell need material components?
  - can I cast silently?
  - what do word and gesture mean on my spell?
  answer: Each spell lists what it needs, and you must supply all of it. That may be a word spoken aloud, a gesture of the hands, a focus that you hold, or an ingredient that gets used up. A whisper is not enough for a word.
  detail: A focus is something like a wand, an amulet or a crystal ball. I refuse a word to the gagged and a gesture to the bound, and leave the focus and the ingredient to the game master.
  try: Oswin casts stone ward
  related: [casting, magic-and-metal, casting-time]
  simple: >-
    Each spell needs something, such as a word or a gesture. If it needs a word and you are gagged, you cannot cast
    it.

casting-time:
  title: Casting time
  names: [casting time, reaction spell, reaction spells, ritual, rituals]
  asks:
  - how long does a spell take to cast?
  - what is a reaction spell?
  - how do rituals work?
  - does magic use up my action?
  - can I cast when it is not my turn?
  - can I attack and cast in the same round?
  - how many spells can I get off in one round?
  - does a protective spell out of turn cost me my card?
  - are there spells that take hours?
  - is magic quick enough to use in a fight?
  answer: Most spells take your action for the round. A reaction spell is cast outside your turn and leaves your action alone, so you can cast as many as you can pay for. A ritual takes a whole stretch or shift.
  detail: That makes reaction spells cheaper than a parry or a dodge, which do use up your turn. If a spell is marked as a reaction on the sheet, I flip no card for it. Reading a spell from the grimoire doubles its time.
  try: Oswin casts frost lance at goblin 1
  related: [casting, grimoire, time, initiative]
  simple: Most spells take your turn. A reaction spell takes none, and a ritual takes fifteen minutes or more.

grimoire:
  title: The grimoire
  names: [grimoire, spellbook, spell book, unprepared spell, prepared spells, starting spells]
  asks:
  - what is a grimoire?
  - can I cast a spell that I have not prepared?
  - can I read magic straight out of my book?
  - how many spells does a new mage start with?
  - what if I did not memorise the one I need?
  - how much slower is casting from the spellbook?
  - where are my spells written down?
  - can a reaction be cast from the book?
  - which spells may I pick when I make a wizard?
  - how many tricks do I know at the beginning?
  answer: Your grimoire is the book that holds all your spells. You can cast an unprepared one from it, but that takes double the time, and you roll at the end. Reaction spells cannot be cast that way.
  detail: The extra time is one more round, stretch or shift, whichever the spell normally takes. A new mage begins with the book, three spells of the first rank and three tricks, picked from their own school or from general magic. Our copy of the rules does not say how many can be prepared, so the game master keeps track of that.
  try: Oswin casts stone ward from his grimoire
  related: [casting-time, casting]
  simple: It is your book of spells. Casting straight from it is slow, so a one-round spell takes two.
