import { named, Phrases } from "../grammar/phrases";

// Each key lists the zones that its names may mean.
export const ABBREVIATIONS = named({
  "America/New_York": "et|est|edt",
  "America/Chicago": "ct|cdt",
  "America/Denver": "mt|mst|mdt",
  "America/Los_Angeles": "pt|pst|pdt",
  "America/Chicago Asia/Shanghai": "cst",
  "Asia/Kolkata Europe/Dublin Asia/Jerusalem": "ist",
  "Europe/London Asia/Dhaka": "bst",
  "America/Halifax Asia/Riyadh": "ast",
  "Europe/Berlin": "cet|cest|mez|mesz",
  "Europe/Athens": "eet|eest",
  "Australia/Sydney": "aest|aedt|aet",
  "Australia/Adelaide": "acst|acdt",
  "Australia/Perth": "awst",
  "Pacific/Auckland": "nzst|nzdt|nzt",
  "Pacific/Honolulu": "hst",
  "Asia/Tokyo": "jst",
  "Asia/Seoul": "kst",
  "Asia/Singapore": "sgt",
  "Asia/Hong_Kong": "hkt",
  "Asia/Dubai": "gst",
  "Asia/Karachi": "pkt",
  "Europe/Moscow": "msk",
  "Africa/Johannesburg": "sast",
  "Africa/Lagos": "wat",
  "America/Sao_Paulo": "brt",
  UTC: "utc|gmt|zulu",
});

/** Ordinary words that name a zone only beside a time. */
export const REGIONS = named({
  "America/New_York": "us? eastern; east coast",
  "America/Chicago": "us? central",
  "America/Denver": "us? mountain",
  "America/Los_Angeles": "us? pacific; west coast",
  "Europe/Berlin": "central european|europe; german",
  "Europe/Athens": "eastern european",
  "Europe/London": "british",
  "Europe/Dublin": "irish",
  "Europe/Paris": "french",
  "Europe/Madrid": "spanish",
  "Europe/Rome": "italian",
  "Europe/Zurich": "swiss",
  "Asia/Kolkata": "indian",
  "Asia/Tokyo": "japanese",
  "Australia/Sydney": "australian eastern",
});

const OTHER_NAMES = {
  "America/New_York": "nyc|ny|boston|miami|atlanta|philadelphia|dc",
  "America/Toronto": "montreal|ottawa",
  "America/Chicago": "dallas|houston|austin|texas|minneapolis",
  "America/Denver": "colorado",
  "America/Phoenix": "arizona",
  "America/Los_Angeles": "la|sf|california|seattle|portland; san francisco|diego",
  "America/Sao_Paulo": "brazil|brasilia|rio; são paulo",
  "Pacific/Honolulu": "hawaii",
  "Europe/London": "the? uk; england|scotland|britain|manchester|edinburgh|glasgow|leeds|bristol",
  "Europe/Dublin": "ireland",
  "Europe/Lisbon": "portugal|porto",
  "Europe/Berlin": "germany|munich|frankfurt|hamburg|cologne",
  "Europe/Paris": "france|lyon",
  "Europe/Madrid": "spain|barcelona",
  "Europe/Rome": "italy|milan",
  "Europe/Zurich": "switzerland|geneva",
  "Europe/Amsterdam": "the? netherlands",
  "Europe/Warsaw": "poland",
  "Europe/Stockholm": "sweden",
  "Europe/Kyiv": "kyiv|ukraine",
  "Asia/Jerusalem": "israel; tel aviv",
  "Asia/Dubai": "uae; abu dhabi",
  "Asia/Kolkata": "india|kolkata|delhi|mumbai|bangalore|bengaluru|chennai|hyderabad|pune",
  "Asia/Shanghai": "china|beijing|shenzhen",
  "Asia/Tokyo": "japan|osaka",
  "Asia/Seoul": "korea",
  "Australia/Sydney": "canberra",
  "Pacific/Auckland": "nz|wellington; new zealand",
  "Africa/Johannesburg": "cape town; south africa",
};
const ORDINARY_WORDS =
  /\/(Center|Christmas|Easter|Wake|Reunion|Midway|Oral|Casey|Davis|Palmer|Troll|Knox|Regina|Sofia|Dawson|Stanley|Resolute)$/;

const cities = Intl.supportedValuesOf("timeZone")
  .filter((zone) => zone.includes("/") && !ORDINARY_WORDS.test(zone))
  .map((zone) => [zone, zone.slice(zone.lastIndexOf("/") + 1).toLowerCase()] as const);

export const PLACES = new Phrases([...Object.entries(OTHER_NAMES), ...cities]);
