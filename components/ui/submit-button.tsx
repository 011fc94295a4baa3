"use client";

import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { Button, type ButtonProps } from "./button";

/** Stays focusable while its form is pending, so that keyboard users keep their place. */
export function SubmitButton({ children, onClick, ...props }: ButtonProps): ReactNode {
  const { pending, data } = useFormStatus();
  const pressed = pending && (!props.name || data.get(props.name) === String(props.value ?? ""));
  return (
    <Button
      type="submit"
      variant="primary"
      aria-disabled={pending || undefined}
      onClick={(event) => (pending ? event.preventDefault() : onClick?.(event))}
      {...props}
    >
      {pressed && (
        <span
          aria-hidden
          className="size-3.5 shrink-0 animate-spin rounded-full border-2 border-current border-r-transparent"
        />
      )}
      {children}
    </Button>
  );
}
