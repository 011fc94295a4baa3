import clsx from "clsx";
import type { ReactNode } from "react";
import { toneClass } from "./tone";

const sizes = { sm: "size-6 text-[0.625rem]", md: "size-8 text-xs", lg: "size-11 text-sm" };
const tints = [toneClass.accent, toneClass.success, toneClass.warning, toneClass.neutral];

function initials(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]/u.exec(word)?.[0] ?? []);
  return `${letters[0] ?? "?"}${letters.length > 1 ? letters.at(-1) : ""}`.toUpperCase();
}

interface AvatarProps {
  name: string;
  size?: keyof typeof sizes;
  className?: string;
}

/** Decoration: the name must stand beside it. */
export function Avatar({ name, size = "md", className }: AvatarProps): ReactNode {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return (
    <span
      aria-hidden
      data-initials={initials(name)}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full font-semibold before:content-[attr(data-initials)]",
        sizes[size],
        tints[sum % tints.length],
        className,
      )}
    />
  );
}
