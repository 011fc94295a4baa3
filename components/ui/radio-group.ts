import type { ComponentProps, ReactNode } from "react";

export interface RadioGroupProps<Value extends string> {
  legend: string;
  hideLegend?: boolean;
  name: string;
  options: readonly { value: Value; label: ReactNode; description?: ReactNode }[];
  defaultValue?: Value;
  /** With `onChange`, for a group whose state a client component keeps. */
  value?: Value;
  onChange?: (value: Value) => void;
  required?: boolean;
  className?: string;
}

export function radioProps<Value extends string>(
  { name, value, defaultValue, onChange, required }: RadioGroupProps<Value>,
  option: Value,
): ComponentProps<"input"> {
  return {
    type: "radio",
    name,
    required,
    value: option,
    onChange: onChange && (() => onChange(option)),
    ...(value === undefined
      ? { defaultChecked: option === defaultValue }
      : { checked: option === value }),
  };
}
