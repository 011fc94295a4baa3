import type { ReactNode } from "react";

interface DescriptionListProps {
  items: readonly { term: string; detail: ReactNode }[];
}

/** Two columns where its container has room. Items with no detail are left out. */
export function DescriptionList({ items }: DescriptionListProps): ReactNode {
  return (
    <dl className="@container space-y-2.5 text-sm">
      {items
        .filter(({ detail }) => detail || detail === 0)
        .map(({ term, detail }) => (
          <div key={term} className="grid gap-x-4 gap-y-0.5 @sm:grid-cols-[9rem_1fr]">
            <dt className="text-muted">{term}</dt>
            <dd className="min-w-0 wrap-anywhere">{detail}</dd>
          </div>
        ))}
    </dl>
  );
}
