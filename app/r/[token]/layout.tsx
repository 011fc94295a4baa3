import type { ReactNode } from "react";
import { Posting } from "@/components/participant/posting";
import { postAnswer } from "../actions";

interface TokenLayoutProps {
  params: Promise<{ token: string }>;
  children: ReactNode;
}

export default async function TokenLayout({
  params,
  children,
}: TokenLayoutProps): Promise<ReactNode> {
  return (
    <Posting action={postAnswer} values={{ token: (await params).token }}>
      {children}
    </Posting>
  );
}
