# Follow-ups that are asked of every rule. A fact that answers one question of a group answers them all.

- >-
  what if I fail? | and if I miss? | what if I miss? | what if it fails? | what if I don't make it? | and if I don't? |
  what if it doesn't work? | what happens if it goes wrong? | what if I mess it up? | and if I roll badly? |
  what if I blow the roll? | can it go wrong? | what happens on a failure? | what if I'm not successful? | and otherwise?
- >-
  what if I hit? | what if it works? | what if I succeed? | and if I make it? | and when I do? | what happens next? |
  and after that?
- >-
  how do I get it back? | how do I get them back? | does it come back? | when do they come back? | how do I regain them? |
  how does it refill? | when does it reset? | how do I restore it? | can I recover those? | is it gone for good?
- >-
  how do I get rid of it? | how do I get rid of them? | how do I make it go away? | how do I remove that? |
  how do I clear it? | how do I fix that? | how does that heal? | can it be cured? | is that permanent? |
  am I stuck with it? | how do I shake it off?
- >-
  how long does it last? | for how long? | how long for? | when does it end? | until when? | does it wear off? |
  how many rounds is that?
- how long does it take? | how much time is that? | is it quick? | how quickly?
- >-
  what does it cost? | is there a cost? | how much is that? | what do I pay for it? | what's the price? |
  what do I have to give up? | is that for free?
- >-
  what's the catch? | what's the downside? | any drawbacks? | is it risky? | why wouldn't I always do that? |
  is it worth it? | what's the worst case? | is there a reason not to?
- >-
  how many times can I do that? | how often can I do that? | how often can I do it? | is there a maximum? |
  can I do it again? | can I keep doing it? | is there a cap on that? | as often as I like? | how many do I get a day?
- >-
  what if I run out? | what happens when I run out? | what if they're all gone? | what if I have none left? |
  and when it hits zero? | what if I use them all up?
- >-
  what if we tie? | what if it's a draw? | what if they're equal? | and on a tie? | what if we roll the same? |
  what if it's exactly the same?
- >-
  does it use my action? | does it take my turn? | does it use my turn? | is that my whole turn? |
  does that count as my action? | can I do anything else that round? | do I still get my go?
- >-
  can someone help me? | can my friends help? | can the others pitch in? | can an ally assist? |
  can somebody else do it for me?
- who decides? | who picks that? | who chooses? | is that up to the DM? | do I choose or does the DM?
- >-
  does it carry over? | can I save it for next time? | do I keep what I don't use? | can I save them up? |
  do they expire?
- do they stack? | does it stack? | do they add up? | can I combine them? | what if I get several?
- when do I say it? | when do I have to say it? | when do I declare it? | is that before or after the roll?
- how do I get out? | how do I escape? | how do I get loose? | how does he get free?
- how do I get more? | how do I get more of them? | can I gain extra? | how are they earned? | can I top it up?
