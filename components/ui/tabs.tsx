import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "./badge";

interface TabsProps {
  label: string;
  tabs: readonly { href: string; label: string; current: boolean; count?: number }[];
  className?: string;
}

/** Each tab is an address of its own, so it can be bookmarked and needs no script. */
export function Tabs({ label, tabs, className }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className={clsx("flex flex-wrap gap-x-5 border-b", className)}>
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab.current ? "page" : undefined}
          className={clsx(
            "-mb-px flex min-h-10 items-center gap-1.5 border-b-2 border-transparent",
            "font-medium text-muted",
            "hover:text-ink aria-[current]:border-accent aria-[current]:text-ink",
          )}
        >
          {tab.label}
          {tab.count !== undefined && <Badge className="tabular-nums">{tab.count}</Badge>}
        </Link>
      ))}
    </nav>
  );
}
