import MailComposer from "nodemailer/lib/mail-composer";
import { extraHeaders, oneLine } from "./outgoing";
import type { Mailbox, OutgoingMail } from "./types";

function address({ name, email }: Mailbox): { name: string; address: string } {
  return { name: oneLine(name), address: email };
}

/** The mail as MIME: text, HTML and, for an invitation, the calendar part that iMIP asks for. */
export function composeMime(mail: OutgoingMail): Promise<Buffer> {
  return new MailComposer({
    from: address(mail.from),
    to: mail.to.map(address),
    cc: mail.cc.map(address),
    replyTo: mail.replyTo,
    subject: oneLine(mail.subject),
    messageId: oneLine(mail.messageId),
    headers: extraHeaders(mail),
    text: mail.text,
    html: mail.html,
    icalEvent: mail.calendar && { ...mail.calendar, filename: "invite.ics" },
    newline: "windows",
    disableFileAccess: true,
    disableUrlAccess: true,
  })
    .compile()
    .build();
}
