/** Ways to say that a time is taken. */
export const NO = {
  not: `not|no|never|neither|nor|none|nothing|unable|hardly|barely|without|nowhere|zero; far from
    less than; rarely|seldom|scarcely|non
    have|got nothing free|available|open|left|to_offer|for_you`,
  /** The time is ruled out. */
  blocked: `unavailable|impossible|out|off|away|ooo|pto|blocked|taken|gone|shot|avoid|skip|exclude
    excluded|n/a|absent|closed|unsuitable|inconvenient|unworkable|bad|worst|terrible|awful
    hopeless|useless|problem|problematic|clash|clashes|conflict|conflicts|conflicting|forget
    scratch|scrap|strike|cancel|drop|disregard; anything but free|available|good
    not count on|with me|us; not use|take|book|pick|choose|touch it|that|that_one; not give for me
    just went; has|have since closed|gone|filled; not a hope|chance|prayer; ng; a wash
    am|be|still on leave; in congés; write off|offs; no go|way|chance|luck|dice|can_do
    non starter|starters; nonstarter|writeoff; spoken for
    ruled|rule|rules it|that|those|them? out; out of the? office|town|question|country
    on annual|parental|sick|maternity|paternity? leave|holiday|holidays|vacation; day off
    fully|double|all|completely booked; booked solid|up|out?; lost cause; tied up; occupied
    engaged|committed|offline|unreachable; stay|keep|steer away|clear from|of; rather not
    filled up; off the table|cards; blackout|unavailability
    am|are|be on annual|parental|sick? leave|holiday|holidays|vacation|pto
    am|are|be in holiday|holidays|vacation|vacations; vacation; no time; do not bother; a no
    wiped|washed out; washout|kaput|toast|screwed|eaten|swallowed|consumed|unfree|ruined|shut|bust
    goner; bank|public|national holiday; a holiday; take back
    out of action|pocket|commission|bounds|reach|the_picture; off limits; not around; in transit
    heads down; sick|unwell
    rather|would_like_to|like_to|prefer_to keep|save|spend|protect|reserve
    want_to|need_to|have_to|trying_to keep|save|spend|protect|reserve; rather|prefer_to leave
    ignore; can wait; dead loss; train wreck; same story
    forget|ignore|disregard what i said about; i_am? only available|free for emergencies
    reserved|saved|kept for`,
  /** The time is crowded, which leaves room for a gap named beside it. */
  crowded: `busy|packed|slammed|swamped|full|hectic|crazy|mad|manic|chaos|chaotic|jammed|rammed
    stacked|tight|brutal|insane|nuts|mental|heavy|crammed|loaded|tricky|difficult|tough|hard
    awkward|rough|messy|mess|nightmare|disaster|complicated|struggle|a_stretch|zoo
    have|got|have_got? nothing but; back to back; wall to wall; flat out; chock a block; chocka
    chockers; snowed under; circus|madhouse|carnage|bedlam|mayhem|frantic|buried|drowning
    overloaded|overbooked|stuffed|jam_packed|pain|challenge|challenging|killer|grim|dire|horrible
    horrendous|horrid|wild|bonkers|intense; bin|dumpster fire; nonstop; non stop; chockablock
    jammers|hammered|maxed|overrun|scramble|gauntlet|blur|slog|juggle; all over the place
    up to my eyes|neck|ears|eyeballs`,
  /** The writer is doing something else. */
  engaged: `am|we_are|will_be at|in|on|with; i|we work|teach|fly|travel|leave|drive
    came|come|cropped up; travelling|traveling|flying|driving|teaching|presenting|hosting|running
    visiting|moving|interviewing|working|chairing|operating|babysitting|meetings|calls|appointment
    appointments|dentist|doctor|physio|conference|workshop|workshops|training|offsite|off_site
    class|classes|lecture|lectures|surgery|clinic|flight|trip|travel|court|jury|funeral|wedding
    interview|interviews|shift|standup|stand_up|commitment|commitments|engagement|audit|pickup
    pick_up|school_run|holiday|exam|exams
    board|team|staff|client|another|other|standing|department meeting|call
    on call|site|duty|the_road; stuck; all hands; lunch|dinner with; retreat|summit|seminar
    webinar|presentation|hearing|rehearsal|recital|lesson|lessons|gym|yoga|therapy|hospital|vet
    daycare|childcare|onboarding|inspection|tournament|ceremony|graduation|party|concert|match
    game|race|show|fair|expo|exhibition|congress|symposium|course|launch|release|deposition|trial
    operation|procedure|scan|checkup|errands|shifts|rounds|patients|clients|customers|visitors
    guests|auditors|townhall|town_hall|briefing|committee|council|panel|tutorial|tutorials|viva
    fieldwork|shoot|gig|practice|duty|visit|visits|plane|abroad|overseas; one|1 to|on|- one|1
    my|our weekly|monthly|regular|standing|quarterly|annual; get|gets off work|shift
    finish|finishes work; at|much|of|from|my|some|more|the work; go|back to work
    i am going to work; work day|trip|event|thing; accepted|have an invitation`,
  has: "have|got|has|have_got; there is|are",
  /** The writer returns, and so is away before. */
  back: `i am|will_be|get|come|fly only? back; i return|land|arrive
    back in_the_office|at_my_desk|on; returning`,
} as const;
