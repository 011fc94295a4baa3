import { createInterface } from "node:readline";
import { z } from "zod";

/**
 * Answers each JSON line of standard input with one line. A bad line is answered with
 * `{"error"}` and a failing exit code, so that answers stay aligned with their questions.
 */
export async function answerJsonLines<Question>(
  schema: z.ZodType<Question>,
  answer: (question: Question) => unknown,
): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (!line.trim()) continue;
    try {
      console.log(JSON.stringify(await answer(schema.parse(JSON.parse(line.trim())))));
    } catch (error) {
      const message = `Line ${number}: ${describe(error)}`;
      console.log(JSON.stringify({ error: message }));
      console.error(`parley: ${message}`);
      process.exitCode = 1;
    }
  }
}

function describe(error: unknown): string {
  if (error instanceof z.ZodError) {
    return error.issues.map((i) => `${i.path.join(".") || "input"}: ${i.message}`).join("; ");
  }
  if (error instanceof SyntaxError) return "not valid JSON";
  return error instanceof Error ? error.message : String(error);
}
