import clsx from "clsx";
import type { ReactNode } from "react";

interface PersonNameProps {
  name?: string | null;
  /** Shown when there is no name. */
  email?: string | null;
  className?: string;
}

/** Isolated, so that a right-to-left name cannot reorder the sentence around it. */
export function PersonName({ name, email, className }: PersonNameProps): ReactNode {
  return <bdi className={clsx("wrap-anywhere", className)}>{name || email}</bdi>;
}
