export interface ChatButton {
  label: string;
  /** Both come back with a press. */
  action: string;
  value: string;
  tone?: "primary" | "danger";
}

/** Every string is shown as it is. Nothing in it is read as markup, a link or a mention. */
export type ChatPart =
  | { kind: "heading" | "aside"; text: string }
  | { kind: "text"; text: string; button?: ChatButton }
  | { kind: "rule" }
  /** What is typed here comes back with a press of any button in the message. */
  | { kind: "input"; label: string; maxLength: number }
  | { kind: "buttons"; buttons: ChatButton[] }
  | { kind: "link"; label: string; url: string };

export interface ChatMessage {
  /** What a notification shows. */
  summary: string;
  parts: ChatPart[];
}

export interface ChatUser {
  teamId: string;
  userId: string;
}

export interface Posted {
  channel: string;
  ts: string;
}

export interface Press extends ChatUser {
  channel: string;
  action: string;
  value: string;
  typed: string;
}

/** Each call is one attempt, and throws `ChatError`. */
export interface ChatService {
  check(): Promise<void>;
  /** The person in the workspace who has this address. Never a bot or a closed account. */
  findUser(email: string): Promise<ChatUser | null>;
  post(userId: string, message: ChatMessage): Promise<Posted>;
  /** False if the message no longer exists. */
  update(posted: Posted, message: ChatMessage): Promise<boolean>;
  /** A passing remark that only this user sees. */
  whisper(to: Pick<Press, "channel" | "userId">, text: string): Promise<void>;
}

/** `code` is the service's own word for a refusal, or `unreachable`. It is safe to log. */
export class ChatError extends Error {
  constructor(readonly code: string) {
    super(`The chat service failed: ${code}`);
  }
}
