/** Words that carry no verdict. Any word that no list holds is strange, and lowers our trust. */
export const FILLER = {
  /** A word that a bare fragment may hold. */
  glue: `on|at|the|in|of|from|for|a|an|to|then|just|please|kindly|any|all|either|both|each
    sometime|some_time|anywhere|anything|time|times|slot|slots|one|say|like|now|hi|hello|hey|dear
    thanks|thank_you|many_thanks|cheers|sorry|apologies|regards|oh|ah|um|hmm|well|right|sure
    definitely|certainly|absolutely|really|again|ps|p_s|fyi|mate|sir|madam|lol|haha|here
    me|?|#|e.g.; good morning|afternoon|evening|day ,; in any case; anyway|anyhow|honestly
    personally|basically|unfortunately|sadly|alas|afraid|i_am_afraid; no worries|pressure|rush
    for example|instance; of course; if need be; if needed|necessary|required|helpful|so|not
    at a push|pinch; in a pinch; let me|us know; either way; by the way; to be honest
    as always|usual|requested; at the moment; so far; for now|sure; right|straight away; right now
    as it stands; can not wait; always|ish|approx|roughly|daily|inclusive|respectively|case|cases
    everything|ugh|hm|er|erm|eh|ha|yo|ta|greetings|ciao|hola|hallo|hiya|howdy
    no need to check|confirm|ask|verify; in advance; waiting|awaiting for? your; worst|best case
    you like|prefer|want|choose|wish
    calendar|diary|schedule|time|timing|availability|date|day wise
    to actually? answer your question; in terms of timing|times|dates|availability|scheduling
    or so|thereabouts; does not matter; no preference; makes no|little difference; up to you
    your call|choice; back and forth; that said; having said that
    with regard|regards|respect|reference to; in regard|regards to; that being said
    all things considered; final|short answer; in short|summary|that_case; long story short
    bottom line; to let you know that?; letting you know that?; wanted to
    at this point|stage|moment; heads up; as things stand; as of now|right_now; onwards|onward
    somewhere|someplace; at this time; just? wanted to let you know that?; i am sorry; meanwhile
    in the meantime; after all; inshallah|insha_allah|in_sha_allah|kl|klo|pardon`,
  /** A word that may stand in an offer. */
  plain: `i|we|us|my|our|mine|myself|it|that|this|those|them|there|what|which|is|are|am|be|being
    will|would|should|shall|do|does|been|get|with|by|up|as|than|so|very|much|more|most|pretty
    quite|totally|completely|fully|entirely|perfectly|wide|still|currently|generally|always|mostly
    equally|easily|especially|particularly|truly|far|way|bit|little|lot|fairly|relatively
    reasonably|already|yet|even|else|anymore|longer|own|same|other|some|few|couple|several|two
    three|such|whole|everything|something|whatever|whichever|least|rest|day|days|date|dates|hour
    hours|minutes|half|next|link|meeting|call|chat|kickoff|kick_off|session|discussion
    conversation|catch_up|catchup|sync|intro|demo|zoom|teams|video|phone|the_interview
    the_workshop|the_training|online|person|invite|invitation|quick|short|brief|meet|talk|speak
    connect|discuss|start|make|go|take|try|use|set|put|keep|hold|move|push|shift_it|reschedule
    change|switch|calendar|diary|agenda|side|end|part|things|look|looks|sound|sounds|seem|seems
    appears|looking|think|believe|reckon|know|see|want|need|love|going|remain|remains|stay|choice
    bet|chance|shot_at|block|period|timing|timings|frame|range|moment|present|now|checked|checking
    confirm|inform|note|noted|advise|glad_to|pleasure|ready|comfortable|welcome|feel|lets|let|how
    fact|left|real|first|second|last|treat|nicely|beautifully|spot|earliest|latest|sort_of|kind_of
    safely|planning|per|indeed|throughout|anyways|ahead|into|over|within|across|straight|round
    around|ever|normal|usual|main|thing|place|bits|realistic|proper|literally|course|virtual
    virtually|remote|hybrid|google_meet|webex|skype|answer|correct|finally|together|guys|folks
    is|are when|where; having|held|toward|writing|inform_you|gather|blocks|question|long|summary
    response; wait until|for|to; somehow|schedule|regardless|nevertheless|nonetheless|frankly
    obviously|clearly|naturally|simply|essentially|exactly|precisely|specifically|namely|enough
    ordinary|sometimes|often|worth|simplest|solid|guess|inside|among|amongst|via|matter|mind|sake
    assistance|attendance|participation|presence|interested|appreciate|grateful|kind|respect
    reference|request|happen|constraint|condition|requirement|caveat|catch|term|terms|stick|simple
    wanted|flag|mention|update|limited|narrow|tiny|small|big|says|shows|showing|guarantee|major
    looked|found|find|tend|tends|happens|turns_out|fall|falls|lands|land|sit_down|touch_base
    get_together|hop|jump|confirming|compatible|stretch|order|group
    off the phones|floor|clock|hook; my|our|the|your schedule; final|exact|precise|specific
    particular|actual|general|overall|single|sole|top|initial|new|updated|revised|current|upcoming
    coming|above|nearest|closest|soonest|sooner|soon|remaining|extra|idea|plan|version|result
    verdict|choices|picks|preferences|details|info|information|news|status|situation|circumstances
    view|opinion|perspective|viewpoint|standpoint|regard|context|miracle|surprise|tell|telling
    means|gives|provide|list|listing|aim|aiming|target|targeting|figure|expect|imagine|assume
    realise|realize|notice|become|becomes|helps|helpful|who|why|whom|whose|anybody|thereabouts
    hereby|herewith|altogether|space|convenience|useful|reason|interval|important|swap|therefore
    thus|however|itself|weeks|informed|included|valid|confirmed_for|wish_to|following_up|manage`,
} as const;
