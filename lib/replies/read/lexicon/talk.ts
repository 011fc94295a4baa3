/** Words that say whom or what a clause is about, and how it bears on its neighbours. */
export const TALK = {
  /** Brings up a time, for a verdict that may follow. */
  topic: `you suggested|proposed|mentioned|offered|asked_about|said|wrote|asked; regarding|re
    concerning; re|regarding|of your suggestion|suggestions|proposal|proposals|options
    as for|to|regards; looking|looked at; about`,
  /** Talk in which a day is no statement about the meeting. */
  chat: `hope|hoping|congratulations|congrats|enjoy|wish|wishing|weather|birthday
    thanks|thank_you|sorry|apologies for|about; see|speak_to|talk_to you; look|looking forward
    happy new; send|share|forward|email|circulate|deliver|submit|prepare|reply|respond|finish
    review|read|sending|due|deadline|invoice|attached
    have a good|great|nice|lovely|wonderful rest_of_the|rest_of_your? day|week|weekend
    have a good|great rest_of_the|rest_of_your? evening|afternoon|morning|one
    have a nice|lovely|wonderful rest_of_the|rest_of_your? evening|afternoon|morning|one
    have a good|great|nice|lovely|wonderful rest_of_the|rest_of_your? trip|holiday|monday
    have a good|great|nice|lovely|wonderful rest_of_the|rest_of_your? tuesday|wednesday
    have a good|great|nice|lovely|wonderful rest_of_the|rest_of_your? thursday|friday
    good monday|tuesday|wednesday|thursday to you; happy monday|tuesday|wednesday|thursday|friday
    good|great|nice|lovely|wonderful to meet|see|talk|chat|speak
    good|great|nice|lovely|wonderful to catch_up|hear|connect|e_meet|be_back
    good|great|nice|lovely|wonderful meeting|talking|chatting|speaking|seeing|catching_up|hearing
    good|best_of luck; good|nice weekend for|to you
    a good|great|nice|lovely morning|afternoon|evening|week|weekend
    a wonderful|beautiful|fantastic|long|rough morning|afternoon|evening|week|weekend; sunny|rain
    raining|snow|snowing|sunshine|anniversary|confirmation; talk|speak soon; catch you
    drop you a line|note; write|email|ping|text|message you; lend|borrow|recipe|newsletter|payment
    paid|pay|ship|ships|shipped|publish|published; it is already|nearly|almost; and it is only
    morning|evening|night person|owl|people; early bird|riser; price|cost|costs; can i still say
    happy new year; any doubt|doubts|question|questions
    at your disposal for any|further|more|questions; feel free; go nuts|wild|crazy; follow up
    followup; good|best use of
    before we schedule|book|set|pick|go|proceed|commit|get|start|fix|arrange; the subject to
    contact|call|ring|email|text me|us at? any time; one of these days; say hi|hello to
    can call|reach|contact|ring me|us at? any time; will confirm my attendance; yours of
    come back to you further|about|regarding|concerning`,
  /** Where the writer is, which neither offers nor rules out. */
  whereabouts: `am|will_be? in|at the|our|my office|desk; am|will_be? at|from home
    working|work from home; working|work remotely; am|will_be? in town
    dial|dialling|dialing|call|calling in; remotely; am|will_be in on
    am|will_be? parked|sitting|sat? at my|the|a desk|computer|laptop|kitchen_table
    i only|just work; we open|close; my work|working from home`,
  someoneElse: `he|she|they|his|her|him|their|mr|mrs|ms|dr|prof|professor|somebody|someone
    my|our colleague|colleagues|boss|manager|assistant|wife
    my|our husband|partner|director|deputy|cofounder|co_founder`,
  you: `you|your|everyone|everybody|others|anyone
    for|with you|everyone|everybody|the_others|others|the_team|the_group|them|all`,
  retract: `
    scratch|scrap|strike|forget|ignore|disregard|cancel that|this|the_above
    scratch|scrap|strike all_that|what_i_said|what_i_just_said|what_i_wrote
    forget|ignore|disregard|cancel all_that|what_i_said|what_i_just_said|what_i_wrote; never mind
    take that|it back; spoke too soon`,
  amend: `no? wait; i mean|meant; meant; make that; correction; or rather; oops|whoops|typo
    my mistake|bad|error|fault; got|had my|the days|dates mixed_up|muddled|confused|wrong
    i did|made? a? mistake; let me? amend|correct|change|revise that|it to?
    it should have read|said|been; i wanted to write; edit|update :; wrong day|time|date
    should say|read; read that|it as; hang|hold on ,|-; oh no`,
  actually: `actually|instead; in fact; change of plan|plans; on second thought|thoughts`,
  only: "only|just_the|solely|strictly",
  also: `also|too|likewise|ditto|additionally|alternatively|plus; as well
    same for|with|goes_for|on; so|as is|are|does|do; failing that; or else
    as a? backup|fallback|alternative; in addition`,
  sameHours: `the? same time|times|hours|window|slot; same again|deal`,
  otherwise: `otherwise; other than that|those|these|this; apart|aside from that|those|these|this
    besides|beyond|outside|outside_of that|those|these`,
  /** Marks a list as the subject: "the following times". */
  following: "following|below|these|follows",
  /** An anchor that only the writer knows, such as "after my shift". */
  anchor: `after|before|until|between|during|around_my|once|outside
    in? between meetings|calls|patients|classes|clients|appointments|lectures|shifts`,
  attend: `attend|join|come|participate|take_part|make_it|be_there|attending|joining|coming
    participating|taking_part`,
} as const;
