# Making and changing characters. A game adds its own `field` names, and may add to `kin`, `calling` and `monster`.
names:
  described:
    level: lvl; lv
    kin: race; species; ancestry
    calling: class; profession
terms:
  side:
    foes: |
      foe; enemy; monster; villain; opponent; boss; miniboss; bbeg; baddie; bad guy; hostile; minion; mook; antagonist
      (other|enemy) side; against (us|them|the party); (turn|go) (bad|traitor)
    party: |
      ally; friend; friendly; hero; pc; player character; party member; companion; hireling; henchman; sidekick; pet
      (our|the party 's|the players') side; (join|to|in|into|with|for) the (party|group); good guy; on their side
  pronoun:
    he: he / him; male; (is|'s) a (man|boy|guy|he); (pronoun|pronouns) [is|are|to|:] he; he him
    she: she / her; female; (is|'s) a (woman|girl|lady|she); (pronoun|pronouns) [is|are|to|:] she; she her
    they: they / them; (pronoun|pronouns) [is|are|to|:] they; they them; nonbinary; (go by|use) they
    it: it / its; (is|'s) an it; (pronoun|pronouns) [is|are|to|:] it
  called:
    he: he; him; his
    she: she; her; hers
  played_by:
    last: played by; player [is|:]; belongs to; run by; controlled by; (to|for) play
    first: plays; is playing; 's playing; will play; 's (character|pc|new character); takes over; is running
  outright: |
    to #; to %; up to; down to; (is|are|'s) now
  levels: level up; (gain|lose) a level
  more: more; another; reinforcements; extra; additional; join; fresh; new; second wave
  adding: add; create; spawn; put; bring in; make
  renaming: rename; name; call; known as; goes by
  removing: |
    remove; delete; get rid of; drop; retire; (off|out of) the (table|list|game|campaign|roster|board)
    (leave|left|quit) the (party|campaign|game|group)
  alike: all; both; each
  swapping: swap; switch; exchange; trade; flip; (other|wrong) way (round|around)
  briefly: how
  roster: who; anyone; anybody; list; roster; all; at a glance; overview; roll call; status
  skipping: skip; none; nothing; not sure; dunno; pass; i don't know
  kin: |
    human; elf; elven; dwarf; dwarven; halfling; hobbit; gnome; half-elf; half elf; half-orc; half orc; tiefling; dragonborn
    wolfkin; mallard; fairy; faun; satyr; centaur; lizardfolk; catfolk; goliath; (high|wood|dark) elf; drow; panda; frog; badger
    fox; cat; dog; horse; mule; pony; monkey; undead; spirit; construct; animal; humanoid
  monster: |
    goblin; hobgoblin; orc; kobold; gnoll; troll; ogre; ogress; giant; dragon; drake; wyvern; wyrm; worm; skeleton; zombie; ghoul
    ghost; wight; wraith; spectre; specter; shade; mummy; vampire; lich; demon; devil; imp; wolf; warg; worg; bear; rat; bat; spider
    snake; serpent; boar; bandit; brigand; thug; cultist; harpy; minotaur; golem; slime; ooze; beast; monster
    bugbear; lizardman; hag; manticore; hydra; werewolf; basilisk; gargoyle; griffon; griffin; elemental; owlbear; mimic; scorpion
    crocodile; raider; hound; banshee; chimera; cyclops; kraken; troglodyte; centipede; beetle; leech; swarm; revenant; horror
    warlord; robber; goon; lizard; toad; crab; shark; tiger; lion; ape; wasp; eel; fiend; abomination
    scarab; ant; fly; moth; mantis; maggot; grub; slug; squid; octopus; python; viper; cobra; alligator; dinosaur; raptor; hyena
    jackal; panther; vulture; yeti; sphinx; medusa; gorgon; naga; djinn; efreet; treant; dryad; myconid; fungus; mold; blob; pudding
    jelly; cockatrice; stirge; ettin; kelpie; siren; gremlin; ghast; phantom; poltergeist; wisp; automaton; lurker; crawler; brute
    behemoth; leviathan; hellhound; wererat; beastman; ratman; ratfolk; marauder; cutthroat; outlaw; ruffian; deserter; grunt
    roc; hatchling; whelp; spawn; broodling; larva; grue; gnasher; stalker; devourer; ravager; mauler; howler; creeper; shambler
    cockroach; locust; hornet; tick; mosquito; anaconda; adder; piranha; wolverine; mammoth; mastiff; cougar; leopard; gorilla
    baboon; salamander; cerberus; wendigo; oni; yokai; jiangshi; sasquatch; succubus; incubus; doppelganger; homunculus; redcap
    boggart; bogeyman; barghest; draugr; dragonling; wyrmling; hippogriff; ankheg; otyugh; minion; mook; henchman; pirate
everyday: [kin, monster, skipping]
loose: [described, side, called, played_by, outright, levels, more, kin, monster, alike, swapping, briefly, roster, sheet_field, sheet_trait]
ordinary: [adding, renaming, removing, skipping]
