import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Outcome, RefusedLink } from "@/components/participant/outcomes";
import { PostForm, Posting } from "@/components/participant/posting";
import { TextField } from "@/components/participant/text-field";
import { SubmitButton } from "@/components/ui/submit-button";
import { Refusal } from "@/lib/meeting/refusal";
import { throttled } from "@/lib/participant/admit";
import { meetingExists } from "@/lib/queries/participant";
import { postForm } from "../../actions";

export const metadata: Metadata = { title: "Get your link" };

/** Anyone on a thread can open this, so it shows nothing of the meeting. */
export default async function OwnLinkPage({
  params,
}: {
  params: Promise<{ meetingId: string }>;
}): Promise<ReactNode> {
  const { meetingId } = await params;
  const found = await throttled(`page:${meetingId}`, () => meetingExists(meetingId));
  if (found instanceof Refusal) return <RefusedLink refusal={found} />;
  return (
    <Posting action={postForm} values={{ meetingId }}>
      <Outcome
        title="Get your own link"
        text="Others may read the mail that led you here, so your personal link comes in a mail of its own. You can also simply reply to the first mail with the times that suit you."
      >
        <PostForm act="link">
          <TextField name="email" label="The address that the mail was sent to" />
          <SubmitButton size="lg" wide>
            Mail me my link
          </SubmitButton>
        </PostForm>
      </Outcome>
    </Posting>
  );
}
