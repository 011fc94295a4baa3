import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export function Card({ className, ...props }: ComponentProps<"section">): ReactNode {
  return (
    <section
      className={clsx("min-w-0 rounded-xl border bg-surface shadow-card", className)}
      {...props}
    />
  );
}

interface CardHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function CardHeader({ title, description, actions }: CardHeaderProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-3.5 not-last:border-b sm:px-5">
      <div className="min-w-0 flex-1 basis-48">
        <h2 className="text-[0.9375rem] font-semibold tracking-tight">{title}</h2>
        {description && <p className="mt-0.5 text-sm text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

export function CardBody({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("p-4 sm:p-5", className)} {...props} />;
}

/** Rows that run from edge to edge of a card. Its children are `li` elements. */
export function CardList({ className, ...props }: ComponentProps<"ul">): ReactNode {
  return <ul className={clsx("divide-y *:px-4 *:py-3 sm:*:px-5", className)} {...props} />;
}
