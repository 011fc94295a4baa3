import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

type DisclosureProps = ComponentProps<"details"> & { summary: ReactNode };

export function Disclosure({ summary, children, ...props }: DisclosureProps): ReactNode {
  return (
    <details {...props}>
      <summary
        className={clsx(
          "flex min-h-8 list-none items-center gap-1.5 rounded-md text-sm font-medium",
          "hover:text-accent pointer-coarse:min-h-11 [&::-webkit-details-marker]:hidden",
        )}
      >
        <ChevronRight
          aria-hidden
          className="size-4 shrink-0 text-muted transition-transform [[open]>summary>&]:rotate-90"
        />
        {summary}
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
