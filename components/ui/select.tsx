"use client";

import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { controlClass } from "./control-class";
import { useFieldControl } from "./field";

export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return <select {...useFieldControl()} className={clsx(controlClass, className)} {...props} />;
}
