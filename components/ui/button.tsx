import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const variants = {
  primary: "border-transparent bg-accent text-on-accent shadow-card hover:bg-accent-hover",
  secondary: "border-line-strong/45 bg-surface text-ink shadow-card hover:bg-sunken",
  ghost: "border-transparent text-muted hover:bg-sunken hover:text-ink",
  danger: "border-danger/35 bg-surface text-danger shadow-card hover:bg-danger-soft",
};

const sizes = {
  sm: "min-h-8 gap-1.5 px-2.5 py-1 text-[0.8125rem] pointer-coarse:min-h-10",
  md: "min-h-9 gap-2 px-3.5 py-1.5 text-sm pointer-coarse:min-h-11",
  lg: "min-h-12 gap-2 px-5 py-2 text-base",
  icon: "size-8 shrink-0 pointer-coarse:size-10",
};

export interface ButtonLook {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  /** Fills the width of its container. */
  wide?: boolean;
  className?: string;
}

export function buttonClass({
  variant = "secondary",
  size = "md",
  wide,
  className,
}: ButtonLook = {}): string {
  return clsx(
    "inline-flex items-center justify-center rounded-lg border text-center font-medium transition-colors",
    "disabled:pointer-events-none disabled:opacity-50 [&_svg]:size-4 [&_svg]:shrink-0",
    variants[variant],
    sizes[size],
    wide && "w-full",
    className,
  );
}

export type ButtonProps = ComponentProps<"button"> & ButtonLook;

export function Button({ variant, size, wide, className, ...props }: ButtonProps): ReactNode {
  return (
    <button type="button" className={buttonClass({ variant, size, wide, className })} {...props} />
  );
}
