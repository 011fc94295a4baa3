import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

interface ChoiceProps<Value extends string> {
  label: string;
  name: string;
  hint?: string;
  value: Value;
  /** Labels by value. */
  options: Partial<Record<Value, string>>;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { value, options, onChange, ...field } = props;
  return (
    <Field {...field}>
      <Select value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {!options[value] && <option value={value}>No longer available</option>}
        {Object.entries<string | undefined>(options).map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}
