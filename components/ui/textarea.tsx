"use client";

import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { controlClass } from "./control-class";
import { useFieldControl } from "./field";

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea
      rows={3}
      {...useFieldControl()}
      className={clsx(controlClass, className)}
      {...props}
    />
  );
}
