import { browserSupportsWebAuthn } from "@simplewebauthn/browser";
import type { ActionResult } from "@/components/ui/action-result";

const explanations: Record<string, string> = {
  NotAllowedError: "The passkey prompt was closed, or no passkey was found.",
  InvalidStateError: "This device already has a passkey for you.",
  SecurityError: "Passkeys work only at Parley's own host name, and not at an IP address.",
};

const refused = (message: string): ActionResult => ({ ok: false, code: "passkey_prompt", message });

/** Shows the browser's prompt, and hands its answer to the server or says why there is none. */
export async function withPasskeyPrompt<Answer>(
  prompt: () => Promise<Answer>,
  finish: (answer: Answer) => Promise<ActionResult>,
): Promise<ActionResult> {
  if (!browserSupportsWebAuthn()) return refused("Passkeys need HTTPS and a current browser.");
  let answer: Answer;
  try {
    answer = await prompt();
  } catch (error) {
    const explanation = error instanceof Error && explanations[error.name];
    if (!explanation) throw error;
    return refused(explanation);
  }
  return finish(answer);
}
