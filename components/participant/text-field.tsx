"use client";

import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { useRefusal } from "./posting";

interface TextFieldProps {
  name: "email" | "question";
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

export function TextField(field: TextFieldProps): ReactNode {
  const refusal = useRefusal();
  const control = {
    required: !field.optional,
    defaultValue: refusal?.typed[field.name]?.[0],
    "aria-invalid": refusal?.invalid.includes(field.name) || undefined,
  };
  return (
    <Field {...field}>
      {field.name === "email" ? <Input type="email" {...control} /> : <Textarea {...control} />}
    </Field>
  );
}
