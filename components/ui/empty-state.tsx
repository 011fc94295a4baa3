import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center">
      {Icon && (
        <span className="mb-4 grid size-11 place-items-center rounded-2xl rounded-bl-sm bg-accent-soft text-accent">
          <Icon aria-hidden className="size-5" />
        </span>
      )}
      <p className="text-[0.9375rem] font-semibold tracking-tight">{title}</p>
      {children && <div className="mt-1 text-sm text-balance text-muted">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
