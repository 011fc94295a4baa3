import { slot } from "./pattern";

const VERY = slot(`very really pretty quite totally completely fully entirely also still all wide
  mostly generally currently definitely only actually both`);
const GAP =
  "time|slot|slots|gap|gaps|window|windows|opening|openings|availability|space|room|capacity";
const SOME =
  "a|an|some|one|two|three|a_few|a_couple_of|plenty_of|lots_of|the_following|following|these|more";
const ROOMY = "nice|good|decent|clean|clear|big|long|small|little|lovely|solid|short";
const DUTY = slot(`meeting meetings call calls plans commitment commitments engagement engagements
  appointment appointments conflict conflicts clashes constraints restrictions classes obligations
  bookings`);
const MEET = "meet|talk|chat|speak|catch_up|connect";
const THIS_MEETING =
  "you|this|it|us|the_call|the_meeting|the_kickoff|our_call|our_meeting|our_chat";

const IS_EMPTY = `free|available|availability|availabilities|disponibility|disponible|open|clear
  empty|vacant|blank|bare|spare|unbooked|uncommitted|unscheduled|untouched|unclaimed|uncluttered
  unoccupied|quiet|quieter|light|lighter|calm|flexible|yours; wide open; all clear; up for grabs
  fair game; free of|from meetings|calls; meeting free; shows|showing free|open; is|are left
  leaves; have|got? nothing else? on|planned|booked|scheduled|going_on; have|got nothing
  with|have|got not much on; no|not any other? meetings|plans|appointments; all yours
  is|are mine to_give?; hundred percent; firm :; is accurate; final answer is
  is my final answer|offer; first|second|third candidate; there for the taking; without question
  have very? little on; nothing in the|my diary|calendar|book|agenda
  have|got|there_is|there_are? no|not_any|zero other? ${DUTY}
  not_have|have_not|have_not_got any|anything|a other|else? ${DUTY}|on|planned|booked|scheduled
  frees|freed|free|opens|opened|clears|cleared up; cleared|freed|unblocked; nobody|no_one needs me
  nothing stopping me
  have|got|with? nothing major|much|special|important|big on|planned|booked|scheduled
  with nothing on|planned|booked|scheduled; not have nothing; with? nothing in it
  has your name on it`;

const HAS_ROOM = `
  have|got also|still|only|just? ${SOME}? free|open|spare|clear? ${GAP}|place|spot
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? ${GAP}|place|spot
  have|got|there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? spots
  have|got also|still|only|just? ${SOME}? free|open|spare|clear? possibility|possibilities
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? possibility
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? possibilities
  have|got also|still|only|just? ${SOME}? free|open|spare|clear? option|options|flexibility
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? option
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? options|flexibility
  have|got also|still|only|just? ${SOME}? free|open|spare|clear? free_hours|hours_free
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? free_hours|hours_free
  have|got also|still|only|just? ${SOME}? free|open|spare|clear? hour_free|spare_hour
  there_is|there_are also|still|only|just? ${SOME}? free|open|spare|clear? hour_free|spare_hour
  have|got|there_is a|an|one ${ROOMY} open|free|clear? ${GAP}|stretch|block; have|got a clear run
  free|open|clear stretch|block|run|spot|spots; gap|gaps|opening|openings|window|windows|hole
  holes|pocket|pockets|breather|lull|bandwidth|leeway; wiggle|breathing room
  have the? possibility|opportunity|chance; am having time|availability; have left; have|got cover
  spare an|one hour; find|found|make|made|free_up|clear some? time|room; did find|manage
  carve|carved|block out; set aside; make|be myself available; a hold on
  blocked|block|held|hold|kept|keep|reserved|saved off|out|it|free? for ${THIS_MEETING}
  kept|keep|keeping free|open|clear; pencilled|penciled|earmarked|pencil|earmark in?; reserved
  saved; managed to protect|keep|save|find|free|clear|hold; protected|ringfenced|ring_fenced
  freed up; set apart; left open|free|clear|empty
  blocked|block|held|hold|holding|blocking on|in my side|end|calendar
  put a hold|blocker|placeholder; have|got a sitter|babysitter; downtime|slack
  down|free|spare|white time|space; some room|space`;

const IS_GOOD = `works|work|suits|suit|fits|fit|fitting|permits|allows|stands|holds|goes
  works|work|pans|pan|checks out; lines|line up; suitable|convenient|possible|acceptable|agreeable
  workable|viable|doable|feasible|manageable|comfortable|sensible|reasonable|easy|handy
  possibility|possibilities|option|options|alternatives|proposal|proposals|suggestion|suggestions
  good|fine|ok|great|perfect|lovely|grand|excellent|brilliant|alright|all_right|super|cool|sweet
  awesome|wonderful|fantastic|nice|safe|safest|splendid|terrific|golden|fab|peachy|dandy|ace
  smashing|prima|superb|marvellous|marvelous|optimal|favourable|favorable|brill|magic|neat
  cracking|delightful; is|are passing for|to me|us; comes me well; is in order; lekker|tranquil
  pick of the bunch; comes|come|goes|sits well|fine|good to|for|with me
  is|are|looks clean|firm|guaranteed|locked|solid|yours|sorted|secured; it would|will go
  would|will go well|fine; passt|bien|bueno|perfecto|parfait|libre; go|goes well|fine|good|ok
  can|could|would|will|should|does|do do; should be right; suits best
  no|not_a|not_an|without|not_be_a|without_any any? problem|problems|issue
  no|not_a|not_an|without|not_be_a|without_any any? issues|objection|trouble|conflict
  no|not_a|not_an|without|not_be_a|without_any any? conflicts|clash|clashes
  no|not_a|not_an|without|not_be_a|without_any any? bother|stress|drama|dramas; winner
  a winner|treat|dream|goer; is a go; good to go; spot on; hunky dory; thumbs up; good one
  still on; any good|use; does|do the trick|job; just the ticket|job; right up my street|alley
  the one for me; be the one; is the same for me; is the day|one|winner
  is my|the best|only bet|shot|chance|hope; best shot|bet|chance
  the correct|right day|time|answer|date is; would|will? be too late|early|soon for you
  can|could be done|arranged; be held|scheduled|arranged|set
  arrange|arranges|pass|passes|serve|serves me|us; opportune|adequate|satisfactory|appropriate
  practical; work|works like? a charm; stick me down|in; gets my vote
  suit|suits me down to the ground; on the table; do nicely; a fit; good fit|shout; no sweat
  will be it; would be it`;

const IS_WILLING = `yes|oui|ja|si|certain|definite|100%|confirmed|agreed|accept|accepted|deal
  happy|glad|pleased|delighted|able|gladly|happily|keen|amenable|succeed|can|could|reachable
  contactable; happy|glad|pleased to; agree|agreeing with|to|on?; would like|love; not mind
  can assist; assist to; my|a|with pleasure
  can|could|able_to only|also|still|just? do|make|manage it|in|on|you_in|it_in?
  can|could|able_to only|also|still|just? protect|adjust|${MEET} it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? do|make|manage it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? protect|adjust|${MEET} it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? do|make|manage it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? protect|adjust|${MEET} it|in|on|you_in|it_in?
  can|could|able_to only|also|still|just? join|attend|offer it|in|on|you_in|it_in?
  can|could|able_to only|also|still|just? come|take|accommodate it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? join|attend|offer it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? come|take|accommodate it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? join|attend|offer it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? come|take|accommodate it|in|on|you_in|it_in?
  can|could|able_to only|also|still|just? squeeze|fit|give_you it|in|on|you_in|it_in?
  can|could|able_to only|also|still|just? spare|swing|participate it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? squeeze|fit|give_you it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? squeeze|fit|give_you it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? spare|swing|participate it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? spare|swing|participate it|in|on|you_in|it_in?
  can|could|able_to only|also|still|just? host|call|dial_in|slot|hop|jump it|in|on|you_in|it_in?
  can|could|able_to easily|certainly? host|call|dial_in|slot|hop|jump it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? host|call|dial_in it|in|on|you_in|it_in?
  can|could|able_to definitely|happily|then? slot|hop|jump it|in|on|you_in|it_in?
  can|could work_with|live_with|commit_to|confirm|go_with|get_away|step_out|step_away
  can|could slip_away|slip_out|sneak_away|break_away|sync|get_on|get_to|be_on
  pop|hop|jump|get on a? call|zoom|teams
  put|pencil|book|count|sign|slot|pop|mark|lock|fit me in|down|up; count on me
  find|catch|reach me; a free man|woman|agent
  i am ${VERY}? around|easy|game|down_for|up_for|in_for|there|set; be up|down|game for
  be around|there|about|with_you; can|will be there; at your disposal|service
  be good|great|nice|lovely|happy|glad to ${MEET}; make it|that work?
  i will make time|it_work|myself_available; see no reason; no reason why_not|not_to
  not see why not?; the? earliest|soonest|first i can|could do|make|manage|offer
  i confirm my assistance|attendance|participation|presence|availability
  had|got|have a cancellation; chanced; am|will_be? at liberty; am|will_be? on hand; i am about on
  in a position to; willing; open to; can|could be free|available|around|flexible|reached
  all ears; can|could take|do|have|join the|a|your|this call|meeting; will|would be able
  make myself free; the? undersigned|writer is|will_be available
  is|are locked|pencilled in for you; full|undivided attention; calmer|saner
  jump|jumps|stand|stands out; best of a bad lot|bunch; in good shape; no question; go with
  is what i should have written|said; is about it|all; unique moment; grateful if it is|was|were
  give you; have|has my vote; can|could absolutely|definitely? guarantee|promise
  able to get|step|slip|break away|out; would you hate me if i said`;

const PROPOSES = `how|what about; how does|would|is; why not; shall we say|do|try|meet?
  it is then; it would|will? have|need|has|needs to be|fall|start|happen; it should|must be
  let us do|say|use|try|${MEET}|go_with|go_for|aim_for|plan_on|plan_for?
  could|can|shall we possibly|perhaps|maybe do|try|say|meet?; suggest|propose|offer|choose|pick
  grab|book|schedule|lock_in|set_up|arrange; may|might|can|could i suggest|propose|offer
  any chance of|we_could_do|you_could_do?; go|vote|aim|shoot|plan|plump|opt|settle for; go with
  settle on; i will|would take|do; was|am thinking of?; was hoping for?; am hoping for
  my pick|choice|vote|bet; my second|third choice?; take your pick; put it|something|us in|on|down
  landed|settled|decided|agreed on; too late|early|soon ?; you are welcome to
  you can have|take|get|book; yours for the taking; leaning toward|towards
  counter with|offer|propose; float; throw out; put forward; plump for
  let us make|pencil|lock|grab|book|put|set|schedule it|in?
  could|can|shall we try|aim|shoot|look for|at; we can|could|should do|try|say|meet
  would not say no to; have? nothing against; why do not we do|say|try|meet?; do not suppose
  might|may suit|work_for you; was|am? wondering if|whether; wonder|wondered if|whether; consider
  may we|i; we may connect|meet|talk|speak; we|i request; quietest|calmest|clearest|freest
  emptiest|lightest; i would say; it would be; take calls|meetings; please change|move|switch|swap
  come|came up with`;

/** Ways to say yes to a time. */
export const YES = {
  /** The writer is free, beyond doubt. */
  free: `i|we am|are|will_be|would_be ${VERY}? free|available|disposable|flexible|open|clear
    i|we shall_be|should_be|can_be|remain|be|stay free|available
    i am|will_be at|to your? complete|full? disposal|service|disposition
    works|work|suits|suit|good|fine well|best|fine|great|perfectly? for|by|with me|us
    ok|best|possible well|best|fine|great|perfectly? for|by|with me|us
    convenient|great|perfect|ideal well|best|fine|great|perfectly? for|by|with me|us
    suits|suit|fits|fit me|us; working|fitting|suiting for? me|us
    ok|fine|good|possible from|on|at my side|end`,
  /** The time is good, if the words around it are ones that we know. */
  good: [IS_EMPTY, HAS_ROOM, IS_GOOD, IS_WILLING, PROPOSES].join("\n"),
  /** The time is good, and better than another. */
  prefer: `prefer|preferably|preferred|preferable|preference|ideally|ideal|best|better|easiest
    easier|rather|favourite|favorite; the earlier|later|sooner the better
    lean|leaning toward|towards; the? sweet spot; most convenient; slight preference; if possible
    first|second|top choice|preference|pick`,
} as const;
