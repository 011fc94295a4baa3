"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useFieldControl } from "@/components/ui/field";

/** The size is checked here too, because the server turns a very large form away without a reason. */
export function LogoInput({ maxKb }: { maxKb: number }): ReactNode {
  return (
    <input
      {...useFieldControl()}
      type="file"
      accept="image/png,image/jpeg"
      className={clsx(
        "block w-full text-sm text-muted",
        "file:mr-3 file:h-9 file:rounded-lg file:border file:border-line-strong",
        "file:bg-surface file:px-3 file:font-medium file:text-ink",
      )}
      onChange={({ currentTarget: input }) => {
        const tooLarge = (input.files?.[0]?.size ?? 0) > maxKb * 1024;
        input.setCustomValidity(tooLarge ? `The logo can be at most ${maxKb} KB.` : "");
        input.reportValidity();
      }}
    />
  );
}
