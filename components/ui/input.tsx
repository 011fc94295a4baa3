"use client";

import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { controlClass } from "./control-class";
import { useFieldControl } from "./field";

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input {...useFieldControl()} className={clsx(controlClass, className)} {...props} />;
}
