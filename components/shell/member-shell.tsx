import type { ReactNode } from "react";
import { leave } from "@/app/sign-in/member-actions";
import type { SignedInMember } from "@/lib/auth/session";
import { needsYouCount, organizationFace } from "@/lib/queries/shell";
import { AppShell } from "./app-shell";

interface MemberShellProps {
  member: SignedInMember;
  children: ReactNode;
}

export async function MemberShell({ member, children }: MemberShellProps): Promise<ReactNode> {
  const [organization, needsYou] = await Promise.all([organizationFace(), needsYouCount(member)]);
  return (
    <AppShell
      member={member}
      signOut={leave}
      organization={organization}
      paused={organization.paused}
      needsYou={needsYou}
    >
      {children}
    </AppShell>
  );
}
