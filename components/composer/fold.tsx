import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";

/** Settings that are folded away, with what they are set to still in view. */
export function Fold(props: { title: string; state: string; children: ReactNode }): ReactNode {
  return (
    <Disclosure
      className="px-4 py-2 sm:px-5"
      summary={
        <span className="min-w-0 py-1">
          {props.title}
          <span className="block text-[0.8125rem] font-normal text-muted">{props.state}</span>
        </span>
      }
    >
      <div className="space-y-4 pb-3">{props.children}</div>
    </Disclosure>
  );
}
