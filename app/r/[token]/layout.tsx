import type { ReactNode } from "react";
import { Posting } from "@/components/participant/posting";
import { postForm } from "../actions";

interface TokenLayoutProps {
  params: Promise<{ token: string }>;
  children: ReactNode;
}

export default async function TokenLayout({
  params,
  children,
}: TokenLayoutProps): Promise<ReactNode> {
  return (
    <Posting action={postForm} values={{ token: (await params).token }}>
      {children}
    </Posting>
  );
}
