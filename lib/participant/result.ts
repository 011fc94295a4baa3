/** What a post on a participant's page comes back with. */
export type PostResult =
  | { ok: true; message: string }
  | {
      ok: false;
      /** Which form was refused. */
      act: string;
      code: string;
      message: string;
      /** The names of the inputs at fault. */
      invalid: string[];
      /** The page no longer shows the meeting as it is. */
      outdated: boolean;
      /** What was entered, by input name, for a browser that runs no script. */
      typed: Record<string, string[]>;
    };

export type PostAction = (previous: PostResult | null, form: FormData) => Promise<PostResult>;
