casting:
  title: Casting spells
  names: [casting, cast, spell, magic, spellcasting, casting time, forgetting spells]
  asks:
  - how do I cast a spell?
  - what happens when a cast fails?
  - what do I roll to use my magic?
  - why did I forget my fire bolt?
  - do I need my hands free to work a spell?
  - can I be interrupted while chanting?
  - does armour protect against spells?
  - can I use the same spell over and over?
  - what does Time 1 on a spell mean?
  - how does a target resist my enchantment?
  - how do I throw a fireball or a lightning bolt?
  - I botched my spell, have I lost it?
  - what does my wizard roll to zap someone?
  - do spells cost mana?
  - can a spell backfire?
  answer: >-
    A spell is your attack for the round. Risk roll its hit score, which is your magic plus class
    bonus less the spell's level. You can cast it again and again, but a full fail or a crash makes
    you forget it.
  detail: >-
    Damaging spells work like weapons, against AC and armour, and others name the ability that
    resists them. Casters need both hands and a voice, though power-users do not. A casting time is
    rounds of doing nothing else, and a stun meanwhile loses the spell. I treat a strength of 8 or
    less as forgotten, whatever the defence. Our copy has no spell list or spell crash table.
  try: Zitto casts fire bolt at Orc 2
  related: [magic-systems, magic-items, area-attacks]
  simple: >-
    Roll a spell like an attack. You can keep casting it until you roll really badly, so 15 works, 10 fizzles, and 7
    makes you forget it.
  facts:
  - say: A half fail only wastes the cast, but on a full fail or a crash you forget the spell.
    asks: what if I fail? | and if I miss? | what if it goes wrong? | what if I roll badly? | do I lose the spell?
  - say: >-
      You can cast a spell as often as you like, one a round, until you forget it. There are no slots or points to
      spend.
    asks: how many times can I cast? | how many spells a day? | what does it cost?
    no_to: do I run out of spells? | does it cost mana? | are there spell slots?
    yes_to: can I cast it again?
  - say: Casters need both hands and their voice, though power-users need neither.
    asks: do I need my hands free? | what if I'm gagged?

magic-systems:
  title: Kinds of magic user
  names: [magic system, spell-caster, divine-caster, power-user, spellbook, spell level limit, spell slots, relearning spells]
  asks:
  - what is a power-user?
  - how does the spell level limit work?
  - how many spells can I know at once?
  - how do I get a forgotten spell back?
  - how is a priest's magic different from a wizard's?
  - what if I lose my spellbook?
  - how do I learn new spells?
  - can I swap the spells I have prepared?
  - do I have to pray for my powers?
  - how long does it take to memorise a spell again?
  - how many spells does a mage get?
  - where does a cleric's power come from?
  - what is the difference between the kinds of caster?
  - how do I prepare spells?
  answer: >-
    Spell-casters study a book, divine-casters pray, and power-users simply have their gifts. The
    levels of your ready spells can add up to your class level plus a modifier, which is intellect,
    spirit or constitution in that order. Getting a forgotten spell back takes an hour per spell
    level.
  detail: >-
    Spell-casters must find new spells on adventures, and are lost without their book.
    Divine-casters may pray for any spell allowed them, but must be truly good or evil, and fail if
    they knowingly help the other side or harm their own. Power-users recover by sleep or
    meditation, and change powers only on gaining a level. If your class gains magic late, count
    levels from the one where it starts.
  try: Zitto casts fire bolt at the Giant
  related: [casting, classes, inclination]
  simple: >-
    Wizards study, priests pray, and some folk are just born with it. A level 1 wizard with an intellect modifier of 2
    can hold three levels of spells.
  facts:
  - say: >-
      A forgotten spell comes back after an hour for each of its levels, spent in study, prayer or sleep as your kind
      of magic requires.
    asks: how do I get it back? | how do I get a forgotten spell back? | how do I relearn it?
    no_to: is it gone forever?
    after: casting
  - say: Your ready spells can total your class level plus one ability modifier, in spell levels.
    asks: how many spells can I know? | how many can I have?
    after: casting

magic-items:
  title: Magic items
  names: [magic item, potion, scroll, wand, activation, activate, identify, identifying, magic weapon]
  asks:
  - how do I activate a magic item?
  - how long does it take to drink a potion?
  - can anyone use a wand?
  - how do we find out what this strange ring does?
  - can an enchanted item break?
  - can I learn a spell from a scroll?
  - how do I light up my flaming sword?
  - is a plus one sword magical?
  - can a potion turn out to be a dud?
  - who can appraise an artifact for us?
  - we found a glowing staff, how do I make it work?
  - how do I read a scroll?
  - what do I roll to trigger an amulet?
  - how do I tell what this potion is?
  answer: >-
    To activate an item, check your magic plus the item's quality. A success works and a half fail
    does nothing, but a full fail breaks it for good and a crash destroys it. Potions and scrolls
    take three rounds, work once, and are duds on any fail.
  detail: >-
    You need your hands and voice, and only a class that mentions activation helps. A plain quality
    bonus always works. Scrolls cannot teach spells. An expert identifies an item with an intellect
    check, being sure on two successes, wrong on a full fail, and breaking it on a crash. Our copy
    lacks the time and fee, so as a house rule it takes a d20 of minutes and a d6 of silver.
  try: Zitto activates the +1 wand
  related: [casting, magical-healing]
  simple: Roll magic to make the thing work. With a wand, 14 fires it, 10 does nothing, and 6 breaks it.
  facts:
  - say: On a half fail an item does nothing, on a full fail it breaks, and a potion or scroll is a dud either way.
    asks: what if I fail?
    yes_to: can it break?
  - say: Anyone with hands and a voice can try a magic item.
    yes_to: can anyone use one?
    no_to: do I have to be a wizard?
