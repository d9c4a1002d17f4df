# What a plug-in's templates are filled from. In a frame, "..." is the request.
parts:
  who: "{name}; {name}; {name}; {name}; {name}; {foe}; the {foe}; he; she; {name}; {name}; he; {name}; {name}; {newcomer}"
  group: |
    everyone; everybody; the party; the whole party; all of you; {name} and {name}; {name}, {name} and {name}
    the foes; everyone (but|except) {name}; you all; they
  whose: "{name}'s; {name}'s; {name}'s; the {foe}'s; his; her"
  n: 1; 2; 2; 3; 3; 4; 5; 6; 7; 8; 9; 10; 12; 14; 15; 18; 20; two; three; four; five; six; eight; eleven; 25; 40
  dice: d20; a d20; 2d6; 3d6+2; 1d8; a d6; 2d8 plus 3; d100; 4d6; a d12; 1d10+1; two d6; a d4; 1d4-1
  thing: |
    rope; door; ledge; gate; bridge; chest; lantern; wall; cart; barrel; statue; altar; ladder; boulder; window; table
    lever; river; curtain; map; coin; banner; branch; roof; well; mirror; ring; book; crate; chain; boat; bell; mug
  place: |
    cellar; tavern; forest; courtyard; crypt; tower; market; cave; hallway; docks; camp; temple; kitchen; ravine; swamp
    library; stables; village; palace; tunnel; garden; alley
  newcomer: |
    Brunna; Tobin; Aldric; Sera; Mox; Old Hob; Lady Vane; Kestrel; Ulf; Nyx; Captain Orr; Pell; Yara; dorn; ilsa
    Sister Maud; Quill; Thessaly; Grub
  creature: goblin; bandit; wolf; skeleton; guard; cultist; ogre; kobold; rat; zombie; thug; cave spider; ghoul; pirate
  feeling: tired; nervous; happy; hungry; cold; lost; quiet; loud; strange; lovely; awful; huge; tiny; old; wet; dark
  deed: |
    walk; run; look; wait; talk; sing; leave; open; carry; follow; listen; push; pull; grab; hide; sit; eat; buy; ask
    climb; search; watch; shout; point; lean; crawl; smile; read; drink; sleep; jump; turn
  scenery: |
    the {thing} (snaps|creaks|gives way|swings open|collapses|bursts|starts to glow|slams shut|tips over|shakes)
    (you|they) (step|creep|stumble|burst|head) into the {place}
    (you|they) (hear|notice|smell|spot) something (in|near|behind) the {place}
    as (you|they) {deed} (past|towards|under|around) the {thing}
    {name} (leans on|reaches for|stares at|edges along|runs for|fiddles with) the {thing}
    it's (pitch black|freezing|very quiet|a long way down|{feeling}) in the {place}
    (smoke|dust|water|light|fog) (pours|rises|spills) (from|out of) the {thing}
    a {creature} (appears|snarls|looks up|blocks the way|laughs)
    you (try|want|start|begin) to {deed} the {thing}
    with a (horrible|loud|sudden) (crack|roar|flash|groan)
    that's (going to hurt|a bold move|a long shot|not good|fair enough)
  filler: |
    okay; ok so; alright; all right; right; so; um; uh, okay; well; now; and; then; and then; yeah; oh; sure; great
    okay then; in that case; let's see; hey; henchman; please; first; next; cool; fine; good; yes; and now
  tag: please; for me; thanks; then; now; real quick; if you would; okay; right now; for me please; as well; here; first
  frame_plain: "..."
  frame_filled: |
    {filler}, ...
    {filler} ...
    {filler}, {filler}, ...
    ... [,] {tag}
    {filler}, ... {tag}
    (secretly|in secret,|behind the screen,|privately) ...
    ... (secretly|, behind the screen|, in secret)
  frame_narrated: |
    {scenery}, ...
    {scenery}, so ...
    {scenery}. ...
    {scenery} and ...
    ... as {scenery}
    ..., {scenery}
    ... (to|from|because of|on|against) the {thing}
    ... to {deed} the {thing}
  frame_corrected: |
    (no,|sorry,|oops,|wait,|no wait,) (I meant|that was|it was|make (that|it)|that should be) [the] ... [instead|too|as well]
  frame_odds: |
    what are the (odds|chances) (that|if|of|on|for) ...?
    what's the (chance|probability|likelihood) [that|of] ...?
    what (sort|kind) of chance (is there|do we have) (on|of|for) ...
    how likely is it [that] ...?
    (odds|chances) (on|of|for|if) ...
    ..., what are the odds?
    (give|tell) me the odds (on|for|if) ...
  frame_not_asked: |
    remember when ...
    last (week|session|time) ...
    I can't believe ...
    it was so funny when ...
    I hate it when ...
    in my other game ...
    the book has an example where ...
    I had a dream that ...
