import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type ButtonLook } from "./button";

export function ButtonLink({
  variant,
  size,
  wide,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return <Link className={buttonClass({ variant, size, wide, className })} {...props} />;
}
