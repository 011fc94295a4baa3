import type { ReactNode } from "react";

interface ActionRowProps {
  title: string;
  description: ReactNode;
  children: ReactNode;
}

/** A row of a CardList: what something does, beside the control that does it. */
export function ActionRow({ title, description, children }: ActionRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <div className="min-w-0 flex-1 basis-64">
        <h3 className="font-medium wrap-anywhere">{title}</h3>
        <p className="text-muted">{description}</p>
      </div>
      <div className="flex max-w-full flex-wrap items-center gap-2">{children}</div>
    </li>
  );
}
