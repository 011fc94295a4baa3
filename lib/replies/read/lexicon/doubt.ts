/** Words that keep a time from being a firm statement about the days ahead. */
export const DOUBT = {
  hedge: `maybe|perhaps|possibly|might|may|probably|likely|unlikely|tentative|tentatively
    provisional|provisionally|potentially|hopefully|iffy|doubtful|doubt|questionable|unsure
    uncertain|unclear|risky|shaky|dicey; in theory|principle; theoretically|allegedly|supposedly
    nominally|presumably|conceivably; a small|slight|slim|good|fair|decent|remote? chance
    could go either way; best guess; hinges on; only|just looks|seems free|open|empty; mayb
    possibley|conceivable; only|just a possibility
    not 100%|100|totally|completely|entirely? sure|certain|confirmed|definite
    not quite|so|too|really|yet? sure|certain|confirmed|definite; not know; no idea; up in the air
    fingers crossed; i guess|suppose; 50/50; fifty fifty; touch and go; will try; can try
    nothing is confirmed|certain|definite|final|fixed; not rely|bank|count on; am hoping
    trying|try to free|clear|move; supposed|meant to be; in a|an perfect|ideal world
    question mark; toss up; long shot; coin toss|flip; on the fence; in flux; in doubt; a maybe
    wobbly|uncertainty; would love to tell_you|say|be_able_to
    remote|slim|small|slight|faint possibility; could be i|we|that; at a guess
    could open|free|clear up; last resort; with luck; outside chance`,
  /** A doubt that also covers what was said just before it. */
  pending: `
    need|have|got|want|still_need|still_have to double? check|confirm|verify|ask
    need|have|got|want|still_need|still_have to double? see|look|clear|find_out|work_out
    will|must|let_me|would double? check|confirm|verify|ask|find_out; will know; let you know
    get|come back to you; will|shall revert; tbc|tbd; to be confirmed; subject to; permitting
    were it not; give or take; at least it|i was|were; pending|awaiting; waiting on|for|to
    depends|depending|dependent; not hold me to
    not promise|guarantee|commit|confirm|quote_me|count_on; no promises|guarantee|guarantees
    may|might|could change; keep you posted; double check; remains to be seen; let me look
    or is that|it; forget|not_remember|not_recall which; have|need to let you know`,
  usually:
    "usually|normally|typically|ordinarily|originally|initially|technically; in general; as a rule",
  past: `was|were|had|did|ago|said|told|wrote|sent|got_back|went|came|saw|met|spoke|spent|took
    thought|used_to|would_have_been|would_have_liked|would_have_loved|would_have_offered
    would_have_said|would_have_suggested|would_have_worked|would_have_preferred|would_have_done
    could_have_done|could_have_made|missed|enjoyed|received|arrived|returned|talked|discussed
    finished|started|landed|moved|tried|called|gave|ran|flew|drove|felt|lost|broke|died|happened
    ended|wrapped|launched|visited|attended|joined|asked|mentioned|emailed|promised|meant_to
    cancelled|canceled|postponed; called off; fell|fallen through; suggested|proposed|stole|fell
    slept|threw|bought|brought|caught|ate|drank|wore|woke|rang|sang|swam|won|sold|taught|built
    became|began|chose|dug|drew|grew|heard|hid|knew|rode|shook|stood|tore|understood|fought`,
} as const;
