import { ADDRESS, LONGEST_MARKER } from "./lines";
import { SCHEDULING } from "./vocabulary";

export type Field = "from" | "to" | "cc" | "date" | "subject" | "other";

const LABELS: Record<Field, string> = {
  from: "from|von|de|da|van|från|fra|od|от|від|lähettäjä|feladó|kimden|de la|από|发件人|寄件者|差出人|보낸 사람",
  to: "to|an|à|a|para|pour|aan|till|til|do|komu|кому|vastaanottaja|címzett|kime|către|προς|收件人|收件者|宛先|받는 사람",
  cc: "cc|kopie|copie|kopia|kopi|dw|копия|копія|抄送|副本|참조",
  date:
    "sent|date|gesendet|datum|envoyé|enviado|enviado el|enviada|enviada em|enviado em|fecha|data|" +
    "inviato|verzonden|skickat|sendt|dato|wysłano|odesláno|отправлено|дата|надіслано|lähetetty|" +
    "elküldve|gönderildi|tarih|trimis|发送时间|日期|时间|寄件日期|送信日時|日時|보낸 날짜",
  subject:
    "subject|betreff|objet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat|předmět|тема|aihe|" +
    "tárgy|konu|subiect|θέμα|主题|主旨|件名|제목",
  other:
    "reply-to|bcc|importance|attachments|when|where|antwort an|répondre à|risposta|responder a",
};

const FIELD_BY_LABEL = new Map(
  Object.entries(LABELS).flatMap(([field, labels]) =>
    labels.split("|").map((label) => [label, field as Field] as const),
  ),
);

/** Blank or wrapped lines that may lie between two fields. */
const LONGEST_GAP = 3;
const MOST_LINES = 40;

export interface HeaderBlock {
  fields: Partial<Record<Field, string>>;
  /** The index of the first line after the block. */
  end: number;
}

function readField(line: string): { field: Field; value: string } | null {
  const match = /^[\s*]{0,12}([\p{L} -]{1,16})\*{0,2} ?[:：]\*{0,2}/u.exec(line);
  const field = FIELD_BY_LABEL.get(match?.[1]?.trim().toLowerCase() ?? "");
  return match && field ? { field, value: line.slice(match[0].length).trim() } : null;
}

function namesSender(from: string | undefined): boolean {
  if (from === undefined || from === "" || from.length > LONGEST_MARKER) return false;
  return ADDRESS.test(from) || (!/^\p{Ll}|\d/u.test(from) && !SCHEDULING.test(from));
}

/** "From: 2pm / To: 4pm / Date: Friday" offers a time. A mail header names a sender. */
function describesMail({ from, date, subject, to }: HeaderBlock["fields"]): boolean {
  if (from === undefined) return false;
  const others = [date, subject, to].filter((value) => value !== undefined).length;
  if (ADDRESS.test(from.slice(0, LONGEST_MARKER))) return others >= 1;
  if (/^\d|^\p{L}+,? \d|^(?:mon|tues|wednes|thurs|fri|satur|sun)day/iu.test(from)) return false;
  return others >= 2 || /\d{4}.{0,12}\d:\d\d/.test(date ?? "");
}

/** The From, Sent, To and Subject lines that Outlook and others put above an earlier mail. */
export function headerBlockAt(lines: readonly string[], index: number): HeaderBlock | null {
  let current = readField(lines[index] ?? "");
  if (!current || current.field === "other") return null;
  const fields: HeaderBlock["fields"] = { [current.field]: current.value };
  let end = index + 1;
  for (let at = end; at <= end + LONGEST_GAP && at < index + MOST_LINES; at++) {
    const next = readField(lines[at] ?? "");
    if (!next) continue;
    if (next.field !== "other" && fields[next.field] !== undefined) break;
    const between = lines.slice(end, at).filter((line) => line !== "");
    // Text that a blank line sets apart is prose, not a wrapped field.
    if (between.length > 0 && between.length < at - end) break;
    // A block opens with its sender, unless its lines touch: "Date: Friday" above it is the reply's.
    if (fields.from === undefined && at > end) break;
    fields[current.field] = [current.value, ...between].join(" ");
    fields[next.field] = next.value;
    current = next;
    end = at + 1;
  }
  // Below some text, a paragraph that only names a sender is a header block too.
  const senderAlone = index > 0 && lines[index - 1] === "" && namesSender(fields.from);
  return senderAlone || describesMail(fields) ? { fields, end } : null;
}
