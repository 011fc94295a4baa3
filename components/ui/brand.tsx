import type { ReactNode } from "react";

export interface Organization {
  name: string;
  /** An address on this host, or a data URL. */
  logo?: string | null;
}

/** Two speech bubbles, and the part that they have in common. */
function LogoMark(): ReactNode {
  return (
    <svg viewBox="0 0 32 32" aria-hidden className="size-7 shrink-0">
      <rect width="32" height="32" rx="8" fill="#4238c9" />
      <path fill="#fff" opacity=".55" d="M6 21v-6.75A6.75 6.75 0 1 1 12.75 21z" />
      <path fill="#fff" opacity=".9" d="M26 24.5v-6.75a6.75 6.75 0 1 0-6.75 6.75z" />
    </svg>
  );
}

export function Brand({ organization }: { organization?: Organization }): ReactNode {
  return (
    <span className="flex max-w-full min-w-0 items-center gap-2.5 text-base font-semibold tracking-tight">
      {organization?.logo ? (
        // eslint-disable-next-line @next/next/no-img-element -- a small upload, with nothing to optimize
        <img src={organization.logo} alt="" className="h-7 max-w-20 rounded-md object-contain" />
      ) : (
        <LogoMark />
      )}
      <bdi className="truncate">{organization?.name || "Parley"}</bdi>
    </span>
  );
}
