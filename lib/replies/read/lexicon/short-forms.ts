/** Short forms and common slips, as `written,written=meant`. */
const SHORT_FORMS = `cannot,cant,acnt,cnt,cannt,canot,connot,can't,cant't,ca'nt=can not
  wont,won't=will not; dont,dnt=do not; doesnt,dosnt,doesent,dosent,doesn,dosn't,does'nt=does not
  isnt,ain't,aint=is not; amn't=am not; arent,arnt=are not; didnt=did not; wasnt=was not
  couldnt=could not; wouldnt=would not; shouldnt=should not; havent=have not
  shan't,shant=will not; im,iam=i am; ive=i have; id=i would; lets,let's=let us; thats=that is
  its=it is; theres=there is; whats=what is; u,ya,y'all,yall=you; ur=your; r=are
  pls,plz,pl,plse=please; thx,thanx,tks,tnx,ty=thanks
  tmrw,tmr,tmw,tomoz,tomo,2moro,2morrow=tomorrow; til,till,untill,untl=until; thru=through
  b4,bfore,befor=before; btwn,btw=between; nxt=next; wk=week; wks=weeks
  arvo,aft,aftn,aftrn=afternoon; morn=morning; eve=evening; avail,avl,avbl,dispo=available
  unavail=unavailable; anytime=any time; anyday=any day; everyday=every day; allday=all day
  mtg=meeting; mtgs=meetings; appt=appointment; okay,okey,oki,k,kk=ok; teh,hte=the; adn,nd,n=and
  cna,cn=can; fre,freee,fere=free; wrks,wroks,woks,workz,worsk,wokrs=works; wrk,wrok=work
  gud,goood=good; fien,fne=fine; nto,nt,ont,nit,mot,npt,noy,nott=not; fro,fo,fr=for; form,frm=from
  aftr,afer,atfer=after; bussy,bsy,buzy=busy; wud,wld,woud=would; cud,cld,coud=could
  hav,hve,hv,ahve=have; prob,probs,prolly=probably; gonna=going to; gotta=have to; wanna=want to
  tho,altho=though; cos,coz,cuz,bc,becuase,becouse=because; abt=about; wfh=working from home
  suites=suits; mins,min,minute=minutes; hr,hrs=hours; o'clock=oclock; yeah,yep,yup,yea,aye=yes
  nope,nah=no; tht=that; leav,leve=leave; ment=meant; tme=time; aso=also; kow,knw=know
  grate,gr8=great; srry,sry,soz,sori=sorry; oups,ops,opps=oops; itd=it would; itll=it will
  thatd=that would; thatll=that will; heres=here is; nothings=nothing is; eithers=either is
  youre=you are; youd=you would; weve=we have; hows=how is; wek=week; wth,wit,whit=with; oen=open
  wil=will; wen=when; evry=every; nowt,nothin,nuthin=nothing; lmk=let me know; idk=i do not know
  tbh=to be honest; atm=at the moment; w=with; rn=right now; def,defo=definitely; pref=preferably
  sixth=6th; seventh=7th; eighth=8th; ninth=9th; tenth=10th; eleventh=11th; twelfth=12th
  thirteenth=13th; fourteenth=14th; fifteenth=15th; sixteenth=16th; seventeenth=17th
  eighteenth=18th; nineteenth=19th; twentieth=20th; thirtieth=30th
  wensday,wendsday,wednsday,wenesday,wedsday=wednesday; tusday,tuseday=tuesday`;

export const EXPANSIONS = new Map(
  SHORT_FORMS.split(/; |\n\s*/).flatMap((entry) => {
    const [written = "", meant = ""] = entry.split("=");
    return written.split(",").map((form) => [form, meant.split(" ")] as const);
  }),
);
