wounds:
  title: Wounds
  names: [wound, open wound, treated wound, cringing, healing, first aid, injuries, hit points]
  asks:
  - how do wounds work?
  - how much health do I have?
  - what is the difference between open and treated?
  - what happens if I roll a slot where I'm hurt?
  - how do I patch someone up?
  - what does cringing do?
  - what if I get hit in the same place twice?
  - how do I get better after being injured?
  - can a bandaged cut tear open again?
  - where are my hit points?
  - can my backpack be wounded?
  answer: >-
    There are no hit points: a wound sits in a body slot, one to five, and any check that rolls it fails. Rolling a
    treated wound tears it open, and rolling an open one makes you cringe, for disadvantage on everything for a round.
    Open wounds bleed until someone treats them.
  detail: >-
    A wound is open unless something says otherwise. A second wound in one place reopens the first or makes you cringe,
    and the new one goes next door: Henchman takes the nearest unhurt body slot. We ask no roll for treating a wound.
    Really healing one takes time, special medicine or strong magic, on the judge's word.
  try: Odo takes a wound in slot 3 | Treat Odo's wound
  related: [bleeding, defense, resting]
  simple: A wound spoils one slot. With a wound in 4, any roll of 4 fails, and it bleeds until it is treated.
  facts:
  - say: Treating an open wound stops its bleeding, but really healing it takes time, special medicine or strong magic.
    asks: how do I heal? | how do I get rid of it? | how do I fix it?
    after: defense
  - say: There are no hit points, only wounds in your body slots.
    no_to: do I have hit points?
  - say: Rolling a wounded slot fails. A treated wound tears open, and an open one makes you cringe for a round.
    asks: what if I roll that slot? | what is cringing?
    yes_to: can it open again?

conditions:
  title: Conditions
  names: [condition, worsening, spreading, condition letters, status effects]
  asks:
  - how do conditions work?
  - what are these letters beside my slots?
  - what does it mean when something worsens?
  - which slot do I mark next?
  - how does an affliction spread through the body?
  - what status effects are there?
  - can one slot have several letters?
  - what kinds of ailment can I get?
  - which slots count as adjacent when it spreads?
  - how do I track something that gets worse over time?
  answer: >-
    A condition is something that spreads through you, tracked by writing its letter beside a slot. Each time it
    worsens, mark one more slot next to one that it already holds. Most of them kill when there is nowhere left to go.
  detail: >-
    Our copy has asphyxiation, bleeding, corruption, exhaustion, fire, hypothermia and malnourishment, and one more that
    was left unwritten. One slot can carry several letters. Henchman spreads to the lowest-numbered free neighbour and
    takes marks off newest first, which is our house rule.
  try: Odo takes exhaustion | Odo's exhaustion worsens
  related: [bleeding, exhaustion, fire, corruption]
  simple: >-
    A condition creeps from slot to slot, and is deadly when it runs out of room. Cold starts in your feet and spreads
    from there.

asphyxiation:
  title: Asphyxiation
  names: [drowning, choking, suffocation, strangling, holding your breath]
  asks:
  - how does asphyxiation work?
  - how long can I hold my breath?
  - what happens when I'm stuck underwater?
  - can I cast a spell while being strangled?
  - how many rounds until I drown?
  - what if the room runs out of air?
  - do I recover once I reach the surface?
  - can I talk with hands around my throat?
  - when do I black out from lack of air?
  - what does the letter A mean?
  answer: >-
    When you cannot breathe, mark your head slot, and one more body slot each round. With all five marked you pass out,
    and one round later you die. Get air and every mark clears at once.
  detail: >-
    The letter is A. While your head is marked you cannot speak or cast spells. Since it runs in rounds, Henchman will
    not let a try or a watch pass while someone is choking.
  try: Wren is drowning
  related: [conditions, terrain]
  simple: Without air you mark a body slot each round. At five you faint, and at six you die.

bleeding:
  title: Bleeding
  names: [bleed, blood loss, bleeding out, dying, death]
  asks:
  - explain bleeding to me
  - how do I die in this game?
  - how long do I have with an open cut?
  - how do I stop losing blood?
  - why is a head wound so deadly?
  - do two wounds drain me twice as fast?
  - when does bleeding get worse?
  - how do I get rid of the B marks?
  - what if nobody bandages me?
  - can I bleed out while we travel?
  answer: >-
    An open wound marks its own slot as bleeding. Then on each of your turns, or each try or watch, every open wound
    marks one more slot with a lower number than itself. If there is none left to mark you die, so treat wounds fast.
  detail: >-
    The letter is B. A wound near the head leaves little room: one in slot one kills the first time it worsens. Treating
    a wound halts its bleeding but leaves the marks, and each rest with a meal clears one, provided no wound is open. In
    a fight Henchman applies bleeding at the end of the bleeder's turn.
  try: Odo takes a wound in slot 4 | Odo's bleeding worsens
  related: [wounds, resting, conditions]
  simple: >-
    An open wound marks a lower slot each turn, and you die when none is left. A wound in 3 marks 2, then 1, and then
    kills.
  facts:
  - say: Treat the wound to stop the bleeding. Each rest with a meal then clears one mark.
    asks: how do I stop it? | how do I get rid of it?
    after: wounds
  - say: You die when bleeding must spread and no lower slot is left to mark.
    asks: how do I die? | how long do I have?
    yes_to: can it kill me? | can I die?
    after: wounds

corruption:
  title: Corruption
  names: [corrupted, turning evil, taint, dark magic, corruption check]
  asks:
  - how does corruption work?
  - can my character turn evil?
  - what does touching a demon's altar do to me?
  - why is my arm twisted and moving by itself?
  - what happens if I'm exposed to fiendish power again?
  - can the taint be cleansed?
  - what does the letter C mean?
  - does black magic deform you?
  - what do I roll to resist an unholy influence?
  - what if my whole body is corrupted?
  answer: >-
    Fiends and dark magic corrupt a slot, which becomes visibly twisted. Each later exposure calls for a check, and
    rolling a corrupted slot spreads it. With all five body slots corrupted you turn evil, until it is removed.
  detail: >-
    The letter is C, and a corrupted limb may start acting on its own. We rule that any failure of that check spreads
    it, a twelve or a wound included. Our copy gives no cure, so it lifts on the judge's word.
  try: Brom is corrupted in slot 5
  related: [conditions, checks]
  simple: Dark magic twists one body part at a time. When all five are twisted, you turn evil.

exhaustion:
  title: Exhaustion
  names: [exhausted, fatigue, forced march, overexertion, tiredness]
  asks:
  - how does exhaustion work?
  - what happens if we march all night?
  - can I keep running forever?
  - what does being tired do to me?
  - can I collapse from overwork?
  - what does the letter E mean?
  - is there a penalty for hauling a huge load?
  - can fatigue kill me?
  - how many times can I push on before I pass out?
  - what if we never stop to sleep?
  answer: >-
    Long marches, hard running and heavy loads each mark a slot with exhaustion. With all eleven slots marked you fall
    unconscious, and one more kills you. A rest of five trys clears one mark.
  detail: >-
    The letter is E. By our house rules it starts in the legs unless the judge names another slot, and an exhausted slot
    fails a terrain check like any other mark.
  try: Wren takes exhaustion
  related: [resting, terrain, conditions]
  simple: Overdoing it marks your slots one by one. At eleven you collapse, and each rest clears one.
  facts:
  - say: A rest of five trys clears one mark of exhaustion.
    asks: how do I get rid of it? | how do I recover?

fire:
  title: Fire
  names: [burning, on fire, flames, flammable items, dousing, stop drop and roll]
  asks:
  - how does fire work?
  - my cloak is alight, what do I do?
  - how do I put myself out?
  - do flames spread to my other gear?
  - will my things be destroyed if they ignite?
  - how badly do burns hurt?
  - does rolling on the ground help?
  - what does the letter F mean?
  - what if someone throws a bucket of water on me?
  - is it dangerous to carry oil next to a torch?
  answer: >-
    Each round a burning slot loses its flammable item and lights any flammable neighbours. On the body, one round
    leaves a treated wound and a second opens it. Water or smothering puts it all out, or spend a turn rolling on the
    ground to clear the slots shown on three twelve-sided dice.
  detail: >-
    The letter is F, and fire only takes hold in something flammable. Rolling works on dry fires, at the judge's
    discretion. We rule that a slot keeps burning until it is put out, even with its item gone, and Henchman will not
    pass a try while anyone is alight.
  try: Odo's straw hat catches fire
  related: [wounds, conditions]
  simple: Fire eats whatever burns, and spreads next door. A burning hat wounds your head unless you put it out.
  facts:
  - say: Water or smothering puts it all out, or spend a turn rolling to clear the slots on three twelve-sided dice.
    asks: how do I put it out? | how do I stop it?

hypothermia:
  title: Hypothermia
  names: [cold, freezing, frostbite, extreme cold, warming up]
  asks:
  - how does hypothermia work?
  - what happens if we're caught in a blizzard?
  - does a fur coat help in the snow?
  - can I freeze to death?
  - how do I warm back up?
  - does frostbite go away?
  - how long can we stay out in winter weather?
  - what does the letter H mean?
  - I fell in icy water, what now?
  - how fast does the chill get worse?
  answer: >-
    Extreme cold marks your feet or hands. Every five trys, or ten in warm clothes, it spreads, and the slot marked
    before takes a treated wound from frostbite. With all five body slots marked you pass out, and the next step kills.
  detail: >-
    The letter is H. Once you are warming up, each try clears one mark, but the frostbite stays. Henchman starts at the
    feet unless told otherwise, and counts you as warmly dressed if a body slot holds something with the warm trait.
  try: Brom is exposed to extreme cold
  related: [conditions, trys, wounds]
  simple: Cold creeps up your body every half hour. Get warm, and it goes back a slot each try.

malnourishment:
  title: Malnourishment
  names: [hunger, thirst, starvation, starving, dehydration, rations]
  asks:
  - how does malnourishment work?
  - what happens if we run out of food?
  - how long can I go without water?
  - do I need to eat every day?
  - can I starve to death?
  - our waterskins are empty, how bad is that?
  - what does the letter M mean?
  - how do I recover from going hungry?
  - do we have to track meals?
  - how many days can we last in the desert?
  answer: >-
    A week without enough food, or a day without enough drink, marks slot three. Each further week or day marks slot
    two, and then slot one. The fourth time, you die.
  detail: >-
    The letter is M, and it covers hunger, thirst and poor diet alike. Our copy does not say how you recover, so the
    marks come off on the judge's word.
  try: Wren goes a day without water
  related: [conditions, resting]
  simple: Each week unfed or day without water is one mark. The fourth kills you.

toxins:
  title: Toxins and spells
  names: [toxin, poison, poisoned, venom, concoctions, antidote, spells, magic, casting]
  asks:
  - how do toxins work?
  - what happens if I'm poisoned?
  - a snake bit me, is the venom deadly?
  - can I coat my blade with something nasty?
  - is there an antidote?
  - what if I drink something tainted?
  - what does spider venom do?
  - how do I cure poison?
  - what do I roll against toxic gas?
  - can I spike the guard's drink?
  - how do spells work?
  - how do I cast a spell?
  - is there magic in this game?
  answer: >-
    Toxins and spells are missing from our copy of the book, so the judge decides what a poison or a spell does. A
    plain check is a fair way to resist one.
  detail: >-
    The book files toxins among its spreading conditions, so a judge could mark a slot and let it worsen like the
    others. Henchman can note that someone is poisoned, but applies no effect. One more condition is announced in the
    book and never written.
  try: Give me a check for Odo
  related: [conditions, checks]
  simple: >-
    Our copy has no rules for poison or spells, so the judge decides. You might make a check to resist a snake bite.
