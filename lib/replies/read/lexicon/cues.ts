import { named } from "../grammar/phrases";

const VERY =
  "very|really|pretty|quite|totally|completely|fully|entirely|also|still|all|wide|mostly|generally|currently|definitely|only|actually|both";
const MODAL = "can|could|would|will|should|does|do";
const JOIN =
  "attend|join|come|participate|take_part|make_it|be_there|attending|joining|coming|participating|taking_part";
const GAP =
  "time|slot|slots|gap|gaps|window|windows|opening|openings|availability|space|room|capacity";
const FOR_YOU = "for|with you|everyone|everybody|the_others|others|the_team|the_group|them|all";

/** What a phrase says about the time beside it. The longest phrase wins. */
const CUES = {
  /** The writer is free, beyond doubt. */
  free: `i|we am|are|will_be|would_be ${VERY}? free|available|flexible|open|clear
    works|work|suits|suit|good|fine|ok|best|possible|convenient|great|perfect|ideal well|best|fine|great|perfectly? for|by|with me|us
    suits|suit|fits|fit me|us
    i am|will_be at your disposal|service
    i|we shall_be|should_be|can_be|remain|be free|available; i am at disposal; working|fitting|suiting for? me|us; ok|fine|good|possible from|on|at my side|end`,
  /** The time is good, if the words around it are ones that we know. */
  good: `free|available|availability|availabilities|open|clear|flexible|empty|unbooked|vacant|yours|doable|feasible|manageable
    works|work|suits|suit|fits|fit|suitable|convenient|possible|possibility|acceptable|agreeable|workable|viable|option|options
    good|fine|ok|great|perfect|lovely|grand|excellent|brilliant|alright|all_right|super|cool|sweet|awesome|wonderful|fantastic|splendid|terrific|nice|golden|fab
    yes|certain|confirmed|agreed|accept|accepted|deal|happy|glad|pleased|delighted|able|gladly|happily|safe|safest|go_for|winner
    can|could|able_to do|make|manage|meet|join|attend|offer|talk|speak|chat|come|take|accommodate|squeeze|fit|give_you|spare|swing|hop_on|jump_on|participate it|in|you_in|it_in?
    can|could; ${MODAL} do; no|not_a|not_an|without|not_be_a problem|problems|issue|issues|objection|trouble|conflict|conflicts|clash|clashes
    how|what about; why not; let us do|say|try|meet|go_with|go_for|aim_for|talk|speak|chat|plan_on|plan_for?; shall we say|do|try|meet?
    suggest|propose|suggestion|proposal|offer|choose|pick|vote_for|go_with; i will|would take|do; was|am thinking|hoping of|for?
    have|got|there_is|there_are a|an|some|one|two|a_few|a_couple_of|plenty_of|lots_of? free|open|spare|clear? ${GAP}
    gap|gaps|opening|openings|window|windows; have|got got? nothing on|planned|booked|scheduled?; nothing on|planned|booked|scheduled
    have|got? no meetings|plans|commitments|appointments|calls|constraints; not have any|anything meetings|plans|commitments|conflicts|on|planned|booked|scheduled
    put|pencil|book|count|sign|slot|pop|mark me in|down|up; i am ${VERY}? around|easy|game|down_for|up_for; it is then; at your disposal|service
    works|work out; carve|block out; set aside; i am in for; free of meetings|calls; not mind; leaves; would like|love; frees|freed|opens|opened|clears|cleared up; book|schedule|lock_in|set_up|arrange
    comfortable|disponible; how does|would|is; it would|will? have|need|has to be; my pick|choice|vote|bet; make it; be with you; count on me; i am all? set; go with; aim|shoot|plan for;  see no reason; quiet|quieter|light|lighter|wide_open; no reason why not
    may|might|can|could i suggest|propose|offer; could|can|shall we possibly|perhaps|maybe do|try|say|meet?; goes|go well|fine|good|ok; goes; lock|fit|slot me in; grab; keen; calm; uncommitted|unscheduled|spare
    have|got|there_is a|an|one nice|good|decent|clear|big|long|small|little|lovely|solid|short open|free|clear? ${GAP}|stretch|block|run; free|open|clear stretch|block|run|spot|spots
    blocked|block|held|hold|kept|keep|reserved|saved off|out|it|free? for you|this|it|us|the_call|the_meeting|the_kickoff; have|got cover; find|make|free_up|clear some? time|room; breather|lull
    the? earliest|soonest|first i can|could do|make|manage|offer; happy|glad|pleased to; no meetings|plans|commitments; is a go; good to go; fair game; all clear; does the trick|job
    would|will be too late|early|soon for you; be too late|early|soon for you; any good|use; up for grabs; sweet spot; can be there; i am there; will be there; could be done; can be done|arranged
    have|there_is|there_are? no|not_any|zero other? meeting|meetings|call|calls|plans|commitment|commitments|engagement|engagements|appointment|appointments|conflict|conflicts|clashes|constraints|restrictions|classes|obligations|bookings; not have any|anything|a other? meeting|meetings|call|calls|plans|commitment|commitments|engagement|engagements|appointment|appointments|conflict|conflicts|clashes|constraints|restrictions|classes|obligations|bookings; disponibility; assist to; agree|agreeing with|to|on?; stands|holds; still on
    hole|holes|pocket|pockets; the one for me; pencilled|penciled|earmarked|pencil|earmark in?; have left; a free man|woman|agent; is|are left; it should|must be; the correct|right day|time|answer|date is
     take your pick; put it|something|us in|on|down; find me; catch me; reach me; reachable; contactable; not a bother; no bother|stress|drama|dramas; no prob; hunky dory; peachy|dandy|ace|smashing|splendid|superb|marvellous|marvelous|spot_on|optimal|favourable|favorable|amenable|okey_dokey
    passt|bien|bueno|perfecto|parfait|oui|ja|si|libre; is my|the best|only bet|shot|chance|hope; wide open; blank|bare|untouched|unclaimed|uncluttered|unoccupied; nothing in the|my diary|calendar; free up; can|could get|be on|to; can|could host|call|dial_in|jump|hop|fit_in|slot_in|work_with|live_with|commit_to|confirm|go_with|get_away|step_out|connect|sync|catch_up
    kept|keep|keeping free|open|clear; be good|great|nice|lovely|happy|glad to meet|talk|chat|speak|catch_up|connect
    bandwidth; permits|allows; be held|scheduled|arranged|set; just the ticket|job; best shot|bet|chance; have the? possibility|opportunity|chance; am having time|availability; good one; thumbs up; right up my street|alley; a winner|treat|dream; be the one; shows|showing free|open; spare an|one hour
    nothing stopping me; no reason not to
    be up|down|game for; be around|there|about; a hold on; brill|magic|neat|bonzer|cracking|heavenly|sensible|reasonable|easy|handy|delightful
    my second|third choice?; nobody|no_one needs me; settle on|for; plump|opt|vote for; make|be myself available; is the same for me; not see why not
    have|there_is|there_are also|still|only|just? a|an|some|one|two|three|a_few|a_couple_of|the_following|following|these|more? free|open|spare? ${GAP}|place|possibility|possibilities|option|options|spot|spots|flexibility|free_hours|hours_free|hour_free|spare_hour
    cleared|freed|reserved|saved|unblocked|opened_up|carved_out|found_time|made_time|made_room; possibilities|alternatives|proposals|suggestions; fitting; succeed; leeway; wiggle|breathing room
    pop|hop|jump|get on a? call|zoom|teams;  i will make time|it_work|myself_available; make it|that work; lines|line up; pans|pan out; checks out; suits best`,
  /** The time is good, and better than another. */
  prefer: `prefer|preferably|preferred|preferable|preference|ideally|ideal|best|better|easiest|easier|rather|favourite|favorite; if possible
    first|second|top choice|preference|pick`,
  not: `not|no|never|neither|nor|none|nothing|unable|hardly|barely|without|nowhere|zero
    far from; less than; rarely|seldom|scarcely|non`,
  /** The time is ruled out. */
  blocked: `unavailable|impossible|out|off|away|ooo|pto|blocked|taken|gone|shot|avoid|skip|exclude|n/a|absent|closed|unsuitable|inconvenient|unworkable
    bad|worst|terrible|awful|hopeless|useless|problem|problematic|clash|clashes|conflict|conflicts|conflicting|forget|scratch|scrap|strike|cancel|drop|disregard
    write off; no go|way|chance|luck|dice|can_do; non starter; nonstarter|writeoff; spoken for; ruled|rule|rules out; out of the? office|town|question|country
    on annual|parental|sick|maternity|paternity? leave|holiday|holidays|vacation; day off; fully|double|all|completely booked; booked solid|up|out?; lost cause
    tied up; occupied|engaged|committed|offline|unreachable; stay|keep|steer away|clear from|of; rather not; filled up; off the table|cards; blackout|unavailability
    am|are|be on annual|parental|sick? leave|holiday|holidays|vacation|pto; vacation; no time
    do not bother; spoken for; a no; wiped|washed out; washout; kaput|toast|dead|screwed; eaten|swallowed|consumed; unfree; ruined
    shut|bust|useless|goner; bank|public|national holiday; a holiday; take back; out of action|pocket|commission|bounds|reach|the_picture; off limits; not around; in transit; heads down; sick|unwell`,
  /** The time is crowded, which leaves room for a gap named beside it. */
  crowded: `busy|packed|slammed|swamped|full|hectic|crazy|mad|manic|chaos|chaotic|jammed|rammed|stacked|tight|brutal|insane|nuts|mental|heavy|crammed|loaded
    tricky|difficult|tough|hard|awkward|rough|messy|mess|nightmare|disaster|complicated|struggle|stretch|zoo; back to back; wall to wall; flat out; chock a block; chocka|chockers; snowed under
    circus|madhouse|carnage|bedlam|mayhem|frantic|buried|drowning|overloaded|overbooked|stuffed|jam_packed|pain|challenge|challenging|killer|grim|dire|horrible|horrendous|horrid|wild|bonkers|intense`,
  /** The writer is doing something else. */
  engaged: `am|we_are|will_be at|in|on|with; i|we work|teach|fly|travel|leave|drive; came|come|cropped up
    travelling|traveling|flying|driving|teaching|presenting|hosting|running|visiting|moving|interviewing|working|chairing|operating|babysitting
    meetings|calls|appointment|appointments|dentist|doctor|physio|conference|workshop|workshops|training|offsite|off_site|class|classes|lecture|lectures|surgery|clinic
    flight|trip|travel|court|jury|funeral|wedding|interview|interviews|shift|standup|stand_up|commitment|commitments|engagement|audit|pickup|pick_up|school_run|holiday|exam|exams
    board|team|staff|client|another|other|standing|department meeting|call; on call|site|duty|the_road
    stuck; all hands; lunch|dinner with; retreat|summit|seminar|webinar|presentation|hearing|rehearsal|recital|lesson|lessons|gym|yoga|therapy|hospital|vet|daycare|childcare|onboarding|inspection|tournament|ceremony|graduation`,
  has: "have|got|has|have_got; there is|are",
  /** The writer returns, and so is away before. */
  back: "i am|will_be|get|come|fly only? back; i return|land|arrive; back in_the_office|at_my_desk|on; returning",
  hedge: `maybe|perhaps|possibly|might|may|probably|likely|unlikely|tentative|tentatively|provisional|provisionally|potentially|hopefully|iffy|doubtful|doubt|questionable|unsure|uncertain|unclear|risky|shaky|dicey
    in theory|principle; theoretically; a chance; not 100%|100|totally|completely|entirely|quite|so|too|really|yet? sure|certain|confirmed|definite; not know; no idea; up in the air; fingers crossed; i guess|suppose; 50/50; touch and go; will try; can try
    nothing is confirmed|certain|definite|final|fixed; not rely|bank|count on`,
  /** A doubt that also covers what was said just before it. */
  pending: `need|have|got|want|still_need|still_have to double? check|confirm|verify|ask|see|look|clear|find_out|work_out
    will|must|let_me|would double? check|confirm|verify|ask|find_out; will know; let you know; get|come back to you; will|shall revert; tbc|tbd; to be confirmed; subject to; pending; awaiting; waiting on|for|to
    depends|depending|dependent; not hold me to; not promise|guarantee|commit|confirm|quote_me|count_on; no promises|guarantee|guarantees; may|might|could change; keep you posted
    double check`,
  usually:
    "usually|normally|typically|ordinarily|originally|initially|technically; in general; as a rule",
  past: `was|were|had|did|ago|said|told|wrote|sent|got_back|went|came|saw|met|spoke|spent|took|thought|used_to|would_have_been|would_have_liked|would_have_loved|would_have_offered|would_have_said|would_have_suggested|would_have_worked|would_have_preferred|would_have_done|could_have_done|could_have_made|missed|enjoyed|received|arrived|returned|talked|discussed|finished|started|landed|moved|tried|called
    gave|ran|flew|drove|felt|lost|broke|died|happened|ended|wrapped|launched|visited|attended|joined|asked|mentioned|emailed|promised|meant_to
    cancelled|canceled|postponed; called off; fell|fallen through`,
  /** Brings up a time, for a verdict that may follow. */
  topic: `you suggested|proposed|mentioned|offered|asked_about|said|wrote|asked; regarding|re|concerning; as for|to|regards; looking|looked at; about`,
  /** Talk in which a day is no statement about the meeting. */
  chat: `hope|hoping|congratulations|congrats|enjoy|wish|wishing|weather|birthday; thanks|thank_you|sorry|apologies for|about; see|speak_to|talk_to you; look|looking forward; happy new
    send|share|forward|email|circulate|deliver|submit|prepare|reply|respond|finish|review|read|sending|due|deadline|invoice|attached
    have a good|great|nice|lovely|wonderful rest_of_the|rest_of_your? day|week|weekend|evening|afternoon|morning|one|trip|holiday|monday|tuesday|wednesday|thursday|friday; happy monday|tuesday|wednesday|thursday|friday
    good|great|nice|lovely|wonderful to meet|see|talk|chat|speak|catch_up|hear|connect|e_meet|be_back; good|great|nice|lovely|wonderful meeting|talking|chatting|speaking|seeing|catching_up|hearing
    good|best_of luck; a good|great|nice|lovely|wonderful|beautiful|fantastic|long|rough morning|afternoon|evening|week|weekend; sunny|rain|raining|snow|snowing|sunshine|anniversary; confirmation; talk|speak soon; catch you
    drop you a line|note; write|email|ping|text|message you; lend|borrow|recipe|newsletter|payment|paid|pay|ship|ships|shipped|publish|published
    it is only|already|nearly|almost
    morning|evening|night person|owl|people; early bird|riser
    price|cost|costs`,
  /** Where the writer is, which neither offers nor rules out. */
  whereabouts: `am|will_be? in|at the|our|my office|desk; am|will_be? at|from home; working|work from home; working|work remotely; am|will_be? in town; dial|dialling|dialing|call|calling in; remotely
    am|will_be in on`,
  someoneElse: `he|she|they|his|her|him|their|mr|mrs|ms|dr|prof|professor|somebody|someone
    my|our colleague|colleagues|boss|manager|assistant|wife|husband|partner|director|deputy|cofounder|co_founder`,
  you: `you|your|everyone|everybody|others|anyone; ${FOR_YOU}`,
  retract: `scratch|scrap|strike|forget|ignore|disregard|cancel that|this|the_above|all_that|what_i_said|what_i_just_said|what_i_wrote; never mind; take that|it back; spoke too soon`,
  amend:
    "no? wait; i mean|meant; meant; make that; correction; or rather; oops|whoops; typo; my mistake|bad; should say|read; hang|hold on ,|-; oh no",
  actually: `actually|instead; in fact; change of plan|plans
    on second thought|thoughts`,
  only: "only|just_the|solely|strictly",
  also: "also|too|likewise|ditto|additionally|alternatively|plus; as well; same for|with|goes_for|on; so|as is|are|does|do; failing that; or else; as a? backup|fallback|alternative; in addition",
  sameHours: "the? same time|times|hours|window|slot",
  otherwise:
    "otherwise; other than that|those|these|this; apart|aside from that|those|these|this; besides|beyond|outside|outside_of that|those|these",
  /** Marks a list as the subject: "the following times". */
  following: "following|below|these|follows",
  /** An anchor that only the writer knows, such as "after my shift". */
  anchor: "after|before|until|between|during|around_my|once|outside",
  attend: JOIN,
  /** A word that a bare fragment may hold. */
  glue: `on|at|the|in|of|from|for|a|an|to|then|just|please|kindly|any|all|either|both|each|sometime|some_time|anywhere|anything|time|times|slot|slots|one|say|like|now
    hi|hello|hey|dear|thanks|thank_you|many_thanks|cheers|sorry|apologies|regards|oh|ah|um|hmm|well|right|sure|definitely|certainly|absolutely|really|again|ps|p_s|fyi|mate|sir|madam|lol|haha|here|me|?|#|e.g.
    good morning|afternoon|evening|day ,; in any case; anyway|anyhow|honestly|personally|basically|unfortunately|sadly|alas|afraid|i_am_afraid; no worries; for example|instance; of course
    if need be; if needed|necessary|required|helpful|so|not; at a push|pinch; in a pinch; let me|us know; either way; by the way; to be honest; as always|usual|requested|discussed; at the moment; so far; for now|sure; right now; as it stands; can not wait
    always|ish|approx|roughly|daily|inclusive|respectively|case|cases|everything
    ugh|hm|er|erm|eh|ha|yo|ta|greetings|ciao|hola|hallo|hiya|howdy
    no need to check|confirm|ask|verify; in advance
    waiting|awaiting for? your; worst|best case
    you like|prefer|want|choose|wish`,
  /** A word that may stand in an offer. */
  plain: `i|we|us|my|our|mine|myself|it|that|this|those|them|there|what|which|is|are|am|be|being|will|would|should|shall|do|does|been|get|with|by|up|as|than|so|very|much|more|most|pretty|quite|totally|completely|fully|entirely|perfectly|wide|still|currently|generally|always|mostly|equally|easily|especially|particularly|truly|far|way|bit|little|lot|fairly|relatively|reasonably|already|yet|even|else|anymore|longer|own|same|other|some|few|couple|several|two|three|such|whole|everything|something|whatever|whichever|least|rest|day|days|date|dates|hour|hours|minutes|half|next|link
    meeting|call|chat|kickoff|kick_off|session|discussion|conversation|catch_up|catchup|sync|intro|demo|zoom|teams|video|phone|the_interview|the_workshop|the_training|online|person|invite|invitation|quick|short|brief|meet|talk|speak|connect|discuss|start|make|go|take|try|use|set|put|keep|hold|move|push|shift_it|reschedule|change|switch
    calendar|diary|agenda|side|end|part|things|look|looks|sound|sounds|seem|seems|appears|looking|think|believe|reckon|know|see|want|need|love|going|remain|remains|stay|choice|bet|chance|shot_at|block|period|timing|timings|frame|range|moment|present|now|checked|checking|confirm|inform|note|noted|advise|glad_to|pleasure|ready|comfortable|welcome|feel|lets|let|how|fact|left|real|first|second|last|treat|nicely|beautifully|spot
    earliest|latest|sort_of|kind_of|safely|planning|per|indeed|throughout|anyways|ahead|into|over|within|across|straight|round|around|ever|normal|usual|main|thing|place|bits|realistic|proper|literally|course
    virtual|virtually|remote|hybrid|google_meet|webex|skype|answer|correct|finally|together|guys|folks
    is|are when|where; having|held|toward|writing|inform_you|reckon|gather|block|blocks
    question|long|summary|response
    wait until|for|to`,
} as const;

export type Cue = keyof typeof CUES;
export const CUE_PHRASES = named<Cue>(CUES);

/** Words and marks that end one clause and begin another. */
const JOINTS = {
  comma: ",|/|+",
  colon: ":|-",
  open: "(",
  close: ")",
  and: "and; as well as; and / or",
  or: "or",
  but: "but|though|although|however|whereas|yet_i",
  so: ";|therefore|hence; so_that|which_means|meaning",
  because: "because|since|due_to|given|when|while|where|whilst|as_i_said",
  restated: "i.e.",
  than: "than",
  if: "if|provided|providing|assuming|in_case|whether; as|so long as",
  unless: "unless|barring",
  except: `except|excepting|excluding|minus|bar|besides|save for|on?; apart|aside from; other|rather than; with the exception of; instead of; outside of; not including; the? only|one|sole? exception is|being`,
} as const;

export type Joint = keyof typeof JOINTS;
export const JOINT_PHRASES = named<Joint>(JOINTS);
